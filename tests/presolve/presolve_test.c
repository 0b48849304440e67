// Presolve against brute force on random puzzles of digits, and against formulas on large counts.

#include "tests/encoder/models.h"
#include "tests/ir/sample.h"
#include "tests/support/test.h"

#include <string.h>

enum { MOST_LETTERS = 6, MOST_WORDS = 4, LONGEST_WORD = 3 };

static const compile_options counting = {.presolve = true, .goal.count_only = true};
static const compile_options listing = {.presolve = true, .goal.most_answers = UINT64_MAX};

typedef struct word {
  int letters[LONGEST_WORD], length;
} word;

// (w0 OP w1) RELATION (w2 OP w3)
typedef struct comparison {
  word words[MOST_WORDS];
  bool products[2];
  int relation; // 0 for "less", 1 for "differs", and else "equals"
} comparison;

typedef struct digit_puzzle {
  int base, letters, least[MOST_LETTERS];
  bool distinct;
  comparison comparisons[2];
  int comparison_count;
} digit_puzzle;

static digit_puzzle random_puzzle(random_state *random) {
  digit_puzzle p = {.base = random_between(random, 3, 7),
                    .distinct = random_between(random, 0, 2),
                    .comparison_count = random_between(random, 1, 5) / 4 + 1};
  p.letters = random_between(random, 3, p.base > 5 ? MOST_LETTERS - 1 : MOST_LETTERS);
  for (int i = 0; i < p.letters; i++)
    p.least[i] = random_between(random, 0, 4) == 0;
  for (comparison *c = p.comparisons; c < p.comparisons + p.comparison_count; c++) {
    c->relation = random_between(random, 0, 5);
    for (int i = 0; i < MOST_WORDS; i++) {
      c->products[i / 2] = random_between(random, 0, 2) == 0;
      c->words[i].length = random_between(random, 1, random_between(random, 1, LONGEST_WORD));
      for (int k = 0; k < LONGEST_WORD; k++)
        c->words[i].letters[k] = random_between(random, 0, p.letters - 1);
    }
  }
  return p;
}

static bool comparison_holds(const comparison *c, int base, const int64_t *digits) {
  int64_t values[MOST_WORDS] = {0};
  for (int i = 0; i < MOST_WORDS; i++)
    for (int k = 0; k < c->words[i].length; k++)
      values[i] = values[i] * base + digits[c->words[i].letters[k]];
  int64_t left = c->products[0] ? values[0] * values[1] : values[0] + values[1];
  int64_t right = c->products[1] ? values[2] * values[3] : values[2] + values[3];
  return c->relation == 0 ? left < right : (left == right) == (c->relation > 1);
}

static bool solves(const digit_puzzle *p, const int64_t *digits) {
  for (int i = 0; i < p->letters; i++)
    for (int k = 0; k <= i; k++)
      if (k == i ? digits[i] < p->least[i] : p->distinct && digits[i] == digits[k])
        return false;
  for (int i = 0; i < p->comparison_count; i++)
    if (!comparison_holds(&p->comparisons[i], p->base, digits))
      return false;
  return true;
}

static uint64_t brute_force(const digit_puzzle *p) {
  int64_t digits[MOST_LETTERS] = {0};
  for (uint64_t count = 0;;) {
    count += solves(p, digits);
    int i = 0;
    while (i < p->letters && ++digits[i] == p->base)
      digits[i++] = 0;
    if (i == p->letters)
      return count;
  }
}

static ir *lowered(task *t, const digit_puzzle *p) {
  ir *g = ir_new(t);
  ir_int letters[MOST_LETTERS];
  for (int i = 0; i < p->letters; i++)
    letters[i] = new_unknown(g, p->least[i], p->base - 1);
  if (p->distinct)
    require(g, ir_distinct(g, letters, (size_t)p->letters));
  for (const comparison *c = p->comparisons; c < p->comparisons + p->comparison_count; c++) {
    ir_int values[MOST_WORDS];
    for (int i = 0; i < MOST_WORDS; i++) {
      values[i] = ir_small(g, 0);
      for (int k = 0; k < c->words[i].length; k++)
        values[i] = ir_add(g, ir_multiply(g, values[i], ir_small(g, p->base)),
                           letters[c->words[i].letters[k]]);
    }
    ir_int left = (c->products[0] ? ir_multiply : ir_add)(g, values[0], values[1]);
    ir_int right = (c->products[1] ? ir_multiply : ir_add)(g, values[2], values[3]);
    require(g, c->relation == 0 ? ir_less(g, left, right)
                                : ir_equal(g, left, right) ^ (c->relation == 1));
  }
  return g;
}

TEST(counts_random_puzzles_of_digits_as_brute_force_does) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < 900; trial++) {
    digit_puzzle p = random_puzzle(&random);
    EXPECT_THAT(count_answers(lowered(scratch, &p), counting) == brute_force(&p), "trial %d",
                trial);
    task_reset(scratch);
  }
}

TEST(all_encodings_list_the_same_cases_with_presolve_and_without) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < 40; task_reset(scratch)) {
    digit_puzzle p = random_puzzle(&random);
    uint64_t expected = brute_force(&p);
    if (expected == 0 || expected > 60)
      continue;
    trial++;
    ir *g = lowered(scratch, &p);
    for (size_t way = 0; way < 8; way++) {
      compile_options options = {.encoding = encoding_names[way / 2], .presolve = way % 2};
      model_list models = all_models(problem_of(g, &options)->code);
      bool right = models.count == expected;
      for (size_t i = 0; i < models.count; i++)
        right = right && solves(&p, models.cases[i]);
      EXPECT_THAT(right, "trial %d, way %zu", trial, way);
    }
  }
}

TEST(counts_every_operation_as_brute_force_does) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int trial = 0; trial < 60 * OPERATIONS; trial++) {
    sample *s = sample_new(scratch, &random);
    sampled condition = sample_condition_on(s, (operation)(trial % OPERATIONS), trial / 2 % 3);
    if (random_between(&random, 0, 1))
      condition = sample_negation(s, condition);
    require(s->graph, condition.holds);
    uint64_t expected = 0;
    for (size_t c = 0; c < s->case_count; c++)
      expected += (uint64_t)condition.in_case[c].small;
    EXPECT_THAT(count_answers(s->graph, counting) == expected, "trial %d", trial);
    task_reset(scratch);
  }
}

// The ways to give the coefficients different digits below `base` so that they add up to `goal`.
static uint64_t ways_to_make(int64_t goal, const ir_term *terms, size_t count, int base,
                             unsigned used) {
  uint64_t ways = count == 0 && goal == 0;
  for (int d = 0; d < base && count > 0; d++)
    if (!(used >> (unsigned)d & 1U))
      ways += ways_to_make(goal - d * terms->coefficient.small, terms + 1, count - 1, base,
                           used | 1U << (unsigned)d);
  return ways;
}

// Coefficients of one size leave bounds little to do, so the search runs long enough to be
// filtered.
TEST(counts_wide_sums_with_no_one_or_several_digits_to_spare) {
  static const int shapes[][2] = {{9, 9}, {8, 9}, {7, 10}};
  random_state random = test_random();
  for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
    size_t count = (size_t)shapes[shape][0];
    int base = shapes[shape][1];
    ir *g = ir_new(t);
    const ir_int *digits = new_distinct(g, count, 0, base - 1);
    ir_term terms[9];
    int64_t goal = 0;
    for (size_t i = 0; i < count; i++) {
      int64_t coefficient = random_between(&random, 1000, 2000) * (i % 3 ? INT64_C(1) : -1);
      terms[i] = (ir_term){number_of(coefficient), digits[i]};
      goal += coefficient * (int64_t)i;
    }
    require(g, ir_equal(g, ir_sum(g, terms, count), ir_small(g, goal)));
    EXPECT_INT(count_answers(g, counting), ways_to_make(goal, terms, count, base, 0));
  }
}

static ir_int total(ir *g, const ir_int *items, size_t count) {
  ir_int sum = ir_small(g, 0);
  for (size_t i = 0; i < count; i++)
    sum = ir_add(g, sum, items[i]);
  return sum;
}

static ir *balanced_digits(task *t) {
  ir *g = ir_new(t);
  const ir_int *digits = new_distinct(g, 8, 0, 9);
  require(g, ir_equal(g, total(g, digits, 4), total(g, digits + 4, 4)));
  return g;
}

TEST(counts_by_symmetry) {
  const problem *p = problem_of(balanced_digits(t), &counting);
  EXPECT(p->presolved.counted);
  EXPECT_INT(p->presolved.count.small, 93312);
  EXPECT_CONTAINS(p->presolved.summary, "576 at a time by symmetry");
}

// The ways to throw 70 with 20 dice: the coefficient of x^70 in (x + ... + x^6)^20.
TEST(counts_by_paths) {
  ir *g = ir_new(t);
  ir_int dice[20];
  for (size_t i = 0; i < COUNT_OF(dice); i++)
    dice[i] = new_unknown(g, 1, 6);
  require(g, ir_equal(g, total(g, dice, COUNT_OF(dice)), ir_small(g, 70)));
  EXPECT_INT(count_answers(g, counting), 189456975899496);
}

// 36! / 26!, halved.
TEST(counts_what_no_rule_is_left_for_outright) {
  ir *g = ir_new(t);
  const ir_int *digits = new_distinct(g, 10, 0, 35);
  require(g, ir_less(g, digits[0], digits[1]));
  EXPECT_INT(count_answers(g, counting), 461196631526400);
}

static const char *presolved_count(ir *g) {
  const problem *p = problem_of(g, &counting);
  return p->presolved.counted ? number_text(ir_task(g), p->presolved.count, 10) : "not counted";
}

// 2^70; 36! / 2; and the coefficient of x^140 in (x + ... + x^6)^40.
TEST(counts_past_64_bits) {
  ir *g = ir_new(t);
  for (int i = 0; i < 70; i++)
    ir_new_bool(g, (ir_variable){.name = "p"});
  EXPECT_TEXT(presolved_count(g), "1180591620717411303424");

  g = ir_new(t);
  const ir_int *digits = new_distinct(g, 36, 0, 35);
  require(g, ir_less(g, digits[0], digits[1]));
  EXPECT_TEXT(presolved_count(g), "185996663394950608733999724075417600000000");

  g = ir_new(t);
  ir_int dice[40];
  for (size_t i = 0; i < COUNT_OF(dice); i++)
    dice[i] = new_unknown(g, 1, 6);
  require(g, ir_equal(g, total(g, dice, COUNT_OF(dice)), ir_small(g, 140)));
  EXPECT_TEXT(presolved_count(g), "491766880711435069757072784104");
}

TEST(factors_a_number_over_wide_domains) {
  ir *g = ir_new(t);
  ir_int x = new_unknown(g, 2, 999999), y = new_unknown(g, 2, 999999);
  require(g, ir_equal(g, ir_multiply(g, x, y), ir_small(g, INT64_C(104729) * 611953)));
  require(g, ir_less(g, x, y));
  model_list models = all_models(problem_of(g, &listing)->code);
  REQUIRE(models.count == 1);
  EXPECT(models.cases[0][0] == 104729 && models.cases[0][1] == 611953);
}

TEST(a_wide_domain_keeps_its_holes) {
  ir *g = ir_new(t);
  ir_int x = new_unknown(g, -100, 100), y = new_unknown(g, 0, 1000);
  require(g, ir_not(ir_equal(g, x, ir_small(g, 7))));
  require(g, ir_equal(g, ir_multiply(g, x, x), y));
  EXPECT_INT(count_answers(g, counting), 62); // -31 to 31, but 7
}

// Floating point cannot tell 7^40 from its neighbours.
TEST(numbers_past_53_bits_are_compared_exactly) {
  for (int offset = 0; offset < 2; offset++) {
    ir *g = ir_new(t);
    ir_int power = ir_power(g, new_unknown(g, 2, 50), new_unknown(g, 2, 50));
    number goal = number_power(t, number_of(7), number_of(40), NOWHERE);
    require(g, ir_equal(g, power, ir_constant(g, number_add(t, goal, number_of(offset)))));
    EXPECT_INT(count_answers(g, counting), offset ? 0 : 2); // 7^40 and 49^20
  }
}

// Both sides pass 2^64, and differ by a multiple of it for many values that are not solutions.
TEST(a_long_polynomial_is_not_taken_modulo_64_bits) {
  ir *g = ir_new(t);
  ir_int x = new_unknown(g, 0, 40), y = new_unknown(g, 0, 40);
  ir_int unit = ir_constant(g, number_power(t, number_of(2), number_of(120), NOWHERE));
  ir_int wrap = ir_constant(g, number_power(t, number_of(2), number_of(64), NOWHERE));
  require(g, ir_equal(g, ir_add(g, ir_multiply(g, unit, x), ir_multiply(g, wrap, y)),
                      ir_add(g, ir_multiply(g, unit, ir_small(g, 7)), new_unknown(g, 0, 1))));
  EXPECT_INT(count_answers(g, counting), 1);
}

TEST(a_restatement_stands_in_for_its_constraints) {
  ir *g = ir_new(t);
  ir_int x = new_unknown(g, 0, 9), y = new_unknown(g, 0, 9);
  ir_int carry = ir_new_int(g, (ir_variable){.name = "c", .derived = true, .greatest = 18});
  require(g, ir_equal(g, ir_add(g, x, y), carry));
  require(g, ir_equal(g, carry, ir_small(g, 16)));
  ir_restate(g, ir_equal(g, ir_add(g, x, y), ir_small(g, 16)), 0, 2);
  const problem *p = problem_of(g, &listing);
  EXPECT_INT(all_models(p->code).count, 3);
  EXPECT_CONTAINS(p->presolved.summary, "left a table of 3 cases");
}

TEST(stops_listing_once_it_has_more_than_is_wanted) {
  const problem *p =
      problem_of(balanced_digits(t), &(compile_options){.presolve = true, .goal.most_answers = 10});
  EXPECT_INT(all_models(p->code).count, 11);
  EXPECT_CONTAINS(p->presolved.summary, "the first 11 cases");
}

TEST(leaves_a_long_easy_listing_to_the_solver) {
  ir *g = balanced_digits(t);
  const problem *p = problem_of(g, &listing);
  EXPECT(!p->presolved.summary);
  EXPECT_INT(p->code->formula->clause_count,
             problem_of(g, &(compile_options){0})->code->formula->clause_count);
}

// So many unknowns are not searched, which leaves narrowing alone to be seen.
TEST(narrowing_shrinks_the_formula_and_keeps_the_cases) {
  ir *g = ir_new(t);
  const ir_int *trio = new_distinct(g, 3, 1, 3);
  require(g, ir_equal(g, trio[0], ir_small(g, 2)));
  ir_int x = new_unknown(g, 0, 1000000), y = new_unknown(g, 3, 1000000);
  require(g, ir_equal(g, ir_add(g, x, y), ir_small(g, 5)));
  ir_bool first = ir_new_bool(g, (ir_variable){.name = "p"});
  for (int i = 0; i < 300; i++)
    require(g, ir_iff(g, first, ir_new_bool(g, (ir_variable){.name = "q"})));

  const problem *p = problem_of(g, &listing);
  EXPECT_TEXT(p->presolved.summary, "narrowed 5 domains");
  EXPECT_INT(all_models(p->code).count, 2 * 3 * 2);
  EXPECT(p->code->formula->clause_count <
         problem_of(g, &(compile_options){0})->code->formula->clause_count);
}

TEST(gives_the_same_formula_every_time) {
  compile_options options = {.presolve = true, .goal.most_answers = 50};
  const cnf *first = problem_of(balanced_digits(t), &options)->code->formula;
  const cnf *second = problem_of(balanced_digits(t), &options)->code->formula;
  REQUIRE(first->literals.count == second->literals.count);
  EXPECT(
      !memcmp(first->literals.items, second->literals.items, first->literals.count * sizeof(int)));
}
