#!/usr/bin/env bash
# Files that earlier releases wrote still open. Never write the fixtures again: when a format
# changes, add a folder beside the old one.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

stored=$root/tests/fixtures/format-1

while read -r kind solutions; do
  run pzlsat verify "$stored/$kind" --json
  expect_exit 0
  expect_json .solutions "$solutions"
  run pzlsat decode "$stored/$kind/formula.cnf" - --json <<<'s UNSATISFIABLE'
  expect_json '[.complete, .solutions]' "[true,$solutions]"
  run pzlsat decode "$stored/$kind.cnf" "$stored/$kind.result" --json
  expect_json "[.kind, (.solutions | length), .solutions - $solutions]" "[\"$kind\",1,[]]"
done <<'END'
cryptarithm [{"A":2,"B":1,"C":0},{"A":3,"B":1,"C":2}]
boxes [{"gems":"black"}]
knowledge [{"a":3,"b":2}]
logic [{"x":-7,"colour":"grün","p":true}]
END

# This one has its clauses in an order that no release gives them.
run pzlsat verify "$stored/other-encoding"
expect_exit 0
expect_out_has 'encoded the puzzle differently'

# wrong FILE SED
wrong() {
  rm -rf bad && cp -r "$stored/other-encoding" bad && sed -i "$2" "bad/$1"
  run pzlsat verify bad
  expect_exit 1
}
wrong proof.drat "\$d"
wrong answers.jsonl 1d
wrong answers.jsonl 's/"C":0/"C":3/'
wrong puzzle.pzl 's/BC/CB/'
wrong formula.cnf "\$s/^-//"
