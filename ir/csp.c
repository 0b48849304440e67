// Reads the problem that a puzzle states off its graph.

#include "ir/csp.h"

static ir_bool_list constraints_of(task *t, const ir *g, bool restated) {
  ir_bool_list all = {0};
  vec_reserve(t, &all, ir_constraint_count(g));
  for (size_t i = 0; i < ir_constraint_count(g); i++)
    vec_push(t, &all, ir_constraint_at(g, i)->holds);
  for (size_t i = 0; restated && i < ir_restatement_count(g); i++) {
    const ir_restatement *r = ir_restatement_at(g, i);
    for (size_t k = 0; k < r->count; k++)
      all.items[r->first + k] = IR_TRUE;
    vec_push(t, &all, r->whole);
  }
  return all;
}

static ir_bool_list conjuncts_of(task *t, const ir *g, ir_bool_list pending) {
  ir_bool_list parts = {0};
  bool *seen = NEW_ARRAY(t, bool, 2 * ir_node_count(g));
  seen[IR_TRUE] = true;
  for (size_t i = 0; i < pending.count; i++) {
    task_poll(t);
    ir_bool next = pending.items[i];
    const ir_node *node = ir_node_at(g, next);
    if (seen[next])
      continue;
    seen[next] = true;
    if (node->kind != IR_AND || ir_is_negated(next))
      vec_push(t, &parts, next);
    else
      for (size_t k = 0; k < node->count; k++)
        vec_push(t, &pending, node->operands[k]);
  }
  return parts;
}

csp csp_of(task *t, ir *g, bool restated) {
  ir_domain *domains = NEW_ARRAY(t, ir_domain, ir_variable_count(g));
  for (size_t i = 0; i < ir_variable_count(g); i++)
    domains[i] = domain_declared(&ir_variable_at(g, i)->about);
  return (csp){domains, conjuncts_of(t, g, constraints_of(t, g, restated))};
}

ir_bool_list csp_conjuncts(task *t, const ir *g, ir_bool condition) {
  ir_bool_list whole = {0};
  vec_push(t, &whole, condition);
  return conjuncts_of(t, g, whole);
}
