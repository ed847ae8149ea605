//! The parts of a report that sum a run up.

use accord_engine::store::Results;
use accord_engine::{KnownRef, Outcome, Verdict};
use std::collections::BTreeMap;

pub(crate) struct Tally {
    pub name: String,
    /// In the order of [`Verdict::ALL`].
    pub counts: [usize; 8],
}

pub(crate) struct Summary<'a> {
    pub title: String,
    pub conclusion: String,
    /// `pass`, `known` or `fail`.
    pub mood: Verdict,
    pub totals: Vec<(Verdict, usize)>,
    pub setup: Vec<(String, String)>,
    pub families: Vec<Tally>,
    pub rules: Vec<Tally>,
    pub defects: Vec<(&'a KnownRef, Vec<&'a Outcome>)>,
    /// Failures that are listed for no release.
    pub new: Vec<&'a Outcome>,
    /// Failures that are listed for an older release, by reason.
    pub inherited: Vec<(&'a str, Vec<&'a Outcome>)>,
    /// By reason, the commonest first.
    pub skipped: Vec<(String, Vec<&'a Outcome>)>,
}

fn tallies<'a>(pairs: impl Iterator<Item = (&'a str, Verdict)>) -> Vec<Tally> {
    let mut all = BTreeMap::<_, [usize; 8]>::new();
    pairs.for_each(|(name, verdict)| all.entry(name).or_default()[verdict as usize] += 1);
    all.into_iter().map(|(name, counts)| Tally { name: name.to_owned(), counts }).collect()
}

fn conclude(results: &Results, defects: usize) -> (Verdict, String) {
    let [_, warned, failed, known, fixed, changed, skipped, errors] =
        Verdict::ALL.map(|verdict| results.count(verdict));
    let all = results.results.len();
    let inherited = results.results.iter().filter(|outcome| outcome.fails_as_before()).count();
    let accepted = results.results.iter().filter(|outcome| outcome.is_accepted_and_wrong()).count();
    let (mood, opening) =
        match results.results.iter().any(|outcome| outcome.verdict.is_unexpected(false)) {
            true => (Verdict::Fail, "Not as expected."),
            false if skipped == all => (Verdict::Fail, "Nothing was shown."),
            false if known > 0 => (Verdict::Known, "As expected, with known defects."),
            false => (Verdict::Pass, "As expected."),
        };
    let parts = [
        (failed - inherited, "break a rule in a way that is not listed".to_owned()),
        (inherited, "fail as is listed for an older release".to_owned()),
        (errors, "could not be judged".to_owned()),
        (fixed, "are listed as failing and now pass, so their entries are stale".to_owned()),
        (changed, "differ from their blessed listing".to_owned()),
        (known, format!("show {defects} listed defects")),
        (
            accepted,
            "use a feature that is newer than the compiler claims, are accepted, and go wrong"
                .to_owned(),
        ),
        (warned - accepted, "are legal but costly".to_owned()),
        (skipped, "were skipped, and prove nothing".to_owned()),
    ];
    let parts = parts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("; {count} {what}"));
    (
        mood,
        format!(
            "{opening} Of {all} programs, {} pass{}.",
            results.count(Verdict::Pass),
            parts.collect::<String>()
        ),
    )
}

impl<'a> Summary<'a> {
    pub fn of(results: &'a Results) -> Self {
        let outcomes = &results.results;
        let (mut defects, mut skipped) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let (mut new, mut inherited) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for outcome in outcomes {
            if outcome.fails_as_before() {
                inherited.entry(outcome.reason.as_str()).or_default().push(outcome);
            } else if outcome.verdict == Verdict::Fail {
                new.push(outcome);
            }
            for known in outcome.known.iter().filter(|_| outcome.verdict == Verdict::Known) {
                defects.entry(&known.name).or_insert((known, Vec::new())).1.push(outcome);
            }
            if outcome.verdict == Verdict::Skip {
                let reason =
                    outcome.excuse.map_or(outcome.reason.clone(), |excuse| excuse.to_string());
                skipped.entry(reason).or_default().push(outcome);
            }
        }
        let mut skipped: Vec<_> = skipped.into_iter().collect();
        skipped.sort_by_key(|(_, programs)| std::cmp::Reverse(programs.len()));
        let (mood, conclusion) = conclude(results, defects.len());
        let mut setup = crate::text::setup(&results.platform, &results.revision);
        if results.platform.lacks_device() {
            let reasons = results.platform.passed_over.iter();
            setup.extend(reasons.map(|why| ("Passed over".to_owned(), why.clone())));
        }
        Self {
            title: results.platform.headline(),
            conclusion,
            mood,
            totals: Verdict::ALL
                .into_iter()
                .map(|verdict| (verdict, results.count(verdict)))
                .filter(|(_, n)| *n > 0)
                .collect(),
            setup,
            families: tallies(
                outcomes.iter().map(|outcome| (outcome.id.family(), outcome.verdict)),
            ),
            rules: tallies(
                outcomes.iter().flat_map(|o| o.rules.iter().map(|rule| (&*rule.0, o.verdict))),
            ),
            defects: defects.into_values().collect(),
            new,
            inherited: inherited.into_iter().collect(),
            skipped,
        }
    }
}

impl Tally {
    /// Empty for none, so that the counts that matter stand out.
    pub fn cell(&self, verdict: Verdict) -> String {
        Some(self.counts[verdict as usize])
            .filter(|count| *count > 0)
            .map(|count| count.to_string())
            .unwrap_or_default()
    }
}
