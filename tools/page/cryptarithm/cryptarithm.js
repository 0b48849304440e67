// The cryptarithms' view: the answers, and a walk through the reasoning beside the stacked sum.

import { Refusal } from "../engine/api.js";
import { button, fill, find, make } from "../shared/dom.js";
import { Editor } from "../shared/editor.js";
import {
  closingRemarks,
  explainInto,
  reasoningCard,
  stepContent,
  stepper,
  stepsOf,
} from "../shared/reasoning.js";
import { verdictAndAnswers } from "../shared/results.js";
import { View } from "../shared/view.js";
import { digitTable, stackTable } from "./stack.js";

/**
 * @typedef {import("../engine/api.js").Explanation} Explanation
 * @typedef {import("../engine/api.js").Solved} Solved
 */

const EXAMPLES = {
  "A sum": "BASE + BALL = GAMES",
  Stacked: "  SEND\n+ MORE\n------\n MONEY",
  "A product": "ABCD * 4 = DCBA",
  "With a hint": "TWO + TWO = FOUR (given O = 4)",
  "A question": "SEND + MORE = MONEY\nFind M + O + N + E + Y",
  "Several answers": "ODD + ODD = EVEN",
};

const FLAGS = ["leading-zeros", "shared-digits"];

/**
 * What the steps have shown of each variable: at the start, and after each of them.
 * @param {import("../engine/api.js").Step[]} steps
 */
function knowledgeByStep(steps) {
  /** @type {Map<string, import("../engine/api.js").Value[]>} */
  let known = new Map();
  const history = [known];
  for (const { derives = [] } of steps) {
    known = new Map(known);
    for (const { variable, values } of derives) {
      const before = known.get(variable) ?? values;
      known.set(
        variable,
        values.filter((value) => before.includes(value)),
      );
    }
    history.push(known);
  }
  return history;
}

/**
 * @param {Solved} solved
 * @param {Explanation} explanation
 */
function walkthrough({ stacks = [] }, explanation) {
  const steps = stepsOf(explanation);
  const history = knowledgeByStep(steps);
  const [sums, digits] = [make("div", stacks.length > 1 ? "several" : ""), make("div")];
  const start = [make("p", "", "At the start, nothing is known but the rules.")];
  const { list, controls } = stepper([start, ...steps.map(stepContent)], 0, (index) => {
    const step = steps[index - 1];
    const moment = {
      known: history[index],
      fresh: new Set(step?.derives?.map(({ variable }) => variable)),
      cited: step?.constraints?.map(({ name }) => name) ?? [],
    };
    fill(sums, ...stacks.map((stack) => stackTable(stack, moment)));
    fill(digits, digitTable(moment));
  });
  const words = make("div", "prose", list, ...closingRemarks(explanation));
  const panes = make("div", "panes", make("div", "stage", sums, controls, digits), words);
  return make("section", "card walk", make("h2", "", "Step by step"), panes);
}

export class CryptarithmForm {
  #editor;

  /** @param {import("../shared/view.js").Go} go */
  constructor(go) {
    /** @type {View} */
    this.view = new View("cryptarithm", go, this);
    this.#editor = new Editor(this.view.element);
    const chips = Object.entries(EXAMPLES).map(([title, text]) =>
      button("chip", () => go({ view: "cryptarithm", fields: [["text", text]] }), title),
    );
    find(this.view.element, ".chips", HTMLElement).append(...chips);
  }

  /** @param {string} name */
  #option(name) {
    return find(this.view.element, `[name="${name}"]`, HTMLInputElement);
  }

  fields() {
    /** @type {import("../address.js").Fields} */
    const fields = [["text", this.#editor.text]];
    if (this.#option("base").value) fields.push(["base", this.#option("base").value]);
    for (const flag of FLAGS) if (this.#option(flag).checked) fields.push(["allow", flag]);
    return this.#editor.text.trim() ? fields : [];
  }

  /** @param {import("../address.js").Fields} fields */
  restore(fields) {
    const given = new URLSearchParams(fields);
    this.#editor.text = given.get("text") ?? "";
    this.#option("base").value = given.get("base") ?? "";
    for (const flag of FLAGS) this.#option(flag).checked = given.getAll("allow").includes(flag);
  }

  question() {
    const base = this.#option("base").value.trim();
    if (base && !(/^\d+$/.test(base) && Number(base) >= 2 && Number(base) <= 36))
      throw new Refusal({ message: "Base must be a whole number from 2 to 36" });
    return {
      text: this.#editor.text,
      base: base ? Number(base) : undefined,
      leading_zeros: this.#option("leading-zeros").checked,
      shared_digits: this.#option("shared-digits").checked,
    };
  }

  /** @param {import("../engine/api.js").Diagnostic} why */
  place(why) {
    if (why.line) this.#editor.complain(why);
    return Boolean(why.line);
  }

  /**
   * @param {Solved} solved
   * @param {import("../engine/api.js").Question} question
   */
  show(solved, question) {
    fill(this.view.result, ...verdictAndAnswers(solved, question));
    explainInto(this.view.reasoning, question, (explanation) => [
      solved.kind === "cryptarithm" ? walkthrough(solved, explanation) : reasoningCard(explanation),
    ]);
  }
}
