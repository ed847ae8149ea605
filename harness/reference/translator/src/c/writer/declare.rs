//! The `declare` directive (section 2.13).

use super::Writer;
use super::telling::Opening;
use crate::c::outline::Root;
use crate::c::symbols::{GLOBAL, ScopeId, ScopeKind, Storage};
use crate::plan::Plan;
use accord_abi::{Clause, Construct, Role};

impl<'a> Writer<'_, 'a> {
    /// Returns the text for the directive's line.
    pub(super) fn declare(&mut self, mut opening: Opening<'a>, scope: ScopeId) -> String {
        let (outline, at) = (self.outline, opening.at);
        self.make_visible(&opening);
        let kind = outline.symbols[scope].kind;
        if kind == ScopeKind::Class {
            self.refuse(
                at,
                "`declare` inside a class; put it after the member's definition".to_owned(),
            );
        }
        let is_lasting = |index: &usize| {
            let is_static = matches!(opening.operands[*index].root(),
                Some(Root::Variable(it, _)) if outline.symbols[*it].storage == Storage::Static);
            let is_for_call = matches!(opening.role(*index), Role::Data(action)
                if matches!(action.clause, Clause::Copy | Clause::Copyout | Clause::Present));
            is_static
                && !is_for_call
                && (kind != ScopeKind::Block || opening.operands[*index].subscripts.is_empty())
        };
        let (lasting, passing): (Vec<_>, Vec<_>) =
            (0..opening.operands.len()).partition(is_lasting);
        if kind == ScopeKind::Block {
            let global = self.global_declare(&opening, &lasting);
            passing.iter().for_each(|it| _ = self.tell_operand(&mut opening, *it));
            return global + &if passing.is_empty() { String::new() } else { opening.calls() };
        }
        // C++ must keep to the order of its initializers. An array's size may be given only later in the file.
        let is_complete = opening.operands.iter().all(|it| !it.declared.is_incomplete());
        let stays = scope != GLOBAL || outline.is_cpp && is_complete;
        for operand in opening.operands.iter_mut().filter(|it| !stays && it.is_whole()) {
            if let Some(Root::Variable(variable, _)) = operand.root() {
                operand.declared = outline.symbols[*variable].declared.clone();
            }
        }
        let (global, name) = (self.global_declare(&opening, &lasting), self.new_name("declare"));
        let text = match outline.is_cpp {
            true => format!(
                "static int {name}() {{ {global} return 0; }} static int {name}_done = {name}(); "
            ),
            false => {
                format!("__attribute__((__constructor__)) static void {name}(void) {{ {global} }} ")
            }
        };
        if stays {
            return text;
        }
        self.appendix += &text;
        String::new()
    }

    /// A frame for these operands, which last as long as the program.
    fn global_declare(&mut self, all: &Opening<'a>, indices: &[usize]) -> String {
        let Plan { site, items, .. } = &all.plan;
        let site = accord_abi::Site { construct: Construct::GlobalDeclare, ..site.clone() };
        let plan = Plan { site, values: Vec::new(), items: items.clone() };
        let Some(mut opening) = self.open(all.at, plan).filter(|_| !indices.is_empty()) else {
            return String::new();
        };
        opening.operands.clone_from(&all.operands);
        // The variables are the host's, wherever the directive stands.
        let frames = std::mem::take(&mut self.frames);
        for index in indices.iter().filter(|it| {
            !all.operands[**it].declared.is_incomplete()
                || !all.operands[**it].subscripts.is_empty()
        }) {
            self.tell_operand(&mut opening, *index);
        }
        self.frames = frames;
        format!("{{ {}}} ", opening.calls())
    }
}
