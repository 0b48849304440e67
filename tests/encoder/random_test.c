// Every operation of the IR under every encoding, asserted, negated and nested, against brute
// force.

#include "tests/encoder/models.h"
#include "tests/ir/sample.h"
#include "tests/support/test.h"

#include <string.h>

enum { ROUNDS = 4 };

static const compile_options ways[] = {
    {.encoding = NULL},      {.encoding = "order"}, {.encoding = "binary"},
    {.encoding = "diagram"}, {.presolve = true},
};

static bool has_exactly_its_cases(const sample *s, const number *holds, const encoded *code) {
  model_list models = all_models(code);
  size_t next = 0;
  for (size_t c = 0; c < s->case_count; c++)
    if (holds[c].small &&
        (next == models.count || memcmp(models.cases[next++], s->cases[c], sizeof *s->cases) != 0))
      return false;
  return next == models.count;
}

static void check_each_operation(task *t, int depth, bool negated) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < ROUNDS * OPERATIONS; trial++) {
    sample *s = sample_new(scratch, &random);
    sampled condition = sample_condition_on(s, (operation)(trial % OPERATIONS), depth);
    if (negated)
      condition = sample_negation(s, condition);
    require(s->graph, condition.holds);
    for (size_t way = 0; way < COUNT_OF(ways); way++)
      EXPECT_THAT(
          has_exactly_its_cases(s, condition.in_case, problem_of(s->graph, &ways[way])->code),
          "trial %d, way %zu", trial, way);
    task_reset(scratch);
  }
}

TEST(an_asserted_operation_has_one_model_per_case) {
  check_each_operation(t, 0, false);
}

TEST(a_negated_operation_has_one_model_per_case) {
  check_each_operation(t, 0, true);
}

TEST(nested_operations_have_one_model_per_case) {
  check_each_operation(t, 2, false);
}

TEST(a_literal_holds_exactly_when_its_condition_does) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < ROUNDS * OPERATIONS; trial++) {
    sample *s = sample_new(scratch, &random);
    require(s->graph, IR_FALSE);
    encode_options options = {ways[(size_t)trial % COUNT_OF(ways)].encoding,
                              .assert_nothing = true};
    encoded *code = encode(s->graph, &options);
    sampled condition = sample_condition_on(s, (operation)(trial % OPERATIONS), 1);
    int literal = encoded_literal(code, condition.holds);
    EXPECT_INT(all_models(code).count, s->case_count);
    cnf_add(code->formula, LITS(literal));
    EXPECT_THAT(has_exactly_its_cases(s, condition.in_case, code), "trial %d", trial);
    task_reset(scratch);
  }
}

static uint64_t distinct_values(const sample *s, const number *holds, const number *asked) {
  uint64_t count = 0;
  for (size_t c = 0; c < s->case_count; c++) {
    bool fresh = holds[c].small;
    for (size_t k = 0; k < c && fresh; k++)
      fresh = !asked || !holds[k].small || number_compare(asked[k], asked[c]) != 0;
    count += fresh;
  }
  return count;
}

TEST(several_constraints_and_a_question_give_the_same_count_every_way) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < 40 * ROUNDS; trial++) {
    sample *s = sample_new(scratch, &random);
    sampled first = sample_condition(s, 2), second = sample_condition(s, 1);
    sampled asked = trial % 2 ? sample_integer(s, 1) : (sampled){0};
    require(s->graph, first.holds);
    require(s->graph, second.holds);
    if (asked.in_case)
      ir_ask(s->graph, "value", asked.value);
    number *both = NEW_ARRAY(scratch, number, s->case_count);
    for (size_t c = 0; c < s->case_count; c++)
      both[c].small = first.in_case[c].small && second.in_case[c].small;

    uint64_t expected = distinct_values(s, both, asked.in_case);
    compile_options listing = {.presolve = true, .goal.most_answers = UINT64_MAX};
    compile_options counting = {.presolve = true, .goal.count_only = true};
    EXPECT_INT(count_answers(s->graph, (compile_options){0}), expected);
    EXPECT_INT(count_answers(s->graph, listing), expected);
    EXPECT_INT(count_answers(s->graph, counting), expected);
    task_reset(scratch);
  }
}
