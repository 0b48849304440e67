// A route is a row of choices that leaves one answer. A variable may be chosen only while the
// answers that are left differ in it; all else has to be reasoned. Routes to many answers are drawn
// up cheaply, and those that leave the least open are then argued in full.

#include "engine/explain/worked.h"

#include "base/budget.h"
#include "engine/explain/reason/propagate.h"
#include "engine/explain/reason/reason.h"

#include <stdlib.h>

enum {
  MOST_TARGETS = 64,
  MOST_ARGUED = 48,
  MOST_WITH_CASES = 4, // of those argued, the routes that single rules do not finish
  CHOICE_WEIGHT = 8,   // in the unit of trail_uncertainty()
};

typedef VEC(const int64_t *) case_set;

typedef struct route {
  const int64_t *target;
  int_list choices; // atoms
  int open;         // the uncertainty that is left
  size_t number;
} route;

typedef struct router {
  const model *model;
  core_finder *finder;
  const solution_set *all;
  trail *trail;
  int_list asked; // unknowns
  uint64_t solver_stop;
  VEC(route) routes;
} router;

static int atom_in(const model *m, const int64_t *values, int variable) {
  return model_atom(m, variable, model_value_in(m, values, variable));
}

static bool agree(const model *m, const int64_t *a, const int64_t *b, int variable) {
  return model_value_in(m, a, variable) == model_value_in(m, b, variable);
}

// Whether the trail, which holds the choices, leaves a case with other values than the target.
static solver_result seek_rival(const router *r, const int64_t *target, case_set *rivals) {
  const model *m = r->model;
  if (r->all->cases.complete)
    return SOLVER_UNSAT;
  if (core_finder_effort(r->finder) > r->solver_stop)
    return SOLVER_UNKNOWN;
  ir_bool *same = NEW_ARRAY(r->trail->task, ir_bool, r->asked.count);
  for (size_t i = 0; i < r->asked.count; i++)
    same[i] = ir_variable_is(m->subject.graph, (size_t)r->asked.items[i],
                             model_value_in(m, target, r->asked.items[i]));
  question other = {.out = r->trail->out,
                    .also = ir_not(ir_all(m->subject.graph, same, r->asked.count)),
                    .effort = BUDGET_ONE_VALUE};
  solver_result result = core_finder_ask(r->finder, other);
  if (result == SOLVER_SAT)
    vec_push(r->trail->task, rivals, core_finder_case(r->finder));
  return result;
}

static bool is_free(const router *r, const int64_t *target, case_set rivals, int variable) {
  for (size_t i = 0; i < rivals.count && !trail_is_fixed(r->trail, variable); i++) {
    r->trail->effort++;
    if (!agree(r->model, target, rivals.items[i], variable))
      return true;
  }
  return false;
}

// The free variable whose value settles the most, or -1. With no `rivals`, any that is open.
static int best_choice(const router *r, const int64_t *target, const case_set *rivals) {
  trail *tr = r->trail;
  int best = -1, least = INT32_MAX;
  for (size_t i = 0; i < r->asked.count && (best < 0 || !trail_is_spent(tr)); i++) {
    int variable = r->asked.items[i];
    if (rivals ? !is_free(r, target, *rivals, variable) : trail_is_fixed(tr, variable))
      continue;
    size_t keep = tr->log.count;
    trail_suppose(tr, atom_in(r->model, target, variable));
    propagate(tr);
    int open = trail_uncertainty(tr);
    tr->effort += (uint64_t)r->model->variable_count;
    trail_undo(tr, keep);
    best = open < least ? variable : best;
    least = open < least ? open : least;
  }
  return best;
}

static int next_choice(const router *r, const int64_t *target, case_set *rivals) {
  int variable = best_choice(r, target, rivals);
  solver_result other = variable < 0 ? seek_rival(r, target, rivals) : SOLVER_UNSAT;
  return other == SOLVER_UNSAT ? variable
                               : best_choice(r, target, other == SOLVER_SAT ? rivals : NULL);
}

// The route that starts with the variable, unless that is -1, and goes on as greedily as it can.
static void add_route(router *r, const int64_t *target, case_set cases, int variable) {
  trail *tr = r->trail;
  size_t keep = tr->log.count;
  route found = {.target = target, .number = r->routes.count};
  case_set rivals = {task_copy(tr->task, cases.items, cases.count, sizeof *cases.items),
                     cases.count, cases.count};
  variable = variable < 0 ? next_choice(r, target, &rivals) : variable;
  for (; variable >= 0; variable = next_choice(r, target, &rivals)) {
    vec_push(tr->task, &found.choices, atom_in(r->model, target, variable));
    trail_suppose(tr, vec_last(&found.choices));
    propagate(tr);
    size_t kept = 0;
    for (size_t i = 0; i < rivals.count; i++)
      if (agree(r->model, target, rivals.items[i], variable))
        rivals.items[kept++] = rivals.items[i];
    tr->effort += rivals.count;
    rivals.count = kept;
  }
  found.open = trail_uncertainty(tr);
  trail_undo(tr, keep);
  vec_push(tr->task, &r->routes, found);
}

static void draw_routes(router *r) {
  const findings *listed = &r->all->cases;
  case_set cases = {(const int64_t **)listed->cases, listed->kept, listed->kept};
  size_t stride = (cases.count + MOST_TARGETS - 1) / MOST_TARGETS;
  for (size_t i = 0; i == 0 || (i < cases.count && !trail_is_spent(r->trail)); i += stride)
    add_route(r, cases.items[i], cases, -1);
  for (size_t k = 0, greedy = r->routes.count; k < greedy; k++)
    for (size_t i = 0; i < r->asked.count && !trail_is_spent(r->trail); i++) {
      route known = r->routes.items[k];
      int variable = r->asked.items[i];
      if (is_free(r, known.target, cases, variable) &&
          r->model->owners[known.choices.items[0]] != variable)
        add_route(r, known.target, cases, variable);
    }
}

static int by_promise(const void *a, const void *b) {
  const route *x = a, *y = b;
  int gap = x->open - y->open + CHOICE_WEIGHT * ((int)x->choices.count - (int)y->choices.count);
  return gap != 0 ? gap : (x->number > y->number) - (x->number < y->number);
}

// The choices settle all that is asked. The rest is known only if it follows from that.
static proposition claim_of(const router *r, const route *way, int_list known) {
  const model *m = r->model;
  task *t = m->subject.task;
  bool *possible = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  bool *out = model_denials(m, t, way->target);
  proposition claim = {.denied = known,
                       .choices = way->choices,
                       .possible = possible,
                       .effort = BUDGET_ARGUMENT / MOST_WITH_CASES};
  for (int atom = 0; atom < m->atom_count; atom++)
    if (out[atom] && m->variables[m->owners[atom]].asked)
      vec_push(t, &claim.goal, atom);
  if (r->asked.count == ir_unknown_count(m->subject.graph) && way->open > 0 &&
      core_finder_ask(r->finder, (question){.out = out, .also = IR_TRUE}) == SOLVER_SAT) {
    core_finder_mark_case(r->finder, possible);
    return claim;
  }
  for (int atom = 0; atom < m->atom_count; atom++)
    possible[atom] = !out[atom] || !m->variables[m->owners[atom]].asked;
  return claim;
}

worked_answer worked_find(const model *m, core_finder *finder, const solution_set *all,
                          int_list known) {
  task *t = m->subject.task;
  router r = {m, finder, all, trail_new(t, m),
              .solver_stop = core_finder_effort(finder) + BUDGET_POSSIBLE_VALUES};
  for (int v = 0; v < m->variable_count; v++)
    if (m->variables[v].asked && !m->variables[v].declared.about.derived)
      vec_push(t, &r.asked, v);
  r.trail->budget = BUDGET_ROUTES;
  trail_begin(r.trail, (entry){.technique = BY_SUPPOSING});
  for (size_t i = 0; i < known.count; i++)
    trail_rule_out(r.trail, known.items[i]);
  propagate_all(r.trail);
  draw_routes(&r);
  qsort(r.routes.items, r.routes.count, sizeof(route), by_promise);

  worked_answer best = {0};
  for (size_t i = 0, hard = 0; i < r.routes.count && i < MOST_ARGUED && hard < MOST_WITH_CASES;
       i++) {
    const route *way = &r.routes.items[i];
    worked_answer next = {way->target, .claim = claim_of(&r, way, known)};
    next.argument = reason(m, finder, &next.claim);
    hard += way->open > 0;
    if (!best.values || next.argument.cost < best.argument.cost)
      best = next;
  }
  return best;
}
