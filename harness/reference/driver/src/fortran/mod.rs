//! Compiles a source in Fortran.

mod private_types;
mod text;

use crate::arguments::Flag;
use crate::build::Job;
use crate::failure::{self, Failure, Result};
use crate::{cuda, gcc};
use accord_syntax::{Dialect, Tree, among};
use accord_translator::{Translation, fortran};
use std::path::{Path, PathBuf};
use std::process::Command;
use text::{Form, Reader};

/// What nvfortran takes unasked. None of them changes the meaning of code that gfortran takes without it.
pub const LENIENCE: [&str; 10] = [
    "-ffree-line-length-none",
    "-fallow-argument-mismatch",
    "-fallow-invalid-boz",
    "-fcray-pointer",
    "-fdollar-ok",
    "-fno-range-check",
    "-fdec-static",
    "-fdec-format-defaults",
    "-fdec-blank-format-item",
    "-fdec-char-conversions",
];

/// Whether the last of these flags is `yes`.
fn switch(flags: &[Flag], yes: &str, no: &str) -> Option<bool> {
    let last = flags.iter().rfind(|flag| among(&flag.name, yes) || among(&flag.name, no))?;
    Some(among(&last.name, yes))
}

fn form(job: &Job) -> Form {
    if !switch(&job.flags, "-ffixed-form", "-ffree-form").unwrap_or(job.kind.is_fixed_form) {
        return Form::Free;
    }
    let length = job.flags.iter().rev().find_map(|it| it.name.strip_prefix("-ffixed-line-length-"));
    Form::Fixed(length.map_or(Some(72), |it| it.parse().ok().filter(|length| *length > 6)))
}

/// Where gfortran looks for included files and modules, in its order.
fn search_folders(job: &Job) -> Vec<PathBuf> {
    let named = |name| job.flags.iter().filter(move |flag| flag.name == name);
    let named = named("-I").chain(named("-J")).filter_map(|flag| flag.value.as_deref());
    [source_folder(job)].into_iter().chain(named.map(PathBuf::from)).collect()
}

fn source_folder(job: &Job) -> PathBuf {
    Path::new(".").join(Path::new(&job.input.path).parent().unwrap_or(Path::new("")))
}

pub fn compile(job: &Job) -> Result<()> {
    let (name, choices, form) = (job.input.name(), &job.build.request.choices, form(job));
    let is_preprocessed = switch(&job.flags, "-cpp", "-nocpp")
        .unwrap_or(job.kind.needs_preprocessing)
        && !job.build.request.has("-fpreprocessed");
    let original = if is_preprocessed {
        let mut command = job.preprocessor(|flag| !flag.is_for_dependencies())?;
        gcc::read(command.args(["-cpp", "-w"]))?
    } else {
        job.read_source()?
    };
    let folders = search_folders(job);
    let has_openmp = switch(&job.flags, "-fopenmp", "-fno-openmp").unwrap_or(false);
    let text = Reader { form, has_openmp, folders: &folders }.read(name, &original)?;
    let dialect = match form {
        Form::Free => Dialect::FreeForm,
        Form::Fixed(_) => Dialect::FixedForm(Some(usize::MAX)),
    };
    let tree = Tree::parse(&text.bytes, dialect);
    let module_file = |module: &str| {
        let files = [PathBuf::new()].into_iter().chain(folders.clone());
        files.map(|it| it.join(format!("{module}.mod"))).find(|it| it.exists())
    };
    let has_module = |module: &str| module_file(module).is_some();
    if let Some(refusal) = cuda::in_fortran(&tree, name, choices.reads_cuda_fortran, has_module) {
        return Err(refusal);
    }
    let marked = match fortran::marked(&tree, name, choices.concurrent()) {
        Some(marked) => Some(marked?),
        None if text.has_conditional_code => None,
        None => return job.compile_untouched(),
    };
    if job.flags.iter().any(Flag::is_for_dependencies) {
        list_dependencies(job)?;
    }
    let modules = tempfile::tempdir().map_err(Failure::at(std::env::temp_dir()))?;
    let export_private = |module: &str, name: &str| {
        let text = private_types::export(&module_file(module)?, module, name)?;
        let exporter = format!("accord_private_{}", modules.path().read_dir().ok()?.count());
        std::fs::write(modules.path().join(format!("{exporter}.mod")), text).ok().map(|()| exporter)
    };
    let Some(marked) = marked else {
        let translation = Translation { source: text.bytes, ..Translation::default() };
        return job.compile_translated(
            on_text(job, form, "translated", &translation.source)?,
            &translation,
        );
    };
    let dump = first_pass(job, form, &marked)?;
    let translation =
        fortran::translate(&tree, name, choices.concurrent(), &dump, &export_private)?;
    let mut command = on_text(job, form, "translated", &translation.source)?;
    // The compiler quotes the line for each form of statement that it tries, and our lines are long.
    command.arg("-I").arg(modules.path()).arg("-fno-diagnostics-show-caret");
    job.compile_translated(command, &translation).map_err(|failure| match failure {
        Failure::Status(_) => format!(
            "{name}: sorry: the compiler accepts this source, but not its translation; rewrite the construct \
             at the line above more simply, and please report it"
        ).into(),
        other => other,
    })
}

/// Only a pass over the user's own file lists both its includes and its modules. The first pass reports its errors.
fn list_dependencies(job: &Job) -> Result<()> {
    gcc::capture(job.on_source(|_| true)?.args(["-fsyntax-only", "-w"])).map(drop)
}

/// What the compiler knows of each name. Its errors and warnings are about the user's code.
fn first_pass(job: &Job, form: Form, marked: &Translation) -> Result<String> {
    let mut command = on_text(job, form, "marked", &marked.source)?;
    let output = gcc::capture(command.args(["-fsyntax-only", "-fdump-fortran-original"]))?;
    failure::pass_on(&output.stderr);
    Failure::unless_success(output.status)?;
    if job.build.request.has("-save-temps") {
        job.write("dump", &output.stdout)?;
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// With `-fpreprocessed`, gfortran takes the name for the debug information, and the source's folder, from the first line.
fn on_text(job: &Job, form: Form, stage: &str, text: &[u8]) -> Result<Command> {
    let (extension, flags) = match form {
        Form::Free => ("f90", ["-ffree-form", "-ffree-line-length-none"]),
        Form::Fixed(_) => ("f", ["-ffixed-form", "-ffixed-line-length-none"]),
    };
    let mut command = job.for_translated();
    command.args(flags).args(["-nocpp", "-fpreprocessed"]);
    // It also takes the second line for a marker, and spoils any other.
    let marker = text.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
    command.arg(job.write(&format!("{stage}.{extension}"), &[marker, text].concat())?);
    Ok(command)
}
