// A core is made minimal by deletion: leave one constraint out, and if the rest still conflict,
// keep only those that the solver then blames.

#include "engine/explain/reason/core_finder.h"

#include "encoder/encoder.h"

#include <string.h>

enum { SHORT_RUN = 40 }; // of values, which are then named one by one and not by their ends

struct core_finder {
  const model *model;
  encoded *code;
  solver *solver;
  int *literals; // of the constraints
  int *derived;  // of the atoms of derived variables
  int_list assumptions;
  uint64_t calls;
};

core_finder *core_finder_new(const model *m) {
  core_finder *r = NEW(m->subject.task, core_finder);
  r->model = m;
  return r;
}

static void start(core_finder *r) {
  const model *m = r->model;
  r->code = encode(m->subject.graph, &(encode_options){.assert_nothing = true});
  r->literals = NEW_ARRAY(m->subject.task, int, (size_t)m->constraint_count);
  for (int c = 0; c < m->constraint_count; c++)
    r->literals[c] = encoded_literal(r->code, model_constraint(m, c)->holds);
  r->derived = NEW_ARRAY(m->subject.task, int, (size_t)m->atom_count);
  for (int atom = 0; atom < m->atom_count; atom++)
    if (m->variables[m->owners[atom]].declared.about.derived)
      r->derived[atom] = encoded_literal(
          r->code, ir_variable_is(m->subject.graph, (size_t)m->owners[atom], m->values[atom]));
  r->solver = solver_new(m->subject.task, r->code->formula);
}

ir_bool core_finder_among(const model *m, int variable, const bool *flags) {
  ir *g = m->subject.graph;
  const quantity *q = &m->variables[variable];
  VEC(ir_bool) options = {0};
  for (int first = q->first, end = q->first + q->size; first < end; first++) {
    int last = first;
    if (!flags[first])
      continue;
    while (last + 1 < end && flags[last + 1] && q->size > SHORT_RUN)
      last++;
    ir_int value = ir_variable_value(g, (size_t)variable);
    ir_bool option = first == last
                         ? ir_variable_is(g, (size_t)variable, m->values[first])
                         : ir_and(g, ir_less_equal(g, ir_small(g, m->values[first]), value),
                                  ir_less_equal(g, value, ir_small(g, m->values[last])));
    vec_push(m->subject.task, &options, option);
    first = last;
  }
  return ir_any(g, options.items, options.count);
}

static void assume(core_finder *r, ir_bool condition) {
  int literal = encoded_literal(r->code, condition);
  vec_push(r->model->subject.task, &r->assumptions, literal);
}

static void assume_facts(core_finder *r, question q) {
  const model *m = r->model;
  if (!r->solver)
    start(r);
  r->assumptions.count = 0;
  assume(r, q.also);
  for (int v = 0; q.out && v < m->variable_count; v++)
    if (memchr(q.out + m->variables[v].first, true, (size_t)m->variables[v].size))
      assume(r, ir_not(core_finder_among(m, v, q.out)));
}

// Solves under the first `facts` assumptions and the constraints.
static solver_result solve(core_finder *r, size_t facts, const bool *constraints, uint64_t effort) {
  r->assumptions.count = facts;
  for (int c = 0; c < r->model->constraint_count; c++)
    if (!constraints || constraints[c])
      vec_push(r->model->subject.task, &r->assumptions, r->literals[c]);
  r->calls++;
  return solver_solve(r->solver, (lit_span){r->assumptions.items, r->assumptions.count}, effort);
}

solver_result core_finder_ask(core_finder *r, question q) {
  assume_facts(r, q);
  return solve(r, r->assumptions.count, q.constraints, q.effort);
}

const int64_t *core_finder_case(core_finder *r) {
  int64_t *values = NEW_ARRAY(r->model->subject.task, int64_t, r->code->unknown_count);
  encoded_read_case(r->code, solver_model(r->solver), values);
  return values;
}

void core_finder_mark_case(core_finder *r, bool *atoms) {
  const model *m = r->model;
  const int64_t *values = core_finder_case(r);
  for (int atom = 0; atom < m->atom_count; atom++) {
    size_t unknown = m->variables[m->owners[atom]].declared.unknown;
    atoms[atom] |= unknown == SIZE_MAX ? lit_holds(solver_model(r->solver), r->derived[atom])
                                       : values[unknown] == m->values[atom];
  }
}

uint64_t core_finder_effort(const core_finder *r) {
  uint64_t per_call = 100 + (uint64_t)r->model->constraint_count;
  return r->solver ? solver_effort(r->solver) + per_call * r->calls : 0;
}

// Clears the flags of the constraints that the last refutation did without.
static void keep_the_blamed(const core_finder *r, bool *constraints, const bool *free) {
  lit_span failed = solver_failed(r->solver);
  for (int c = 0; c < r->model->constraint_count; c++) {
    bool blamed = free && free[c];
    for (size_t i = 0; i < failed.count && constraints[c] && !blamed; i++)
      blamed = failed.items[i] == r->literals[c];
    constraints[c] &= blamed;
    task_poll(r->model->subject.task);
  }
}

core core_finder_core(core_finder *r, question q, const bool *free) {
  const model *m = r->model;
  assume_facts(r, q);
  size_t facts = r->assumptions.count;
  if (solve(r, facts, q.constraints, q.effort) != SOLVER_UNSAT)
    return (core){0};
  core found = {NEW_ARRAY(m->subject.task, bool, (size_t)m->constraint_count), .minimal = true};
  for (int c = 0; c < m->constraint_count; c++)
    found.constraints[c] = !q.constraints || q.constraints[c];
  keep_the_blamed(r, found.constraints, free);

  // Later constraints go first, and the whole search may cost as much as a few calls.
  uint64_t stop = core_finder_effort(r) + 8 * q.effort;
  for (int c = m->constraint_count - 1; c >= 0; c--) {
    if (!found.constraints[c] || (free && free[c]))
      continue;
    found.constraints[c] = false;
    solver_result result = core_finder_effort(r) < stop
                               ? solve(r, facts, found.constraints, q.effort)
                               : SOLVER_UNKNOWN;
    if (result == SOLVER_UNSAT)
      keep_the_blamed(r, found.constraints, free);
    found.constraints[c] = result != SOLVER_UNSAT;
    found.minimal &= result != SOLVER_UNKNOWN;
  }
  for (int c = 0; c < m->constraint_count; c++)
    found.size += found.constraints[c] && !(free && free[c]);
  return found;
}
