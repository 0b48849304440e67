#!/usr/bin/env bash
# Every logic puzzle of the collection gives its answers and cases, with presolve and without.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
need_cases

while read -r row; do
  file=$cases/logic/$(jq -r .file <<<"$row")
  mapfile -t settings < <(jq -r '.set | to_entries[] | "--set=\(.key)=\(.value)"' <<<"$row")
  for presolve in --presolve --no-presolve; do
    run pzlsat solve "$file" "${settings[@]}" $presolve --all --cases --json
    expect_json '[.count, .cases, .complete]' "$(jq -c '[.count, .cases, true]' <<<"$row")"
    solutions=$(jq -c '.solutions // empty' <<<"$row")
    [ -z "$solutions" ] || expect_json .solutions "$solutions"
  done
done <"$cases/logic/expected.jsonl"
