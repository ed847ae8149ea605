//! The virtual GPU against what real ones did. Each `.recorded` file comes from an H100 or H200.

use crate::sandbox::{Ran, Sandbox, TESTS};
use std::path::PathBuf;

const TRACE: &str = "trace --events events -- ./program";

fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let files =
        std::fs::read_dir(format!("{TESTS}/{folder}")).unwrap().map(|entry| entry.unwrap().path());
    let sources =
        files.filter(|file| file.extension().is_some_and(|extension| extension != "recorded"));
    sources
        .map(|source| {
            (source.clone(), std::fs::read_to_string(source.with_extension("recorded")).unwrap())
        })
        .collect()
}

/// The recordings are of GCC 12. Other releases copy and word things differently.
fn is_gcc_12(sandbox: &Sandbox) -> bool {
    Ran::of(sandbox.program("gfortran").arg("-dumpversion")).stdout.starts_with("12")
}

/// Less the grid, which depends on the chip, and addresses.
fn steady(line: &str) -> String {
    let words = line.split_whitespace().filter(|word| {
        !word.starts_with("grid=") && !word.contains("0x") && !word.contains("ADDR")
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_probe_does_what_it_did_on_a_gpu() {
    let sandbox = Sandbox::new();
    for (source, recorded) in sources("probes") {
        sandbox.compile(&source);
        let ran = sandbox.accord(TRACE);
        let said = |name: &str, text: &str| {
            let lines =
                text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("accord"));
            lines.map(|line| format!("{name} {line}")).collect::<Vec<_>>()
        };
        let mut lines = [
            vec![format!("exit {}", ran.status)],
            said("stdout", &ran.stdout),
            said("stderr", &ran.stderr),
        ]
        .concat();
        for event in sandbox.events("events").iter().filter(|_| !recorded.contains("trace lost")) {
            let (block, stream) = (&event["block"], &event["stream"]);
            match event["kind"].as_str().unwrap() {
                kind @ ("upload" | "download") => {
                    lines.push(format!("{kind} bytes={} stream={stream}", event["bytes"]))
                }
                "launch" => lines.push(format!(
                    "launch block={},{},{} stream={stream}",
                    block[0], block[1], block[2]
                )),
                _ => {}
            }
        }
        let wanted: Vec<_> =
            recorded.lines().filter(|line| *line != "trace lost").map(steady).collect();
        let count = if is_gcc_12(&sandbox) { usize::MAX } else { 1 };
        let lines: Vec<_> = lines.iter().take(count).map(|line| steady(line)).collect();
        assert_eq!(lines, wanted[..wanted.len().min(count)], "{}", source.display());
    }
}

#[test]
fn broad_programs_and_each_instruction_give_what_a_gpu_gave() {
    let sandbox = Sandbox::new();
    for (source, recorded) in sources("device") {
        sandbox.compile(&source);
        let ran = sandbox.accord(TRACE);
        let text = format!("exit {}\n{}", ran.status, ran.stdout);
        let differing: Vec<_> =
            text.lines().zip(recorded.lines()).filter(|(ours, theirs)| ours != theirs).collect();
        assert!(text == recorded, "{}: {differing:#?}\n{}", source.display(), ran.stderr);
    }
}

fn built(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let head = "#include <openacc.h>\n#include <stdio.h>\nint main(void) {\nstatic int a[2000];\n";
    sandbox
        .write(
            "p.c",
            format!("{head}{}\n}}\n", body.replace("KERNEL", "#pragma acc parallel num_gangs(1)")),
        )
        .compile("p.c");
    sandbox
}

#[test]
fn a_bad_access_names_the_kernel_and_the_address() {
    for (pointer, place) in [
        ("int *p = a;", "a host address"),
        ("int *p = (int *)acc_malloc(400) + 100;", "past the end of the allocation of 400 bytes"),
        ("int *p = acc_malloc(400); acc_free(p);", "in the freed allocation"),
    ] {
        let ran = built(&format!("{pointer}\nKERNEL deviceptr(p)\n*p = 1;")).accord(TRACE).exits(1);
        ran.says("kernel main$_omp_fn$0: a write of 4 bytes at 0x")
            .says(place)
            .says("an illegal memory access");
    }
}

#[test]
fn a_whole_warps_access_is_checked_to_its_last_lane() {
    for (pointer, cause) in [
        ("int *p = acc_malloc(31 * 4);", "past the end of the allocation of 124 bytes"),
        ("int *p = (int *)((char *)acc_malloc(400) + 2);", "not aligned to 4 bytes"),
    ] {
        let kernel =
            "#pragma acc parallel loop vector deviceptr(p)\nfor (int i = 0; i < 32; i++) p[i] = i;";
        built(&format!("{pointer}\n{kernel}")).accord(TRACE).exits(1).says(cause);
    }
}

#[test]
fn a_full_queue_runs_its_oldest_work_and_no_more() {
    let sandbox = built(
        "for (int i = 0; i < 2000; i++) a[i] = 1;
        acc_copyin(a, sizeof a);
        for (int i = 0; i < 2000; i++) a[i] = 0;
        for (int i = 0; i < 2000; i++) acc_update_self_async(a + i, sizeof *a, 1);
        printf(\"%d %d, \", a[0], a[1999]);
        acc_wait(1);
        printf(\"then %d\", a[1999]);",
    );
    sandbox.accord(TRACE).exits(0).says("1 0, then 1");
}

#[test]
fn fresh_memory_is_poisoned_and_a_leak_is_listed() {
    let sandbox =
        built("acc_create(a, sizeof a); acc_update_self(a, sizeof a); printf(\"%x\", a[7]);");
    sandbox.accord(TRACE).exits(0).says("5a5a5a5a");
    assert!(
        sandbox
            .events("events")
            .iter()
            .any(|event| event["kind"] == "leak" && event["bytes"].as_u64() >= Some(8000))
    );
}

#[test]
fn a_missing_wait_shows_every_time_with_the_same_trace() {
    let sandbox = built(
        "KERNEL copy(a) async(1)\na[0] = 1;\nint early = *(volatile int *)a;\nacc_wait_all();\nreturn early ? 0 : 7;",
    );
    let traces = [(); 3].map(|()| (sandbox.accord(TRACE).exits(7), sandbox.read("events")).1);
    assert!(traces.iter().all(|trace| *trace == traces[0]));
    Ran::of(sandbox.command(TRACE).env("ACCORD_VIRTUAL_SCHEDULE", "eager")).exits(0);
}

#[test]
fn a_late_download_does_not_undo_the_hosts_loop_counter() {
    let sandbox = built(
        "int sum = 0, turns = 0;
        #pragma acc data copy(a) create(sum)
        {
          for (int turn = 0; turn < 5 && turns++ < 9; turn++) {
            KERNEL async(1) present(sum)
            sum = a[0] += turn;
            #pragma acc update self(sum) async(1)
          }
          acc_wait_all();
        }
        printf(\"%d turns, sum %d\", turns, sum);",
    );
    sandbox.accord(TRACE).exits(0).says("5 turns, sum 10");
}

#[test]
fn an_unsupported_instruction_is_an_error_that_names_it() {
    let sandbox =
        built("KERNEL\nif (acc_on_device(acc_device_nvidia)) __asm__ volatile(\"pmevent 1;\");");
    sandbox
        .accord("run --programs . --out out")
        .exits(1)
        .says("error   programs/p/c")
        .says("`pmevent 1` is not supported");
}

/// A program that calls the driver by name, with a context that libgomp has made.
fn calling_the_driver(body: &str) -> Sandbox {
    built(&format!(
        "void *dlopen(const char *, int), *dlsym(void *, const char *);
        #define CALL(name, ...) ((int (*)())dlsym(dlopen(\"libcuda.so.1\", 1), #name))(__VA_ARGS__)
        acc_init(acc_device_nvidia);\n{body}"
    ))
}

#[test]
fn the_calls_that_libgomp_16_adds_work() {
    let sandbox = calling_the_driver(
        "size_t stack; char id[16] = {0}; unsigned kind = 0; void *p = acc_malloc(8);
        int status = CALL(cuCtxSetLimit, 0, 4096UL) | CALL(cuCtxGetLimit, &stack, 0)
          | CALL(cuDeviceGetUuid, id, 0) | CALL(cuDeviceGetUuid_v2, id, 0)
          | CALL(cuMemsetD8_v2, p, 7, 8UL) | CALL(cuPointerGetAttribute, &kind, 2, p);
        acc_memcpy_from_device(a, p, 8);
        int pageable = CALL(cuPointerGetAttribute, a + 9, 2, a);
        printf(\"%d %zu %.6s %x %u %d\", status, stack, id, a[1], kind, pageable);",
    );
    sandbox.accord(TRACE).exits(0).says("0 4096 accord 7070707 2 1");
}

#[test]
fn any_driver_call_can_be_looked_up_and_an_unsupported_one_is_named() {
    calling_the_driver("return CALL(cuGraphLaunch, 0, 0) != 801;")
        .accord("run --programs . --out out")
        .exits(1)
        .says("error   programs/p/c")
        .says("the driver call cuGraphLaunch is not supported");
}

#[test]
fn workers_read_a_broadcast_before_the_first_sends_the_next() {
    let sandbox = Sandbox::new();
    let source = "#pragma acc routine worker
        __attribute__((noipa)) void fill(int *a, int *value) {
          #pragma acc loop worker
          for (int i = 0; i < 64; i++) a[i] = *value;
        }
        int main(void) {
          int a[64], sum = 0;
          #pragma acc parallel num_gangs(1) num_workers(8) copyout(a)
          { int value = 2; fill(a, &value); }
          for (int i = 0; i < 64; i++) sum += a[i] == 2;
          return sum;
        }";
    sandbox.write("p.c", source).compile("p.c");
    sandbox.accord(TRACE).exits(64);
}

#[test]
fn an_upload_sees_what_another_queue_downloaded_to_pageable_memory() {
    let sandbox = built(
        "for (int turn = 0; turn < 6; turn++) {
          KERNEL copy(a) async(turn % 2)
          a[0]++;
        }
        acc_wait_all();
        return a[0];",
    );
    sandbox.accord(TRACE).exits(6);
}

/// Builds `program` from a file of `floating-point/`, with more flags for the compiler and for the link.
fn built_with(source: &str, compiler: &str, link: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let offload = "-g -O2 -fopenacc -foffload=nvptx-none -no-pie -fcf-protection=none -fno-stack-protector -U_FORTIFY_SOURCE";
    let script = format!(
        "gfortran {offload} {compiler} -c '{TESTS}/floating-point/{source}' -o p.o && gfortran {offload} p.o {link} -o program"
    );
    Ran::of(sandbox.program("sh").args(["-c", &script])).exits(0);
    sandbox
}

#[test]
fn idle_lanes_spring_none_of_the_programs_floating_point_traps() {
    let sandbox = built_with("guarded-division.f90", "-ffpe-trap=invalid,zero,overflow", "");
    sandbox.accord(TRACE).exits(0).says("25.0000").says("5050");
}

#[test]
fn device_code_neither_sees_nor_changes_the_floating_point_environment() {
    // Only the host's start-up code is to flush, so the device's compiler is not told.
    let flush = "$(gfortran -print-file-name=crtfastmath.o) -pthread -ldl -lm";
    let sandbox = built_with("environment.c", "", flush);
    let each_thread = "callback: upward 1, traps kept 1, flushes 1
printed: 0.33
device: 3fd5555555555555 7ff0000000000000 8000000000000
host: upward 1, traps kept 1, flags kept 1, flushes 1
";
    assert_eq!(sandbox.accord(TRACE).exits(0).stdout, each_thread.repeat(2));
}
