// Every case of a Parlor puzzle: a place for the gems and a truth for each statement. Each opens to
// say what it contradicts.

import { counted, fold, make, sentence } from "../shared/dom.js";
import { COLOURS } from "./room.js";

/** @typedef {import("../engine/api.js").Candidate} Candidate */

/** @param {Candidate} candidate */
function caseFold({ truth, contradicts, text }) {
  const tiles = COLOURS.map((colour) => {
    const truths = truth[colour] ?? [];
    const tile = make(
      "span",
      `tile ${colour}`,
      truths.map((each) => (each ? "T" : "F")).join("") || "–",
    );
    tile.role = "img";
    tile.ariaLabel = `${colour}: ${truths.join(", ") || "blank"}`;
    return tile;
  });
  const outcome = contradicts
    ? make("span", "faint", contradicts.line ? `contradicts ${contradicts.name}` : "breaks a rule")
    : make("strong", "fits", "fits");
  const reason = contradicts
    ? sentence(text)
    : "Each statement has the truth that it should, and the rules hold.";
  return fold([...tiles, outcome], () => [make("p", "", reason)]);
}

/**
 * @param {string} colour
 * @param {Candidate[]} candidates
 */
function casesWithGemsIn(colour, candidates) {
  const all = candidates.filter(({ gems }) => gems === colour);
  const fitting = all.filter(({ contradicts }) => !contradicts);
  const failing = all.filter(({ contradicts }) => contradicts);
  const tally = `${fitting.length || "none"} of ${counted(all.length, "case")}`;
  const heading = make(
    "p",
    "tally",
    `Gems in ${colour}`,
    make("span", fitting.length ? "fits" : "faint", tally),
  );
  return make(
    "div",
    "",
    heading,
    make("div", "case-list", ...[...fitting, ...failing].map(caseFold)),
  );
}

/** @param {Candidate[]} candidates */
export function casesCard(candidates) {
  return make(
    "section",
    "card",
    make("h2", "", "Every case"),
    make(
      "p",
      "faint",
      "Each statement is true (T) or false (F). Open a case to see why it fits or fails.",
    ),
    make("div", "cases", ...COLOURS.map((colour) => casesWithGemsIn(colour, candidates))),
  );
}
