#!/usr/bin/env bash
# Every grid puzzle of the collection gives its count and optimum, and its redundant clues. The
# longest count is left to tools/bench, which checks it too.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
need_cases

while read -r row; do
  run pzlsat count "$cases/pencil/$(jq -r .file <<<"$row")" --json
  expect_json '[.count, .optimum, .complete]' "$(jq -c '[.count, .optimum, true]' <<<"$row")"
done < <(jq -c 'select(.count < 1000000)' "$cases/pencil/expected.jsonl")

while read -r row; do
  run pzlsat check "$cases/clues/$(jq -r .file <<<"$row")" --clues --json
  expect_json .redundant "$(jq -c .redundant <<<"$row")"
done <"$cases/clues/expected.jsonl"
