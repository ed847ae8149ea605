//! Source files and lines.

use crate::die::{Die, Info, Reader, Value};
use accord_events::Site;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Whether a file belongs to the system or the compiler, wherever that is installed.
pub(crate) fn is_system_header(path: &str) -> bool {
    const FOLDERS: [&str; 4] = ["/usr/include/", "/include/c++/", "/lib/gcc/", "/lib64/gcc/"];
    FOLDERS.iter().any(|folder| path.contains(folder))
}

pub(crate) struct Lines {
    pub(crate) info: Arc<Info>,
    pub(crate) table: addr2line::Context<Reader>,
}

impl Lines {
    /// The innermost line that is the user's, for an address as in the file.
    pub(crate) fn site(&self, address: u64) -> Option<Site> {
        let unit = self.table.find_dwarf_and_unit(address).skip_all_loads()?.unit;
        let mut frames = self.table.find_frames(address).skip_all_loads().ok()?;
        std::iter::from_fn(|| frames.next().ok().flatten()).find_map(|frame| {
            let location = frame.location?;
            let file = location.file.filter(|file| !is_system_header(file))?;
            let line = location.line.filter(|line| *line != 0)?;
            let function = frame.dw_die_offset.map(|offset| Die { info: &self.info, unit, offset });
            let function = function.and_then(Die::name).map(|name| function_name(name).to_owned());
            Some(Site { file: tidy(Path::new(file)), line, function })
        })
    }
}

/// An outlined construct has the symbol of the function around it, with a suffix.
pub(crate) fn function_name(name: &str) -> &str {
    let Some((symbol, _)) = name.split_once("._omp_fn") else { return name };
    symbol.split_once("_MOD_").map_or(symbol, |(_, procedure)| procedure)
}

/// Leaves out `./`, so that one file has one path.
pub(crate) fn tidy(path: &Path) -> String {
    path.components().collect::<PathBuf>().to_string_lossy().into_owned()
}

/// The file in which an entry is declared, perhaps relative to the compilation folder.
pub(crate) fn declaring_file(die: Die) -> Option<String> {
    let (die, Value::FileIndex(index)) = die.inherited(gimli::DW_AT_decl_file)? else {
        return None;
    };
    let header = die.unit.line_program.as_ref()?.header();
    let file = header.file(index)?;
    let text = |value| Some(die.info.dwarf.attr_string(die.unit, value).ok()?.to_string_lossy());
    let folder = file.directory(header).and_then(text).unwrap_or_default();
    Some(tidy(&Path::new(&*folder).join(&*text(file.path_name())?)))
}
