// Puzzles with too many worlds to list. Their counts come from closed forms.

#include "base/text.h"
#include "engine/search.h"
#include "tests/frontends/knowledge/puzzles.h"
#include "tests/support/test.h"

#define MUDDY                                                                                      \
  "unknown m[70] in bool\nfor i in 0..69: c[i] sees [m[j] for j in 0..69 if j != i]\n"             \
  "define steps = any([knowsValue(c[i], m[i]) for i in 0..69])\n"                                  \
  "announce any(m)\nannounce !steps\nannounce steps\n"

static const representation *picked(task *t, const char *text) {
  return knowledge_story(knowledge_puzzle(t, text)->parsed)->model->universe->how;
}

TEST(counts_of_worlds_are_exact) {
  const char *told = solved(t, MUDDY "ask k = count(m)");
  EXPECT_CONTAINS(told, "1180591620717411303424 the start 1180591620717411303423 line 5");
  EXPECT_CONTAINS(told, "1180591620717411303353 line 6 announce !steps 2415 line 7");
  EXPECT_CONTAINS(told, "k = 2 The answer is unique");
}

TEST(every_answer_is_listed_from_a_diagram) {
  const puzzle *p = knowledge_puzzle(t, "unknown m[70] in bool\nannounce any(m)\nask count(m)");
  const findings found = search(t, p, &(query){.show = UINT64_MAX}).found;
  EXPECT(found.complete);
  EXPECT_INT(found.kept, 70);
}

TEST(explanations_take_their_witnesses_from_the_diagrams) {
  const puzzle *p = knowledge_puzzle(t, MUDDY);
  const char *told =
      knowledge_explained(t, p, (explain_options){.why = "m[0]=true,m[1]=true,m[2]=true"});
  EXPECT_CONTAINS(told, "That fits 147573952589676412928 worlds, and none lasts longer than TTTFF");
  EXPECT_CONTAINS(told, "is ruled out by line 7, announce steps: c[0] sees ?TTFF");
  told = knowledge_explained(t, p, (explain_options){0});
  EXPECT_CONTAINS(told, "It rules out 70 worlds.");
  EXPECT_CONTAINS(told, "2 hints");
}

TEST(the_representation_is_picked_by_the_puzzle) {
  EXPECT(picked(t, "unknown x, y in 1..10") == &listed_worlds);
  EXPECT(picked(t, "unknown x, y in 1..400\nP sees x * y") == &listed_worlds);
  EXPECT(picked(t, "unknown x, y in 1..400\nS sees x + y") == &symbolic_worlds);
  EXPECT(picked(t, "unknown b[20] in bool") == &symbolic_worlds);
  EXPECT(picked(t, "unknown x, y in 1..99\nunknown b[40] in bool\nP sees x * y") ==
         &symbolic_worlds);
}

// In the order of declaration each of these would take some 2^40 nodes.
TEST(the_order_of_the_variables_comes_from_the_puzzle) {
  task_terms_of(t)->limits[LIMIT_NODES] = 100000;
  EXPECT_CONTAINS(solved(t,
                         "unknown a[40], b[40] in bool\nfor i in 0..39: given a[i] == b[39 - i]\n"
                         "ask same = a[0] == b[39]"),
                  "1099511627776 the start same = true");
  EXPECT_CONTAINS(solved(t, "unknown hat[40] in bool\nunknown who in 0..39\ngiven hat[who]\n"
                            "ask some = any(hat)"),
                  "21990232555520 the start some = true");
  EXPECT_CONTAINS(solved(t, "unknown x, y, z in 1..1000000\ngiven x + y == z\nask less = x < z"),
                  "499999500000 the start less = true");
}

TEST(what_fits_neither_representation_is_refused_with_both_limits) {
  task_terms_of(t)->limits[LIMIT_NODES] = 20000;
  const char *failure = test_failure(t, solve, "unknown c[40] in 1..40\nannounce distinct(c)");
  EXPECT_CONTAINS(failure, "--max worlds=N");
  EXPECT_CONTAINS(failure, "outgrow the limit of 20000 nodes (--max nodes=N sets it)");
}

TEST(too_many_worlds_to_unroll_are_refused_with_the_way_out) {
  EXPECT_CONTAINS(test_failure(t, lower_without_presolve, MUDDY), "with --presolve");
}

TEST(sums_that_are_capped_or_reduced_leave_the_same_worlds) {
  random_state random = test_random();
  static const char *const tests[] = {"% 7 == ", "% 4 < ", "== ", "< ", "> ", "% -3 == -"};
  for (size_t i = 0; i < 60; i++) {
    const int least = random_between(&random, -1, 2), weight = random_between(&random, -2, 90);
    const char *text = text_format(
        t,
        "unknown x[3] in %d..9\ngiven x[0] != x[1]\ngiven (x[0] + %d * x[1] + 40 * x[2] + %d) %s%d",
        least, weight, random_between(&random, 0, 2), tests[i % COUNT_OF(tests)],
        random_between(&random, 0, i % 12 < 6 ? 3 : 90));
    const story *listed = knowledge_story(knowledge_puzzle(t, text)->parsed);
    const story *symbolic =
        knowledge_story(knowledge_kept(knowledge_puzzle(t, text), &symbolic_worlds)->parsed);
    EXPECT_THAT(count_equal(listed->solutions.count, symbolic->solutions.count), "%s", text);
  }
}

// A 2 by 3 grid has 40 connected sets of cells besides the empty one, a 3 by 3 grid has 13
// cycles, and 5 places have 4! circuits.
TEST(conditions_on_graphs_hold_in_the_same_worlds) {
  static const char *const givens[][2] = {
      {"unknown on[2][3] in bool\ngiven connected(on)", "41"},
      {"unknown across[3][2], down[2][3] in bool\ngiven loop(across, down)", "13"},
      {"unknown next[5] in 0..5\ngiven circuit(next)", "24"},
  };
  for (size_t i = 0; i < COUNT_OF(givens); i++) {
    const puzzle *p = knowledge_kept(knowledge_puzzle(t, givens[i][0]), &symbolic_worlds);
    EXPECT_TEXT(count_text(t, knowledge_story(p->parsed)->solutions.count), givens[i][1]);
  }
}
