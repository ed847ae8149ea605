//! `report.html` and `compare.html`, as a reader uses them in Chromium.

mod browser;
mod comparison;
mod conclusion;
mod finding;
mod harm;
mod place;
mod reading;
mod releases;
mod scale;
mod tally;

use crate::sandbox::{Ran, Sandbox, TESTS};
use browser::Browser;
use std::sync::LazyLock;

/// A program that GCC gets silently wrong in each release.
const NARROW: &str = "atomics/narrow/c";

/// Some of the runs that were recorded on an H200.
fn recorded(runs: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    let archive = format!("{TESTS}/recordings/releases.tar.xz");
    Ran::of(sandbox.program("tar").args(["xf", &archive]).args(runs)).exits(0);
    sandbox
}

/// The report of the whole catalog with GCC 12.
fn gcc_12() -> Browser {
    static PAGE: LazyLock<String> = LazyLock::new(|| {
        let sandbox = recorded(&["gcc-12"]);
        sandbox.accord("report gcc-12").exits(0);
        sandbox.read("gcc-12/report.html")
    });
    Browser::showing(&PAGE)
}

/// The comparison of GCC 11 to 16, and what it was made from.
struct SixReleases {
    page: String,
    printed: String,
    runs: Vec<tally::Run>,
}

static SIX: LazyLock<SixReleases> = LazyLock::new(|| {
    let names = ["gcc-11", "gcc-12", "gcc-13", "gcc-14", "gcc-15", "gcc-16"];
    let sandbox = recorded(&names);
    let ran = sandbox.accord(&format!("compare {} --html page.html", names.join(" "))).exits(1);
    let runs = names.iter().map(|name| tally::Run::read(&sandbox, name)).collect();
    SixReleases { page: sandbox.read("page.html"), printed: ran.stdout, runs }
});

fn six_releases() -> Browser {
    Browser::showing(&SIX.page)
}

fn report(sandbox: &Sandbox, run: &str) -> Browser {
    sandbox.accord(&format!("report {run}")).exits(0);
    Browser::showing(&sandbox.read(&format!("{run}/report.html")))
}
