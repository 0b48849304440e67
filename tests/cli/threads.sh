#!/usr/bin/env bash
# --jobs changes nothing in the output.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

for base in $(seq 40); do echo "AB + CD = $((base * 4))"; done >list.txt
echo 'A + = B' >>list.txt
printf 'puzzle logic\nunknown x[4] in 1..6\n' >many.pzl

same_with_threads() {
  run pzlsat "$@"
  local alone="$status $out $err"
  run pzlsat "$@" --jobs 3
  expect 'what one thread gave' [ "$status $out $err" = "$alone" ]
  expect 'some output' [ -n "$out" ]
}
same_with_threads solve --each list.txt --json
same_with_threads check "$examples/sum-product.pzl" --set bound=60..70
same_with_threads solve many.pzl --all --json
same_with_threads count many.pzl --no-presolve
same_with_threads generate boxes --seed 1 --count 5
printf '%s\n' to go out on it no >words.txt
same_with_threads generate sums --words words.txt
