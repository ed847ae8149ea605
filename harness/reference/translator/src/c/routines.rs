//! Which functions device code may call, and at what level (section 2.15).

use super::outline::{Body, Call, Outline};
use super::symbols::{FunctionId, SPECIAL};
use super::words::{Stretch, stretch_of};
use crate::loops::{self, Level, Routines};
use accord_syntax::{Directive, DirectiveKind, Node};
use std::collections::{HashMap, HashSet};

pub(super) struct Callees<'o, 'a> {
    outline: &'o Outline<'a>,
    /// The lowest level that a `routine` directive gives to any function of a name.
    levels: HashMap<&'a str, Level>,
    /// Indices of bodies.
    reached: HashSet<usize>,
}

impl<'o, 'a> Callees<'o, 'a> {
    pub fn of(outline: &'o Outline<'a>) -> Self {
        let mut levels = HashMap::new();
        for function in outline.symbols.functions() {
            for level in
                function.routines.iter().map(|it| loops::routine_level(outline.directive(*it)))
            {
                let lowest = levels.entry(function.name).or_insert(level);
                *lowest = level.min(*lowest);
            }
        }
        let mut callees = Self { outline, levels, reached: HashSet::new() };
        callees.follow_calls();
        callees
    }

    /// Without types a call cannot be told from others of its name, so all of those count. So do lambdas, operators,
    /// constructors and destructors. One too many only costs time: on the host it finds the host's variables.
    fn follow_calls(&mut self) {
        let outline = self.outline;
        let is_compute = |at: usize| outline.directive(at).kind.is_compute();
        let constructs =
            outline.directives(0..outline.words.len()).filter(|(at, _)| is_compute(*at));
        let mut code: Vec<Stretch> = constructs.map(|(at, placed)| at..placed.end).collect();
        let mut unreached: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, body) in outline.bodies.iter().enumerate() {
            if self.directive_of(body).is_some() {
                self.reached.insert(index);
                code.push(body.words.clone());
            } else if outline.directives(body.words.clone()).all(|(at, _)| self.is_for_device(at)) {
                let name = body.function.map_or(SPECIAL, |it| outline.symbols[it].name);
                unreached.entry(name).or_default().push(index);
            }
        }
        let targets = outline.symbols.functions().iter().flat_map(|it| &it.routines);
        let bound = targets.filter_map(|it| bound_name(outline.directive(*it)));
        let mut names: Vec<&str> = bound.chain((!code.is_empty()).then_some(SPECIAL)).collect();
        while let Some(words) = code.pop() {
            names.extend(outline.calls_in(&words).iter().map(|it| it.name));
            for index in names.drain(..).filter_map(|it| unreached.remove(it)).flatten() {
                self.reached.insert(index);
                code.push(outline.bodies[index].words.clone());
            }
        }
    }

    fn is_for_device(&self, directive: usize) -> bool {
        use DirectiveKind::*;
        matches!(self.outline.directive(directive).kind, Loop | Atomic | Cache | Routine | Declare)
    }

    pub fn is_reached(&self, body: usize) -> bool {
        self.reached.contains(&body)
    }

    pub fn directives(&self, function: FunctionId) -> impl Iterator<Item = &'a Directive> {
        self.outline.symbols[function].routines.iter().map(|it| self.outline.directive(*it))
    }

    pub fn directive_of(&self, body: &Body) -> Option<&'a Directive> {
        let function = body.function.filter(|it| self.outline.symbols[*it].name != SPECIAL);
        let declared = || self.directives(function?).max_by_key(|it| loops::routine_level(it));
        body.routine.map(|it| self.outline.directive(it)).or_else(declared)
    }

    fn level_of(&self, call: &Call) -> Option<Level> {
        match call.function {
            Some(function) => self.directives(function).map(loops::routine_level).min(),
            None => self.levels.get(call.name).copied(),
        }
    }

    pub fn highest_called(&self, within: &Stretch) -> Level {
        let levels = self.outline.calls_in(within).iter().filter_map(|it| self.level_of(it));
        levels.max().unwrap_or(Level::Seq)
    }
}

/// The name in a directive's `bind` clause, without quotes.
pub(super) fn bound_name(directive: &Directive) -> Option<&str> {
    let clause = crate::nesting::clause(directive, accord_syntax::ClauseKind::Bind)?;
    Some(clause.argument.trim_matches('"'))
}

impl Routines for Callees<'_, '_> {
    /// A function with no directive has the highest level that its loops name.
    fn level_around(&self, node: Node) -> Level {
        let outline = self.outline;
        let Some(body) = outline.body_around(stretch_of(outline.words, &node.span()).start) else {
            return Level::Seq;
        };
        let inside = outline.directives(body.words.clone()).map(|(at, _)| outline.directive(at));
        let named = || inside.filter(|it| it.is_loop).flat_map(loops::levels).max();
        self.directive_of(body).map(loops::routine_level).or_else(named).unwrap_or(Level::Seq)
    }

    fn level_called(&self, node: Node) -> Level {
        self.highest_called(&stretch_of(self.outline.words, &node.span()))
    }
}
