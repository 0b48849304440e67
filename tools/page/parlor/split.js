// Finds the statements in one field that holds several. Joined, they would be true only together,
// which is another puzzle.

import { Refusal, ask } from "../engine/api.js";
import { BLANK, MOST_STATEMENTS, byColour, roomFile } from "./room.js";

const QUOTATION = /"[^"]*"|“[^”]*”|‘[^’]*’|(?<![\p{L}])'[^']*'(?!\p{L})/gu;
const SENTENCE_END = /(?<!\b(?:no|i\.e|e\.g)|^\s*\d)[.!?;]+(?!\d)|\s[/|]\s/giu;
const CONNECTIVE = /^(and|or|but|so|then|if|unless|because)\b/i;
const MOST_WORDS = 60;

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
  const gaps = [[0, 0], ...gapsIn(words, SENTENCE_END), [words.length]];
  const pieces = gaps.slice(1).map(([end], i) => words.slice(gaps[i][1], end).trim());
  return pieces.filter((piece) => /\p{L}/u.test(piece));
}

/**
 * @param {string} words
 * @param {string} colour
 * @param {AbortSignal} signal
 */
async function isUnderstood(words, colour, signal) {
  const filler = { ...BLANK, ifTrue: "true" };
  const room = byColour((each) => [each === colour ? { ...BLANK, words } : filler]);
  try {
    await ask("read", { text: roomFile(room).text }, signal);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.diagnostic.line) return false;
    throw error;
  }
}

/**
 * A sentence is cut at a comma if both sides are statements. One that is not understood whole is
 * cut at any space where they are.
 * @param {string} words
 * @param {(words: string) => Promise<boolean>} understands
 * @param {number} most
 * @returns {Promise<string[] | undefined>} nothing if no way of cutting it is understood
 */
async function cut(words, understands, most) {
  const isWhole = await understands(words);
  const gaps = most > 1 ? gapsIn(words, isWhole ? /,\s*/g : /[,\s]+/g) : [];
  for (const [end, start] of gaps.length > MOST_WORDS ? [] : gaps.reverse()) {
    const [first, rest] = [words.slice(0, end), words.slice(start)];
    if (!/\s/.test(rest) || CONNECTIVE.test(rest) || !(await understands(rest))) continue;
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
  const sentences = sentencesOf(words);
  if (sentences.length !== 1) return sentences;
  const understands = (/** @type {string} */ piece) => isUnderstood(piece, colour, signal);
  return (await cut(sentences[0], understands, MOST_STATEMENTS)) ?? sentences;
}
