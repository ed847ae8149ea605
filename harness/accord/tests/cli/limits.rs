//! Large programs and odd bytes.

use crate::missing_evidence::case;
use crate::sandbox::{Ran, Sandbox};

#[test]
fn a_trace_past_its_limit_costs_one_program() {
    let sandbox = Sandbox::new();
    let endless = "int main(void) {\nstatic int a[9];\n#pragma acc data copy(a)\nfor (;;) {\n#pragma acc update self(a)\n}\n}";
    sandbox.write("p/endless.c", endless).write("p/short.c", "int main(void) {}");
    sandbox.accord("run --programs p").exits(1).says("1 pass, 1 error").says("limit of 32 MiB");
}

#[test]
fn device_memory_costs_only_what_is_touched() {
    let sandbox = Sandbox::new();
    let source = "#include <openacc.h>
#include <sys/resource.h>
int main(void) {
  long size = 3L << 30, ends[2];
  long *d = acc_malloc(size), last = size / 8 - 1;
#pragma acc serial deviceptr(d) copyout(ends)
  { d[last] = 7; ends[0] = d[last - 1]; ends[1] = d[last]; }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  accord_compare(ends[0], 0x5a5a5a5a5a5a5a5a, \"poison\");
  accord_compare(ends[1], 7, \"written\");
  accord_check(usage.ru_maxrss < 200000, \"under 200 MB\");
  accord_done();
}";
    case(&sandbox, source, "");
    sandbox.accord("run --cases cases").exits(0).says("1 pass");
}

#[test]
fn junit_holds_no_character_that_xml_forbids() {
    let sandbox = Sandbox::new();
    case(&sandbox, "int main(void) { puts(\"\\xef\\xbf\\xbf\\xef\\xbf\\xbe\"); return 1; }", "");
    sandbox.accord("run --cases cases").exits(1).says("\u{ffff}");
    sandbox.accord("report out").exits(0);
    assert!(!sandbox.read("out/junit.xml").contains(['\u{fffe}', '\u{ffff}']));
}

#[test]
fn latin_1_reaches_the_compiler_a_new_case_and_a_reproducer() {
    let sandbox = Sandbox::new();
    let source = b"int main(void) { return sizeof \"\xe9\" != 2; }\n";
    sandbox.write("p/a.c", source).accord("run --programs p").exits(0);
    sandbox.accord("new mine/a p/a.c --site site").exits(0);
    sandbox.accord("repro programs/a/c --from out --out ticket").exits(0);
    for copy in ["site/cases/mine/a/a.c", "ticket/a.c"] {
        assert_eq!(std::fs::read(sandbox.path(copy)).unwrap(), source, "{copy}");
    }
}

#[test]
fn a_log_in_utf_16_reads_as_in_utf_8() {
    let sandbox = Sandbox::new();
    let log = "upload CUDA data  file=x.c function=main line=6 device=0 variable=a bytes=8000\r\n";
    let units = || "\u{feff}".encode_utf16().chain(log.encode_utf16());
    sandbox.write("plain", log).write("le", Vec::from_iter(units().flat_map(u16::to_le_bytes)));
    sandbox.write("be", Vec::from_iter(units().flat_map(u16::to_be_bytes)));
    let explained = |name: &str| {
        Ran::of(sandbox.command("explain").arg(name)).exits(0).says("1 uploads").stdout
    };
    assert_eq!([explained("le"), explained("be")], [explained("plain"), explained("plain")]);
}

#[test]
fn comparing_needs_no_temporary_of_the_datas_size() {
    let sandbox = Sandbox::new();
    let source = "use accord
integer, allocatable :: a(:), b(:)
real, allocatable :: r(:, :, :)
integer :: other_shape(3, 2)
allocate(a(3000000), b(3000000), r(300, 100, 200))
a = 1; b = 1; r = 2
call accord_compare(a, b, 'a', 'whole')
call accord_compare(r(1:300:2, :, :), 2, 'r', 'strided')
other_shape = reshape([1, 2, 3, 4, 5, 6], [3, 2])
call accord_compare(reshape([1, 2, 3, 4, 5, 6], [2, 3]), other_shape, 'm', 'memory order')
r(5, 2, 3) = 7
call accord_compare(r(1:300:2, :, :), 2, 'r', 'one wrong')
call accord_done()
end
";
    sandbox.write("p/a.f90", source);
    let launcher = "--launcher 'prlimit --stack=8000000'";
    sandbox.accord(&format!("run --programs p --flags -Ofast {launcher} --out out")).exits(1);
    let record = sandbox.read("out/programs/programs/a/fortran/record.json");
    for said in ["right whole", "right strided", "right memory order", r"count=1\tindex=30152\t"] {
        assert!(record.contains(said), "{record}");
    }
}

/// The verdicts on programs that all crash, by name, and the run.
fn crashes(programs: &[(&str, &str)], launcher: &str) -> (Vec<String>, Ran) {
    let sandbox = Sandbox::new();
    for (name, source) in programs {
        sandbox.write(&format!("p/{name}.c"), format!("#include <stdlib.h>\n{source}\n"));
    }
    let ran = sandbox.accord(&format!("run --programs p --out out {launcher}")).exits(1);
    (sandbox.verdicts("out").into_values().collect(), ran)
}

const NULL: &str = "int main(void) { int *volatile p = 0; return *p; }";

#[test]
fn a_crash_is_an_error_only_if_a_limit_refused_memory() {
    let uses = |bytes| {
        format!("int main(void) {{ volatile char *volatile p = malloc({bytes}); *p = 1; }}")
    };
    let (large, absurd) = (uses("500000000"), uses("1L << 46"));
    let programs = [
        ("a-large", &*large),
        ("b-checked", "int main(void) { void *volatile p = malloc(500000000); return !p; }"),
        ("c-static", "volatile char a[500000000]; int main(void) { return a[9]; }"),
        ("d-null", NULL),
        ("e-absurd", &absurd),
    ];
    let (verdicts, ran) = crashes(&programs, "--launcher 'prlimit --as=400000000'");
    assert_eq!(verdicts, ["error", "error", "error", "fail", "fail"], "{}", ran.all());
    ran.says("it was refused memory");
    for launcher in ["", "--launcher 'prlimit --as=64000000000'"] {
        let (verdicts, ran) = crashes(&programs, launcher);
        assert_eq!(verdicts, ["pass", "pass", "pass", "fail", "fail"], "{}", ran.all());
    }
}

/// As a runtime's handler may be, when it prints a backtrace.
#[test]
fn memory_that_is_refused_after_a_crash_does_not_excuse_it() {
    let source = "#include <signal.h>
static void report(int number) { void *volatile p = malloc(500000000); signal(number, SIG_DFL); }
int main(void) { signal(SIGSEGV, report); *(volatile int *)8 = 1; }";
    let (verdicts, ran) = crashes(&[("a", source)], "--launcher 'prlimit --as=400000000'");
    assert_eq!(verdicts, ["fail"], "{}", ran.all());
}

#[test]
fn a_crash_under_a_limit_is_an_error_where_ptrace_is_forbidden() {
    let sandbox = Sandbox::new();
    let forbids = "#include <errno.h>\nlong ptrace() { errno = EPERM; return -1; }";
    sandbox.write("forbid.c", forbids).write("p/a.c", NULL);
    Ran::of(sandbox.program("gcc").args(["-shared", "-fPIC", "forbid.c", "-o", "forbid.so"]))
        .exits(0);
    let folder = sandbox.path("").display().to_string();
    let launcher =
        format!("LD_LIBRARY_PATH=\"$LD_LIBRARY_PATH:{folder}\" LD_PRELOAD=forbid.so exec \"$@\"");
    let launcher = sandbox.script("launch", &launcher);
    for (limit, verdict) in [("", "1 fail"), ("prlimit --as=400000000", "may not use ptrace")] {
        let mut run = sandbox.command("run --programs p --launcher");
        Ran::of(run.arg(format!("{limit} '{launcher}'"))).exits(1).says(verdict);
    }
}

#[test]
fn a_small_stack_is_an_error_and_a_recursion_without_end_a_failure() {
    let programs = [
        ("a-frame", "int main(void) { volatile char a[20000000]; a[0] = 0; return a[0]; }"),
        (
            "b-endless",
            "int main(void) { volatile char a[999999]; a[0] = 0; return main() + a[0]; }",
        ),
    ];
    let (verdicts, ran) = crashes(&programs, "--launcher 'prlimit --stack=8000000:'");
    assert_eq!(verdicts, ["error", "fail"], "{}", ran.all());
}

#[test]
#[cfg(target_arch = "x86_64")]
fn an_instruction_that_the_processor_lacks_is_an_error_and_a_trap_a_failure() {
    let programs = [
        // Only the Xeon Phi had it.
        ("a-foreign", r#"int main(void) { __asm__("vexp2ps %zmm0, %zmm0"); }"#),
        ("b-trap", "int main(void) { __builtin_trap(); }"),
    ];
    let (verdicts, ran) = crashes(&programs, "");
    assert_eq!(verdicts, ["error", "fail"], "{}", ran.all());
}

#[test]
fn a_case_that_cannot_reserve_its_addresses_is_an_error() {
    let line = "run data/out-of-memory/c --launcher 'prlimit --as=400000000'";
    Sandbox::new().accord(line).exits(1).says("1 error").says("the machine stopped it");
}
