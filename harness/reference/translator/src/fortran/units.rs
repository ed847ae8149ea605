//! What a procedure, a `block` or a module does on entry and exit: `declare`, and the start of a routine.

use super::Translator;
use super::block::{Around, Block, joined};
use super::branches::LEAVE;
use super::calls::Told;
use super::routines::is_definition;
use super::scope::{Meaning, Object};
use super::variable::Storage;
use super::{has_directives, is_marked_unit};
use crate::nesting;
use crate::plan::Plan;
use accord_abi::{Construct, Role};
use accord_syntax::{Directive, DirectiveKind, Kind, Node, Words, among};

pub(super) fn declares(node: Node<'_>) -> impl Iterator<Item = (Node<'_>, &Directive)> {
    node.children()
        .filter_map(|it| Some((it, it.directive().filter(|it| it.kind == DirectiveKind::Declare)?)))
}

/// The `contains` or `end` at which the statements of a unit stop.
pub(super) fn end_of_statements(node: Node<'_>) -> Option<Node<'_>> {
    node.children().find(|it| matches!(it.kind(), Kind::Contains | Kind::End))
}

impl<'a> Translator<'a> {
    /// Lets an outermost procedure make the runtime's calls. The compiler would read the module again for each block.
    pub fn use_runtime(&mut self, node: Node<'a>) {
        let is_outermost = is_definition(node) && nesting::procedure(node).is_none();
        let is_marked = |it: Node| is_marked_unit(it, self.routines);
        if !is_outermost
            || !(has_directives(node) || is_marked(node) || node.children().any(is_marked))
        {
            return;
        }
        match node.children().next().filter(|_| node.head().is_empty()) {
            Some(first) => self.editor.before_label(&self.unit, first, "use accord_runtime"),
            None => self.editor.after_head(node, "use accord_runtime"),
        }
    }

    /// Settles what the procedure's names are, which gfortran would decide anew in each block: a variable with no
    /// declaration would be local to that, and a function with only a type would be taken for a variable.
    fn settle_names(&self, procedure: Node) -> Vec<String> {
        // The innermost scope is the mark's own.
        let symbols = self.symbols.around(self.scope).nth(1).into_iter().flat_map(|it| &it.symbols);
        let interfaces = procedure.children().filter(|it| it.kind() == Kind::Interface);
        let bodies = interfaces.flat_map(Node::children).chain([procedure]);
        let with_interface: Vec<_> = bodies.filter_map(Node::name).collect();
        let mut own: Vec<_> = symbols
            .map(|(name, symbol)| (*name, &symbol.entity))
            .filter(|(name, it)| name.starts_with(char::is_lowercase) && !it.has("USE-ASSOC"))
            .collect();
        own.sort_unstable_by_key(|it| it.0);
        let functions = own.iter().filter(|(name, it)| {
            it.has("FUNCTION")
                && (it.has("EXTERNAL-PROC") || it.has("DUMMY"))
                && !it.has("EXTERNAL")
                && !it.has("ENTRY")
                && !with_interface.contains(name)
        });
        let variables = own.iter().filter(|(_, it)| {
            it.has("VARIABLE") && it.has("IMPLICIT-TYPE") && it.shape.is_empty() && !it.has("DUMMY")
        });
        let externals = functions.map(|(name, _)| format!("external {name}"));
        externals
            .chain(variables.map(|(name, _)| format!("if (.false.) {name} = {name}")))
            .collect()
    }

    /// The first executable statement, or what ends them.
    pub fn first_statement(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.children().find(|it| {
            let head = it.head().tail(accord_syntax::statements::keyword_index(it.head()));
            let is_definition = it.kind() == Kind::Statement
                && head.text(1) == "("
                && self.symbol(head.text(0)).is_some_and(|it| it.1.has("STATEMENT-PROC"));
            let is_openmp = it.kind() == Kind::Preprocessor
                && head.text(0) == "omp"
                && !among(head.text(1), "declare threadprivate requires");
            let is_executable = it.kind().is_executable(it.head())
                && !is_definition
                && !among(head.text(0), "format entry");
            is_executable || is_openmp || matches!(it.kind(), Kind::Contains | Kind::End)
        })
    }

    /// The calls for a `declare`, with those of its variables that are static, or those that are not.
    fn declare(
        &mut self,
        node: Node<'a>,
        directive: &'a Directive,
        construct: Construct,
    ) -> Option<String> {
        let mut told =
            self.resolve(node, Plan::of_directive(&self.unit, node, directive, self.routines));
        told.plan.site.construct = construct;
        for (index, item) in told.plan.items.iter().enumerate().filter(|it| it.1.parts.is_empty()) {
            told.objects[index] = self
                .common_extent(node, &item.name)
                .filter(|_| construct == Construct::GlobalDeclare);
        }
        for (about, object) in told.plan.site.variables.iter().zip(&mut told.objects) {
            let may_last = !matches!(about.role, Role::Data(action) if matches!(action.clause, accord_abi::Clause::Copy | accord_abi::Clause::Copyout | accord_abi::Clause::Present));
            let is_in_main = nesting::procedure(node)
                .is_some_and(|it| it.head().is_empty() || it.head().has("program"));
            object.take_if(|it| {
                (may_last && (it.variable.is_static || is_in_main))
                    != (construct == Construct::GlobalDeclare)
            });
        }
        told.objects
            .iter()
            .any(Option::is_some)
            .then(|| self.standalone(&told, construct == Construct::GlobalDeclare))
    }

    /// A common block as one piece, since another scope may divide it differently. Its last member is told of as the
    /// parent of its first.
    fn common_extent(&self, at: Node, block: &str) -> Option<Object> {
        let members = self.common_members(block)?;
        let variable = |name: &str| match self.meaning(at, name) {
            Meaning::Variable(it) if it.storage == Storage::Own => Some((name.to_owned(), it)),
            _ => None,
        };
        let (text, first) = variable(members.first()?)?;
        Some(Object {
            text,
            variable: first,
            parent: Some(variable(members.last()?)?),
            guard: None,
        })
    }

    /// A block that begins and enters a frame, and ends it at once if so asked.
    pub fn standalone(&mut self, told: &Told<'a>, ends: bool) -> String {
        let mut block = Block::default();
        let frame = self.begin(&mut block, told);
        block.add("call accord_enter()");
        if ends {
            block.add(&format!("call accord_end({frame})"));
        }
        block.alone()
    }

    /// The text for the start and the end of the statements of a procedure or a `block`.
    pub fn open_unit(&mut self, node: Node<'a>) -> Around {
        let (mut start, mut end) = (self.settle_names(node), Vec::new());
        start.extend(self.redirect(node));
        for (at, directive) in declares(node) {
            start.extend(self.declare(at, directive, Construct::GlobalDeclare));
            if let Some(region) = self.declare(at, directive, Construct::Declare) {
                start.push(region);
                end.push(LEAVE.to_owned());
                self.declare_regions += 1;
            }
        }
        if node.kind() == Kind::Procedure && self.routines.is_on_device(node) {
            let (opening, closing) = self.bind_globals(node);
            start.push(opening);
            end.insert(0, closing);
        }
        let entry =
            node.children().find(|it| it.head().text(0) == "entry" && it.head().text(1) != "=");
        if let Some(entry) = entry.filter(|_| !joined(&end).is_empty()) {
            let what = "`entry` in a procedure that declares data, or uses global data on the device; make it a procedure of its own";
            self.unit.refuse(entry, what);
        }
        (joined(&start), joined(&end))
    }

    /// Gives a module a procedure that declares its variables when the program starts.
    pub fn declare_module(&mut self, node: Node<'a>) -> Option<()> {
        let (first, _) = declares(node).next()?;
        let name = node.name().unwrap_or_else(|| node.head().before(node.head().len()));
        self.scope = self
            .symbols
            .scope_of_module(name)
            .filter(|_| !node.head().text(0).starts_with("block"))?;
        let calls: Vec<_> = declares(node)
            .filter_map(|(at, it)| self.declare(at, it, Construct::GlobalDeclare))
            .collect();
        let (procedure, symbol) =
            (format!("accord_declare_{name:.40}"), format!("accord_declare_{name}"));
        if node.head().text(0) == "module" {
            self.editor.before(&self.unit, first, &format!("private {procedure}"));
        }
        let contains =
            if end_of_statements(node)?.kind() == Kind::Contains { "" } else { "contains; " };
        let text = format!(
            "{contains}subroutine {procedure}() bind(c, name='{symbol}'); use accord_runtime; {}end subroutine",
            String::from_iter(calls.iter().map(|it| format!("{it}; ")))
        );
        self.editor.before(&self.unit, node.children().last()?, &text);
        self.constructors.push(symbol);
        Some(())
    }
}
