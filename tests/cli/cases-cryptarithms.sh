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

typed=$cases/cryptarithms-typed.jsonl
while IFS= read -r -d '' text && IFS= read -r -d '' means; do
  printf %s "$text" | pzlsat solve - --all --json >>typed.json
  pzlsat solve "$means" --all --json >>meant.json
done < <(jq -j '.text, "\u0000", .means // "", "\u0000"' "$typed") 2>/dev/null

# Prints the rows that do not hold. What a skeleton means is given in digits, and is not compared.
# shellcheck disable=SC2016 # jq's variables
run jq -nc --slurpfile rows "$typed" --slurpfile typed typed.json --slurpfile meant meant.json '
  [$rows, $typed, $meant] | transpose[] | . as [$row, $got, $want] | select(
    if $row.refused then $got.error.line == null
    elif $got.count != $row.count then true
    elif $row.asked then [$got.solutions[][]] != [$row.asked]
    elif $row.means | test("^[0-9]") then false
    else ($got.solutions | sort) != ($want.solutions | sort) end)'
expect_exit 0
expect_out ''

pasted=$cases/cryptarithms-pasted.jsonl
while IFS= read -r -d '' text; do
  printf %s "$text" | pzlsat solve - --all --json
done < <(jq -j '.text, "\u0000"' "$pasted") >pasted.json 2>/dev/null
# shellcheck disable=SC2016 # jq's variables
run jq -nc --slurpfile rows "$pasted" --slurpfile pasted pasted.json '
  [$rows, $pasted] | transpose[] | . as [$row, $got] | select(
    if $got.error then $row.unclear or $row.or_refused | not
    elif $row.unclear then $got.ignored == []
    else [$got.count, $got.choice, $got.decoded] != [$row.count, $row.choice, $row.decoded]
      or ($row.asked and [$got.solutions[][]] != [$row.asked]) end)'
expect_exit 0
expect_out ''
