// Equations on one line, in all their spellings.

#include "tests/frontends/cryptarithm/readings.h"

TEST(signs_have_many_spellings) {
  EXPECT_READINGS({"SEND + MORE == MONEY", SMM}, {"SEND＋MORE＝MONEY", SMM},
                  {"SEND\u00a0+\u2009MORE\t=\u200b MONEY", SMM},
                  {"SEND plus MORE equals MONEY", SMM}, {"AB – C — D − E = F", "AB-C-D-E=F"},
                  {"A × B · C ÷ D = E", "A*B*C/D=E"}, {"AB divided by C is equal to D", "AB/C=D"},
                  {"A ** 2 = B³ + C¹⁰", "A^2=B^3+C^10"}, {"A ≤ B ≠ C >= D <> E", "A<=B!=C>=D!=E"},
                  {"AB // C % D = E", "AB//C%D=E"}, {"AB : C = D", "AB/C=D"}, {"AB:C=D", "AB/C=D"},
                  {"A + B = CD : 2", "A+B=CD/2"}, {"[A + B] * {C} = D", "(A+B)*(C)=D"},
                  {"$AB \\times C \\leq DE$", "AB*C<=DE"}, {"2(AB) = (C)(D)", "2*(AB)=(C)*(D)"},
                  {"AB * CD = 1,000", "AB*CD=1000"}, {"A - - - -B = C", "A----B=C"},
                  {"+A - -B = C", "A--B=C"}, {"A =\u0338 B", "A!=B"});
}

TEST(letters_are_folded_in_any_script) {
  EXPECT_READINGS({"Send + more = MONEY", SMM}, {"ｓｅｎｄ+ＭＯＲＥ=𝐌𝐎𝐍𝐄𝐘", SMM},
                  {"кот + Кот = ток", "КОТ+КОТ=ТОК"}, {"σας + ΣΑΣ = λσας", "ΣΑΣ+ΣΑΣ=ΛΣΑΣ"},
                  {"é + E\u0301 = e", "É+É=E"}, {"ﬁn + A = B", "FIN+A=B"},
                  {"ねこ+ねる=ここで", "ねこ+ねる=ここで"}, {"🍎 + 🍎 = 🍌", "🍎+🍎=🍌"},
                  {"A + ٣ = B", "A+3=B"}, {"A + А = B", "1:5: this А looks like an earlier A"});
}

TEST(x_is_times_only_between_operands) {
  EXPECT_READINGS({"ABCD x 4 = DCBA", "ABCD*4=DCBA"}, {"ABCD X 4 = DCBA", "ABCD*4=DCBA"},
                  {"ABCD x4 = DCBA", "ABCD*4=DCBA"}, {"ABCDx4=DCBA", "ABCD*4=DCBA"},
                  {"a x b = c", "A*B=C"}, {"X x X = YX", "X*X=YX"}, {"X + XY = YX", "X+XY=YX"},
                  {"(A) x C = D", "(A)*C=D"}, {"ask x but = feast", "ASK*BUT=FEAST"},
                  {"find x if x + x = y", "X+X=Y;askX"});
}

TEST(spaced_letters_make_words) {
  EXPECT_READINGS({"S E N D + M O R E = M O N E Y", SMM},
                  {"t a x i + c a b = f a r e", "TAXI+CAB=FARE"}, {"A B x C = D E", "AB*C=DE"},
                  {"A B  X  C = D E", "AB*C=DE"}, {"A B X C = D E", "ABXC=DE"},
                  {"1 ? x 3 = 4 ?", "1?*3=4?"}, {"base 8 A + B = C", "A+B=C;base8"});
}

TEST(bang_equals_is_a_factorial_only_among_factorials) {
  EXPECT_READINGS({"A!+B!=C; A!=B", "A!+B!=C;A!=B"}, {"A! + B! = C", "A!+B!=C"},
                  {"(A!)! = B", "(A!)!=B"}, {"A!! = B", "1:3: !! may be a double factorial"});
}

TEST(a_last_mark_is_punctuation_where_it_cannot_be_arithmetic) {
  EXPECT_READINGS({SMM ".", SMM}, {SMM "!", SMM}, {SMM "?", SMM}, {SMM " ?", SMM},
                  {"Can you solve TO + GO = OUT?", "TO+GO=OUT"}, {"TO + GO = OU?", "TO+GO=OU?"},
                  {"Solve ?3 * ? = 3?", "?3*?=3?"}, {"ABC = D!", "ABC=D!"}, {"A + B = ?", "A+B=?"});
}

TEST(quotes_labels_and_bullets_are_dropped) {
  EXPECT_READINGS({"“" SMM "”", SMM}, {"> `" SMM "`", SMM}, {"**" SMM "**", SMM},
                  {"Solve *" SMM "* please", SMM}, {"1. " SMM, SMM}, {"Q3) " SMM, SMM},
                  {"(iv) " SMM, SMM}, {"#3 " SMM, SMM}, {"Homework 3 - " SMM, SMM},
                  {"Solve:- " SMM, SMM}, {"Hint - " SMM, SMM}, {"• " SMM, SMM}, {"* " SMM, SMM},
                  {"- " SMM "\n- E = 5", SMM ";E=5"}, {SMM " # a classic", SMM},
                  {"- " SMM, "1:1: this dash may be a bullet or a minus"},
                  {"3 : A + B = C", "1:3: this colon may divide"});
}

TEST(an_equation_may_run_over_several_lines) {
  EXPECT_READINGS({"SEND +\nMORE =\nMONEY", SMM}, {"SEND + MORE\n  = MONEY", SMM},
                  {"A + B\n- C = D", "A+B-C=D"}, {"A + B = C\n- D", "A+B=C-D"},
                  {"A + B = C\n-A + D = 1", "A+B=C;-A+D=1"});
}

TEST(a_keyword_before_an_operator_is_a_word) {
  EXPECT_READINGS(
      {"puzzle cryptarithm\nbase + ball = games\nbase 11", "BASE+BALL=GAMES;base11"},
      {"puzzle cryptarithm\nask * but = feast\nask ask", "ASK*BUT=FEAST;askASK"},
      {"forbid zero-words\nzero + words = forbid", "ZERO+WORDS=FORBID;forbidzero-words"},
      {"puzzle cryptarithm\nask - a = b\nwhere 'big': a > 2\nask -a,\n  b",
       "ASK-A=B;A>2;ask-A;askB"},
      {"allow - forbid = given", "ALLOW-FORBID=GIVEN"}, {"puzzle + a = b", "PUZZLE+A=B"});
}

TEST(a_file_has_settings_and_no_prose) {
  EXPECT_READINGS(
      {"puzzle cryptarithm 'T'\nallow leading-zeros\nforbid zero-words\n\"sum\": A + A = B\n"
       "given A > 1; ask twice = 2 * A, B",
       "A+A=B;A>1;allowleading-zeros;forbidzero-words;asktwice=2*A;askB"},
      {"puzzle cryptarithm\nallow shared-digits, leading-zeros\nA = B",
       "A=B;allowleading-zeros;allowshared-digits"},
      {"puzzle cryptarithm\nalow leading-zeros\nA = B", "2:1: this is not understood"},
      {"puzzle cryptarithm\nthe puzzle\nA = B", "2:1: this is not understood"},
      {"puzzle cryptarithm\nbase 37\nA = B", "2:6: the base must be from 2 to 36"},
      {"puzzle cryptarithm\nbase 8\nbase 9\nA = B", "3:6: the base was already given as 8"},
      {"puzzle cryptarithm\nbase 8\nA8 = B", "3:2: base 8 has no digit 8"},
      {"puzzle cryptarithm\nA = B\nask C", "3:5: the puzzle has no letter C"},
      {"puzzle cryptarithm\nA = B\nask A + B = A", "3:11: ask for a number"},
      {"puzzle cryptarithm\nA = B\nask n = A, n = B", "3:16: two questions are called 'n'"},
      {"puzzle cryptarithm Title\nA = B", "1:20: expected a title in quotes"},
      {"puzzle cryptarithm\n", "1:1: the puzzle has no equation"});
}

TEST(mistakes_are_pointed_at) {
  EXPECT_READINGS({"SEND + MORE", "1:1: there is no equals sign"},
                  {SMM "\nS + E", "2:1: there is no equals sign"},
                  {"SEND + + MORE = MONEY", "1:8: expected a word or a number, not '+'"},
                  {"(SEND + MORE = MONEY", "1:1: this bracket is never closed"},
                  {"SEND + MORE) = MONEY", "1:12: this bracket was never opened"},
                  {"SEND + MORE =", "1:13: expected a word or a number after '='"},
                  {"SEND MORE = MONEY", "1:1: expected an operator after 'SEND'"},
                  {SMM " MONEY", "1:17: expected an operator before 'MONEY'"},
                  {"log(ABC) = DE", "1:1: expected an operator after 'log'"},
                  {"A = 1 || A = 2", "1:7: '|' has no meaning"},
                  {"A @ B = C", "1:3: '@' has no meaning"}, {"A_1 + B = CD", "1:2: '_' has no"},
                  {"1.5 * AB = CD", "1:2: numbers here are whole"},
                  {"AB.C = DE", "1:3: this dot may be a decimal point or a times sign"},
                  {"hello world", "1:1: this is no puzzle that pzlsat recognises"});
}
