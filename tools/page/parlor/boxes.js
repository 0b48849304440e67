// One box of the Parlor's form, and the statements on it.

import { capitalised, fill, find, fromTemplate } from "../shared/dom.js";
import { BLANK, MOST_STATEMENTS, isBlank } from "./room.js";
import { statementsIn } from "./split.js";
import { StatementForm } from "./statement.js";

/** @typedef {import("./room.js").Statement} Statement */

export class BoxForm {
  element = fromTemplate("box-template");
  /** @type {StatementForm[]} */
  statements = [];
  #add = find(this.element, ".add", HTMLButtonElement);
  #colour;
  #name;

  /** @param {string} colour */
  constructor(colour) {
    this.#colour = colour;
    this.#name = this.element.ariaLabel = `${capitalised(colour)} box`;
    this.element.classList.add(colour);
    fill(find(this.element, "h2", HTMLElement), capitalised(colour));
    this.#add.onclick = () => this.#insert().focus();
  }

  /** The statements that the puzzle has, as opposed to those still to be typed. */
  get written() {
    return this.statements.filter((statement) => !isBlank(statement.value));
  }

  /** @returns {Statement[]} */
  get value() {
    return this.statements.map((statement) => statement.value);
  }

  /**
   * Solving what is typed changes no field, not even an empty one.
   * @param {Statement[]} values
   * @param {boolean} areWhole each was one statement when it was solved or shared
   */
  restore(values, areWhole) {
    const typed = this.written.map((each) => each.value);
    if (this.statements.length && JSON.stringify(typed) === JSON.stringify(values)) return;
    for (const statement of this.statements) this.#remove(statement);
    for (const value of values.length ? values : [BLANK])
      Object.assign(this.#insert(), { isWhole: areWhole, value });
  }

  /**
   * Gives each statement that was typed a field of its own.
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} false if they are too many, and a complaint says so
   */
  async separate(signal) {
    for (const statement of this.written.filter((each) => each.isDivisible)) {
      const pieces = await statementsIn(statement.value.words, this.#colour, signal);
      if (pieces.length < 2) continue;
      if (this.written.length - 1 + pieces.length > MOST_STATEMENTS) {
        const remark = `These are ${pieces.length} statements, and a box has room for ${MOST_STATEMENTS} in all.`;
        statement.warn([remark, "Count them as one", () => (statement.isWhole = true)]);
        statement.reveal("words");
        return false;
      }
      this.#split(statement, pieces);
    }
    return true;
  }

  /**
   * @param {StatementForm} statement
   * @param {string[]} pieces
   */
  #split(statement, [first, ...others]) {
    for (const spare of this.statements.filter((each) => isBlank(each.value))) this.#remove(spare);
    const typed = statement.value;
    const place = this.statements.indexOf(statement) + 1;
    const added = others.map((words, i) =>
      Object.assign(this.#insert(place + i), { value: { ...BLANK, words } }),
    );
    const join = () => {
      for (const each of added) this.#remove(each);
      Object.assign(statement, { isWhole: true, value: typed });
    };
    statement.value = { ...BLANK, words: first };
    statement.warn([
      `This was split into ${added.length + 1} statements.`,
      "Join them again",
      join,
    ]);
    for (const each of added)
      each.element.addEventListener("input", () => statement.warn(), { once: true });
  }

  /**
   * @param {string} standing "gems", "likely", "possible", "empty", or "" before solving
   * @param {(boolean | null)[]} [truths]
   */
  showResult(standing, truths = []) {
    this.element.dataset.standing = standing;
    fill(
      find(this.element, ".prize", HTMLElement),
      standing === "likely" ? "A guess" : capitalised(standing),
    );
    for (const statement of this.statements)
      statement.showTruth(truths[this.written.indexOf(statement)]);
  }

  #insert(place = this.statements.length) {
    const statement = new StatementForm();
    find(statement.element, ".remove", HTMLElement).onclick = () => {
      this.#remove(statement);
      this.#add.focus();
      this.element.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const next = this.statements[place]?.element ?? null;
    find(this.element, ".statements", HTMLElement).insertBefore(statement.element, next);
    this.statements.splice(place, 0, statement);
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
