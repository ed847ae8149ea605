//! A report of ten times the catalog. What keeps it quick is checked; the times are only printed,
//! which `--nocapture` shows.

use super::browser::Browser;
use super::recorded;
use crate::sandbox::Sandbox;
use serde_json::Value;
use std::os::unix::fs::symlink;

/// Gives each family of the run nine twins, such as `atomics7`.
fn multiply(sandbox: &Sandbox, run: &str) {
    let programs = sandbox.path(format!("{run}/programs"));
    for family in Vec::from_iter(programs.read_dir().unwrap().map(|it| it.unwrap().path())) {
        (1..10).for_each(|copy| symlink(&family, format!("{}{copy}", family.display())).unwrap());
    }
    let file = format!("{run}/results.json");
    let mut stored: Value = serde_json::from_str(&sandbox.read(&file)).unwrap();
    let mut outcomes = Vec::new();
    for mut outcome in serde_json::from_value::<Vec<Value>>(stored["results"].take()).unwrap() {
        let id = outcome["id"].as_str().unwrap().to_owned();
        outcomes.push(outcome.to_string());
        for copy in 1..10 {
            outcome["id"] = id.replacen('/', &format!("{copy}/"), 1).into();
            outcomes.push(outcome.to_string());
        }
    }
    let results = format!("\"results\":[{}]", outcomes.join(","));
    sandbox.write(&file, stored.to_string().replace("\"results\":null", &results));
}

#[test]
fn ten_times_the_catalog_is_searched_whole_and_laid_out_in_part() {
    const PROGRAMS: usize = 14_750;
    let sandbox = recorded(&["gcc-12"]);
    multiply(&sandbox, "gcc-12");
    sandbox.accord("report gcc-12").exits(0).says("Of 15,910 programs");
    let html = sandbox.read("gcc-12/report.html");
    assert!(html.len() < 2500 * PROGRAMS, "{} bytes", html.len());

    let mut page = Browser::showing(&html);
    let opening = page.eval("performance.getEntriesByType('navigation')[0].loadEventStart");
    let elements = page.eval("document.getElementsByTagName('*').length").as_u64().unwrap();
    assert!(elements < 7 * PROGRAMS as u64, "{elements} elements");
    assert_eq!(page.programs().len(), 200);
    assert_eq!(page.click("#more", "List 200 more").programs().len(), 400);

    let started = std::time::Instant::now();
    page.search("wide[3] is -1");
    println!("{} bytes; opened in {opening} ms; searched in {:?}", html.len(), started.elapsed());
    assert_eq!(page.programs().len(), 10);
    page.open("atomics9/narrow/c").shows(".numbers", "Expected 7 Got -1");
    assert_eq!(
        page.search("update9/both-ways/fortran/p").programs(),
        ["update9/both-ways/fortran/plain"]
    );
}
