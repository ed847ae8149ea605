//! The guards for what `accord check` lets pass: unset data that does no harm or is the host's, and the host's subscripts.

use super::cure::edited;
use super::reference::{is_portable, suits_a_judge};
use super::{Behaviour, Implementation, Reference};
use crate::Tools;
use crate::edit::with_shape_checks;
use crate::ticket::Reproducer;
use accord_events::Language;
use accord_findings::{Kind, Mistake, STRICT_VARIABLE, UNSET_WORDS};
use accord_run::process::{Ending, Finished};
use accord_run::runner::Wanted;
use accord_run::{Error, Result};
use regex::regex;
use std::collections::BTreeSet;
use std::path::Path;

/// The variable of the environment with which arithmetic on a NaN, or any that makes a NaN or an infinity, ends the run.
pub(super) const TRAPPING: &str = "ACCORD_TRAPS";

/// It fills fresh memory with NaNs that signal when they are used, as doubles and half of them as floats.
pub(super) const TRAPS: &str = r#"#define _GNU_SOURCE
#include <fenv.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
void *__real_malloc(size_t);
void *__wrap_malloc(size_t size) {
  unsigned long long *words = (unsigned long long *)__real_malloc(size);
  for (size_t i = 0; words && i < size / 8; i++) words[i] = 0x7ff47f7f7fa07f7f;
  return words;
}
__attribute__((constructor)) static void accord_choose_traps(void) {
  if (getenv("ACCORD_TRAPS")) feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
}
#ifdef __cplusplus
}
#endif
"#;

fn add_flags(implementation: &mut Implementation, fortran: &[&str], c: &[&str]) {
    for (language, compiler) in &mut implementation.builder.toolchain.compilers {
        let own = if *language == Language::Fortran { fortran } else { c };
        // GCC 11 lacks it.
        let is_known =
            |flag: &&&str| !flag.contains("auto-var-init") || !compiler.banner.contains("GCC 11.");
        let known = Vec::from_iter(own.iter().filter(is_known).map(|flag| (*flag).to_owned()));
        compiler.flags.extend(known);
    }
}

/// The reference with GCC's run-time checks and sanitizers. It fills unset variables and fresh memory with values
/// of its own, so a program that reads any gives another answer here.
pub(super) fn sanitized(reference: &Reference) -> Implementation {
    let mut implementation = reference.implementation.apart();
    implementation.flags =
        [&["-O0".into(), "-Wl,--wrap=malloc".into()], &reference.traps[..]].concat();
    let sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
    add_flags(&mut implementation, &sanitizers, &sanitizers);
    let fortran = [
        "-fcheck=bounds,do,pointer",
        "-finit-real=snan",
        "-finit-integer=-987654321",
        "-finit-logical=true",
        "-finit-derived",
        // -fcheck has these, at a third of the time.
        "-fno-sanitize=null,alignment,pointer-overflow,object-size,bounds,nonnull-attribute",
    ];
    add_flags(&mut implementation, &fortran, &["-ftrivial-auto-var-init=pattern"]);
    implementation.executor.env.set(
        "ASAN_OPTIONS",
        "detect_leaks=0:symbolize=0:malloc_fill_byte=127:max_malloc_fill_size=1073741824:\
         max_allocation_size_mb=512",
    );
    implementation
}

/// The reference with a checker that reports each read of unset data by device code. No other guard sees one whose
/// value goes nowhere, and a reduction leaves many values that go nowhere.
pub(super) struct UnsetReads(Reference);

impl UnsetReads {
    pub fn on(reference: &Reference) -> Self {
        let mut strict = reference.clone();
        strict.implementation = strict.implementation.apart();
        let integers = format!("-finit-integer={}", UNSET_WORDS[0].cast_signed());
        let fortran = [&integers, "-finit-real=snan", "-finit-derived"];
        add_flags(&mut strict.implementation, &fortran, &["-ftrivial-auto-var-init=pattern"]);
        strict.checking.set(STRICT_VARIABLE, "1");
        // glibc fills fresh memory with the complement of this byte, unless the memory comes from its cache.
        strict.checking.set("GLIBC_TUNABLES", "glibc.malloc.perturb=1:glibc.malloc.tcache_count=0");
        Self(strict)
    }

    /// `None` if it ends in another way here, as when an array constructor has the wrong length.
    pub fn of_program(
        &self,
        program: &Reproducer,
        ending: Option<Ending>,
    ) -> Result<Option<BTreeSet<Mistake>>> {
        let checked = self.0.check(&edited(program, with_shape_checks))?;
        let reads =
            checked.findings.mistakes.into_iter().filter(|it| it.kind == Kind::Uninitialised);
        Ok((checked.behaviour.ending() == ending).then(|| reads.collect()))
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

/// The words of the check that stops `original`, from a build that can name its place.
pub(super) fn what_broke(sanitized: &Implementation, original: &Reproducer) -> Result<String> {
    let mut implementation = sanitized.alone().with_flags(["-g"]);
    implementation.executor.env.set("ASAN_OPTIONS", "detect_leaks=0");
    let built = implementation.build(original)?;
    let mut run = implementation.run(original, &built)?;
    // What the program printed before comes first, and the sanitizer's table of memory last.
    let is_before = |line: &&str| {
        !["At line", "runtime error", "ERROR", "Program received"]
            .iter()
            .any(|it| line.contains(it))
    };
    let report: Vec<_> = run.stderr.lines().skip_while(is_before).collect();
    (run.stderr, run.stdout) = (report.join("\n"), String::new());
    let text =
        Behaviour::Ran(run).quoted().replace(&format!("{}/", built.folder.path().display()), "");
    Ok(format!("On the reference and with run-time checks, the program stops:\n{text}"))
}

/// GCC's warnings for the program without its directives. On the reference most variables have their addresses
/// taken, which silences these.
pub(super) struct Warnings(pub Implementation);

/// Those that show a program to be invalid. One about a result names its function, so that it excuses no other.
fn telling(build: &Finished) -> BTreeSet<String> {
    let telling = regex!(
        r"(?x) \[-W((maybe-)?uninitialized|return-type|implicit-[a-z-]+|int-conversion|incompatible-pointer-types
            |builtin-declaration-mismatch|format=|parentheses|div-by-zero|lto-type-mismatch)\]
          |is\ out\ of\ bounds|(Type|Rank)\ mismatch|(More|Missing)\ actual
          |Extension:|excess\ elements|zero-size\ array"
    );
    let (mut all, mut function) = (BTreeSet::new(), "");
    for line in build.stderr.lines() {
        let named = regex!(r"(?i)function [‘'](.+?)[’']").captures(line).and_then(|it| it.get(1));
        function = named.map_or(function, |name| name.as_str());
        all.extend(telling.find_iter(line).map(|found| match found.as_str() {
            kind @ "[-Wreturn-type]" => format!("{kind} {function}"),
            kind => kind.to_owned(),
        }));
    }
    all
}

impl Warnings {
    /// With those of the original. `None` if GCC cannot build that in this way.
    pub fn of(
        tools: Tools,
        tested: &Implementation,
        original: &Reproducer,
        scratch: &Path,
    ) -> Result<Option<(Self, BTreeSet<String>)>> {
        let own = tested.toolchain().compilers.iter().filter(|_| tested.is_gcc());
        let compilers =
            own.map(|(language, compiler)| (*language, compiler.path.clone())).collect();
        let wanted = Wanted { runner: Some("no-openacc".into()), compilers, ..Wanted::default() };
        let mut implementation =
            match Implementation::on_host(tools, wanted, &original.program, scratch) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(_) => return Ok(None),
                Ok(implementation) => implementation,
            };
        implementation.takes_flag = if tested.is_gcc() { suits_a_judge } else { is_portable };
        for compiler in implementation.builder.toolchain.compilers.values_mut() {
            compiler.flags.retain(|it| !it.contains("sanitize") && !it.starts_with("-fcheck"));
        }
        add_flags(&mut implementation, &[], &["-Wformat", "-Wparentheses", "-Wpedantic"]);
        let flags = ["-Og", "-Wuninitialized", "-Wmaybe-uninitialized", "-Wreturn-type"];
        // GCC's runtime lacks some routines of the API, and the warnings do not depend on those.
        let warnings =
            Self(implementation.with_flags(flags).with_flags(["-Wl,--warn-unresolved-symbols"]));
        Ok(warnings.of_program(original)?.map(|of_original| (warnings, of_original)))
    }

    /// `None` if it does not build.
    pub fn of_program(&self, program: &Reproducer) -> Result<Option<BTreeSet<String>>> {
        let build = self.0.build(program)?.compiler;
        Ok(build.succeeded().then(|| telling(&build)))
    }
}
