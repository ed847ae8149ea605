// What the words in the search box ask for.
/* exported Search */
"use strict";

/** Words and quoted phrases, each of which a text must have. */
class Search {
  /**
   * @param {string} query - What the reader typed. A quote that is still open runs to the end.
   */
  constructor(query) {
    const parts = query.replace(/^\s*['‘](.*)['’]\s*$/, '"$1"').split(/["“”]/);
    const terms = parts.map((part, index) => (index % 2 ? [part.trim()] : part.split(/[\s#]+/)));
    this.patterns = /** @type {string[]} */ ([]).concat(...terms).filter(Boolean).map(patternOf);
  }

  /**
   * Tests one row.
   * @param {string} text - All its words.
   * @returns {boolean} Whether it has each term.
   */
  finds(text) {
    return this.patterns.every((pattern) => pattern.test(text));
  }
}

/**
 * A term starts where a word or a number does, so "tile" finds "tiled" and not "volatile".
 * A section's number also ends where one does, so "2.1" finds 2.1.3 and not 2.12.
 * @param {string} term - A word or a phrase.
 * @returns {RegExp} What finds it, in any letter case.
 */
function patternOf(term) {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, " +");
  if (/^§?\d+(\.\d+)+$|^§\d+$/.test(term)) return new RegExp(`(?<![\\d.])${literal}(?!\\d)`);
  if (/^\d/.test(term)) return new RegExp(`(?<!\\d)${literal}`, "i");
  return new RegExp(/^[a-z]/i.test(term) ? `(?<![a-z])${literal}` : literal, "i");
}
