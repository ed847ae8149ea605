//! The words for a program that ends before its time.

use crate::finding::{Excuse, Finding, Kind};
use crate::sources::Sources;
use accord_events::Site;
use accord_shadow::record::Stop;

pub(crate) fn signal_name(signal: i32) -> String {
    match signal {
        4 => "SIGILL".into(),
        6 => "SIGABRT".into(),
        7 => "SIGBUS".into(),
        8 => "SIGFPE".into(),
        11 => "SIGSEGV".into(),
        other => format!("signal {other}"),
    }
}

pub(crate) fn stop(site: Option<&Site>, by: &Stop, sources: &Sources) -> Finding {
    let message = match by {
        Stop::Runtime { message, .. } => {
            format!("the OpenACC runtime stopped the program: {message}")
        }
        Stop::Fault { message } => format!("a kernel failed: {message}"),
        Stop::Signal { signal, in_directive, .. } => {
            let place = if *in_directive { " in the OpenACC runtime" } else { "" };
            format!("the program got {}{place}", signal_name(*signal))
        }
    };
    let at = sources.place(site, None, "it ended here");
    Finding::new(Kind::Stopped, None, message, at).excused(Excuse::Unexplained)
}
