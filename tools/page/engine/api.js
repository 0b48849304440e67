// Requests to the engine and their replies, whichever way they travel.

import { send } from "./transport.js";
import { inPageWords } from "./wording.js";

/**
 * @typedef {number | string | boolean} Value
 * @typedef {{message: string, line?: number, column?: number}} Diagnostic
 * @typedef {{text: string, set?: Record<string, string>, base?: number, leading_zeros?: boolean,
 *   shared_digits?: boolean, why?: string, cases?: boolean, limit?: number, timeout?: number,
 *   display?: boolean, markdown?: boolean, latex?: boolean}} Question
 * @typedef {{warnings?: Diagnostic[], ignored?: {text: string, line?: number}[]}} Caveats
 *
 * @typedef {{label: string, english?: true, opinion?: true, formula?: string,
 *   otherwise?: string}} Reading
 * @typedef {Caveats & {kind: string, read?: string[], statements?: Record<string, Reading[]>,
 *   rules?: Reading[], phrases?: Record<string, string>, parlor?: false}} Read
 * @typedef {Read & {params: Record<string, string>}} Outline
 * @typedef {{gems: string, changes: {box: string, statement: number, to: string[]}[]}} Slip
 *
 * @typedef {{places: (string | number)[], shift: number, factors: Value[]}} Row
 * @typedef {{above: Row[], below: Row[], columns: {name: string, carry?: string}[]}} Stack
 * @typedef {{unknowns: [string, string], lines: {name: string, text: string}[],
 *   worlds: [string, string, number][]}} Grid
 * @typedef {{text: string} | {name: string, cells: boolean[][]} |
 *   {name: string, rows: number, columns: number, loop: [number, number][]}} Part of an answer
 * @typedef {{text: string, result: boolean | number[][]}} Query
 * @typedef {{verdict: "unique" | "ambiguous" | "none" | "unknown", count: number | string,
 *   complete: boolean}} Counted a count past 2^53 is a string
 * @typedef {Counted & Read & {no_grid?: number, choice?: string | null, decoded?: string | null,
 *   how_many?: number | null, combined?: number | string | null,
 *   queries?: Query[], rounds?: (number | string)[], pictures?: Part[][], optimum?: Value, slips?: Slip[], open?: {gems: string, text: string}[],
 *   solutions: Record<string, Value>[], shown: string[], remarks?: string,
 *   truth?: Record<string, (boolean | null)[]>, likely?: {gems: string}, assumption?: string,
 *   stacks?: Stack[], grid?: Grid, cut_short?: string}} Solved
 *
 * @typedef {{variable: string, values: Value[]}} Fact
 * @typedef {{name: string, text: string, line?: number}} Constraint
 * @typedef {{text: string, cases?: Case[]}} Case
 * @typedef {{text: string, said?: string, cases?: Case[], seen?: Case[], then?: string, choice?: true,
 *   derives?: Fact[], constraints?: Constraint[]}} Step
 * @typedef {{gems: string, truth: Record<string, boolean[]>, contradicts: Constraint | null,
 *   text: string}} Candidate
 * @typedef {{steps?: Step[], worked?: Step[], text?: string, markdown?: string,
 *   latex?: string, problem?: string[], summary?: string[],
 *   conflict?: Constraint[], hints?: Fact[], hint_lines?: string[],
 *   why?: {possible: boolean, text: string, fails?: Constraint}, candidates?: Candidate[],
 *   cut_short?: string}} Explanation
 *
 * @typedef {{name: string, kind: string, text: string}} Example
 * @typedef {{solve: Solved, count: Counted, explain: Explanation, read: Outline, emit: {dimacs: string},
 *   examples: {examples: Example[]}}} Replies
 */

/** Why there is no reply, with the place in the puzzle's text if it has one. */
export class Refusal extends Error {
  /** @param {Diagnostic} diagnostic */
  constructor(diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/**
 * @template {keyof Replies} Operation
 * @param {Operation} operation
 * @param {Question} [question]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Operation]>}
 */
export async function ask(operation, question, signal) {
  const reply = await send(operation, question, signal);
  signal?.throwIfAborted();
  for (const each of [reply.error ?? [], reply.warnings ?? []].flat())
    each.message = inPageWords(each.message);
  for (const name of ["remarks", "cut_short", "text"]) reply[name] &&= inPageWords(reply[name]);
  reply.summary &&= reply.summary.map(inPageWords);
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** Work that is done again and again, of which only the latest round matters. */
export class Latest {
  #round = new AbortController();

  cancel() {
    this.#round.abort();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(why: Diagnostic) => void} refused
   * @param {number} [delay] milliseconds in which a later round may still take its place
   */
  async run(work, refused, delay = 0) {
    this.cancel();
    const { signal } = (this.#round = new AbortController());
    if (delay) await new Promise((resume) => setTimeout(resume, delay));
    try {
      if (!signal.aborted) await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      refused(error.diagnostic);
    }
  }
}

/** How long typing must pause before the engine is asked about it, in milliseconds. */
export const TYPING_PAUSE = 250;
