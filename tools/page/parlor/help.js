// The Parlor's examples, and the list of what a formula can say.

import { button, fill, find, make } from "../shared/dom.js";
import { addReference } from "../shared/reference.js";
import { byColour } from "./room.js";

/** @typedef {Record<string, (string | string[])[]>} Sketch words, or [words, if true, if false] */

/** @type {[title: string, about: string, room: Sketch][]} */
const EXAMPLES = [
  [
    "A first puzzle",
    "one statement on each box",
    {
      blue: ["The gems are in this box"],
      white: ["This box is empty"],
      black: ["The blue box has the gems"],
    },
  ],
  [
    "Several statements",
    "a box may be partly true",
    {
      blue: ["The gems are in a box next to this one", "Exactly two statements are true"],
      white: ["The black box is empty"],
      black: ["The gems are not in the blue box", "The white box is false"],
    },
  ],
  [
    "Formulas",
    "where words fall short",
    {
      blue: [["Look to the far end", "black.hasGems"]],
      white: [["This box is no help", "false", "true"]],
      black: [["One of the others is honest", "blue.isAllTrue || white.isAllTrue"]],
    },
  ],
  [
    "A mistyped room",
    "logic alone leaves it open",
    {
      blue: ["This box is blue"],
      white: ["This box is black"],
      black: ["The gems are in the white box"],
    },
  ],
];

/** @type {[title: string, about: string, text: string][]} */
const OTHER_KINDS = [
  [
    "Portia's caskets",
    "other boxes, other rules",
    `Gold: The portrait is in this casket.
Silver: The portrait is not in this casket.
Lead: The portrait is not in the gold casket.
At most one inscription is true.`,
  ],
  [
    "Knights and knaves",
    "who tells the truth?",
    `Knights always tell the truth, and knaves always lie.
Ann says: We are both knaves.
Bo says: Ann is a knave.`,
  ],
];

/** @type {Record<string, [names: string, meaning: string, example: string][]>} */
const PROPERTIES = {
  "Of a box": [
    ["hasGems, notEmpty, isNotEmpty", "It holds the gems.", "black.hasGems"],
    ["isEmpty, empty, hasNoGems", "It does not.", "this.isEmpty"],
    ["isAllTrue, isTrue, allIsTrue", "It has statements, and all are true.", "white.isAllTrue"],
    [
      "isAllFalse, isFalse, allIsFalse",
      "It has statements, and all are false.",
      "black.isAllFalse",
    ],
    ["isMixed", "It has both true and false statements.", "!white.isMixed"],
    ["oneIsTrue, twoIsTrue, threeIsTrue", "That statement is there, and true.", "white.oneIsTrue"],
    [
      "oneIsFalse, twoIsFalse, threeIsFalse",
      "That statement is there, and false.",
      "black.oneIsFalse",
    ],
    ["trueCount, falseCount", "How many of its statements are so.", "white.trueCount == 1"],
    ["bools", "The truth of each statement, as a list.", "black.bools[0]"],
    ["labels, statements", "The words of each statement, as a list.", '"gems" in white.labels[0]'],
    ["color", "Its name.", 'this.color == "blue"'],
  ],
  "Of the context": [
    ["boxWithGems", "The box that holds the gems.", "context.boxWithGems.isAllTrue"],
    [
      "boxesWithoutGems, emptyBoxes",
      "The others, from left to right.",
      "context.emptyBoxes[0].isAllFalse",
    ],
    ["trueBoxCount, allTrueBoxCount", "How many boxes are all true.", "context.trueBoxCount == 2"],
    [
      "falseBoxCount, allFalseBoxCount",
      "How many boxes are all false.",
      "context.falseBoxCount == 2",
    ],
    [
      "trueStatementCount, falseStatementCount",
      "How many statements are so.",
      "context.trueStatementCount < 2",
    ],
  ],
  "Operators and functions": [
    ["!  &&  ||  ->", "Not, and, or, implies.", "white.isTrue -> black.hasGems"],
    ["==  !=  <  <=  >  >=  in", "Comparisons.", "context.boxWithGems in [blue, black]"],
    ["list[.property]", "The items for which it holds.", "len(context.emptyBoxes[.isTrue]) == 2"],
    [
      "len, split, join",
      "A length; a text as a list; a list as a text.",
      'len(split(white.labels[0], " ")) > 5',
    ],
    ["count", "How often an item or a piece of text occurs.", 'count(black.labels[0], "box") == 1'],
  ],
};

/** @param {string} formula */
function sketchAround(formula) {
  return {
    blue: [["", formula]],
    white: ["The gems are in the black box"],
    black: ["The blue box is empty"],
  };
}

/** @param {Sketch} sketch */
function roomOf(sketch) {
  return byColour((colour) =>
    sketch[colour].map((entry) => {
      const [words, ifTrue = "", ifFalse = ""] = [entry].flat();
      return { words, ifTrue, ifFalse };
    }),
  );
}

/**
 * @param {HTMLElement} view
 * @param {(room: import("./room.js").Room) => void} load
 * @param {(text: string) => void} loadText
 */
export function addHelp(view, load, loadText) {
  /** @type {(title: string, about: string, action: () => void) => Node} */
  const item = (title, about, action) =>
    make("li", "", button("", action, make("strong", "", title), make("span", "faint", about)));
  fill(
    find(view, ".example-list", HTMLElement),
    ...EXAMPLES.map(([title, about, sketch]) => item(title, about, () => load(roomOf(sketch)))),
    ...OTHER_KINDS.map(([title, about, text]) => item(title, about, () => loadText(text))),
  );
  addReference(view, PROPERTIES, ([, , formula]) => load(roomOf(sketchAround(formula))));
}
