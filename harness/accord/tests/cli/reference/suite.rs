//! The reference as the catalog's second implementation.

use crate::parts::part_of;
use crate::sandbox::Sandbox;

const SHARDS: usize = 40;

/// What the reference may skip: a vendor's extension, CUDA, or a measure of time or of a chip.
const OUT_OF_SCOPE: [&str; 9] = [
    "cuda_fortran",
    "cuda_streams",
    "cublas",
    "mirror",
    "deep_copy",
    "buffer_size",
    "needs a real GPU",
    "counts instructions",
    "no implicit_copy notes",
];

fn run_catalog(shard: &str) {
    let sandbox = Sandbox::new();
    sandbox.on_reference(&format!("accord run --runner reference --shard {shard}")).exits(0);
    let results = sandbox.results("out");
    for result in &results {
        let reason = result["reason"].as_str().unwrap_or_default();
        let is_right = match result["verdict"].as_str().unwrap() {
            "pass" | "warn" => true,
            "skip" => OUT_OF_SCOPE.iter().any(|word| reason.contains(word)),
            _ => false,
        };
        assert!(is_right, "{} is {}: {reason}", result["id"], result["verdict"]);
        assert_eq!(result["device"], "accord reference");
    }
    assert!(results.iter().filter(|it| it["verdict"] == "pass").count() > results.len() / 2);
}

#[test]
fn it_passes_a_share_of_the_catalog() {
    run_catalog(&format!("{}/{SHARDS}", part_of(SHARDS) + 1));
}

#[test]
#[ignore = "the slow tier"]
fn slow_the_reference_passes_the_catalog() {
    run_catalog("1/1");
}

#[test]
fn it_is_never_taken_for_a_vendors_compiler() {
    let sandbox = Sandbox::new();
    sandbox.case("plain", "");
    // The stand-ins are first on the PATH.
    sandbox.on_reference("accord run --cases cases").exits(0).says("gcc 1");
    for choice in ["", "--runner gcc"] {
        let line = format!("accord run --cases cases {choice} --cc \"$(command -v gcc)\"");
        sandbox.on_reference(&line).exits(2).says("choose it with --runner reference");
    }
    let line = "accord run --cases cases --runner reference --out ours
                accord coverage --cases cases --from ours";
    let ran = sandbox.on_reference(line).exits(0).says("on accord reference, tracer reference");
    ran.says("| any | 1 | 1 | 0 | 1 |").says("no compiler has passed these 1: mine/plain");
}

#[test]
fn it_gives_a_case_with_sources_its_bytes_for_each_step() {
    let sandbox = Sandbox::new();
    sandbox.case("plain", "");
    let verdict = |options: &str| {
        let ran = sandbox.accord(&format!("run --cases cases {options}")).exits(0);
        (sandbox.verdicts("out")["mine/plain/c"].clone(), ran)
    };
    assert_eq!(verdict("--reference").0, "pass");
    // The flag stands for a compiler that copies once too often, and the reference does not get it.
    assert_eq!(verdict("--flags=-DTWICE").0, "pass");
    let (wasteful, ran) = verdict("--flags=-DTWICE --reference");
    assert_eq!(wasteful, "warn");
    ran.says("upload of 8000 bytes, where at most 0 may move");
}

#[test]
fn both_fuzzers_agree_with_it() {
    for kind in ["data", "compute"] {
        let line = format!(
            "accord fuzz --runner reference --kind {kind} --spec 3.3 --count 30 --out found"
        );
        let sandbox = Sandbox::new();
        sandbox.on_reference(&line).exits(0);
        assert!(sandbox.verdicts("found").values().all(|verdict| verdict == "pass"));
    }
}
