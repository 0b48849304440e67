#!/usr/bin/env bash
# The example logic puzzles have their known answers.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

for presolve in --presolve --no-presolve; do
  while read -r name answer; do
    run pzlsat solve "$examples/$name.pzl" $presolve --json
    expect_json '[.verdict, .solutions[]]' "[\"unique\",$answer]"
  done <<'END'
knights {"B":"knave","C":"knight"}
lady-or-tiger {"lady":1}
zebra {"drinksWater":"Norwegian","hasZebra":"Japanese"}
self-describing {"digit":[6,2,1,0,0,0,1,0,0,0]}
END
  run pzlsat count "$examples/queens.pzl" --set n=8 $presolve
  expect_out 92

  run pzlsat solve "$examples/sudoku.pzl" $presolve --json
  expect_json '[.verdict, .solutions[0].cell[8]]' '["unique",[8,2,5,4,7,3,9,1,6]]'
  run pzlsat solve "$examples/sudoku-16.pzl" $presolve --json
  expect_json '[.verdict, .solutions[0].cell[0]]' \
    '["unique",[11,8,4,15,3,16,7,1,12,5,14,10,6,2,13,9]]'
done

# 50^50 cases could never be listed.
run pzlsat solve "$examples/queens.pzl" --set n=50 --limit 1 --json
expect_json '.solutions[0].row | to_entries
  | [map(.value), map(.value + .key), map(.value - .key)] | map(unique | length)' '[50,50,50]'

run pzlsat count "$examples/queens.pzl" --set m=8
expect_exit 2
expect_err_has "cannot set 'm': the puzzle's only param is n"
run pzlsat count "$examples/zebra.pzl" --set n=8
expect_err_has 'the puzzle has no params'
run pzlsat count "$examples/queens.pzl" --set n=eight
expect_exit 2
expect_err_has "--set n:1:1: unknown name 'eight'"

pzlsat convert "$examples/queens.pzl" --set n=5 --to pzl >five.pzl
run pzlsat count five.pzl
expect_out 10
