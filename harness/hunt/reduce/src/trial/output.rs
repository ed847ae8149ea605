//! Compares what two builds of a program print.

use accord_run::Pattern;
use regex::{Regex, regex};
use std::collections::BTreeSet;

/// Stars are what Fortran prints for a number that does not fit.
fn number() -> &'static Regex {
    regex!(
        r"(?i)0x[0-9a-f]+|[-+]?(\d+\.?\d*|\.\d+)([ed][-+]?\d+)?|[-+]?\b(nan|inf|infinity)\b|\*{3,}"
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
    fn numbers_agree(&self, a: &str, b: &str) -> bool {
        let is_whole = |text: &str| text.parse::<i128>().is_ok();
        let real = |text: &str| text.replace(['d', 'D'], "e").parse::<f64>().ok();
        match real(a).zip(real(b)) {
            _ if a == b || (a.starts_with("0x") && b.starts_with("0x")) => true,
            Some((x, y)) if x.is_finite() && y.is_finite() && !(is_whole(a) && is_whole(b)) => {
                (x - y).abs() <= self.tolerance * x.abs().max(y.abs()).max(self.tolerance)
            }
            Some((x, y)) => (x == 0.0 && y == 0.0) || (x.is_nan() && y.is_nan()),
            None => false,
        }
    }

    fn lines_agree(&self, a: &str, b: &str) -> bool {
        let [ours, theirs] =
            [a, b].map(|line| number().find_iter(line).map(|it| it.as_str()).collect::<Vec<_>>());
        shape(a) == shape(b)
            && ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(a, b)| self.numbers_agree(a, b))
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
    pub fn differences<'a>(
        &self,
        expected: &'a str,
        actual: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        let (expected, actual) = (self.counted(expected), self.counted(actual));
        let surplus = actual.get(expected.len()).copied();
        let differs = move |(at, line): &(usize, &str)| {
            actual.get(*at).is_none_or(|other| line != other && !self.lines_agree(line, other))
        };
        expected.into_iter().enumerate().filter(differs).map(|(_, line)| line).chain(surplus)
    }
}

#[test]
fn rounding_is_no_difference_and_a_wrong_integer_is_one() {
    let comparison = Comparison { tolerance: 1e-4, ..Comparison::default() };
    let first = |expected, actual| comparison.differences(expected, actual).next();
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
