// Exact arithmetic. An open number is a quotient of two integer terms that is not kept in lowest
// terms, so the IR needs no fractions: comparisons multiply them out.

#include "frontends/lang/eval/operation.h"

typedef struct ratio {
  const term *above, *below;
} ratio;

static ratio ratio_of(evaluator *ev, const value *v) {
  return (ratio){value_term(ev, v), value_denominator(ev, v)};
}

static void require_number(const site *at, const value *v) {
  if (!value_is_numeric(v))
    site_refuse(at, "a number", v);
}

// Fixed numbers

static const value *fixed_result(const site *at, number a, number b) {
  static number (*const compute[])(task *, number, number) = {
      [OP_ADD] = number_add,           [OP_SUBTRACT] = number_subtract,
      [OP_MULTIPLY] = number_multiply, [OP_DIVIDE] = number_divide,
      [OP_QUOTIENT] = number_quotient, [OP_REMAINDER] = number_remainder};
  if (at->op >= OP_DIVIDE && !number_sign(b))
    return &value_undefined;
  if (at->op == OP_MULTIPLY && a.big && b.big && number_is_integer(a) && number_is_integer(b))
    task_limit(at->ev->task, LIMIT_BITS, number_bits(a) + number_bits(b) - 1, at->expr->where);
  return value_exact(at->ev, compute[at->op](at->ev->task, a, b));
}

static const value *fixed_power(const site *at, number base, number exponent) {
  if (!number_is_integer(exponent) || (!number_sign(base) && number_sign(exponent) < 0))
    return &value_undefined;
  return value_exact(at->ev, number_power(at->ev->task, base, exponent, at->expr->where));
}

// Open numbers

static const term *is_negative(terms *table, const term *a) {
  if (number_sign(a->least) >= 0 || number_sign(a->greatest) < 0)
    return term_small(table, number_sign(a->least) < 0);
  return term_less(table, a, &term_false);
}

static const term *is_nonzero(terms *table, const term *a) {
  if (number_sign(a->least) > 0 || number_sign(a->greatest) < 0)
    return &term_true;
  return term_not(table, term_equal(table, a, &term_false));
}

static const term *negated_if(terms *table, const term *condition, const term *a) {
  return condition == &term_false ? a : term_if(table, condition, term_negate(table, a), a);
}

// Brings both over one denominator: the least, if they are known.
static void align(evaluator *ev, ratio *a, ratio *b) {
  if (a->below == b->below)
    return;
  const term *for_a = b->below;
  const term *for_b = a->below;
  if (term_is_constant(for_a) && term_is_constant(for_b)) {
    const term *shared = term_constant(ev->terms, number_gcd(ev->task, for_a->least, for_b->least));
    for_a = term_quotient(ev->terms, for_a, shared);
    for_b = term_quotient(ev->terms, for_b, shared);
  }
  a->above = term_multiply(ev->terms, a->above, for_a);
  b->above = term_multiply(ev->terms, b->above, for_b);
  a->below = b->below = term_multiply(ev->terms, a->below, for_a);
}

static const value *open_division(evaluator *ev, const term *above, const term *below) {
  terms *table = ev->terms;
  const term *flip = is_negative(table, below);
  return value_where(
      ev, value_fraction(ev, negated_if(table, flip, above), negated_if(table, flip, below)),
      is_nonzero(table, below));
}

static const value *open_result(const site *at, ratio a, ratio b) {
  evaluator *ev = at->ev;
  terms *table = ev->terms;
  if (at->op == OP_MULTIPLY)
    return value_fraction(ev, term_multiply(table, a.above, b.above),
                          term_multiply(table, a.below, b.below));
  align(ev, &a, &b);
  switch (at->op) {
  case OP_DIVIDE:
    return open_division(ev, a.above, b.above);
  case OP_QUOTIENT:
    return value_where(ev, value_of_integer(ev, term_quotient(table, a.above, b.above)),
                       is_nonzero(table, b.above));
  case OP_REMAINDER:
    return value_where(ev, value_fraction(ev, term_remainder(table, a.above, b.above), a.below),
                       is_nonzero(table, b.above));
  default:
    b.above = negated_if(table, term_small(table, at->op == OP_SUBTRACT), b.above);
    return value_fraction(ev, term_add(table, a.above, b.above), a.below);
  }
}

static const term *raised(terms *table, const term *base, const term *magnitude) {
  return base == &term_true ? base : term_power(table, base, magnitude);
}

// A negative exponent turns the base upside down.
static const value *open_power(evaluator *ev, ratio base, const term *exponent) {
  terms *table = ev->terms;
  const term *inverse = is_negative(table, exponent);
  const term *magnitude = negated_if(table, inverse, exponent);
  const term *above = raised(table, base.above, magnitude);
  const term *below = raised(table, base.below, magnitude);
  if (inverse == &term_false)
    return value_fraction(ev, above, below);
  return open_division(ev, term_if(table, inverse, below, above),
                       term_if(table, inverse, above, below));
}

// Operators

const value *arithmetic_floor(evaluator *ev, const value *a) {
  if (!a->open)
    return value_exact(ev, number_quotient(ev->task, a->number, number_of(1)));
  return value_of_integer(ev, term_quotient(ev->terms, a->numerator, a->denominator));
}

const term *arithmetic_is_integer(evaluator *ev, const value *a) {
  if (!a->open || a->denominator == &term_true)
    return a->open || number_is_integer(a->number) ? &term_true : &term_false;
  return term_equal(ev->terms, term_remainder(ev->terms, a->numerator, a->denominator),
                    &term_false);
}

static const value *binary(const site *at, const value *a, const value *b) {
  if (at->op == OP_ADD && (a->kind == VALUE_STRING || b->kind == VALUE_STRING))
    return string_add(at, a, b);
  require_number(at, a);
  require_number(at, b);
  if (!a->open && !b->open)
    return fixed_result(at, a->number, b->number);
  ratio first = ratio_of(at->ev, a);
  return open_result(at, first, ratio_of(at->ev, b));
}

static const value *power(const site *at, const value *a, const value *b) {
  evaluator *ev = at->ev;
  require_number(at, a);
  require_number(at, b);
  if (!a->open && !b->open)
    return fixed_power(at, a->number, b->number);
  const term *whole = arithmetic_is_integer(ev, b);
  const term *exponent = value_term(ev, arithmetic_floor(ev, b));
  return value_where(ev, open_power(ev, ratio_of(ev, a), exponent), whole);
}

const value *arithmetic_abs(const site *at, const value *a, const value *none UNUSED) {
  evaluator *ev = at->ev;
  require_number(at, a);
  if (!a->open)
    return value_exact(ev,
                       number_sign(a->number) < 0 ? number_negate(ev->task, a->number) : a->number);
  const term *flip = is_negative(ev->terms, a->numerator);
  return value_fraction(ev, negated_if(ev->terms, flip, a->numerator), a->denominator);
}

const value *arithmetic(const site *at, const value *a, const value *b) {
  return spread(at, binary, a, b);
}

const value *arithmetic_power(const site *at, const value *a, const value *b) {
  return spread(at, power, a, b);
}

const value *arithmetic_negate(const site *at, const value *a) {
  return arithmetic(&(site){at->ev, at->expr, OP_SUBTRACT}, value_boolean(false), a);
}

// Long sums

void total_add(const site *at, total *sum, const value *v) {
  evaluator *ev = at->ev;
  if (at->op == OP_SUBTRACT)
    v = arithmetic_negate(at, v);
  else if (v->kind == VALUE_CHOICE) // of booleans and numbers, which this merges
    v = arithmetic(&(site){ev, at->expr, OP_MULTIPLY}, value_boolean(true), v);
  if (v->kind != VALUE_UNDEFINED)
    require_number(at, v);
  if (v->kind == VALUE_UNDEFINED || (v->open && v->denominator != &term_true)) {
    sum->rest = sum->rest ? arithmetic(&(site){ev, at->expr, OP_ADD}, sum->rest, v) : v;
  } else if (v->open) {
    vec_push(ev->task, &sum->integers, v->numerator);
    if (v->defined != &term_true)
      vec_push(ev->task, &sum->defined, v->defined);
  } else {
    sum->fixed = number_add(ev->task, sum->fixed, v->number);
    if (!number_is_small(sum->fixed))
      eval_expand(ev, value_number(ev->task, sum->fixed)->size, NOWHERE);
  }
}

const value *total_value(const site *at, const total *sum) {
  evaluator *ev = at->ev;
  site adding = {ev, at->expr, OP_ADD};
  const value *result = value_exact(ev, sum->fixed);
  if (sum->integers.count) {
    const value *open =
        value_of_integer(ev, term_sum(ev->terms, sum->integers.items, sum->integers.count));
    result = value_where(ev, arithmetic(&adding, open, result),
                         term_all(ev->terms, sum->defined.items, sum->defined.count));
  }
  return sum->rest ? arithmetic(&adding, result, sum->rest) : result;
}
