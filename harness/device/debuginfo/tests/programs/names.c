#include "probe.h"
#include <stdlib.h>

struct cell { int id; double rho; };
struct block { int n; double u[4]; double *p; };
struct node { struct node *next; float *data; };

double table[3][6];
struct cell cells[5];
struct block grid[3];
double *heap;
int scalar;

APART static void parameters(double *p, int n, double rows[n][n + 1]) {
  ask("name", p, 48, "p");
  ask("name table", p, 48, "table");
  ask("name p", p + 2, 8, "p");
  ask("name", p + 2, 8, "table");
  ask("name rows", &rows[2][1], 8, "rows");
  KEEP(p); KEEP(rows); KEEP(n);
}

APART static void locals(int n) {
  static float saved[9];
  int fixed[10];
  double rows[n][n + 1];
  struct block s = {0, {0}, malloc(80)};
  ask("name", &saved[8], 4, "saved");
  ask("name", &fixed[7], 8, "fixed");
  ask("name", &rows[1][2], 8, "rows");
  ask("name", &s, sizeof s, "s");
  ask("name", &s.n, 4, "s.n");
  ask("name", &s.u[1], 16, "s.u");
  ask("name", s.p, 80, "s.p");
  ask("name", s.p + 3, 8, "s.p");
  parameters(table[1], n, rows);
  KEEP(rows); KEEP(n);
}

APART static void pointers(struct block *one, struct block *many, double **m, struct node *ring) {
  ask("name", one->p, 8, "one->p");
  ask("name", &one->n, 4, "one->n");
  ask("name", one, sizeof *one, "one");
  ask("name", &many[2].n, 4, "many");
  ask("name", many[2].p + 1, 8, "many[2].p");
  ask("name", m, 24, "m");
  ask("name", &m[2][5], 8, "m[2]");
  ask("name", ring->next->data, 8, "ring->next->data");
  /* Nothing points at this block, though much points below it. */
  ask("name one m", (char *)malloc(64) + 16, 8, "none");
  ask("name", (void *)8, 8, "none");
  KEEP(one); KEEP(many); KEEP(m); KEEP(ring);
}

APART static void pools(void) {
  double *pool = malloc(800), *half = pool + 50, **rows = calloc(4, sizeof *rows);
  rows[0] = malloc(4 * 80);
  for (int i = 1; i < 4; i++) rows[i] = rows[0] + 10 * i;
  ask("name pool half", half + 3, 8, "half");
  ask("name pool half", pool + 3, 8, "pool");
  ask("name half", half + 3, 8, "half");
  ask("name", &rows[2][5], 8, "rows[2]");
  KEEP(pool); KEEP(half); KEEP(rows);
}

int main(void) {
  ask("name", &scalar, 4, "scalar");
  ask("name", &table[2][5], 8, "table");
  ask("name", &cells[3].rho, 8, "cells");
  ask("name", grid[2].u, 32, "grid[2].u");
  heap = malloc(1 << 24);
  ask("name", heap + 2000000, 800, "heap");
  ask("name", &heap, 8, "heap");
  locals(3);
  pools();

  struct block *one = calloc(1, sizeof *one), *many = calloc(4, sizeof *many);
  one->p = malloc(16), many[2].p = malloc(32);
  many[1].p = (double *)0xdead0000;
  double **m = calloc(3, sizeof *m);
  for (int i = 0; i < 3; i++) m[i] = malloc(64);
  struct node *ring = calloc(1, sizeof *ring);
  ring->next = calloc(1, sizeof *ring);
  *ring->next = (struct node){ring, malloc(8)};
  pointers(one, many, m, ring);
  return 0;
}
