#!/bin/bash
# Box puzzles through the command: verdicts, warnings and conversion.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

run pzlsat solve --json --cases "$examples/parlor.pzl"
expect_exit 0
expect_json '[.verdict, .solutions, .cases]' '["unique",[{"gems":"black"}],1]'
expect_json .truth '{"blue":[true],"white":[false],"black":[true,true]}'

run pzlsat check "$examples"/parlor*.pzl "$examples/portia.pzl"
expect_exit 0

ambiguous=$'Blue: This box is blue\nWhite: This box is black\nBlack: The gems are in the white box'
run pzlsat solve --limit 1 "$ambiguous"
expect_exit 0
expect_out_has 'may be in the blue, white or black box'
expect_out_has 'A guess, which logic does not prove: the white box is likely'
expect_out_has 'white.hasGems'
run pzlsat solve "$ambiguous"
expect_out_has 'The gems may be in the blue, white or black box.'
expect_out_lacks 'The gems are in the blue box'
run pzlsat solve --json "$ambiguous"
expect_json '[.verdict, .count, .likely]' '["ambiguous",3,{"gems":"white"}]'
expect_json '.statements.black[0] | [.english, .formula]' '[true,"white.hasGems"]'
run pzlsat check "$ambiguous"
expect_exit 1

run pzlsat solve 'Blue: This statement is false'
expect_exit 1
expect_out_has '(blank)'
expect_err_has 'the white box is not mentioned'

run pzlsat count 'Blue: This box is empty. The white box is blue.'
expect_exit 2
expect_err_has '1:26: if this is another statement, give it its own line'
run pzlsat count 'Blue: This box is empty; the white box is blue.'
expect_err_has '1:26: if this is another statement'

printf 'puzzle boxes\nblue says true || false && false\nwhite says false\n' >order.pzl
run pzlsat count order.pzl
expect_out 3
expect_err_has 'order.pzl:2:'
expect_err_has JEXL

run pzlsat count - <<<$'puzzle boxes\nblue says "This box" + " is empty"'
expect_err_has 'not read as English'

run pzlsat count 'https://example.org/?Blue_s1_true_code=true+||+false+%26%26+false'
expect_exit 0
expect_err_has '<blue 1, if true>:1:'

{ cat "$examples/parlor.pzl" && echo 'ask blue.isTrue, n = context.trueBoxCount'; } >ask.pzl
run pzlsat solve --json ask.pzl
expect_json .solutions '[{"blue.isTrue":true,"n":2}]'
run pzlsat solve ask.pzl
expect_out_has 'n = 2'

run pzlsat convert "$examples/parlor-words.pzl" --to link
expect_exit 2
expect_err_has "a link cannot express the function 'all'"

run pzlsat count - <<<$'puzzle boxes\nblue says "I am empty. I am blue."'
expect_err_has 'the sentences of blue are taken as one statement'

pzlsat generate boxes --seed 3 >generated.txt
run pzlsat solve --json - <generated.txt
expect_json .verdict '"unique"'

doors='Hi! Behind one of three doors is a car. Only one sign is true.
Door 1: The car is behind door 2.
Door 2: The car is not behind door 3.
Door 3: The car is not behind door 2.'
run pzlsat solve --json "$doors"
expect_json '[.solutions, .parlor, .ignored]' '[[{"gems":"3"}],false,[{"text":"Hi!","line":1}]]'
expect_json '.rules[0].formula' '"context.trueStatementCount == 1"'
run pzlsat explain "$doors"
expect_out_has 'the car is not behind door 2'

spies='One is a knight, one a knave and one a spy. Ola says, "I am the spy." Pat says, "That is true."
Rue says, "I am not the spy."'
run pzlsat explain "$spies"
expect_out_has 'Ola is a knave, Pat is a spy and Rue is a knight.'
for text in "$doors" "$spies"; do
  pzlsat convert "$text" --to pzl >converted.pzl 2>/dev/null
  run pzlsat solve --json converted.pzl
  expect_json .solutions "$(pzlsat solve --json "$text" | jq -c .solutions)"
done

run pzlsat solve 'Knights never lie, and knaves always do. A says "B is a knave". B says "A and C are alike". What is C?'
expect_out_has 'In every answer, C is a knave.'
