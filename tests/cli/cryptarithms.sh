#!/bin/bash
# Cryptarithms through the command: its flags, files as they are saved, batches and conversion.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

counts() {
  run pzlsat count "${@:2}"
  expect_out "$1"
}

run pzlsat solve "$examples/base-ball.pzl"
expect_exit 0
expect_out_has '7483 + 7455 = 14938'

counts 25 SEND+MORE=MONEY --allow leading-zeros
counts 5 A+A=B --allow shared-digits
counts 0 A+B=B --forbid zero-words
counts 28 SEND+MORE=MONEY --base 16
counts 28 'SEND+MORE=MONEY in base 11' --set base=16
counts 2 'A+B=3; ask A' --ask 'A*B'

run pzlsat count 'HE*HE=SHE' --set base=6..7 --json
expect_json '[.set.base, .count]' $'[6,1]\n[7,0]'
run pzlsat count A=B --set bound=3
expect_exit 2
expect_err_has "no param 'bound'"
run pzlsat count A=B --set base=1
expect_err_has 'from 2 to 36'
run pzlsat count A=B --ask 'A+C'
expect_err_has '--ask:1:3: the puzzle has no letter C'

printf '\xef\xbb\xbf  SEND\r\n+ MORE\r\n------\r\n MONEY\r\n' >stack.txt
counts 1 stack.txt
iconv -f UTF-8 -t UTF-16LE stack.txt >notepad.txt
counts 1 notepad.txt

printf 'TO+GO=OUT\nTO+GO\n\nA+A=B\n' >batch.txt
run pzlsat count --each batch.txt --json
expect_exit 2
expect_json '[.source.line, .count]' $'[1,1]\n[2,null]\n[4,4]'
expect_err_has 'batch.txt:2:1: there is no equals sign'

run pzlsat convert $'Exam\nlet + lee = all (assume E = 5). Find A + L + L' --base 10 --to pzl
expect_out 'puzzle cryptarithm "Exam"
LET + LEE = ALL
E = 5
ask A + L + L'

# Each of these, written plainly on one line, would ask a question or head a long division.
for layout in $' AB\n+CD\n---\n***\nA = 5' $'  A r 1\n3)**\nA = 4' \
  $' AB\n/ C\n---\n  D\n\n AB\n/ D\n---\n  5'; do
  run pzlsat convert - --to pzl <<<"$layout"
  expect_exit 0
  run pzlsat count - <<<"$out"
  expect_out "$(pzlsat count - <<<"$layout")"
done
run pzlsat convert $'  A\n3)06' --to pzl
expect_exit 2
expect_err_has 'would mean something else'

run pzlsat solve 'TO + GO = OU?'
expect_err_has 'this ? is read as a digit'
run pzlsat solve 'TO + GO = OUT. Good luck!'
expect_exit 0
expect_out_has 'Ignored on line 1: Good luck'
