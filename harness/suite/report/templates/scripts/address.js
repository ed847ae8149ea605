// The page's state lives in its address, as in #language=c&q=atomic&open=atomics/narrow/c.
/* exported readAddress, addressText */
"use strict";

/**
 * @typedef {object} Address
 * @property {URLSearchParams} filters - The value of each control that is not at its default.
 * @property {string[]} open - The ids of the open programs, in the order in which they were opened.
 * @property {string} at - The section or the program that it leads to. If empty, that is the last open program.
 */

/**
 * Reads an address. What is malformed in it is kept as text, and matches nothing.
 * @param {string} hash - With its #. A plain #name is short for #at=name.
 * @returns {Address} The state that it stands for.
 */
function readAddress(hash) {
  const fragment = hash.slice(1);
  const filters = new URLSearchParams(fragment.includes("=") ? fragment : `at=${fragment.replace(/\+/g, "%2B")}`);
  const [open, at] = [filters.getAll("open"), filters.get("at") || ""];
  filters.delete("open");
  filters.delete("at");
  const isProgram = at.includes("/");
  return isProgram ? { filters, open: [...open.filter((id) => id !== at), at], at: "" } : { filters, open, at };
}

/**
 * Writes an address.
 * @param {Address} address - A state of the page.
 * @returns {string} It, with its #.
 */
function addressText({ filters, open, at }) {
  const all = new URLSearchParams(filters);
  open.forEach((id) => all.append("open", id));
  if (all.toString() === "") return `#${encodeURIComponent(at)}`;
  if (at) all.append("at", at);
  return `#${all.toString().replace(/%2F/g, "/")}`;
}
