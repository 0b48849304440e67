#!/usr/bin/env bash
# solve, count and check on one puzzle: verdicts, exit codes, JSON, and mistakes in usage.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

run pzlsat solve 'BASE+BALL=GAMES'
expect_exit 0
expect_out_has '7483 + 7455 = 14938'
expect_out_has 'unique'
expect_out_lacks $'\033'

for row in LOGIC+LOGIC=PROLOG:1 RIGHT+RIGHT=WRONG:11 WRONG+WRONG=RIGHT:21 SWIM+WEAR=RELAX:16 A=B:0; do
  for presolve in --presolve --no-presolve; do
    run pzlsat count "${row%:*}" "$presolve"
    expect_exit 0
    expect_out "${row#*:}"
  done
done

run pzlsat --json solve "$examples/sum-product.pzl"
expect_out '{"kind":"knowledge","verdict":"unique","count":1,"complete":true,"solutions":[{"x":4,"y":13}],"worlds":[2304,1712,145,86,1]}'

run pzlsat solve A=B
expect_exit 1
expect_out_has 'no solution'
run pzlsat check WRONG+WRONG=RIGHT
expect_exit 1
expect_out_has 'not well-posed'

# The limit
printf 'puzzle logic\nparam n = 12\nunknown x in 1..n\n' >range.pzl
summary='[.verdict, .count, .complete, (.solutions | length)]'
run pzlsat solve range.pzl --json
expect_exit 0
expect_json "$summary" '["ambiguous",10,false,10]'
run pzlsat solve range.pzl --json --set n=10
expect_json "$summary" '["ambiguous",10,true,10]'
run pzlsat solve range.pzl --json --limit 1
expect_json "$summary" '["ambiguous",2,false,1]'
run pzlsat solve range.pzl --json --limit 1 --set n=1
expect_json "$summary" '["unique",1,true,1]'
run pzlsat solve range.pzl --json --all
expect_json '[.solutions[].x]' '[1,2,3,4,5,6,7,8,9,10,11,12]'
run pzlsat solve range.pzl
expect_out_has 'at least 10'

# A long list is streamed, and is still one whole object.
run pzlsat solve range.pzl --json --all --set n=300
expect_json "$summary" '["ambiguous",300,true,300]'
expect_json '[.solutions[].x] | unique | add' 45150
run pzlsat solve range.pzl --all --set n=300
expect 'every answer' [ "$(grep -c 'x *=' <<<"$out")" -eq 300 ]

# Cases and answers
printf 'puzzle logic\nunknown x in 1..6\nask odd = x %% 2\n' >parity.pzl
run pzlsat count parity.pzl --cases
expect_out 6
run pzlsat count parity.pzl --cases --json
expect_json '[.count, .cases]' '[2,6]'
run pzlsat solve parity.pzl --cases
expect_out_has '6 cases'
run pzlsat count parity.pzl --stats
expect_out 2
expect_err_has 'presolve:'

# Input
run pzlsat count - <<<'TO + GO = OUT'
expect_out 1
run pzlsat count -- '-A + B = C'
expect_out 32
run pzlsat solve 'SEND + + MORE = MONEY' --json
expect_exit 2
expect_json '[.error.line, .error.column, .verdict]' '[1,8,null]'
expect_err_has $'\nSEND + + MORE = MONEY\n       ^'
expect_err_has '<argument>:1:8: '

# refused WORDS ARGUMENT...: exit 2, with these words in the message and no output.
refused() {
  run pzlsat "${@:2}"
  expect_exit 2
  expect_out ''
  expect_err_has "$1"
}
printf 'puzzle knowlege\n' >typo.pzl
printf '# hats\nunknown x in 1..3\n' >headless.pzl
printf 'A+B=C\xe9\n' >latin1.txt
refused 'the input is empty' solve ''
refused 'cannot read missing.pzl' solve missing.pzl
refused 'cannot read .' solve .
refused "typo.pzl:1:8: there is no such kind" solve typo.pzl
refused "did you mean 'knowledge'" solve typo.pzl
refused "headless.pzl:2:1: the kind of puzzle is missing" solve headless.pzl
refused 'latin1.txt:1:6: ' solve latin1.txt
refused 'a command is needed'
refused "did you mean 'solve'" sovle A=B
refused "did you mean '--limit'" solve A=B --limt 3
refused "there is no flag '--lim'" solve A=B --lim 3
refused 'put -- before' solve -A+B=C
refused '--limit needs a value' solve A=B --limit
refused '--all takes no value' solve A=B --all=yes
refused 'from 2 to 36' solve A=B --base 37
refused 'seconds above 0' solve A=B --timeout soon
refused 'not both' solve A=B --all --limit 3
refused 'count does not take --why' count A=B --why A=1
refused 'put quotes round' solve A + B = C
refused 'NAME=VALUE' solve range.pzl --set n
refused 'leading-zeros|shared-digits' solve A=B --allow anything
refused 'are for cryptarithms' solve range.pzl --base 8
refused 'nodes or rounds' solve A=B --max size=3
refused 'needs --to' convert A=B
refused 'only a box puzzle can' convert A=B --to link

run pzlsat --version
expect 'a name and a release' grep -qxE 'pzlsat [0-9]+\.[0-9]+\.[0-9]+' <<<"$out"
run pzlsat --help
expect_out_has 'decode CNF RESULT'
run pzlsat help emit
expect_out_has '--exclude-known'
expect_out_lacks '--why'

# Colour is for a terminal, unless NO_COLOR says otherwise.
run env -u NO_COLOR TERM=xterm script -qec 'pzlsat solve TO+GO=OUT' /dev/null </dev/null
expect_out_has $'\033[32m'
run env NO_COLOR=1 TERM=xterm script -qec 'pzlsat solve TO+GO=OUT' /dev/null </dev/null
expect_out_lacks $'\033[3'

# Control characters stay text.
printf 'puzzle logic "\\u001b[2J\\u009b"\nunknown x in ["\\u001b]0;a\\u0007", "b\\nc"]\ngiven "\\u001b[1m": x != "b\\nc"\n' >$'odd\033[1m.pzl'
for command in solve 'solve --json' 'check - ' explain 'explain --markdown' emit 'convert --to pzl'; do
  # shellcheck disable=SC2086 # the command's words
  run pzlsat $command odd*.pzl <<<$'A\033=B'
  expect 'no control character' [ -z "$(LC_ALL=C grep -aP '[\x01-\x09\x0b-\x1f]|\xc2\x9b' <<<"$out$err")" ]
done
