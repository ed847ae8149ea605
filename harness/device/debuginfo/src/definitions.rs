//! Finds the definition of a record that one unit only declares. GCC describes a class with virtual
//! functions in one unit alone.

use crate::die::{Die, DieId, Info};
use std::collections::BTreeMap;

/// A record's name, after those of the namespaces and records around it.
type QualifiedName = Vec<&'static str>;

/// From declaration to definition.
pub(crate) fn definitions(info: &Info) -> BTreeMap<DieId, DieId> {
    let mut declared: Vec<(DieId, QualifiedName)> = Vec::new();
    // `None` if units disagree, as those of C may.
    let mut defined: BTreeMap<QualifiedName, Option<Die>> = BTreeMap::new();
    for unit in &info.units {
        let (mut entries, mut depth, mut name) = (unit.entries(), 0, QualifiedName::new());
        while let Ok(Some((change, entry))) = entries.next_dfs() {
            depth += change;
            let Ok(level) = usize::try_from(depth - 1) else { continue };
            name.truncate(level);
            let is_record =
                matches!(entry.tag(), gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type);
            if name.len() < level || !(is_record || entry.tag() == gimli::DW_TAG_namespace) {
                continue;
            }
            let die = Die { info, unit, offset: entry.offset() };
            let Some(own_name) = die.name() else { continue };
            name.push(own_name);
            if die.own(gimli::DW_AT_declaration).is_some() {
                declared.push((die.id(), name.clone()));
            } else if is_record {
                let first = defined.entry(name.clone()).or_insert(Some(die));
                *first = first.filter(|first| is_same(*first, die));
            }
        }
    }
    let resolve = |(id, name)| Some((id, (*defined.get(&name)?)?.id()));
    declared.into_iter().filter_map(resolve).collect()
}

fn is_same(first: Die, second: Die) -> bool {
    [gimli::DW_AT_byte_size, gimli::DW_AT_decl_line]
        .iter()
        .all(|at| first.number(*at) == second.number(*at))
}
