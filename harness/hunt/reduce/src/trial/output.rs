//! Compares what two builds of a program print.

use accord_run::Pattern;
use regex::{Regex, regex};
use std::collections::BTreeSet;

/// An address may follow the dots of a range. Stars are what Fortran prints for a number that does not fit.
fn number() -> &'static Regex {
    regex!(
        r"(?i)\.*0x[0-9a-f]+|[-+]?(\d+\.?\d*|\.\d+)([ed][-+]?\d+)?|[-+]?\b(nan|inf|infinity)\b|\*{3,}"
    )
}

/// A line without its numbers and its spacing, which stays the same while a program shrinks.
pub(super) fn shape(line: &str) -> String {
    number().replace_all(line, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Debug, Clone, Default)]
pub(super) struct Comparison {
    pub tolerance: f64,
    pub ignore: Option<Pattern>,
    /// The shapes of the lines that differ between two runs of a correct build.
    pub unsteady: BTreeSet<String>,
}

impl Comparison {
    /// `rounded` are what the number `a` becomes with other rounding.
    fn numbers_agree(&self, a: &str, b: &str, rounded: &[&str]) -> bool {
        let is_whole = |text: &str| text.parse::<i128>().is_ok();
        let real = |text: &str| text.replace(['d', 'D'], "e").parse::<f64>().ok();
        match real(a).zip(real(b)) {
            _ if a == b || (a.contains("0x") && b.contains("0x")) => true,
            Some((x, y)) if x.is_finite() && y.is_finite() => {
                let moves = rounded.iter().filter_map(|it| Some((real(it)? - x).abs()));
                let spread = moves.filter(|it| it.is_finite()).fold(0.0, f64::max);
                match is_whole(a) && is_whole(b) {
                    true => (spread > 0.0 && (x - y).abs() <= spread) || (x == 0.0 && y == 0.0),
                    false => {
                        let size = x.abs().max(y.abs()).max(self.tolerance);
                        (x - y).abs() <= self.tolerance * size + spread
                    }
                }
            }
            Some((x, y)) => x.is_nan() && y.is_nan(),
            None => false,
        }
    }

    fn lines_agree(&self, a: &str, b: &str, rounded: &[&str]) -> bool {
        fn numbers(line: &str) -> Vec<&str> {
            number().find_iter(line).map(|it| it.as_str()).collect()
        }
        let (ours, theirs) = (numbers(a), numbers(b));
        let alike = Vec::from_iter(
            rounded.iter().map(|it| numbers(it)).filter(|it| it.len() == ours.len()),
        );
        let agree = |(at, (a, b)): (usize, (&&str, &&str))| {
            self.numbers_agree(
                a,
                b,
                &Vec::from_iter(alike.iter().filter_map(|it| it.get(at).copied())),
            )
        };
        // Rounding may also decide the words beside a number, such as a warning that it is large.
        [a].iter().chain(rounded).any(|it| shape(it) == shape(b))
            && ours.len() == theirs.len()
            && ours.iter().zip(&theirs).enumerate().all(agree)
    }

    fn counted<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let is_ignored =
            |line: &str| self.ignore.as_ref().is_some_and(|pattern| pattern.is_match(line));
        let is_unsteady =
            |line: &str| !self.unsteady.is_empty() && self.unsteady.contains(&shape(line));
        text.lines()
            .filter(|line| !line.trim().is_empty() && !is_ignored(line) && !is_unsteady(line))
            .collect()
    }

    /// The lines of `expected` that `actual` does not match, and the first surplus line of `actual`.
    /// `rounded` are the outputs of the right program with other rounding, and what they explain is no difference.
    pub fn differences<'a>(
        &self,
        expected: &'a str,
        actual: &'a str,
        rounded: &[&str],
    ) -> Vec<&'a str> {
        let (expected, actual) = (self.counted(expected), self.counted(actual));
        let rounded = Vec::from_iter(rounded.iter().map(|it| self.counted(it)));
        // Rounding may decide how many steps a solver takes.
        let has_steady_length = rounded.iter().all(|it| it.len() == expected.len());
        let common = rounded.iter().map(Vec::len).chain([expected.len(), actual.len()]).min();
        let compared = if has_steady_length { expected.len() } else { common.unwrap_or(0) };
        let surplus = actual.get(expected.len()).copied().filter(|_| has_steady_length);
        let differs = |(at, line): &(usize, &str)| {
            let others = Vec::from_iter(rounded.iter().filter_map(|it| it.get(*at).copied()));
            actual.get(*at).is_none_or(|ours| {
                line != ours && !others.contains(ours) && !self.lines_agree(line, ours, &others)
            })
        };
        let lines = expected.into_iter().take(compared).enumerate();
        lines.filter(differs).map(|(_, line)| line).chain(surplus).collect()
    }

    pub fn first_difference<'a>(
        &self,
        expected: &'a str,
        actual: &'a str,
        rounded: &[&str],
    ) -> Option<&'a str> {
        self.differences(expected, actual, rounded).into_iter().next()
    }
}

#[test]
fn what_other_rounding_explains_is_no_difference() {
    let comparison = Comparison { tolerance: 1e-4, ..Comparison::default() };
    let first = |actual| {
        let rounded = ["sum 20200.5 of 7\nBAD", "sum 19800.5 of 7\nGOOD"];
        comparison.first_difference("sum 19959.5 of 7\nGOOD", actual, &rounded)
    };
    assert_eq!(first("sum 20000.0 of 7\nBAD"), None);
    assert!(first("sum 21000.0 of 7\nGOOD").is_some() && first("sum 20000.0 of 8\nGOOD").is_some());
}

#[test]
fn a_warning_that_other_rounding_brings_too_is_no_difference() {
    let (comparison, rounded) = (Comparison::default(), ["error 9e-11 !!!!", "error 2e-11 !!!!"]);
    let first = |actual| comparison.first_difference("error 0.0", actual, &rounded);
    assert_eq!(first("error 5e-13 !!!!"), None);
    assert!(first("error 5e-3 !!!!").is_some() && first("error 5e-13 ????").is_some());
}

#[test]
fn the_addresses_in_a_message_are_no_part_of_its_shape() {
    assert_eq!(shape("map [0x7ffc10..0x7ffcab) twice"), shape("map [0x4020..0x4024) twice"));
}

#[test]
fn rounding_is_no_difference_and_a_wrong_integer_is_one() {
    let comparison = Comparison { tolerance: 1e-4, ..Comparison::default() };
    let first = |expected, actual| comparison.first_difference(expected, actual, &[]);
    assert_eq!(first("sum 1.0000001D+03\n\nat 0x7ffe10", "sum   1000.0\nat 0x55aa20"), None);
    assert_eq!(first("residual 1e-16", "residual 3e-16"), None);
    assert_eq!(first("a 1\nn 1000000", "a 1\nn 1000001"), Some("n 1000000"));
    assert_eq!(first("x 1e-6", "x 0.0"), Some("x 1e-6"));
    assert_eq!(first("x 2.5", "x NaN"), Some("x 2.5"));
    assert_eq!(first("x 2.5", "x inf"), Some("x 2.5"));
    assert_eq!(first("T", "F"), Some("T"));
    assert_eq!(first("done", "done\nwrong"), Some("wrong"));
    assert_eq!(first("1\n2", "1"), Some("2"));
}
