// Narrowing everything as far as it goes is how a solver works, and an argument that starts from
// there drags in bounds that nobody needed. So arithmetic is narrowed only on demand.

#include "engine/explain/narrow.h"

#include "engine/explain/infer.h"
#include "engine/explain/propagate.h"

enum { FEW_VALUES = 4 };

argument narrow_ahead(board *b) {
  size_t keep = b->log.count;
  int_list goal = {0};
  bool consistent = propagate_until_settled(b);
  size_t start = b->log.count > keep ? vec_last(&b->log).start : b->trail.count;
  for (size_t i = start; i < b->trail.count && consistent; i++) {
    int variable = b->model->owners[b->trail.items[i]];
    const quantity *q = &b->model->variables[variable];
    for (int atom = q->first; board_is_fixed(b, variable) && atom < q->first + q->size; atom++)
      if (b->out[atom])
        vec_push(b->task, &goal, atom);
  }
  return argument_extract(b, keep, goal);
}

bool narrow_replay(board *b, const argument *found) {
  for (size_t i = 0; i < found->moves.count; i++) {
    const move *made = &found->moves.items[i];
    if (!made->rule)
      continue;
    insight seen = infer(b, made->rule, made->technique);
    board_begin(b,
                (entry){.technique = made->technique, .rule = made->rule, .absurd = seen.absurd});
    if (seen.absurd)
      return false;
    for (size_t k = 0; k < seen.count; k++)
      if (move_gives(b->model, made, b->model->owners[seen.atoms[k]]))
        board_rule_out(b, seen.atoms[k]);
  }
  return propagate_all(b);
}

// How many values the rule takes from the variable. With `take`, logs them.
static int narrow_by(board *b, const rule *r, int variable, bool take) {
  technique how;
  insight seen = infer_most(b, r, &how);
  int count = 0;
  if (take)
    board_begin(b, (entry){.technique = how, .rule = r});
  for (size_t i = 0; i < seen.count && !seen.absurd; i++) {
    if (b->model->owners[seen.atoms[i]] != variable)
      continue;
    count++;
    if (take)
      board_rule_out(b, seen.atoms[i]);
  }
  return count;
}

int narrow_variable(board *b, int variable) {
  const int_list *rules = &b->model->variables[variable].rules;
  int cost = 0;
  while (!b->narrows && b->left[variable].count > 2) {
    const rule *best = NULL;
    int most = b->left[variable].count > FEW_VALUES; // of many, one value is not worth a move
    for (size_t i = 0; i < rules->count; i++) {
      const rule *r = &b->model->rules.items[rules->items[i]];
      int count =
          r->kind != RULE_DISTINCT && board_allows(b, r) ? narrow_by(b, r, variable, false) : 0;
      if (count > most && count + 2 <= b->left[variable].count) {
        most = count;
        best = r;
      }
    }
    if (!best)
      break;
    narrow_by(b, best, variable, true);
    cost += NARROWING_COST;
  }
  return cost;
}
