// A case that no single rule finishes off is split again, on the variable whose values look like
// failing soonest. The cap on the cost is what ends the recursion.

#include "engine/explain/refute.h"

#include "engine/explain/narrow.h"
#include "engine/explain/propagate.h"

enum {
  LEAST_CASE_COST = CASE_COST + 1,
  MOST_DIGITS = 10,
  DEEPEST_CASE = 7,
  MOST_FORECASTS = 8, // variables that are compared for one split
  HALVING = 32,       // uncertainty that must go for the cases below to halve
  UNCERTAINTY_CEILING = 200,
};

// About how many lines it takes to refute a board with so much left open, times HALVING.
static uint64_t lines_for(int uncertainty) {
  int level = uncertainty > 0 ? uncertainty : 0;
  return (uint64_t)(HALVING + level % HALVING) << (level / HALVING);
}

uint64_t refute_forecast(board *b, int variable, const bool *spared, uint64_t enough) {
  size_t start = b->log.count;
  uint64_t total = (uint64_t)narrow_variable(b, variable) * HALVING / NARROWING_COST;
  extent left = b->left[variable];
  size_t keep = b->log.count;
  int before = board_uncertainty(b);
  int excess = before > UNCERTAINTY_CEILING ? before - UNCERTAINTY_CEILING : 0;
  b->depth++;
  for (int atom = left.first; atom <= left.last && total <= enough; atom++) {
    if (b->out[atom] || (spared && spared[atom]))
      continue;
    board_suppose(b, atom);
    total += HALVING + (propagate(b) ? lines_for(board_uncertainty(b) - excess) : 0);
    board_undo(b, keep);
    b->effort += (uint64_t)b->model->variable_count;
    if (board_is_spent(b))
      total = UINT64_MAX;
    if (total == UINT64_MAX)
      break;
  }
  b->depth--;
  board_undo(b, start);
  return total;
}

static bool is_in_play(const board *b, int variable) {
  const int_list *rules = &b->model->variables[variable].rules;
  for (size_t i = 0; i < rules->count; i++) {
    const rule *r = &b->model->rules.items[rules->items[i]];
    bool background = r->arity == 1 || (r->kind == RULE_DISTINCT && b->model->wording->arithmetic);
    if (!background && board_allows(b, r))
      return true;
  }
  return false;
}

// Compares the variables that have the fewest values left. Gives -1 if none fits under the cap.
static int variable_to_split(board *b, int cap) {
  int best = -1, compared = 0;
  uint64_t least = UINT64_MAX;
  for (int count = 2; (count * LEAST_CASE_COST <= cap || (!b->narrows && count <= MOST_DIGITS)) &&
                      compared < MOST_FORECASTS;
       count++) {
    b->effort += (uint64_t)b->model->variable_count;
    for (int v = 0; v < b->model->variable_count && compared < MOST_FORECASTS; v++) {
      if (b->left[v].count != count || !is_in_play(b, v))
        continue;
      uint64_t forecast = refute_forecast(b, v, NULL, least);
      compared++;
      if (forecast < least) {
        least = forecast;
        best = v;
      }
    }
  }
  return best;
}

static bool split_again(board *b, int cap) {
  int variable = b->depth < DEEPEST_CASE && !board_is_spent(b) ? variable_to_split(b, cap) : -1;
  if (variable < 0)
    return false;
  split inner;
  cap -= narrow_variable(b, variable);
  return refute_values(b, variable, NULL, cap, &inner) && !split_apply(b, &inner);
}

static bool follow(board *b, int atom, int cap, branch *found) {
  size_t keep = b->log.count;
  b->depth++;
  board_suppose(b, atom);
  bool refuted = !propagate(b) || (cap >= 3 * LEAST_CASE_COST && split_again(b, cap - CASE_COST));
  argument why = refuted ? argument_extract(b, keep, (int_list){0}) : (argument){0};
  board_undo(b, keep);
  b->depth--;
  if (refuted && why.cost <= cap)
    *found = (branch){.atom = atom, .why = why};
  return refuted && why.cost <= cap;
}

// Narrowing may save cases, or may only add to them, so both ways are tried.
bool refute_atom(board *b, int atom, int cap, branch *found) {
  if (b->narrows)
    return follow(b, atom, cap, found);
  b->narrows = true;
  bool refuted = follow(b, atom, cap, found);
  b->narrows = false;
  if (refuted && found->why.cost <= SETTLING_COST)
    return true;
  return follow(b, atom, refuted ? found->why.cost : cap, found) || refuted;
}

bool refute_values(board *b, int variable, const bool *spared, int cap, split *found) {
  extent left = b->left[variable];
  int waiting = 0;
  for (int atom = left.first; atom <= left.last; atom++)
    waiting += !b->out[atom] && !(spared && spared[atom]);
  *found = (split){.variable = variable};
  for (int atom = left.first; atom <= left.last; atom++) {
    if (b->out[atom] || (spared && spared[atom]))
      continue;
    int room = cap - found->cost - CASE_COST - --waiting * LEAST_CASE_COST;
    branch failing;
    if (room <= 0 || !refute_atom(b, atom, room, &failing))
      return false;
    vec_push(b->task, &found->cases, failing);
    found->cost += CASE_COST + failing.why.cost;
  }
  return true;
}

bool split_apply(board *b, const split *s) {
  bool absurd = s->cases.count == (size_t)b->left[s->variable].count;
  board_begin(b, (entry){.technique = BY_CASES,
                         .variable = s->variable,
                         .cases = s->cases.items,
                         .absurd = absurd});
  for (size_t i = 0; i < s->cases.count; i++)
    board_rule_out(b, s->cases.items[i].atom);
  return !absurd;
}
