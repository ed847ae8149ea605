//! The real binary, with real compilers and the virtual GPU. One file for each behaviour.

mod bad_day;
mod bundles;
mod cache;
mod case_files;
mod checks;
mod clusters;
mod expectations;
mod explain;
mod fuzzing;
mod new_releases;
mod offloading;
mod parsers;
mod recordings;
mod reports;
mod sandbox;
mod slurm;
mod tracers;
mod vendors;
mod virtual_gpu;
