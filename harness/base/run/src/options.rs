//! The options that choose a set-up on a command line. A run stores them, so that a result can say
//! how to get it again.

use crate::execute::RunOptions;
use crate::process::quoted;
use crate::runner::Wanted;
use accord_events::Language;
use std::fmt::Display;

/// With `=`, a value may start with a dash.
pub fn option(name: &str, value: impl Display) -> String {
    format!("--{name}={value}")
}

impl Wanted {
    pub fn options(&self) -> Vec<String> {
        let mut options = Vec::from_iter(self.runner.as_ref().map(|name| option("runner", name)));
        if !self.flags.is_empty() {
            options.push(option("flags", quoted(&self.flags)));
        }
        for (language, name) in Language::ALL.iter().zip(["fc", "cc", "cxx"]) {
            options.extend(self.compilers.get(language).map(|path| option(name, path.display())));
        }
        options
    }
}

impl RunOptions {
    pub fn options(&self) -> Vec<String> {
        let tracer = self.tracer.map(|kind| option("tracer", kind));
        let launcher = self.launcher.as_ref().map(|words| option("launcher", quoted(words)));
        tracer.into_iter().chain(launcher).collect()
    }
}
