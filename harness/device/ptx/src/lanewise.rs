//! Turns a function of one lane's values into an action for a warp.

use crate::lanes::{ALL_LANES, Mask, Register, lanes};
use crate::registers::{Registers, Row};
use crate::vector::{Compute, Execute, specialised, vectorised};

/// With more active lanes than this, it is quicker to work out all and keep some.
const FEW_LANES: u32 = 4;

type Binder = Box<dyn FnOnce(&Flow) -> Compute<Registers> + Send + Sync>;

/// The register that a computation writes, and those that it reads.
pub(crate) struct Flow {
    pub to: Register,
    pub from: Vec<Register>,
}

pub(crate) struct Computation {
    /// It does nothing until [`Self::bind`] is called.
    pub execute: Compute<Registers>,
    /// Its registers may be changed until then.
    pub flow: Box<Flow>,
    pub is_copy: bool,
    binder: Option<Binder>,
}

impl Computation {
    pub fn copy(to: Register, from: Register) -> Self {
        Self { is_copy: true, ..Self::new(to, [from], |[value]| value) }
    }

    pub fn new<const N: usize>(
        to: Register,
        from: [Register; N],
        f: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Self {
        let binder: Binder = Box::new(|flow| {
            specialised(Lanewise { to: flow.to, from: std::array::from_fn(|at| flow.from[at]), f })
        });
        let flow = Box::new(Flow { to, from: from.into() });
        Self { execute: Box::new(|_, _| {}), flow, is_copy: false, binder: Some(binder) }
    }

    pub fn bind(&mut self) {
        if let Some(binder) = self.binder.take() {
            self.execute = binder(&self.flow);
        }
    }
}

struct Lanewise<const N: usize, F> {
    to: Register,
    from: [Register; N],
    f: F,
}

impl<const N: usize, F: Fn([u64; N]) -> u64> Lanewise<N, F> {
    /// `f` of what `operand` gives for each index.
    #[inline(always)]
    fn apply(&self, operand: impl Fn(usize) -> u64) -> u64 {
        let mut operands = [0; N];
        for (index, value) in operands.iter_mut().enumerate() {
            *value = operand(index);
        }
        (self.f)(operands)
    }

    /// In all lanes, of operands that have their rows.
    #[inline(always)]
    fn apply_to_rows(&self, registers: &Registers) -> Row {
        let rows = registers.rows();
        let mut operands = [&rows[self.to]; N];
        for (operand, register) in operands.iter_mut().zip(self.from) {
            *operand = &rows[register];
        }
        Row::of(
            #[inline(always)]
            |lane| self.apply(|index| operands[index][lane]),
        )
    }

    #[inline(never)]
    fn execute_in_general(&self, registers: &mut Registers, mask: Mask) {
        vectorised(
            #[inline(always)]
            move || {
                for register in self.from {
                    registers.spread(register);
                }
                if mask.count_ones() <= FEW_LANES {
                    return self.execute_in_turn(registers, mask);
                }
                registers.set_row(self.to, &self.apply_to_rows(registers), mask);
            },
        );
    }

    #[inline(never)]
    fn execute_in_turn(&self, registers: &mut Registers, mask: Mask) {
        registers.spread(self.to);
        let rows = registers.rows_mut();
        for lane in lanes(mask) {
            rows[self.to][lane] = self.apply(|index| rows[self.from[index]][lane]);
        }
        registers.wrote_row(self.to);
    }
}

impl<const N: usize, F: Fn([u64; N]) -> u64 + Send + Sync + 'static> Execute<Registers>
    for Lanewise<N, F>
{
    #[inline(always)]
    fn execute(&self, registers: &mut Registers, mask: Mask) {
        if mask == 1 {
            let value = self.apply(|index| registers.first(self.from[index]));
            return registers.set_first(self.to, value);
        }
        let forms = registers.forms(self.from);
        if mask == ALL_LANES && forms.are_narrow() {
            let first = self.apply(|index| registers.first(self.from[index]));
            let rest = self.apply(|index| registers.rest(self.from[index]));
            registers.set_narrow(self.to, [first, rest]);
        } else if mask == ALL_LANES && forms.have_rows() {
            registers.set_row(self.to, &self.apply_to_rows(registers), ALL_LANES);
        } else {
            self.execute_in_general(registers, mask);
        }
    }
}
