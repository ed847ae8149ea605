//! `gcc-tests` on a small suite in GCC's style, with the installed compiler.

use std::path::Path;
use std::process::Command;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

#[test]
fn each_way_to_behave_otherwise_than_expected_is_reported() {
    let source = tempfile::tempdir().unwrap();
    let suite = source.path().join("libgomp/testsuite/libgomp.oacc-c");
    std::fs::create_dir_all(&suite).unwrap();
    let offloads = "int host;\n#pragma acc serial copyout(host)\nhost = acc_on_device(acc_device_host);\nreturn host;";
    let unsupported = "#pragma acc serial\nif (acc_on_device(acc_device_nvidia)) __asm__ volatile(\"pmevent 1;\");";
    for (name, directive, body) in [
        ("good-offloads", "dg-do run", offloads),
        ("good-stops", "dg-shouldfail \"\"", "return 1;"),
        ("good-known", "dg-xfail-run-if TODO { *-*-* }", "return 1;"),
        ("skipped", "dg-require-effective-target openacc_cublas", "return 1;"),
        ("bad-fails", "dg-do run", "return 1;"),
        ("bad-goes-on", "dg-shouldfail \"\"", ""),
        ("bad-mended", "dg-xfail-run-if TODO { *-*-* }", ""),
        ("bad-silent", "dg-output \"hello\"", ""),
        ("bad-source", "dg-do run", "?"),
        ("bad-unsupported", "dg-shouldfail \"\"", unsupported),
    ] {
        let text = format!(
            "/* {{ {directive} }} */\n#include <openacc.h>\nint main(void) {{\n{body}\n}}\n"
        );
        std::fs::write(suite.join(format!("{name}.c")), text).unwrap();
    }
    // The workspace's tests build accord beside this program.
    let accord = Path::new(XTASK).with_file_name("accord");
    let output = Command::new(XTASK)
        .args(["gcc-tests", "12", "--source"])
        .arg(source.path())
        .arg("--compilers")
        .arg(which::which("gcc").unwrap().with_file_name(""))
        .arg("--accord")
        .arg(accord)
        .env("ACCORD_CACHE", source.path().join("cache"))
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(
        (output.status.code(), said.matches("/bad-").count() >= 6),
        (Some(1), true),
        "{said}"
    );
    assert!(
        said.contains("3 of 9 behave as expected; GCC expects 1") && !said.contains("/good-"),
        "{said}"
    );
    assert!(said.contains("1 not run: it needs openacc_cublas"), "{said}");
}
