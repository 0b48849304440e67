// The whole explanation as the command writes it, to copy, print or download.

import { Refusal, ask } from "../engine/api.js";
import { button, fill, make, save } from "./dom.js";
import { perform } from "./work.js";

/**
 * @typedef {import("../engine/api.js").Question} Question
 * @typedef {"text" | "markdown" | "latex"} Format
 */

/** @type {{title: string, file: string, format: Format}[]} */
const FORMATS = [
  { title: "Markdown", file: "solution.md", format: "markdown" },
  { title: "LaTeX", file: "solution.tex", format: "latex" },
];

/**
 * @param {Question} question
 * @param {Format} format
 * @param {AbortSignal} signal
 */
async function written(question, format, signal) {
  const option = format === "text" ? "display" : format;
  const { [format]: text, cut_short } = await ask("explain", { ...question, [option]: true }, signal);
  if (cut_short || !text) throw new Refusal({ message: cut_short ?? "there is nothing to write" });
  return text;
}

/**
 * A page that is not served over HTTPS has no clipboard, and a browser may refuse it.
 * @param {HTMLElement} sheet
 * @param {HTMLElement} status
 */
async function copy(sheet, status) {
  try {
    await navigator.clipboard.writeText(sheet.textContent ?? "");
    fill(status, "Copied.");
  } catch {
    getSelection()?.selectAllChildren(sheet);
    fill(status, "The text is selected: copy it from the browser's menu.");
  }
}

/**
 * @param {string} text
 * @param {Question} question
 */
function sheetAndButtons(text, question) {
  const sheet = Object.assign(make("pre", "sheet", text), { tabIndex: 0 });
  const status = Object.assign(make("div", "faint"), { role: "status" });
  const downloads = FORMATS.map(({ title, file, format }) => {
    const work = async (/** @type {AbortSignal} */ signal) =>
      save(file, await written(question, format, signal));
    return button("", () => perform(status, "Writing…", work), title);
  });
  const buttons = [
    button("", () => copy(sheet, status), "Copy"),
    button("", () => print(), "Print"),
    button("", () => save("solution.txt", text), "Download"),
  ];
  return [make("div", "actions", ...buttons, ...downloads), status, sheet];
}

/** @param {Question} question */
export function handout(question) {
  const body = make("div");
  const title = make("h2", "", "All the steps, to copy, print or download");
  const card = make("details", "card handout", make("summary", "", title), body);
  const write = async (/** @type {AbortSignal} */ signal) =>
    fill(body, ...sheetAndButtons(await written(question, "text", signal), question));
  card.addEventListener("toggle", () => {
    if (card.open && !body.querySelector(".sheet, .working")) perform(body, "Writing…", write);
  });
  return card;
}
