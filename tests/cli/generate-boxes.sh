#!/bin/bash
# Generated box puzzles are well-posed when read back, never repeat, and depend only on the seed.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# A puzzle a line.
flatten() { tr '\n' ' ' | sed 's/%% /\n/g'; }

pzlsat generate boxes --seed 1 --count 1000 --jobs 2 >puzzles.txt
run pzlsat check --each --json --jobs 2 puzzles.txt
expect_exit 0
expect "no warning of a doubt" [ -z "$err" ]
expect "1,000 unique verdicts" [ "$(grep -c '"verdict":"unique"' <<<"$out")" -eq 1000 ]
expect "no repeats" [ "$(flatten <puzzles.txt | sort -u | wc -l)" -eq 1000 ]

for shard in 1 2 3; do
  pzlsat generate boxes --seed 1 --count 30 --shard $shard/3
done | flatten | sort >shards.txt
expect "the shards to hold the first 30" diff shards.txt <(flatten <puzzles.txt | head -30 | sort)

# A seed must go on meaning the same puzzles.
run pzlsat generate boxes --seed 1 --statements 1
expect_out 'Blue: Only one box is true.
White: This box is empty.
Black: This box is empty.
%%'
