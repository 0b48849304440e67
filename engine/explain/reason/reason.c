// Arithmetic goes to the planner first. Otherwise, and if that fails, facts are found one by one.
// Once single rules and a little narrowing give nothing more, the next fact needs cases. For each
// open variable, PicoSAT finds a minimal core of the constraints that, with the facts so far, force
// its value. The variables are then argued in the order of their cores, within the core first, and
// the one whose cases cost the reader least for what they settle is taken.

#include "engine/explain/reason/reason.h"

#include "base/budget.h"
#include "engine/explain/reason/narrow.h"
#include "engine/explain/reason/plan.h"
#include "engine/explain/reason/propagate.h"
#include "engine/explain/reason/refute.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_CANDIDATES = 20,
  SEARCHED_CASE_CAP = 100,
  COST_OF_CITING = 8,
  SHORT_NARROWING = 80, // is taken without a look at any cases
};

// Ever longer arguments are tried, for ever fewer variables.
static const struct round {
  int cap;
  size_t candidates;
} rounds[] = {{160, MOST_CANDIDATES}, {480, 5}, {2000, 3}, {10000, 2}};

// From this round on, the trail is narrowed as far as it goes.
enum { THOROUGH_ROUND = 2 };

typedef struct candidate {
  int variable;
  int gain;          // the uncertainty that goes with its impossible values
  uint64_t forecast; // of the cost
  split guessed;
  core core;
  int tried; // the highest cap so far
} candidate;

typedef struct reasoner {
  trail *trail;
  core_finder *finder;
  const proposition *claim;
  const bool *constraints; // never NULL
  bool *free;              // those that go without saying
  int_list premises;       // the atoms that are supposed false or not chosen
  uint64_t solver_budget;
  bool has_searched, only_searched; // some case has been left to the solver; a whole split has

  candidate candidates[MOST_CANDIDATES];
  size_t candidate_count;
  split best;
  int best_gain; // 0 until there is a best
} reasoner;

static bool is_impossible(const reasoner *r, int atom) {
  return !r->trail->out[atom] && !(r->claim->possible && r->claim->possible[atom]);
}

static int count_impossible(const reasoner *r, int variable) {
  int count = 0;
  for (int atom = r->trail->left[variable].first; atom <= r->trail->left[variable].last; atom++)
    count += is_impossible(r, atom);
  return count;
}

static int gain_of(const reasoner *r, int variable) {
  trail *tr = r->trail;
  if (!r->claim->possible)
    return 1;
  size_t keep = tr->log.count;
  int before = trail_uncertainty(tr);
  domain left = tr->left[variable];
  trail_begin(tr, (entry){.technique = BY_SUPPOSING, .variable = variable});
  for (int atom = left.first; atom <= left.last; atom++)
    if (is_impossible(r, atom))
      trail_rule_out(tr, atom);
  int gain = propagate(tr) ? before - trail_uncertainty(tr) : before;
  trail_undo(tr, keep);
  return gain + 8;
}

static core core_of(const reasoner *r, int variable) {
  const trail *tr = r->trail;
  const model *m = tr->model;
  if (core_finder_effort(r->finder) > r->solver_budget)
    return (core){0};
  ir_bool wrong =
      r->claim->possible ? ir_not(core_finder_among(m, variable, r->claim->possible)) : IR_TRUE;
  return core_finder_core(r->finder, (question){r->constraints, tr->out, wrong, BUDGET_ONE_CORE},
                          r->free);
}

static int by_forecast(const void *a, const void *b) {
  const candidate *x = a, *y = b;
  uint64_t left = x->forecast / (uint64_t)x->gain, right = y->forecast / (uint64_t)y->gain;
  return left != right ? (left > right) - (left < right) : x->variable - y->variable;
}

static int by_core(const void *a, const void *b) {
  const candidate *x = a, *y = b;
  int left = x->core.constraints ? x->core.size : INT32_MAX;
  int right = y->core.constraints ? y->core.size : INT32_MAX;
  return left != right ? (left > right) - (left < right) : by_forecast(a, b);
}

// Keeps the open variables with the fewest values left, and the asked among equals.
static void offer(reasoner *r, int variable) {
  const trail *tr = r->trail;
  size_t at = r->candidate_count;
  while (at > 0 && tr->left[r->candidates[at - 1].variable].count > tr->left[variable].count)
    at--;
  if (at == MOST_CANDIDATES)
    return;
  r->candidate_count += r->candidate_count < MOST_CANDIDATES;
  memmove(r->candidates + at + 1, r->candidates + at,
          (r->candidate_count - at - 1) * sizeof(candidate));
  r->candidates[at] = (candidate){.variable = variable};
}

static void list_candidates(reasoner *r) {
  trail *tr = r->trail;
  r->candidate_count = 0;
  for (int v = 0; v < tr->model->variable_count; v++)
    if (!trail_is_fixed(tr, v) && count_impossible(r, v) > 0)
      offer(r, v);
  tr->effort += (uint64_t)tr->model->atom_count;
  for (size_t i = 0; i < r->candidate_count; i++) {
    candidate *c = &r->candidates[i];
    c->gain = gain_of(r, c->variable);
    refute_forecast(tr, c->variable, r->claim->possible, &c->guessed);
    for (size_t k = 0; k < c->guessed.cases.count; k++)
      c->forecast += (uint64_t)c->guessed.cases.items[k].why.cost << 10;
  }
  qsort(r->candidates, r->candidate_count, sizeof(candidate), by_forecast);
  for (size_t i = 0; i < r->candidate_count; i++)
    r->candidates[i].core = core_of(r, r->candidates[i].variable);
}

static int count_cited(const reasoner *r, const split *s) {
  const model *m = r->trail->model;
  bool *marks = NEW_ARRAY(r->trail->task, bool, (size_t)m->constraint_count);
  for (size_t i = 0; i < s->cases.count; i++)
    for (size_t k = 0; k < s->cases.items[i].why.moves.count; k++)
      move_mark_constraints(m, &s->cases.items[i].why.moves.items[k], marks);
  int count = 0;
  for (int c = 0; c < m->constraint_count; c++)
    count += marks[c] && !r->free[c];
  r->trail->effort += (uint64_t)m->constraint_count;
  return count;
}

// Once there is a best, a candidate may cost as much as would make it a better one.
static int cap_for(const reasoner *r, const candidate *c, int cap) {
  if (r->best_gain == 0)
    return cap;
  int64_t level = ((int64_t)r->best.cost * c->gain - 1) / r->best_gain;
  return level < 3 * (int64_t)cap ? (int)level : 3 * cap;
}

static void argue(reasoner *r, const candidate *c, const bool *constraints, int cap) {
  trail *tr = r->trail;
  split found, hoped = {.variable = c->variable};
  for (size_t i = 0; i < c->guessed.cases.count; i++)
    vec_push(tr->task, &hoped.cases, (branch){.atom = c->guessed.cases.items[i].atom});
  size_t keep = tr->log.count;
  int preface = narrow_variable(tr, c->variable);
  tr->allowed = constraints;
  bool refuted = refute_cases(tr, &hoped, cap_for(r, c, cap) - preface, &found);
  tr->allowed = r->constraints;
  trail_undo(tr, keep);
  if (!refuted)
    return;
  found.cost += preface + COST_OF_CITING * count_cited(r, &found);
  if (r->best_gain == 0 || (int64_t)found.cost * r->best_gain < (int64_t)r->best.cost * c->gain) {
    r->best = found;
    r->best_gain = c->gain;
  }
}

static void play_round(reasoner *r, struct round round) {
  size_t count = round.candidates < r->candidate_count ? round.candidates : r->candidate_count;
  qsort(r->candidates, r->candidate_count, sizeof(candidate), by_forecast);
  qsort(r->candidates, count, sizeof(candidate), by_core);
  for (size_t i = 0; i < count && !trail_is_spent(r->trail); i++) {
    candidate *c = &r->candidates[i];
    if (cap_for(r, c, round.cap) <= c->tried)
      continue;
    c->tried = cap_for(r, c, round.cap);
    if (c->core.constraints && round.cap <= rounds[1].cap)
      argue(r, c, c->core.constraints, round.cap);
    argue(r, c, r->constraints, round.cap);
  }
}

// The honest way out: the cases that are quickly told, and the solver's word for the others.
static split searched_split(reasoner *r, int variable, bool argue_some) {
  trail *tr = r->trail;
  split s = {.variable = variable};
  for (int atom = tr->left[variable].first; atom <= tr->left[variable].last; atom++) {
    branch failing;
    if (!is_impossible(r, atom))
      continue;
    if (!argue_some || trail_is_spent(tr) || !refute_atom(tr, atom, SEARCHED_CASE_CAP, &failing))
      failing = (branch){.atom = atom,
                         .why = {.uses = r->premises, .cost = SEARCH_COST},
                         .searched = r->constraints};
    vec_push(tr->task, &s.cases, failing);
  }
  return s;
}

static int variable_to_search(const reasoner *r) {
  const candidate *best = r->candidates;
  for (const candidate *c = best + 1; c < r->candidates + r->candidate_count; c++)
    if (c->gain > best->gain)
      best = c;
  return best->variable;
}

// Looks for the best split in some of the rounds. It may use half of the work that is left, or
// less if thorough rounds may follow.
static bool find_split(reasoner *r, size_t first_round, size_t end_round) {
  trail *tr = r->trail;
  list_candidates(r);
  r->best_gain = 0;
  uint64_t share = first_round == 0 && !tr->narrows ? 16 : 2;
  uint64_t budget = tr->budget;
  tr->budget = tr->effort < budget ? tr->effort + (budget - tr->effort) / share : 0;
  for (size_t i = first_round; i < end_round && r->best_gain == 0; i++) {
    play_round(r, rounds[i]);
    if (r->best_gain > 0)
      play_round(r, rounds[i]);
  }
  tr->budget = budget;
  return r->best_gain > 0;
}

static bool take_split(reasoner *r) {
  narrow_variable(r->trail, r->best.variable);
  return split_apply(r->trail, &r->best) && propagate_all(r->trail);
}

static bool advance_thoroughly(reasoner *r, size_t first_round) {
  // Once part of the argument rests on a search, a long remainder is not worth the reading.
  size_t end_round = r->has_searched ? THOROUGH_ROUND : COUNT_OF(rounds);
  if (!find_split(r, first_round, end_round) && r->candidate_count > 0) {
    r->best = searched_split(r, variable_to_search(r), true);
    r->has_searched = r->only_searched = true;
    for (size_t i = 0; i < r->best.cases.count; i++)
      r->only_searched &= r->best.cases.items[i].searched != NULL;
  }
  return r->candidate_count == 0 || take_split(r);
}

// Logs the next fact, and what follows from it. Returns false after a contradiction.
static bool advance(reasoner *r) {
  trail *tr = r->trail;
  if (tr->narrows)
    return advance_thoroughly(r, 0);
  argument ahead = narrow_ahead(tr);
  bool any = ahead.moves.count > 0;
  if (any && ahead.cost <= SHORT_NARROWING)
    return narrow_replay(tr, &ahead);
  if (find_split(r, 0, THOROUGH_ROUND) && !(any && ahead.cost < r->best.cost))
    return take_split(r);
  if (any)
    return narrow_replay(tr, &ahead);
  tr->narrows = true;
  bool consistent = propagate_all(tr) && advance_thoroughly(r, THOROUGH_ROUND - 1);
  tr->narrows = false;
  return consistent;
}

// The first variable that is not fixed, or else the last.
static int first_open(const trail *tr) {
  int variable = 0;
  while (variable + 1 < tr->model->variable_count && trail_is_fixed(tr, variable))
    variable++;
  return variable;
}

// With no work left to spend, the solver's word settles every variable that is still in question.
static void search_the_rest(reasoner *r) {
  const model *m = r->trail->model;
  size_t count = r->claim->possible ? r->claim->goal.count : 1;
  for (size_t i = 0; i < count; i++) {
    int atom =
        r->claim->possible ? r->claim->goal.items[i] : r->trail->left[first_open(r->trail)].first;
    if (r->trail->out[atom])
      continue;
    split s = searched_split(r, m->owners[atom], false);
    split_apply(r->trail, &s);
  }
}

static reasoner *reasoner_new(const model *m, core_finder *finder, const proposition *claim) {
  task *t = m->subject.task;
  reasoner *r = NEW(t, reasoner);
  bool *all = NEW_ARRAY(t, bool, (size_t)m->constraint_count);
  memset(all, true, (size_t)m->constraint_count);
  *r = (reasoner){.trail = trail_new(t, m),
                  .finder = finder,
                  .claim = claim,
                  .constraints = claim->constraints ? claim->constraints : all,
                  .free = NEW_ARRAY(t, bool, (size_t)m->constraint_count),
                  .solver_budget = core_finder_effort(finder) + BUDGET_CORES};
  for (size_t i = 0; i < m->rules.count; i++)
    if (m->rules.items[i].background)
      r->free[m->rules.items[i].constraint] = true;
  for (size_t i = 0; i < claim->denied.count; i++)
    vec_push(t, &r->premises, claim->denied.items[i]);
  for (size_t i = 0; i < claim->choices.count; i++) {
    const quantity *q = &m->variables[m->owners[claim->choices.items[i]]];
    for (int atom = q->first; atom < q->first + q->size; atom++)
      if (atom != claim->choices.items[i])
        vec_push(t, &r->premises, atom);
  }
  r->trail->allowed = r->constraints;
  r->trail->budget = claim->effort > 0 ? claim->effort : BUDGET_ARGUMENT;

  // Under --timeout, a coarser explanation is better than none.
  double deadline = task_terms_of(t)->deadline;
  r->trail->deadline = deadline > 0 ? (task_clock() + deadline) / 2 : 0;
  return r;
}

argument reason(const model *m, core_finder *finder, const proposition *claim) {
  reasoner *r = reasoner_new(m, finder, claim);
  trail *tr = r->trail;
  trail_begin(tr, (entry){.technique = BY_SUPPOSING});
  for (size_t i = 0; i < claim->denied.count; i++)
    trail_rule_out(tr, claim->denied.items[i]);
  size_t keep = tr->log.count;

  tr->sparing = m->tactics->plans;
  bool consistent = propagate_all(tr);
  for (size_t i = 0; i < claim->choices.count && consistent; i++) {
    trail_suppose(tr, claim->choices.items[i]);
    vec_last(&tr->log).technique = BY_CHOOSING;
    consistent = propagate(tr);
  }
  if (consistent && m->tactics->plans && plan_proof(tr, claim, keep))
    return argument_extract(tr, keep, claim->goal);
  if (consistent && m->tactics->plans) {
    tr->sparing = false;
    tr->effort = 0;
    consistent = propagate_all(tr);
  }
  for (size_t known = SIZE_MAX; consistent && known != tr->removed.count &&
                                !proposition_is_proved(claim, tr) && !trail_is_spent(tr);) {
    known = tr->removed.count;
    consistent = advance(r);
  }
  if (!consistent && claim->possible)
    fail(tr->task, FAULT_INTERNAL, "the explanation contradicts a solution");
  if (!claim->possible && (consistent || r->only_searched)) {
    trail_undo(tr, keep); // the search needs none of what led up to it
    consistent = true;
  }
  if (consistent && !proposition_is_proved(claim, tr))
    search_the_rest(r);
  return argument_extract(tr, keep, claim->goal);
}
