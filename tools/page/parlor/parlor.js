// The Parlor's view: reads the boxes as they are typed, and shows the answer on them.

import { Latest, Refusal, TYPING_PAUSE, ask } from "../engine/api.js";
import { BLANK, BoxForm } from "./boxes.js";
import { casesCard } from "./cases.js";
import { fill, find } from "../shared/dom.js";
import { Editor } from "../shared/editor.js";
import { addHelp } from "./help.js";
import { explainInto, reasoningCard, verdictBanner } from "../shared/results.js";
import { COLOURS, byColour, roomFields, roomFile, roomOfFields, roomOfReadings } from "./room.js";
import { View } from "../shared/view.js";

/** @typedef {import("../engine/api.js").Solved} Solved */

// Pasted into a statement, these are meant for the whole form.
const WHOLE_PUZZLE = /^\s*<?https?:\/\/|^\W*(blue|white|black)( box)?\W*:[^]*\n/i;

/**
 * @param {Solved} solved
 * @param {string} colour
 */
function standingOf({ solutions, verdict, likely, complete }, colour) {
  if (!complete || verdict === "none") return "";
  if (!solutions.some(({ gems }) => gems === colour)) return "empty";
  return verdict === "unique" ? "gems" : likely?.gems === colour ? "likely" : "possible";
}

/** @param {Solved} solved */
function parlorBanner(solved) {
  const { verdict, solutions, likely, assumption } = solved;
  const boxes = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    solutions.map(({ gems }) => String(gems)),
  );
  if (verdict === "unique") return verdictBanner(solved, `The gems are in the ${boxes} box.`);
  if (verdict !== "ambiguous")
    return verdictBanner(solved, "", "Check each statement, and the formula that it was read as.");
  const guess = likely && `They are likely in the ${likely.gems} box, assuming that ${assumption}.`;
  return verdictBanner(solved, `The gems may be in the ${boxes} box.`, guess);
}

export class ParlorForm {
  #boxes = byColour((colour) => new BoxForm(colour));
  #reading = new Latest();
  #importing = new Latest();
  #go;
  #pasted;

  /** @param {import("../shared/view.js").Go} go */
  constructor(go) {
    this.#go = go;
    /** @type {View} */
    this.view = new View("parlor", go, this);
    const { element } = this.view;
    const row = find(element, ".boxes", HTMLElement);
    fill(row, ...COLOURS.map((colour) => this.#boxes[colour].element));
    row.addEventListener("input", () => this.#changed(TYPING_PAUSE));
    row.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!WHOLE_PUZZLE.test(text)) return;
      event.preventDefault();
      this.import(text);
    });
    find(element, ".as-file", HTMLElement).onclick = () => this.#openFile(this.question().text);

    const importer = find(element, ".import", HTMLFormElement);
    this.#pasted = new Editor(importer);
    importer.addEventListener("submit", (event) => {
      event.preventDefault();
      this.import(this.#pasted.text);
    });
    addHelp(element, (room) => this.#load(room));
  }

  get #room() {
    return byColour((colour) => this.#boxes[colour].value);
  }

  fields() {
    return roomFields(this.#room);
  }

  /** @param {import("../address.js").Fields} fields */
  restore(fields) {
    const room = roomOfFields(fields);
    for (const colour of COLOURS)
      this.#boxes[colour].value = fields.length ? room[colour] : [BLANK];
    this.#changed(0);
  }

  question() {
    return { text: roomFile(this.#room).text };
  }

  /** @param {import("../engine/api.js").Diagnostic} why */
  place(why) {
    const place = roomFile(this.#room).placeOf(why);
    const statement = place && this.#boxes[place.colour].statements[place.index];
    if (place) statement?.complain(why.message, place);
    statement?.focus(place?.part);
    return Boolean(statement);
  }

  /**
   * @param {Solved} solved
   * @param {AbortSignal} signal
   */
  async show(solved, signal) {
    for (const colour of COLOURS)
      this.#boxes[colour].showResult(standingOf(solved, colour), solved.truth?.[colour]);
    fill(this.view.result, parlorBanner(solved));
    await explainInto(
      this.view.reasoning,
      { ...this.question(), cases: true },
      signal,
      (explanation) => [
        !!explanation.steps?.length && reasoningCard({ ...explanation, hints: [] }),
        explanation.candidates && casesCard(explanation.candidates),
      ],
    );
  }

  /**
   * Fills the form from a link or from `Blue:` lines.
   * @param {string} text
   */
  import(text) {
    if (/^puzzle [a-z]/m.test(text)) {
      this.#openFile(text); // it may hold more than the form can
      return;
    }
    const fillForm = async (/** @type {AbortSignal} */ signal) => {
      const { statements } = await ask("read", { text }, signal);
      if (!statements) throw new Refusal({ message: "this is neither a link nor a Parlor puzzle" });
      this.#pasted.text = "";
      this.#load(roomOfReadings(statements));
    };
    this.#importing.run(fillForm, (why) => {
      this.#pasted.text = text;
      this.#pasted.complain(why);
      this.#pasted.focus();
    });
  }

  /** @param {import("./room.js").Room} room */
  #load(room) {
    this.#go({ view: "parlor", fields: roomFields(room) });
    scrollTo(0, 0);
  }

  /** @param {string} text */
  #openFile(text) {
    this.#go({ view: "editor", fields: [["text", text]] });
  }

  /** @param {number} delay */
  #changed(delay) {
    for (const colour of COLOURS) this.#boxes[colour].showResult("");
    const ignore = () => {}; // an error with no place is left for Solve to report
    this.#reading.run((signal) => this.#read(signal), ignore, delay);
  }

  /**
   * The server stops at the first mistake. So a statement that has one is asked about again as bare
   * words, until every statement has either a reading or a complaint.
   * @param {AbortSignal} signal
   */
  async #read(signal) {
    const room = this.#room;
    const forms = byColour((colour) => [...this.#boxes[colour].statements]);
    const faulty = new Set();
    for (;;) {
      const file = roomFile(room);
      try {
        const { statements } = await ask("read", { text: file.text }, signal);
        for (const colour of COLOURS) {
          const { written } = this.#boxes[colour];
          for (const form of forms[colour].filter((each) => !faulty.has(each)))
            form.showReading(statements?.[colour][written.indexOf(form)]);
        }
        return;
      } catch (error) {
        const place = error instanceof Refusal && file.placeOf(error.diagnostic);
        if (!place || faulty.has(forms[place.colour][place.index])) throw error;
        const { colour, index } = place;
        forms[colour][index].complain(error.message, place);
        faulty.add(forms[colour][index]);
        room[colour][index] = { ...BLANK, words: room[colour][index].words, ifTrue: "true" };
      }
    }
  }
}
