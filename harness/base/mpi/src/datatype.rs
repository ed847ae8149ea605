//! Which bytes a datatype covers.

use crate::library::{Library, Shape};
use crate::{Address, Handle};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

fn addresses(buffer: Address, offsets: Range<i64>) -> Range<Address> {
    buffer.wrapping_add_signed(offsets.start)..buffer.wrapping_add_signed(offsets.end)
}

/// Adds a range, joined to the last if it follows on.
fn extend<T: PartialEq>(runs: &mut Vec<Range<T>>, run: Range<T>) {
    match runs.last_mut() {
        Some(last) if last.end == run.start => last.end = run.end,
        _ => runs.push(run),
    }
}

impl Shape {
    /// From the first byte of some elements to the last, with the gaps. An extent may be negative.
    pub fn span(&self, buffer: Address, elements: &Range<i64>) -> Range<Address> {
        let first = elements.start.wrapping_mul(self.extent);
        let last = (elements.end - 1).wrapping_mul(self.extent);
        let start = first.min(last).wrapping_add(self.data.start);
        addresses(buffer, start..first.max(last).wrapping_add(self.data.end))
    }
}

/// The runs of bytes in one element, in the order in which MPI sends them.
///
/// The gaps are no part of it: a kernel or another receive may be writing them, as when two
/// columns of one matrix arrive at once.
pub struct Layout {
    runs: Vec<Range<i64>>,
    extent: i64,
}

/// By their datatypes, until those are freed.
fn layouts() -> MutexGuard<'static, BTreeMap<Handle, Arc<Layout>>> {
    static LAYOUTS: Mutex<BTreeMap<Handle, Arc<Layout>>> = Mutex::new(BTreeMap::new());
    LAYOUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

interpose! {
    [Type_free] (datatype: *mut u32)
    |_call| {
        // SAFETY: a handle has at least these bytes, and no others with MPICH.
        let low = *unsafe { datatype.as_ref() }?;
        layouts().retain(|known, _| *known as u32 != low);
        None
    }
}

impl Layout {
    /// `None` if an element has gaps, and is over 4 GiB long.
    pub fn of(mpi: &Library, datatype: Handle, shape: &Shape) -> Option<Arc<Self>> {
        const LONG: i64 = 1 << 20;
        if let Some(known) = layouts().get(&datatype) {
            return Some(known.clone());
        }
        let layout = match shape.size {
            0 => Self { runs: Vec::new(), extent: shape.extent },
            LONG.. if shape.size == shape.data.end - shape.data.start => {
                Self { runs: Vec::from_iter([shape.data.clone()]), extent: shape.extent }
            }
            _ => Self::probe(mpi, datatype, shape)?,
        };
        Some(layouts().entry(datatype).or_insert(Arc::new(layout)).clone())
    }

    /// MPI is asked to pack an element in which each byte holds a digit of its own offset, once for
    /// each digit. That works for any datatype, however it was made.
    fn probe(mpi: &Library, datatype: Handle, shape: &Shape) -> Option<Self> {
        let length = u32::try_from(shape.data.end - shape.data.start).ok()?;
        let mut offsets = vec![0u32; usize::try_from(shape.size).ok()?];
        for shift in (0..u32::BITS).step_by(8).take_while(|shift| length >> shift != 0) {
            let digits: Vec<u8> = (0..length).map(|offset| (offset >> shift) as u8).collect();
            let packed = mpi.pack(&digits, datatype, shape)?;
            for (offset, digit) in offsets.iter_mut().zip(packed) {
                *offset |= u32::from(digit) << shift;
            }
        }
        let mut runs = Vec::new();
        for offset in offsets {
            let start = shape.data.start + i64::from(offset);
            extend(&mut runs, start..start + 1);
        }
        Some(Self { runs, extent: shape.extent })
    }

    /// Adds the bytes of some elements to `runs`.
    pub fn cover(&self, buffer: Address, elements: &Range<i64>, runs: &mut Vec<Range<Address>>) {
        if let [run] = &self.runs[..]
            && run.end - run.start == self.extent
        {
            let bytes = elements.start * self.extent..elements.end * self.extent;
            return extend(runs, addresses(buffer.wrapping_add_signed(run.start), bytes));
        }
        for element in elements.clone() {
            let address = buffer.wrapping_add_signed(element * self.extent);
            for run in &self.runs {
                extend(runs, addresses(address, run.clone()));
            }
        }
    }
}
