//! `accord qualify`.

use super::report::{Compare, Report};
use super::run::Run;
use crate::Exit;
use crate::options::Words;
use accord_engine::store::RunFolder;
use accord_engine::{Error, Result};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Debug, Args)]
#[command(mut_arg("out", |out| out.help("The folder for the runs and their comparison")))]
pub struct Qualify {
    /// A Fortran compiler or a bundle. Give one for each release, oldest first
    #[arg(long, value_name = "PATH")]
    with: Vec<PathBuf>,
    /// Optimisation levels, such as O0,O2
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', allow_hyphen_values = true)]
    levels: Vec<String>,
    #[command(flatten)]
    run: Run,
}

/// Each item, or one `None` for an empty list.
fn each<T>(list: &[T]) -> Vec<Option<&T>> {
    if list.is_empty() { vec![None] } else { list.iter().map(Some).collect() }
}

impl Qualify {
    fn variant(&self, index: usize, with: Option<&Path>, level: Option<&str>) -> Result<Run> {
        let mut run = self.run.clone();
        match with {
            Some(bundle) if bundle.is_dir() && level.is_some() => {
                return Err(Error::file(
                    bundle,
                    "is a bundle, whose level is fixed; build one for each level",
                ));
            }
            Some(bundle) if bundle.is_dir() => run.bundle = Some(bundle.to_owned()),
            Some(compiler) => run.compilers.fc = Some(compiler.to_owned()),
            None => {}
        }
        if let Some(level) = level {
            run.compilers.flags.get_or_insert(Words::default()).0.push(format!("-{level}"));
        }
        let name = with.and_then(Path::file_name).map(|name| name.to_string_lossy());
        let parts = name
            .as_deref()
            .into_iter()
            .chain(level)
            .map(|part| part.replace(|c: char| !c.is_alphanumeric() && c != '.', "-"));
        run.out = self
            .run
            .out
            .join(parts.fold(format!("{index:02}"), |all, part| format!("{all}-{part}")));
        Ok(run)
    }

    pub fn execute(self) -> Result<Exit> {
        let (mut folders, mut unexpected) = (Vec::new(), false);
        let mut host_only = Vec::new();
        let levels = each(&self.levels);
        let variants =
            each(&self.with).into_iter().flat_map(|with| levels.iter().map(move |l| (with, l)));
        for ((with, level), number) in variants.zip(1..) {
            let level = level.map(|level| level.trim().trim_start_matches('-'));
            let run = self.variant(number, with.map(PathBuf::as_path), level)?;
            let folder = run.out.clone();
            match run.execute() {
                // That a release cannot offload is an answer, and no fault of the set-up.
                Err(Error::NoOffloading(why)) => {
                    say!("{why}\n");
                    host_only.push(folder);
                    continue;
                }
                exit => unexpected |= exit? != Exit::AsExpected,
            }
            if RunFolder::open(&folder)?.results()?.platform.lacks_device() {
                host_only.push(folder.clone());
            }
            Report { folder: folder.clone() }.execute()?;
            say!();
            folders.push(folder);
        }
        if folders.len() > 1 {
            let html = self.run.out.join("compare.html");
            unexpected |= Compare {
                runs: folders,
                html: Some(html.clone()),
                strict: self.run.judging.strict,
            }
            .execute()?
                != Exit::AsExpected;
            say!("{}", html.display());
        }
        for folder in &host_only {
            say!("not qualified: the programs of {} do not offload", folder.display());
        }
        Ok(Exit::unless(unexpected || !host_only.is_empty()))
    }
}
