//! Programs whose symptom is far from its cause, or whose cause is far from the main program.

use super::buried::buried;
use super::is_valid;
use crate::sandbox::{Ran, Sandbox};

fn reduce_buried(sandbox: &Sandbox, name: &str, source: &str) -> Ran {
    sandbox.write(name, buried(name, source));
    sandbox.accord(&format!("reduce {name} --out out"))
}

/// GCC counts the slot of `work`'s address, and `later` maps the stack where that slot was.
const LEAK: &str = "subroutine inner(a, n)
  integer :: n
  real :: a(n)
  !$acc enter data copyin(a)
  !$acc exit data delete(a)
end
recursive subroutine outer(n)
  integer :: n
  real :: work(n)
  !$acc data create(work)
  call inner(work, n)
  !$acc end data
end
recursive subroutine later
  real :: wide(4000)
  wide = 1
  !$acc serial copy(wide)
  wide(1) = 2
  !$acc end serial
  print *, sum(wide)
end
program leak
  call outer(9)
  print *, 'between'
  call later
end
";

#[test]
fn a_leaked_slot_of_the_stack_is_reduced_by_a_crash_that_is_sure_to_follow() {
    let sandbox = Sandbox::new();
    reduce_buried(&sandbox, "leak.f90", LEAK)
        .exits(0)
        .says("an earlier symptom of the same defect")
        .says("the listed defect neighbour-counted");
    let result = sandbox.read("out/bug.f90");
    assert!(result.contains("fresh(8192)") && !result.contains("wide"), "{result}");
    assert!(is_valid(&sandbox, &["out/bug.f90"]));
}

#[test]
fn a_lost_update_is_reduced_without_the_kernel_that_shows_it() {
    let source = "module constants\n  real :: gravity, density\n  !$acc declare create(gravity, density)\nend module\n\
                  program fall\n  use constants\n  real :: pressure(9)\n  gravity = 9.8\n  density = 1000\n\
                  !$acc update device(gravity, density)\n  !$acc parallel loop copyout(pressure)\n  do i = 1, 9\n\
                  pressure(i) = density * gravity * i\n  end do\n  print *, 'pressure', sum(pressure)\nend\n";
    let sandbox = Sandbox::new();
    reduce_buried(&sandbox, "fall.f90", source)
        .exits(0)
        .says("the listed defect update-declared-global");
    let result = sandbox.read("out/bug.f90");
    assert!(result.contains("update device(gravity)") && !result.contains("pressure"), "{result}");
    assert!(is_valid(&sandbox, &["out/bug.f90"]));
}

/// No edit of one statement frees the function from the classes that lead to it.
#[test]
fn a_crash_in_a_function_is_reduced_without_its_callers() {
    let source = "void limit(double &step) {\n#pragma acc parallel loop reduction(min : step)\n\
                  for (int i = 1; i < 9; i++) step = step < i ? step : i;\n}\n\
                  struct Clock { double step = 9; virtual void tick() = 0; };\n\
                  struct Solver : Clock { void tick() override { limit(step); } };\n\
                  int main() {\n  Solver solver;\n  static_cast<Clock &>(solver).tick();\n}\n";
    let padding = String::from_iter((0..60).map(|n| format!("  step += {n};\n")));
    let sandbox = Sandbox::new();
    sandbox.write(
        "step.cpp",
        source.replace("limit(step); }", &format!("\n{padding}limit(step); }}")),
    );
    sandbox
        .accord("reduce step.cpp --out out")
        .exits(0)
        .says("the listed defect reference-reduction");
    let result = sandbox.read("out/bug.cpp");
    assert!(result.contains("double &step") && !result.contains("struct"), "{result}");
    assert!(is_valid(&sandbox, &["out/bug.cpp"]));
}

/// The device rounds `a * a - b` once, and the host twice.
#[test]
fn a_fused_multiplication_and_addition_is_no_symptom() {
    let source = "#include <stdio.h>\nint main(int count, char **words) {\n  float a = count * 1000.1f, b = a * a, rest[1];\n\
                  #pragma acc serial copyout(rest)\n  rest[0] = a * a - b;\n  printf(\"rest %f\\n\", rest[0]);\n}\n";
    let sandbox = Sandbox::new();
    sandbox.write("fused.c", source);
    sandbox.accord("reduce fused.c --out out").exits(2).says("by no more than rounding does");
}
