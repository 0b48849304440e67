// One statement of the Parlor's form: its words, what they were read as, and its formulas.

import { button, fill, find, fromTemplate, make, sentence } from "../shared/dom.js";
import { marked } from "../shared/editor.js";
import { showTruth } from "../shared/reading.js";
import { BLANK, hasFormula } from "./room.js";
import { sentencesOf } from "./split.js";

/** @typedef {import("./room.js").Statement} Statement */

export class StatementForm {
  element = fromTemplate("statement-template");
  #parts = {
    words: find(this.element, ".words", HTMLTextAreaElement),
    ifTrue: find(this.element, ".if-true", HTMLInputElement),
    ifFalse: find(this.element, ".if-false", HTMLInputElement),
  };
  #formulas = find(this.element, "details", HTMLDetailsElement);
  #problem = find(this.element, ".problem", HTMLElement);
  #caution = find(this.element, ".caution", HTMLElement);
  #reading = ""; // the formula that the words were read as
  #overridden = false; // the if-false formula is the user's own
  isWhole = false; // the words are meant as one statement, however many sentences they are

  constructor() {
    const { words, ifTrue, ifFalse } = this.#parts;
    words.addEventListener("input", () => {
      this.isWhole = false;
      this.#formulas.open ||= hasFormula(this.value);
    });
    this.element.addEventListener("input", () => this.warn());
    ifTrue.addEventListener("input", () => this.#negate());
    ifFalse.addEventListener("blur", () => this.#negate());
    ifFalse.addEventListener("input", () => {
      this.#overridden = !["", this.#negation].includes(ifFalse.value.trim());
      ifFalse.classList.toggle("derived", !this.#overridden);
    });
  }

  get #negation() {
    const formula = this.#parts.ifTrue.value.trim() || this.#reading;
    return formula && `!(${formula})`;
  }

  #negate() {
    const { ifFalse } = this.#parts;
    ifFalse.classList.toggle("derived", !this.#overridden);
    if (!this.#overridden && document.activeElement !== ifFalse) ifFalse.value = this.#negation;
  }

  /** @returns {Statement} */
  get value() {
    const { words, ifTrue, ifFalse } = this.#parts;
    return {
      words: words.value,
      ifTrue: ifTrue.value,
      ifFalse: this.#overridden ? ifFalse.value : "",
    };
  }

  set value({ words, ifTrue, ifFalse }) {
    if (JSON.stringify({ words, ifTrue, ifFalse }) === JSON.stringify(this.value)) return;
    this.#parts.words.value = words;
    this.#parts.ifTrue.value = ifTrue;
    this.#parts.ifFalse.value = ifFalse;
    this.#overridden = ifFalse !== "";
    this.#formulas.open = ifTrue + ifFalse !== "";
    this.showReading();
    this.warn();
  }

  /** Whether the words may turn out to be several statements, or a whole room. */
  get isDivisible() {
    return !this.isWhole && !hasFormula(this.value);
  }

  /**
   * Says so if the words are not simply taken as they stand.
   * @param {[remark: string, remedy: string, apply: () => void]} [caution] to say instead
   */
  warn(caution) {
    const { words } = this.value;
    const useWords = () => (this.value = { ...BLANK, words });
    if (hasFormula(this.value) && words.trim())
      caution ??= ["The formula counts, not the words.", "Use the words", useWords];
    if (this.isWhole && sentencesOf(words).length > 1)
      caution ??= [
        "These sentences count as one statement.",
        "Split them",
        () => (this.isWhole = false),
      ];
    this.#caution.hidden = !caution;
    if (!caution) return;
    const [remark, remedy, apply] = caution;
    const act = () => {
      apply();
      this.element.dispatchEvent(new Event("input", { bubbles: true }));
      this.#parts.words.form?.requestSubmit();
    };
    fill(this.#caution, remark, " ", button("link", act, remedy));
  }

  /** @param {string} name as in "Blue box, statement 2" */
  set name(name) {
    this.element.ariaLabel = this.#parts.words.ariaLabel = name;
    find(this.element, ".remove", HTMLElement).ariaLabel = `Remove: ${name}`;
  }

  focus() {
    this.#parts.words.focus();
  }

  /**
   * Brings a complaint into sight, above a phone's keyboard.
   * @param {import("./room.js").Part} part
   */
  reveal(part) {
    this.#parts[part].focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Also takes away any complaint.
   * @param {import("../engine/api.js").Reading} [reading]
   */
  showReading(reading) {
    this.#reading = (reading?.english && reading.formula) || "";
    const { ifTrue, ifFalse } = this.value;
    const meaning =
      ifTrue.trim() || (reading?.opinion ? "an opinion: true or false" : this.#reading);
    const shown = ifFalse.trim() ? `${meaning}; if false, ${ifFalse}` : meaning;
    fill(find(this.element, ".reading", HTMLElement), shown);
    this.#parts.ifTrue.placeholder = this.#reading;
    this.#negate();
    this.#problem.hidden = true;
    for (const input of Object.values(this.#parts)) input.ariaInvalid = null;
  }

  /** @param {boolean | null} [truth] */
  showTruth(truth) {
    showTruth(find(this.element, ".truth", HTMLElement), truth);
  }

  /**
   * @param {string} message
   * @param {import("./room.js").Place} place
   */
  complain(message, { part, offset }) {
    this.showReading();
    const input = this.#parts[part];
    input.ariaInvalid = "true";
    this.#formulas.open ||= part !== "words";
    // The engine's advice is for someone who is editing a file.
    const advice = message.replace(/give a formula after.*/, "open Formula and write one");
    fill(this.#problem, make("code", "", ...marked(input.value, offset)), sentence(advice));
    this.#problem.hidden = false;
  }
}
