// The table of ground terms, and their constructors. Each folds what is constant, and works out the
// bounds of what is not.

#include "frontends/lang/ground/term.h"

#include "base/intern.h"
#include "base/vec.h"
#include "ir/bounds.h"

#include <string.h>

const term term_false = {.kind = TERM_CONSTANT};
const term term_true = {
    .kind = TERM_CONSTANT, .id = 1, .least = {.small = 1}, .greatest = {.small = 1}};

enum { FIRST_ID = 2, ITEMS_PER_TERM = 3, OPERANDS_PER_ITEM = 4, BITS_PER_ITEM = 256 };

struct terms {
  task *task;
  intern *keys;
  VEC(const term *) all;  // from FIRST_ID on
  VEC(uint64_t) key;      // room for the key being made
  VEC(const term *) kept; // room for the operands that folding leaves
  uint64_t weight;        // of all the terms, in items under LIMIT_EXPANSION
  span blame;
};

terms *terms_new(task *t) {
  terms *table = NEW(t, terms);
  table->task = t;
  table->keys = intern_new(t);
  return table;
}

size_t term_count(const terms *table) {
  return FIRST_ID + table->all.count;
}

void terms_blame(terms *table, span where) {
  table->blame = where;
}

bool term_is_condition(const term *a) {
  return number_sign(a->least) >= 0 && number_compare(a->greatest, number_of(1)) <= 0;
}

// Hash-consing

static size_t number_shape(terms *table, const term *shape) {
  task *t = table->task;
  if (shape->kind == TERM_CONSTANT && !number_is_small(shape->least)) {
    const char *digits = number_text(t, shape->least, 32); // no other key starts with a digit
    return intern_add(table->keys, digits, strlen(digits));
  }
  table->key.count = 0;
  vec_push(t, &table->key, shape->kind);
  vec_push(t, &table->key,
           shape->kind == TERM_CONSTANT ? (uint64_t)shape->least.small
                                        : shape->variable + shape->count);
  for (size_t i = 0; i < shape->count; i++)
    vec_push(t, &table->key, shape->operands[i]->id);
  for (size_t i = 0; i < shape->agent_count; i++)
    vec_push(t, &table->key, shape->agents[i]);
  for (size_t i = 0; shape->topology && i < shape->topology->edge_count; i++)
    vec_push(t, &table->key,
             (uint64_t)shape->topology->edges[i].from << 32 | shape->topology->edges[i].to);
  return intern_add(table->keys, table->key.items, table->key.count * sizeof(uint64_t));
}

static const term *node(terms *table, term shape) {
  task *t = table->task;
  task_poll(t);
  shape.modal = shape.kind >= TERM_KNOWS;
  shape.depth = 0;
  for (size_t i = 0; i < shape.count; i++) {
    shape.modal |= shape.operands[i]->modal;
    if (shape.operands[i]->depth >= shape.depth)
      shape.depth = shape.operands[i]->depth + 1;
  }
  task_limit(t, LIMIT_NESTING, (shape.depth + TERM_DEPTH_FACTOR - 1) / TERM_DEPTH_FACTOR,
             table->blame);
  // Bounds are worked out, and take memory, also for a term that turns out to be known.
  table->weight += (number_bits(shape.least) + number_bits(shape.greatest)) / BITS_PER_ITEM;
  task_limit(t, LIMIT_EXPANSION, table->weight, table->blame);
  size_t place = number_shape(table, &shape);
  if (place < table->all.count)
    return table->all.items[place];
  table->weight += ITEMS_PER_TERM + shape.count / OPERANDS_PER_ITEM;
  shape.id = (uint32_t)term_count(table);
  if (shape.count)
    shape.operands = task_copy(t, shape.operands, shape.count, sizeof *shape.operands);
  if (shape.agent_count)
    shape.agents = task_copy(t, shape.agents, shape.agent_count, sizeof *shape.agents);
  const term *made = task_copy(t, &shape, 1, sizeof shape);
  vec_push(t, &table->all, made);
  return made;
}

static const ir_bounds of_condition = {.greatest = {.small = 1}};

static const term *compound(terms *table, term_kind kind, const term *const *operands, size_t count,
                            ir_bounds range) {
  return node(table, (term){.kind = kind,
                            .least = range.least,
                            .greatest = range.greatest,
                            .operands = operands,
                            .count = count});
}

static const term *pair(terms *table, term_kind kind, const term *a, const term *b,
                        ir_bounds range) {
  return compound(table, kind, (const term *[]){a, b}, 2, range);
}

static bool both_constant(const term *a, const term *b) {
  return term_is_constant(a) && term_is_constant(b);
}

static ir_bounds bounds_of(const term *a) {
  return (ir_bounds){a->least, a->greatest};
}

// Of two constants the bounds are the value.
static const term *arithmetic(terms *table, term_kind kind, ir_kind node, const term *a,
                              const term *b) {
  ir_bounds range = ir_bounds_apply(table->task, node, bounds_of(a), bounds_of(b));
  return both_constant(a, b) ? term_constant(table, range.least) : pair(table, kind, a, b, range);
}

// Leaves

const term *term_constant(terms *table, number value) {
  if (number_is_small(value) && (value.small == 0 || value.small == 1))
    return value.small ? &term_true : &term_false;
  return compound(table, TERM_CONSTANT, NULL, 0, (ir_bounds){value, value});
}

const term *term_small(terms *table, int64_t value) {
  return term_constant(table, number_of(value));
}

const term *term_variable(terms *table, size_t variable, int64_t least, int64_t greatest) {
  return node(table, (term){.kind = TERM_VARIABLE,
                            .variable = variable,
                            .least = number_of(least),
                            .greatest = number_of(greatest)});
}

// Conditions

const term *term_not(terms *table, const term *a) {
  if (term_is_constant(a))
    return a == &term_false ? &term_true : &term_false;
  return a->kind == TERM_NOT ? a->operands[0] : compound(table, TERM_NOT, &a, 1, of_condition);
}

static const term *junction(terms *table, term_kind kind, const term *const *items, size_t count) {
  const term *deciding = kind == TERM_AND ? &term_false : &term_true;
  const term *last = term_not(table, deciding);
  size_t open = 0;
  for (size_t i = 0; i < count; i++) {
    if (items[i] == deciding)
      return deciding;
    if (!term_is_constant(items[i]) && items[i] != last) {
      last = items[i];
      open++;
    }
  }
  if (open < 2)
    return last;
  table->kept.count = 0;
  for (size_t i = 0; i < count; i++)
    if (!term_is_constant(items[i]))
      vec_push(table->task, &table->kept, items[i]);
  return compound(table, kind, table->kept.items, table->kept.count, of_condition);
}

const term *term_all(terms *table, const term *const *items, size_t count) {
  return junction(table, TERM_AND, items, count);
}

const term *term_any(terms *table, const term *const *items, size_t count) {
  return junction(table, TERM_OR, items, count);
}

const term *term_and(terms *table, const term *a, const term *b) {
  return term_all(table, (const term *[]){a, b}, 2);
}

const term *term_or(terms *table, const term *a, const term *b) {
  return term_any(table, (const term *[]){a, b}, 2);
}

const term *term_equal(terms *table, const term *a, const term *b) {
  if (both_constant(a, b))
    return term_small(table, number_compare(a->least, b->least) == 0);
  if (term_is_constant(a) || (!term_is_constant(b) && b->id < a->id))
    return pair(table, TERM_EQUAL, b, a, of_condition);
  return pair(table, TERM_EQUAL, a, b, of_condition);
}

const term *term_less(terms *table, const term *a, const term *b) {
  if (both_constant(a, b))
    return term_small(table, number_compare(a->least, b->least) < 0);
  return pair(table, TERM_LESS, a, b, of_condition);
}

const term *term_distinct(terms *table, const term *const *items, size_t count) {
  if (count < 2)
    return &term_true;
  if (count == 2)
    return term_not(table, term_equal(table, items[0], items[1]));
  return compound(table, TERM_DISTINCT, items, count, of_condition);
}

// Arithmetic

const term *term_sum(terms *table, const term *const *items, size_t count) {
  task *t = table->task;
  number constant = {0};
  ir_bounds range = {0};
  table->kept.count = 0;
  for (size_t i = 0; i < count; i++) {
    range.least = number_add(t, range.least, items[i]->least);
    range.greatest = number_add(t, range.greatest, items[i]->greatest);
    if (term_is_constant(items[i]))
      constant = number_add(t, constant, items[i]->least);
    else
      vec_push(t, &table->kept, items[i]);
  }
  if (number_sign(constant) || !table->kept.count)
    vec_push(t, &table->kept, term_constant(table, constant));
  if (table->kept.count == 1)
    return table->kept.items[0];
  return compound(table, TERM_SUM, table->kept.items, table->kept.count, range);
}

const term *term_add(terms *table, const term *a, const term *b) {
  return term_sum(table, (const term *[]){a, b}, 2);
}

const term *term_negate(terms *table, const term *a) {
  return term_multiply(table, term_small(table, -1), a);
}

// 0 * x is left open, so that an index such as i * x + 9 depends on x for every i.
const term *term_multiply(terms *table, const term *a, const term *b) {
  task *t = table->task;
  if (!number_is_small(a->greatest) || !number_is_small(b->greatest))
    task_limit(t, LIMIT_BITS, number_bits(a->greatest) + number_bits(b->greatest) - 1,
               table->blame);
  if (!term_is_constant(a) && (term_is_constant(b) || b->id < a->id))
    return term_multiply(table, b, a);
  return a == &term_true ? b : arithmetic(table, TERM_PRODUCT, IR_PRODUCT, a, b);
}

const term *term_quotient(terms *table, const term *a, const term *b) {
  return b == &term_true ? a : arithmetic(table, TERM_QUOTIENT, IR_QUOTIENT, a, b);
}

const term *term_remainder(terms *table, const term *a, const term *b) {
  task *t = table->task;
  if (both_constant(a, b))
    return b == &term_false ? b : term_constant(table, number_remainder(t, a->least, b->least));
  ir_bounds range = {0};
  if (number_sign(b->least) < 0)
    range.least = number_add(t, b->least, number_of(1));
  if (number_sign(b->greatest) > 0)
    range.greatest = number_subtract(t, b->greatest, number_of(1));
  return pair(table, TERM_REMAINDER, a, b, range);
}

const term *term_power(terms *table, const term *a, const term *b) {
  task *t = table->task;
  if (b == &term_true || a == &term_true)
    return a == &term_true ? term_not(table, term_less(table, b, &term_false)) : a;
  ir_bounds range = {0};
  if (number_sign(b->greatest) < 0)
    return term_is_constant(b) ? &term_false : pair(table, TERM_POWER, a, b, range);
  if (both_constant(a, b))
    return term_constant(table, number_power(t, a->least, b->least, table->blame));
  ir_bounds mirrored = {number_negate(t, a->greatest), number_negate(t, a->least)};
  ir_bounds magnitude = ir_bounds_join(of_condition, ir_bounds_join(bounds_of(a), mirrored));
  range.greatest = number_power(t, magnitude.greatest, b->greatest, table->blame);
  if (number_sign(a->least) < 0)
    range.least = number_negate(t, range.greatest);
  return pair(table, TERM_POWER, a, b, range);
}

// Choices

static bool is_place(const term *a, size_t place) {
  return term_is_constant(a) && number_compare(a->least, number_of((int64_t)place)) == 0;
}

const term *term_select(terms *table, const term *selector, const term *const *options,
                        size_t count) {
  bool within = number_sign(selector->least) >= 0 &&
                number_compare(selector->greatest, number_of((int64_t)count)) < 0;
  if (term_is_constant(selector) || !count)
    return within ? options[selector->least.small] : &term_false;
  bool alike = true;
  bool in_order = true;
  ir_bounds range = bounds_of(options[0]);
  for (size_t i = 0; i < count; i++) {
    alike &= options[i] == options[0];
    in_order &= is_place(options[i], i);
    range = ir_bounds_join(range, bounds_of(options[i]));
  }
  if (within && (alike || in_order))
    return in_order ? selector : options[0];
  if (!within)
    range = ir_bounds_join(range, (ir_bounds){0});
  table->kept.count = 0;
  vec_push(table->task, &table->kept, selector);
  for (size_t i = 0; i < count; i++)
    vec_push(table->task, &table->kept, options[i]);
  return compound(table, TERM_SELECT, table->kept.items, count + 1, range);
}

const term *term_if(terms *table, const term *condition, const term *then, const term *otherwise) {
  return term_select(table, condition, (const term *[]){otherwise, then}, 2);
}

// Graphs

const term *term_on_graph(terms *table, term_kind kind, const ir_topology *topology,
                          const term *const *operands, size_t count) {
  return node(table, (term){.kind = kind,
                            .greatest = of_condition.greatest,
                            .operands = operands,
                            .count = count,
                            .topology = topology});
}

// Knowledge

const term *term_modal(terms *table, term shape) {
  bool in_the_past = shape.kind == TERM_BEFORE || shape.kind == TERM_INITIALLY;
  if (in_the_past && !shape.operands[0]->modal)
    return shape.operands[0];
  shape.variable = 0;
  shape.least = in_the_past ? shape.operands[0]->least : of_condition.least;
  shape.greatest = in_the_past ? shape.operands[0]->greatest : of_condition.greatest;
  return node(table, shape);
}
