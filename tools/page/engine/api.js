// The server's JSON API, as docs/web.md describes it.

/**
 * @typedef {number | string | boolean} Value
 * @typedef {{message: string, line?: number, column?: number}} Diagnostic
 * @typedef {{text: string, set?: Record<string, string>, base?: number, leading_zeros?: boolean,
 *   shared_digits?: boolean, why?: string, cases?: boolean}} Question
 *
 * @typedef {{label: string, english?: true, opinion?: true, formula?: string,
 *   otherwise?: string}} Reading
 * @typedef {{kind: string, params: Record<string, string>,
 *   statements?: Record<string, Reading[]>, warnings?: Diagnostic[]}} Outline
 *
 * @typedef {{places: (string | number)[], shift: number, factors: Value[]}} Row
 * @typedef {{above: Row[], below: Row[], columns: {name: string, carry?: string}[]}} Stack
 * @typedef {{unknowns: [string, string], lines: {name: string, text: string}[],
 *   worlds: [string, string, number][]}} Grid
 * @typedef {{kind: string, verdict: "unique" | "ambiguous" | "none" | "unknown", count: number,
 *   complete: boolean, solutions: Record<string, Value>[], shown: string[], remarks?: string,
 *   truth?: Record<string, (boolean | null)[]>, likely?: {gems: string}, assumption?: string,
 *   stacks?: Stack[], grid?: Grid, cut_short?: string, warnings?: Diagnostic[]}} Solved
 *
 * @typedef {{variable: string, values: Value[]}} Fact
 * @typedef {{name: string, text: string, line?: number}} Constraint
 * @typedef {{text: string, cases?: Case[]}} Case
 * @typedef {{text: string, said?: string, cases?: Case[], seen?: Case[], then?: string,
 *   derives?: Fact[], constraints?: Constraint[]}} Step
 * @typedef {{gems: string, truth: Record<string, boolean[]>, contradicts: Constraint | null,
 *   text: string}} Candidate
 * @typedef {{steps?: Step[], problem?: string[], summary?: string[],
 *   conflict?: Constraint[], hints?: Fact[],
 *   why?: {possible: boolean, text: string, fails?: Constraint}, candidates?: Candidate[],
 *   cut_short?: string}} Explanation
 *
 * @typedef {{name: string, kind: string, text: string}} Example
 * @typedef {{solve: Solved, explain: Explanation, read: Outline, emit: {dimacs: string},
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
 * @template {keyof Replies} Endpoint
 * @param {Endpoint} endpoint
 * @param {Question} [question]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Endpoint]>}
 */
export async function ask(endpoint, question, signal) {
  const request = question && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
  };
  const reply = await fetch(`api/${endpoint}`, { ...request, signal })
    .then((response) => response.json())
    .catch(() => ({ error: { message: "the server does not answer; is pzlsat serve running?" } }));
  signal?.throwIfAborted();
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

/** How long typing must pause before the server is asked about it, in milliseconds. */
export const TYPING_PAUSE = 250;
