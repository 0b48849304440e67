#!/usr/bin/env bash
# Several puzzles in one run: --each, several files, and sweeps.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

printf 'TO+GO=OUT\r\n\r\n# a comment\r\nA + + B = C\r\nAB\xff=C\r\nWRONG+WRONG=RIGHT' >list.txt
run pzlsat count --each list.txt
expect_exit 2
expect_out $'1\n21'
expect_err_has 'list.txt:4:5: '
expect_err_has 'list.txt:5:3: '
run pzlsat solve --each list.txt --json
expect_json '[.source.line, .verdict // .error.line]' $'[1,"unique"]\n[4,4]\n[5,5]\n[6,"ambiguous"]'
run pzlsat solve --each list.txt
expect_out_has '== list.txt:6 =='

printf '%s\n' '%%' ' TO' '+GO' '---' 'OUT' '%%' '' '%%' '' 'puzzle logic' 'unknown x in 1..3' '%%' >parts.txt
run pzlsat count --each parts.txt --json
expect_json '[.source.file, .source.line, .count]' $'["parts.txt",2,1]\n["parts.txt",10,3]'
pzlsat convert --each parts.txt --to pzl -o converted.txt
run pzlsat count --each converted.txt
expect_out $'1\n3'

# A file that is plainly one puzzle is not cut into lines.
run pzlsat count --each "$examples/cheryl.pzl"
expect_out 1
run pzlsat count --each - <<<$'Blue: This box is blue\nWhite: The black box is empty'
expect_out 1
run pzlsat check --each - </dev/null
expect_exit 2

# The highest exit code wins, and the rest still run.
run pzlsat check TO+GO=OUT "$examples/cheryl.pzl"
expect_exit 0
run pzlsat check A=B TO+GO=OUT
expect_exit 1
run pzlsat check missing.pzl A=B TO+GO=OUT
expect_exit 2
expect_out $'A=B  not well-posed: no solution\nTO+GO=OUT  well-posed: the answer is unique'

# Sweeps
run pzlsat count "$examples/sum-product.pzl" --set bound=64..67
expect_exit 0
expect_out $'bound=64  0\nbound=65  0\nbound=66  1  <- changes from none to unique\nbound=67  1'
run pzlsat check "$examples/sum-product.pzl" --set bound=65..66 --json
expect_exit 1
expect_json '[.set, .verdict]' $'[{"bound":65},"none"]\n[{"bound":66},"unique"]'
printf 'puzzle logic\nparam a = 1\nparam b = 1\nunknown x in a..b\n' >between.pzl
run pzlsat count between.pzl --set a=-1..0 --set b=1..2 --json
expect_json '[.set.a, .set.b, .count]' $'[-1,1,3]\n[-1,2,4]\n[0,1,2]\n[0,2,3]'
run pzlsat count between.pzl --set b=5..1
expect_exit 2
run pzlsat emit between.pzl --set b=1..5
expect_exit 2
