// What the web page is told of a puzzle's shape: its params, its stacked sum and its grid of
// worlds.

#include "engine/grid.h"
#include "engine/outline.h"
#include "tests/support/test.h"

static const char *outline_of(task *t, const char *text) {
  json_t *object = json_keep(t, json_object());
  outline_text(t, test_source(t, text), object);
  return json_text(t, object);
}

static const char *described(task *t, void (*describe)(task *, const puzzle *, json_t *),
                             const char *text) {
  json_t *object = json_keep(t, json_object());
  describe(t, puzzle_load(t, test_source(t, text), NULL), object);
  return json_text(t, object);
}

TEST(an_outline_has_the_params_as_written_and_a_rooms_formulas) {
  EXPECT_TEXT(outline_of(t, "puzzle logic\nparam n = 2 * 3\nunknown x in 1..n"),
              "{\"kind\":\"logic\",\"params\":{\"n\":\"2 * 3\"}}");
  EXPECT_TEXT(outline_of(t, "A + A = B"), "{\"kind\":\"cryptarithm\",\"params\":{}}");
  EXPECT_CONTAINS(outline_of(t, "Blue: This box is empty"), "\"formula\":\"blue.isEmpty\"");
}

TEST(a_difference_is_stacked_as_the_sum_that_its_columns_state) {
  EXPECT_TEXT(described(t, outline_stacks, "AB - C1 = D"),
              "{\"stacks\":[{\"above\":[{\"places\":[\"C\",1],\"shift\":0,\"factors\":[]},"
              "{\"places\":[\"D\"],\"shift\":0,\"factors\":[]}],"
              "\"below\":[{\"places\":[\"A\",\"B\"],\"shift\":0,\"factors\":[]}],"
              "\"columns\":[{\"name\":\"column 1\"},{\"name\":\"column 2\",\"carry\":\"c1\"}]}]}");
  EXPECT_CONTAINS(described(t, outline_stacks, "AB * 4 = CA"), "\"factors\":[4]");
  EXPECT_CONTAINS(described(t, outline_stacks, "AB * C = DE"), "\"factors\":[\"C\"]");
}

TEST(each_sum_has_a_stack_and_nothing_else_does) {
  EXPECT_CONTAINS(described(t, outline_stacks, "AB + AB = CD; CD + AB = EF"),
                  "column 2 of equation 2");
  EXPECT_TEXT(described(t, outline_stacks, "A ^ B = CD"), "{\"stacks\":[]}");
  EXPECT_TEXT(described(t, outline_stacks, "puzzle logic\nunknown x in 1..2"), "{}");
}

// Seeing May leaves two days possible, so only June's world goes at the first line.
TEST(each_world_of_a_table_has_the_number_of_lines_it_survives) {
  const char *grid = described(t, grid_describe,
                               "puzzle knowledge\n"
                               "unknown (month, day) in [['May', 1], ['May', 2], ['June', 2]]\n"
                               "A sees month\nA says !knowsValue(A, day)\nwhere day == 2");
  EXPECT_CONTAINS(grid, "\"unknowns\":[\"month\",\"day\"],\"lines\":[{\"name\":\"line 4\"");
  EXPECT_CONTAINS(grid, "[[\"\\\"May\\\"\",\"1\",1],[\"\\\"May\\\"\",\"2\",2],"
                        "[\"\\\"June\\\"\",\"2\",0]]");
}

TEST(a_logic_puzzle_starts_from_every_pair_of_values) {
  EXPECT_CONTAINS(
      described(t, grid_describe,
                "puzzle logic\nunknown n[2] in [1, 5]\ngiven n[0] == 5\ngiven n[1] < 2"),
      "[[\"1\",\"1\",0],[\"1\",\"5\",0],[\"5\",\"1\",2],[\"5\",\"5\",1]]");
  EXPECT_CONTAINS(described(t, grid_describe, "puzzle logic\nunknown p, q in bool\ngiven p && q"),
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
    EXPECT_TEXT(described(t, grid_describe, puzzles[i]), "{}");
}
