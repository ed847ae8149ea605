/* Each name in a construct finds the device's copy, however it is declared. It is C89 with GCC's extensions. */
#include "expect.h"
#include <openacc.h>
#include <stdlib.h>

typedef double row[4];
typedef struct { int n; row cells[2]; double *far; union { int tag; float weight; }; } grid;
struct totals { double mass; struct { long count[2]; } inner; };
enum { SIZE = 4 };

extern int late[];
#pragma acc declare create(late)
int offset = 1, *pointer;
#pragma acc declare copyin(offset)
static const int squares[] = {0, 1, 4, 9};

static int helper(int i) { return i + offset; }

#pragma acc routine seq
static int shifted(i)
register int i;
{
  extern int hidden;
  return helper(i) + late[1] + hidden;
}

int hidden = 100;
#pragma acc declare copyin(hidden)
int late[3];

static int on_device(void) { return 1; }
#pragma acc routine seq bind(on_device)
static int where(void) { return 0; }

static void globals(void) {
  int got, side;
  late[1] = 10;
#pragma acc update device(late)
  offset = late[1] = hidden = -1000;
#pragma acc serial copyout(got, side)
  { got = shifted(squares[2]); side = where(); }
  EXPECT(got == 115);
  EXPECT(shifted(0) == -3000);
  EXPECT(side == 1 && where() == 0);
}

static void scopes(void) {
  register int n = 1;
  int grid_ = 2, cells = 3, got[4];
  grid g;
  __typeof__(g.cells) like;
  g.n = 5, g.cells[1][2] = 6, g.tag = 7, like[1][1] = 8;
#pragma acc data copyin(n, grid_, cells, g, like)
  {
    n = grid_ = cells = g.n = g.cells[1][2] = g.tag = like[1][1] = -1;
#pragma acc serial copyout(got)
    {
      int row = n * grid_;
      struct { int cells; } own = {cells};
      { grid *n = &g; got[0] = n->n + n->cells[1][2] + n->tag; }
      got[1] = row * own.cells + sizeof n / sizeof(int);
      got[2] = ({ int twice = 2 * cells; twice + n; });
      goto cells;
    cells:
      got[3] = like[1][1];
    }
    {
      int n = 40;
#pragma acc serial
      n++;
      EXPECT(n == 40);
    }
  }
  EXPECT(got[0] == 18 && got[1] == 7 && got[2] == 7 && got[3] == 8);
}

static void extents(int n, int m, double a[n][m], double (*rows)[m]) {
  int i;
  n = 0;
#pragma acc parallel loop copyin(rows[1][0:m])
  for (i = 0; i < m; i++) a[1][i] = rows[1][i]++;
}

static int leaves_early(int *a) {
#pragma acc data copy(a[0:1])
  {
#pragma acc serial
    a[0] = 9;
    return a[0];
  }
}

static void members(void) {
  struct totals t[2] = {{1, {{2, 3}}}, {4, {{5, 6}}}};
  grid *none = NULL;
  char small = 1;
  int i;
#pragma acc parallel loop reduction(+:t, small) num_gangs(3)
  for (i = 0; i < 10; i++) t[1].inner.count[1]++, t[0].mass += 2, small++;
  EXPECT(t[1].inner.count[1] == 16 && t[0].mass == 21 && t[1].mass == 4 && small == 11);
#pragma acc enter data copyin(none->far[0:none->n]) if(none)
}

#pragma acc routine seq
static double first_of(grid *g) { return g->far[0]; }

static void through_pointers(void) {
  double near[2] = {1, 2}, far[2] = {3, 4}, got;
  grid all[2], *g = all;
  int k = 1;
  all[0].far = near, all[1].far = far, all[0].n = 10;
#pragma acc serial copy(g->far[1:1])
  g->far[1] += g->n;
#pragma acc data copyin(g->far[0:2])
  {
    near[0] = -1;
#pragma acc serial copy(g[k].far[0:2]) copyout(got)
    g[k].far[0] += g->far[0], got = first_of(g);
  }
  EXPECT(near[1] == 12 && far[0] == 4 && got == 1);
}

int main(void) {
  double a[2][SIZE] = {{0}}, b[2][SIZE] = {{0}, {1, 2, 3, 4}};
  int one = 0, *seen;
  globals();
  scopes();
  members();
  through_pointers();
  extents(2, SIZE, a, b);
  EXPECT(a[1][3] == 4 && b[1][3] == 4);
  EXPECT(leaves_early(&one) == 0 && one == 9 && !acc_is_present(&one, sizeof one));
  pointer = &one;
#pragma acc data copyin(pointer[0:1])
  {
#pragma acc host_data use_device(pointer)
    seen = pointer;
    EXPECT(seen == acc_deviceptr(&one));
  }
  return DONE();
}
