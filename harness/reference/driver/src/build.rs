//! The steps of one command: a [`Job`] for each source, and then the link.

use crate::arguments::{Flag, Request, Stage, Word};
use crate::failure::{self, Failure, Result};
use crate::gcc::{self, Gcc};
use crate::installation::Installation;
use crate::source::{Input, SourceKind};
use crate::{c, cuda, fortran};
use accord_abi::{OPENACC_VERSION, Schedule};
use accord_events::Language;
use accord_syntax::among;
use accord_translator::Translation;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// OpenMP's `target` regions stay on the host, even with a GCC that could offload them.
const NO_OFFLOADING: &str = "-foffload=disable";

pub struct Build {
    pub gcc: Gcc,
    pub request: Request,
    pub installation: Installation,
    scratch: TempDir,
}

/// The compilation of one source.
#[derive(Clone)]
pub struct Job<'a> {
    pub build: &'a Build,
    pub input: &'a Input,
    pub kind: SourceKind,
    /// Where the source's text is. That differs from the input's path for the standard input.
    pub file: PathBuf,
    /// The user's flags, with ours for the language.
    pub flags: Vec<Flag>,
    output: PathBuf,
    folder: PathBuf,
}

/// Assembly that has these functions called at start-up. Lower priorities come first, and none comes last.
fn init_array(priority: Option<u16>, symbols: &[impl AsRef<str>]) -> String {
    let suffix = priority.map_or(String::new(), |priority| format!(".{priority:05}"));
    let entry = |symbol: &str| {
        format!(".pushsection .init_array{suffix},\"aw\"\n.balign 8\n.dc.a {symbol}\n.popsection\n")
    };
    symbols.iter().map(|symbol| entry(symbol.as_ref())).collect()
}

/// In GCC's words, which tools know already.
fn note(file: &str, line: u32, schedule: &Schedule) -> String {
    let all = [
        ("gang", schedule.gang.is_some()),
        ("worker", schedule.worker),
        ("vector", schedule.vector),
    ];
    let used = Vec::from_iter(all.into_iter().filter(|it| it.1).map(|it| it.0));
    let levels = if used.is_empty() { "seq".into() } else { used.join(" ") };
    format!("{file}:{line}: optimized: assigned OpenACC {levels} loop parallelism")
}

fn write(path: PathBuf, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
    fs::write(&path, bytes).map_err(Failure::at(&path)).map(|()| path)
}

pub fn words<'a>(flags: impl IntoIterator<Item = &'a Flag>) -> impl Iterator<Item = &'a str> {
    flags.into_iter().flat_map(Flag::words)
}

impl Build {
    pub fn new(gcc: Gcc, request: Request) -> Result<Self> {
        let scratch = TempDir::with_prefix("accord-").map_err(Failure::at(std::env::temp_dir()))?;
        Ok(Self { gcc, request, installation: Installation::find()?, scratch })
    }

    pub fn run(&self) -> Result<()> {
        let Self { request, .. } = self;
        let is_cuda = |input: &&Input| {
            let extension = Path::new(&input.path).extension().unwrap_or_default();
            input.named_language.is_none() && among(&extension.to_string_lossy(), "cu cuf CUF")
        };
        if let Some(input) = request.inputs().find(is_cuda) {
            return Err(cuda::out_of_scope(&input.path, 1, "this kind of file"));
        }
        let count = request.inputs().count();
        let is_one_too_many = matches!(request.stage, Stage::Assembly | Stage::Object)
            && request.output.is_some()
            && request.inputs().filter(|input| input.source.is_some()).count() > 1;
        let links_libraries = request.stage == Stage::Link && request.has("-l");
        if request.choices.is_plain
            || request.stage == Stage::Preprocess
            || is_one_too_many
            || (count == 0 && !links_libraries)
        {
            return self.leave_to_gcc(request.inputs());
        }
        // As GCC does, it goes on to the other sources after one has failed.
        let sources = request.inputs().filter_map(|input| Some((input, input.source?)));
        let (mut objects, mut last_failure) = (Vec::new(), None);
        for (number, (input, kind)) in sources.enumerate() {
            match Job::new(self, input, kind, number).and_then(Job::run) {
                Ok(object) => objects.push(object),
                Err(failure) => _ = last_failure.replace(failure).map(Failure::report),
            }
        }
        match last_failure {
            Some(failure) => Err(failure),
            None if request.stage == Stage::Link => self.link(objects),
            None if objects.len() == count => Ok(()),
            None => self.leave_to_gcc(request.inputs().filter(|input| input.source.is_none())),
        }
    }

    /// What every compilation of this language gets before and after the user's flags.
    fn own_flags(&self, language: Language) -> Result<(Vec<Flag>, Vec<Flag>)> {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let (choices, text) = (&self.request.choices, |path: PathBuf| path.display().to_string());
        if language == Language::Fortran {
            before.extend(fortran::LENIENCE.map(Flag::new));
            before.extend(choices.fortran_flags.iter().cloned());
        }
        if choices.is_plain {
            return Ok((before, after));
        }
        let version = format!("-D_OPENACC={OPENACC_VERSION}");
        before.extend([Flag::new("-U_OPENACC"), Flag::new(version), Flag::new(NO_OFFLOADING)]);
        let include = text(self.installation.include());
        if language == Language::Fortran {
            let modules = self.installation.modules(&self.gcc, self.scratch.path())?;
            before.push(Flag::new(format!("-fintrinsic-modules-path={}", modules.display())));
            after.extend([Flag::with("-I", include), Flag::with("-I", text(modules))]);
        } else {
            before.push(Flag::with("-isystem", include));
        }
        Ok((before, after))
    }

    /// One command with the user's own words, for what needs no translation.
    fn leave_to_gcc<'a>(&self, inputs: impl Iterator<Item = &'a Input>) -> Result<()> {
        let (request, inputs) = (&self.request, Vec::from_iter(inputs));
        let is_fortran = |input: &&Input| {
            input.source.map_or(self.gcc.language(), |it| it.language) == Language::Fortran
                && (input.source.is_some() || request.stage == Stage::Preprocess)
        };
        let language = if inputs.iter().any(is_fortran) { Language::Fortran } else { Language::C };
        let (before, after) = self.own_flags(language)?;
        let mut command = self.gcc.command();
        command.args(words(&before)).args(stage_flag(request.stage));
        if language == Language::C
            && request.stage == Stage::Preprocess
            && !request.choices.is_plain
        {
            command.arg(c::EXPAND_DIRECTIVES);
        }
        let mut named = None;
        for word in &request.words {
            match word {
                Word::Flag(flag) => _ = command.args(flag.words()),
                Word::Input(input) if inputs.contains(&input) => {
                    add_input(&mut command, &mut named, input)
                }
                Word::Input(_) => {}
            }
        }
        command.args(words(&after)).args(request.output.iter().flat_map(|it| ["-o", it]));
        gcc::run(&mut command)
    }

    /// Sharing starts before any of the program's constructors can allocate.
    fn choices_at_start(&self) -> String {
        init_array(Some(101), &self.request.choices.constructors())
    }

    fn link(&self, objects: Vec<PathBuf>) -> Result<()> {
        let (request, mut objects) = (&self.request, objects.into_iter());
        let mut command = self.gcc.command();
        if !request.has("-r") {
            // It comes first, so that its symbols win over libgomp's and MPI's.
            command.arg("-Wl,--push-state,--no-as-needed").arg(self.installation.runtime());
            command.args(["-Wl,--pop-state", "-pthread", "-Xlinker", "-rpath", "-Xlinker"]);
            command.arg(self.installation.lib());
            // The runtime looks for it in the program.
            let list = write(self.scratch.path().join("exported"), "{ acc_register_library; };")?;
            // In a library, such a list would bind all other symbols locally.
            if !request.has("-shared") {
                command.args(["-Xlinker", "--dynamic-list", "-Xlinker"]).arg(list);
            }
        }
        let start = self.choices_at_start();
        if !start.is_empty() {
            let text = start + ".section .note.GNU-stack,\"\",%progbits\n";
            command.arg(write(self.scratch.path().join("start.s"), text)?);
        }
        let mut named = None;
        for word in &request.words {
            match word {
                Word::Flag(flag) if flag.is_for_dependencies() => {}
                Word::Flag(flag) => _ = command.args(flag.words()),
                Word::Input(input) if input.source.is_some() => {
                    set_language(&mut command, &mut named, None);
                    command.args(objects.next());
                }
                Word::Input(input) => add_input(&mut command, &mut named, input),
            }
        }
        command.arg(NO_OFFLOADING);
        if !request.has("-r -nostdlib -nodefaultlibs") {
            // NVHPC links the maths library and OpenMP's routines unasked.
            command.args(["-Wl,--push-state,--as-needed", "-lm", "-lgomp", "-Wl,--pop-state"]);
        }
        let linked = gcc::run(command.args(request.output.iter().flat_map(|it| ["-o", it])));
        if linked.is_err() && !request.choices.cuda_libraries.is_empty() {
            let flags = request.choices.cuda_libraries.join(" ");
            return Err(format!("`{flags}` was left out: CUDA's libraries are out of scope").into());
        }
        linked
    }
}

/// An `-x` holds for all later inputs, so one is given only where the language changes.
fn add_input<'a>(command: &mut Command, language: &mut Option<&'a str>, input: &'a Input) {
    set_language(command, language, input.named_language.as_deref());
    command.arg(&input.path);
}

fn set_language<'a>(command: &mut Command, current: &mut Option<&'a str>, next: Option<&'a str>) {
    if std::mem::replace(current, next) != next {
        command.args(["-x", next.unwrap_or("none")]);
    }
}

fn stage_flag(stage: Stage) -> Option<&'static str> {
    match stage {
        Stage::Preprocess | Stage::Link => None,
        Stage::Syntax => Some("-fsyntax-only"),
        Stage::Assembly => Some("-S"),
        Stage::Object => Some("-c"),
    }
}

impl<'a> Job<'a> {
    fn new(build: &'a Build, input: &'a Input, kind: SourceKind, number: usize) -> Result<Self> {
        let (request, folder) = (&build.request, build.scratch.path().join(number.to_string()));
        fs::create_dir(&folder).map_err(Failure::at(&folder))?;
        let output = match (request.stage, &request.output) {
            (Stage::Link, _) => folder.join(input.stem() + ".o"),
            (_, Some(named)) => named.into(),
            (Stage::Assembly, None) => (input.stem() + ".s").into(),
            (_, None) => (input.stem() + ".o").into(),
        };
        let file = if input.is_standard_input() {
            let mut text = Vec::new();
            std::io::stdin().read_to_end(&mut text).map_err(Failure::at(input.name()))?;
            write(folder.join("stdin"), text)?
        } else {
            input.path.clone().into()
        };
        let (mut flags, after) = build.own_flags(kind.language)?;
        flags.extend(request.flags().cloned().chain(after));
        if request.has("-MD -MMD") {
            // GCC would take both from an output of ours.
            let target = request.output.clone().unwrap_or(input.stem() + ".o");
            let list = Path::new(&target).with_extension("d").display().to_string();
            flags.extend((!request.has("-MF")).then(|| Flag::with("-MF", list)));
            flags.extend((!request.has("-MT -MQ")).then(|| Flag::with("-MQ", target)));
        }
        Ok(Self { build, input, kind, file, flags, output, folder })
    }

    fn run(self) -> Result<PathBuf> {
        match self.kind.language {
            Language::Fortran => fortran::compile(&self)?,
            Language::C | Language::Cpp => c::compile(&self)?,
        }
        Ok(self.output)
    }

    pub fn read_source(&self) -> Result<Vec<u8>> {
        fs::read(&self.file).map_err(Failure::at(self.input.name()))
    }

    /// Writes a file for GCC to read. `-save-temps` keeps a copy in the current folder.
    pub fn write(&self, extension: &str, text: &[u8]) -> Result<PathBuf> {
        let name = format!("{}.{extension}", self.input.stem());
        if self.build.request.has("-save-temps") {
            write(name.clone().into(), text)?;
        }
        write(self.folder.join(name), text)
    }

    /// GCC on the user's own file, with the flags that `is_kept` chooses.
    pub fn on_source(&self, is_kept: impl Fn(&Flag) -> bool) -> Result<Command> {
        let mut command = self.build.gcc.command();
        command.args(words(self.flags.iter().filter(|flag| is_kept(flag))));
        command.args(self.input.words());
        if self.input.is_standard_input() {
            command.stdin(File::open(&self.file).map_err(Failure::at(&self.file))?);
        }
        Ok(command)
    }

    /// GCC with the flags that suit code of ours: none that holds it to a standard or a style.
    pub fn for_translated(&self) -> Command {
        let is_kept = |flag: &&Flag| {
            let is_strict = ["-Werror", "-pedantic", "-Wpedantic", "-std=f"]
                .iter()
                .any(|start| flag.name.starts_with(start));
            !is_strict && !flag.is_for_dependencies() && !among(&flag.name, "-save-temps -cpp")
        };
        let mut command = self.build.gcc.command();
        command.args(words(self.flags.iter().filter(is_kept)));
        command
    }

    /// The preprocessor, with line markers whatever the user's flags say.
    pub fn preprocessor(&self, is_kept: impl Fn(&Flag) -> bool) -> Result<Command> {
        let shapes_output = |flag: &Flag| among(&flag.name, "-P -C -CC -dD -dM -v -save-temps");
        let mut command = self.on_source(|flag| !shapes_output(flag) && is_kept(flag))?;
        command.arg("-E");
        Ok(command)
    }

    pub fn compile_untouched(&self) -> Result<()> {
        self.finish(self.on_source(|_| true)?, &[])
    }

    /// `command` names the file that holds the translation.
    pub fn compile_translated(&self, mut command: Command, made: &Translation) -> Result<()> {
        made.warnings.iter().for_each(failure::say);
        if self.build.request.choices.gives_notes {
            made.schedules
                .iter()
                .for_each(|((file, line), it)| failure::say(note(file, *line, it)));
        }
        command.arg("-w");
        self.finish(command, &made.constructors)
    }

    /// The flags with which `accord check` can watch the code. The runtime's own callbacks do nothing.
    fn instrumentation(&self) -> Vec<&'static str> {
        let excludes_ours = |flag: &Flag| {
            flag.name.starts_with("-fsanitize=")
                && ["address", "leak", "thread"].iter().any(|it| flag.name.contains(it))
        };
        if self.flags.iter().any(excludes_ours) {
            return Vec::new();
        }
        // Each variable keeps its place on the stack, and each function its frame, for as long as it lives.
        let mut flags = vec![
            "-fsanitize=thread",
            "-fno-plt",
            "-U__SANITIZE_THREAD__",
            "-Wno-tsan",
            "-fstack-reuse=none",
            "-fno-inline-functions-called-once",
            // It leaves a load with no line.
            "-fno-tree-loop-im",
        ];
        // Higher levels merge lines and frames, and take long to gain little between the checker's calls.
        let optimisation = self.flags.iter().rfind(|flag| flag.name.starts_with("-O"));
        if let Some(level) = optimisation.filter(|it| !among(&it.name, "-O -O0 -O1 -Og")) {
            let has = |name: &str| self.flags.iter().any(|flag| flag.name == name);
            flags.push("-O1");
            flags.extend((!has("-fno-strict-aliasing")).then_some("-fstrict-aliasing"));
            flags.extend(
                (level.name == "-Ofast" && !has("-fno-fast-math")).then_some("-ffast-math"),
            );
        }
        let level =
            self.flags.iter().rfind(|flag| among(&flag.name, "-g -g0 -g1 -g2 -g3 -ggdb -ggdb3"));
        flags.extend(level.is_none_or(|flag| flag.name == "-g0").then_some("-g1"));
        flags
    }

    /// Every compilation that makes code ends here.
    fn finish(&self, mut command: Command, constructors: &[String]) -> Result<()> {
        command.args(self.instrumentation());
        let stage = self.build.request.stage.min(Stage::Object);
        let start = self.build.choices_at_start() + &init_array(None, constructors);
        command.args(stage_flag(stage));
        if stage != Stage::Syntax {
            command.arg("-o").arg(&self.output);
        }
        if stage == Stage::Object && !start.is_empty() {
            // The assembler reads its inputs as one text, so this can name local symbols.
            command.arg("-Xassembler").arg(write(self.folder.join("start.s"), &start)?);
        }
        gcc::run(&mut command)?;
        if stage == Stage::Assembly && self.output == Path::new("-") {
            failure::print(start.as_bytes());
        } else if stage == Stage::Assembly {
            let file = File::options().append(true).open(&self.output);
            file.and_then(|mut it| it.write_all(start.as_bytes()))
                .map_err(Failure::at(&self.output))?;
        }
        Ok(())
    }
}
