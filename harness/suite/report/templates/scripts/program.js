// One row of the list.
/* global showRuns */
/* exported Program */
"use strict";

const LINK_BUTTON =
  '<p class="share"><button type="button" class="copy">Copy link</button> <span role="status"></span></p>';

/** A program's row, with what the filters need to know of it. */
class Program {
  /**
   * @param {HTMLDetailsElement} element - Its `data-` attributes hold each filter's values, between tabs.
   */
  constructor(element) {
    const summary = /** @type {HTMLElement} */ (element.firstElementChild);
    const name = /** @type {HTMLElement} */ (summary.querySelector("code"));
    this.element = element;
    this.id = name.textContent || "";
    this.text = `${summary.textContent}\t${element.getAttribute("data-words") || ""}`;
  }

  /**
   * Tests it against one filter.
   * @param {string} name - The filter's name.
   * @param {string} value - The chosen value. An empty one lets all through.
   * @returns {boolean} Whether it passes.
   */
  has(name, value) {
    return !value || `\t${this.element.getAttribute(`data-${name}`)}\t`.includes(`\t${value}\t`);
  }

  /**
   * Opens or closes it. Its findings are text in a noscript element until it is first opened.
   * @param {boolean} open - Which.
   * @returns {void}
   */
  setOpen(open) {
    if (this.element.open !== open) this.element.open = open;
    const waiting = open && this.element.querySelector("noscript");
    if (!waiting) return;
    const body = document.createElement("div");
    body.innerHTML = LINK_BUTTON + waiting.textContent;
    waiting.replaceWith(body);
    showRuns(body);
    for (const source of body.querySelectorAll(".source")) {
      const cited = source.querySelector(".cited");
      if (cited instanceof HTMLElement) source.scrollTop = cited.offsetTop - source.clientHeight / 2;
    }
  }

  /**
   * Puts a link on the clipboard. Where the browser forbids that, as over plain HTTP, it shows the link.
   * @param {string} link - The whole address.
   * @returns {Promise<void>} When the reader has been told which.
   */
  async copyLink(link) {
    const status = /** @type {Element} */ (this.element.querySelector(".share span"));
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Copied.";
    } catch (refusal) {
      status.textContent = link;
    }
  }
}
