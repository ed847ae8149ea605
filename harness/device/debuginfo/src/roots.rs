//! The variables from which searches start, in groups, in the order of their nearness.

use crate::die::Language;
use crate::evaluate::{Activation, Context};
use crate::file::DebugFile;
use crate::memory::Memory;
use crate::types::Type;
use std::sync::Arc;

pub(crate) struct Root<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) name: &'static str,
    pub(crate) language: Language,
    pub(crate) of: &'a Arc<Type>,
    pub(crate) address: u64,
}

pub(crate) struct Roots<'a> {
    pub(crate) memory: &'a Memory,
    pub(crate) frames: &'a [Activation<'a>],
    pub(crate) files: &'a [&'a DebugFile],
}

/// Which names are wanted.
type Filter<'a> = &'a dyn Fn(&str, Language) -> bool;

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Own,
    Other,
}

impl<'a> Roots<'a> {
    /// The variables of each block, then the globals of the innermost frame's unit, then the rest.
    pub(crate) fn groups(&self, is_wanted: Filter) -> impl Iterator<Item = Vec<Root<'a>>> {
        let globals =
            [Unit::Own, Unit::Other].into_iter().map(move |unit| self.globals(unit, is_wanted));
        self.locals(self.frames.len(), is_wanted).chain(globals)
    }

    /// The variables of each block of the innermost `frames`.
    pub(crate) fn locals(
        &self,
        frames: usize,
        is_wanted: Filter,
    ) -> impl Iterator<Item = Vec<Root<'a>>> {
        Context::each(self.frames, self.memory).take(frames).flat_map(
            move |(context, activation)| {
                activation.locals.blocks.iter().rev().map(move |block| {
                    let declared = block.variables.iter().filter(|local| !local.is_declared_later);
                    let roots = declared.filter_map(|local| {
                        let (language, of) = (local.language, &local.of);
                        let name = local.name.filter(|name| is_wanted(name, language))?;
                        let address = context.address_of(local)?;
                        Some(Root { context, name, language, of, address })
                    });
                    roots.collect()
                })
            },
        )
    }

    fn globals(&self, wanted_unit: Unit, is_wanted: Filter) -> Vec<Root<'a>> {
        let mut roots = Vec::new();
        for file in self.files {
            let frame = self.frames.first().filter(|frame| std::ptr::eq(frame.file, *file));
            let own_unit = frame.map(|frame| frame.locals.unit);
            for global in &file.index().globals {
                let unit = if Some(global.unit) == own_unit { Unit::Own } else { Unit::Other };
                let (name, language, address) = (global.name, global.language, global.address);
                if unit == wanted_unit && is_wanted(name, language) {
                    let context = Context::global(file, self.memory);
                    roots.push(Root { context, name, language, of: &global.of, address });
                }
            }
        }
        roots
    }
}
