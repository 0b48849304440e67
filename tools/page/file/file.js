// The view for .pzl files: an editor with the examples, and a field for each param.

import { Latest, TYPING_PAUSE, ask } from "../engine/api.js";
import { counted, fill, find, make } from "../shared/dom.js";
import { Editor } from "../shared/editor.js";
import { explainInto, reasoningCard } from "../shared/reasoning.js";
import { verdictAndAnswers } from "../shared/results.js";
import { View } from "../shared/view.js";
import { gridCard } from "./grid.js";
import { addSyntaxHelp } from "./syntax.js";

const EXAMPLE_GROUPS = { knowledge: "Knowledge", logic: "Logic", boxes: "Boxes" };
const PARAM_PREFIX = "set.";

export class FileForm {
  #editor;
  #params;
  #reading = new Latest();
  /** @type {Map<string, string>} what has been typed over the params' own values */
  #settings = new Map();

  /** @param {import("../shared/view.js").Go} go */
  constructor(go) {
    /** @type {View} */
    this.view = new View("editor", go, this);
    const { element } = this.view;
    this.#editor = new Editor(element);
    this.#params = find(element, ".params", HTMLElement);
    find(element, "textarea", HTMLElement).addEventListener("input", () =>
      this.#read(TYPING_PAUSE),
    );

    const menu = find(element, "select", HTMLSelectElement);
    menu.onchange = () => menu.value && go({ view: "editor", fields: [["text", menu.value]] });
    new Latest().run(
      async () => {
        addExamples(menu, (await ask("examples")).examples);
        this.#nameExample();
      },
      () => (menu.hidden = true),
    );
    addSyntaxHelp(element, (text) => this.view.submit([["text", text]]));
  }

  fields() {
    /** @type {import("../address.js").Fields} */
    const fields = [["text", this.#editor.text]];
    for (const [name, value] of this.#settings) fields.push([PARAM_PREFIX + name, value]);
    return this.#editor.text.trim() ? fields : [];
  }

  /** @param {import("../address.js").Fields} fields */
  restore(fields) {
    this.#editor.text = new Map(fields).get("text") ?? "";
    const settings = fields.filter(([name]) => name.startsWith(PARAM_PREFIX));
    this.#settings = new Map(
      settings.map(([name, value]) => [name.slice(PARAM_PREFIX.length), value]),
    );
    this.#read(0);
  }

  #nameExample() {
    const menu = find(this.view.element, "select", HTMLSelectElement);
    menu.selectedIndex = Math.max(
      0,
      [...menu.options].findIndex(({ value }) => value === this.#editor.text),
    );
  }

  question() {
    return { text: this.#editor.text, set: Object.fromEntries(this.#settings) };
  }

  /** @param {import("../engine/api.js").Diagnostic} why */
  place(why) {
    if (why.line) this.#editor.complain(why);
    return Boolean(why.line);
  }

  /**
   * @param {import("../engine/api.js").Solved} solved
   * @param {import("../engine/api.js").Question} question
   */
  show(solved, question) {
    const words = make("div");
    const grid = solved.no_grid
      ? noGrid(solved.no_grid)
      : solved.grid && gridCard(solved.grid, question);
    fill(this.view.result, ...verdictAndAnswers(solved, question));
    fill(this.view.reasoning, grid, words);
    explainInto(words, question, (explanation) => [reasoningCard(explanation)]);
  }

  /**
   * While the text is being typed and cannot be read, the fields stay as they are.
   * @param {number} delay
   */
  #read(delay) {
    this.#nameExample();
    const update = async (/** @type {AbortSignal} */ signal) => {
      const { text } = this.#editor;
      this.#showParams(text.trim() ? (await ask("read", { text }, signal)).params : {});
    };
    this.#reading.run(update, () => {}, delay);
  }

  /**
   * Fields that are there stay, so as to keep the keyboard's focus.
   * @param {Record<string, string>} params
   */
  #showParams(params) {
    const names = Object.keys(params);
    for (const name of this.#settings.keys())
      if (!names.includes(name)) this.#settings.delete(name);
    const inputs = () => [...this.#params.querySelectorAll("input")];
    if (String(inputs().map(({ name }) => name)) !== String(names))
      fill(this.#params, ...names.map((name) => this.#paramField(name)));
    for (const input of inputs()) {
      input.placeholder = params[input.name];
      input.value = this.#settings.get(input.name) ?? "";
    }
  }

  /** @param {string} name */
  #paramField(name) {
    const input = make("input");
    Object.assign(input, { name, size: 8, autocomplete: "off", spellcheck: false });
    input.addEventListener("input", () => {
      if (input.value.trim()) this.#settings.set(name, input.value);
      else this.#settings.delete(name);
    });
    return make("label", "", make("code", "", name), input);
  }
}

/** @param {number} most */
function noGrid(most) {
  const why = `There is no grid: it is drawn for at most ${counted(most, "world")}, and this puzzle has more.`;
  return make("p", "faint", why);
}

/**
 * @param {HTMLSelectElement} menu
 * @param {import("../engine/api.js").Example[]} examples
 */
function addExamples(menu, examples) {
  for (const [wanted, label] of Object.entries(EXAMPLE_GROUPS)) {
    const options = examples
      .filter(({ kind }) => kind === wanted)
      .map(({ name, text }) => new Option(/^puzzle \w+ "(.*)"/m.exec(text)?.[1] ?? name, text))
      .sort((a, b) => a.text.localeCompare(b.text));
    menu.append(Object.assign(make("optgroup", "", ...options), { label }));
  }
}
