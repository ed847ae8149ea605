//! The real binary, with real compilers and the virtual GPU. One file for each behaviour.

mod bad_day;
mod bundles;
mod cache;
mod case_files;
mod checks;
mod clusters;
mod events;
mod expectations;
mod explain;
mod fuzzing;
mod manual;
mod new_releases;
mod offloading;
mod parsers;
mod recordings;
mod reports;
mod sandbox;
mod slurm;
mod stored;
mod tracers;
mod vendors;
mod virtual_gpu;
mod wrong_values;
