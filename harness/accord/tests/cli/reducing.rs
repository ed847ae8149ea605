//! `accord reduce` on source files.

mod buried;
mod causes;

use crate::sandbox::{Ran, Sandbox, TESTS, eventually};

/// GCC's `update` moves nothing for the bare name of a declared global.
const FIELDS: &str = "\u{feff}MODULE fields\r
  IMPLICIT NONE\r
  INCLUDE 'sizes.inc'\r
  INTEGER :: g(n), spare(n)\r
  !$ACC DECLARE CREATE(g)\r
END MODULE\r
";

const MAIN: &str = "C     Fixed form, with an input file.
      USE FIELDS
      OPEN(9, FILE='start.txt')
      READ(9, *) K
      G = K
      SPARE = 2
C$ACC UPDATE DEVICE(G)
C$ACC SERIAL COPYOUT(M)
      M = G(1)
C$ACC END SERIAL
      PRINT *, 'first', M
      END
";

/// It stands for a compiler with a defect: `gcc`, with this done to each source first.
pub fn compiler_that(sandbox: &Sandbox, action: &str) -> String {
    let body = format!(
        "case \" $* \" in *' -E '*) ;; *-fopenacc*)\n\
         for file; do case $file in probe*) ;; *.c) {action} ;; esac; done\nesac\nexec gcc \"$@\""
    );
    sandbox.script("bin/faulty", &body)
}

/// What `accord check` says of it, or else why the reference cannot build it.
fn checked(sandbox: &Sandbox, sources: &[&str]) -> Ran {
    let folder = sandbox.accord("compilers").exits(0).stdout;
    let has = |extension| sources.iter().any(|it| it.ends_with(extension));
    let name = if has(".f90") {
        "gfortran"
    } else if has(".cpp") {
        "g++"
    } else {
        "gcc"
    };
    let mut compiler = sandbox.program(format!("{}/{name}", folder.trim()));
    let build = Ran::of(compiler.args(sources).args(["-o", "program"]));
    if build.status == 0 { sandbox.accord("check -- ./program") } else { build }
}

fn is_valid(sandbox: &Sandbox, sources: &[&str]) -> bool {
    checked(sandbox, sources).status == 0
}

fn lines(sandbox: &Sandbox, name: &str) -> usize {
    sandbox.read(name).lines().count()
}

#[test]
fn an_application_becomes_one_file_that_checks_itself_and_a_ticket() {
    let sandbox = Sandbox::new();
    sandbox.write("my app/main.f", MAIN).write("my app/z.f90", FIELDS).write("start.txt", "7\n");
    sandbox.write("my app/sizes.inc", "INTEGER, PARAMETER :: n = 1000\n");
    sandbox
        .accord(
            "reduce 'my app/main.f' 'my app/z.f90' --input start.txt --flags=-DUNUSED --out out",
        )
        .exits(0)
        .says("keeping: the output differs at `first")
        .says("the listed defect update-declared-global")
        .says("Workaround: ");
    let bug = sandbox.read("out/bug.f90");
    assert!(
        lines(&sandbox, "out/bug.f90") <= 16 && bug.contains("stop 3") && !bug.contains("spare"),
        "{bug}"
    );
    assert_eq!([sandbox.read("my app/main.f"), sandbox.read("my app/z.f90")], [MAIN, FIELDS]);
    let ticket = sandbox.read("out/ticket.txt");
    for part in [
        &*bug,
        "$ gfortran -fopenacc -foffload=nvptx-none ",
        "Component: middle-end\nKeywords: openacc, wrong-code",
        "It should print `first 1`, and prints `first 0`.",
        "section 2.14.4",
        "-O0 on accord virtual GPU",
        "Configured with",
        "(g(:))",
    ] {
        assert!(ticket.contains(part), "no `{part}` in {ticket}");
    }
    assert!(
        !["UNUSED", "start.txt", "accord test"].iter().any(|part| ticket.contains(part)),
        "{ticket}"
    );
    sandbox.run_script("out/run.sh").exits(3).says("The defect is present on the virtual GPU");
    sandbox.run_script("out/control/run.sh").exits(0);
    sandbox.accord("run --cases out/cases --out again").exits(1).says("1 pass, 1 fail");
    sandbox.accord("new mine/bug out/bug.f90 --site site").exits(0);
    sandbox.accord("run mine/ --site site --out again").exits(1).says("1 fail");
}

/// A launcher fails a program that starts MPI and does not end it, so neither call can go alone.
#[test]
fn mpi_goes_if_the_defect_does_not_need_it() {
    let sandbox = Sandbox::new();
    let main = "use fields\nuse mpi\ncall mpi_init(ierror)\ng = 7\n!$acc update device(g)\n\
        !$acc serial copyout(m)\nm = g(1)\n!$acc end serial\nprint *, m\ncall mpi_finalize(ierror)\nend\n";
    sandbox.write("main.f90", main).write("fields.f90", FIELDS);
    sandbox.write("sizes.inc", "INTEGER, PARAMETER :: n = 1000\n");
    sandbox.accord("reduce main.f90 fields.f90 --out out").exits(0).says("update-declared-global");
    let ticket = sandbox.read("out/ticket.txt");
    assert!(!ticket.contains("mpi_") && !ticket.contains("mpirun"), "{ticket}");
}

#[test]
fn a_crash_of_the_compiler_needs_no_main_program_and_is_not_named() {
    let sandbox = Sandbox::new();
    let crash = "gcc -fopenacc -fsyntax-only -w \"$file\" 2>&1 | grep 'invalid' && exit 1\n! grep -q 'gang.*vector' \"$file\" || { echo 'x.c:1:1: internal compiler error: in f, at g.cc:1' >&2; exit 1; }";
    let compiler = compiler_that(&sandbox, crash);
    sandbox.write(
        "include/loops.h",
        "#pragma once\n#include <math.h>\n#define EACH(i) for (int i = 0; i < N; i++)\n",
    );
    let source = "#include <loops.h>\n#include <loops.h>\nvoid other(void) {}\nvoid scale(float *a) {\n#ifdef _OPENACC\n\
                  #pragma acc parallel loop gang vector copy(a[0:N])\n#endif\n  EACH(i) a[i] = sqrtf(a[i]);\n}\n";
    sandbox.write("scale.c", source);
    let mut reduce = sandbox.command("reduce scale.c --flags '-Iinclude -DN=500' --out out");
    Ran::of(reduce.arg("--cc").arg(&compiler))
        .exits(0)
        .says("the compiler crashes: internal")
        .says("No listed defect");
    let bug = sandbox.read("out/bug.c");
    assert!(lines(&sandbox, "out/bug.c") <= 4 && bug.contains("loop gang vector\n"), "{bug}");
    Ran::of(sandbox.program("out/run.sh").env("CC", &compiler)).exits(1).says("defect is present");
    Ran::of(sandbox.program("out/run.sh").env("CC", "gcc")).exits(0);
}

pub const SUM: &str = "#include <stdio.h>
int main(void) {
  int a[64], sum = 0;
  for (int i = 0; i < 64; i++) a[i] = 1;
#pragma acc parallel loop copy(a)
  for (int i = 0; i < 64; i++) a[i] += i;
  for (int i = 0; i < 64; i++) sum += a[i];
  printf(\"sum %d\\n\", sum);
}
";

/// Without its guards, the reducer could get a wrong sum from `copyin`, from no `loop`, or from no first loop.
#[test]
fn a_difference_between_levels_is_kept_and_the_result_is_valid() {
    let sandbox = Sandbox::new();
    let lose_download =
        "case \" $* \" in *' -O0 '*) ;; *) sed -i 's/ copy(/ copyin(/' \"$file\" ;; esac";
    let compiler = compiler_that(&sandbox, lose_download);
    let in_region = SUM.replace(
        "#pragma acc parallel loop copy(a)",
        "#pragma acc data copy(a)\n#pragma acc parallel loop",
    );
    sandbox.write("sum.c", in_region).write("other.yaml", "extends: gcc\nimplementation: other\n");
    let mut reduce =
        sandbox.command("reduce sum.c --runner other.yaml --against-flags=-O0 --out out");
    Ran::of(reduce.arg("--cc").arg(&compiler)).exits(0).says("No listed defect");
    let report = sandbox.read("out/REPORT.md");
    assert!(
        report.contains("| -O0 | accord virtual GPU | pass |")
            && report.contains("| -O2 | accord virtual GPU | fails |"),
        "{report}"
    );
    assert!(sandbox.read("out/bug.c").contains("acc parallel"), "{}", sandbox.read("out/bug.c"));
    assert!(is_valid(&sandbox, &["out/bug.c"]));
    Ran::of(
        sandbox.program("out/run.sh").env("CC", &compiler).env("PATH", Sandbox::path_with_accord()),
    )
    .says("The defect is present");
}

#[test]
fn a_mistake_of_the_original_is_named_and_nothing_is_reduced() {
    let sandbox = Sandbox::new();
    sandbox.write("stale.c", SUM.replace("copy(a)", "copyin(a)"));
    sandbox
        .accord("reduce stale.c --out out")
        .exits(1)
        .says("error[stale_host]")
        .says("--> stale.c:7");
    sandbox.write("beyond.c", SUM.replace("i < 64; i++) sum", "i < 65; i++) sum"));
    sandbox.accord("reduce beyond.c --out out").exits(1).says("beyond.c:7").says("out of bounds");
    assert!(!sandbox.path("out/bug.c").exists());
}

#[test]
fn what_cannot_be_reduced_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox
        .write("fine.c", SUM)
        .write("part.c", "void absent(void);\nint main(void) { absent(); }\n");
    sandbox.accord("reduce fine.c --out out").exits(2).says("does the same as on the reference");
    sandbox
        .accord("reduce part.c --out out")
        .exits(2)
        .says("the reference cannot build the program");
    sandbox
        .accord("reduce fine.c --test /bin/false --out out")
        .exits(2)
        .says("does not exit with status 0");
    sandbox.accord("reduce fine.c --input absent --out out").exits(2).says("absent: No such file");
    sandbox.accord("reduce fine.c --out .").exits(2).says("is inside the folder of --out");
    sandbox
        .write("theirs/bug.c", "mine")
        .accord("reduce fine.c --out theirs")
        .exits(2)
        .says("holds `bug.c`");
    assert_eq!(sandbox.read("theirs/bug.c"), "mine");
}

/// Without `n++` the program never ends, and floods its output.
#[test]
fn a_script_decides_and_a_candidate_that_floods_costs_only_itself() {
    let sandbox = Sandbox::new();
    let source = "#include <stdio.h>\nint main(int count, char **words) {\n  int n = 0;\n  puts(\"noise\");\n  \
                  while (n < 2) {\n    puts(\"again\");\n    n++;\n  }\n}\n";
    sandbox
        .write("a.c", source)
        .script("twice", "grep -q while \"$1\" && [ \"$(./program | grep -c again)\" = 2 ]");
    sandbox.accord("reduce a.c --test twice --timeout 1 --out out -- unused").exits(0);
    let bug = sandbox.read("out/bug.c");
    assert!(
        bug.contains("n++")
            && !bug.contains("noise")
            && !sandbox.read("out/run.sh").contains("unused"),
        "{bug}"
    );
}

#[test]
fn a_program_of_a_run_is_reduced_and_an_interruption_leaves_the_best_so_far() {
    let sandbox = Sandbox::new();
    sandbox.accord("run --exact atomics/narrow/c --out run").exits(0);
    let mut command = sandbox.command("reduce atomics/narrow/c --from run --out out");
    let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    let size = || sandbox.path("out/bug.c").metadata().map(|file| file.len()).ok();
    eventually("a first result", || size().is_some());
    let first = size();
    eventually("a smaller result", || size() < first);
    Ran::of(sandbox.program("kill").args(["-INT", &child.id().to_string()])).exits(0);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let report = sandbox.read("out/REPORT.md");
    assert!(report.contains("stopped early") && report.contains("atomic-16-bits"), "{report}");
    sandbox.run_script("out/run.sh").exits(3);
}

#[test]
fn with_another_compiler_the_reference_is_the_judge_too() {
    let sandbox = Sandbox::new();
    // Its programs run on the host, and it drops `+= i`.
    let body = "case \" $* \" in *' --version '*) exec echo 'otherc 1.0' ;; *' -E '*) ;; *' -acc '*)
for file; do case $file in probe*) ;; *.c) grep -q 'acc parallel' \"$file\" && sed -i 's/+= i;/+= 0;/' \"$file\" ;; esac; done
esac
for word; do shift; [ \"$word\" = -acc ] && word=-fopenacc; set -- \"$@\" \"$word\"; done
exec gcc -foffload=disable \"$@\"";
    let compiler = sandbox.script("bin/otherc", body);
    let runner = format!(
        "compilers: {{c: '{compiler}'}}\nversion: {{args: [--version], pattern: 'otherc (\\S+)'}}\n\
         flags: [{{with: [-acc]}}]\nhost_is_device: true\n"
    );
    sandbox
        .write("other.yaml", runner)
        .write("stale.c", SUM.replace("copy(a)", "copyin(a)"))
        .write("sum.c", SUM);
    let reduce = |name| {
        sandbox.accord(&format!(
            "reduce {name} --runner other.yaml --tracer none --time-limit 5 --out out"
        ))
    };
    reduce("stale.c").exits(1).says("error[stale_host]");
    reduce("sum.c").exits(0);
    assert!(sandbox.read("out/REPORT.md").contains("the reference runs it to the end"));
}

/// With no compute construct, the host's results are overwritten at the region's end, and the sum is wrong too.
#[test]
fn a_defect_inside_a_data_region_does_not_become_a_lost_result() {
    let sandbox = Sandbox::new();
    let compiler = compiler_that(&sandbox, "sed -i '/acc parallel/{n;n;s/+= i;/+= 0;/}' \"$file\"");
    let source = SUM.replace(
        "#pragma acc parallel loop copy(a)",
        "#pragma acc data copy(a)\n#pragma acc parallel loop",
    );
    sandbox.write("lost.c", source.replace("#pragma acc parallel loop\n", ""));
    sandbox.accord("reduce lost.c --out out").exits(1).says("error[lost_write]");
    sandbox.write("sum.c", source.replace(") a[i] += i;", ")\n    a[i] += i;"));
    Ran::of(sandbox.command("reduce sum.c --time-limit 15 --out out").arg("--cc").arg(&compiler))
        .exits(0);
    assert!(sandbox.read("out/bug.c").contains("acc parallel"), "{}", sandbox.read("out/bug.c"));
}

#[test]
fn a_scenario_that_needs_two_memories_is_reduced() {
    let sandbox = Sandbox::new();
    sandbox.accord("run --exact attach/on-release/c --out run").exits(0);
    sandbox
        .accord("reduce attach/on-release/c --from run --time-limit 10 --out out")
        .exits(0)
        .says("the listed defect no-detach-on-release");
    assert!(sandbox.read("out/REPORT.md").contains("the reference runs it to the end"));
}

/// The compiler logs each source that it compiles, and loses a store in `kernel`.
#[test]
fn a_large_program_loses_what_never_ran_at_once_and_unchanged_files_are_not_built_again() {
    let sandbox = Sandbox::new();
    let log = sandbox.path("compiled");
    let action =
        format!("md5sum <\"$file\" >>'{}'; sed -i 's/+= i;/+= 0;/' \"$file\"", log.display());
    let compiler = compiler_that(&sandbox, &action);
    let unrun: String = (0..200).map(|n| format!("    total += {n};\n")).collect();
    let library = format!(
        "int total;\nvoid other(int n) {{\n  total = 1;\n  if (n > 5) {{\n{unrun}{unrun}  }}\n}}\n"
    );
    let main = SUM.replace(
        "int main(void) {",
        "void other(int);\nint main(int n, char **words) {\n  other(n);",
    );
    sandbox.write("library.c", library).write("main.c", main);
    let mut reduce = sandbox.command("reduce library.c main.c -j 1 --out out");
    let mut child =
        reduce.arg("--cc").arg(&compiler).stdout(std::process::Stdio::null()).spawn().unwrap();
    let size = || std::fs::read_to_string(sandbox.path("out/bug-1.c")).map(|it| it.lines().count());
    eventually("a first result", || size().is_ok());
    eventually("a shorter library", || !size().is_ok_and(|lines| lines > 10));
    let compiled = sandbox.read("compiled");
    Ran::of(sandbox.program("kill").args(["-INT", &child.id().to_string()])).exits(0);
    child.wait().unwrap();
    // After the two originals come their two trees. Then main on one thread, the two that stop early, and the shorter library.
    let texts = std::collections::BTreeSet::from_iter(compiled.lines().skip(2).take(6));
    assert_eq!(texts.len(), 6, "{compiled}");
}

/// The script needs only the use of the array, so nothing need print what that gives.
#[test]
fn an_array_whose_values_do_not_reach_the_output_stays_set() {
    let sandbox = Sandbox::new();
    let source = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n  double *a = malloc(8), top;\n  a[0] = -1;\n\
                  #pragma acc serial copyin(a[0:1]) copyout(top)\n  top = 2 * a[0];\n  printf(\"top %g\\n\", top);\n}\n";
    sandbox.write("top.c", source);
    let test = "grep -q 'malloc(8)' \"$1\" && grep -q '= 2 \\* a\\[0\\];' \"$1\"";
    let mut reduce = sandbox.command("reduce top.c --out out --test");
    Ran::of(reduce.arg(sandbox.script("holds", test))).exits(0);
    assert!(sandbox.read("out/bug.c").contains("a[0] = "), "{}", sandbox.read("out/bug.c"));
}

/// Nothing is printed, so only the checker can tell that an element is unset.
#[test]
fn device_code_does_not_come_to_read_an_unset_element() {
    let sandbox = Sandbox::new();
    let crash = "! grep -q 'to = from.k. + row.k.' \"$file\" || ! grep -q 'row.0. =' \"$file\" || ! grep -q 'from.0. =' \"$file\" || \
                 ! grep -q 'serial.*copyout(to)' \"$file\" || ! grep -q '^  *work()' \"$file\" || \
                 { echo 'x.c:1:1: internal compiler error: in f, at g.cc:1' >&2; exit 1; }";
    let source = "int k = 1;\nvoid work(void) {\nint from[2], row[2], to;\nfrom[0] = 1;\nfrom[1] = 1;\n\
                  #pragma acc serial private(row) copyout(to)\n{\nrow[0] = 1;\nrow[1] = 1;\nto = from[k] + row[k];\n}\n}\n\
                  int main(void) {\n  work();\n}\n";
    sandbox.write("copy.c", source);
    let compiler = compiler_that(&sandbox, crash);
    Ran::of(sandbox.command("reduce copy.c --out out").arg("--cc").arg(&compiler)).exits(0);
    let bug = sandbox.read("out/bug.c");
    assert!(bug.contains("from[1] = ") && bug.contains("row[1] = "), "{bug}");
}

#[test]
fn a_legal_order_of_a_sum_is_no_symptom() {
    let sandbox = Sandbox::new();
    let source = "#include <stdio.h>\nint main(void) {\n  float sum = 0;\n\
        #pragma acc parallel loop reduction(+:sum)\n  for (int i = 0; i < 200000; i++) sum += 0.1f;\n\
        printf(\"%f\\n\", sum);\n}\n";
    sandbox.write("sum.c", source);
    sandbox.accord("reduce sum.c --out out").exits(2).says("by no more than rounding does");
    let compiler = compiler_that(&sandbox, "sed -i 's/i++/i += 2/' \"$file\"");
    Ran::of(sandbox.command("reduce sum.c --time-limit 0.1 --out out").arg("--cc").arg(&compiler))
        .exits(0)
        .says("keeping: the output differs");
}

#[test]
fn a_mistake_that_the_symptom_needs_gets_no_ticket_even_on_request() {
    let sandbox = Sandbox::new();
    let source = "#include <stdio.h>\nint main(void) {\n  int top[1] = {0};\n\
        #pragma acc parallel loop gang vector copy(top)\n  for (int i = 0; i < 64; i++) top[0] += 1;\n\
        printf(\"%d\\n\", top[0]);\n}\n";
    sandbox.write("race.c", source);
    sandbox
        .accord("reduce race.c --despite-mistakes --time-limit 5 --out out")
        .exits(1)
        .says("error[race]");
    assert!(!sandbox.path("out/ticket.txt").exists() && !sandbox.path("out.tar.gz").exists());
}

#[test]
fn an_open_point_gets_no_ticket() {
    let sandbox = Sandbox::new();
    let source = "#include <stdio.h>\nint main(void) {\n  int a[4] = {0}, *p = a;\n\
        #pragma acc data copy(a)\n#pragma acc serial present(p)\n  p[1] = 7;\n  printf(\"%d\\n\", a[1]);\n}\n";
    sandbox.write("bare.c", source);
    sandbox
        .accord("reduce bare.c --time-limit 5 --out out")
        .exits(2)
        .says("leaves open, so there is no ticket");
    assert!(!sandbox.path("out/ticket.txt").exists());
}

#[test]
fn a_compilation_database_gives_the_sources_and_the_flags() {
    let sandbox = Sandbox::new();
    let compiler = compiler_that(&sandbox, "sed -i 's/+= i;/+= 0;/' \"$file\"");
    sandbox.write("src/sum.c", format!("#include <size.h>\n{}", SUM.replace("64", "SIZE")));
    sandbox
        .write("src/tool.c", "int main(void) {}\n")
        .write("my include/size.h", "#define SIZE (2 * HALF)\n");
    let entry = |file: &str| {
        let command = format!("cc -D HALF=8 -I '../my include' -MD -MF x.d -o x.o -c {file}");
        serde_json::json!({"directory": sandbox.path("src"), "file": file, "command": command})
    };
    sandbox.write(
        "compile_commands.json",
        serde_json::json!([entry("sum.c"), entry("tool.c")]).to_string(),
    );
    sandbox.accord("reduce compile_commands.json --out out").exits(2).says("several main programs");
    let line = "reduce compile_commands.json src/sum.c --time-limit 0.1 --out out";
    Ran::of(sandbox.command(line).arg("--cc").arg(&compiler)).exits(0).says("differs at `sum 136`");
}

#[test]
fn a_header_that_is_reached_by_two_routes_is_read_once() {
    let sandbox = Sandbox::new();
    let compiler = compiler_that(&sandbox, "sed -i 's/+= i;/+= 0;/' \"$file\"");
    sandbox.write("src/sum.c", format!("#include \"cell.h\"\n#include \"grid.h\"\n{SUM}"));
    sandbox.write("src/cell.h", "#pragma once\r\nstruct cell { int mass; };\r\n");
    sandbox.write("include/grid.h", "#include \"cell.h\"\n");
    let mut reduce = sandbox.command("reduce src/sum.c --time-limit 0.1 --out out");
    reduce.args(["--flags=-I src -Iinclude", "--cc"]).arg(&compiler);
    Ran::of(&mut reduce).exits(0).says("differs at `sum ");
}

#[test]
fn a_difference_between_compilers_is_kept_for_a_program_that_reads_its_input() {
    let sandbox = Sandbox::new();
    let compiler = compiler_that(&sandbox, "sed -i 's/+= i;/+= 0;/' \"$file\"");
    let reading = SUM.replace("sum = 0;", "sum = 0;\n  if (scanf(\"%d\", &sum) != 1) return 0;");
    sandbox.write("sum.c", reading).write("start.txt", "1000\n");
    let line = "reduce sum.c --against gcc --with gcc --stdin start.txt --time-limit 5 --out out";
    Ran::of(sandbox.command(line).arg("--cc").arg(&compiler))
        .exits(0)
        .says("differs at `sum 3080`");
    let report = sandbox.read("out/REPORT.md");
    assert!(report.contains("| pass |") && report.contains("| fails |"), "{report}");
}

#[test]
#[ignore = "the slow tier"]
fn slow_no_mistaken_program_of_the_checker_gets_a_ticket() {
    let folder = format!("{TESTS}/mistakes");
    let mut programs = Vec::new();
    for path in accord_run::files::walk(folder.as_ref()).unwrap() {
        let text = std::fs::read_to_string(&path).unwrap();
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let options = if crate::mistakes::uses_mpi(&text) { "--ranks 2" } else { "" };
        // A file of several kinds takes the name of one as its argument.
        let marks = regex::regex!(r"(?m)(?://|!) (\w+): \w+ \S+$").captures_iter(&text);
        let arguments = match name.starts_with("kinds") {
            true => Vec::from_iter(marks.map(|it| format!("-- {}", &it[1]))),
            false => vec![options.to_owned()],
        };
        programs.extend(arguments.into_iter().map(|it| (name.clone(), text.clone(), it)));
    }
    assert!(programs.len() > 45);
    programs.retain(|(name, text, arguments)| {
        let sandbox = Sandbox::new();
        let ran = sandbox.write(name, text).accord(&format!("reduce {name} --out out {arguments}"));
        println!(
            "{name} {arguments}: {} {}",
            ran.status,
            ran.stderr.lines().last().unwrap_or_default()
        );
        ran.status == 0 || sandbox.path("out/ticket.txt").exists()
    });
    let with_tickets =
        Vec::from_iter(programs.iter().map(|(name, _, arguments)| (name, arguments)));
    assert!(with_tickets.is_empty(), "{with_tickets:?}");
}
