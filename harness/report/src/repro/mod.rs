//! A folder and an archive that show one finding with nothing but the compiler.

mod letter;
mod script;

use accord_engine::build::recipe::{self, SUPPORT_FOLDER};
use accord_engine::store::{Results, RunFolder};
use accord_engine::{Error, Evidence, Outcome, Platform, Result, Verdict, files, support};
use accord_events::Language;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

struct Sample {
    outcome: Outcome,
    evidence: Evidence,
}

impl Sample {
    fn load(folder: &RunFolder, outcome: &Outcome) -> Result<Self> {
        let missing = || {
            Error::file(&folder.path, format!("holds no record of {}; run it again", outcome.id))
        };
        Ok(Self {
            outcome: outcome.clone(),
            evidence: folder.evidence(&outcome.id)?.ok_or_else(missing)?,
        })
    }

    fn files(&self, platform: &Platform) -> Vec<(String, Vec<u8>)> {
        let program = &self.evidence.program;
        let mut all: Vec<_> = program
            .sources
            .iter()
            .map(|source| (source.name.to_string(), source.bytes().to_vec()))
            .collect();
        let fortran = (recipe::linker(program) == Language::Fortran)
            .then_some(("accord_fortran.f90", support::FORTRAN_SOURCE));
        let parts = [("accord.h", support::HEADER), ("accord.c", support::C_SOURCE)]
            .into_iter()
            .chain(fortran);
        all.extend(
            parts
                .filter(|_| recipe::is_supported(program))
                .map(|(name, text)| (format!("{SUPPORT_FOLDER}/{name}"), text.into())),
        );
        if recipe::uses_module(program) {
            all.push((
                format!("{SUPPORT_FOLDER}/{}", recipe::MODULE_SOURCE),
                support::fortran_module().into(),
            ));
        }
        all.push(("run.sh".into(), script::write(program, &self.outcome, platform).into()));
        all
    }
}

/// The passing program most like `broken`: of its case, its rules or at least its family.
fn control<'a>(broken: &Outcome, results: &'a Results) -> Option<&'a Outcome> {
    let language = |outcome: &Outcome| outcome.id.group().rsplit('/').next().map(str::to_owned);
    let likeness = |other: &Outcome| {
        let shared = other.rules.iter().filter(|rule| broken.rules.contains(rule)).count();
        (other.id.case() == broken.id.case(), shared, other.id.family() == broken.id.family())
    };
    let passing = results.results.iter().filter(|other| {
        other.verdict == Verdict::Pass && other.flagged.is_none() && other.id != broken.id
    });
    passing
        .filter(|other| likeness(other) != (false, 0, false))
        .max_by_key(|other| (likeness(other), language(other) == language(broken)))
}

/// Writes `out` and `out.tar.gz`, and returns the archive. It draws on the last of `folders` in which
/// the program has a finding.
pub fn write_reproducer(id: &str, folders: &[RunFolder], out: &Path) -> Result<PathBuf> {
    let runs = folders.iter().map(RunFolder::results).collect::<Result<Vec<_>>>()?;
    let all = || {
        folders
            .iter()
            .zip(&runs)
            .flat_map(|(folder, run)| run.results.iter().map(move |outcome| (folder, run, outcome)))
    };
    let found = all()
        .filter(|(.., outcome)| outcome.id.as_str() == id)
        .max_by_key(|(.., outcome)| !outcome.notable().is_empty());
    let (folder, results, outcome) = found.ok_or_else(|| {
        let near: Vec<_> = all()
            .map(|(.., outcome)| outcome.id.as_str())
            .filter(|other| other.contains(id))
            .take(6)
            .collect();
        Error::Setup(format!(
            "the run has no program `{id}`; give a whole id{}",
            if near.is_empty() {
                String::new()
            } else {
                format!(", such as {}", near.join(" or "))
            }
        ))
    })?;
    let sample = Sample::load(folder, outcome)?;
    if sample.evidence.attempt.builds.is_none() {
        return Err(Error::Setup(format!(
            "{id} was not built ({}), so there is nothing to reproduce",
            outcome.reason
        )));
    }
    let control =
        control(outcome, results).map(|outcome| Sample::load(folder, outcome)).transpose()?;
    let mut contents = sample.files(&results.platform);
    contents.extend(
        control
            .iter()
            .flat_map(|c| c.files(&results.platform))
            .map(|(name, text)| (format!("control/{name}"), text)),
    );
    contents.push((
        "REPORT.md".into(),
        letter::write(&sample, control.as_ref(), results, &runs).into(),
    ));
    let names: Vec<_> = contents.iter().map(|(name, _)| name.as_str()).collect();
    let _lock = files::claim(out, ".accord-repro", &names)?;
    let out = out.canonicalize().map_err(Error::io(out))?;
    let stem = out.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let archive = out.with_file_name(format!("{stem}.tar.gz"));
    let mode = |name: &str| if name.ends_with("run.sh") { 0o755 } else { 0o644 };
    for (name, text) in &contents {
        files::write_with(&out.join(name), |file| {
            file.set_permissions(std::fs::Permissions::from_mode(mode(name)))?;
            std::io::Write::write_all(file, text)
        })?;
    }
    files::write_with(&archive, |file| {
        let mut tar =
            tar::Builder::new(flate2::write::GzEncoder::new(file, flate2::Compression::default()));
        for (name, text) in &contents {
            // A fresh header has no owner and no time, which would be the user's.
            let mut header = tar::Header::new_gnu();
            header.set_size(text.len() as u64);
            header.set_mode(mode(name));
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(0);
            tar.append_data(&mut header, Path::new(&stem).join(name), &text[..])?;
        }
        tar.into_inner()?.finish().map(drop)
    })?;
    Ok(archive)
}
