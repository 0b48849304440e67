#!/bin/bash
# What takes a solver to read or to answer: choices, counts, extremes, ciphers and rival readings.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# gives TEXT FILTER VALUE
gives() {
  run pzlsat solve - --json <<<"$1"
  out=$(jq -c "$2" <<<"$out")
  expect_out "$3"
}

# 9567 + 1085 = 10652
smm='SEND + MORE = MONEY'
gives "$smm"$'\nFind D + E\n- 11\n- 12\n- 13' .choice '"B"'
gives "$smm. Find Y. (i) 2 (ii) 3 (iii) 4" .choice '"i"'
gives "$smm. Find Y. a) 3 b) 4 c) None of these" .choice '"c"'
gives "$smm. Find Y. a) 3 b) 4 c) 5" '[.choice, has("choice")]' '[null,true]'
gives "$smm"$'\n(A) S = 8, M = 1\n(B) S = 9, M = 1' .choice '"B"'
gives "$smm"$'\nFind Y\nA. 1\nB. 2\nAnswer: A' '[.choice, .ignored]' '["B",[{"text":"Answer: A","line":5}]]'
gives "$smm. Decode 1075 60 905" .decoded '"MODE NO SOE"'
gives "$smm"$'\nFind Y\n(a) 0  (c) 2\n(b) 1  (d) 3' .choice '"c"'
gives "$smm"$'\nFind Y\nA = 1\nB = 2\nC = 3\nD = 4' .choice '"B"'
gives "$smm. Decode 34" .decoded null
run pzlsat solve "$smm. Decode 8095. Find Y: (a) 2 (b) 3"
expect_out_has 'The right choice is (a): 2.'
expect_out_has '8095 spells ROSE.'

# TWO is 734, 765, 836, 846, 867, 928 or 938.
two='TWO + TWO = FOUR'
gives "$two. What is T? (a) 7 (b) 8 (c) Cannot be determined" .choice '"c"'
gives "$two. What is T? (a) 5 (b) 6 (c) 7" .choice '"c"'
gives "$two. What is T? (a) 6 (b) 7 (c) 8" .choice null
gives "$two. Which of these cannot be T? (a) 6 (b) 7 (c) 8" .choice '"a"'
gives "$two. How many values can W take? (a) 4 (b) 7" '[.how_many, .choice]' '[4,"a"]'
gives "$two. Find F. How many solutions are there?" '[.count, .how_many]' '[1,7]'
gives "$two. What is the largest possible value of TWO?" '[.count, .solutions[][]]' '[1,938]'
gives "$two. If TWO is as small as possible, what is FOUR?" '[.count, .solutions[][]]' '[1,1468]'
gives "$two. Find the sum of all possible values of W. (a) 15 (b) 21" '[.combined, .choice]' '[15,"a"]'
gives "$two. The product of all possible values of T is" .combined 504
gives "$two. What is the mean of all possible values of T?" .combined 8
gives "$two. Find the difference between the largest and smallest values of TWO" .combined 204
gives "$two, T = 1. Find the sum of all possible values of W" .combined null
gives 'AB + BA = 55. What is the difference between A and B?' '[.solutions[][]] | sort' '[1,3]'
gives "$(pzlsat convert "$two. Find the difference between W and T" --to pzl)" .count 6
gives "$two. Find the largest difference between W and T" .optimum 7
gives "$two. Decode 1" .decoded '"F"'
gives "$two. Decode 7" .decoded null
gives 'A + B = C. How many solutions are there?' '[.complete, .how_many]' '[false,32]'

gives $'🐟 + 🐟 = 26\n🐟 - 🐌 = 2\n🐌 × 🐟 = ?' '[.solutions[][]]' '[143]'
run pzlsat explain '🐟 + 🐟 = 26; 🐟 - 🐌 = 2'
expect_exit 0
expect_out_has '🐟=13 🐌=11'
gives '🐟 + 🐌 = 16' .count 2
gives '🐟 + 🐟 = 26, where each picture is a digit' .count 0
gives 'HOW * WE = HAIL + PAL = LHAL' '[.count, .read[0]]' '[1,"HOW * E = HAIL"]'
gives '★1 + ★ = 35' '[.solutions[][]]' '[3,4]'
gives '★1 + ★ = 34' '[.solutions[][]]' '[3]'
