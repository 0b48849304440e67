// Requests as JSON: their fields, their errors, and what a page is told of a puzzle's shape.

#include "base/text.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

static const char *replied(task *t, const char *fields) {
  return json_text(t, test_request(t, "{%s}", fields));
}

TEST(a_reply_is_the_commands_object) {
  EXPECT_TEXT(replied(t, "`do`:`solve`,`text`:`TO+GO=OUT`"),
              "{\"kind\":\"cryptarithm\",\"verdict\":\"unique\",\"count\":1,\"complete\":true,"
              "\"solutions\":[{\"T\":2,\"O\":1,\"G\":8,\"U\":0}],\"read\":[\"TO + GO = OUT\"],"
              "\"ignored\":[]}");
  EXPECT_CONTAINS(replied(t, "`do`:`count`,`text`:`TWO+TWO=FOUR`"), "\"count\":7,");
  EXPECT_CONTAINS(replied(t, "`do`:`check`,`text`:`TWO+TWO=FOUR`,`ask`:`F`"), "\"unique\"");
  EXPECT_CONTAINS(replied(t, "`do`:`convert`,`text`:`A+A=B`,`to`:`pzl`,`base`:4"), "base 4");
  EXPECT_CONTAINS(replied(t, "`do`:`emit`,`text`:`A+A=B`"), "\"dimacs\":\"p cnf ");
  EXPECT_CONTAINS(replied(t, "`do`:`explain`,`text`:`TO+GO=OUT`,`markdown`:true"), "\"markdown\":");
  EXPECT_CONTAINS(replied(t, "`do`:`explain`,`text`:`TO+GO=OUT`,`display`:true"), "is unique.\\n");
}

TEST(a_switch_that_is_false_is_not_given) {
  EXPECT_CONTAINS(replied(t, "`do`:`count`,`text`:`p cnf 2 0`,`leading_zeros`:false"), ":4,");
}

TEST(a_bad_request_is_refused_with_the_reason) {
  static const char *const refusals[][2] = {
      {"`text`:`A+A=B`", "must say what to do"},
      {"`do`:`prove`,`text`:`A+A=B`", "'do' must be solve, count,"},
      {"`do`:`solve`", "the puzzle in 'text'"},
      {"`do`:`solve`,`text`:`A+A=B`,`solver`:`cadical`", "no field 'solver'"},
      {"`do`:`emit`,`text`:`A+A=B`,`output`:`a.cnf`", "no field 'output'"},
      {"`do`:`solve`,`text`:`A+A=B`,`limt`:2", "did you mean 'limit'"},
      {"`do`:`count`,`text`:`A+A=B`,`limit`:2", "count does not take 'limit'"},
      {"`do`:`solve`,`text`:`A+A=B`,`base`:`9`", "must be a whole number"},
      {"`do`:`solve`,`text`:`A+A=B`,`base`:37", "from 2 to 36, not '37'"},
      {"`do`:`solve`,`text`:`A+A=B`,`all`:true,`limit`:2", "'all' or 'limit', not both"},
      {"`do`:`solve`,`text`:`p cnf 2 0`,`base`:9", "is of the kind 'dimacs'"},
      {"`do`:`solve`,`text`:`A+A=B`,`max`:{`input`:3}", "the limit is 3"},
      {"`do`:`solve`,`text`:`A + + = B`", "\"line\":1,\"column\":5"},
      {"`do`:`generate`", "needs a 'kind'"},
      {"`do`:`generate`,`kind`:`sums`,`seed`:1", "is for 'generate boxes'"},
  };
  for (size_t i = 0; i < COUNT_OF(refusals); i++)
    EXPECT_CONTAINS(test_field(t, test_request(t, "{%s}", refusals[i][0]), "error"),
                    refusals[i][1]);
}

TEST(a_requests_limits_end_with_it) {
  EXPECT_CONTAINS(replied(t, "`do`:`count`,`text`:`A+A=B`,`max`:{`input`:3}"), "error");
  EXPECT_CONTAINS(replied(t, "`do`:`count`,`text`:`A+A=B`"), "\"count\":4");
}

static const char *outline_of(task *t, const char *text) {
  return json_text(t, test_request(t, "{`do`:`read`,`text`:%s}", text_quote(t, text)));
}

static const char *described(task *t, const char *field, const char *text) {
  json_t *reply = test_request(t, "{`do`:`solve`,`display`:true,`text`:%s}", text_quote(t, text));
  REQUIRE(json_object_get(reply, "shown"));
  return test_field(t, reply, field);
}

TEST(an_outline_has_the_params_as_written_and_a_rooms_formulas) {
  EXPECT_TEXT(outline_of(t, "puzzle logic\nparam n = 2 * 3\nunknown x in 1..n"),
              "{\"kind\":\"logic\",\"params\":{\"n\":\"2 * 3\"}}");
  EXPECT_TEXT(outline_of(t, "A + A = B"), "{\"kind\":\"cryptarithm\",\"params\":{}}");
  EXPECT_CONTAINS(outline_of(t, "Blue: This box is empty"), "\"formula\":\"blue.isEmpty\"");
}

TEST(a_difference_is_stacked_as_the_sum_that_its_columns_state) {
  EXPECT_TEXT(described(t, "stacks", "AB - C1 = D"),
              "[{\"above\":[{\"places\":[\"C\",1],\"shift\":0,\"factors\":[]},"
              "{\"places\":[\"D\"],\"shift\":0,\"factors\":[]}],"
              "\"below\":[{\"places\":[\"A\",\"B\"],\"shift\":0,\"factors\":[]}],"
              "\"columns\":[{\"name\":\"column 1\"},{\"name\":\"column 2\",\"carry\":\"c1\"}]}]");
  EXPECT_CONTAINS(described(t, "stacks", "AB * 4 = CA"), "\"factors\":[4]");
  EXPECT_CONTAINS(described(t, "stacks", "AB * C = DE"), "\"factors\":[\"C\"]");
}

TEST(each_sum_has_a_stack_and_nothing_else_does) {
  EXPECT_CONTAINS(described(t, "stacks", "AB + AB = CD; CD + AB = EF"), "column 2 of equation 2");
  EXPECT_TEXT(described(t, "stacks", "A ^ B = CD"), "[]");
  EXPECT_TEXT(described(t, "stacks", "puzzle logic\nunknown x in 1..2"), "");
}

// Seeing May leaves two days possible, so only June's world goes at the first line.
TEST(each_world_of_a_table_has_the_number_of_lines_it_survives) {
  const char *grid = described(t, "grid",
                               "puzzle knowledge\n"
                               "unknown (month, day) in [['May', 1], ['May', 2], ['June', 2]]\n"
                               "A sees month\nA says !knowsValue(A, day)\nwhere day == 2");
  EXPECT_CONTAINS(grid, "\"unknowns\":[\"month\",\"day\"],\"lines\":[{\"name\":\"line 4\"");
  EXPECT_CONTAINS(grid, "[[\"\\\"May\\\"\",\"1\",1],[\"\\\"May\\\"\",\"2\",2],"
                        "[\"\\\"June\\\"\",\"2\",0]]");
}

TEST(a_logic_puzzle_starts_from_every_pair_of_values) {
  EXPECT_CONTAINS(
      described(t, "grid", "puzzle logic\nunknown n[2] in [1, 5]\ngiven n[0] == 5\ngiven n[1] < 2"),
      "[[\"1\",\"1\",0],[\"1\",\"5\",0],[\"5\",\"1\",2],[\"5\",\"5\",1]]");
  EXPECT_CONTAINS(described(t, "grid", "puzzle logic\nunknown p, q in bool\ngiven p && q"),
                  "[\"true\",\"false\",1],[\"true\",\"true\",2]]");
}

TEST(there_is_no_grid_without_two_unknowns_or_with_too_many_worlds) {
  static const char *const puzzles[] = {
      "A + A = B",
      "puzzle logic\nunknown x in 1..2",
      "puzzle logic\nunknown x, y, z in 1..2",
      "puzzle logic\nunknown x, y in 1..300",
      "puzzle knowledge\nunknown x, y in 1..300\nA sees x",
  };
  for (size_t i = 0; i < COUNT_OF(puzzles); i++)
    EXPECT_TEXT(described(t, "grid", puzzles[i]), "");
  EXPECT_TEXT(described(t, "no_grid", puzzles[2]), "");
  EXPECT_TEXT(described(t, "no_grid", puzzles[3]), "50000");
  EXPECT_TEXT(described(t, "no_grid", puzzles[4]), "50000");
}
