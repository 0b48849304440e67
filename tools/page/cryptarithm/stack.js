// A sum stacked in its columns, and the digits that each letter may still be, at one step of the
// reasoning.

import { make } from "../shared/dom.js";

/**
 * @typedef {import("../engine/api.js").Row} Row
 * @typedef {import("../engine/api.js").Value} Value
 * @typedef {object} Moment
 * @property {Map<string, Value[]>} known
 * @property {Set<string>} fresh the variables that this step narrowed
 * @property {string[]} cited the names of the constraints that it used
 */

/** @param {Value} value */
function digit(value) {
  return Number(value).toString(36).toUpperCase();
}

/**
 * @param {string} name
 * @param {Moment} moment
 */
function settled(name, { known }) {
  const values = known.get(name);
  return values?.length === 1 ? values[0] : undefined;
}

/**
 * A letter gives way to its digit once that is known, and moves to the corner.
 * @param {string | number | undefined} place
 * @param {Moment} moment
 */
function placeCell(place, moment) {
  if (typeof place !== "string") return make("td", "", place !== undefined && digit(place));
  const letter = place.startsWith("?") ? "?" : place;
  const value = settled(place, moment);
  if (value === undefined) return make("td", "open", letter);
  return make(
    "td",
    moment.fresh.has(place) ? "fresh" : "",
    digit(value),
    make("small", "", letter),
  );
}

/**
 * @param {string | undefined} carry
 * @param {Moment} moment
 */
function carryCell(carry, moment) {
  const value = carry ? settled(carry, moment) : undefined;
  const isFresh = carry && value !== undefined && moment.fresh.has(carry);
  return make("td", isFresh ? "fresh" : "", value === undefined ? carry : `${carry}=${value}`);
}

/**
 * @param {import("../engine/api.js").Stack} stack
 * @param {Moment} moment
 */
export function stackTable({ above, below, columns }, moment) {
  const width = Math.max(...[...above, ...below].map(({ places, shift }) => places.length + shift));
  const numbers = Array.from({ length: width }, (_, i) => width - i); // columns count from the right
  const lit = numbers.map((column) => moment.cited.includes(columns[column - 1]?.name));

  /** @type {(className: string, sign: string, cell: (column: number) => HTMLElement) => Node} */
  const line = (className, sign, cell) => {
    const cells = numbers.map(cell);
    cells.forEach((each, i) => each.classList.toggle("lit", lit[i]));
    return make("tr", className, make("th", "", sign), ...cells);
  };
  /** @type {(row: Row, index: number) => Node} */
  const word = ({ places, shift, factors }, index) => {
    const times = factors.map((factor) => `${settled(String(factor), moment) ?? factor} ×`);
    const sign = [index ? "+" : "", ...times].join(" ");
    return line("word", sign, (column) =>
      placeCell(places[places.length + shift - column], moment),
    );
  };
  const table = make(
    "table",
    "stack",
    make(
      "tbody",
      "",
      line("carries", "", (column) => carryCell(columns[column - 1]?.carry, moment)),
      ...above.map(word),
    ),
    make(
      "tbody",
      "total",
      ...below.map(word),
      line("numbers", "column", (column) => make("td", "", String(column))),
    ),
  );
  table.style.setProperty("--columns", String(width + 1));
  return make("div", "scroller", table);
}

/**
 * "2, 3, 4, 7" as "2–4, 7".
 * @param {Value[]} values
 */
function runs(values) {
  const has = (/** @type {number} */ value) => values.includes(value);
  return values
    .map(Number)
    .filter((value) => !has(value - 1))
    .map((first) => {
      let last = first;
      while (has(last + 1)) last++;
      return last === first ? String(first) : `${first}${last === first + 1 ? ", " : "–"}${last}`;
    })
    .join(", ");
}

/**
 * Of the letters, as opposed to the carries, that the steps have narrowed.
 * @param {Moment} moment
 */
export function digitTable({ known, fresh }) {
  const letters = [...known].filter(([name]) => !/^c\d/.test(name));
  const entries = letters.map(([name, values]) =>
    make(
      "li",
      fresh.has(name) ? "fresh" : "",
      make("strong", "", name),
      " ",
      runs(values) || "none",
    ),
  );
  const list = make("ul", "digits", ...entries);
  list.ariaLabel = "What is known so far";
  return list;
}
