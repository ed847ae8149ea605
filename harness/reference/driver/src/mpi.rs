//! MPI's compiler wrappers. The real one is only asked for its flags, and compiles nothing.

use crate::failure::{self, Result};
use crate::gcc;
use accord_events::Language;
use std::process::Command;

#[derive(Debug, Clone, Copy)]
pub struct Wrapper {
    pub language: Language,
    names: &'static [&'static str],
}

const WRAPPERS: [Wrapper; 3] = [
    Wrapper { language: Language::Fortran, names: &["mpif90", "mpifort", "mpif77"] },
    Wrapper { language: Language::C, names: &["mpicc"] },
    Wrapper { language: Language::Cpp, names: &["mpicxx", "mpic++", "mpiCC"] },
];

/// Open MPI's and MPICH's ways to ask what a wrapper would run.
pub fn is_query(word: &str) -> bool {
    let name = word.trim_start_matches('-').replace('_', "-");
    word.starts_with('-')
        && (matches!(&*name, "show" | "showme" | "compile-info" | "link-info")
            || name.starts_with("showme:"))
}

impl Wrapper {
    pub fn named(name: &str) -> Option<Self> {
        WRAPPERS.into_iter().find(|wrapper| wrapper.names.contains(&name))
    }

    fn ask(self, words: &[String]) -> Result<String> {
        let real = self.names.iter().find_map(gcc::find_real).ok_or_else(|| {
            format!("no real {} was found; put an MPI's on the PATH", self.names[0])
        })?;
        Ok(String::from_utf8_lossy(&gcc::read(Command::new(real).args(words))?).into_owned())
    }

    /// As the real wrapper does, but with our compiler in the place of its own.
    pub fn answer(self, words: &[String]) -> Result<()> {
        let mut answer = self.ask(words)?;
        let shows_command = !words.iter().any(|word| word.contains("showme:"));
        let ours = std::env::current_exe().map(|it| it.with_file_name(gcc::name(self.language)));
        if let (true, Ok(ours), Some((_, flags))) = (shows_command, ours, answer.split_once(' ')) {
            let ours = ours.to_string_lossy();
            answer = format!("{} {flags}", shlex::try_quote(&ours).unwrap_or_default());
        }
        failure::print(answer.as_bytes());
        Ok(())
    }

    pub fn with_flags(self, mut words: Vec<String>) -> Result<Vec<String>> {
        // With nothing to build, as in `mpicc -v`, the libraries would make GCC link.
        if words.iter().all(|word| word.starts_with('-')) {
            return Ok(words);
        }
        let shown = self.ask(&["-show".into()])?;
        let command = shlex::split(&shown)
            .ok_or_else(|| format!("`{} -show` printed no command: {shown}", self.names[0]))?;
        words.extend(command.into_iter().skip_while(|word| !word.starts_with('-')));
        Ok(words)
    }
}
