//! `accord check` is silent on correct programs that GCC gets wrong, and still blames a mistake of the same shape.
//!
//! Each program is correct as it is, and wrong if it is given an argument.

use crate::mistakes::places;
use crate::sandbox::Sandbox;

fn built(name: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, source).build_for_check(name, "-O2");
    sandbox
}

/// The programs choose between constructs with `if` clauses.
const CHECK: &str = "--accept host_fallback,no_device_work -- ./program";

#[track_caller]
fn is_silent(sandbox: &Sandbox) {
    let (ran, found) = sandbox.check(CHECK);
    assert_eq!(places(&found["notes"]), [""; 0], "{}", ran.stderr);
    ran.exits(0).says("no mistake");
}

/// `mistake` is a kind, a variable and a line.
#[track_caller]
fn tells_apart(name: &str, source: &str, mistake: &str) {
    let sandbox = built(name, source);
    is_silent(&sandbox);
    let (ran, found) = sandbox.check(&format!("{CHECK} wrong"));
    assert_eq!(places(&found["findings"]), [mistake], "{}", ran.exits(1).stderr);
}

#[test]
fn an_old_descriptor_is_not_a_bad_index() {
    let source = "program main
  real, allocatable :: a(:)
  integer :: i
  allocate(a(3000), source=0.)
  if (command_argument_count() == 0) then
    !$acc enter data copyin(a(1001:2000))
  end if
  !$acc parallel loop copy(a(1:1000))
  do i = 1, 1000 + command_argument_count()
    a(i) = i
  end do
end";
    tells_apart("main.f90", source, "out_of_bounds a 10");
}

#[test]
fn an_old_descriptor_that_leads_to_queued_data_is_not_a_missing_wait() {
    let source = "program main
  real, allocatable :: a(:), b(:)
  integer :: i
  allocate(a(3000), source=0.)
  !$acc enter data copyin(a) async(1)
  if (command_argument_count() == 0) then
    call move_alloc(a, b)
    allocate(a(3000), source=0.)
    call enter(a)
  end if
  !$acc parallel loop
  do i = 1, 3000
    a(i) = a(i) + 1
  end do
  !$acc wait
contains
  subroutine enter(x)
    use openacc
    real :: x(3000)
    call acc_copyin(x)
  end subroutine
end";
    tells_apart("main.f90", source, "unwaited a 13");
}

#[test]
fn a_polymorphic_dummy_can_be_sent() {
    let source = "module m
  type buffer
    real, allocatable :: v(:)
  end type
contains
  subroutine send(this)
    class(buffer) :: this
    !$acc enter data copyin(this)
  end subroutine
end module
use m
type(buffer), save :: b
call send(b)
end";
    is_silent(&built("main.f90", source));
}

#[test]
fn a_struct_that_left_with_its_member_is_not_one_that_was_released() {
    let source = "int main(int count, char **words) {
  static double a[9];
  struct { double *p; int n; } s = {a};
#pragma acc enter data copyin(s)
#pragma acc enter data copyin(s.p[0:9])
#pragma acc exit data delete(s.p[0:9]) finalize if(count == 1)
#pragma acc exit data delete(s) finalize if(count == 2)
#pragma acc serial present(s)
  s.n = 1;
}";
    tells_apart("main.c", source, "not_present s 8");
}

#[test]
fn firstprivate_is_not_a_missing_update() {
    let source = "int main(int count, char **words) {
  int x = 1, out[1];
#pragma acc enter data copyin(x)
  x = 2;
#pragma acc parallel num_gangs(1) copyout(out) if(count == 1)
  out[0] = x;
#pragma acc parallel num_gangs(1) copyout(out) present(x) if(count == 2)
  out[0] = x;
}";
    tells_apart("main.c", source, "stale_device x 8");
}

#[test]
fn a_scalar_pointer_need_be_present_only_if_a_clause_says_so() {
    let source = "program main
  integer, target :: first = 1
  integer, pointer :: which
  integer :: out(1)
  which => first
  if (command_argument_count() == 0) then
    !$acc serial copyout(out)
    out(1) = which
    !$acc end serial
  else
    !$acc serial copyout(out) present(which)
    out(1) = which
    !$acc end serial
  end if
end";
    tells_apart("main.f90", source, "not_present which 11");
}

#[test]
fn a_workers_array_is_set_by_all_its_lanes() {
    let source = "int main(int count, char **words) {
  static int b[8][64];
  int column[64];
#pragma acc parallel loop gang worker private(column) copyout(b) if(count == 1)
  for (int c = 0; c < 8; c++) {
#pragma acc loop vector
    for (int k = 0; k < 64; k++) column[k] = c + k;
#pragma acc loop vector
    for (int k = 0; k < 64; k++) b[c][k] = column[63 - k];
  }
  if (count == 1) return b[0][0] == 1;
#pragma acc parallel loop gang worker private(column) copyout(b)
  for (int c = 0; c < 8; c++) {
    for (int k = 0; k < 8 * count; k++) column[k] = c + k;
#pragma acc loop vector
    for (int k = 0; k < 64; k++) b[c][k] = column[63 - k];
  }
  return b[0][0] == 1;
}";
    tells_apart("main.c", source, "uninitialised column 16");
}

#[test]
fn an_update_with_gaps_is_not_one_past_the_end() {
    let source = "program main
  real :: a(10, 4)
  integer :: last
  a = 0
  last = 4 + command_argument_count()
  !$acc data copyin(a)
  !$acc update device(a(2:9, 1:4)) if(last == 4)
  !$acc update device(a(1:10, 2:last))
  !$acc end data
end";
    tells_apart("main.f90", source, "not_present a 8");
}

#[test]
fn a_section_serves_only_where_its_clause_is_visible() {
    let source = "static double a[100];
static void fill(void);
int main(int count, char **words) {
#pragma acc data copy(a[10:20])
  {
    if (count == 2) fill();
#pragma acc parallel loop
    for (int i = 10; i < 30; i++) a[i] = i;
  }
}
static void fill(void) {
#pragma acc parallel loop
  for (int i = 10; i < 30; i++) a[i] = i;
}";
    let sandbox = built("main.c", source);
    is_silent(&sandbox);
    // Compilers use the part that is there, which the specification does not promise.
    let (_, found) = sandbox.check("-- ./program hidden");
    assert_eq!(places(&found["notes"]), ["not_present a 12"]);
}

#[test]
fn a_dependence_is_no_race_in_an_auto_loop() {
    let source = "int main(int count, char **words) {
  static int a[999];
#pragma acc parallel loop auto num_gangs(1) copy(a) if(count == 1)
  for (int i = 1; i < 999; i++) a[i] = a[i - 1] + 1;
#pragma acc parallel loop num_gangs(1) copy(a) if(count == 2)
  for (int i = 1; i < 999; i++) a[i] = a[i - 1] + 1;
}";
    tells_apart("main.c", source, "race a 6");
}

#[test]
fn a_reduction_into_a_reference_is_not_a_missing_one() {
    let source = "int main(int count, char **words) {
  double total = 0, &sum = total;
#pragma acc parallel num_gangs(4) copy(sum) if(count == 1)
#pragma acc loop gang reduction(+:sum)
  for (int i = 1; i < 99; i++) sum += i;
#pragma acc parallel num_gangs(4) copy(sum) if(count == 2)
#pragma acc loop gang
  for (int i = 1; i < 99; i++) sum += i;
}";
    tells_apart("main.cpp", source, "race sum 8");
}

#[test]
fn a_named_constant_is_not_a_variable_that_was_never_sent() {
    let source = "program main
  real, parameter :: weights(4) = [1, 2, 3, 4]
  real :: a(4)
  integer :: i
  !$acc enter data create(a) if(command_argument_count() == 0)
  !$acc parallel loop present(a)
  do i = 1, 4
    a(i) = weights(i)
  end do
end";
    tells_apart("main.f90", source, "not_present a 6");
}

#[test]
fn attaching_a_null_pointer_does_nothing() {
    let source = "int main(int count, char **words) {
  static struct { double *p; } s;
  int a[1] = {1}, b[1];
#pragma acc serial create(a) copyout(b) if(count == 2)
  b[0] = 10 / a[0];
#pragma acc enter data copyin(s)
#pragma acc enter data attach(s.p)
}";
    tells_apart("main.c", source, "uninitialised a 5");
}

#[test]
fn a_global_pointer_finds_its_target_if_that_is_present() {
    let source = "double storage[100], *state = storage;
void fill(void) {
#pragma acc parallel loop default(present)
  for (int i = 0; i < 100; i++) state[i] = i;
}
int main(int count, char **words) {
#pragma acc enter data copyin(state[0:50 * 2]) if(count == 1)
  fill();
}";
    tells_apart("main.c", source, "not_present state 4");
}

#[test]
fn a_sites_signature_excuses_no_mistake() {
    // To its author, the missing update is the compiler's fault.
    let source = "int main(void) {
  static int ours[1000];
#pragma acc enter data copyin(ours)
#pragma acc serial present(ours)
  ours[0] = 1;
  return *(volatile int *)ours != 1;
}";
    let sandbox = built("main.c", source);
    sandbox.write("site/cases/mine/main.c", source);
    sandbox.write("site/cases/mine/x.yaml", "title: T\nsources: {c: [main.c]}");
    let list = |conditions: &str| {
        let defect = "title: Ours\nreason: R\nprograms: [{id: mine/x/c, causes: [{check: exit}]}]";
        let signature = format!("{{failures: [stale_host, run_failure], {conditions}}}");
        sandbox
            .write("site/expected/gcc/ours.yaml", format!("{defect}\nsignatures: [{signature}]"));
    };
    list("source: ['acc serial'], fact: old_descriptor");
    let (_, found) = sandbox.check("--site site -- ./program");
    assert_eq!(places(&found["findings"]), ["stale_host ours 6"]);
    sandbox.accord("run mine/ --site site").exits(0).says("known   mine/x/c  Ours");
    list("languages: [c]");
    sandbox.accord("run mine/ --site site").exits(2).says("a signature needs");
}

#[test]
fn an_update_of_other_elements_hides_nothing_in_either_order() {
    let source = "int main(void) {
  static int a[1000], *p = a;
#pragma acc enter data copyin(a)
#pragma acc serial present(a)
  a[0] = 1;
#pragma acc update CLAUSES
  return *(volatile int *)a == 7;
}";
    for clauses in ["self(p[1:9]) device(a[10:9])", "device(a[10:9]) self(p[1:9])"] {
        let (_, found) = built("main.c", &source.replace("CLAUSES", clauses)).check("-- ./program");
        assert_eq!(places(&found["findings"]), ["stale_host a 7"]);
    }
}

#[test]
fn a_member_of_deferred_length_can_be_sent() {
    let source = "type box
  character(:), allocatable :: name
end type
type(box) :: b
b%name = 'water'
!$acc enter data copyin(b)
!$acc enter data copyin(b%name)
end";
    is_silent(&built("main.f90", source));
}

#[test]
fn a_constant_argument_may_be_used_in_kernels() {
    let source = "program main
  real :: a(10)
  call fill(a, 2)
contains
  subroutine fill(a, by)
    real :: a(10)
    integer, intent(in) :: by
    integer :: i
    !$acc kernels
    do i = 1, 10
      a(i) = by
    end do
    !$acc end kernels
  end subroutine
end program";
    is_silent(&built("main.f90", source));
}

#[test]
fn attaching_a_member_of_an_absent_struct_does_nothing() {
    let source = "int main(void) {
  static struct { double *p; } s;
  static double a[9];
#pragma acc enter data copyin(a)
#pragma acc enter data attach(s.p)
}";
    is_silent(&built("main.c", source));
}
