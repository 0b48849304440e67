// A Parlor puzzle as the form holds it, and its other shapes: the fields of an address, and the
// .pzl file that the engine is asked about.

import { offsetOf } from "../shared/editor.js";

/**
 * @typedef {{words: string, ifTrue: string, ifFalse: string}} Statement
 * @typedef {keyof Statement} Part
 * @typedef {Record<string, Statement[]>} Room the statements of each colour
 * @typedef {{colour: string, index: number, part: Part, offset: number}} Place
 */

export const COLOURS = ["blue", "white", "black"];
export const MOST_STATEMENTS = 3;
export const BLANK = { words: "", ifTrue: "", ifFalse: "" };

/**
 * @template T
 * @param {(colour: string) => T} each
 */
export function byColour(each) {
  return Object.fromEntries(COLOURS.map((colour) => [colour, each(colour)]));
}

/** @param {Statement} statement */
export function isBlank({ words, ifTrue, ifFalse }) {
  return !(words + ifTrue + ifFalse).trim();
}

/** @param {Statement} statement */
export function hasFormula({ ifTrue, ifFalse }) {
  return Boolean((ifTrue + ifFalse).trim());
}

/**
 * `blue=WORDS` starts a statement, and `true=` and `false=` belong to the latest.
 * @param {Room} room
 */
export function roomFields(room) {
  /** @type {import("../address.js").Fields} */
  const fields = [];
  for (const colour of COLOURS) {
    for (const statement of room[colour].filter((each) => !isBlank(each))) {
      fields.push([colour, statement.words]);
      if (statement.ifTrue) fields.push(["true", statement.ifTrue]);
      if (statement.ifFalse) fields.push(["false", statement.ifFalse]);
    }
  }
  return fields;
}

/** @param {import("../address.js").Fields} fields */
export function roomOfFields(fields) {
  /** @type {Room} */
  const room = byColour(() => []);
  let latest = { words: "", ifTrue: "", ifFalse: "" };
  for (const [name, value] of fields) {
    if (COLOURS.includes(name))
      room[name].push((latest = { words: value, ifTrue: "", ifFalse: "" }));
    if (name === "true") latest.ifTrue = value;
    if (name === "false") latest.ifFalse = value;
  }
  return room;
}

/** @param {Record<string, import("../engine/api.js").Reading[]>} readings */
export function roomOfReadings(readings) {
  return byColour((colour) =>
    readings[colour].map(({ label, english, formula = "", otherwise = "" }) => ({
      words: label,
      ifTrue: english ? "" : formula,
      ifFalse: otherwise,
    })),
  );
}

/**
 * Each part has a line of its own, so a line number tells the part and a comment ends with it.
 * @param {string} colour
 * @param {Statement} statement
 * @returns {{part: Part, before: string, text: string}[]}
 */
function statementLines(colour, { words, ifTrue, ifFalse }) {
  const isEnglish = words.trim() && !ifTrue.trim();
  /** @type {ReturnType<typeof statementLines>} */
  const lines = [
    {
      part: "words",
      before: `${colour} says "`,
      text: JSON.stringify(words).slice(1) + (isEnglish ? "" : ":"),
    },
  ];
  if (!isEnglish)
    lines.push({ part: "ifTrue", before: "  ", text: ifTrue.trim() ? ifTrue : "true" });
  if (ifFalse.trim()) lines.push({ part: "ifFalse", before: "  otherwise ", text: ifFalse });
  return lines;
}

/**
 * Blank statements are left out.
 * @param {Room} room
 */
export function roomFile(room) {
  const lines = COLOURS.flatMap((colour) =>
    room[colour].flatMap((statement, index) =>
      isBlank(statement)
        ? []
        : statementLines(colour, statement).map((line) => ({ ...line, colour, index })),
    ),
  );
  return {
    text: ["puzzle boxes", ...lines.map(({ before, text }) => before + text), ""].join("\n"),

    /**
     * @param {import("../engine/api.js").Diagnostic} why
     * @returns {Place | undefined}
     */
    placeOf({ line = 0, column = 1 }) {
      if (!lines[line - 2]) return undefined;
      const { colour, index, part, before, text } = lines[line - 2];
      const passed = text.slice(0, offsetOf(text, Math.max(1, column - before.length)));
      const offset = (part === "words" ? passed.replace(/\\(u.{4}|.)/g, "?") : passed).length;
      return { colour, index, part, offset };
    },
  };
}
