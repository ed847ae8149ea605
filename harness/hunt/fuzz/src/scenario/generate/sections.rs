//! Sections that give a range for each dimension.

use super::Grower;
use super::data::FEWEST_ELEMENTS;
use accord_events::Language;
use accord_reference::scenario::{Range, Ref};

fn range(start: i64, end: i64, stride: i64) -> Range {
    Range {
        start: Some(start.into()),
        end: Some(end.into()),
        stride: (stride > 1).then(|| stride.into()),
    }
}

impl Grower<'_> {
    /// The same data, now and then with all its bounds written out.
    pub(super) fn spelled_out(&mut self, mut part: Ref, shape: &[i64]) -> Ref {
        if shape.len() > 1 && self.widens(40) {
            let unwritten = &shape[..shape.len() - part.ranges.len()];
            part.ranges.splice(..0, unwritten.iter().map(|extent| range(0, *extent, 1)));
        }
        part
    }

    /// A section that is cut in every dimension, and in Fortran may have a stride. Only `update` takes its gaps.
    pub(super) fn part_with_gaps(&mut self) -> Ref {
        let datum = self.any_datum();
        let strided = self.rng.usize(..=datum.shape.len());
        let (mut ranges, mut elements) = (Vec::new(), 1);
        for (dimension, extent) in datum.shape.iter().enumerate() {
            let [start, left_out] = [(); 2].map(|()| self.rng.i64(0..=extent / 6));
            let is_strided = dimension == strided && self.language == Language::Fortran;
            let stride = if is_strided { self.rng.i64(2..=3) } else { 1 };
            ranges.push(range(start, extent - left_out, stride));
            elements *= (extent - left_out - start) / stride;
        }
        if elements < FEWEST_ELEMENTS { datum.whole } else { Ref { ranges, ..datum.whole } }
    }
}
