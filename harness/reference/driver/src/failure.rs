//! Why a build stops.

use accord_translator::Diagnostic;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{ExitCode, ExitStatus};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Message(String),
    Diagnostics(Vec<Diagnostic>),
    /// Another program failed, and has said why.
    Status(u8),
}

impl Failure {
    pub fn at(path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Message(format!("{}: {error}", path.as_ref().display()))
    }

    pub fn unless_success(status: ExitStatus) -> Result<()> {
        match status.code().or(status.signal().map(|signal| 128 + signal)) {
            Some(0) => Ok(()),
            code => Err(Self::Status(code.unwrap_or(1) as u8)),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Message(message) => say(format!("accord reference: error: {message}")),
            Self::Diagnostics(diagnostics) => diagnostics.iter().for_each(say),
            Self::Status(status) => return status.into(),
        }
        ExitCode::FAILURE
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Diagnostics(diagnostics)
    }
}

// A reader that has gone, such as `head`, is no reason for any of these to fail.

pub fn say(line: impl std::fmt::Display) {
    pass_on(format!("{line}\n").as_bytes());
}

pub fn pass_on(messages: &[u8]) {
    let _ = io::stderr().write_all(messages);
}

pub fn print(text: &[u8]) {
    let _ = io::stdout().write_all(text);
}
