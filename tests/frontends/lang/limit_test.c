// Input that is too large is refused by the limit's name, and input that is only long is not.

#include "base/text.h"
#include "tests/frontends/lang/puzzles.h"
#include "tests/support/test.h"

static const char *with_x(task *t, const char *text) {
  return answers_of(t, text_format(t, "unknown x in 1..2\n%s", text));
}

static const char *repeated(task *t, const char *piece, size_t times, const char *end) {
  buffer out = {.task = t};
  buffer_repeat(&out, piece, times);
  return with_x(t, text_format(t, "given %s%s", buffer_text(&out), end));
}

// `define f0 = first`, and sixty more, each made from the one before, which `next` calls #.
static const char *doubled(task *t, const char *parameters, const char *first, const char *next) {
  buffer out = {.task = t};
  buffer_printf(&out, "define f0%s = %s", parameters, first);
  for (int i = 1; i <= 60; i++) {
    buffer_printf(&out, "\ndefine f%d%s = ", i, parameters);
    for (const char *c = next; *c; c++)
      *c == '#' ? buffer_printf(&out, "f%d", i - 1) : buffer_append(&out, c, 1);
  }
  return with_x(t, text_format(t, "%s\nask v = f60%s", buffer_text(&out), parameters));
}

TEST(refuses_vast_domains_and_numbers) {
  EXPECT_CONTAINS(with_x(t, "unknown y in 0..10^18"),
                  "3:14: too large: 1000000000000000001 values");
  EXPECT_CONTAINS(with_x(t, "unknown y in 0..10^30"), "--max domain");
  EXPECT_CONTAINS(with_x(t, "given x == 9^9^9^9"), "--max bits");
  EXPECT_CONTAINS(with_x(t, "given 9^9^9^x > 1"), "--max bits");
  EXPECT_CONTAINS(doubled(t, "", "3", "# * #"), "19:14: too large: 103873 bits");
  EXPECT_TEXT(with_x(t, "given x in 2..10^30"), "{'x':2}");
}

TEST(refuses_deep_nesting) {
  const char *const pieces[] = {"(", "[", "abs(", "!", "x^", "true ? true : ", "x*"};
  for (size_t i = 0; i < COUNT_OF(pieces); i++)
    EXPECT_CONTAINS(repeated(t, pieces[i], i ? 5000 : 100000, "x"), "--max nesting");
  EXPECT_CONTAINS(doubled(t, "(x)", "x + 1", "#(#(x))"), "--max nesting");
}

TEST(takes_long_runs_of_one_operator) {
  EXPECT_TEXT(repeated(t, "x + ", 5000, "0 == 10000"), "{'x':2}");
  EXPECT_TEXT(repeated(t, "x > 1 && ", 5000, "true"), "{'x':2}");
  EXPECT_TEXT(repeated(t, "x > 1 -> ", 5000, "false"), "{'x':1}");
  EXPECT_TEXT(repeated(t, "x > 1 <-> ", 5001, "true"), "{'x':2}");
  EXPECT_TEXT(repeated(t, "x <= ", 5000, "1"), "{'x':1}");
}

TEST(refuses_a_billion_turns_before_the_first) {
  const char *const texts[] = {
      "for i in 1..1000: repeat 1000: for k in 1..1000: given x != i + k",
      "given all([x != i for i in 1..1000 for j in 1..1000 for k in 1..1000])",
      "given sum(1..10^9) > x", "unknown y[1000][1000][1000] in bool",
      "unknown y[10^9][0] in bool"};
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    EXPECT_CONTAINS(with_x(t, texts[i]), "too large: 1000000");
}

TEST(judges_loops_that_depend_on_each_other_by_their_real_turns) {
  EXPECT_TEXT(with_x(t, "ask v = len([j for i in 1..3000 for j in 1..(i == 1 ? 3000 : 0)])"),
              "{'v':3000}");
  EXPECT_TEXT(with_x(t, "ask v = len([j for i in 1..3000 if i == 1 for j in 1..3000])"),
              "{'v':3000}");
}

TEST(refuses_defines_that_double) {
  task_terms_of(t)->limits[LIMIT_EXPANSION] = 20000;
  EXPECT_CONTAINS(doubled(t, "(x)", "x", "#(x) + #(x + 1)"), "--max expansion");
  EXPECT_CONTAINS(doubled(t, "", "[x]", "[#, #]"), "--max expansion");
  EXPECT_CONTAINS(doubled(t, "", "'ab'", "# + #"), "--max expansion");
  EXPECT_TEXT(doubled(t, "", "x > 1", "# && (# || x > 5)"), "{'v':false}{'v':true}");
}
