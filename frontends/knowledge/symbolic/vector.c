// The circuits of arithmetic, built of diagrams. A term's bounds say how many bits its value needs,
// so sums, products and powers are worked out modulo that width.

#include "frontends/knowledge/symbolic/vector.h"

#include "ir/domain.h"

#include <stdlib.h>
#include <string.h>

vector vector_new(calculator c, size_t width) {
  task_poll(c.task);
  return (vector){bdd_held(c.task, c.m, width), width};
}

static bdd bit(vector a, size_t index) {
  return a.bits[index < a.width ? index : a.width - 1];
}

static bdd sign(vector a) {
  return a.bits[a.width - 1];
}

static size_t wider(size_t a, size_t b) {
  return a > b ? a : b;
}

static size_t width_between(number least, number greatest) {
  return wider(number_bits(least), number_bits(greatest)) + 1;
}

static void assign(vector to, vector from) {
  for (size_t i = 0; i < to.width; i++)
    to.bits[i] = bit(from, i);
}

vector vector_of_condition(calculator c, bdd condition) {
  vector made = vector_new(c, 2);
  made.bits[0] = condition;
  return made;
}

vector vector_of_number(calculator c, number a) {
  vector made = vector_new(c, number_bits(a) + 1);
  for (size_t i = 0; i < made.width; i++)
    made.bits[i] = number_bit(a, i);
  return made;
}

// Comparisons

bdd vector_equal(calculator c, vector a, vector b) {
  bdd same = BDD_TRUE;
  for (size_t i = wider(a.width, b.width); i-- > 0;)
    same = bdd_and(c.m, same, bdd_not(bdd_xor(c.m, bit(a, i), bit(b, i))));
  return same;
}

bdd vector_less(calculator c, vector a, vector b) {
  const size_t width = wider(a.width, b.width);
  bdd less = BDD_FALSE;
  for (size_t i = 0; i < width; i++)
    less = bdd_if(c.m, bdd_xor(c.m, bit(a, i), bit(b, i)), bit(i + 1 < width ? b : a, i), less);
  return less;
}

// Values beyond the operands' bounds are left out, since each would double the diagram's width.
static bdd distinct(calculator c, const term *a, const vector *items) {
  const size_t count = a->count;
  bdd *all = bdd_held(c.task, c.m, 1);
  *all = BDD_TRUE;
  for (size_t i = count; i-- > 0;) {
    bdd_collect(c.m);
    const bdd low = vector_less(c, items[i], vector_of_number(c, a->operands[i]->least));
    const bdd high = vector_less(c, vector_of_number(c, a->operands[i]->greatest), items[i]);
    *all = bdd_and(c.m, *all, bdd_not(bdd_or(c.m, low, high)));
    for (size_t k = i + 1; k < count; k++, task_poll(c.task)) {
      bdd_collect(c.m);
      *all = bdd_and(c.m, *all, bdd_not(vector_equal(c, items[i], items[k])));
    }
  }
  return *all;
}

// All hold, or if `negated` is 1, any does.
static bdd junction(calculator c, const vector *items, size_t count, bdd negated) {
  bdd *each = bdd_held(c.task, c.m, count);
  for (size_t i = 0; i < count; i++)
    each[i] = items[i].bits[0] ^ negated;
  return bdd_all(c.m, each, count) ^ negated;
}

// Sums and products

// Adds `a`, shifted left, where `wanted` holds. If `negated` is 1 it subtracts.
static void accumulate(calculator c, vector total, vector a, size_t shift, bdd wanted,
                       bdd negated) {
  task_poll(c.task);
  bdd carry = negated;
  for (size_t i = shift; wanted != BDD_FALSE && i < total.width; i++) {
    const bdd added = bdd_and(c.m, wanted, bit(a, i - shift)) ^ negated;
    const bdd differ = bdd_xor(c.m, total.bits[i], added);
    total.bits[i] = bdd_xor(c.m, differ, carry);
    carry = i + 1 < total.width ? bdd_if(c.m, differ, carry, added) : BDD_FALSE;
  }
  bdd_collect(c.m);
}

typedef struct addend {
  bdd_level top;
  size_t index;
} addend;

static int deepest_first(const void *first, const void *second) {
  const addend *a = first, *b = second;
  return a->top != b->top ? (a->top < b->top) - (a->top > b->top)
                          : (a->index > b->index) - (a->index < b->index);
}

// Adding what lies above a sum leaves all its nodes of use.
static const addend *order_of(calculator c, const vector *items, size_t count) {
  addend *order = NEW_ARRAY(c.task, addend, count);
  for (size_t i = 0; i < count; i++)
    order[i] = (addend){bdd_top(c.m, items[i].bits[0]), i};
  qsort(order, count, sizeof *order, deepest_first);
  return order;
}

static void sum(calculator c, vector total, const vector *items, size_t count) {
  const addend *order = order_of(c, items, count);
  for (size_t i = 0; i < count; i++)
    accumulate(c, total, items[order[i].index], 0, BDD_TRUE, 0);
}

// The sign bit of `a` weighs negatively.
static vector product(calculator c, vector a, vector b, size_t width) {
  vector total = vector_new(c, width);
  for (size_t i = 0; i < a.width && i < width; i++)
    accumulate(c, total, b, i, a.bits[i], i + 1 == a.width);
  return total;
}

static void choose(calculator c, vector out, bdd condition, vector then, vector otherwise) {
  for (size_t i = 0; i < out.width; i++)
    out.bits[i] = bdd_if(c.m, condition, bit(then, i), bit(otherwise, i));
}

static void power(calculator c, vector out, vector base, vector exponent) {
  out.bits[0] = bdd_not(sign(exponent));
  for (size_t i = exponent.width - 1; i-- > 0;) {
    assign(out, product(c, out, out, out.width));
    if (exponent.bits[i] != BDD_FALSE)
      choose(c, out, exponent.bits[i], product(c, base, out, out.width), out);
  }
}

// Division

// The operand, or where `negative` holds its negation.
static vector signed_by(calculator c, vector a, vector negative, size_t width) {
  vector opposite = vector_new(c, width);
  accumulate(c, opposite, a, 0, sign(negative), 1);
  choose(c, opposite, sign(negative), opposite, a);
  return opposite;
}

typedef struct division {
  vector quotient, remainder;
} division;

// Long division, once the divisor is positive. A negative dividend starts from the floor of its
// sign, which is -1 with the divisor less one left over.
static division divide(calculator c, vector a, vector b) {
  const vector dividend = signed_by(c, a, b, a.width + 1),
               divisor = signed_by(c, b, b, b.width + 1);
  const vector quotient = vector_new(c, dividend.width), rest = vector_new(c, divisor.width + 1);
  quotient.bits[quotient.width - 1] = sign(dividend);
  for (size_t i = 0; i < rest.width; i++)
    rest.bits[i] = sign(dividend);
  accumulate(c, rest, divisor, 0, sign(dividend), 0);
  for (size_t i = dividend.width - 1; i-- > 0;) {
    memmove(rest.bits + 1, rest.bits, (rest.width - 1) * sizeof *rest.bits);
    rest.bits[0] = dividend.bits[i];
    quotient.bits[i] = bdd_not(vector_less(c, rest, divisor));
    accumulate(c, rest, divisor, 0, quotient.bits[i], 1);
  }
  const division result = {quotient, signed_by(c, rest, b, rest.width)};
  const vector zero = vector_new(c, 1);
  const bdd undefined = vector_equal(c, b, zero);
  choose(c, result.quotient, undefined, zero, result.quotient);
  choose(c, result.remainder, undefined, zero, result.remainder);
  return result;
}

vector vector_reduced_sum(calculator c, const vector *items, size_t count, reduction by) {
  const vector bound = vector_of_number(c, by.bound), total = vector_new(c, bound.width);
  const addend *order = order_of(c, items, count);
  const calculator aside = {task_open(c.task), c.m};
  for (size_t i = 0; i < count; i++, task_reset(aside.task)) {
    const vector item = items[order[i].index];
    const vector next = vector_new(aside, wider(item.width, total.width) + 1);
    assign(next, by.modular ? divide(aside, item, bound).remainder : item);
    accumulate(aside, next, total, 0, BDD_TRUE, 0);
    if (by.modular)
      assign(total, divide(aside, next, bound).remainder);
    else
      choose(aside, total, vector_less(aside, next, bound), next, bound);
  }
  task_close(aside.task);
  return total;
}

// Choices

typedef struct menu {
  vector selector;
  size_t count;
  const vector *options; // or else
  const int64_t *values;
} menu;

// One bit of the option chosen, given that the selector's `known` lowest bits spell `first`.
static bdd chosen_bit(calculator c, const menu *from, size_t index, size_t known, uint64_t first) {
  if (first >= from->count)
    return BDD_FALSE;
  if (first + (UINT64_C(1) << known) < from->count && known + 1 < from->selector.width) {
    task_poll(c.task);
    const bdd low = chosen_bit(c, from, index, known + 1, first);
    const bdd high = chosen_bit(c, from, index, known + 1, first + (UINT64_C(1) << known));
    return bdd_if(c.m, from->selector.bits[known], high, low);
  }
  bdd found = from->options ? bit(from->options[first], index)
                            : number_bit(number_of(from->values[first]), index);
  for (size_t i = from->selector.width; i-- > known;)
    found = bdd_and(c.m, found, bdd_not(from->selector.bits[i]));
  return found;
}

static void select_option(calculator c, vector out, const menu *from) {
  for (size_t i = 0; i < out.width; i++) {
    bdd_collect(c.m);
    out.bits[i] = chosen_bit(c, from, i, 0, 0);
  }
}

vector vector_of_place(calculator c, vector place, const ir_variable *domain) {
  const int64_t least = values_at(domain, 0);
  const int64_t greatest = values_at(domain, (size_t)values_count(domain) - 1);
  const vector out = vector_new(c, width_between(number_of(least), number_of(greatest)));
  if (domain->values) {
    select_option(c, out, &(menu){place, domain->value_count, .values = domain->values});
  } else {
    assign(out, place);
    accumulate(c, out, vector_of_number(c, number_of(least)), 0, least != 0, 0);
  }
  if (least >= 0)
    out.bits[out.width - 1] = BDD_FALSE;
  return out;
}

// Operators

static void calculate(calculator c, const term *a, const vector *x, vector out) {
  switch (a->kind) {
  case TERM_NOT:
    out.bits[0] = bdd_not(x[0].bits[0]);
    return;
  case TERM_AND:
  case TERM_OR:
    out.bits[0] = junction(c, x, a->count, a->kind == TERM_OR);
    return;
  case TERM_EQUAL:
    out.bits[0] = vector_equal(c, x[0], x[1]);
    return;
  case TERM_LESS:
    out.bits[0] = vector_less(c, x[0], x[1]);
    return;
  case TERM_DISTINCT:
    out.bits[0] = distinct(c, a, x);
    return;
  case TERM_SUM:
    sum(c, out, x, a->count);
    return;
  case TERM_PRODUCT:
    assign(out, product(c, x[0], x[1], out.width));
    return;
  case TERM_QUOTIENT:
    assign(out, divide(c, x[0], x[1]).quotient);
    return;
  case TERM_REMAINDER:
    assign(out, divide(c, x[0], x[1]).remainder);
    return;
  case TERM_POWER:
    power(c, out, x[0], x[1]);
    return;
  case TERM_SELECT:
    select_option(c, out, &(menu){x[0], a->count - 1, .options = x + 1});
    return;
  CASE_GRAPH_TERM:
    out.bits[0] = vector_on_graph(c, a, x);
    return;
  case TERM_CONSTANT:
  case TERM_VARIABLE:
  CASE_MODAL_TERM:
    fail(c.task, FAULT_INTERNAL, "a term was taken for an operator on vectors");
  }
}

vector vector_apply(calculator c, const term *a, const vector *operands) {
  const vector out = vector_new(c, wider(2, width_between(a->least, a->greatest)));
  bdd_collect(c.m);
  const calculator aside = {task_open(c.task), c.m};
  calculate(aside, a, operands, out);
  task_close(aside.task);
  if (number_sign(a->least) >= 0)
    out.bits[out.width - 1] = BDD_FALSE;
  return out;
}
