//! What is expected of one implementation: its listed failures and its blessed listings.

mod adopt;
mod known;

pub use adopt::adopt;
pub use known::{Defect, Sighting};

use crate::runner::Toolchain;
use crate::yaml::{self, Document};
use crate::{Evidence, Platform, ProgramId, Result, Version, files, judge};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const LISTING: &str = "listing.txt";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Expectations {
    /// By file name.
    pub defects: BTreeMap<String, Defect>,
    /// By program id.
    pub listings: BTreeMap<String, Vec<String>>,
}

/// Such as `gcc/listings/gcc-12.2.0`. Flags change what is copied, so each set has its own folder.
fn listings(layer: &Path, toolchain: &Toolchain) -> PathBuf {
    let version = toolchain.version(None).map(ToString::to_string).unwrap_or_default();
    let flags = match &toolchain.user_flags[..] {
        [] => String::new(),
        flags => format!("-{}", &blake3::hash(flags.join("\0").as_bytes()).to_hex()[..8]),
    };
    let name = format!("{}-{version}{flags}", toolchain.profile.name.replace('/', "-"));
    layer.join(&toolchain.profile.implementation).join("listings").join(name)
}

/// The defects of `implementation`. A later layer's file replaces one of the same name.
pub fn load_defects(layers: &[PathBuf], implementation: &str) -> Result<BTreeMap<String, Defect>> {
    let mut defects = BTreeMap::new();
    for layer in layers {
        for path in yaml::files_in(&layer.join(implementation))? {
            let document = Document::read(&path)?;
            let defect: Defect = document.parse()?;
            if let Some(seen) = defect.programs.iter().find(|seen| seen.symptoms.is_empty()) {
                return Err(document.error_at(
                    &seen.id,
                    "an entry needs at least one of `symptoms`; a failure prints them",
                ));
            }
            defects.insert(yaml::stem(&path), defect);
        }
    }
    Ok(defects)
}

impl Expectations {
    pub fn load(layers: &[PathBuf], toolchain: &Toolchain) -> Result<Self> {
        let mut all = Self {
            defects: load_defects(layers, &toolchain.profile.implementation)?,
            ..Self::default()
        };
        for folder in
            layers.iter().map(|layer| listings(layer, toolchain)).filter(|folder| folder.is_dir())
        {
            for file in files::walk(&folder)?.iter().filter(|file| file.ends_with(LISTING)) {
                let id = file.parent().and_then(|id| id.strip_prefix(&folder).ok()).unwrap_or(file);
                let text = files::read_text(file, 8 << 20)?;
                let lines = text
                    .lines()
                    .map(str::trim_end)
                    .filter(|line| !line.is_empty())
                    .map(str::to_owned);
                all.listings.insert(id.to_string_lossy().into_owned(), lines.collect());
            }
        }
        Ok(all)
    }

    pub fn layered_under(mut self, other: Self) -> Self {
        self.defects.extend(other.defects);
        self.listings.extend(other.listings);
        self
    }

    /// The newest release before `release` at which a list ends.
    pub(crate) fn release_before(&self, release: &Version) -> Option<&Version> {
        self.defects.values().filter_map(|defect| defect.versions.end_before(release)).max()
    }

    /// The entries that name none of `ids`, each with its defect's name.
    pub fn orphans<'a>(&'a self, ids: &'a [ProgramId]) -> impl Iterator<Item = (&'a str, &'a str)> {
        let entries = self
            .defects
            .iter()
            .flat_map(|(name, defect)| defect.programs.iter().map(move |seen| (name, seen)));
        entries
            .filter(|(_, seen)| !ids.iter().any(|id| seen.names(id)))
            .map(|(name, seen)| (&**name, &*seen.id))
    }
}

/// Stores what a program did as its listing. False if it has no whole trace.
pub fn bless(layer: &Path, platform: &Platform, evidence: &Evidence) -> Result<bool> {
    let Some(trace) = evidence.trace().filter(|trace| trace.lost.is_none()) else {
        return Ok(false);
    };
    let path = listings(layer, &platform.toolchain).join(&evidence.program.id).join(LISTING);
    files::write(&path, judge::listing(trace).join("\n") + "\n").map(|()| true)
}
