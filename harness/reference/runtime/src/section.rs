//! The bytes of an array section.

use std::ops::Range;

/// Runs of equal length, repeated along some axes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Section {
    start: u64,
    run: u64,
    /// A count and a stride in bytes for each axis that leaves gaps, the fastest first.
    axes: Vec<(u64, u64)>,
}

impl From<Range<u64>> for Section {
    fn from(range: Range<u64>) -> Self {
        Self { start: range.start, run: range.end - range.start, axes: Vec::new() }
    }
}

impl Section {
    /// Adds an axis that is slower than all so far.
    pub fn repeat(mut self, count: i64, stride: i64) -> Self {
        if count <= 0 {
            return Self { run: 0, axes: Vec::new(), ..self };
        }
        if stride < 0 {
            self.start = self.start.wrapping_add_signed(stride.wrapping_mul(count - 1));
        }
        match (count as u64, stride.unsigned_abs()) {
            (1, _) => {}
            _ if self.run == 0 => {}
            (count, stride) if self.axes.is_empty() && stride == self.run => {
                self.run = self.run.saturating_mul(count)
            }
            axis => self.axes.push(axis),
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.run == 0
    }

    pub fn is_contiguous(&self) -> bool {
        self.axes.is_empty()
    }

    pub fn bytes(&self) -> u64 {
        self.axes.iter().fold(self.run, |bytes, (count, _)| bytes.saturating_mul(*count))
    }

    /// The smallest contiguous range that holds it.
    pub fn hull(&self) -> Range<u64> {
        let reach = self.axes.iter().fold(self.run, |sum, (count, stride)| {
            sum.saturating_add(stride.saturating_mul(count - 1))
        });
        self.start..self.start.saturating_add(reach)
    }

    pub fn runs(&self) -> impl Iterator<Item = Range<u64>> {
        let count = self.bytes().checked_div(self.run).unwrap_or(0);
        (0..count).map(|mut index| {
            let mut start = self.start;
            for (count, stride) in &self.axes {
                start += index % count * stride;
                index /= count;
            }
            start..start + self.run
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_columns_join_into_one_run() {
        let section = Section::from(100..108).repeat(4, 8).repeat(3, 32);
        assert_eq!((section.is_contiguous(), section.hull()), (true, 100..196));
    }

    #[test]
    fn gaps_and_backward_strides_are_kept() {
        let section = Section::from(164..172).repeat(2, 8).repeat(3, -32);
        assert_eq!(Vec::from_iter(section.runs()), [100..116, 132..148, 164..180]);
        assert_eq!((section.bytes(), section.hull()), (48, 100..180));
        assert!(section.repeat(0, 8).is_empty());
    }
}
