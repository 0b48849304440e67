// Two ways to judge a rule early. Bounds show when the leading digits cannot work, whatever the
// rest are. The residue shows the same of the trailing digits: once the last two of every number
// are known, an equation between polynomials must already hold modulo 100.

#include "presolve/rule.h"

static interval truth(bool possible, bool certain) {
  return (interval){certain, possible};
}

static interval lookup(const instruction *step, const interval *results) {
  interval index = results[step->operands[0]];
  interval all = {INFINITY, -INFINITY};
  if (index.low < 0 || index.high >= step->count - 1)
    all = (interval){0, 0};
  for (uint32_t i = 0; i + 1 < step->count && i <= index.high; i++)
    if (i >= index.low)
      all = interval_join(all, results[step->operands[i + 1]]);
  return all;
}

static interval conjunction(const instruction *step, const interval *results) {
  bool certain = true;
  for (size_t i = 0; i < step->count; i++) {
    interval item = results[step->operands[i]];
    if (item.high == 0)
      return item;
    certain = certain && item.low == 1;
  }
  return truth(true, certain);
}

static interval distinct(const instruction *step, const interval *results) {
  bool certain = true;
  for (size_t i = 0; i < step->count; i++)
    for (size_t k = 0; k < i; k++) {
      interval a = results[step->operands[i]], b = results[step->operands[k]];
      if (a.high < b.low || b.high < a.low)
        continue;
      if (interval_is_point(a) && interval_is_point(b))
        return truth(false, false);
      certain = false;
    }
  return truth(true, certain);
}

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
      return truth(true, known);
  }
  return truth(false, false);
}

static interval uncommon_bounds(const instruction *step, const interval *results) {
  const uint32_t *in = step->operands;
  interval a = results[in[0]];
  switch (step->code) {
  case DO_QUOTIENT:
    return interval_quotient(a, results[in[1]]);
  case DO_REMAINDER:
    return interval_remainder(a, results[in[1]]);
  case DO_POWER:
    return interval_power(a, results[in[1]]);
  case DO_LOOKUP:
    return lookup(step, results);
  case DO_CHOOSE:
    if (interval_is_point(a))
      return results[in[a.low == 1 ? 1 : 2]];
    return interval_join(results[in[1]], results[in[2]]);
  case DO_AND:
    return conjunction(step, results);
  case DO_XOR:
    return truth(a.low != results[in[1]].high || a.high != results[in[1]].low,
                 a.high < results[in[1]].low || results[in[1]].high < a.low);
  case DO_DISTINCT:
    return distinct(step, results);
  default:
    return table(step, results);
  }
}

static inline interval bounds(const instruction *step, const interval *results) {
  if (step->code == DO_CONSTANT)
    return step->bounds;
  interval a = results[step->operands[0]];
  switch (step->code) {
  case DO_ADD:
    return interval_add(a, interval_scale(results[step->operands[1]], (double)step->factor));
  case DO_MULTIPLY:
    return interval_multiply(a, results[step->operands[1]]);
  case DO_IS_ZERO:
    return truth(a.low <= 0 && a.high >= 0, a.low == 0 && a.high == 0);
  case DO_AT_MOST_ZERO:
    return truth(a.low <= 0, a.high <= 0);
  case DO_NOT:
    return (interval){1 - a.high, 1 - a.low};
  default:
    return uncommon_bounds(step, results);
  }
}

interval instruction_bounds(const instruction *step, const interval *results) {
  return bounds(step, results);
}

interval instructions_run(const instruction_list *steps, const tally *const *forms,
                          interval *registers) {
  interval result = {0};
  for (const instruction *step = steps->items, *end = step + steps->count; step < end; step++) {
    if (step->code == DO_FORM) {
      const tally *f = forms[step->factor];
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
int64_t rule_residue(const rule *r, const tally *const *forms, uint64_t *results) {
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

uint64_t rule_modulus(const rule *r, const uint64_t *forms, uint64_t *results) {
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
