//! Which name stands for a variable, in the constructs and the function around a use.

use super::{Writer, packs};
use crate::c::operand::Place;
use crate::c::outline::{Outline, Root, Use};
use crate::c::symbols::{ScopeKind, Storage, Variable};
use accord_syntax::Words;

/// A place that the code inside a frame finds under another name.
pub(super) struct Binding<'a> {
    pub place: Place<'a>,
    pub name: String,
    pub source: Source<'a>,
    pub is_used: bool,
}

pub(super) enum Source<'a> {
    /// The index of a variable of the site, and the text that names it outside the frame.
    Told(usize, String),
    /// No clause names it. This is its first use.
    Implicit(Use<'a>),
    /// A loop's index, which is a new variable like this one.
    Fresh(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FrameKind {
    /// It binds all that the code inside uses from outside.
    Compute,
    /// It binds only what its directive names.
    Other,
    /// A function or a lambda, by the index of its body.
    Body(usize),
}

pub(super) struct Frame<'a> {
    pub kind: FrameKind,
    /// The index of its first word.
    pub start: usize,
    /// Of those that match a use, the longest wins, and then the first.
    pub bindings: Vec<Binding<'a>>,
    /// The places that gang loops inside reduce.
    pub reduced: Vec<Place<'a>>,
}

impl<'a> Frame<'a> {
    pub fn new(kind: FrameKind, start: usize, bindings: Vec<Binding<'a>>) -> Self {
        Self { kind, start, bindings, reduced: Vec::new() }
    }
}

/// Such as `stdout` or `std::cout`, which have no place on a device.
fn is_library_object(outline: &Outline, variable: &Variable) -> bool {
    variable.storage == Storage::Static
        && outline.tree.is_in_system_header(outline.words[variable.at].token.line)
        && (outline.symbols[variable.scope].name == "std"
            || matches!(variable.name, "stdin" | "stdout" | "stderr"))
}

impl<'a> Writer<'_, 'a> {
    /// Runs `inside` with this frame innermost, and returns the frame with what it has learnt.
    pub(super) fn within(&mut self, frame: Frame<'a>, inside: impl FnOnce(&mut Self)) -> Frame<'a> {
        self.frames.push(frame);
        inside(self);
        self.frames.pop().expect("frames are pushed and popped in pairs")
    }

    pub(super) fn is_in_compute(&self) -> bool {
        self.is_in_compute_below(self.frames.len())
    }

    fn is_in_compute_below(&self, depth: usize) -> bool {
        self.frames[..depth].iter().any(|it| it.kind == FrameKind::Compute)
    }

    pub(super) fn binding(&mut self, place: Place<'a>, source: Source<'a>) -> Binding<'a> {
        let stem = match (&place.root, place.path.last()) {
            (_, Some(last)) => last,
            (Root::Variable(variable, _), None) => self.outline.symbols[*variable].name,
            (Root::This(_), None) => "this",
        };
        Binding { name: self.new_name(stem), place, source, is_used: false }
    }

    /// The text for a use, with the index after the words that it stands for. `None` if they stay.
    pub(super) fn rebind(&mut self, found: &Use<'a>) -> Option<(usize, String)> {
        self.rebind_below(self.frames.len(), found)
    }

    /// The same, as if there were only `depth` frames.
    fn rebind_below(&mut self, depth: usize, found: &Use<'a>) -> Option<(usize, String)> {
        let outline = self.outline;
        let variable = match &found.root {
            Root::Variable(variable, _) => Some(&outline.symbols[*variable]),
            Root::This(_) => None,
        };
        if variable.is_some_and(|it| {
            it.is_constant && it.declared.rank() == 0 && it.declared.class().is_none()
        }) {
            return None;
        }
        // Only the address of an object of an incomplete class can be taken.
        let class = variable.and_then(|it| it.declared.class()).map(|it| &outline.symbols[it]);
        if class.is_some_and(|it| it.brace.is_none_or(|brace| brace > found.words.start)) {
            return None;
        }
        let (is_constant, is_static) =
            variable.map_or((false, false), |it| (it.is_constant, it.storage == Storage::Static));
        let is_default = || outline.defaults.iter().any(|it| it.contains(&found.words.start));
        if depth == 0 && is_static && !is_constant && is_default() {
            return self
                .look_up(found)
                .filter(|_| variable.is_some_and(|it| !is_library_object(outline, it)));
        }
        for depth in (0..depth).rev() {
            self.bind_visible_member(depth, found);
            if let Some(bound) = self.find_in(depth, found) {
                return Some(bound);
            }
            let Frame { kind, start, .. } = self.frames[depth];
            let is_outside = variable.is_none_or(|it| {
                it.at < start || outline.symbols[it.scope].kind != ScopeKind::Block && is_static
            });
            match kind {
                FrameKind::Compute if is_constant => return None,
                FrameKind::Compute if is_outside => return self.bind_implicitly(depth, found),
                FrameKind::Compute if is_static => return self.look_up(found),
                // A lambda captures no global, so it looks for the copy that the construct around it has made.
                FrameKind::Body(body) if is_static && !is_constant => {
                    if depth > 0 {
                        self.rebind_below(depth, found);
                    }
                    let is_reached = self.callees.is_reached(body);
                    let body = &outline.bodies[body];
                    let is_in_braces =
                        (body.brace..outline.words.after(body.brace)).contains(&found.words.start);
                    return match variable {
                        Some(it)
                            if !is_reached
                                || body.is_constexpr
                                || is_library_object(outline, it) =>
                        {
                            None
                        }
                        _ if is_outside && is_in_braces => self.bind_implicitly(depth, found),
                        _ => self.look_up(found),
                    };
                }
                FrameKind::Body(_)
                    if variable.is_some_and(|it| it.is_pack && it.at < start)
                        && self.is_in_compute_below(depth) =>
                {
                    self.refuse(
                        found.words.start,
                        "a pack in a lambda in a construct; pass it as an argument".to_owned(),
                    );
                    break;
                }
                FrameKind::Body(body)
                    if outline.bodies[body].function.is_some() && variable.is_none() =>
                {
                    break;
                }
                _ => {}
            }
        }
        None
    }

    fn find_in(&mut self, depth: usize, found: &Use<'a>) -> Option<(usize, String)> {
        let outline = self.outline;
        let pack = self.pack(&Place::whole(&found.root));
        let bindings = self.frames[depth].bindings.iter_mut().rev();
        let matching = bindings.filter_map(|it| Some((it.place.end_in(outline, found)?, it)));
        let (end, binding) = matching.max_by_key(|(_, it)| it.place.path.len())?;
        binding.is_used = true;
        let name = &binding.name;
        let text = match found.member {
            None if pack.is_some() => packs::element(name, pack?),
            Some(_) if binding.place.path.is_empty() => {
                let member = &outline.words[found.words.clone()];
                let is_template =
                    member.text(1) == "<" && member.before(member.len()).ends_with('>');
                format!(
                    "{name}->{}{}",
                    if is_template { "template " } else { "" },
                    member.spelling()
                )
            }
            _ if outline.is_cpp || matches!(binding.source, Source::Fresh(_)) => name.clone(),
            _ => format!("(*{name})"),
        };
        Some((end, text))
    }

    /// Binds the member that a use names, if a data clause around a compute construct names it apart from its struct.
    fn bind_visible_member(&mut self, depth: usize, found: &Use<'a>) {
        let Frame { kind: FrameKind::Compute, start, bindings, .. } = &self.frames[depth] else {
            return;
        };
        let is_bound = |place: &Place| {
            let mut all = bindings.iter().filter(|it| it.place.root == place.root);
            all.any(|it| {
                it.place == *place
                    || it.place.path.is_empty() && matches!(it.source, Source::Told(..))
            })
        };
        let member = self.visible.iter().rfind(|it| {
            it.place.end_in(self.outline, found).is_some()
                && !is_bound(&it.place)
                && self.is_apart(&it.operand, *start, &[])
        });
        if let Some(place) = member.map(|it| it.place.clone()) {
            let binding = self.binding(place, Source::Implicit(found.clone()));
            self.frames[depth].bindings.push(binding);
        }
    }

    fn bind_implicitly(&mut self, depth: usize, found: &Use<'a>) -> Option<(usize, String)> {
        if let Root::Variable(variable, _) = &found.root
            && is_library_object(self.outline, &self.outline.symbols[*variable])
        {
            return None;
        }
        let binding = self.binding(Place::whole(&found.root), Source::Implicit(found.clone()));
        self.frames[depth].bindings.push(binding);
        self.find_in(depth, found)
    }

    /// The declaration of a binding's name, once the frame has been entered.
    pub(super) fn declaration(&self, binding: &Binding) -> String {
        let Binding { name, place, source, .. } = binding;
        match source {
            Source::Fresh(like) => format!("__typeof__({like}) {name}; "),
            Source::Told(index, _)
                if matches!(place.root, Root::This(_)) && place.path.is_empty() =>
            {
                format!("__typeof__(this) {name} = (__typeof__(this))accord_bound({index}); ")
            }
            Source::Told(first, _) if self.pack(place).is_some() => {
                packs::declaration(name, *first)
            }
            Source::Told(index, like) if self.outline.is_cpp => {
                format!(
                    "__typeof__({like}) &{name} = *(__typeof__({like}) *)accord_bound({index}); "
                )
            }
            Source::Told(index, like) => {
                format!("__typeof__({like}) *{name} = accord_bound({index}); ")
            }
            Source::Implicit(_) => String::new(),
        }
    }
}
