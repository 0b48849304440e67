// The puzzle language in brief. Each example is a line of a small puzzle, which a click loads.

import { addReference } from "../shared/reference.js";

// The example takes the place of the @.
const BARE = "puzzle logic\n@";
const PAIR = "puzzle logic\nunknown x, y in 1..6\ngiven x + y == 7\n@";
const ROW = "puzzle logic\nunknown a[4] in 1..4\ngiven distinct(a)\n@";
const TOUR = "puzzle logic\nunknown next[4] in 0..3\n@";
const CELLS = `puzzle logic
unknown shaded[3][3] in bool
given shaded[0][0] && shaded[2][2] && count(flatten(shaded), true) == 5
@`;
const EDGES = `puzzle logic
unknown across[4][3], down[3][4] in bool
given count(flatten(across), true) + count(flatten(down), true) == 16
@`;
const TALK = `puzzle knowledge
unknown x, y in 1..5
given x <= y
Sam sees x + y
Pat sees x * y
@`;

/** @type {Record<string, [form: string, meaning: string, example: string, puzzle: string][]>} */
const SYNTAX = {
  "Every puzzle": [
    [
      "puzzle KIND",
      "The first line. The kind is logic or knowledge.",
      'puzzle logic "Dice"',
      "@\nunknown x, y in 1..6\ngiven x * y == 25",
    ],
    [
      "unknown NAMES in VALUES",
      "What is to be found: in a range, a list or bool.",
      "unknown x, y in 1..3",
      BARE,
    ],
    [
      "unknown NAME[N] in VALUES",
      "An array, counted from 0.",
      'unknown hat[2] in ["red", "blue"]',
      BARE,
    ],
    [
      'given "LABEL": CONDITION',
      "It must hold. The label may be left out.",
      'given "x is bigger": x == y + 3',
      PAIR,
    ],
    [
      "for NAME in LIST: …",
      "A statement for each item.",
      "for i in 0..2: given a[i] > a[i + 1]",
      ROW,
    ],
    [
      "param NAME = VALUE",
      "A constant, with a field to change it.",
      "param n = 12",
      `${PAIR}\ngiven x * y == n`,
    ],
    [
      "define NAME(…) = …",
      "A name for an expression.",
      "define even(n) = n % 2 == 0",
      `${PAIR}\ngiven even(x)`,
    ],
    [
      "ask EXPRESSIONS",
      "What an answer consists of, if not all the unknowns.",
      "ask gap = abs(x - y)",
      PAIR,
    ],
  ],
  Expressions: [
    ["+  -  *  /  //  %  ^", "Exact arithmetic; // rounds down.", "given x ^ 2 % 10 == 5", PAIR],
    [
      "==  !=  <  <=  >  >=  in",
      "Comparisons. Equality is ==.",
      "given 1 < x < y && y in [4, 6]",
      PAIR,
    ],
    ["!  &&  ||  ->  <->", "Not, and, or, implies, if and only if.", "given x > 1 -> y == 1", PAIR],
    ["[… for NAME in LIST if …]", "A list.", "given all([a[i] != i + 1 for i in 0..3])", ROW],
    [
      "all, any, count, sum, min, max, len, distinct",
      "Of a list.",
      "given sum([a[0], a[1]]) == max(a)",
      ROW,
    ],
  ],
  "Grids and best answers": [
    ["connected(GRID)", "The true cells form one piece.", "given connected(shaded)", CELLS],
    ["loop(ACROSS, DOWN)", "The used edges form one loop.", "given loop(across, down)", EDGES],
    ["circuit(NEXT)", "The successors form one cycle.", "given circuit(next)", TOUR],
    ["minimize, maximize", "Only the best answers count.", "maximize x * y", PAIR],
  ],
  "Knowledge puzzles": [
    [
      "AGENT sees EXPRESSIONS",
      "What someone is told in private.",
      "Xia sees x",
      `${TALK}\nXia says knowsValue(Xia, y)`,
    ],
    [
      "AGENT says CONDITION",
      "They know it, and all hear.",
      "Pat says !knowsValue(Pat, x, y)",
      TALK,
    ],
    ["announce CONDITION", "Everyone learns it.", "announce x == y", TALK],
    [
      "reveal EXPRESSION to AGENTS",
      "They learn its value, and all know that they do.",
      "reveal x to Sam",
      `${TALK}\nSam says knowsValue(Sam, y)`,
    ],
    [
      "repeat until CONDITION: …",
      "A line again and again. The rounds are counted.",
      "repeat until knowsValue(Sam, x): announce x < y",
      TALK.replace("1..5", "1..3"),
    ],
    [
      "knows, possible, knowsValue",
      "What an agent knows, or cannot rule out.",
      "Sam says knows(Sam, y > 3)",
      TALK,
    ],
    [
      "before, initially",
      "As it was before the last announcement, or the first.",
      "Sam says before(!knowsValue(Sam, x))",
      TALK.replace("@", "Pat says !knowsValue(Pat, x)\n@"),
    ],
    ["where CONDITION", "We know it, and the agents do not.", "where x * y == 4", TALK],
  ],
};

/**
 * @param {HTMLElement} view
 * @param {(text: string) => void} load
 */
export function addSyntaxHelp(view, load) {
  addReference(view, SYNTAX, ([, , example, puzzle]) => load(`${puzzle.replace("@", example)}\n`));
}
