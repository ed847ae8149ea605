// Paper can neither unfold a part nor list more.
/* exported prepareForPrinting */
"use strict";

/** Programs, the table of rules and the set-up are printed as the reader has them. */
const FOLDED = "details:not([open]):not(.program):not(#rules):not(#setup)";

/**
 * Has the page list all its matches and open its folds while it is printed.
 * @param {List} list - The programs.
 * @param {() => unknown} render - Lays the list out.
 * @returns {void}
 */
function prepareForPrinting(list, render) {
  addEventListener("beforeprint", () => {
    const [limit, scroll] = [list.limit, scrollY];
    list.limit = Infinity;
    render();
    const folded = [...document.querySelectorAll(FOLDED)];
    folded.forEach((part) => part.toggleAttribute("open", true));
    addEventListener("afterprint", () => {
      folded.forEach((part) => part.removeAttribute("open"));
      list.limit = limit;
      render();
      scrollTo(0, scroll);
    }, { once: true });
  });
}
