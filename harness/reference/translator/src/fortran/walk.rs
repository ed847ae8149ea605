//! Goes through a source in order, and translates each directive in its scope.

use super::block::{Around, joined, nested};
use super::branches::{LEAVE, action};
use super::rebind::{Region, can_rebind};
use super::{Translator, is_marked_directive, is_marked_unit, units, uses};
use crate::nesting::{ancestors, construct};
use crate::plan::Plan;
use accord_syntax::statements::{assignment, keyword_index};
use accord_syntax::{Directive, DirectiveKind, Kind, Node, Words};

/// Whether the right side of one assignment names the variable that another one assigns.
fn reads_target(reader: Node, writer: Node) -> bool {
    let [reader, writer] = [reader, writer].map(|it| it.head().tail(keyword_index(it.head())));
    assignment(reader).is_some_and(|at| reader.tail(at).has(writer.text(0)))
}

impl<'a> Translator<'a> {
    pub fn fresh_name(&mut self) -> String {
        self.names_made += 1;
        format!("accord_{}", self.names_made + 9)
    }

    pub fn walk(&mut self, node: Node<'a>) {
        let outer = (
            self.place,
            self.scope,
            self.rebound.len(),
            self.is_in_device_code,
            self.declare_regions,
        );
        if node.kind() == Kind::Procedure {
            // An inner procedure sees its host's own variables.
            let hidden = std::mem::take(&mut self.rebound);
            (self.is_in_device_code, self.declare_regions) = (false, 0);
            self.walk_scope(node);
            self.rebound = hidden;
        } else {
            self.walk_scope(node);
        }
        self.rebound.truncate(outer.2);
        (self.place, self.scope, _, self.is_in_device_code, self.declare_regions) = outer;
    }

    /// False if the compiler's dump lacks the node's mark.
    fn enter_scope(&mut self, node: Node<'a>) -> bool {
        let scope = self.symbols.scope_of_mark(node.indices().start);
        match scope {
            Some(scope) => (self.place, self.scope) = (Some(node), scope),
            None => self
                .unit
                .refuse(node, "this, since the compiler does not list the variables around it"),
        }
        scope.is_some()
    }

    fn walk_scope(&mut self, node: Node<'a>) {
        if let Some(directive) = node.directive() {
            return self.walk_directive(node, directive);
        }
        let index = node.indices().start;
        let is_executable = node.kind().is_executable(node.head()) && !node.head().is_empty();
        let has_new_bounds = self.shared_loop.as_ref().is_some_and(|it| it.0 == index);
        if is_executable
            && !has_new_bounds
            && !self.leave_before_return(node)
            && !self.rebound.is_empty()
        {
            self.rewrite_statement(node);
        }
        if let Some((_, statements)) = self.iteration_starts.pop_if(|it| it.0 == index) {
            self.editor.after_head(node, &statements);
        }
        // A declared variable must not be freed in a region that holds it, and the error belongs to this statement.
        let is_in_region =
            || ancestors(node).filter_map(construct).any(|it| it.kind == DirectiveKind::Data);
        if action(node).text(0) == "deallocate" && !self.is_in_device_code && is_in_region() {
            self.editor.after_head(node, "call accord_deallocated()");
        }
        self.hide_declared(node);
        self.use_runtime(node);
        if node.kind() == Kind::Module {
            self.declare_module(node);
        }
        if !is_marked_unit(node, self.routines) || !self.enter_scope(node) {
            return node.children().for_each(|child| self.walk(child));
        }
        let [first, end] = [self.first_statement(node), units::end_of_statements(node)]
            .map(|it| it.map(|it| it.indices().start));
        let mut closing = String::new();
        for child in node.children() {
            if Some(child.indices().start) == first {
                let (opening, last) = self.open_unit(node);
                closing = last;
                if !opening.is_empty() {
                    self.editor.before_label(&self.unit, child, &opening);
                }
            }
            if Some(child.indices().start) == end && !closing.is_empty() {
                self.editor.before(&self.unit, child, &closing);
            }
            self.walk(child);
        }
    }

    fn walk_directive(&mut self, node: Node<'a>, directive: &'a Directive) {
        if !is_marked_directive(node)
            || directive.kind == DirectiveKind::Cache
            || !self.enter_scope(node)
        {
            return self.editor.replace_directive(&self.unit, node, "");
        }
        let mut around = match directive.kind {
            DirectiveKind::Loop => Around::default(),
            DirectiveKind::Atomic => self.atomic(node),
            DirectiveKind::HostData => self.host_data(node, directive),
            kind if kind.is_compute() => self.compute(node, directive),
            kind => {
                let told = self
                    .resolve(node, Plan::of_directive(&self.unit, node, directive, self.routines));
                self.check_branches(node);
                (self.standalone(&told, kind != DirectiveKind::Data), LEAVE.into())
            }
        };
        if directive.is_loop {
            around = nested(around, self.loop_construct(node, directive));
        }
        // A `block` that follows an OpenMP directive would be taken for all of its construct.
        let (start, end) = around;
        self.editor.replace_directive(&self.unit, node, &joined(&["continue", &start]));
        node.children().for_each(|child| self.walk(child));
        if node.kind() == Kind::Construct && !end.is_empty() {
            self.editor.after(&self.unit, node, &end);
        }
    }

    fn atomic(&mut self, node: Node<'a>) -> Around {
        let is_assignment =
            |it: &Node| assignment(it.head().tail(keyword_index(it.head()))).is_some();
        if let Some(other) =
            node.children().filter(|it| it.kind() == Kind::Statement).find(|it| !is_assignment(it))
        {
            self.unit.error(other, "atomic.forms", "only an assignment can be atomic");
        } else if let [first, second] =
            Vec::from_iter(node.children().filter(|it| it.kind() == Kind::Statement))[..]
            && !reads_target(first, second)
            && !reads_target(second, first)
        {
            let message = "one statement of a capture must read what the other assigns";
            self.unit.error(second, "atomic.forms", message);
        }
        ("call accord_atomic_begin()".into(), "call accord_atomic_end()".into())
    }

    fn host_data(&mut self, node: Node<'a>, directive: &'a Directive) -> Around {
        let told =
            self.resolve(node, Plan::of_directive(&self.unit, node, directive, self.routines));
        for object in told.objects.iter().flatten().filter(|it| !can_rebind(&it.variable)) {
            self.refuse_rank(node, &object.text);
        }
        self.check_branches(node);
        let uses = uses::below(self.unit.tree, node);
        let is_bound =
            |index: &usize| told.binding(&told.plan.site.variables[*index].name) == Some(*index);
        let bound: Vec<_> = (0..told.objects.len()).filter(is_bound).collect();
        self.look_up(&told, &bound, &Region { node, uses: &uses })
    }
}
