#!/usr/bin/env bash
# The published knowledge puzzles, and Sum and Product at many bounds.

# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
need_cases

solver_worlds_most=2500 # up to so many worlds, PicoSAT also does the reasoning

# Each way to solve a puzzle of so many worlds.
methods() {
  echo --presolve
  if [ "${#1}" -le 9 ] && [ "$1" -le "$solver_worlds_most" ]; then
    echo --no-presolve "${@:2}"
  fi
}

while IFS=$'\t' read -r file worlds wanted settings; do
  read -ra settings <<<"$settings"
  for method in $(methods "$worlds" --worlds=symbolic); do
    run pzlsat solve --json --cases "$method" "${settings[@]}" "$cases/knowledge/$file"
    expect_json '[.count, .cases, (.solutions | sort), .worlds, .complete]' "$wanted"
  done
done < <(jq -r '[.file, .worlds[0], ([.count, .cases, (.solutions | sort), .worlds, true] | tojson),
  (.set | to_entries | map("--set \(.key)=\(.value)") | join(" "))] | join("\t")' \
  "$cases"/knowledge/expected{,-private,-large}.jsonl)

while IFS=$'\t' read -r bound worlds after1 after2 after3 after4 solutions; do
  wanted=$(tr -d '()-' <<<"$solutions" | tr ' ' '\n' | sort -t, -k1,1n -k2,2n |
    sed -E 's/(.+),(.+)/{"x":\1,"y":\2}/' | paste -sd,)
  for method in $(methods "$worlds"); do
    run pzlsat solve --json --all "$method" --set "bound=$bound" "$cases/knowledge/sum-product.pzl"
    expect_out_has "\"complete\":true,\"solutions\":[$wanted]"
    expect_out_has "\"worlds\":[$worlds,$after1,$after2,$after3,$after4]"
  done
done < <(tail -n +2 "$cases/sum-product.tsv")
