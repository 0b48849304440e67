// Binary adders tell a solver next to nothing about a product until all its digits are known, and
// the order encoding of a whole column takes a million clauses. So each product of two digits is
// split into its units, which stay in the column, and its tens, which go into the carry. Both sums
// are then small enough for the order encoding. Leading digits bound the rest through the carries,
// and the last open digit of a column follows from the units.

#include "encoder/columns.h"

#include "encoder/order_sum.h"

#include <stdlib.h>

enum { LEAST_BASE = 4, GREATEST_BASE = 16, VALUE_MOST = 400 };
enum { MOST_TERMS = 200, MOST_DEPTH = 4, MOST_COEFFICIENT_BITS = 256 };

// How far the total of a column may range. Its clauses grow with the square of that.
enum { WIDEST_COLUMN = 1100 };

// Multiplying out

typedef struct expansion {
  ir *graph;
  VEC(ir_term) terms;
  int64_t base;
} expansion;

static bool is_within(const ir_node *node, int64_t least, int64_t greatest) {
  return node->kind == IR_INT_VARIABLE && number_compare(node->least, number_of(least)) >= 0 &&
         number_compare(node->greatest, number_of(greatest)) <= 0;
}

static bool is_product(const ir *g, ir_ref a) {
  return ir_node_at(g, a)->kind == IR_PRODUCT || ir_node_at(g, a)->kind == IR_POWER;
}

static bool has_product(const ir *g, ir_ref a) {
  const ir_node *node = ir_node_at(g, a);
  bool found = is_product(g, a);
  for (size_t i = 0; node->kind == IR_SUM && i < node->count && !found; i++)
    found = is_product(g, node->operands[i]);
  return found;
}

static bool is_square(const ir *g, const ir_node *node) {
  const ir_node *exponent = node->kind == IR_POWER ? ir_node_at(g, node->operands[1]) : NULL;
  return exponent && exponent->kind == IR_CONSTANT &&
         number_compare(exponent->constant, number_of(2)) == 0;
}

static bool add_product(expansion *x, number factor, ir_ref a, ir_ref b) {
  ir *g = x->graph;
  for (size_t i = 0; i < 2; i++) {
    const ir_node *node = ir_node_at(g, i ? b : a);
    if (!is_within(node, 0, GREATEST_BASE - 1))
      return false;
    x->base = node->greatest.small < x->base ? x->base : node->greatest.small + 1;
  }
  ir_int product = ir_multiply(g, (ir_int){ir_index(a)}, (ir_int){ir_index(b)});
  vec_push(ir_task(g), &x->terms, (ir_term){factor, product});
  return x->terms.count <= MOST_TERMS;
}

// Adds factor * a * b, where `b` is IR_TRUE for 1.
static bool expand(expansion *x, number factor, ir_ref a, ir_ref b, int depth) {
  task *t = ir_task(x->graph);
  ir_node node = *ir_node_at(x->graph, a);
  if (depth > MOST_DEPTH || number_bits(factor) > MOST_COEFFICIENT_BITS)
    return false;
  if (node.kind == IR_PRODUCT || is_square(x->graph, &node))
    return b == IR_TRUE &&
           expand(x, factor, node.operands[0], node.operands[node.kind == IR_PRODUCT], depth + 1);
  if (node.kind == IR_SUM) {
    for (size_t i = 0; i < node.count; i++)
      if (!expand(x, number_multiply(t, factor, node.coefficients[i]), node.operands[i], b,
                  depth + 1))
        return false;
    factor = number_multiply(t, factor, node.constant);
    if (b == IR_TRUE)
      vec_push(t, &x->terms, (ir_term){factor, ir_small(x->graph, 1)});
    return b == IR_TRUE || number_sign(factor) == 0 || expand(x, factor, b, IR_TRUE, depth + 1);
  }
  if (b != IR_TRUE)
    return ir_node_at(x->graph, b)->kind == IR_SUM ? expand(x, factor, b, a, depth)
                                                   : add_product(x, factor, a, b);
  vec_push(t, &x->terms, (ir_term){factor, {ir_index(a)}});
  return is_within(&node, -VALUE_MOST, VALUE_MOST) && x->terms.count <= MOST_TERMS;
}

// Setting out

typedef struct entry {
  int64_t factor;
  ir_int value;
} entry;

typedef VEC(entry) column;
typedef VEC(column) column_list;

static void enter(task *t, column *into, entry added) {
  size_t i = 0;
  while (i < into->count && into->items[i].value.node != added.value.node)
    i++;
  if (i == into->count)
    vec_push(t, into, added);
  else if ((into->items[i].factor += added.factor) == 0)
    into->items[i] = into->items[--into->count];
}

// Enters each value in the columns where its coefficient has a digit.
static column_list set_out(const expansion *x) {
  task *t = ir_task(x->graph);
  column_list columns = {0};
  for (const ir_term *term = x->terms.items; term < vec_end(&x->terms); term++) {
    int sign = number_sign(term->coefficient);
    number rest = sign < 0 ? number_negate(t, term->coefficient) : term->coefficient;
    for (size_t place = 0; number_sign(rest); place++) {
      if (place == columns.count)
        vec_push(t, &columns, (column){0});
      int64_t digit = number_remainder(t, rest, number_of(x->base)).small;
      if (digit)
        enter(t, &columns.items[place], (entry){sign * digit, term->value});
      rest = number_quotient(t, rest, number_of(x->base));
    }
  }
  return columns;
}

// One product alone does better as a table.
static bool columns_pay(const ir *g, column_list columns) {
  size_t products = 0;
  for (const column *c = columns.items; c < vec_end(&columns); c++) {
    int64_t width = 0;
    for (const entry *e = c->items; e < vec_end(c); e++) {
      width += llabs(e->factor) * (ir_greatest(g, e->value).small - ir_least(g, e->value).small);
      products += is_product(g, ir_ref_of(e->value));
    }
    if (width > WIDEST_COLUMN)
      return false;
  }
  return products > 1;
}

// Adding up

// What a column leaves in its own place, and what it carries to the next.
typedef struct column_parts {
  addend_list units, carry;
} column_parts;

static int64_t floor_quotient(int64_t a, int64_t positive) {
  return a / positive - (a % positive < 0);
}

// This takes no new literals.
static integer *tens_of(cnf *out, const integer *a, int64_t base) {
  int64_t *values = NEW_ARRAY(out->task, int64_t, a->count);
  int *at_least = NEW_ARRAY(out->task, int, a->count + 1);
  size_t count = 0;
  for (size_t i = 0; i < a->count; i++) {
    values[count] = floor_quotient(a->values[i], base);
    at_least[count] = a->at_least[i];
    count += count == 0 || values[count] > values[count - 1];
  }
  at_least[count] = LIT_FALSE;
  integer *tens = NEW(out->task, integer);
  *tens = (integer){number_of(values[0]), number_of(values[count - 1]), count, values,
                    .at_least = at_least};
  return tens;
}

static integer *units_of(cnf *out, integer *a, int64_t base) {
  number *units = NEW_ARRAY(out->task, number, a->count);
  for (size_t i = 0; i < a->count; i++)
    units[i] = number_of(a->values[i] % base);
  return integer_of_cases(out, (lit_span){integer_one_hot(out, a), a->count}, units);
}

static integer *sum_of(cnf *out, integer *a, integer *b) {
  return order_sum_value(out, (addend_list){(integer *[]){a, b}, 2, 0});
}

// Asserts that the units add up to a multiple of the base, and gives that as one more part of the
// carry.
static integer *carry_of(cnf *out, addend_list units, int64_t base) {
  task *t = out->task;
  int64_t least = 0, greatest = 0;
  for (size_t i = 0; i < units.count; i++) {
    least += units.items[i]->least.small;
    greatest += units.items[i]->greatest.small;
  }
  least = floor_quotient(least, base);
  size_t count = (size_t)(floor_quotient(greatest, base) - least) + 1;
  integer *own = integer_new_order(out, values_from(t, least, count), count);
  // The addend with most values, as a rule the carry in, is only compared: adding it costs most.
  for (size_t i = 1; i < units.count; i++) {
    integer *addend = units.items[i];
    if (addend->count > units.items[0]->count) {
      units.items[i] = units.items[0];
      units.items[0] = addend;
    }
  }
  integer *rest = integer_scaled(out, own, -base, 0);
  if (units.count > 1)
    rest =
        sum_of(out, rest, order_sum_value(out, (addend_list){units.items + 1, units.count - 1, 0}));
  if (units.count > 0)
    order_sum_compare(out, (addend_list){(integer *[]){units.items[0], rest}, 2, 0}, IS_ZERO,
                      LIT_TRUE);
  return own;
}

static void take_apart(cnf *out, column_parts *parts, integer *product, int64_t factor,
                       int64_t base) {
  int64_t sign = factor > 0 ? 1 : -1;
  integer *size = integer_scaled(out, product, sign * factor, 0);
  vec_push(out->task, &parts->carry, integer_scaled(out, tens_of(out, size, base), sign, 0));
  vec_push(out->task, &parts->units, integer_scaled(out, units_of(out, size, base), sign, 0));
}

static void assert_zero(cnf *out, addend_list addends) {
  if (addends.count == 1)
    integer_equals(out, addends.items[0], number_of(0), LIT_TRUE);
  else if (addends.count > 1)
    order_sum_compare(out, addends, IS_ZERO, LIT_TRUE);
}

// The last column carries nothing on, unless it has products.
static void add_up(lowering *l, const expansion *x, cnf *out, column_list columns) {
  addend_list carry = {0};
  for (size_t place = 0; place < columns.count; place++) {
    column_parts parts = {.units = carry};
    for (size_t i = 0; i < columns.items[place].count; i++) {
      entry e = columns.items[place].items[i];
      integer *value = encode_integer(l, e.value);
      if (is_product(x->graph, ir_ref_of(e.value)))
        take_apart(out, &parts, value, e.factor, x->base);
      else
        vec_push(out->task, &parts.units, integer_scaled(out, value, e.factor, 0));
    }
    if (place + 1 == columns.count && parts.carry.count == 0) {
      assert_zero(out, parts.units);
      return;
    }
    carry = parts.carry;
    vec_push(out->task, &carry, carry_of(out, parts.units, x->base));
    if (place + 2 < columns.count) {
      carry.items[0] = order_sum_value(out, carry);
      carry.count = 1;
    }
  }
  assert_zero(out, carry);
}

bool columns_assert(lowering *l, ir *g, cnf *out, ir_bool condition) {
  ir_node equal = *ir_node_at(g, condition);
  expansion x = {.graph = g};
  if (equal.kind != IR_EQUAL || ir_is_negated(condition) || !has_product(g, equal.operands[0]) ||
      !expand(&x, number_of(1), equal.operands[0], IR_TRUE, 0) || x.base < LEAST_BASE)
    return false;
  number constant = number_negate(out->task, equal.constant);
  vec_push(out->task, &x.terms, (ir_term){constant, ir_small(g, 1)});
  column_list columns = set_out(&x);
  if (!columns_pay(g, columns))
    return false;
  add_up(l, &x, out, columns);
  return true;
}
