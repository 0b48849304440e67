// Forgets what is known, a variable at a time and then a value at a time, and keeps forgotten
// whatever the conclusion survives without. A value that is known is never half forgotten: a reader
// would rather hear "L = 5" than "L is not 0, 1 or 2".

#include "engine/explain/reason/justify.h"

#include "engine/explain/reason/infer.h"

#include <stdlib.h>

enum { MOST_VALUES_ONE_BY_ONE = 40, MOST_VARIABLES_ONE_BY_ONE = 100 };

typedef struct attempt {
  trail *trail;
  const move *made;
  technique how;
  int_list *forgotten;
} attempt;

static bool still_follows(const attempt *a) {
  trail *tr = a->trail;
  if (!infer_applies(tr, a->made->rule, a->how))
    return false;
  deduction seen = infer(tr, a->made->rule, a->how);
  if (seen.absurd || a->made->absurd)
    return seen.absurd;
  size_t k = 0;
  for (size_t i = 0; i < a->made->gives.count; i++) {
    int atom = a->made->gives.items[i];
    while (k < seen.count && seen.atoms[k] < atom)
      k++;
    if (!tr->out[atom] && (k == seen.count || seen.atoms[k] != atom))
      return false;
  }
  return true;
}

static void recall(const attempt *a, size_t keep) {
  while (a->forgotten->count > keep)
    trail_remove(a->trail, vec_pop(a->forgotten));
}

static bool try_forgetting(const attempt *a, int first, int last) {
  size_t before = a->forgotten->count;
  for (int atom = first; atom <= last; atom++)
    if (a->trail->out[atom]) {
      trail_restore(a->trail, atom);
      vec_push(a->trail->task, a->forgotten, atom);
    }
  if (a->forgotten->count == before || still_follows(a))
    return true;
  recall(a, before);
  return false;
}

static void forget_values(const attempt *a, int variable) {
  const quantity *q = &a->trail->model->variables[variable];
  domain left = a->trail->left[variable];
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
  trail *tr = a->trail;
  const rule *r = a->made->rule;
  if (r->arity > MOST_VARIABLES_ONE_BY_ONE)
    return;
  bool fixed[MOST_VARIABLES_ONE_BY_ONE] = {0};
  for (int i = 0; i < r->arity; i++)
    fixed[i] = trail_is_fixed(tr, r->scope[i]);
  for (int pass = 0; pass < 2; pass++)
    for (int i = r->arity - 1; i >= 0; i--) {
      const quantity *q = &tr->model->variables[r->scope[i]];
      bool stays =
          fixed[i] && tr->model->tactics->substitutes && (a->how >= BY_TRIAL || tr->depth == 0);
      if (fixed[i] == (pass == 1) && !stays)
        try_forgetting(a, q->first, q->first + q->size - 1);
    }
  for (int i = 0; i < r->arity; i++)
    if (!fixed[i])
      forget_values(a, r->scope[i]);
}

void justify_with(const trail *tr, move *made, int atom) {
  if (tr->excluded[atom].rule && tr->left[tr->model->owners[atom]].count > 1)
    vec_push(tr->task, &made->exclusions, tr->excluded[atom]);
  else
    vec_push(tr->task, &made->uses, atom);
}

// How much of what is still known would have had to be argued for.
static int burden(const trail *tr, const rule *r) {
  int total = 0;
  for (int i = 0; i < r->arity; i++) {
    const quantity *q = &tr->model->variables[r->scope[i]];
    int argued = 0, excluded = 0;
    for (int atom = q->first; atom < q->first + q->size; atom++) {
      argued |= tr->out[atom] && !tr->excluded[atom].rule;
      excluded += tr->out[atom] && tr->excluded[atom].rule;
    }
    total += trail_is_fixed(tr, r->scope[i]) ? 1 : 6 * argued + excluded;
  }
  return total;
}

// A trial is a burden too, unless it is of 2 = T + 10*c1, which is solved at sight.
static int trial_burden(const trail *tr, const rule *r) {
  int64_t unknowns = r->kind == RULE_EQUATION ? 0 : 2;
  for (int i = 0; i < r->arity && unknowns < 2; i++)
    if (!trail_is_fixed(tr, r->scope[i]) &&
        !tr->model->variables[r->scope[i]].declared.about.derived)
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
    int weight = burden(a.trail, a.made->rule) +
                 (a.how >= BY_TRIAL ? trial_burden(a.trail, a.made->rule) : 0);
    recall(&a, 0);
    if (weight < least) {
      least = weight;
      best = a.how;
    }
  }
  return best;
}

void justify(trail *tr, move *made) {
  const rule *r = made->rule;
  int_list forgotten = {0}, kept = {0};
  attempt a = {tr, made, made->technique, &forgotten};
  if (a.how != BY_BOUNDS && a.how != BY_COUNTING)
    made->technique = a.how = plainest_technique(a);
  forget_all_that_can_go(&a);
  if (a.how == BY_DIFFERENCE)
    made->different = infer_difference(tr, r);
  for (int i = 0; i < r->arity; i++) {
    const quantity *q = &tr->model->variables[r->scope[i]];
    for (int atom = q->first; atom < q->first + q->size; atom++)
      if (tr->out[atom])
        vec_push(tr->task, &kept, atom);
  }
  recall(&a, 0);
  for (size_t i = 0; i < kept.count; i++)
    justify_with(tr, made, kept.items[i]);
}
