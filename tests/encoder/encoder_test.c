// The encoder on shapes that random expressions are too small to reach, and at its limits.

#include "tests/encoder/models.h"
#include "tests/support/test.h"

#include <string.h>

static const ir_bool *new_flags(ir *g, size_t count) {
  ir_bool *flags = NEW_ARRAY(ir_task(g), ir_bool, count);
  for (size_t i = 0; i < count; i++)
    flags[i] = ir_new_bool(g, (ir_variable){.name = "p"});
  return flags;
}

// Under each encoding by name, and then by size.
static void expect_models(ir *g, size_t expected) {
  size_t i = 0;
  do
    EXPECT_INT(all_models(encode(g, &(encode_options){.encoding = encoding_names[i]})).count,
               expected);
  while (encoding_names[i++]);
}

static size_t clauses_of(ir *g) {
  return encode(g, &(encode_options){0})->formula->clause_count;
}

TEST(exactly_one_of_many_has_a_model_for_each) {
  ir *g = ir_new(t);
  require(g, ir_equal(g, ir_count(g, new_flags(g, 30), 30), ir_small(g, 1)));
  expect_models(g, 30);
}

TEST(a_long_sum_that_is_compared_twice_keeps_its_count) {
  ir *g = ir_new(t);
  ir_int count = ir_count(g, new_flags(g, 8), 8);
  require(g, ir_or(g, ir_equal(g, count, ir_small(g, 2)), ir_less(g, ir_small(g, 6), count)));
  expect_models(g, 28 + 8 + 1);
}

TEST(integers_too_wide_to_list_can_all_differ_or_not) {
  for (ir_bool negated = 0; negated < 2; negated++) {
    ir *g = ir_new(t);
    ir_int items[3];
    for (size_t i = 0; i < 3; i++) {
      items[i] = new_unknown(g, -5000, 5000);
      require(g, ir_less(g, ir_small(g, 4996), items[i]));
    }
    require(g, ir_distinct(g, items, 3) ^ negated);
    expect_models(g, negated ? 64 - 24 : 24);
  }
}

TEST(a_wide_range_has_a_model_for_each_value_and_no_more) {
  ir *g = ir_new(t);
  ir_int x = new_unknown(g, -1000, 1100);
  require(g, ir_equal(g, ir_remainder(g, x, ir_small(g, 100)), ir_small(g, 1)));
  model_list models = all_models(encode(g, &(encode_options){0}));
  REQUIRE(models.count == 21);
  EXPECT(models.cases[0][0] == -999 && models.cases[20][0] == 1001);
}

TEST(six_queens_can_stand_in_four_ways) {
  ir *g = ir_new(t);
  const ir_int *rows = new_distinct(g, 6, 1, 6);
  for (int slope = -1; slope <= 1; slope += 2) {
    ir_int diagonals[6];
    for (int64_t i = 0; i < 6; i++)
      diagonals[i] = ir_add(g, rows[i], ir_small(g, slope * i));
    require(g, ir_distinct(g, diagonals, 6));
  }
  expect_models(g, 4);
  EXPECT_INT(count_answers(g, (compile_options){.presolve = true, .goal.count_only = true}), 4);
}

// A solver left to find this out would take longer than the universe has.
TEST(more_pigeons_than_holes_are_refused_at_once) {
  ir *g = ir_new(t);
  new_distinct(g, 41, 1, 40);
  EXPECT_INT(count_answers(g, (compile_options){0}), 0);
  EXPECT_INT(count_answers(g, (compile_options){.presolve = true, .goal.count_only = true}), 0);
}

static size_t clauses_for_at_most_two(task *t, size_t count) {
  ir *g = ir_new(t);
  require(g, ir_less_equal(g, ir_count(g, new_flags(g, count), count), ir_small(g, 2)));
  return clauses_of(g);
}

TEST(a_small_bound_on_a_long_count_grows_linearly) {
  EXPECT(clauses_for_at_most_two(t, 2000) < 11 * clauses_for_at_most_two(t, 200));
}

TEST(a_graph_of_any_depth_is_encoded_without_recursion) {
  ir *g = ir_new(t);
  const ir_bool *flags = new_flags(g, 2);
  ir_bool chain = flags[0];
  for (size_t i = 0; i < 40000; i++)
    chain = ir_xor(g, chain, flags[1]);
  require(g, chain);
  EXPECT_INT(count_answers(g, (compile_options){.presolve = true}), 2);
}

TEST(the_map_names_each_value_and_each_bit) {
  ir *g = ir_new(t);
  ir_new_int(
      g, (ir_variable){.name = "hat", .greatest = 1, .labels = (const char *[]){"red", "blue"}});
  ir_new_int(g, (ir_variable){.name = "n", .least = -5, .greatest = 5000});
  ir_new_int(g, (ir_variable){.name = "k", .least = 7, .greatest = 7});
  new_flags(g, 1);
  const encoded *code = encode(g, &(encode_options){0});
  const char **meanings = encoded_meanings(code, t);
  static const char *const wanted[] = {"hat = red", "hat = blue", "bit 12 of (n + 5)", "k = 7",
                                       "p"};
  size_t found = 0;
  for (int v = 1; v <= code->formula->variable_count && found < COUNT_OF(wanted); v++)
    found += meanings[v] && strcmp(meanings[v], wanted[found]) == 0;
  EXPECT_INT(found, COUNT_OF(wanted));
}

static void encode_as(task *t, void *name) {
  encode(ir_new(t), &(encode_options){.encoding = name});
}

TEST(an_unknown_encoding_is_refused_with_those_there_are) {
  EXPECT_CONTAINS(test_failure(t, encode_as, "unary"), "choose order, binary or diagram");
}

static void multiply_long_numbers(task *t, void *unused) {
  (void)unused;
  ir *g = ir_new(t);
  ir_int power = ir_power(g, new_unknown(g, 0, 1000000), ir_small(g, 3));
  require(g, ir_less(g, power, ir_small(g, 1000)));
  clauses_of(g);
}

TEST(a_circuit_past_the_limit_on_clauses_is_refused) {
  task_terms_of(t)->limits[LIMIT_CLAUSES] = 2000;
  EXPECT_CONTAINS(test_failure(t, multiply_long_numbers, NULL), "clauses");
}

TEST(a_division_over_a_few_large_values_takes_few_clauses) {
  static const int64_t values[] = {3, 1000000000000000000};
  ir *g = ir_new(t);
  ir_int a = ir_new_int(g, (ir_variable){.name = "a",
                                         .least = values[0],
                                         .greatest = values[1],
                                         .values = values,
                                         .value_count = 2});
  ir_int cube = ir_multiply(g, a, ir_multiply(g, a, a));
  ir_int rest = ir_remainder(g, ir_add(g, cube, ir_small(g, 3)), ir_add(g, a, ir_small(g, 1)));
  require(g, ir_equal(g, rest, ir_small(g, 2))); // as a is -1 modulo a + 1
  EXPECT_INT(all_models(encode(g, &(encode_options){0})).count, 2);
  EXPECT(clauses_of(g) < 5000);
}
