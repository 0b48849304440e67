// The Parlor's view: reads the boxes as they are typed, and shows the answer on them.

import { hashIn, readAddress } from "../address.js";
import { Latest, Refusal, TYPING_PAUSE, ask } from "../engine/api.js";
import { fill, find, listed } from "../shared/dom.js";
import { Kept } from "../shared/drafts.js";
import { Editor } from "../shared/editor.js";
import { caveatList } from "../shared/reading.js";
import { explainInto, reasoningCard } from "../shared/reasoning.js";
import { verdictBanner } from "../shared/results.js";
import { View } from "../shared/view.js";
import { BoxForm } from "./boxes.js";
import { casesCard } from "./cases.js";
import { addHelp } from "./help.js";
import { followEnter } from "./keys.js";
import {
  BLANK,
  COLOURS,
  byColour,
  hasFormula,
  roomFields,
  roomFile,
  roomOfFields,
  roomOfReadings,
} from "./room.js";
import { slipsCard } from "./slips.js";

/** @typedef {import("../engine/api.js").Solved} Solved */

// In a statement's field, a link or the labels of boxes are meant for the whole form.
const WHOLE_PUZZLE =
  /^\s*<?https?:\/\/|^\W*(blue|white|black)( box)?\W*:[^]*\n|(\b(blue|white|black)( box)?( says)?\W*:[^]*){2}/i;

/**
 * @param {Solved} solved
 * @param {string} colour
 */
function standingOf({ solutions, verdict, likely, complete }, colour) {
  if (!complete || verdict === "none") return "";
  if (!solutions.some(({ gems }) => gems === colour)) return "empty";
  return verdict === "unique" ? "gems" : likely?.gems === colour ? "likely" : "possible";
}

/**
 * @param {Solved} solved
 * @param {import("./room.js").Room} room
 */
function parlorBanner(solved, room) {
  const { verdict, solutions, likely, assumption } = solved;
  const places = listed(
    solutions.map(({ gems }) => String(gems)),
    "disjunction",
  );
  const blank = COLOURS.filter((colour) => !solved.statements?.[colour].length);
  const formal = COLOURS.filter((colour) =>
    room[colour].some((each) => each.words.trim() && hasFormula(each)),
  );
  const boxes = (/** @type {string[]} */ colours) =>
    `the ${listed(colours)} box${colours.length > 1 ? "es" : ""}`;
  const notes = [
    blank.length > 0 && `Nothing is written on ${boxes(blank)}.`,
    formal.length > 0 && `On ${boxes(formal)}, a formula counts in place of the words.`,
  ];
  if (verdict === "unique")
    return verdictBanner(solved, `The gems are in the ${places} box.`, ...notes);
  const check = "A room of the game has one answer, so check each statement against its box.";
  if (verdict !== "ambiguous") return verdictBanner(solved, "", ...notes, check);
  const guess = likely && `Only a guess: the ${likely.gems} box, assuming that ${assumption}.`;
  return verdictBanner(solved, `The gems may be in the ${places} box.`, ...notes, check, guess);
}

export class ParlorForm {
  #boxes = byColour((colour) => new BoxForm(colour));
  #reading = new Latest();
  #importing = new Latest();
  #go;
  #pasted;
  #pastedDraft = new Kept("sessionStorage", "pasted", "");

  /** @param {import("../shared/view.js").Go} go */
  constructor(go) {
    this.#go = go;
    /** @type {View} */
    this.view = new View("parlor", go, this);
    const { element } = this.view;
    const row = find(element, ".boxes", HTMLElement);
    fill(row, ...COLOURS.map((colour) => this.#boxes[colour].element));
    row.addEventListener("input", () => this.#changed(TYPING_PAUSE));
    followEnter(row);
    row.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!WHOLE_PUZZLE.test(text)) return;
      event.preventDefault();
      this.import(text);
    });
    find(element, ".as-file", HTMLElement).onclick = () => this.#openFile(this.question().text);

    const importer = find(element, ".import", HTMLFormElement);
    this.#pasted = new Editor(importer);
    this.#pasted.text = this.#pastedDraft.value;
    importer.addEventListener("input", () => (this.#pastedDraft.value = this.#pasted.text));
    importer.addEventListener("submit", (event) => {
      event.preventDefault();
      this.import(this.#pasted.text);
    });
    addHelp(
      element,
      (room) => this.view.submit(roomFields(room)),
      (text) => this.#openFile(text),
    );
  }

  get #room() {
    return byColour((colour) => this.#boxes[colour].value);
  }

  fields() {
    return roomFields(this.#room);
  }

  /**
   * @param {import("../address.js").Fields} fields
   * @param {boolean} [isDraft]
   */
  restore(fields, isDraft) {
    const room = roomOfFields(fields);
    for (const colour of COLOURS) this.#boxes[colour].restore(room[colour], !isDraft);
    this.#changed(0);
  }

  /** @param {AbortSignal} signal */
  async prepare(signal) {
    const whole = COLOURS.flatMap((colour) => this.#boxes[colour].written).find(
      (each) => each.isDivisible && WHOLE_PUZZLE.test(each.value.words),
    );
    if (whole) {
      this.import(whole.value.words);
      return false;
    }
    for (const colour of COLOURS) if (!(await this.#boxes[colour].separate(signal))) return false;
    return true;
  }

  question() {
    return { text: roomFile(this.#room).text };
  }

  /** @param {import("../engine/api.js").Diagnostic} why */
  place(why) {
    const place = roomFile(this.#room).placeOf(why);
    const statement = place && this.#boxes[place.colour].statements[place.index];
    if (!statement) return false;
    statement.complain(why.message, place);
    statement.reveal(place.part);
    return true;
  }

  /**
   * @param {Solved} solved
   * @param {import("../engine/api.js").Question} question
   */
  show(solved, question) {
    for (const colour of COLOURS)
      this.#boxes[colour].showResult(standingOf(solved, colour), solved.truth?.[colour]);
    const advice = slipsCard(solved, this.#room, (room) => this.view.submit(roomFields(room)));
    fill(this.view.result, caveatList(solved), parlorBanner(solved, this.#room), ...advice);
    explainInto(this.view.reasoning, { ...question, cases: true }, (explanation) => [
      !!explanation.steps?.length && reasoningCard({ ...explanation, worked: [], hints: [] }),
      explanation.candidates && casesCard(explanation.candidates),
    ]);
  }

  /**
   * Opens a link or a pasted puzzle: in the boxes if it fits them, and else in the view that it does.
   * @param {string} text
   */
  import(text) {
    const open = async (/** @type {AbortSignal} */ signal) => {
      const hash = hashIn(text);
      const address = hash && readAddress(hash);
      if (typeof address === "string") throw new Refusal({ message: address });
      if (address) this.#go(address);
      else if (/^puzzle [a-z]/m.test(text))
        this.#openFile(text); // it may hold more than the form can
      else this.#openPasted(text, await ask("read", { text }, signal));
      this.#pasted.text = this.#pastedDraft.value = "";
    };
    this.#importing.run(open, (why) => {
      this.#pasted.text = this.#pastedDraft.value = text;
      this.#pasted.focus();
      this.#pasted.complain(why);
    });
  }

  /**
   * @param {string} text
   * @param {import("../engine/api.js").Outline} outline
   */
  #openPasted(text, { kind, statements, rules, phrases, parlor, warnings, ignored }) {
    const isPlainParlor = kind === "boxes" && !rules?.length && !phrases && parlor !== false;
    if (isPlainParlor && statements && String(Object.keys(statements)) === String(COLOURS))
      this.view.submit(roomFields(roomOfReadings(statements)), { warnings, ignored });
    else if (kind === "cryptarithm") this.#go({ view: kind, fields: [["text", text]] });
    else this.#openFile(text);
  }

  /** @param {string} text */
  #openFile(text) {
    this.#go({ view: "editor", fields: [["text", text]] });
    scrollTo(0, 0);
  }

  /** @param {number} delay */
  #changed(delay) {
    for (const colour of COLOURS) this.#boxes[colour].showResult("");
    const ignore = () => {}; // an error with no place is left for Solve to report
    this.#reading.run((signal) => this.#read(signal), ignore, delay);
  }

  /**
   * The engine stops at the first mistake. So a statement that has one is asked about again as bare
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
