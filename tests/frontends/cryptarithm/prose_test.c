// The hints, rules and questions that exam sites put around a puzzle.

#include "tests/frontends/cryptarithm/readings.h"

#include "base/text.h"

#include <string.h>

#define TWO "TWO+TWO=FOUR"
#define ASKS "this question is not understood"
#define BEARS "this may bear on the answer"

TEST(words_that_change_nothing_are_passed_over) {
  EXPECT_READINGS(
      {"Solve the following crypt-arithmetic problem:\n" SMM, SMM}, {"SOLVE " SMM, SMM},
      {"Q) " SMM, SMM}, {"Send More Money\n" SMM "\n(Dudeney, 1924)", SMM},
      {SMM ", where each letter represents a unique digit from 0 to 9.", SMM},
      {SMM ". Each letter is a different digit (0-9), and no number may start\nwith zero.", SMM},
      {SMM ". No two letters can have the same value. Leading zeros are not allowed.", SMM},
      {SMM ". The same letter stands for the same digit. Find the value of each letter.", SMM},
      {SMM ", where S, E and N are digits and MONEY is a 5-digit number", SMM},
      {SMM "\nShare with your friends! Answer tomorrow.", SMM}, {SMM "\n(Total 2 marks)", SMM},
      {SMM ". How many solutions are there?", SMM});
}

TEST(a_stacked_sum_may_have_lost_its_line_ends) {
  EXPECT_READINGS({"SEND + MORE ------ MONEY", SMM}, {"S E N D + M O R E ____ M O N E Y", SMM},
                  {"Two-word --- Easy\n" SMM, SMM});
}

TEST(hints_become_equations) {
  EXPECT_READINGS({SMM ", (Assume E = 5)", SMM ";E=5"}, {SMM " given S = 9", SMM ";S=9"},
                  {SMM ". Use E = 5. Take S as 9", SMM ";E=5;S=9"},
                  {SMM " (E = 5, S = 9)", SMM ";E=5;S=9"}, {SMM " E=5 S=9", SMM ";E=5;S=9"},
                  {SMM " where E is 5 and Y is two", SMM ";E=5;Y=2"},
                  {SMM "\nYou're told that E = 5.", SMM ";E=5"},
                  {SMM " (S and M are not zero)", SMM ";S!=0;M!=0"},
                  {TWO "; O is even, W + T is odd", TWO ";O%2=0;(W+T)%2=1"},
                  {TWO ". R is greater than W but F cannot be less than 1", TWO ";R>W;F>=1"},
                  {TWO ", W is between 2 and 5", TWO ";2<=W<=5"},
                  {"A + A = B, digits 1..5", "A+A=B;1<=A<=5;1<=B<=5"},
                  {"A + A = B. Each letter is a non-zero digit", "A+A=B;A!=0;B!=0"});
}

TEST(rules_may_be_given_in_words) {
  EXPECT_READINGS({TWO " in base 8", TWO ";base8"}, {TWO " (base-8)", TWO ";base8"},
                  {"In base eight, " TWO, TWO ";base8"}, {"Base: 8\n" TWO, TWO ";base8"},
                  {TWO " in hexadecimal", TWO ";base16"},
                  {TWO ", leading zeros allowed", TWO ";allowleading-zeros"},
                  {TWO ". Letters may share a digit", TWO ";allowshared-digits"},
                  {TWO ". The digits need not be distinct", TWO ";allowshared-digits"},
                  {TWO ". No word is 0", TWO ";forbidzero-words"});
}

TEST(questions_become_asks) {
  EXPECT_READINGS(
      {"If " SMM " then find M + O", SMM ";askM+O"}, {"If " SMM " then M+O=?", SMM ";askM+O"},
      {"if send + more = money, what is m + o ?", SMM ";askM+O"},
      {"IF " SMM " THEN FIND THE VALUE OF M+O", SMM ";askM+O"},
      {"If " SMM " then M + O = ____", SMM ";askM+O"}, {SMM "; ? = M + O", SMM ";askM+O"},
      {"If " SMM ", then the value of (M + O) is:", SMM ";askM+O"}, {SMM ". Find ME", SMM ";askME"},
      {SMM "  M = ? Y = ?", SMM ";askM;askY"}, {"What is MONEY if " SMM "?", SMM ";askMONEY"},
      {SMM ". Obtain the number MORE.", SMM ";askMORE"},
      {SMM "\nWrite the value of Y", SMM ";askY"}, {SMM ". Submit D + E.", SMM ";askD+E"},
      {SMM ". Which digit does Y represent?", SMM ";askY"},
      {SMM "; solve for S, E and S", SMM ";askS;askE"},
      {SMM ". Find the sum of the digits of MORE.", SMM ";askM+O+R+E"},
      {SMM ". What is the sum of M + O?", SMM ";askM+O"},
      {SMM ". Find the product of S and E + N", SMM ";askS*(E+N)"},
      {"LET + LEE = ALL. Find A when E is 5", "LET+LEE=ALL;E=5;askA"},
      {SMM "\nFind Y\na) 12\nb) 14\nc) None of these", SMM ";askY"},
      {SMM ". Find Y. (a) 12 (b) 14 (c) 16", SMM ";askY"});
}

TEST(a_word_of_the_puzzle_is_no_part_of_a_phrase) {
  EXPECT_READINGS({"TO + GO = OUT. Find OUT.", "TO+GO=OUT;askOUT"},
                  {"to + go = out, find out", "TO+GO=OUT;askOUT"},
                  {"\\( \\text{TO} + \\text{GO} = \\text{OUT} \\). Find \\( \\text{OUT} \\).",
                   "TO+GO=OUT;askOUT"},
                  {"TO + GO = OUT. Find OUT - GO", "TO+GO=OUT;askOUT-GO"},
                  {TWO ". IF T IS TWO, WHAT IS W?", TWO ";T=2;askW"},
                  {"TO + GO = OUT. Find out what G is", "TO+GO=OUT;askG"},
                  {"TO + GO = OUT. FIND OUT THE VALUE OF G", "TO+GO=OUT;askG"});
}

TEST(conditions_may_be_about_any_value) {
  EXPECT_READINGS({TWO ". FOUR is divisible by 4", TWO ";FOUR%4=0"},
                  {TWO ". Replace W with 3", TWO ";W=3"},
                  {"A + A = B. How many solutions are there without zeros?", "A+A=B;A!=0;B!=0"},
                  {TWO ". U is twice W", TWO ";U=2*W"}, {TWO ". T is 3 more than O", TWO ";T=O+3"},
                  {TWO ". T is either 7 or 8", TWO ";(T-7)*(T-8)=0"},
                  {TWO ". The sum of the digits of TWO = 14", TWO ";T+W+O=14"},
                  {TWO ". Neither T nor W is 3", TWO ";T!=3;W!=3"},
                  {TWO ", with an odd digit for W", TWO ";W%2=1"},
                  {TWO " with T even and W odd", TWO ";T%2=0;W%2=1"},
                  {TWO ". W is odd and less than 5", TWO ";W%2=1;W<5"},
                  {"A + A = B without using the digit 7", "A+A=B;A!=7;B!=7"},
                  {"Even digits only\nA + A = B", "A+A=B;A%2=0;B%2=0"},
                  {"A and B are digits, none of which is zero. A + A = B", "A+A=B;A!=0;B!=0"},
                  {"1A + B2 = 57, and there is no carry", "1A+B2=57;A+2<=9;1+B<=9"},
                  {"Use the digits 1 to 3 once: □ + □ = □", "A+B=C;1<=A<=3;1<=B<=3;1<=C<=3"},
                  {"The product of ABCD and 4 is DCBA", "ABCD*4=DCBA"},
                  {"When ABCD is multiplied by 4, the result is DCBA", "ABCD*4=DCBA"},
                  {"The square root of ABC is BC.", "ABC=BC^2"});
}

TEST(questions_may_be_about_places_and_results) {
  EXPECT_READINGS(
      {SMM ". What is the tens digit of MONEY?", SMM ";askE"},
      {SMM ". Which digit is in the ones place of the sum?", SMM ";askY"},
      {SMM ". What do the digits of the answer add up to?", SMM ";askM+O+N+E+Y"},
      {SMM ". Find the sum of all the letters", SMM ";askS+E+N+D+M+O+R+Y"},
      {SMM ". What digit does the sum end in?", SMM ";askY"},
      {SMM ". Add the digits of MORE. What is the result?", SMM ";askM+O+R+E"},
      {TWO ". How large can TWO be?", TWO ";maximizeTWO;askTWO"},
      {"What is A? A 1 + 1 B = B 0", "A1+1B=B0;askA"}, {SMM ". D + E equals what?", SMM ";askD+E"},
      {SMM "\nFind the value of:\nD + E", SMM ";askD+E"},
      {SMM ". The letter Y must have the value ____.", SMM ";askY"},
      {SMM ". What is the remainder when MONEY is divided by 7?", SMM ";askMONEY%7"},
      {"AB x 6 = BBB. Find the product.", "AB*6=BBB;askBBB"},
      {TWO ". What is the largest four-digit number FOUR?", TWO ";maximizeFOUR;askFOUR"},
      {TWO ". If FOUR is as small as possible, what is W?", TWO ";minimizeFOUR;askW"},
      {TWO ". Replace the letters so that the sum is correct", TWO},
      {TWO ". The total number of solutions is ___", TWO},
      {TWO ". I tried T = 9 but it fails. What is W?", TWO ";askW"});
}

TEST(a_condition_that_is_not_understood_is_never_dropped) {
  EXPECT_READINGS(
      {TWO " where FOUR is a square", "1:30: " BEARS}, {TWO " (mod 7)", "1:15: " BEARS},
      {TWO ", but not T = 7", "1:19: " BEARS}, {"SEND & MORE = MONEY", "1:1: " BEARS},
      {TWO ". T or W is 3", "1:17: " BEARS}, {TWO ". T may be 0", "1:24: " BEARS},
      {TWO ". T and W are not both odd", "1:36: " BEARS},
      {TWO ". The first digit must be 0", "1:39: " BEARS}, {TWO ", T, W = 3", "1:15: " BEARS},
      {TWO ". If T is odd, then O is even", "1:33: " BEARS},
      {TWO ". One of the digits is even", "1:36: " BEARS},
      {TWO ". Only lucky digits may be used", "1:20: " BEARS},
      {TWO ". Leading zeros: yes", "1:23: " BEARS}, {"SEND + MORE = MON\nEY", "2:1: " BEARS},
      {TWO " in base 2..9", "1:22: give one base"});
}

static void read_after_two(task *t, void *text) {
  reading_of(t, text_format(t, TWO "\n%s", (const char *)text));
}

TEST(no_word_that_matters_is_dropped) {
  static const char *const texts[] = {"By how much does TWO exceed W?",
                                      "What do W and O make?",
                                      "Find the largest digit of FOUR",
                                      "What is the most W can be?",
                                      "What is W in the largest solution?",
                                      "What makes W even?",
                                      "Find the product of all possible values of T and W",
                                      "Find the digit sum of all possible values of W",
                                      "The sum of all possible values of W is 15",
                                      "Find the sum of the solutions",
                                      "What is the mean value of W?",
                                      "What is the mean W?",
                                      "What is the place value of W?",
                                      "What is the range for W?",
                                      "What is the opposite of W?",
                                      "What is the whole part of FOUR / 7?",
                                      "Find the number between T and W",
                                      "Find the number of possible T",
                                      "Find the quotient of FOUR and TWO",
                                      "Find TWO's digit sum",
                                      "Find the answer in binary",
                                      "The difference between T and W is 3",
                                      "T and O are odd and even respectively",
                                      "T and O are 7, 4 and 3 respectively",
                                      "W is 3 and up",
                                      "Find T, W and their sum",
                                      "Find T and W and their product",
                                      "Find T and W in total",
                                      "Find all possible values of W. What is their sum?",
                                      "Find the values of W and add them",
                                      "Find all values of W. How many are there?",
                                      "Which letter equals T - W?",
                                      "What is the largest number you can make from FOUR?",
                                      "W is between 2 and 5, exclusive",
                                      "W is 2 to 5 more than F",
                                      "Find FOUR. Give your answer in hundreds",
                                      "Give FOUR in base 2",
                                      "How many solutions are there, counting swaps as the same?",
                                      "Keep it under 800",
                                      "There is a 7",
                                      "All ten digits are used",
                                      "Only O is even",
                                      "O is even and the others are odd",
                                      "Total: 1468",
                                      "W: 3",
                                      "Tom claims that O = 5",
                                      "Are leading zeros allowed?",
                                      "Repeats included",
                                      "The O's are letters, not zeros",
                                      "Your answer is a digit from 1 to 9",
                                      "What is the three-digit number?",
                                      "Find the sum of the distinct digits used",
                                      "Please write the number FOUR here",
                                      "The number FOUR is needed",
                                      "O is the letter, not the digit 0",
                                      "The answer is the sum of the digits of FOUR",
                                      "Your final answer is T + W",
                                      "(1-9)"};
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    EXPECT_THAT(!strncmp(test_failure(t, read_after_two, texts[i]), "2:", 2), "%s is read",
                texts[i]);
  EXPECT_READINGS({TWO ". Find the sum of the digits of TWO and FOUR", TWO ";askT+W+O+F+O+U+R"},
                  {TWO ", 1 <= T, W <= 8", TWO ";1<=T<=8;1<=W<=8"}, {TWO "\n12/03/2024", TWO},
                  {TWO "\nDifficulty = 3", TWO}, {TWO ". Find W if T is two", TWO ";T=2;askW"},
                  {"For example, if T = 1 then TT = 11. Solve " TWO, TWO},
                  {"A + A = B. Avoid sevens", "A+A=B;A!=7;B!=7"},
                  {"A + A = B, using the digits 1, 2, ..., 8", "A+A=B;1<=A<=8;1<=B<=8"});
}

TEST(a_question_that_is_not_understood_is_never_replaced) {
  EXPECT_READINGS({TWO ". Is W odd?", "1:15: " ASKS},
                  {TWO ". Is it true that W = 3?", "1:15: " ASKS},
                  {TWO ". Find the second largest FOUR", "1:15: " ASKS},
                  {TWO ". How many digits does FOUR have?", "1:15: " ASKS},
                  {TWO ". Find the average of T, W and O", "1:24: " ASKS},
                  {TWO ". Find the largest TWO. Find W", "1:15: this question cannot be"});
}

TEST(a_digit_before_a_letter_is_a_coefficient_only_where_no_word_is_meant) {
  EXPECT_READINGS(
      {TWO ". Find 2T + W", TWO ";ask2*T+W"}, {"If " TWO " then 12T - 3W = ?", TWO ";ask12*T-3*W"},
      {TWO ". Maximize 2T + W", TWO ";maximize2*T+W"},
      {"A7 + 8B = 1C5, where B = 2A", "A7+8B=1C5;B=2*A"}, {TWO " and R is 2O", TWO ";R=2*O"},
      {"AB + 37 = 6A. Find 6A + B", "AB+37=6A;ask6A+B"},
      {"1A + B = 20; 2A - B = 22", "1A+B=20;2A-B=22"},
      {TWO ". Find 2T", "1:20: 2T may be a product or a word"},
      {TWO ", 2W + O = 10", "1:15: 2W may be a product or a word"},
      {"AB + 37 = 6A, then 2A + B = ?", "1:20: 2A may be a product or a word"});
}

TEST(two_values_may_be_compared_averaged_or_given_in_turn) {
  EXPECT_READINGS({TWO ". What is the difference between W and T?", TWO ";ask|W-T|"},
                  {TWO ". Find the mean of T and W", TWO ";ask(T+W)/2"},
                  {TWO ". T and O are 7 and 4 respectively", TWO ";T=7;O=4"});
}
