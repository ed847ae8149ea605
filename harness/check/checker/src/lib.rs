//! The library that `accord check` loads into a program that was built on the reference.
//!
//! The runtime tells it of each directive, and the program of each load and store. Beside each byte of device memory
//! it keeps whether that is defined and current, and beside each element the latest write and read. Iterations run one
//! after another, so the time of an earlier access tells whether anything orders it before this one.

mod block;
mod calls;
mod checker;
mod chunks;
mod device;
mod entry;
mod events;
mod foreign;
mod heap;
mod host;
mod host_memory;
mod kernel;
mod lifetimes;
mod mappings;
mod operators;
mod order;
mod places;
mod plain;
mod privates;
mod races;
mod reductions;
mod report;
mod threads;
mod transfers;
mod trial;
mod undefined;
mod unfinished;
