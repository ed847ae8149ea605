//! Fetches and unpacks Debian's packages. Nothing is installed, so it needs no privilege.

use anyhow::{Context, Result, bail, ensure};
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use xshell::{Shell, cmd};

/// A part of Debian's archive.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suite {
    Bookworm,
    Trixie,
    Sid,
    /// sid, and the packages that only experimental has.
    Experimental,
}

impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A major release of GCC that Debian builds with nvptx offloading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Release(u32);

impl Release {
    pub fn suite(self) -> Suite {
        match self.0 {
            11 | 12 => Suite::Bookworm,
            13 | 14 => Suite::Trixie,
            _ => Suite::Sid,
        }
    }
}

impl FromStr for Release {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim().parse().ok().filter(|number| (11..=16).contains(number));
        number.map(Self).ok_or("give a release of GCC from 11 to 16")
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A downloaded `.deb` file.
pub struct Package {
    pub name: String,
    file: PathBuf,
}

/// debootstrap, which other distributions keep off an ordinary user's PATH.
fn debootstrap() -> Result<PathBuf> {
    which::which("debootstrap").or_else(|_| which::which("/usr/sbin/debootstrap")).context(
        "debootstrap, which fetches Debian's packages, was not found; install your distribution's \
         package of that name (on RHEL it is in EPEL)",
    )
}

/// Runs debootstrap for `suite` in `folder`. It checks the archive's signature.
fn fetch(suite: Suite, options: &[&str], folder: &Path) -> Result<()> {
    let (sh, debootstrap) = (Shell::new()?, debootstrap()?);
    let mirror = std::env::var_os("ACCORD_DEBIAN_MIRROR");
    let (base, extra) = match suite {
        Suite::Experimental => (Suite::Sid.to_string(), Some(format!("--extra-suites={suite}"))),
        _ => (suite.to_string(), None),
    };
    let fetched = cmd!(
        sh,
        "{debootstrap} {options...} --variant=minbase {extra...} {base} {folder} {mirror...}"
    )
    .ignore_status()
    .output()?;
    if !fetched.status.success() {
        let said = String::from_utf8_lossy(&[fetched.stdout, fetched.stderr].concat()).into_owned();
        let complaints: Vec<_> = said.lines().filter(|line| !line.starts_with("I: ")).collect();
        bail!(
            "debootstrap could not fetch them:\n{}\ncheck the network and the package \
             debian-archive-keyring, or name a mirror with ACCORD_DEBIAN_MIRROR",
            complaints.join("\n")
        );
    }
    Ok(())
}

/// The highest N for which `suite` has a package `stem-N`. Its indexes stay in `folder`, for [`download`].
pub fn newest(suite: Suite, stem: &str, folder: &Path) -> Result<u32> {
    fetch(suite, &["--print-debs", "--keep-debootstrap-dir"], folder)?;
    let (sh, start) = (Shell::new()?, format!("Package: {stem}-"));
    let mut numbers = Vec::new();
    for index in sh.read_dir(folder.join("var/lib/apt/lists"))? {
        if index.to_string_lossy().ends_with("_Packages") {
            let text = sh.read_file(index)?;
            let number = |line: &str| line.strip_prefix(&start)?.parse::<u32>().ok();
            numbers.extend(text.lines().filter_map(number));
        }
    }
    let absent = || format!("Debian {suite} has no {stem} for this machine");
    numbers.into_iter().max().with_context(absent)
}

/// Downloads `names` into `folder`, with all that they depend on and Debian's base system.
pub fn download(suite: Suite, names: &[String], folder: &Path) -> Result<Vec<Package>> {
    eprintln!("fetching {} from Debian {suite}", names.join(", "));
    fetch(suite, &["--download-only", &format!("--include={}", names.join(","))], folder)?;
    let package = |file: PathBuf| {
        let (name, _version) = file.file_name()?.to_str()?.strip_suffix(".deb")?.split_once('_')?;
        Some(Package { name: name.to_owned(), file })
    };
    let files = Shell::new()?.read_dir(folder.join("var/cache/apt/archives"))?;
    let packages: Vec<_> = files.into_iter().filter_map(package).collect();
    for name in names {
        let found = packages.iter().any(|package| package.name == *name);
        ensure!(found, "Debian {suite} has no {name} for this machine; try another release");
    }
    Ok(packages)
}

impl Package {
    /// Puts its files under `root`.
    pub fn unpack(&self, root: &Path) -> Result<()> {
        let (sh, file) = (Shell::new()?, &self.file);
        let members = sh.create_temp_dir()?;
        sh.change_dir(members.path());
        cmd!(sh, "ar x {file}").quiet().run()?;
        let is_data = |member: &PathBuf| member.file_stem().is_some_and(|stem| stem == "data.tar");
        let data = sh.read_dir(".")?.into_iter().find(is_data);
        let data = data.with_context(|| format!("{} holds no files; try again", file.display()))?;
        cmd!(sh, "tar -xf {data} -C {root} --keep-directory-symlink --no-same-owner")
            .quiet()
            .run()?;
        Ok(())
    }
}
