//! The user's program gets accord's signals, and does not outlive it.

use crate::missing_evidence::case;
use crate::reducing::SUM;
use crate::sandbox::{ACCORD, Ran, Sandbox, eventually};
use std::process::{Child, Command, Stdio};

/// It does its work, and then waits beside a child in another session. A signal makes it exit with status 0.
fn waiting_program(sandbox: &Sandbox) {
    sandbox.write("sum.c", SUM).build_for_check("sum.c", "-O2");
    std::fs::rename(sandbox.path("program"), sandbox.path("checked")).unwrap();
    sandbox.build_with_gcc("sum.c");
    let script = "./${1:-program}
for name in TERM HUP INT; do trap \"echo $name >got; kill \\$!; exit 0\" $name; done
setsid sleep 300 &
echo $$ $! >pids.new; mv pids.new pids
wait";
    sandbox.script("waits", script);
}

fn start(sandbox: &Sandbox, mut command: Command) -> Child {
    let _ = std::fs::remove_file(sandbox.path("pids"));
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually("the program began", || sandbox.path("pids").exists());
    child
}

fn send(sandbox: &Sandbox, signal: &str, child: &Child) {
    Ran::of(sandbox.program("kill").args(["-s", signal, &child.id().to_string()])).exits(0);
}

fn all_end(sandbox: &Sandbox) {
    let is_gone =
        |pid: &str| std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty();
    eventually("the processes ended", || sandbox.read("pids").split_whitespace().all(is_gone));
}

#[test]
fn a_signal_is_passed_on_and_the_status_says_so() {
    let sandbox = Sandbox::new();
    waiting_program(&sandbox);
    for (command, signal, status) in [
        ("check", "TERM", 2),
        ("check", "HUP", 2),
        ("budget --bless --baseline b", "TERM", 143),
        ("trace --events e", "HUP", 129),
        ("explain", "INT", 130),
    ] {
        let program = if command == "check" { "checked" } else { "program" };
        let mut accord =
            start(&sandbox, sandbox.command(&format!("{command} -- ./waits {program}")));
        send(&sandbox, signal, &accord);
        all_end(&sandbox);
        assert_eq!(accord.wait().unwrap().code(), Some(status), "{command}");
        assert_eq!(sandbox.read("got").trim(), signal);
    }
    assert!(sandbox.read("e").contains("launch") && !sandbox.path("b").exists());
}

#[test]
fn under_nohup_a_hangup_stops_nothing() {
    let sandbox = Sandbox::new();
    sandbox.script("waits", "echo $$ >pids; until [ -e go ]; do sleep 0.1; done; exit 7");
    let mut command = sandbox.program("nohup");
    command.args([ACCORD, "trace", "--events", "e", "--", "./waits"]);
    let mut accord = start(&sandbox, command);
    send(&sandbox, "HUP", &accord);
    Ran::of(sandbox.program("kill").args(["-HUP", sandbox.read("pids").trim()])).exits(0);
    sandbox.write("go", "");
    assert_eq!(accord.wait().unwrap().code(), Some(7));
}

#[test]
fn nothing_outlives_a_killed_accord() {
    let sandbox = Sandbox::new();
    waiting_program(&sandbox);
    let folder = sandbox.path("").display().to_string();
    case(&sandbox, &format!("int main(void) {{ system(\"cd '{folder}' && ./waits\"); }}"), "");
    for line in ["check -- ./waits", "trace --events e -- env -i ./waits", "run --cases cases"] {
        let mut accord = start(&sandbox, sandbox.command(line));
        accord.kill().unwrap();
        accord.wait().unwrap();
        all_end(&sandbox);
    }
}
