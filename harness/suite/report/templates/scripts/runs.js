// A comparison holds all its runs, and shows two of them.
/* exported showRuns */
"use strict";

/**
 * Hides the parts that are not about the two chosen runs. A report has no such parts.
 * @param {ParentNode} root - Where to look.
 * @returns {void}
 */
function showRuns(root) {
  const choice = document.getElementById("runs");
  if (!(choice instanceof HTMLSelectElement)) return;
  const chosen = choice.value.split("-");
  for (const part of root.querySelectorAll("[data-pair]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-pair") !== choice.value);
  }
  for (const part of root.querySelectorAll("[data-from]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-from") !== chosen[0]);
  }
  for (const tab of root.querySelectorAll("[data-tab]")) {
    tab.setAttribute("aria-current", String(tab.getAttribute("data-tab") === chosen[0]));
  }
  for (const part of root.querySelectorAll("[data-in-runs]")) {
    const runs = (part.getAttribute("data-in-runs") || "").split("\t");
    part.toggleAttribute("hidden", !runs.some((run) => chosen.includes(run)));
  }
}
