//! Collects a process's output in bounded memory.

use super::{Ending, Finished};
use regex::bytes::regex;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::fs::File;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::{Duration, Instant};

/// How much of each stream is kept from its start, and from its end.
const HEAD: usize = 1 << 20;
const TAIL: usize = 64 << 10;

#[derive(Default)]
struct Stream {
    pipe: Option<File>,
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped: usize,
    records: Records,
}

/// The support code's records from the middle of a flood, since a verdict rests on them.
#[derive(Default)]
struct Records {
    kept: Vec<u8>,
    /// The end of a line that has not passed yet.
    unfinished: Vec<u8>,
}

impl Records {
    const LONGEST_LINE: usize = 4096;

    fn sift(&mut self, bytes: &[u8]) {
        let records = regex!(r"(?-u)accord: (?:(step)|wrong|tracer) [^\n]*\n");
        self.unfinished.extend_from_slice(bytes);
        // Most floods have no colon, and looking for one is much quicker.
        let searched = if self.unfinished.contains(&b':') { &self.unfinished[..] } else { &[] };
        for record in records.captures_iter(searched) {
            // Marks must leave room for a wrong value.
            let room = if record.get(1).is_some() { HEAD } else { 2 * HEAD };
            if self.kept.len() < room {
                self.kept.extend(&record[0]);
            }
        }
        self.unfinished.drain(..last_line(&self.unfinished));
    }
}

/// Where the unfinished line begins, or the part of it that can be a record.
fn last_line(bytes: &[u8]) -> usize {
    let earliest = bytes.len().saturating_sub(Records::LONGEST_LINE);
    earliest + bytes[earliest..].iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1)
}

impl Stream {
    fn of(pipe: Option<impl Into<OwnedFd>>) -> Self {
        Self { pipe: pipe.map(|pipe| File::from(pipe.into())), ..Self::default() }
    }

    fn read(&mut self) {
        let mut buffer = [0; 1 << 16];
        let count = match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(count)) if count > 0 => count,
            Some(Err(error)) if error.kind() == std::io::ErrorKind::Interrupted => return,
            _ => return self.pipe = None,
        };
        let (first, rest) = buffer[..count].split_at(count.min(HEAD - self.head.len()));
        self.head.extend_from_slice(first);
        self.tail.extend_from_slice(rest);
        let excess = self.tail.len().saturating_sub(TAIL);
        if excess > 0 && self.dropped == 0 {
            // The head may end inside a record. It stays full, so that nothing more goes there.
            let start = last_line(&self.head);
            self.records.sift(&self.head[start..]);
        }
        self.records.sift(&self.tail[..excess]);
        self.tail.drain(..excess);
        self.dropped += excess;
    }

    fn text(mut self) -> String {
        if self.dropped > 0 {
            self.head.truncate(last_line(&self.head));
            self.head.extend(format!("\n[{} bytes of output dropped]\n", self.dropped).bytes());
            self.head.extend([self.records.kept, self.records.unfinished].concat());
        }
        self.head.extend(self.tail);
        String::from_utf8_lossy(&self.head).into_owned()
    }
}

pub(super) struct Capture {
    streams: [Stream; 2],
    pause: Duration,
}

impl Capture {
    pub(super) fn of(child: &mut Child) -> Self {
        let streams = [Stream::of(child.stdout.take()), Stream::of(child.stderr.take())];
        Self { streams, pause: Duration::from_micros(100) }
    }

    fn is_open(&self) -> bool {
        self.streams.iter().any(|stream| stream.pipe.is_some())
    }

    /// The end of what has come on standard error, unless that is a flood.
    pub(super) fn latest_errors(&self) -> std::borrow::Cow<'_, str> {
        let head = &self.streams[1].head;
        String::from_utf8_lossy(&head[head.len().saturating_sub(Records::LONGEST_LINE)..])
    }

    /// Reads what is there, waiting a moment at most.
    pub(super) fn pump(&mut self) {
        if !self.is_open() {
            // A process closes its pipes just before it ends, so the first pause is usually enough.
            std::thread::sleep(self.pause);
            self.pause = (self.pause * 2).min(Duration::from_millis(10));
            return;
        }
        let pipes = self.streams.iter().filter_map(|stream| stream.pipe.as_ref());
        let mut polled: Vec<_> = pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        // After a failed poll nothing is ready, and the caller comes back.
        let _ = poll(&mut polled, Some(&Timespec { tv_sec: 0, tv_nsec: 20_000_000 }));
        let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = self.streams.iter_mut().filter(|stream| stream.pipe.is_some());
        open.zip(ready).filter(|(_, ready)| *ready).for_each(|(stream, _)| stream.read());
    }

    pub(super) fn finish(mut self, ending: Ending, seconds: f64) -> Finished {
        // A process that we may not kill could hold the pipes open for ever.
        let started = Instant::now();
        while self.is_open() && started.elapsed() < Duration::from_secs(1) {
            self.pump();
        }
        let truncated = self.streams.iter().any(|stream| stream.dropped > 0);
        let [stdout, stderr] = self.streams.map(Stream::text);
        Finished { ending, stdout, stderr, truncated, seconds }
    }
}
