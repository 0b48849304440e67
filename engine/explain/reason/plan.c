// An argument is an AND/OR tree. In each state the reader has tactics to choose from: a split on
// some variable, all of whose cases must then fail, or some narrowing. The search is depth-first
// branch and bound on the number of words. It tries only the few tactics with the best forecasts,
// and remembers every state, so that a wider search starts from what a narrower one found.
//
// A case takes whatever a combination of columns gives, and cannot tell whether that will pay for
// writing the combination out. So the search is run again without those that were seldom used.

#include "engine/explain/reason/plan.h"

#include "base/budget.h"
#include "base/intern.h"
#include "engine/explain/reason/infer.h"
#include "engine/explain/reason/narrow.h"
#include "engine/explain/reason/propagate.h"
#include "engine/explain/reason/refute.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_CASE = 10, MOST_VALUES = 200, LONGEST_ARGUMENT = 30000, WIDEST = 16 };
enum { MOST_TOLD = 16, SLACK = 40, EFFORT_PER_WORD_TOLD = 100 };
enum { SHELVING_ROUNDS = 3, MOST_USES_SHELVED = 2 };

// The parts of BUDGET_ARGUMENT_PER_WORD, in sixteenths, that go into each search. The last search
// has a whole budget if there was nothing to shelve.
enum { FIRST_SHARE = 3, SHELVING_SHARE = 2, LAST_SHARE = 4, TELLING_SHARE = 2, SHARES = 16 };

// Tactics other than a split. From SOLVE down, they stand for the rules in their order.
enum { NARROW_ONCE = -1, NARROW_FULLY = -2, SOLVE = -3 };

typedef struct tactic {
  int variable; // to split on, or one of the above
  int forecast;
  split cases;
} tactic;

typedef struct state {
  VEC(tactic) tactics; // by their forecasts
  const tactic *best;  // NULL until one has worked
  split cases;         // of the best
  int cost;
  int width, cap; // of the last search from here
  bool expanded;
} state;

typedef struct planner {
  intern *keys;
  VEC(state *) states;
  char *key;
  int width;
} planner;

// Inside a case every value is impossible, and the aim is a contradiction.
static const proposition absurdity = {0};

static planner *planner_of(trail *tr) {
  if (!tr->planner) {
    tr->planner = NEW(tr->task, planner);
    *tr->planner = (planner){.keys = intern_new(tr->task), .width = 1};
  }
  return tr->planner;
}

// An argument carries over to another state that has the same values left, so long as the same ones
// are merely excluded, and the same rules and tactics may be used.
static state *state_of(trail *tr) {
  const model *m = tr->model;
  planner *p = planner_of(tr);
  size_t atoms = (size_t)m->atom_count, size = atoms + 1 + sizeof tr->allowed;
  p->key = p->key ? p->key : NEW_ARRAY(tr->task, char, size);
  for (size_t atom = 0; atom < atoms; atom++)
    p->key[atom] =
        (char)(tr->out[atom] + (tr->excluded[atom].rule && !trail_is_fixed(tr, m->owners[atom])));
  p->key[atoms] = (char)(2 * tr->narrows + (tr->depth > 0));
  memcpy(p->key + atoms + 1, &tr->allowed, sizeof tr->allowed);
  tr->effort += 4 * size;
  size_t index = intern_add(p->keys, p->key, size);
  if (index == p->states.count) {
    state *fresh = NEW(tr->task, state);
    vec_push(tr->task, &p->states, fresh);
  }
  return p->states.items[index];
}

// Logs what an equation settles, if anything.
static bool solve(trail *tr, const rule *r) {
  technique how;
  deduction seen = infer_most(tr, r, &how);
  if (!seen.absurd && !deduction_settles(tr, seen))
    return true;
  trail_begin(tr, (entry){.technique = how, .rule = r, .absurd = seen.absurd});
  for (size_t i = 0; i < seen.count; i++)
    trail_rule_out(tr, seen.atoms[i]);
  return !seen.absurd && propagate(tr);
}

// Logs a tactic and what follows from it. Returns false after a contradiction.
static bool apply(trail *tr, int variable, const split *cases) {
  if (variable <= SOLVE)
    return solve(tr, &tr->model->rules.items[SOLVE - variable]);
  if (variable == NARROW_ONCE) {
    argument ahead = narrow_ahead(tr);
    return narrow_replay(tr, &ahead);
  }
  if (variable == NARROW_FULLY) {
    tr->narrows = true;
    bool consistent = propagate_all(tr);
    tr->narrows = false;
    return consistent;
  }
  narrow_variable(tr, variable);
  return split_apply(tr, cases) && propagate(tr);
}

// Logs the best that is known from here on.
static bool replay(trail *tr, const proposition *claim) {
  while (!proposition_is_proved(claim, tr)) {
    const state *s = state_of(tr);
    if (!s->best || trail_is_spent(tr))
      return false;
    if (!apply(tr, s->best->variable, &s->cases))
      break;
  }
  return true;
}

static bool is_in_play(const trail *tr, int variable, const bool *spared) {
  const int_list *rules = &tr->model->variables[variable].rules;
  bool constrained = false, doubtful = !spared;
  for (size_t i = 0; i < rules->count && !constrained; i++) {
    const rule *r = &tr->model->rules.items[rules->items[i]];
    constrained = r->arity > 1 && !r->background && trail_allows(tr, r);
  }
  for (int atom = tr->left[variable].first; !doubtful && atom <= tr->left[variable].last; atom++)
    doubtful = !tr->out[atom] && !spared[atom];
  return doubtful && (constrained || spared);
}

static int count_spared(const trail *tr, int variable, const bool *spared) {
  int count = 0;
  for (int atom = tr->left[variable].first; spared && atom <= tr->left[variable].last; atom++)
    count += spared[atom];
  return count;
}

// A letter that an equation leaves two values, with nothing else open but carries, as O + E = O
// does; or -1. A teacher would try those before anything else.
static int obvious_split(trail *tr, const bool *spared) {
  const model *m = tr->model;
  for (size_t i = 0; i < m->rules.count && tr->sparing && tr->depth == 0; i++) {
    const rule *r = &m->rules.items[i];
    if (r->kind != RULE_EQUATION || r->arity <= 2 || rule_unknowns(m, r) != 1 ||
        !trail_allows(tr, r))
      continue;
    technique how;
    deduction seen = infer_most(tr, r, &how);
    for (size_t k = 0, run; k < seen.count; k += run) {
      int variable = m->owners[seen.atoms[k]];
      run = deduction_run(tr, seen, k);
      if (!m->variables[variable].declared.about.derived &&
          run + 2 == (size_t)tr->left[variable].count && count_spared(tr, variable, spared) < 2)
        return variable;
    }
  }
  return -1;
}

static void offer_deduction(trail *tr, state *s, int how) {
  size_t keep = tr->log.count, known = tr->removed.count;
  bool consistent = apply(tr, how, NULL);
  if (tr->log.count > keep && (tr->removed.count > known || !consistent))
    vec_push(tr->task, &s->tactics,
             (tactic){.variable = how,
                      .forecast = consistent
                                      ? refute_guess(tr, tr->depth > 0 ? keep : tr->log.count, true)
                                      : 0});
  trail_undo(tr, keep);
}

static int by_forecast(const void *a, const void *b) {
  const tactic *x = a, *y = b;
  return x->forecast != y->forecast ? x->forecast - y->forecast : x->variable - y->variable;
}

// Offers the variables that have the fewest values left.
static void expand(trail *tr, state *s, const proposition *claim) {
  const model *m = tr->model;
  size_t most = (size_t)m->tactics->splits_compared;
  int obvious = obvious_split(tr, claim->possible);
  for (int count = 2, more = 1; more && count <= MOST_VALUES; count++) {
    more = 0;
    tr->effort += (uint64_t)m->variable_count;
    for (int v = 0; v < m->variable_count && s->tactics.count < most; v++) {
      more |= tr->left[v].count > count;
      if (tr->left[v].count != count || !is_in_play(tr, v, claim->possible) ||
          (obvious >= 0 && v != obvious))
        continue;
      tactic offer = {.variable = v};
      offer.forecast = refute_forecast(tr, v, claim->possible, &offer.cases);
      vec_push(tr->task, &s->tactics, offer);
    }
  }
  if (!tr->narrows && obvious < 0) {
    offer_deduction(tr, s, NARROW_ONCE);
    offer_deduction(tr, s, NARROW_FULLY);
  }
  for (size_t i = 0; i < m->rules.count && tr->sparing && tr->depth == 0; i++)
    if (m->rules.items[i].kind == RULE_EQUATION && trail_allows(tr, &m->rules.items[i]))
      offer_deduction(tr, s, SOLVE - (int)i);
  if (s->tactics.count > 1)
    qsort(s->tactics.items, s->tactics.count, sizeof(tactic), by_forecast);
  s->expanded = !trail_is_spent(tr);
  s->tactics.count = s->expanded ? s->tactics.count : 0;
}

static const state *search(trail *tr, const proposition *claim, int cap);

// Makes the tactic the state's best, if the argument can be finished that way within the cap.
static void attempt(trail *tr, state *s, tactic *next, const proposition *claim, int cap) {
  size_t keep = tr->log.count;
  bool worked = true;
  split cases = {0};
  if (next->variable >= 0) {
    int preface = narrow_variable(tr, next->variable);
    worked = refute_cases(tr, &next->cases, cap - preface, &cases);
    cases.cost += preface;
    trail_undo(tr, keep);
  }
  if (worked && apply(tr, next->variable, &cases) && !proposition_is_proved(claim, tr))
    worked = search(tr, claim, cap - cases.cost) && replay(tr, claim);
  int cost =
      worked && !trail_is_spent(tr) ? argument_extract(tr, keep, claim->goal).cost : INT32_MAX;
  trail_undo(tr, keep);
  if (cost > cap)
    return;
  s->best = next;
  s->cases = cases;
  s->cost = cost;
}

// The present state, if it can be finished within the cap; else NULL.
static const state *search(trail *tr, const proposition *claim, int cap) {
  if (cap < FAILURE_COST || trail_is_spent(tr))
    return NULL;
  state *s = state_of(tr);
  int width = tr->planner->width, bound = s->best && s->cost <= cap ? s->cost - 1 : cap;
  if (s->width < width || s->cap < bound) {
    if (!s->expanded)
      expand(tr, s, claim);
    for (size_t i = 0, tried = 0; i < s->tactics.count && tried < (size_t)width; i++) {
      tactic *next = &s->tactics.items[i];
      tried += next->forecast > 0;
      if (next->forecast / 2 <= bound)
        attempt(tr, s, next, claim, bound);
      bound = s->best && s->cost <= bound ? s->cost - 1 : bound;
    }
    s->width = trail_is_spent(tr) ? 0 : width;
    s->cap = bound;
  }
  return s->best && s->cost <= cap ? s : NULL;
}

bool plan_refutation(trail *tr, int cap) {
  return tr->depth < DEEPEST_CASE && search(tr, &absurdity, cap) && replay(tr, &absurdity);
}

// Replays under no budget, since the plan is known to work.
static bool follow(trail *tr, const proposition *claim, const state *first, bool to_the_end) {
  uint64_t budget = tr->budget;
  double deadline = tr->deadline;
  tr->budget = UINT64_MAX;
  tr->deadline = 0;
  bool open = apply(tr, first->best->variable, &first->cases);
  bool worked = !to_the_end || !open || replay(tr, claim);
  tr->budget = budget;
  tr->deadline = deadline;
  return to_the_end ? worked : open;
}

// The real length of the whole argument, if it goes on as the state says.
static size_t length_by(trail *tr, const proposition *claim, const state *way, size_t start) {
  size_t keep = tr->log.count, length = SIZE_MAX;
  if (follow(tr, claim, way, true)) {
    model told = *tr->model;
    told.subject.task = task_open(tr->task);
    argument whole = argument_extract(trail_copy(told.subject.task, tr), start, claim->goal);
    length = claim->length(&told, &whole, claim);
    tr->effort += EFFORT_PER_WORD_TOLD * length;
    task_close(told.subject.task);
  }
  trail_undo(tr, keep);
  return length;
}

// Costs are only estimates, so the tactics that come close to the best are compared by their texts.
static state shortest_told(trail *tr, const proposition *claim, const state *s, size_t start) {
  state best = *s;
  size_t least = length_by(tr, claim, s, start);
  for (size_t i = 0; i < s->tactics.count && i < MOST_TOLD && !trail_is_spent(tr); i++) {
    state other = {0};
    if (&s->tactics.items[i] != s->best)
      attempt(tr, &other, &s->tactics.items[i], claim, s->cost + SLACK + s->cost / 16);
    size_t length = other.best ? length_by(tr, claim, &other, start) : SIZE_MAX;
    best = length < least ? other : best;
    least = length < least ? length : least;
  }
  return best;
}

static uint64_t worth_of(const state *s, int share) {
  return (uint64_t)s->cost * (uint64_t)share * BUDGET_ARGUMENT_PER_WORD / SHARES;
}

// Searches ever wider, with effort in proportion to the best argument so far.
static const state *widen(trail *tr, const proposition *claim, int share, uint64_t budget) {
  planner *p = planner_of(tr);
  uint64_t before = tr->effort;
  const state *s = state_of(tr);
  tr->budget = budget;
  if (!s->best)
    search(tr, claim, LONGEST_ARGUMENT);
  for (p->width = 2; s->best && p->width <= WIDEST && !trail_is_spent(tr); p->width++) {
    uint64_t worth = before + worth_of(s, share);
    tr->budget = worth < budget ? worth : budget;
    search(tr, claim, s->cost);
  }
  return s;
}

static void count_uses(const model *m, const argument *why, bool inside, int *uses) {
  for (const move *made = why->moves.items; made != vec_end(&why->moves); made++) {
    if (made->rule && inside)
      uses[made->rule - m->rules.items]++;
    for (size_t i = 0; i < made->cases.count; i++)
      count_uses(m, &made->cases.items[i]->why, true, uses);
  }
}

// The combinations that the cases of the best argument seldom use, and the next rarest, which is
// then marked as tried. NULL if all have been.
static const bool *seldom_used(trail *tr, const proposition *claim, int seldom, bool *tried) {
  const model *m = tr->model;
  int *uses = NEW_ARRAY(tr->task, int, m->rules.count);
  size_t keep = tr->log.count, rarest = SIZE_MAX;
  if (follow(tr, claim, state_of(tr), true)) {
    argument whole = argument_extract(tr, keep, claim->goal);
    count_uses(m, &whole, false, uses);
  }
  trail_undo(tr, keep);
  bool *shelved = NEW_ARRAY(tr->task, bool, m->rules.count);
  for (size_t i = 0; i < m->rules.count; i++) {
    const rule *r = &m->rules.items[i];
    if (r->part_count == 0 || rule_unknowns(m, r) <= 1)
      continue;
    shelved[i] = uses[i] <= (tried[i] ? 0 : seldom);
    if (uses[i] > 0 && !tried[i] &&
        (rarest == SIZE_MAX ||
         uses[i] * (int)m->rules.items[rarest].part_count < uses[rarest] * (int)r->part_count))
      rarest = i;
  }
  if (rarest == SIZE_MAX)
    return NULL;
  shelved[rarest] = tried[rarest] = true;
  return shelved;
}

// Leaves on the trail the shelved rules, and the planner, that gave the shortest text.
static void shelve(trail *tr, const proposition *claim, size_t start, uint64_t budget) {
  const state *s = widen(tr, claim, FIRST_SHARE, budget);
  size_t least = s->best ? length_by(tr, claim, s, start) : SIZE_MAX;
  bool *tried = NEW_ARRAY(tr->task, bool, tr->model->rules.count);
  for (int round = 1; least < SIZE_MAX && round <= SHELVING_ROUNDS && tr->effort < budget;
       round++) {
    const bool *shelved = seldom_used(tr, claim, round <= MOST_USES_SHELVED ? round : 0, tried);
    if (!shelved)
      return;
    planner *old_planner = tr->planner;
    const bool *old_shelved = tr->shelved;
    tr->planner = NULL;
    tr->shelved = shelved;
    s = widen(tr, claim, SHELVING_SHARE, budget);
    size_t length = s->best ? length_by(tr, claim, s, start) : SIZE_MAX;
    if (length < least) {
      least = length;
    } else {
      tr->planner = old_planner;
      tr->shelved = old_shelved;
    }
  }
}

bool plan_proof(trail *tr, const proposition *claim, size_t start) {
  if (proposition_is_proved(claim, tr))
    return true;
  uint64_t budget = tr->budget;
  size_t keep = tr->log.count;
  infer_remember(tr, true);
  bool shelves = false;
  for (size_t i = 0; i < tr->model->rules.count && claim->length; i++)
    shelves |= tr->model->rules.items[i].part_count > 0;
  if (shelves)
    shelve(tr, claim, start, budget);
  const state *s = widen(tr, claim, shelves ? LAST_SHARE : SHARES, budget);
  uint64_t telling = worth_of(s, TELLING_SHARE);

  tr->planner->width = 2;
  bool proved = false;
  for (; s->best && !proved; s = state_of(tr)) {
    tr->budget = tr->effort + (telling < budget / SHARES ? telling : budget / SHARES);
    state next = claim->length ? shortest_told(tr, claim, s, start) : *s;
    proved = !follow(tr, claim, &next, false) || proposition_is_proved(claim, tr);
  }
  trail_undo(tr, proved ? tr->log.count : keep);
  tr->planner->width = 1;
  tr->planner = tr->shelved ? NULL : tr->planner;
  tr->shelved = NULL;
  tr->budget = budget;
  infer_remember(tr, false);
  return proved;
}
