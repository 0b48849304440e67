// What every kind of puzzle has in its result: the verdict and the answers.

import { ask } from "../engine/api.js";
import { button, counted, fill, find, listed, make } from "./dom.js";
import { partOfAnswer } from "./picture.js";
import { howItWasRead } from "./reading.js";
import { perform } from "./work.js";

/**
 * @typedef {import("../engine/api.js").Question} Question
 * @typedef {import("../engine/api.js").Solved} Solved
 */

const TONES = { unique: "good", ambiguous: "wary", none: "bad", unknown: "wary" };
const MOST_LISTED = 1000;
const COUNTING_SECONDS = 10; // nobody asked for the count, so it may not run on for ever

/** @param {import("../engine/api.js").Counted} tally */
function verdictText({ verdict, count, complete }) {
  if (verdict === "unique") return "The answer is unique.";
  if (verdict === "none") return "The puzzle has no solution.";
  if (verdict === "unknown") return "The verdict is unknown.";
  const answers = counted(count, "answer");
  return `The puzzle is ambiguous: it has ${complete ? answers : `at least ${answers}`}.`;
}

/**
 * @param {Solved} solved
 * @param {string} [answer] a headline to go above the verdict
 * @param {...(string | false | undefined)} notes
 */
export function verdictBanner(solved, answer, ...notes) {
  const cut = solved.cut_short && `The search was cut short: ${solved.cut_short}.`;
  return make(
    "p",
    `banner ${TONES[solved.verdict]}`,
    answer && make("strong", "", answer),
    make(answer ? "span" : "strong", "verdict", verdictText(solved)),
    ...[...notes, cut].map((text) => text && make("span", "", text)),
  );
}

/**
 * Remarks lose the line breaks made for a terminal. Those on a room only repeat its input.
 * @param {Solved} solved
 */
function notesOf({ choice, decoded, optimum, rounds = [], statements, remarks = "" }) {
  return [
    choice === null && "No single choice can be named as the right one.",
    decoded === null && "The digits cannot be decoded: not each has one sure letter.",
    optimum !== undefined && `The best value is ${optimum}.`,
    rounds.length > 0 && `It takes ${rounds.map((n) => counted(n, "round")).join(", then ")}.`,
    ...(statements ? [] : remarks.replace(/^(\S.{48,}[^.:\n])\n(?=\S)/gm, "$1 ").split("\n")),
  ];
}

/**
 * The values that a cryptarithm's question asks for, which its answers show last.
 * @param {Solved} solved
 */
function askedValues({ read, solutions, shown, complete }) {
  if (!complete || !solutions.length || !read?.some((line) => line.startsWith("ask "))) return "";
  const starts = Object.keys(solutions[0]).map((name) => `${name} = `);
  if (starts.length > 1 && solutions.length > 1) return "";
  const values = (/** @type {string} */ start) =>
    shown.map((text) => text.split(`\n${start}`).at(-1)?.split("\n")[0] ?? "");
  return starts.map((start) => start + listed(values(start), "disjunction")).join(", ");
}

/**
 * What was asked for, ahead of the working.
 * @param {Solved} solved
 */
function headlineOf(solved) {
  const { how_many, combined = null, decoded, choice } = solved;
  const overall = combined === null ? null : `Over all answers: ${combined}`;
  const value =
    typeof how_many === "number"
      ? `How many: ${how_many}`
      : (overall ?? decoded ?? askedValues(solved));
  return [value, choice && `Choose ${choice}.`].filter(Boolean).join(". ");
}

/** @param {Solved} solved */
function answerCards({ shown, pictures }) {
  const answers = pictures ?? shown.map((text) => [{ text }]);
  return answers.map((parts) => make("div", "card", ...parts.map(partOfAnswer)));
}

/**
 * Counts the answers past those shown, and offers to show them.
 * @param {Question} question
 * @param {HTMLElement} verdict
 * @param {HTMLElement} answers
 */
function moreAnswers(question, verdict, answers) {
  const [offer, counting] = [make("div"), make("div")];
  let isCounted = false;
  const list = async (/** @type {AbortSignal} */ signal) => {
    const solved = await ask("solve", { ...question, display: true, limit: MOST_LISTED }, signal);
    fill(answers, ...answerCards(solved));
    if (!isCounted) fill(verdict, verdictText(solved));
    isCounted ||= solved.complete;
    if (!solved.complete)
      fill(
        offer,
        make("p", "faint", `These are the first ${counted(solved.shown.length, "answer")}.`),
      );
  };
  const more = button("", () => perform(offer, "Listing…", list), "Show more answers");
  const count = async (/** @type {AbortSignal} */ signal) => {
    const tally = await ask("count", { ...question, timeout: COUNTING_SECONDS }, signal);
    if (!tally.complete) return;
    isCounted = true;
    fill(verdict, verdictText(tally));
    const isFew = Number(tally.count) <= MOST_LISTED;
    fill(
      more,
      isFew
        ? `Show all ${counted(tally.count, "answer")}`
        : `Show the first ${counted(MOST_LISTED, "answer")}`,
    );
  };
  fill(offer, more);
  perform(counting, "Counting the answers…", count, { failure: "The answers were not counted" });
  return make("div", "more", offer, counting);
}

/**
 * The answers are as the command prints them. A short and only answer is the headline.
 * @param {Solved} solved
 * @param {Question} question
 */
export function verdictAndAnswers(solved, question) {
  const preface = howItWasRead(solved);
  const notes = notesOf(solved);
  const only = solved.verdict === "unique" && !solved.pictures ? solved.shown[0].trimEnd() : "";
  if (only && !only.includes("\n")) return [...preface, verdictBanner(solved, only, ...notes)];
  const banner = verdictBanner(solved, headlineOf(solved), ...notes);
  const answers = make("div", "answers", ...answerCards(solved));
  const hasMore = solved.verdict === "ambiguous" && !solved.complete && !solved.cut_short;
  const verdict = find(banner, ".verdict", HTMLElement);
  return [...preface, banner, hasMore && moreAnswers(question, verdict, answers), answers];
}
