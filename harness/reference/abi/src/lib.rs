//! What translated code tells the reference runtime.
//!
//! All that is known of a directive when it is compiled is its [`Site`], which travels as one string constant. The rest
//! is told by these calls, in this order. An index is a place in the site's `settings` or `variables`.
//!
//! ```c
//! long accord_begin(const char *site);            /* Opens a frame, and returns it. */
//! void accord_value(int index, long value);
//! void accord_variable(int index, const volatile void *address, size_t size, int type);
//! /* These three say more about the latest variable: */
//! void accord_subscript(long start, long length, size_t element_size, int element_type);
//! void accord_within(const volatile void *parent, size_t size);  /* The struct of which it is a member. */
//! void accord_field(const volatile void *member, size_t size, int type);  /* A member of a reduced struct. */
//! void accord_enter(void);                        /* Does what the directive does on entry. */
//! int accord_next_gang(long frame);               /* Compute constructs: true once for each gang. */
//! void *accord_bound(int index);                  /* Where the code inside finds a variable of the latest frame. */
//! long accord_share(long count, long *first);     /* Loops: how many iterations this gang runs, from `first`. */
//! int accord_iteration(long frame);               /* Loops: begins an iteration. False if another gang has it. */
//! void accord_end(long frame);                    /* Ends it, and any frames that a jump left open inside it. */
//! void accord_atomic_begin(void), accord_atomic_end(void);  /* Around an atomic statement, with no site. */
//! int accord_on_device(void);
//! ```
//!
//! `accord_variable` takes the variable or member itself, and for `p[0:n]` the pointer. The runtime reads no pointer
//! before `accord_enter`, and none if the directive's condition is false. Each `accord_subscript` then narrows it by one
//! `[start:length]`, and describes the elements at that level. A variable that is never told of is absent, as an omitted
//! optional argument is.
//!
//! The code inside a construct is rewritten to use `*accord_bound(index)` for the variable. That has the variable's
//! own type: for a pointer it is a pointer whose value is right for the device.
//!
//! Fortran has calls of its own, which take descriptors. The translator's `runtime.f90` declares them.

mod form;
mod site;
mod types;
pub mod watch;

pub use accord_environment::{Action, Clause, Modifiers};
pub use accord_events::Habit;
pub use accord_events::raw::REFERENCE_DEVICE as DEVICE_NAME;
pub use form::Form;
pub use site::{Construct, Operator, Role, Schedule, Setting, Site, Variable};
pub use types::Type;

/// The value of `_OPENACC`.
pub const OPENACC_VERSION: i32 = 202506;

/// A `length` or an upper bound that was left out.
pub const OMITTED: i64 = i64::MIN;

/// The value of `acc_async_noval`, for an `async` with no argument.
pub const ASYNC_NOVAL: i32 = -1;

/// Values of `acc_device_t`. The device answers to NVIDIA's, for which most programs are written.
pub mod device_type {
    pub const CURRENT: i32 = -1;
    pub const NONE: i32 = 0;
    pub const DEFAULT: i32 = 1;
    pub const HOST: i32 = 2;
    pub const NOT_HOST: i32 = 4;
    pub const NVIDIA: i32 = 5;
    pub const RADEON: i32 = 8;

    /// By its name in a `device_type` clause or in `ACC_DEVICE_TYPE`.
    pub fn named(name: &str) -> Option<i32> {
        let name = name.trim().to_ascii_lowercase();
        Some(match name.strip_prefix("acc_device_").unwrap_or(&name) {
            "*" | "default" => DEFAULT,
            "host" | "multicore" => HOST,
            "not_host" => NOT_HOST,
            "nvidia" | "tesla" | "gpu" | "reference" => NVIDIA,
            "radeon" => RADEON,
            _ => return None,
        })
    }
}
