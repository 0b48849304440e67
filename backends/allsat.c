// Enumeration by backtracking, as in clasp. The decisions up to the floor are on shown variables,
// and make a cube. Above it, ordinary clause learning looks for one model in the cube. That model's
// decisions then join the cube, which now holds one answer. When a cube is done with, its last
// decision that has not been flipped yet is flipped, so the cubes never overlap.
//
// A flipped literal is a decision, with a level of its own. So every learnt clause follows from the
// formula alone, and stays good from cube to cube.
//
// Where models are dense, learnt clauses only slow propagation down. So while dead ends are few for
// each model, the cube itself grows, by the shown variables in order: plain backtracking.

#include "backends/allsat.h"

#include "backends/cdcl.h"

struct allsat {
  cdcl *solver;
  const bool *shown;
  cut_source cuts;
  cnf *new_cuts;
  bool *model;
  bool *flipped;        // of each level up to the floor
  uint32_t *first_open; // of each level up to the floor: no shown variable before it is open
  int credit;           // dead ends that plain backtracking may still meet
  cdcl_literal *undone;
  enum { SEARCHING, AT_MODEL, FINISHED } state;
};

enum { CREDIT_PER_MODEL = 32, CREDIT_MOST = 1000 };

// The levels that are left hold no more answers.
static void next_cube(allsat *a) {
  cdcl *s = a->solver;
  uint32_t level = s->level;
  while (level > 0 && a->flipped[level])
    a->flipped[level--] = false;
  if (level == 0) {
    a->state = FINISHED;
    return;
  }
  cdcl_flip(s, level);
  a->flipped[level] = true;
  a->first_open[level] = 0;
}

// At the floor.
static void add_clause(allsat *a, lit_span clause) {
  cdcl *s = a->solver;
  cdcl_stage(s, clause);
  if (a->state == FINISHED || cdcl_add(s, 0))
    return;
  while (s->floor > s->level)
    a->flipped[s->floor--] = false;
  next_cube(a);
}

void allsat_add(allsat *a, const cnf *clauses) {
  for (size_t at = 0; at < clauses->literals.count;)
    add_clause(a, cnf_next_clause(clauses, &at));
}

allsat *allsat_new(task *t, const cnf *formula, const bool *shown, cut_source cuts) {
  size_t count = (size_t)formula->variable_count + 1;
  allsat *a = NEW(t, allsat);
  *a = (allsat){.solver = cdcl_new(t, formula->variable_count),
                .shown = shown,
                .cuts = cuts,
                .new_cuts = cnf_new_over(t, formula),
                .model = NEW_ARRAY(t, bool, count),
                .flipped = NEW_ARRAY(t, bool, count),
                .first_open = NEW_ARRAY(t, uint32_t, count),
                .credit = CREDIT_MOST,
                .undone = NEW_ARRAY(t, cdcl_literal, count)};
  a->state = cdcl_load(a->solver, formula) ? SEARCHING : FINISHED;
  return a;
}

const bool *allsat_model(allsat *a) {
  cdcl_read_model(a->solver, a->model);
  return a->model;
}

// Returns true if the model is cut off.
static bool add_cuts(allsat *a) {
  if (!a->cuts.find)
    return false;
  cnf *cuts = a->new_cuts;
  cnf_drop_clauses(cuts);
  a->cuts.find(a->cuts.context, allsat_model(a), cuts);
  a->solver->ticks += 20 * (uint64_t)a->solver->variables;
  if (cuts->clause_count == 0)
    return false;
  cdcl_backtrack(a->solver, a->solver->floor);
  allsat_add(a, cuts);
  return true;
}

// Where a hidden variable was decided, the model's shown literals are decided instead. They cannot
// conflict. The positive ones go first, since they settle most in a one-hot encoding.
static void decide_shown_only(allsat *a) {
  cdcl *s = a->solver;
  uint32_t level = s->floor, count = 0;
  while (level < s->level && a->shown[cdcl_decision_at(s, level + 1) / 2])
    level++;
  if (level == s->level)
    return;
  for (uint32_t negative = 0; negative < 2; negative++)
    for (uint32_t at = s->level_starts[level + 1]; at < s->assigned; at++)
      if (s->trail[at] % 2 == negative && a->shown[s->trail[at] / 2])
        a->undone[count++] = s->trail[at];
  cdcl_backtrack(s, level);
  for (uint32_t i = 0; i < count; i++) {
    if (s->values[a->undone[i]])
      continue;
    cdcl_decide(s, a->undone[i]);
    cdcl_propagate(s);
  }
}

// Returns false if no shown variable is open. True goes first, as it settles a one-hot digit.
static bool grow_cube(allsat *a) {
  cdcl *s = a->solver;
  uint32_t variable = a->first_open[s->level];
  while (variable < s->variables && (s->values[2 * (size_t)variable] || !a->shown[variable]))
    variable++;
  s->ticks += (variable - a->first_open[s->level]) / 2;
  a->first_open[s->level] = variable;
  if (variable == s->variables)
    return false;
  cdcl_decide(s, 2 * variable);
  a->first_open[s->floor = s->level] = variable;
  return true;
}

static void decide(allsat *a) {
  cdcl *s = a->solver;
  if (a->credit > 0 && s->level == s->floor && grow_cube(a))
    return;
  cdcl_decide(s, cdcl_next_decision(s));
}

uint64_t allsat_steps(const allsat *a) {
  return a->solver->ticks / CDCL_TICKS_PER_STEP;
}

solver_result allsat_next(allsat *a, uint64_t until) {
  cdcl *s = a->solver;
  if (a->state == AT_MODEL) {
    a->state = SEARCHING;
    decide_shown_only(a);
    next_cube(a);
    a->credit += a->credit < CREDIT_MOST ? CREDIT_PER_MODEL : 0;
    s->restarts = 0;
    s->last_restart = s->conflicts;
  }
  while (a->state == SEARCHING && allsat_steps(a) < until) {
    task_poll(s->task);
    uint32_t conflict = cdcl_propagate(s);
    a->credit -= conflict && a->credit > 0;
    if (conflict && s->level == s->floor)
      next_cube(a);
    else if (conflict)
      cdcl_learn(s, conflict);
    else if (s->assigned < s->variables)
      decide(a);
    else if (!add_cuts(a))
      a->state = AT_MODEL;
  }
  return a->state == AT_MODEL ? SOLVER_SAT : a->state == FINISHED ? SOLVER_UNSAT : SOLVER_UNKNOWN;
}
