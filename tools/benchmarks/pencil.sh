# shellcheck shell=bash disable=SC2154 # tools/bench sets the paths
# Grid puzzles beside clingo, which has a model of its own for each.

# With an objective, clingo's models include those that it met on its way down. It says how many are
# optimal only if there are several.
clingo_count() {
  awk '$1 == "Models" { count = $3 } $1 == "Optimum" { count = 1 } $1 == "Optimal" { count = $3 }
       END { print count }'
}

bench_pencil() {
  local patience=30 file count flags ours clingo leads=()
  if [ ! -d "$cases/pencil" ]; then
    echo "Skipped: name the folder that holds pencil/."
    return
  fi
  heading Puzzle pzlsat clingo Lead
  while read -r file count; do
    file=$cases/pencil/${file%.pzl}
    read -ra flags <<<"$(sed -n 's/^% flags://p' "$file.lp")"
    ours=$(timed first_word "$count" pzlsat count "$file.pzl")
    [ "$ours" != inf ] || die "gave up on $file.pzl"
    clingo=$(timed clingo_count "$count" clingo --models 0 --quiet "${flags[@]}" "$file.lp")
    leads+=("$(ratio "$(least "$clingo" $((patience * 1000)))" "$ours")")
    figures "${file##*/}" "$ours" "$clingo" "${leads[-1]}"
  done < <(jq -r '"\(.file) \(.count)"' "$cases/pencil/expected.jsonl")
  echo
  finding "The least lead" "$(least "${leads[@]}")"
  finding "The geometric mean of the leads" "$(geometric_mean "${leads[@]}")"
}
