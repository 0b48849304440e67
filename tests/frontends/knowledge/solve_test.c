// Reading knowledge puzzles, their limits, and what is said when no world is left.

#include "base/text.h"
#include "tests/frontends/knowledge/puzzles.h"
#include "tests/support/test.h"

#include <string.h>

static void solve_listed(task *t, void *text) {
  knowledge_solved(t, knowledge_kept(knowledge_puzzle(t, text), &listed_worlds));
}

static size_t world_count(task *t, const char *text) {
  const puzzle *p = knowledge_kept(knowledge_puzzle(t, text), &listed_worlds);
  return (size_t)knowledge_story(p->parsed)->model->start->count.small;
}

TEST(givens_and_sights_cannot_speak_of_knowledge) {
  EXPECT_CONTAINS(test_failure(t, solve, "unknown x in 1..2\nA sees x\ngiven knows(A, x == 1)"),
                  "4:7: a given cannot speak of knowledge");
  EXPECT_CONTAINS(test_failure(t, solve, "unknown x in 1..2\nA sees x\nB sees knows(A, x == 1)"),
                  "4:8: what an agent sees cannot depend on knowledge");
}

static void keep_warning(void *kept, const diagnostic *warning) {
  *(diagnostic *)kept = *warning;
}

TEST(a_sight_added_after_an_announcement_draws_a_warning) {
  diagnostic warning = {0};
  task_terms_of(t)->warn = keep_warning;
  task_terms_of(t)->listener = &warning;
  knowledge_puzzle(t, "unknown x, y in 1..2\nA sees x\nA sees y\nannounce x == 1\nB sees y");
  EXPECT_TEXT(warning.message, "");
  knowledge_puzzle(t, "unknown x, y in 1..2\nA sees x\nannounce x == 1\nA sees y");
  EXPECT_CONTAINS(warning.message, "A sees this from the start");
  EXPECT_INT(warning.at.line, 5);
}

// None of these could be listed by trying each case.
TEST(givens_apply_before_all_unknowns_have_values) {
  EXPECT_INT(world_count(t, "unknown b[70] in bool\ngiven count(b) <= 1"), 71);
  EXPECT_INT(world_count(t, "unknown c[7] in 1..99\nfor i in 0..5: given c[i + 1] == c[i] + 16"),
             3);
  EXPECT_INT(world_count(t, "unknown x, y in 1..1000000\ngiven x * y == 720"), 30);
}

TEST(numbers_past_64_bits_stay_exact) {
  EXPECT_INT(world_count(t, "unknown x in 60..70\ngiven 2^x + 1 > 2^64"), 7);
  EXPECT_INT(world_count(t, "unknown x, y in 1..40\ngiven distinct([10^20 * x, 10^20 * y])"), 1560);
  EXPECT_CONTAINS(solved(t, "unknown x in 63..65\nA sees 2^x // 2^65\nA says knowsValue(A, x)"),
                  "x = 65 The answer is unique");
}

TEST(tables_strings_and_fractions_are_seen_by_value) {
  EXPECT_CONTAINS(solved(t, "unknown (a, b) in [[1, 2], [2, 4], [3, 4]]\nA sees a / b\n"
                            "A says knowsValue(A, a)\nask r = a / b"),
                  "r = 3/4 The answer is unique");
}

TEST(a_puzzle_may_have_no_unknowns) {
  EXPECT_CONTAINS(solved(t, "A sees nothing\nA says true"), "The answer is unique");
  EXPECT_CONTAINS(solved(t, "A sees nothing\nA says false"), "The puzzle has no solution");
}

TEST(too_many_worlds_are_refused_with_their_number_and_the_limit) {
  EXPECT_CONTAINS(test_failure(t, solve_listed, "unknown x, y, z in 1..1000000"),
                  "2:9: too large: 1000000000000000000 worlds, and the limit is 50000000");
  EXPECT_CONTAINS(test_failure(t, solve_listed, "unknown x, y in 1..1000000\ngiven x < y"),
                  "worlds among 1000000000000 cases, and the limit is 50000000");
  task_terms_of(t)->limits[LIMIT_WORLDS] = 45;
  EXPECT_INT(world_count(t, "unknown x, y in 1..10\ngiven x < y"), 45);
  EXPECT_CONTAINS(test_failure(t, solve, "unknown x, y in 1..10\ngiven x <= y"),
                  "55 worlds, and the limit is 45");
}

TEST(givens_that_need_every_case_tried_are_refused_in_time) {
  task_terms_of(t)->limits[LIMIT_WORLDS] = 100000;
  EXPECT_CONTAINS(
      test_failure(t, solve, "unknown x, y in 1..999999\ngiven (x + 9)^2 * y % 999983 == 7"),
      "of the 999998000001 cases to be tried one by one");
}

TEST(the_limit_on_worlds_also_bounds_memory) {
  task_terms_of(t)->limits[LIMIT_WORLDS] = 50000;
  EXPECT_CONTAINS(test_failure(t, solve_listed, "unknown x in 1..50000\nrepeat 200: reveal x > 1"),
                  "these worlds, agents and lines need more than");
}

TEST(too_many_gates_are_refused_before_they_are_built) {
  task_terms_of(t)->limits[LIMIT_CLAUSES] = 1000;
  EXPECT_CONTAINS(test_failure(t, lower_without_presolve, "unknown x, y in 1..99\nannounce x < y"),
                  "would pass the limit of 1000 clauses");
}

static void follow(task *t, void *k) {
  (void)t;
  knowledge_story(k);
}

TEST(work_stops_when_it_is_interrupted) {
  atomic_int stop = 0;
  task_terms_of(t)->interrupt = &stop;
  knowledge *k = knowledge_puzzle(t, "unknown x, y in 1..9999\ngiven x * y % 7 == 1")->parsed;
  stop = 1;
  EXPECT_CONTAINS(test_failure(t, follow, k), "interrupted");
  task_terms_of(t)->interrupt = NULL;
}

TEST(the_line_that_leaves_no_world_is_named) {
  EXPECT_CONTAINS(solved(t, "unknown x in 1..3\nannounce x > 1; announce x < 2\nannounce x > 0"),
                  "No world is left after line 3, part 2: announce x < 2.");
  EXPECT_CONTAINS(solved(t, "unknown x in 1..3\nannounce x > 1\nwhere \"Small\": x < 2"),
                  "No world is left after line 4: where \"Small\".");
  EXPECT_CONTAINS(solved(t, "unknown x in 1..3\ngiven x > 3"), "There is no world to begin with");
}

// B knows x at the start only where it is 3. Once that has gone, it is no news that B does not.
TEST(a_line_in_the_wrong_tense_is_pointed_out_with_its_cure) {
  const char *start = "unknown (x, y) in [[1, 1], [2, 1], [3, 2]]\nA sees x > 1\nB sees y\n"
                      "B says !knowsValue(B, x)\n";
  const char *told = solved(t, text_format(t, "%sA says !knowsValue(B, x)\nB says x == 1", start));
  EXPECT_CONTAINS(told, "Check the tense of line 6");
  EXPECT_CONTAINS(told, "before line 5 it would have removed 2 worlds");
  EXPECT_CONTAINS(told, "before(knows(A, !knowsValue(B, x))) That would leave 1 world");

  told = solved(t, text_format(t, "%sannounce !knowsValue(B, x)\nannounce x > 5", start));
  EXPECT_CONTAINS(told, "before(!knowsValue(B, x)) That alone would still leave no world");
  told = solved(t, text_format(t, "%sannounce x > 0\nannounce x > 5", start));
  EXPECT(!strstr(told, "tense"));
}

TEST(a_long_table_of_lines_loses_its_middle) {
  const char *told = solved(t, "unknown x in 1..99\nfor i in 1..98: announce x > i");
  EXPECT_CONTAINS(told, "74 line 3 (i = 25) announce x > 25 ... 48 more lines 25 line 3 (i = 74)");
}

TEST(the_recheck_takes_only_solutions) {
  const puzzle *p = knowledge_puzzle(t, "unknown x, y in 1..3\ngiven x < y\nA sees x\n"
                                        "A says knowsValue(A, y)");
  for (int64_t x = 0; x <= 4; x++)
    for (int64_t y = 0; y <= 4; y++)
      EXPECT_INT(p->kind->recheck(p->parsed, t, (int64_t[]){x, y}), x == 2 && y == 3);
}
