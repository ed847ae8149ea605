//! The comparison's rows, by kind of change, then by harm, then by defect.

use super::heading::Heading;
use super::history::History;
use super::pair::Pair;
use super::row::Row;
use crate::view::{DefectView, feature_rank};
use accord_defects::DefectClass;
use std::collections::BTreeMap;

/// The rows with one harm of one defect or, where no defect is behind them, of one family.
pub(super) struct Group<'a> {
    pub harm: Option<DefectClass>,
    /// Whether the newer run is rid of that harm.
    pub is_mended: bool,
    pub defect: Option<&'a DefectView>,
    pub family: &'a str,
    pub rows: Vec<(&'a History, &'a Row, &'a [Pair])>,
}

/// Among groups with the same harm, defects come before families.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Subject<'a> {
    Defect(&'a str, Option<&'static str>),
    Family(Option<usize>, &'a str),
}

pub(super) fn sections(programs: &[History]) -> Vec<(Heading, Vec<Group<'_>>)> {
    let mut all = BTreeMap::<_, BTreeMap<_, _>>::new();
    for program in programs {
        for (row, pairs) in &program.rows {
            let (defect, family) = (row.defect.as_ref(), program.id.family());
            let (harm, is_mended) = (row.harm(), row.is_mended());
            let subject = match defect {
                Some(defect) => Subject::Defect(&defect.name, defect.novelty()),
                None => Subject::Family(feature_rank(family), family),
            };
            let order = (harm.is_none(), is_mended, harm, subject);
            let group = all.entry(row.heading).or_default().entry(order);
            let group =
                group.or_insert(Group { harm, is_mended, defect, family, rows: Vec::new() });
            group.rows.push((program, row, pairs));
        }
    }
    all.into_iter().map(|(heading, groups)| (heading, groups.into_values().collect())).collect()
}
