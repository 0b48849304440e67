// The reasoning: its steps, as a list or to be walked through, and what follows them.

import { ask } from "../engine/api.js";
import { button, capitalised, fill, make } from "./dom.js";
import { handout } from "./handout.js";
import { perform } from "./work.js";

/**
 * @typedef {import("../engine/api.js").Explanation} Explanation
 * @typedef {import("./dom.js").Child} Child
 */

/**
 * @param {import("../engine/api.js").Case[]} [cases]
 * @returns {Child}
 */
function caseList(cases) {
  const items = cases?.map((each) => make("li", "", each.text, caseList(each.cases)));
  return !!items?.length && make("ul", "", ...items);
}

/** @param {import("../engine/api.js").Step} step */
export function stepContent(step) {
  return [
    step.said && make("p", "said", step.said),
    make("p", step.choice ? "choice" : "", step.text),
    caseList(step.cases ?? step.seen),
    step.then && make("p", "", step.then),
  ];
}

/**
 * What follows the steps.
 * @param {Explanation} explanation
 */
export function closingRemarks({ summary = [], conflict = [], hints = [], hint_lines, cut_short }) {
  const clashes = conflict.map(({ name, text }) => ({ text: `${capitalised(name)}: ${text}` }));
  const settlers = hints.map(({ variable, values }) => `${variable} = ${values.join(" or ")}`);
  return [
    ...summary.map((text) => make("p", "", text)),
    clashes.length > 0 &&
      make("div", "", make("p", "", "These cannot all hold:"), caseList(clashes)),
    settlers.length > 0 && make("p", "", "To leave one answer, add:"),
    settlers.length > 0 && make("pre", "hints", (hint_lines ?? settlers).join("\n")),
    cut_short && make("p", "faint", `The explanation was cut short: ${cut_short}.`),
  ];
}

/**
 * What holds in every answer, and then, if there are several, the way on to one of them.
 * @param {Explanation} explanation
 */
export function stepsOf({ steps = [], worked = [] }) {
  return [...steps, ...worked];
}

/** @param {Explanation} explanation */
export function reasoningCard(explanation) {
  const { problem = [] } = explanation;
  const steps = stepsOf(explanation);
  return make(
    "section",
    "card prose",
    make("h2", "", "The reasoning"),
    problem.length > 0 && make("p", "", problem.join(" ")),
    make("ol", "steps", ...steps.map((step) => make("li", "", ...stepContent(step)))),
    ...closingRemarks(explanation),
  );
}

/**
 * Asks for an explanation and shows it. An answer stands even if it cannot be explained.
 * @param {HTMLElement} place
 * @param {import("../engine/api.js").Question} question
 * @param {(explanation: Explanation) => Child[]} present
 */
export function explainInto(place, question, present) {
  const explain = async (/** @type {AbortSignal} */ signal) => {
    const explanation = await ask("explain", question, signal);
    fill(place, ...present(explanation), handout({ ...question, cases: false }));
  };
  perform(place, "Working out the reasoning…", explain, { failure: "There is no explanation" });
}

/**
 * A list that is walked through with Back and Next, or by clicking.
 * @param {Child[][]} items
 * @param {number} start
 * @param {(index: number) => void} moved
 */
export function stepper(items, start, moved) {
  let current = 0;
  const rows = items.map((content, value) => Object.assign(make("li", "", ...content), { value }));
  const list = make("ol", "stops", ...rows);
  const move = (/** @type {number} */ index) => {
    current = Math.max(0, Math.min(index, rows.length - 1));
    rows.forEach((row, i) => row.setAttribute("aria-current", i === current ? "step" : "false"));
    first.ariaDisabled = back.ariaDisabled = String(current === 0);
    last.ariaDisabled = next.ariaDisabled = String(current === rows.length - 1);
    requestAnimationFrame(() => (list.scrollTop = rows[current].offsetTop - list.clientHeight / 4));
    moved(current);
  };
  const first = button("", () => move(0), "Start");
  const back = button("", () => move(current - 1), "‹ Back");
  const next = button("", () => move(current + 1), "Next ›");
  const last = button("", () => move(rows.length - 1), "End");
  rows.forEach((row, i) => row.addEventListener("click", () => move(i)));
  move(start);
  return { list, controls: make("div", "controls", first, back, next, last) };
}
