// Two ways to judge a constraint early. Bounds show when the leading digits cannot work, whatever
// the rest are. The residue shows the same of the trailing digits: once the last two of every
// number are known, an equation between polynomials must already hold modulo 100.

#include "presolve/constraint.h"

static interval table(const instruction *step, const interval *results) {
  for (int64_t r = 0; r < step->factor; r++) {
    const int64_t *row = step->rows + r * step->count;
    bool fits = true, known = true;
    for (size_t i = 0; i < step->count && fits; i++) {
      interval column = results[step->operands[i]];
      fits = column.low <= (double)row[i] && (double)row[i] <= column.high;
      known = known && interval_is_point(column);
    }
    if (fits)
      return (interval){known, 1};
  }
  return (interval){0, 0};
}

static ALWAYS_INLINE interval bounds(const instruction *step, const interval *results) {
  const size_t *in = step->operands;
  switch (step->code) {
  case DO_FORM:
  case DO_CONSTANT:
    return step->bounds;
  case DO_ADD:
    return interval_add(results[in[0]], interval_scale(results[in[1]], (double)step->factor));
  case DO_MULTIPLY:
    return interval_multiply(results[in[0]], results[in[1]]);
  case DO_QUOTIENT:
    return interval_quotient(results[in[0]], results[in[1]]);
  case DO_REMAINDER:
    return interval_remainder(results[in[0]], results[in[1]]);
  case DO_POWER:
    return interval_power(results[in[0]], results[in[1]]);
  case DO_LOOKUP:
    return interval_lookup((interval_list){results, in, step->count});
  case DO_CHOOSE:
    return interval_choose(results[in[0]], results[in[1]], results[in[2]]);
  case DO_IS_ZERO:
    return interval_equal(results[in[0]], (interval){0, 0});
  case DO_AT_MOST_ZERO:
    return interval_at_most(results[in[0]], (interval){0, 0});
  case DO_NOT:
    return interval_not(results[in[0]]);
  case DO_AND:
    return interval_all((interval_list){results, in, step->count});
  case DO_XOR:
    return interval_not(interval_equal(results[in[0]], results[in[1]]));
  case DO_DISTINCT:
    return interval_distinct((interval_list){results, in, step->count});
  case DO_TABLE:
    break;
  }
  return table(step, results);
}

interval instruction_bounds(const instruction *step, const interval *results) {
  return bounds(step, results);
}

interval instructions_run(const instruction_list *steps, const partial_sum *const *forms,
                          interval *registers) {
  interval result = {0};
  for (const instruction *step = steps->items, *end = step + steps->count; step < end; step++) {
    if (step->code == DO_FORM) {
      const partial_sum *f = forms[step->factor];
      result = interval_rounded((double)(f->value + f->least), (double)(f->value + f->greatest));
    } else {
      result = bounds(step, registers);
    }
    registers[step->target] = result;
  }
  return result;
}

size_t instruction_reads(const instruction *step) {
  if (step->code == DO_TABLE)
    return step->count * (size_t)step->factor;
  return step->code == DO_DISTINCT ? (size_t)step->count * step->count / 2 : step->count;
}

// The parts may wrap round, which changes nothing modulo 2^64.
int64_t constraint_residue(const constraint *r, const partial_sum *const *forms,
                           uint64_t *results) {
  const instruction *step = r->program.items;
  for (uint64_t *result = results; step->code != DO_IS_ZERO; step++, result++) {
    if (step->code == DO_FORM)
      *result = (uint64_t)forms[step->factor]->value;
    else if (step->code == DO_CONSTANT)
      *result = (uint64_t)step->factor;
    else if (step->code == DO_MULTIPLY)
      *result = results[step->operands[0]] * results[step->operands[1]];
    else
      *result = results[step->operands[0]] + (uint64_t)step->factor * results[step->operands[1]];
  }
  return (int64_t)results[step->operands[0]];
}

uint64_t common_divisor(uint64_t a, uint64_t b) {
  while (a > 1) {
    uint64_t rest = b % a;
    b = a;
    a = rest;
  }
  return a ? 1 : b;
}

uint64_t constraint_modulus(const constraint *r, const uint64_t *forms, uint64_t *results) {
  const instruction *step = r->program.items;
  for (uint64_t *result = results; step->code != DO_IS_ZERO; step++, result++) {
    if (step->code == DO_FORM) {
      *result = forms[step->factor];
      continue;
    }
    int64_t second = (int64_t)results[step->operands[1]], scaled;
    if (step->code == DO_ADD && !__builtin_mul_overflow(second, step->factor, &scaled) &&
        scaled != INT64_MIN)
      second = scaled < 0 ? -scaled : scaled;
    *result = common_divisor(results[step->operands[0]], (uint64_t)second);
  }
  return results[step->operands[0]];
}
