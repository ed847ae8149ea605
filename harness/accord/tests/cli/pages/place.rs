//! Links, Back, the keyboard and the printer keep the reader's place.

use super::browser::{Browser, PHONE};
use super::{NARROW, gcc_12, six_releases};
use serde_json::json;

const ORDER: &str = "update/clause-order/c";

/// The text of what has the focus.
fn focus(page: &mut Browser) -> String {
    page.eval("document.activeElement.innerText").as_str().unwrap().to_owned()
}

#[test]
fn a_link_to_a_section_keeps_the_runs_and_the_filters() {
    let mut page = six_releases();
    page.choose("runs", "gcc 12.2.0 → gcc 14.2.0").choose("language", "C++");
    page.click("nav a", "What the words mean").has_on_screen("#words");
    assert_eq!(page.fragment(), "#runs=2-4&language=cpp&at=words");
    page.shows(".headline", "gcc 14.2.0 breaks").click("nav a", "Set-up").has_on_screen("#setup");
    assert_eq!(page.texts("#setup h3"), ["gcc 12.2.0", "gcc 14.2.0"]);

    let mut page = gcc_12();
    let listed = page.search("atomic").choose("result", "known").programs();
    page.click("nav a", "Features").has_on_screen("#features");
    assert_eq!(page.programs(), listed);
    let link = page.fragment();
    page.load(&link).has_on_screen("#features");
    assert_eq!(page.programs(), listed);
    // The overview goes away above the program, which stays under the pointer.
    page.open(NARROW).lacks("#features").has_on_screen(".program[open]");
}

#[test]
fn back_returns_to_the_same_scrolling_focus_and_length_of_list() {
    let mut page = gcc_12();
    let cell = ".features a[href='#feature=attach&language=c']";
    page.eval(&format!("seen({})[0].scrollIntoView({{block: 'center'}})", json!(cell)));
    let (scroll, text) = (page.eval("scrollY"), page.text(cell));
    assert!(scroll.as_f64().unwrap() > 1000.0);
    page.click(cell, "").lacks("#features").go(-1);
    assert_eq!(page.eval("scrollY"), scroll);
    assert_eq!(focus(&mut page), text);

    page.click("#more", "").eval("scrollTo(0, document.body.scrollHeight - 3000)");
    let scroll = page.eval("scrollY");
    page.eval("document.querySelector('.conclusion .overview a').click()");
    assert_eq!(page.go(-1).programs().len(), 400);
    assert_eq!(page.eval("scrollY"), scroll);
}

#[test]
fn each_finding_has_a_link_and_a_link_to_nothing_says_so() {
    let mut page = gcc_12();
    let both = page.open(NARROW).open(ORDER).fragment();
    page.load(&both).has_on_screen(&format!("[id=\"{ORDER}\"]")).lacks("#notice");
    assert_eq!(page.texts(".program[open] .copy").len(), 2);
    page.eval("navigator.clipboard.writeText = async (text) => { window.copied = text; }");
    page.click(&format!("[id='{NARROW}'] .copy"), "Copy link").shows(".share", "Copied.");
    assert_eq!(page.eval("new URL(copied).hash"), format!("#open={NARROW}"));
    page.eval("navigator.clipboard.writeText = () => Promise.reject()");
    page.click(&format!("[id='{ORDER}'] .copy"), "").shows(".share", &format!("#open={ORDER}"));

    for (link, notice) in [
        ("#open=atomics/narrow/rust", "This run has no program “atomics/narrow/rust”."),
        ("#atomics%2Fgone%2Fc", "This run has no program “atomics/gone/c”."),
        ("#defect=long-gone", "This page has no defect “long-gone”."),
        ("#runs=1-2", "This page has no filter “runs”."),
        ("#older", "This page has no part “older”."),
    ] {
        page.load(link).shows("#notice", notice).has_on_screen("#notice");
    }
    page.search("tile").lacks("#notice");

    let mut page = six_releases();
    for pair in ["6-2", "3-3", "1-9"] {
        page.load(&format!("#runs={pair}")).shows("#notice", &format!("no pair of runs “{pair}”"));
    }
    page.load(&format!("#runs=2-4&q=atomic&open={NARROW}"));
    page.eval("navigator.clipboard.writeText = async (text) => { window.copied = text; }");
    page.click(".copy", "");
    assert_eq!(page.eval("new URL(copied).hash"), format!("#runs=2-4&open={NARROW}"));
}

#[test]
fn tab_goes_on_from_where_the_reader_is() {
    let mut page = gcc_12();
    page.search("16-bit negative").press("Tab");
    assert!(focus(&mut page).contains(NARROW));

    page.load("").click("nav a", "Features").press("Tab");
    assert_eq!(page.eval("document.activeElement.matches('.features a')"), true);
    let listed = page.press("Enter").programs();
    page.press("Tab").press("Tab");
    assert!(focus(&mut page).contains(&listed[0]));

    page.load(&format!("#open={ORDER}")).press("Tab");
    assert_eq!(focus(&mut page), "Copy link");
    let listed = page.load("").click("#more", "").programs();
    assert!(focus(&mut page).contains(&listed[200]));
    assert!(focus(page.press("Tab")).contains(&listed[201]));
}

#[test]
fn paper_has_each_match_and_each_source() {
    let mut page = gcc_12();
    page.load("#language=fortran&open=apps/column-physics/fortran/update-member");
    let state = "[seen('.program').length, seen('.program[open] .source').length, seen('#shown')[0].innerText]";
    let on_screen = page.eval(state);
    // This listener runs after the page's own, and so sees what is printed.
    page.eval(&format!("addEventListener('beforeprint', () => {{ window.printed = {state}; }})"));
    page.call("Page.printToPDF", json!({"pageRanges": "1"}));
    let printed = page.eval("printed");
    let files = page.texts(".program[open] details > summary").len();
    assert!(on_screen[1].as_u64().unwrap() < files as u64 && printed[1] == files, "{printed}");
    assert!(printed[0].as_u64().unwrap() > 400, "{printed}");
    assert_eq!(printed[2], format!("{} of 1,591 programs.", printed[0]));
    assert_eq!(page.eval(state), on_screen);
}

#[test]
fn a_phone_shows_both_sides_of_a_timeline() {
    let mut page = gcc_12();
    page.resize(PHONE);
    for id in [ORDER, "async/default-directive/c"] {
        page.load(&format!("#open={id}")).fits().shows(".timeline .got", "upload");
        let cut_off = "seen('.timeline .chip').filter((it) => it.getBoundingClientRect().right > innerWidth).length";
        assert_eq!(page.eval(cut_off), 0);
    }
}
