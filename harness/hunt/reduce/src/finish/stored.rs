//! Adds to the ticket of a stored run what only its compiler can tell.

use super::{control, meets};
use crate::Tools;
use crate::ticket::{Expectation, Reproducer, Ticket};
use crate::trial::{Behaviour, Checker, Implementation};
use accord_defects::Workaround;
use accord_engine::Program;
use accord_engine::expected::load_defects;
use accord_run::{Error, Result, Source, files};
use regex::{Captures, regex};

fn with_includes(source: &Source, program: &Program, depth: usize) -> String {
    let included = |line: &Captures| {
        let header = program
            .sources
            .iter()
            .find(|it| it.name.as_str().rsplit('/').next() == line[1].rsplit('/').next());
        header.filter(|_| depth > 0).map_or(line[0].to_owned(), |it| {
            with_includes(it, program, depth - 1).trim_end().to_owned()
        })
    };
    let include = regex!(r#"(?mi)^[ \t]*#?[ \t]*include[ \t]*["']([^"'\n]+)["'].*$"#);
    include.replace_all(&source.text, included).into_owned()
}

/// `None` if it is one file already, or cannot be.
fn as_one_file(reproducer: &Reproducer) -> Option<Reproducer> {
    const DEEPEST_INCLUDE: usize = 4;
    let program = &reproducer.program;
    let compiled: Vec<_> =
        program.sources.iter().filter(|source| source.language.is_some()).collect();
    // A name that makes Fortran's preprocessor run must be kept.
    let named = compiled.iter().max_by_key(|it| it.name.as_str().ends_with(".F90"))?;
    if program.sources.len() == 1 || compiled.iter().any(|source| source.language != named.language)
    {
        return None;
    }
    let texts: Vec<_> =
        compiled.iter().map(|source| with_includes(source, program, DEEPEST_INCLUDE)).collect();
    let name = named.name.as_str().rsplit('/').next()?.parse().ok()?;
    let mut joined = reproducer.clone();
    joined.program.sources =
        vec![Source { name, language: named.language, text: texts.join("\n"), original: None }];
    joined.program.library.clear();
    Some(joined)
}

fn with_workaround(bug: &Reproducer, workaround: &Workaround) -> Option<Reproducer> {
    let mut form = bug.clone();
    workaround.apply_to(&mut form.program).ok()?;
    (form.program != bug.program).then_some(form)
}

fn fail_alike(one: &Behaviour, other: &Behaviour) -> bool {
    one.complaint() == other.complaint() && one.ending() == other.ending()
}

/// Gives the ticket its compiler's `-v`, joins its files if the defect outlives that, and finds it a control if
/// its run had none. `known` are its listed defects.
pub fn complete_ticket(ticket: &mut Ticket, known: &[String], tools: Tools) -> Result<()> {
    let (scratch, language) =
        (files::scratch_in(&tools.setup.folders.cache)?, ticket.bug.program.language);
    let (implementation, platform) = Implementation::on_device(
        tools,
        tools.setup.compilers.clone(),
        &ticket.bug.program,
        scratch.path(),
    )?;
    let [ours, theirs] =
        [&platform, &ticket.platform].map(|it| it.toolchain.version(Some(language)));
    if ours != theirs {
        return Err(Error::Setup(format!(
            "the compiler here is {}, and not the run's",
            platform.toolchain.label()
        )));
    }
    let mut details = implementation.details(language)?;
    implementation.toolchain().secrets().hide(&mut details);
    ticket.compiler_details = Some(details);
    let passes = |reproducer: &Reproducer| {
        Ok(meets(&implementation.try_out(reproducer)?, &reproducer.expectation))
    };
    let is_judged_by_values =
        matches!(ticket.bug.expectation, Expectation::Exits(_) | Expectation::Builds);
    let behaviour = implementation.try_out(&ticket.bug)?;
    if let Some(joined) = as_one_file(&ticket.bug)
        && fail_alike(&behaviour, &implementation.try_out(&joined)?)
    {
        ticket.bug = joined;
        if let Some(control) =
            ticket.control.as_ref().filter(|_| ticket.trusts_control).and_then(as_one_file)
            && passes(&control)?
        {
            ticket.control = Some(control);
        }
    }
    // Where the defect does not show, every form passes.
    if ticket.control.is_some()
        || !is_judged_by_values
        || meets(&behaviour, &ticket.bug.expectation)
    {
        return Ok(());
    }
    let defects =
        load_defects(&tools.home.expected(), &implementation.toolchain().profile.implementation)?;
    for workaround in known.iter().filter_map(|name| defects.get(name)?.workaround.as_ref()) {
        if let Some(form) = with_workaround(&ticket.bug, workaround)
            && passes(&form)?
        {
            ticket.control = Some(form);
            return Ok(());
        }
    }
    let mut checker = Checker::new(tools, &implementation, &ticket.bug.program, scratch.path())?;
    // A case may read a stale copy on purpose, which the checker would hold against every form of it.
    if let Some(it) = &checker
        && it.check(&ticket.bug, None)?.is_some_and(|it| !it.report.mistakes().is_empty())
    {
        checker = None;
    }
    ticket.control = control::nearest(&ticket.bug, checker.as_ref(), &passes)?;
    Ok(())
}
