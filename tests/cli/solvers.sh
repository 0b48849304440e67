#!/usr/bin/env bash
# Real solvers give the built-in answers, through --solver and through emit and decode, and count
# the emitted files right. Those that are not installed are left out.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

has() { command -v "${1/cryptominisat/cryptominisat5}" >/dev/null; }
solvers=()
for solver in picosat cadical minisat cryptominisat clasp z3 kissat; do
  if has "$solver"; then solvers+=("$solver"); fi
done
[ ${#solvers[@]} -gt 0 ] || exit 77

# solve_file SOLVER CNF: as a user would run it, with its result in the file `result`.
solve_file() {
  case $1 in
  minisat) minisat "$2" result >/dev/null 2>&1 ;;
  cryptominisat) cryptominisat5 "$2" >result ;;
  z3) z3 -dimacs "$2" >result ;;
  *) "$1" "$2" >result ;;
  esac
}

cat >knowledge.pzl <<'END'
puzzle knowledge
unknown a, b in 1..4
given abs(a - b) == 1
A sees a
B sees b
A says !knowsValue(A, b)
B says knowsValue(B, a) && b == 2
END
cat >logic.pzl <<'END'
puzzle logic "Ωμέγα"
unknown x in 1000..4000
unknown colour in ["red", "grün"]
unknown one in 7..7
given x * 3 == 9000 + one * 3 && colour != "red"
END

# A puzzle of each kind, and its one answer.
while read -r puzzle answer; do
  pzlsat emit "$puzzle" -o plain.cnf
  pzlsat emit "$puzzle" --exclude-known -o excluded.cnf
  for solver in "${solvers[@]}"; do
    run pzlsat solve "$puzzle" --no-presolve --solver "$solver" --json
    expect_out_has '"verdict":"unique"'
    expect_out_has "\"solutions\":[$answer]"
    solve_file "$solver" plain.cnf
    run pzlsat decode plain.cnf result --json
    expect_out_has '"verdict":"unknown"'
    expect_out_has "\"solutions\":[$answer]"
    solve_file "$solver" excluded.cnf
    run pzlsat decode excluded.cnf result --json
    expect_out_has '"verdict":"unique"'
  done
done <<END
TO+GO=OUT {"T":2,"O":1,"G":8,"U":0}
$examples/parlor.pzl {"gems":"black"}
knowledge.pzl {"a":3,"b":2}
logic.pzl {"x":3007,"colour":"grün","one":7}
END

# No solution, found with and without search; and no variable at all.
printf 'puzzle logic\nunknown x in 1..2\ngiven 1 == 2\n' >false.pzl
printf 'p cnf 0 0\n' >nothing.cnf
for solver in "${solvers[@]}"; do
  run pzlsat check A+A=AB --no-presolve --solver "$solver"
  expect_exit 1
  run pzlsat count false.pzl --solver "$solver"
  expect_out 0
  run pzlsat count nothing.cnf --solver "$solver"
  expect_out 1
done

# More answers than one cube lists.
printf 'p cnf 9 2\n1 2 0\n3 4 0\n' >many.cnf
run pzlsat count many.cnf --solver "${solvers[0]}" --jobs 2
expect_out 288

clasp_counts() { clasp -n0 -q "$@" | sed -n 's/^c Models *: //p'; }

# expect_counts TEXT ANSWERS CASES
expect_counts() {
  pzlsat emit - -o counted.cnf <<<"$1"
  if has clasp; then
    run clasp_counts --parse-ext --project counted.cnf
    expect_out "$2"
    run clasp_counts counted.cnf
    expect_out "$3"
  fi
  if has cryptominisat; then
    run grep -c '^s SATISFIABLE' <(cryptominisat5 --verb 0 --maxsol 1000 counted.cnf)
    expect_out "$2"
  fi
}
expect_counts 'A+A=B' 4 4
expect_counts $'puzzle cryptarithm\nA+B=C\nask C' 7 32
expect_counts $'puzzle logic\nunknown p, q, r in bool\ngiven p || q\nask p + q' 2 6
expect_counts $'puzzle logic\nunknown x in 1..5\nask 7' 1 5
expect_counts $'puzzle knowledge\nunknown a, b in 1..4\ngiven abs(a - b) == 1\nA sees a\nA says !knowsValue(A, b)\nask a' 2 4
expect_counts $'puzzle boxes\nrules none\nblue says "a": blue.isTrue\nwhite says "b": !black.hasGems' 3 6

if has clasp; then
  pzlsat emit A+A=B -o all.cnf
  clasp -n0 all.cnf >result
  run pzlsat decode all.cnf result --json
  expect_json '[.verdict, .complete, [.solutions[].A]]' '["ambiguous",false,[1,2,3,4]]'
fi

# The checker takes another solver's proofs, as text and in binary.
if has cadical; then
  for puzzle in SEND+MORE=MONEY A+A=AB "$examples/parlor.pzl" knowledge.pzl logic.pzl false.pzl; do
    rm -rf proof
    pzlsat prove "$puzzle" -o proof >/dev/null
    for form in --no-binary --binary; do
      rm proof/proof.drat
      cadical -q "$form" proof/formula.cnf proof/proof.drat >/dev/null
      run pzlsat verify proof
      expect_exit 0
    done
  done
fi
