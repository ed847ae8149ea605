//! For compilers that make no program: the interface that they may lack, and their intermediate code.

use super::recipe::{self, Call, INTERFACE_SOURCE, SUPPORT_FOLDER};
use super::{Builder, Input};
use crate::process::{Finished, Invocation};
use crate::runner::{Compiler, Lowering};
use crate::{Code, Error, Result, files, support};
use accord_events::Language;
use regex::regex;
use std::path::Path;

/// Intermediate code of more bytes is no scenario's.
const MAX_CODE: u64 = 256 << 20;

/// A program's intermediate code.
pub struct LoweredCode {
    pub text: String,
    /// The run of the tool that adds implicit data actions, if there is one. If it succeeded, `text` has them.
    pub implicit_data: Option<Finished>,
}

impl Builder {
    /// Gives `compiler` the flags and the tool that only its driver can name.
    pub(super) fn ask_driver(&self, lowering: &Lowering, compiler: &mut Compiler) -> Result<()> {
        if lowering.ask.is_empty() {
            return Ok(());
        }
        let argv = [compiler.path.clone()].into_iter().chain(lowering.ask.iter().map(Into::into));
        let answer = Invocation::new(argv, self.env.clone(), self.timeout).run()?.output();
        let words = answer.lines().next_back().and_then(shlex::split).unwrap_or_default();
        let borrowed = words.windows(2).filter(|pair| lowering.borrow.contains(&pair[0]));
        compiler.flags.extend(borrowed.flatten().cloned());
        if let (Some(proper), [tool, args @ ..]) = (words.first(), &lowering.implicit_data[..]) {
            let tool = Path::new(proper).with_file_name(tool);
            if tool.is_file() {
                compiler.implicit_data = [&[tool.to_string_lossy().into_owned()], args].concat();
            }
        }
        Ok(())
    }

    /// Notes what a compiler that makes no program claims, and whether it needs accord's interface.
    pub(super) fn study_front_end(
        &mut self,
        language: Language,
        code: Option<&Path>,
    ) -> Result<()> {
        let text = code.map(|path| files::read_text(path, MAX_CODE)).transpose()?;
        // The probe has an array whose size is `_OPENACC`.
        let size = text.as_deref().and_then(|text| regex!(r"[< ](20\d{4})[x>]").captures(text));
        let probe = Code::new(language, vec![support::interface_probe(language)]);
        let has_interface = self.build(&probe, &[])?.finished.succeeded();
        if let Some(compiler) = self.toolchain.compilers.get_mut(&language) {
            compiler.claims = size.and_then(|size| size[1].parse().ok());
            compiler.lacks_interface = !has_interface;
        }
        Ok(())
    }

    /// The reference's headers and Fortran interface, for a program that needs them.
    pub(super) fn interface_inputs(&self, program: &Code) -> Vec<Input> {
        if !recipe::needs_interface(&self.toolchain, program) {
            return Vec::new();
        }
        let files = self.stand_ins.interface().into_iter();
        files.map(|(name, bytes)| (format!("{SUPPORT_FOLDER}/{name}"), bytes)).collect()
    }

    /// The source of one of accord's modules that `call` compiles.
    pub(super) fn module_input(&self, call: &Call) -> Option<Input> {
        if !call.args.iter().any(|arg| arg.ends_with(INTERFACE_SOURCE)) {
            return Some(super::module_source());
        }
        let mut files = self.stand_ins.interface().into_iter();
        let (name, bytes) = files.find(|(name, _)| name == INTERFACE_SOURCE)?;
        Some((format!("{SUPPORT_FOLDER}/{name}"), bytes))
    }

    /// Reads the file of [`super::Build::code`], with the implicit data actions if a tool can add them.
    pub fn lowered_code(&self, language: Language, path: &Path) -> Result<LoweredCode> {
        let tool = self.toolchain.compilers.get(&language).map(|it| &it.implicit_data);
        let Some(tool) = tool.filter(|tool| !tool.is_empty()) else {
            return Ok(LoweredCode {
                text: files::read_text(path, MAX_CODE)?,
                implicit_data: None,
            });
        };
        let scratch = files::scratch_in(&self.cache)?;
        let [input, output] = [recipe::LOWERED, "implicit.mlir"];
        std::fs::copy(path, scratch.path().join(input)).map_err(Error::io(path))?;
        let argv = tool.iter().map(String::as_str).chain([input, "-o", output]);
        let run =
            Invocation::new(argv, self.env.clone(), self.timeout).within(scratch.path()).run()?;
        let result = scratch.path().join(if run.succeeded() { output } else { input });
        Ok(LoweredCode { text: files::read_text(&result, MAX_CODE)?, implicit_data: Some(run) })
    }
}
