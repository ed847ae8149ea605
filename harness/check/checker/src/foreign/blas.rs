//! What the commonest routines of BLAS read and write, through their Fortran interface.

use super::access::Access::{self, Copy, Use, Write};
use super::access::span;
use super::peek;
use super::redirect::{Call, Rule};
use crate::chunks::bytes;

struct Routine<'a>(&'a Call);

impl Routine<'_> {
    fn element_bytes(&self) -> u64 {
        match self.0.function.name.trim_start_matches('i').as_bytes().first() {
            Some(b's') => 4,
            Some(b'z') => 16,
            _ => 8,
        }
    }

    /// The low half serves where integers have eight bytes.
    fn integer(&self, argument: usize) -> i32 {
        // SAFETY: the routine takes an integer here.
        unsafe { peek(self.0.argument(argument)) }
    }

    fn is_transposed(&self, argument: usize) -> bool {
        !bytes(&span(self.0.argument(argument), 1)).eq_ignore_ascii_case(b"n")
    }

    /// Reads a factor. What it scales is not read if it is zero.
    fn is_zero(&self, argument: usize) -> bool {
        let factor = span(self.0.argument(argument), self.element_bytes());
        self.0.access(factor.clone(), Use);
        bytes(&factor).iter().all(|it| *it == 0)
    }

    /// The argument after an array's is the count of elements from one of its runs to the next.
    fn runs(&self, array: usize, length: i32, count: i32, accesses: &[Access]) {
        let (step, size) =
            (u64::from(self.integer(array + 1).unsigned_abs()), self.element_bytes());
        let [length, count] = [length, count].map(|it| it.max(0) as u64);
        let (length, count) = if step == length { (length * count, 1) } else { (length, count) };
        for run in
            (0..count).map(|it| span(self.0.argument(array) + it * step * size, length * size))
        {
            accesses.iter().for_each(|how| self.0.access(run.clone(), *how));
        }
    }

    /// The first argument is their length.
    fn vectors(&self, vectors: &[(usize, &[Access])]) {
        vectors
            .iter()
            .for_each(|(array, accesses)| self.runs(*array, 1, self.integer(0), accesses));
    }

    /// What happens to a result that is first scaled by a factor.
    fn update(&self, factor: usize) -> &'static [Access] {
        if self.is_zero(factor) { &[Write] } else { &[Use, Write] }
    }

    /// Two lengths, changed over if an argument says so.
    fn shape(&self, transposition: usize, rows: i32, columns: i32) -> (i32, i32) {
        if self.is_transposed(transposition) { (columns, rows) } else { (rows, columns) }
    }

    fn gemv(&self) {
        let [m, n] = [1, 2].map(|it| self.integer(it));
        let (results, factors) = self.shape(0, m, n);
        if m > 0 && n > 0 {
            if !self.is_zero(3) {
                self.runs(4, m, n, &[Use]);
                self.runs(6, 1, factors, &[Use]);
            }
            self.runs(9, 1, results, self.update(8));
        }
    }

    fn gemm(&self) {
        let [m, n, k] = [2, 3, 4].map(|it| self.integer(it));
        if m > 0 && n > 0 {
            if !self.is_zero(5) {
                for (array, (rows, columns)) in [(6, self.shape(0, m, k)), (8, self.shape(1, k, n))]
                {
                    self.runs(array, rows, columns, &[Use]);
                }
            }
            self.runs(11, m, n, self.update(10));
        }
    }
}

pub fn rule(name: &str) -> Option<Rule> {
    let name = name.strip_suffix('_')?;
    Some(match (name, name.strip_prefix(['s', 'd', 'c', 'z']).unwrap_or_default()) {
        ("sdot" | "ddot", _) => |call| Routine(call).vectors(&[(1, &[Use]), (3, &[Use])]),
        ("snrm2" | "dnrm2" | "sasum" | "dasum" | "isamax" | "idamax" | "icamax" | "izamax", _) => {
            |call| Routine(call).vectors(&[(1, &[Use])])
        }
        (_, "copy") => |call| Routine(call).vectors(&[(1, &[Copy]), (3, &[Write])]),
        (_, "swap") => |call| Routine(call).vectors(&[(1, &[Copy, Write]), (3, &[Copy, Write])]),
        (_, "scal") => |call| Routine(call).vectors(&[(2, Routine(call).update(1))]),
        (_, "axpy") => |call| {
            if !Routine(call).is_zero(1) {
                Routine(call).vectors(&[(2, &[Use]), (4, &[Use, Write])]);
            }
        },
        (_, "gemv") => |call| Routine(call).gemv(),
        (_, "gemm") => |call| Routine(call).gemm(),
        _ => return None,
    })
}
