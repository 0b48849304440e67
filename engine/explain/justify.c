// Forgets what is known, a variable at a time and then a value at a time, and keeps forgotten
// whatever the conclusion survives without. A value that is known is never half forgotten: a reader
// would rather hear "L = 5" than "L is not 0, 1 or 2".

#include "engine/explain/justify.h"

#include "engine/explain/infer.h"

#include <stdlib.h>

enum { MOST_VALUES_ONE_BY_ONE = 40, MOST_VARIABLES_ONE_BY_ONE = 100 };

typedef struct attempt {
  board *board;
  const move *made;
  technique how;
  int_list *forgotten;
} attempt;

static bool still_follows(const attempt *a) {
  board *b = a->board;
  if (!infer_applies(b, a->made->rule, a->how))
    return false;
  insight seen = infer(b, a->made->rule, a->how);
  if (seen.absurd || a->made->absurd)
    return seen.absurd;
  size_t k = 0;
  for (size_t i = 0; i < a->made->gives.count; i++) {
    int atom = a->made->gives.items[i];
    while (k < seen.count && seen.atoms[k] < atom)
      k++;
    if (!b->out[atom] && (k == seen.count || seen.atoms[k] != atom))
      return false;
  }
  return true;
}

static void recall(const attempt *a, size_t keep) {
  while (a->forgotten->count > keep)
    board_remove(a->board, vec_pop(a->forgotten));
}

static bool try_forgetting(const attempt *a, int first, int last) {
  size_t before = a->forgotten->count;
  for (int atom = first; atom <= last; atom++)
    if (a->board->out[atom]) {
      board_restore(a->board, atom);
      vec_push(a->board->task, a->forgotten, atom);
    }
  if (a->forgotten->count == before || still_follows(a))
    return true;
  recall(a, before);
  return false;
}

static void forget_values(const attempt *a, int variable) {
  const quantity *q = &a->board->model->variables[variable];
  extent left = a->board->left[variable];
  int last = q->first + q->size - 1;
  bool gaps = try_forgetting(a, left.first, left.last);
  bool below = try_forgetting(a, q->first, left.first);
  bool above = try_forgetting(a, left.last, last);
  if ((gaps && below && above) || q->size > MOST_VALUES_ONE_BY_ONE)
    return;
  for (int atom = q->first; atom <= last; atom++)
    try_forgetting(a, atom, atom);
}

// A known value is free to mention, and in arithmetic it is always written in.
static void forget_all_that_can_go(const attempt *a) {
  board *b = a->board;
  const rule *r = a->made->rule;
  if (r->arity > MOST_VARIABLES_ONE_BY_ONE)
    return;
  bool fixed[MOST_VARIABLES_ONE_BY_ONE] = {0};
  for (int i = 0; i < r->arity; i++)
    fixed[i] = board_is_fixed(b, r->scope[i]);
  for (int pass = 0; pass < 2; pass++)
    for (int i = r->arity - 1; i >= 0; i--) {
      const quantity *q = &b->model->variables[r->scope[i]];
      bool stays =
          fixed[i] && b->model->wording->arithmetic && (a->how >= BY_TRIAL || b->depth == 0);
      if (fixed[i] == (pass == 1) && !stays)
        try_forgetting(a, q->first, q->first + q->size - 1);
    }
  for (int i = 0; i < r->arity; i++)
    if (!fixed[i])
      forget_values(a, r->scope[i]);
}

void justify_with(const board *b, move *made, int atom) {
  if (b->excluded[atom].rule && b->left[b->model->owners[atom]].count > 1)
    vec_push(b->task, &made->exclusions, b->excluded[atom]);
  else
    vec_push(b->task, &made->uses, atom);
}

// How much of what is still known would have had to be argued for.
static int burden(const board *b, const rule *r) {
  int total = 0;
  for (int i = 0; i < r->arity; i++) {
    const quantity *q = &b->model->variables[r->scope[i]];
    int argued = 0, excluded = 0;
    for (int atom = q->first; atom < q->first + q->size; atom++) {
      argued |= b->out[atom] && !b->excluded[atom].rule;
      excluded += b->out[atom] && b->excluded[atom].rule;
    }
    total += board_is_fixed(b, r->scope[i]) ? 1 : 6 * argued + excluded;
  }
  return total;
}

// A trial is a burden too, unless it is of 2 = T + 10*c1, which is solved at sight.
static int trial_burden(const board *b, const rule *r) {
  int64_t unknowns = r->kind == RULE_EQUATION ? 0 : 2;
  for (int i = 0; i < r->arity && unknowns < 2; i++)
    if (!board_is_fixed(b, r->scope[i]) && !b->model->variables[r->scope[i]].declared.about.derived)
      unknowns += llabs(r->coefficients[i]);
  return unknowns > 1 ? 2 : 0;
}

static technique plainest_technique(attempt a) {
  technique best = a.how, strongest = a.how;
  int least = INT32_MAX;
  for (a.how = BY_BOUNDS; a.how <= strongest; a.how++) {
    if (!still_follows(&a))
      continue;
    forget_all_that_can_go(&a);
    int weight = burden(a.board, a.made->rule) +
                 (a.how >= BY_TRIAL ? trial_burden(a.board, a.made->rule) : 0);
    recall(&a, 0);
    if (weight < least) {
      least = weight;
      best = a.how;
    }
  }
  return best;
}

void justify(board *b, move *made) {
  const rule *r = made->rule;
  int_list forgotten = {0}, kept = {0};
  attempt a = {b, made, made->technique, &forgotten};
  if (a.how != BY_BOUNDS && a.how != BY_COUNTING)
    made->technique = a.how = plainest_technique(a);
  forget_all_that_can_go(&a);
  if (a.how == BY_DIFFERENCE)
    made->different = infer_difference(b, r);
  for (int i = 0; i < r->arity; i++) {
    const quantity *q = &b->model->variables[r->scope[i]];
    for (int atom = q->first; atom < q->first + q->size; atom++)
      if (b->out[atom])
        vec_push(b->task, &kept, atom);
  }
  recall(&a, 0);
  for (size_t i = 0; i < kept.count; i++)
    justify_with(b, made, kept.items[i]);
}
