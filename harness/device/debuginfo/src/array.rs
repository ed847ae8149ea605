//! The bounds and strides that an array has now, and the arithmetic of its subscripts.

use crate::evaluate::Context;
use crate::types::{Array, Kind, Type};
use std::ops::Range;
use std::sync::Arc;

/// A larger array comes from a descriptor or a bound that was never set.
const LARGEST_ARRAY: u64 = 1 << 40;
const HIGHEST_RANK: usize = 32;

/// Each part is `None` if it was optimised out or never declared.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dimension {
    pub(crate) lower: Option<i64>,
    pub(crate) count: Option<u64>,
    /// In bytes.
    pub(crate) stride: Option<i64>,
}

/// Slowest dimension first.
#[derive(Debug, Clone, Default)]
pub(crate) struct Shape(pub(crate) Vec<Dimension>);

/// An array in memory. Arrays of arrays are one array.
#[derive(Clone)]
pub(crate) struct Elements {
    /// Of the element whose subscripts are the lower bounds.
    pub(crate) address: u64,
    pub(crate) shape: Shape,
    pub(crate) element: Arc<Type>,
}

impl Elements {
    /// The data of the array or descriptor at `object`.
    pub(crate) fn of_array(context: Context, array: &Array, object: u64) -> Option<Self> {
        let address = array.data.map_or(Some(object), |data| context.number(data, Some(object)))?;
        if array.data.is_some() && address == 0 {
            return None;
        }
        let element = context.file.types.type_at(array.element);
        Self::new(context, address, dimensions(context, array, object).collect(), element)
    }

    /// What a pointer of C points at.
    pub(crate) fn in_row(
        context: Context,
        address: u64,
        count: Option<u64>,
        element: Arc<Type>,
    ) -> Option<Self> {
        let only = Dimension { lower: Some(0), count, stride: None };
        Self::new(context, address, vec![only], element)
    }

    fn new(
        context: Context,
        address: u64,
        mut all: Vec<Dimension>,
        mut element: Arc<Type>,
    ) -> Option<Self> {
        while let Kind::Array(row @ Array { data: None, .. }) = &element.kind {
            all.extend(dimensions(context, row, address));
            if all.len() > HIGHEST_RANK || row.dimensions.is_empty() {
                return None;
            }
            element = context.file.types.type_at(row.element);
        }
        let mut packed = i64::try_from(element.bytes.unwrap_or(1)).ok();
        for dimension in all.iter_mut().rev() {
            dimension.stride = dimension.stride.or(packed);
            let factors = dimension.stride.zip(dimension.count);
            packed = factors.and_then(|(stride, count)| stride.checked_mul(count as i64));
        }
        let is_sound = |dimension: &Dimension| {
            let stride = dimension.stride.map_or(1, i64::unsigned_abs).max(1);
            stride.saturating_mul(dimension.count.unwrap_or(1).max(1)) < LARGEST_ARRAY
        };
        all.iter().all(is_sound).then_some(Self { address, shape: Shape(all), element })
    }

    /// From the lowest byte to the highest, if the bounds are known.
    pub(crate) fn extent(&self) -> Option<Range<u64>> {
        let (mut start, mut end) = (self.address, self.address.checked_add(self.element.bytes?)?);
        for dimension in &self.shape.0 {
            let Some(steps) = dimension.count?.checked_sub(1) else { return Some(0..0) };
            match dimension.stride? * steps as i64 {
                reach @ ..0 => start = start.checked_add_signed(reach)?,
                reach => end = end.checked_add_signed(reach)?,
            }
        }
        Some(start..end)
    }
}

fn dimensions(context: Context, array: &Array, object: u64) -> impl Iterator<Item = Dimension> {
    array.dimensions.iter().map(move |subrange| {
        let value = |bound| context.bound(bound, object);
        let lower = value(subrange.lower);
        let from_bounds = || value(subrange.upper?)?.checked_sub(lower?)?.checked_add(1);
        let count = subrange.count.and_then(value).or_else(from_bounds);
        let count = count.map(|count| count.max(0) as u64);
        Dimension { lower, count, stride: subrange.stride.and_then(value) }
    })
}

impl Shape {
    /// The subscripts of the element at `offset` from the first, and the offset within that element.
    /// What lies outside the array goes to the slowest dimension.
    pub(crate) fn subscripts(&self, offset: i64) -> Option<(Vec<i64>, u64)> {
        let known = |(at, dimension): (usize, &Dimension)| {
            let stride = dimension.stride?;
            // With a negative stride, the lowest address has the last subscript.
            let steps = if stride < 0 { dimension.count?.saturating_sub(1) as i64 } else { 0 };
            Some((at, dimension.lower?.wrapping_add(steps), stride, steps * stride))
        };
        let mut order = self.0.iter().enumerate().map(known).collect::<Option<Vec<_>>>()?;
        order.sort_by_key(|(_, _, stride, _)| std::cmp::Reverse(stride.abs()));
        let mut rest = offset.wrapping_sub(order.iter().map(|(.., reach)| reach).sum());
        let mut subscripts = vec![0; order.len()];
        for (at, lowest, stride, _) in order {
            let steps = rest.checked_div_euclid(stride.abs()).unwrap_or(0);
            rest = rest.checked_rem_euclid(stride.abs()).unwrap_or(rest);
            subscripts[at] = lowest.wrapping_add(steps.wrapping_mul(stride.signum()));
        }
        Some((subscripts, rest as u64))
    }

    /// Whether the subscripts are within the bounds that are known.
    pub(crate) fn has(&self, subscripts: &[i64]) -> bool {
        self.0.iter().zip(subscripts).all(|(dimension, subscript)| {
            let steps = subscript.wrapping_sub(dimension.lower.unwrap_or(*subscript));
            steps >= 0 && dimension.count.is_none_or(|count| (steps as u64) < count)
        })
    }

    /// How many elements [`Self::nth`] gives.
    pub(crate) fn count(&self) -> u64 {
        self.0.iter().fold(1, |count, dimension| count.saturating_mul(dimension.count.unwrap_or(1)))
    }

    /// The offset of the `n`th element, whose subscripts it writes to `subscripts`. `None` past the end.
    /// Of a dimension with no known end, only the first element is sure to exist.
    pub(crate) fn nth(&self, mut n: u64, subscripts: &mut [i64]) -> Option<i64> {
        let mut offset = 0;
        for (dimension, subscript) in self.0.iter().zip(subscripts).rev() {
            let count = dimension.count.unwrap_or(1);
            let steps = n.checked_rem(count)? as i64;
            *subscript = dimension.lower?.wrapping_add(steps);
            offset += steps * dimension.stride?;
            n /= count;
        }
        (n == 0).then_some(offset)
    }
}
