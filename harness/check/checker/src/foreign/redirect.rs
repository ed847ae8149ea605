//! Lets the checker see the arguments of a call, whatever its signature, and then goes on to the function.

use super::access::{Access, access};
use super::peek;
use crate::report;
use accord_records::{Gap, Record};
use std::ffi::CStr;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Once, OnceLock};

/// Tells the checker what a function is about to do.
pub type Rule = fn(&Call);

pub struct Function {
    pub name: &'static str,
    pub address: u64,
    pub rule: Rule,
}

const MOST_FUNCTIONS: usize = 8192;
const STUB_BYTES: usize = 16;
pub const REGISTERS: usize = if cfg!(target_arch = "x86_64") { 6 } else { 8 };

static FUNCTIONS: [OnceLock<Function>; MOST_FUNCTIONS] = [const { OnceLock::new() }; _];

/// What [`enter`] has put on the stack, up to the arguments that the caller put there.
#[repr(C)]
pub struct Frame {
    registers: [u64; REGISTERS],
    others: [u64; 3],
    pub return_address: u64,
}

pub struct Call {
    pub function: &'static Function,
    pub frame: *mut Frame,
}

impl Call {
    /// Only integers and pointers are counted.
    pub fn argument(&self, index: usize) -> u64 {
        // SAFETY: the frame lasts as long as the call, and the caller's own follows it.
        unsafe {
            match index.checked_sub(REGISTERS) {
                None => (*self.frame).registers[index],
                Some(index) => peek(self.frame.add(1) as u64 + 8 * index as u64),
            }
        }
    }

    pub fn caller(&self) -> u64 {
        // SAFETY: the frame lasts as long as the call.
        unsafe { (*self.frame).return_address }
    }

    pub fn access(&self, range: Range<u64>, how: Access) {
        access(range, how, self.caller());
    }
}

/// The address to call in place of a function. `None` if there are too many.
pub fn stub_for(function: Function) -> Option<u64> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let number = COUNT.fetch_add(1, Relaxed);
    FUNCTIONS.get(number)?.set(function).ok()?;
    Some(((stubs as *const () as usize).next_multiple_of(STUB_BYTES) + number * STUB_BYTES) as u64)
}

/// Returns the address to go on to. `which` is a function's number, or the name of an exported one.
extern "C" fn dispatch(which: usize, frame: *mut Frame) -> u64 {
    super::keeping_errno(|| match FUNCTIONS.get(which).and_then(OnceLock::get) {
        Some(function) => {
            (function.rule)(&Call { function, frame });
            function.address
        }
        // SAFETY: `other_runtime!` passes a string constant.
        None => other_runtime(unsafe { CStr::from_ptr(which as *const _) }),
    })
}

/// The program runs a directive through GCC's own runtime.
fn other_runtime(name: &CStr) -> u64 {
    static TOLD: Once = Once::new();
    TOLD.call_once(|| {
        let program = std::env::current_exe().ok().map(|it| it.display().to_string());
        report::open();
        report::write(Record::Gap(Gap::OtherRuntime { program }));
    });
    // SAFETY: the names are C strings. A library that was opened privately is not among the next ones.
    unsafe {
        let next = std::ptr::NonNull::new(libc::dlsym(libc::RTLD_NEXT, name.as_ptr()));
        let private =
            || libc::dlsym(libc::dlopen(c"libgomp.so.1".as_ptr(), libc::RTLD_LAZY), name.as_ptr());
        next.map_or_else(private, |it| it.as_ptr()) as u64
    }
}

macro_rules! other_runtime {
    ($($name:ident)+) => {$(
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        extern "C" fn $name() {
            #[cfg(target_arch = "x86_64")]
            std::arch::naked_asm!("lea r11, [rip + 2f]", "jmp {}", concat!("2: .asciz \"", stringify!($name), "\""), sym enter);
            #[cfg(target_arch = "aarch64")]
            std::arch::naked_asm!("adr x17, 2f", "b {}", concat!("2: .asciz \"", stringify!($name), "\""), ".balign 4", sym enter);
        }
    )+};
}

other_runtime!(GOACC_parallel_keyed GOACC_data_start GOACC_enter_exit_data GOACC_enter_data GOACC_update);

/// Each passes its own number to [`enter`], in a register that no call uses.
#[unsafe(naked)]
extern "C" fn stubs() {
    #[cfg(target_arch = "x86_64")]
    std::arch::naked_asm!(
        ".set .Laccord_stub, 0",
        ".rept {count}",
        ".balign {bytes}",
        ".byte 0x41, 0xbb", // mov r11d, with the number that follows
        ".long .Laccord_stub",
        "jmp {enter}",
        ".set .Laccord_stub, .Laccord_stub + 1",
        ".endr",
        count = const MOST_FUNCTIONS, bytes = const STUB_BYTES, enter = sym enter,
    );
    #[cfg(target_arch = "aarch64")]
    std::arch::naked_asm!(
        ".set .Laccord_stub, 0",
        ".rept {count}",
        ".balign {bytes}",
        "mov x17, #.Laccord_stub",
        "b {enter}",
        ".set .Laccord_stub, .Laccord_stub + 1",
        ".endr",
        count = const MOST_FUNCTIONS, bytes = const STUB_BYTES, enter = sym enter,
    );
}

/// Keeps every register that may hold an argument while [`dispatch`] runs.
#[unsafe(naked)]
extern "C" fn enter() {
    #[cfg(target_arch = "x86_64")]
    std::arch::naked_asm!(
        ".cfi_startproc",
        "push rbp",
        ".cfi_def_cfa_offset 16",
        ".cfi_offset rbp, -16",
        "mov rbp, rsp",
        ".cfi_def_cfa_register rbp",
        ".irp kept, rax, r10, r9, r8, rcx, rdx, rsi, rdi",
        "push \\kept",
        ".endr",
        "mov rdi, r11",
        "mov rsi, rsp",
        "sub rsp, 2048",
        "and rsp, -64",
        // The vector registers, at each of their widths. The header of their area must start as zeros.
        "xor edx, edx",
        ".irp at, 512, 520, 528, 536, 544, 552, 560, 568",
        "mov [rsp + \\at], rdx",
        ".endr",
        "mov eax, 0x46",
        "xsave [rsp]",
        "call {}",
        "mov r11, rax",
        "xor edx, edx",
        "mov eax, 0x46",
        "xrstor [rsp]",
        "lea rsp, [rbp - 64]",
        ".irp kept, rdi, rsi, rdx, rcx, r8, r9, r10, rax, rbp",
        "pop \\kept",
        ".endr",
        ".cfi_def_cfa rsp, 8",
        "jmp r11",
        ".cfi_endproc",
        sym dispatch,
    );
    #[cfg(target_arch = "aarch64")]
    std::arch::naked_asm!(
        ".cfi_startproc",
        "sub sp, sp, #224",
        ".cfi_def_cfa_offset 224",
        "stp q0, q1, [sp]",
        "stp q2, q3, [sp, #32]",
        "stp q4, q5, [sp, #64]",
        "stp q6, q7, [sp, #96]",
        "stp x0, x1, [sp, #128]",
        "stp x2, x3, [sp, #144]",
        "stp x4, x5, [sp, #160]",
        "stp x6, x7, [sp, #176]",
        "str x8, [sp, #192]",
        "str x30, [sp, #216]",
        ".cfi_offset x30, -8",
        "mov x0, x17",
        "add x1, sp, #128",
        "bl {}",
        "mov x17, x0",
        "ldp q0, q1, [sp]",
        "ldp q2, q3, [sp, #32]",
        "ldp q4, q5, [sp, #64]",
        "ldp q6, q7, [sp, #96]",
        "ldp x0, x1, [sp, #128]",
        "ldp x2, x3, [sp, #144]",
        "ldp x4, x5, [sp, #160]",
        "ldp x6, x7, [sp, #176]",
        "ldr x8, [sp, #192]",
        "ldr x30, [sp, #216]",
        "add sp, sp, #224",
        "br x17",
        ".cfi_endproc",
        sym dispatch,
    );
}
