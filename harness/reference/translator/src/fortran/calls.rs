//! Writes the calls that tell the runtime of a directive, and those that bind variables anew.
//!
//! A call that takes a variable has an interface of its own, written for that variable's type and rank. The runtime then
//! gets the variable's own descriptor, whatever its type is.

use super::Translator;
use super::scope::{Object, Rebound};
use super::variable::{Base, Length, Storage, Variable};
use crate::plan::{Expression, Plan};
use accord_abi::{Form, OMITTED, Role, Site};
use accord_syntax::{Node, Subscript, Value};
use std::collections::BTreeSet;

/// Statements, each ending with a semicolon, for one `block`.
#[derive(Debug, Default)]
pub(super) struct Block {
    uses: BTreeSet<String>,
    declarations: String,
    pub statements: String,
    /// The pairs of an `associate` that ends the block's start.
    associations: Vec<String>,
}

impl Block {
    pub fn with_runtime() -> Self {
        Self { uses: ["use accord_runtime; ".to_owned()].into(), ..Self::default() }
    }

    pub fn add_use(&mut self, statement: &str) {
        self.uses.insert(format!("{statement}; "));
    }

    pub fn declare(&mut self, base: &Base, rest: &str) {
        self.uses.extend(base.use_statement());
        self.declare_plain(&format!("{}{rest}", base.spelling()));
    }

    pub fn declare_plain(&mut self, declaration: &str) {
        self.declarations += &format!("{declaration}; ");
    }

    pub fn add(&mut self, statement: &str) {
        self.statements += &format!("{}; ", statement.trim_end_matches([';', ' ']));
    }

    /// The text before and after the code that it encloses.
    pub fn around(self) -> (String, String) {
        let Self { uses, declarations, statements, associations } = self;
        let start = format!("block; {}{declarations}{statements}", String::from_iter(uses));
        match associations.is_empty() {
            true => (start + "continue", "end block".into()),
            false => (
                format!("{start}associate ({})", associations.join(", ")),
                "end associate; end block".into(),
            ),
        }
    }

    pub fn alone(self) -> String {
        let (start, end) = self.around();
        format!("{start}; {end}")
    }
}

/// A call of a routine of the runtime that is given `variable` as its argument `a`.
fn typed_call(
    routine: &str,
    numbers: &[i32],
    variable: &Variable,
    dummies: &str,
    actuals: &str,
) -> String {
    let names: String = (0..numbers.len()).map(|at| format!("accord_{at}, ")).collect();
    let values: String = numbers.iter().map(|it| format!("{it}_4, ")).collect();
    let import = if let Base::Derived(derived) = &variable.base {
        format!("import {}; ", derived.local_name)
    } else {
        String::new()
    };
    let second = if dummies.contains("accord_v") { ", accord_v" } else { "" };
    format!(
        "block; {}interface; pure subroutine {routine}({names}accord_a{second}); {import}integer(4), value :: {}; {dummies}; \
         end subroutine; end interface; call {routine}({values}{actuals}); end block",
        variable.base.use_statement().unwrap_or_default(),
        names.trim_end_matches([',', ' ']),
    )
}

fn describe(index: usize, text: &str, variable: &Variable) -> String {
    let (form, declared) = (variable.form(), variable.base.spelling());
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
        _ => declared.clone(),
    };
    let declared = if form.is_indirect { declared } else { by_value.clone() };
    // Only a dummy of assumed shape is sure to be given the array's own lower bounds.
    let is_any_rank = form.is_assumed_size || (form.rank == 0 && !form.is_address());
    let shape = if is_any_rank { "(..)".into() } else { variable.deferred_shape() };
    let (mut dummies, mut actuals) =
        (format!("{declared}, {storage}, intent(in) :: accord_a{shape}"), text.to_owned());
    if form.is_address() && !form.is_class {
        dummies += &format!("; {by_value}, optional, intent(in) :: accord_v(..)");
        actuals += &format!(", {text}");
    }
    typed_call(
        "accord_describe",
        &[index as i32, form.code(), variable.base.element() as i32],
        variable,
        &dummies,
        &actuals,
    )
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
                let found = self
                    .symbols
                    .around(self.scope)
                    .find_map(|it| it.commons.get(item.name.trim_matches('/')))
                    .cloned();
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
                told.objects[index].iter_mut().for_each(|it| it.guard = Some(".false.".into()));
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
        for (index, object) in objects.iter().enumerate() {
            let Some(Object { text, variable, parent, guard }) = object else { continue };
            let mut calls = Vec::new();
            if let Some((text, parent)) = parent {
                calls.extend([describe(index, text, parent), "call accord_parent()".into()]);
            }
            calls.push(describe(index, text, variable));
            let subscripts = plan
                .items
                .get(index)
                .and_then(|it| it.parts.last())
                .map_or(&[][..], |it| &it.subscripts);
            calls
                .extend(subscripts.iter().filter(|_| variable.rank > 0).map(|it| self.triplet(it)));
            if matches!(plan.site.variables[index].role, Role::Reduction(_)) && variable.rank == 0 {
                self.fields(text, &variable.base, &mut calls);
            }
            block.add(&match guard {
                Some(guard) => format!("if ({guard}) then; {}; end if", calls.join("; ")),
                None => calls.join("; "),
            });
        }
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

    /// Tells of each number in a derived type that is reduced.
    fn fields(&self, text: &str, base: &Base, calls: &mut Vec<String>) {
        let Base::Derived(derived) = base else { return };
        let components = self
            .symbols
            .derived_type(self.scope, &derived.name)
            .map_or(&[][..], |it| &it.1.components);
        for (component, member) in components
            .iter()
            .filter_map(|it| Some((it, Variable::of(it, &self.symbols, self.scope)?)))
        {
            let text = format!("{text}%{}", component.name);
            match member.base {
                _ if member.storage != Storage::Own => {}
                Base::Intrinsic(_, element) => {
                    calls.push(format!("call accord_fortran_field({}_4, {text})", element as i32))
                }
                _ if member.rank == 0 => self.fields(&text, &member.base, calls),
                _ => {}
            }
        }
    }

    /// Makes a variable or a member, in `inner`, mean what the runtime has bound it to. `outer` is the block around that.
    pub fn rebind(
        &mut self,
        outer: &mut Block,
        inner: &mut Block,
        told: &Told,
        index: usize,
        is_passed: bool,
    ) {
        let (path, Some(Object { text, variable, guard, .. })) =
            (&told.plan.site.variables[index].name, &told.objects[index])
        else {
            return;
        };
        let name = if path.contains('%') { self.fresh_name() } else { path.clone() };
        let mut present = self.rebound(path).and_then(|it| it.present.clone());
        if variable.is_optional {
            let flag = present.insert(self.fresh_name());
            outer.declare_plain(&format!("logical :: {flag}"));
            outer.add(&format!("{flag} = present({text})"));
        }
        let base = match variable.base {
            Base::Character { length: Length::Assumed, kind } => {
                Base::Character { length: Length::Deferred, kind }
            }
            ref other => other.clone(),
        };
        // A dummy argument may need an allocatable. `save` keeps it from being freed, and the device's turn from being shared.
        let stays_allocatable =
            is_passed && variable.storage == Storage::Allocatable && self.may_save;
        // An element of a pointer could not start an array argument, but that of an associate name can.
        let is_associated = variable.rank > 0
            && variable.storage != Storage::Pointer
            && guard.is_none()
            && !stays_allocatable
            && !base.is_class()
            && !matches!(base, Base::Character { .. });
        let pointer = if is_associated { self.fresh_name() } else { name.clone() };
        let (shape, storage) = (
            variable.deferred_shape(),
            if stays_allocatable { Storage::Allocatable } else { Storage::Pointer },
        );
        let (attributes, dummy) = match storage {
            Storage::Allocatable => ("allocatable, target, save", "allocatable"),
            _ if variable.is_contiguous && variable.rank > 0 => ("pointer, contiguous", "pointer"),
            _ => ("pointer", "pointer"),
        };
        inner.declare(&base, &format!(", {attributes} :: {pointer}{shape}"));
        let dummies = format!("{}, {dummy} :: accord_a{shape}", base.spelling());
        let stand_in = Variable {
            base,
            storage,
            is_optional: false,
            is_implicitly_typed: false,
            is_assumed_size: false,
            ..variable.clone()
        };
        inner.add(&match stand_in.base {
            Base::Character { length: Length::Deferred, kind } => typed_call(
                "accord_rebind_text",
                &[index as i32, kind.into()],
                &stand_in,
                &dummies,
                &pointer,
            ),
            _ => typed_call("accord_rebind", &[index as i32], &stand_in, &dummies, &pointer),
        });
        inner.associations.extend(is_associated.then(|| format!("{name} => {pointer}")));
        let was_allocatable = variable.storage == Storage::Allocatable
            || self.rebound(path).is_some_and(|it| it.allocated.is_some());
        let allocated =
            (was_allocatable && !stays_allocatable).then(|| format!("associated({pointer})"));
        let stand_in =
            Variable { storage: if is_associated { Storage::Own } else { storage }, ..stand_in };
        self.rebound.push(Rebound {
            path: path.clone(),
            stand_in: Some((name, stand_in)),
            present,
            allocated,
        });
    }

    /// Gives a scalar an ordinary local variable in `inner`. If there is an `outer`, it starts with the value there.
    pub fn make_local(
        &mut self,
        outer: Option<&mut Block>,
        inner: &mut Block,
        name: &str,
        variable: &Variable,
    ) {
        inner.declare(&variable.base, &format!(" :: {name}"));
        if let Some(outer) = outer {
            let value = self.fresh_name();
            outer.declare(&variable.base, &format!(" :: {value}"));
            outer.add(&format!("{value} = {name}"));
            inner.add(&format!("{name} = {value}"));
        }
        let stand_in = Some((name.to_owned(), Variable::scalar(variable.base.clone())));
        self.rebound.push(Rebound {
            path: name.to_owned(),
            stand_in,
            present: None,
            allocated: None,
        });
    }
}

/// A variable of assumed rank can be used only through `select rank`, so no pointer can stand for it.
pub(super) fn can_rebind(variable: &Variable) -> bool {
    variable.rank != Form::ANY_RANK
}
