//! A defect as a reader needs it: what it does, and how to avoid it.

use super::Category;
use super::harm::{Circumstances, failures};
use accord_defects::{Defect, DefectClass, Defects, KnownRef};
use accord_engine::{Finding, Outcome};

/// Where a defect is on record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Listed {
    Nowhere,
    ForOlderRelease,
    ForThisRelease,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DefectView {
    /// Its file's name, or the case of a failure that is not listed.
    pub name: String,
    pub title: String,
    /// What it did to one program. For a defect that did not show, what its list says that it does.
    pub harm: DefectClass,
    pub listed_class: Option<DefectClass>,
    pub rule: Option<String>,
    pub listed: Listed,
    pub reason: Option<String>,
    pub workaround: Option<String>,
    pub ticket: Option<String>,
}

impl DefectView {
    /// `entry` is what the lists have under that name today.
    fn listed(known: &KnownRef, entry: Option<&Defect>, harm: DefectClass, listed: Listed) -> Self {
        let workaround = entry.and_then(|entry| entry.workaround.as_ref());
        Self {
            name: known.name.clone(),
            title: known.title.clone(),
            harm,
            listed_class: entry.and_then(|entry| entry.class),
            rule: entry.and_then(|entry| entry.rule.clone()),
            listed,
            reason: entry.map(|entry| entry.reason.trim().to_owned()),
            workaround: workaround.map(|workaround| workaround.text.trim().to_owned()),
            ticket: entry.and_then(|entry| entry.ticket.clone()).or(known.ticket.clone()),
        }
    }

    /// Until someone lists them, the failures of one case count as one defect.
    fn unlisted(outcome: &Outcome, harm: DefectClass) -> Self {
        Self {
            name: outcome.id.case().to_owned(),
            title: format!("A failure of the case “{}”", outcome.title),
            harm,
            listed_class: None,
            rule: None,
            listed: Listed::Nowhere,
            reason: Some(outcome.reason.clone()),
            workaround: None,
            ticket: None,
        }
    }

    /// Its harm, unless the list adds what no run can show: that it is no defect, or that a refusal
    /// or a stray copy comes from a missing feature.
    pub fn class(&self) -> DefectClass {
        use DefectClass::*;
        match (self.listed_class, self.harm) {
            (Some(class @ (Doubtful | Allowed)), _) => class,
            (Some(MissingFeature), RefusesValidCode | OtherRule) => MissingFeature,
            (_, harm) => harm,
        }
    }

    /// Its class, if that says more than its harm.
    pub fn remark(&self) -> Option<DefectClass> {
        Some(self.class()).filter(|class| *class != self.harm)
    }

    pub fn is_listed(&self) -> bool {
        self.listed != Listed::Nowhere
    }

    /// A note for one that the lists do not have for this release.
    pub fn novelty(&self) -> Option<&'static str> {
        match self.listed {
            Listed::Nowhere => Some("not listed"),
            Listed::ForOlderRelease => Some("listed for an older release"),
            Listed::ForThisRelease => None,
        }
    }

    /// Only a web address becomes a link.
    pub fn ticket_link(&self) -> Option<&str> {
        self.ticket.as_deref().filter(|ticket| {
            (ticket.starts_with("https://") || ticket.starts_with("http://"))
                && !ticket.contains([' ', '<', '>'])
        })
    }

    /// All that a reader may search for it by.
    pub fn words(&self) -> String {
        format!("{} {} {}", self.name, self.title, self.ticket.as_deref().unwrap_or_default())
    }
}

/// The failures that a defect's entry accounts for. That is all of them if the entry is gone or has changed.
fn share_of<'a>(entry: Option<&Defect>, outcome: &'a Outcome) -> Vec<&'a Finding> {
    let is_its = |miss: &&Finding| {
        let mut sightings = entry.iter().flat_map(|entry| &entry.programs);
        sightings.any(|it| it.names(outcome.id.as_str()) && it.accounts_for(&miss.as_miss()))
    };
    let (own, others): (Vec<_>, Vec<_>) = failures(outcome).into_iter().partition(is_its);
    if own.is_empty() { others } else { own }
}

/// The defects that a program shows, the gravest first.
pub(super) fn shown(
    outcome: &Outcome,
    circumstances: &Circumstances,
    lists: &Defects,
) -> Vec<DefectView> {
    let harm =
        |entry| circumstances.harm(&share_of(entry, outcome)).unwrap_or(DefectClass::OtherRule);
    let listed = match Category::of(outcome) {
        Category::Fail => return vec![DefectView::unlisted(outcome, harm(None))],
        Category::Fixed => return Vec::new(),
        Category::FailsAsBefore => Listed::ForOlderRelease,
        _ => Listed::ForThisRelease,
    };
    let view = |known: &KnownRef| {
        let entry = lists.get(&known.name);
        DefectView::listed(known, entry, harm(entry), listed)
    };
    let mut all: Vec<_> = outcome.known.iter().map(view).collect();
    all.sort_by_key(|defect| defect.harm);
    all
}

/// The defects that are listed for a program and did not show, by luck or because they are fixed.
pub(super) fn absent(outcome: &Outcome, lists: &Defects) -> Vec<DefectView> {
    let mut all = Vec::new();
    if Category::of(outcome) == Category::Fixed {
        all.clone_from(&outcome.known);
    }
    if outcome.is_legal() && outcome.flagged.is_none() {
        all.extend(outcome.escaped.iter().map(|name| match lists.get(name) {
            Some(entry) => entry.reference(name),
            None => KnownRef { name: name.clone(), title: name.clone(), ticket: None },
        }));
    }
    let view = |known: &KnownRef| {
        let entry = lists.get(&known.name);
        let harm = entry.and_then(|entry| entry.class).unwrap_or(DefectClass::OtherRule);
        DefectView::listed(known, entry, harm, Listed::ForThisRelease)
    };
    all.iter().map(view).collect()
}
