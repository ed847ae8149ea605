//! The reference runtime: the library that a program built with `accord compilers` links.
//!
//! Its devices have memory of their own, at other addresses than the host's. All work is done at the moment that it is
//! issued, and gangs run one after another on the thread that met the construct. So a run depends only on its input.

mod atomics;
mod attach;
mod binding;
mod calls;
mod data;
mod declared;
mod devices;
mod directive;
mod error;
mod fault;
mod fortran;
mod frame;
mod memory;
mod observe;
mod private;
mod queues;
mod routines;
mod section;
mod session;
mod sharing;
mod thread;
mod variable;
mod watch;
