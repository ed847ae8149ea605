//! The words by which a page's search finds a program.

use super::{DefectView, Entry};

/// Each section that a rule's citation names. `2.7.5-2.7.7, 6` has four.
fn sections(citation: &str) -> Vec<String> {
    let range = |part: &str| {
        let (first, last) = part.split_once('-')?;
        let ((stem, from), (other_stem, to)) = (first.rsplit_once('.')?, last.rsplit_once('.')?);
        let numbers = from.parse::<u8>().ok()?..=to.parse().ok()?;
        (stem == other_stem).then(|| numbers.map(|number| format!("{stem}.{number}")).collect())
    };
    let ends = |part: &str| part.split('-').map(str::to_owned).collect::<Vec<_>>();
    let parts = citation.split(',').map(str::trim);
    parts.flat_map(|part| range(part).unwrap_or_else(|| ends(part))).collect()
}

impl Entry {
    /// What a reader may search for, besides its id and its headline.
    pub fn words(&self) -> Vec<String> {
        let mut words = vec![self.title.clone()];
        words.extend(self.misses.iter().map(|miss| miss.finding.symptom()));
        words.extend(self.defects.iter().chain(&self.absent_defects).map(DefectView::words));
        words.extend(self.files.iter().cloned());
        for rule in &self.rules {
            words.push(rule.id.clone());
            let cited = rule.text.iter().flat_map(|(citation, _)| sections(citation));
            words.extend(cited.map(|section| format!("§{section}")));
        }
        words
    }
}

#[test]
fn a_range_of_sections_has_those_between_its_ends() {
    assert_eq!(sections("2.7.9-2.7.11, 6"), ["2.7.9", "2.7.10", "2.7.11", "6"]);
    assert_eq!(sections("5.1-5.1.2"), ["5.1", "5.1.2"]);
}
