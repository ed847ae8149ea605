//! The variables that are in scope at an instruction.

use crate::die::{Die, DieId, Expression, Language, Value, constant, source_name, unit_start};
use crate::file::DebugFile;
use crate::lines::{declaring_file, function_name, is_system_header};
use crate::types::{Array, Bound, Kind, Subrange, Type};
use std::sync::Arc;

const DEEPEST_BLOCK: usize = 200;

pub(crate) struct Local {
    /// Its entry and that entry's origins. An array's bound may refer to any of them.
    pub(crate) ids: Vec<DieId>,
    /// `None` for what the user did not declare.
    pub(crate) name: Option<&'static str>,
    pub(crate) language: Language,
    pub(crate) of: Arc<Type>,
    pub(crate) location: Option<Expression>,
    /// Where it is as a call starts. GCC ends a location one byte before the call's end if the callee
    /// could overwrite it.
    pub(crate) location_before_call: Option<Expression>,
    pub(crate) constant: Option<i64>,
    pub(crate) is_parameter: bool,
    /// It is declared below the current line, so its storage still holds what an earlier call left.
    pub(crate) is_declared_later: bool,
}

/// A function, an inlined instance of one, or a lexical block.
pub(crate) struct Block {
    pub(crate) variables: Vec<Local>,
}

/// A call, with the values that it passes in registers.
pub(crate) struct Call {
    pub(crate) callee: &'static str,
    pub(crate) arguments: Vec<(gimli::Register, Expression)>,
}

pub(crate) struct Locals {
    pub(crate) function: Option<&'static str>,
    /// The offset of the function's unit.
    pub(crate) unit: usize,
    pub(crate) frame_base: Option<Expression>,
    /// Outermost first.
    pub(crate) blocks: Vec<Block>,
    /// The call that the instruction makes.
    pub(crate) call: Option<Call>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blocks {
    AroundInstruction,
    /// All of a function's, as they are at its entry.
    All,
}

impl DebugFile {
    pub(crate) fn read_locals(&self, pc: u64, wanted: Blocks) -> Option<Arc<Locals>> {
        let address = pc.wrapping_sub(self.bias);
        let function = self.lines.info.die(self.index().function_at(address)?)?;
        let mut locals = Locals {
            function: function.name(),
            unit: unit_start(function.unit),
            frame_base: function.expression_at(gimli::DW_AT_frame_base, address),
            blocks: Vec::new(),
            call: None,
        };
        let line = self.lines.table.find_location(address).ok().flatten();
        let line = line.filter(|_| wanted == Blocks::AroundInstruction).and_then(|at| at.line);
        let mut pending = vec![(function, function)];
        while let Some((die, function)) =
            pending.pop().filter(|_| locals.blocks.len() < DEEPEST_BLOCK)
        {
            let is_users = !declaring_file(function).is_some_and(|file| is_system_header(&file));
            let mut variables = Vec::new();
            for child in contents(die) {
                let is_entered = || {
                    wanted == Blocks::All
                        || child.ranges().iter().any(|code| code.contains(&address))
                };
                match child.tag() {
                    gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter if is_users => {
                        variables.push(self.local(child, function, address));
                    }
                    gimli::DW_TAG_lexical_block if is_entered() => pending.push((child, function)),
                    gimli::DW_TAG_inlined_subroutine if is_entered() && wanted != Blocks::All => {
                        pending.push((child, child));
                    }
                    gimli::DW_TAG_call_site | gimli::DW_TAG_GNU_call_site => {
                        locals.call = locals.call.or_else(|| call(child, address));
                    }
                    _ => {}
                }
            }
            locals.blocks.push(Block { variables });
        }
        if let Some(line) = line {
            self.mark_later_declarations(&mut locals, line, address);
        }
        Some(Arc::new(locals))
    }

    fn local(&self, die: Die, function: Die, address: u64) -> Local {
        let of = self.types.type_of(die);
        let of = result_type(die, &of).unwrap_or(of);
        Local {
            ids: die.origins().map(Die::id).collect(),
            name: source_name(die).or_else(|| self.fortran_name(die, function, &of)),
            language: die.language(),
            location: die.expression_at(gimli::DW_AT_location, address),
            location_before_call: die.expression_at(gimli::DW_AT_location, address.wrapping_sub(1)),
            constant: die
                .inherited(gimli::DW_AT_const_value)
                .and_then(|(_, value)| constant(value)),
            is_parameter: die.tag() == gimli::DW_TAG_formal_parameter,
            is_declared_later: false,
            of,
        }
    }

    /// gfortran calls a function's result `__result`. In a construct, it knows the assumed-shape
    /// array `b` only as a pointer `b.0` to its data.
    fn fortran_name(&self, die: Die, function: Die, of: &Type) -> Option<&'static str> {
        let name = die.name()?;
        if matches!(name, "__result" | "__result.0") {
            return function.name().map(function_name);
        }
        let name = name.strip_suffix(".0")?;
        let Kind::Pointer { target: Some(target), .. } = of.kind else { return None };
        matches!(self.types.type_at(target).kind, Kind::Array(_)).then_some(name)
    }

    /// Only in unoptimised C and C++ does a variable have a location before its declaration.
    fn mark_later_declarations(&self, locals: &mut Locals, line: u32, address: u64) {
        let Some(site) = self.lines.site(address).filter(|site| site.line == line) else { return };
        for local in locals.blocks.iter_mut().flat_map(|block| &mut block.variables) {
            let Some(die) = local.ids.first().and_then(|id| self.lines.info.die(*id)) else {
                continue;
            };
            local.is_declared_later = local.language == Language::C
                && local.ids.len() == 1
                && die.number(gimli::DW_AT_decl_line) > Some(line.into())
                && declaring_file(die).is_some_and(|file| site.file.ends_with(&file));
        }
    }
}

/// The descriptor of a function's explicit-shape result has the caller's bounds, not the declared ones.
fn result_type(die: Die, of: &Type) -> Option<Arc<Type>> {
    let Kind::Array(array) = &of.kind else { return None };
    let has_own_bounds =
        |of: Die| of.has(gimli::DW_AT_allocated) || of.has(gimli::DW_AT_associated);
    if die.name()? != "__result" || has_own_bounds(die.type_die()?) {
        return None;
    }
    let dimensions = array.dimensions.iter().map(|it| Subrange { lower: Bound::Unknown, ..*it });
    let kind = Kind::Array(Array { dimensions: dimensions.collect(), ..*array });
    Some(Arc::new(Type { kind, ..*of }))
}

/// A block's children, with the members of its common blocks.
fn contents(block: Die) -> impl Iterator<Item = Die> {
    block.children().into_iter().flat_map(|child| match child.tag() {
        gimli::DW_TAG_common_block => child.children(),
        _ => vec![child],
    })
}

/// The call that `site` describes, if its last byte is at `address`. DWARF 4 has other names for it all.
fn call(site: Die, address: u64) -> Option<Call> {
    let next = site.own(gimli::DW_AT_call_return_pc).or_else(|| site.own(gimli::DW_AT_low_pc))?;
    if next != Value::Addr(address.wrapping_add(1)) {
        return None;
    }
    let callee = site.own(gimli::DW_AT_call_origin);
    let callee = site.follow(callee.or_else(|| site.own(gimli::DW_AT_abstract_origin))?)?.name()?;
    let argument = |die: Die| {
        let value = die.expression(gimli::DW_AT_call_value);
        let value = value.or_else(|| die.expression(gimli::DW_AT_GNU_call_site_value))?;
        Some((die.expression(gimli::DW_AT_location)?.register()?, value))
    };
    Some(Call { callee, arguments: site.children().into_iter().filter_map(argument).collect() })
}
