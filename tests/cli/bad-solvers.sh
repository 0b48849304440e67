#!/usr/bin/env bash
# A solver that is missing, crashes, hangs or lies gives exit 3, and leaves nothing behind.
# shellcheck disable=SC2016 # what is in single quotes is for the mock's shell

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

mkdir temporary
export TMPDIR=$PWD/temporary

mock() {
  printf '#!/bin/sh\n%s\n' "$1" >mock
  chmod +x mock
  rm -f ids
}

# A process that has been killed may take a moment to go, and may stay a zombie if nobody reaps it.
all_gone() {
  local id started=()
  [ ! -e ids ] || read -ra started <ids
  for id in "${started[@]}"; do
    for _ in {1..200}; do
      grep -qs '^State:[^Z]*$' "/proc/$id/status" || continue 2
      sleep 0.01
    done
    return 1
  done
}

expect_failure() {
  expect_exit 3
  expect_err_has "$1"
  expect 'no temporary file' [ -z "$(ls -A temporary)" ]
  expect 'no process' all_gone
}

# refused SCRIPT MESSAGE
refused() {
  mock "$1"
  run pzlsat count TO+GO=OUT --solver ./mock
  expect_failure "$2"
  expect_out ''
}

run pzlsat solve TO+GO=OUT --solver no-such-solver --json
expect_failure 'not installed'
expect_json '[.verdict, .complete]' '["unknown",false]'

refused 'kill -SEGV $$' 'ended by signal 11'
refused 'echo s UNSATISFIABLE; kill -KILL $$' 'ended by signal 9'
refused 'echo out of luck >&2; exit 1' 'exit code 1: out of luck'
refused 'printf "\033[2J hello"' '\u001b[2J hello'
refused 'seq 20000 >&2; exit 1' 'exit code 1: 20000'
refused 'echo s UNKNOWN' 'gave up'
refused 'echo s SATISFIABLE' 'gave no model'
refused 'echo s SATISFIABLE; echo v 1 2 3 0' 'makes clause'
refused 'echo s UNSATISFIABLE; exit 20' 'the formula has a model'
refused 'echo s UNSATISFIABLE; exit 10' 'exit code 10 says otherwise'
refused 'sleep 60 & echo $! >ids; touch "$1.litter"' 'printed neither'
refused 'echo $$ >ids; exec yes' 'far more than a model'

run env TMPDIR=nowhere pzlsat count TO+GO=OUT --solver ./mock
expect_failure 'cannot make a temporary folder in nowhere'

# A parent may leave SIGCHLD ignored, which would hide how the solver ended.
mock 'exit 7'
run env --ignore-signal=CHLD pzlsat count TO+GO=OUT --solver ./mock
expect_failure 'exit code 7'

# A true model, given again once it is blocked; then a false UNSAT after a true model.
printf 'p cnf 2 1\n1 2 0\n' >either.cnf
mock 'echo s SATISFIABLE; echo v 1 2 0'
run pzlsat check either.cnf --solver ./mock
expect_failure 'makes clause 2 false'
mock 'if [ -e asked ]; then echo s UNSATISFIABLE; else touch asked; echo s SATISFIABLE; echo v 1 2 0; fi'
run pzlsat solve either.cnf --solver ./mock --json
expect_failure 'the formula has a model'
expect_json '[.verdict, .count]' '["unknown",1]'

# An UNSAT that PicoSAT cannot settle soon is believed, with a warning: 14 pigeons, 13 holes.
awk 'BEGIN {
  print "p cnf 182 1197"
  for (p = 0; p < 14; p++) {
    for (h = 1; h <= 13; h++) printf "%d ", 13 * p + h
    print 0
    for (q = 0; q < p; q++) for (h = 1; h <= 13; h++) print -(13 * p + h), -(13 * q + h), 0
  }
}' >pigeons.cnf
mock 'echo s UNSATISFIABLE'
run pzlsat count pigeons.cnf --solver ./mock
expect_out 0
expect_err_has 'taken on trust'

cp mock minisat
run pzlsat count either.cnf --solver ./minisat
expect_failure 'wrote no result file'

hang='trap "" INT TERM; sleep 60 & echo $$ $! >ids.new; mv ids.new ids; wait'
mock "$hang"
run pzlsat count TO+GO=OUT --solver ./mock --timeout 0.3
expect_failure 'time'

interrupt() {
  set -m # or else the shell would have the job ignore SIGINT
  pzlsat "${@:2}" --solver ./mock &
  set +m
  until [ -e ids ] || ! kill -0 $! 2>/dev/null; do sleep 0.01; done
  kill "-$1" $!
  wait $!
}
for signal in INT TERM; do
  mock "$hang"
  run interrupt "$signal" count TO+GO=OUT
  expect_failure 'interrupted'
done
mock "$hang"
run interrupt INT emit TO+GO=OUT --exclude-known --cubes 2 -o parts
expect_failure 'interrupted'
expect 'no folder' [ -z "$(compgen -G 'parts*')" ]

# No shell reads the command.
mock 'echo "$1|$2" >&2; exit 1'
run pzlsat count A+A=B --solver './mock "$(touch ran)" ;'
expect_failure '$(touch ran)|;'
expect 'nothing run' [ ! -e ran ]
