// A table of help: what can be written, what it means, and an example to click.

import { button, fill, find, make } from "./dom.js";

/**
 * @template {[form: string, meaning: string, example: string, ...string[]]} Row
 * @param {HTMLElement} view
 * @param {Record<string, Row[]>} groups the rows under each heading
 * @param {(row: Row) => void} load
 */
export function addReference(view, groups, load) {
  const rowOf = (/** @type {Row} */ row) =>
    make(
      "p",
      "property",
      make("code", "", row[0]),
      make("span", "", row[1]),
      button("link", () => load(row), make("code", "", row[2])),
    );
  const parts = Object.entries(groups).flatMap(([heading, rows]) => [
    make("h3", "", heading),
    ...rows.map(rowOf),
  ]);
  fill(find(view, ".properties", HTMLElement), ...parts);
}
