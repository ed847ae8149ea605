//! One program, with all that is needed to build, run and judge it anywhere.

use crate::catalog::{Check, Level, Rule, RuleId, Test};
use crate::{CheckName, SourceLine};
use accord_events::Language;
use accord_reference::{Baseline, Scenario};
use accord_run::build::{Builder, Builds, LoweredCode, first_complaint};
use accord_run::lowered::Lowered;
use accord_run::process::Ending;
use accord_run::{Code, RelativePath, Requirement, Source, SpecVersion, support};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

/// `family/case/language[/variant]`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProgramId(RelativePath);

impl ProgramId {
    pub fn new(
        family: &str,
        case: &str,
        language: Language,
        variant: Option<&str>,
    ) -> Result<Self, String> {
        let language = language.to_string();
        let parts: Vec<_> = [family, case, &language].into_iter().chain(variant).collect();
        if let Some(part) = parts.iter().find(|part| part.contains('/')) {
            return Err(format!("the name `{part}` holds a `/`; rename it"));
        }
        parts.join("/").parse().map(Self)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    fn leading(&self, parts: usize) -> &str {
        let text = self.as_str();
        text.match_indices('/').nth(parts - 1).map_or(text, |(end, _)| &text[..end])
    }

    pub fn family(&self) -> &str {
        self.leading(1)
    }

    /// `family/case`.
    pub fn case(&self) -> &str {
        self.leading(2)
    }

    /// `family/case/language`, which the variants that may refer to each other share.
    pub fn group(&self) -> &str {
        self.leading(3)
    }

    /// `None` only for an id that was edited by hand.
    pub fn language(&self) -> Option<Language> {
        let name = self.as_str().split('/').nth(2)?;
        Language::ALL.into_iter().find(|language| language.to_string() == name)
    }

    /// Another variant of its group.
    pub fn sibling(&self, variant: &str) -> Option<Self> {
        format!("{}/{variant}", self.group()).parse().ok().map(Self)
    }

    pub fn variant(&self) -> Option<&str> {
        self.as_str().split('/').nth(3)
    }
}

impl AsRef<Path> for ProgramId {
    fn as_ref(&self) -> &Path {
        self.0.as_ref()
    }
}

impl fmt::Display for ProgramId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub id: ProgramId,
    pub title: String,
    pub guards: String,
    /// Every rule that its case, checks and baseline cite. The first is the default.
    pub rules: Vec<Rule>,
    /// The rules that the case sets out to test, which count as covered.
    pub subjects: BTreeSet<RuleId>,
    pub since: Option<SpecVersion>,
    pub tags: Vec<String>,
    #[serde(flatten)]
    pub code: Code,
    pub checks: Vec<Check>,
    /// The level of its own checks and its exit status.
    pub values: Level,
    /// Whether a pass needs a kernel on the device.
    pub kernels: bool,
    /// For a control, the check that must miss.
    pub control: Option<CheckName>,
    pub baseline: Option<Baseline>,
    /// Whether to run `scenario` on the reference runtime's CUDA back end as well.
    pub measure_reference: bool,
    pub scenario: Option<Scenario>,
    /// No implementation has been seen to pass its case, so the case itself may be wrong.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unwitnessed: bool,
    /// Why its case passes even without the directives and clauses that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub insensitive: Option<String>,
    /// The level of a compiler's refusal, if the specification allows one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub builds: Option<Level>,
}

impl Program {
    /// A self-checking program with no other expectations: status 0 passes.
    pub fn plain(id: ProgramId, language: Language, sources: Vec<Source>) -> Self {
        Self::of(id, Code::new(language, sources))
    }

    pub fn of(id: ProgramId, code: Code) -> Self {
        Self {
            title: format!("{} exits with status 0", id.case()),
            id,
            guards: String::new(),
            rules: Vec::new(),
            subjects: BTreeSet::new(),
            since: None,
            tags: Vec::new(),
            code,
            checks: Vec::new(),
            values: Level::Spec,
            kernels: false,
            control: None,
            baseline: None,
            measure_reference: false,
            scenario: None,
            unwitnessed: false,
            insensitive: None,
            builds: None,
        }
    }

    /// The rule with this id, or the default rule.
    pub fn rule(&self, id: Option<&RuleId>) -> Option<&Rule> {
        self.rules.iter().find(|rule| id.is_none_or(|id| *id == rule.id))
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.checks.iter().map(|check| &check.test)
    }

    pub fn expects_rejection(&self) -> bool {
        self.tests().any(|test| matches!(test, Test::Rejected))
    }

    pub fn is_timed(&self) -> bool {
        self.tests().any(|test| matches!(test, Test::Measure(m) if m.measure.is_time()))
    }

    /// The line that follows the mark of a step.
    pub fn line_of_step(&self, step: &str) -> Option<SourceLine> {
        let quoted = [format!("\"{step}\""), format!("'{step}'")];
        self.line_after(1, |line| {
            quoted.iter().any(|name| line.contains(name))
                && line.to_lowercase().contains("accord_step")
        })
    }

    /// The line `distance` lines below the first that `wanted` accepts.
    pub(crate) fn line_after(
        &self,
        distance: usize,
        wanted: impl Fn(&str) -> bool,
    ) -> Option<SourceLine> {
        self.sources.iter().find_map(|source| {
            let found = source.text.lines().position(&wanted)?;
            let (index, text) =
                source.text.lines().enumerate().take(found + distance + 1).last()?;
            Some(SourceLine {
                file: source.name.to_string(),
                line: index + 1,
                text: text.trim().to_owned(),
            })
        })
    }

    /// Its scenario, if its source was written from that.
    pub(crate) fn emitted_scenario(&self) -> Option<&Scenario> {
        let name = accord_reference::source_name(self.language);
        self.scenario
            .as_ref()
            .filter(|_| matches!(&self.sources[..], [it] if it.name.as_str() == name))
    }

    pub fn build_with(&self, builder: &Builder) -> accord_run::Result<Builds> {
        let build = |extra: &[String]| {
            let mut build = builder.build(&self.code, extra)?;
            let source = builder.toolchain.profile.feedback.as_ref();
            build.feedback = source.map(|source| {
                accord_readers::read_feedback(source.format, &build.finished.output())
            });
            if let (Some(path), Some(_)) = (&build.code, self.emitted_scenario()) {
                build.lowered = Some(read_lowered(&builder.lowered_code(self.language, path)?)?);
            }
            Ok(build)
        };
        let legal = self.expects_rejection().then(|| build(&["-DACCORD_LEGAL".into()]));
        Ok(Builds { main: build(&[])?, legal: legal.transpose()? })
    }

    /// The probes that must succeed before it is run.
    pub(crate) fn capability_probes(&self) -> impl Iterator<Item = (Requirement, Program)> {
        self.requires.iter().filter_map(|need| {
            let code = support::capability_probe(*need, self.language)?;
            let id = ProgramId::new("probe", &need.to_string(), code.language, None).ok()?;
            Some((*need, Self::of(id, code)))
        })
    }

    /// The variants that its checks compare it with.
    pub fn relatives(&self) -> impl Iterator<Item = &str> {
        self.tests().filter_map(|test| match test {
            Test::Measure(test) => test.relative_to.as_ref()?.variant.as_deref(),
            _ => None,
        })
    }
}

fn read_lowered(LoweredCode { text, implicit_data }: &LoweredCode) -> accord_run::Result<Lowered> {
    let failed = implicit_data.as_ref().filter(|run| !run.succeeded());
    if let Some(run) = failed.filter(|run| run.ending == Ending::TimedOut) {
        let why = format!("the tool that adds implicit data {}; raise --timeout", run.ending);
        return Err(accord_run::Error::Program(why));
    }
    Ok(Lowered {
        has_implicit_data: implicit_data.is_some() && failed.is_none(),
        implicit_data_fault: failed.map(first_complaint),
        ..accord_readers::read_mlir(text)
    })
}

impl std::ops::Deref for Program {
    type Target = Code;

    fn deref(&self) -> &Code {
        &self.code
    }
}

impl std::ops::DerefMut for Program {
    fn deref_mut(&mut self) -> &mut Code {
        &mut self.code
    }
}
