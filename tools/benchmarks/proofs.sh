# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # it shares variables with tools/bench and measure.sh
# The section of tools/bench on prove and verify.

# once COMMAND...: the time of one run.
once() { if attempt "$@"; then echo "$attempt_ms"; else echo inf; fi; }

# Every published puzzle in base 10 with under 1,000 answers is proved and verified. The products
# that are not proved at once are given to CaDiCaL too.
bench_proofs() {
  local kind base puzzle count prove verify cadical leads=() totals=() patience=20
  need_packages cadical >&2
  heading Puzzle "\`prove\`" "\`verify\`" CaDiCaL Lead
  while IFS=$'\t' read -r kind base puzzle count _; do
    ((base == 10 && count < 1000)) || continue
    rm -rf certificate
    prove=$(once pzlsat prove "$puzzle" -o certificate)
    [ "$prove" != inf ] || die "gave up on proving $puzzle"
    verify=$(once pzlsat verify certificate --json)
    expect_count "verify of $puzzle" "$(json_count <out)" "$count"
    totals+=($((prove + verify)))
    if [[ $kind == @(add|big) ]] || ((prove < 100)); then continue; fi
    cadical=$(once cadical -q certificate/formula.cnf)
    [ "$cadical" = inf ] || expect_count "cadical on $puzzle" "$(<out)" 's UNSATISFIABLE'
    [ "$cadical" = inf ] || ((cadical > 1000)) || continue
    leads+=("$(ratio "$(least "$cadical" $((patience * 1000)))" "$prove")")
    figures "$(puzzle_name 10 "$puzzle")" "$prove" "$verify" "$cadical" "${leads[-1]}"
  done < <(tail -n +2 "$cases/cryptarithms.tsv")
  echo
  [ ${#leads[@]} = 0 ] ||
    finding "The geometric mean of the leads, where CaDiCaL takes over a second" \
      "$(geometric_mean "${leads[@]}")"
  finding "The longest that one of ${#totals[@]} puzzles takes to prove and verify" \
    "$(printf '%s\n' "${totals[@]}" | sort -g | tail -n 1)"
}
