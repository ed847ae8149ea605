//! Traces from a real H100 and H200, read and judged with no GPU. `docs/results.md` says how they are made.

use crate::sandbox::{ROOT, Ran, Sandbox, TESTS};
use accord_engine::Selection;
use accord_engine::session::Programs;
use accord_engine::store::RunFolder;
use accord_run::Home;
use accord_run::process::{Ending, Finished};
use accord_run::tracer::RawTrace;

/// Unpacks the archives that `archives` names, with a space between them.
pub fn unpack(archives: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for archive in archives.split(' ') {
        let path = format!("{TESTS}/recordings/{archive}.tar.xz");
        Ran::of(sandbox.program("tar").arg("xf").arg(path)).exits(0);
    }
    sandbox
}

#[test]
fn the_known_failures_hold_for_the_other_releases() {
    let sandbox = unpack("releases");
    for release in 11..=16 {
        sandbox.accord(&format!("judge gcc-{release}")).exits(0).says(&format!("gcc {release}."));
    }
    sandbox
        .accord("compare gcc-13 gcc-14")
        .exits(1)
        .says("regression arrays/rows-through-pointer/c");
}

#[test]
fn cupti_agrees_with_nsys() {
    let sandbox = unpack("nsys releases");
    sandbox.accord("parity nsys gcc-12").exits(0).says("launches agree for 1299 of 1299");
}

#[test]
fn the_run_under_nsys_is_of_todays_catalog_and_is_judged_as_it_was() {
    let sandbox = unpack("nsys");
    let home = Home::checkout_around(ROOT.as_ref()).unwrap();
    let today = Programs::Catalog.load(&home, &Selection::default()).unwrap();
    let folder = RunFolder::open(&sandbox.path("nsys")).unwrap();
    for program in today {
        let recorded = folder.evidence(&program.id).unwrap().map(|it| it.program.code);
        assert!(recorded == Some(program.code), "record {} again under nsys", program.id);
    }
    let before = sandbox.verdicts("nsys");
    sandbox.accord("judge nsys --refresh").exits(0).says("NVIDIA H200");
    assert_eq!(sandbox.verdicts("nsys"), before);
    let results = sandbox.results("nsys");
    for family in ["streams", "present", "implicit", "descriptors", "buffering", "schedules"] {
        assert!(
            results.iter().any(|result| result["id"].as_str().unwrap().starts_with(family)
                && result["flagged"] == true),
            "{family}"
        );
    }
}

#[test]
fn parity_and_time_checks_can_fail() {
    let sandbox = unpack("nsys");
    Ran::of(sandbox.program("cp").args(["-r", "nsys", "other"])).exits(0);
    let file = "other/programs/data/copyin/c/events.jsonl";
    sandbox
        .write(file, sandbox.read(file).replace("\"bytes\":8000", "\"bytes\":4000"))
        .accord("judge other")
        .exits(1);
    sandbox
        .accord("parity nsys other")
        .exits(1)
        .says("verdict  data/copyin/c")
        .says("events   data/copyin/c");
    let control = sandbox
        .results("nsys")
        .into_iter()
        .find(|result| result["id"] == "descriptors/gather-time/fortran/control")
        .unwrap();
    assert!(control["reason"].as_str().unwrap().contains("flagged: kernel_time"), "{control}");
}

#[test]
fn a_lost_wait_does_not_pass_by_winning_the_race() {
    let sandbox = unpack("nsys");
    let (id, file) = ("async/wait-async/c", "nsys/programs/async/wait-async/c/events.jsonl");
    let mut events = sandbox.events(file);
    let judged = |events: &[serde_json::Value], options: &str| {
        sandbox.write(file, events.iter().map(|event| format!("{event}\n")).collect::<String>());
        sandbox.accord(&format!("judge nsys {options}"));
        sandbox.verdicts("nsys").remove(id).unwrap()
    };
    assert_eq!(judged(&events, ""), "pass");
    events.retain(|event| event["kind"] != "wait");
    assert_eq!(judged(&events, ""), "warn");
    let listed = format!("title: T\nreason: R\nprograms: [{{id: {id}, symptoms: ['^order in']}}]");
    sandbox.write("site/expected/gcc/lost.yaml", listed);
    assert_eq!(judged(&events, "--site site"), "known");
    let download = events.iter_mut().find(|event| event["kind"] == "download").unwrap();
    download["device"]["end"] = (1_u64 << 50).into();
    assert_eq!(judged(&events, ""), "fail");
}

#[test]
fn an_export_is_read_as_its_tables_count() {
    let sandbox = unpack("h100");
    sandbox.accord("trace --from wait-async.sqlite --events e").exits(0);
    let database = rusqlite::Connection::open(sandbox.path("wait-async.sqlite")).unwrap();
    for (kind, query) in [
        (
            "upload",
            "SELECT count(*), sum(bytes) FROM CUPTI_ACTIVITY_KIND_MEMCPY WHERE copyKind = 1",
        ),
        (
            "download",
            "SELECT count(*), sum(bytes) FROM CUPTI_ACTIVITY_KIND_MEMCPY WHERE copyKind = 2",
        ),
        ("launch", "SELECT count(*), 0 FROM CUPTI_ACTIVITY_KIND_KERNEL"),
        ("mark", "SELECT count(*), 0 FROM NVTX_EVENTS"),
    ] {
        let ours: Vec<_> = sandbox
            .events("e")
            .iter()
            .filter(|e| e["kind"] == kind)
            .map(|e| e["bytes"].as_i64().unwrap_or(0))
            .collect();
        let counted: (i64, i64) =
            database.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
        assert_eq!((ours.len() as i64, ours.iter().sum()), counted, "{kind}");
    }
    let listing = |trace| accord_engine::judge::listing(&trace);
    let cupti = accord_readers::read_cupti(&sandbox.path("wait-async.cupti")).unwrap();
    assert_eq!(listing(cupti), listing(accord_readers::read_file(&sandbox.path("e")).unwrap()));
    let whole = std::fs::read(sandbox.path("wait-async.sqlite")).unwrap();
    sandbox
        .write("cut.sqlite", &whole[..whole.len() / 2])
        .accord("trace --from cut.sqlite --events e")
        .exits(2)
        .says("truncated");
}

#[test]
fn both_tracers_show_each_wait_and_no_failed_query() {
    use accord_events::Activity::{Wait, WaitEvent};
    let sandbox = unpack("h100");
    let nsys = accord_readers::read_nsys(&sandbox.path("waits.sqlite")).unwrap();
    for trace in [nsys, accord_readers::read_cupti(&sandbox.path("waits.cupti")).unwrap()] {
        let waits = trace.events.iter().filter_map(|event| match event.activity {
            Wait { stream: Some(stream) } => Some(format!("stream {}", stream.0)),
            Wait { stream: None } => Some("device".into()),
            WaitEvent { stream: Some(stream), .. } => Some(format!("{} behind event", stream.0)),
            WaitEvent { stream: None, .. } => Some("event".into()),
            _ => None,
        });
        let wanted = ["1 behind event", "event", "stream 1", "event", "stream 0", "device"];
        assert_eq!(waits.collect::<Vec<_>>(), wanted, "{}", trace.origin.tracer);
    }
}

#[test]
fn a_fault_loses_nsyss_trace_and_not_cuptis() {
    let sandbox = unpack("h100");
    sandbox.accord("trace --from device-fault.sqlite --events e").says("events are missing");
    let cupti = accord_readers::read_cupti(&sandbox.path("device-fault.cupti")).unwrap();
    assert!(
        cupti.lost.is_none()
            && cupti
                .events
                .iter()
                .any(|event| matches!(event.activity, accord_events::Activity::Launch(_)))
    );
}

#[test]
fn an_empty_export_of_a_program_that_failed_is_a_lost_trace() {
    let export = unpack("h100");
    let path = export.path("waits.sqlite");
    let database = rusqlite::Connection::open(&path).unwrap();
    let query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE '%CU%'";
    let mut tables = database.prepare(query).unwrap();
    let tables: Vec<String> = tables.query_map([], |row| row.get(0)).unwrap().flatten().collect();
    tables.iter().for_each(|name| database.execute_batch(&format!("DELETE FROM {name}")).unwrap());
    let is_lost = |status| {
        let (ending, stdout, stderr) = (Ending::Exited(status), String::new(), String::new());
        let finished = Finished { ending, stdout, stderr, truncated: false, seconds: 1.0 };
        accord_readers::collect(&RawTrace::NsysExport(path.clone()), &finished).lost.is_some()
    };
    assert!(is_lost(3) && !is_lost(0));
}

#[test]
fn parity_excuses_fewer_workers_only_where_registers_were_short() {
    let sandbox = Sandbox::new();
    sandbox.case("x", "").accord("run --cases cases --out wide").exits(0);
    Ran::of(sandbox.program("cp").args(["-r", "wide", "narrow"])).exits(0);
    let launch = |run: &str, workers: u32, registers: Option<u32>| {
        let file = format!("{run}/programs/mine/x/c/events.jsonl");
        let mut events = sandbox.events(&file);
        let event = events.iter_mut().find(|event| event["kind"] == "launch").unwrap();
        (event["block"], event["registers"]) = (vec![32, workers, 1].into(), registers.into());
        sandbox.write(&file, events.iter().map(|event| format!("{event}\n")).collect::<String>());
    };
    launch("wide", 32, None);
    for (registers, status) in [(40, 0), (32, 1)] {
        launch("narrow", 24, Some(registers));
        sandbox.accord("parity narrow wide").exits(status);
    }
}
