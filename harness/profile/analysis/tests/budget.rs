//! Budgets of hand-made traces.

use accord_analysis::budget::{Budget, FileError, Mismatch, Unfit};
use accord_events::{
    AbortedBy, Activity, Allocation, Event, Launch, Memory, Origin, Part, Site, Trace, Transfer,
};
use std::sync::Arc;

/// `times` downloads of `variable` at `place`, which is `file:function:line`.
fn down(variable: &str, times: usize, place: &str) -> Vec<Event> {
    let variable = Some(variable.to_owned());
    let copy = Activity::Download(Transfer { bytes: 8000, variable, ..Transfer::default() });
    vec![at(place, copy); times]
}

fn at(place: &str, activity: Activity) -> Event {
    let [file, function, line] = Vec::from_iter(place.split(':'))[..] else { panic!("{place}") };
    let site =
        Site { file: file.into(), line: line.parse().unwrap(), function: Some(function.into()) };
    Event { site: Some(Arc::new(site)), ..activity.into() }
}

fn unnamed_upload(bytes: u64) -> Event {
    at("a.c:main:5", Activity::Upload(Transfer { bytes, ..Transfer::default() }))
}

fn sized(bytes: u64, mut events: Vec<Event>) -> Vec<Event> {
    for event in &mut events {
        if let Activity::Download(copy) = &mut event.activity {
            copy.bytes = bytes;
        }
    }
    events
}

fn on(rank: u32, events: Vec<Event>) -> Vec<Event> {
    events.into_iter().map(|event| Event { process: Some(rank), ..event }).collect()
}

fn count(parts: &[Vec<Event>]) -> Result<Budget, Unfit> {
    Budget::of(&Trace { events: parts.concat(), ..Trace::default() })
}

fn stored(parts: &[Vec<Event>]) -> String {
    let mut text = Vec::new();
    count(parts).unwrap().write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Each change from `old`, as read back from its file. `+` marks what grew.
fn changes(old: &[Vec<Event>], new: &[Vec<Event>]) -> Vec<String> {
    let baseline = Budget::parse(&stored(old)).unwrap();
    let changes = count(new).unwrap().changes_from(&baseline, Default::default()).unwrap();
    changes.iter().map(|it| format!("{} {it}", if it.grew() { '+' } else { '-' })).collect()
}

#[test]
fn a_copy_that_grew_is_one_line() {
    assert_eq!(
        changes(&[down("state", 2, "a.c:main:400")], &[down("state", 60, "a.c:main:412")]),
        ["+ `state` is now downloaded 60 times at line 412; was 2"]
    );
}

#[test]
fn moving_renaming_and_splitting_code_changes_nothing() {
    let old = [down("a", 2, "/x/a.c:main:10"), down("a", 60, "/x/a.c:step:20")];
    for new in [
        vec![down("a", 2, "/y/a.c:main:20"), down("a", 60, "/y/a.c:step:10")],
        vec![down("a", 2, "b.c:start:7"), down("a", 60, "c.c:advance:3")],
        vec![down("a", 32, "a.c:main:10"), down("a", 30, "a.c:step:20")],
    ] {
        assert_eq!(changes(&old, &new), [""; 0]);
    }
}

#[test]
fn an_added_line_is_told_from_its_moved_twin() {
    let old = [down("a", 2, "a.c:main:100"), down("b", 1, "a.c:main:104")];
    let new =
        [down("a", 2, "a.c:main:101"), down("a", 2, "a.c:main:150"), down("b", 1, "a.c:main:154")];
    assert_eq!(
        changes(&old, &new),
        ["+ `a` is now downloaded 2 times at line 101; was 0 (at all lines, 4; was 2)"]
    );
}

#[test]
fn a_line_that_moves_onto_its_neighbours_number_is_not_taken_for_it() {
    let old = [down("a", 5, "a.c:main:10"), down("a", 10, "a.c:main:20")];
    let new = [down("a", 4, "a.c:main:20"), down("a", 9, "a.c:main:30")];
    assert_eq!(
        changes(&old, &new),
        [
            "- `a` is now downloaded 4 times at line 20; was 5 (at all lines, 13; was 15)",
            "- `a` is now downloaded 9 times at line 30; was 10 (at all lines, 13; was 15)",
        ]
    );
}

#[test]
fn growth_comes_first_and_no_saving_hides_it() {
    let old = [down("a", 90, "a.c:main:10"), down("b", 1, "b.c:f:20")];
    let new = [down("a", 1, "a.c:main:10"), down("a", 3, "b.c:f:30")];
    assert_eq!(
        changes(&old, &new),
        [
            "+ `a` is now downloaded 3 times at line 30 of b.c; was 0 (at all lines, 4; was 90)",
            "- `a` is now downloaded once at line 10 of a.c; was 90 (at all lines, 4; was 90)",
            "- `b` is no longer downloaded at what was line 20 of b.c; was 1",
        ]
    );
}

#[test]
fn more_bytes_are_growth_even_in_fewer_copies() {
    let old = [sized(8, down("a", 2, "a.c:main:10"))];
    assert_eq!(
        changes(&old, &[down("a", 1, "a.c:main:10")]),
        ["+ `a` is now downloaded once at line 10, 8000 bytes in all; was 16 bytes"]
    );
    assert_eq!(
        changes(&old, &[sized(4, down("a", 2, "a.c:main:10"))]),
        ["- `a` is now downloaded 2 times at line 10, 8 bytes in all; was 16 bytes"]
    );
}

#[test]
fn ranks_with_the_same_change_share_a_line() {
    let run = |counts: [usize; 3]| {
        let rank = |n: usize| on(n as u32, sized(8 << n, down("a", counts[n], "a.c:main:10")));
        [2, 0, 1].map(rank)
    };
    let sentence = "+ `a` is now downloaded 5 times at line 10; was 2";
    for (counts, ranks) in
        [([5, 5, 5], "every rank"), ([2, 5, 2], "rank 1"), ([5, 2, 5], "ranks 0, 2")]
    {
        assert_eq!(changes(&run([2; 3]), &run(counts)), [format!("{sentence}, on {ranks}")]);
    }
}

#[test]
fn each_part_of_a_merged_copy_counts_and_bookkeeping_does_not() {
    let merged = |names: &[&str]| {
        let parts =
            names.iter().map(|name| Part { variable: name.to_string(), bytes: 8 }).collect();
        vec![Event { parts, ..unnamed_upload(100) }]
    };
    let table = Transfer { bytes: 4096, bookkeeping: true, ..Transfer::default() };
    assert_eq!(
        changes(
            &[merged(&["a", "b"])],
            &[merged(&["a", "c", "b"]), vec![at("a.c:f:1", Activity::Upload(table))]]
        ),
        ["+ `c` is now uploaded once at line 5; was 0"]
    );
}

#[test]
fn unnamed_data_is_known_by_its_size() {
    assert_eq!(
        changes(
            &[vec![unnamed_upload(8000)]],
            &[vec![unnamed_upload(8000); 3], vec![unnamed_upload(24)]]
        ),
        ["+ data of 8000 bytes is now uploaded 3 times at line 5; was 1"]
    );
}

#[test]
fn the_file_has_a_line_for_each_place_and_no_folder() {
    let both = |rank| on(rank, down("a", 2, "/home/me/a.c:main:10"));
    assert_eq!(
        stored(&[both(0), both(1), on(1, vec![unnamed_upload(2048)])]),
        r#"{
  "format": 1,
  "ranks": 2,
  "launches": [0, 0],
  "copies": [
    {"unnamed_bytes":2048,"direction":"upload","times":1,"bytes":2048,"file":"a.c","line":5,"function":"main","on_ranks":[1]},
    {"variable":"a","direction":"download","times":2,"bytes":16000,"file":"a.c","line":10,"function":"main"}
  ]
}
"#
    );
}

#[test]
fn a_bad_file_is_refused() {
    let good = stored(&[down("a", 1, "a.c:main:10")]);
    let with = |old, new| Budget::parse(&good.replace(old, new)).unwrap_err();
    assert!(matches!(with("\"format\": 1", "\"format\": 2"), FileError::Newer(2)));
    assert!(matches!(with("\"ranks\": 1", "\"ranks\": 99999999999"), FileError::Ranks));
    assert!(matches!(with("\"times\"", "\"on_ranks\":[1],\"times\""), FileError::Ranks));
    assert!(matches!(with("\"times\"", "\"count\""), FileError::Damaged(_)));
    for length in 0..good.trim_end().len() {
        assert!(matches!(Budget::parse(&good[..length]), Err(FileError::Damaged(_))));
    }
}

#[test]
fn a_trace_that_shows_too_little_gives_no_budget() {
    let copies = down("a", 1, "a.c:main:10");
    let lost = Trace { events: copies.clone(), lost: Some("full".into()), ..Trace::default() };
    assert_eq!(Budget::of(&lost), Err(Unfit::Lost("full".into())));
    assert_eq!(count(&[]), Err(Unfit::NoDeviceWork));
    assert_eq!(count(&[vec![Event { site: None, ..copies[0].clone() }]]), Err(Unfit::NoLines));
    let abort = Activity::Abort { by: AbortedBy::Program };
    assert!(matches!(count(&[copies, vec![abort.into()]]), Err(Unfit::Stopped(_))));
    assert!(count(&[vec![Activity::Launch(Launch::default()).into()]]).is_ok());
}

#[test]
fn unlike_runs_are_not_compared() {
    let copies = down("a", 1, "a.c:main:10");
    let baseline = count(std::slice::from_ref(&copies)).unwrap();
    let compare =
        |run: &[Vec<Event>]| count(run).unwrap().changes_from(&baseline, Default::default());
    assert_eq!(compare(&[on(7, copies.clone())]), Ok(Vec::new()));
    assert_eq!(
        compare(&[on(0, copies.clone()), on(1, copies)]),
        Err(Mismatch::Ranks { baseline: 1, run: 2 })
    );
    assert_eq!(compare(&[vec![unnamed_upload(8000)]]), Err(Mismatch::Names));
}

#[test]
fn a_run_that_does_less_on_the_device_falls_short() {
    let run = |launches: [usize; 2], on_host: usize| {
        let launch = Event::from(Activity::Launch(Launch::default()));
        [
            on(0, vec![launch.clone(); launches[0]]),
            on(1, vec![launch; launches[1]]),
            on(1, vec![Activity::OnHost.into(); on_host]),
        ]
    };
    let shortfall = |baseline: &str, launches, on_host| {
        let (run, baseline) = (count(&run(launches, on_host)), Budget::parse(baseline));
        run.unwrap().shortfall_from(&baseline.unwrap(), Default::default()).map(|it| it.to_string())
    };
    let baseline = stored(&run([50, 50], 1));
    assert_eq!(shortfall(&baseline, [50, 51], 1), None);
    assert_eq!(
        shortfall(&baseline, [1, 99], 0).unwrap(),
        "a kernel was launched once on rank 0, and 50 times in the baseline"
    );
    assert_eq!(
        shortfall(&baseline, [50, 50], 2).unwrap(),
        "a compute construct ran on the host 2 times on rank 1, and once in the baseline"
    );
    let earlier = r#"{"format": 1, "ranks": 2, "copies": []}"#;
    assert!(shortfall(earlier, [1, 1], 0).is_none() && shortfall(earlier, [1, 1], 1).is_some());
    assert!(matches!(Budget::parse(&baseline.replace("50, 50", "50")), Err(FileError::Counts)));
}

#[test]
fn copies_that_the_trace_cannot_show_give_no_budget() {
    let launch = vec![Event::from(Activity::Launch(Launch::default()))];
    let managed = Activity::Alloc(Allocation { memory: Memory::Managed, ..Allocation::default() });
    assert_eq!(count(&[vec![managed.into()], launch.clone()]), Err(Unfit::ManagedMemory));
    let origin = Origin { tracer: "nv_notify".into(), ..Origin::default() };
    let launches_only = Trace { origin, events: launch, lost: None };
    assert_eq!(Budget::of(&launches_only), Err(Unfit::CopiesNotLogged));
}
