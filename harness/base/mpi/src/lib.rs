//! Stands in front of MPI's calls, and tells a [`Listener`] which bytes each reads and writes, and until when.
//!
//! A preloaded library that depends on this crate exports MPI's functions. It links no MPI.

/// Exports each name with the one signature. The body says what the call reads and writes, and may
/// replace arguments; it gives up with `?`. The next library's function of that name is then called.
/// The names after `posted` take a request as one more argument, and so do those after `persistent`.
///
/// Both `MPI_X` and `PMPI_X` are needed, since Open MPI's Fortran bindings call the second.
macro_rules! interpose {
    ($([$($name:ident),*] $(posted [$($posted:ident),+])? $(persistent [$($kept:ident),+])?
        ($($parameters:tt)*) |$call:ident| $body:block)+) => {
        $(interpose!(@forms [$($name)*] [$($($posted)+)?] [$($($kept)+)?] ($($parameters)*) $call $body);)+
    };
    (@forms [$($name:ident)*] [$($posted:ident)*] [$($kept:ident)*] $parameters:tt $call:ident $body:block) => {
        $(interpose!(@both $name $parameters [] $call $body);)*
        $(interpose!(@both $posted $parameters [request Posted] $call $body);)*
        $(interpose!(@both $kept $parameters [request Persistent] $call $body);)*
    };
    (@both $name:ident $($rest:tt)+) => {
        interpose!(@one "MPI_" $name $($rest)+);
        interpose!(@one "PMPI_" $name $($rest)+);
    };
    (@one $prefix:literal $name:ident ($($parameter:ident: $type:ty),*) [$($request:ident $form:ident)?] $call:ident $body:block) => {
        const _: () = {
            /// # Safety
            /// The arguments must be what MPI asks for.
            #[unsafe(export_name = concat!($prefix, stringify!($name)))]
            #[allow(unused_mut)]
            unsafe extern "C-unwind" fn exported($(mut $parameter: $type,)* $($request: crate::Address)?) -> std::ffi::c_int {
                static NEXT: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
                let name = concat!($prefix, stringify!($name));
                let next = *NEXT.get_or_init(|| crate::symbols::next_or_stop(name));
                let mut call = crate::call::Call::begin(name);
                if let Some(call) = &mut call {
                    $(call.form = crate::call::Form::$form($request);)?
                    call.describe(|$call| $body);
                }
                // SAFETY: the signature is the standard's, and the arguments are the caller's or stand for them.
                let result = unsafe {
                    let next: unsafe extern "C-unwind" fn($($type,)* $(interpose!(@address $request))?) -> std::ffi::c_int =
                        std::mem::transmute(next);
                    next($($parameter,)* $($request)?)
                };
                if let Some(call) = &mut call {
                    call.finish(result);
                }
                result
            }
        };
    };
    (@address $request:ident) => { crate::Address };
}

mod call;
mod collective;
mod datatype;
mod library;
mod neighbours;
mod point_to_point;
mod requests;
mod symbols;
mod waits;

pub use call::is_inside;

use std::ops::Range;
use std::sync::OnceLock;

/// A pointer that is passed on, and may lead to the device.
pub type Address = u64;

/// A communicator, datatype or operation: a pointer in Open MPI, and an `int` in MPICH. Either takes
/// one register or one stack slot.
type Handle = usize;

/// What one call does with one of its buffers.
pub struct Buffer {
    pub function: &'static str,
    /// From its first byte to its last, with the gaps.
    pub span: Range<Address>,
    pub read: Vec<Range<Address>>,
    /// In the order in which the bytes arrive.
    pub written: Vec<Range<Address>>,
    /// The bytes of one element of its datatype.
    pub element_bytes: u64,
    /// The call computes with the values that it reads.
    pub is_reduced: bool,
}

pub trait Listener: Sync {
    /// Asked before anything is worked out. With `MPI_BOTTOM` the address is null.
    fn may_follow(&self, address: Address) -> bool;

    fn follow(&self, buffer: &Buffer) -> Option<Box<dyn Transfer>>;

    /// The bytes of this span cannot be told, because its datatype reaches over 4 GiB.
    fn cannot_follow(&self, function: &'static str, span: Range<Address>);
}

/// A buffer that is followed. That of a persistent request starts and finishes many times.
pub trait Transfer: Send {
    /// What MPI gets in place of the program's address.
    fn address(&mut self, own: Address) -> Address {
        own
    }

    /// MPI is about to use it. `is_posted` if it goes on doing so after the call has returned.
    fn start(&mut self, buffer: &Buffer, is_posted: bool);

    /// MPI has finished with it, and has written these bytes.
    fn finish(&mut self, buffer: &Buffer, arrived: &[Range<Address>]);

    /// It has started, and nobody will learn when MPI has finished with it.
    fn abandon(self: Box<Self>);
}

static LISTENER: OnceLock<&'static dyn Listener> = OnceLock::new();

/// Until this is called, each call is only passed on.
pub fn listen(listener: &'static dyn Listener) {
    LISTENER.get_or_init(|| listener);
}

/// Ends a program whose call cannot go on.
pub fn stop(function: &str, why: std::fmt::Arguments) -> ! {
    eprintln!("accord: {} {why}", function.trim_start_matches('P'));
    std::process::abort()
}
