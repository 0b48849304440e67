#!/usr/bin/env bash
# prove and verify. tests/engine/verify_test.c has the forgeries that take more than an editor.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# proves VERDICT INPUT [FLAG...]
proves() {
  rm -rf proof
  run pzlsat prove "${@:2}" -o proof --json
  expect_exit 0
  run pzlsat verify proof --json
  expect_exit 0
  expect_out_has "\"verdict\":$1"
  expect_out_has '"valid":true,"solved_again":false'
}

# To keep this quick, presolve takes the few examples whose formulas are large.
for example in "$examples"/*.pzl; do
  flags=()
  pzlsat emit "$example" --max clauses=50000 &>/dev/null || flags=(--presolve)
  [[ $(pzlsat count "$example" --json) =~ \"verdict\":(\"[a-z]*\",\"count\":[0-9]+,) ]]
  proves "${BASH_REMATCH[1]}" "$example" "${flags[@]}"
done

proves '"none"' A+A=AB
proves '"ambiguous","count":21,' WRONG+WRONG=RIGHT
proves '"ambiguous","count":7,' A+A=B --base 16 --encoding binary
proves '"unique"' SEND+MORE=MONEY --presolve
proves '"none"' - <<<$'puzzle boxes\nblue says "": !blue.isTrue'
proves '"ambiguous","count":3,' - <<<$'puzzle boxes\nblue says "": true\nwhite says "": false'
proves '"none"' - <<<$'puzzle logic\nunknown x in 1..3\ngiven x > 3'
proves '"unique"' - <<<$'puzzle logic\nunknown x in 1..3\nask 5'
proves '"ambiguous","count":200,' - <<<$'puzzle logic\nunknown x in 1..2000\ngiven x % 10 == 0'
proves '"ambiguous","count":2,' - <<<$'puzzle knowledge\nunknown a in 1..2\nA sees a'
proves '"ambiguous","count":3,' - <<<$'p cnf 2 1\n1 2 0'
proves '"none"' "$examples/sum-product.pzl" --set bound=20
run pzlsat verify proof --stats
expect_out_has 'with the settings {"set":{"bound":"20"}}'
expect_err_has 'lemmas:'

pzlsat prove RIGHT+RIGHT=WRONG -o good >/dev/null
pzlsat prove LOGIC+LOGIC=PROLOG -o other >/dev/null
pzlsat prove RIGHT+RIGHT=WRONG -o again/ >/dev/null
run diff -r good again
expect_exit 0

# wrong MESSAGE COMMAND...: after the command, run in a copy of the certificate.
wrong() {
  rm -rf bad && cp -r good bad && (cd bad && "${@:2}")
  run pzlsat verify bad
  expect_exit 1
  expect_out_has 'The certificate is wrong'
  out=${out//$'\n'/ }
  expect_out_has "$1"
}
add_clause() { awk 'NR == 1 { $4++ } 1; END { print "-1 -2 0" }' formula.cnf >new && mv new formula.cnf; }
# The variable of a digit that an answer has cannot be shown false from the clauses alone.
forge_lemma() { sed -i "1i $(awk '$1 == "v" { print -$2; exit }' models.txt) 0" proof.drat; }

wrong 'ends before the empty clause' sed -i "\$d" proof.drat
wrong 'ends before the empty clause' sed -i "10,\$d" proof.drat
wrong 'ends before the empty clause' truncate -s 0 proof.drat
wrong 'line 1 has a lemma that does not follow' forge_lemma
wrong 'line 1 has a lemma that does not follow' sed -i '1i 0' proof.drat
wrong 'does not refute' cp ../other/proof.drat .
wrong 'line 2 of answers.jsonl' sed -i '2s/"R":./"R":0/' answers.jsonl
wrong 'lists 10 answers, but formula.cnf excludes 11' sed -i "\$d" answers.jsonl
wrong 'line 12 of answers.jsonl' sed -i "\$p" answers.jsonl
wrong 'has been changed' add_clause
wrong 'has been changed' sed -i '/^c pzlsat known/{x;/./{x;b};x;h;d}' formula.cnf
wrong 'formula.cnf:1:1' sed -i "\$d" formula.cnf
wrong "not a certificate's formula" sed -i '/^c/d' formula.cnf
wrong 'is not the puzzle' cp ../other/puzzle.pzl .
wrong 'is not the puzzle' sed -i 's/R/Q/g' puzzle.pzl
wrong 'another count' cp ../other/puzzle.pzl ../other/formula.cnf .
wrong 'other settings' sed -i 's/{}/{"base":9}/' certificate.json
wrong 'is damaged' truncate -s 5 certificate.json
wrong 'one model for each answer' sed -i "\$d" models.txt
wrong 'makes clause' sed -i '2s/^v [0-9]*/v/' models.txt
wrong 'model 1 of models.txt' sed -i '2{h;d};3G' models.txt
wrong 'has no file proof.drat' rm proof.drat
run pzlsat verify bad --json
expect_json .valid false

# A proof in another format is unread, not wrong.
cp -r good hinted
echo '9999 1 0 1 2 0' >hinted/proof.drat
run pzlsat verify hinted
expect_exit 2
expect_err_has 'looks like LRAT, which is not read'

# Products, fractions, an optimum and a loop.
printf 'puzzle logic\nunknown x, y in 1..6\ngiven x + y <= 7\nmaximize x * y\n' >best.pzl
printf 'puzzle logic\nunknown x in 1..6\ngiven x > 6\nminimize x\n' >none.pzl
printf 'puzzle logic\nunknown next[5] in 0..4\ngiven circuit(next)\n' >tour.pzl
for row in 'CINQ*SIX=TRENTE [1,null]' 'A/B-C/(D-A)=B/D+1 [13,null]' \
  'best.pzl [2,12]' 'none.pzl [0,null]' 'tour.pzl [24,null]'; do
  for flag in --no-presolve --presolve; do
    rm -rf kind
    pzlsat prove "${row% *}" $flag -o kind >/dev/null
    run pzlsat verify kind --json
    expect_json '[.count,.optimum]' "${row#* }"
    expect_json '[.valid,.solved_again]' '[true,false]'
  done
done

# No comment in a formula is long, whatever the puzzle's lines are.
{
  printf 'puzzle logic # %s\n' "$(printf 'é" %.0s' {1..3000})"
  printf 'unknown n in 1..1000\nunknown p[2500] in bool\ngiven n == 7\n'
  printf 'for i in 0..2499: given !p[i]\n'
} >long.pzl
pzlsat prove long.pzl -o long >/dev/null
expect 'short comments' [ "$(LC_ALL=C grep -c '^c.\{4000\}' long/formula.cnf)" = 0 ]
run pzlsat verify long --json
expect_json '[.valid,.solved_again,.solutions[0].n]' '[true,false,7]'
sed -i '0,/^c pzlsat last/{//d}' long/formula.cnf
run pzlsat verify long
expect_out_has 'the parts of a long line'

# Line ends may change on the way.
sed -i 's/$/\r/' again/*
run pzlsat verify again/
expect_exit 0

run pzlsat verify nowhere
expect_exit 2
sed -i 's/"format":1/"format":2/' again/certificate.json
run pzlsat verify again
expect_exit 2
expect_err_has 'needs a newer pzlsat'

# Nothing is overwritten, and nothing is left half done.
run pzlsat prove A+A=B -o good
expect_exit 2
expect_err_has 'already exists'
run pzlsat prove A+A=B -o good/puzzle.pzl
expect_exit 2
run pzlsat verify good
expect_exit 0
run pzlsat prove A+A=B
expect_exit 2
run pzlsat prove A+A=B -o -
expect_exit 2
run pzlsat prove A+A=B -o no/such/folder
expect_exit 2
mkdir empty
run pzlsat prove - -o empty --timeout 0.1 <<<'p cnf 60 0'
expect_exit 3
run bash -c 'ulimit -f 2; pzlsat prove SEND+MORE=MONEY -o empty/full'
expect_exit 3
expect 'nothing left' [ -z "$(ls -A empty)" ]
pzlsat prove A+A=B -o empty >/dev/null
run pzlsat verify empty
expect_exit 0
