//! What `accord check` costs, beside Valgrind's memcheck on the same program without OpenACC.

use crate::timing::{Bench, Target, row, slower};

/// The side of the grid, the steps, and the words for them.
const RUNS: [(u32, u32, &str); 2] =
    [(1024, 100, "100 steps of 1024 by 1024"), (64, 3000, "3,000 steps of 64 by 64")];

pub fn measure(bench: &Bench) {
    let source = format!("{}/benches/speed/jacobi.c", env!("CARGO_MANIFEST_DIR"));
    let arguments = format!("-O2 -g {} -lm", accord_run::process::quoted([source]));
    bench.time(&format!("gcc {arguments} -o on-host || exit 2"));
    bench.time(&format!("\"$($ACCORD compilers)/gcc\" {arguments} -o on-reference || exit 2"));
    for (side, steps, words) in RUNS {
        let [checked, memcheck] = bench.best_of_each([
            &format!("$ACCORD check -- ./on-reference {side} {steps} 2>/dev/null || exit 2"),
            &format!("valgrind --quiet ./on-host {side} {steps} || exit 2"),
        ]);
        let work = format!("`check` on Jacobi, {words}, against memcheck on the host");
        slower(&work, checked.seconds, memcheck.seconds, 0.5);
    }

    // So large that accord's own memory does not count.
    let checked = bench.time("$ACCORD check -- ./on-reference 2048 2 2>/dev/null || exit 2");
    let data = 2.0 * 2048.0 * 2048.0 * 8.0 / 1e6;
    row(
        "Its memory on 2048 by 2048, against the program's data",
        (checked.megabytes, data),
        "MB",
        checked.megabytes / data,
        Target::AtMost(8.0),
    );
}
