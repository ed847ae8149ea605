//! A command line, read as GCC reads it.

use crate::failure::Result;
use crate::nvhpc::{self, Choices};
use crate::source::Input;
use accord_events::Language;
use accord_syntax::among;

/// The options whose value may be the next word.
const WITH_VALUE: &str = "-o -x -I -J -L -l -D -U -MF -MT -MQ -A -B -T -e -u -z -include -imacros -isystem -iquote \
    -idirafter -iprefix -iwithprefix -iwithprefixbefore -isysroot -imultilib -Xlinker -Xassembler -Xpreprocessor \
    --param --sysroot -aux-info -dumpbase -dumpbase-ext -dumpdir -specs -wrapper -fintrinsic-modules-path";
/// Those of them that we read, and whose value may also be joined to them.
const JOINED: [&str; 8] = ["-o", "-x", "-I", "-J", "-l", "-MF", "-MT", "-MQ"];
/// Deeper response files are taken to name each other.
const RESPONSE_FILE_DEPTH: usize = 32;

/// The last step that is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// `-E` and its like, which GCC answers alone.
    Preprocess,
    Syntax,
    Assembly,
    Object,
    Link,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Flag {
    pub name: String,
    pub value: Option<String>,
}

impl Flag {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), value: None }
    }

    pub fn with(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.into(), value: Some(value.into()) }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(self.value.as_deref())
    }

    /// It asks for a file of dependencies, or says what to put there.
    pub fn is_for_dependencies(&self) -> bool {
        among(&self.name, "-MD -MMD -MF -MT -MQ -MP") || self.name.starts_with("-Wp,-M")
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Word {
    Flag(Flag),
    Input(Input),
}

#[derive(Debug)]
pub struct Request {
    /// In their order, which matters to the linker. NVHPC's flags have become GCC's.
    pub words: Vec<Word>,
    pub stage: Stage,
    pub output: Option<String>,
    pub asks_version: bool,
    pub choices: Choices,
}

/// GCC takes `@name` for a file's name if it cannot read `name`.
pub fn without_response_files(words: &[String]) -> Result<Vec<String>> {
    fn expand(words: &[String], depth: usize, all: &mut Vec<String>) -> Result<()> {
        for word in words {
            match word.strip_prefix('@').and_then(|file| std::fs::read_to_string(file).ok()) {
                None => all.push(word.clone()),
                Some(_) if depth == RESPONSE_FILE_DEPTH => {
                    return Err(format!("{word} includes itself").into());
                }
                Some(text) => {
                    let inner = shlex::split(&text.replace('\r', "\n"));
                    let inner = inner.ok_or_else(|| format!("{word} has an open quotation"))?;
                    expand(&inner, depth + 1, all)?;
                }
            }
        }
        Ok(())
    }
    let mut all = Vec::new();
    expand(words, 0, &mut all).map(|()| all)
}

fn flag(word: String, rest: &mut impl Iterator<Item = String>) -> Result<Flag> {
    if among(&word, WITH_VALUE) || nvhpc::takes_value(&word) {
        let value = rest.next().ok_or_else(|| format!("`{word}` needs a value"))?;
        return Ok(Flag::with(&word, value));
    }
    let joined = JOINED.iter().find_map(|name| Some(Flag::with(name, word.strip_prefix(name)?)));
    Ok(joined.unwrap_or(Flag::new(word)))
}

impl Request {
    pub fn parse(words: Vec<String>, driver: Language) -> Result<Self> {
        let mut request = Self {
            words: Vec::new(),
            stage: Stage::Link,
            output: None,
            asks_version: false,
            choices: Choices::default(),
        };
        let (mut rest, mut language) = (words.into_iter(), None);
        while let Some(word) = rest.next() {
            if word == "-" || !word.starts_with('-') {
                request.words.push(Word::Input(Input::new(word, language.clone(), driver)));
                continue;
            }
            let flag = flag(word, &mut rest)?;
            match flag.name.as_str() {
                "-o" => request.output = flag.value,
                "-x" => language = flag.value.filter(|it| it != "none"),
                "--version" | "-V" => request.asks_version = true,
                "-c" => request.stage = request.stage.min(Stage::Object),
                "-S" => request.stage = request.stage.min(Stage::Assembly),
                "-fsyntax-only" => request.stage = request.stage.min(Stage::Syntax),
                "-E" | "-M" | "-MM" | "-###" => {
                    request.stage = Stage::Preprocess;
                    request.words.push(Word::Flag(flag));
                }
                _ => request.words.extend(request.choices.read(flag).into_iter().map(Word::Flag)),
            }
        }
        request.choices.refuse_the_unmapped()?;
        Ok(request)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.words.iter().filter_map(|it| if let Word::Input(it) = it { Some(it) } else { None })
    }

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.words.iter().filter_map(|it| if let Word::Flag(it) = it { Some(it) } else { None })
    }

    /// `names` has blanks between them.
    pub fn has(&self, names: &str) -> bool {
        self.flags().any(|flag| among(&flag.name, names))
    }
}
