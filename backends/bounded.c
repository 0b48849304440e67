// Whenever the clauses have no more to say, each inequality adds up what its terms are known to
// reach. What it then infers is stored as a clause like any learnt one, so the analysis of
// conflicts need not know of it.

#include "backends/bounded.h"

#include "backends/cdcl.h"

enum { TICKS_PER_TERM = 4 };

// The glue of an inference, which is among the first to be dropped since it can be made again.
enum { INFERRED = 30 };

// Clauses are also dropped after so many inferences, however few the conflicts.
enum { INFERENCES_PER_REDUCTION = 20000 };

struct bounded_solver {
  cdcl *solver;
  inequality_list bounds;
  cut_source cuts;
  cnf *new_cuts;
  size_t *reached; // for each term of the inequality in hand: how many of its literals are true
  uint64_t inferences;
  bool *model;
  bool refuted;
};

static cdcl_literal stair(const staircase *term, size_t i) {
  int literal = term->literals.items[i];
  return abs(literal) == LIT_TRUE ? CDCL_FALSE ^ (literal == LIT_TRUE) : cdcl_literal_of(literal);
}

static int64_t height(const staircase *term, size_t reached) {
  return reached ? term->heights[reached - 1] : 0;
}

// Makes the solver's clause say that some term but the `excepted` is lower than it is now. They may
// be lower by `spare` in all to no avail, which keeps the clause short.
static void blame(bounded_solver *b, const inequality *bound, size_t excepted, int64_t spare) {
  cdcl *s = b->solver;
  s->clause.count = 0;
  s->ticks += TICKS_PER_TERM * (uint64_t)bound->terms.count;
  for (size_t i = bound->terms.count; i-- > 0;) {
    const staircase *term = &bound->terms.items[i];
    size_t needed = i == excepted ? 0 : b->reached[i];
    for (; needed && s->levels[stair(term, needed - 1) / 2]; needed--) {
      int64_t rise = height(term, needed) - height(term, needed - 1);
      if (rise > spare)
        break;
      spare -= rise;
    }
    if (needed && s->levels[stair(term, needed - 1) / 2])
      vec_push(s->task, &s->clause, stair(term, needed - 1) ^ 1);
  }
}

// Two terms may share a literal, and a clause must not have it twice.
static uint32_t store_inference(bounded_solver *b) {
  cdcl *s = b->solver;
  size_t kept = 0;
  for (size_t i = 0; i < s->clause.count; i++)
    if (!s->marks[s->clause.items[i] / 2]) {
      s->marks[s->clause.items[i] / 2] = 1;
      s->clause.items[kept++] = s->clause.items[i];
    }
  s->clause.count = kept;
  for (size_t i = 0; i < kept; i++)
    s->marks[s->clause.items[i] / 2] = 0;
  b->inferences++;
  uint32_t place = (uint32_t)s->store.count;
  return cdcl_add(s, INFERRED) ? 0 : place;
}

// Returns a clause that is false, or 0.
static uint32_t propagate_bound(bounded_solver *b, const inequality *bound) {
  cdcl *s = b->solver;
  int64_t slack = bound->limit;
  for (size_t i = 0; i < bound->terms.count; i++) {
    const staircase *term = &bound->terms.items[i];
    size_t reached = 0;
    while (reached < term->literals.count && s->values[stair(term, reached)] > 0)
      reached++;
    b->reached[i] = reached;
    slack -= height(term, reached);
    s->ticks += TICKS_PER_TERM + reached;
  }
  if (slack < 0) {
    blame(b, bound, SIZE_MAX, -slack - 1);
    return store_inference(b);
  }
  for (size_t i = 0; i < bound->terms.count; i++) {
    const staircase *term = &bound->terms.items[i];
    int64_t most = height(term, b->reached[i]) + slack;
    size_t beyond = term->literals.count;
    while (beyond > b->reached[i] && term->heights[beyond - 1] > most)
      beyond--;
    if (beyond == term->literals.count || s->values[stair(term, beyond)])
      continue;
    blame(b, bound, i, term->heights[beyond] - most - 1);
    vec_push(s->task, &s->clause, stair(term, beyond) ^ 1);
    store_inference(b);
  }
  return 0;
}

static uint32_t propagate(bounded_solver *b) {
  cdcl *s = b->solver;
  uint32_t conflict = cdcl_propagate(s);
  for (size_t i = 0; i < b->bounds.count && !conflict && s->propagated == s->assigned; i++)
    conflict = propagate_bound(b, &b->bounds.items[i]);
  return conflict;
}

bounded_solver *bounded_new(task *t, const cnf *formula, inequality_list bounds, cut_source cuts) {
  size_t longest = 0;
  for (size_t i = 0; i < bounds.count; i++)
    longest = bounds.items[i].terms.count > longest ? bounds.items[i].terms.count : longest;
  bounded_solver *b = NEW(t, bounded_solver);
  *b = (bounded_solver){cdcl_new(t, formula->variable_count),
                        bounds,
                        cuts,
                        cnf_new_over(t, formula),
                        NEW_ARRAY(t, size_t, longest),
                        .model = NEW_ARRAY(t, bool, (size_t)formula->variable_count + 1)};
  b->refuted = !cdcl_load(b->solver, formula);
  return b;
}

static void add_new_cuts(bounded_solver *b) {
  cnf *cuts = b->new_cuts;
  cdcl_backtrack(b->solver, 0);
  for (size_t at = 0; at < cuts->literals.count && !b->refuted;) {
    cdcl_stage(b->solver, cnf_next_clause(cuts, &at));
    b->refuted = !cdcl_add(b->solver, 0);
  }
  cnf_drop_clauses(cuts);
}

void bounded_add(bounded_solver *b, lit_span clause) {
  cnf_add(b->new_cuts, clause);
  add_new_cuts(b);
}

// Returns false if the model is cut off.
static bool take_model(bounded_solver *b) {
  cdcl *s = b->solver;
  cdcl_read_model(s, b->model);
  s->ticks += CDCL_TICKS_PER_STEP * (uint64_t)s->variables;
  if (b->cuts.find)
    b->cuts.find(b->cuts.context, b->model, b->new_cuts);
  bool passes = b->new_cuts->clause_count == 0;
  add_new_cuts(b);
  return passes;
}

solver_result bounded_solve(bounded_solver *b, uint64_t steps) {
  cdcl *s = b->solver;
  uint64_t start = s->ticks;
  bool found = false;
  while (!found && !b->refuted && (s->ticks - start) / CDCL_TICKS_PER_STEP < steps) {
    task_poll(s->task);
    uint32_t conflict = propagate(b);
    if (conflict && s->level == 0) {
      b->refuted = true;
    } else if (conflict) {
      cdcl_learn(s, conflict);
    } else if (s->propagated < s->assigned) {
      continue;
    } else if (b->inferences > INFERENCES_PER_REDUCTION) {
      cdcl_reduce(s);
      b->inferences = 0;
    } else if (s->assigned < s->variables) {
      cdcl_decide(s, cdcl_next_decision(s));
    } else {
      found = take_model(b);
    }
  }
  task_spend(s->task, (s->ticks - start) / CDCL_TICKS_PER_STEP);
  return found ? SOLVER_SAT : b->refuted ? SOLVER_UNSAT : SOLVER_UNKNOWN;
}

const bool *bounded_model(const bounded_solver *b) {
  return b->model;
}
