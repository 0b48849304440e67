// Expressions as fractions of IR integers. Fractions are compared by multiplying across, and the IR
// folds away the denominators of 1, so an equation without / costs nothing for this.

#include "frontends/cryptarithm/fraction.h"

#include "frontends/lang/syntax/expr.h"

static crypt_fraction whole(ir *g, ir_int value) {
  return (crypt_fraction){value, ir_small(g, 1), IR_TRUE};
}

bool crypt_is_whole(const ir *g, crypt_fraction a) {
  return number_compare(ir_least(g, a.denominator), number_of(1)) == 0 &&
         number_compare(ir_greatest(g, a.denominator), number_of(1)) == 0;
}

static ir_bool is_zero(ir *g, ir_int a) {
  return ir_equal(g, a, ir_small(g, 0));
}

static ir_bool is_negative(ir *g, ir_int a) {
  return ir_less(g, a, ir_small(g, 0));
}

static ir_int negated(ir *g, ir_int a) {
  return ir_subtract(g, ir_small(g, 0), a);
}

static ir_int negated_if(ir *g, ir_bool condition, ir_int a) {
  return condition == IR_FALSE ? a : ir_choose(g, condition, negated(g, a), a);
}

static bool varies(const ir *g, ir_int a) {
  return number_compare(ir_least(g, a), ir_greatest(g, a)) < 0;
}

// An item of the table, or past its end the last.
static ir_int look_up(ir *g, ir_int index, const ir_int *items, size_t count) {
  return ir_choose(g, ir_less(g, index, ir_small(g, (int64_t)count)),
                   ir_lookup(g, index, items, count), items[count - 1]);
}

// For `a` that is not negative. A plain choice would keep the bounds of `a`; a table does not.
static ir_int no_more_than(ir *g, ir_int a, size_t most) {
  if (!varies(g, a) || number_compare(ir_greatest(g, a), number_of((int64_t)most)) <= 0)
    return a;
  ir_int *items = NEW_ARRAY(ir_task(g), ir_int, most + 1);
  for (size_t i = 0; i <= most; i++)
    items[i] = ir_small(g, (int64_t)i);
  return look_up(g, a, items, most + 1);
}

// A letter's coefficient is the word with 1 for that letter and 0 for the others. A term for each
// place would be quadratic in the length.
static ir_int word_value(const crypt_lowering *l, const crypt_word *word) {
  ir *g = l->graph;
  task *t = ir_task(g);
  VEC(ir_term) terms = {0};
  char *digits = NEW_ARRAY(t, char, word->length);
  bool *taken = NEW_ARRAY(t, bool, word->length);
  for (size_t i = 0; i < word->length; i++) {
    if (taken[i])
      continue;
    task_poll(t);
    const crypt_place *place = &word->places[i];
    for (size_t k = i; k < word->length; k++) {
      bool same =
          word->places[k].unknown == place->unknown && word->places[k].digit == place->digit;
      digits[k] = same ? '1' : '0';
      taken[k] |= same;
    }
    number coefficient = number_parse(t, digits + i, word->length - i, l->puzzle->rules.base);
    ir_int value =
        place->unknown == CRYPT_NONE ? ir_small(g, place->digit) : l->digits[place->unknown];
    vec_push(t, &terms, (ir_term){coefficient, value});
  }
  return ir_sum(g, terms.items, terms.count);
}

static crypt_fraction apply(ir *g, crypt_fraction a, expr_operator op, crypt_fraction b) {
  ir_bool defined = ir_and(g, a.defined, b.defined);
  if (op == OP_MULTIPLY)
    return (crypt_fraction){ir_multiply(g, a.numerator, b.numerator),
                            ir_multiply(g, a.denominator, b.denominator), defined};
  ir_int x = ir_multiply(g, a.numerator, b.denominator);
  ir_int y = ir_multiply(g, b.numerator, a.denominator);
  if (op == OP_ADD)
    return (crypt_fraction){ir_add(g, x, y), ir_multiply(g, a.denominator, b.denominator), defined};

  defined = ir_and(g, defined, ir_not(is_zero(g, b.numerator)));
  if (op == OP_QUOTIENT)
    return (crypt_fraction){ir_quotient(g, x, y), ir_small(g, 1), defined};
  if (op == OP_REMAINDER)
    return (crypt_fraction){ir_remainder(g, x, y), ir_multiply(g, a.denominator, b.denominator),
                            defined};
  ir_bool flip = is_negative(g, y);
  return (crypt_fraction){negated_if(g, flip, x), negated_if(g, flip, y), defined};
}

// The same value, undefined where it is no integer.
static crypt_fraction as_integer(ir *g, crypt_fraction a) {
  if (crypt_is_whole(g, a))
    return a;
  ir_bool divides = is_zero(g, ir_remainder(g, a.numerator, a.denominator));
  return (crypt_fraction){ir_quotient(g, a.numerator, a.denominator), ir_small(g, 1),
                          ir_and(g, a.defined, divides)};
}

// The integers are added all at once, so that a long sum takes linear time.
static crypt_fraction lower_sum(crypt_lowering *l, const expr *e) {
  ir *g = l->graph;
  ir_term *integers = NEW_ARRAY(ir_task(g), ir_term, e->count);
  size_t count = 0;
  size_t depth = 0;
  crypt_fraction rest = whole(g, ir_small(g, 0));
  for (size_t i = 0; i < e->count; i++) {
    crypt_fraction a = crypt_lower_value(l, e->operands[i]);
    bool minus = i > 0 && e->operators[i - 1] == OP_SUBTRACT;
    if (crypt_is_whole(g, a) && a.defined == IR_TRUE) {
      integers[count++] = (ir_term){number_of(minus ? -1 : 1), a.numerator};
      continue;
    }
    task_limit(ir_task(g), LIMIT_NESTING, ++depth, e->operands[i]->where);
    a.numerator = minus ? negated(g, a.numerator) : a.numerator;
    rest = apply(g, rest, OP_ADD, a);
  }
  crypt_fraction sum = whole(g, ir_sum(g, integers, count));
  return depth ? apply(g, rest, OP_ADD, sum) : sum;
}

static crypt_fraction lower_product(crypt_lowering *l, const expr *e) {
  task_limit(ir_task(l->graph), LIMIT_NESTING, e->count, e->where);
  crypt_fraction a = crypt_lower_value(l, e->operands[0]);
  for (size_t i = 1; i < e->count; i++)
    a = apply(l->graph, a, e->operators[i - 1], crypt_lower_value(l, e->operands[i]));
  return a;
}

static ir_int raised(ir *g, ir_int base, ir_int exponent, span where) {
  task *t = ir_task(g);
  if (number_sign(ir_greatest(g, exponent)) > 0) // refuses a power too large, at its place
    (void)number_power(t, ir_greatest(g, base), ir_greatest(g, exponent), where);
  bool is_one = ir_equal(g, base, ir_small(g, 1)) == IR_TRUE;
  return is_one ? ir_small(g, 1) : ir_power(g, base, exponent);
}

static crypt_fraction lower_power(crypt_lowering *l, const expr *e) {
  ir *g = l->graph;
  crypt_fraction base = crypt_lower_value(l, e->operands[0]);
  crypt_fraction exponent = as_integer(g, crypt_lower_value(l, e->operands[1]));
  ir_bool negative = is_negative(g, exponent.numerator);
  ir_int size = negated_if(g, negative, exponent.numerator);
  if (number_sign(l->ceiling) > 0)
    size = no_more_than(g, size, number_bits(l->ceiling));
  crypt_fraction power = {raised(g, base.numerator, size, e->where),
                          raised(g, base.denominator, size, e->where),
                          ir_and(g, base.defined, exponent.defined)};
  if (negative == IR_FALSE)
    return power;
  crypt_fraction inverse = apply(g, whole(g, ir_small(g, 1)), OP_DIVIDE, power);
  return (crypt_fraction){ir_choose(g, negative, inverse.numerator, power.numerator),
                          ir_choose(g, negative, inverse.denominator, power.denominator),
                          ir_if(g, negative, inverse.defined, power.defined)};
}

// A table, which ends at the ceiling if there is one.
static crypt_fraction lower_factorial(crypt_lowering *l, const expr *e) {
  ir *g = l->graph;
  task *t = ir_task(g);
  crypt_fraction a = as_integer(g, crypt_lower_value(l, e->operands[0]));
  number last = ir_greatest(g, a.numerator);
  bool capped = number_sign(l->ceiling) > 0 && varies(g, a.numerator);
  if (!capped && number_sign(last) > 0)
    (void)number_factorial(t, last, e->where); // refuses one too large before the table is begun

  VEC(ir_int) table = {0};
  number factorial = number_of(1);
  vec_push(t, &table, ir_small(g, 1));
  for (int64_t n = 1; number_compare(number_of(n), last) <= 0; n++) {
    task_poll(t);
    factorial = number_multiply(t, factorial, number_of(n));
    vec_push(t, &table, ir_constant(g, factorial));
    if (capped && number_compare(factorial, l->ceiling) >= 0)
      break;
  }
  return (crypt_fraction){look_up(g, a.numerator, table.items, table.count), ir_small(g, 1),
                          ir_and(g, a.defined, ir_not(is_negative(g, a.numerator)))};
}

crypt_fraction crypt_lower_value(crypt_lowering *l, const expr *tree) {
  ir *g = l->graph;
  task_poll(ir_task(g));
  switch (tree->kind) {
  case EXPR_NUMBER:
    return whole(g, ir_constant(g, tree->number));
  case EXPR_NAME:
    return whole(g, word_value(l, l->puzzle->words.items[tree->number.small]));
  case EXPR_NEGATE:
    return apply(g, whole(g, ir_small(g, -1)), OP_MULTIPLY,
                 crypt_lower_value(l, tree->operands[0]));
  case EXPR_CALL: {
    crypt_fraction a = crypt_lower_value(l, tree->operands[0]);
    a.numerator = negated_if(g, is_negative(g, a.numerator), a.numerator);
    return a;
  }
  case EXPR_FACTORIAL:
    return lower_factorial(l, tree);
  case EXPR_POWER:
    return lower_power(l, tree);
  case EXPR_PRODUCT:
    return lower_product(l, tree);
  default:
    return lower_sum(l, tree);
  }
}

// Whether it has a factorial, or an exponent that is no constant.
static bool explodes(const expr *e) {
  bool found =
      e->kind == EXPR_FACTORIAL || (e->kind == EXPR_POWER && e->operands[1]->kind != EXPR_NUMBER);
  for (size_t i = 0; !found && i < e->count; i++)
    found = explodes(e->operands[i]);
  return found;
}

// Whether it neither subtracts nor divides.
static bool only_grows(const expr *e) {
  for (size_t i = 0; i < e->count; i++) {
    bool shrinks = i > 0 && e->operators && e->operators[i - 1] != OP_ADD &&
                   e->operators[i - 1] != OP_MULTIPLY;
    if (shrinks || !only_grows(e->operands[i]))
      return false;
  }
  return e->kind != EXPR_NEGATE;
}

// ABC^DEF has thousands of bits, but beside GHIJ all that matters is whether it passes 9999. On a
// side that only grows, exponents and factorials can stop where they pass the other side.
static crypt_fraction lower_beside(crypt_lowering *l, const expr *e, crypt_fraction other) {
  number most = ir_greatest(l->graph, other.numerator);
  if (only_grows(e))
    l->ceiling =
        number_add(ir_task(l->graph), number_sign(most) > 0 ? most : number_of(1), number_of(1));
  crypt_fraction value = crypt_lower_value(l, e);
  l->ceiling = number_of(0);
  return value;
}

static ir_bool compare(ir *g, ir_int x, expr_operator op, ir_int y) {
  switch (op) {
  case OP_EQUAL:
    return ir_equal(g, x, y);
  case OP_UNEQUAL:
    return ir_not(ir_equal(g, x, y));
  case OP_LESS:
    return ir_less(g, x, y);
  case OP_AT_MOST:
    return ir_less_equal(g, x, y);
  case OP_GREATER:
    return ir_less(g, y, x);
  default:
    return ir_less_equal(g, y, x);
  }
}

ir_bool crypt_lower_comparison(crypt_lowering *l, const expr *tree) {
  ir *g = l->graph;
  size_t first = explodes(tree->operands[0]);
  crypt_fraction sides[2];
  sides[first] = crypt_lower_value(l, tree->operands[first]);
  sides[1 - first] = lower_beside(l, tree->operands[1 - first], sides[first]);
  ir_int x = ir_multiply(g, sides[0].numerator, sides[1].denominator);
  ir_int y = ir_multiply(g, sides[1].numerator, sides[0].denominator);
  return ir_and(g, ir_and(g, sides[0].defined, sides[1].defined),
                compare(g, x, tree->operators[0], y));
}

// Multiplying across hides that each fraction of a sum bounds the others. So each is also rounded
// down to hundredths, by a table, and the roundings must nearly cancel.

enum { ESTIMATE_SCALE = 100, ESTIMATE_PAIRS_MAX = 1024, ESTIMATE_FRACTIONS_MAX = 8 };

typedef struct estimate {
  VEC(ir_term) terms;
  int64_t fractions;
} estimate;

static number value_count(ir *g, ir_int a) {
  task *t = ir_task(g);
  return number_add(t, number_subtract(t, ir_greatest(g, a), ir_least(g, a)), number_of(1));
}

static bool add_estimate(crypt_lowering *l, estimate *sum, const expr *e, int64_t scale) {
  ir *g = l->graph;
  if (e->kind == EXPR_SUM) {
    for (size_t i = 0; i < e->count; i++)
      if (!add_estimate(l, sum, e->operands[i],
                        i > 0 && e->operators[i - 1] == OP_SUBTRACT ? -scale : scale))
        return false;
    return true;
  }
  crypt_fraction a = crypt_lower_value(l, e);
  ir_int scaled = ir_multiply(g, ir_small(g, scale), a.numerator);
  vec_push(ir_task(g), &sum->terms, (ir_term){number_of(1), ir_quotient(g, scaled, a.denominator)});
  if (crypt_is_whole(g, a))
    return true;
  number pairs =
      number_multiply(ir_task(g), value_count(g, a.numerator), value_count(g, a.denominator));
  return ++sum->fractions <= ESTIMATE_FRACTIONS_MAX &&
         number_compare(pairs, number_of(ESTIMATE_PAIRS_MAX)) <= 0;
}

ir_bool crypt_lower_estimate(crypt_lowering *l, const expr *tree) {
  ir *g = l->graph;
  estimate sum = {0};
  if (tree->operators[0] != OP_EQUAL || explodes(tree) ||
      !add_estimate(l, &sum, tree->operands[0], ESTIMATE_SCALE) ||
      !add_estimate(l, &sum, tree->operands[1], -ESTIMATE_SCALE) || sum.fractions < 3)
    return IR_TRUE;
  ir_int total = ir_sum(g, sum.terms.items, sum.terms.count);
  return ir_and(g, ir_less(g, ir_small(g, -sum.fractions), total),
                ir_less_equal(g, total, ir_small(g, 0)));
}
