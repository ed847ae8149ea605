//! gfortran's array descriptor, as it has been since GCC 8.

use crate::section::Section;

#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
struct Head {
    base: u64,
    offset: i64,
    element_bytes: u64,
    version: i32,
    rank: u8,
    type_code: u8,
    attribute: i16,
    /// The bytes for which a stride of 1 stands.
    span: i64,
}

#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct Dimension {
    pub stride: i64,
    pub lower: i64,
    pub upper: i64,
}

#[derive(Debug, Clone, Default)]
pub struct Descriptor {
    head: Head,
    pub dimensions: Vec<Dimension>,
}

const MARK: i16 = 0x5a5a;

/// `lower:upper:stride`
pub type Triplet = [i64; 3];

impl Descriptor {
    pub fn size(rank: usize) -> u64 {
        (size_of::<Head>() + rank * size_of::<Dimension>()) as u64
    }

    pub fn scalar(base: u64, element_bytes: u64) -> Self {
        Self { head: Head { base, element_bytes, ..Head::default() }, dimensions: Vec::new() }
    }

    /// That of an array with no storage holds nothing else, so the rank must be known to read it.
    ///
    /// # Safety
    /// There must be a descriptor at `address`, or it must be 0.
    pub unsafe fn read(address: u64, rank: Option<usize>) -> Self {
        // SAFETY: as the caller promises.
        let Some(head) = unsafe { (address as *const Head).as_ref() }.filter(|it| it.base != 0)
        else {
            return Self::default();
        };
        let (first, rank) =
            ((address + Self::size(0)) as *const Dimension, rank.unwrap_or(head.rank.into()));
        // SAFETY: the dimensions follow the head.
        let mut dimensions = unsafe { std::slice::from_raw_parts(first, rank) }.to_vec();
        // A stride of 0 is an old way to write 1.
        dimensions.iter_mut().take(1).filter(|it| it.stride == 0).for_each(|it| it.stride = 1);
        Self { head: *head, dimensions }
    }

    /// Sets a field that gfortran never reads, and clears in each `allocate`.
    ///
    /// # Safety
    /// There must be a descriptor at `address`.
    pub unsafe fn mark(address: u64) {
        // SAFETY: as the caller promises.
        unsafe { (*(address as *mut Head)).attribute = MARK }
    }

    pub fn is_marked(&self) -> bool {
        self.head.attribute == MARK
    }

    /// Writes it for the same array at another address.
    ///
    /// # Safety
    /// There must be room for a descriptor of its rank at `address`.
    pub unsafe fn write(&self, address: u64, base: u64) {
        let offset = self
            .dimensions
            .iter()
            .fold(0_i64, |sum, it| sum.wrapping_sub(it.lower.wrapping_mul(it.stride)));
        let rank = self.dimensions.len();
        // SAFETY: as the caller promises.
        unsafe {
            *(address as *mut Head) =
                Head { base, offset, rank: rank as u8, span: self.span(), ..self.head };
            std::ptr::copy(self.dimensions.as_ptr(), (address + Self::size(0)) as _, rank);
        }
    }

    /// Gives an array of assumed size room for any subscript, since a pointer's bounds may be checked.
    pub fn without_end(&self) -> Self {
        let mut endless = self.clone();
        if let Some(last) = endless.dimensions.last_mut() {
            last.upper = last.lower + i64::from(i32::MAX) / last.stride.max(1);
        }
        endless
    }

    pub fn base(&self) -> u64 {
        self.head.base
    }

    pub fn element_bytes(&self) -> u64 {
        self.head.element_bytes
    }

    pub fn set_element_bytes(&mut self, bytes: u64) {
        (self.head.element_bytes, self.head.span) = (bytes, bytes as i64);
    }

    /// Only a pointer can have elements that are farther apart than their size. In others the field may be unset.
    pub fn forget_span(&mut self) {
        self.head.span = 0;
    }

    fn span(&self) -> i64 {
        self.head.span.max(self.head.element_bytes as i64)
    }

    /// `triplets` are for its first dimensions. The others are taken whole.
    pub fn section(&self, triplets: &[Triplet]) -> Section {
        let axes = self.dimensions.iter().enumerate().map(|(at, dimension)| {
            let whole = [dimension.lower, dimension.upper, 1];
            let given = triplets.get(at).unwrap_or(&whole);
            let [lower, upper, step] = [0, 1, 2]
                .map(|it| if given[it] == accord_abi::OMITTED { whole[it] } else { given[it] });
            let stride = dimension.stride.wrapping_mul(self.span());
            let count = upper.wrapping_sub(lower).wrapping_add(step).checked_div(step).unwrap_or(0);
            (
                lower.wrapping_sub(dimension.lower).wrapping_mul(stride),
                count,
                stride.wrapping_mul(step),
            )
        });
        let start = axes
            .clone()
            .fold(self.base(), |start, (skipped, ..)| start.wrapping_add_signed(skipped));
        let element = Section::from(start..start.saturating_add(self.element_bytes()));
        axes.fold(element, |section, (_, count, stride)| section.repeat(count, stride))
    }
}
