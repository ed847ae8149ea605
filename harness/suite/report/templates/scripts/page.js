// Keeps the page in step with its address. Whatever the reader does changes the address first.
/* global Controls, DefectTable, List, Places, Search */
/* global addressText, holdStill, giveFocus, prepareForPrinting, readAddress, showRuns */
"use strict";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const list = new List();
const controls = new Controls();
const places = new Places(list);
const defectsFold = document.getElementById("defects");
const defects = defectsFold instanceof HTMLDetailsElement ? new DefectTable(defectsFold) : null;
/** The links to a part of the page, each with the name of that part. They keep the reader's choices. */
const sectionLinks = [...document.querySelectorAll("a[href^='#']:not([href*='=']):not(#clear)")]
  .map((link) => ({ link, to: readAddress(link.getAttribute("href") || "") }));
/** Whether the last change was a key in the search box. A whole search is one step for Back. */
let isTyping = false;

/**
 * Makes the page what the address says.
 * @returns {HTMLElement | null} What the address leads to, or the notice that the page lacks it.
 */
function render() {
  const { filters, open, at } = readAddress(location.hash);
  const complaints = controls.show(filters);
  const values = controls.values();
  const search = new Search(values.get("q") || "");
  const section = document.getElementById(at);
  const withOverview = !controls.isFiltered() || Boolean(section && section.closest(".overview, #defects"));

  document.body.classList.toggle("filtered", controls.isFiltered());
  document.body.classList.toggle("list-only", !withOverview);
  document.body.classList.add("ready");
  showRuns(document);
  if (defects) defects.show(search, values.get("defect") || "", withOverview);
  const opened = list.show(values, search, open);

  byId("clear").setAttribute("href", addressText({ filters: controls.onlyRuns(), open: [], at: "" }));
  for (const { link, to } of sectionLinks) {
    const address = { filters: controls.chosen, open: [...opened.keys(), ...to.open], at: to.at };
    link.setAttribute("href", addressText(address));
  }
  if (at && !section) complaints.push(`This page has no part “${at}”.`);
  const lacking = values.has("runs") ? "Neither of these two runs has a program" : "This run has no program";
  complaints.push(...open.filter((id) => !opened.has(id)).map((id) => `${lacking} “${id}”.`));
  byId("notice").textContent = complaints.length ? `${complaints.join(" ")} That part of the link is ignored.` : "";
  return complaints.length ? byId("notice") : section || opened.get(open[open.length - 1]) || null;
}

/**
 * Finds where the answer to the filters starts.
 * @returns {HTMLElement} The table of defects if it has an answer, or else the list.
 */
function firstResults() {
  return defects && !defects.element.hidden ? defects.element : byId("programs");
}

/**
 * Shows what a link, Back or Forward led to.
 * @returns {void}
 */
function arrive() {
  /** @type {Place | null} */
  const place = history.state && history.state.key ? history.state : null;
  const before = document.activeElement;
  isTyping = false;
  list.shorten();
  if (place) list.limit = place.limit;
  const target = render();
  if (target instanceof HTMLDetailsElement) target.open = true;
  if (place) {
    places.restore(place);
    return;
  }
  scrollTo(0, 0);
  if (target) {
    giveFocus(target);
    target.scrollIntoView({ block: target.id === "notice" ? "nearest" : "start" });
  } else if (controls.isFiltered()) {
    giveFocus(byId("shown"));
    if (byId("list").getBoundingClientRect().top > innerHeight * 0.75) firstResults().scrollIntoView();
  } else if (before && before.getClientRects().length === 0) {
    giveFocus(byId("main"));
  }
  places.note();
}

/**
 * Follows a change that leaves the reader where they are.
 * @param {Address} address - The new state.
 * @param {Element} element - The control or the program's line that they changed.
 * @returns {void}
 */
function stayAt(address, element) {
  const isSearch = element === byId("search");
  if (isSearch && isTyping) history.replaceState(history.state, "", addressText(address));
  else places.leaveFor(addressText(address));
  isTyping = isSearch;
  if (element.matches(".filter")) list.shorten();
  holdStill(element, render);
  if (!history.state) places.note();
}

for (const control of controls.all) {
  control.addEventListener("input", () => stayAt({ filters: controls.after(control), open: [], at: "" }, control));
}

// The results are far from the search box. Shift and Tab lead back through all that lies between.
byId("search").addEventListener("keydown", (event) => {
  const isOnward = event.key === "Enter" || (event.key === "Tab" && !event.shiftKey);
  const first = document.querySelector(".program:not([hidden]) > summary, #defects:not([hidden]) tr:not([hidden]) a");
  if (!isOnward || !controls.chosen.get("q") || !(first instanceof HTMLElement)) return;
  event.preventDefault();
  first.focus();
});

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const link = event.target.closest("a[href^='#']");
  const summary = event.target.closest(".program > summary");
  const program = list.holding(event.target);
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    places.leaveFor(link.getAttribute("href") || "#");
    arrive();
  } else if (program && summary) {
    event.preventDefault();
    const others = readAddress(location.hash).open.filter((id) => id !== program.id);
    const open = program.element.open ? others : [...others, program.id];
    stayAt({ filters: controls.chosen, open, at: "" }, summary);
  } else if (program && event.target.matches(".copy")) {
    const hash = addressText({ filters: controls.onlyRuns(), open: [program.id], at: "" });
    program.copyLink(new URL(hash, location.href).href);
  }
});

// A browser also opens a row by itself, as when its own search finds something there.
byId("list").addEventListener("toggle", (event) => {
  const program = event.target instanceof HTMLDetailsElement && event.target.open && list.holding(event.target);
  if (program && program.element === event.target) program.setOpen(true);
}, true);

list.more.addEventListener("click", () => {
  const next = list.lengthen();
  render();
  places.note();
  giveFocus(next.element);
});

prepareForPrinting(list, render);
addEventListener("popstate", arrive);
arrive();
