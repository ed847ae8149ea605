//! `-Minfo=accel`: an optional `file:` line, a `routine:` line, then `LINE, message` entries.
//!
//! An unnumbered line continues the entry above. Deeper entries are loop schedules, or belong to
//! an `include`.

use super::levels;
use crate::text::{lines, without_launcher};
use accord_events::{Feedback, Language, Levels, Note, Remark, Restriction, Site};
use regex::regex;

pub(super) fn read(text: &str) -> Feedback {
    let mut reader = Reader::default();
    for line in lines(text) {
        reader.line(without_launcher(&line));
    }
    reader.feedback
}

#[derive(Default)]
struct Reader {
    feedback: Feedback,
    file: String,
    function: Option<String>,
    /// The files included so far, each with the column at which its entry's message began.
    includes: Vec<(usize, String)>,
    /// The entries that an unnumbered line may continue: column of the message, and line number.
    entries: Vec<(usize, u32)>,
    /// Of the last loop, which the loops collapsed into it share.
    schedule: Levels,
    /// `Accelerator kernel generated` came, and `Generating … code` would name the same kernel.
    announced: bool,
}

impl Reader {
    fn line(&mut self, line: &str) {
        if let Some(found) = regex!(r"^(\s*(\d+), )(.*)").captures(line) {
            let column = found[1].len();
            self.includes.retain(|(outer, _)| *outer < column);
            self.entries.retain(|(outer, _)| *outer < column);
            let number = found[2].parse().unwrap_or(0);
            self.entries.push((column, number));
            match regex!(r#"^include "(.*)""#).captures(&found[3]) {
                Some(include) => self.includes.push((column, include[1].to_owned())),
                None => self.message(number, found[3].trim(), line),
            }
        } else if let Some(heading) = heading(line) {
            if Language::of_file(heading.as_ref()).is_some() {
                (self.file, self.function) = (heading.to_owned(), None);
            } else {
                self.function = Some(heading.to_owned());
            }
            self.includes.clear();
            self.entries.clear();
        } else {
            let message = line.trim_start();
            let column = line.len() - message.len();
            let above = self.entries.iter().rfind(|(outer, _)| *outer <= column);
            match above.or(self.entries.last()) {
                Some(&(_, number)) => self.message(number, message, line),
                None if message.starts_with("Generating ") && message.contains('(') => {
                    self.feedback.unread.push(message.to_owned());
                }
                None => {}
            }
        }
    }

    fn message(&mut self, line: u32, message: &str, whole: &str) {
        let Some(remarks) = self.remarks(message) else {
            return self.feedback.unread.push(whole.trim().to_owned());
        };
        let file = self.includes.last().map_or(&self.file, |(_, file)| file);
        let site = Site { file: file.clone(), line, function: self.function.clone() };
        let notes = remarks.into_iter().map(|remark| Note { site: site.clone(), remark });
        self.feedback.notes.extend(notes);
    }

    /// `None` for a message about offloading that is not understood.
    fn remarks(&mut self, message: &str) -> Option<Vec<Remark>> {
        let directive = regex!(r"^(?:#pragma|!\$) ?acc (?:loop|do|for)\b([^/!]*)");
        let data = regex!(
            r"^Generating (implicit |default )?(?:(?:enter|exit) data )?(update [a-z]+|[a-z_]+) ?\((.*)\)"
        );
        let obstacle = regex!(
            r"(?x) prevents\ parallelization | ^Parallelization\ (would\ require|requires)
                 | ^Accelerator\ (restriction|region\ ignored) | ^Scalar\ last\ value\ needed
                 | [sS]equential\ loop\ scheduled\ on\ host"
        );
        let incidental = regex!(
            r"(?x) ^Generating\ (implicit\ )?acc\ routine | ^Generating\ compute\ capability
                 | scheduled\ on\ accelerator"
        );
        let announced = std::mem::take(&mut self.announced);
        let remark = if let Some(found) = directive.captures(message) {
            self.schedule = levels(&found[1]);
            Remark::Schedule(self.schedule)
        } else if regex!(r"^(/\*|!).*collapsed").is_match(message) {
            Remark::Schedule(self.schedule)
        } else if let Some(found) =
            regex!(r"^Accelerator (serial |scalar )?kernel generated").captures(message)
        {
            self.announced = true;
            Remark::Kernel { serial: found.get(1).is_some() }
        } else if regex!(r"^Generating (Tesla|NVIDIA GPU|Multicore|Radeon) code").is_match(message)
        {
            if announced {
                return Some(Vec::new());
            }
            Remark::Kernel { serial: false }
        } else if let Some(found) = data.captures(message) {
            return Some(variables(&found[2], &found[3], found.get(1).is_some()));
        } else if obstacle.is_match(message) {
            Remark::Obstacle { reason: message.to_owned(), restriction: restriction(message) }
        } else {
            let offloading = regex!(r"^(Generating|Accelerator)\b|(#pragma |!\$)acc\b");
            return (!offloading.is_match(message) || incidental.is_match(message)).then(Vec::new);
        };
        Some(vec![remark])
    }
}

fn restriction(message: &str) -> Option<Restriction> {
    let unknown_size = regex!(r"size of the GPU copy of '?(\S+?)'? is unknown");
    let needed_after = regex!(
        r"(?:last value needed after loop for|(?:live-out|needed) (?:from|after) (?:the )?loop:) '?([^\s']+)"
    );
    if let Some(found) = unknown_size.captures(message) {
        Some(Restriction::UnknownSize { variable: found[1].to_owned() })
    } else if let Some(found) = needed_after.captures(message) {
        Some(Restriction::NeededAfterLoop { variable: found[1].to_owned() })
    } else {
        message.starts_with("Accelerator ").then_some(Restriction::Other)
    }
}

/// A file or routine. Unlike a message that ends in a colon, it is hardly indented.
fn heading(line: &str) -> Option<&str> {
    let name = line.strip_suffix(':')?;
    (!name.starts_with("        ")).then_some(name.trim())
}

/// One remark for each variable of a list, whose bounds hold commas and brackets of their own.
fn variables(clause: &str, list: &str, implicit: bool) -> Vec<Remark> {
    let clause = clause.trim_start_matches("present_or_");
    let list = match clause {
        "reduction" => list.split_once(':').map_or(list, |(_, list)| list),
        _ => list,
    };
    let (mut names, mut depth) = (String::new(), 0usize);
    for character in list.chars() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 => names.push(character),
            _ => {}
        }
    }
    let remark = |name: &str| Remark::Data {
        clause: clause.to_owned(),
        variable: name.trim().to_owned(),
        implicit,
    };
    names.split(',').map(remark).collect()
}
