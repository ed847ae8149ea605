//! What a text holds that is no trace: a compiler's feedback, or the error that ended a program.

use crate::text::{lines, without_launcher};
use crate::{ReadError, read_feedback};
use accord_events::{Feedback, PresenceError, Site};
use accord_run::runner::FeedbackFormat;
use regex::regex;
use std::fs::File;
use std::io::Read;
use std::path::Path;

#[derive(Debug, Default)]
pub struct Messages {
    pub feedback: Feedback,
    pub presence_error: Option<PresenceError>,
}

impl Messages {
    pub fn is_empty(&self) -> bool {
        self.feedback.notes.is_empty() && self.presence_error.is_none()
    }
}

/// A profiler's report and an events file hold none, and are not read beyond their start.
pub fn read_messages(path: &Path) -> Result<Messages, ReadError> {
    let io = ReadError::io(path);
    let (mut file, mut bytes) = (File::open(path).map_err(&io)?, Vec::new());
    file.by_ref().take(4096).read_to_end(&mut bytes).map_err(&io)?;
    if bytes.contains(&0) || bytes.starts_with(b"{") {
        return Ok(Messages::default());
    }
    file.read_to_end(&mut bytes).map_err(&io)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let all =
        [FeedbackFormat::Minfo, FeedbackFormat::Gcc].map(|format| read_feedback(format, &text));
    let feedback = all.into_iter().max_by_key(|feedback| feedback.notes.len()).unwrap_or_default();
    Ok(Messages { feedback, presence_error: nvhpc_error(&text).or_else(|| cray_error(&text)) })
}

/// Without the bounds at its end. NVHPC writes `(unknown)` for a call of a routine.
fn name(text: &str) -> Option<String> {
    let bare = regex!(r"(\([^()]*\)|\[[^\[\]]*\])+$").replace(text, "");
    (!bare.is_empty()).then(|| bare.into_owned())
}

/// The first error of the first rank that has one. Each rank prints its table before its error.
fn nvhpc_error(text: &str) -> Option<PresenceError> {
    let fatal = regex!(r"FATAL ERROR: .*(not found|partially present) on .*name=(\S+)");
    let line = lines(text).find(|line| fatal.is_match(line))?;
    let label = &line[..line.len() - without_launcher(&line).len()];
    let mut own = lines(text).filter(|line| line.starts_with(label));
    let mut error = PresenceError::default();
    for line in own.by_ref() {
        if let Some(found) = fatal.captures(&line) {
            (error.variable, error.partly) = (name(&found[2]), &found[1] != "not found");
            break;
        } else if line.contains("...empty...") {
            error.table = Some(Vec::new());
        } else if let Some(found) = regex!(r"presentcount:.* name:(\S+)").captures(&line) {
            error.table.get_or_insert_default().extend(name(&found[1]));
        }
    }
    let place = regex!(r"file:(.*) (\S+) line:(\d+)");
    error.site = own.next().and_then(|line| {
        let found = place.captures(&line)?;
        let (file, function) = (found[1].to_owned(), Some(found[2].to_owned()));
        Some(Site { file, line: found[3].parse().ok()?, function })
    });
    Some(error)
}

fn cray_error(text: &str) -> Option<PresenceError> {
    let failed =
        regex!(r"(find_in_present_table failed|is not contained) for '(.*)'.* from (.*):(\d+)$");
    lines(text).find_map(|line| {
        let found = failed.captures(&line)?;
        let mut error = PresenceError::default();
        (error.variable, error.partly) = (name(&found[2]), &found[1] == "is not contained");
        error.site =
            Some(Site { file: found[3].to_owned(), line: found[4].parse().ok()?, function: None });
        Some(error)
    })
}
