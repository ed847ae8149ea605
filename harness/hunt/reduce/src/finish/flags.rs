//! Finds which of a runner's flags the defect needs.

use crate::ticket::drop_flags;
use crate::trial::Implementation;
use accord_run::Result;

/// They say which compiler a report is about, even where it would be chosen unasked.
const KEPT: [&str; 3] = ["-fopenacc", "-foffload=nvptx", "-acc"];

fn without(implementation: &Implementation, flags: &[String]) -> Implementation {
    let mut fewer = implementation.clone();
    drop_flags(&mut fewer.builder.toolchain, flags);
    fewer
}

/// Those that can all go while `shows_defect` holds.
pub(super) fn needless(
    tested: &Implementation,
    shows_defect: impl Fn(&Implementation) -> Result<bool>,
) -> Result<Vec<String>> {
    let toolchain = tested.toolchain();
    let all = toolchain.compilers.values().flat_map(|it| &it.flags);
    let mut flags = Vec::from_iter(all.chain(&toolchain.profile.libraries).cloned());
    flags.retain(|flag| !KEPT.iter().any(|kept| flag.starts_with(kept)));
    flags.sort();
    flags.dedup();
    let (mut needless, mut runs) = (Vec::new(), vec![&flags[..]]);
    while let Some(run) = runs.pop() {
        if shows_defect(&without(tested, &[&needless, run].concat()))? {
            needless.extend_from_slice(run);
        } else if run.len() > 1 {
            let (first, second) = run.split_at(run.len() / 2);
            runs.extend([first, second]);
        }
    }
    Ok(needless)
}
