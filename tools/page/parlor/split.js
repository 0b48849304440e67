// Finds the statements in one field that holds several. Joined, they would be true only together,
// which is another puzzle.

import { Refusal, ask } from "../engine/api.js";
import { BLANK, MOST_STATEMENTS, byColour, roomFile } from "./room.js";

const QUOTATION = /"[^"]*"|“[^”]*”|‘[^’]*’|(?<![\p{L}])'[^']*'(?!\p{L})/gu;
const SENTENCE_END = /(?<!\b(?:no|i\.e|e\.g))[.!?;]+(?!\d)|\s[/|]\s/giu;
const NUMBERING = /(?:^|\s)\(?[1-3][.)]\s/g;
const PAUSE = /\s*[,\n]\s*|\s[-–—]\s/g;
// The rest of a sentence that goes on like this, or ends a list, is no statement of its own.
const CONTINUATION = /^(and|or|but|so|then|if|unless|because)\b|,\s*(and|or)\b/i;
const MOST_WORDS = 60;
const FILLER = { ...BLANK, words: "The gems are in the blue box" };

/**
 * Where the pattern matches, outside quotations.
 * @param {string} words
 * @param {RegExp} pattern
 */
function gapsIn(words, pattern) {
  const masked = words.replace(QUOTATION, (quoted) => "_".repeat(quoted.length));
  return [...masked.matchAll(pattern)].map(({ index, 0: gap }) => [index, index + gap.length]);
}

/**
 * The sentences, as far as punctuation alone tells.
 * @param {string} words
 */
export function sentencesOf(words) {
  const quoted = words.match(QUOTATION) ?? [];
  if (quoted.length > 1 && /^[\s,.;]*$/.test(words.replace(QUOTATION, "")))
    return quoted.map((each) => each.slice(1, -1));
  const pattern = /^\s*\(?1[.)]\s/.test(words) ? NUMBERING : SENTENCE_END;
  const gaps = [[0, 0], ...gapsIn(words, pattern), [words.length]];
  const pieces = gaps.slice(1).map(([end], i) => words.slice(gaps[i][1], end).trim());
  return pieces.filter((piece) => /\p{L}/u.test(piece));
}

/**
 * Some words make sense only in a room with one statement on each box, and some only with two.
 * @param {string} words
 * @param {string} colour
 * @param {AbortSignal} signal
 */
async function isUnderstood(words, colour, signal) {
  for (const above of [[], [FILLER]]) {
    const room = byColour((each) => [...above, each === colour ? { ...BLANK, words } : FILLER]);
    try {
      await ask("read", { text: roomFile(room).text }, signal);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.diagnostic.line)) throw error;
    }
  }
  return false;
}

/**
 * A sentence is cut at a pause if both sides are statements. Failing that, one that is not
 * understood whole is cut at any space where they are.
 * @param {string} words
 * @param {(words: string) => Promise<boolean>} understands
 * @param {number} most
 * @returns {Promise<string[] | undefined>} nothing if no way of cutting it is understood
 */
async function cut(words, understands, most) {
  const isWhole = await understands(words);
  const patterns = most === 1 ? [] : isWhole ? [PAUSE] : [/\s+/g, PAUSE];
  const gaps = patterns.flatMap((pattern) => gapsIn(words, pattern));
  for (const [end, start] of gaps.length > MOST_WORDS ? [] : gaps.reverse()) {
    const [first, rest] = [words.slice(0, end), words.slice(start)];
    if (!/\s/.test(rest) || CONTINUATION.test(rest) || !(await understands(rest))) continue;
    const earlier = await cut(first, understands, most - 1);
    if (earlier) return [...earlier, rest];
  }
  return isWhole ? [words] : undefined;
}

/**
 * @param {string} words
 * @param {string} colour
 * @param {AbortSignal} signal
 */
export async function statementsIn(words, colour, signal) {
  const understands = (/** @type {string} */ piece) => isUnderstood(piece, colour, signal);
  const sentences = sentencesOf(words);
  if (sentences.length > MOST_STATEMENTS) return sentences;
  const statements = [];
  for (const each of sentences)
    statements.push(...((await cut(each, understands, MOST_STATEMENTS)) ?? [each]));
  return statements;
}
