//! Measures each speed target beside its baseline: `cargo bench --bench speed [-- PART...]`.
//!
//! The parts are `catalog`, `kernel`, `check`, `fuzz`, `reduce`, `reference`, `report` and `streams`. `cvise` gives
//! C-Vise the input of `reduce`. `cold [I/N]` is the first half of `catalog`,
//! on one shard if that is given. On a GPU, `gpu BUNDLE [TRACER...]` measures a
//! bundle; this program needs no Rust there, and uses the bundle's own accord.

mod catalog;
mod check;
mod gpu;
mod large;
mod reduce;
mod reference;
mod timing;

use timing::Bench;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    println!("| Work | Measured | Baseline | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|");
    if let [part, bundle, tracers @ ..] = &words[..]
        && part == "gpu"
    {
        return gpu::measure(&std::path::absolute(bundle).expect("a path"), tracers);
    }
    let bench = Bench::new(env!("CARGO_BIN_EXE_accord").into());
    if let [part, shard @ ..] = &words[..]
        && part == "cold"
    {
        return catalog::cold_and_warm(&bench, shard.first().map_or("1/1", String::as_str));
    }
    if words == ["cvise"] {
        return reduce::cvise(&bench);
    }
    let parts = [
        ("catalog", catalog::measure as fn(&Bench)),
        ("kernel", large::kernel),
        ("check", check::measure),
        ("fuzz", large::fuzz),
        ("reduce", reduce::measure),
        ("reference", reference::measure),
        ("report", large::report),
        ("streams", large::streams),
    ];
    parts
        .iter()
        .filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name))
        .for_each(|(_, part)| part(&bench));
}
