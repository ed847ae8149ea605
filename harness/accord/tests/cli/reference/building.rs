//! The stand-ins in users' builds.

use super::STALE;
use crate::sandbox::Sandbox;

const MODULE: &str = "module fields
  use openacc
  real, allocatable :: a(:)
  !$acc declare create(a)
contains
  subroutine fill(n)
    include 'size.h'
    allocate(a(n))
    !$acc parallel loop present(a)
    do i = 1, n
      a(i) = merge(i * FACTOR + offset, 0, acc_on_device(acc_device_not_host))
    end do
    !$acc update self(a)
  end subroutine
end module
";
const MAIN: &str = "use fields
call fill(10)
print '(a, i0, a, i0)', 'sum ', nint(sum(a)), ' kind ', kind(a)
end
";

fn fortran_project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("src/fields.F90", MODULE).write("src/main.f90", MAIN);
    sandbox.write("src/size.h", "integer, parameter :: offset = 1\n");
    sandbox
}

#[test]
fn a_makefile_for_nvfortran_needs_only_another_compiler() {
    let sandbox = fortran_project();
    sandbox.write(
        "Makefile",
        "FC = nvfortran\n\
         FFLAGS = -fast -r8 -acc=gpu -gpu=cc80,lineinfo -Minfo=accel -Mpreprocess -Kieee -tp px -module obj -DFACTOR=2\n\
         model: obj/fields.o obj/main.o\n\t$(FC) $(FFLAGS) $^ -o $@ -cudalib=cublas\n\
         obj/fields.o: src/fields.F90\n\t$(FC) $(FFLAGS) -g -MD -c $< -o $@\n\
         obj/main.o: src/main.f90\n\t$(FC) $(FFLAGS) -c $< -o $@\n",
    );
    sandbox.on_reference("make FC=gfortran; ./model").exits(0).says("sum 120 kind 8");
    let dependencies = sandbox.read("obj/fields.d");
    assert!(
        dependencies.contains("obj/fields.o") && dependencies.contains("size.h"),
        "{dependencies}"
    );
    let lines =
        sandbox.on_reference("readelf --debug-dump=decodedline obj/fields.o").exits(0).stdout;
    let has_line =
        |line| lines.lines().any(|it| it.split_whitespace().take(2).eq(["fields.F90", line]));
    assert!(has_line("11") && !lines.contains("translated"), "{lines}");
}

#[test]
fn cmake_finds_openacc_and_builds_libraries() {
    let sandbox = fortran_project();
    sandbox.write("src/stale.c", STALE.replace("int main", "int run"));
    sandbox.write("src/main.cpp", "extern \"C\" int run();\nint main() { run(); }");
    sandbox.write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.16)
         project(mixed C CXX Fortran)
         find_package(OpenACC REQUIRED)
         message(STATUS \"date ${OpenACC_C_SPEC_DATE} ${OpenACC_Fortran_SPEC_DATE}\")
         add_compile_definitions(FACTOR=3 UPDATE)
         add_library(fields STATIC src/fields.F90)
         target_link_libraries(fields OpenACC::OpenACC_Fortran)
         add_library(stale SHARED src/stale.c)
         target_link_libraries(stale OpenACC::OpenACC_C)
         add_executable(model src/main.f90)
         target_link_libraries(model fields)
         add_executable(other src/main.cpp)
         target_link_libraries(other stale)",
    );
    let line = "CC=gcc CXX=g++ FC=gfortran cmake -B b; cmake --build b; b/model; b/other";
    sandbox.on_reference(line).exits(0).says("date 202506 202506").says("sum 175").says("a is 5");
}

#[test]
fn fixed_form_keeps_its_columns_and_its_conditional_lines() {
    let sandbox = Sandbox::new();
    let numbered = |line: &str| format!("{line:72}CARD0010\r\n");
    let lines = [
        "      character*80 text",
        "      n = 0",
        "c$acc parallel loop reduction(+:n)",
        "      do 10 i = 1, 4",
        "   10 n = n + i",
        "c@acc n = n + 100",
        "c$    n = n + 1000",
        "      text = 'a",
        "     &b'",
        "      print '(i0,1x,i0)', n, len_trim(text)",
        "      end",
    ];
    sandbox.write("old deck.f", lines.map(numbered).concat());
    sandbox.on_reference("gfortran 'old deck.f'; ./a.out").exits(0).says("110 59");
    sandbox.on_reference("gfortran -mp 'old deck.f'; ./a.out").exits(0).says("1110 59");
    sandbox.on_reference("gfortran -noacc 'old deck.f'; ./a.out | grep -x '10 59'").exits(0);
}

#[test]
fn macros_are_expanded_in_every_directive() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "macros.c",
        r#"#include <openacc.h>
#include <stdio.h>
#define SECOND 1
#define ACC(words) _Pragma(#words)
#define SUM(x) reduction(+:x)
int main(void) {
  int total = 0;
#pragma acc set device_num(SECOND)
#undef SECOND
  ACC(acc parallel loop SUM(total))
  for (int i = 0; i < 5; i++) total += i;
  printf("%d on device %d\n", total, acc_get_device_num(acc_device_nvidia));
}
"#,
    );
    sandbox.write("flags", "-Wall -Werror -std=c99 -pedantic-errors -flto -pipe -o 'a program'");
    let line = "gcc @flags -x c - <macros.c; './a program'";
    sandbox.on_reference(line).exits(0).says("10 on device 1");
}

#[test]
fn what_nvcpp_gives_unasked_is_there() {
    let sandbox = Sandbox::new();
    let keyword =
        "#include <omp.h>\nvoid f(double *restrict x) { *x = omp_get_wtime(); }\nint main() {}";
    sandbox
        .write("keyword.cpp", keyword)
        .write("name.cpp", "int f(int *restrict) { return 2 * *restrict; }");
    sandbox.on_reference("g++ keyword.cpp name.cpp; ./a.out").exits(0);
}

#[test]
fn openmp_target_regions_stay_on_the_host() {
    let sandbox = Sandbox::new();
    let source = "int main(void) {\nint n = 0;\n#pragma omp target map(n)\nn++;\n#pragma acc serial copy(n)\nn++;\nreturn n;\n}";
    let ran = sandbox
        .write("a.c", source)
        .on_reference("gcc -mp -gpu=managed -c a.c; gcc -mp a.o; ./a.out");
    assert_eq!(ran.exits(2).all(), "");
}

#[test]
fn what_cannot_be_built_gets_one_message_with_its_line() {
    let sandbox = Sandbox::new();
    let sources = [
        (
            "a.f90",
            "program p\nuse cudafor\nreal, device :: a(4)\nend\n",
            "a.f90:2: sorry",
            "out of its scope",
        ),
        ("b.f90", "program p\nreal, device :: a(4)\nend\n", "b.f90:2: sorry", "`device`"),
        ("c.c", "\n#include <cublas_v2.h>\n", "c.c:2: sorry", "out of its scope"),
        ("d.c", "void f(void) {\n#pragma acc parallel gang\n;\n}\n", "d.c:2: error", "[syntax."),
    ];
    for (name, source, place, cause) in sources {
        let ran = sandbox.write(name, source).on_reference(&format!("gfortran -c {name}"));
        let ran = ran.exits(1).says(place).says(cause);
        assert_eq!(ran.all().lines().count(), 1, "{}", ran.all());
    }
    sandbox.on_reference("gfortran -Mupcase -c a.f90").exits(1).says("`-Mupcase` is not supported");
    // The compiler's own errors are about the user's lines.
    sandbox.write("e.f90", "implicit none\n!$acc serial\nx = 1\n!$acc end serial\nend\n");
    sandbox.on_reference("gfortran -c e.f90").exits(1).says("e.f90:3:");
    assert!(!sandbox.path("e.o").exists());
}

#[test]
fn a_script_that_leads_back_to_a_stand_in_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.script("loop/gcc", "exec \"$(accord compilers)/gcc\" \"$@\"");
    sandbox.on_reference("ACCORD_GCC=\"$PWD/loop\" gcc -dumpversion").exits(1).says("leads back");
}

#[test]
fn builds_that_start_at_once_share_one_new_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "use, intrinsic :: openacc\nprint *, openacc_version\nend\n");
    let one = "\"$(accord compilers --cache 'new cache')/gfortran\" a.f90 -o $n && ./$n";
    let ran = sandbox.on_reference(&format!("for n in 1 2 3 4; do ({one}) & done; wait")).exits(0);
    assert_eq!(Vec::from_iter(ran.all().split_whitespace()), ["202506"; 4]);
}
