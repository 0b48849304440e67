# shellcheck shell=bash
# shellcheck disable=SC2154 # `project` and `patience` come from the files sourced before this one
# How each peer counts the solutions of a cryptarithm. Each time_ function takes a
# base, a puzzle and its count, checks the peer's count, and prints its time.

write_model() { awk -v peer="$1" -v base="$2" -f "$project/tools/benchmarks/model.awk" <<<"$3"; }

clasp_count() { awk '/^(c )?Models/ { print $NF }'; }
gecode_count() { awk '/^-----/ { count++ } /^=====/ { print count + 0 }'; }
z3_count() { awk '/^sat/ { count++ } /^unsat/ { print count + 0 }'; }

tell_z3() { echo "$1" && echo "$1" >&3 2>/dev/null; }

# z3 cannot list models by itself. So this talks to it, blocking each model that it finds, and
# prints all that was said: a script that repeats the run with no wait for a driver.
z3_script() (
  trap '' PIPE # z3 goes when its time is up
  unknowns=$(sed -n 's/^; unknowns //p' "$1")
  answer=
  mkfifo to-z3 from-z3
  z3 -in -T:"$patience" <to-z3 >from-z3 &
  exec 3>to-z3 4<from-z3
  rm to-z3 from-z3
  tell_z3 "$(<"$1")"
  while tell_z3 '(check-sat)' && read -r answer <&4 && [ "$answer" = sat ] &&
    tell_z3 "(get-value ($unknowns))"; do
    block=
    while read -r values <&4; do
      block+=" (= ${values//[()]/})"
      [[ $values != *'))' ]] || break
    done
    tell_z3 "(assert (not (and$block)))" || break
  done
  exec 3>&-
  wait
  [ "$answer" = unsat ]
)

time_clingo() {
  write_model clingo "$1" "$2" >model.lp
  timed clasp_count "$3" clingo --models 0 --quiet model.lp
}

time_minizinc() {
  write_model gecode "$1" "$2" >model.mzn
  timed gecode_count "$3" minizinc --solver gecode --all-solutions model.mzn
}

# The same without MiniZinc's translation, which takes longer than most of these puzzles.
time_gecode_alone() {
  write_model gecode "$1" "$2" >model.mzn
  minizinc --compile --solver gecode model.mzn 2>err </dev/null || die "minizinc: $(<err)"
  timed gecode_count "$3" fzn-gecode -a model.fzn
}

time_z3() {
  write_model z3 "$1" "$2" >model.smt2
  if z3_script model.smt2 >script.smt2; then
    timed z3_count "$3" z3 script.smt2
  else
    echo inf
  fi
}
