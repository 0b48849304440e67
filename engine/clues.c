// One incremental solver holds the rules, with the answer blocked, and takes clues as assumptions.
// They are enough if it says UNSAT. The assumptions that it then blames are enough too, which
// settles every other clue at one stroke.

#include "engine/clues.h"

#include "engine/cuts.h"
#include "engine/optimum.h"
#include "ir/evaluate.h"

typedef struct review {
  task *task;
  case_solver cases;
  clue_reviews clues;
  VEC(ir_bool) conditions; // of each clue, and last that of the rules
  int *literals;           // of each clue
  VEC(int) assumed;
  bool *blamed; // each clue
  bool *needed; // each clue: it is kept for good, and is a clause and no longer an assumption
  ir_evaluator *evaluator;
  int64_t *values;
} review;

static void sort_constraints(review *r, ir *g) {
  ir_bool_list rules = {0}, parts = {0};
  for (size_t i = 0, count = ir_constraint_count(g); i < count; i++) {
    const ir_constraint *c = ir_constraint_at(g, i);
    vec_push(r->task, c->clue ? &parts : &rules, c->holds);
    if (!c->clue || (i + 1 < count && ir_constraint_at(g, i + 1)->clue == c->clue))
      continue;
    vec_push(r->task, &r->clues, (clue_review){.label = c->clue, .kept = true});
    vec_push(r->task, &r->conditions, ir_all(g, parts.items, parts.count));
    parts.count = 0;
  }
  vec_push(r->task, &r->conditions, ir_all(g, rules.items, rules.count));
}

// A second answer is what makes a clue needed, so it is checked, without the clauses.
static void check_model(review *r) {
  encoded_read_case(r->cases.code, solver_model(r->cases.solver), r->values);
  const number *holds = ir_evaluate(r->evaluator, r->values);
  for (size_t i = 0; i <= r->clues.count; i++)
    if (!holds[i].small && (i == r->clues.count || r->clues.items[i].kept))
      fail_internal(r->task, "a model of the clauses breaks a clue");
}

// Whether the clues that are kept allow an answer that is not blocked.
static bool has_answer(review *r) {
  r->assumed.count = 0;
  for (size_t i = 0; i < r->clues.count; i++)
    if (r->clues.items[i].kept && !r->needed[i])
      vec_push(r->task, &r->assumed, r->literals[i]);
  if (case_solver_solve(&r->cases, (lit_span){r->assumed.items, r->assumed.count}, 0) ==
      SOLVER_UNSAT)
    return false;
  check_model(r);
  return true;
}

// Says for each clue whether the last UNSAT rests on it. The blamed come in the order assumed.
static const bool *blamed_clues(review *r) {
  lit_span failed = solver_failed(r->cases.solver);
  size_t next = 0;
  for (size_t i = 0; i < r->clues.count; i++) {
    r->blamed[i] = r->clues.items[i].kept && !r->needed[i] && next < failed.count &&
                   failed.items[next] == r->literals[i];
    next += r->blamed[i];
  }
  return r->blamed;
}

static void find_redundant(review *r) {
  clue_review *clues = r->clues.items;
  for (size_t i = 0; i < r->clues.count; i++) {
    task_progress(r->task, "dropping each clue", i, r->clues.count);
    clues[i].kept = false;
    const bool *blamed = clues[i].redundant || has_answer(r) ? NULL : blamed_clues(r);
    for (size_t k = 0; blamed && k < r->clues.count; k++)
      clues[k].redundant |= !blamed[k];
    clues[i].kept = true;
  }
}

static void keep_for_good(review *r, size_t clue) {
  r->clues.items[clue].kept = r->needed[clue] = true;
  solver_add(r->cases.solver, LITS(r->literals[clue]));
}

static void find_minimal(review *r) {
  clue_review *clues = r->clues.items;
  for (size_t i = 0; i < r->clues.count; i++)
    if (!clues[i].redundant)
      keep_for_good(r, i);
  for (size_t i = r->clues.count; i-- > 0;) {
    task_progress(r->task, "dropping clues together", r->clues.count - i, r->clues.count);
    if (!clues[i].redundant || !clues[i].kept)
      continue;
    clues[i].kept = false;
    if (has_answer(r))
      keep_for_good(r, i);
    const bool *blamed = clues[i].kept ? NULL : blamed_clues(r);
    for (size_t k = 0; blamed && k < r->clues.count; k++)
      clues[k].kept = blamed[k] || r->needed[k];
  }
}

clue_reviews clues_review(task *t, const puzzle *p) {
  ir *g = puzzle_lower(t, p, false);
  optimum_ask(g);
  review r = {.task = t};
  sort_constraints(&r, g);
  if (!r.clues.count)
    return r.clues;
  csp rules = csp_of(t, g, false);
  rules.conditions = csp_conjuncts(t, g, vec_last(&r.conditions));
  encoded *code = encode(g, &(encode_options){.csp = &rules, .relax = true});
  r.literals = NEW_ARRAY(t, int, r.clues.count);
  for (size_t i = 0; i < r.clues.count; i++)
    r.literals[i] = encoded_literal(code, r.conditions.items[i]);
  r.cases = case_solver_new(t, code);
  r.blamed = NEW_ARRAY(t, bool, r.clues.count);
  r.needed = NEW_ARRAY(t, bool, r.clues.count);
  r.evaluator = ir_evaluator_new(t, g, r.conditions.items, r.conditions.count);
  r.values = NEW_ARRAY(t, int64_t, ir_variable_count(g));

  if (!has_answer(&r))
    fail_internal(t, "the solvers disagree on the answer");
  int *clause = NEW_ARRAY(t, int, code->answers.count);
  solver_add(r.cases.solver, projection_block(code->answers, solver_model(r.cases.solver), clause));
  find_redundant(&r);
  find_minimal(&r);
  return r.clues;
}
