// The three boxes of the Parlor's form, and the statements on them.

import { capitalised, fill, find, fromTemplate, make } from "../shared/dom.js";
import { marked } from "../shared/editor.js";
import { sentence } from "../shared/results.js";
import { MOST_STATEMENTS, isBlank } from "./room.js";

/** @typedef {import("./room.js").Statement} Statement */

export const BLANK = { words: "", ifTrue: "", ifFalse: "" };

/** @param {boolean | null} truth null where it varies */
export function truthName(truth) {
  return truth === null ? "either" : String(truth);
}

class StatementForm {
  element = fromTemplate("statement-template");
  #parts = {
    words: find(this.element, ".words", HTMLTextAreaElement),
    ifTrue: find(this.element, ".if-true", HTMLInputElement),
    ifFalse: find(this.element, ".if-false", HTMLInputElement),
  };
  #formulas = find(this.element, "details", HTMLDetailsElement);
  #problem = find(this.element, ".problem", HTMLElement);
  #reading = ""; // the formula that the words were read as
  #overridden = false; // the if-false formula is the user's own

  constructor() {
    const { words, ifTrue, ifFalse } = this.#parts;
    words.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      words.form?.requestSubmit();
    });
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
  }

  /** @param {string} name as in "Blue box, statement 2" */
  set name(name) {
    this.element.ariaLabel = this.#parts.words.ariaLabel = name;
    find(this.element, ".remove", HTMLElement).ariaLabel = `Remove: ${name}`;
  }

  /** @param {import("./room.js").Part} part */
  focus(part = "words") {
    this.#parts[part].focus();
  }

  /**
   * Also takes away any complaint.
   * @param {import("../engine/api.js").Reading} [reading]
   */
  showReading(reading) {
    this.#reading = (reading?.english && reading.formula) || "";
    const shown = reading?.opinion ? "an opinion: true or false" : this.#reading;
    fill(find(this.element, ".reading", HTMLElement), shown);
    this.#parts.ifTrue.placeholder = this.#reading;
    this.#negate();
    this.#problem.hidden = true;
    for (const input of Object.values(this.#parts)) input.ariaInvalid = null;
  }

  /** @param {boolean | null} [truth] */
  showTruth(truth) {
    const name = truth === undefined ? "" : truthName(truth);
    const badge = find(this.element, ".truth", HTMLElement);
    badge.textContent = badge.dataset.truth = name;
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
    // The server's advice is for someone who is editing a file.
    const advice = message.replace(/give a formula after.*/, "open Formula and write one");
    fill(this.#problem, make("code", "", ...marked(input.value, offset)), sentence(advice));
    this.#problem.hidden = false;
  }
}

export class BoxForm {
  element = fromTemplate("box-template");
  /** @type {StatementForm[]} */
  statements = [];
  #add = find(this.element, ".add", HTMLButtonElement);
  #name;

  /** @param {string} colour */
  constructor(colour) {
    this.#name = this.element.ariaLabel = `${capitalised(colour)} box`;
    this.element.classList.add(colour);
    fill(find(this.element, "h2", HTMLElement), capitalised(colour));
    this.#add.onclick = () => this.#append().focus();
  }

  /** The statements that the puzzle has, as opposed to those still to be typed. */
  get written() {
    return this.statements.filter((statement) => !isBlank(statement.value));
  }

  /** @returns {Statement[]} */
  get value() {
    return this.statements.map((statement) => statement.value);
  }

  // Forms that are there are used again, so that solving does not take the keyboard's focus away.
  set value(values) {
    const isSame =
      JSON.stringify(this.written.map((each) => each.value)) === JSON.stringify(values);
    for (const spare of this.statements.filter((each, i) =>
      isSame ? isBlank(each.value) : i >= values.length,
    ))
      this.#remove(spare);
    values.forEach((value, i) => ((this.statements[i] ?? this.#append()).value = value));
  }

  /**
   * @param {string} standing "gems", "likely", "possible", "empty", or "" before solving
   * @param {(boolean | null)[]} [truths]
   */
  showResult(standing, truths = []) {
    this.element.dataset.standing = standing;
    fill(find(this.element, ".prize", HTMLElement), capitalised(standing));
    for (const statement of this.statements)
      statement.showTruth(truths[this.written.indexOf(statement)]);
  }

  #append() {
    const statement = new StatementForm();
    find(statement.element, ".remove", HTMLElement).onclick = () => {
      this.#remove(statement);
      this.#add.focus();
      this.element.dispatchEvent(new Event("input", { bubbles: true }));
    };
    this.statements.push(statement);
    find(this.element, ".statements", HTMLElement).append(statement.element);
    this.#renumber();
    return statement;
  }

  /** @param {StatementForm} statement */
  #remove(statement) {
    this.statements = this.statements.filter((other) => other !== statement);
    statement.element.remove();
    this.#renumber();
  }

  #renumber() {
    this.statements.forEach(
      (statement, i) => (statement.name = `${this.#name}, statement ${i + 1}`),
    );
    this.#add.hidden = this.statements.length >= MOST_STATEMENTS;
  }
}
