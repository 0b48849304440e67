// Expressions as text again, and conditions read as JEXL reads them.

#include "base/text.h"
#include "frontends/lang/syntax/parse.h"
#include "tests/frontends/lang/puzzles.h"
#include "tests/support/test.h"

static span whole(task *t, const char *text) {
  const source *typed = test_source(t, text);
  return (span){typed, 0, typed->length};
}

static void count_warning(void *listener, const diagnostic *warning) {
  (void)warning;
  ++*(int *)listener;
}

TEST(prints_the_brackets_that_either_order_needs) {
  const sample samples[] = {
      {"((a))+(b*c)", "a + b * c"},
      {"a-(b-c)", "a - (b - c)"},
      {"a||b&&c", "a || (b && c)"},
      {"a*b%c", "(a * b) % c"},
      {"-a^b^c", "-(a^(b^c))"},
      {"(a->b)->c<->d", "(a -> b) -> c <-> d"},
      {"(a?b:c)?d:e?:0.5", "(a ? b : c) ? d : e ?: 1/2"},
      {"[f(i,'\\n') for i in 0..n - 1 if !p]", "[f(i, \"\\n\") for i in 0..n-1 if !p]"},
      {"[true,b][.c.d][0]", "[true, b][.c.d][0]"}};
  for (size_t i = 0; i < COUNT_OF(samples); i++)
    EXPECT_TEXT(expr_text(t, parse_expression(t, whole(t, samples[i].text))), samples[i].wanted);
}

TEST(spells_out_what_jexl_means_and_warns_of_it) {
  const struct {
    const char *text, *wanted;
    int warnings;
  } samples[] = {{"a && b || !c", "(a && b) || !c", 0},
                 {"a || b && c", "(a || b) && c", 1},
                 {"2 * a.n % 3 == 2 ^ 2", "2 * (a.n % 3) == 2^2", 1},
                 {"1 < x < 5", "(1 < x) < 5", 1},
                 {"-7 % 3 == 1", "(-7 < 0 ? -1 : 1) * (abs(-7) % 3) == 1", 0},
                 {"a.bools", "len(a.bools) >= 0", 1},
                 {"1 / x == '\\n'", "1 / x == \"\\\\n\"", 1}};
  int warnings = 0;
  task_terms_of(t)->warn = count_warning;
  task_terms_of(t)->listener = &warnings;
  for (size_t i = 0; i < COUNT_OF(samples); i++, warnings = 0) {
    const expr *e = parse_jexl(t, whole(t, samples[i].text), (const char *[]){"bools", NULL});
    EXPECT_TEXT(expr_text(t, e), samples[i].wanted);
    EXPECT_INT(warnings, samples[i].warnings);
  }
}

#define BOXES "puzzle boxes\nrules none\nblue says 'a b': true\ngiven white.hasGems\n"

TEST(box_puzzles_keep_jexls_habits) {
  EXPECT_ANSWERS({BOXES "ask v = [0 || 'a', 2 && 3, blue.trueCount && blue, !'']",
                  "{'v':['a',3,'blue',true]}"},
                 {BOXES "ask v = [blue, white][.hasGems].color", "{'v':'white'}"},
                 {BOXES "ask v = context.boxWithGems == white", "{'v':true}"},
                 {BOXES "ask v = [blue, white][.labels[0] == 'a b']", "{'v':['blue']}"},
                 {BOXES "given this.hasGems", "5:7: 'this' is the box that speaks"});
}

TEST(a_define_that_mentions_this_follows_the_speaker) {
  EXPECT_ANSWERS({"puzzle boxes\nrules none\ndefine here = this.hasGems\nblue says here()\n"
                  "white says here()\ngiven white.isTrue && blue.isFalse",
                  "{'gems':'white'}"});
}
