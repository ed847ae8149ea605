//! One of the user's loaded files. Each part is read on first need.

use crate::cache::Cache;
use crate::die::{Info, Reader};
use crate::index::{Index, Symbols};
use crate::lines::Lines;
use crate::loaded::Loaded;
use crate::locals::{Blocks, Locals};
use crate::type_reader::TypeReader;
use object::{Object, ObjectSection, ObjectSymbol};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Elf = object::read::elf::ElfFile64<'static, object::LittleEndian>;

pub(crate) struct UserFile {
    pub(crate) path: PathBuf,
    pub(crate) addresses: Range<u64>,
    pub(crate) bias: u64,
    overrides: Arc<Symbols>,
    elf: OnceCell<Option<Elf>>,
    debug: OnceCell<Option<DebugFile>>,
}

/// A file's debug information, and what has been learnt from it so far.
pub(crate) struct DebugFile {
    pub(crate) bias: u64,
    pub(crate) lines: Lines,
    pub(crate) types: TypeReader,
    /// The data that the program has taken over from its libraries, by copy relocations.
    overrides: Arc<Symbols>,
    index: OnceCell<Index>,
    /// By address in the process.
    locals: Cache<(u64, Blocks), Option<Arc<Locals>>>,
}

impl UserFile {
    pub(crate) fn new(loaded: &Loaded, overrides: Arc<Symbols>) -> Self {
        let (path, addresses, bias) = (loaded.path(), loaded.addresses(), loaded.bias);
        Self { path, addresses, bias, overrides, elf: OnceCell::new(), debug: OnceCell::new() }
    }

    fn elf(&self) -> Option<&Elf> {
        self.elf.get_or_init(|| Elf::parse(map(&self.path)?).ok()).as_ref()
    }

    pub(crate) fn section(&self, name: &str) -> Option<&'static [u8]> {
        Some(match self.elf()?.section_by_name(name)?.uncompressed_data().ok()? {
            Cow::Borrowed(bytes) => bytes,
            Cow::Owned(bytes) => bytes.leak(),
        })
    }

    pub(crate) fn exported_data(&self) -> Symbols {
        let symbols = self.elf().into_iter().flat_map(Elf::dynamic_symbols);
        let data = symbols.filter(|it| it.is_definition() && it.kind() == object::SymbolKind::Data);
        data.filter_map(|it| Some((it.name().ok()?, it.address().wrapping_add(self.bias))))
            .collect()
    }

    pub(crate) fn debug(&self) -> Option<&DebugFile> {
        self.debug.get_or_init(|| self.read_debug()).as_ref()
    }

    fn read_debug(&self) -> Option<DebugFile> {
        self.elf()?.section_by_name(".debug_info")?;
        let section = |id: gimli::SectionId| {
            let bytes = self.section(id.name()).unwrap_or_default();
            Ok::<_, ()>(Reader::new(bytes, gimli::LittleEndian))
        };
        let dwarf = Arc::new(gimli::Dwarf::load(section).ok()?);
        let table = addr2line::Context::from_arc_dwarf(dwarf.clone()).ok()?;
        let info = Arc::new(Info::new(dwarf));
        Some(DebugFile {
            bias: self.bias,
            types: TypeReader::new(info.clone()),
            lines: Lines { info, table },
            overrides: self.overrides.clone(),
            index: OnceCell::new(),
            locals: Cache::default(),
        })
    }
}

impl DebugFile {
    pub(crate) fn index(&self) -> &Index {
        let read = || Index::new(&self.lines.info, &self.types, self.bias, &self.overrides);
        self.index.get_or_init(read)
    }

    pub(crate) fn locals(&self, pc: u64, blocks: Blocks) -> Option<Arc<Locals>> {
        self.locals.get((pc, blocks), || self.read_locals(pc, blocks))
    }
}

/// The mapping lasts as long as the process, so that all that is read from it can borrow from it.
fn map(path: &Path) -> Option<&'static [u8]> {
    let file = std::fs::File::open(path).ok()?;
    // SAFETY: the process already runs from a mapping of this file, so it must not change anyway.
    let mapping = unsafe { memmap2::Mmap::map(&file) }.ok()?;
    Some(Box::leak(Box::new(mapping)))
}
