//! Tells the checker of the local variables of device code that it must watch. That also keeps them out of registers.

use super::Writer;
use super::frames::{Binding, FrameKind};
use crate::c::operand::Place;
use crate::c::outline::{Mark, Root};
use crate::c::symbols::{Base, Layer, Storage, Variable, VariableId};
use crate::c::words::Stretch;
use accord_abi::watch::{LOCAL_HAS_VALUE, LOCAL_IS_ARRAY};
use accord_syntax::{Words, among};

const ASSIGNMENTS: &str = "= += -= *= /= %= &= |= ^= <<= >>= ++ --";

fn call(variable: &Variable, flags: i32) -> String {
    let is_scalar = variable.declared.layers.is_empty() && variable.declared.class().is_none();
    let (name, flags) = (variable.name, if is_scalar { flags } else { flags | LOCAL_IS_ARRAY });
    format!(" accord_local(\"{name}\", (void *)&{name}, sizeof {name}, {flags});")
}

impl<'a> Writer<'_, 'a> {
    /// The uses of automatic variables that are no pointers, each with the index of its word.
    fn local_uses(&self, code: Stretch) -> Vec<(usize, VariableId)> {
        let uses = self.outline.marks.range(code).filter_map(|(at, mark)| match mark {
            Mark::Use(found) => {
                if let Root::Variable(variable, _) = found.root {
                    Some((*at, variable))
                } else {
                    None
                }
            }
            _ => None,
        });
        let is_local = |it: &Variable| {
            let is_pointer =
                it.declared.layers.last() == Some(&Layer::Pointer) || it.extent.is_some();
            it.storage == Storage::Automatic
                && !it.is_constant
                && !it.is_pack
                && !it.declared.is_const
                && !is_pointer
                && !it.declared.is_incomplete()
        };
        uses.filter(|(_, variable)| is_local(&self.outline.symbols[*variable])).collect()
    }

    /// The calls for the variables that a loop's iterations share, and may write.
    pub(super) fn tell_shared_locals(&self, at: usize, body: &Stretch, own: &[Binding]) -> String {
        let (words, symbols) = (self.outline.words, &self.outline.symbols);
        // What is declared outside a compute construct has a binding.
        let start =
            self.frames.iter().rfind(|it| it.kind == FrameKind::Compute).map_or(0, |it| it.start);
        let may_write = |at: usize, variable: &Variable| {
            let is_argument = among(words.before(at), "( ,")
                && among(words.text(at + 1), ") ,")
                && (self.outline.is_cpp || variable.declared.rank() > 0);
            is_argument
                || among(words.before(at), "++ -- &")
                || among(words.text(words.after_path(at, ".")), ASSIGNMENTS)
        };
        let mut written = Vec::new();
        for (word, variable) in self.local_uses(body.clone()) {
            let is_own = own
                .iter()
                .any(|it| it.place == Place::whole(&Root::Variable(variable, String::new())));
            if (start..at).contains(&symbols[variable].at)
                && may_write(word, &symbols[variable])
                && !is_own
                && !written.contains(&variable)
            {
                written.push(variable);
            }
        }
        written.into_iter().map(|it| call(&symbols[it], LOCAL_HAS_VALUE)).collect()
    }

    /// Adds a call after the declaration of each array of numbers in device code, and of each number that may be used before it is set.
    pub(super) fn tell_unset_locals(&mut self, construct: Stretch) {
        let (words, symbols) = (self.outline.words, &self.outline.symbols);
        let (uses, mut seen) = (self.local_uses(construct.clone()), Vec::new());
        for (word, id) in &uses {
            let variable = &symbols[*id];
            if seen.contains(id) || !construct.contains(&variable.at) {
                continue;
            }
            seen.push(*id);
            let end_of = |at: usize| {
                words.outermost(at..construct.end).find(|it| among(words.text(*it), "; )"))
            };
            let (Some(declared), Some(used)) = (end_of(variable.at), end_of(*word)) else {
                continue;
            };
            let is_statement = (0..variable.at)
                .rev()
                .find(|it| among(words.text(*it), "; { } ("))
                .is_some_and(|it| words.text(it) != "(");
            let is_number = variable.declared.layers.len() == variable.declared.rank()
                && matches!(variable.declared.base, Base::Number(_));
            let starts_statement = among(words.before(*word), "; { }")
                || (words.before(*word) == "(" && words.before(word - 1) == "for");
            let block_end = words.outermost(*word..construct.end).find(|it| words.text(*it) == "}");
            let may_come_first =
                |at: usize| (word + 1..used).contains(&at) || block_end.is_some_and(|end| at > end);
            let is_set = words.text(word + 1) == "="
                && starts_statement
                && !uses.iter().any(|it| it.1 == *id && may_come_first(it.0));
            let has_value = !among(words.text(words.after_path(variable.at, ".")), ", ;");
            if is_number && is_statement && words.text(declared) == ";" && !has_value && !is_set {
                self.append(declared + 1, call(variable, 0));
            }
        }
    }
}
