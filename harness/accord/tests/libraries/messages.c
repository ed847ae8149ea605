// On two ranks. Each marked line is a mistake in a use of MPI, unless MENDED is set.
#include <mpi.h>
#include <stdio.h>

enum { N = 40000, SIDE = 100 };
#define ALL MPI_COMM_WORLD
#define EACH _Pragma("acc parallel loop") for (int i = 0; i < N; i++)
static double source[N], sink[N], unfetched[N], unsent[N], queued[N], early[N], reused[N], cut[N];
static double padded[N], relayed[N], summed[N], section[N], repeated[N], everyones[N], grid[SIDE][SIDE];
static double ends[2];
static int other;

static void swap(void *send, int count, void *receive) {
  MPI_Sendrecv(send, count, MPI_DOUBLE, other, 0, receive, N, MPI_DOUBLE, other, 0, ALL, MPI_STATUS_IGNORE);
}

static void add(void *in, void *out, int *count, MPI_Datatype *type) {
  for (int i = 0; i < *count; i++) ((double *)out)[i] += ((double *)in)[i];
}

int main(int argc, char **argv) {
  MPI_Request two[2];
  MPI_Datatype column;
  MPI_Comm copy;
  MPI_Op sum;
  double total = 0;
  int which;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(ALL, &other);
  other = 1 - other;
  MPI_Type_vector(SIDE, 1, SIDE, MPI_DOUBLE, &column);
  MPI_Type_commit(&column);
  MPI_Op_create(add, 1, &sum);
  for (int i = 0; i < N; i++) source[i] = i + 1;
#pragma acc data copyin(unfetched, unsent, queued, early, reused, cut, section[0:MENDED ? 10 : 9], repeated, everyones, grid) \
    create(padded, relayed, summed, ends)
  {
    EACH {
      unfetched[i] = cut[i] = i + 1;
      if (i < SIDE) grid[i][1] = 1;
      if (i > 0 || MENDED) padded[i] = summed[i] = 1;
    }

    // None of these is a mistake. MPI moves the pending messages while it is in a call that has no buffer.
    MPI_Sendrecv(&grid[0][0], 1, column, other, 0, &grid[0][2], 1, column, other, 0, ALL, MPI_STATUS_IGNORE);
#pragma acc host_data use_device(padded, relayed, unfetched)
    {
      MPI_Irecv(relayed, N, MPI_DOUBLE, other, 0, ALL, &two[0]);
      MPI_Isend(padded, N, MPI_DOUBLE, other, 0, ALL, &two[1]);
      MPI_Comm_dup(ALL, &copy);
      MPI_Waitall(2, two, MPI_STATUSES_IGNORE);
      MPI_Allreduce(MPI_IN_PLACE, unfetched, N, MPI_DOUBLE, sum, ALL);
    }
    MPI_Irecv(sink, N, MPI_DOUBLE, other, 0, ALL, &two[0]);
    MPI_Isend(source, N, MPI_DOUBLE, other, 0, ALL, &two[1]);
    MPI_Comm_dup(ALL, &copy);
    for (int left = 2; left > 0; left--) MPI_Waitany(2, two, &which, MPI_STATUS_IGNORE);
    swap(source, 10, cut);
    total += cut[9] + sink[N - 1];

    unsent[7] = 7;
#pragma acc update self(unfetched, grid, cut[10:1]) device(unsent) if(MENDED)
    total += cut[10]; // stale_host cut
    MPI_Bcast(unfetched, N, MPI_DOUBLE, 0, ALL); // stale_host unfetched
    MPI_Sendrecv(&grid[0][1], 1, column, other, 0, sink, N, MPI_DOUBLE, other, 0, ALL, MPI_STATUS_IGNORE); // stale_host grid
#pragma acc parallel loop async
    for (int i = 0; i < N; i++) queued[i] = i;
#pragma acc wait if(MENDED)
#pragma acc host_data use_device(unsent, queued, summed, section)
    {
      MPI_Allgather(queued, 9, MPI_DOUBLE, sink, 9, MPI_DOUBLE, ALL); // unwaited queued
      MPI_Alltoall(unsent, 9, MPI_DOUBLE, sink, 9, MPI_DOUBLE, ALL); // stale_device unsent
      MPI_Allreduce(summed, sink, N, MPI_DOUBLE, MPI_SUM, ALL); // uninitialised summed
      MPI_Gather(section, 10, MPI_DOUBLE, sink, 10, MPI_DOUBLE, 0, ALL); // out_of_bounds section
    }
#pragma acc wait
#pragma acc parallel loop reduction(+:total)
    for (int i = 0; i < N; i++) total += 2 * relayed[i]; // uninitialised relayed

#pragma acc host_data use_device(early)
    MPI_Irecv(early, N, MPI_DOUBLE, other, 0, ALL, &two[0]);
    MPI_Isend(reused, N, MPI_DOUBLE, other, 0, ALL, &two[1]);
    if (MENDED) MPI_Waitall(2, two, MPI_STATUSES_IGNORE);
    reused[5] = 0; // unwaited reused
#pragma acc parallel loop reduction(+:total)
    for (int i = 0; i < N; i++) total += early[i]; // unwaited early
    MPI_Waitall(2, two, MPI_STATUSES_IGNORE);

    MPI_Iallreduce(source, everyones, N, MPI_DOUBLE, MPI_SUM, ALL, two);
    for (which = !MENDED; !which;) MPI_Test(two, &which, MPI_STATUS_IGNORE);
#pragma acc update device(everyones) // unwaited everyones
    MPI_Wait(two, MPI_STATUS_IGNORE);

    // Each rank has one neighbour, and nothing arrives from the other side.
    MPI_Cart_create(ALL, 1, (int[]){2}, (int[]){0}, 0, &copy);
#pragma acc serial
    ends[0] = ends[1] = 1;
    MPI_Neighbor_alltoall(source, 1, MPI_DOUBLE, ends, 1, MPI_DOUBLE, copy);
    total += ends[other];
    if (!MENDED) total += ends[1 - other]; // stale_host ends

    MPI_Pack(source, 2, MPI_DOUBLE, sink, 16, &(int){0}, ALL);
#pragma acc host_data use_device(ends)
    MPI_Unpack(sink, 16, &(int){0}, ends, 2, MPI_DOUBLE, ALL);
    MPI_Reduce_scatter_block(source, sink, 3, MPI_DOUBLE, MPI_SUM, ALL);
    if (!MENDED) MPI_Exscan(ends, sink, 2, MPI_DOUBLE, MPI_SUM, ALL); // stale_host ends

    MPI_Recv_init(repeated, N, MPI_DOUBLE, other, 0, ALL, &two[0]);
    MPI_Send_init(source, N, MPI_DOUBLE, other, 0, ALL, &two[1]);
    for (int step = 0; step < 3; step++) {
      source[0] = repeated[0] + 1;
      MPI_Startall(2, two);
      if (step < 2 || MENDED) MPI_Waitall(2, two, MPI_STATUSES_IGNORE);
      total += repeated[1]; // unwaited repeated
      MPI_Waitall(2, two, MPI_STATUSES_IGNORE);
    }
  }
  printf("%g\n", total);
  return MPI_Finalize();
}
