#!/usr/bin/env bash
# DIMACS in its dialects is counted rightly. Weights, XOR lines and cardinalities are refused.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
need_cases

while read -r row; do
  run pzlsat count - < <(jq -j .text <<<"$row")
  if jq -e '.refused or .or_refused' <<<"$row" >/dev/null; then
    expect_exit 2
  else
    expect_out "$(jq -r .count <<<"$row")"
  fi
done <"$cases/dimacs.jsonl"
