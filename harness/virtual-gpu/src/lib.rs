//! A `libcuda.so.1` that needs no GPU. It executes PTX, checks every access, and traces itself.
//!
//! `api` is the foreign edge, `driver` holds contexts and their resources, and `streams` decides
//! when queued work runs.

mod api;
mod context;
mod driver;
mod exclusive;
mod landing;
mod quirk;
mod status;
mod streams;
