//! Declares variables again, so that the code of a construct finds the device's copies, or its own.

use super::Translator;
use super::block::{Around, Block, Interface, nested};
use super::branches::jumps_out;
use super::calls::Told;
use super::scope::{Object, Rebound};
use super::uses::{Access, Use};
use super::variable::{Base, Length, Storage, Variable};
use crate::plan::is_private;
use accord_abi::Form;
use accord_syntax::Node;

/// A variable of assumed rank can be used only through `select rank`, so no pointer can stand for it.
pub(super) fn can_rebind(variable: &Variable) -> bool {
    variable.rank != Form::ANY_RANK
}

/// The code that gets new bindings.
pub(super) struct Region<'r, 'a> {
    pub node: Node<'a>,
    pub uses: &'r [Use<'a>],
}

/// What stands for a variable. No one kind can do all that a variable can.
#[derive(Clone, Copy, PartialEq)]
enum StandIn {
    Pointer,
    /// An associate name for a pointer. Unlike a pointer's, its elements can start an array argument.
    Associate,
    Allocatable,
}

impl StandIn {
    fn choose(object: &Object, is_private: bool, path: &str, region: &Region) -> Self {
        let (variable, root) = (&object.variable, path.split(['%', '(']).next().unwrap_or(path));
        let has = |access| region.uses.iter().any(|it| it.name == root && it.access == access);
        let may_be_allocated = is_private || variable.rank == 0 || has(Access::Reseated);
        match variable.storage {
            Storage::Pointer => Self::Pointer,
            // A jump out of the block would free the runtime's memory.
            Storage::Allocatable
                if (may_be_allocated || has(Access::Passed))
                    && jumps_out(region.node).is_empty() =>
            {
                Self::Allocatable
            }
            _ if variable.rank == 0 || variable.base.is_class() || has(Access::Reseated) => {
                Self::Pointer
            }
            // Only a null pointer can be passed on as an absent argument.
            _ if variable.is_optional && has(Access::Passed) => Self::Pointer,
            _ if matches!(
                variable.base,
                Base::Character { length: Length::Deferred | Length::Assumed, .. }
            ) =>
            {
                Self::Pointer
            }
            _ => Self::Associate,
        }
    }
}

impl<'a> Translator<'a> {
    /// A member cannot be declared, and in a block gfortran mistakes a function's name for the function.
    fn stand_in_name(&mut self, path: &str) -> String {
        let is_function = self.symbol(path).is_some_and(|it| it.1.has("FUNCTION"));
        if path.contains('%') || is_function { self.fresh_name() } else { path.to_owned() }
    }

    /// Makes a variable or a member, in `inner`, mean what the runtime has bound it to. `outer` is the block around that.
    pub fn rebind(
        &mut self,
        outer: &mut Block,
        inner: &mut Block,
        told: &Told,
        index: usize,
        region: &Region,
    ) {
        let (about, Some(object)) = (&told.plan.site.variables[index], &told.objects[index]) else {
            return;
        };
        let (path, variable) = (&about.name, &object.variable);
        let (name, before) = (self.stand_in_name(path), self.rebound(path).cloned());
        let mut present = before.as_ref().and_then(|it| it.present.clone());
        if variable.is_optional && present.is_none() {
            let flag = present.insert(self.fresh_name());
            outer.declare_plain(&format!("logical :: {flag}"));
            outer.add(&format!("{flag} = present({})", object.text));
        }

        let kind = StandIn::choose(object, is_private(about.role), path, region);
        let base = match variable.base {
            Base::Character { length: Length::Assumed, kind } => {
                Base::Character { length: Length::Deferred, kind }
            }
            ref other => other.clone(),
        };
        let aimed = if kind == StandIn::Associate { self.fresh_name() } else { name.clone() };
        let (attributes, dummy) = match kind {
            StandIn::Allocatable => ("allocatable, target", "allocatable"),
            _ if variable.is_contiguous && variable.rank > 0 => ("pointer, contiguous", "pointer"),
            _ => ("pointer", "pointer"),
        };
        let shape = variable.deferred_shape();
        inner.declare(&base, &format!(", {attributes} :: {aimed}{shape}"));
        let dummies = format!("{}, {dummy}, intent(inout) :: accord_a{shape}", base.spelling());
        let aim = |index: i32| match base {
            Base::Character { length: Length::Deferred, kind } => (
                Interface::new("accord_rebind_text", 2, &base, &dummies),
                format!("call accord_rebind_text({index}_4, {kind}_4, {aimed})"),
            ),
            _ => (
                Interface::new("accord_rebind", 1, &base, &dummies),
                format!("call accord_rebind({index}_4, {aimed})"),
            ),
        };
        let (interface, call) = aim(index as i32);
        inner.add_typed(interface, call);
        match kind {
            StandIn::Pointer => {}
            StandIn::Associate => inner.associate(&name, &aimed),
            // No variable has this index, so it is left unallocated, and the block's end frees nothing.
            StandIn::Allocatable => {
                let (interface, call) = aim(-1);
                inner.closing.push(interface.around(&call));
            }
        }

        let was_allocatable = variable.storage == Storage::Allocatable
            || before.is_some_and(|it| it.allocated.is_some());
        let allocated = (was_allocatable && kind != StandIn::Allocatable)
            .then(|| format!("associated({aimed})"));
        let storage = match variable.storage {
            Storage::Allocatable if kind != StandIn::Allocatable => Storage::Own,
            same => same,
        };
        let stand_in = Variable { base, storage, ..variable.clone() };
        self.rebound.push(Rebound {
            stand_in: Some((name, stand_in)),
            present,
            allocated,
            ..Rebound::hidden(path)
        });
    }

    /// Gives a scalar an ordinary local variable in `inner`. If there is an `outer`, it starts with the value there.
    pub fn make_local(
        &mut self,
        outer: Option<&mut Block>,
        inner: &mut Block,
        path: &str,
        variable: &Variable,
    ) {
        let name = self.stand_in_name(path);
        inner.declare(&variable.base, &format!(" :: {name}"));
        if let Some(outer) = outer {
            let value = self.fresh_name();
            outer.declare(&variable.base, &format!(" :: {value}"));
            outer.add(&format!("{value} = {}", self.whole_object(path, variable.clone()).text));
            inner.add(&format!("{name} = {value}"));
        }
        let stand_in = Some((name, Variable::scalar(variable.base.clone())));
        self.rebound.push(Rebound { stand_in, is_local: true, ..Rebound::hidden(path) });
    }

    /// Binds variables through a frame that holds nothing, and so ends at once.
    pub fn look_up(&mut self, told: &Told<'a>, bound: &[usize], region: &Region) -> Around {
        let (mut outer, mut inner) = (Block::default(), Block::default());
        let frame = self.begin(&mut outer, told);
        bound.iter().for_each(|index| self.rebind(&mut outer, &mut inner, told, *index, region));
        outer.add("call accord_enter()");
        inner.add(&format!("call accord_end({frame})"));
        nested(outer.around(), inner.around())
    }
}
