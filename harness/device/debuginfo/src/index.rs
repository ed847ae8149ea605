//! Where a file's functions and static variables are.

use crate::die::{Die, DieId, Info, Language, source_name, unit_start};
use crate::type_reader::TypeReader;
use crate::types::Type;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// Addresses in the process, by symbol.
pub(crate) type Symbols = BTreeMap<&'static str, u64>;

/// A variable with a fixed address: global, of a module or common block, static or saved.
pub(crate) struct Global {
    pub(crate) name: &'static str,
    pub(crate) language: Language,
    /// In the process.
    pub(crate) address: u64,
    pub(crate) of: Arc<Type>,
    /// Its unit's offset.
    pub(crate) unit: usize,
}

#[derive(Default)]
pub(crate) struct Index {
    /// Sorted, with addresses as in the file.
    functions: Vec<(Range<u64>, DieId)>,
    pub(crate) globals: Vec<Global>,
}

impl Index {
    pub(crate) fn new(info: &Info, types: &TypeReader, bias: u64, overrides: &Symbols) -> Self {
        let mut index = Self::default();
        for unit in &info.units {
            let mut entries = unit.entries();
            while let Ok(Some((_, entry))) = entries.next_dfs() {
                let die = Die { info, unit, offset: entry.offset() };
                match entry.tag() {
                    gimli::DW_TAG_subprogram => {
                        index
                            .functions
                            .extend(die.ranges().into_iter().map(|code| (code, die.id())));
                    }
                    gimli::DW_TAG_variable => {
                        index.globals.extend(global(die, types, bias, overrides))
                    }
                    _ => {}
                }
            }
        }
        index.functions.sort_by_key(|(code, _)| code.start);
        index
    }

    pub(crate) fn function_at(&self, address: u64) -> Option<DieId> {
        let after = self.functions.partition_point(|(code, _)| code.start <= address);
        let (code, function) = self.functions.get(after.checked_sub(1)?)?;
        code.contains(&address).then_some(*function)
    }
}

fn global(die: Die, types: &TypeReader, bias: u64, overrides: &Symbols) -> Option<Global> {
    let own = fixed_address(die)?.checked_add(bias)?;
    let symbol = die.text(gimli::DW_AT_linkage_name).or_else(|| die.name());
    let copy = overrides.get(symbol?).filter(|_| die.has(gimli::DW_AT_external));
    let address = copy.copied().unwrap_or(own);
    let (name, of) = (source_name(die)?, types.type_of(die));
    Some(Global { name, language: die.language(), address, of, unit: unit_start(die.unit) })
}

fn fixed_address(die: Die) -> Option<u64> {
    use gimli::Operation::{Address, PlusConstant};
    let location = die.expression(gimli::DW_AT_location)?;
    let mut operations = gimli::Expression(location.code).operations(location.encoding);
    let mut next = || operations.next().ok();
    match (next()??, next()?, next()?) {
        (Address { address: 0 }, ..) => None,
        (Address { address }, None, _) => Some(address),
        (Address { address }, Some(PlusConstant { value }), None) => address.checked_add(value),
        _ => None,
    }
}
