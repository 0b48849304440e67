#!/bin/bash
# The Greek letters give just their known sums, whole and as three shards.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
need_cases

run pzlsat generate sums --words "$cases/words-greek.txt"
expect_out "$(<"$cases/words-greek.sums.txt")"
for shard in 1 2 3; do
  pzlsat generate sums --words "$cases/words-greek.txt" --shard $shard/3
done >union.txt
run sort union.txt
expect_out "$(sort "$cases/words-greek.sums.txt")"
