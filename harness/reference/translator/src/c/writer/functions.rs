//! The bodies of functions: the globals of those that device code may call, and the extents of array parameters.

use super::Writer;
use super::frames::{Frame, FrameKind, Source};
use super::telling::quoted;
use crate::Severity::Warning;
use crate::c::operand::{Operand, Place, type_of};
use crate::c::outline::{Body, Root, Use};
use crate::c::routines::bound_name;
use crate::c::symbols::{Entity, FunctionId, GLOBAL, SPECIAL, ScopeKind};
use crate::c::types::Object;
use crate::c::words::Stretch;
use crate::nesting::items;
use crate::plan::Plan;
use accord_abi::{Construct, Role, Site};
use accord_syntax::{ClauseKind, DirectiveKind, Edit, Words};

impl<'a> Writer<'_, 'a> {
    /// Returns the index after it.
    pub(super) fn body(&mut self, index: usize) -> usize {
        let (body, visible) = (&self.outline.bodies[index], self.visible.len());
        let Stretch { start, end } = body.words;
        let frame = Frame::new(FrameKind::Body(index), start, Vec::new());
        // What goes after the `{` must come before the edits of the first statement.
        self.append(body.brace + 1, String::new());
        let (prologue, frame) =
            (self.edits.len() - 1, self.within(frame, |it| it.rewrite(start + 1..end)));
        let Frame { mut bindings, .. } = frame;
        if !bindings.is_empty()
            && let Some(mut opening) = self.open(body.brace, self.routine_plan(body.brace))
        {
            let frames = std::mem::take(&mut self.frames);
            for binding in &mut bindings {
                let visible = self.visible.iter().rfind(|it| it.place == binding.place);
                let role = if visible.is_some_and(|it| it.is_deviceptr) {
                    Role::Deviceptr
                } else {
                    Role::Visible
                };
                if let Source::Implicit(found) = &binding.source {
                    self.check_declared(body, found);
                }
                self.tell_implicit(&mut opening, binding, role);
            }
            self.frames = frames;
            self.edits[prologue].text =
                format!(" {}{}", opening.calls(), self.declarations(&opening, &bindings));
        }
        // In C, such a function has no code of its own, and ours may have grown too large to be inlined.
        let function = body.function.map(|it| &self.outline.symbols[it]);
        if let Some(name) = function
            .filter(|it| it.is_only_inline && it.scope == GLOBAL && !self.outline.is_cpp)
            .map(|it| it.name)
        {
            self.appendix +=
                &format!("extern __typeof__({name}) {name} __attribute__((__weak__)); ");
        }
        self.visible.truncate(visible);
        end
    }

    pub(super) fn function_name(&self, body: &Body) -> String {
        let Some(function) = body.function.map(|it| &self.outline.symbols[it]) else {
            return "lambda".to_owned();
        };
        let class = self.outline.symbols[function.scope].name;
        if function.name == SPECIAL && !class.is_empty() { class } else { function.name }.to_owned()
    }

    fn routine_plan(&self, at: usize) -> Plan<'a> {
        let (file, line) = self.unit.origin(self.outline.words[at].token.line);
        let function =
            self.outline.body_around(at).map(|it| self.function_name(it)).unwrap_or_default();
        let site = Site {
            construct: Construct::Routine,
            file,
            line,
            end_line: line,
            function,
            ..Site::default()
        };
        Plan { site, values: Vec::new(), items: Vec::new() }
    }

    /// Section 2.15.2.
    fn check_declared(&mut self, body: &Body, found: &Use<'a>) {
        let outline = self.outline;
        let directives =
            outline.tree.directives().iter().filter(|it| it.kind == DirectiveKind::Declare);
        let mut declared = directives
            .flat_map(|it| items(it, |_| true))
            .filter_map(|(_, item)| Operand::of(outline, item).ok());
        if self.callees.directive_of(body).is_some()
            && !declared.any(|it| it.root() == Some(&found.root))
        {
            let name = outline.words[found.words.clone()].spelling();
            let message = format!("a routine uses `{name}`, which is in no `declare` directive");
            self.say(found.words.start, Warning, "routine.restrictions", message);
        }
    }

    /// The text for one use of a static variable that cannot be bound when the code around it starts.
    pub(super) fn look_up(&mut self, found: &Use<'a>) -> Option<(usize, String)> {
        let name = self.outline.words[found.words.clone()].spelling();
        let mut plan = self.routine_plan(found.words.start);
        plan.add(&name, Role::Visible);
        let object = Object { text: name.clone(), declared: type_of(self.outline, found) };
        let (site, address, size) =
            (quoted(&plan.site), object.address(self.outline), object.size());
        Some((
            found.words.end,
            format!("(*(__typeof__({name}) *)accord_visible({site}, {address}, {size}))"),
        ))
    }

    /// For a parameter that is written as an array, a name for its extent as it was when the function was called.
    pub(super) fn extent(&mut self, place: &Place) -> Option<String> {
        let Root::Variable(variable, _) = &place.root else { return None };
        let (outline, variable) = (self.outline, &self.outline.symbols[*variable]);
        let extent = variable.extent.clone().filter(|_| place.path.is_empty())?;
        let text = outline.words[extent.clone()].spelling();
        if extent.clone().all(|it| outline.use_at(it).is_none()) {
            return Some(format!("({text})"));
        }
        let (name, brace) = (self.new_name("extent"), outline.body_around(variable.at)?.brace);
        let offset = outline.words[brace].token.span.end;
        self.first_edits
            .push(Edit { span: offset..offset, text: format!(" const long {name} = {text};") });
        Some(name)
    }

    /// What device code calls in place of a routine that has a `bind` clause.
    pub(super) fn bound_function(
        &mut self,
        function: FunctionId,
        words: Stretch,
    ) -> Option<String> {
        let (outline, symbols) = (self.outline, &self.outline.symbols);
        let directive = self.callees.directives(function).find(|it| bound_name(it).is_some())?;
        let target = bound_name(directive)?;
        let is_device_code = |it: &Frame| match it.kind {
            FrameKind::Body(body) => self.callees.is_reached(body),
            kind => kind == FrameKind::Compute,
        };
        self.frames.iter().any(is_device_code).then_some(())?;
        let (own, scope) = (outline.words[words.clone()].spelling(), symbols[function].scope);
        let known = [scope, GLOBAL].into_iter().find(|scope| {
            matches!(symbols.member(*scope, target), Some(Entity::Function(it)) if symbols[*it].at < words.start)
        });
        let other = match known {
            Some(GLOBAL) => target.to_owned(),
            Some(_) if symbols[scope].kind == ScopeKind::Namespace => {
                format!("{}{target}", own.strip_suffix(symbols[function].name).unwrap_or_default())
            }
            _ => {
                let name = self.new_name(target);
                format!(
                    "__extension__ ({{ extern __typeof__({own}) {name} __asm__(\"{target}\"); {name}; }})"
                )
            }
        };
        Some(match directive.has(ClauseKind::Nohost) {
            true => format!("({other})"),
            false => format!("(accord_on_device() ? {other} : {own})"),
        })
    }
}
