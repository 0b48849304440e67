// At each level, the groups and the linear constraints give the values worth trying, all at once
// and as one word. The other constraints then judge them one by one.
//
// Remembering a point costs as much as several steps, and in most puzzles no point comes up twice.
// So each level has an account: it earns a little for the work done below it, and all the work that
// a remembered point saves, and it looks points up only while it can pay.

#include "presolve/backtrack.h"

#include "ir/evaluate.h"
#include "presolve/cache.h"
#include "presolve/lookahead.h"

#include <gmp.h>

enum { STEPS_PER_POLL = 4096, LOOKUP_STEPS = 10, EARNING_DIVISOR = 64, EXACT_STEPS = 20 };
enum { LOOKUP_PRICE = LOOKUP_STEPS * EARNING_DIVISOR, SAVING_MOST = 1 << 20 };

#define UNSETTLED SIZE_MAX

// What the search keeps for each level.
typedef struct frame {
  uint64_t values; // that it is trying, for the point in hand
  int64_t account; // in parts of a step
  const lookahead *lookahead;
  uint64_t *cases; // before the point in hand, and then below it
} frame;

typedef struct searcher {
  task *task;
  backtracking *request;
  const plan *plan;
  search_state now;
  uint64_t steps, next_poll;
  uint64_t saved;            // steps, by the cache
  uint64_t *cases, *product; // in base 2^64, and not counting symmetry
  mp_size_t width;           // of those: enough for every assignment
  bool visiting, stopped;

  frame *frames;
  cache *cache;
  uint64_t next_filter; // the steps at which another may be worth making

  int64_t *variables;
  ir_evaluator **exact; // for each constraint, when first needed
  interval *bounds;
  uint64_t *residues;
} searcher;

static uint64_t capped_cases(const searcher *w) {
  return w->width == 1 || mpn_zero_p(w->cases + 1, w->width - 1) ? w->cases[0] : UINT64_MAX;
}

static inline void multiply(const searcher *w, uint64_t *count, uint64_t factor) {
  if (w->width == 1)
    *count *= factor;
  else
    mpn_mul_1(count, count, w->width, factor);
}

// Taking the branches of each point to be of one size.
static double share_done(const searcher *w, size_t depth) {
  double done = 0, branch = 1;
  for (size_t at = 0; at < depth; at++) {
    uint64_t values = w->frames[at].values;
    uint64_t current = UINT64_C(1) << w->now.values[w->plan->levels[at].index];
    branch /= value_count(values);
    done += branch * value_count(values & (current - 1));
  }
  return done;
}

// A filter is made once the search has taken longer than that will, so it never costs much.
static void add_lookaheads(searcher *w) {
  w->next_filter = UINT64_MAX;
  for (size_t at = 0; at < w->plan->depth; at++) {
    const level *here = &w->plan->levels[at];
    uint64_t cost = w->frames[at].lookahead ? UINT64_MAX : lookahead_cost(here);
    if (cost <= w->steps)
      w->frames[at].lookahead = lookahead_new(w->task, w->plan, here);
    else if (cost < w->next_filter)
      w->next_filter = cost;
  }
}

static void poll(searcher *w, size_t depth) {
  task_check(w->task);
  task_spend(w->task, STEPS_PER_POLL);
  double done = share_done(w, depth);
  task_progress(w->task, "searching", (uint64_t)(100 * done), 100);
  if (w->steps >= w->next_filter)
    add_lookaheads(w);
  w->next_poll = w->steps + STEPS_PER_POLL;
  uint64_t cases = capped_product(capped_cases(w), w->plan->symmetry);
  uint64_t earned = capped_product(cases, w->request->steps_per_case);
  bool in_budget = w->steps <= capped_sum(w->request->budget, earned);
  bool in_sight = (double)w->steps <= done * w->request->horizon;
  w->stopped |= !(in_budget || in_sight);
  w->request->steps = w->steps;
  if (!w->stopped && w->request->pause)
    w->stopped = !w->request->pause(w->request->context, cases, done);
}

// A variable whose digits are not all known gets a value that means nothing.
static const int64_t *read_variables(const searcher *w) {
  const network *n = w->plan->network;
  for (size_t i = 0, count = ir_variable_count(n->graph); i < count; i++) {
    const form *f = &n->variables[i];
    w->variables[i] = f->constant;
    for (size_t k = 0; k < f->terms.count; k++)
      w->variables[i] += f->terms.items[k].coefficient * w->now.values[f->terms.items[k].digit];
  }
  return w->variables;
}

static bool holds_exactly(searcher *w, const check *c) {
  if (!w->exact[c->index])
    w->exact[c->index] =
        ir_evaluator_new(w->task, w->plan->network->graph, &c->constraint->condition, 1);
  w->steps += EXACT_STEPS * c->constraint->program.count;
  return ir_evaluate(w->exact[c->index], read_variables(w))->small;
}

typedef enum judgement { FAILS, MAY_HOLD, HOLDS } judgement;

static inline judgement judge(searcher *w, const check *c) {
  if (c->modulus != 1) {
    w->steps++;
    int64_t residue = constraint_residue(c->constraint, c->forms, w->residues);
    if (c->modulus == 0)
      return residue ? FAILS : HOLDS;
    if (residue % c->modulus)
      return FAILS;
  }
  w->steps += c->cost;
  interval truth = instructions_run(&c->program, c->forms, w->bounds);
  if (interval_is_point(truth))
    return truth.low == 1 ? HOLDS : FAILS;
  if (!c->last)
    return MAY_HOLD;
  if (c->constraint->kind == CONSTRAINT_LONG_POLYNOMIAL) {
    if (constraint_residue(c->constraint, c->forms, w->residues))
      return FAILS;
    if (interval_magnitude(w->bounds[vec_last(&c->program).operands[0]]) < 0x1p64)
      return HOLDS;
  }
  return holds_exactly(w, c) ? HOLDS : FAILS;
}

// Adds the most that the distinct terms can give to `greatest` and the least to `least`: the
// greatest coefficients take the most extreme values. Returns false if there are too few values.
static inline bool bound_distinct(const distinct_terms *r, uint64_t free, partial_sum *sum) {
  uint64_t up = free, down = free;
  for (size_t i = 0; i < r->gains.count; i++) {
    if (!up)
      return false;
    int high = highest_value(down);
    sum->least += r->gains.items[i] * lowest_value(up);
    sum->greatest += r->gains.items[i] * high;
    up &= up - 1;
    down ^= UINT64_C(1) << high;
  }
  up = down = free;
  for (size_t i = 0; i < r->losses.count; i++) {
    if (!up)
      return false;
    int high = highest_value(down);
    sum->least -= r->losses.items[i] * high;
    sum->greatest -= r->losses.items[i] * lowest_value(up);
    up &= up - 1;
    down ^= UINT64_C(1) << high;
  }
  return true;
}

// The values from which the open terms can still bring the form to zero.
static inline uint64_t supported_values(const searcher *w, const equation *b) {
  partial_sum sum = *b->step.after;
  const distinct_terms *r = &b->rest;
  if (r->values && !bound_distinct(r, r->values & ~w->now.taken[r->group], &sum))
    return 0;
  int64_t before = b->step.after[-1].value, size = b->step.coefficient;
  int64_t low = -before - sum.greatest, high = -before - sum.least;
  if (size < 0) {
    size = -size;
    low = before + sum.least;
    high = before + sum.greatest;
  }
  if (high < 0)
    return 0;
  int64_t first = low > 0 ? (low - 1) / size + 1 : 0, last = high / size;
  if (first >= DIGIT_VALUES)
    return 0;
  return UINT64_MAX << first & (last < DIGIT_VALUES ? ~(UINT64_MAX << last << 1U) : UINT64_MAX);
}

static inline uint64_t free_values(const searcher *w, const digit *d) {
  uint64_t values = d->values;
  for (size_t i = 0; i < d->groups.count; i++)
    values &= ~(w->now.taken[d->groups.items[i].group] >> d->groups.items[i].shift);
  return values;
}

static inline uint64_t candidates(searcher *w, size_t at) {
  const level *here = &w->plan->levels[at];
  uint64_t values = free_values(w, here->digit);
  if (here->twin)
    values &= UINT64_MAX << w->now.values[here->twin->index] << 1U;
  for (size_t i = 0; i < here->equations.count && values; i++)
    values &= supported_values(w, &here->equations.items[i]);
  const lookahead *lookahead = w->frames[at].lookahead;
  if (!lookahead || !values)
    return values;
  w->steps += (uint64_t)value_count(values);
  return lookahead_values(lookahead, w->now.taken, values);
}

static inline int64_t take_step(advance step, int value) {
  return step.after->value = step.after[-1].value + step.coefficient * value;
}

// Gives the level's digit a value. Returns false if a constraint fails, and else takes the
// constraints that are now sure to hold off `open`.
static inline bool try_value(searcher *w, size_t at, int value, size_t *open) {
  const level *here = &w->plan->levels[at];
  for (size_t i = 0; i < here->equations.count; i++) {
    const equation *b = &here->equations.items[i];
    int64_t total = take_step(b->step, value);
    if (b->modulus != 1 && total % b->modulus)
      return false;
  }
  w->now.values[here->index] = value;
  for (size_t i = 0; i < here->checks.count; i++) {
    const check *c = &here->checks.items[i];
    if (w->now.settled_at[c->index] < at)
      continue;
    for (size_t k = 0; k < c->steps.count; k++)
      take_step(c->steps.items[k], value);
    judgement verdict = judge(w, c);
    if (verdict == FAILS)
      return false;
    w->now.settled_at[c->index] = verdict == HOLDS ? at : UNSETTLED;
    *open -= verdict == HOLDS;
  }
  return true;
}

static inline void toggle_taken(const searcher *w, const digit *d, int value) {
  for (size_t i = 0; i < d->groups.count; i++)
    w->now.taken[d->groups.items[i].group] ^= UINT64_C(1) << value << d->groups.items[i].shift;
}

// With no constraint left, the rest can be counted outright if they are in at most one group, and
// each one's values hold those of any with fewer: the k-th smallest then has k - 1 of its values
// taken.
static bool count_outright(searcher *w, size_t at) {
  uint64_t sets[DIGIT_VALUES];
  size_t members = 0, group = 0;
  for (mp_size_t i = 0; i < w->width; i++)
    w->product[i] = i == 0;
  w->steps += w->plan->depth - at;
  for (; at < w->plan->depth; at++) {
    const digit *d = w->plan->levels[at].digit;
    uint64_t values = free_values(w, d);
    if (d->groups.count == 0) {
      multiply(w, w->product, (uint64_t)value_count(values));
      continue;
    }
    if (d->groups.count > 1 || members == DIGIT_VALUES ||
        (members && d->groups.items[0].group != group))
      return false;
    group = d->groups.items[0].group;
    values <<= d->groups.items[0].shift;
    size_t place = members++;
    for (; place > 0 && sets[place - 1] > values; place--)
      sets[place] = sets[place - 1];
    sets[place] = values;
  }
  for (size_t i = 0; i < members; i++) {
    if (i > 0 && sets[i - 1] & ~sets[i])
      return false;
    size_t size = (size_t)value_count(sets[i]);
    multiply(w, w->product, size > i ? size - i : 0);
  }
  mpn_add_n(w->cases, w->cases, w->product, w->width);
  return true;
}

static void reach_case(searcher *w) {
  for (uint64_t *word = w->cases; ++*word == 0;)
    word++;
  if (!w->visiting)
    return;
  w->request->steps = w->steps;
  w->visiting = w->request->visit(w->request->context, read_variables(w));
  w->stopped |= !w->visiting && !w->request->counting;
}

static void descend(searcher *w, size_t at, uint64_t values, size_t open);

static void branch(searcher *w, size_t at, uint64_t values, size_t open) {
  const level *here = &w->plan->levels[at];
  w->frames[at].values = values;
  open -= here->equations_ended;
  for (; values && !w->stopped; values &= values - 1) {
    int value = lowest_value(values);
    size_t still_open = open;
    w->steps++;
    if (!try_value(w, at, value, &still_open))
      continue;
    if (at + 1 == w->plan->depth) {
      reach_case(w);
      continue;
    }
    toggle_taken(w, here->digit, value);
    uint64_t next = candidates(w, at + 1);
    if (next)
      descend(w, at + 1, next, still_open);
    toggle_taken(w, here->digit, value);
  }
}

// A listing must visit every case, so it remembers only dead ends.
static void branch_or_recall(searcher *w, size_t at, uint64_t values, size_t open) {
  if (!w->cache)
    w->cache = cache_new(w->task, w->plan, &w->now, (size_t)w->width);
  w->frames[at].account -= LOOKUP_PRICE;
  w->steps += LOOKUP_STEPS;
  const subtree *known = cache_find(w->cache, at);
  if (known) {
    mpn_add_n(w->cases, w->cases, known->cases, w->width);
    w->saved += known->steps;
    w->frames[at].account += (int64_t)known->steps * EARNING_DIVISOR;
    return;
  }
  uint64_t *cases = w->frames[at].cases, before = w->steps + w->saved;
  mpn_copyi(cases, w->cases, w->width);
  branch(w, at, values, open);
  mpn_sub_n(cases, w->cases, cases, w->width);
  uint64_t steps = w->steps + w->saved - before;
  if (w->request->counting || mpn_zero_p(cases, w->width))
    cache_store(w->cache, at, steps < SAVING_MOST ? steps : SAVING_MOST, cases);
}

// `open` is the number of constraints that are not yet sure to hold.
static void descend(searcher *w, size_t at, uint64_t values, size_t open) {
  if (w->steps >= w->next_poll)
    poll(w, at);
  if (open == 0 && !w->visiting && at >= w->plan->twins_end && count_outright(w, at))
    return;
  uint64_t before = w->steps + w->saved;
  if (w->frames[at].account >= LOOKUP_PRICE)
    branch_or_recall(w, at, values, open);
  else
    branch(w, at, values, open);
  w->frames[at].account += (int64_t)(w->steps + w->saved - before);
}

static void start(searcher *w) {
  const plan *p = w->plan;
  size_t open = p->network->constraints.count;
  for (size_t i = 0; i < open; i++)
    w->now.settled_at[i] = UNSETTLED;
  for (size_t i = 0; i < p->network->groups.count; i++)
    w->now.taken[i] = p->network->groups.items[i];
  for (size_t i = 0; i < p->openings.count; i++) {
    if (judge(w, &p->openings.items[i]) == FAILS)
      return;
    open -= p->openings.items[i].last;
  }
  if (p->depth == 0)
    reach_case(w);
  else
    descend(w, 0, candidates(w, 0), open);
}

static void make_room_for_counts(searcher *w) {
  size_t bits = 0;
  for (size_t at = 0; at < w->plan->depth && w->request->counting; at++)
    bits += number_bits(number_of(value_count(w->plan->levels[at].digit->values) - 1));
  size_t width = bits / 64 + 1;
  w->width = (mp_size_t)width;
  w->cases = NEW_ARRAY(w->task, uint64_t, (2 + w->plan->depth) * width);
  w->product = w->cases + width;
  for (size_t at = 0; at < w->plan->depth; at++)
    w->frames[at].cases = w->cases + (2 + at) * width;
}

bool backtrack(task *t, backtracking *request) {
  const plan *p = request->plan;
  const network *n = p->network;
  searcher w = {.task = t,
                .request = request,
                .plan = p,
                .now = {NEW_ARRAY(t, int, p->depth), NEW_ARRAY(t, uint64_t, n->groups.count),
                        NEW_ARRAY(t, size_t, n->constraints.count)},
                .next_poll = STEPS_PER_POLL,
                .visiting = true,
                .frames = NEW_ARRAY(t, frame, p->depth),
                .variables = NEW_ARRAY(t, int64_t, ir_variable_count(n->graph)),
                .exact = NEW_ARRAY(t, ir_evaluator *, n->constraints.count),
                .bounds = NEW_ARRAY(t, interval, p->register_count),
                .residues = NEW_ARRAY(t, uint64_t, n->longest_program)};
  make_room_for_counts(&w);
  start(&w);
  request->steps = w.steps;
  multiply(&w, w.cases, p->symmetry);
  request->cases = number_of_words(t, w.cases, (size_t)w.width);
  return !w.stopped;
}
