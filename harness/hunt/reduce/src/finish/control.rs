//! Finds the nearest form of a program that passes: the same text, with one directive changed.

use crate::edit::{Distance, neighbours};
use crate::syntax::{Words, lex};
use crate::ticket::Reproducer;
use accord_events::Language;
use accord_run::{Result, Source};
use accord_syntax::{Dialect, Directive, DirectiveKind, Edit, Tree};

const MOST_TRIALS: usize = 60;

/// The source with other words for some directives. No words take a directive out, with its line.
fn rewritten(tree: &Tree, changes: &[(&Directive, String)]) -> String {
    let sentinel =
        if tree.dialect().language() == Language::Fortran { "!$acc" } else { "#pragma acc" };
    let edit = |(directive, words): &(&Directive, String)| match words.is_empty() {
        true => Edit { span: tree.whole_lines(&directive.span), text: String::new() },
        false => Edit { span: directive.span.clone(), text: format!("{sentinel} {words}") },
    };
    String::from_utf8_lossy(&tree.print(changes.iter().map(edit)).unwrap_or_default()).into_owned()
}

fn forms(source: &Source) -> Vec<(Distance, String)> {
    let tree = Tree::parse(&source.text, Dialect::of_file(source.name.as_str()));
    let (directives, language) = (tree.directives(), tree.dialect().language());
    let mut all = Vec::new();
    for node in tree.nodes() {
        let Some(directive) = node.directive().filter(|it| it.kind != DirectiveKind::End) else {
            continue;
        };
        let end =
            node.children().last().and_then(|it| it.directive()).filter(|it| it.closes.is_some());
        let head = lex(&directive.text);
        for (distance, words) in neighbours(&head, language) {
            let mut changes = vec![(directive, words.spelling())];
            if let Some(end) = end.filter(|_| distance == Distance::OtherConstruct) {
                changes.push((end, end.text.replacen(head.text(0), words.text(0), 1)));
            }
            all.push((distance, rewritten(&tree, &changes)));
        }
        if !directive.kind.is_compute() {
            all.push((Distance::FewerDirectives, rewritten(&tree, &[(directive, String::new())])));
        }
    }
    // A defect of a directive shows wherever that stands.
    let with_section = |directive: &Directive| {
        let (_, words) = neighbours(&lex(&directive.text), language)
            .into_iter()
            .find(|(distance, _)| *distance == Distance::SameMeaning)?;
        Some(words.spelling())
    };
    let updates = directives.iter().filter(|it| it.kind == DirectiveKind::Update);
    let changes: Vec<_> = updates.filter_map(|it| Some((it, with_section(it)?))).collect();
    all.extend((changes.len() > 1).then(|| (Distance::SameMeaning, rewritten(&tree, &changes))));
    all
}

/// `passes` must turn down a form that has a mistake, and so passes by luck.
pub(super) fn nearest(
    bug: &Reproducer,
    passes: &dyn Fn(&Reproducer) -> Result<bool>,
) -> Result<Option<Reproducer>> {
    let of_source = |(index, source)| {
        forms(source).into_iter().map(move |(distance, text)| (distance, index, text))
    };
    let mut all: Vec<_> = bug.program.sources.iter().enumerate().flat_map(of_source).collect();
    all.sort_by_key(|(distance, ..)| *distance);
    for (_, index, text) in all.into_iter().take(MOST_TRIALS) {
        let mut form = bug.clone();
        let source = &mut form.program.sources[index];
        (source.text, source.original) = (text, None);
        if passes(&form)? {
            return Ok(Some(form));
        }
    }
    Ok(None)
}
