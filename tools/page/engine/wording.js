// The engine's messages advise someone at a command line. Here they name the page's own controls.

const FIXED_LIMIT = "; the page cannot raise it, so make the puzzle smaller or lower a param";

/** @type {[pattern: RegExp, replacement: string][]} any space may be a line break */
const REWORDINGS = [
  [/\s\(--max\s\w+=N\ssets\sit\)/g, FIXED_LIMIT],
  [/--allow\sleading-zeros\s--allow\sshared-digits/g, "tick both under the puzzle"],
  [/--allow\sleading-zeros/g, "tick “Words may start with 0”"],
  [/--allow\sshared-digits/g, "tick “Letters may share a digit”"],
  [/--forbid\szero-words/g, "the line “forbid zero-words”"],
  [/settings such as --\S+ are for/g, "Base and the two ticks beside it are for"],
  [/to try several, use --set base=\S+/g, "to try others, change Base under the puzzle"],
  [/(put a line of %% between them and )?use\s--each/g, "solve one at a time"],
  [/;\s--json\shas\sthem\sall|,\swhich\s--json\slists|;\swith\s--presolve\s[^.]*/g, ""],
  [/--set (\w+)=?/g, "the field “$1” under the puzzle: "],
  [/the request's '(\w+)'/g, "the $1"],
  [/the request is too large/g, "the text is too long"],
  [/^out of memory$/g, "the puzzle needs more memory than the page may use; make it smaller"],
];

/** @param {string} text */
export function inPageWords(text) {
  return REWORDINGS.reduce((words, [pattern, better]) => words.replace(pattern, better), text);
}
