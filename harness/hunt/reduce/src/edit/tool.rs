//! Keeps the code that uses the profiling interface as it was written. The specification leaves the number and the
//! order of events open, so a run on the reference cannot show that a shorter form of such code is still right.

use crate::syntax::{Id, Kind, Name, Node, Project, Word, among, is_name};
use accord_events::Language;
use std::collections::HashSet;

const CALLBACK_WORDS: &str = "acc_prof_info acc_callback_info acc_register_library";

/// The words of each procedure about events, and of each such statement of the main program.
#[derive(Debug, Clone, Default)]
pub(super) struct ToolCode(Vec<(Id, Vec<Name>)>);

fn words_of(node: &Node) -> Vec<Name> {
    node.words().map(|it| it.text.clone()).collect()
}

fn is_callback(procedure: &Node) -> bool {
    procedure.head.iter().any(|it| among(&it.text, CALLBACK_WORDS))
}

/// The global variables in which callbacks keep what they are told.
fn records(project: &Project) -> HashSet<Name> {
    let callbacks = project.procedures().filter(|(it, _)| is_callback(it));
    let used: HashSet<_> = callbacks.flat_map(|(it, _)| it.words()).map(|it| &it.text).collect();
    let tops =
        project.files.iter().flat_map(|file| file.nodes.iter().map(|it| (it, file.language)));
    let globals = tops.filter(|(it, _)| it.kind != Kind::Procedure).flat_map(|(it, language)| {
        let after_type = it.tail.iter().map(|word| word.text.clone());
        it.entities(language).into_iter().map(|it| it.name).chain(after_type)
    });
    globals.filter(|it| is_name(it) && used.contains(it)).collect()
}

impl ToolCode {
    pub fn of(project: &Project) -> Self {
        if !project.procedures().any(|(it, _)| is_callback(it)) {
            return Self::default();
        }
        let mut names = records(project);
        let is_about = |names: &HashSet<Name>, word: &Word| {
            word.text.starts_with("acc_ev_") || names.contains(&word.text)
        };
        let is_tool = |(it, language): &(&Node, Language)| {
            !it.is_main(*language) && (is_callback(it) || it.words().any(|it| is_about(&names, it)))
        };
        let procedures = Vec::from_iter(project.procedures().filter(is_tool));
        names.extend(procedures.iter().filter_map(|(it, language)| it.name(*language)).cloned());
        let in_main = project.main().into_iter().flat_map(|(it, _)| it.all().skip(1));
        let statements = in_main.filter(|node| node.head.iter().any(|it| is_about(&names, it)));
        let pieces = procedures.into_iter().map(|(it, _)| it).chain(statements);
        Self(pieces.map(|it| (it.id, words_of(it))).collect())
    }

    /// Whether each piece is gone from `candidate`, or is as it was.
    pub fn is_kept_in(&self, candidate: &Project) -> bool {
        let is_kept = |(id, words): &(Id, Vec<Name>)| {
            candidate.find(*id).is_none_or(|(it, _)| words_of(it) == *words)
        };
        self.0.iter().all(is_kept)
    }
}

#[test]
fn what_reads_events_stays_as_it_is_or_goes() {
    let source = "static struct { int event; } seen[9];\nstatic int count;\n\
        static void record(acc_prof_info *info, acc_event_info *event, acc_api_info *api) { seen[count++].event = info->event_type; }\n\
        static int find(int event) { for (int i = 0; i < count; i++) if (seen[i].event == event) return i; return -1; }\n\
        int main(void) { int n = 5; acc_prof_register(acc_ev_alloc, record, acc_reg); int at = find(acc_ev_alloc); use(seen[at].event); }\n";
    let ours = ToolCode::of(&Project::of("t.c", source));
    let admits = |old, new| {
        assert!(source.contains(old));
        ours.is_kept_in(&Project::of("t.c", &source.replace(old, new)))
    };
    assert!(admits("n = 5", "n = 1") && admits("use(seen[at].event);", ""));
    assert!(!admits("seen[at]", "seen[1]") && !admits("find(acc_ev_alloc)", "1"));
    assert!(!admits("seen[i].event == event", "1"));
}
