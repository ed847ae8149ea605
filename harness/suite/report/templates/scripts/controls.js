// The search box and the menus.
/* exported Controls */
"use strict";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** Each has a name, under which the address has its value. `q` is the search, and `runs` two runs. */
class Controls {
  /** Takes over the controls that the page has. */
  constructor() {
    this.all = /** @type {Control[]} */ ([...document.querySelectorAll(".filter")]);
    /** The filters of the address that this page has. */
    this.chosen = new URLSearchParams();
  }

  /**
   * Sets each control.
   * @param {URLSearchParams} filters - Those of the address.
   * @returns {string[]} A sentence for each filter that this page cannot apply.
   */
  show(filters) {
    const complaints = [];
    this.chosen = new URLSearchParams();
    for (const [name, value] of filters) {
      const control = this.all.find((it) => it.name === name);
      if (!control) {
        complaints.push(`This page has no filter “${name}”.`);
      } else if (control instanceof HTMLSelectElement && ![...control.options].some((it) => it.value === value)) {
        complaints.push(`This page has no ${control.dataset.noun || name} “${value}”.`);
      } else {
        this.chosen.set(name, value);
      }
    }
    for (const control of this.all) {
      const chosen = this.chosen.get(control.name);
      const wanted = chosen === null ? this.usualValue(control) : chosen;
      if (control.value !== wanted) control.value = wanted;
    }
    return complaints;
  }

  /**
   * Finds a control's value where the address gives none. A menu may have another while there is a search.
   * @param {Control} control - The search box, or a menu.
   * @returns {string} The value that the page was written with; a browser may restore another on reloading.
   */
  usualValue(control) {
    const forSearch = this.chosen.get("q") && control.querySelector("option[data-for-search]");
    const option = forSearch || control.querySelector("option[selected]") || control.querySelector("option");
    return option instanceof HTMLOptionElement ? option.value : "";
  }

  /**
   * Adds the reader's change to the filters.
   * @param {Control} changed - The control that has a new value.
   * @returns {URLSearchParams} The filters, in the order of the controls.
   */
  after(changed) {
    const kept = this.all.filter((control) =>
      (control === changed ? control.value !== this.usualValue(control) : this.chosen.has(control.name)));
    return new URLSearchParams(kept.map((control) => [control.name, control.value]));
  }

  /**
   * Reads the controls.
   * @returns {Map<string, string>} The value of each.
   */
  values() {
    return new Map(this.all.map((control) => [control.name, control.value]));
  }

  /**
   * Leaves out all that narrows the list.
   * @returns {URLSearchParams} The two runs, if the reader chose them.
   */
  onlyRuns() {
    return new URLSearchParams([...this.chosen].filter(([name]) => name === "runs"));
  }

  /**
   * Tells a list that the reader has narrowed from the page as it opens.
   * @returns {boolean} Whether any control but that of the runs is set.
   */
  isFiltered() {
    return this.all.some((control) => control.name !== "runs" && control.value !== this.usualValue(control));
  }
}
