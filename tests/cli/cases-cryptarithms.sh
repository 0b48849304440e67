#!/bin/bash
# The published cryptarithms give their counts, and the forms that people type are read as meant.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
need_cases

# The quick rows are all but the very wide sums and the very large counts.
quick=$(awk -F '\t' 'NR > 1 && $1 != "big" && $4 < 2000' "$cases/cryptarithms.tsv")
run pzlsat count --each --json - < <(awk -F '\t' '{ print "base " $2 "; " $3 }' <<<"$quick")
expect_exit 0
out=$(paste <(cut -f 3,4 <<<"$quick") <(jq .count <<<"$out") | awk -F '\t' '$2 != $3')
expect "every published count" [ -z "$out" ]

answers() { jq -cS '[.solutions[]] | sort' <<<"$out"; }

while IFS= read -r -d '' text && IFS=$'\t' read -r count means asked; do
  printf %s "$text" >typed.txt
  run pzlsat solve typed.txt --all --json
  ran=$text
  if [ "$count" = null ]; then
    expect_exit 2
    continue
  fi
  expect_json .count "$count"
  if [ "$asked" != null ]; then
    expect_json '[.solutions[][]]' "[$asked]"
  elif [[ $means != [0-9]* ]]; then
    typed=$(answers)
    run pzlsat solve "$means" --all --json
    expect "the answers of $text" [ "$(answers)" = "$typed" ]
  fi
done < <(jq -j '.text, "\u0000", "\(.count)\t\(.means)\t\(.asked)\n"' "$cases/cryptarithms-typed.jsonl")
