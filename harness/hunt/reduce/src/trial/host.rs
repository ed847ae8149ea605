//! The builds without OpenACC, which say what a program should do and whether it is valid.

use super::{Behaviour, Implementation};
use crate::Tools;
use crate::ticket::Reproducer;
use accord_engine::Program;
use accord_events::Language;
use accord_run::process::{Ending, Finished};
use accord_run::runner::Wanted;
use accord_run::{Error, Result};
use regex::regex;
use std::collections::BTreeSet;
use std::path::Path;

/// The runner with GCC's run-time checks and sanitizers.
const RUNNER: &str = "no-openacc";

const WARNINGS: [&str; 3] = ["-Wuninitialized", "-Wmaybe-uninitialized", "-Wreturn-type"];

/// Flags that mean the same to every compiler.
pub(super) fn is_portable(flag: &str) -> bool {
    !flag.starts_with('-')
        || flag == "-c"
        || ["-D", "-U", "-I", "-L", "-l", "-std="].iter().any(|start| flag.starts_with(start))
}

fn is_for_host(flag: &str) -> bool {
    !["-fopenacc", "-foffload", "-acc", "-gpu", "-ta=", "-hacc", "-Werror", "-ffast-math"]
        .iter()
        .any(|it| flag.starts_with(it))
        && flag != "-w"
}

/// Two builds that fill unset variables and fresh memory differently, so that a program which reads any
/// gives two answers.
pub(super) struct Hosts {
    /// `None` without a GCC whose sanitizers work.
    pub checked: Option<Implementation>,
    pub plain: Implementation,
}

fn add_flags(implementation: &mut Implementation, fortran: &[&str], c: &[&str]) {
    for (language, compiler) in &mut implementation.builder.toolchain.compilers {
        let own = if *language == Language::Fortran { fortran } else { c };
        // GCC 11 lacks it.
        let is_known = |flag: &&&str| {
            !flag.contains("auto-var-init") || !compiler.version.to_string().starts_with("11.")
        };
        compiler
            .flags
            .extend(own.iter().filter(is_known).chain(&WARNINGS).map(|flag| (*flag).to_owned()));
    }
}

impl Hosts {
    /// The tested compiler with none of its runner's flags, for a program that GCC cannot build.
    pub fn of_tested(tested: &Implementation) -> Self {
        let mut plain = tested.clone();
        plain.builder.toolchain.compilers.values_mut().for_each(|compiler| compiler.flags.clear());
        for name in tested.toolchain().profile.device_env.keys() {
            plain.executor.env.set(name, "");
        }
        plain.takes_flag = is_for_host;
        plain.executor.launcher.clear();
        Self { checked: None, plain }
    }

    pub fn of_gcc(
        tools: Tools,
        tested: &Implementation,
        program: &Program,
        scratch: &Path,
    ) -> Result<Option<Self>> {
        let same_release = tested.builder.toolchain.compilers.iter().filter(|_| tested.is_gcc());
        let compilers =
            same_release.map(|(language, compiler)| (*language, compiler.path.clone())).collect();
        let wanted = Wanted { runner: Some(RUNNER.into()), compilers, ..Wanted::default() };
        let mut checked = match Implementation::on_host(tools, wanted, program, scratch) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(_) => return Ok(None),
            Ok(implementation) => implementation,
        };
        checked.takes_flag = if tested.is_gcc() { is_for_host } else { is_portable };
        checked.executor.env.extend(&tested.builder.toolchain.profile.env);
        let mut plain = checked.clone().with_flags(["-O1"]);
        for compiler in plain.builder.toolchain.compilers.values_mut() {
            compiler
                .flags
                .retain(|flag| !flag.contains("sanitize") && !flag.starts_with("-fcheck"));
        }
        add_flags(&mut plain, &[], &[]);
        plain.executor.env.set("MALLOC_PERTURB_", "255");
        let fortran = [
            "-finit-real=nan",
            "-finit-integer=-987654321",
            "-finit-logical=true",
            "-finit-derived",
            // -fcheck has these, at a third of the time.
            "-fno-sanitize=null,alignment,pointer-overflow,object-size,bounds,nonnull-attribute",
        ];
        add_flags(
            &mut checked,
            &fortran,
            &["-Wformat", "-Wparentheses", "-ftrivial-auto-var-init=pattern"],
        );
        checked.executor.env.set(
            "ASAN_OPTIONS",
            "detect_leaks=0:symbolize=0:malloc_fill_byte=127:max_malloc_fill_size=1073741824:\
             max_allocation_size_mb=512",
        );
        Ok(Some(Self { checked: Some(checked.with_flags(["-O0"])), plain }))
    }
}

/// Whether a run-time check, a sanitizer or a signal ended it.
pub(super) fn broke_a_check(run: &Finished) -> bool {
    let is_told =
        ["runtime error", "AddressSanitizer"].iter().any(|words| run.stderr.contains(words));
    // A size that comes from unset data is huge, but so may the original's own be.
    let is_too_large =
        ["allocation-size-too-big", "out-of-memory"].iter().any(|words| run.stderr.contains(words));
    matches!(run.ending, Ending::Signalled(_)) || (is_told && !is_too_large && !run.succeeded())
}

/// A build without OpenACC, with what it did for the original.
pub(super) struct Guard {
    pub implementation: Implementation,
    warnings: BTreeSet<String>,
    /// `None` if the program is only built.
    ending: Option<Ending>,
}

/// Those that show a program to be invalid.
fn warnings(build: &Finished) -> BTreeSet<String> {
    let telling = regex!(
        r"(?x) \[-W((maybe-)?uninitialized|return-type|implicit-[a-z-]+|int-conversion|incompatible-pointer-types
            |builtin-declaration-mismatch|format=|parentheses|div-by-zero|lto-type-mismatch)\]
          |is\ out\ of\ bounds|(Type|Rank)\ mismatch|(More|Missing)\ actual"
    );
    telling.find_iter(&build.stderr).map(|found| found.as_str().to_owned()).collect()
}

impl Guard {
    pub fn new(
        mut implementation: Implementation,
        original: &Reproducer,
    ) -> Result<(Self, Behaviour)> {
        let built = implementation.build(original)?;
        let behaviour = implementation.behaviour(original, &built)?;
        implementation.limit_to(built.compiler.seconds, behaviour.run().map(|run| run.seconds));
        let (warnings, ending) = (warnings(&built.compiler), behaviour.ending());
        Ok((Self { implementation, warnings, ending }, behaviour))
    }

    pub fn only_building(self) -> Self {
        Self { ending: None, ..self }
    }

    /// What a candidate does, if it builds and ends as the original did.
    pub fn admit(&self, candidate: &Reproducer) -> Result<Option<Behaviour>> {
        let built = self.implementation.build(candidate)?;
        if !built.compiler.succeeded() || !warnings(&built.compiler).is_subset(&self.warnings) {
            return Ok(None);
        }
        if self.ending.is_none() {
            return Ok(Some(Behaviour::Compiled));
        }
        let behaviour = self.implementation.behaviour(candidate, &built)?;
        let is_sound = behaviour
            .run()
            .is_some_and(|run| Some(run.ending) == self.ending && !broke_a_check(run));
        Ok(is_sound.then_some(behaviour))
    }
}
