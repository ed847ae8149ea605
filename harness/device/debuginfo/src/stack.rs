//! The calling thread's frames, from the unwinder.

use std::ffi::{c_int, c_void};

/// DWARF's numbers of the registers.
#[cfg(not(target_arch = "aarch64"))]
pub(crate) mod register {
    pub(crate) const COUNT: usize = 16;
    pub(crate) const CALLEE_SAVED: &[usize] = &[3, 6, 12, 13, 14, 15];
    pub(crate) const FIRST_ARGUMENT: usize = 5;
    pub(crate) const FRAME_POINTER: usize = 6;
    pub(crate) const STACK_POINTER: usize = 7;
}

/// DWARF's numbers of the registers.
#[cfg(target_arch = "aarch64")]
pub(crate) mod register {
    pub(crate) const COUNT: usize = 32;
    pub(crate) const CALLEE_SAVED: &[usize] = &[19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29];
    pub(crate) const FIRST_ARGUMENT: usize = 0;
    pub(crate) const FRAME_POINTER: usize = 29;
    pub(crate) const STACK_POINTER: usize = 31;
}

const MOST_FRAMES: usize = 1024;

#[derive(Debug, Clone, Default)]
pub(crate) struct Frame {
    /// An address inside the current instruction, which is the call in all but an interrupted frame.
    pub(crate) pc: u64,
    pub(crate) is_in_call: bool,
    /// The canonical frame address: the caller's stack pointer.
    pub(crate) cfa: Option<u64>,
    pub(crate) caller_pc: Option<u64>,
    pub(crate) registers: [Option<u64>; register::COUNT],
}

/// The calling thread's frames, innermost first, through signal frames too.
#[derive(Debug, Clone)]
pub struct Stack {
    pub(crate) frames: Vec<Frame>,
}

type Visit = unsafe extern "C" fn(context: *mut c_void, frames: *mut c_void) -> c_int;

unsafe extern "C" {
    fn _Unwind_Backtrace(visit: Visit, frames: *mut c_void) -> c_int;
    fn _Unwind_GetIPInfo(context: *mut c_void, is_interrupted: *mut c_int) -> u64;
    fn _Unwind_GetCFA(context: *mut c_void) -> u64;
    fn _Unwind_GetGR(context: *mut c_void, register: c_int) -> u64;
}

impl Stack {
    pub fn capture() -> Self {
        let mut frames: Vec<Frame> = Vec::with_capacity(16);
        // SAFETY: `add_frame` takes the list that is passed with it.
        unsafe {
            _Unwind_Backtrace(add_frame, (&raw mut frames).cast());
        }
        Self { frames }
    }
}

/// # Safety
/// Only `_Unwind_Backtrace` may call it, with a `Vec<Frame>`.
unsafe extern "C" fn add_frame(context: *mut c_void, frames: *mut c_void) -> c_int {
    const GO_ON: c_int = 0;
    const STOP: c_int = 4;
    let mut is_interrupted = 0;
    // SAFETY: the caller's promise. The unwinder's "CFA" is the callee's, so this frame's stack pointer.
    let (next, sp, frames) = unsafe {
        let next = _Unwind_GetIPInfo(context, &mut is_interrupted);
        (next, _Unwind_GetCFA(context), &mut *frames.cast::<Vec<Frame>>())
    };
    let is_in_call = is_interrupted == 0;
    let pc = next.saturating_sub(u64::from(is_in_call));
    let registers = std::array::from_fn(|number| {
        if number == register::STACK_POINTER {
            return Some(sp);
        }
        let is_saved = !is_in_call || register::CALLEE_SAVED.contains(&number);
        // SAFETY: the unwinder knows where each callee-saved register is, and a signal saves all.
        is_saved.then(|| unsafe { _Unwind_GetGR(context, number as c_int) })
    });
    if let Some(callee) = frames.last_mut() {
        (callee.cfa, callee.caller_pc) = (Some(sp), Some(pc));
    }
    frames.push(Frame { pc, is_in_call, cfa: None, caller_pc: None, registers });
    if frames.len() < MOST_FRAMES { GO_ON } else { STOP }
}
