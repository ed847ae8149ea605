//! What was expected and what was observed, step by step and stream by stream.

use accord_engine::catalog::{Level, Measure, Test};
use accord_engine::judge::{Step, expected_work, steps};
use accord_engine::{Evidence, Outcome};
use accord_events::{Activity, Direction};
use accord_reference::{DEFAULT_QUEUE, ExpectedStep};
use std::collections::BTreeSet;

const MAX_ROWS: usize = 24;
const MAX_LANES: usize = 6;
const MAX_CHIPS: usize = 8;

pub(crate) struct Chip {
    pub class: &'static str,
    pub text: String,
}

pub(crate) struct Row {
    pub step: String,
    pub summary: String,
    pub missed: bool,
    /// One cell for each lane.
    pub expected: Vec<Vec<Chip>>,
    pub observed: Vec<Vec<Chip>>,
}

pub(crate) struct Timeline {
    pub expected_lanes: Vec<String>,
    pub observed_lanes: Vec<String>,
    pub rows: Vec<Row>,
    pub omitted: usize,
}

fn copy_chip(direction: Direction, text: String) -> Chip {
    let class = match direction {
        Direction::Upload => "upload",
        Direction::Download => "download",
    };
    Chip { class, text }
}

fn planned_chips(step: &ExpectedStep) -> Vec<Chip> {
    let chip = |(direction, text)| match direction {
        Some(direction) => copy_chip(direction, text),
        None => Chip { class: "launch", text },
    };
    expected_work(step).into_iter().map(chip).collect()
}

fn observed(step: &Step, lane: u32) -> Vec<Chip> {
    let of_event = |activity: &Activity| match activity {
        Activity::Launch(launch) => Some(Chip {
            class: "launch",
            text: format!(
                "launch {} × {}",
                launch.grid[0],
                launch.block.iter().map(|n| u64::from(*n)).fold(1, u64::saturating_mul)
            ),
        }),
        other => other.transfer().map(|(direction, copy)| match copy.is_user_data() {
            true => copy_chip(direction, format!("{direction} {} bytes", copy.bytes)),
            false => Chip { class: "small", text: format!("{direction} {} B", copy.bytes) },
        }),
    };
    let ours = step
        .events
        .iter()
        .map(|event| &event.activity)
        .filter(|a| a.work_stream().is_some_and(|stream| stream.0 == lane));
    let mut chips: Vec<_> = ours.filter_map(of_event).collect();
    if chips.len() > MAX_CHIPS {
        let rest = chips.split_off(MAX_CHIPS).len();
        chips.push(Chip { class: "small", text: format!("{rest} more") });
    }
    chips
}

/// A source case has no baseline, so its checks stand for what is expected.
fn checks(evidence: &Evidence, step: &str) -> Vec<Chip> {
    let bounded = evidence.program.checks.iter().filter(|check| check.level != Level::Open);
    let wanted = bounded.filter_map(|check| match &check.test {
        Test::Measure(test)
            if test.relative_to.is_none() && test.steps.0.iter().any(|name| name == step) =>
        {
            let class = match test.measure {
                Measure::UploadBytes | Measure::Uploads => "upload",
                Measure::DownloadBytes | Measure::Downloads => "download",
                Measure::Launches => "launch",
                _ => "other",
            };
            Some(Chip { class, text: format!("{}: {}", test.measure, test.bounds) })
        }
        Test::Error { step: Some(name), .. } if name == step => {
            Some(Chip { class: "other", text: "an error".to_owned() })
        }
        _ => None,
    });
    wanted.collect()
}

/// The name of a lane, and what one step has in it.
type Cell<'a> = (&'a String, &'a Vec<Chip>);

impl Timeline {
    /// The expected ones, then the observed ones.
    pub fn lanes(&self) -> [&[String]; 2] {
        [&self.expected_lanes, &self.observed_lanes]
    }

    /// The expected ones, then the observed ones, each side with its class.
    pub fn cells<'a>(&'a self, row: &'a Row) -> [(&'static str, Vec<Cell<'a>>); 2] {
        [
            ("wanted", self.expected_lanes.iter().zip(&row.expected).collect()),
            ("got", self.observed_lanes.iter().zip(&row.observed).collect()),
        ]
    }

    pub fn of(outcome: &Outcome, evidence: &Evidence) -> Option<Self> {
        let ran = steps(evidence.trace()?);
        let planned =
            evidence.program.baseline.as_ref().map_or(&[][..], |baseline| &baseline.steps);
        let queues: BTreeSet<_> = planned.iter().map(|step| step.queue).chain([None]).collect();
        let streams = ran
            .iter()
            .flat_map(|step| step.events)
            .filter_map(|event| event.activity.work_stream());
        let streams: BTreeSet<_> = streams.map(|stream| stream.0).chain([0]).collect();
        let queues = Vec::from_iter(queues.into_iter().take(MAX_LANES));
        let streams = Vec::from_iter(streams.into_iter().take(MAX_LANES));
        let missed: Vec<_> =
            outcome.notable().into_iter().flat_map(|finding| finding.steps()).collect();
        let row = |index: usize| {
            let (wanted, step): (Option<&ExpectedStep>, _) = (planned.get(index), ran.get(index));
            let name = step
                .map(|step| step.name)
                .or(wanted.map(|wanted| &*wanted.mark))
                .unwrap_or_default();
            let expected = |queue: &Option<u32>| match wanted {
                Some(wanted) if wanted.queue == *queue => planned_chips(wanted),
                None if queue.is_none() => checks(evidence, name),
                _ => Vec::new(),
            };
            let source = || evidence.program.line_of_step(name).map(|line| line.text);
            let summary =
                wanted.map(|wanted| wanted.summary.clone()).or_else(source).unwrap_or_default();
            Row {
                step: name.to_owned(),
                summary: if step.is_some() { summary } else { format!("{summary} (not reached)") },
                missed: missed.contains(&name),
                expected: queues.iter().map(expected).collect(),
                observed: streams
                    .iter()
                    .map(|lane| step.map_or(Vec::new(), |step| observed(step, *lane)))
                    .collect(),
            }
        };
        let count = ran.len().max(planned.len());
        let first = ran
            .iter()
            .position(|step| missed.contains(&step.name))
            .unwrap_or(0)
            .saturating_sub(MAX_ROWS / 2);
        let mut rows: Vec<_> = (first..count).take(MAX_ROWS).map(row).collect();
        let omitted = count - rows.len();
        let is_idle =
            |row: &Row| row.expected.iter().chain(&row.observed).all(Vec::is_empty) && !row.missed;
        rows.retain(|row| !(["start", "done"].contains(&&*row.step) && is_idle(row)));
        let queue_name = |queue: &Option<u32>| match queue {
            None => "synchronous".to_owned(),
            Some(DEFAULT_QUEUE) => "default queue".to_owned(),
            Some(number) => format!("queue {number}"),
        };
        (!rows.is_empty()).then(|| Self {
            expected_lanes: queues.iter().map(queue_name).collect(),
            observed_lanes: streams.iter().map(|stream| format!("stream {stream}")).collect(),
            rows,
            omitted,
        })
    }
}
