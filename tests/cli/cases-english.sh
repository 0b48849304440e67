#!/bin/bash
# The game's puzzles, typed in English, give their published answers.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
need_cases

# shellcheck disable=SC2016 # jq's variables
pasted='(("blue", "white", "black") as $box | "\($box):", .[$box][]), "%%"'
published='[if .needs then "likely" else "unique" end, .answer]'
found='if .likely then ["likely", .likely.gems] else [.verdict, .solutions[]?.gems] end'

for file in "$cases"/boxes/{game,game-retyped}.jsonl; do
  jq -r "$pasted" "$file" >puzzles.txt
  run pzlsat solve --each --json puzzles.txt
  expect "the answers of $file" diff <(jq -c "$published" "$file") <(jq -c "$found" <<<"$out")
done
