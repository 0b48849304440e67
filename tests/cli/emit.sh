#!/usr/bin/env bash
# emit and decode, with results written by hand; and DIMACS as input.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

echo 's UNSATISFIABLE' >unsat

# A solver's output for the file, from pzlsat's own, with every variable shown.
model_of() {
  echo 's SATISFIABLE'
  grep -v '^c' "$1" | pzlsat solve - --limit 1 | grep '^v'
}

pzlsat emit TO+GO=OUT -o sum.cnf
run cmp sum.cnf <(pzlsat emit - <<<TO+GO=OUT)
expect_exit 0
run cat sum.cnf
for line in 'c t pmc' 'c p show ' 'c ind ' 'c project ' 'c pzlsat format 1' 'c pzlsat text "TO+GO=OUT"'; do
  expect_out_has $'\n'"$line"
done
run pzlsat emit TO+GO=OUT --json
expect 'the same file' cmp -s sum.cnf <(jq -j .dimacs <<<"$out")
run pzlsat emit TO+GO=OUT --json -o sum.cnf --stats
expect_json '"p cnf \(.variables) \(.clauses)"' "\"$(head -1 sum.cnf)\""
expect_err_has 'clauses:'

# The map for people tells the truth.
model_of sum.cnf >model
run awk 'NR == FNR { for (i = 2; i <= NF; i++) holds[$i] = 1; next }
  $3 == "var" && holds[$4] && $5 ~ /^[A-Z]$/ { printf "%s%s ", $5, $7 }' model sum.cnf
expect_out 'T2 O1 G8 U0 '

run pzlsat decode sum.cnf - <model
expect_exit 0
expect_out_has 'does not show if there are others'

# As Windows saves them.
sed 's/$/\r/' sum.cnf >crlf.cnf
sed 's/$/\r/' model | iconv -t UTF-16 >wide
run pzlsat decode crlf.cnf wide --json
expect_json .solutions '[{"T":2,"O":1,"G":8,"U":0}]'

# As a release with other names for the unknowns would have written it.
run pzlsat decode <(sed 's/unknown \["G"/unknown ["digit of G"/' sum.cnf) model --json
expect_json .solutions '[{"T":2,"O":1,"G":8,"U":0}]'

# Settings travel with the file.
pzlsat emit 'A+A=BC' --base 16 --allow shared-digits --allow leading-zeros --forbid zero-words \
  --ask 'B' --encoding binary --exclude-known -o set.cnf
run pzlsat decode set.cnf unsat --json
expect_json '[.complete, .solutions]' '[true,[{"B":0},{"B":1}]]'
printf 'puzzle logic\nparam n = 3\nunknown x in -5000..5000\ngiven x == -n * n\n' >square.pzl
pzlsat emit square.pzl --set n=12 -o square.cnf
rm square.pzl
run pzlsat decode square.cnf <(model_of square.cnf) --json
expect_json .solutions '[{"x":-144}]'

# What UNSAT means.
run pzlsat decode sum.cnf unsat
expect_exit 3
expect_err_has 'the formula has a model'
run pzlsat decode <(pzlsat emit A+A=AB) unsat --json
expect_exit 1
expect_json .verdict '"none"'
run pzlsat decode <(pzlsat emit A+B=C --exclude-known --presolve) unsat --json
expect_json '[.count, .complete]' '[32,true]'
run pzlsat decode <(pzlsat emit A+B+C=D+E --exclude-known --jobs 2) unsat --json
expect_json .count "$(pzlsat count A+B+C=D+E)"
awk 'NR == 1 { $4++ } 1; END { print 0 }' sum.cnf >edited.cnf
run pzlsat decode edited.cnf unsat
expect_exit 1
expect_out_has 'says nothing of the puzzle'

# Results and files that are not to be believed.
run pzlsat decode sum.cnf - <<<$'s SATISFIABLE\nv 1 2 3 0'
expect_exit 3
expect_err_has 'makes clause'
run pzlsat decode sum.cnf - <<<'s UNKNOWN'
expect_exit 3
run pzlsat decode sum.cnf sum.cnf
expect_exit 2
expect_err_has "sum.cnf:1:1: expected a solver's output"
run pzlsat decode model sum.cnf
expect_exit 2
run pzlsat decode sum.cnf model --max input=100
expect_exit 2
expect_err_has 'the limit is 100'

# damaged SED MESSAGE
damaged() {
  run pzlsat decode <(sed "$1" sum.cnf) model
  expect_exit 2
  expect_err_has "$2"
}
damaged 's/format 1/format 3/' 'needs a newer pzlsat'
damaged 's/TO+GO=OUT/TO+GO=OTU/' 'does not solve its puzzle'
damaged 's/TO+GO=OUT/TO+GO=/' '<puzzle in '
damaged 's/unknown \["T",0/unknown ["T",900000/' 'does not solve its puzzle'
damaged 's/unknown \["T",0,\[/&99999/' "this 'unknown' line is not as pzlsat wrote it"
damaged '/unknown \["T"/d' 'maps 3 unknowns, but its puzzle has 4'
damaged 's/settings {}/settings {"base":99}/' "this 'settings' line"
damaged 's/settings {}/settings {"new":1}/' "this 'settings' line"
damaged '/checksum/a c pzlsat known [2,1,8,0]' "this 'known' line"
damaged '/checksum/d' 'are missing'
damaged '/checksum/i c pzlsat known [1,2,3,4]' 'does not solve the puzzle'
damaged "\$d" 'but the file has'

# A user's text stays on its line, whatever it holds.
printf 'puzzle logic\nunknown x in ["a\\n1 0\\nc ind 1 0", "b\\r0"] # \033 \342\200\250 "\n' >odd.pzl
pzlsat emit odd.pzl --exclude-known -o odd.cnf
run grep -c '^c ind' odd.cnf
expect_out 1
run pzlsat decode odd.cnf unsat --json
expect_json '[.solutions[].x] | sort' '["a\n1 0\nc ind 1 0","b\r0"]'

# Cubes share out the answers and the cases.
total() {
  local sum=0 part
  for part in "$1"/*; do sum=$((sum + $(pzlsat count "$part" "${@:2}"))); done
  echo $sum
}
pzlsat emit A+B=C --ask C --cubes 10 -o parts
run ls parts
expect_out "$(printf 'cube-%02d.cnf\n' {1..10})"
run total parts
expect_out 7
run total parts --cases
expect_out 32
run pzlsat decode parts/cube-10.cnf unsat
expect_exit 1
expect_out_has 'Cube 10 of 10 holds no answer'
run pzlsat emit A+B=C --cubes 2 -o parts
expect_exit 2
expect_err_has 'already exists'
run pzlsat emit A+B=C --cubes 2
expect_exit 2
run pzlsat emit A+B=C --solver cadical
expect_exit 2

# Plain DIMACS is its own puzzle.
printf 'c pzlsat can read this\nc p show 1 2 0\np cnf 3 2\n1 2 0\n-1 3 0\n%%\n0\n' >plain.cnf
run pzlsat count plain.cnf
expect_out 3
run pzlsat count plain.cnf --cases
expect_out 4
run pzlsat decode plain.cnf - --json <<<$'SAT\n1 -2 3 0'
expect_json .solutions '[{"model":[1,-2]}]'
pzlsat emit plain.cnf --cubes 3 -o plain
run total plain
expect_out 3
run pzlsat decode <(pzlsat emit plain.cnf --exclude-known) unsat --json
expect_json '[.solutions[].model]' '[[-1,2],[1,-2],[1,2]]'
