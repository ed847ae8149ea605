//! What a procedure that device code may call does first (section 2.15).

use super::Translator;
use super::block::{Around, Block};
use super::rebind::Region;
use super::routines::is_definition;
use super::units::end_of_statements;
use super::uses::{self, Access};
use crate::nesting;
use crate::plan::Plan;
use accord_abi::{Construct, Habit, Role};
use accord_events::Language;
use accord_syntax::{ClauseKind, Kind, Node, Words, declarations};

impl<'a> Translator<'a> {
    /// Binds what a routine uses from outside itself. On the host, each stays itself.
    pub fn bind_globals(&mut self, node: Node<'a>) -> Around {
        let inside = end_of_statements(node).unwrap_or(node);
        let first = self.first_statement(node).map_or(0, |it| it.indices().start);
        self.place = Some(inside);
        let mut uses = uses::below(self.unit.tree, node);
        // The variables of a host that runs on the device are there already.
        let host = nesting::procedure(node).filter(|it| self.routines.is_on_device(*it));
        uses.retain(|it| {
            let is_outside = self.symbol(it.name).is_some_and(|(scope, entity)| {
                let is_own =
                    self.is_local(it.name) || (host.is_some() && !self.symbols.is_module(scope));
                !is_own || entity.is_static() || entity.has("STATEMENT-PROC")
            });
            is_outside && it.node.indices().start >= first && Some(it.name) != node.name()
        });
        let mut exposed = self.exposed(inside, &uses);
        exposed.retain(|it| it.variable.is_static || !self.is_local(it.name));
        self.check_globals(node, &exposed);
        let mut told = self.resolve(inside, Plan::empty(&self.unit, node, Construct::Routine));
        // A new pointer could not be allocated, or aimed, in the place of the variable itself.
        for it in exposed.iter().filter(|it| !it.has(Access::Reseated)) {
            told.add(it.name, Role::Visible, self.whole_object(it.name, it.variable.clone()));
        }
        if node.name().is_some_and(|name| self.routines.directive(name).is_none()) {
            told.plan.site.habit = Some(Habit::ImplicitRoutine);
        }
        self.is_in_device_code = true;
        match (told.objects.len(), told.plan.site.habit) {
            (0, None) => Around::default(),
            (0, Some(_)) => (self.standalone(&told, true), String::new()),
            (count, _) => {
                self.look_up(&told, &Vec::from_iter(0..count), &Region { node, uses: &uses })
            }
        }
    }

    /// On the device, a procedure with a `bind` clause passes its arguments on.
    pub fn redirect(&mut self, node: Node<'a>) -> Option<String> {
        let (name, head) = (node.name()?, node.head());
        let bound = &nesting::clause(self.routines.directive(name)?.1, ClauseKind::Bind)?.argument;
        let (target, is_string) =
            (&super::routines::bound_name(bound), bound.starts_with(['"', '\'']));
        let is_ours =
            self.unit.tree.nodes().any(|it| it.name() == Some(target) && is_definition(it));
        let renamed = |words: &[accord_syntax::Token]| {
            Vec::from_iter(
                words.iter().map(|it| if it.text == name { "accord_same" } else { &it.text }),
            )
            .join(" ")
        };
        let specification = node
            .specification()
            .filter(|it| matches!(it.kind(), Kind::Declaration | Kind::Specification));
        let (uses, rest): (Vec<_>, Vec<_>) = specification
            .map(|it| renamed(it.head()) + "; ")
            .partition(|it| it.starts_with("use "));
        let mut block = Block::default();
        let interface = format!(
            "abstract interface; {}; {}import; {}end; end interface",
            renamed(head),
            uses.concat(),
            rest.concat()
        );
        let callee = if is_string && !is_ours {
            block.add_use("use iso_c_binding, only: accord_address => c_funloc, accord_aim => c_f_procpointer");
            block.declare_plain(&format!("{interface}; interface; subroutine accord_target() bind(c, name={bound}); end subroutine; end interface"));
            block.declare_plain("procedure(accord_same), pointer :: accord_bound");
            block.add("call accord_aim(accord_address(accord_target), accord_bound)");
            "accord_bound"
        } else {
            if self.symbol(target).is_none() {
                block.declare_plain(&format!("{interface}; procedure(accord_same) :: {target}"));
            }
            target.as_str()
        };
        let arguments = declarations::parameters(head, Language::Fortran)
            .into_iter()
            .flatten()
            .map(|at| head.text(at));
        let call = format!("{callee}({})", Vec::from_iter(arguments).join(", "));
        let result = head.find("result").map_or(name, |at| head.text(at + 2));
        let action = if head.has("function") {
            format!("{result} = {call}")
        } else {
            format!("call {call}")
        };
        block.declare_plain("logical(1) :: accord_is_device");
        block.add(&format!("call accord_on_device(accord_is_device); if (accord_is_device) then; {action}; return; end if"));
        Some(block.alone())
    }
}
