//! The short notations inside a scenario: `n/2`, `s.p(0..600)`, `zero a` and `a += 2*b`.
//!
//! None uses a comma, a colon or a square bracket, so all fit unquoted in a YAML flow list.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::Cause;
use crate::refusal::invalid;

/// An integer, or a formula of integers and parameters with `+ - * /`.
#[derive(Debug, Clone, PartialEq, Eq, strum::Display)]
pub enum Int {
    #[strum(to_string = "{0}")]
    Number(i64),
    #[strum(to_string = "{0}")]
    Formula(String),
}

/// A variable, a member, or a section of either.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ref {
    pub variable: String,
    pub member: Option<String>,
    /// Empty for the whole; one range for the slowest dimension; or one for each, fastest first.
    pub ranges: Vec<Range>,
}

/// Indices from `start` up to but not including `end`, counted from 0 in every language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Range {
    pub start: Option<Int>,
    pub end: Option<Int>,
    pub stride: Option<Int>,
}

/// One entry of a clause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item {
    pub modifier: Option<Modifier>,
    pub data: Ref,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Modifier {
    Zero,
    Readonly,
    Always,
    AlwaysIn,
    AlwaysOut,
}

/// An async argument.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Queue {
    #[strum(to_string = "{0}")]
    Number(i16),
    /// A bare `async`; as a new default queue, `acc_async_default`.
    Default,
    Noval,
    Sync,
}

/// An element-wise assignment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Statement {
    pub target: Ref,
    pub operator: Operator,
    pub terms: Vec<Term>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Assign,
    Add,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    pub factor: i32,
    pub operand: Operand,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Operand {
    One,
    /// `i`: the element's position in the target, from 0.
    Index,
    Data(Ref),
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// For a member of an array of structs, such as `1.p`: which struct it lies in, and its path there.
pub(crate) fn position(member: &str) -> Option<(u8, &str)> {
    let (index, path) = member.split_once('.')?;
    Some((index.parse().ok().filter(|number: &u8| number.to_string() == index)?, path))
}

/// Splits at the operators that are outside parentheses. The first part gets `operators[0]`.
fn split(text: &str, operators: [char; 2]) -> Vec<(char, &str)> {
    let (mut parts, mut depth, mut start, mut operator) = (Vec::new(), 0_i64, 0, operators[0]);
    for (at, c) in text.char_indices() {
        depth += i64::from(c == '(') - i64::from(c == ')');
        if depth == 0 && operators.contains(&c) {
            let part = text[start..at].trim();
            let is_sign = start == 0 && part.is_empty() && c == '-';
            if !is_sign {
                parts.push((operator, part));
            }
            (start, operator) = (at + 1, c);
        }
    }
    parts.push((operator, text[start..].trim()));
    parts
}

impl Int {
    pub(crate) fn value(&self, params: &BTreeMap<String, i64>) -> Result<i64, Cause> {
        let text = match self {
            Self::Number(number) => return Ok(*number),
            Self::Formula(text) => text,
        };
        let undefined = || invalid!("`{text}` overflows or divides by zero");
        let mut sum = 0_i64;
        for (sign, term) in split(text, ['+', '-']) {
            let mut product = if sign == '-' { -1_i64 } else { 1 };
            for (operator, atom) in split(term, ['*', '/']) {
                let value = atom.parse().ok().or_else(|| params.get(atom).copied());
                let value =
                    value.ok_or_else(|| Cause::unknown("parameter", atom, params.keys()))?;
                let apply = if operator == '*' { i64::checked_mul } else { i64::checked_div };
                product = apply(product, value).ok_or_else(undefined)?;
            }
            sum = sum.checked_add(product).ok_or_else(undefined)?;
        }
        Ok(sum)
    }
}

impl From<i64> for Int {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl FromStr for Int {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if let Ok(number) = text.parse() {
            return Ok(Self::Number(number));
        }
        let terms = split(text, ['+', '-']);
        let mut atoms = terms.iter().flat_map(|(_, term)| split(term, ['*', '/']));
        if atoms.all(|(_, atom)| is_word(atom) || atom.parse::<i64>().is_ok()) {
            return Ok(Self::Formula(text.to_owned()));
        }
        Err(format!("`{text}` is neither an integer nor a formula such as `2*n + 1`"))
    }
}

impl FromStr for Range {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (bounds, stride) = text.split_once(" by ").unwrap_or((text, ""));
        let (start, end) = bounds
            .split_once("..")
            .ok_or_else(|| format!("`{}` is not a range such as `0..600`", text.trim()))?;
        let optional = |part: &str| (!part.trim().is_empty()).then(|| part.parse()).transpose();
        Ok(Self { start: optional(start)?, end: optional(end)?, stride: optional(stride)? })
    }
}

impl Display for Range {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = |bound: &Option<Int>| bound.as_ref().map(Int::to_string).unwrap_or_default();
        write!(f, "{}..{}", text(&self.start), text(&self.end))?;
        self.stride.iter().try_for_each(|stride| write!(f, " by {stride}"))
    }
}

impl Ref {
    /// The whole of a variable.
    pub fn whole(variable: impl Into<String>) -> Self {
        Self { variable: variable.into(), member: None, ranges: Vec::new() }
    }

    /// The same data, cut to `start..end` in its slowest dimension.
    pub fn section(self, start: i64, end: i64) -> Self {
        let range = Range { start: Some(start.into()), end: Some(end.into()), stride: None };
        Self { ranges: vec![range], ..self }
    }
}

impl FromStr for Ref {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let (path, ranges) = match text.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
            Some((path, inside)) => {
                (path.trim(), inside.split(';').map(str::parse).collect::<Result<_, _>>()?)
            }
            None => (text, Vec::new()),
        };
        let (variable, member) = path.split_once('.').map_or((path, None), |(v, m)| (v, Some(m)));
        let is_path = |path| position(path).map_or(path, |(_, rest)| rest).split('.').all(is_word);
        if !is_word(variable) || !member.is_none_or(is_path) {
            return Err(format!("`{text}` is not data such as `a`, `a(0..600)` or `s.p`"));
        }
        Ok(Self { variable: variable.to_owned(), member: member.map(str::to_owned), ranges })
    }
}

impl Display for Ref {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.variable)?;
        self.member.iter().try_for_each(|member| write!(f, ".{member}"))?;
        if self.ranges.is_empty() {
            return Ok(());
        }
        let ranges: Vec<_> = self.ranges.iter().map(Range::to_string).collect();
        write!(f, "({})", ranges.join("; "))
    }
}

impl From<Ref> for Item {
    fn from(data: Ref) -> Self {
        Self { modifier: None, data }
    }
}

impl FromStr for Item {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((word, rest)) = text.trim().split_once(' ')
            && let Ok(modifier) = word.parse()
        {
            return Ok(Self { modifier: Some(modifier), data: rest.parse()? });
        }
        text.parse::<Ref>().map(Self::from)
    }
}

impl Display for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.modifier.iter().try_for_each(|modifier| write!(f, "{modifier} "))?;
        self.data.fmt(f)
    }
}

impl FromStr for Queue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim() {
            "default" => Ok(Self::Default),
            "noval" => Ok(Self::Noval),
            "sync" => Ok(Self::Sync),
            number => number.parse().map(Self::Number).map_err(|_| {
                format!("`{number}` is not a queue: give 0 to 32767, `default`, `noval` or `sync`")
            }),
        }
    }
}

impl Term {
    fn parse(sign: char, text: &str) -> Result<Self, String> {
        let malformed = || format!("`{text}` is not a term such as `3`, `i`, `b` or `2*b`");
        let number = |digits: &str| digits.parse::<u32>().ok().and_then(|n| i32::try_from(n).ok());
        let operand = |word: &str| match word {
            "i" => Ok(Operand::Index),
            _ => word.parse().map(Operand::Data),
        };
        let (factor, operand) = match split(text, ['*', '*'])[..] {
            [(_, only)] => match number(only) {
                Some(constant) => (constant, Operand::One),
                None => (1, operand(only).map_err(|_| malformed())?),
            },
            [(_, factor), (_, word)] => (number(factor).ok_or_else(malformed)?, operand(word)?),
            _ => return Err(malformed()),
        };
        Ok(Self { factor: if sign == '-' { -factor } else { factor }, operand })
    }
}

impl FromStr for Statement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (left, right) = text
            .split_once('=')
            .ok_or_else(|| format!("`{text}` is not a statement such as `a += 1` or `b = 2*a`"))?;
        let (target, operator) =
            left.strip_suffix('+').map_or((left, Operator::Assign), |rest| (rest, Operator::Add));
        let terms = split(right, ['+', '-']).into_iter().map(|(sign, t)| Term::parse(sign, t));
        Ok(Self { target: target.parse()?, operator, terms: terms.collect::<Result<_, _>>()? })
    }
}

/// Writes `2*b - 3` from factors and operands. A constant has no operand.
pub(crate) fn sum_text(terms: impl IntoIterator<Item = (i64, Option<String>)>) -> String {
    let mut text = String::new();
    for (factor, operand) in terms {
        text += match (text.is_empty(), factor < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match (factor.abs(), operand) {
            (size, None) => size.to_string(),
            (1, Some(operand)) => operand,
            (size, Some(operand)) => format!("{size}*{operand}"),
        };
    }
    text
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let terms = self.terms.iter().map(|term| {
            let operand = match &term.operand {
                Operand::One => None,
                Operand::Index => Some("i".to_owned()),
                Operand::Data(data) => Some(data.to_string()),
            };
            (term.factor.into(), operand)
        });
        let operator = if self.operator == Operator::Add { "+=" } else { "=" };
        write!(f, "{} {operator} {}", self.target, sum_text(terms))
    }
}
