#!/usr/bin/env bash
# Counts of any size, the competitions' formats, and counters that are other programs.
# shellcheck disable=SC2016 # what is in single quotes is for the mock's shell

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

printf 'p cnf 40 1\n1 2 0\n' >loose.cnf
printf 'p cnf 70 2\nc p show 1 2 3 0\n1 70 0\n-70 2 0\n' >projected.cnf
printf 'p cnf 1 2\n1 0\n-1 0\n' >none.cnf
printf 'puzzle logic\nunknown x[257] in bool\n' >switches.pzl

for flag in --presolve --no-presolve; do
  run pzlsat count switches.pzl $flag
  expect_out 231584178474632390847141970017375815706539969331281128078915168015826259279872
done
run pzlsat count 'p cnf 53 0' --json
expect_json '.count | type' '"number"'
run pzlsat count 'p cnf 54 0' --json
expect_json .count '"18014398509481984"'
run pzlsat solve projected.cnf --cases --json
expect_json '[.count, .cases]' '[6,"590295810358705651712"]'

# The 3-colourings of a tree, 3 * 2^199. Presolve alone would go on for ever.
printf 'puzzle logic\nunknown c[200] in 0..2\ngiven all([c[i] != c[(i-1)//2] for i in 1..199])' >tree.pzl
run pzlsat count tree.pzl --stats
expect_out 2410407066388485413312943138511743903783304490674189252952064
expect_err_has 'gave way to the model counter'

printf 'puzzle logic\nunknown c[30] in 0..9\ngiven all([c[i] != c[i+1] for i in 0..28])\nask r = c' >asks.pzl
run pzlsat count asks.pzl
expect_out 47101286972462448349216036890 # 10 * 9^29

# Sizes

printf 'p cnf 1000000 1\n1 2 0\n' >wide.cnf
run pzlsat count wide.cnf
expect '3 * 2^999998' [ "${#out} ${out:0:6}" = '301030 742549' ]
run pzlsat solve wide.cnf --max expansion=999999
expect_exit 2
expect_err_has 'variables to show'

repeat() { yes "$1" | head -n "$2" | tr -d '\n'; }
run pzlsat count "$(repeat A 1200)+$(repeat B 1200)=$(repeat C 1200)" --stats
expect_out 32
expect_err_has 'counted 32 answers'
{ repeat ABC+ 500000 && echo A=B; } >long.txt
run pzlsat count long.txt
expect_exit 2
expect_err_has '--max expansion=N'

# Progress is for a terminal alone, and is wiped at the end.

printf '#!/bin/sh\nsleep 1; echo s mc 824633720832\n' >slow
chmod +x slow
run env TERM=xterm script -qec 'pzlsat count loose.cnf --counter ./slow' /dev/null </dev/null
expect_out_has $'\033[Kcounting answers ('
expect_out_has $'\r\033[K824633720832'
run pzlsat count loose.cnf --counter ./slow
expect 'no errors' [ -z "$err" ]

# The model counting competition

run pzlsat count loose.cnf --competition
expect_exit 0
expect_out $'s SATISFIABLE\nc s type mc\nc s log10-estimate 11.916261\nc s exact arb int 824633720832'
run pzlsat count projected.cnf --competition
expect_out $'s SATISFIABLE\nc s type pmc\nc s log10-estimate 0.778151\nc s exact arb int 6'
run pzlsat count none.cnf --competition
expect_exit 0
expect_out $'s UNSATISFIABLE\nc s type mc\nc s log10-estimate -inf\nc s exact arb int 0'

# The SAT competition

run pzlsat solve projected.cnf --competition
expect_exit 10
expect 'every variable, and a 0' [ "$(grep '^v' <<<"$out" | tr -d v | wc -w)" = 71 ]
expect 'short lines' [ "$(wc -L <<<"$out")" -le 80 ]
run pzlsat solve none.cnf --competition
expect_exit 20
expect_out 's UNSATISFIABLE'
run pzlsat solve none.cnf --competition --solver no-such-solver
expect_exit 3
expect_out 's UNKNOWN'
run pzlsat count TO+GO=OUT --no-presolve --solver 'pzlsat solve --competition'
expect_out 1

pzlsat emit TO+GO=OUT -o sum.cnf
pzlsat solve TO+GO=OUT --competition >result
run pzlsat decode sum.cnf result
expect_out_has '21 + 81 = 102'

for flag in --json --all --each --cases; do
  run pzlsat solve loose.cnf --competition $flag
  expect_exit 2
done

# Other counters

mkdir temporary
export TMPDIR=$PWD/temporary

run pzlsat count A+B=C --ask C --counter 'pzlsat count --competition'
expect_out 7
run pzlsat count switches.pzl --counter 'pzlsat count --competition'
expect_out_has 2315841784746323908

count_by() {
  printf '#!/bin/sh\n%s\n' "$1" >mock
  chmod +x mock
  run pzlsat count projected.cnf --counter ./mock "${@:2}"
  expect 'no temporary file' [ -z "$(ls -A temporary)" ]
}

# refused SCRIPT MESSAGE [FLAG...]
refused() {
  count_by "$1" "${@:3}"
  expect_exit 3
  expect_out ''
  expect_err_has "$2"
}

count_by 'grep -q "^c p show 1 2 3 0" "$1" && echo s pmc 6'
expect_out 6
refused 'echo c s exact arb int 5' 'counted 5, but there are 6'
refused 'echo s UNSATISFIABLE' 'counted 0, but there are 6'
refused 'echo s UNSATISFIABLE; echo c s exact arb int 6' 'contradicts'
refused 'echo c s exact arb int 6; echo c s exact arb int 7' 'two different counts'
refused 'echo c s exact arb int 6.0' 'not a whole number'
refused 'echo s SATISFIABLE; echo c s approx arb int 6' 'printed no line'
refused 'echo s UNKNOWN' 'gave up'
refused 'echo c s exact arb int 6; exit 1' 'exit code 1'
refused 'echo c s exact arb int 6; kill -KILL $$' 'signal 9'
refused 'exec sleep 60' 'time' --timeout 0.2
