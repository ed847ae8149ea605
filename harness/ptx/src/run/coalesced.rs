//! The commonest access, made fast: a warp's first lane, or all its lanes, at neighbouring elements
//! of one global allocation. It is checked once and moved as a block. Any other access is left to
//! `access`, which goes lane by lane and can say what is wrong.

use crate::code::{ALL_LANES, Mask, Place, Row};
use crate::memory::Memory;
use crate::types::Width;
use std::array;

/// The elements at `addresses`, if they are aligned and follow each other inside one allocation.
#[inline(always)]
pub(super) fn block<'a>(
    memory: &'a mut Memory,
    addresses: &Row,
    place: &Place,
    mask: Mask,
) -> Option<&'a mut [u8]> {
    let (step, first) = (u64::from(place.bytes), addresses[0].wrapping_add(place.offset));
    let count = match mask {
        _ if place.alignment != place.bytes || first & (step - 1) != 0 => return None,
        1 => 1,
        ALL_LANES if are_evenly_spaced(addresses, step) => addresses.len(),
        _ => return None,
    };
    memory.bytes(first, step * count as u64)
}

/// With no early exit, this becomes vector instructions.
#[inline(always)]
fn are_evenly_spaced(addresses: &Row, step: u64) -> bool {
    let (mut wanted, mut astray) = ([addresses[0], addresses[0].wrapping_add(step)], [0; 2]);
    for pair in addresses.as_chunks::<2>().0 {
        astray = array::from_fn(|i| astray[i] | (pair[i] ^ wanted[i]));
        wanted = wanted.map(|address| address.wrapping_add(2 * step));
    }
    astray == [0; 2]
}

#[inline(always)]
pub(super) fn read(block: &[u8], place: &Place, into: &mut Row) {
    fn sized<const N: usize>(block: &[u8], width: Width, into: &mut Row) {
        for (value, element) in into.iter_mut().zip(block.as_chunks::<N>().0) {
            let mut word = [0; 8];
            word[..N].copy_from_slice(element);
            *value = width.extend(u64::from_le_bytes(word));
        }
    }
    match place.bytes {
        1 => sized::<1>(block, place.width, into),
        2 => sized::<2>(block, place.width, into),
        4 => sized::<4>(block, place.width, into),
        _ => sized::<8>(block, place.width, into),
    }
}

#[inline(always)]
pub(super) fn write(block: &mut [u8], place: &Place, values: &Row) {
    fn sized<const N: usize>(block: &mut [u8], values: &Row) {
        for (value, element) in values.iter().zip(block.as_chunks_mut::<N>().0) {
            element.copy_from_slice(&value.to_le_bytes()[..N]);
        }
    }
    match place.bytes {
        1 => sized::<1>(block, values),
        2 => sized::<2>(block, values),
        4 => sized::<4>(block, values),
        _ => sized::<8>(block, values),
    }
}
