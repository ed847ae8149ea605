//! Names the lines and variables of the running process from its debug information.
//!
//! It works inside the process, and reads the program's memory through the kernel, so a bad pointer is a miss and not a fault.

mod array;
mod cache;
mod choice;
mod definitions;
mod die;
mod evaluate;
mod file;
mod heap;
mod index;
mod lines;
mod loaded;
mod locals;
mod memory;
mod path;
mod program;
mod query;
mod roots;
mod search;
mod stack;
mod type_reader;
mod types;

pub use program::Program;
pub use stack::Stack;
