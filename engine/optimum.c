// A solver is asked for ever lower costs. While they come easily it is asked in leaps, which double
// until one fails and then halve. It cannot take a bound back, so after a failure it starts afresh.
//
// The hard part is to show that nothing is better, and listing the best cases afterwards would be
// the same work again. So once the next lower cost does not come easily, the solver is asked for
// any other case that is as good. When there is none, both jobs are done.

#include "engine/optimum.h"

#include "base/budget.h"
#include "base/text.h"
#include "encoder/integer.h"
#include "engine/cuts.h"
#include "engine/inequality.h"
#include "presolve/narrow.h"

enum { MOST_TIES = 128 }; // past so many, they are left to the listing

typedef struct descent {
  task *task, *scratch, *solving;
  problem problem;
  ir_objective goal;
  stairs cost;
  bool cost_fits;         // if not, each bound on it is a circuit in the formula
  inequality_list bounds; // the last is that of the cost
  bounded_solver *solver; // or NULL
  size_t loaded;          // how many clauses the formula had when it was made
  bool found;
  number best;       // the least cost so far
  VEC(int64_t) ties; // the cases found at that cost,
  VEC(int) blocks;   // and the clauses that block them
  size_t tie_count;
  bool ties_complete;
} descent;

static lit_span block_of(const descent *d, size_t tie) {
  size_t width = d->problem.code->cases.count;
  return (lit_span){width ? d->blocks.items + tie * width : NULL, width};
}

static void take_case(descent *d, const number *bound) {
  task *t = d->task;
  const puzzle *p = d->problem.puzzle;
  const encoded *code = d->problem.code;
  const bool *model = bounded_model(d->solver);
  task_reset(d->scratch);
  const int64_t *values = problem_case(&d->problem, d->scratch, model);
  number cost =
      number_divide(d->scratch, p->kind->objective(p->parsed, d->scratch, values), d->goal.scale);
  if (bound && number_compare(cost, *bound) > 0)
    fail_internal(t, "a model of the clauses exceeds its bound");
  if (!d->found || number_compare(cost, d->best) < 0) {
    d->found = true;
    d->best = number_copy(t, cost);
    d->ties.count = d->blocks.count = d->tie_count = 0;
  }
  for (size_t i = 0; i < code->unknown_count; i++)
    vec_push(t, &d->ties, values[i]);
  lit_span block =
      projection_block(code->cases, model, NEW_ARRAY(d->scratch, int, code->cases.count));
  for (size_t i = 0; i < block.count; i++)
    vec_push(t, &d->blocks, block.items[i]);
  bounded_add(d->solver, block);
  d->tie_count++;
}

static void start_afresh(descent *d) {
  encoded *code = d->problem.code;
  task_reset(d->solving);
  d->solver = bounded_new(d->solving, code->formula, d->bounds, cuts_for(code));
  d->loaded = code->formula->clause_count;
  for (size_t i = 0; i < d->tie_count; i++)
    bounded_add(d->solver, block_of(d, i));
}

// Unless it is `patient`, it gives up after one turn. The formula may grow between turns.
static solver_result solve(descent *d, int unit, bool patient) {
  solver_result result;
  do {
    if (!d->solver || d->loaded != d->problem.code->formula->clause_count)
      start_afresh(d);
    if (unit != LIT_TRUE)
      bounded_add(d->solver, LITS(unit));
    result = bounded_solve(d->solver, BUDGET_OPTIMUM_LEAP);
  } while (result == SOLVER_UNKNOWN && patient);
  return result;
}

// Looks for a new case that is better by at least `gain`.
static solver_result improve(descent *d, number gain, bool patient) {
  encoded *code = d->problem.code;
  number bound = number_subtract(d->task, d->best, gain);
  int within = LIT_TRUE;
  if (d->cost_fits)
    vec_last(&d->bounds).limit = stairs_limit(d->task, &d->cost, bound);
  else
    within = integer_at_most(code->formula, encoded_integer(code, d->goal.cost), bound, OPEN);
  solver_result result = solve(d, within, patient);
  if (result == SOLVER_SAT)
    take_case(d, &bound);
  else
    d->solver = NULL;
  return result;
}

static void leap(descent *d) {
  const number two = number_of(2);
  bool growing = true;
  for (number gain = number_of(1); number_sign(gain) > 0;) {
    bool landed = improve(d, gain, false) == SOLVER_SAT;
    growing &= landed;
    if (growing || !landed)
      gain = (landed ? number_multiply : number_quotient)(d->task, gain, two);
  }
}

static void descend(task *t UNUSED, void *argument) {
  descent *d = argument;
  if (solve(d, LIT_TRUE, true) == SOLVER_UNSAT)
    return;
  take_case(d, NULL);
  leap(d);
  do
    d->ties_complete = d->tie_count <= MOST_TIES;
  while (improve(d, number_of(!d->ties_complete), true) == SOLVER_SAT);
}

static void settle(const puzzle *p, ir *for_caller) {
  task *t = task_open(ir_task(for_caller));
  ir *g = ir_new(t);
  p->kind->lower(p->parsed, g, true);
  ir_forget_asks(g);
  csp narrowed = csp_of(t, g, false);
  if (!narrow_domains(t, g, &narrowed))
    narrowed = csp_of(t, g, false);
  descent d = {t,
               task_open(t),
               task_open(t),
               {.puzzle = p, .graph = g},
               *ir_objective_of(g),
               .found = false};
  d.problem.code = encode_with_inequalities(g, &narrowed, &d.bounds);
  d.cost_fits = stairs_of(d.problem.code, g, d.goal.cost, &d.cost);
  if (d.cost_fits)
    vec_push(t, &d.bounds, d.cost.sum);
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
  if (!best->text)
    best->text = text_format(best->task, "%s", goal->text);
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

void optimum_claim(const puzzle *p, const ir *g, task *scratch, const int64_t *values) {
  optimum *best = p->optimum;
  best->settled = true;
  best->exists = values && ir_objective_of(g);
  if (best->exists)
    best->value = number_copy(best->task, p->kind->objective(p->parsed, scratch, values));
}

bool optimum_is_met(const puzzle *p, task *scratch, const int64_t *values) {
  return !p->optimum->exists ||
         number_compare(p->kind->objective(p->parsed, scratch, values), p->optimum->value) == 0;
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
