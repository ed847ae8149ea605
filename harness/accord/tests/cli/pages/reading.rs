//! Finding things in a report of the whole catalog, sharing them, and reading them anywhere.

use super::browser::PHONE;
use super::{NARROW, gcc_12};
use serde_json::json;

#[test]
fn features_and_search_lead_to_programs() {
    let mut page = gcc_12();
    assert_eq!(page.texts(".features thead th"), ["Feature", "Fortran", "C", "C++"]);
    let cell = ".features a[href='#feature=atomics&language=c']";
    page.shows(".features th", "Atomics").shows(cell, "silently wrong");
    let count = page.text(&format!("{cell} small"));
    let listed = page.click(cell, "").programs();
    assert!(count.contains(&format!(" of {} ", listed.len())), "{count}: {listed:?}");
    assert!(listed.iter().all(|id| id.split('/').nth(2) == Some("c")));

    let listed = page.click("#clear", "").choose("language", "C++").programs();
    assert!(!listed.is_empty() && listed.iter().all(|id| id.split('/').nth(2) == Some("cpp")));

    page.click("#clear", "");
    for symptom_or_title in ["wide[3] is -1", "16-BIT negative overwrites"] {
        assert_eq!(page.search(symptom_or_title).programs(), [NARROW]);
    }
    for ticket in ["70828", "PR70828", "#70828"] {
        let listed = page.search(ticket).programs();
        assert!(!listed.is_empty() && listed.len() < 10, "{listed:?}");
    }
    page.click(".program > summary", "").shows(".defect .ticket", "PR70828");
    page.search("no such words").lacks(".program").shows("#shown", "0 of 1,591 programs.");
}

#[test]
fn a_features_cell_counts_programs_from_other_folders() {
    let mut page = gcc_12();
    let cell = ".features a[href='#feature=reductions&language=cpp']";
    let count = page.text(&format!("{cell} small"));
    let listed = page.shows(cell, "silently wrong").click(cell, "").programs();
    assert!(count.contains(&format!(" of {} ", listed.len())), "{count}: {listed:?}");
    assert!(listed.contains(&"classes/reference-reduction/cpp/combined".to_owned()), "{listed:?}");
}

#[test]
fn search_knows_files_sections_phrases_and_whole_words() {
    let mut page = gcc_12();
    assert_eq!(page.search("narrow.c").programs(), [NARROW]);
    let atomics = page.search("2.12").programs();
    assert!(atomics.contains(&NARROW.to_owned()) && atomics.len() < 100, "{atomics:?}");
    assert_eq!(page.search("§2.12").programs(), atomics);
    assert!(!page.search("§2.1").programs().contains(&NARROW.to_owned()));

    for phrase in
        ["\"overwrites the next element\"", "“the next element” 16-bit", "'overwrites the next'"]
    {
        assert_eq!(page.search(phrase).programs(), [NARROW]);
    }
    page.search("\"element next\"").lacks(".program");

    let tiles = page.search("tile").programs();
    assert!(tiles.iter().any(|id| id.starts_with("loops/tile")), "{tiles:?}");
    assert!(!tiles.iter().any(|id| id.starts_with("loops/gang-implied")), "{tiles:?}");
}

#[test]
fn the_address_holds_the_state_and_back_restores_it() {
    let mut page = gcc_12();
    page.search("ato").write("mic").choose("result", "known").open(NARROW);
    let (link, listed) = (page.fragment(), page.programs());
    assert_eq!(link, "#q=atomic&result=known&open=atomics/narrow/c");

    page.go(-1).lacks(".program[open]");
    assert_eq!(page.programs(), listed);
    assert!(page.go(-1).programs().len() > listed.len());
    assert_eq!(page.eval("[search.value, seen('[name=result]')[0].value]"), json!(["atomic", ""]));
    page.go(-1).shows("#avoid", "What to avoid");
    assert_eq!(page.eval("search.value"), "");
    page.go(3).shows(".program[open]", "wide[3]");

    page.load(&link).shows(".program[open]", "wide[3]");
    assert_eq!(page.programs(), listed);

    // The links of earlier releases name only a program, which here is far down the list.
    page.load("#update%2Fboth-ways%2Fc%2Fplain").shows(".program[open]", "update/both-ways/c");
    page.has_on_screen(".program[open]");
    for malformed in ["#%", "#%E0%A4%A", "#q=%&result=nonsense&open=%ZZ", "#=&&=", "#a/b"] {
        page.load("").eval(&format!("location.hash = '{malformed}'"));
        page.load(malformed).shows("#shown", "of 1,591 programs");
    }
}

#[test]
fn it_can_be_read_by_keyboard_on_a_phone_on_paper_and_without_scripts() {
    let mut page = gcc_12();
    page.press("Tab").write(NARROW);
    assert_eq!(page.programs(), [NARROW]);
    page.eval("seen('.program > summary')[0].focus()");
    page.press("Enter").shows(".numbers", "Expected 7 Got -1");

    let explained = page.load("").texts("#words dt");
    let badges = page.eval("[...new Set([...document.querySelectorAll('summary .badge')].map((it) => it.textContent))]");
    for badge in badges.as_array().unwrap() {
        assert!(explained.iter().any(|word| word == badge), "{badge}");
    }

    page.resize(PHONE).fits().load("#open=update/clause-order/c").fits();
    page.has_on_screen(".program[open]");

    // This listener runs after the page's own, and so sees what is printed.
    page.load("").eval("addEventListener('beforeprint', () => { window.folded = seen('.class:not([open])').length; })");
    page.choose("result", "all").call("Page.printToPDF", json!({"pageRanges": "1"}));
    assert_eq!(page.eval("window.folded"), 0);
    page.resize((700, 1000)).call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    page.load("#open=update/clause-order/c").fits().lacks("nav, #search, #more");
    assert_eq!(
        page.eval("seen('.source, pre').filter((it) => it.scrollHeight > it.clientHeight).length"),
        0
    );

    page.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    assert_eq!(page.load("").programs().len(), 1591);
    page.eval(&format!("document.getElementById('{NARROW}').open = true"));
    page.shows(".numbers", "Expected 7 Got -1");
}
