// Knuth's Algorithm M, on counters instead of dancing links: take the item that has the fewest
// literals to spare, and try its first open one, true and then false. It learns nothing, but on
// tilings and the like there is little to learn.

#include "presolve/cover.h"

#include "ir/evaluate.h"

#include <string.h>

enum { UPDATES_PER_STEP = 2 };

typedef struct tally {
  int32_t room;  // how many more of its literals may hold
  int32_t spare; // how many more may fail
} tally;

typedef struct decision {
  size_t trail; // its literal's place
  bool flipped;
} decision;

struct cover_search {
  task *task;
  const cover *problem;
  cover_literals *items_of; // for each literal, the numbers of its items
  tally *tallies;
  int32_t *leeway;  // of each item: most - least, so it is met once its room is no more
  double *failures; // of each item
  bool *holds;      // each literal
  uint32_t *trail;
  size_t assigned, tallied; // places in the trail
  VEC(decision) decisions;
  bool stuck; // the present branch has failed, or its case has been handed over
  uint64_t updates;
  ir_evaluator *others;
};

static bool is_open(const cover_search *s, uint32_t literal) {
  return !s->holds[literal] && !s->holds[literal ^ 1U];
}

static void assign(cover_search *s, uint32_t literal) {
  s->holds[literal] = true;
  s->trail[s->assigned++] = literal;
}

// Makes the item's open literals true, or with `flip` false.
static void settle(cover_search *s, size_t item, uint32_t flip) {
  const cover_literals *literals = &s->problem->items.items[item].literals;
  for (size_t i = 0; i < literals->count; i++)
    if (is_open(s, literals->items[i]))
      assign(s, literals->items[i] ^ flip);
  s->updates += literals->count / 2;
}

static void fail_at_item(cover_search *s, size_t item) {
  s->stuck = true;
  s->failures[item]++;
}

static void propagate(cover_search *s) {
  while (!s->stuck && s->tallied < s->assigned) {
    uint32_t literal = s->trail[s->tallied++];
    cover_literals gain = s->items_of[literal], lose = s->items_of[literal ^ 1U];
    for (size_t i = 0; i < gain.count; i++) {
      int32_t room = --s->tallies[gain.items[i]].room;
      if (room < 0)
        fail_at_item(s, gain.items[i]);
      else if (room == 0 && !s->stuck)
        settle(s, gain.items[i], 1);
    }
    for (size_t i = 0; i < lose.count; i++) {
      tally *left = &s->tallies[lose.items[i]];
      if (--left->spare < 0)
        fail_at_item(s, lose.items[i]);
      else if (left->spare == 0 && left->room > 0 && !s->stuck)
        settle(s, lose.items[i], 0);
    }
    s->updates += 2 + gain.count + lose.count;
  }
}

static void undo(cover_search *s, size_t place) {
  while (s->tallied > place) {
    uint32_t literal = s->trail[--s->tallied];
    cover_literals gain = s->items_of[literal], lose = s->items_of[literal ^ 1U];
    for (size_t i = 0; i < gain.count; i++)
      s->tallies[gain.items[i]].room++;
    for (size_t i = 0; i < lose.count; i++)
      s->tallies[lose.items[i]].spare++;
  }
  while (s->assigned > place)
    s->holds[s->trail[--s->assigned]] = false;
}

// Returns false if every branch has been tried.
static bool backtrack(cover_search *s) {
  while (s->decisions.count && vec_last(&s->decisions).flipped)
    s->decisions.count--;
  if (!s->decisions.count)
    return false;
  decision *last = &vec_last(&s->decisions);
  uint32_t literal = s->trail[last->trail];
  undo(s, last->trail);
  assign(s, literal ^ 1U);
  last->flipped = true;
  s->stuck = false;
  return true;
}

// Items that have often failed count as having less to spare.
static bool is_tighter(const cover_search *s, size_t a, size_t b) {
  double spare_a = s->tallies[a].spare, spare_b = s->tallies[b].spare;
  return spare_a * spare_a * s->failures[b] < spare_b * spare_b * s->failures[a];
}

// Some option is open.
static uint32_t choose(cover_search *s) {
  size_t count = s->problem->items.count, best = count;
  for (size_t i = 0; i < count; i++)
    if (s->tallies[i].room > s->leeway[i] && (best == count || is_tighter(s, i, best)))
      best = i;
  s->updates += count;
  if (best < count) {
    const uint32_t *literal = s->problem->items.items[best].literals.items;
    while (!is_open(s, *literal))
      literal++;
    return *literal;
  }
  uint32_t literal = 0;
  while (!is_open(s, literal))
    literal += 2;
  s->updates += literal / 2;
  return literal;
}

static bool read_case(cover_search *s, int64_t *values) {
  const cover *problem = s->problem;
  memset(values, 0, ir_variable_count(problem->graph) * sizeof *values);
  for (size_t i = 0; i < problem->options.count; i++)
    for (size_t k = 0; s->holds[2 * i] && k < problem->options.items[i].count; k++)
      values[problem->options.items[i].items[k].variable] =
          problem->options.items[i].items[k].value;
  s->updates += problem->options.count + 64 * problem->others.count;
  const number *others = ir_evaluate(s->others, values);
  for (size_t i = 0; i < problem->others.count; i++)
    if (!others[i].small)
      return false;
  return true;
}

cover_result cover_next(cover_search *s, uint64_t *steps, uint64_t budget, int64_t *values) {
  for (bool found = false; !found;) {
    if (*steps >= budget)
      return COVER_PAUSED;
    if (s->stuck && !backtrack(s))
      return COVER_EXHAUSTED;
    task_poll(s->task);
    propagate(s);
    if (!s->stuck && s->assigned == s->problem->options.count) {
      s->stuck = true;
      found = read_case(s, values);
    } else if (!s->stuck) {
      vec_push(s->task, &s->decisions, (decision){.trail = s->assigned});
      assign(s, choose(s));
    }
    *steps += 1 + s->updates / UPDATES_PER_STEP;
    s->updates = 0;
  }
  return COVER_FOUND;
}

static void add_item(cover_search *s, uint32_t number) {
  const cover_item *item = &s->problem->items.items[number];
  int64_t size = (int64_t)item->literals.count;
  int64_t least = item->least > 0 ? item->least : 0, most = item->most < size ? item->most : size;
  for (size_t i = 0; i < item->literals.count; i++)
    vec_push(s->task, &s->items_of[item->literals.items[i]], number);
  s->tallies[number] = (tally){(int32_t)most, (int32_t)(size - least)};
  s->leeway[number] = (int32_t)(most - least);
  s->failures[number] = 1;
  s->stuck |= least > most;
  if (most == 0 || least == size)
    settle(s, number, most == 0);
}

cover_search *cover_search_new(task *t, const cover *problem) {
  size_t options = problem->options.count, items = problem->items.count;
  cover_search *s = NEW(t, cover_search);
  *s = (cover_search){
      t,
      problem,
      .items_of = NEW_ARRAY(t, cover_literals, 2 * options),
      .tallies = NEW_ARRAY(t, tally, items),
      .leeway = NEW_ARRAY(t, int32_t, items),
      .failures = NEW_ARRAY(t, double, items),
      .holds = NEW_ARRAY(t, bool, 2 * options),
      .trail = NEW_ARRAY(t, uint32_t, options),
      .others = ir_evaluator_new(t, problem->graph, problem->others.items, problem->others.count)};
  for (uint32_t i = 0; i < items; i++)
    add_item(s, i);
  return s;
}
