#!/usr/bin/env bash
# Programs written against release 1.0 keep working: its commands, its routes and its header give
# what tests/fixtures/release-1.0 recorded of that release. Never record them again. formats.sh holds
# its CNF files and certificates, and tests/web/addresses.json its addresses.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

released=$root/tests/fixtures/release-1.0
cp "$released"/puzzles/* .

# expect_kept RECORD: the output has all that the record's objects had.
expect_kept() {
  local broken
  broken=$(jq -sc --argjson old "$1" -f "$root/tests/support/keeps.jq" <<<"$out")
  expect "no change at $broken" [ "$broken" = '[]' ]
}

while read -r record; do
  mapfile -t arguments < <(jq -r '.arguments[]' <<<"$record")
  run pzlsat "${arguments[@]}" --json </dev/null
  expect_exit "$(jq .exit <<<"$record")"
  expect_kept "$record"
done <"$released/commands.jsonl"

coproc server { exec pzlsat serve --port 0; }
read -r greeting <&"${server[0]}"
address=$(grep -o 'http://[^ ]*' <<<"$greeting")
while read -r record; do
  run curl -s --noproxy '*' -w '%{stderr}%{http_code}' -d "$(jq -c .body <<<"$record")" \
    "${address}api/$(jq -r .route <<<"$record")"
  expect_err_has "$(jq .status <<<"$record")"
  expect_kept "$record"
done <"$released/routes.jsonl"
run curl -s --noproxy '*' "${address}api/examples"
expect_json '.examples[] | select(.name == "base-ball.pzl") | [.kind, (.text | type)]' \
  '["cryptarithm","string"]'
# shellcheck disable=SC2154 # coproc sets it
kill "$server_PID"

if [ -e "$build/libpzlsat.so.1" ]; then # a build under sanitizers has no library
  cc -std=c99 -Wall -Werror "$released/program.c" -L"$build" -l:libpzlsat.so.1 -o program
  run env LD_LIBRARY_PATH="$build" ./program
  expect_out "$(<"$released/program.out")"
fi
