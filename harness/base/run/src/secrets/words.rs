//! Finds the values that may be secret among a compiler's flags or the words of a command.

use super::is_digest;
use super::settings::{is_plain_macro, is_plain_option, is_plain_variable, is_telling};
use regex::regex;
use std::ops::Range;

/// A value in a word, with its name.
type Place = (String, Range<usize>);

/// The value that starts at `start`. A word may be one assignment, a list with commas, or a shell script.
fn value_at(word: &str, start: usize, is_whole_word: bool) -> Range<usize> {
    let rest = &word[start..];
    let end = if is_whole_word {
        None
    } else if word.contains(char::is_whitespace) {
        regex!(r#"^("[^"]*"|'[^']*'|[^\s;&|])*"#).find(rest).map(|value| value.end())
    } else {
        regex!(r",(-|\w+=)").find(rest).map(|next| next.start())
    };
    start..start + end.unwrap_or(rest.len())
}

/// `follows_d` says that the word before was `-D`.
pub(super) fn assignments(word: &str, follows_d: bool) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for found in regex!(r"([\w.-]+)=|://([^/\s]+)@").captures_iter(word) {
        let covered = places.last().map_or(0, |(_, last)| last.end);
        if let Some(login) = found.get(2).filter(|login| login.start() >= covered) {
            places.push(("LOGIN".into(), login.range()));
        }
        let Some(name) = found.get(1).filter(|name| name.start() >= covered) else {
            continue;
        };
        let is_first = name.start() == 0;
        let range = value_at(word, name.end() + 1, is_first);
        let (name, value) = (name.as_str(), &word[range.clone()]);
        // In `-gpu=cc80,maxregcount=128` a lower-case name is an option's.
        let is_variable = !name.contains(['-', '.'])
            && (!word.starts_with('-') || name.contains(char::is_uppercase));
        let (name, is_plain) = match name.strip_prefix("-D").or(follows_d.then_some(name)) {
            Some(name) => (name, is_plain_macro(name, value)),
            None if is_variable => (name, is_plain_variable(name, value)),
            None => (name, is_plain_option(name, value)),
        };
        places.extend((!is_plain).then(|| (name.to_owned(), range)));
    }
    places
}

/// Whether the next word that is no option is a secret, as after `--token` or `sshpass`.
fn announces_secret(word: &str, index: usize) -> bool {
    let is_compiler_flag =
        ["-D", "-U", "-I", "-L", "-f", "-W", "-M"].iter().any(|it| word.starts_with(it));
    let is_option = word.starts_with('-') && !is_compiler_flag;
    let name = word.rsplit('/').next().unwrap_or(word);
    (is_option || index == 0 && !word.starts_with('-')) && !word.contains('=') && is_telling(name)
}

/// Gives `change` the name and the value of each possible secret, and puts its answer in the value's place.
pub(super) fn rewrite(
    words: &[String],
    mut change: impl FnMut(&str, &str) -> Option<String>,
) -> Vec<String> {
    let mut announcer: Option<&str> = None;
    let mut rewritten = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_option = word.starts_with('-');
        let is_script = word.contains(char::is_whitespace) && !is_option && !word.starts_with('/');
        let mut places = assignments(word, index > 0 && words[index - 1] == "-D");
        let announced = announcer.take_if(|name| !is_option || name.starts_with('-'));
        let is_assignment = places.first().is_some_and(|(name, at)| at.start == name.len() + 1);
        if let Some(name) = announced.filter(|_| !is_option) {
            places = vec![(name.to_owned(), 0..word.len())];
        } else if is_digest(word) || (is_script && !is_assignment && is_telling(word)) {
            places = vec![("COMMAND".to_owned(), 0..word.len())];
        } else if announces_secret(word, index) {
            announcer = word.rsplit('/').next();
        }
        let mut new = word.clone();
        for (name, range) in places.into_iter().rev() {
            if let Some(value) = change(&name, &word[range.clone()]) {
                new.replace_range(range, &value);
            }
        }
        rewritten.push(new);
    }
    rewritten
}
