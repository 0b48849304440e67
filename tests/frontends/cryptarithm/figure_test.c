// Stacked sums, long multiplications, long divisions and grids.

#include "base/text.h"
#include "engine/search.h"
#include "tests/frontends/cryptarithm/readings.h"

#include <string.h>

#define HOW "HOW*E=HAIL;HOW*W=PAL;HOW*WE=LHAL"
#define AKA "AKA*K=DYNA;DADD-DYNA=ARM;AKA*M=ARKA;ARMY-ARKA=RA;AKA*KM+RA=DADDY"

TEST(a_stack_has_its_sign_anywhere_or_nowhere) {
  EXPECT_READINGS({"  SEND\n+ MORE\n------\n MONEY", SMM}, {"SEND +\nMORE\n____\nMONEY", SMM},
                  {"SEND\nMORE +\n═════\nMONEY", SMM}, {"SEND\nMORE\n+ ────\nMONEY", SMM},
                  {"SEND\nMORE\n=====\nMONEY\n=====", SMM}, {"SEND\n+\nMORE\n=\nMONEY", SMM},
                  {"SEND\n(+) MORE\n- - -\n= MONEY", SMM}, {"SEND\n+ MORE\nMONEY", SMM},
                  {"S E N D\n\n+ M O R E\n\n-----\n\nM O N E Y.", SMM},
                  {"|  SEND |\n| +MORE |\n|-------|\n| MONEY |", SMM},
                  {"MONEY\nMORE\n----- -\nSEND", "MONEY-MORE=SEND"},
                  {"- MONEY\n  MORE\n---\nSEND", "MONEY-MORE=SEND"},
                  {"- AB\n+ CD\n---\nE", "-AB+CD=E"},
                  {"AB\n+ CD\n---\nEF\nGH", "5:1: this row comes after the result"},
                  {"AB\n- CD\n---\n-E", "AB-CD=-E"},
                  {"AB\n+ CD\n---\nx E", "4:1: this sign has no row above it"},
                  {"FORTY\nTEN\n+ TEN\n---\nSIXTY", "FORTY+TEN+TEN=SIXTY"},
                  {"AB\n+ CD\n---\nEF\n- GH\n---\nI", "AB+CD=EF;EF-GH=I"},
                  {"AB\nCD\n- EF\n---\nGH", "2:1: CD may be added or subtracted"},
                  {"AB\n+ CD\nx E\n---\nGH", "2:3: this stack may be worked from the top down"},
                  {"AB\n+ C▪D\n---\nEF", "1:1: there is no equals sign"},
                  {"SEND\n+ MORE\n------\n", "3:1: expected the result"});
}

TEST(a_stack_may_have_a_title_and_hints) {
  EXPECT_READINGS({"Classic\n  SEND\n+ MORE\n------\n MONEY\nThanks", SMM},
                  {"Sums\n====\n  SEND\n+ MORE\n------\n MONEY", SMM},
                  {"HOMEWORK\nSEND\n+MORE\n-----\nMONEY", SMM},
                  {"SOLVE\nSEND\n+MORE\n-----\nMONEY", "1:1: SOLVE may be a title or a row"},
                  {"1)  SEND\n  + MORE\n  ------\n   MONEY  (E = 5)\nFind Y", SMM ";E=5;askY"},
                  {" AB\n+AB\n---\n CD\n\n TO\n+GO\n---\nOUT", "AB+AB=CD;TO+GO=OUT"});
}

TEST(an_x_that_leads_a_row_is_times_where_it_stands_out) {
  EXPECT_READINGS(
      {"ABCD\nX  4\n----\nDCBA", "ABCD*4=DCBA"}, {"ABCD\n  x4\n----\nDCBA", "ABCD*4=DCBA"},
      {"ABCD\n  *4\n----\nDCBA", "ABCD*4=DCBA"}, {"A B\nx 4\n---\nC D", "AB*4=CD"},
      {"A B C\nX   D\n-----\nE F G", "ABC*D=EFG"}, {"ABCD\n X 4\n----\nDCBA", "ABCD*4=DCBA"},
      {"X Y Z\nX Y Z\n-----\nA B C", "XYZ+XYZ=ABC"},
      {"  H O W\n  X W E\n-------\nH A I L\nP A L\n-------\nL H A L", HOW});
}

TEST(partial_products_need_not_be_lined_up) {
  EXPECT_READINGS(
      {" HOW\nx WE\n----\nHAIL\nPAL\n----\nLHAL", HOW},
      {"HOW\nx WE\n----\nHAIL\nPAL\n----\nLHAL", HOW},
      {" HOW\nx WE\n----\nHAIL\nPAL0\n----\nLHAL", HOW},
      {" HOW\nx WE\n----\nHAIL\nPAL.\n----\nLHAL", HOW},
      {" HOW\nx WE\n----\nPAL\nHAIL\n----\nLHAL", "HOW*W=PAL;HOW*E=HAIL;HOW*WE=LHAL"},
      {"   AB\nx CDE\n-----\n   FG\n HI\n-----\n JKLM", "AB*E=FG;AB*C=HI;D=0;AB*CDE=JKLM"},
      {"AB\nx CDE\n---\nFG\nHI\n---\nJKLM", "2:3: CDE has 3 places but there are 2"});
}

TEST(underscores_and_dots_are_missing_digits_among_digits) {
  EXPECT_READINGS(
      {"_ _ 7\nx 3 _\n-----\n_ 0 _ 3\n_ _ _\n-----\n4 _ _ _", "??7*?=?0?3;??7*3=???;??7*3?=4???"},
      {"• • 7\n+ 3 •\n-----\n1 • 2", "??7+3?=1?2"}, {"SEND\n+ MORE\n_ _ _\nMONEY", SMM},
      {"HOW x WE\n---\nHAIL\nPAL\n---\nLHAL", "1:1: there is no equals sign"});
}

TEST(partial_products_may_hold_their_places) {
  EXPECT_READINGS({"  H O W\nx   W E\n-------\nH A I L\nP A L x\n-------\nL H A L", HOW},
                  {"  A B\nx C D E\n-----\n    F G\n  H I x\nJ K x x\n-----\nL M N O",
                   "AB*E=FG;AB*D=HI;AB*C=JK;AB*CDE=LMNO"},
                  {" HOW\n  WE\n----\nHAIL\nPAL\n----\nLHAL", HOW},
                  {"  AB\nx CD\n----\n EFG\nHIJK\n----\nLMNO", "AB*D=EFG;AB*C=HIJ;K=0;AB*CD=LMNO"},
                  {"AB\nx C0D\n---\nEF\nGH\n---\nIJKL", "AB*D=EF;AB*C=GH;AB*C0D=IJKL"},
                  {"  AB\nx CD\n----\n  EF\n GHI\n----\n JKL", "AB*D=EF;AB*C=GH;I=0;AB*CD=JKL"});
}

TEST(a_long_division_may_come_out_even) {
  EXPECT_READINGS({"  BC\nA)DE\n  F\n  --\n  GE\n  GE", "A*B=F;D-F=G;A*C=GE;GE=GE;A*BC=DE"},
                  {"  BC\nA)DE\n  F\n  GH\n  IJ\n   0", "A*B=F;D-F=G;E=H;A*C=IJ;GH-IJ=0;A*BC=DE"},
                  {"DE : A = B r C\nFG", "A*B=FG;DE-FG=C;A*B+C=DE;C<A"});
}

TEST(long_division_has_several_layouts) {
  EXPECT_READINGS(
      {"       KM\n    _____\nAKA|DADDY\n   -DYNA\n    ----\n     ARMY\n    -ARKA\n       RA", AKA},
      {"KM\n-----\nAKA )DADDY\nDYNA\n----\nARMY\nARKA\n----\nRA", AKA},
      {"AKA / DADDY \\ KM\nDYNA\nARMY\nARKA\nRA", AKA},
      {"AKA ) DADDY ( KM\nDYNA\nARMY\nARKA\nRA", AKA},
      {"DADDY : AKA = KM\nDYNA\nARMY\nARKA\nRA", AKA},
      {"DADDY | AKA\nDYNA  |----\n----  | KM\n ARMY\n ARKA\n ----\n   RA", AKA},
      {"DADDY / AKA = KM remainder RA", "AKA*KM+RA=DADDY"}, {"AB ÷ C = D r E", "C*D+E=AB;E<C"},
      {"ABC\nD)EFGH\nIJ\nKL", "1:1: ABC has 3 places but 1 product is subtracted"});
}

TEST(a_grid_is_its_rows_and_columns) {
  EXPECT_READINGS({"AB x C = DEB\n +   +     -\nAC * B = FBB\n------------\nGE - FE = CE",
                   "AB*C=DEB;AC*B=FBB;GE-FE=CE;AB+AC=GE;C+B=FE;DEB-FBB=CE"});
}

// Worked examples with some of their digits hidden.

typedef struct worked {
  buffer text;
  random_state *random;
} worked;

static void add_row(worked *w, const char *lead, long value, int end) {
  char *digits = text_format(w->text.task, "%ld", value);
  for (char *c = digits; *c; c++)
    if (random_between(w->random, 0, 2))
      *c = '*';
  buffer_printf(&w->text, "%s%*s\n", lead, end - (int)strlen(lead), digits);
}

static void expect_among_the_answers(task *t, const char *text, const char *equation) {
  const puzzle *p = puzzle_load(t, test_source(t, text), NULL);
  findings found = search(t, p, &(query){.show = UINT64_MAX}).found;
  bool seen = false;
  for (size_t i = 0; !seen && i < found.kept; i++) {
    page *out = page_new(t, PAGE_PLAIN);
    p->kind->show_answer(p->parsed, t, found.cases[i], out);
    seen = strstr(page_take(out), equation);
  }
  EXPECT_THAT(seen, "%s\nlacks %s", text, equation);
}

TEST(a_long_multiplication_with_hidden_digits_keeps_its_solution) {
  random_state random = test_random();
  for (int round = 0; round < 12; round++) {
    worked w = {{.task = t}, &random};
    long a = random_between(&random, 12, 99),
         b = random_between(&random, 1, 9) * 100 + round % 3 * 10 + random_between(&random, 1, 9);
    add_row(&w, "", a, 8);
    add_row(&w, "×", b, 8);
    buffer_add(&w.text, "--------\n");
    for (long rest = b, end = 8; rest; rest /= 10, end--)
      if (rest % 10)
        add_row(&w, "", a * (rest % 10), (int)end);
    buffer_add(&w.text, "--------\n");
    add_row(&w, "", a * b, 8);
    expect_among_the_answers(t, buffer_text(&w.text),
                             text_format(t, "%ld * %ld = %ld", a, b, a * b));
  }
}

TEST(a_long_division_with_hidden_digits_keeps_its_solution) {
  random_state random = test_random();
  for (int round = 0; round < 12; round++) {
    worked w = {{.task = t}, &random};
    long divisor = random_between(&random, 11, 99), left = random_between(&random, 1, 10);
    long quotient =
        random_between(&random, 1, 9) * 100 + round % 3 * 10 + random_between(&random, 1, 9);
    long dividend = divisor * quotient + left;
    add_row(&w, "", quotient, 10);
    add_row(&w, text_format(t, "%ld )", divisor), dividend, 10);
    for (long scale = 100, end = 8; scale; scale /= 10, end++) {
      long digit = quotient / scale % 10;
      if (digit && scale < 100)
        add_row(&w, "", dividend / scale - divisor * (quotient / scale - digit), (int)end);
      if (digit)
        add_row(&w, "", divisor * digit, (int)end);
    }
    add_row(&w, "", left, 10);
    expect_among_the_answers(
        t, buffer_text(&w.text),
        text_format(t, "%ld * %ld + %ld = %ld", divisor, quotient, left, dividend));
  }
}
