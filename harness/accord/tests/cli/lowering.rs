//! Compilers that go no further than intermediate code. LLVM's snapshots move, so scripts stand in for them,
//! and give what flang and clang 24 really wrote for our programs: see `recordings/llvm/record`.

use crate::sandbox::{Ran, Sandbox, TESTS};
use serde_json::Value;

/// Like the real ones, it links nothing and has no `openacc` module or header.
const COMPILER: &str = r#"name=$(basename "$0") here=$(dirname "$0") source='' output=''
case $1 in
  --version) exec cat "$RECORDED/$name.version" ;;
  -###) echo " \"$here/flang\" \"-fc1\" \"-fintrinsic-modules-path\" \"/intrinsic\"" >&2; exit ;;
esac
case "$*" in
  "-fc1 -fopenacc -emit-hlfir -fintrinsic-modules-path /intrinsic "* | *-fclangir*-emit-cir*) ;;
  *) echo "error: it cannot link" >&2; exit 1 ;;
esac
for word; do
  case $word in *.[fF]90 | *.c) source=$word ;; *.mlir) output=$word ;; esac
done
grep -q '^module openacc$' "$source" && touch openacc.mod
if grep -q '^ *use openacc$' "$source" && [ ! -f openacc.mod ]; then echo "$source:1:1: error: no module" >&2; exit 1; fi
if grep -q '<openacc.h>' "$source" && ! grep -qs acc_copyin accord-support/openacc.h; then
  echo "$source:1:1: error: no header" >&2; exit 1
fi
case $source in
  probe.*) echo 'array<202211xi32>' >"$output" ;;
  clang-crash*.c) cat "$RECORDED/${source%.c}.txt" >&2; exit 1 ;;
  *) sed -f "$here/edits" "$RECORDED/$name.mlir" >"$output" ;;
esac"#;

const IMPLICIT_DATA: &str =
    r#"sed -f "$(dirname "$0")/edits" "$RECORDED/flang-implicit.mlir" >"$5""#;

struct Llvm(Sandbox);

impl Llvm {
    /// `edits` is a script for sed, which makes the compilers go wrong.
    fn new(edits: &str) -> Self {
        let sandbox = Sandbox::new();
        for (name, body) in [("flang", COMPILER), ("clang", COMPILER), ("fir-opt", IMPLICIT_DATA)] {
            sandbox.script(
                &format!("bin/{name}"),
                &format!("RECORDED='{TESTS}/recordings/llvm'\n{body}"),
            );
        }
        sandbox.write("bin/edits", edits);
        Self(sandbox)
    }

    fn accord(&self, compiler: &str, line: &str) -> Ran {
        let option = if compiler == "flang" { "--fc" } else { "--cc" };
        let mut command = self.0.command(&format!("{line} {option} bin/{compiler}"));
        Ran::of(command.env_remove("ACCORD_RUNNER").env_remove("ACCORD_TRACER"))
    }

    fn scenario(&self, compiler: &str) -> (Ran, Value) {
        let language = if compiler == "flang" { "fortran" } else { "c" };
        let cases = format!("{TESTS}/recordings/llvm/cases");
        let line = format!("run --cases '{cases}' --exact lowered/sections/{language} --out out");
        (self.accord(compiler, &line), self.0.results("out").remove(0))
    }
}

#[test]
fn recorded_code_agrees_with_the_model_and_is_never_said_to_have_run() {
    for (compiler, rest) in [("flang", ""), ("clang", ", implicit data apart")] {
        let llvm = Llvm::new("");
        let (ran, result) = llvm.scenario(compiler);
        ran.exits(0).says("on no device");
        assert_eq!(result["verdict"], "skip");
        assert_eq!(result["reason"], "it was only lowered, and never ran");
        let mut findings = result["findings"].as_array().unwrap().iter();
        let lowering = findings.find(|finding| finding["check"] == "lowering").unwrap();
        assert_eq!(lowering["seen"], format!("9 directives are lowered as the model says{rest}"));
    }
}

#[test]
fn each_kind_of_wrong_lowering_fails() {
    for (compiler, edit, words) in [
        ("flang", "s/ = acc.copyin / = acc.create /", "`dynamic create a(0..100; 2..5)`"),
        ("flang", "/^ *acc.copyout/d", "data lacks `copyout c(0..1000)`"),
        ("flang", "s/arith.constant 201 :/arith.constant 202 :/", "`update_self b(201..400)`"),
        ("flang", "s/acc_copyout_zero/acc_copyout/", "in place of `zero create c(0..1000)`"),
        ("flang", "s/ structured(false)//", "has `copyin a(0..100; 2..5)`"),
        (
            "flang",
            "/implicit(true)/s/acc.firstprivate /acc.copyin /",
            "in place of `firstprivate x`",
        ),
        ("flang", "/implicit(true)/s/acc.present /acc.firstprivate /", "adds `firstprivate c"),
        ("flang", "s/ finalize//", "exit data lacks `finalize`"),
        ("clang", "s/cir.int<300>/cir.int<299>/", "`dynamic copyin s.p(0..299)`"),
        ("clang", "s/ ifPresent//", "update lacks `if_present`"),
        ("clang", "/acc.wait/d", "the program has `data` in place of `wait`"),
        ("clang", "/name(\"g\")/s/acc.create /acc.copyin /", "`copyin g` in place of `create g`"),
    ] {
        let (ran, result) = Llvm::new(edit).scenario(compiler);
        ran.exits(1).says(words);
        assert_eq!(result["verdict"], "fail", "{edit}");
    }
}

#[test]
fn code_that_is_not_understood_blames_nobody() {
    for edit in ["s/arith.subi/arith.newer/", "s/varPtr/newer/"] {
        let (ran, result) = Llvm::new(edit).scenario("flang");
        ran.exits(1).says("the lowered code was not understood");
        assert_eq!(result["verdict"], "error", "{edit}");
    }
}

#[test]
fn a_listed_failure_that_is_gone_is_reported_without_a_pass() {
    let llvm = Llvm::new("");
    let entry = "title: A title\nreason: A reason\nprograms: [{id: 'lowered/*', causes: [{check: lowering}]}]";
    llvm.0.write("site/expected/flang/gone.yaml", entry);
    let cases = format!("{TESTS}/recordings/llvm/cases");
    llvm.accord("flang", &format!("run --cases '{cases}' --site site lowered/sections/fortran"))
        .exits(1)
        .says("was lowered, though never run");
}

#[test]
fn a_compiler_with_no_interface_gets_the_references() {
    let llvm = Llvm::new("");
    llvm.0.write("programs/uses.f90", "use openacc\nend\n");
    llvm.0.write("programs/includes.c", "#include <openacc.h>\nint main(void) { return 0; }\n");
    for compiler in ["flang", "clang"] {
        llvm.accord(compiler, "doctor")
            .says("claims OpenACC 3.3; lowers")
            .says("gets the reference's");
        llvm.accord(compiler, "run --programs programs --out out").exits(0);
        let results = llvm.0.results("out");
        assert!(results.iter().any(|it| it["reason"] == "it was only lowered, and never ran"));
    }
}

#[test]
fn a_crash_is_named_by_its_place_and_its_ticket_has_llvms_form() {
    let llvm = Llvm::new("");
    let source = std::fs::read(format!("{TESTS}/recordings/llvm/atomic.c")).unwrap();
    llvm.0.write("programs/clang-crash.c", &source).write("programs/clang-crash-plain.c", &source);
    llvm.accord("clang", "run --programs programs --out out")
        .exits(1)
        .says("crash in clang::Decl::getMaxAlignment, at libclang-cpp");
    let results = llvm.0.results("out");
    assert_eq!(results[0]["reason"], results[1]["reason"], "with a symbolizer and without");
    let id = llvm.0.verdicts("out").into_keys().next().unwrap();
    llvm.accord("clang", &format!("repro {id} --from out --out ticket")).exits(0);
    let ticket = llvm.0.read("ticket/ticket.txt");
    for words in
        ["Title: [clang][OpenACC] ", "ClangIR, openacc, crash-on-valid", "```c\n", "-emit-cir"]
    {
        assert!(ticket.contains(words), "no `{words}` in:\n{ticket}");
    }
}

#[test]
fn the_same_runner_runs_programs_once_the_compiler_can_link_them() {
    let llvm = Llvm::new("");
    let version = format!("[ $1 = --version ] && exec cat '{TESTS}/recordings/llvm/flang.version'");
    llvm.0.script("bin/flang", &format!("{version}\nexec gfortran -foffload=disable \"$@\""));
    llvm.0
        .write("programs/right.f90", "use openacc\nend\n")
        .write("programs/wrong.f90", "stop 4\nend\n");
    llvm.accord("flang", "run --programs programs --out out").exits(1).says("status 4");
    assert_eq!(Vec::from_iter(llvm.0.verdicts("out").into_values()), ["pass", "fail"]);
}

#[test]
fn a_program_may_use_the_module_accord_for_its_plain_checks() {
    let sandbox = Sandbox::new();
    sandbox.write("programs/checks.f90", "use accord\ncall accord_check(.true., 'it')\nend\n");
    sandbox.accord("run --programs programs").exits(0).says("1 pass");
}
