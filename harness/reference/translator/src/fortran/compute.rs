//! Compute constructs and loops.

use super::Translator;
use super::block::{Around, Block, nested};
use super::calls::Told;
use super::editor::span_of;
use super::rebind::{Region, can_rebind};
use super::scope::Meaning;
use super::uses::{self, Access, Use};
use super::variable::{Storage, Variable};
use crate::nesting;
use crate::plan::{Plan, implicit_role, is_private};
use accord_abi::{Construct, Role, Schedule};
use accord_syntax::{Directive, Kind, LoopHeader, Node, Words};
use std::collections::BTreeSet;

/// A variable from outside, with all that the code does to it.
pub(super) struct Exposed<'a> {
    pub name: &'a str,
    pub variable: Variable,
    pub accesses: Vec<Access<'a>>,
    pub first_use: Node<'a>,
}

impl Exposed<'_> {
    pub fn has(&self, access: Access) -> bool {
        self.accesses.contains(&access)
    }

    /// The construct always aims this pointer before it uses it, so on the host it may be undefined.
    fn is_aimed_first(&self, construct: Node) -> bool {
        let head = self.first_use.head();
        let mut around =
            nesting::ancestors(self.first_use).take_while(|it| it.indices() != construct.indices());
        (head.text(0), head.text(1)) == (self.name, "=>")
            && !head.tail(1).has(self.name)
            && around.all(|it| it.kind() != Kind::Arm)
    }
}

impl<'a> Translator<'a> {
    /// The variables whose values these uses need, in the order of their first uses.
    pub fn exposed(&mut self, at: Node<'a>, uses: &[Use<'a>]) -> Vec<Exposed<'a>> {
        let mut exposed: Vec<Exposed> = Vec::new();
        for &Use { name, access, node } in uses {
            // The program may have an array or a function with the name of an inquiry.
            let is_own = |it: &super::symbols::Entity| it.has("VARIABLE") || !it.is_intrinsic();
            let access = match access {
                Access::Inquiry(by) if self.symbol(by).is_some_and(|it| is_own(it.1)) => {
                    Access::Passed
                }
                Access::Inquiry(_) => continue,
                other => other,
            };
            let names = self
                .statement_function(name)
                .map_or(vec![name], |function| self.free_names(function, 0));
            for name in names {
                if let Some(known) = exposed.iter_mut().find(|it| it.name == name) {
                    known.accesses.push(access);
                    continue;
                }
                match self.meaning(at, name) {
                    Meaning::Variable(variable) if can_rebind(&variable) => exposed.push(Exposed {
                        name,
                        variable,
                        accesses: vec![access],
                        first_use: node,
                    }),
                    Meaning::Variable(_) => self.refuse_rank(node, name),
                    Meaning::Unsupported => self.refuse_type(node, name),
                    Meaning::Constant | Meaning::Other => {}
                }
            }
        }
        exposed
    }

    pub fn compute(&mut self, node: Node<'a>, directive: &'a Directive) -> Around {
        self.check_branches(node);
        let uses = uses::below(self.unit.tree, node);
        let exposed = self.exposed(node, &uses);
        let mut told =
            self.resolve(node, Plan::of_directive(&self.unit, node, directive, self.routines));
        let (mut bound, mut copied) = (Vec::new(), Vec::new());
        for it in &exposed {
            match told.binding(it.name).or_else(|| self.attribute(node, &mut told, it)) {
                Some(index) => bound.push(index),
                None => copied.push(it),
            }
        }
        bound.extend(private_members(&told));
        self.check_exposed(node, &told, &exposed);

        let (mut outer, mut gang) = (Block::default(), Block::default());
        let frame = self.begin(&mut outer, &told);
        for index in bound {
            self.rebind(&mut outer, &mut gang, &told, index, &Region { node, uses: &uses });
        }
        for it in copied {
            self.make_local(Some(&mut outer), &mut gang, it.name, &it.variable);
        }
        self.is_in_device_code = true;
        let has_next = self.fresh_name();
        outer.declare_plain(&format!("logical(1) :: {has_next}"));
        outer.add(&format!("call accord_enter(); do; call accord_next_gang({frame}, {has_next}); if (.not. {has_next}) exit"));
        outer.closing.push(format!("end do; call accord_end({frame})"));
        nested(outer.around(), gang.around())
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
        let mut object = self.whole_object(name, variable.clone());
        if exposed.is_aimed_first(node) {
            object.leave_untold();
        }
        Some(told.add(name, role, object))
    }

    /// Also rewrites the headers of its loops.
    pub fn loop_construct(&mut self, node: Node<'a>, directive: &'a Directive) -> Around {
        let mut plan = Plan::of_loop(&self.unit, node, directive, self.routines);
        self.check_loop(node, directive);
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
            let calls = match schedule.is_dealt {
                true => format!(
                    "call accord_dealt_iteration({frame}, {frame}_ours); if (.not. {frame}_ours) cycle"
                ),
                false => format!("call accord_iteration({frame})"),
            };
            self.iteration_starts.push((last.indices().start, calls));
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
        let (mut outer, mut inner, mut locals) = (Block::default(), Block::default(), Vec::new());
        for (about, object) in told.plan.site.variables.iter().zip(&mut told.objects) {
            let is_counter = counters.contains(&about.name.as_str());
            let is_index = about.role == Role::Private && has(&about.name, Access::Counted);
            // One thread's reduction is the loop as it stands.
            let needs_nothing =
                is_counter || is_index || (is_sequential && about.role != Role::Private);
            let dropped = object.take_if(|_| needs_nothing);
            locals.extend(
                dropped
                    .filter(|_| is_index && !is_counter)
                    .map(|it| (about.name.clone(), it.variable)),
            );
        }
        for name in counters {
            if let Meaning::Variable(variable) = self.meaning(node, name) {
                locals.push((name.to_owned(), variable));
            }
        }
        if told.plan.site.schedule.is_independent {
            self.tell_shared_locals(node, &mut outer);
        }
        let frame = (!is_sequential || told.objects.iter().any(Option::is_some))
            .then(|| self.begin(&mut outer, &told));
        for (index, about) in told.plan.site.variables.iter().enumerate() {
            if told.binding(&about.name) == Some(index) {
                self.rebind(
                    &mut outer,
                    &mut inner,
                    &told,
                    index,
                    &Region { node, uses: &inner_uses },
                );
            }
        }
        locals.sort_by(|a, b| a.0.cmp(&b.0));
        locals.dedup_by(|a, b| a.0 == b.0);
        // A program may rely on what a sequential loop leaves in its variable.
        let keeps_counters = is_sequential && self.are_own(node, &locals);
        locals
            .iter()
            .filter(|_| !keeps_counters)
            .for_each(|(name, variable)| self.make_local(None, &mut inner, name, variable));
        let Some(frame) = frame else { return (inner.around(), None) };
        if told.plan.site.schedule.is_dealt {
            outer.declare_plain(&format!("logical(1) :: {frame}_ours"));
        }
        outer.add("call accord_enter()");
        outer.closing.push(format!("call accord_end({frame})"));
        (nested(outer.around(), inner.around()), Some(frame))
    }

    /// Tells the checker of the locals of device code that a loop's iterations share, and may write. That also keeps
    /// them out of registers.
    fn tell_shared_locals(&self, node: Node<'a>, block: &mut Block) {
        let uses = uses::below(self.unit.tree, node);
        let is_counter =
            |name: &str| uses.iter().any(|it| it.name == name && it.access == Access::Counted);
        let written = uses.iter().filter(|it| {
            matches!(it.access, Access::Assigned | Access::Passed)
                && self.rebound(it.name).is_none()
        });
        for name in
            BTreeSet::from_iter(written.map(|it| it.name)).into_iter().filter(|it| !is_counter(it))
        {
            let Meaning::Variable(variable) = self.meaning(node, name) else { continue };
            let is_whole = (variable.rank == 0 || variable.is_contiguous)
                && !variable.is_assumed_size
                && !variable.is_optional;
            if is_whole && variable.storage == Storage::Own && variable.base.element().is_scalar() {
                block.add(&format!("call accord_fortran_local({name}, '{name}')"));
            }
        }
    }

    /// Whether the variables of a loop are the device's own already, so that the loop can count in them.
    fn are_own(&self, node: Node, variables: &[(String, Variable)]) -> bool {
        nesting::compute_construct(node).is_none() && self.is_in_device_code
            || variables.iter().all(|(name, _)| self.rebound(name).is_some_and(|it| it.is_local))
    }
}

/// The members that a directive makes private.
fn private_members(told: &Told) -> impl Iterator<Item = usize> {
    let variables = told.plan.site.variables.iter().enumerate();
    variables.filter(|(_, it)| it.name.contains('%') && is_private(it.role)).map(|it| it.0)
}
