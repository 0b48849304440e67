# shellcheck shell=bash disable=SC2034,SC2154 # tools/bench and sections.sh set the paths
# Knowledge puzzles with too many worlds to list, beside a BuDDy program written for one of them.

bench_worlds() {
  local patience=30 size n silent worlds ours buddy
  need_packages libbdd-dev
  cc -O2 "$project/tools/benchmarks/muddy-buddy.c" -lbdd -o muddy-buddy
  heading Puzzle pzlsat BuDDy "pzlsat / BuDDy"
  for size in '40 19 137846528820' '80 79 1' '120 119 1'; do
    read -r n silent worlds <<<"$size"
    ours=$(timed last_worlds "$worlds" pzlsat solve --json --set n="$n" --set silent="$silent" \
      "$examples/muddy-children.pzl")
    buddy=$(timed first_word "$worlds" ./muddy-buddy "$n" "$silent")
    figures "$n muddy children, $silent silent rounds" "$ours" "$buddy" "$(ratio "$ours" "$buddy")"
  done
  for n in 50 100; do
    figures "$n dining cryptographers" \
      "$(timed first_word 1 pzlsat count --set n=$n "$examples/dining-cryptographers.pzl")" '' ''
  done
  for n in 200 1000; do
    figures "$n logicians in a bar" \
      "$(timed first_word 1 pzlsat count --set n=$n "$examples/logicians-in-a-bar.pzl")" '' ''
  done
}

last_worlds() { jq '.worlds[-1]'; }
