// What the three views share: a form that is solved, cleared or downloaded, its drafts, and room for
// results.

import { ask } from "../engine/api.js";
import { fill, find, make, save, sentence } from "./dom.js";
import { Drafts } from "./drafts.js";
import { queryResults } from "./queries.js";
import { caveatList } from "./reading.js";
import { perform, stopAll } from "./work.js";

/**
 * @typedef {import("../address.js").Fields} Fields
 * @typedef {import("../engine/api.js").Caveats} Caveats
 * @typedef {import("../engine/api.js").Diagnostic} Diagnostic
 * @typedef {import("../engine/api.js").Question} Question
 * @typedef {(address: import("../address.js").Address, caveats?: Caveats) => void} Go
 *   the caveats are those of a text that the address was made from
 *
 * @typedef {object} Form what each view does in its own way
 * @property {() => Fields} fields the input, for the address; none if there is nothing to solve
 * @property {(fields: Fields, isDraft?: boolean) => void} restore
 * @property {(signal: AbortSignal) => Promise<boolean>} [prepare] whether the input may be solved
 * @property {() => Question} question
 * @property {(why: Diagnostic) => boolean} place shows an error in the input, if it has a place
 * @property {(solved: import("../engine/api.js").Solved, question: Question) => void} show
 */

export class View {
  #form;
  #drafts;
  /** @type {(fields: Fields, caveats?: Caveats) => void} */
  #go;
  #downloading = Object.assign(make("div"), { role: "status" });
  #caveats = make("div");
  #isAwaited = false; // the user has asked for this result, so it is brought into sight

  /**
   * @param {import("../address.js").ViewName} name
   * @param {Go} go
   * @param {Form} form
   */
  constructor(name, go, form) {
    this.#form = form;
    this.#go = (fields, caveats) => go({ view: name, fields }, caveats);
    this.element = find(document, `#${name}`, HTMLElement);
    this.result = find(this.element, ".result", HTMLElement);
    this.reasoning = find(this.element, ".reasoning", HTMLElement);
    this.#drafts = new Drafts(name, (fields) => {
      this.#go([]);
      form.restore(fields, true);
    });
    const inputs = find(this.element, "form", HTMLFormElement);
    find(inputs, ".actions", HTMLElement).after(this.#downloading, this.#drafts.element);
    this.result.before(this.#caveats);
    inputs.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#solveWhatIsTyped();
    });
    inputs.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLSelectElement) return; // a menu of examples
      stopAll(this.element);
      this.element.classList.add("outdated");
      this.#drafts.typed(form.fields());
    });
    find(inputs, ".clear", HTMLElement).onclick = () => this.#go([]);
    find(inputs, ".dimacs", HTMLElement).onclick = () => this.#download();
  }

  /**
   * Shows the input of an address, and solves it.
   * @param {Fields} fields
   * @param {Caveats} [caveats]
   */
  open(fields, caveats) {
    const isTyped = fields.length > 0 && String(fields) === String(this.#form.fields());
    this.#form.restore(fields);
    this.#drafts.opened(fields, !isTyped);
    this.#empty();
    fill(this.#caveats, caveats && caveatList(caveats));
    if (!fields.length) return;
    const solve = async (/** @type {AbortSignal} */ signal) => {
      const question = this.#form.question();
      const solved = await ask("solve", { ...question, display: true }, signal);
      if (solved.queries) fill(this.result, caveatList(solved), queryResults(solved.queries));
      else this.#form.show(solved, question);
      if (this.#isAwaited) this.#bringIntoSight();
    };
    perform(this.result, "Solving…", solve, { refused: (why) => this.#refuse(why) });
  }

  /**
   * Goes to a puzzle, and shows its verdict when that comes.
   * @param {Fields} fields
   * @param {Caveats} [caveats]
   */
  submit(fields, caveats) {
    this.#go(fields, caveats);
    this.#isAwaited = true;
    this.#bringIntoSight();
  }

  /** Takes up what was being typed before the page was reloaded. */
  resume() {
    const fields = this.#drafts.resume();
    if (!fields) return;
    this.#empty();
    this.#form.restore(fields, true);
  }

  #empty() {
    stopAll(this.element);
    this.#isAwaited = false;
    this.element.classList.remove("outdated");
    for (const part of [this.result, this.reasoning, this.#downloading, this.#caveats]) fill(part);
  }

  #bringIntoSight() {
    this.result.querySelector(".banner, .working, .queries h2")?.scrollIntoView({ block: "nearest" });
  }

  #solveWhatIsTyped() {
    this.#empty();
    // A phone's keyboard would cover the answer.
    if (matchMedia("(pointer: coarse)").matches && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    const prepare = async (/** @type {AbortSignal} */ signal) => {
      if (this.#form.prepare && !(await this.#form.prepare(signal))) return;
      const fields = this.#form.fields();
      if (fields.length) this.submit(fields);
      else this.#refuse({ message: "type a puzzle first, or load an example" });
    };
    perform(this.result, "Reading…", prepare, { refused: (why) => this.#refuse(why) });
  }

  /** @param {Diagnostic} why */
  #refuse(why) {
    fill(this.result);
    if (this.#form.place(why)) return;
    fill(this.result, make("p", "banner bad", sentence(why.message)));
    this.#bringIntoSight();
  }

  #download() {
    const place = this.#downloading;
    const emit = async (/** @type {AbortSignal} */ signal) =>
      save("puzzle.cnf", (await ask("emit", this.#form.question(), signal)).dimacs);
    const refused = (/** @type {Diagnostic} */ why) => {
      fill(place, make("p", "problem", sentence(`There is no DIMACS file: ${why.message}`)));
      place.scrollIntoView({ block: "nearest" });
    };
    stopAll(place);
    perform(place, "Encoding…", emit, { refused });
  }
}
