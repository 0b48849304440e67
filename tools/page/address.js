// The page's address holds the whole input, after the # so that no server limits its length.
// Addresses are kept and shared: every later release must read those of this one. The version comes
// last, which also shows that the address has not been cut off.

/**
 * @typedef {"parlor" | "cryptarithm" | "editor"} ViewName
 * @typedef {[name: string, value: string][]} Fields
 * @typedef {{view: ViewName, fields: Fields}} Address
 */

const VERSION = "1";

/** @type {ViewName[]} */
export const VIEW_NAMES = ["parlor", "cryptarithm", "editor"];

/** @param {Address} address */
export function writeAddress({ view, fields }) {
  return `#${new URLSearchParams([["view", view], ...fields, ["v", VERSION]])}`;
}

/**
 * @param {string} hash
 * @returns {Address | string} a string says why it cannot be read
 */
export function readAddress(hash) {
  if (hash.length <= 1) return { view: "parlor", fields: [] };
  const query = new URLSearchParams(hash.slice(1));
  const version = query.get("v");
  if (Number(version) > Number(VERSION)) return "This link was made by a later release of pzlsat.";
  const view = VIEW_NAMES.find((name) => name === query.get("view"));
  if (!view || version !== VERSION) return "This link is damaged or cut off. Copy all of it again.";
  return { view, fields: [...query].filter(([name]) => name !== "view" && name !== "v") };
}

/**
 * The part from the # on, if the text is a link to this page, wherever that is served.
 * @param {string} text
 */
export function hashIn(text) {
  return /^\s*<?[^\s#]*(#view=[^\s>]*)>?\s*$/.exec(text)?.[1];
}
