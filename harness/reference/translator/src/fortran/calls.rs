//! Writes the calls that tell the runtime of a directive.
//!
//! A call that takes a variable has an interface for that variable's type and rank. The runtime then gets the variable's
//! own descriptor, whatever its type is.

use super::Translator;
use super::block::{Block, Interface, joined};
use super::scope::Object;
use super::variable::{Base, Length, Storage, Variable};
use crate::plan::{Expression, Plan};
use accord_abi::{OMITTED, Role, Site};
use accord_syntax::{Node, Subscript, Value};

/// The call that describes a variable.
fn describe(index: usize, text: &str, variable: &Variable) -> (Interface, String) {
    let (form, element) = (variable.form(), variable.base.element() as i32);
    let call = |actuals: &str| {
        format!("call accord_describe({index}_4, {}_4, {element}_4, {actuals})", form.code())
    };
    if variable.base.is_c_pointer() && form.rank == 0 && !form.is_indirect {
        let dummy = format!("{}, target, intent(in) :: accord_a", variable.base.spelling());
        let interface = Interface::new("accord_describe_address", 1, &variable.base, &dummy);
        return (interface, format!("call accord_describe_address({index}_4, {text})"));
    }
    // `target` tells the optimiser that the runtime keeps the address.
    let storage = match variable.storage {
        Storage::Own => "target",
        Storage::Pointer => "pointer",
        Storage::Allocatable => "allocatable, target",
    };
    let by_value = match variable.base {
        Base::Character { kind, .. } => {
            Base::Character { length: Length::Assumed, kind }.spelling()
        }
        _ => variable.base.spelling(),
    };
    let declared = if form.is_indirect { variable.base.spelling() } else { by_value.clone() };
    // Only a dummy of assumed shape is sure to be given the array's own lower bounds.
    let is_any_rank = form.is_assumed_size || (form.rank == 0 && !form.is_address());
    let shape = if is_any_rank { "(..)".into() } else { variable.deferred_shape() };
    let mut dummies = format!("{declared}, {storage}, intent(in) :: accord_a{shape}");
    let mut calls = call(text);
    if form.is_address() && !form.is_class {
        dummies += &format!("; {by_value}, optional, intent(in) :: accord_v(..)");
        calls = call(&format!("{text}, {text}"));
        // gfortran gives a member of deferred length a size of 0.
        if let Base::Character { length: Length::Deferred, kind } = variable.base {
            calls += &format!(
                "; block; intrinsic :: len; call accord_string_bytes({kind} * len({text}, 8)); end block"
            );
        }
    }
    (Interface::new("accord_describe", 3, &variable.base, &dummies), calls)
}

fn site_constant(site: &Site) -> String {
    // Some builds give a backslash a meaning.
    format!(
        "'{}' // achar(0)",
        site.encode().replace('\'', "''").replace('\\', "' // achar(92) // '")
    )
}

/// A directive's variables, each as the runtime is told of it.
pub(super) struct Told<'a> {
    pub plan: Plan<'a>,
    /// By the index in the site.
    pub objects: Vec<Option<Object>>,
}

impl Told<'_> {
    pub fn add(&mut self, name: &str, role: Role, object: Object) -> usize {
        self.objects.push(Some(object));
        self.plan.add(name, role)
    }

    /// The index of the clause's variable through which the code inside finds a name.
    pub fn binding(&self, name: &str) -> Option<usize> {
        let in_common = || self.plan.site.variables.iter().position(|it| it.name == name);
        self.plan.binding(name).or_else(in_common).filter(|at| self.objects[*at].is_some())
    }
}

impl<'a> Translator<'a> {
    /// Looks up the items of a plan. A common block becomes its members.
    pub fn resolve(&mut self, at: Node, plan: Plan<'a>) -> Told<'a> {
        let objects = plan.items.iter().map(|item| self.object(at, item)).collect();
        let mut told = Told { plan, objects };
        for (index, item) in told.plan.items.clone().into_iter().enumerate() {
            let about = told.plan.site.variables[index].clone();
            if item.parts.is_empty() {
                let found = self.common_members(&item.name);
                if found.is_none() {
                    self.unit.error(
                        at,
                        "syntax.format",
                        format!("there is no common block `{}` here", item.name),
                    );
                }
                for member in found.unwrap_or_default() {
                    if let super::scope::Meaning::Variable(variable) = self.meaning(at, member) {
                        let added =
                            told.add(member, about.role, self.whole_object(member, variable));
                        told.plan.site.variables[added].is_implicit = false;
                    }
                }
            }
            let Some(Object { variable, .. }) = &told.objects[index] else { continue };
            let subscripts = item.parts.last().map_or(0, |it| it.subscripts.len());
            if matches!(about.role, Role::Attach | Role::Detach) && variable.storage == Storage::Own
            {
                self.unit.error(
                    at,
                    "attach.clause",
                    format!("`{}` is neither a pointer nor an allocatable", item.name),
                );
            } else if subscripts > 0
                && variable.rank > 0
                && subscripts != usize::from(variable.rank)
            {
                self.unit.error(
                    at,
                    "data.section.bounds",
                    format!(
                        "`{}` has rank {}, so its section needs as many subscripts",
                        item.name, variable.rank
                    ),
                );
            }
            // A private pointer is only a pointer, which needs nothing of the runtime.
            if about.role == Role::Private
                && variable.storage == Storage::Pointer
                && subscripts == 0
            {
                told.objects[index].iter_mut().for_each(Object::leave_untold);
            }
        }
        told
    }

    /// Adds the calls that come before `accord_enter`, and returns the name of the frame.
    pub fn begin(&mut self, block: &mut Block, told: &Told<'a>) -> String {
        let (frame, Told { plan, objects }) = (self.fresh_name(), told);
        block.declare_plain(&format!("integer(8) :: {frame}"));
        block.add(&format!("call accord_begin({frame}, {})", site_constant(&plan.site)));
        for (index, (setting, value)) in plan.site.settings.iter().zip(&plan.values).enumerate() {
            block.add(&match value {
                Expression::Constant(number) => {
                    format!("call accord_value({index}_4, [integer(8) :: {number}])")
                }
                Expression::Written(it) if setting.is_condition() => format!(
                    "call accord_condition({index}_4, [logical(8) :: {}])",
                    self.expression(&it.span)
                ),
                Expression::Written(it) => format!(
                    "call accord_value({index}_4, [integer(8) :: {}])",
                    self.expression(&it.span)
                ),
            });
        }
        let mut typed = Vec::new();
        for (index, object) in objects.iter().enumerate() {
            let Some(Object { text, variable, parent, guard }) = object else { continue };
            let mut calls = Vec::new();
            if let Some((text, parent)) = parent {
                let (interface, call) = describe(index, text, parent);
                calls.push(interface.around(&call));
                calls.push("call accord_parent()".into());
            }
            let (interface, call) = describe(index, text, variable);
            calls.push(call);
            let part = plan.items.get(index).and_then(|it| it.parts.last());
            let subscripts =
                part.filter(|_| variable.rank > 0).map_or(&[][..], |it| &it.subscripts);
            calls.extend(subscripts.iter().map(|it| self.triplet(it)));
            if matches!(plan.site.variables[index].role, Role::Reduction(_)) {
                calls.push(self.fields(text, variable));
            }
            let calls = match guard {
                Some(guard) => format!("if ({guard}) then; {}; end if", joined(&calls)),
                None => joined(&calls),
            };
            // For a number, the interface in the module `accord_runtime` will do.
            match (&variable.base, variable.rank, variable.storage) {
                (Base::Intrinsic(..), 0, Storage::Own) => block.add(&calls),
                _ => typed.push((interface, calls)),
            }
        }
        typed.into_iter().for_each(|(interface, calls)| block.add_typed(interface, calls));
        frame
    }

    fn triplet(&self, subscript: &Subscript) -> String {
        // The least integer has no literal.
        let bound = |value: Option<&Value>| {
            value.map_or(format!("{}_8 - 1_8", OMITTED + 1), |it| self.expression(&it.span))
        };
        let (lower, upper, stride) = match subscript {
            Subscript::Bounds { lower, upper, stride } => {
                (lower.as_ref(), upper.as_ref(), stride.as_ref())
            }
            Subscript::Index(index) => (Some(index), Some(index), None),
            Subscript::Length { .. } => (None, None, None),
        };
        let stride = stride.map_or("1".into(), |it| self.expression(&it.span));
        format!("call accord_triplet([integer(8) :: {}, {}, {stride}])", bound(lower), bound(upper))
    }

    /// Tells of each number in a derived type that is reduced. Of an array, that is its first element.
    fn fields(&mut self, text: &str, variable: &Variable) -> String {
        let Base::Derived(derived) = &variable.base else { return String::new() };
        let first = (1..=variable.rank).map(|dimension| format!("lbound({text}, {dimension})"));
        let element = subscripted(text, &Vec::from_iter(first));
        let components =
            self.symbols.derived_type(self.scope, &derived.name).map(|it| &it.1.components);
        let members: Vec<_> = components
            .into_iter()
            .flatten()
            .filter_map(|it| Some((it.name, Variable::of(it, &self.symbols, self.scope)?)))
            .filter(|it| it.1.storage == Storage::Own)
            .collect();
        let mut calls = Vec::new();
        for (name, member) in members {
            let text = format!("{element}%{name}");
            if let Base::Intrinsic(_, number) = member.base {
                calls.push(format!("call accord_fortran_field({}_4, {text})", number as i32));
                continue;
            }
            let (mut each, mut indices) = (Block::default(), Vec::new());
            for dimension in 1..=member.rank {
                let index = self.fresh_name();
                each.declare_plain(&format!("integer(8) :: {index}"));
                each.add(&format!(
                    "do {index} = lbound({text}, {dimension}), ubound({text}, {dimension})"
                ));
                each.closing.push("end do".into());
                indices.push(index);
            }
            each.add(&self.fields(&subscripted(&text, &indices), &Variable::scalar(member.base)));
            calls.push(each.alone());
        }
        joined(&calls)
    }
}

fn subscripted(text: &str, indices: &[String]) -> String {
    if indices.is_empty() { text.to_owned() } else { format!("{text}({})", indices.join(", ")) }
}
