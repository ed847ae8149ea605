//! A file's DWARF, and its entries (DIEs) with their attributes.

use gimli::{AttributeValue, DwAt, DwTag, UnitOffset};
use std::ops::Range;
use std::sync::Arc;

pub(crate) type Reader = gimli::EndianSlice<'static, gimli::LittleEndian>;
pub(crate) type Unit = gimli::Unit<Reader>;
pub(crate) type Value = AttributeValue<Reader>;

/// An entry's offset in `.debug_info`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DieId(pub(crate) usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    /// And C++.
    C,
    Fortran,
}

/// A DWARF expression.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Expression {
    pub(crate) code: Reader,
    pub(crate) encoding: gimli::Encoding,
}

pub(crate) struct Info {
    pub(crate) dwarf: Arc<gimli::Dwarf<Reader>>,
    /// In the order of their offsets.
    pub(crate) units: Vec<Unit>,
}

#[derive(Clone, Copy)]
pub(crate) struct Die<'a> {
    pub(crate) info: &'a Info,
    pub(crate) unit: &'a Unit,
    pub(crate) offset: UnitOffset,
}

pub(crate) fn unit_start(unit: &Unit) -> usize {
    unit.header.offset().as_debug_info_offset().map_or(0, |offset| offset.0)
}

impl Info {
    pub(crate) fn new(dwarf: Arc<gimli::Dwarf<Reader>>) -> Self {
        let mut headers = dwarf.units();
        let headers = std::iter::from_fn(|| headers.next().ok().flatten());
        let units = headers.filter_map(|header| dwarf.unit(header).ok()).collect();
        Self { dwarf, units }
    }

    pub(crate) fn die(&self, id: DieId) -> Option<Die<'_>> {
        let after = self.units.partition_point(|unit| unit_start(unit) <= id.0);
        let unit = self.units.get(after.checked_sub(1)?)?;
        Some(Die { info: self, unit, offset: UnitOffset(id.0 - unit_start(unit)) })
    }

    fn root<'a>(&'a self, unit: &'a Unit) -> Die<'a> {
        Die { info: self, unit, offset: UnitOffset(unit.header.size_of_header()) }
    }
}

impl<'a> Die<'a> {
    pub(crate) fn id(self) -> DieId {
        DieId(unit_start(self.unit) + self.offset.0)
    }

    pub(crate) fn tag(self) -> DwTag {
        self.unit.entry(self.offset).map_or(gimli::DW_TAG_null, |entry| entry.tag())
    }

    pub(crate) fn own(self, name: DwAt) -> Option<Value> {
        self.unit.entry(self.offset).ok()?.attr_value(name).ok()?
    }

    /// This entry, then the abstract entries and declarations that it completes.
    pub(crate) fn origins(self) -> impl Iterator<Item = Die<'a>> {
        const LONGEST_CHAIN: usize = 8;
        let origin = |die: &Die<'a>| {
            let link = die.own(gimli::DW_AT_abstract_origin);
            die.follow(link.or_else(|| die.own(gimli::DW_AT_specification))?)
        };
        std::iter::successors(Some(self), origin).take(LONGEST_CHAIN)
    }

    /// An attribute of this entry or of an origin, with the entry that has it.
    pub(crate) fn inherited(self, name: DwAt) -> Option<(Die<'a>, Value)> {
        self.origins().find_map(|die| Some((die, die.own(name)?)))
    }

    pub(crate) fn follow(self, reference: Value) -> Option<Die<'a>> {
        match reference {
            Value::UnitRef(offset) => Some(Die { offset, ..self }),
            Value::DebugInfoRef(offset) => self.info.die(DieId(offset.0)),
            _ => None,
        }
    }

    pub(crate) fn has(self, name: DwAt) -> bool {
        self.inherited(name).is_some_and(|(_, value)| value != Value::Flag(false))
    }

    pub(crate) fn number(self, name: DwAt) -> Option<u64> {
        self.inherited(name)?.1.udata_value()
    }

    pub(crate) fn text(self, name: DwAt) -> Option<&'static str> {
        let (die, value) = self.inherited(name)?;
        std::str::from_utf8(self.info.dwarf.attr_string(die.unit, value).ok()?.slice()).ok()
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        self.text(gimli::DW_AT_name)
    }

    pub(crate) fn type_die(self) -> Option<Die<'a>> {
        self.inherited(gimli::DW_AT_type).and_then(|(die, value)| die.follow(value))
    }

    pub(crate) fn children(self) -> Vec<Die<'a>> {
        let mut found = Vec::new();
        if let Ok(mut tree) = self.unit.entries_tree(Some(self.offset))
            && let Ok(root) = tree.root()
        {
            let mut children = root.children();
            while let Ok(Some(child)) = children.next() {
                found.push(Die { offset: child.entry().offset(), ..self });
            }
        }
        found
    }

    /// The addresses of the entry's code, as in the file.
    pub(crate) fn ranges(self) -> Vec<Range<u64>> {
        let entry = self.unit.entry(self.offset);
        let Ok(mut ranges) = entry.and_then(|entry| self.info.dwarf.die_ranges(self.unit, &entry))
        else {
            return Vec::new();
        };
        let ranges = std::iter::from_fn(|| ranges.next().ok().flatten());
        // The linker leaves code that it discarded at zero.
        ranges.filter(|range| range.begin != 0).map(|range| range.begin..range.end).collect()
    }

    pub(crate) fn expression(self, name: DwAt) -> Option<Expression> {
        let code = self.own(name)?.exprloc_value()?.0;
        Some(Expression { code, encoding: self.unit.encoding() })
    }

    /// An expression, or the one of a location list that holds at `pc`.
    pub(crate) fn expression_at(self, name: DwAt, pc: u64) -> Option<Expression> {
        self.expression(name).or_else(|| {
            let mut list = self.info.dwarf.attr_locations(self.unit, self.own(name)?).ok()??;
            let mut entries = std::iter::from_fn(|| list.next().ok().flatten());
            let entry = entries.find(|entry| (entry.range.begin..entry.range.end).contains(&pc))?;
            Some(Expression { code: entry.data.0, encoding: self.unit.encoding() })
        })
    }

    /// After link-time optimisation, only the origin's unit tells the language.
    pub(crate) fn language(self) -> Language {
        let unit = self.origins().last().unwrap_or(self).unit;
        let producer = self.info.root(unit).text(gimli::DW_AT_producer).unwrap_or_default();
        if producer.starts_with("GNU Fortran") { Language::Fortran } else { Language::C }
    }
}

/// GCC writes negative numbers in the signed form only.
pub(crate) fn constant(value: Value) -> Option<i64> {
    value.udata_value().map(|number| number as i64).or_else(|| value.sdata_value())
}

/// A variable's name, unless the compiler made the variable up. `DW_AT_artificial` alone does not tell:
/// assumed-shape arrays, `this` and a lambda's captures have it too.
pub(crate) fn source_name(die: Die) -> Option<&'static str> {
    let name = die.name()?;
    let is_reserved = name.starts_with('_')
        && (die.has(gimli::DW_AT_artificial) || die.language() == Language::Fortran);
    (!is_reserved && !name.contains(['.', '@', '#'])).then_some(name)
}
