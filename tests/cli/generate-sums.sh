#!/bin/bash
# generate sums: its flags, its shards under GNU parallel, and its output as input to check.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

printf '%s\n' GAMMA THETA KAPPA LAMBDA SIGMA >words.txt
pairs='GAMMA+THETA=LAMBDA
GAMMA+SIGMA=THETA
GAMMA+SIGMA=LAMBDA
THETA+KAPPA=LAMBDA'
sums() { run pzlsat generate sums "$@"; }

sums --words words.txt --addends 2
expect_out "$pairs"
sums --words - --addends 2 --jobs 2 < <(printf 'Gamma, theta,\r\n\r\nkappa;LAMBDA gamma\tsigma')
expect_out "$pairs"
sums --words words.txt --addends 2 --limit 1
expect_out GAMMA+THETA=LAMBDA
sums --words words.txt --addends 2 --result theta --json
expect_json . '{"kind":"cryptarithm","puzzle":"GAMMA+SIGMA=THETA"}'
sums --words - <<<'logic prolog'
expect_exit 0
expect_err_has 'no such sum'
sums --words - --repeats --addends 2 <<<"logic prolog Prolog's"
expect_out LOGIC+LOGIC=PROLOG
expect_err_has '<stdin>:1:14: warning: this is left out'
sums --words - --all-digits <<<'donald gerald robert to go out'
expect_out_has DONALD+GERALD=ROBERT
expect_out_lacks TO+GO=OUT

sums --doubly-true 20 --rate
expect_out_has 'SEVEN+SEVEN+SIX=TWENTY  # '
run pzlsat check --each - <<<"$out"
expect_exit 0
sums --doubly-true 20 --rate --json
expect_json '.difficulty | keys' '["cases","grade","score","steps"]'
sums --words words.txt --base 9
run pzlsat check --each - --base 9 <<<"$out"
expect_exit 0

sums --words words.txt
whole=$(sort <<<"$out")
run env HOME="$scratch" parallel --will-cite pzlsat generate sums --words words.txt --shard '{}/3' ::: 1 2 3
expect 'the shards to make up the whole' [ "$(sort <<<"$out")" = "$whole" ]

# The first find is read while the search, which would take hours, is still running.
mkfifo finds
pzlsat generate sums --doubly-true 9999 --addends 3..40 --timeout 60 >finds 2>/dev/null &
exec 3<finds
read -r first <&3
kill -TERM $!
wait $!
status=$? ran='an interrupted search'
expect_exit 3
expect 'a find before the interrupt' contains "$first" =

refused() {
  run pzlsat generate "${@:2}"
  expect_exit 2
  expect_err_has "$1"
}
refused "makes 'sums' or 'boxes'" words
refused 'either --words FILE or --doubly-true N' sums
refused "--seed is for 'generate boxes'" sums --words words.txt --seed 1
refused "--words is for 'generate sums'" boxes --words words.txt
refused 'no word that is all letters' sums --words /dev/null
refused 'not a word of letters' sums --words words.txt --result 'a b'
refused 'no number up to 20' sums --doubly-true 20 --result thirty
