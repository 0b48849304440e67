// What the three views share: a form that is solved, cleared or downloaded, and room for results.

import { Latest, ask } from "../engine/api.js";
import { fill, find, make } from "./dom.js";
import { refusalBanner, working } from "./results.js";

/**
 * @typedef {import("../address.js").Fields} Fields
 * @typedef {import("../engine/api.js").Diagnostic} Diagnostic
 * @typedef {import("../engine/api.js").Question} Question
 * @typedef {import("../engine/api.js").Solved} Solved
 * @typedef {(address: import("../address.js").Address) => void} Go
 *
 * @typedef {object} Form what each view does in its own way
 * @property {() => Fields} fields the input, for the address; none if there is nothing to solve
 * @property {(fields: Fields) => void} restore
 * @property {() => Question} question
 * @property {(why: Diagnostic) => boolean} place shows an error in the input, if it has a place
 * @property {(solved: Solved, signal: AbortSignal) => Promise<void>} show
 */

export class View {
  #solving = new Latest();
  #downloading = new Latest();
  #form;

  /**
   * @param {import("../address.js").ViewName} name
   * @param {Go} go
   * @param {Form} form
   */
  constructor(name, go, form) {
    this.#form = form;
    this.element = find(document, `#${name}`, HTMLElement);
    this.result = find(this.element, ".result", HTMLElement);
    this.reasoning = find(this.element, ".reasoning", HTMLElement);
    const inputs = find(this.element, "form", HTMLFormElement);
    inputs.addEventListener("submit", (event) => {
      event.preventDefault();
      const fields = form.fields();
      if (fields.length) go({ view: name, fields });
      else this.#refuse({ message: "type a puzzle first, or load an example" });
      this.result.scrollIntoView({ block: "nearest" });
    });
    inputs.addEventListener("input", () => this.outdate());
    find(inputs, ".clear", HTMLElement).onclick = () => go({ view: name, fields: [] });
    find(inputs, ".dimacs", HTMLElement).onclick = () => this.#download();
  }

  /**
   * Shows the input of an address, and solves it.
   * @param {Fields} fields
   */
  open(fields) {
    this.#form.restore(fields);
    this.#solving.cancel();
    this.element.classList.remove("outdated");
    fill(this.result, fields.length > 0 && working("Solving…"));
    fill(this.reasoning);
    if (!fields.length) return;
    this.#solving.run(
      async (signal) => this.#form.show(await ask("solve", this.#form.question(), signal), signal),
      (why) => this.#refuse(why),
    );
  }

  /** The input has changed, so the results no longer belong to it. */
  outdate() {
    this.#solving.cancel();
    this.element.classList.add("outdated");
    for (const sign of this.element.querySelectorAll(".working")) sign.remove();
  }

  /** @param {Diagnostic} why */
  #refuse(why) {
    this.element.classList.remove("outdated");
    fill(this.result, !this.#form.place(why) && refusalBanner(why));
    fill(this.reasoning);
  }

  #download() {
    const save = async (/** @type {AbortSignal} */ signal) => {
      const { dimacs } = await ask("emit", this.#form.question(), signal);
      const link = make("a");
      link.href = URL.createObjectURL(new Blob([dimacs], { type: "text/plain" }));
      link.download = "puzzle.cnf";
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    };
    this.#downloading.run(save, (why) => this.#refuse(why));
  }
}
