// Every case of a Parlor puzzle: a place for the gems and a truth for each statement. Each opens to
// say what it contradicts.

import { capitalised, counted, fold, make } from "./dom.js";
import { COLOURS } from "./room.js";

/** @typedef {import("./api.js").Candidate} Candidate */

/** @param {Candidate} candidate */
function caseFold({ truth, contradicts, text }) {
  const tiles = COLOURS.map((colour) => {
    const truths = truth[colour] ?? [];
    const tile = make("span", `tile ${colour}`, truths.map((each) => (each ? "T" : "F")).join("") || "–");
    tile.role = "img";
    tile.ariaLabel = `${colour}: ${truths.join(", ") || "blank"}`;
    return tile;
  });
  const outcome = contradicts
    ? make("span", "faint", `breaks ${contradicts.name}`)
    : make("strong", "fits", "fits");
  return fold([...tiles, outcome], () => [make("p", "", capitalised(text))]);
}

/** @param {Candidate[]} candidates */
export function casesCard(candidates) {
  const groups = COLOURS.map((colour) => {
    const all = candidates.filter(({ gems }) => gems === colour);
    const fitting = all.filter(({ contradicts }) => !contradicts);
    const failing = all.filter(({ contradicts }) => contradicts);
    const tally = `${fitting.length || "none"} of ${counted(all.length, "case")}`;
    const group = fold(
      [`Gems in the ${colour} box`, make("span", fitting.length ? "tally fits" : "tally faint", tally)],
      () => [make("div", "case-list", ...[...fitting, ...failing].map(caseFold))],
    );
    group.open = fitting.length > 0;
    return group;
  });
  return (
    candidates.length > 0 &&
    make(
      "section",
      "card cases",
      make("h2", "", "Every case"),
      make("p", "faint", "Each statement is true (T) or false (F). Open a case to see why it fits or fails."),
      ...groups,
    )
  );
}
