//! The manual's commands give the output that it shows, and its links lead somewhere.

use crate::sandbox::{ROOT, Ran, Sandbox};
use regex::Regex;
use std::path::Path;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/{name}")).unwrap()
}

/// The pages show one release of GCC.
fn lines(text: &str) -> Vec<String> {
    let release = Regex::new(r"\b\d+\.\d+\.0\b").unwrap();
    text.lines().map(|line| release.replace_all(line.trim_end(), "N").into_owned()).collect()
}

/// Saves each block that follows a line which ends in "as `FILE`:", and runs each `console` block.
/// `...` stands for lines left out. Programs finish in any order, so lines may too.
fn follow(text: &str) -> usize {
    let sandbox = Sandbox::new();
    let block = Regex::new(r"(?s)(?:as\s`([^`]+)`:\n\n)?```(\w+)\n(.*?)```").unwrap();
    let path = Sandbox::path_with_accord();
    let (mut commands, mut status) = (0, 0);
    for found in block.captures_iter(text) {
        if let Some(file) = found.get(1) {
            sandbox.write(file.as_str(), &found[3]);
        }
        let session = format!("\n{}", &found[3]);
        for exchange in session.split("\n$ ").skip(1).filter(|_| &found[2] == "console") {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let mut shell = sandbox.program("sh");
            shell.args(["-c", &format!("(exit {status}); {command}")]).env("PATH", &path);
            let ran = Ran::of(shell.env_remove("ACCORD_RUNNER").env_remove("ACCORD_TRACER"));
            let (shown, seen) = (lines(shown), lines(&ran.all()));
            let missing: Vec<_> =
                shown.iter().filter(|line| line.trim() != "..." && !seen.contains(line)).collect();
            let is_whole =
                shown.len() == seen.len() || shown.iter().any(|line| line.trim() == "...");
            assert!(
                missing.is_empty() && is_whole,
                "`{command}` lacks {missing:#?}:\n{}",
                ran.all()
            );
            (commands, status) = (commands + 1, ran.status);
        }
    }
    commands
}

#[test]
fn the_tutorial_and_the_readme_show_real_output() {
    assert!(follow(&page("docs/tutorial.md")) >= 7);
    assert!(follow(&page("README.md")) >= 1);
}

#[test]
fn the_page_on_the_reference_shows_real_output() {
    assert!(follow(&page("docs/reference.md")) >= 4);
    assert!(follow(&page("docs/checking.md")) >= 4);
}

#[test]
#[should_panic(expected = "lacks")]
fn other_output_is_noticed() {
    follow("```console\n$ accord list --exact data/copyin/c\ndata/copyin/cpp\n```");
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let docs = accord_run::files::walk(format!("{ROOT}/docs").as_ref()).unwrap();
    let others = ["README.md", "CONTRIBUTING.md"].map(|name| Path::new(ROOT).join(name));
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    let anchor = |line: &str| {
        let words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for file in docs.iter().chain(&others).filter(|file| file.extension().unwrap() == "md") {
        for found in link.captures_iter(&std::fs::read_to_string(file).unwrap()) {
            let target =
                if found[1].is_empty() { file.clone() } else { file.with_file_name(&found[1]) };
            let has_heading = |wanted: regex::Match| {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(
                target.exists() && found.get(2).is_none_or(has_heading),
                "{}: {}",
                file.display(),
                &found[0]
            );
        }
    }
}
