// A room of the game has one answer, so one that has none or several was probably mistyped. These
// are the smallest corrections that would give it one.

import { button, capitalised, make } from "../shared/dom.js";
import { BLANK, byColour, isBlank } from "./room.js";

/**
 * @typedef {import("../engine/api.js").Slip} Slip
 * @typedef {import("./room.js").Room} Room
 */

const MOST_SLIPS = 8;

/**
 * @param {Room} room
 * @param {Slip} slip
 */
function corrected(room, { changes }) {
  return byColour((colour) =>
    room[colour].flatMap((typed, i) => {
      const change = changes.find(({ box, statement }) => box === colour && statement === i);
      return change?.to.map((words) => ({ ...BLANK, words })) ?? [typed];
    }),
  );
}

/**
 * @param {import("../engine/api.js").Solved} solved
 * @param {Room} form
 * @param {(room: Room) => void} load
 */
export function slipsCard({ slips = [], open = [] }, form, load) {
  const room = byColour((colour) => form[colour].filter((each) => !isBlank(each)));
  const items = slips.slice(0, MOST_SLIPS).map((slip) => {
    const changes = slip.changes.map(({ box, to }) =>
      make(
        "p",
        "",
        make("strong", "", `${capitalised(box)}: `),
        ...to.map((words) => make("q", "", words)),
      ),
    );
    const outcome = make("p", "faint", `The gems would then be in the ${slip.gems} box.`);
    const accept = button("", () => load(corrected(room, slip)), "That is what it says");
    return make("li", "", make("div", "", ...changes, outcome), accept);
  });
  const reasons = open.map(({ text }) => make("p", "", text));
  return [
    items.length > 0 &&
      make(
        "section",
        "card",
        make("h2", "", "Probably mistyped. Does a box say this?"),
        make("ul", "slips", ...items),
      ),
    reasons.length > 0 &&
      make("section", "card prose", make("h2", "", "Why several boxes are left"), ...reasons),
  ];
}
