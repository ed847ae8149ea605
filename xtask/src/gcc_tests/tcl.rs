//! As much of Tcl's syntax as DejaGnu's directives use.

use std::str::Chars;

fn unescape(chars: &mut Chars) -> char {
    match chars.next() {
        Some('n') => '\n',
        Some('r') => '\r',
        Some('t') => '\t',
        other => other.unwrap_or('\\'),
    }
}

fn until(chars: &mut Chars, ends: impl Fn(char) -> bool) -> String {
    let mut word = String::new();
    while let Some(c) = chars.next().filter(|c| !ends(*c)) {
        word.push(if c == '\\' { unescape(chars) } else { c });
    }
    word
}

/// Nothing is substituted in braces.
fn braced(chars: &mut Chars) -> String {
    let (mut word, mut depth) = (String::new(), 1);
    while let Some(c) = chars.next() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        if depth == 0 {
            break;
        }
        word.push(c);
        if c == '\\' {
            word.extend(chars.next());
        }
    }
    word
}

/// The words of a command, or the items of a list.
pub fn words(text: &str) -> Vec<String> {
    let (mut all, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let mut chars = rest.strip_prefix(['{', '"']).unwrap_or(rest).chars();
        all.push(match rest.chars().next() {
            Some('{') => braced(&mut chars),
            Some('"') => until(&mut chars, |c| c == '"'),
            _ => until(&mut chars, char::is_whitespace),
        });
        rest = chars.as_str().trim_start();
    }
    all
}

/// A regular expression in our syntax. In Tcl's, `.` matches a line end and brackets do not nest.
pub fn pattern(text: &str) -> String {
    let (mut ours, mut in_brackets, mut chars) = ("(?s)".to_owned(), false, text.chars());
    while let Some(c) = chars.next() {
        if c == '[' && in_brackets {
            ours.push('\\');
        }
        ours.push(c);
        match c {
            '\\' => ours.extend(chars.next()),
            '[' | ']' => in_brackets = c == '[',
            _ => {}
        }
    }
    ours
}

#[test]
fn only_a_bracket_inside_brackets_is_escaped() {
    assert_eq!(pattern(r"\[[^x]*]->[[0-9]"), r"(?s)\[[^x]*]->[\[0-9]");
}

#[test]
fn quotes_substitute_and_braces_do_not() {
    let line = r#"plain "a \[b\]\\+\n" { x {y\n} } """#;
    assert_eq!(words(line), ["plain", "a [b]\\+\n", r" x {y\n} ", ""]);
}
