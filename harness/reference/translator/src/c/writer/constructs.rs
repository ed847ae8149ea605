//! The directives, but for loops and `declare`.

use super::frames::{Binding, Frame, FrameKind, Source};
use super::telling::Opening;
use super::{Visible, Writer};
use crate::Severity::{Error, Warning};
use crate::c::operand::{Operand, Place};
use crate::c::outline::{Placed, Root};
use crate::c::words::{Stretch, stretch_of};
use crate::nesting::{self, default_clause};
use crate::plan::{Plan, is_private};
use accord_abi::{Clause, Construct, Role};
use accord_syntax::{ClauseKind, DirectiveKind, Node, Words};

impl<'a> Writer<'_, 'a> {
    pub(super) fn directive(&mut self, at: usize, placed: Placed) {
        let (directive, body) =
            (self.outline.directive(at), self.outline.words.after(at)..placed.end);
        let text = match (directive.kind, self.nodes.get(&at).copied()) {
            (DirectiveKind::Routine, _) => Some(String::new()),
            (DirectiveKind::Cache, _) => {
                Some(if placed.is_sole_body { "if (1)" } else { "" }.to_owned())
            }
            (DirectiveKind::Atomic, _) => Some(self.atomic(at, body)),
            (_, None) => None,
            (DirectiveKind::Loop, Some(node)) => self.loop_construct(at, node, body),
            (kind, Some(node)) => {
                let plan = Plan::of_directive(self.unit, node, directive, self.callees);
                self.open(at, plan).and_then(|opening| match kind {
                    DirectiveKind::Declare => Some(self.declare(opening, placed.scope)),
                    _ if kind.is_compute() => self.compute(opening, node, body),
                    _ => Some(self.data_directive(opening, body)),
                })
            }
        };
        self.replace_directive(at, text.unwrap_or_default());
    }

    fn atomic(&mut self, at: usize, body: Stretch) -> String {
        let clause = nesting::clause(self.outline.directive(at), ClauseKind::If);
        let condition =
            clause.map(|it| self.text(stretch_of(self.outline.words, &it.values[0].span)));
        let (start, guard) = match condition {
            Some(condition) => (
                format!("int accord_is_atomic = ({condition}) ? 1 : 0; "),
                "if (accord_is_atomic) ",
            ),
            None => (String::new(), ""),
        };
        self.rewrite(body.clone());
        self.append(body.end, format!(" {guard}accord_atomic_end(); }}"));
        format!("{{ {start}{guard}accord_atomic_begin();")
    }

    /// Tells of all operands, and returns bindings for those that the code inside must find elsewhere.
    pub(super) fn tell_operands(&mut self, opening: &mut Opening<'a>) -> Vec<Binding<'a>> {
        let construct = opening.plan.site.construct;
        let texts: Vec<_> =
            (0..opening.operands.len()).map(|it| self.tell_operand(opening, it)).collect();
        let mut bindings = Vec::new();
        for (index, (operand, text)) in opening.operands.iter().zip(texts).enumerate() {
            let (Some(place), variable) = (&operand.place, &opening.plan.site.variables[index])
            else {
                continue;
            };
            let is_bound = match variable.role {
                _ if !construct.is_compute() => {
                    matches!(construct, Construct::Loop | Construct::HostData)
                }
                Role::Deviceptr => true,
                role if is_private(role) => true,
                _ => {
                    operand.is_whole()
                        || variable.is_implicit
                        || self.is_apart(operand, opening.at, &opening.operands)
                }
            };
            if is_bound {
                bindings.push((
                    is_private(variable.role),
                    self.binding(place.clone(), Source::Told(index, text)),
                ));
            }
        }
        // A private copy comes before a data clause.
        bindings.sort_by_key(|(is_private, _)| !is_private);
        bindings.into_iter().map(|(_, binding)| binding).collect()
    }

    /// The construct at `at` reaches a member of a data clause through its struct, as a device would. If that struct
    /// has no clause and may be anywhere, the member is bound apart from it.
    pub(super) fn is_apart(&self, member: &Operand<'a>, at: usize, own: &[Operand<'a>]) -> bool {
        let Some(place) = &member.place else { return false };
        let mut named = own.iter().chain(self.visible.iter().map(|it| &it.operand));
        let has_struct = named.any(|it| it.is_whole() && it.root() == Some(&place.root));
        let end = self.outline.directives(at..at + 1).next().map_or(at, |(_, placed)| placed.end);
        !place.path.is_empty()
            && (member.declared.is_reference
                || !has_struct && (member.is_indirect || matches!(place.root, Root::This(_))))
            && member.is_steady_in(self.outline, self.outline.words.after(at)..end)
    }

    pub(super) fn make_visible(&mut self, opening: &Opening<'a>) {
        for (index, operand) in opening.operands.iter().enumerate() {
            let is_deviceptr = opening.role(index) == Role::Deviceptr;
            self.visible.extend(operand.place.clone().map(|place| Visible {
                place,
                operand: operand.clone(),
                is_deviceptr,
            }));
        }
    }

    /// `data`, `host_data`, or a directive that governs nothing.
    fn data_directive(&mut self, mut opening: Opening<'a>, body: Stretch) -> String {
        let bindings = self.tell_operands(&mut opening);
        if body.is_empty() {
            return format!("{{ {}}}", opening.calls());
        }
        let outer = self.visible.len();
        if opening.plan.site.construct == Construct::Data {
            self.make_visible(&opening);
        }
        let frame = self.within(Frame::new(FrameKind::Other, opening.at, bindings), |it| {
            it.rewrite(body.clone())
        });
        self.visible.truncate(outer);
        self.append(body.end, " }".to_owned());
        format!("{{ {}{}", opening.calls(), self.declarations(&opening, &frame.bindings))
    }

    fn compute(
        &mut self,
        mut opening: Opening<'a>,
        node: Node<'a>,
        body: Stretch,
    ) -> Option<String> {
        let (at, bindings, mut inner) =
            (opening.at, self.tell_operands(&mut opening), Some(String::new()));
        let mut frame = self.within(Frame::new(FrameKind::Compute, at, bindings), |writer| {
            match writer.outline.directive(at).is_loop {
                true => inner = writer.loop_construct(at, node, body.clone()),
                false => writer.rewrite(body.clone()),
            }
        });
        for binding in
            frame.bindings.iter_mut().filter(|it| matches!(it.source, Source::Implicit(_)))
        {
            let role = self.implicit_role(&opening, node, binding, &frame.reduced);
            match self.pack(&binding.place) {
                Some(pack) => self.tell_pack(&mut opening, binding, pack, role),
                None => self.tell_implicit(&mut opening, binding, role),
            }
        }
        self.append(body.end, " } }".to_owned());
        let (calls, declarations) = (opening.calls(), self.declarations(&opening, &frame.bindings));
        Some(format!(
            "{{ {calls}while (accord_next_gang({})) {{ {declarations}{}",
            opening.frame, inner?
        ))
    }

    /// Section 2.6.2. Names are not enough to find a visible clause here, since one variable may hide another.
    fn implicit_role(
        &mut self,
        opening: &Opening<'a>,
        node: Node,
        binding: &Binding<'a>,
        reduced: &[Place],
    ) -> Role {
        let place = &binding.place;
        if let Some(visible) = self.visible.iter().rfind(|it| it.place == *place) {
            return if visible.is_deviceptr { Role::Deviceptr } else { Role::Visible };
        }
        let Root::Variable(variable, _) = &place.root else {
            return if default_clause(node) == Some("present") {
                Role::DefaultPresent
            } else {
                Role::Implicit
            };
        };
        // A clause may name a template's static member in other words.
        let named = opening.operands.iter().chain(self.visible.iter().map(|it| &it.operand));
        let mut whole = named.filter(|it| it.is_whole()).filter_map(Operand::root);
        if whole.any(|it| {
            matches!(it, Root::Variable(other, _) if other == variable) && *it != place.root
        }) {
            return Role::Visible;
        }
        let variable = &self.outline.symbols[*variable];
        let (name, is_scalar) = (
            variable.name,
            variable.declared.layers.is_empty() && variable.declared.class().is_none(),
        );
        let mut roots = opening
            .operands
            .iter()
            .filter_map(|it| it.root())
            .chain(self.visible.iter().map(|it| &it.place.root));
        let has_named_part = roots.any(|it| *it == place.root);
        match default_clause(node) {
            _ if has_named_part && variable.declared.may_be_pointer() => Role::Implicit,
            Some("none") if !has_named_part => {
                let message = format!("`{name}` needs a clause, since there is a `default(none)`");
                self.say(opening.at, Error, "implicit.default-none", message);
                Role::Implicit
            }
            _ if is_scalar
                && reduced.contains(place)
                && opening.plan.site.construct != Construct::Kernels =>
            {
                let message = format!(
                    "`{name}` is reduced inside this construct, and needs a clause on it; `copy` is assumed"
                );
                self.say(opening.at, Warning, "implicit.reduction.inner-scalar", message);
                Role::Data(Clause::Copy.into())
            }
            Some("present") => Role::DefaultPresent,
            _ => Role::Implicit,
        }
    }
}
