# shellcheck shell=bash disable=SC2154 # tools/bench sets `project`
# The model counter beside clasp, which lists the models, on formulas that no presolve sees.

# counter_row NAME COUNT FILE SHUFFLED-FILE
counter_row() {
  local ours shuffled='' clasp
  ours=$(timed first_word "$2" pzlsat count "$3")
  [ -z "$4" ] || shuffled=$(timed first_word "$2" pzlsat count "$4")
  clasp=$(timed clasp_count "$2" clasp --models 0 --quiet "$3")
  figures "$1" "$ours" "$shuffled" "$clasp"
}

bench_counter() {
  local family n count name formulas=$project/tools/benchmarks/formulas.awk
  # shellcheck disable=SC2034 # measure.sh reads it
  local patience=5
  heading "\`count\` on DIMACS" pzlsat Shuffled "\`clasp -n0\`"
  while read -r family n count name; do
    awk -v family="$family" -v n="$n" -f "$formulas" >plain.cnf
    awk -v family="$family" -v n="$n" -v shuffle=1 -f "$formulas" >shuffled.cnf
    counter_row "$name" "$count" plain.cnf shuffled.cnf
  done <<'END'
latin 5 161280 Latin squares of order 5
latin 6 812851200 Latin squares of order 6
queens 12 14200 12 queens
dominoes 12 53060477521960000 Domino tilings of 12 by 12
independent 16 18396766424410124752958806046933947217821482942 Independent sets of a 16 by 16 grid
colourings 8 40724629633188 3-colourings of an 8 by 8 grid
END
  pzlsat emit A+B+C+D=E+F+G+H -o sum.cnf
  counter_row "The CNF of \`A+B+C+D=E+F+G+H\`" 93312 sum.cnf ''
}
