//! What the readers of text share.

use accord_events::Site;
use regex::regex;
use std::collections::HashSet;
use std::sync::Arc;

/// The lines of a text as a user saved it: CRLF and colours make no difference.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
    let colours = regex!(r"\x1b\[[0-9;]*[mK]");
    text.lines().map(|line| colours.replace_all(line.trim_end(), ""))
}

/// Drops the labels that `srun -l`, `mpirun --tag-output`, CTest and CI servers put before a line.
pub(crate) fn without_launcher(line: &str) -> &str {
    let labels = regex!(
        r"^(?:\s*\d+:(?: |$)|\[[\w.,:@ -]*\](?:<std(?:out|err)>)?:? ?|\d{4}-\d\d-\d\dT[\d:.]+Z )*"
    );
    &line[labels.find(line).map_or(0, |found| found.end())..]
}

/// Shares one [`Site`] among all the events of a directive.
#[derive(Default)]
pub(crate) struct Sites(HashSet<Arc<Site>>);

impl Sites {
    pub fn share(&mut self, site: Site) -> Arc<Site> {
        if let Some(known) = self.0.get(&site) {
            return known.clone();
        }
        let site = Arc::new(site);
        self.0.insert(site.clone());
        site
    }

    /// A runtime writes line -1 for a call of its API; that becomes line 0.
    pub fn at(&mut self, file: &str, line: &str, function: Option<&str>) -> Arc<Site> {
        let (file, function) = (file.to_owned(), function.map(str::to_owned));
        self.share(Site { file, line: line.parse().unwrap_or(0), function })
    }
}

/// A grid or block such as `128`, `32x4`, `<<<8,1,1>>>` or `2, 1`.
pub(crate) fn shape(text: &str) -> Option<[u32; 3]> {
    let mut shape = [1; 3];
    for (axis, extent) in text.trim_matches(['<', '>', ' ']).split(['x', ',']).enumerate() {
        *shape.get_mut(axis)? = extent.trim().parse().ok()?;
    }
    Some(shape)
}
