//! Says in words what the reduced program does wrong, with its own directives and numbers.

use crate::trial::{Behaviour, Symptom, Witness};
use accord_engine::Program;
use accord_run::process::Ending;
use accord_syntax::DirectiveKind;

/// More directives than this are left to the source.
const MOST_DIRECTIVES: usize = 3;

fn subject(program: &Program) -> String {
    let trees = Vec::from_iter(program.code.trees());
    let all = trees.iter().flat_map(|tree| tree.directives());
    let all = Vec::from_iter(all.filter(|it| it.kind != DirectiveKind::End));
    let quoted = Vec::from_iter(all.iter().map(|it| format!("`{}`", it.text.trim())));
    match &quoted[..] {
        [] => "The program has no directive.".into(),
        [only] => format!("The program's only directive is {only}."),
        [rest @ .., last] if quoted.len() <= MOST_DIRECTIVES => {
            format!("The program's directives are {} and {last}.", rest.join(", "))
        }
        _ => format!("The program has {} directives.", quoted.len()),
    }
}

fn printed(behaviour: &Behaviour) -> impl Iterator<Item = String> {
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    behaviour.stdout().lines().map(words).filter(|line| !line.is_empty())
}

/// `symptom` is the one that the program had before it was given a check.
pub(super) fn of(program: &Program, symptom: &Symptom, witness: &Witness) -> String {
    // A message has the numbers of the result, and the symptom those of an earlier program.
    let symptom = if matches!(symptom, Symptom::Output(_)) { symptom } else { &witness.symptom };
    let mut pairs = printed(&witness.right).zip(printed(&witness.tested));
    let outcome = match (symptom, pairs.find(|(right, wrong)| right != wrong)) {
        (Symptom::Output(_), Some((right, wrong))) => {
            format!("It should print `{right:.100}`, and prints `{wrong:.100}`.")
        }
        (Symptom::CompilerCrash(_) | Symptom::Refusal(_), _) => {
            format!("It should compile, but {symptom}")
        }
        (Symptom::Scripted, _) => "It fails the reporter's own test.".into(),
        _ => {
            let symptom = symptom.to_string();
            let status = match witness.right.ending() {
                Some(Ending::Exited(status)) => status,
                _ => 0,
            };
            format!(
                "It should exit with status {status}, but {}",
                symptom.replacen("the program", "it", 1)
            )
        }
    };
    format!("{} {}.", subject(program), outcome.trim_end_matches('.'))
}
