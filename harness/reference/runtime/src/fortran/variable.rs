//! A variable of Fortran, as gfortran passes it.

use super::descriptor::{Descriptor, Triplet};
use crate::memory;
use crate::variable::{Data, POINTER_BYTES};
use accord_abi::{Form, OMITTED};

#[derive(Debug, Clone)]
pub struct FortranVariable {
    form: Form,
    /// Where the argument was. Only that of a pointer or an allocatable lasts beyond the call.
    argument: u64,
    descriptor: Descriptor,
    /// What follows the data in the container of a polymorphic variable: its type, and maybe a length.
    class: [u64; 2],
    pub triplets: Vec<Triplet>,
}

impl FortranVariable {
    /// `value` is the descriptor of a scalar pointer's target, from which only the size is taken.
    ///
    /// # Safety
    /// `argument` must be as `form` says.
    pub unsafe fn new(form: Form, argument: u64, value: u64) -> Self {
        let element_bytes = if form.is_address() && !form.is_class {
            // SAFETY: as the caller promises.
            unsafe { Descriptor::read(value, Some(0)) }.element_bytes()
        } else {
            0
        };
        let descriptor = Descriptor::scalar(0, element_bytes);
        let mut variable = Self { form, argument, descriptor, class: [0; 2], triplets: Vec::new() };
        // A member of a null pointer lies in the first pages. A directive may name one if its condition is false.
        if argument >= 1 << 16 {
            // SAFETY: as the caller promises.
            unsafe { variable.read() };
        }
        variable
    }

    /// Looks at the argument, which a pointer or an allocatable allows at any time.
    ///
    /// # Safety
    /// The argument must still be there.
    pub unsafe fn read(&mut self) {
        let Self { form, argument, .. } = *self;
        // SAFETY: as the caller promises. A type's table has its size after a hash.
        unsafe {
            self.descriptor = match form.is_address() {
                true => Descriptor::scalar(memory::word(argument), self.descriptor.element_bytes()),
                false => Descriptor::read(argument, form.rank()),
            };
            if !form.may_have_span {
                self.descriptor.forget_span();
            }
            if form.is_class && self.descriptor.base() != 0 {
                let after = argument + self.data_bytes();
                self.class = [
                    memory::word(after),
                    if form.is_unlimited { memory::word(after + POINTER_BYTES) } else { 0 },
                ];
                self.descriptor.set_element_bytes(
                    memory::word(self.class[0] + POINTER_BYTES) * self.class[1].max(1),
                );
            }
        }
    }

    /// Marks an array's present allocation, to tell it from a later one at the same address. A scalar cannot be marked.
    ///
    /// # Safety
    /// The argument must still be there.
    pub unsafe fn mark(&self) -> bool {
        if !self.form.is_address() {
            // SAFETY: as the caller promises.
            unsafe { Descriptor::mark(self.argument) };
        }
        !self.form.is_address()
    }

    /// It has no effect on a variable that is not allocated.
    pub fn set_element_bytes(&mut self, bytes: u64) {
        if self.descriptor.base() != 0 {
            self.descriptor.set_element_bytes(bytes);
        }
    }

    pub fn is_marked(&self) -> bool {
        self.descriptor.is_marked()
    }

    /// The size of its address or its descriptor.
    fn data_bytes(&self) -> u64 {
        let rank = self.form.rank().unwrap_or(self.descriptor.dimensions.len());
        if self.form.rank() == Some(0) { POINTER_BYTES } else { Descriptor::size(rank) }
    }

    fn class_words(&self) -> usize {
        usize::from(self.form.is_class) + usize::from(self.form.is_unlimited)
    }

    pub fn is_indirect(&self) -> bool {
        self.form.is_indirect
    }

    pub fn is_array(&self) -> bool {
        self.form.rank().unwrap_or(self.descriptor.dimensions.len()) > 0
    }

    /// The lower bound and the stride in bytes of each.
    pub fn dimensions(&self) -> Vec<(i64, u64)> {
        self.descriptor
            .dimensions
            .iter()
            .map(|it| (it.lower, it.stride.unsigned_abs() * self.element_bytes()))
            .collect()
    }

    pub fn origin(&self) -> u64 {
        self.descriptor.base()
    }

    pub fn element_bytes(&self) -> u64 {
        self.descriptor.element_bytes()
    }

    pub fn data(&self) -> Data {
        let origin = self.descriptor.base();
        let pointer_bytes = self.data_bytes() + self.class_words() as u64 * POINTER_BYTES;
        let pointer = self.is_indirect().then(|| self.argument..self.argument + pointer_bytes);
        let last = self.triplets.get(self.descriptor.dimensions.len().wrapping_sub(1));
        let is_unbounded = self.form.is_assumed_size && last.is_none_or(|it| it[1] == OMITTED);
        let section = match origin {
            0 => Default::default(),
            _ if is_unbounded => (origin..origin + 1).into(),
            _ => self.descriptor.section(&self.triplets),
        };
        let whole = (origin != 0 && !self.form.is_assumed_size)
            .then(|| self.descriptor.section(&[]).hull());
        let is_strided = self.triplets.iter().any(|it| it[2] != 1) && !section.is_contiguous();
        Data { section, origin, whole, pointer, is_unbounded, is_strided, ..Data::default() }
    }

    /// Aims a pointer of the same type and rank at `origin`, with the same bounds.
    ///
    /// # Safety
    /// There must be such a pointer at `pointer`.
    pub unsafe fn aim(&self, pointer: u64, origin: u64) {
        // SAFETY: as the caller promises.
        unsafe {
            match self.form.rank() == Some(0) || origin == 0 {
                true => memory::write(pointer, &origin.to_ne_bytes()),
                false if self.form.is_assumed_size => {
                    self.descriptor.without_end().write(pointer, origin)
                }
                false => self.descriptor.write(pointer, origin),
            }
            for (at, word) in self.class.iter().take(self.class_words()).enumerate() {
                memory::write(
                    pointer + self.data_bytes() + at as u64 * POINTER_BYTES,
                    &word.to_ne_bytes(),
                );
            }
        }
    }
}
