// The parts of an answer that are better drawn than written: grids of booleans, and loops.

import { make, svg } from "./dom.js";

/** @typedef {import("../engine/api.js").Part} Part */

/**
 * @param {string} name
 * @param {[rows: number, columns: number]} size
 * @param {string} description for those who cannot see it
 * @param {Record<string, string>} paths by their classes
 */
function figure(name, [rows, columns], description, paths) {
  const drawing = svg("svg", {
    viewBox: `-.1 -.1 ${columns + 0.2} ${rows + 0.2}`,
    role: "img",
    "aria-label": description,
  });
  drawing.style.setProperty("--columns", String(columns));
  for (const [kind, d] of Object.entries(paths)) drawing.append(svg("path", { class: kind, d }));
  return make("figure", "picture", make("figcaption", "", make("code", "", name)), drawing);
}

/**
 * @param {number} count
 * @param {(index: number) => string} stroke
 */
function repeated(count, stroke) {
  return Array.from({ length: count }, (_, index) => stroke(index)).join("");
}

/** @param {{name: string, cells: boolean[][]}} part */
function gridFigure({ name, cells }) {
  const [rows, columns] = [cells.length, cells[0].length];
  const filled = cells.map((row) => row.flatMap((isTrue, column) => (isTrue ? [column] : [])));
  const description = filled.map((row, i) => `Row ${i + 1}: ${row.map((x) => x + 1).join(", ")}.`);
  return figure(name, [rows, columns], `The true cells. ${description.join(" ")}`, {
    filled: filled.flatMap((row, y) => row.map((x) => `M${x} ${y}h1v1h-1z`)).join(""),
    ruled:
      repeated(rows + 1, (y) => `M0 ${y}h${columns}`) +
      repeated(columns + 1, (x) => `M${x} 0v${rows}`),
  });
}

/** @param {{name: string, rows: number, columns: number, loop: [number, number][]}} part */
function loopFigure({ name, rows, columns, loop }) {
  const description = loop.map(([y, x]) => `row ${y + 1} column ${x + 1}`).join(", ");
  return figure(name, [rows, columns], `A loop through ${description}`, {
    dots: repeated(rows, (y) => repeated(columns, (x) => `M${x + 0.5} ${y + 0.5}h0`)),
    loop: `M${loop.map(([y, x]) => `${x + 0.5} ${y + 0.5}`).join("L")}z`,
  });
}

/** @param {Part} part */
export function partOfAnswer(part) {
  if ("cells" in part) return gridFigure(part);
  if ("loop" in part) return loopFigure(part);
  return make("pre", "", part.text.trimEnd());
}
