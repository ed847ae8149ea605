//! Resolves a scenario's variables and procedures.

use std::sync::Arc;

use accord_events::Language;
use indexmap::IndexMap;

use super::names::check_identifier;
use super::{Class, Construct, Datum, Lowering, MAX_ELEMENTS, Procedure, Program, Variable};
use crate::refusal::{invalid, limit, require};
use crate::scenario::{
    self, Argument, Array, Declare, Element, Form, Int, Ref, Scalar, Scenario, Scope, Storage,
    position,
};
use crate::{Cause, ImplicitCopies, Refusal};

/// The most bytes in an automatic array, which must fit on a default stack.
const MAX_AUTOMATIC_BYTES: u64 = 1 << 20;
/// The most bytes in all of a scenario's arrays.
const MAX_TOTAL_BYTES: u64 = 1 << 30;
/// Deeper names would not fit on a line of Fortran.
const MAX_NESTING: usize = 2;
const MAX_LOWER_BOUND: i64 = 1 << 20;

impl Program {
    pub fn with(
        scenario: &Scenario,
        language: Language,
        copies: ImplicitCopies,
    ) -> Result<Self, Refusal> {
        let mut lowering = Lowering::new(scenario, language, copies);
        let mut targets = Vec::new();
        for (name, array) in &scenario.arrays {
            let variable = lowering.array(name, array)?;
            lowering.add(variable)?;
            targets.extend(array.target.as_ref().map(|target| (Ref::whole(name), target)));
        }
        for (name, scalar) in &scenario.scalars {
            let variable = lowering.scalar(name, scalar)?;
            lowering.add(variable)?;
        }
        for (name, members) in &scenario.structs {
            let variable = lowering.composite(name, members)?;
            lowering.add(variable)?;
            for (member, array) in members {
                let pointer = Ref { member: Some(member.clone()), ..Ref::whole(name) };
                targets.extend(array.target.as_ref().map(|target| (pointer, target)));
            }
        }
        let resolve = |(pointer, target)| {
            let pointer = lowering.pointer(&pointer)?;
            lowering.target(&pointer, target).map(|target| (pointer, target))
        };
        let targets = targets.into_iter().map(resolve).collect::<Result<_, _>>()?;
        for (name, procedure) in &scenario.procedures {
            lowering.procedure(name, procedure)?;
        }
        let body = lowering.steps(&scenario.steps)?;
        let Lowering { variables, procedures, has_targets, .. } = lowering;
        Ok(Self { language, variables, targets, procedures, body, has_targets })
    }
}

impl Lowering {
    /// Resolves a procedure, which sees its own variables and the globals.
    fn procedure(&mut self, name: &str, procedure: &scenario::Procedure) -> Result<(), Refusal> {
        check_identifier(name)?;
        self.check_unused(name)?;
        let mut inner = self.callee(name);
        let mut args = Vec::new();
        for (name, argument) in &procedure.args {
            let mut variable = inner.argument(name, argument)?;
            if let Some(like) = &argument.like {
                let model = self.resolve(&Ref::whole(like))?.variable;
                require!(model.is_struct(), "`like` names a struct, and `{like}` is not one");
                require!(model.struct_count().is_none(), "`like` cannot name an array of structs");
                (variable.class, variable.element) = (model.class.clone(), model.element);
            }
            args.push(inner.add(variable)?);
        }
        let mut locals = Vec::new();
        for (name, array) in &procedure.arrays {
            require!(
                array.scope == Scope::Local && array.target.is_none(),
                "`{name}` is local to a procedure, so it takes no `scope` or `target`"
            );
            let variable = inner.array(name, array)?;
            locals.push(inner.add(variable)?);
        }
        let declare = procedure.declare.as_ref().map(|d| inner.clauses(Construct::Declare, d));
        let declare = declare.transpose().map_err(|cause| cause.at(&format!("{name}-declare")))?;
        inner.enclosing.extend(declare.clone());
        let body = inner.steps(&procedure.steps)?;
        let procedure = Arc::new(Procedure { name: name.to_owned(), args, locals, declare, body });
        self.return_from(inner, procedure);
        Ok(())
    }

    fn check_unused(&self, name: &str) -> Result<(), Cause> {
        require!(
            !self.variables.iter().any(|variable| variable.name == name)
                && !self.procedures.iter().any(|procedure| procedure.name == name)
                && self.owner.as_deref() != Some(name),
            "`{name}` is declared twice"
        );
        Ok(())
    }

    fn add(&mut self, variable: Variable) -> Result<Arc<Variable>, Cause> {
        self.check_unused(&variable.name)?;
        let variable = Arc::new(variable);
        self.variables.push(variable.clone());
        Ok(variable)
    }

    fn plain(&mut self, name: &str, class: Class, element: Element) -> Result<Variable, Cause> {
        check_identifier(name)?;
        self.declared += 1;
        Ok(Variable {
            name: name.to_owned(),
            id: self.declared,
            class,
            element,
            extents: Vec::new(),
            lower: 1,
            storage: Storage::Static,
            scope: Scope::Local,
            declare: None,
            dummy: None,
            allocated: true,
            initial: 100 * self.declared as i64,
        })
    }

    fn shaped(
        &mut self,
        name: &str,
        element: Element,
        extents: Vec<&Int>,
        lower: Option<i32>,
    ) -> Result<Variable, Cause> {
        let extents: Vec<i64> =
            extents.iter().map(|extent| extent.value(&self.params)).collect::<Result<_, _>>()?;
        require!(
            (1..=3).contains(&extents.len()) && extents.iter().all(|extent| *extent > 0),
            "`{name}` needs a `len`, or a `shape` of one to three extents, above 0"
        );
        let elements = extents.iter().fold(1, |product: i64, e| product.saturating_mul(*e));
        limit!(elements, MAX_ELEMENTS, "the number of elements in `{name}`");
        let lower = lower.map_or(1, i64::from);
        limit!(lower.abs(), MAX_LOWER_BOUND, "the lower bound of `{name}`");
        if lower != 1 {
            self.only_fortran("a lower bound")?;
        }
        Ok(Variable { extents, lower, ..self.plain(name, Class::Array, element)? })
    }

    fn array(&mut self, name: &str, array: &Array) -> Result<Variable, Cause> {
        let Array { storage, scope, declare, .. } = *array;
        let extents = extents(name, &array.len, &array.shape)?;
        let shaped = self.shaped(name, array.element, extents, array.lower)?;
        let mut variable = Variable { storage, scope, declare, ..shaped };
        let indirect = variable.is_indirect();
        require!(
            indirect || !array.unallocated,
            "`{name}` is `unallocated`, so its storage must be allocatable or pointer"
        );
        variable.allocated = !(array.unallocated
            || array.target.is_some()
            || storage == Storage::Device
            || (indirect && declare.is_some()));
        match (storage, scope) {
            (Storage::Static, _) | (_, Scope::Local) => {}
            (Storage::Allocatable | Storage::Pointer, Scope::Global) => {}
            _ => return Err(invalid!("`{name}` cannot have {storage} storage at {scope} scope")),
        }
        if storage == Storage::Device {
            self.only_c("a device pointer")?;
        }
        if indirect && let Some(declare) = declare {
            self.only_fortran("`declare` on allocated data")?;
            require!(
                matches!(declare, Declare::Create | Declare::DeviceResident),
                "`{name}` is allocated, so `declare` must be create or device_resident"
            );
        }
        self.check_scope(&variable)?;
        let bytes = variable.len() as u64 * variable.element.bytes();
        if storage == Storage::Automatic {
            limit!(bytes, MAX_AUTOMATIC_BYTES, "the size in bytes of the automatic array `{name}`");
        }
        self.bytes += bytes;
        limit!(self.bytes, MAX_TOTAL_BYTES, "the size in bytes of all arrays");
        Ok(variable)
    }

    fn scalar(&mut self, name: &str, scalar: &Scalar) -> Result<Variable, Cause> {
        let Scalar { element, value, scope, declare } = *scalar;
        let plain = self.plain(name, Class::Scalar, element)?;
        let variable = Variable { scope, declare, initial: value.into(), ..plain };
        self.check_scope(&variable)?;
        Ok(variable)
    }

    fn check_scope(&self, variable: &Variable) -> Result<(), Cause> {
        let Variable { name, scope, declare, .. } = variable;
        require!(
            declare.is_none() || variable.is_global(),
            "`{name}` has `declare`, so it needs `scope: global` or `scope: common`"
        );
        if *scope == Scope::Common {
            self.only_fortran("a common block")?;
            require!(
                *declare != Some(Declare::Copyin),
                "`{name}` is in a common block, which has no initial value for `declare copyin`"
            );
        }
        Ok(())
    }

    fn composite(
        &mut self,
        name: &str,
        arrays: &IndexMap<String, Array>,
    ) -> Result<Variable, Cause> {
        let mut members = Vec::new();
        for (member, array) in arrays {
            require!(
                array.scope == Scope::Local
                    && !matches!(array.storage, Storage::Automatic | Storage::Device),
                "the member `{name}.{member}` must be static, allocatable or pointer, with no scope"
            );
            let path = path_of(member);
            let (groups, last) = path.rsplit_once('.').unwrap_or(("", path));
            path.split('.').try_for_each(check_identifier)?;
            require!(
                groups.split('.').count() <= MAX_NESTING,
                "`{name}.{member}` lies in more than {MAX_NESTING} nested structs"
            );
            require!(
                !arrays.keys().any(|other| path_of(other).starts_with(&format!("{path}."))),
                "`{name}.{member}` is both an array and a struct; rename one"
            );
            members.push(Arc::new(Variable { name: member.clone(), ..self.array(last, array)? }));
        }
        check_array_of_structs(name, &members)?;
        let inline: Vec<_> = members.iter().filter(|member| !member.is_indirect()).collect();
        require!(
            !members.is_empty() && inline.len() <= 1,
            "`{name}` needs at least one member, and at most one of them may be static"
        );
        let element = inline.first().map_or(Element::I32, |member| member.element);
        self.plain(name, Class::Struct { type_name: format!("{name}_type"), members }, element)
    }

    fn argument(&mut self, name: &str, argument: &Argument) -> Result<Variable, Cause> {
        let variable = if argument.like.is_some() {
            require!(
                *argument == Argument { like: argument.like.clone(), ..Argument::default() },
                "`{name}` has `like`, so it takes nothing else"
            );
            self.plain(name, Class::Scalar, argument.element)?
        } else {
            let extents = extents(name, &argument.len, &argument.shape)?;
            self.shaped(name, argument.element, extents, argument.lower)?
        };
        let storage = match argument.form {
            Form::Allocatable => Storage::Allocatable,
            Form::Pointer => Storage::Pointer,
            _ => Storage::Static,
        };
        Ok(Variable { storage, dummy: Some(argument.form), allocated: false, ..variable })
    }

    /// Resolves a pointer that may be given another target.
    pub(super) fn pointer(&self, pointer: &Ref) -> Result<Datum, Cause> {
        let datum = self.resolve(pointer)?;
        let leaf = datum.leaf();
        require!(
            leaf.storage == Storage::Pointer
                && leaf.dummy.is_none()
                && leaf.declare.is_none()
                && datum.section.is_none(),
            "`{pointer}` cannot be given a target: it must be a whole variable or member with \
             `storage: pointer` and no `declare`"
        );
        Ok(datum)
    }

    pub(super) fn target(&mut self, pointer: &Datum, target: &Ref) -> Result<Datum, Cause> {
        let target = self.resolve(target)?;
        let leaf = target.leaf();
        require!(
            target.is_slab()
                && (leaf.element, target.shape()) == (pointer.leaf().element, pointer.shape()),
            "`{pointer}` cannot point at `{target}`, which needs its type and shape, and no gaps"
        );
        require!(
            target.variable.dummy.is_none() && leaf.storage != Storage::Device,
            "`{target}` is an argument or a device pointer, so it cannot be a target"
        );
        self.has_targets = true;
        Ok(target)
    }
}

fn path_of(member: &str) -> &str {
    position(member).map_or(member, |(_, path)| path)
}

/// The structs of an array have one type, with each member that any of them names.
fn check_array_of_structs(name: &str, members: &[Arc<Variable>]) -> Result<(), Cause> {
    if members.iter().all(|member| position(&member.name).is_none()) {
        return Ok(());
    }
    for member in members {
        require!(
            position(&member.name).is_some() && member.is_indirect(),
            "`{name}` is an array of structs, so `{name}.{}` needs an index, as in `0.p`, and \
             must be allocatable or a pointer",
            member.name
        );
        let differs = |other: &Arc<Variable>| {
            (other.element, other.storage, &other.extents)
                != (member.element, member.storage, &member.extents)
        };
        require!(
            !members.iter().any(|other| other.path() == member.path() && differs(other)),
            "`{}` needs the same type, storage and shape in each struct of `{name}`",
            member.path()
        );
    }
    Ok(())
}

fn extents<'a>(name: &str, len: &'a Option<Int>, shape: &'a [Int]) -> Result<Vec<&'a Int>, Cause> {
    require!(len.is_none() || shape.is_empty(), "`{name}` has both `len` and `shape`; keep one");
    Ok(len.iter().chain(shape).collect())
}
