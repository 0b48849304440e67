#!/bin/bash
# The game's puzzles, typed in English, give their published answers.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
need_cases

# shellcheck disable=SC2016 # jq's variables
pasted='(("blue", "white", "black") as $box | "\($box):", .[$box][]), "%%"'
published='[if .needs then "likely" else "unique" end, .answer]'
found='if .error then ["refused", .error.column] elif .likely then ["likely", .likely.gems]
  else [.verdict, .solutions[].gems] end'

# expect_answers FILE FILTER: the filter gives what each row should come to.
expect_answers() {
  jq -r "$pasted" "$cases/boxes/$1" >puzzles.txt
  run pzlsat solve --each --json puzzles.txt
  expect "the answers of $1" diff <(jq -c "$2" "$cases/boxes/$1") <(jq -c "$found" <<<"$out")
}

expect_answers game.jsonl "$published"

# One row has "of all" for "at all", and is refused there.
# shellcheck disable=SC2016
expect_answers game-retyped.jsonl \
  '(.white[0] // "" | index("of all")) as $typo | if $typo then ["refused", $typo + 1]
   else '"$published"' end'
