#!/usr/bin/env bash
# Limits, time-outs, Ctrl-C, closed pipes and full disks.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# past LIMIT: the puzzle on standard input is refused, naming the limit.
past() {
  run timeout 60 pzlsat count - "${@:2}"
  expect_exit 2
  expect_err_has "--max $1=N"
}
brackets=$(printf '%100000s' '' | tr ' ' '(')
past domain <<<$'puzzle logic\nunknown x in 0..10^18'
past nesting <<<$'puzzle logic\nunknown x in 0..1\ngiven '"$brackets"
past nesting <<<"${brackets}A=B"
past bits <<<$'puzzle logic\nunknown x in 0..1\ngiven x < 9^9^9^9'
past expansion --max expansion=50000 \
  <<<$'puzzle logic\nunknown x in 0..1\nfor i in 1..1000: for j in 1..1000: for k in 1..1000: given x < i + j + k'
past expansion --set n=1..1000000000 <<<$'puzzle logic\nparam n = 1'
past worlds --worlds listed <<<$'puzzle knowledge\nunknown x[40] in bool\nA sees nothing'
past clauses --no-presolve --max clauses=50 <<<'SEND+MORE=MONEY'
past input --max input=10 <<<'SEND+MORE=MONEY'

# This has more answers than can ever be listed.
printf 'puzzle logic\nunknown x[40] in 0..9\ngiven sum(x) != 100\n' >endless.pzl
run pzlsat solve endless.pzl --all --json --timeout 1
expect_exit 3
expect_json '[.complete, .count == (.solutions | length)]' '[false,true]'
expect_err_has 'time limit'
run pzlsat count endless.pzl --no-presolve --timeout 0.2
expect_exit 3
expect_out ''
run pzlsat solve - --json --timeout 0.1 < <(sleep 1)
expect_exit 3
expect_json '[.verdict, .complete]' '["unknown",false]'

# Each puzzle has the time limit to itself.
run pzlsat count --each - --no-presolve --timeout 0.5 < <(cat endless.pzl; printf '%%%%\nA=3\n')
expect_exit 3
expect_out 1

run timeout --preserve-status --signal INT 1 pzlsat solve endless.pzl --all
expect_exit 3
expect_err_has 'interrupted'
expect 'a verdict' grep -qE 'at least|unknown' <(tail -n 1 <<<"$out")

run bash -c 'pzlsat solve endless.pzl --all | head -n 1 >/dev/null'
expect 'silence' [ -z "$err" ]

run bash -c 'pzlsat solve TO+GO=OUT >/dev/full'
expect_exit 3
expect_err_has 'No space left'

# A limit on the size of files makes writes fail as a full disk does.
echo precious >kept.cnf
run bash -c 'ulimit -f 1; pzlsat emit SEND+MORE=MONEY -o kept.cnf'
expect_exit 3
expect 'the old file, and no other' [ "$(cat kept.cnf*)" = precious ]
