#!/usr/bin/env bash
# Published sums and the game's box puzzles are argued to their answers with no appeal to a search.
# Only the short sums are tried, unless PZLSAT_ALL_CASES is set.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
need_cases

awk -F'\t' -v all="${PZLSAT_ALL_CASES:-}" '
  $1 == "add" && $2 == 10 && $4 == 1 && split($3, words, /[+=]/) <= 5 &&
  (all || length($3) <= 15) {
    print $3
  }' "$cases/cryptarithms.tsv" >sums.txt
jq -r 'select(.needs | not) | . as $room |
  (("blue", "white", "black") | "\(.): \($room[.][])"), "%%"' "$cases/boxes/game.jsonl" >rooms.txt

for puzzles in sums.txt rooms.txt; do
  run pzlsat explain "$puzzles" --each --json
  expect_exit 0
  expect_out_lacks 'computer search'
  out=$(jq -s 'length > 3 and all(
    ([.steps[].derives[] | {(.variable): .values[0]}] | add) as $found |
    .solutions[0] | to_entries | all($found[.key] == .value))' <<<"$out")
  expect_out true
done
