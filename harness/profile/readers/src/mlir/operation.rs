//! One line of MLIR's text.

use regex::regex;

/// `%result = name rest`, where the result is optional.
pub(super) struct Operation<'a> {
    /// Without the number of results.
    pub result: Option<&'a str>,
    pub name: &'a str,
    pub rest: &'a str,
}

/// The names of the values in `text`, such as `%3#0`.
pub(super) fn operands(text: &str) -> Vec<&str> {
    regex!(r"%[\w.$-]+(#\d+)?").find_iter(text).map(|found| found.as_str()).collect()
}

/// What follows `word` in brackets, which is empty if the word stands alone.
pub(super) fn group<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let stands_apart = |(at, _): &(usize, &str)| {
        let is_part = |c: char| c.is_alphanumeric() || "_.%@\"".contains(c);
        !text[..*at].ends_with(is_part) && !text[at + word.len()..].starts_with(is_part)
    };
    let (at, _) = text.match_indices(word).find(stands_apart)?;
    let Some(inside) = text[at + word.len()..].strip_prefix('(') else { return Some("") };
    let mut depth = 1;
    let end = inside.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })?;
    Some(&inside[..end])
}

impl<'a> Operation<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let found = regex!(r"^\s*(?:(%[\w.$-]+)(?::\d+)? = )?(\w+\.[\w.]+)(.*)").captures(line)?;
        let part = |index| found.get(index).map(|part| part.as_str());
        Some(Self { result: part(1), name: part(2)?, rest: part(3)? })
    }

    pub fn operand(&self, index: usize) -> Option<&'a str> {
        operands(self.rest).get(index).copied()
    }

    /// The first operand in the brackets after one of `words`.
    pub fn operand_in(&self, words: &[&str]) -> Option<&'a str> {
        operands(words.iter().find_map(|word| group(self.rest, word))?).first().copied()
    }

    /// Its first string.
    pub fn string(&self) -> Option<&'a str> {
        self.rest.split('"').nth(1)
    }
}
