//! The calls that open a frame, and tell the runtime of its values and variables.

use super::Writer;
use super::frames::{Binding, Source};
use crate::Severity::{Error, Warning};
use crate::c::operand::{Fault, Operand, Parent, Place, Subscript, type_of};
use crate::c::outline::{Root, Use};
use crate::c::symbols::{Base, Layer, Type};
use crate::c::types::{Object, fields};
use crate::c::words::{Stretch, stretch_of};
use crate::plan::{Expression, Plan, is_private};
use accord_abi::{Construct, Habit, OMITTED, Role, Setting, Site};
use accord_syntax::Words;

/// A frame that is being written.
pub(super) struct Opening<'a> {
    /// The index of the word at which it stands.
    pub at: usize,
    pub plan: Plan<'a>,
    /// They go with the plan's items.
    pub operands: Vec<Operand<'a>>,
    /// The name of the variable that holds the frame.
    pub frame: String,
    values: String,
    pub variables: String,
}

/// A string constant. A `?` could start a trigraph.
pub(super) fn quoted(site: &Site) -> String {
    format!("\"{}\"", site.encode().replace('\\', "\\\\").replace('"', "\\\"").replace('?', "\\?"))
}

impl Opening<'_> {
    pub fn role(&self, index: usize) -> Role {
        self.plan.site.variables[index].role
    }

    /// All up to `accord_enter`. The frame ends with the block that holds this.
    pub fn calls(&self) -> String {
        let Self { plan, frame, values, variables, .. } = self;
        let (site, construct) = (quoted(&plan.site), plan.site.construct);
        let begin = format!(
            "long {frame} __attribute__((__cleanup__(accord_leave))) = accord_begin({site});"
        );
        // The sections of a directive that is switched off may be reached through null pointers.
        let binds = construct.is_compute() || construct == Construct::HostData;
        match plan.site.settings.contains(&Setting::If) && !binds {
            true => format!("{begin} {values}if ({frame}_if) {{ {variables}}} accord_enter(); "),
            false => format!("{begin} {values}{variables}accord_enter(); "),
        }
    }
}

impl<'a> Writer<'_, 'a> {
    /// Tells the plan's values. `None` if one of its items is no operand.
    pub(super) fn open(&mut self, at: usize, mut plan: Plan<'a>) -> Option<Opening<'a>> {
        if let Some(function) =
            self.outline.bodies.iter().rfind(|it| it.words.contains(&at) && it.function.is_some())
        {
            plan.site.function = self.function_name(function);
        }
        let operands: Vec<_> = plan.items.iter().map(|it| self.operand(at, it)).collect();
        let operands = operands.into_iter().collect::<Option<_>>()?;
        let (frame, mut values) = (self.new_name("frame"), String::new());
        for (index, (value, setting)) in plan.values.iter().zip(&plan.site.settings).enumerate() {
            let mut text = match value {
                Expression::Written(value) => {
                    self.text(stretch_of(self.outline.words, &value.span))
                }
                Expression::Constant(number) => number.to_string(),
            };
            if setting.is_condition() {
                text = format!("({text}) ? 1 : 0");
            }
            if *setting == Setting::If {
                values += &format!("int {frame}_if = {text}; ");
                text = format!("{frame}_if");
            }
            values += &format!("accord_value({index}, (long)({text})); ");
        }
        Some(Opening { at, plan, operands, frame, values, variables: String::new() })
    }

    fn operand(&mut self, at: usize, item: &accord_syntax::Item) -> Option<Operand<'a>> {
        let (rule, what) = match Operand::of(self.outline, item) {
            Ok(operand) => return Some(operand),
            Err(Fault::NoVariable) => ("syntax.format", "names no variable that is declared here"),
            Err(Fault::MemberOfSection) => (
                "data.section.contiguous",
                "is a member of a section; name each element's in a loop",
            ),
            Err(Fault::SectionOfObject) => (
                "data.section.bounds",
                "is a section of an object; take one of a pointer to its elements",
            ),
        };
        self.say(at, Error, rule, format!("`{}` {what}", item.text));
        None
    }

    /// Tells of the plan's item `index`, and returns the text that names it.
    pub(super) fn tell_operand(&mut self, opening: &mut Opening<'a>, index: usize) -> String {
        let (operand, role) = (opening.operands[index].clone(), opening.role(index));
        self.check_operand(opening, index);
        // A private copy takes nothing from the original, so that is not used.
        let is_unused =
            role == Role::Private && operand.is_whole() && operand.subscripts.is_empty();
        let text = match is_unused {
            true => self.outline.words[operand.words.clone()].spelling(),
            false => self.text(operand.words.clone()),
        };
        let object = Object { text: text.clone(), declared: operand.declared.clone() };
        match &operand.place {
            Some(place) if operand.subscripts.is_empty() || is_this(place) => {
                self.tell_place(opening, index, place, object);
            }
            _ => self.tell_section(opening, index, object, &operand),
        }
        let parent = match operand.parent {
            _ if is_private(role) => None,
            Some(Parent::This(root)) => Some(self.this_text(operand.words.start, root)),
            Some(Parent::Object(words)) => Some(self.text(words)),
            Some(Parent::Target(words)) => Some(format!("*{}", self.text(words))),
            None => None,
        };
        if let Some(text) = parent {
            let parent = Object { text, declared: Type::default() };
            opening.variables +=
                &format!("accord_within({}, {}); ", parent.address(self.outline), parent.size());
        }
        text
    }

    fn this_text(&mut self, at: usize, root: Root) -> String {
        let this = self.rebind(&Use { words: at..at, root, member: None });
        format!("*{}", this.map_or("this".to_owned(), |(_, text)| text))
    }

    fn check_operand(&mut self, opening: &Opening<'a>, index: usize) {
        let (operand, item) = (&opening.operands[index], &opening.plan.items[index].text);
        let is_pointer = operand.declared.may_be_pointer() || !operand.subscripts.is_empty();
        let is_member =
            operand.parent.is_some() && !matches!(operand.parent, Some(Parent::This(_)));
        match opening.role(index) {
            Role::Attach | Role::Detach if !is_pointer => {
                self.say(opening.at, Error, "attach.clause", format!("`{item}` is no pointer"));
            }
            Role::Deviceptr if !is_pointer => {
                self.say(opening.at, Error, "data.deviceptr", format!("`{item}` is no pointer"));
            }
            Role::Reduction(_) if is_member => {
                let message =
                    format!("`{item}` is a member, and a reduction should name a whole variable");
                self.say(opening.at, Warning, "compute.reduction.operators", message);
            }
            role if operand.place.is_none() && (is_private(role) || role == Role::UseDevice) => {
                self.refuse(
                    opening.at,
                    format!("`{item}` in this clause; name a variable or a member"),
                );
            }
            _ => {}
        }
    }

    /// One that has no section. `this` stands for its object, and an array parameter for its declared extent.
    fn tell_place(
        &mut self,
        opening: &mut Opening<'a>,
        index: usize,
        place: &Place,
        mut object: Object,
    ) {
        if is_this(place) {
            object =
                Object { text: format!("(*{})", object.text), declared: object.declared.element() };
        }
        opening.variables +=
            &format!("accord_variable({index}, {}); ", object.arguments(self.outline));
        let means_elements = match opening.role(index) {
            Role::Data(_) | Role::UpdateHost | Role::UpdateDevice | Role::Reduction(_) => true,
            role => matches!(
                role,
                Role::Implicit | Role::DefaultPresent | Role::Private | Role::Firstprivate
            ),
        };
        if let Some(extent) = self.extent(place).filter(|_| means_elements) {
            opening.plan.site.variables[index].habit = Some(Habit::ParameterExtent);
            object = self.tell_subscript(opening, &object, "0", &extent);
        }
        self.tell_fields(opening, index, &object);
    }

    fn tell_section(
        &mut self,
        opening: &mut Opening<'a>,
        index: usize,
        mut object: Object,
        operand: &Operand<'a>,
    ) {
        opening.variables +=
            &format!("accord_variable({index}, {}); ", object.arguments(self.outline));
        for (level, subscript) in operand.subscripts.iter().enumerate() {
            let (start, length) = match subscript {
                Subscript::Index(at) => (self.text(at.clone()), "1".to_owned()),
                Subscript::Section { start, length } => {
                    let start =
                        if start.is_empty() { "0".to_owned() } else { self.text(start.clone()) };
                    let place = operand.place.as_ref().filter(|_| level == 0 && length.is_empty());
                    let length = match place.and_then(|it| self.extent(it)) {
                        Some(extent) => format!("{extent} - ({start})"),
                        None => self.length(opening, index, &object, length),
                    };
                    (start, length)
                }
            };
            object = self.tell_subscript(opening, &object, &start, &length);
        }
        self.tell_fields(opening, index, &object);
    }

    fn length(
        &mut self,
        opening: &Opening,
        index: usize,
        object: &Object,
        length: &Stretch,
    ) -> String {
        if !length.is_empty() {
            return self.text(length.clone());
        }
        let Type { layers, .. } = &object.declared;
        if !layers.is_empty()
            && (object.declared.may_be_pointer() || object.declared.is_incomplete())
        {
            let message = format!(
                "`{}` needs a length, since its size is not known",
                opening.plan.items[index].text
            );
            self.say(opening.at, Error, "data.section.bounds", message);
        }
        omitted()
    }

    /// Returns the first element.
    fn tell_subscript(
        &mut self,
        opening: &mut Opening,
        array: &Object,
        start: &str,
        length: &str,
    ) -> Object {
        let element = array.first_element();
        let (size, code) = (element.size(), element.code(self.outline));
        opening.variables +=
            &format!("accord_subscript((long)({start}), (long)({length}), {size}, {code}); ");
        element
    }

    fn tell_fields(&mut self, opening: &mut Opening, index: usize, object: &Object) {
        let is_complex = matches!(object.declared.base, Base::Class(it) if self.outline.symbols[it].name == "complex");
        if matches!(opening.role(index), Role::Reduction(_)) && !is_complex {
            let (fields, mut array) =
                (fields(self.outline, object).unwrap_or_default(), object.clone());
            // The runtime steps from struct to struct by the size in the last subscript.
            while !fields.is_empty() && array.declared.rank() > 0 {
                array = self.tell_subscript(opening, &array, "0", &omitted());
            }
            for field in fields {
                opening.variables += &format!("accord_field({}); ", field.arguments(self.outline));
            }
        }
    }

    /// Adds to the site a variable that no clause names.
    pub(super) fn tell_implicit(
        &mut self,
        opening: &mut Opening<'a>,
        binding: &mut Binding<'a>,
        role: Role,
    ) {
        let Source::Implicit(found) = &binding.source else { return };
        let (place, root) = (&binding.place, Use { member: None, ..found.clone() });
        let written = match place.root {
            Root::This(_) => "this".to_owned(),
            Root::Variable(..) => self.outline.words[root.words.clone()].spelling(),
        };
        let outer = self.rebind(&root).filter(|(end, _)| *end == root.words.end);
        let path = place.path.concat();
        let text = outer.map_or(written.clone(), |(_, text)| text) + &path;
        let member = self.visible.iter().rfind(|it| it.place == *place && !path.is_empty());
        let declared =
            member.map_or(type_of(self.outline, &root), |it| it.operand.declared.clone());
        let index = opening.plan.add((written + &path).trim_start_matches("this->"), role);
        let object = Object { text: text.clone(), declared };
        self.tell_place(opening, index, place, object.clone());
        // A clause that names `p->x` shows that `p` points at one struct, as `this` does.
        let mut named = opening.operands.iter().chain(self.visible.iter().map(|it| &it.operand));
        let is_member = |it: &Place| it.root == place.root && it.path.first() == Some(&"->");
        if named.any(|it| it.place.as_ref().is_some_and(is_member))
            && role == Role::Implicit
            && path.is_empty()
            && !is_this(place)
            && object.declared.layers.last() == Some(&Layer::Pointer)
            && self.extent(place).is_none()
        {
            self.tell_subscript(opening, &object, "0", "1");
        }
        binding.source = Source::Told(index, text);
    }

    /// Declares the names of the bindings that are used.
    pub(super) fn declarations(&self, opening: &Opening, bindings: &[Binding]) -> String {
        let mut text = String::new();
        for binding in bindings.iter().filter(|it| it.is_used) {
            text += &self.declaration(binding);
            let Source::Told(index, _) = binding.source else { continue };
            let may_be_object = opening.operands.get(index).is_some_and(|it| {
                it.subscripts.is_empty()
                    && it.declared.layers.is_empty()
                    && !matches!(it.declared.base, Base::Number(_))
            });
            if self.outline.is_cpp && opening.role(index) == Role::Private && may_be_object {
                let name = &binding.name;
                text += &format!(
                    "accord_private<__typeof__({name})> {name}_life(__builtin_addressof({name})); "
                );
            }
        }
        text
    }
}

/// The least `long` cannot be written as a literal.
fn omitted() -> String {
    format!("{}L - 1", OMITTED + 1)
}

fn is_this(place: &Place) -> bool {
    matches!(place.root, Root::This(_)) && place.path.is_empty()
}
