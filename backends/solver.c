// PicoSAT aborts the process when it runs out of memory, and when it is asked for a model or for
// failed assumptions at the wrong moment. So its allocator is the task's, which jumps out instead
// of returning NULL, and both results are copied at once, while they can be had.

#include "backends/solver.h"
#include "backends/allocator.h"
#include "base/budget.h"

#include <limits.h>
#include <picosat.h>
#include <stdlib.h>

struct solver {
  task *task;
  allocator memory;
  PicoSAT *picosat; // never reset: it holds nothing but the allocator's blocks
  const cnf *formula;
  VEC(int) inner;  // PicoSAT's number for each variable loaded, from 1; 0 until it is used
  VEC(int) clause; // the one being added, in those numbers
  size_t literals_loaded;
  VEC(bool) model;
  VEC(int) failed;
};

// PicoSAT looks for a literal to watch from the start of the clause each time, so a clause costs it
// the square of its length. A long one is cut into pieces, which extra variables stand for.
enum { CLAUSE_MOST = 1024, PIECE = 32 };

static int must_stop(void *t) {
  return task_must_stop(t);
}

solver *solver_new(task *t, const cnf *formula) {
  solver *s = NEW(t, solver);
  s->task = t;
  s->memory.task = t;
  s->formula = formula;
  vec_push(t, &s->inner, 0);
  s->picosat = picosat_minit(&s->memory, allocator_take, allocator_resize, allocator_return);
  picosat_set_interrupt(s->picosat, t, must_stop);
  picosat_set_plain(s->picosat, 1); // probing costs more than it saves on formulas like ours
  return s;
}

// A variable costs PicoSAT over 100 bytes, so it hears only of those that are used.
static int inner(solver *s, int literal) {
  int *variable = &s->inner.items[abs(literal)];
  if (!*variable)
    *variable = picosat_inc_max_var(s->picosat);
  return literal > 0 ? *variable : -*variable;
}

static bool contains(lit_span literals, int literal) {
  for (size_t i = 0; i < literals.count; i++)
    if (literals.items[i] == literal)
      return true;
  return false;
}

static void add_literals(solver *s, const int *literals, size_t count) {
  task_poll(s->task);
  for (size_t i = 0; i < count; i++)
    picosat_add(s->picosat, literals[i]);
  picosat_add(s->picosat, 0);
}

static void add_clause(solver *s, lit_span clause) {
  vec_reserve(s->task, &s->clause, clause.count);
  int *literals = s->clause.items;
  size_t count = 0;
  for (size_t i = 0; i < clause.count; i++)
    if (clause.items[i] != LIT_FALSE)
      literals[count++] = inner(s, clause.items[i]);
  for (; count > CLAUSE_MOST; count = (count + PIECE - 1) / PIECE) {
    for (size_t at = 0; at < count; at += PIECE) {
      int piece = picosat_inc_max_var(s->picosat);
      picosat_add(s->picosat, -piece);
      add_literals(s, literals + at, count - at < PIECE ? count - at : PIECE);
      literals[at / PIECE] = piece;
    }
  }
  add_literals(s, literals, count);
}

// Adjusting makes room for exactly so many, so it would be quadratic on a growing formula.
static void number_first_variables(solver *s) {
  const cnf *formula = s->formula;
  int count = 0;
  for (size_t i = 0; i < formula->literals.count; i++)
    s->inner.items[abs(formula->literals.items[i])] = true;
  for (int variable = 1; variable <= formula->variable_count; variable++)
    if (s->inner.items[variable])
      s->inner.items[variable] = ++count;
  picosat_adjust(s->picosat, count);
}

static void load(solver *s) {
  const cnf *formula = s->formula;
  bool first = s->inner.count == 1 && picosat_variables(s->picosat) == 0;
  vec_reserve(s->task, &s->inner, (size_t)formula->variable_count + 1 - s->inner.count);
  while (s->inner.count <= (size_t)formula->variable_count)
    vec_push(s->task, &s->inner, first ? 0 : picosat_inc_max_var(s->picosat));
  if (first)
    number_first_variables(s);
  while (s->literals_loaded < formula->literals.count)
    add_clause(s, cnf_next_clause(formula, &s->literals_loaded));
}

void solver_add(solver *s, lit_span clause) {
  load(s);
  if (!contains(clause, LIT_TRUE))
    add_clause(s, clause);
}

static void copy_model(solver *s) {
  vec_reserve(s->task, &s->model, s->inner.count);
  s->model.items[0] = false;
  for (size_t variable = 1; variable < s->inner.count; variable++) {
    int used = s->inner.items[variable];
    s->model.items[variable] = used && picosat_deref(s->picosat, used) > 0;
  }
}

static void copy_failed(solver *s, lit_span assumptions) {
  for (size_t i = 0; i < assumptions.count; i++) {
    int literal = assumptions.items[i];
    if (literal != LIT_TRUE && picosat_failed_assumption(s->picosat, inner(s, literal)))
      vec_push(s->task, &s->failed, literal);
  }
}

solver_result solver_solve(solver *s, lit_span assumptions, uint64_t effort) {
  task_check(s->task); // PicoSAT asks only during a long call, never in a run of short ones
  load(s);
  s->failed.count = 0;
  if (contains(assumptions, LIT_FALSE)) {
    vec_push(s->task, &s->failed, LIT_FALSE);
    return SOLVER_UNSAT;
  }
  for (size_t i = 0; i < assumptions.count; i++)
    if (assumptions.items[i] != LIT_TRUE)
      picosat_assume(s->picosat, inner(s, assumptions.items[i]));
  uint64_t before = solver_effort(s), left = task_terms_of(s->task)->steps;
  if (left && (effort == 0 || effort > left / STEPS_PER_PROPAGATION))
    effort = left / STEPS_PER_PROPAGATION + 1;
  bool bounded = effort > 0 && effort < ULLONG_MAX - before;
  picosat_set_propagation_limit(s->picosat, bounded ? before + effort : ULLONG_MAX);
  int found = picosat_sat(s->picosat, -1);
  task_spend(s->task, (solver_effort(s) - before) * STEPS_PER_PROPAGATION);
  switch (found) {
  case PICOSAT_SATISFIABLE:
    copy_model(s);
    return SOLVER_SAT;
  case PICOSAT_UNSATISFIABLE:
    copy_failed(s, assumptions);
    return SOLVER_UNSAT;
  default:
    task_check(s->task);
    return SOLVER_UNKNOWN;
  }
}

const bool *solver_model(const solver *s) {
  return s->model.items;
}

lit_span solver_failed(const solver *s) {
  return (lit_span){s->failed.items, s->failed.count};
}

uint64_t solver_effort(const solver *s) {
  return picosat_propagations(s->picosat);
}
