//! The events of one run, and how far they can be trusted.

use crate::{Event, StreamId};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// What recorded a trace.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// `nsys`, `cupti`, `virtual`, `reference`, or the name of a log format.
    pub tracer: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Trace {
    pub origin: Origin,
    /// In the order that the host issued them. MPI ranks follow each other.
    pub events: Vec<Event>,
    /// Why events are missing. An empty trace that is not lost shows that nothing happened.
    pub lost: Option<String>,
}

impl Trace {
    /// Numbers streams from 0 by their first copy, fill or launch; idle streams come after.
    pub fn normalise(&mut self) {
        let mut numbers = HashMap::new();
        let mut number = |stream: StreamId| {
            let next = StreamId(numbers.len() as u32);
            *numbers.entry(stream).or_insert(next)
        };
        for stream in self.events.iter().filter_map(|e| e.activity.work_stream()) {
            number(stream);
        }
        for stream in self.events.iter_mut().filter_map(|e| e.activity.stream_mut()) {
            *stream = number(*stream);
        }
    }
}
