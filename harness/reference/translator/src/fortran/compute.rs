//! Compute constructs and loops.

use super::Translator;
use super::calls::{Block, Told, can_rebind};
use super::editor::span_of;
use super::scope::Meaning;
use super::uses::{self, Access, Use};
use super::variable::Variable;
use crate::plan::{Plan, implicit_role, is_private};
use accord_abi::{Construct, Role, Schedule};
use accord_syntax::{Directive, LoopHeader, Node};
use std::collections::BTreeSet;

/// The text before and after the code of a construct.
pub(super) type Around = (String, String);

/// A variable from outside, with all that the code does to it.
pub(super) struct Exposed<'a> {
    pub name: &'a str,
    pub variable: Variable,
    pub accesses: Vec<Access>,
}

impl Exposed<'_> {
    pub fn has(&self, access: Access) -> bool {
        self.accesses.contains(&access)
    }
}

impl<'a> Translator<'a> {
    /// The variables whose values these uses need, in the order of their first uses.
    pub fn exposed(&mut self, at: Node<'a>, uses: Vec<Use<'a>>) -> Vec<Exposed<'a>> {
        let mut exposed: Vec<Exposed> = Vec::new();
        for Use { name, access, node } in uses.into_iter().filter(|it| it.access != Access::Inquiry)
        {
            let names = self
                .statement_function(name)
                .map_or(vec![name], |function| self.free_names(function, 0));
            for name in names {
                if let Some(known) = exposed.iter_mut().find(|it| it.name == name) {
                    known.accesses.push(access);
                    continue;
                }
                match self.meaning(at, name) {
                    Meaning::Variable(variable) if can_rebind(&variable) => exposed.push(Exposed { name, variable, accesses: vec![access] }),
                    Meaning::Variable(_) => self.unit.refuse(node, format!("this use of `{name}`, which has an assumed rank; put `select rank` around the directive")),
                    Meaning::Unsupported => self.refuse_type(node, name),
                    Meaning::Constant | Meaning::Other => {}
                }
            }
        }
        exposed
    }

    /// gfortran would make a variable that is first mentioned in a block local to that.
    pub fn mention(&self, at: Node, uses: &[Use]) -> String {
        let names: BTreeSet<_> = uses.iter().map(|it| it.name).collect();
        let is_implicit = |name: &&str| matches!(self.meaning(at, name), Meaning::Variable(it) if it.is_implicitly_typed && it.is_plain_scalar() && !it.is_static);
        names
            .into_iter()
            .filter(is_implicit)
            .map(|name| format!("if (.false.) {name} = {name}; "))
            .collect()
    }

    pub fn compute(&mut self, node: Node<'a>, directive: &'a Directive) -> Around {
        self.check_branches(node);
        let uses = uses::below(self.unit.tree, node);
        let mentions = self.mention(node, &uses);
        let exposed = self.exposed(node, uses);
        let mut told =
            self.resolve(node, Plan::of_directive(&self.unit, node, directive, self.routines));
        let (mut bound, mut copied) = (Vec::new(), Vec::new());
        for it in &exposed {
            match told.binding(it.name).or_else(|| self.attribute(node, &mut told, it)) {
                Some(index) => bound.push((index, it.has(Access::Passed))),
                None => copied.push(it),
            }
        }
        bound.extend(private_members(&told).map(|index| (index, false)));

        let (mut outer, mut gang) = (Block::with_runtime(), Block::default());
        let frame = self.begin(&mut outer, &told);
        self.may_save = !self.is_in_pure(node);
        bound.into_iter().for_each(|(index, is_passed)| {
            self.rebind(&mut outer, &mut gang, &told, index, is_passed)
        });
        copied
            .into_iter()
            .for_each(|it| self.make_local(Some(&mut outer), &mut gang, it.name, &it.variable));
        self.is_in_device_code = true;
        let has_next = self.fresh_name();
        outer.declare_plain(&format!("logical(1) :: {has_next}"));
        outer.add(&format!("call accord_enter(); do; call accord_next_gang({frame}, {has_next}); if (.not. {has_next}) exit"));
        let ((outer_start, outer_end), (gang_start, gang_end)) = (outer.around(), gang.around());
        (
            format!("{mentions}{outer_start}; {gang_start}"),
            format!("{gang_end}; end do; call accord_end({frame}); {outer_end}"),
        )
    }

    /// Gives a variable with no clause its implicit attribute. `None` if a plain copy of its value will do.
    fn attribute(
        &mut self,
        node: Node<'a>,
        told: &mut Told<'a>,
        exposed: &Exposed,
    ) -> Option<usize> {
        let Exposed { name, variable, .. } = exposed;
        let of_block = self
            .common_block(name)
            .and_then(|block| implicit_role(node, &block))
            .filter(|it| *it == Role::Visible);
        let role = match of_block.or_else(|| implicit_role(node, name)) {
            Some(role) => role,
            None if exposed.has(Access::Counted) => Role::Implicit,
            // A module that was compiled earlier may have declared it.
            None if variable.is_static && !self.is_local(name)
                || self.symbol(name).is_some_and(|it| it.1.module().is_some()) =>
            {
                Role::Implicit
            }
            None => {
                self.unit.error(
                    node,
                    "implicit.default-none",
                    format!("`{name}` is in no clause, which `default(none)` requires"),
                );
                return None;
            }
        };
        let is_firstprivate = told.plan.site.construct != Construct::Kernels && !variable.is_static;
        let is_only_read = exposed.accesses.iter().all(|it| *it == Access::Read);
        let is_plain =
            matches!(role, Role::Implicit | Role::DefaultPresent) && variable.is_plain_scalar();
        if is_plain && (exposed.has(Access::Counted) || (is_firstprivate && is_only_read)) {
            return None;
        }
        Some(told.add(name, role, self.whole_object(name, variable.clone())))
    }

    /// Also rewrites the headers of its loops.
    pub fn loop_construct(&mut self, node: Node<'a>, directive: &'a Directive) -> Around {
        let mut plan = Plan::of_loop(&self.unit, node, directive, self.routines);
        let nest = uses::counted_nest(node);
        let (Some(first), Some(last)) = (nest.first(), nest.last()) else {
            plan.site.schedule = Schedule::default();
            return self.private_scope(node, plan, &nest).0;
        };
        let schedule = plan.site.schedule;
        let mut share = String::new();
        if let (Some(LoopHeader::Counted(counter)), Some(_), false) =
            (first.loop_header(), schedule.gang, schedule.is_dealt)
        {
            let (bounds, step) =
                (self.fresh_name(), counter.step.map_or("1".into(), |it| self.text(it)));
            share = format!(
                "block; integer(8) :: {bounds}(3); {bounds} = [integer(8) :: {}, {}, {step}]; ",
                self.text(counter.first),
                self.text(counter.last)
            );
            let written =
                span_of(counter.first).start..span_of(counter.step.unwrap_or(counter.last)).end;
            let step = counter.step.map(|_| format!(", {bounds}(3)")).unwrap_or_default();
            self.editor.replace(&self.unit, written, format!("{bounds}(1), {bounds}(2){step}"));
            self.shared_loop = Some((first.indices().start, bounds));
        }
        let ((mut start, mut end), frame) = self.private_scope(node, plan, &nest);
        if let Some((_, bounds)) = self.shared_loop.as_ref().filter(|_| !share.is_empty()) {
            (start, end) = (
                format!("{share}{start}; call accord_share({bounds})"),
                format!("{end}; end block"),
            );
        }
        if let Some(frame) = frame.filter(|_| schedule != Schedule::default()) {
            let skip = if schedule.is_dealt {
                format!("; if (.not. {frame}_ours) cycle")
            } else {
                String::new()
            };
            self.iteration_starts.push((
                last.indices().start,
                format!("call accord_iteration({frame}, {frame}_ours){skip}"),
            ));
        }
        (start, end)
    }

    /// Gives a loop its own variables. It has a frame unless it is sequential and has no clause that needs one.
    fn private_scope(
        &mut self,
        node: Node<'a>,
        plan: Plan<'a>,
        nest: &[Node<'a>],
    ) -> (Around, Option<String>) {
        let is_sequential = plan.site.schedule == Schedule::default();
        let counters: Vec<_> = nest.iter().filter_map(|it| uses::counter(*it)).collect();
        let mut told = self.resolve(node, plan);
        let inner_uses: Vec<_> =
            node.children().flat_map(|it| uses::below(self.unit.tree, it)).collect();
        let has =
            |name: &str, access| inner_uses.iter().any(|it| it.name == name && it.access == access);
        let (mut outer, mut inner, mut locals) =
            (Block::with_runtime(), Block::default(), Vec::new());
        for (about, object) in told.plan.site.variables.iter().zip(&mut told.objects) {
            let is_counter = counters.contains(&about.name.as_str());
            let is_index = about.role == Role::Private && has(&about.name, Access::Counted);
            // One thread's reduction is the loop as it stands.
            let needs_nothing =
                is_counter || is_index || (is_sequential && about.role != Role::Private);
            let dropped = object.take_if(|_| needs_nothing);
            locals.extend(
                dropped.filter(|_| is_index && !is_counter).map(|it| (it.text, it.variable)),
            );
        }
        for name in counters {
            if let Meaning::Variable(variable) = self.meaning(node, name) {
                locals.push((name.to_owned(), variable));
            }
        }
        let frame = (!is_sequential || told.objects.iter().any(Option::is_some))
            .then(|| self.begin(&mut outer, &told));
        for (index, about) in told.plan.site.variables.iter().enumerate() {
            if told.binding(&about.name) == Some(index) {
                self.rebind(&mut outer, &mut inner, &told, index, has(&about.name, Access::Passed));
            }
        }
        locals.dedup_by(|a, b| a.0 == b.0);
        // A program may rely on what a sequential loop leaves in its variable.
        let keeps_counters = is_sequential && self.are_own(node, &locals);
        locals
            .iter()
            .filter(|_| !keeps_counters)
            .for_each(|(name, variable)| self.make_local(None, &mut inner, name, variable));
        let Some(frame) = frame else { return (inner.around(), None) };
        outer.declare_plain(&format!("logical(1) :: {frame}_ours"));
        outer.add("call accord_enter()");
        let ((outer_start, outer_end), (inner_start, inner_end)) = (outer.around(), inner.around());
        (
            (
                format!("{outer_start}; {inner_start}"),
                format!("{inner_end}; call accord_end({frame}); {outer_end}"),
            ),
            Some(frame),
        )
    }

    /// Whether the variables of a loop are the device's own already, so that the loop can count in them.
    fn are_own(&self, node: Node, variables: &[(String, Variable)]) -> bool {
        crate::nesting::compute_construct(node).is_none() && self.is_in_device_code
            || variables.iter().all(|(name, _)| {
                self.rebound(name)
                    .and_then(|it| it.stand_in.as_ref())
                    .is_some_and(|it| it.1.is_plain_scalar())
            })
    }
}

/// The members that a directive makes private.
fn private_members(told: &Told) -> impl Iterator<Item = usize> {
    let variables = told.plan.site.variables.iter().enumerate();
    variables.filter(|(_, it)| it.name.contains('%') && is_private(it.role)).map(|it| it.0)
}
