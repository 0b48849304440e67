// An SMCDEL file has no verdict, only a result for each of its queries.

import { counted, make } from "./dom.js";
import { showTruth } from "./reading.js";

const MOST_STATES = 100;

/** @param {import("../engine/api.js").Query} query */
function queryItem({ text, result }) {
  if (typeof result === "boolean")
    return make("li", "", make("code", "", text), " ", showTruth(make("span", "truth"), result));
  const states = result.slice(0, MOST_STATES).map((state) => `{${state.join(", ")}}`);
  if (result.length > MOST_STATES) states.push("…");
  const tally = `Holds in ${counted(result.length, "state")}${states.length ? ": " : "."}`;
  return make("li", "", make("code", "", text), make("p", "", tally, states.join(" ")));
}

/** @param {import("../engine/api.js").Query[]} queries */
export function queryResults(queries) {
  if (!queries.length) return make("p", "banner wary", "The file has no queries.");
  const list = make("ol", "steps", ...queries.map(queryItem));
  return make("section", "card queries", make("h2", "", "The queries"), list);
}
