// The reader's place in the page: the scrolling, the focus, and the length of the list.
/* exported Places, giveFocus, holdStill */
"use strict";

/** Milliseconds from the last scrolling to a note of it. Browsers limit how often history may be written. */
const SCROLL_PAUSE = 300;

/**
 * @typedef {object} Place
 * @property {number} key - Tells one entry of the history from the others.
 * @property {number} scroll - How far down the page was.
 * @property {number} limit - How many programs were listed.
 */

/** Keeps a place with each entry of the history. The browser's own would scroll before the list is laid out. */
class Places {
  /**
   * @param {List} list - Its length is part of a place.
   */
  constructor(list) {
    this.list = list;
    /** @type {Map<number, Element | null>} */
    this.focused = new Map();
    history.scrollRestoration = "manual";
    let timer = 0;
    addEventListener("scroll", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.note(), SCROLL_PAUSE);
    });
    addEventListener("pagehide", () => this.note());
  }

  /**
   * Stores the present place with the present entry.
   * @returns {void}
   */
  note() {
    const key = history.state ? history.state.key : Math.random();
    this.focused.set(key, document.activeElement);
    history.replaceState({ key, scroll: scrollY, limit: this.list.limit }, "");
  }

  /**
   * Changes the address, so that Back returns to the present place.
   * @param {string} hash - The new address.
   * @returns {void}
   */
  leaveFor(hash) {
    this.note();
    history[hash === (location.hash || "#") ? "replaceState" : "pushState"](null, "", hash);
  }

  /**
   * Returns to a place, once the page is laid out as it was.
   * @param {Place} place - What `note` stored.
   * @returns {void}
   */
  restore(place) {
    const element = this.focused.get(place.key);
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
    scrollTo(0, place.scroll);
  }
}

/**
 * Gives the focus to a part of the page, so that Tab goes on from there.
 * @param {HTMLElement} part - A section, a fold or a program.
 * @returns {void}
 */
function giveFocus(part) {
  const handle = (part instanceof HTMLDetailsElement && part.querySelector("summary")) || part;
  if (handle.tabIndex < 0) handle.tabIndex = -1;
  handle.focus({ preventScroll: true });
}

/**
 * Keeps an element where it is on the screen while what is above it changes.
 * @param {Element} element - What the reader is looking at.
 * @param {() => unknown} change - Lays the page out anew.
 * @returns {void}
 */
function holdStill(element, change) {
  const { top } = element.getBoundingClientRect();
  change();
  scrollBy(0, element.getBoundingClientRect().top - top);
}
