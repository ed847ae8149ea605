//! Adds to the ticket of a stored run what only its compiler can tell.

use super::{control, flags, meets};
use crate::Tools;
use crate::ticket::{Expectation, Reproducer, Ticket};
use crate::trial::{Behaviour, Implementation, Reference};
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
    if is_judged_by_values && !meets(&behaviour, &ticket.bug.expectation) {
        let is_alike = |fewer: &Implementation| {
            let other = fewer.try_out(&ticket.bug)?;
            Ok(fail_alike(&behaviour, &other) && behaviour.quoted() == other.quoted())
        };
        ticket.needless_flags = flags::needless(&implementation, is_alike)?;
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
    let workarounds = known.iter().filter_map(|name| defects.get(name)?.workaround.as_ref());
    for workaround in workarounds {
        let mut form = ticket.bug.clone();
        let edited =
            workaround.apply_to(&mut form.program).ok().map(|()| form.program.code.clone());
        for code in edited.into_iter().chain(workaround.forms_of(&ticket.bug.program)) {
            form.program.code = code;
            if form.program != ticket.bug.program && passes(&form)? {
                ticket.control = Some(form);
                return Ok(());
            }
        }
    }
    // A case may read a stale copy on purpose, so a form may have the findings that the program has.
    let reference = Reference::open(tools, &implementation, &ticket.bug, scratch.path())?.ok();
    let is_valid = |form: &Reproducer| -> Result<bool> {
        match &reference {
            Some((reference, ours)) => {
                Ok(reference.check(form)?.findings.are_within(&ours.findings))
            }
            None => Ok(true),
        }
    };
    ticket.control = control::nearest(&ticket.bug, &|form| Ok(passes(form)? && is_valid(form)?))?;
    Ok(())
}
