#!/usr/bin/env bash
# The explain command: its formats, its flags and its exit codes.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

run pzlsat explain 'BASE+BALL=GAMES'
expect_exit 0
expect "two screens of 30 lines" [ "$(wc -l <<<"$out")" -le 60 ]

run pzlsat explain 'BASE+BALL=GAMES' --json
expect_json '[.verdict, (.steps | length <= 8)]' '["unique",true]'
expect_json '.steps[0].derives[0]' '{"variable":"G","values":[1]}'
expect_json '.steps[] | select(any(.derives[]; . == {variable: "L", values: [5]})) | .columns' '[1,2]'
expect_json '.steps[-1].derives | map({(.variable): .values[0]}) | add | [.E, .S]' '[3,8]'

run pzlsat explain 'BASE+BALL=GAMES' --markdown -o sum.md
expect_out ''
run cat sum.md
expect_out_has '## The steps'
expect_out_has '2\*L'
run pzlsat explain 'A+A=B' --markdown --json
expect_exit 2

# A user's text stays text.
printf 'puzzle logic\nunknown p in bool\ngiven "<b>*x*\\u001b[31m": p\n' >marked.pzl
run pzlsat explain marked.pzl --markdown
expect_out_has '\<b>\*x\*'
expect_out_lacks $'\033'

printf 'puzzle logic "\\\\input{x} $&#^_~ %%"\nunknown p in bool\ngiven "}\\\\end{document} --ðé あ<|>": p\n' >tex.pzl
for puzzle in tex.pzl 'CROSS+ROADS=DANGER' 'КОКА+КОЛА=ВОДА' "$examples/cheryl.pzl"; do
  run pzlsat explain "$puzzle" --latex -o steps.tex
  expect_exit 0
  expect "one whole document" [ "$(grep -c '\\end{document}' steps.tex)" = 1 ]
  if command -v pdflatex >/dev/null; then
    run pdflatex -halt-on-error -interaction=batchmode steps.tex
    expect_exit 0
  fi
done
run pzlsat explain 'A+A=B' --latex --markdown
expect_exit 2

run pzlsat explain 'AB+AB=ABCD' --json
expect_exit 1
expect_json '[.conflict[].name]' '["leading A","column 4"]'

run pzlsat explain "$examples/parlor.pzl" --why blue --json
expect_exit 0
expect_json '[.why.possible, .why.fails.name]' '[false,"a true box"]'

run pzlsat explain 'BASE+BALL=GAMES' --cases
expect_exit 2
expect_err_has 'use --why'

printf 'TO+GO=OUT\nA+\nAB+AB=ABCD\n' >three.txt
run pzlsat explain three.txt --each --json
expect_exit 2
expect_json '.verdict // "error"' $'"unique"\n"error"\n"none"'

run pzlsat explain "$examples/sum-product.pzl" --json
expect_json '[.solutions, (.steps | length > 0)]' '[[{"x":4,"y":13}],true]'
run pzlsat explain "$examples/cheryl.pzl" --graph
expect_out_has 'graph '
run pzlsat explain 'A+A=B' --graph
expect_exit 2
expect_err_has 'knowledge puzzle'

printf 'p cnf 1 1\n1 0\n' >one.cnf
run pzlsat explain one.cnf
expect_exit 2

run pzlsat explain 'NORTH/SOUTH=EAST/WEST' --timeout 0.000001 --json
expect_exit 3
expect_json '[.verdict, .steps]' '["unknown",null]'
