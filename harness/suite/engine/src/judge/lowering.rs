//! Judges the directives in a scenario's intermediate code against those of the reference model.
//!
//! Both sides are put into the same words, one line for each data action or other clause, and the lines
//! are compared in any order.

use super::Case;
use crate::catalog::RuleId;
use crate::{Cause, CheckName, Finding, Gap};
use accord_reference::scenario::{self, Declare, Queue};
use accord_reference::{Attribute, Clause, Construct, Outline, Part, Style, WrittenDirective};
use accord_run::lowered::{Action, ActionKind, Directive, Lowered, Modifier, Value};
use std::collections::BTreeSet;
use std::ops::Range;

/// A data action with its bounds as numbers.
struct Known {
    kind: ActionKind,
    part: Part,
    modifiers: BTreeSet<Modifier>,
    is_dynamic: bool,
}

impl Known {
    /// Such as `dynamic copyin a(100..400)`. Only some directives have a choice of counter.
    fn line(&self, construct: Construct) -> String {
        use ActionKind::*;
        let counts = matches!(self.kind, Copyin | Create | Present | NoCreate | Copyout | Delete);
        let is_dynamic = self.is_dynamic && counts && construct != Construct::Declare;
        let counter = if is_dynamic { "dynamic " } else { "" };
        let modifiers = String::from_iter(self.modifiers.iter().map(|it| format!("{it} ")));
        let ranges = Vec::from_iter(self.part.section.iter().map(|range| format!("{range:?}")));
        let section =
            if ranges.is_empty() { String::new() } else { format!("({})", ranges.join("; ")) };
        format!("{counter}{modifiers}{} {}{section}", self.kind, self.part.variable)
    }
}

/// The actions that a clause stands for (sections 2.7 and 2.14.4).
fn actions_of(attribute: &Attribute, construct: Construct) -> Vec<Known> {
    use ActionKind::*;
    let (entry, exit) = match attribute.clause {
        Clause::Copy => (Some(Copyin), Some(Copyout)),
        Clause::Copyin => (Some(Copyin), Some(Delete)),
        Clause::Copyout => (Some(Create), Some(Copyout)),
        Clause::Create => (Some(Create), Some(Delete)),
        Clause::NoCreate => (Some(NoCreate), Some(Delete)),
        Clause::Present => (Some(Present), Some(Delete)),
        Clause::DeviceResident => (Some(DeviceResident), Some(Delete)),
        Clause::Attach => (Some(Attach), Some(Detach)),
        Clause::Detach => (None, Some(Detach)),
        Clause::Delete => (None, Some(Delete)),
        Clause::Deviceptr => (Some(Deviceptr), None),
        Clause::Firstprivate => (Some(Firstprivate), None),
        Clause::UseDevice => (Some(UseDevice), None),
        Clause::UpdateDevice => (Some(UpdateDevice), None),
        Clause::UpdateSelf | Clause::UpdateHost => (None, Some(UpdateSelf)),
    };
    let entry = entry.filter(|_| construct != Construct::ExitData);
    let exit = exit.filter(|_| construct != Construct::EnterData);
    let action = |kind| {
        use scenario::Modifier as Written;
        let modifier = match (attribute.modifier, kind) {
            (Some(Written::Zero), Create) => Some(Modifier::Zero),
            (Some(Written::Readonly), Copyin) => Some(Modifier::Readonly),
            (Some(Written::Always | Written::AlwaysIn), Copyin)
            | (Some(Written::Always | Written::AlwaysOut), Copyout) => Some(Modifier::Always),
            _ => None,
        };
        Known {
            kind,
            part: attribute.part.clone(),
            modifiers: modifier.into_iter().collect(),
            is_dynamic: matches!(construct, Construct::EnterData | Construct::ExitData),
        }
    };
    entry.into_iter().chain(exit).map(action).collect()
}

/// One directive, as the model and as the compiler have it.
struct Pair<'a> {
    written: &'a WrittenDirective,
    lowered: &'a Directive,
    has_implicit_data: bool,
}

/// The clauses that name no data.
#[derive(Default)]
struct Settings {
    condition: Option<i64>,
    queue: Option<Vec<i64>>,
    wait: Option<Vec<i64>>,
    default_async: Option<i64>,
    default: Option<String>,
    finalize: bool,
    if_present: bool,
}

impl Settings {
    fn lines(self) -> Vec<String> {
        // The named queues have negative numbers, which are the implementation's to choose.
        let queue = |number: &i64| if *number < 0 { "named".into() } else { number.to_string() };
        let listed = |word: &str, numbers: Vec<i64>| match &numbers[..] {
            [] => word.to_owned(),
            _ => format!("{word}({})", Vec::from_iter(numbers.iter().map(queue)).join(", ")),
        };
        let lines = [
            self.condition.map(|value| format!("if({})", value != 0)),
            self.queue.map(|numbers| listed("async", numbers)),
            self.wait.map(|numbers| listed("wait", numbers)),
            self.default_async.map(|number| listed("default_async", vec![number])),
            self.default.map(|default| format!("default({default})")),
            self.finalize.then(|| "finalize".into()),
            self.if_present.then(|| "if_present".into()),
        ];
        lines.into_iter().flatten().collect()
    }
}

impl Pair<'_> {
    fn evaluate(&self, value: &Value) -> Option<i64> {
        let shape = |array: &String| self.written.shapes.get(array);
        match value {
            Value::Number(number) => Some(*number),
            Value::Variable(name) => accord_reference::opaque_constant(name),
            Value::LowerBound(array, _) => Some(shape(array)?.lower),
            Value::Extent(array, dimension) => shape(array)?.extents.get(*dimension).copied(),
            Value::Operation(operator, sides) => {
                operator.apply(self.evaluate(&sides[0])?, self.evaluate(&sides[1])?)
            }
            Value::Unknown => None,
        }
    }

    fn number(&self, value: &Value) -> Result<i64, Gap> {
        let what = || format!("a number in {}", self.written.mark);
        self.evaluate(value).ok_or_else(|| Gap::UnreadLowering { what: what() })
    }

    fn known(&self, action: &Action) -> Result<Known, Gap> {
        let range = |[start, end]: &[Value; 2]| Ok(self.number(start)?..self.number(end)?);
        let section = match self.written.shapes.get(&action.variable) {
            Some(shape) if action.bounds.is_empty() => shape.whole(),
            _ => action.bounds.iter().map(range).collect::<Result<_, Gap>>()?,
        };
        Ok(Known {
            kind: action.kind,
            part: Part { variable: action.variable.clone(), section },
            modifiers: action.modifiers.clone(),
            is_dynamic: action.is_dynamic,
        })
    }

    /// Whether it only finds data again that a visible clause has mapped, which no program can observe.
    fn is_idle(&self, action: &Known) -> bool {
        let holds = |outer: &Range<i64>, inner: &Range<i64>| {
            outer.start <= inner.start && inner.end <= outer.end
        };
        let covers = |part: &Part| {
            part.variable == action.part.variable
                && part.section.iter().zip(&action.part.section).all(|(a, b)| holds(a, b))
        };
        action.kind != ActionKind::Firstprivate
            && !action.modifiers.contains(&Modifier::Always)
            && self.written.covered.iter().any(covers)
    }

    /// Each line, with the rule that implies it if it is not written.
    fn expected(&self) -> Vec<(String, Option<&'static str>)> {
        let written = self.written;
        let number = |queue| if let Queue::Number(number) = queue { number.into() } else { -1 };
        let arguments = |queue| Vec::from_iter((queue != Queue::Default).then(|| number(queue)));
        let settings = Settings {
            condition: written.condition.map(i64::from),
            queue: written.queue.map(arguments),
            wait: written.wait.as_ref().map(|all| all.iter().copied().map(i64::from).collect()),
            default_async: written.default_async.map(number),
            default: written.default.map(|default| default.to_string()),
            finalize: written.finalize,
            if_present: written.if_present,
        };
        let mut lines = Vec::from_iter(settings.lines().into_iter().map(|line| (line, None)));
        for attribute in &written.attributes {
            if self.has_implicit_data || attribute.implied_by.is_none() {
                let actions = actions_of(attribute, written.construct);
                lines.extend(
                    actions.iter().map(|it| (it.line(written.construct), attribute.implied_by)),
                );
            }
        }
        lines
    }

    fn observed(&self) -> Result<Vec<String>, Gap> {
        let lowered = self.lowered;
        let one = |value: &Option<Value>| value.as_ref().map(|it| self.number(it)).transpose();
        let many = |values: &Option<Vec<Value>>| {
            values.as_ref().map(|all| all.iter().map(|it| self.number(it)).collect()).transpose()
        };
        let settings = Settings {
            condition: one(&lowered.condition)?,
            queue: many(&lowered.queue)?,
            wait: many(&lowered.wait)?,
            default_async: one(&lowered.default_async)?,
            default: lowered.default.clone(),
            finalize: lowered.finalize,
            if_present: lowered.if_present,
        };
        let mut lines = settings.lines();
        for action in &lowered.actions {
            let known = self.known(action)?;
            // Loop indices are the emitter's, and not the scenario's.
            let is_ours = self.written.shapes.contains_key(&action.variable);
            if !action.is_implicit || (is_ours && !self.is_idle(&known)) {
                lines.push(known.line(self.written.construct));
            }
        }
        Ok(lines)
    }

    /// The specification gives no meaning to an empty section, or to a stride outside `update`.
    fn is_open(&self) -> bool {
        self.written.attributes.iter().any(|attribute| {
            attribute.part.section.iter().any(Range::is_empty)
                || (attribute.has_stride && self.written.construct != Construct::Update)
        })
    }

    /// `None` if they agree.
    fn compare(&self) -> Option<Finding> {
        let observed = match self.observed() {
            Ok(observed) => observed,
            Err(gap) => return Some(Finding::unjudged(CheckName::Lowering, gap)),
        };
        let (expected, mut extra) = (self.expected(), observed.clone());
        let mut is_missing = |line: &String| {
            let found = extra.iter().position(|it| it == line);
            found.map(|index| extra.remove(index)).is_none()
        };
        let missing = Vec::from_iter(expected.iter().filter(|(line, _)| is_missing(line)));
        if missing.is_empty() && extra.is_empty() {
            // No compiler lowers a stride yet, so there is no form to read.
            let strided = self.written.attributes.iter().find(|attribute| attribute.has_stride)?;
            let what = format!("the stride of {}", strided.part.variable);
            return Some(Finding::unjudged(CheckName::Lowering, Gap::UnreadLowering { what }));
        }
        let rule = missing.iter().find_map(|(_, rule)| *rule).map(|id| RuleId(id.to_owned()));
        let missing = Vec::from_iter(missing.into_iter().map(|(line, _)| line.clone()));
        let finding = mismatch(self.written.construct.word(), &missing, &extra).citing(rule);
        let expected = expected.into_iter().map(|(line, _)| line).collect();
        Some(Finding { expected, observed, ..finding.in_step(Some(&self.written.mark)) })
    }
}

fn mismatch(subject: &str, missing: &[String], extra: &[String]) -> Finding {
    let list = |lines: &[String]| format!("`{}`", lines.join("`, `"));
    let message = match (missing, extra) {
        (_, []) => format!("{subject} lacks {}", list(missing)),
        ([], _) => format!("{subject} adds {}", list(extra)),
        _ => format!("{subject} has {} in place of {}", list(extra), list(missing)),
    };
    Finding::missed(CheckName::Lowering, Cause::LoweredWrongly { message })
}

fn compare_global(name: &str, declare: Declare, lowered: &Lowered) -> Option<Finding> {
    let expected = match declare {
        Declare::Create => ActionKind::Create,
        Declare::Copyin => ActionKind::Copyin,
        Declare::DeviceResident => ActionKind::DeviceResident,
        Declare::Link => ActionKind::Link,
    };
    let actions = lowered.globals.iter().flat_map(|directive| &directive.actions);
    let kinds = Vec::from_iter(actions.filter(|it| it.variable == name).map(|it| it.kind));
    let line = |kind: &ActionKind| format!("{kind} {name}");
    let extra = Vec::from_iter(kinds.iter().map(line));
    (kinds != [expected]).then(|| mismatch("a global's declare", &[line(&expected)], &extra))
}

fn compare(outline: &Outline, lowered: &Lowered) -> Vec<Finding> {
    if let Some(line) = lowered.unread.first() {
        let gap = Gap::UnreadLowering { what: line.clone() };
        return vec![Finding::unjudged(CheckName::Lowering, gap)];
    }
    let expected = Vec::from_iter(outline.directives.iter().map(|it| it.construct.word().into()));
    let observed = Vec::from_iter(lowered.directives.iter().map(|it| it.name.clone()));
    if expected != observed {
        let same = expected.iter().zip(&observed).take_while(|(a, b)| a == b).count();
        let next = |all: &[String]| Vec::from_iter(all.get(same).cloned());
        let finding = mismatch("the program", &next(&expected), &next(&observed))
            .in_step(outline.directives.get(same).map(|directive| &directive.mark));
        return vec![Finding { expected, observed, ..finding }];
    }
    let has_implicit_data = lowered.has_implicit_data;
    let pairs = outline.directives.iter().zip(&lowered.directives);
    let pairs = pairs.map(|(written, lowered)| Pair { written, lowered, has_implicit_data });
    let pairs = Vec::from_iter(pairs.filter(|pair| !pair.is_open()));
    let globals = outline.declared.iter();
    let mut findings = Vec::from_iter(
        (globals.filter_map(|(name, declare)| compare_global(name, *declare, lowered)))
            .chain(pairs.iter().filter_map(Pair::compare)),
    );
    if let Some(message) = lowered.implicit_data_fault.clone() {
        findings.push(Finding::missed(CheckName::Lowering, Cause::CompilerCrashed { message }));
    }
    if findings.is_empty() {
        let directives = (pairs.len() + outline.declared.len()) as u64;
        let cause = Cause::LoweredAsModelled { directives, has_implicit_data };
        findings.push(Finding::held(CheckName::Lowering, cause));
    }
    findings
}

impl Case<'_> {
    pub(super) fn lowering(&self, lowered: &Lowered) -> Vec<Finding> {
        let program = self.program;
        let style = Style { has_defects: program.control.is_some(), ..Style::default() };
        let outline = |scenario| accord_reference::outline(scenario, program.language, style).ok();
        let outline = program.emitted_scenario().and_then(outline);
        outline.map_or(Vec::new(), |outline| compare(&outline, lowered))
    }
}
