fn main() {
    println!("cargo::rerun-if-changed=src/reduction.c");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libaccord_reference_runtime.so");
    cc::Build::new().file("src/reduction.c").flag("-fwrapv").compile("reduction");
}
