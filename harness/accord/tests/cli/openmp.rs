//! OpenMP on the virtual GPU: threads on the host work, and offloading is refused.

use crate::sandbox::{Ran, Sandbox};

const HOST: &str = r#"#include <stdio.h>
void fill(int *a) {
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < 1000; i++) a[i] = i;
  printf("the host gave %d\n", a[999]);
}
"#;

const MAIN: &str = r#"#include <stdio.h>
void fill(int *a);
int main(void) {
  static int a[1000];
  fill(a);
#pragma DIRECTIVE
  for (int i = 0; i < 1000; i++) a[i] *= 2;
  printf("the device gave %d\n", a[999]);
}
"#;

/// Builds `a.out`. GCC refuses device code that is compiled for both OpenMP and OpenACC.
fn built(model: &str, directive: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("host.c", HOST).write("main.c", MAIN.replace("DIRECTIVE", directive));
    let link =
        format!("{model} -g -foffload=nvptx-none -no-pie -fcf-protection=none main.c host.o");
    for line in ["-fopenmp -c host.c", &link] {
        Ran::of(sandbox.program("gcc").args(line.split(' '))).exits(0);
    }
    sandbox
}

#[test]
fn a_target_region_is_refused_with_one_message() {
    const MESSAGE: &str = "OpenMP offloading is not supported";
    let sandbox = built("-fopenmp", "omp target teams distribute parallel for map(a)");
    let ran = sandbox.accord("trace --events e -- ./a.out").exits(1).says("the host gave 999");
    assert_eq!(ran.stderr.matches(MESSAGE).count(), 1, "{}", ran.stderr);
    sandbox.accord("explain e").says(MESSAGE);
    sandbox.accord("budget --baseline b --from e --bless").exits(2).says(MESSAGE);
    sandbox.accord("check -- ./a.out").exits(2).says("could not be checked");
}

#[test]
fn threads_on_the_host_work_beside_openacc() {
    let sandbox = built("-fopenacc", "acc parallel loop copy(a)");
    sandbox.accord("trace --events e -- ./a.out").exits(0).says("the device gave 1998");
    assert!(sandbox.events("e").iter().any(|event| event["kind"] == "launch"));
}
