// Narrowing everything as far as it goes is how a solver works, and an argument that starts from
// there drags in bounds that nobody needed. So arithmetic is narrowed only on demand.

#include "engine/explain/reason/narrow.h"

#include "engine/explain/reason/infer.h"
#include "engine/explain/reason/propagate.h"

enum { FEW_VALUES = 4 };

argument narrow_ahead(trail *tr) {
  size_t keep = tr->log.count;
  int_list goal = {0};
  bool consistent = propagate_until_settled(tr);
  size_t start = tr->log.count > keep ? vec_last(&tr->log).start : tr->removed.count;
  for (size_t i = start; i < tr->removed.count && consistent; i++) {
    int variable = tr->model->owners[tr->removed.items[i]];
    const quantity *q = &tr->model->variables[variable];
    for (int atom = q->first; trail_is_fixed(tr, variable) && atom < q->first + q->size; atom++)
      if (tr->out[atom])
        vec_push(tr->task, &goal, atom);
  }
  return argument_extract(tr, keep, goal);
}

bool narrow_replay(trail *tr, const argument *found) {
  for (size_t i = 0; i < found->moves.count; i++) {
    const move *made = &found->moves.items[i];
    if (!made->rule)
      continue;
    deduction seen = infer(tr, made->rule, made->technique);
    trail_begin(tr,
                (entry){.technique = made->technique, .rule = made->rule, .absurd = seen.absurd});
    if (seen.absurd)
      return false;
    for (size_t k = 0; k < seen.count; k++)
      if (move_gives(tr->model, made, tr->model->owners[seen.atoms[k]]))
        trail_rule_out(tr, seen.atoms[k]);
  }
  return propagate_all(tr);
}

// How many values the rule takes from the variable. With `take`, logs them.
static int narrow_by(trail *tr, const rule *r, int variable, bool take) {
  technique how;
  deduction seen = infer_most(tr, r, &how);
  int count = 0;
  if (take)
    trail_begin(tr, (entry){.technique = how, .rule = r});
  for (size_t i = 0; i < seen.count && !seen.absurd; i++) {
    if (tr->model->owners[seen.atoms[i]] != variable)
      continue;
    count++;
    if (take)
      trail_rule_out(tr, seen.atoms[i]);
  }
  return count;
}

int narrow_variable(trail *tr, int variable) {
  const int_list *rules = &tr->model->variables[variable].rules;
  int cost = 0;
  while (!tr->narrows && tr->left[variable].count > 2) {
    const rule *best = NULL;
    int most = tr->left[variable].count > FEW_VALUES; // of many, one value is not worth a move
    for (size_t i = 0; i < rules->count; i++) {
      const rule *r = &tr->model->rules.items[rules->items[i]];
      int count =
          r->kind != RULE_DISTINCT && trail_allows(tr, r) ? narrow_by(tr, r, variable, false) : 0;
      if (count > most && count + 2 <= tr->left[variable].count) {
        most = count;
        best = r;
      }
    }
    if (!best)
      break;
    narrow_by(tr, best, variable, true);
    cost += NARROWING_COST;
  }
  return cost;
}
