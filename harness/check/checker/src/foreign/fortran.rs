//! What the functions of libgfortran read and write.

use super::access::Access::{self, Copy, Use, UseBytes, Write};
use super::access::span;
use super::peek;
use super::redirect::{Call, Rule};
use std::cell::Cell;

const MOST_DIMENSIONS: usize = 15;
const DERIVED_TYPE: u8 = 5;

/// The start of GCC's array descriptor. A stride, a lower and an upper bound follow for each dimension.
#[repr(C)]
struct Descriptor {
    base: u64,
    offset: i64,
    element_bytes: u64,
    version: i32,
    rank: u8,
    kind_of_type: u8,
    span: i64,
}

struct Array {
    base: u64,
    element_bytes: u64,
    has_padding: bool,
    /// The count of elements, and the bytes from one to the next.
    dimensions: Vec<(u64, u64)>,
}

impl Array {
    /// `None` for an absent argument, and for a result that the library will allocate.
    fn of(call: &Call, argument: usize) -> Option<Self> {
        let address = Some(call.argument(argument)).filter(|it| *it != 0)?;
        // SAFETY: the function takes a descriptor here.
        let Descriptor { base, element_bytes, rank, kind_of_type, .. } = unsafe { peek(address) };
        let dimension = |index: u64| {
            // SAFETY: as above.
            let [stride, lower, upper]: [i64; 3] =
                unsafe { peek(address + size_of::<Descriptor>() as u64 + 24 * index) };
            ((upper - lower + 1).max(0) as u64, (stride as u64).wrapping_mul(element_bytes))
        };
        (base != 0 && usize::from(rank) <= MOST_DIMENSIONS).then(|| Self {
            base,
            element_bytes,
            has_padding: kind_of_type == DERIVED_TYPE,
            dimensions: (0..rank.into()).map(dimension).collect(),
        })
    }

    /// The same bytes, with elements that follow one another taken as one.
    fn joined(mut self) -> Self {
        while self.dimensions.first().is_some_and(|it| it.1 == self.element_bytes || it.0 == 1) {
            self.element_bytes *= self.dimensions.remove(0).0;
        }
        self
    }

    fn elements(&self) -> impl Iterator<Item = u64> {
        (0..self.dimensions.iter().map(|it| it.0).product()).map(|mut number: u64| {
            self.dimensions.iter().fold(self.base, |address, (count, stride)| {
                let index = number % count;
                number /= count;
                address.wrapping_add(index.wrapping_mul(*stride))
            })
        })
    }
}

fn array(call: &Call, argument: usize, how: Access) {
    let Some(array) = Array::of(call, argument).map(Array::joined) else { return };
    let how = if how == Use && array.has_padding { UseBytes } else { how };
    array.elements().for_each(|it| call.access(span(it, array.element_bytes), how));
}

/// The first argument is the result, which is made from whole arrays.
fn intrinsic(call: &Call, sources: &[usize], how: Access) {
    sources.iter().for_each(|it| array(call, *it, how));
    array(call, 0, Write);
}

/// The same for the elements of one array that a mask selects.
fn masked(call: &Call, source: usize, mask: usize, how: Access) {
    let (Some(values), Some(chosen)) = (Array::of(call, source), Array::of(call, mask)) else {
        return intrinsic(call, &[source], how);
    };
    for (value, is_chosen) in values.elements().zip(chosen.elements()) {
        // SAFETY: it is the lowest byte of an element of the mask.
        if unsafe { peek::<u8>(is_chosen) } != 0 {
            call.access(span(value, values.element_bytes), how);
        }
    }
    intrinsic(call, &[mask], Use);
}

thread_local! {
    /// `inquire(iolength=)` passes its items as `write` does, but only measures them.
    static IS_MEASURING: Cell<bool> = const { Cell::new(false) };
}

/// An item of an input or output list.
fn transfer(call: &Call) {
    let name = call.function.name.trim_start_matches("_gfortran_transfer_");
    let (name, how) = name.strip_suffix("_write").map_or((name, Write), |it| (it, Use));
    let kind = |argument| u64::from(call.argument(argument) as u32);
    let size = match name {
        _ if IS_MEASURING.get() => return,
        "array" => return array(call, 1, how),
        "character" => call.argument(2),
        "character_wide" => call.argument(2) * kind(3),
        // The padding after the ten bytes of an extended real is never set.
        "complex" | "complex128" if kind(2) != 10 => 2 * kind(2),
        _ => kind(2),
    };
    call.access(span(call.argument(1), size), how);
}

/// Each string is passed as its length and its address.
fn strings<const COUNT: usize>(call: &Call) {
    (0..COUNT).for_each(|it| {
        call.access(span(call.argument(2 * it + 1), call.argument(2 * it)), UseBytes)
    });
}

pub fn rule(name: &str) -> Option<Rule> {
    let name = name.strip_prefix("_gfortran_")?;
    let (family, variant) = name.split_once('_').unwrap_or((name, ""));
    // Those for characters pass lengths among their arrays.
    let has_lengths =
        variant.contains("char") || variant.ends_with("s1") || variant.ends_with("s4");
    Some(match (family, variant) {
        ("transfer", "derived") => return None,
        ("transfer", _) => transfer,
        ("st", "iolength") => |_| IS_MEASURING.set(true),
        ("st", "iolength_done") => |_| IS_MEASURING.set(false),
        ("compare", "string") | ("string", "index" | "scan" | "verify") => strings::<2>,
        ("string", "len_trim") => strings::<1>,
        ("internal", "pack") => |call| {
            if Array::of(call, 0).is_some_and(|it| !it.joined().dimensions.is_empty()) {
                array(call, 0, Copy);
            }
        },
        ("internal", "unpack") => |call| {
            if Array::of(call, 0).is_some_and(|it| it.base != call.argument(1)) {
                array(call, 0, Write);
            }
        },
        ("arandom", _) => |call| array(call, 0, Write),
        ("random", "r4") => |call| call.access(span(call.argument(0), 4), Write),
        ("random", "r8") => |call| call.access(span(call.argument(0), 8), Write),
        _ if has_lengths || variant.ends_with("scalar") => return None,
        ("matmul", _) => |call| intrinsic(call, &[1, 2], Use),
        (
            "sum" | "product" | "maxval" | "minval" | "maxloc0" | "maxloc1" | "minloc0" | "minloc1"
            | "findloc0" | "findloc1" | "all" | "any" | "count" | "iall" | "iany" | "iparity"
            | "parity" | "norm2",
            _,
        ) => |call| intrinsic(call, &[1], Use),
        ("mmaxloc0" | "mminloc0", _) => |call| masked(call, 1, 2, Use),
        (
            "msum" | "mproduct" | "mmaxval" | "mminval" | "mmaxloc1" | "mminloc1" | "miall"
            | "miany" | "miparity",
            _,
        ) => |call| masked(call, 1, 3, Use),
        ("pack", "") => |call| masked(call, 1, 2, Copy),
        ("unpack0" | "unpack1", _) => |call| intrinsic(call, &[2], Use),
        ("reshape" | "spread" | "cshift0" | "cshift1", _) => |call| intrinsic(call, &[1], Copy),
        // It reads only the elements that stay, with `memcpy`.
        ("eoshift0" | "eoshift1" | "eoshift2" | "eoshift3", _) => |call| array(call, 0, Write),
        _ => return None,
    })
}
