// From ground terms to the IR, which has an operation for each kind of term. Every term is lowered
// as an integer; the IR sees through one that is only a boolean in disguise.

#include "frontends/lang/ground/lower.h"

typedef struct lowered {
  ir_int value;
  bool known;
} lowered;

struct lowering {
  const program *program;
  ir *g;
  ir_int *variables;
  VEC(lowered) terms; // by id
};

lowering *lower_program(const program *p, ir *g) {
  task *t = ir_task(g);
  lowering *l = NEW(t, lowering);
  *l = (lowering){.program = p, .g = g, .variables = NEW_ARRAY(t, ir_int, p->variables.count)};
  for (size_t i = 0; i < p->variables.count; i++) {
    const variable *v = &p->variables.items[i];
    task_poll(t);
    l->variables[i] =
        v->boolean ? ir_of_bool(g, ir_new_bool(g, v->about)) : ir_new_int(g, v->about);
  }
  return l;
}

static ir_bool is(ir *g, ir_int a, size_t wanted) {
  return ir_equal(g, a, ir_small(g, (int64_t)wanted));
}

static ir_bool holds(ir *g, ir_int condition) {
  return is(g, condition, 1);
}

static bool all_conditions(const term *const *items, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!term_is_condition(items[i]))
      return false;
  return true;
}

static const ir_bool *each_holds(ir *g, const ir_int *conditions, size_t count) {
  ir_bool *each = NEW_ARRAY(ir_task(g), ir_bool, count);
  for (size_t i = 0; i < count; i++)
    each[i] = holds(g, conditions[i]);
  return each;
}

static ir_bool lower_equal(ir *g, const term *a, const ir_int *operands) {
  if (!all_conditions(a->operands, 2))
    return ir_equal(g, operands[0], operands[1]);
  ir_bool first = holds(g, operands[0]);
  return ir_iff(g, first, holds(g, operands[1]));
}

static ir_int lower_sum(ir *g, const ir_int *operands, size_t count) {
  ir_term *each = NEW_ARRAY(ir_task(g), ir_term, count);
  for (size_t i = 0; i < count; i++)
    each[i] = (ir_term){number_of(1), operands[i]};
  return ir_sum(g, each, count);
}

// A choice among conditions stays boolean: `hat == "red"` is one such, and becomes one literal.
static ir_int lower_select(ir *g, const term *a, const ir_int *operands) {
  const ir_int *options = operands + 1;
  size_t count = a->count - 1;
  if (!all_conditions(a->operands + 1, count))
    return count == 2 && term_is_condition(a->operands[0])
               ? ir_choose(g, holds(g, operands[0]), options[1], options[0])
               : ir_lookup(g, operands[0], options, count);
  ir_bool *ways = NEW_ARRAY(ir_task(g), ir_bool, count);
  for (size_t i = 0; i < count; i++) {
    ir_bool option = holds(g, options[i]);
    ways[i] = option == IR_FALSE ? option : ir_and(g, is(g, operands[0], i), option);
  }
  return ir_of_bool(g, ir_any(g, ways, count));
}

ir_int lower_operation(ir *g, const term *a, const ir_int *operands) {
  switch (a->kind) {
  case TERM_NOT:
    return ir_of_bool(g, ir_not(holds(g, operands[0])));
  case TERM_AND:
    return ir_of_bool(g, ir_all(g, each_holds(g, operands, a->count), a->count));
  case TERM_OR:
    return ir_of_bool(g, ir_any(g, each_holds(g, operands, a->count), a->count));
  case TERM_EQUAL:
    return ir_of_bool(g, lower_equal(g, a, operands));
  case TERM_LESS:
    return ir_of_bool(g, ir_less(g, operands[0], operands[1]));
  case TERM_DISTINCT:
    return ir_of_bool(g, ir_distinct(g, operands, a->count));
  case TERM_SUM:
    return lower_sum(g, operands, a->count);
  case TERM_PRODUCT:
    return ir_multiply(g, operands[0], operands[1]);
  case TERM_QUOTIENT:
    return ir_quotient(g, operands[0], operands[1]);
  case TERM_REMAINDER:
    return ir_remainder(g, operands[0], operands[1]);
  case TERM_POWER:
    return ir_power(g, operands[0], operands[1]);
  case TERM_SELECT:
    return lower_select(g, a, operands);
  case TERM_CONNECTED:
    return ir_of_bool(g, ir_connected(g, a->topology, each_holds(g, operands, a->count)));
  case TERM_LOOP:
    return ir_of_bool(g, ir_loop(g, a->topology, each_holds(g, operands, a->count)));
  case TERM_CIRCUIT:
    return ir_of_bool(g, ir_circuit(g, operands, a->count));
  case TERM_CONSTANT:
  case TERM_VARIABLE:
  CASE_MODAL_TERM:
    break;
  }
  fail(ir_task(g), FAULT_INTERNAL, "a term that is no operation was lowered as one");
}

void lower_bind(lowering *l, const term *a, ir_int result) {
  while (l->terms.count <= a->id)
    vec_push(ir_task(l->g), &l->terms, (lowered){0});
  l->terms.items[a->id] = (lowered){result, true};
}

static bool is_lowered(const lowering *l, const term *a) {
  return a->id < l->terms.count && l->terms.items[a->id].known;
}

// Its operands are lowered already.
static void lower_node(lowering *l, const term *a) {
  task *t = ir_task(l->g);
  task_poll(t);
  if (a->modal)
    fail(t, FAULT_INTERNAL, "a knowledge operator was lowered without its worlds");
  if (!a->count) {
    lower_bind(l, a, term_is_constant(a) ? ir_constant(l->g, a->least) : l->variables[a->variable]);
    return;
  }
  ir_int *operands = NEW_ARRAY(t, ir_int, a->count);
  for (size_t i = 0; i < a->count; i++)
    operands[i] = l->terms.items[a->operands[i]->id].value;
  lower_bind(l, a, lower_operation(l->g, a, operands));
}

ir_int lower_integer(lowering *l, const term *integer) {
  if (!is_lowered(l, integer)) {
    for (size_t i = 0; i < integer->count; i++)
      lower_integer(l, integer->operands[i]);
    lower_node(l, integer);
  }
  return l->terms.items[integer->id].value;
}

ir_bool lower_condition(lowering *l, const term *condition) {
  return holds(l->g, lower_integer(l, condition));
}

void lower_asks(lowering *l) {
  const program *p = l->program;
  for (size_t i = 0; p->has_ask && i < p->asks.count; i++) {
    const ask *a = &p->asks.items[i];
    if (!a->keys.count) // all cases agree on it, which is not the same as asking nothing
      ir_ask(l->g, a->name, ir_small(l->g, 0));
    for (size_t k = 0; k < a->keys.count; k++)
      ir_ask(l->g, a->name, lower_integer(l, a->keys.items[k]));
  }
}
