//! `accord reduce`.

use super::check::checker;
use super::stored_program::StoredProgram;
use crate::Exit;
use crate::console::inert;
use crate::options::{SetupOptions, Words, seconds};
use accord_events::Language;
use accord_reduce::{Deadline, Ending, Goal, Progress, Reduced, Request, Subject, Tools, reduce};
use accord_run::files::{self, Lock};
use accord_run::process::quoted;
use accord_run::{Error, Pattern, Result, process};
use clap::Args;
use indicatif::ProgressBar;
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Lines that tell how long something took.
const TIMINGS: &str = r"(?i)elapsed|wall ?(clock|time)|(cpu|run|total) ?time|time (taken|per)|took |seconds|/s\b|flops";

#[derive(Debug, Args)]
pub struct Reduce {
    /// The program's source files, in any order, or its compile_commands.json. Or, with --from, an id. Or a case file with a scenario
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The folder for the ticket [default: the first free one of out/reduced, out/reduced-2 and so on]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The folder of a run in which the program with this id fails
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// Build and run the program although its run came from elsewhere
    #[arg(long, requires = "from")]
    trust: bool,
    /// A file or a folder that the program reads where it runs
    #[arg(long, value_name = "PATH")]
    input: Vec<PathBuf>,
    /// The program's standard input
    #[arg(long, value_name = "FILE")]
    stdin: Option<PathBuf>,
    /// Put the input files that the result still reads into the archive for the vendor
    #[arg(long)]
    send_inputs: bool,
    /// How many ranks an MPI program needs [default: 1]
    #[arg(long, value_name = "N")]
    ranks: Option<NonZeroU8>,
    /// Keep the difference from this compiler, which gets the program right
    #[arg(long, value_name = "COMPILER")]
    against: Option<PathBuf>,
    /// Keep the difference from a build with these flags added, such as -O0
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    against_flags: Option<Words>,
    /// Keep that this script exits with status 0. It runs beside ./program, and gets the sources as arguments
    #[arg(long, value_name = "SCRIPT", conflicts_with_all = ["against", "against_flags"])]
    test: Option<PathBuf>,
    /// How far apart two printed real numbers may be, for their size
    #[arg(long, value_name = "RATIO", default_value = "1e-4", value_parser = ratio)]
    tolerance: f64,
    /// Do not compare the lines of output that match [default: those that look like timings]
    #[arg(long, value_name = "REGEX", value_parser = pattern, default_value = TIMINGS, hide_default_value = true)]
    ignore: Pattern,
    /// Go on although the original has a mistake. There is a ticket only if the result has none
    #[arg(long)]
    despite_mistakes: bool,
    /// Keep whether this compiler passes or fails, and say so in the ticket
    #[arg(long, value_name = "COMPILER")]
    with: Vec<PathBuf>,
    /// End after so long, with a ticket of the best so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Of a scenario [default: the first in which it fails]
    #[arg(long, value_parser = crate::options::language)]
    language: Option<Language>,
    /// The program's arguments
    #[arg(last = true, value_name = "ARG")]
    args: Vec<String>,
    #[command(flatten)]
    setup: SetupOptions,
}

fn ratio(text: &str) -> std::result::Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|ratio| (0.0..1.0).contains(ratio))
        .ok_or("give a number from 0 to below 1")
}

/// An empty one would match every line, and is taken to mean none.
fn pattern(text: &str) -> std::result::Result<Pattern, String> {
    if text.is_empty() { r"[^\s\S]" } else { text }.to_owned().try_into()
}

/// A line that changes on a terminal. Elsewhere, a line for each good step and each quiet minute.
struct Meter {
    started: Instant,
    bar: ProgressBar,
    /// When the last line was printed, and the size that it gave.
    printed: Mutex<(Instant, usize)>,
}

impl Meter {
    fn new() -> Self {
        let started = Instant::now();
        Self {
            started,
            bar: ProgressBar::new_spinner(),
            printed: Mutex::new((started, usize::MAX)),
        }
    }

    fn show(&self, progress: Progress) {
        match progress {
            Progress::Note(text) => self.bar.suspend(|| say!("{}", inert(&text))),
            Progress::Best { lines, trials } => {
                let text = format!(
                    "{lines} lines after {trials} trials and {} s",
                    self.started.elapsed().as_secs()
                );
                let Ok(mut printed) = self.printed.lock() else { return };
                if self.bar.is_hidden()
                    && (lines < printed.1 / 4 * 3 || printed.0.elapsed().as_secs() >= 60)
                {
                    say!("{text}");
                    *printed = (Instant::now(), lines);
                }
                self.bar.set_message(text);
            }
        }
    }
}

/// A folder that holds no earlier result, and that no other reduction is using.
fn free_folder() -> Result<(PathBuf, Lock)> {
    let mut number = 1;
    loop {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let folder = PathBuf::from(format!("out/reduced{suffix}"));
        match Lock::take(&folder) {
            Ok(lock) if files::walk(&folder)?.is_empty() => return Ok((folder, lock)),
            Ok(_) | Err(Error::File { .. }) => number += 1,
            Err(error) => return Err(error),
        }
    }
}

impl Reduce {
    /// The failing program that --from names.
    fn stored(&self) -> Result<Option<StoredProgram>> {
        let Some(run) = &self.from else { return Ok(None) };
        let [id] = &self.sources[..] else {
            return Err(Error::Setup("--from takes one program's id, and no files".into()));
        };
        StoredProgram::open(&id.to_string_lossy(), std::slice::from_ref(run)).map(Some)
    }

    /// `flags` become the program's own, so that the reduction can drop those that it does not need.
    fn subject(&self, stored: Option<StoredProgram>, flags: &[String]) -> Result<Subject> {
        let mut subject = match stored {
            None => Subject::of_files(&self.sources, flags)?,
            Some(stored) => Subject::of_ticket(stored.ticket, stored.known, flags),
        };
        self.input.iter().try_for_each(|path| subject.add_input(path).map(drop))?;
        self.stdin.iter().try_for_each(|file| subject.set_stdin(file))?;
        self.args.iter().try_for_each(|argument| subject.add_argument(argument))?;
        self.ranks.into_iter().for_each(|ranks| subject.set_ranks(ranks));
        Ok(subject)
    }

    fn request(&self, subject: Subject, out: &Path) -> Request {
        let mut goal = Goal::default();
        (goal.against, goal.against_flags) =
            (self.against.clone(), self.against_flags.clone().unwrap_or_default().0);
        (goal.test, goal.despite_mistakes) = (self.test.clone(), self.despite_mistakes);
        (goal.tolerance, goal.ignore) = (self.tolerance, Some(self.ignore.clone()));
        let mut request = Request::new(subject, goal, out.to_owned());
        request.sends_inputs = self.send_inputs;
        (request.others, request.time_limit) = (self.with.clone(), self.time_limit);
        request
    }

    fn summarise(&self, reduced: &Reduced, time: Duration) {
        let Reduced { original_lines, lines, trials, .. } = reduced;
        let sources = Vec::from_iter(reduced.sources.iter().map(|path| path.display().to_string()));
        say!(
            "from {original_lines} lines to {lines}, in {trials} trials and {} s: {}",
            time.as_secs(),
            sources.join(" ")
        );
        reduced.standing.to_string().lines().for_each(|line| say!("{}", inert(line)));
        reduced.cautions.iter().for_each(|caution| say!("{caution}"));
        let flags = Some(format!("--flags={}", quoted(&reduced.flags)))
            .filter(|_| !reduced.flags.is_empty());
        super::repro::describe(&reduced.ticket);
        say!("as a case: accord new mine/bug {}", quoted(sources.into_iter().chain(flags)));
    }

    pub fn execute(self) -> Result<Exit> {
        process::catch_interrupts()?;
        let (out, _lock) = match &self.out {
            Some(out) => (out.clone(), Lock::default()),
            None => free_folder()?,
        };
        let is_yaml = |path: &PathBuf| {
            path.extension()
                .is_some_and(|it| ["yaml", "yml"].iter().any(|yaml| it.eq_ignore_ascii_case(yaml)))
        };
        if let [case] = &self.sources[..]
            && self.from.is_none()
            && !case.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
            && (is_yaml(case) || (Language::of_file(case).is_none() && case.is_file()))
        {
            return super::fuzz::reduce_case(&self.setup, case, self.language, &out);
        }
        let mut stored = self.stored()?;
        let (mut setup, home) = match &mut stored {
            Some(stored) => stored.setup(&self.setup, self.trust)?,
            None => (self.setup.setup()?, self.setup.places.home()?),
        };
        let program = stored.as_ref().map(|stored| &stored.ticket.bug.program);
        let scenario = program.filter(|it| it.scenario.is_some()).cloned();
        let flags = std::mem::take(&mut setup.compilers.flags);
        let request = self.request(self.subject(stored, &flags)?, &out);
        let (checker, deadline) = (&checker(&self.setup.places), &Deadline::default());
        let jobs = self.setup.pace.jobs();
        let (tools, meter) =
            (Tools { setup: &setup, home: &home, checker, jobs, deadline }, Meter::new());
        let ending = reduce(&request, tools, &|progress| meter.show(progress));
        meter.bar.finish_and_clear();
        // A scenario whose symptom is only in its trace, or that must stop, has no source that shows it.
        if let (Err(Error::Setup(_)), Some(program)) = (&ending, scenario) {
            say!("its source cannot be reduced, so its scenario is");
            setup.compilers.flags = flags;
            return super::fuzz::reduce_scenarios(
                setup,
                &self.setup,
                vec![program],
                &out.join("scenario"),
            );
        }
        match ending? {
            Ending::Reduced(reduced) => {
                self.summarise(&reduced, meter.started.elapsed());
                Ok(Exit::AsExpected)
            }
            Ending::Interrupted(reduced) => {
                self.summarise(&reduced, meter.started.elapsed());
                Err(Error::Interrupted)
            }
            Ending::Mistaken(text) => {
                show(&text);
                warn!(
                    "the program has a mistake that explains the symptom, so there is no ticket; {}",
                    if self.despite_mistakes {
                        "mend it first"
                    } else {
                        "mend it first, or give --despite-mistakes"
                    }
                );
                Ok(Exit::Unexpected)
            }
            Ending::OpenPoint(text) => {
                show(&text);
                warn!(
                    "the symptom needs what the specification leaves open, so there is no ticket"
                );
                Ok(Exit::BadSetup)
            }
        }
    }
}

fn show(text: &str) {
    anstream::adapter::strip_str(text).to_string().lines().for_each(|line| say!("{}", inert(line)));
}
