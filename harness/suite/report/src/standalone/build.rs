//! The commands that build a standalone program on someone else's machine.

use crate::text::without_folders;
use accord_engine::{Platform, Program};
use accord_events::Language;
use accord_run::build::recipe::{self, ARCHIVER};
use accord_run::process::quoted;
use accord_run::{Requirement, secrets};

const TAKE_PATHS: [&str; 8] =
    ["-I", "-L", "-B", "-isystem", "-include", "-module", "-J", "-fintrinsic-modules-path"];

/// Flags that name the user's own folders are left out.
fn portable(flags: &[String]) -> String {
    let is_local = |flag: &String| {
        without_folders(flag) != *flag
            || flag.starts_with(['/', '@'])
            || flag.get(2..3) == Some("/")
    };
    let next_is_local = flags.iter().skip(1).map(|next| next.starts_with('/')).chain([false]);
    let takes_path = |flag: &str| TAKE_PATHS.contains(&flag);
    let kept = flags
        .iter()
        .zip(next_is_local)
        .filter(|(flag, next)| !(is_local(flag) || *next && takes_path(flag)));
    secrets::for_shell(&Vec::from_iter(kept.map(|(flag, _)| flag.clone())))
}

/// One command for a program in one language. `compiler` gives the words that start each.
pub fn build_commands(
    program: &Program,
    platform: &Platform,
    compiler: impl Fn(Language) -> String,
) -> Vec<String> {
    let mut toolchain = platform.toolchain.clone();
    toolchain.profile.feedback = None;
    // The reader's MPI is in other folders than ours, so its own wrappers are asked.
    toolchain.capabilities.remove(&Requirement::Mpi);
    let mpi = toolchain.profile.mpi.as_ref().filter(|_| program.ranks.is_some()).map(|mpi| {
        format!(
            " $(for wrapper in {}; do \"$wrapper\" -show | cut -d ' ' -f 2-; done)",
            quoted(&mpi.wrappers)
        )
    });
    let command = |call: &recipe::Call| match call.builds_library() {
        true => format!("{ARCHIVER} {}", quoted(&call.args)),
        false => format!(
            "{} {}{}",
            compiler(call.language),
            portable(&secrets::without_unused_macros(&call.args, &program.code)),
            mpi.as_deref().unwrap_or_default()
        ),
    };
    recipe::recipe(&toolchain, program, &[]).iter().map(command).collect()
}
