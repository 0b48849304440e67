// See sample.h.

#include "tests/ir/sample.h"

enum { MOST_OPERANDS = 6, MOST_VALUES = 4, MOST_ROWS = 12 };

typedef struct recipe {
  operation op;
  size_t count;
  sampled in[MOST_OPERANDS];
  number coefficients[MOST_OPERANDS];
  int64_t *rows;
  size_t row_count;
} recipe;

static int pick(sample *s, int least, int most) {
  return random_between(s->random, least, most);
}

static size_t any_case(sample *s) {
  return (size_t)pick(s, 0, (int)s->case_count - 1);
}

static size_t random_values(sample *s, int64_t *values) {
  static const int64_t far[] = {1000, -70000, INT64_MAX - 20, INT64_MIN};
  size_t count = (size_t)pick(s, 1, MOST_VALUES);
  int gap = pick(s, 0, 2) ? 1 : 4;
  values[0] = pick(s, 0, 11) ? pick(s, -3, 2) : far[pick(s, 0, 3)];
  for (size_t i = 1; i < count; i++)
    values[i] = values[i - 1] + pick(s, 1, gap);
  return count;
}

sample *sample_new(task *t, random_state *random) {
  sample *s = NEW(t, sample);
  *s = (sample){.task = t, .random = random, .graph = ir_new(t), .case_count = 2};
  int64_t *values[SAMPLE_UNKNOWNS];
  size_t counts[SAMPLE_UNKNOWNS], last = SAMPLE_UNKNOWNS - 1;
  for (size_t i = 0; i < last; i++) {
    values[i] = NEW_ARRAY(t, int64_t, MOST_VALUES);
    counts[i] = random_values(s, values[i]);
    s->case_count *= counts[i];
    ir_variable about = {.name = "x", .values = values[i], .value_count = counts[i]};
    s->unknowns[i].value = ir_new_int(s->graph, about);
  }
  values[last] = (int64_t[]){0, 1};
  counts[last] = 2;
  s->unknowns[last].holds = ir_new_bool(s->graph, (ir_variable){.name = "p"});
  s->unknowns[last].value = ir_of_bool(s->graph, s->unknowns[last].holds);

  s->cases = task_alloc(t, s->case_count, sizeof *s->cases);
  for (size_t i = SAMPLE_UNKNOWNS, period = 1; i-- > 0; period *= counts[i]) {
    s->unknowns[i].in_case = NEW_ARRAY(t, number, s->case_count);
    for (size_t c = 0; c < s->case_count; c++) {
      s->cases[c][i] = values[i][c / period % counts[i]];
      s->unknowns[i].in_case[c] = number_of(s->cases[c][i]);
    }
  }
  return s;
}

static sampled constant(sample *s, number value) {
  sampled made = {number_sign(value) ? IR_TRUE : IR_FALSE, ir_constant(s->graph, value),
                  NEW_ARRAY(s->task, number, s->case_count)};
  for (size_t c = 0; c < s->case_count; c++)
    made.in_case[c] = value;
  return made;
}

static bool has_twins(const number *in, size_t count) {
  for (size_t i = 0; i < count; i++)
    for (size_t k = 0; k < i; k++)
      if (number_compare(in[i], in[k]) == 0)
        return true;
  return false;
}

static bool is_listed(const recipe *r, const number *in) {
  for (size_t row = 0; row < r->row_count; row++) {
    size_t same = 0;
    for (size_t i = 0; i < r->count; i++)
      same += number_compare(in[i], number_of(r->rows[row * r->count + i])) == 0;
    if (same == r->count)
      return true;
  }
  return false;
}

static bool truth_of(const recipe *r, const number *in) {
  size_t trues = 0;
  for (size_t i = 0; i < r->count; i++)
    trues += number_sign(in[i]) != 0;
  switch (r->op) {
  case OP_AND:
  case OP_ALL:
    return trues == r->count;
  case OP_OR:
  case OP_ANY:
    return trues > 0;
  case OP_XOR:
    return trues == 1;
  case OP_IF:
    return in[in[0].small ? 1 : 2].small;
  case OP_IFF:
  case OP_EQUAL:
    return number_compare(in[0], in[1]) == 0;
  case OP_LESS:
    return number_compare(in[0], in[1]) < 0;
  case OP_IMPLIES:
  case OP_LESS_EQUAL:
    return number_compare(in[0], in[1]) <= 0;
  case OP_DISTINCT:
    return !has_twins(in, r->count);
  default:
    return is_listed(r, in);
  }
}

static number value_of(task *t, const recipe *r, const number *in) {
  number total = number_of(0);
  switch (r->op) {
  case OP_MULTIPLY:
    return number_multiply(t, in[0], in[1]);
  case OP_QUOTIENT:
    return number_sign(in[1]) ? number_quotient(t, in[0], in[1]) : total;
  case OP_REMAINDER:
    return number_sign(in[1]) ? number_remainder(t, in[0], in[1]) : total;
  case OP_POWER:
    return number_sign(in[1]) >= 0 ? number_power(t, in[0], in[1], NOWHERE) : total;
  case OP_CHOOSE:
    return in[in[0].small ? 1 : 2];
  case OP_LOOKUP:
    for (size_t i = 1; i < r->count; i++)
      if (number_compare(in[0], number_of((int64_t)i - 1)) == 0)
        return in[i];
    return total;
  default:
    for (size_t i = 0; i < r->count; i++)
      total = number_add(t, total, number_multiply(t, r->coefficients[i], in[i]));
    return total;
  }
}

static ir_bool build_condition(ir *g, const recipe *r, const ir_bool *p, const ir_int *x) {
  static ir_bool (*const connectives[])(ir *, ir_bool, ir_bool) = {ir_and, ir_or, ir_xor, ir_iff,
                                                                   ir_implies};
  static ir_bool (*const comparisons[])(ir *, ir_int, ir_int) = {ir_equal, ir_less, ir_less_equal};
  switch (r->op) {
  case OP_IF:
    return ir_if(g, p[0], p[1], p[2]);
  case OP_ALL:
    return ir_all(g, p, r->count);
  case OP_ANY:
    return ir_any(g, p, r->count);
  case OP_DISTINCT:
    return ir_distinct(g, x, r->count);
  case OP_TABLE:
    return ir_in_table(g, x, r->count, r->rows, r->row_count);
  default:
    return r->op < OP_IF ? connectives[r->op](g, p[0], p[1])
                         : comparisons[r->op - OP_EQUAL](g, x[0], x[1]);
  }
}

static ir_int build_integer(ir *g, const recipe *r, const ir_bool *p, const ir_int *x) {
  static ir_int (*const operators[])(ir *, ir_int, ir_int) = {ir_multiply, ir_quotient,
                                                              ir_remainder, ir_power};
  ir_term terms[MOST_OPERANDS];
  switch (r->op) {
  case OP_COUNT:
    return ir_count(g, p, r->count);
  case OP_SUM:
  case OP_HUGE_SUM:
    for (size_t i = 0; i < r->count; i++)
      terms[i] = (ir_term){r->coefficients[i], x[i]};
    return ir_sum(g, terms, r->count);
  case OP_CHOOSE:
    return ir_choose(g, p[0], x[1], x[2]);
  case OP_LOOKUP:
    return ir_lookup(g, x[0], x + 1, r->count - 1);
  default:
    return operators[r->op - OP_MULTIPLY](g, x[0], x[1]);
  }
}

static sampled cook(sample *s, const recipe *r) {
  ir_bool p[MOST_OPERANDS] = {0};
  ir_int x[MOST_OPERANDS] = {0};
  for (size_t i = 0; i < r->count; i++) {
    p[i] = r->in[i].holds;
    x[i] = r->in[i].value;
  }
  sampled made = {.in_case = NEW_ARRAY(s->task, number, s->case_count)};
  if (r->op < OP_COUNT)
    made.holds = build_condition(s->graph, r, p, x);
  made.value =
      r->op < OP_COUNT ? ir_of_bool(s->graph, made.holds) : build_integer(s->graph, r, p, x);
  for (size_t c = 0; c < s->case_count; c++) {
    number in[MOST_OPERANDS] = {0};
    for (size_t i = 0; i < r->count; i++)
      in[i] = r->in[i].in_case[c];
    made.in_case[c] = r->op < OP_COUNT ? number_of(truth_of(r, in)) : value_of(s->task, r, in);
  }
  return made;
}

// Circuits for products of products of 64-bit numbers would take the tests all day.
static sampled integer_within(sample *s, int depth, size_t bits) {
  for (;;) {
    sampled a = sample_integer(s, depth);
    if (number_bits(ir_least(s->graph, a.value)) <= bits &&
        number_bits(ir_greatest(s->graph, a.value)) <= bits)
      return a;
  }
}

static sampled operand(sample *s, operation op, size_t place, int depth) {
  if (op < OP_EQUAL || op == OP_COUNT || (op == OP_CHOOSE && place == 0))
    return sample_condition(s, depth);
  if (op == OP_POWER)
    return integer_within(s, depth, place == 0 ? 4 : 3);
  if (op >= OP_MULTIPLY && op <= OP_REMAINDER)
    return integer_within(s, depth, place == 0 ? 70 : 6);
  return sample_integer(s, depth);
}

static size_t operand_count(sample *s, operation op) {
  if (op == OP_IF || op == OP_CHOOSE)
    return 3;
  if (op == OP_ALL || op == OP_ANY || op == OP_COUNT)
    return (size_t)pick(s, 0, MOST_OPERANDS);
  bool listed = op == OP_LOOKUP || (op >= OP_DISTINCT && op <= OP_HUGE_SUM);
  return listed ? (size_t)pick(s, 1, 4) : 2;
}

// Most rows are ones that some case has, or the table would seldom hold.
static void add_rows(sample *s, recipe *r) {
  r->row_count = (size_t)pick(s, 0, MOST_ROWS);
  r->rows = NEW_ARRAY(s->task, int64_t, (size_t)MOST_ROWS * MOST_OPERANDS);
  for (size_t row = 0; row < r->row_count; row++)
    for (size_t i = 0, c = any_case(s); i < r->count; i++)
      r->rows[row * r->count + i] = pick(s, 0, 7) ? r->in[i].in_case[c].small : pick(s, -2, 2);
}

static sampled sample_operation(sample *s, operation op, int depth) {
  recipe r = {.op = op, .count = operand_count(s, op)};
  for (size_t i = 0; i < r.count; i++) {
    r.in[i] = operand(s, op, i, pick(s, 0, depth));
    r.coefficients[i] = number_of(op == OP_COUNT ? 1 : pick(s, -4, 11));
    if (op == OP_HUGE_SUM) {
      number scale = number_power(s->task, number_of(10), number_of(pick(s, 0, 22)), NOWHERE);
      r.coefficients[i] = number_multiply(s->task, r.coefficients[i], scale);
    }
  }
  if (op == OP_TABLE)
    add_rows(s, &r);
  return cook(s, &r);
}

// Against a value that it takes, so that both outcomes are likely.
static sampled compared(sample *s, sampled a) {
  sampled pivot = constant(s, a.in_case[any_case(s)]);
  recipe r = {.op = (operation)pick(s, OP_EQUAL, OP_LESS_EQUAL), .count = 2};
  int side = pick(s, 0, 1);
  r.in[side] = a;
  r.in[1 - side] = pivot;
  return cook(s, &r);
}

sampled sample_integer(sample *s, int depth) {
  if (depth > 0)
    return sample_operation(s, (operation)pick(s, OP_COUNT, OPERATIONS - 1), depth - 1);
  if (pick(s, 0, 4) == 0)
    return constant(s, number_of(pick(s, -3, 6)));
  return s->unknowns[pick(s, 0, SAMPLE_UNKNOWNS - 1)];
}

sampled sample_condition_on(sample *s, operation op, int depth) {
  sampled made = sample_operation(s, op, depth);
  return op < OP_COUNT ? made : compared(s, made);
}

sampled sample_negation(sample *s, sampled condition) {
  sampled made = {ir_not(condition.holds), ir_of_bool(s->graph, ir_not(condition.holds)),
                  NEW_ARRAY(s->task, number, s->case_count)};
  for (size_t c = 0; c < s->case_count; c++)
    made.in_case[c] = number_of(!condition.in_case[c].small);
  return made;
}

sampled sample_condition(sample *s, int depth) {
  sampled made;
  if (depth > 0)
    made = sample_condition_on(s, (operation)pick(s, 0, OPERATIONS - 1), depth - 1);
  else if (pick(s, 0, 3) == 0)
    made = s->unknowns[SAMPLE_UNKNOWNS - 1];
  else
    made = compared(s, sample_integer(s, 0));
  return pick(s, 0, 1) ? made : sample_negation(s, made);
}
