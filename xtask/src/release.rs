//! `scripts/release`: an archive for each machine, with a binary that runs on RHEL 8.
//!
//! conda-forge has Rust, cross compilers and that system's C library, so any Linux can build both.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use regex::bytes::Regex;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The minor version of RHEL 8's glibc.
const GLIBC: u32 = 28;
const RUST: &str = env!("CARGO_PKG_RUST_VERSION");

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Machine {
    #[value(name = "x86_64")]
    X86,
    #[value(name = "aarch64")]
    Arm,
}

impl Machine {
    /// As `uname -m` gives it.
    fn name(self) -> &'static str {
        match self {
            Self::X86 => "x86_64",
            Self::Arm => "aarch64",
        }
    }

    fn target(self) -> String {
        format!("{}-unknown-linux-gnu", self.name())
    }

    fn packages(self) -> [String; 3] {
        let platform = match self {
            Self::X86 => "linux-64",
            Self::Arm => "linux-aarch64",
        };
        [
            format!("rust-std-{}={RUST}", self.target()),
            format!("gcc_{platform}"),
            format!("sysroot_{platform}=2.{GLIBC}"),
        ]
    }
}

#[derive(Args)]
pub struct Archives {
    #[arg(value_enum, default_values = ["x86_64", "aarch64"])]
    machines: Vec<Machine>,
}

/// The folder of the programs that build a release, installed once.
fn tools() -> Result<PathBuf> {
    let folder = crate::downloads()?.join(format!("release-{RUST}-2.{GLIBC}"));
    let finished = folder.join("finished");
    if !finished.exists() {
        let micromamba = which::which("micromamba").context(
            "micromamba, which fetches the compilers, was not found; install it, or build for this \
             machine alone with `cargo build --release`",
        )?;
        let (sh, rust) = (Shell::new()?, format!("rust={RUST}"));
        let packages = [Machine::X86, Machine::Arm].map(Machine::packages).concat();
        eprintln!("fetching Rust {RUST} and the C compilers from conda-forge");
        cmd!(sh, "{micromamba} create -qy -p {folder} --override-channels -c conda-forge {rust} {packages...}")
            .quiet()
            .ignore_stdout()
            .run()?;
        sh.write_file(finished, "")?;
    }
    Ok(folder.join("bin"))
}

/// The newest glibc 2.x that a file names. The libraries packed inside the binary count too.
fn glibc_needed(bytes: &[u8]) -> Option<u32> {
    let version = Regex::new(r"(?-u)\x00GLIBC_2\.(\d+)").expect("a valid literal");
    version
        .captures_iter(bytes)
        .filter_map(|found| str::from_utf8(&found[1]).ok()?.parse().ok())
        .max()
}

fn build(machine: Machine, tools: &Path) -> Result<PathBuf> {
    let (sh, target) = (Shell::new()?, machine.target());
    let tool = |name: &str| tools.join(format!("{}-conda-linux-gnu-{name}", machine.name()));
    let (suffix, folder) = (target.replace('-', "_"), crate::target_folder()?.join("archives"));
    // conda's GCC would make the binary search the folder of these tools.
    let specs = folder.join(format!("{target}.specs"));
    let gcc = tool("gcc");
    sh.write_file(&specs, cmd!(sh, "{gcc} -dumpspecs").read()?)?;
    let linker = folder.join(format!("{target}-gcc"));
    let (gcc_word, specs_word) =
        (crate::toolchain::quoted(&gcc)?, crate::toolchain::quoted(&specs)?);
    crate::toolchain::write_script(
        &linker,
        &format!("exec {gcc_word} -specs={specs_word} \"$@\""),
    )?;
    sh.change_dir(crate::checkout());
    let cargo = tools.join("cargo");
    cmd!(
        sh,
        "{cargo} build --release --locked --package accord --target {target} --target-dir {folder}"
    )
    .env("RUSTC", tools.join("rustc"))
    .env(format!("CARGO_TARGET_{}_LINKER", suffix.to_uppercase()), linker)
    .env(format!("CC_{suffix}"), gcc)
    .env(format!("AR_{suffix}"), tool("ar"))
    .quiet()
    .run()?;
    let binary = folder.join(target).join("release/accord");
    let needed = glibc_needed(&sh.read_binary_file(&binary)?).unwrap_or_default();
    ensure!(
        needed <= GLIBC,
        "{} needs glibc 2.{needed}; unset the flags that name other libraries",
        binary.display()
    );
    Ok(binary)
}

/// `native` is an accord that runs here, to write the completion scripts.
fn pack(machine: Machine, binary: &Path, native: &Path) -> Result<PathBuf> {
    let (sh, name) =
        (Shell::new()?, format!("accord-{}-{}", env!("CARGO_PKG_VERSION"), machine.name()));
    let stage = sh.create_temp_dir()?;
    let (stage, archive) = (stage.path(), crate::target_folder()?.join(format!("{name}.tar.gz")));
    let folder = sh.create_dir(stage.join(&name))?;
    sh.change_dir(crate::checkout());
    cmd!(sh, "cp -r {binary} README.md LICENSE docs reports {folder}").quiet().run()?;
    for shell in ["bash", "zsh", "fish"] {
        let script = cmd!(sh, "{native} completions {shell}").read()?;
        sh.write_file(folder.join(format!("completions/accord.{shell}")), script + "\n")?;
    }
    cmd!(sh, "tar -C {stage} --owner=0 --group=0 -czf {archive} {name}").quiet().run()?;
    Ok(archive)
}

impl Archives {
    pub fn build(self) -> Result<()> {
        let tools = tools()?;
        let own = if cfg!(target_arch = "aarch64") { Machine::Arm } else { Machine::X86 };
        let native = build(own, &tools)?;
        for machine in self.machines {
            let binary = if machine == own { native.clone() } else { build(machine, &tools)? };
            println!("{}", pack(machine, &binary, &native)?.display());
        }
        Ok(())
    }
}

#[test]
fn the_newest_version_counts_wherever_it_stands() {
    assert_eq!(glibc_needed(b"\0GLIBC_2.2.5\0GLIBC_2.34\0libm\0GLIBC_2.4\0"), Some(34));
    assert_eq!(glibc_needed(b"\0GLIBC_PRIVATE\0"), None);
}
