//! What a program says about a variable, and the memory that this names.

use crate::error::{Error, Result};
use crate::fortran::FortranVariable;
use crate::memory;
use crate::section::Section;
use accord_abi::watch::Shape;
use accord_abi::{OMITTED, Type};
use accord_events::ErrorClass;
use std::ops::Range;

pub const POINTER_BYTES: u64 = size_of::<usize>() as u64;

/// A variable or an element.
#[derive(Debug, Clone, Copy, Default)]
pub struct Layout {
    pub bytes: u64,
    /// Of its innermost elements, if it is an array.
    pub element: Type,
    pub is_array: bool,
}

impl Layout {
    pub fn new(bytes: u64, code: i32) -> Self {
        Self { bytes, element: Type::from_code(code), is_array: code & Type::ARRAY != 0 }
    }

    pub fn is_pointer(self) -> bool {
        self.element == Type::Pointer && !self.is_array
    }
}

/// C's `[start:length]`.
#[derive(Debug, Clone, Copy)]
pub struct Subscript {
    pub start: i64,
    pub length: i64,
    pub element: Layout,
}

/// A member of a struct that is reduced.
#[derive(Debug, Clone)]
pub struct Field {
    pub addresses: Range<u64>,
    pub element: Type,
}

#[derive(Debug, Clone, Default)]
pub struct Variable {
    pub address: u64,
    pub layout: Layout,
    pub subscripts: Vec<Subscript>,
    pub fortran: Option<FortranVariable>,
    pub parent: Option<Range<u64>>,
    pub fields: Vec<Field>,
}

/// Memory that a clause or a routine names.
#[derive(Debug, Clone, Default)]
pub struct Data {
    pub section: Section,
    /// The address from which the program counts its subscripts. It is 0 for a null pointer.
    pub origin: u64,
    /// The array or struct that it is a part of. The parts of one whole keep their distances on the device.
    pub whole: Option<Range<u64>>,
    /// The pointer or descriptor through which it is reached. That starts with the origin.
    pub pointer: Option<Range<u64>>,
    /// Its extent is not known, so `section` is only its first byte.
    pub is_unbounded: bool,
    /// It is written with a stride other than 1.
    pub is_strided: bool,
    /// What its elements point at, in `p[0:n][0:m]`.
    pub rows: Vec<Data>,
    /// Only the checker needs it.
    pub shape: Shape,
}

impl From<Range<u64>> for Data {
    fn from(range: Range<u64>) -> Self {
        Self { origin: range.start, section: range.into(), ..Self::default() }
    }
}

impl Data {
    /// What the pointer at `pointer` points at.
    ///
    /// # Safety
    /// The pointer must be readable.
    pub unsafe fn behind(pointer: u64) -> Self {
        // SAFETY: as the caller promises.
        let origin = unsafe { memory::word(pointer) };
        let first = origin..origin.saturating_add(u64::from(origin != 0));
        Self { pointer: Some(pointer..pointer + POINTER_BYTES), is_unbounded: true, ..first.into() }
    }
}

impl Variable {
    /// It is a pointer of C, so the code of a construct needs a pointer and not the data.
    pub fn is_pointer(&self) -> bool {
        self.fortran.is_none() && self.layout.is_pointer()
    }

    /// In the sense of section 2.6.2.
    pub fn is_scalar(&self) -> bool {
        let is_indirect = self.fortran.as_ref().is_some_and(FortranVariable::is_indirect);
        self.layout.element.is_scalar() && !self.layout.is_array && !is_indirect
    }

    /// For the array whose subscripts count from `origin`.
    pub fn shape(&self, origin: u64) -> Shape {
        match &self.fortran {
            Some(fortran) => Shape {
                origin,
                dimensions: fortran.dimensions(),
                is_fortran: true,
                is_whole_array: false,
            },
            None => {
                let flat = self
                    .subscripts
                    .iter()
                    .position(|it| it.element.is_pointer())
                    .map_or(self.subscripts.len(), |at| at + 1);
                let written = self.subscripts[..flat].iter().rev().map(|it| (0, it.element.bytes));
                let is_whole_array = self.layout.is_array && self.subscripts.is_empty();
                Shape { origin, dimensions: written.collect(), is_fortran: false, is_whole_array }
            }
        }
    }

    pub fn storage(&self) -> Range<u64> {
        self.address..self.address + self.layout.bytes
    }

    /// Follows its pointers, and applies its subscripts.
    pub fn data(&self, name: &str) -> Result<Data> {
        let mut data = match &self.fortran {
            Some(variable) => variable.data(),
            None => subscripted(self.address, self.layout, &self.subscripts).ok_or_else(|| {
                let what = "has a section whose length is negative or left out";
                Error::about(ErrorClass::InvalidDataSection, name, what)
            })?,
        };
        if crate::watch::checker().is_some() {
            data.shape = self.shape(data.origin);
        }
        if data.pointer.is_none() {
            data.whole = self.parent.clone().or(data.whole);
        }
        Ok(data)
    }
}

/// A section of the C object at `address`.
fn subscripted(address: u64, layout: Layout, subscripts: &[Subscript]) -> Option<Data> {
    let storage = address..address + layout.bytes;
    if subscripts.is_empty() {
        return Some(storage.into());
    }
    let mut data = match layout.is_pointer() {
        // SAFETY: the program names this pointer in a clause.
        true => Data { is_unbounded: false, ..unsafe { Data::behind(address) } },
        false => Data { whole: Some(storage.clone()), ..storage.into() },
    };
    if data.origin == 0 {
        return Some(data);
    }
    // These subscripts stay in one piece of memory. The rest apply to what its elements point at.
    let flat = subscripts
        .iter()
        .position(|it| it.element.is_pointer())
        .map_or(subscripts.len(), |at| at + 1);
    let (mut start, mut axes, mut outer) = (data.origin, Vec::new(), layout);
    for Subscript { start: first, length, element } in &subscripts[..flat] {
        let extent = outer.bytes.checked_div(element.bytes).filter(|_| !outer.is_pointer());
        let count = if *length == OMITTED { extent? as i64 - first } else { *length };
        start = start.wrapping_add_signed(first.wrapping_mul(element.bytes as i64));
        axes.push((Some(count).filter(|it| *it >= 0)?, element.bytes as i64));
        outer = *element;
    }
    let element = Section::from(start..start.checked_add(outer.bytes)?);
    data.section =
        axes.into_iter().rfold(element, |section, (count, stride)| section.repeat(count, stride));
    if flat < subscripts.len() {
        let pointers = data.section.runs().flat_map(|run| run.step_by(POINTER_BYTES as usize));
        data.rows = pointers
            .map(|it| subscripted(it, outer, &subscripts[flat..]))
            .collect::<Option<_>>()?;
    }
    Some(data)
}
