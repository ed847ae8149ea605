//! GCC's optimisation notes.

use super::levels;
use crate::text::{lines, without_launcher};
use accord_events::{Feedback, Note, Remark, Site};
use regex::regex;

pub(super) fn read(text: &str) -> Feedback {
    let located = regex!(r"^(.+?):(\d+):(?:\d+:)? (optimized|missed|note|[Ww]arning): (.*)$");
    let schedule = regex!(r"^assigned OpenACC ([a-z ]+) loop parallelism");
    let obstacle = regex!(r"insufficient partitioning|unparallelized|will be executed sequent");
    // Steps on the way to a schedule, and the placement of private variables.
    let routine = regex!(r"decomposition|part in OpenACC|loop nest in OpenACC|privatization");
    let mut feedback = Feedback::default();
    for line in lines(text) {
        let Some(found) = located.captures(without_launcher(&line)) else {
            if line.contains("assigned OpenACC") {
                feedback.unread.push(line.into_owned());
            }
            continue;
        };
        let [file, number, severity, message] = found.extract().1;
        let remark = if let Some(assigned) = schedule.captures(message) {
            Remark::Schedule(levels(&assigned[1]))
        } else if obstacle.is_match(message) {
            Remark::Obstacle { reason: message.to_owned(), restriction: None }
        } else {
            let optimiser = matches!(severity, "optimized" | "missed");
            if optimiser && message.contains("OpenACC") && !routine.is_match(message) {
                feedback.unread.push(line.to_string());
            }
            continue;
        };
        let site =
            Site { file: file.to_owned(), line: number.parse().unwrap_or(0), function: None };
        feedback.notes.push(Note { site, remark });
    }
    feedback
}
