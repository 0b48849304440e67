// A text area that grows with its text and marks an error at its place. The text that is seen is a
// copy, laid out beneath the transparent area.

import { button, fill, find, make, sentence } from "./dom.js";

const KEYWORDS =
  "puzzle|param|unknown|define|given|clue|where|ask|minimize|maximize|for|in|if|repeat|until|sees|says|" +
  "announce|reveal|otherwise";
const TOKEN = new RegExp(`("(?:[^"\\\\]|\\\\.)*"|'[^']*'|#.*|\\b(?:${KEYWORDS})\\b)`);

/** @param {string} line */
function coloured(line) {
  return line.split(TOKEN).map((part, i) => {
    if (i % 2 === 0) return part;
    return make(
      "span",
      part[0] === "#" ? "comment" : /^\w/.test(part) ? "keyword" : "string",
      part,
    );
  });
}

/**
 * The line with a mark on the word, or else the character, at an offset.
 * @param {string} line
 * @param {number} offset
 */
export function marked(line, offset) {
  const rest = line.slice(offset);
  const word = /^(?:[\p{L}\p{M}\p{N}_]+|.)?/u.exec(rest)?.[0] ?? "";
  return [line.slice(0, offset), make("mark", "", word || " "), rest.slice(word.length)];
}

/**
 * The engine counts columns in characters from 1, and JavaScript in UTF-16 units from 0.
 * @param {string} line
 * @param {number} column
 */
export function offsetOf(line, column) {
  return [...line].slice(0, column - 1).join("").length;
}

export class Editor {
  #area;
  #copy = make("div", "copy");
  #problem = make("p", "problem");

  /** @param {HTMLElement} parent holds the one `.editor` */
  constructor(parent) {
    const frame = find(parent, ".editor", HTMLElement);
    const area = (this.#area = find(frame, "textarea", HTMLTextAreaElement));
    area.spellcheck = false;
    area.autocapitalize = "off";
    this.#copy.ariaHidden = "true";
    this.#problem.id = `${area.id}-problem`;
    this.#problem.role = "alert";
    area.setAttribute("aria-describedby", this.#problem.id);
    frame.prepend(this.#copy);
    frame.after(this.#problem);
    area.addEventListener("input", () => this.#draw());
    area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) area.form?.requestSubmit();
    });
    this.#draw();
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    if (text !== this.text) this.#area.value = text; // which would move the caret
    this.#draw();
  }

  focus() {
    this.#area.focus();
  }

  #draw() {
    const isFile = /^puzzle /m.test(this.text);
    const lines = document.createDocumentFragment();
    for (const line of this.text.split("\n"))
      lines.append(make("div", "", ...(isFile ? coloured(line) : [line])));
    fill(this.#copy, lines);
    this.#problem.hidden = true;
    this.#area.ariaInvalid = null;
  }

  /**
   * Shows an error under the text, and at its place if it has one.
   * @param {import("../engine/api.js").Diagnostic} why
   */
  complain({ message, line, column }) {
    this.#draw();
    this.#problem.hidden = false;
    this.#area.ariaInvalid = "true";
    fill(this.#problem, sentence(message));
    const lines = this.text.split("\n");
    this.#problem.scrollIntoView({ block: "nearest" });
    if (!line || !column || line > lines.length) return;
    const offset = offsetOf(lines[line - 1], column);
    fill(this.#copy.children[line - 1], ...marked(lines[line - 1], offset));
    const caret = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, offset);
    const jump = () => {
      this.#area.focus();
      this.#area.setSelectionRange(caret, caret);
    };
    this.#problem.prepend(button("link", jump, `Line ${line}, column ${column}`), ": ");
    // However long the text, the message sticks to the foot of the screen while its place is shown.
    find(this.#copy, "mark", HTMLElement).scrollIntoView({ block: "center" });
  }
}
