// The list of programs. Only its first rows are laid out, so a long one stays quick.
/* global Program */
/* exported List */
"use strict";

const PAGE_SIZE = 200;

/** The rows, the groups that hold them, and the lines that count them. */
class List {
  /** Takes over the rows that the page has. */
  constructor() {
    const rows = /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".program"));
    this.programs = Array.from(rows, (row) => new Program(row));
    this.limit = PAGE_SIZE;
    /** @type {Program[]} */
    this.matches = [];
    this.more = /** @type {HTMLElement} */ (document.getElementById("more"));
    this.status = /** @type {HTMLElement} */ (document.getElementById("shown"));
  }

  /**
   * Shows the programs that pass the filters, and the open ones in any case.
   * @param {Map<string, string>} filters - Each control's value. `q` is the search, and `runs` two runs.
   * @param {Search} search - What `q` asks for.
   * @param {string[]} open - The ids of the programs to open.
   * @returns {Map<string, HTMLElement>} The rows that are open, by id.
   */
  show(filters, search, open) {
    const choices = [...filters].filter(([name, value]) => name !== "q" && value);
    const all = this.programs.filter((program) => program.has("runs", filters.get("runs") || ""));
    const matches = all.filter((program) =>
      choices.every(([name, value]) => program.has(name, value)) && search.finds(program.text));
    const opened = all.filter((program) => open.includes(program.id));
    const listed = new Set([...matches.slice(0, this.limit), ...opened]);

    for (const program of this.programs) {
      if (program.element.hidden === listed.has(program)) program.element.hidden = !listed.has(program);
    }
    this.showGroups(matches, listed);
    this.showCounts(matches.length, all.length);
    this.programs.forEach((program) => program.setOpen(opened.includes(program)));
    this.matches = matches;
    return new Map(opened.map((program) => [program.id, program.element]));
  }

  /**
   * Finds the program that a part of the page belongs to.
   * @param {Element} part - Any element.
   * @returns {Program | undefined} Nothing, for an element outside the rows.
   */
  holding(part) {
    const row = part.closest(".program");
    return this.programs.find(({ element }) => element === row);
  }

  /**
   * Counts each group's matches, and hides those with no row to show.
   * @param {Program[]} matches - The programs that pass the filters.
   * @param {Set<Program>} listed - The programs that are shown.
   * @returns {void}
   */
  showGroups(matches, listed) {
    const [counts, inUse] = [countByGroup(matches), countByGroup(listed)];
    for (const group of document.querySelectorAll(".group")) {
      group.toggleAttribute("hidden", !inUse.has(group));
      const count = inUse.has(group) && group.querySelector(".matches");
      if (count) count.textContent = `(${(counts.get(group) || 0).toLocaleString("en")})`;
    }
  }

  /**
   * Says how many programs match, and offers those that are not listed yet.
   * @param {number} matches - How many pass the filters.
   * @param {number} all - How many there are.
   * @returns {void}
   */
  showCounts(matches, all) {
    const [some, whole, first] = [matches, all, this.limit].map((count) => count.toLocaleString("en"));
    const rest = matches - this.limit;
    const cut = rest > 0 ? `; the first ${first} are listed` : "";
    this.status.textContent = `${some} of ${whole} ${all === 1 ? "program" : "programs"}${cut}.`;
    this.more.hidden = rest <= 0;
    this.more.textContent = `List ${Math.min(Math.max(rest, 0), this.limit).toLocaleString("en")} more`;
  }

  /**
   * Makes the list twice as long, from the next `show`.
   * @returns {Program} The first of the programs that this adds.
   */
  lengthen() {
    const next = this.matches[this.limit];
    this.limit *= 2;
    return next;
  }

  /**
   * Makes the list short again, from the next `show`.
   * @returns {void}
   */
  shorten() {
    this.limit = PAGE_SIZE;
  }
}

/**
 * Counts programs by the groups that hold them, at each depth.
 * @param {Iterable<Program>} programs - What to count.
 * @returns {Map<Element, number>} The groups that hold at least one.
 */
function countByGroup(programs) {
  const counts = new Map();
  for (const { element } of programs) {
    let group = element.parentElement;
    for (; group && group.classList.contains("group"); group = group.parentElement) {
      counts.set(group, (counts.get(group) || 0) + 1);
    }
  }
  return counts;
}
