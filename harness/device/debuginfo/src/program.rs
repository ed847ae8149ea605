//! The user's program and libraries, and the questions that they answer.

use crate::evaluate::{Activation, Context};
use crate::file::{DebugFile, UserFile};
use crate::loaded;
use crate::locals::Blocks;
use crate::memory::Memory;
use crate::query::{LastRows, Query};
use crate::roots::Roots;
use crate::stack::{Frame, Stack, register};
use accord_events::Site;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// The user's loaded files. Each one's debug information is read on first need, and kept.
#[derive(Default)]
pub struct Program {
    files: Vec<UserFile>,
    /// The loader's count when `files` was listed.
    changes: Option<u64>,
    sites: BTreeMap<u64, Option<Site>>,
    last_rows: LastRows,
}

impl Program {
    pub fn new() -> Self {
        Self::default()
    }

    /// The innermost line of the user's code. Code from system headers gives the line that calls it.
    pub fn site(&mut self, stack: &Stack) -> Option<Site> {
        self.refresh();
        stack.frames.iter().find_map(|frame| {
            let look_up = || {
                let file = debug_file_at(&self.files, frame.pc)?;
                file.lines.site(frame.pc.wrapping_sub(file.bias))
            };
            self.sites.entry(frame.pc).or_insert_with(look_up).clone()
        })
    }

    /// The name, such as `d%v` or `grid[2].u`, of the smallest variable or member that holds `range`, but an array rather than its element.
    /// Those whose names are in `preferred` come first, then the innermost frame's, and globals last.
    pub fn variable(
        &mut self,
        range: Range<u64>,
        stack: &Stack,
        preferred: &[String],
    ) -> Option<String> {
        self.refresh();
        let (memory, frames, files) =
            (Memory::default(), self.activations(stack), self.debug_files());
        let roots = Roots { memory: &memory, frames: &frames, files: &files };
        Query::new(range, preferred, &self.last_rows).answer(&roots)
    }

    /// The variable as the host version of a compute construct names it. `function` is that version,
    /// and `arguments` is the array of addresses that it would be called with. It does not know the targets
    /// of the pointers of C, nor reduction variables.
    pub fn variable_in_construct(
        &mut self,
        range: Range<u64>,
        function: u64,
        arguments: u64,
    ) -> Option<String> {
        self.refresh();
        let file = debug_file_at(&self.files, function)?;
        let locals = file.locals(function, Blocks::All)?;
        // Any address that nothing else has will do for the frame.
        let memory = Memory::default();
        let cfa = u64::MAX - 0xffff;
        let mut frame = Frame { pc: function, cfa: Some(cfa), ..Frame::default() };
        frame.registers[register::FIRST_ARGUMENT] = Some(arguments);
        frame.registers[register::FRAME_POINTER] = Some(cfa - 16);
        // The bounds of arrays are in the frame of the function around the construct.
        let stack = Stack::capture();
        let mut frames = self.activations(&stack);
        frames.insert(0, Activation { file, frame: &frame, locals, is_undisturbed: false });

        let (context, construct) = Context::each(&frames, &memory).next()?;
        let parameter =
            construct.locals.blocks.first()?.variables.iter().find(|it| it.is_parameter);
        if let Some(slot) = parameter.and_then(|parameter| context.address_of(parameter)) {
            memory.assume(slot, arguments);
        }
        let files = self.debug_files();
        let roots = Roots { memory: &memory, frames: &frames, files: &files };
        Query::new(range, &[], &self.last_rows).answer_in_first_frame(&roots)
    }

    /// Follows `dlopen` and `dlclose`.
    fn refresh(&mut self) {
        let changes = Some(loaded::changes());
        if std::mem::replace(&mut self.changes, changes) == changes {
            return;
        }
        self.sites.clear();
        let mut known = std::mem::take(&mut self.files);
        let mut overrides = Arc::default();
        loaded::for_each(|loaded| {
            if loaded.is_users() {
                let new = UserFile::new(loaded, Arc::clone(&overrides));
                let is_same =
                    |old: &UserFile| old.addresses == new.addresses && old.path == new.path;
                let old = known.iter().position(is_same);
                self.files.push(old.map_or(new, |at| known.swap_remove(at)));
                if let [program] = &*self.files {
                    overrides = Arc::new(program.exported_data());
                }
            }
        });
    }

    fn debug_files(&self) -> Vec<&DebugFile> {
        self.files.iter().filter_map(UserFile::debug).collect()
    }

    fn activations<'a>(&'a self, stack: &'a Stack) -> Vec<Activation<'a>> {
        let activation = |frame: &'a Frame| {
            let file = debug_file_at(&self.files, frame.pc)?;
            let locals = file.locals(frame.pc, Blocks::AroundInstruction)?;
            Some(Activation { file, frame, locals, is_undisturbed: false })
        };
        let mut all: Vec<_> = stack.frames.iter().filter_map(activation).collect();
        if let Some(innermost) = all.first_mut() {
            innermost.is_undisturbed = innermost.frame.is_in_call;
        }
        all
    }
}

fn debug_file_at(files: &[UserFile], pc: u64) -> Option<&DebugFile> {
    files.iter().find(|file| file.addresses.contains(&pc))?.debug()
}
