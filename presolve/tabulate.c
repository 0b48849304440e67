// Decides how long to search, and collects what is found.
//
// Clause learning beats a fixed order of digits on most logic, so the search gets about as long as
// the solver would need just to load the clauses. Two things earn it more. One is arithmetic on
// large numbers, where clauses propagate next to nothing. The other is finding many answers, since
// the solver takes as long over each as the search does over thousands of steps.
//
// A problem made of counts has a search of its own, which may be a hundred times faster than the
// solver or as much slower. So the two take turns, until one of them gets there. A long count
// takes turns with the model counter in the same way.

#include "presolve/tabulate.h"

#include "base/budget.h"
#include "base/intern.h"
#include "base/text.h"
#include "ir/evaluate.h"
#include "presolve/backtrack.h"
#include "presolve/cover.h"
#include "presolve/order.h"

// Numbers this far apart are beyond the order encoding.
enum { WIDE_SPREAD = 2000 };

// A count this small is not taken on trust: its cases go to the solver and the recheck.
enum { CHECKED_ROWS = 16 };

// Where cases come at fewer steps than this each, the solver finds them easily too. It then does
// better than a long table, and does not wade through the many cases of one answer.
enum { LOOSE_STEPS = 16, LOOSE_ROWS = 2000, LOOSE_REPEATS = 100000 };

// The search for a cover gets so many times the steps of the solver, whose work is thrown away.
enum { COVER_TURNS_PER_RIVAL = 2 };

// The model counter starts afresh at each turn, so they grow fast. It gets as many steps as the
// search has had if that has hardly begun and is not on arithmetic, and otherwise a part of them.
enum { COUNTER_TURN_GROWTH = 4, COUNTER_PARTS = 4, COUNTER_CASES_LEAST = 1000 };
enum { STEPS_PER_ASK = 4 }; // in each case, which the search does not count itself
static const double HARDLY_BEGUN = 0.02;

// What a table, and the set of answers seen, may grow to.
enum { MOST_CELLS = 1 << 20, MOST_ANSWERS = 1 << 22 };

typedef struct collector {
  task *task;
  const presolve_goal *goal;
  size_t width;
  backtracking backtracking;
  tabulation found;
  uint64_t cases, steps_per_answer, next_turn;

  ir_evaluator *asks; // NULL if every case is kept
  size_t ask_count;
  intern *answers;
  buffer answer;
} collector;

// Binary clauses do well enough at comparing sums, however wide.
static bool is_wide(const constraint *r) {
  bool wide = false, exacting = vec_last(&r->program).code == DO_IS_ZERO;
  for (size_t i = 0; i < r->program.count; i++) {
    const instruction *step = &r->program.items[i];
    wide = wide || step->bounds.high - step->bounds.low > WIDE_SPREAD;
    exacting = exacting || (step->code >= DO_MULTIPLY && step->code <= DO_POWER);
  }
  return wide && exacting;
}

bool is_mostly_arithmetic(const network *n) {
  size_t involved = 0;
  for (size_t i = 0; i < n->digits.count; i++) {
    const digit *d = &n->digits.items[i];
    size_t k = 0;
    while (k < d->constraints.count && !is_wide(&n->constraints.items[d->constraints.items[k]]))
      k++;
    involved += k < d->constraints.count;
  }
  return 2 * involved > n->digits.count;
}

static void watch_asks(collector *c, ir *g) {
  c->ask_count = ir_ask_count(g);
  ir_ref *roots = NEW_ARRAY(c->task, ir_ref, c->ask_count);
  for (size_t i = 0; i < c->ask_count; i++)
    roots[i] = ir_ref_of(ir_ask_at(g, i)->value);
  c->asks = ir_evaluator_new(c->task, g, roots, c->ask_count);
  c->answers = intern_new(c->task);
  c->answer.task = c->task;
}

static bool is_new_answer(collector *c, const int64_t *variables) {
  const number *asked = ir_evaluate(c->asks, variables);
  c->answer.length = 0;
  for (size_t i = 0; i < c->ask_count; i++)
    ir_spell_number(&c->answer, asked[i]);
  size_t known = intern_count(c->answers);
  return intern_add(c->answers, c->answer.bytes, c->answer.length) == known;
}

static void keep_row(collector *c, const int64_t *variables) {
  if (c->found.row_count++ >= CHECKED_ROWS && c->goal->count_only)
    return;
  vec_reserve(c->task, &c->found.rows, c->width);
  for (size_t i = 0; i < c->width; i++)
    c->found.rows.items[c->found.rows.count++] = variables[i];
}

static bool keep_first_cases(void *context, const int64_t *variables) {
  collector *c = context;
  keep_row(c, variables);
  return c->found.row_count <= CHECKED_ROWS;
}

// One answer more than is wanted shows the solver that there are more.
static bool keep_answer(void *context, const int64_t *variables) {
  collector *c = context;
  if (!c->asks || is_new_answer(c, variables)) {
    keep_row(c, variables);
    c->backtracking.budget += c->steps_per_answer;
  }
  size_t rows = c->found.row_count;
  if (c->goal->most_answers && rows > c->goal->most_answers) {
    c->found.result = SEARCH_LISTED_ENOUGH;
    return false;
  }
  bool loose = c->backtracking.steps < ++c->cases * LOOSE_STEPS;
  if (loose && (c->cases - rows > LOOSE_REPEATS || (rows > LOOSE_ROWS && !c->goal->count_only)))
    return false;
  return c->found.rows.count <= MOST_CELLS && rows <= MOST_ANSWERS;
}

// The counter is not asked if the search looks like ending before its next turn.
static bool give_counter_a_turn(void *context, uint64_t cases, double done) {
  collector *c = context;
  uint64_t steps = c->backtracking.steps + c->cases * c->ask_count * STEPS_PER_ASK;
  if (steps < c->next_turn || cases < COUNTER_CASES_LEAST || done * COUNTER_TURN_GROWTH > 1)
    return true;
  c->next_turn = steps * COUNTER_TURN_GROWTH;
  bool in_full = done < HARDLY_BEGUN && c->backtracking.horizon == 0;
  uint64_t turn = in_full ? steps : steps / COUNTER_PARTS;
  if (!c->goal->counter(c->goal->context, c->task, turn, &c->found.count))
    return true;
  if (number_compare(c->found.count, number_of(CHECKED_ROWS)) > 0)
    c->found.result = SEARCH_OVERTAKEN;
  return false;
}

static void prepare_search(collector *c, const network *n) {
  bool counting = c->goal->count_only && !c->asks;
  backtracking *w = &c->backtracking;
  *w = (backtracking){.budget = c->goal->count_only ? BUDGET_SEARCH_TO_COUNT : BUDGET_SEARCH,
                      .counting = counting,
                      .visit = counting ? keep_first_cases : keep_answer,
                      .context = c};
  w->pause = c->goal->count_only && c->goal->counter ? give_counter_a_turn : NULL;
  c->next_turn = BUDGET_SEARCH_BEFORE_COUNTER;
  c->steps_per_answer = BUDGET_SEARCH_PER_ANSWER;
  double planned_steps = (double)w->budget;
  if (is_mostly_arithmetic(n)) {
    w->budget = BUDGET_ARITHMETIC;
    w->horizon = (double)BUDGET_ARITHMETIC_IN_SIGHT * BUDGET_ARITHMETIC;
    c->steps_per_answer = BUDGET_ARITHMETIC_PER_ANSWER;
    planned_steps = BUDGET_ARITHMETIC_PLANNED;
  }
  w->steps_per_case = counting ? c->steps_per_answer : 0;
  uint64_t most = c->goal->most_answers;
  double wanted = most && !c->asks ? (double)most : INFINITY;
  w->plan = plan_levels(c->task, n, order_digits(c->task, n, wanted, planned_steps), counting);
}

static bool search_digits(collector *c, const network *n) {
  prepare_search(c, n);
  bool finished = backtrack(c->task, &c->backtracking);
  c->found.symmetry = c->backtracking.plan->symmetry;
  return finished;
}

static bool search_cover(collector *c, const cover *problem, const csp *puzzle) {
  cover_search *s = cover_search_new(c->task, problem);
  int64_t *values = NEW_ARRAY(c->task, int64_t, c->width);
  for (uint64_t budget = BUDGET_COVER_FIRST;; budget *= 2) {
    cover_result result;
    while ((result = cover_next(s, &c->backtracking.steps, budget, values)) == COVER_FOUND)
      if (!keep_answer(c, values))
        return false;
    if (result == COVER_EXHAUSTED)
      return true;
    task_spend(c->task, budget / 2);
    if (c->goal->rival(c->goal->context, c->task, puzzle, budget / COVER_TURNS_PER_RIVAL))
      return false;
  }
}

// `problem` is NULL to search the digits of `n`.
static tabulation search(collector c, ir *g, const csp *puzzle, const network *n,
                         const cover *problem) {
  const presolve_goal *goal = c.goal;
  if (ir_ask_count(g) && (goal->count_only || goal->most_answers))
    watch_asks(&c, g);
  bool finished = problem ? search_cover(&c, problem, puzzle) : search_digits(&c, n);
  c.found.steps = c.backtracking.steps;
  if (c.found.result == SEARCH_OVERTAKEN)
    return c.found;
  number rows = number_of((int64_t)c.found.row_count);
  c.found.count = c.backtracking.counting ? c.backtracking.cases : rows;
  if (finished) {
    bool checkable = number_compare(c.found.count, rows) == 0 && rows.small <= CHECKED_ROWS;
    c.found.result = goal->count_only && !checkable ? SEARCH_COUNTED : SEARCH_LISTED_ALL;
  }
  return c.found;
}

tabulation tabulate(task *t, ir *g, const csp *puzzle, const presolve_goal *goal) {
  collector c = {t, goal, .width = ir_variable_count(g)};
  const network *n = network_of(t, g, puzzle);
  tabulation found = n ? search(c, g, puzzle, n, NULL) : c.found;
  const cover *problem =
      found.result == SEARCH_GAVE_UP && goal->rival ? cover_of(t, g, puzzle) : NULL;
  return problem ? search(c, g, puzzle, NULL, problem) : found;
}
