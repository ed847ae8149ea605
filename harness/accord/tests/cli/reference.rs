//! The reference implementation, as a user's build and accord's own commands meet it.

mod building;
mod c;
mod fortran;
mod running;
mod suite;

use crate::sandbox::{Ran, Sandbox};
use std::process::Command;

/// The host's `a` is stale when it is printed, unless the program is built with `UPDATE`.
const STALE: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(void) {
  double *a = calloc(1000, sizeof *a);
#pragma acc enter data copyin(a[0:1000])
  for (int step = 0; step < 5; step++) {
#pragma acc parallel loop present(a[0:1000])
    for (int i = 0; i < 1000; i++) a[i] += 1;
#ifdef UPDATE
#pragma acc update self(a[0:1000])
#endif
  }
  printf("a is %g\n", a[9]);
#pragma acc exit data delete(a[0:1000])
}
"#;

impl Sandbox {
    /// A shell line, with accord and the stand-ins first on the PATH, and with no runner or tracer chosen.
    fn shell_on_reference(&self, line: &str) -> Command {
        let mut shell = self.program("sh");
        let script = format!("export PATH=\"$(accord compilers):$PATH\"; {line}");
        shell.args(["-ec", &script]).env("PATH", Self::path_with_accord());
        for name in ["ACCORD_RUNNER", "ACCORD_TRACER", "ACCORD_GCC"] {
            shell.env_remove(name);
        }
        for name in
            ["ALLOW_RUN_AS_ROOT", "ALLOW_RUN_AS_ROOT_CONFIRM", "MCA_rmaps_base_oversubscribe"]
        {
            shell.env(format!("OMPI_{name}"), "1");
        }
        shell.env("TMPDIR", self.path(""));
        shell
    }

    fn on_reference(&self, line: &str) -> Ran {
        Ran::of(&mut self.shell_on_reference(line))
    }
}
