#!/usr/bin/env bash
# What a setter uses: loops and regions, objectives, --data, --clues and --rate.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

logic() { printf '%s\n' 'puzzle logic' "$@" >puzzle.pzl; }

# random_graph VERTICES EDGES, with a boolean for each in `on` and `used`.
random_graph() {
  local edge ends=''
  for ((edge = 0; edge < $2; edge++)); do ends+="${ends:+, }[$((RANDOM % $1)), $((RANDOM % $1))]"; done
  printf '%s\n' "define ends = [$ends]" "unknown on[$1], used[$2] in bool"
}

# The emitted formula has as many models as the puzzle has cases, by another solver's count.
if command -v clasp >/dev/null; then
  RANDOM=7
  for condition in 'connected(on, ends)' 'connected(on, ends, used)' 'loop(ends, used)' \
    'connected([on[0..2], used[0..2], used[3..5]])' 'circuit([2 * on[i] + used[i] for i in 0..3])' \
    'loop([on[0..1], on[2..3]], [used[0..2]])'; do
    for sign in '' '!' 'on[0] <-> '; do
      random_graph 5 7 >graph
      logic "$(<graph)" "given $sign$condition"
      run pzlsat count puzzle.pzl
      expect_out "$(pzlsat emit puzzle.pzl | clasp -n0 -q | awk '/^c Models/ { print $NF }')"
    done
  done
fi

# Pictures
run pzlsat check "$examples/slitherlink.pzl" --clues --rate --json
expect_json '[.verdict, .redundant, (.minimal | length)]' '["unique",[],12]'
expect_json '.difficulty.score < 500' true
logic 'unknown used[4] in bool' 'given loop([[0, 2], [2, 1], [1, 0], [1, 3]], used)'
run pzlsat solve puzzle.pzl
expect_out_has 'used = 0 - 1 - 2 - 0'

# --data
logic 'param word = "a"' 'param n = 1' 'param list = []' 'ask word, n, list'
printf '%s' '{"word": "say \"hi\"\n", "n": 0.1, "list": [[true, -3], "7", 1e3]}' >data.json
run pzlsat solve puzzle.pzl --data data.json --json
expect_json .solutions '[{"word":"say \"hi\"\n","n":"1/10","list":[[true,-3],"7",1000]}]'
run pzlsat solve puzzle.pzl --set n=2 --data data.json --json
expect_json '.solutions[0].n' 2
run pzlsat count puzzle.pzl --set n=2 --set n=3
expect_err_has "'n' is set more than once"
while IFS='|' read -r data message; do
  echo "$data" >data.json
  run pzlsat count puzzle.pzl --data data.json
  expect_exit 2
  expect_err_has "$message"
done <<'END'
{"n": 1,}|data.json:1:9: this is not valid JSON
{"n": 1, "n": 2}|duplicate
[1]|expected a JSON object
{"n": [null]}|'n' has a null
{"m": 1}|cannot set 'm'
END

# Objectives. The shortest rulers are OEIS A003022.
run pzlsat count "$examples/golomb.pzl" --set n=4..6 --json
expect_json '[.optimum, .count]' $'[6,1]\n[11,2]\n[17,4]'
logic 'unknown x in 1..3' 'maximize x / 2'
run pzlsat solve puzzle.pzl
expect_out_has 'The greatest value of x / 2 is 3/2.'

# Clues
logic 'unknown x in 1..3' 'for i in 1..2: clue "more": x > i' 'clue x > 0 && x != 2' 'clue x != 1'
run pzlsat check puzzle.pzl --clues --json
expect_json .redundant '["more, line 3 (i = 1)","more, line 3 (i = 2)","x > 0 && x != 2","x != 1"]'
logic 'unknown x in 1..3' 'clue x > 1'
run pzlsat check puzzle.pzl --clues --rate --json
expect_exit 1
expect_json '[.redundant, .difficulty]' '[null,null]'
run pzlsat check SEND+MORE=MONEY --clues
expect_exit 2
run pzlsat check SEND+MORE=MONEY --rate
expect_out_has 'Difficulty: easy'
