//! Follows addresses and integers through the operations of HLFIR and CIR.

use super::operation::{Operation, group};
use accord_run::lowered::{Operator, Value};
use regex::regex;
use std::collections::HashMap;

/// What is known of a value of the code.
#[derive(Clone)]
enum Meaning {
    Integer(Value),
    /// A variable or a member: its address, its descriptor, or what was loaded from it.
    Named(String),
    /// Whether the first is the greater.
    Greater([Value; 2]),
    Bounds([Value; 2]),
}

/// A name is defined before it is used, so the latest definition is the one in scope.
#[derive(Default)]
pub(super) struct Values(HashMap<String, Meaning>);

/// The source's name in a symbol: flang's `_QMmoduleEa`, C's static `function.a`, or C++'s `_ZZ8functionvE1a`.
fn unmangled(symbol: &str) -> String {
    let pattern = regex!(r"^_Q.*E(\w+)$|^_ZZ.*E\d+(\w+)$|\.(\w+)$");
    let name = pattern.captures(symbol).and_then(|found| found.iter().skip(1).flatten().next());
    name.map_or(symbol, |name| name.as_str()).to_owned()
}

impl Values {
    fn meaning(&self, operand: Option<&str>) -> Option<&Meaning> {
        let operand = operand?;
        // Both results of a declaration stand for its variable.
        self.0.get(operand).or_else(|| self.0.get(operand.split_once('#')?.0))
    }

    pub fn variable(&self, operand: Option<&str>) -> Option<String> {
        match self.meaning(operand)? {
            Meaning::Named(name) => Some(name.clone()),
            _ => None,
        }
    }

    pub fn integer(&self, operand: Option<&str>) -> Value {
        match self.meaning(operand) {
            Some(Meaning::Integer(value)) => value.clone(),
            Some(Meaning::Named(name)) => Value::Variable(name.clone()),
            _ => Value::Unknown,
        }
    }

    pub fn bounds(&self, operand: &str) -> [Value; 2] {
        match self.meaning(Some(operand)) {
            Some(Meaning::Bounds(bounds)) => bounds.clone(),
            _ => [Value::Unknown, Value::Unknown],
        }
    }

    pub fn note(&mut self, operation: &Operation) {
        let Some(result) = operation.result else { return };
        let (meaning, dimension) = (self.meaning_of(operation), self.dimension(operation));
        for name in [result.to_owned(), format!("{result}#0"), format!("{result}#1")] {
            self.0.remove(&name);
        }
        self.0.extend(meaning.map(|meaning| (result.to_owned(), meaning)));
        for (index, value) in dimension.into_iter().flatten().enumerate() {
            self.0.insert(format!("{result}#{index}"), Meaning::Integer(value));
        }
    }

    /// The lower bound and the extent, if it reads them from a descriptor.
    fn dimension(&self, operation: &Operation) -> Option<[Value; 2]> {
        let descriptor = operation.operand(0).filter(|_| operation.name == "fir.box_dims")?;
        let array = self.variable(Some(descriptor))?;
        let Value::Number(index) = self.integer(operation.operand(1)) else { return None };
        let index = usize::try_from(index).ok()?;
        // A declaration's second result is the caller's descriptor, with the caller's lower bounds.
        let lower = match descriptor.ends_with("#1") {
            true => Value::Unknown,
            false => Value::LowerBound(array.clone(), index),
        };
        Some([lower, Value::Extent(array, index)])
    }

    fn meaning_of(&self, operation: &Operation) -> Option<Meaning> {
        let Operation { name, rest, .. } = *operation;
        let pair = |first| [first, first + 1].map(|index| self.integer(operation.operand(index)));
        let computed = |operator: Operator, [left, right]: [Value; 2]| {
            Meaning::Integer(operator.of(left, right))
        };
        let same = |operand| self.meaning(operand).cloned();
        Some(match name {
            "arith.constant" | "cir.const" => {
                let digits = regex!(r"^ (?:#cir\.int<)?(-?\d+)>? :").captures(rest)?;
                Meaning::Integer(Value::Number(digits[1].parse().ok()?))
            }
            "arith.addi" | "cir.add" => computed(Operator::Add, pair(0)),
            "arith.subi" | "cir.sub" => computed(Operator::Subtract, pair(0)),
            "arith.muli" | "cir.mul" => computed(Operator::Multiply, pair(0)),
            "arith.maxsi" => computed(Operator::Maximum, pair(0)),
            "cir.minus" => {
                computed(Operator::Subtract, [Value::Number(0), self.integer(operation.operand(0))])
            }
            "arith.cmpi" if rest.starts_with(" sgt,") => Meaning::Greater(pair(0)),
            "arith.select" => match self.meaning(operation.operand(0))? {
                Meaning::Greater(compared) if *compared == pair(1) => {
                    computed(Operator::Maximum, pair(1))
                }
                _ => return None,
            },
            "hlfir.declare" | "fir.declare" | "cir.alloca" => {
                Meaning::Named(unmangled(operation.string()?))
            }
            "fir.address_of" | "cir.get_global" => {
                Meaning::Named(unmangled(&regex!(r"@([\w.]+)").captures(rest)?[1]))
            }
            "hlfir.designate" | "cir.get_member" | "cir.get_element" => {
                let whole = self.variable(operation.operand(0))?;
                Meaning::Named(match (operation.string(), self.integer(operation.operand(1))) {
                    (Some(member), _) => format!("{whole}.{member}"),
                    // Fortran's arrays of structs are taken to start at 1, as a scenario's do.
                    (None, Value::Number(index)) => {
                        format!("{whole}.{}", index - i64::from(name == "hlfir.designate"))
                    }
                    _ => return None,
                })
            }
            "fir.load"
            | "fir.convert"
            | "fir.box_addr"
            | "cir.load"
            | "cir.cast"
            | "cir.builtin_int_cast"
            | "builtin.unrealized_conversion_cast" => same(operation.operand(0))?,
            "acc.bounds" => Meaning::Bounds(self.range(operation)),
            // A data action gives the variable's device copy.
            _ if name.starts_with("acc.") => same(operation.operand_in(&["varPtr", "var"]))?,
            _ => return None,
        })
    }

    /// With an upper bound, the extent is that of the whole dimension.
    fn range(&self, operation: &Operation) -> [Value; 2] {
        let part =
            |word| group(operation.rest, word).map(|_| self.integer(operation.operand_in(&[word])));
        let start = part("lowerbound").unwrap_or(Value::Number(0));
        let end = match part("upperbound") {
            Some(last) => Operator::Add.of(last, Value::Number(1)),
            None => Operator::Add.of(start.clone(), part("extent").unwrap_or(Value::Unknown)),
        };
        [start, end]
    }
}
