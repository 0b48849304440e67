// The parts of a result that every kind of puzzle has: the verdict, the answers and the reasoning.

import { Refusal, ask } from "../engine/api.js";
import { button, capitalised, counted, fill, make } from "./dom.js";

/**
 * @typedef {import("../engine/api.js").Explanation} Explanation
 * @typedef {import("../engine/api.js").Solved} Solved
 * @typedef {import("./dom.js").Child} Child
 */

const TONES = { unique: "good", ambiguous: "wary", none: "bad", unknown: "wary" };

/** @param {string} message */
export function sentence(message) {
  return capitalised(message) + (/[.?]$/.test(message) ? "" : ".");
}

/** @param {string} text */
export function working(text) {
  return make("p", "working", text);
}

/** @param {import("../engine/api.js").Diagnostic} why */
export function refusalBanner(why) {
  return make("p", "banner bad", sentence(why.message));
}

/** @param {Solved} solved */
function verdictText({ verdict, count, complete }) {
  if (verdict === "unique") return "The answer is unique.";
  if (verdict === "none") return "The puzzle has no solution.";
  if (verdict === "unknown") return "The verdict is unknown.";
  const answers = counted(count, "answer");
  return `The puzzle is ambiguous: it has ${complete ? answers : `at least ${answers}`}.`;
}

/**
 * @param {Solved} solved
 * @param {string} [answer] a headline to go above the verdict
 * @param {...(string | undefined)} notes
 */
export function verdictBanner(solved, answer, ...notes) {
  const [headline, ...rest] = [
    answer,
    verdictText(solved),
    ...notes,
    solved.cut_short && `The search was cut short: ${solved.cut_short}.`,
    ...(solved.warnings ?? []).map((warning) => `Warning: ${warning.message}.`),
  ].filter(Boolean);
  const lines = rest.map((text) => make("span", "", text));
  return make("p", `banner ${TONES[solved.verdict]}`, make("strong", "", headline), ...lines);
}

/**
 * Paragraphs, without the line breaks made for a terminal. A room's remarks only repeat its input.
 * @param {Solved} solved
 */
function remarksOf({ kind, remarks = "" }) {
  return kind === "boxes" ? [] : remarks.replace(/^(\S.{48,}[^.:\n])\n(?=\S)/gm, "$1 ").split("\n");
}

/**
 * The verdict, and the answers as the command prints them. A short and only answer is the headline.
 * @param {Solved} solved
 */
export function verdictAndAnswers(solved) {
  const answers = solved.shown.map((text) => text.trimEnd());
  if (solved.verdict === "unique" && !answers[0].includes("\n"))
    return [verdictBanner(solved, answers[0])];
  const cards = answers.map((text) => make("div", "card", make("pre", "", text)));
  return [verdictBanner(solved, "", ...remarksOf(solved)), make("div", "answers", ...cards)];
}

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
    make("p", "", step.text),
    caseList(step.cases ?? step.seen),
    step.then && make("p", "", step.then),
  ];
}

/**
 * What follows the steps.
 * @param {Explanation} explanation
 */
export function closingRemarks({ summary = [], conflict = [], hints = [], cut_short }) {
  const clashes = conflict.map(({ name, text }) => ({ text: `${capitalised(name)}: ${text}` }));
  const settlers = hints.map(({ variable, values }) => `${variable} = ${values.join(" or ")}`);
  return [
    ...summary.map((text) => make("p", "", text)),
    clashes.length > 0 &&
      make("div", "", make("p", "", "These cannot all hold:"), caseList(clashes)),
    settlers.length > 0 && make("p", "", `To leave one answer, add: ${settlers.join(", ")}.`),
    cut_short && make("p", "faint", `The explanation was cut short: ${cut_short}.`),
  ];
}

/** @param {Explanation} explanation */
export function reasoningCard(explanation) {
  const { problem = [], steps = [] } = explanation;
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
 * @param {AbortSignal} signal
 * @param {(explanation: Explanation) => Child[]} present
 */
export async function explainInto(place, question, signal, present) {
  fill(place, working("Working out the reasoning…"));
  try {
    fill(place, ...present(await ask("explain", question, signal)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(place, make("p", "faint", `There is no explanation: ${error.message}.`));
  }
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
