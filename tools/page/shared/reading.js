// How a text was read, to go above its answer: what was understood, and what was left out.

import { capitalised, make, sentence } from "./dom.js";

/** @typedef {import("../engine/api.js").Solved} Solved */

/**
 * What was ignored, and the warnings.
 * @param {import("../engine/api.js").Caveats} caveats
 */
export function caveatList({ ignored = [], warnings = [] }) {
  /** @type {(label: string, content: Node | string) => Node} */
  const item = (label, content) => make("li", "", make("strong", "", label), " ", content);
  const items = [
    ...ignored.map(({ text }) => item("Ignored:", make("q", "", text))),
    ...warnings.map(({ message }) => item("Warning:", sentence(message))),
  ];
  return items.length > 0 && make("ul", "caveats", ...items);
}

/**
 * @param {HTMLElement} badge
 * @param {boolean | null} [truth] null where it varies
 */
export function showTruth(badge, truth) {
  badge.textContent = badge.dataset.truth = truth === null ? "either" : String(truth ?? "");
  return badge;
}

/**
 * @param {import("../engine/api.js").Reading} reading
 * @param {boolean | null} [truth]
 */
function statementItem({ label, formula = "an opinion: true or false" }, truth) {
  const badge = showTruth(make("span", "truth"), truth);
  return make("li", "", label, make("p", "meaning", badge, make("code", "reading", formula)));
}

/**
 * What each box or speaker says, and the rules that the text gives.
 * @param {Solved} solved
 */
function speakers({ statements, rules = [], truth }) {
  if (!statements) return undefined;
  /** @type {(name: string, items: Node[]) => Node} */
  const group = (name, items) =>
    make(
      "div",
      "",
      make("h3", "", name),
      items.length ? make("ul", "", ...items) : "Says nothing.",
    );
  const groups = Object.entries(statements).map(([name, said]) =>
    group(
      capitalised(name),
      said.map((each, i) => statementItem(each, truth?.[name]?.[i])),
    ),
  );
  if (rules.length)
    groups.push(
      group(
        "Rules",
        rules.map((rule) => statementItem(rule)),
      ),
    );
  return make("section", "card", make("h2", "", "Read as"), make("div", "speakers", ...groups));
}

/** @param {Solved} solved */
export function howItWasRead(solved) {
  const lines = (solved.read ?? []).map((line) => make("code", "", line));
  return [
    lines.length > 0 && make("p", "read-as", make("span", "faint", "Read as"), ...lines),
    speakers(solved),
    caveatList(solved),
  ];
}
