//! `accord check` around a project's own tests.

use super::STALE;
use crate::mistakes::places;
use crate::sandbox::{Ran, Sandbox};
use serde_json::Value;

const PROJECT: &str = "cmake_minimum_required(VERSION 3.20)
project(model C)
enable_testing()
find_package(OpenACC REQUIRED)
foreach(name plain right wrong)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} OpenACC::OpenACC_C)
  add_test(${name} ${name})
endforeach()
add_test(right-again right)
add_test(script sh -c true)
";

#[test]
fn under_ctest_tests_are_no_ranks_and_need_no_directives() {
    let sandbox = Sandbox::new();
    let wrong = STALE.replace("return 3", "return 0");
    let right = wrong.replace("    printf(", "#pragma acc update self(a)\n    printf(");
    sandbox.write("CMakeLists.txt", PROJECT).write("plain.c", "int main(void) { return 0; }");
    sandbox.write("right.c", right).write("wrong.c", wrong);
    let compiler = sandbox.stand_in("gcc");
    Ran::of(sandbox.program("cmake").args(["-B", "b"]).env("CC", compiler.get_program())).exits(0);
    Ran::of(sandbox.program("cmake").args(["--build", "b"])).exits(0);

    let (ran, found) = sandbox.check("-- ctest --test-dir b -j 2");
    let ran = ran.exits(1).says("100% tests passed");
    assert_eq!(places(&found["findings"]), ["stale_host a 8"]);
    assert_eq!(found["findings"][0]["ranks"], Value::Null);
    assert!(!ran.stderr.contains("rank"), "{}", ran.stderr);
    for choice in ["-E wrong", "-R plain"] {
        sandbox
            .accord(&format!("check -- ctest --test-dir b {choice}"))
            .exits(0)
            .says("no mistake");
    }
}
