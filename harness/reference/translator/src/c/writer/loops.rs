//! The `loop` construct, alone or as the inner half of a combined one.

use super::Writer;
use super::frames::{Binding, Frame, FrameKind, Source};
use super::telling::Opening;
use crate::Severity::{Error, Warning};
use crate::c::header::{Counted, Step, Until, outer_index};
use crate::c::operand::Place;
use crate::c::outline::{Mark, Use};
use crate::c::words::{Stretch, stretch_of};
use crate::loops::{self, loop_directive};
use crate::nesting::{ancestors, clause};
use crate::plan::Plan;
use accord_abi::{Role, Schedule};
use accord_syntax::{ClauseKind, Node, Words};

/// How the gangs learn which iterations are theirs.
enum Sharing {
    /// Each runs all, or `accord_iteration` deals them out.
    Unchanged,
    Counted(Counted),
    /// The loop is left early, so the first gang runs it alone.
    Alone,
}

impl<'a> Writer<'_, 'a> {
    /// Returns the text for the directive's line.
    pub(super) fn loop_construct(
        &mut self,
        at: usize,
        node: Node<'a>,
        body: Stretch,
    ) -> Option<String> {
        let directive = self.outline.directive(at);
        let plan = Plan::of_loop(self.unit, node, directive, self.callees);
        let mut opening = self.open(at, plan)?;
        let depth = loops::depth(directive);
        let nest = self.nest(node, body.start, depth);
        let is_seq = clause(directive, ClauseKind::Seq).is_some();
        let has_frame = !is_seq || directive.has(ClauseKind::Private);
        self.check_reductions(&opening, node);
        let mut bindings = self.indices(&nest);
        if has_frame {
            bindings.extend(self.tell_operands(&mut opening));
        }
        let is_parallel = opening.plan.site.schedule.is_independent;
        let locals =
            if is_parallel { self.tell_shared_locals(at, &body, &bindings) } else { String::new() };
        let sharing = self.sharing(at, &mut opening.plan.site.schedule, body.start);
        let innermost = nest[if depth.is_some() { nest.len() - 1 } else { 0 }];
        let mut share = String::new();
        let frame = self.within(Frame::new(FrameKind::Other, at, bindings), |writer| {
            let (words, name) = (writer.outline.words, &opening.frame);
            let mut rest = body.clone();
            match &sharing {
                Sharing::Unchanged => {}
                Sharing::Alone => {
                    share = format!("long {name}_first; if (accord_share(1, &{name}_first))")
                }
                Sharing::Counted(counted) => {
                    share = writer.share(name, counted);
                    rest.start = counted.condition.end;
                }
            }
            let is_marked = has_frame && words.text(innermost) != "do";
            if is_marked {
                writer.append(
                    words.after(innermost + 1),
                    format!(" {{ if (!accord_iteration({name})) continue;"),
                );
            }
            let inner_end = writer.outline.loop_ends.get(&innermost).copied().unwrap_or(body.end);
            writer.rewrite(rest.start..inner_end);
            writer.append(inner_end, if is_marked { " }" } else { "" }.to_owned());
            writer.rewrite(inner_end..rest.end);
        });
        self.append(body.end, " }".to_owned());
        let calls = if has_frame { opening.calls() } else { String::new() };
        Some(format!("{{{locals} {calls}{}{share}", self.declarations(&opening, &frame.bindings)))
    }

    /// The keywords of its loops. If their number is not known, of all that are tightly nested.
    fn nest(&self, node: Node, first: usize, depth: Option<usize>) -> Vec<usize> {
        let words = self.outline.words;
        let Some(depth) = depth else {
            let inner = |outer: &usize| {
                let start = (words.after(outer + 1)..).find(|it| words.text(*it) != "{")?;
                (words.text(start) == "for").then_some(start)
            };
            return std::iter::successors(Some(first), inner).collect();
        };
        let inner = loops::nest(node, depth).into_iter().skip(1);
        let inner = inner.map(|it| stretch_of(words, &it.own_span()).start);
        [first].into_iter().chain(inner).collect()
    }

    /// The indices that are declared outside are private (section 2.6.1).
    fn indices(&mut self, nest: &[usize]) -> Vec<Binding<'a>> {
        let outline = self.outline;
        let indices = nest.iter().filter_map(|it| outer_index(outline, *it));
        let fresh = |found: &Use<'a>| {
            let like = outline.words[found.words.clone()].spelling();
            self.binding(Place::of(outline, found, found.words.end), Source::Fresh(like))
        };
        indices.map(fresh).collect()
    }

    fn check_reductions(&mut self, opening: &Opening<'a>, node: Node) {
        let is_reduced = |index: &usize| matches!(opening.role(*index), Role::Reduction(_));
        let reduced = (0..opening.operands.len()).filter(is_reduced);
        let places: Vec<_> = reduced.filter_map(|it| opening.operands[it].place.clone()).collect();
        let is_outermost = ancestors(node).all(|it| loop_directive(it).is_none());
        let is_gang = opening.plan.site.schedule.gang.is_some();
        match self.frames.iter_mut().rfind(|it| it.kind == FrameKind::Compute) {
            Some(compute) if is_gang || is_outermost => compute.reduced.extend(places),
            None if !places.is_empty()
                && self.outline.directive(opening.at).has(ClauseKind::Gang) =>
            {
                let message =
                    "a gang loop outside a compute construct cannot have a reduction".to_owned();
                self.say(opening.at, Error, "loop.reduction.restrictions", message);
            }
            _ => {}
        }
    }

    fn sharing(&mut self, at: usize, schedule: &mut Schedule, keyword: usize) -> Sharing {
        if schedule.gang.is_none() {
            return Sharing::Unchanged;
        }
        let words = self.outline.words;
        if self.outline.jumps.iter().any(|it| it.to == keyword && words.text(it.from) == "break") {
            let message =
                "`break` must not leave a loop that is shared out, so one gang runs this one"
                    .to_owned();
            self.say(at, Warning, "loop.restrictions", message);
            schedule.is_dealt = false;
            return Sharing::Alone;
        }
        let is_plain = |it: &Counted| {
            let mut marks = self.outline.marks.range(it.start.start..it.condition.end);
            marks.all(|(_, mark)| !matches!(mark, Mark::Body(_) | Mark::Directive(_)))
        };
        let counted =
            Counted::of(self.outline, keyword).filter(|it| !schedule.is_dealt && is_plain(it));
        schedule.is_dealt = counted.is_none();
        counted.map_or(Sharing::Unchanged, Sharing::Counted)
    }

    /// Makes a loop count off this gang's iterations, and returns what must come before it.
    fn share(&mut self, frame: &str, counted: &Counted) -> String {
        let [start, condition, index, bound] =
            [&counted.start, &counted.condition, &counted.index, &counted.bound]
                .map(|it| self.text(it.clone()));
        let step = match &counted.step {
            Step::By(step) => step.to_string(),
            Step::Plus(words) => format!("(long)({})", self.text(words.clone())),
            Step::Minus(words) => format!("-(long)({})", self.text(words.clone())),
            Step::Terms(words) => format!("(long)(0L {})", self.text(words.clone())),
        };
        // Adding a `long` widens an integer, and leaves a pointer or an iterator as it is.
        let (ahead, behind) =
            (format!("({bound}) - ({index} + 0L)"), format!("({index} + 0L) - ({bound})"));
        let count = match counted.until {
            Until::Below { is_inclusive } => {
                format!("accord_trips({ahead}, {step}, {})", u8::from(is_inclusive))
            }
            Until::Above { is_inclusive } => {
                format!("accord_trips({behind}, -({step}), {})", u8::from(is_inclusive))
            }
            Until::Equal => format!("(long)({ahead}) / ({step})"),
        };
        self.replace(counted.start.clone(), String::new());
        self.replace(counted.condition.clone(), format!("{frame}_left-- > 0"));
        format!(
            "{start}; long {frame}_first, {frame}_left = accord_share(({condition}) ? {count} : 0, &{frame}_first); \
             {index} += {frame}_first * ({step});"
        )
    }
}
