//! What GCC's bug tracker asks of a report: a component, keywords, and a regression's releases in the title.

use super::{Expectation, Ticket, Trial};
use accord_events::Language;
use std::collections::BTreeMap;

/// The releases that fail after an older one has passed at every level, if they reach the newest that was tried.
fn regression(trials: &[Trial]) -> Option<String> {
    let mut fails = BTreeMap::<u32, bool>::new();
    for trial in trials.iter().filter(|it| ["pass", "fails"].contains(&&*it.verdict)) {
        let major = trial.compiler.strip_prefix("gcc ")?.split('.').next()?.parse().ok()?;
        *fails.entry(major).or_default() |= trial.verdict == "fails";
    }
    let (last_good, _) = fails.iter().rfind(|(_, fails)| !**fails)?;
    let later = Vec::from_iter(fails.range(last_good + 1..).map(|(major, _)| major.to_string()));
    (!later.is_empty()).then(|| format!("[{} Regression]", later.join("/")))
}

impl Ticket {
    fn is_for_gcc(&self) -> bool {
        self.platform.toolchain.profile.implementation == "gcc"
    }

    pub(super) fn headline(&self) -> String {
        let regression = regression(&self.trials).filter(|_| self.is_for_gcc());
        regression.map_or(self.title.clone(), |it| format!("{it} {}", self.title))
    }

    /// The part of GCC that speaks up. Where none does, it is the one that lowers OpenACC.
    fn component(&self) -> &'static str {
        let says = |words: &str| self.actual.contains(words);
        let front_end = match self.bug.program.language {
            Language::Fortran => "fortran",
            Language::C => "c",
            Language::Cpp => "c++",
        };
        let in_front_end = [" at fortran/", " at c/", " at cp/"].into_iter().any(says);
        match self.bug.expectation {
            _ if says("config/nvptx") || says("ptxas") || says("libgomp: cuLink") => "target",
            _ if says("internal compiler error") && !in_front_end => "middle-end",
            Expectation::Builds | Expectation::IsRefused => front_end,
            _ if says("libgomp: ") && !says("libgomp: cu") => "libgomp",
            _ => "middle-end",
        }
    }

    /// Empty for another vendor.
    pub(super) fn tracker_fields(&self) -> String {
        let keyword = match self.bug.expectation {
            Expectation::Builds if self.actual.contains("internal compiler error") => {
                ", ice-on-valid-code"
            }
            Expectation::Builds => ", rejects-valid",
            Expectation::IsRefused => ", accepts-invalid",
            Expectation::Exits(_) | Expectation::Prints(_) => ", wrong-code",
            Expectation::Stops | Expectation::OtherTrace | Expectation::FailsOwnTest => "",
        };
        let fields = format!("\nComponent: {}\nKeywords: openacc{keyword}\n", self.component());
        if self.is_for_gcc() { fields } else { String::new() }
    }
}

#[test]
fn a_regression_needs_an_older_release_that_passes() {
    let of = |all: &[(&str, &str)]| {
        let trial = |(release, verdict): &(&str, &str)| Trial {
            compiler: format!("gcc {release}.1.0"),
            level: "-O2".into(),
            device: String::new(),
            verdict: (*verdict).into(),
        };
        regression(&Vec::from_iter(all.iter().map(trial)))
    };
    let since_13 = [("14", "fails"), ("12", "pass"), ("13", "pass"), ("13", "fails")];
    assert_eq!(of(&since_13).as_deref(), Some("[13/14 Regression]"));
    assert_eq!(of(&[("12", "fails"), ("13", "fails")]), None);
    assert_eq!(of(&[("12", "not offloaded"), ("13", "fails")]), None);
    assert_eq!(of(&[("12", "fails"), ("13", "pass")]), None);
}
