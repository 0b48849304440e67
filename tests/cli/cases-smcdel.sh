#!/usr/bin/env bash
# Files in SMCDEL's format, against the result of each query.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
need_cases

while IFS=$'\t' read -r file wanted; do
  run pzlsat solve --json "$cases/smcdel/$file"
  expect_exit 0
  expect_json '[.queries[].result]' "$wanted"
done < <(jq -r '[.file, (.queries | map(if type == "array" then sort else . end) | tojson)] |
  join("\t")' "$cases/smcdel/expected.jsonl")
