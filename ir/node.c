// What readers of the graph may ask of it.

#include "ir/graph.h"

size_t ir_node_count(const ir *g) {
  return g->nodes.count;
}

const ir_node *ir_node_at(const ir *g, ir_ref a) {
  return &g->nodes.items[ir_index(a)];
}

number ir_least(const ir *g, ir_int a) {
  return ir_int_node(g, a)->least;
}

number ir_greatest(const ir *g, ir_int a) {
  return ir_int_node(g, a)->greatest;
}

size_t ir_variable_count(const ir *g) {
  return g->variables.count;
}

size_t ir_unknown_count(const ir *g) {
  return g->unknown_count;
}

const ir_declaration *ir_variable_at(const ir *g, size_t variable) {
  return &g->variables.items[variable];
}

ir_int ir_variable_value(ir *g, size_t variable) {
  const ir_declaration *declared = ir_variable_at(g, variable);
  return declared->is_bool ? ir_of_bool(g, declared->ref) : (ir_int){ir_index(declared->ref)};
}

ir_bool ir_variable_is(ir *g, size_t variable, int64_t value) {
  ir_int held = ir_variable_value(g, variable);
  return ir_equal(g, held, ir_small(g, value));
}

size_t ir_constraint_count(const ir *g) {
  return g->constraints.count;
}

const ir_constraint *ir_constraint_at(const ir *g, size_t index) {
  return &g->constraints.items[index];
}

size_t ir_restatement_count(const ir *g) {
  return g->restatements.count;
}

const ir_restatement *ir_restatement_at(const ir *g, size_t index) {
  return &g->restatements.items[index];
}

size_t ir_ask_count(const ir *g) {
  return g->asks.count;
}

const ir_question *ir_ask_at(const ir *g, size_t index) {
  return &g->asks.items[index];
}

const ir_objective *ir_objective_of(const ir *g) {
  return g->objective;
}

static void visit(ir *g, const ir_ref *refs, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint32_t index = ir_index(refs[i]);
    if (!g->visited.items[index])
      g->operands.items[g->operands.count++] = index;
    g->visited.items[index] = true;
  }
}

ir_set ir_cone(task *t, ir *g, const ir_ref *roots, size_t count) {
  // Room comes first, so that nothing can fail while nodes are marked.
  while (g->visited.count < g->nodes.count)
    vec_push(g->task, &g->visited, false);
  g->operands.count = 0;
  vec_reserve(g->task, &g->operands, g->nodes.count);

  visit(g, roots, count);
  for (size_t i = 0; i < g->operands.count; i++) {
    const ir_node *node = &g->nodes.items[g->operands.items[i]];
    visit(g, node->operands, node->count);
  }
  size_t found = g->operands.count;
  for (size_t i = 0; i < found; i++)
    g->visited.items[g->operands.items[i]] = false;
  ir_sort(g->operands.items, found);
  return (ir_set){task_copy(t, g->operands.items, found, sizeof(uint32_t)), found};
}

ir_set ir_mentions(task *t, ir *g, ir_ref root) {
  ir_set cone = ir_cone(t, g, &root, 1);
  VEC(uint32_t) variables = {0};
  for (size_t i = 0; i < cone.count; i++) {
    const ir_node *node = &g->nodes.items[cone.items[i]];
    if (ir_is_variable(node))
      vec_push(t, &variables, (uint32_t)node->variable);
  }
  return (ir_set){variables.items, variables.count};
}

size_t ir_set_find(ir_set set, uint32_t item) {
  size_t low = 0, high = set.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (set.items[middle] < item)
      low = middle + 1;
    else
      high = middle;
  }
  return low < set.count && set.items[low] == item ? low : SIZE_MAX;
}
