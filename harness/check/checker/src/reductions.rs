//! Finds out whether a loop does to a variable what its `reduction` clause says, however that is spelt.
//!
//! A copy of the process runs one iteration from another value of the variable. For the right operator, the result from
//! any value is that value combined with the result from the operator's identity.

use crate::block::{Block, BlockRef, Owner, flag};
use crate::checker::Checker;
use crate::chunks::bytes;
use crate::places::Place;
use crate::report::{Cause, Use};
use accord_abi::watch::Privacy;
use accord_abi::{Operator, Type};
use accord_records::Problem;
use std::fs::File;
use std::io::{Read, Write};
use std::ops::Range;
use std::os::fd::FromRawFd;

/// For each loop in a run. Two must fail, since one could be rounding.
const MOST_TRIALS: u8 = 5;
const FAILURES_NEEDED: u8 = 2;
/// The copy is ended after so much time on a processor.
const MOST_SECONDS: u64 = 60;
const OTHER_START: f64 = 3.0;
const TOLERANCE: f64 = 1e-3;

pub struct Trial {
    /// 0 in the copy.
    process: libc::pid_t,
    pipe: File,
    /// Each variable with the value from which it starts here, and in the copy.
    starts: Vec<(Reduced, f64, f64)>,
}

/// A scalar of a type and an operator that can be tried.
#[derive(Clone, Copy)]
struct Reduced {
    block: BlockRef,
    operator: Operator,
    element: Type,
}

impl Reduced {
    fn of(block: BlockRef) -> Option<Self> {
        let Owner::Thread { privacy: Some(Privacy::Reduction(operator, element)), .. } =
            block.get().owner
        else {
            return None;
        };
        let is_number = matches!(element, Type::I32 | Type::I64 | Type::F32 | Type::F64)
            && !block.get().is_array;
        (is_number
            && matches!(
                operator,
                Operator::Add | Operator::Multiply | Operator::Max | Operator::Min
            ))
        .then_some(Self { block, operator, element })
    }

    fn value_at(self, addresses: &Range<u64>) -> f64 {
        let value = bytes(addresses);
        match self.element {
            Type::I32 => value.try_into().map_or(0, i32::from_ne_bytes).into(),
            Type::I64 => value.try_into().map_or(0, i64::from_ne_bytes) as f64,
            Type::F32 => value.try_into().map_or(0.0, f32::from_ne_bytes).into(),
            _ => value.try_into().map_or(0.0, f64::from_ne_bytes),
        }
    }

    fn value(self) -> f64 {
        self.value_at(&self.block.get().addresses)
    }

    fn set(self, value: f64) {
        let address = self.block.get().addresses.start;
        // SAFETY: the private copy has this type.
        unsafe {
            match self.element {
                Type::I32 => *(address as *mut i32) = value as i32,
                Type::I64 => *(address as *mut i64) = value as i64,
                Type::F32 => *(address as *mut f32) = value as f32,
                _ => *(address as *mut f64) = value,
            }
        }
    }

    fn identity(self) -> f64 {
        let limit = match self.element {
            Type::I32 => i32::MIN.into()..i32::MAX.into(),
            Type::I64 => i64::MIN as f64..i64::MAX as f64,
            _ => f64::NEG_INFINITY..f64::INFINITY,
        };
        match self.operator {
            Operator::Add => 0.0,
            Operator::Multiply => 1.0,
            Operator::Max => limit.start,
            _ => limit.end,
        }
    }

    /// Whether an iteration that gives `alone` from the identity may give `result` from `start`.
    fn agrees(self, start: f64, alone: f64, result: f64) -> bool {
        let expected = match self.operator {
            Operator::Add => start + alone,
            Operator::Multiply => start * alone,
            Operator::Max => start.max(alone),
            _ => start.min(alone),
        };
        let size = [start, alone, result]
            .into_iter()
            .filter(|it| it.is_finite())
            .fold(0.0, |size: f64, it| size.max(it.abs()));
        let may_overflow = matches!(self.element, Type::I32 | Type::I64)
            && matches!(self.operator, Operator::Add | Operator::Multiply)
            && expected.abs() > i32::MAX.into();
        let tolerance = if matches!(self.operator, Operator::Add | Operator::Multiply) {
            TOLERANCE * size
        } else {
            0.0
        };
        expected == result
            || may_overflow
            || alone.is_nan()
            || result.is_nan()
            || (expected - result).abs() <= tolerance
    }
}

/// Runs a comparison of the program's numbers, for which the program may have asked for traps.
fn without_traps<T>(work: impl FnOnce() -> T) -> T {
    #[link(name = "m")]
    unsafe extern "C" {
        fn feholdexcept(saved: *mut [u64; 8]) -> i32;
        fn fesetenv(saved: *const [u64; 8]) -> i32;
    }
    let mut saved = [0; 8];
    // SAFETY: the array is larger than a `fenv_t`.
    unsafe { feholdexcept(&mut saved) };
    let result = std::hint::black_box(std::hint::black_box(work)());
    // SAFETY: as above.
    unsafe { fesetenv(&saved) };
    result
}

fn ask_for_next_read(block: &mut Block) {
    let addresses = block.addresses.clone();
    block.flags(&addresses).fill(flag::MAPPED | flag::HOST_NEWER);
    block.was_read = false;
}

impl Trial {
    fn begin(variables: Vec<Reduced>) -> Option<Self> {
        let start = |it: Reduced| {
            (it, it.value(), if it.value() == it.identity() { OTHER_START } else { it.identity() })
        };
        let (starts, mut ends): (Vec<_>, _) = (variables.into_iter().map(start).collect(), [0; 2]);
        // SAFETY: the copy runs only device code, and leaves with `_exit`. The system call passes the handlers of `fork` by,
        // and with no signal for its end the program's own `wait` cannot meet it.
        let (process, reading, writing) = unsafe {
            (libc::pipe2(ends.as_mut_ptr(), libc::O_CLOEXEC) == 0).then_some(())?;
            (
                libc::syscall(libc::SYS_clone, 0, 0, 0, 0, 0) as libc::pid_t,
                File::from_raw_fd(ends[0]),
                File::from_raw_fd(ends[1]),
            )
        };
        starts.iter().for_each(|it| ask_for_next_read(it.0.block.get()));
        if process != 0 {
            return (process > 0).then_some(Self { process, pipe: reading, starts });
        }
        starts.iter().for_each(|(variable, _, start)| variable.set(*start));
        // SAFETY: these only keep the copy silent, short and out of sight.
        unsafe {
            libc::close(libc::STDOUT_FILENO);
            libc::close(libc::STDERR_FILENO);
            libc::setrlimit(
                libc::RLIMIT_CPU,
                &libc::rlimit { rlim_cur: MOST_SECONDS, rlim_max: MOST_SECONDS },
            );
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::alarm(2 * MOST_SECONDS as u32);
        }
        Some(Self { process, pipe: writing, starts })
    }

    /// The variables whose results disagree. The copy does not return from this.
    fn end(mut self) -> Vec<Reduced> {
        if self.process == 0 {
            _ = self.pipe.write_all(&Vec::from_iter(
                self.starts.iter().flat_map(|it| it.0.value().to_ne_bytes()),
            ));
            // SAFETY: it only ends the copy.
            unsafe { libc::_exit(0) }
        }
        let mut results = Vec::new();
        _ = self.pipe.read_to_end(&mut results);
        // SAFETY: it is our child.
        unsafe { libc::waitpid(self.process, std::ptr::null_mut(), libc::__WALL) };
        let results =
            results.chunks_exact(8).filter_map(|it| it.try_into().ok().map(f64::from_ne_bytes));
        let disagrees = |((variable, here, there), result): &((Reduced, f64, f64), f64)| match *here
            == variable.identity()
        {
            true => !variable.agrees(*there, variable.value(), *result),
            false => !variable.agrees(*here, *result, variable.value()),
        };
        self.starts.into_iter().zip(results).filter(disagrees).map(|it| it.0.0).collect()
    }
}

impl Checker {
    /// An iteration of the innermost loop begins: it ends a trial, or may be one.
    pub fn try_reductions(&mut self) {
        let Some(level) = self.kernel.as_mut().and_then(|it| it.levels.last_mut()) else { return };
        let (at, count) = (Place::Directive(level.site), level.count);
        let (trials, failures) = self.trials.entry(at.key()).or_default();
        let failed = level.trial.take().map(|it| without_traps(|| it.end()));
        *failures += u8::from(failed.as_ref().is_some_and(|it| !it.is_empty()));
        let variables: Vec<_> = level.privates.iter().filter_map(|it| Reduced::of(*it)).collect();
        let is_proven = *failures == FAILURES_NEEDED;
        level.next_trial = match &failed {
            _ if self.reports.is_mute
                || *trials >= MOST_TRIALS
                || *failures >= FAILURES_NEEDED
                || variables.is_empty() =>
            {
                u64::MAX
            }
            // Iterations that lie apart are less alike.
            Some(failed) if failed.is_empty() => count * 6,
            _ => {
                *trials += 1;
                level.trial = without_traps(|| Trial::begin(variables));
                self.reports.is_mute = level.trial.as_ref().is_some_and(|it| it.process == 0);
                count + 1
            }
        };
        for variable in failed.into_iter().flatten().filter(|_| is_proven) {
            let shadow = variable.block.get();
            let problem =
                if shadow.was_read { Problem::WrongOperator } else { Problem::SetInReduction };
            let write = Place::of_low_bits(shadow.cell(shadow.addresses.start)[0].code());
            self.report(
                &Cause { related: at, ..Cause::new(problem, shadow.name) },
                Use::at(write.or(at)),
            );
        }
    }

    /// The loop has ended with no iteration to try.
    pub fn abandon_trial(&mut self, trial: Option<Trial>) {
        trial.into_iter().for_each(|it| _ = without_traps(|| it.end()));
    }

    /// Reports a sum or a product that the construct's own code starts anew, which only the gang's copy is.
    pub fn check_cleared_reductions(&mut self) {
        let Some(kernel) = self.kernel.as_ref().filter(|it| it.levels.len() == 1) else { return };
        let related = Place::Directive(kernel.site);
        for variable in
            Vec::from_iter(kernel.levels[0].privates.iter().filter_map(|it| Reduced::of(*it)))
        {
            let (shadow, identity) = (variable.block.get(), variable.identity());
            let (addresses, Owner::Thread { original, .. }) =
                (shadow.addresses.clone(), shadow.owner.clone())
            else {
                continue;
            };
            let is_cleared = !shadow.was_read
                && shadow.any(&addresses) & flag::DIRTY != 0
                && matches!(variable.operator, Operator::Add | Operator::Multiply);
            if is_cleared
                && without_traps(|| {
                    variable.value() == identity && variable.value_at(&original) != identity
                })
                && self.is_first_gang()
            {
                let write = Place::of_low_bits(shadow.cell(addresses.start)[0].code());
                self.report(
                    &Cause { related, ..Cause::new(Problem::ClearedReduction, shadow.name) },
                    Use::at(write),
                );
            }
            shadow.was_read |= is_cleared;
        }
    }

    /// The originals of reductions still have the values that they had before the construct.
    fn is_first_gang(&self) -> bool {
        self.kernel.as_ref().is_some_and(|it| it.levels[0].count == 1)
    }
}
