// The answers to exclude are found as `solve` finds them, presolve and all, so that a puzzle whose
// plain CNF is too hard for PicoSAT can still be handed to a stronger solver. Each is then assumed
// in the plain CNF, to learn the literals that block it there.

#include "engine/emit/emit.h"

#include "backends/cube.h"
#include "backends/solver.h"
#include "base/os/folder.h"
#include "cnf/dimacs.h"

#include <string.h>

// Solvers disagree on what an empty projection means, so it is given a variable that is true.
static projection constant_projection(task *t, cnf *formula) {
  int *variable = NEW(t, int);
  *variable = cnf_new_variable(formula);
  cnf_add(formula, LITS(*variable));
  return (projection){task_copy(t, &(lit_span){variable, 1}, 1, sizeof(lit_span)), 1};
}

emission *emit_prepare(task *t, const puzzle *p, const compile_options *options) {
  const compile_options how = options ? *options : (compile_options){0};
  emission *e = NEW(t, emission);
  e->problem = puzzle_compile(t, p, &how, false);
  task_limit(t, LIMIT_EXPANSION, e->problem->code->unknown_count, NOWHERE);
  e->formula = cnf_copy(t, e->problem->code->formula);
  e->answers = e->problem->code->answers;
  if (e->answers.count == 0)
    e->answers = constant_projection(t, e->formula);
  e->map = map_of(t, e->problem, &how);
  return e;
}

// Known answers

typedef struct exclusion {
  task *task;
  emission *emission;
  solver *solver; // for the formula as it was, with no blocking clause
  const sink *models;
} exclusion;

// Only the true variables are listed, which keeps the line short.
static void write_model(task *t, sink out, const cnf *formula, const bool *model) {
  buffer line = {.task = t};
  buffer_add(&line, "v ");
  dimacs_format_clause(&line, true_variables(t, formula, model));
  sink_write(t, out, line.bytes, line.length);
}

static void exclude(void *context, task *scratch, const int64_t *values) {
  const exclusion *x = context;
  emission *e = x->emission;
  if (solver_solve(x->solver, map_literals(&e->map, scratch, values), 0) != SOLVER_SAT)
    fail_internal(scratch, "an answer is no model of the clauses");
  const bool *model = solver_model(x->solver);
  cnf_add(e->formula,
          projection_block(e->answers, model, NEW_ARRAY(scratch, int, e->answers.count)));
  if (x->models && e->map.known.count == 0)
    sink_print(scratch, *x->models, "s SATISFIABLE\n");
  if (x->models)
    write_model(scratch, *x->models, e->formula, model);
  vec_push(x->task, &e->map.known,
           task_copy(x->task, values, e->map.unknown_count, sizeof *values));
  task_progress(x->task, "finding answers", e->map.known.count, 0);
}

void emit_exclude_known(task *t, emission *e, const method *how, const sink *models) {
  task *own = task_open(t), *scratch = task_open(own);
  exclusion x = {t, e, solver_new(own, cnf_copy(own, e->formula)), models};
  query all = {.method = *how, .show = UINT64_MAX, .stream = exclude, .context = &x};
  outcome result = search(t, e->map.puzzle, &all);
  if (result.cut_short)
    fail_with(t, result.cut_short);
  for (size_t i = 0; !result.streamed && i < result.found.kept; i++) {
    exclude(&x, scratch, result.found.cases[i]);
    task_reset(scratch);
  }
  if (models && result.found.count == 0)
    sink_print(t, *models, "s UNSATISFIABLE\n");
  task_close(own);
}

// Splitting

projection emit_split_order(task *t, const emission *e) {
  const problem *p = e->problem;
  if (!p->graph)
    return (projection){0};
  size_t count;
  const size_t *order = presolve_order(t, p->graph, &count);
  return encoded_choices(p->code, order, count);
}

// Writing

void emit_write(task *t, const emission *e, sink out) {
  task *scratch = task_open(t);
  dimacs_write_header(scratch, out, e->formula->variable_count, e->formula->clause_count);
  const bool *shown = projection_variables(scratch, e->formula, e->answers);
  dimacs_write_projection(scratch, out, true_variables(scratch, e->formula, shown));
  map_write(scratch, &e->map, e->formula, e->problem, out);
  dimacs_write_clauses(scratch, out, e->formula);
  task_close(scratch);
}

void emit_write_cubes(task *t, const emission *e, size_t count, folder *into) {
  const ir *g = e->problem->graph;
  projection planned = g && ir_ask_count(g) == 0 ? emit_split_order(t, e) : (projection){0};
  const lit_span *cubes =
      cube_partition(t, e->formula, planned.count ? planned : e->answers, planned.count > 0, count);
  int digits = (int)strlen(text_format(t, "%zu", count));
  task *scratch = task_open(t);
  for (size_t i = 0; i < count; i++) {
    emission part = *e;
    part.map.cube = i + 1;
    part.map.cubes = count;
    part.formula = cnf_copy(scratch, e->formula);
    for (size_t k = 0; k < cubes[i].count; k++)
      cnf_add(part.formula, LITS(cubes[i].items[k]));
    draft *file = folder_add(into, scratch, text_format(scratch, "cube-%0*zu.cnf", digits, i + 1));
    emit_write(scratch, &part, draft_sink(file));
    draft_commit(file);
    task_reset(scratch);
    task_progress(t, "writing cubes", i + 1, count);
  }
  task_close(scratch);
}
