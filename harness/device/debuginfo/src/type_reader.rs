//! Reads types from their entries.

use crate::cache::Cache;
use crate::definitions::definitions;
use crate::die::{Die, DieId, Info, Language, constant};
use crate::types::{Array, Bound, Kind, Member, Reach, Record, Subrange, Type};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

/// It bounds the recursion over types, and so the use of the stack.
const DEEPEST_TYPE: usize = 32;

/// The members through which the standard library and `class` hold the user's data.
const HOLDERS: [&str; 7] =
    ["_data", "_M_data", "_M_elems", "_M_head_impl", "_M_impl", "_M_ptr", "_M_t"];

pub(crate) struct TypeReader {
    info: Arc<Info>,
    known: Cache<DieId, Arc<Type>>,
    definitions: OnceCell<BTreeMap<DieId, DieId>>,
}

impl TypeReader {
    pub(crate) fn new(info: Arc<Info>) -> Self {
        Self { info, known: Cache::default(), definitions: OnceCell::new() }
    }

    pub(crate) fn type_of(&self, variable: Die) -> Arc<Type> {
        self.nested_type(variable.type_die(), 0)
    }

    pub(crate) fn type_at(&self, id: DieId) -> Arc<Type> {
        self.known.get(id, || self.nested_type(self.info.die(id), 0))
    }

    fn nested_type(&self, die: Option<Die>, depth: usize) -> Arc<Type> {
        match die.and_then(unqualified).filter(|_| depth < DEEPEST_TYPE) {
            Some(die) => self.known.get(die.id(), || self.read_type(die, depth + 1)),
            None => Type::unknown(),
        }
    }

    fn read_type(&self, die: Die, depth: usize) -> Arc<Type> {
        let (id, bytes) = (die.id(), die.number(gimli::DW_AT_byte_size));
        let pointer = |reach| {
            let target = die.type_die().and_then(unqualified);
            let is_code = target.is_some_and(|die| die.tag() == gimli::DW_TAG_subroutine_type);
            let kind = Kind::Pointer { target: target.map(Die::id), reach };
            Arc::new(Type { id, bytes: Some(8), has_pointers: !is_code, kind })
        };
        match die.tag() {
            gimli::DW_TAG_base_type
            | gimli::DW_TAG_enumeration_type
            | gimli::DW_TAG_string_type => Type::without_pointers(id, bytes, Kind::Plain),
            gimli::DW_TAG_pointer_type if die.language() == Language::C => pointer(Reach::Unknown),
            gimli::DW_TAG_pointer_type
            | gimli::DW_TAG_reference_type
            | gimli::DW_TAG_rvalue_reference_type => pointer(Reach::OneObject),
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => self.read_record(die, depth),
            gimli::DW_TAG_array_type => self.read_array(die, depth).unwrap_or_else(Type::unknown),
            // Nothing tells which member of a union is in use.
            _ => Type::without_pointers(id, bytes, Kind::Opaque),
        }
    }

    fn read_array(&self, die: Die, depth: usize) -> Option<Arc<Type>> {
        let (element, language) = (unqualified(die.type_die()?)?, die.language());
        let subrange = |die: Die| {
            let first = Bound::Constant(i64::from(language == Language::Fortran));
            (die.tag() == gimli::DW_TAG_subrange_type).then(|| Subrange {
                lower: bound(die, gimli::DW_AT_lower_bound).unwrap_or(first),
                upper: bound(die, gimli::DW_AT_upper_bound),
                count: bound(die, gimli::DW_AT_count),
                stride: bound(die, gimli::DW_AT_byte_stride),
            })
        };
        let mut dimensions =
            die.children().into_iter().map(subrange).collect::<Option<Vec<_>>>()?;
        if language == Language::Fortran {
            dimensions.reverse();
            // This is how GCC describes an array of any rank once inlining has lost its bounds.
            if let [Subrange { lower: lower @ Bound::Constant(0), upper: None, count: None, .. }] =
                &mut *dimensions
            {
                *lower = Bound::Unknown;
            }
        }
        let data = die.expression(gimli::DW_AT_data_location);
        let (bytes, has_pointers) = if data.is_some() {
            // gfortran's descriptor, whose size DWARF does not give.
            (Some(40 + 24 * dimensions.len() as u64), true)
        } else {
            let element = self.nested_type(Some(element), depth);
            let times = |bytes: u64, next: &Subrange| bytes.checked_mul(next.fixed_count()?);
            let bytes = element.bytes.and_then(|bytes| dimensions.iter().try_fold(bytes, times));
            (bytes, element.has_pointers)
        };
        let kind = Kind::Array(Array { element: element.id(), dimensions, data });
        Some(Arc::new(Type { id: die.id(), bytes, has_pointers, kind }))
    }

    fn read_record(&self, die: Die, depth: usize) -> Arc<Type> {
        if die.own(gimli::DW_AT_declaration).is_some() {
            let definition =
                self.definitions.get_or_init(|| definitions(&self.info)).get(&die.id());
            return self.nested_type(definition.and_then(|id| self.info.die(*id)), depth);
        }
        let (id, bytes) = (die.id(), die.number(gimli::DW_AT_byte_size));
        let is_fortran = die.language() == Language::Fortran;
        let mut members = Vec::new();
        let mut names = Vec::new();
        for child in die.children() {
            if !matches!(child.tag(), gimli::DW_TAG_member | gimli::DW_TAG_inheritance) {
                continue;
            }
            let Some(offset) = child.number(gimli::DW_AT_data_member_location) else { continue };
            let name = child.name().unwrap_or_default();
            let is_internal = ["_M_", "_vptr", "__"].iter().any(|start| name.starts_with(start))
                || (is_fortran && name.starts_with('_'));
            let mut of = self.nested_type(child.type_die(), depth);
            if let (true, "_data", Kind::Pointer { target, .. }) = (is_fortran, name, &of.kind) {
                let kind = Kind::Pointer { target: *target, reach: Reach::ExtensibleObject };
                of = Arc::new(Type { kind, ..*of });
            }
            names.push(name);
            members.push(Member {
                name: Some(name).filter(|name| !is_internal && !name.is_empty()),
                offset,
                of,
                is_followed: !is_internal || HOLDERS.contains(&name),
            });
        }
        if let (["_M_elems" | "_M_value"], [only]) = (&*names, &*members) {
            return only.of.clone();
        }
        if let (["_M_start", "_M_finish", ..], [begin, end, ..]) = (&*names, &*members)
            && let Kind::Pointer { target: Some(element), .. } = begin.of.kind
        {
            let kind = Kind::Vector { element, begin: begin.offset, end: end.offset };
            return Arc::new(Type { id, bytes, has_pointers: true, kind });
        }
        let has_pointers =
            members.iter().any(|member| member.is_followed && member.of.has_pointers);
        let is_extensible = names.iter().any(|name| name.starts_with("_vptr."))
            || members.iter().any(|member| member.of.is_extensible() && member.name.is_none())
            || members.last().is_some_and(|member| member.of.bytes.is_none());
        let kind = Kind::Record(Record { members, is_extensible });
        Arc::new(Type { id, bytes, has_pointers, kind })
    }
}

/// The type behind typedefs and qualifiers, or `None` for `void`.
fn unqualified(die: Die) -> Option<Die> {
    const WRAPPERS: [gimli::DwTag; 5] = [
        gimli::DW_TAG_typedef,
        gimli::DW_TAG_const_type,
        gimli::DW_TAG_volatile_type,
        gimli::DW_TAG_restrict_type,
        gimli::DW_TAG_atomic_type,
    ];
    let chain = std::iter::successors(Some(die), |die| die.type_die());
    chain.take(DEEPEST_TYPE).find(|die| !WRAPPERS.contains(&die.tag()))
}

fn bound(die: Die, name: gimli::DwAt) -> Option<Bound> {
    let value = die.own(name)?;
    let bound = (constant(value).map(Bound::Constant))
        .or_else(|| die.follow(value).map(|variable| Bound::Variable(variable.id())))
        .or_else(|| die.expression(name).map(Bound::Computed));
    Some(bound.unwrap_or(Bound::Unknown))
}
