// The store of nodes, variables and constraints. A node is found again by a key that spells out
// its kind, operands and numbers; the stored key doubles as its list of operands.

#include "ir/graph.h"

#include "ir/evaluate.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = INT32_MAX, SHORT_LIST = 16 };

ir *ir_new(task *t) {
  ir *g = NEW(t, ir);
  g->task = t;
  g->keys = intern_new(t);
  g->key.task = t;
  ir_intern(g, (ir_node){.kind = IR_NEVER});
  return g;
}

task *ir_task(const ir *g) {
  return g->task;
}

static void add_to_key(ir *g, const void *bytes, size_t size) {
  buffer_append(&g->key, bytes, size);
}

void ir_spell_number(buffer *key, number value) {
  char spelling[1 + sizeof value.small] = {number_is_small(value) ? 's' : 'b'};
  memcpy(spelling + 1, &value.small, sizeof value.small);
  buffer_append(key, spelling, number_is_small(value) ? sizeof spelling : 1);
  if (number_is_small(value))
    return;
  task *scratch = task_open(key->task);
  buffer_add(key, number_text(scratch, value, 32));
  buffer_add(key, ";");
  task_close(scratch);
}

static void spell_key(ir *g, const ir_node *shape) {
  g->key.length = 0;
  uint32_t head[] = {shape->kind, shape->count};
  add_to_key(g, head, sizeof head);
  if (shape->count)
    add_to_key(g, shape->operands, shape->count * sizeof(ir_ref));
  if (shape->kind >= IR_EQUAL)
    ir_spell_number(&g->key, shape->constant);
  if (ir_is_variable(shape))
    add_to_key(g, &shape->variable, sizeof shape->variable);
  if (shape->kind == IR_TABLE)
    add_to_key(g, &shape->rows, sizeof shape->rows);
  if (shape->kind == IR_CONNECTED || shape->kind == IR_LOOP)
    add_to_key(g, &shape->topology, sizeof shape->topology);
  for (size_t i = 0; shape->kind == IR_SUM && i < shape->count; i++)
    ir_spell_number(&g->key, shape->coefficients[i]);
}

static const number *copy_numbers(task *t, const number *items, size_t count) {
  number *copy = NEW_ARRAY(t, number, count);
  for (size_t i = 0; i < count; i++)
    copy[i] = number_copy(t, items[i]);
  return copy;
}

ir_ref ir_intern(ir *g, ir_node shape) {
  task *t = g->task;
  task_poll(t);
  if (g->nodes.count == MOST_NODES)
    fail(t, FAULT_MEMORY, "the puzzle has too many parts");
  spell_key(g, &shape);
  size_t index = intern_add(g->keys, g->key.bytes, g->key.length);
  if (index == g->nodes.count) {
    bool boolean = shape.kind < IR_CONSTANT;
    shape.operands = (const ir_ref *)intern_key(g->keys, index, NULL) + 2;
    shape.constant = number_copy(t, shape.constant);
    shape.least = boolean ? number_of(0) : number_copy(t, shape.least);
    shape.greatest = boolean ? number_of(1) : number_copy(t, shape.greatest);
    if (shape.kind == IR_SUM)
      shape.coefficients = copy_numbers(t, shape.coefficients, shape.count);
    vec_push(t, &g->nodes, shape);
  }
  return (ir_ref)index << 1;
}

ir_int ir_intern_int(ir *g, ir_node shape) {
  if (number_compare(shape.least, shape.greatest) == 0)
    return ir_constant(g, shape.least);
  return (ir_int){ir_index(ir_intern(g, shape))};
}

ir_int ir_constant(ir *g, number value) {
  ir_node shape = {.kind = IR_CONSTANT, .constant = value, .least = value, .greatest = value};
  return (ir_int){ir_index(ir_intern(g, shape))};
}

ir_int ir_small(ir *g, int64_t value) {
  return ir_constant(g, number_of(value));
}

static int compare_items(const void *a, const void *b) {
  uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
  return (x > y) - (x < y);
}

void ir_sort(uint32_t *items, size_t count) {
  if (count > SHORT_LIST) {
    qsort(items, count, sizeof *items, compare_items);
    return;
  }
  for (size_t i = 1; i < count; i++) {
    uint32_t item = items[i];
    size_t at = i;
    for (; at > 0 && items[at - 1] > item; at--)
      items[at] = items[at - 1];
    items[at] = item;
  }
}

static ir_ref declare(ir *g, ir_variable about, bool is_bool) {
  ir_ref ref = ir_intern(g, (ir_node){.kind = is_bool ? IR_BOOL_VARIABLE : IR_INT_VARIABLE,
                                      .least = number_of(about.least),
                                      .greatest = number_of(about.greatest),
                                      .variable = g->variables.count});
  size_t unknown = about.derived ? SIZE_MAX : g->unknown_count++;
  vec_push(g->task, &g->variables, (ir_declaration){about, is_bool, ref, unknown});
  return ref;
}

ir_bool ir_new_bool(ir *g, ir_variable about) {
  about.least = 0;
  about.greatest = 1;
  about.values = NULL;
  return declare(g, about, true);
}

ir_int ir_new_int(ir *g, ir_variable about) {
  if (about.values ? about.value_count == 0 : about.least > about.greatest)
    fail(g->task, FAULT_INTERNAL, "the variable %s has no values", about.name);
  if (about.values) {
    about.least = about.values[0];
    about.greatest = about.values[about.value_count - 1];
  }
  return (ir_int){ir_index(declare(g, about, false))};
}

size_t ir_require(ir *g, ir_constraint constraint) {
  vec_push(g->task, &g->constraints, constraint);
  return g->constraints.count - 1;
}

void ir_restate(ir *g, ir_bool whole, size_t first, size_t count) {
  vec_push(g->task, &g->restatements, (ir_restatement){whole, first, count});
}

void ir_ask(ir *g, const char *name, ir_int value) {
  vec_push(g->task, &g->asks, (ir_question){name, value});
}

void ir_forget_asks(ir *g) {
  g->asks.count = 0;
}

void ir_minimize(ir *g, ir_objective objective) {
  g->objective = task_copy(g->task, &objective, 1, sizeof objective);
}
