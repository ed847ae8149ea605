//! The options that choose a set-up on a command line. A run stores them, so that a result can say
//! how to get it again.

use super::{Programs, Setup};
use accord_events::Language;
use accord_run::process::quoted;
use std::path::Path;

impl Setup {
    /// A `bundle` takes the place of the compilers.
    pub fn options(&self, bundle: Option<&Path>, programs: &Programs) -> Vec<String> {
        let Self { compilers, running, folders } = self;
        let shown = |path: &Path| path.display().to_string();
        let mut all = vec![("bundle", bundle.map(shown))];
        if bundle.is_none() {
            all.push(("runner", compilers.runner.clone()));
            all.push(("flags", Some(quoted(&compilers.flags)).filter(|it| !it.is_empty())));
            for (language, name) in Language::ALL.iter().zip(["fc", "cc", "cxx"]) {
                all.push((name, compilers.compilers.get(language).map(|path| shown(path))));
            }
        }
        match programs {
            Programs::Catalog => {}
            Programs::Cases(folder) => all.push(("cases", Some(shown(folder)))),
            Programs::Plain(folder) => all.push(("programs", Some(shown(folder)))),
        }
        all.push(("tracer", running.tracer.map(|kind| kind.to_string())));
        all.push(("launcher", running.launcher.as_ref().map(quoted)));
        all.push(("site", folders.site.as_deref().map(shown)));
        // With `=`, a value may start with a dash.
        all.into_iter().filter_map(|(name, value)| Some(format!("--{name}={}", value?))).collect()
    }
}
