//! The reference implementation under `accord check`. It says whether a program is valid, and what it should do.

use super::implementation::{Built, FlagTest};
use super::undefined::TRAPS;
use super::{Behaviour, Implementation};
use crate::Tools;
use crate::ticket::Reproducer;
use accord_events::Language;
use accord_findings::{Conclusion, Kind, Mistake, Records, Report, Suppressions};
use accord_run::build::first_complaint;
use accord_run::build::recipe::Call;
use accord_run::runner::Wanted;
use accord_run::{Environment, Error, Result, files};
use std::collections::BTreeSet;
use std::path::Path;

/// It is linked into each program, so that one build can run with three ways of rounding.
const ROUNDING: &str = "#include <fenv.h>\n#include <stdlib.h>\n\
    __attribute__((constructor)) static void accord_choose_rounding(void) {\n\
      const char *way = getenv(\"ACCORD_ROUNDING\");\n\
      if (way) fesetround(*way == 'u' ? FE_UPWARD : FE_DOWNWARD);\n}\n";

/// Flags that mean the same to every compiler.
pub(super) fn is_portable(flag: &str) -> bool {
    !flag.starts_with('-')
        || flag == "-c"
        || ["-D", "-U", "-I", "-L", "-l", "-std="].iter().any(|start| flag.starts_with(start))
}

/// The others choose the compiler's own OpenACC, or change what a program means.
pub(super) fn suits_a_judge(flag: &str) -> bool {
    !["-fopenacc", "-foffload", "-Werror", "-ffast-math", "-Ofast", "-fsanitize"]
        .iter()
        .any(|it| flag.starts_with(it))
        && flag != "-w"
}

/// What `accord check` saw in one run.
#[derive(Debug, Clone, Default)]
pub(crate) struct Findings {
    pub mistakes: BTreeSet<Mistake>,
    /// The open points, and the races whose threads write one value.
    oddities: BTreeSet<Mistake>,
    pub has_open_point: bool,
    pub has_gaps: bool,
    /// The report, with the sources' own names.
    pub text: String,
}

impl Findings {
    fn of(report: &Report, folder: &Path) -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let shown = folder.strip_prefix(here).unwrap_or(folder);
        let without = |text: String, it: &&Path| text.replace(&format!("{}/", it.display()), "");
        Self {
            mistakes: report.mistakes(),
            oddities: report.oddities(),
            has_open_point: report.has_open_point(),
            has_gaps: matches!(
                report.conclusion(),
                Conclusion::PartlyChecked | Conclusion::NotChecked
            ),
            text: [folder, shown].iter().fold(report.text(), without),
        }
    }

    /// Whether it has nothing that `parent` lacks.
    pub fn are_within(&self, parent: &Self) -> bool {
        self.mistakes.is_subset(&parent.mistakes)
            && self.oddities.is_subset(&parent.oddities)
            && (parent.has_gaps || !self.has_gaps)
            && (parent.has_open_point || !self.has_open_point)
    }

    /// Whether each mistake is the use of an old copy, as in a case that shows two memories to be separate.
    pub fn are_stale_reads(&self) -> bool {
        let stale = [Kind::StaleDevice, Kind::StaleHost, Kind::LostWrite];
        self.mistakes.iter().all(|it| stale.contains(&it.kind))
    }
}

/// A program on the reference.
pub(crate) struct Checked {
    pub behaviour: Behaviour,
    pub findings: Findings,
    pub(super) built: Built,
}

#[derive(Clone)]
pub(crate) struct Reference {
    pub(super) implementation: Implementation,
    /// The environment in which a program loads the checker.
    pub(super) checking: Environment,
    /// The flags that link [`TRAPS`].
    pub(super) traps: [String; 2],
}

/// Compiles C to an object at `stem`, and gives the flags that link that. Each of GCC's drivers compiles C, and
/// there may be only that of `language`.
fn link_flags(
    implementation: &Implementation,
    language: Language,
    stem: &Path,
    text: &str,
) -> Result<[String; 2]> {
    let stem = std::path::absolute(stem).map_err(Error::io(stem))?;
    let [source, object] = ["c", "o"].map(|it| stem.with_extension(it).display().to_string());
    files::write(source.as_ref(), text)?;
    let args = ["-c", "-fPIC", &source, "-o", &object].map(String::from).into();
    let folder = stem.parent().unwrap_or(&stem);
    let made = implementation.builder.compile(&[Call { language, args }], folder)?;
    if made.succeeded() {
        Ok(["-Xlinker".into(), object])
    } else {
        Err(Error::Setup(first_complaint(&made)))
    }
}

impl Reference {
    /// With what it makes of `original`. The error is the complaint of a reference that cannot build that.
    pub fn open(
        tools: Tools,
        tested: &Implementation,
        original: &Reproducer,
        scratch: &Path,
    ) -> Result<std::result::Result<(Self, Checked), String>> {
        let usual = tools.setup.on_reference().compilers;
        // A program may need the language of a newer GCC than the system's, or have flags that only its vendor knows.
        let own = tested.toolchain().compilers.iter().filter(|_| tested.is_gcc());
        let compilers =
            own.map(|(language, compiler)| (*language, compiler.path.clone())).collect();
        let takes_flag = if tested.is_gcc() { suits_a_judge } else { is_portable };
        let choices: [(_, FlagTest); 2] =
            [(usual.clone(), suits_a_judge), (Wanted { compilers, ..usual }, takes_flag)];
        let mut complaint = None;
        for (wanted, takes_flag) in choices {
            let mut reference = match Self::new(tools, wanted, original, scratch) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(error) => {
                    complaint.get_or_insert(error.to_string());
                    continue;
                }
                Ok(reference) => reference,
            };
            reference.implementation.takes_flag = takes_flag;
            reference.checking.extend(&tested.toolchain().profile.env);
            let checked = reference.check(original)?;
            if let Behaviour::NotBuilt(build) = &checked.behaviour {
                complaint.get_or_insert(first_complaint(build));
                continue;
            }
            let seconds = checked.behaviour.run().map(|run| run.seconds);
            reference.implementation.limit_to(checked.built.compiler.seconds, seconds);
            return Ok(Ok((reference, checked)));
        }
        Ok(Err(complaint.unwrap_or_default()))
    }

    fn new(tools: Tools, wanted: Wanted, original: &Reproducer, scratch: &Path) -> Result<Self> {
        let mut implementation =
            Implementation::on_host(tools, wanted, &original.program, scratch)?;
        let language = original.program.language;
        let [rounding, traps] = [("rounding", ROUNDING), ("traps", TRAPS)]
            .map(|(name, text)| link_flags(&implementation, language, &scratch.join(name), text));
        // The checker takes most of a run's time, so optimising would only slow each build.
        implementation.flags.push("-O0".into());
        implementation.flags.extend(rounding?);
        let mut checking = implementation.executor.env.clone();
        tools.checker.attach(&mut checking, scratch)?;
        Ok(Self { implementation, checking, traps: traps? })
    }

    pub fn check(&self, reproducer: &Reproducer) -> Result<Checked> {
        let built = self.implementation.build(reproducer)?;
        let mut implementation = self.implementation.clone();
        implementation.executor.env = self.checking.clone();
        let records = Records::create(&mut implementation.executor.env, built.folder.path())?;
        let behaviour = implementation.behaviour(reproducer, &built)?;
        let findings = match behaviour.run() {
            Some(_) => Findings::of(
                &records.read()?.diagnose(&Suppressions::default()),
                built.folder.path(),
            ),
            None => Findings::default(),
        };
        Ok(Checked { behaviour, findings, built })
    }

    /// What the program does when each operation rounds up, and when each rounds down. Errors then add up and
    /// never cancel, so the two runs show how far another order of a sum, or another maths library, may move its result.
    pub(super) fn rounded(&self, reproducer: &Reproducer, built: &Built) -> Result<Vec<Behaviour>> {
        let run = |way: &&str| {
            let mut implementation = self.implementation.clone();
            implementation.executor.env.set("ACCORD_ROUNDING", way);
            implementation.behaviour(reproducer, built)
        };
        ["up", "down"].iter().map(run).collect()
    }

    /// What the program does when a multiplication and an addition are rounded as one, as a device may do.
    pub(super) fn fused(&self, reproducer: &Reproducer) -> Result<Behaviour> {
        let flags = ["-O1", "-fexpensive-optimizations", "-march=native", "-ffp-contract=fast"];
        self.implementation.alone().with_flags(flags).try_out(reproducer)
    }
}
