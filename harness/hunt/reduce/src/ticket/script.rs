//! The `run.sh` of a ticket.

use super::commands::{compiler_name, settings};
use super::{Expectation, Reproducer};
use accord_engine::{Platform, Program};
use accord_events::Language;
use accord_report::standalone::{FINISHED, build_commands};
use accord_run::build::recipe::{self, EXECUTABLE};
use accord_run::process::quoted;

const SECONDS: u32 = 120;

const START: &str = r#"#!/bin/sh
# Builds and runs the program that ticket.txt describes. FC, CC and CXX name other compilers.
# The status is 0 if the program does as it should, 2 if it could not be tried, and anything else if the defect is present.
untried() { echo "Could not be tried: $1" >&2; exit 2; }
present() { echo "The defect is present$where: $1" >&2; case ${2-1} in 0 | 2) exit 1 ;; *) exit "${2-1}" ;; esac; }
where='' through=''
cd "$(dirname "$0")" && work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
"#;

const C_PROBE: &str = "#include <openacc.h>
int main(void) {
  int on_host = 1;
#pragma acc parallel num_gangs(1) copyout(on_host)
  on_host = acc_on_device(acc_device_host);
  return on_host != 0;
}
";

const FORTRAN_PROBE: &str = "      use openacc
      logical on_host
!$acc parallel num_gangs(1) copyout(on_host)
      on_host = acc_on_device(acc_device_host)
!$acc end parallel
      if (on_host) stop 1
      end
";

fn build_line(program: &Program, platform: &Platform) -> String {
    build_commands(program, platform, |language| format!("\"${}\"", language.variable()))
        .join(" &&\n  ")
}

/// The lines that show, with a minimal program, that the compiler works and that there is a device.
fn probe(reproducer: &Reproducer, platform: &Platform) -> Option<String> {
    let language = recipe::linker(&reproducer.program);
    platform.toolchain.compilers.get(&language).filter(|compiler| !compiler.front_end_only)?;
    let (name, text) = match language {
        Language::Fortran => ("probe.f90", FORTRAN_PROBE),
        Language::C => ("probe.c", C_PROBE),
        Language::Cpp => ("probe.cpp", C_PROBE),
    };
    let needs_two = reproducer.program.requires.contains(&accord_run::Requirement::TwoDevices);
    let too_few = "acc_get_num_devices(acc_get_device_type()) < 2";
    let text = match needs_two {
        true => text
            .replace("on_host != 0;", &format!("on_host != 0 || {too_few};"))
            .replace("stop 1\n", &format!("stop 1\n      if ({too_few}) stop 1\n")),
        false => text.to_owned(),
    };
    let (devices, lack) = match needs_two {
        true => ("ACCORD_VIRTUAL_DEVICES=2 ", "no second GPU"),
        false => ("", "no GPU"),
    };
    let source = accord_run::support::source(name, language, &text);
    let program = Program::plain(reproducer.program.id.clone(), language, vec![source]);
    let mut lines = format!(
        "cat >\"$work/{name}\" <<'END'\n{text}END\n(cd \"$work\" && {}) ||\n  \
         untried 'the compiler cannot build a minimal offloaded program'\n",
        build_line(&program, platform)
    );
    let needs_device =
        platform.probe(language).on_device && !platform.toolchain.profile.host_is_device;
    if !needs_device || reproducer.run_command(platform).is_none() {
        return Some(lines);
    }
    let run = format!("{}\"$work/{EXECUTABLE}\" >/dev/null 2>&1", settings(&program, platform));
    lines += &match platform.toolchain.profile.virtual_gpu {
        true => format!(
            "virtual_gpu() {{ {devices}accord trace --tracer virtual --events \"$work/events\" -- \"$@\"; }}\n\
             if ! {run}; then\n  \
               virtual_gpu {run} ||\n    \
                 untried 'there is {lack}, and accord, which has a virtual one, is not on the PATH'\n  \
               echo \"There is {lack}, so accord's virtual one is used.\" >&2\n  \
               where=' on the virtual GPU' through=virtual_gpu\n\
             fi\n"
        ),
        false => format!("{run} || untried 'there is {lack}'\n"),
    };
    Some(lines)
}

/// The lines that judge `$status` and the output.
fn verdict(reproducer: &Reproducer) -> String {
    let exits = |status: i32| {
        format!(
            "[ $status -eq {status} ] || present \"the status is $status, and should be {status}\" $status\n"
        )
    };
    let finished = format!("grep -q {FINISHED} \"$work/output\"");
    let says_when_finished =
        ["puts(\"finished\")", "'finished'"].iter().any(|call| reproducer.program.mentions(call));
    match &reproducer.expectation {
        Expectation::Exits(0) if says_when_finished => {
            exits(0) + &format!("{finished} || present 'the program ended early'\n")
        }
        Expectation::Exits(status) => exits(*status),
        Expectation::Stops => {
            format!(
                "[ $status -ne 0 ] && ! {finished} || present 'the program should have stopped with an error'\n"
            )
        }
        Expectation::Prints(words) => {
            let words = quoted([words.split_whitespace().collect::<Vec<_>>().join(" ")]);
            exits(0)
                + &format!(
                    "tr -s ' \\t\\n' ' ' <\"$work/output\" | grep -qF -- {words} || present 'the output is wrong'\n"
                )
        }
        Expectation::OtherTrace => {
            exits(0)
                + "echo 'The values are right. Only a trace shows the defect: see ticket.txt.'\nexit 0\n"
        }
        Expectation::FailsOwnTest => {
            "untried \"only the reporter's own test tells the defect\"\n".into()
        }
        Expectation::Builds | Expectation::IsRefused => String::new(),
    }
}

pub(super) fn write(reproducer: &Reproducer, platform: &Platform) -> String {
    let (program, mut text) = (&reproducer.program, START.to_owned());
    for language in program.code.languages() {
        let (variable, name) = (language.variable(), compiler_name(platform, language));
        text += &format!(
            "[ -n \"${variable}\" ] || {variable}={name}\n\
             command -v \"${variable}\" >/dev/null || untried \"${variable} is not on the PATH; set {variable}\"\n"
        );
    }
    if let Some(mpi) = platform.toolchain.profile.mpi.as_ref().filter(|_| program.ranks.is_some()) {
        text += &format!(
            "command -v {} >/dev/null || untried 'there is no MPI'\n",
            quoted(mpi.launcher.first())
        );
    }
    for name in reproducer.needed_values(platform) {
        let name = quoted([name]);
        text += &format!(
            "printenv {name} >/dev/null || untried 'a withheld value is needed; set '{name}\n"
        );
    }
    for (name, _) in &reproducer.inputs {
        let name = quoted([name.as_str()]);
        text += &format!("[ -f {name} ] || untried 'an input is missing: '{name}\n");
    }
    text += &probe(reproducer, platform).unwrap_or_default();
    text += &format!("\n{} ", build_line(program, platform));
    text += match reproducer.expectation {
        Expectation::Builds => "||\n  present 'the program does not build'\n",
        Expectation::IsRefused => "&&\n  present 'the compiler accepted the source'\n",
        _ => "||\n  untried 'the program does not build'\n",
    };
    if let Some(run) = reproducer.run_command(platform) {
        text += &format!(
            "$through timeout {SECONDS} {run} >\"$work/output\" 2>&1\nstatus=$?\ncat \"$work/output\"\n"
        );
        if platform.toolchain.profile.virtual_gpu {
            text += "! grep -qs '\"unsupported\"' \"$work/events\" || untried 'the virtual GPU cannot run this program'\n";
        }
        text += &verdict(reproducer);
    }
    text + "echo \"The program does as it should$where.\" >&2\n"
}
