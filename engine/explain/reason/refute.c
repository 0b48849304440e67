// A case that no single rule finishes off is split again, on the variable whose values look like
// failing soonest. The cap on the cost is what ends the recursion.

#include "engine/explain/reason/refute.h"

#include "engine/explain/reason/narrow.h"
#include "engine/explain/reason/propagate.h"

enum {
  LEAST_CASE_COST = CASE_COST + 1,
  MOST_DIGITS = 10,
  DEEPEST_CASE = 7,
  MOST_FORECASTS = 8, // variables that are compared for one split
  HALVING = 32,       // uncertainty that must go for the cases below to halve
  UNCERTAINTY_CEILING = 200,
};

// About how many lines it takes to refute a trail with so much left open, times HALVING.
static uint64_t lines_for(int uncertainty) {
  int level = uncertainty > 0 ? uncertainty : 0;
  return (uint64_t)(HALVING + level % HALVING) << (level / HALVING);
}

uint64_t refute_forecast(trail *tr, int variable, const bool *spared, uint64_t enough) {
  size_t start = tr->log.count;
  uint64_t total = (uint64_t)narrow_variable(tr, variable) * HALVING / NARROWING_COST;
  domain left = tr->left[variable];
  size_t keep = tr->log.count;
  int before = trail_uncertainty(tr);
  int excess = before > UNCERTAINTY_CEILING ? before - UNCERTAINTY_CEILING : 0;
  tr->depth++;
  for (int atom = left.first; atom <= left.last && total <= enough; atom++) {
    if (tr->out[atom] || (spared && spared[atom]))
      continue;
    trail_suppose(tr, atom);
    total += HALVING + (propagate(tr) ? lines_for(trail_uncertainty(tr) - excess) : 0);
    trail_undo(tr, keep);
    tr->effort += (uint64_t)tr->model->variable_count;
    if (trail_is_spent(tr))
      total = UINT64_MAX;
    if (total == UINT64_MAX)
      break;
  }
  tr->depth--;
  trail_undo(tr, start);
  return total;
}

static bool is_in_play(const trail *tr, int variable) {
  const int_list *rules = &tr->model->variables[variable].rules;
  for (size_t i = 0; i < rules->count; i++) {
    const rule *r = &tr->model->rules.items[rules->items[i]];
    if (r->arity > 1 && !r->background && trail_allows(tr, r))
      return true;
  }
  return false;
}

// Compares the variables that have the fewest values left. Gives -1 if none fits under the cap.
static int variable_to_split(trail *tr, int cap) {
  int best = -1, compared = 0;
  uint64_t least = UINT64_MAX;
  for (int count = 2; (count * LEAST_CASE_COST <= cap || (!tr->narrows && count <= MOST_DIGITS)) &&
                      compared < MOST_FORECASTS;
       count++) {
    tr->effort += (uint64_t)tr->model->variable_count;
    for (int v = 0; v < tr->model->variable_count && compared < MOST_FORECASTS; v++) {
      if (tr->left[v].count != count || !is_in_play(tr, v))
        continue;
      uint64_t forecast = refute_forecast(tr, v, NULL, least);
      compared++;
      if (forecast < least) {
        least = forecast;
        best = v;
      }
    }
  }
  return best;
}

static bool split_again(trail *tr, int cap) {
  int variable = tr->depth < DEEPEST_CASE && !trail_is_spent(tr) ? variable_to_split(tr, cap) : -1;
  if (variable < 0)
    return false;
  split inner;
  cap -= narrow_variable(tr, variable);
  return refute_values(tr, variable, NULL, cap, &inner) && !split_apply(tr, &inner);
}

static bool follow(trail *tr, int atom, int cap, branch *found) {
  size_t keep = tr->log.count;
  tr->depth++;
  trail_suppose(tr, atom);
  bool refuted = !propagate(tr) || (cap >= 3 * LEAST_CASE_COST && split_again(tr, cap - CASE_COST));
  argument why = refuted ? argument_extract(tr, keep, (int_list){0}) : (argument){0};
  trail_undo(tr, keep);
  tr->depth--;
  if (refuted && why.cost <= cap)
    *found = (branch){.atom = atom, .why = why};
  return refuted && why.cost <= cap;
}

// Narrowing may save cases, or may only add to them, so both ways are tried.
bool refute_atom(trail *tr, int atom, int cap, branch *found) {
  if (tr->narrows)
    return follow(tr, atom, cap, found);
  tr->narrows = true;
  bool refuted = follow(tr, atom, cap, found);
  tr->narrows = false;
  if (refuted && found->why.cost <= SETTLING_COST)
    return true;
  return follow(tr, atom, refuted ? found->why.cost : cap, found) || refuted;
}

bool refute_values(trail *tr, int variable, const bool *spared, int cap, split *found) {
  domain left = tr->left[variable];
  int waiting = 0;
  for (int atom = left.first; atom <= left.last; atom++)
    waiting += !tr->out[atom] && !(spared && spared[atom]);
  *found = (split){.variable = variable};
  for (int atom = left.first; atom <= left.last; atom++) {
    if (tr->out[atom] || (spared && spared[atom]))
      continue;
    int room = cap - found->cost - CASE_COST - --waiting * LEAST_CASE_COST;
    branch failing;
    if (room <= 0 || !refute_atom(tr, atom, room, &failing))
      return false;
    vec_push(tr->task, &found->cases, failing);
    found->cost += CASE_COST + failing.why.cost;
  }
  return true;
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
