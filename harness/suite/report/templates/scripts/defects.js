// A comparison's table of defects by release.
/* exported DefectTable */
"use strict";

/** It is about all the runs, so it answers a search that the two chosen runs cannot. */
class DefectTable {
  /**
   * @param {HTMLDetailsElement} element - Its rows have `data-defect` and `data-words`.
   */
  constructor(element) {
    this.element = element;
    this.rows = [...element.querySelectorAll("tr[data-defect]")];
    /** @type {boolean | null} While a search keeps it open, whether the reader had it open. */
    this.wasOpen = null;
  }

  /**
   * Shows the defects that the reader asks about, or all of them.
   * @param {Search} search - What is in the search box.
   * @param {string} defect - The name that is chosen in the menu, if any.
   * @param {boolean} withOverview - Whether the page shows more than its list.
   * @returns {void}
   */
  show(search, defect, withOverview) {
    const isAsked = defect !== "" || search.patterns.length > 0;
    const matches = new Set(this.rows.filter((row) =>
      (!defect || row.getAttribute("data-defect") === defect) && search.finds(row.getAttribute("data-words") || "")));
    this.rows.forEach((row) => row.toggleAttribute("hidden", !matches.has(row)));
    this.element.hidden = !withOverview && !(isAsked && matches.size > 0);
    const count = /** @type {Element} */ (this.element.querySelector(".matches"));
    count.textContent = isAsked ? `(${matches.size} of ${this.rows.length})` : `(${this.rows.length})`;

    if (isAsked && this.wasOpen === null) {
      this.wasOpen = this.element.open;
      this.element.open = true;
    } else if (!isAsked && this.wasOpen !== null) {
      this.element.open = this.wasOpen;
      this.wasOpen = null;
    }
  }
}
