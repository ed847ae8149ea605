//! The attachment counter of a pointer on the device (section 2.6.8).

/// A pointer that is attached to the device copy of `target`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attachment<Target> {
    pub target: Target,
    pub count: u32,
}

impl<Target: PartialEq> Attachment<Target> {
    /// The attach action. The pointer must be written if the count is then 1.
    pub fn attach(earlier: Option<&Self>, target: Target) -> Self {
        let count = earlier.filter(|it| it.target == target).map_or(1, |it| it.count + 1);
        Self { target, count }
    }

    /// The detach action. True if the pointer must take the host's value again.
    pub fn detach(&mut self, finalize: bool) -> bool {
        self.count = if finalize { 0 } else { self.count.saturating_sub(1) };
        self.count == 0
    }
}
