// The graph: what it folds, what it shares, and that its values and bounds are right.

#include "ir/evaluate.h"
#include "tests/ir/sample.h"
#include "tests/support/test.h"

static ir_int digit(ir *g) {
  return ir_new_int(g, (ir_variable){.name = "d", .greatest = 9});
}

static ir_bool flag(ir *g) {
  return ir_new_bool(g, (ir_variable){.name = "p"});
}

TEST(every_operation_evaluates_as_plain_arithmetic_does) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < 60 * OPERATIONS; trial++) {
    sample *s = sample_new(scratch, &random);
    sampled condition = sample_condition_on(s, (operation)(trial % OPERATIONS), trial / 2 % 3);
    ir_ref roots[] = {condition.holds, ir_not(condition.holds)};
    ir_evaluator *evaluator = ir_evaluator_new(scratch, s->graph, roots, 2);
    bool right = true;
    for (size_t c = 0; c < s->case_count; c++) {
      const number *truths = ir_evaluate(evaluator, s->cases[c]);
      right = right && truths[0].small == condition.in_case[c].small &&
              truths[1].small != truths[0].small;
    }
    EXPECT_THAT(right, "trial %d", trial);
    task_reset(scratch);
  }
}

TEST(an_integer_stays_within_its_bounds) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < 1000; trial++) {
    sample *s = sample_new(scratch, &random);
    sampled a = sample_integer(s, 2);
    bool right = number_compare(ir_value(scratch, s->graph, a.value, s->cases[0]), *a.in_case) == 0;
    for (size_t c = 0; c < s->case_count; c++)
      right = right && number_compare(ir_least(s->graph, a.value), a.in_case[c]) <= 0 &&
              number_compare(a.in_case[c], ir_greatest(s->graph, a.value)) <= 0;
    EXPECT_THAT(right, "trial %d", trial);
    task_reset(scratch);
  }
}

TEST(division_floors_and_every_operation_is_total) {
  static const struct {
    ir_kind kind;
    int64_t a, b, result;
  } rows[] = {{IR_QUOTIENT, -7, 2, -4}, {IR_REMAINDER, -1, 5, 4}, {IR_REMAINDER, 1, -5, -4},
              {IR_QUOTIENT, 3, 0, 0},   {IR_REMAINDER, 3, 0, 0},  {IR_POWER, 0, 0, 1},
              {IR_POWER, 2, -1, 0},     {IR_POWER, -2, 3, -8}};
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    EXPECT_INT(ir_apply(t, rows[i].kind, number_of(rows[i].a), number_of(rows[i].b)).small,
               rows[i].result);
}

TEST(equal_expressions_share_a_node) {
  ir *g = ir_new(t);
  ir_bool p = flag(g), q = flag(g);
  ir_int x = digit(g), y = digit(g);
  EXPECT_INT(ir_and(g, p, q), ir_not(ir_or(g, ir_not(q), ir_not(p))));
  EXPECT_INT(ir_xor(g, ir_not(p), q), ir_iff(g, q, p));
  EXPECT_INT(ir_less(g, x, y), ir_not(ir_less_equal(g, y, x)));
  EXPECT_INT(ir_equal(g, ir_add(g, x, x), ir_add(g, y, y)), ir_equal(g, y, x));
  EXPECT_INT(ir_multiply(g, x, y).node, ir_multiply(g, y, x).node);
}

TEST(what_is_certain_folds_away) {
  ir *g = ir_new(t);
  ir_bool p = flag(g);
  ir_int x = digit(g), y = digit(g);
  EXPECT_INT(ir_and(g, p, ir_not(p)), IR_FALSE);
  EXPECT_INT(ir_subtract(g, ir_add(g, x, y), x).node, y.node);
  EXPECT_INT(ir_count(g, (ir_bool[]){p, ir_not(p)}, 2).node, ir_small(g, 1).node);
  EXPECT_INT(ir_less(g, x, ir_small(g, 10)), IR_TRUE);
  EXPECT_INT(ir_equal(g, ir_add(g, x, x), ir_small(g, 7)), IR_FALSE);
  EXPECT_INT(ir_distinct(g, (ir_int[]){x, y, x}, 3), IR_FALSE);
}

TEST(a_condition_mentions_only_its_own_variables) {
  ir *g = ir_new(t);
  ir_int x = digit(g);
  digit(g);
  ir_bool p = flag(g), condition = ir_or(g, p, ir_equal(g, x, ir_small(g, 3)));
  ir_set variables = ir_mentions(t, g, condition);
  REQUIRE(variables.count == 2);
  EXPECT(variables.items[0] == 0 && variables.items[1] == 2);
}

TEST(a_derived_variable_is_no_part_of_a_case) {
  ir *g = ir_new(t);
  ir_new_int(g, (ir_variable){.name = "carry", .derived = true, .greatest = 1});
  digit(g);
  EXPECT_INT(ir_variable_count(g), 2);
  EXPECT_INT(ir_unknown_count(g), 1);
  EXPECT_INT(ir_variable_at(g, 1)->unknown, 0);
}

static void raise_a_tower(task *t, void *unused) {
  (void)unused;
  ir *g = ir_new(t);
  ir_power(g, digit(g), ir_power(g, digit(g), digit(g)));
}

TEST(a_power_that_could_be_too_long_is_refused) {
  EXPECT_CONTAINS(test_failure(t, raise_a_tower, NULL), "bits in one number");
}
