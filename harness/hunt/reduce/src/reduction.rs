//! A reduction from its request to its ticket.

use crate::edit::{Edit, Effort, Kept, is_worth_merging, prune, without_unrun};
use crate::finish::{Attribution, Finishing, listed_defects, only_cure};
use crate::leaps::Leaps;
use crate::normalise::normalise;
use crate::search::{self, Judge, Pruning};
use crate::syntax::{File, Project};
use crate::template::{Template, settle_mpi, source_name};
use crate::ticket::{Reproducer, TicketFolder, WrittenTicket};
use crate::trial::{Cure, Implementation, Oracle, Start, Witness};
use crate::{Progress, Request, Subject, Tools};
use accord_engine::Program;
use accord_run::secrets::Secrets;
use accord_run::{Error, Result, files};
use std::path::{Path, PathBuf};
use std::time::Instant;

#[derive(Debug)]
pub struct Reduced {
    pub sources: Vec<PathBuf>,
    /// Those that the result still needs.
    pub flags: Vec<String>,
    pub original_lines: usize,
    pub lines: usize,
    pub trials: usize,
    pub standing: Attribution,
    /// What the reader must know before sending it.
    pub cautions: Vec<String>,
    pub ticket: WrittenTicket,
}

#[derive(Debug)]
pub enum Ending {
    Reduced(Reduced),
    /// It holds the best result so far.
    Interrupted(Reduced),
    /// The text that shows a mistake in the original, which explains the symptom.
    Mistaken(String),
    /// The text that shows a point which the specification leaves open, and which the symptom needs.
    OpenPoint(String),
}

/// The share of a time limit in which trials are started. The rest is for the ticket.
const SEARCH_SHARE: f64 = 0.8;

fn lines(program: &Program) -> usize {
    program.sources.iter().map(|source| source.text.lines().count()).sum()
}

/// Takes `out`, and refuses now if a file of the user's would be in the way at the end.
fn claim(request: &Request) -> Result<TicketFolder> {
    let Subject { reproducer, paths, .. } = &request.subject;
    if let Ok(out) = request.out.canonicalize()
        && let Some(path) =
            paths.iter().find(|it| it.canonicalize().is_ok_and(|it| it.starts_with(&out)))
    {
        return Err(Error::file(
            path,
            "is inside the folder of --out, where it might be overwritten; choose another folder",
        ));
    }
    let code = &reproducer.program.code;
    let mut names: Vec<_> = reproducer.inputs.iter().map(|(name, _)| name.to_string()).collect();
    let count = if code.sources.len() > 1 { code.sources.len() } else { 0 };
    for number in (1..=count).map(Some).chain([None]) {
        names.extend(code.languages().into_iter().map(|language| source_name(number, language)));
    }
    let folder = TicketFolder::open(&request.out)?;
    folder.check_free(&names)?;
    Ok(folder)
}

/// Tells the user of the best program so far, and saves it.
#[derive(Clone, Copy)]
struct Reporter<'a> {
    template: &'a Template<'a>,
    folder: &'a TicketFolder,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl Reporter<'_> {
    fn report(self, best: &Project, is_new: bool, trials: usize) -> Result<()> {
        let program = self.template.reproducer(best).program;
        if is_new {
            self.folder.save_unfinished(&program.code.sources)?;
        }
        (self.progress)(Progress::Best { lines: lines(&program), trials });
        Ok(())
    }
}

struct Trials<'a> {
    oracle: &'a Oracle,
    template: &'a Template<'a>,
    reporter: Reporter<'a>,
}

impl Judge for Trials<'_> {
    type Proof = Witness;

    fn judge(&self, candidate: &Project, parent: &Witness) -> Result<Option<Witness>> {
        self.oracle.judge(&self.template.reproducer(candidate), parent)
    }

    fn needs_values(&self) -> bool {
        self.oracle.symptom.needs_values()
    }

    fn without_unrun(&self, project: &Project) -> Result<Option<Project>> {
        if self.oracle.symptom.is_of_compiler() {
            return Ok(None);
        }
        let lines = self.oracle.lines_run(&self.template.reproducer(project))?;
        let mut live = without_unrun(project, &lines, Kept::Branches, &[]);
        prune(&mut live);
        Ok(Some(live))
    }

    fn report(&self, best: &Project, is_new: bool, trials: usize) -> Result<()> {
        self.reporter.report(best, is_new, trials)
    }
}

/// The tree of the original, once it is seen to behave like the original.
fn first_tree(trials: &Trials, witness: &Witness, scratch: &Path) -> Result<(Project, Witness)> {
    let project = normalise(&trials.template.original.program, &trials.oracle.tested, scratch)?;
    let mut pruned = project.clone();
    prune(&mut pruned);
    let mut candidates = Vec::from_iter(
        Edit::Merge.apply(&pruned).filter(is_worth_merging).into_iter().chain([pruned, project]),
    );
    candidates.dedup();
    let mut last = Vec::new();
    for candidate in candidates {
        last = trials.template.reproducer(&candidate).program.code.sources;
        if let Some(witness) = trials.judge(&candidate, witness)? {
            trials.report(&candidate, true, 0)?;
            return Ok((candidate, witness));
        }
    }
    Err(Error::file(
        trials.reporter.folder.save_unfinished(&last)?,
        "holds the program with its comments gone and its macros expanded, and that does not show the symptom. \
         Perhaps the symptom comes and goes, or needs an OpenMP or vendor's directive; compare the two",
    ))
}

/// Macros are expanded, so the value of a withheld one may stand in the source. It goes if the symptom outlives it.
fn drop_secrets(trials: &Trials, secrets: &Secrets, best: &mut (Project, Witness)) -> Result<()> {
    for (_, value) in secrets.distinctive() {
        let harmless = if value.starts_with(|c: char| c.is_ascii_digit()) { "1" } else { "x" };
        let without =
            |file: &File| File::parse(&file.text().replace(value, harmless), file.language.into());
        let candidate = Project::new(best.0.files.iter().map(without).collect());
        if best.0.files.iter().any(|file| file.text().contains(value))
            && let Some(witness) = trials.judge(&candidate, &best.1)?
        {
            trials.report(&candidate, true, 0)?;
            *best = (candidate, witness);
        }
    }
    Ok(())
}

/// Has the oracle hold each candidate to what tells the defect of `first` from others.
fn identify(
    oracle: &mut Oracle,
    cures: Vec<Cure>,
    first: &Reproducer,
    witness: &Witness,
) -> Result<()> {
    oracle.cure = only_cure(oracle, cures, first, witness)?.map(|(cure, _)| cure);
    oracle.try_on_one_thread(first, witness)
}

pub fn reduce(
    request: &Request,
    tools: Tools,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Ending> {
    let started = Instant::now();
    let folder = claim(request)?;
    let (scratch, compilers) = (files::scratch_in(folder.real_path())?, &tools.setup.compilers);
    let mut original = request.subject.reproducer.clone();
    settle_mpi(&mut original.program, compilers);
    if !crate::normalise::has_main(&original.program) {
        original.program.flags.push("-c".into());
    }
    let (tested, platform) =
        Implementation::on_device(tools, compilers.clone(), &original.program, scratch.path())?;
    if platform.falls_back(original.program.language) && !platform.probes.is_empty() {
        let why = "the compiler's programs run on the host here, so nothing would differ; see `accord doctor`";
        return Err(Error::NoOffloading(why.into()));
    }
    progress(Progress::Note(format!("{} on {}", platform.toolchain.label(), platform.device)));
    let mut secrets = tested.toolchain().secrets();
    secrets.add_words(&request.subject.given_flags);
    secrets.add_words(tools.setup.running.launcher.as_deref().unwrap_or_default());
    secrets.add_words(&request.goal.against_flags);
    secrets.add_arguments(&original.program.code.args);
    let secrets = secrets.beside(&(&platform, &original.program.code.sources));
    let details = tested.details(original.program.language)?;
    let (mut oracle, witness) =
        match Oracle::start(tools, request, tested, &original, scratch.path())? {
            Start::Ready(ready) => *ready,
            Start::Mistaken(text) => return Ok(Ending::Mistaken(text)),
        };
    progress(Progress::Note(format!("keeping: {}", oracle.symptom)));
    let template = Template { original: &original, compilers };
    let reporter = Reporter { template: &template, folder: &folder, progress };
    let trials = Trials { oracle: &oracle, template: &template, reporter };
    let mut best = first_tree(&trials, &witness, scratch.path())?;
    drop_secrets(&trials, &secrets, &mut best)?;
    let (project, witness) = best;
    request.time_limit.into_iter().for_each(|limit| tools.deadline.set(started + limit));
    let defects = listed_defects(tools.home, &platform, original.program.language)?;
    let first = template.reproducer(&project);
    let cures = Cure::to_try(&defects, &request.subject.known, &first, &oracle.symptom);
    let identified = identify(&mut oracle, cures, &first, &witness);
    let mut pruned = project.clone();
    prune(&mut pruned);
    let mut leaps = Leaps {
        oracle: &mut oracle,
        template: &template,
        pruning: if pruned == project { Pruning::WithEachEdit } else { Pruning::Off },
        project,
        witness,
        focus: None,
        trials: 0,
        report: &|project, count| reporter.report(project, true, count),
        progress,
    };
    let leapt = identified.and_then(|()| leaps.run());
    let Leaps { project, witness, focus, trials: leaps, .. } = leaps;
    let trials = Trials { oracle: &oracle, template: &template, reporter };
    let deadline = request.time_limit.map(|limit| started + limit.mul_f64(SEARCH_SHARE));
    let search = search::start(&trials, project, witness, tools.jobs, deadline);
    let effort = if oracle.is_slow_to_run { Effort::SizesFirst } else { Effort::InBulk };
    let searched = leapt.and_then(|()| search::run(&search, effort, focus));
    let (best, was_cut_short) = (search.best(), search.is_out_of_time());
    let (witness, _) = &best.proof;
    let mut finishing = Finishing {
        tools,
        request,
        oracle: &oracle,
        bug: template.reproducer(&best.candidate),
        symptom: witness.symptom.clone(),
        witness: witness.clone(),
        defects: &defects,
        cured_by: oracle.cure.clone(),
        control: None,
        is_only_fusing: false,
        needless_flags: Vec::new(),
        trials: Vec::new(),
        cautions: Vec::new(),
        secrets: &secrets,
    };
    let finished =
        searched.and_then(|()| finishing.polish(&best.candidate, &template, scratch.path()));
    let is_unfinished = match finished {
        Err(Error::Interrupted) => true,
        other => other.map(|()| was_cut_short)?,
    };
    let is_interrupted = accord_run::process::check_interrupt().is_err();
    if is_unfinished {
        finishing.caution(
            "The reduction was stopped early. To go on, give the result to `accord reduce`.",
        );
    }
    if let Some(ending) = finishing.obstacle() {
        return if is_interrupted { Err(Error::Interrupted) } else { Ok(ending) };
    }
    let (mut ticket, standing, cautions) = finishing.ticket(platform)?;
    ticket.compiler_details = Some(details);
    ticket.hide(&secrets);
    let written = folder.write(&ticket)?;
    let sources =
        ticket.bug.program.code.sources.iter().map(|it| request.out.join(&it.name)).collect();
    let (original_lines, program) = (lines(&original.program), ticket.bug.program);
    let reduced = Reduced {
        sources,
        original_lines,
        lines: lines(&program),
        flags: program.code.flags,
        trials: leaps + search.trials(),
        standing,
        cautions,
        ticket: written,
    };
    Ok(if is_interrupted { Ending::Interrupted(reduced) } else { Ending::Reduced(reduced) })
}
