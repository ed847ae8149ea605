//! The library that follows a program's directives from inside its process.
//!
//! It is preloaded, and stands between the program and libgomp. In a traced program it only gives
//! names to copies. In a checked one it also feeds an [`accord_shadow::Checker`]: `directive` tells it
//! of mappings, `driver` of the virtual GPU's work, and `guard` and `heap` of what the host does.
#![cfg(target_arch = "x86_64")]

mod allocator;
mod directive;
mod driver;
mod entry_points;
mod foreign;
mod guard;
mod heap;
mod host_threads;
mod libgomp;
mod naming;
mod publish;
mod session;
mod staging;
mod system;
mod thread;

/// The guard has to be there before any thread, or any handler of the program's.
#[unsafe(link_section = ".init_array")]
#[used]
static AT_START: extern "C" fn() = {
    extern "C" fn start() {
        if session::is_checking() {
            guard::install();
        }
    }
    start
};
