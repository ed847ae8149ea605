//! Programs in C and C++ that check what the translator made of them.

use crate::sandbox::{Sandbox, TESTS};

fn passes(compiler: &str, program: &str) {
    let line = format!("{compiler} '{TESTS}/reference-c/{program}' -o program; ./program");
    let ran = Sandbox::new().on_reference(&line);
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "0 failures\n"), "{}", ran.all());
}

#[test]
fn each_name_in_c_finds_the_copy_on_the_device() {
    passes("gcc -std=c89", "names.c");
}

#[test]
fn each_name_in_cpp_finds_the_copy_on_the_device() {
    passes("g++ -std=c++17", "names.cpp");
}

#[test]
fn gangs_share_every_form_of_loop() {
    passes("gcc", "loops.c");
    passes("g++ -std=c++98 -x c++", "loops.c");
}

#[test]
fn a_routine_for_cuda_is_not_left_to_libgomp() {
    let sandbox = Sandbox::new();
    let source = "void *acc_get_cuda_stream(int);\nint main(void) { acc_get_cuda_stream(1); }\n";
    sandbox.write("stream.c", source);
    sandbox.on_reference("gcc stream.c; ./a.out").exits(1).says("`acc_get_cuda_stream` needs CUDA");
}
