//! One mistake is one finding, at its cause, and its neighbours in memory neither hide it nor fake it.

use super::built;
use crate::mistakes::places;

/// The findings must be those that the source's lines end with, as `@ KIND VARIABLE`.
#[track_caller]
fn finds(name: &str, source: &str) {
    let marks = source
        .lines()
        .zip(1..)
        .filter_map(|(line, number)| Some(format!("{} {number}", line.split_once("@ ")?.1)));
    let (ran, found) = built(name, source, "-O2").check("-- ./program");
    assert_eq!(places(&found["findings"]), Vec::from_iter(marks), "{}", ran.stderr);
    assert_eq!(ran.status, i32::from(source.contains("@ ")), "{}", ran.stderr);
}

#[test]
fn a_sum_that_an_undefined_term_swallows_is_blamed_on_the_term() {
    let source = "double a[64], b[64], c[64];
int main(void) {
#pragma acc data create(a, b) copyout(c)
  {
#pragma acc parallel loop
    for (int i = 0; i < 64; i++) b[i] = a[i] + 1; // @ uninitialised a
#pragma acc parallel loop
    for (int i = 0; i < 64; i++) c[i] = b[i] + 1;
#pragma acc parallel loop
    for (int i = 0; i < 32; i++) c[i] = b[i] * 3;
  }
  return c[40] == 1;
}";
    finds("main.c", source);
}

#[test]
fn a_section_that_is_too_short_for_two_constructs_is_one_finding() {
    let source = "#include <stdlib.h>
int main(void) {
  int *a = calloc(65, sizeof *a), sum = 0;
#pragma acc data copyin(a[0:64])
  {
#pragma acc parallel loop reduction(+:sum)
    for (int i = 0; i < 64; i++) sum += a[i + 1]; // @ out_of_bounds a
#pragma acc parallel loop reduction(+:sum)
    for (int i = 0; i < 64; i++) sum += a[i + 1] - a[i];
  }
}";
    finds("main.c", source);
}

#[test]
fn scratch_that_is_not_private_is_one_finding_on_a_queue_too() {
    let source = "program main
  real :: a(64)
  !$acc data copyout(a)
  call work
  !$acc wait
  !$acc end data
contains
  subroutine work
    real :: pair(2)
    integer :: i
    !$acc parallel loop async
    do i = 1, 64
      pair(1) = i ! @ race pair
      a(i) = pair(1)
    end do
  end subroutine
end";
    finds("main.f90", source);
}

#[test]
fn the_operator_of_a_loop_that_the_compiler_may_run_in_parallel_is_tried() {
    let source = "int main(void) {
  double sum = 0;
#pragma acc kernels loop gang vector reduction(max:sum)
  for (int i = 1; i < 64; i++)
    sum += i; // @ race sum
}";
    finds("main.c", source);
}

#[test]
fn locals_that_are_set_only_in_part_or_only_sometimes_are_found() {
    let source = "double a[64];
int main(void) {
#pragma acc parallel loop
  for (int i = 0; i < 64; i++) {
    double pair[2], sign, set;
    pair[0] = set = 1;
    if (i % 2 == 0) sign = 1;
    a[i] = 3 * pair[i % 2] * set; // @ uninitialised pair
    a[i] += 3 * sign; // @ uninitialised sign
  }
}";
    finds("main.c", source);
}

#[test]
fn a_store_to_a_neighbour_leaves_an_element_stale() {
    let source = "int a[64];
int main(void) {
#pragma acc parallel loop copyin(a)
  for (int i = 0; i < 64; i++) a[i] = 1;
  *(volatile int *)&a[0] = 7;
  return a[1] == 5; // @ stale_host a
}";
    finds("main.c", source);
}

#[test]
fn a_byte_is_not_written_with_its_neighbours() {
    let source = "integer(1) :: bits
integer :: i
bits = 64
!$acc parallel copy(bits)
!$acc loop reduction(ior:bits)
do i = 0, 2
  bits = ior(bits, 18_1)
end do
!$acc end parallel
if (bits /= 82) stop 1
end";
    finds("main.f90", source);
}

#[test]
fn a_kernel_misses_the_write_that_a_download_has_lost() {
    let source = "int a[64];
int main(void) {
  int sum = 0;
#pragma acc data copyin(a)
  {
    a[3] = 1;
#pragma acc update self(a)
#pragma acc parallel loop reduction(+:sum)
    for (int i = 0; i < 64; i++) sum += a[i]; // @ lost_write a
  }
}";
    finds("main.c", source);
}

#[test]
fn an_attached_pointer_may_be_read_while_its_struct_is_fetched() {
    let source = "int target[8];
struct { int *p, n; } s = {target};
int main(void) {
#pragma acc parallel loop copy(s, s.p[0:8]) async(1)
  for (int i = 0; i < 8; i++) s.p[i] = i;
  int *volatile p = s.p;
#pragma acc wait
  return p[7] != 7;
}";
    finds("main.c", source);
}

#[test]
fn an_element_of_an_array_of_pointers_is_attached() {
    let source = "int main(void) {
  int values[2] = {1, 2}, *pointers[2] = {values + 1, values}, sum = 0;
#pragma acc enter data copyin(values, pointers)
  for (int i = 0; i < 2; i++) {
#pragma acc enter data attach(pointers[i])
  }
#pragma acc parallel loop reduction(+:sum) present(pointers)
  for (int i = 0; i < 2; i++) sum += *pointers[i];
  return sum != 3;
}";
    finds("main.c", source);
}

#[test]
fn a_variable_of_the_main_program_may_stay_mapped_by_a_routine() {
    finds("main.f90", "use openacc\nreal :: a(10)\na = 1\ncall acc_copyin(a)\nend");
}

#[test]
fn bitwise_logical_and_array_reductions_are_tried_too() {
    let source = "int main(void) {
  int bits = 0, all = 0, bins[4] = {0};
#pragma acc parallel loop reduction(&:bits)
  for (int i = 0; i < 100; i++) bits |= 1 << i % 8; // @ race bits
#pragma acc parallel loop reduction(&&:all)
  for (int i = 0; i < 100; i++) all = all || i > 50; // @ race all
#pragma acc parallel loop reduction(max:bins)
  for (int i = 0; i < 100; i++) bins[i % 4] += i + 1; // @ race bins
}";
    finds("main.c", source);
}

#[test]
fn a_flag_may_be_set_under_an_operator_that_keeps_it() {
    let source = "int main(void) {
  int a = 0, b = 0, c = 0;
#pragma acc parallel loop reduction(max:a) reduction(|:b) reduction(||:c)
  for (int i = 0; i < 100; i++) if (i % 3 != 2) a = b = c = 1;
}";
    finds("main.c", source);
}

#[test]
fn a_running_total_is_no_reduction() {
    let source = "int main(void) {
  int count = 0, total = 0, sum = 0, offsets[100];
#pragma acc parallel loop reduction(+:count, total, sum)
  for (int i = 0; i < 100; i++) {
    total += 2, count++, sum += i;
    offsets[i] = total; // @ race total
  }
}";
    finds("main.c", source);
}

#[test]
fn a_pointer_that_is_not_attached_is_found_wherever_its_target_is() {
    let source = "struct holder { int *p; };
int fixed[8];
int main(void) {
  int automatic[8] = {0}, sum = 0;
  struct holder s = {automatic}, t = {fixed};
#pragma acc parallel loop copyin(s, t) reduction(+:sum)
  for (int i = 0; i < 8; i++) {
    sum += s.p[i]; // @ not_present s.p
    t.p[i] = 1; // @ not_present t.p
  }
}";
    finds("main.c", source);
}

#[test]
fn freed_device_memory_is_not_given_out_again_at_once() {
    let source = "#include <openacc.h>
int main(void) {
  int *p = acc_malloc(400);
  acc_free(p);
#pragma acc parallel loop deviceptr(p)
  for (int i = 0; i < 100; i++) p[i] = i; // @ out_of_bounds null
}";
    finds("main.c", source);
}

#[test]
fn a_small_struct_may_be_copied_with_its_padding() {
    let source = "struct item { char kind; int count; } items[10];
int main(void) {
#pragma acc parallel loop copyout(items)
  for (int i = 0; i < 10; i++) items[i].kind = 1, items[i].count = i;
  volatile struct item copy = items[1];
  return copy.count != 1;
}";
    finds("main.c", source);
}

#[test]
fn undefined_values_may_be_swapped() {
    let source = "double old[8], new[8];
int main(void) {
#pragma acc parallel loop copyin(old) create(new)
  for (int i = 0; i < 8; i++) {
    double kept = new[i];
    new[i] = old[i];
    old[i] = kept;
  }
}";
    finds("main.c", source);
}

#[test]
fn a_private_copy_keeps_what_is_set_before_its_iterations() {
    let source = "struct Scale { double by = 2; };
double a[8][8];
int main() {
  Scale scale;
  int row;
#pragma acc parallel loop private(scale)
  for (int i = 0; i < 8; i++) a[0][i] = i * scale.by;
#pragma acc parallel loop collapse(force:2) private(row)
  for (int i = 0; i < 8; i++) {
    row = 7 - i;
    for (int j = 0; j < 8; j++) a[row][j] += j;
  }
  return a[7][7] != 7 || a[0][7] != 21;
}";
    finds("main.cpp", source);
}

#[test]
fn a_member_of_deferred_length_is_mapped_whole() {
    let source = "type field
  character(:), allocatable :: units, unset
end type
type(field) :: f
integer :: last
f%units = 'kg m-2/s'
!$acc enter data copyin(f)
!$acc serial copyin(f%units, f%unset) copyout(last)
last = iachar(f%units(8:8))
!$acc end serial
!$acc exit data delete(f)
if (last /= iachar('s')) stop 3
end";
    finds("main.f90", source);
}
