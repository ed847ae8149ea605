//! The tests that fail on the reference because they rely on a habit of GCC, which `habits.txt` lists.

use super::test::Outcome;
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::path::Path;

/// Each habit by the file names of its tests.
#[derive(Default)]
pub struct Habits(HashMap<&'static str, &'static str>);

impl Habits {
    pub fn listed() -> Result<Self> {
        Self::read(include_str!("habits.txt"))
    }

    fn read(list: &'static str) -> Result<Self> {
        let (mut all, mut habit) = (HashMap::new(), None);
        for line in list.lines().filter(|it| !it.is_empty() && !it.starts_with('#')) {
            if !line.starts_with(' ') {
                habit = Some(line);
                continue;
            }
            for test in line.split_whitespace() {
                let habit =
                    habit.with_context(|| format!("habits.txt has no habit above {test}"))?;
                ensure!(all.insert(test, habit).is_none(), "habits.txt lists {test} twice");
            }
        }
        Ok(Self(all))
    }

    pub fn apply(&self, test: &Path, outcome: Outcome) -> Outcome {
        let name = test.file_name().unwrap_or_default().to_string_lossy();
        match (self.0.get(&*name), outcome) {
            (Some(habit), Outcome::Unexpected { .. }) => Outcome::ReliesOn(habit),
            (Some(_), Outcome::Passed) => Outcome::Unexpected {
                why: "it passes; take it out of habits.txt",
                detail: String::new(),
            },
            (_, outcome) => outcome,
        }
    }
}

#[test]
fn a_listed_test_must_fail_and_no_other_may() -> Result<()> {
    Habits::listed()?;
    let habits = Habits::read("# A remark\nIt counts warps.\n  a.c b.c\n")?;
    let failed = || Outcome::Unexpected { why: "it fails", detail: String::new() };
    let apply = |test, outcome| habits.apply(Path::new(test), outcome);
    assert!(matches!(apply("folder/b.c", failed()), Outcome::ReliesOn("It counts warps.")));
    assert!(matches!(apply("folder/b.c", Outcome::Passed), Outcome::Unexpected { .. }));
    assert!(matches!(apply("folder/c.c", failed()), Outcome::Unexpected { .. }));
    Ok(())
}
