// A case that no single rule finishes off is handed to the planner, which may split it again. The
// cap on the cost is what ends the recursion.

#include "engine/explain/reason/refute.h"

#include "engine/explain/reason/narrow.h"
#include "engine/explain/reason/plan.h"
#include "engine/explain/reason/propagate.h"

enum {
  LONGEST_GUESS = 1000000,
  LINK_COST = 6,
  LAST_CASES_COST = 10, // of what is left when next to nothing is open
  HALVING = 48,         // uncertainty that must go for the cases below to halve
};

int refute_guess(const trail *tr, size_t keep, bool consistent) {
  int words = FAILURE_COST, level = consistent ? trail_uncertainty(tr) : 0;
  for (size_t i = keep; i < tr->log.count; i++)
    words += tr->log.items[i].technique == BY_EXCLUSION || tr->log.items[i].absurd ? 0 : LINK_COST;
  if (!consistent)
    return words;
  // Past twelve doublings, the guess grows only enough to keep the order.
  int doublings = level / HALVING < 12 ? level / HALVING : 12;
  return words + ((LAST_CASES_COST * (level - (doublings - 1) * HALVING) / HALVING) << doublings);
}

int refute_forecast(trail *tr, int variable, const bool *spared, split *guessed) {
  size_t start = tr->log.count;
  int64_t total = SPLIT_COST + narrow_variable(tr, variable);
  domain left = tr->left[variable];
  size_t keep = tr->log.count;
  *guessed = (split){.variable = variable};
  for (int atom = left.first; atom <= left.last && !trail_is_spent(tr); atom++) {
    if (tr->out[atom] || (spared && spared[atom]))
      continue;
    tr->depth++;
    trail_suppose(tr, atom);
    bool consistent = propagate(tr);
    int guess = refute_guess(tr, keep + 1, consistent);
    vec_push(tr->task, &guessed->cases, (branch){.atom = atom, .why.cost = guess});
    total += CASE_COST + guess;
    trail_undo(tr, keep);
    tr->depth--;
    tr->effort += (uint64_t)tr->model->variable_count;
  }
  if (guessed->cases.count < (size_t)left.count && guessed->cases.count > 0) {
    split_apply(tr, guessed);
    bool consistent = propagate(tr);
    total += refute_guess(tr, tr->log.count, consistent);
  }
  trail_undo(tr, start);
  return total < INT32_MAX / 2 ? (int)total : INT32_MAX / 2;
}

bool refute_atom(trail *tr, int atom, int cap, branch *found) {
  size_t keep = tr->log.count;
  tr->depth++;
  trail_suppose(tr, atom);
  bool direct = !propagate(tr), refuted = direct || plan_refutation(tr, cap);
  argument why = refuted ? argument_extract(tr, keep, (int_list){0}) : (argument){0};
  trail_undo(tr, keep);
  tr->depth--;
  *found = (branch){.atom = atom, .why = why, .direct = direct};
  return refuted && why.cost <= cap;
}

// What a case is hoped to cost at the least.
static int hope_for(const branch *guessed) {
  int guess = guessed->why.cost < LONGEST_GUESS ? guessed->why.cost : LONGEST_GUESS;
  return CASE_COST + guess / 2;
}

bool refute_cases(trail *tr, split *guessed, int cap, split *found) {
  int64_t waiting = 0;
  for (size_t i = 0; i < guessed->cases.count; i++)
    waiting += hope_for(&guessed->cases.items[i]);
  *found = (split){.variable = guessed->variable, .cost = SPLIT_COST};
  for (size_t i = 0; i < guessed->cases.count; i++) {
    branch *known = &guessed->cases.items[i], failing = *known;
    waiting -= hope_for(known);
    int64_t room = cap - found->cost - CASE_COST - waiting;
    bool refuted = room > 0 && (known->direct || refute_atom(tr, known->atom, (int)room, &failing));
    if (refuted || failing.direct)
      *known = failing;
    if (!refuted)
      return false;
    vec_push(tr->task, &found->cases, failing);
    found->cost += CASE_COST + failing.why.cost;
  }
  return found->cases.count > 0 && found->cost <= cap;
}

bool split_apply(trail *tr, const split *s) {
  bool absurd = s->cases.count == (size_t)tr->left[s->variable].count;
  trail_begin(tr, (entry){.technique = BY_CASES,
                          .variable = s->variable,
                          .cases = s->cases.items,
                          .absurd = absurd});
  for (size_t i = 0; i < s->cases.count; i++)
    trail_rule_out(tr, s->cases.items[i].atom);
  return !absurd;
}
