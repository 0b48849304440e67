// One incremental solver is asked for ever lower costs, in leaps that double while they come
// easily.
//
// The hard part is to show that nothing is better, and listing the best cases afterwards would be
// the same work again. So once the next lower cost does not come easily, the solver is asked for
// any other case that is as good. When there is none, both jobs are done.

#include "engine/optimum.h"

#include "base/budget.h"
#include "base/text.h"
#include "engine/cuts.h"

enum { MOST_TIES = 16 }; // past so many, they are left to the listing

typedef struct descent {
  task *task, *scratch;
  problem problem;
  ir_objective goal;
  case_solver cases;
  bool found;
  number best;       // the least cost so far
  VEC(int64_t) ties; // the cases found at that cost
  size_t tie_count;
  bool ties_complete;
  int *clause;
} descent;

static void take_case(descent *d, const number *bound) {
  task *t = d->task;
  const puzzle *p = d->problem.puzzle;
  encoded *code = d->problem.code;
  const bool *model = solver_model(d->cases.solver);
  task_reset(d->scratch);
  const int64_t *values = problem_case(&d->problem, d->scratch, model);
  number cost = number_divide(t, p->kind->objective(p->parsed, d->scratch, values), d->goal.scale);
  if (bound && number_compare(cost, *bound) > 0)
    fail(t, FAULT_INTERNAL,
         "internal error: a model of the clauses exceeds its bound; please report this");
  solver_add(d->cases.solver, projection_block(code->cases, model, d->clause));
  if (!d->found || number_compare(cost, d->best) < 0) {
    d->found = true;
    d->best = number_copy(t, cost);
    d->ties.count = d->tie_count = 0;
    solver_add(d->cases.solver, LITS(encoded_at_most(code, d->goal.cost, cost)));
  }
  for (size_t i = 0; i < code->unknown_count; i++)
    vec_push(t, &d->ties, values[i]);
  d->tie_count++;
}

// Looks for a new case that is better by at least `gain`.
static solver_result improve(descent *d, number gain, uint64_t effort) {
  number bound = number_subtract(d->task, d->best, gain);
  int within = encoded_at_most(d->problem.code, d->goal.cost, bound);
  solver_result result = case_solver_solve(&d->cases, LITS(within), effort);
  if (result == SOLVER_SAT)
    take_case(d, &bound);
  return result;
}

// Returns false if there is no better case.
static bool improve_at_any_cost(descent *d) {
  while (d->tie_count <= MOST_TIES) {
    d->ties_complete = improve(d, number_of(0), 0) == SOLVER_UNSAT;
    if (d->ties_complete || d->tie_count == 1)
      return !d->ties_complete;
  }
  return improve(d, number_of(1), 0) == SOLVER_SAT;
}

static void descend(task *t, void *argument) {
  descent *d = argument;
  if (case_solver_solve(&d->cases, (lit_span){0}, 0) == SOLVER_UNSAT)
    return;
  take_case(d, NULL);
  const number one = number_of(1);
  for (number leap = one;;) {
    solver_result result = improve(d, leap, BUDGET_OPTIMUM_LEAP);
    if (result == SOLVER_SAT)
      leap = number_add(t, leap, leap);
    else if (number_compare(leap, one) > 0)
      leap = one;
    else if (result == SOLVER_UNSAT || !improve_at_any_cost(d))
      return;
  }
}

static void settle(const puzzle *p, ir *for_caller) {
  task *t = task_open(ir_task(for_caller));
  ir *g = ir_new(t);
  p->kind->lower(p->parsed, g, true);
  ir_forget_asks(g);
  encoded *code = encode(g, &(encode_options){.relax = true});
  descent d = {t,
               task_open(t),
               {.puzzle = p, .graph = g, .code = code},
               *ir_objective_of(g),
               case_solver_new(t, code),
               .clause = NEW_ARRAY(t, int, code->cases.count)};
  optimum *best = p->optimum;
  if (!task_try(t, descend, &d)) {
    diagnostic failure = *task_failure(t);
    if (d.found && fault_cuts_short(failure.fault))
      warn_at(t, d.goal.where, "the best value found so far is %s, but there may be a better one",
              number_text(t, number_multiply(t, d.best, d.goal.scale), 10));
    fail_with(t, &failure);
  }
  best->exists = d.found;
  best->value = number_copy(best->task, number_multiply(t, d.best, d.goal.scale));
  for (size_t i = 0; d.ties_complete && i < d.ties.count; i++)
    vec_push(best->task, &best->cases, d.ties.items[i]);
  best->case_count = d.ties_complete ? d.tie_count : 0;
  best->settled = true;
  task_close(t);
}

void optimum_require(const puzzle *p, ir *g) {
  task *t = ir_task(g);
  const ir_objective *goal = ir_objective_of(g);
  optimum *best = p->optimum;
  if (!goal)
    return;
  if (!best->settled)
    settle(p, g);
  best->greatest = number_sign(goal->scale) < 0;
  best->text = goal->text;
  if (!best->exists)
    return;
  ir_int bound = ir_constant(g, number_quotient(t, best->value, goal->scale));
  ir_require(g, (ir_constraint){.holds = ir_less_equal(g, goal->cost, bound),
                                .name = goal->name,
                                .sentence = text_format(
                                    t, "%s %s %s, the best that it can be", goal->text,
                                    best->greatest ? ">=" : "<=", number_text(t, best->value, 10)),
                                .where = goal->where,
                                .index = SIZE_MAX});
}

void optimum_presolve(const puzzle *p, ir *g) {
  const optimum *best = p->optimum;
  if (!best->case_count)
    return;
  size_t width = ir_unknown_count(g);
  ir_int *columns = NEW_ARRAY(ir_task(g), ir_int, width);
  for (size_t i = 0; i < ir_variable_count(g); i++)
    if (!ir_variable_at(g, i)->about.derived)
      columns[ir_variable_at(g, i)->unknown] = ir_variable_value(g, i);
  ir_require(g, (ir_constraint){ir_in_table(g, columns, width, best->cases.items, best->case_count),
                                .name = "the best cases"});
}

void optimum_ask(ir *g) {
  if (ir_objective_of(g) && ir_ask_count(g))
    ir_ask(g, "the cost", ir_objective_of(g)->cost);
}
