// A Bloom filter over every way to give the distinct terms different values. When they have to use
// up all the values that are left, or all but one, the set of values is part of the key, and that
// is what makes it sharp. A false match only sends the search down to look.

#include "presolve/lookahead.h"

enum { FEWEST_TERMS = 3, MOST_WAYS = 1 << 24, WAYS_PER_WORD = 8, NEARBY_WORDS = 256 };

struct lookahead {
  const equation *equation;
  size_t count; // of distinct terms
  bool by_values;
  uint64_t own_bit; // that the level's digit takes in the group when it is 0; or none
  uint64_t *words;
  uint64_t word_count;
};

static size_t term_count(const distinct_terms *r) {
  return r->gains.count + r->losses.count;
}

uint64_t lookahead_cost(const level *here) {
  if (here->equations.count == 0)
    return UINT64_MAX;
  const equation *b = here->equations.items;
  size_t count = term_count(&b->rest), values = (size_t)value_count(b->rest.values);
  if (count < FEWEST_TERMS || count > values || b->step.after->least || b->step.after->greatest)
    return UINT64_MAX;
  uint64_t ways = 1;
  for (size_t i = 0; i < count && ways <= MOST_WAYS; i++)
    ways *= values - i;
  return ways <= MOST_WAYS ? ways : UINT64_MAX;
}

static inline uint64_t scrambled(uint64_t key) {
  key *= 0x9e3779b97f4a7c15U;
  return (key ^ key >> 32U) * 0xbf58476d1ce4e5b9U;
}

// A key's two bits lie in one word, so that a test is one read of memory. The keys of one set of
// values lie close together, because the search asks about the same few sets for a long while.
static inline uint64_t *place(const lookahead *s, int64_t total, uint64_t values, uint64_t *bits) {
  uint64_t set = scrambled(values), hash = scrambled((uint64_t)total ^ set);
  *bits = UINT64_C(1) << (hash >> 20U) % 64 | UINT64_C(1) << (hash >> 26U) % 64;
  uint64_t start = ((s->by_values ? set : hash) >> 32U) * s->word_count >> 32U;
  return &s->words[start + (hash >> 32U) % NEARBY_WORDS];
}

static void fill(task *t, const lookahead *s, size_t known, int64_t total, uint64_t used) {
  const distinct_terms *r = &s->equation->rest;
  int64_t coefficient =
      known < r->gains.count ? r->gains.items[known] : -r->losses.items[known - r->gains.count];
  task_poll(t);
  for (uint64_t left = r->values & ~used; left; left &= left - 1) {
    int64_t next = total + coefficient * lowest_value(left);
    uint64_t with = used | (left & -left), bits;
    if (known + 1 < s->count) {
      fill(t, s, known + 1, next, with);
    } else {
      uint64_t *word = place(s, next, s->by_values ? with : 0, &bits);
      *word |= bits;
    }
  }
}

// How many of a group's values no digit will take.
static int spare_values(const network *n, size_t group) {
  uint64_t values = 0;
  int members = 0;
  for (const digit *d = n->digits.items; d < vec_end(&n->digits); d++)
    for (size_t i = 0; i < d->groups.count; i++)
      if (d->groups.items[i].group == group) {
        values |= d->values << d->groups.items[i].shift;
        members++;
      }
  return value_count(values) - members;
}

lookahead *lookahead_new(task *t, const plan *p, const level *here) {
  const equation *b = here->equations.items;
  lookahead *s = NEW(t, lookahead);
  *s = (lookahead){b, term_count(&b->rest), spare_values(p->network, b->rest.group) <= 1,
                   .word_count = lookahead_cost(here) / WAYS_PER_WORD + 1};
  for (size_t i = 0; i < here->digit->groups.count; i++)
    if (here->digit->groups.items[i].group == b->rest.group)
      s->own_bit = UINT64_C(1) << here->digit->groups.items[i].shift;
  s->words = NEW_ARRAY(t, uint64_t, (size_t)s->word_count + NEARBY_WORDS);
  fill(t, s, 0, 0, 0);
  return s;
}

static inline bool has(const lookahead *s, int64_t total, uint64_t values) {
  uint64_t bits;
  const uint64_t *word = place(s, total, values, &bits);
  return (*word & bits) == bits;
}

static inline bool can_make(const lookahead *s, int64_t total, uint64_t free) {
  if (!s->by_values)
    return has(s, total, 0);
  size_t count = (size_t)value_count(free);
  if (count != s->count + 1)
    return count != s->count || has(s, total, free);
  bool found = false;
  for (uint64_t left = free; left; left &= left - 1)
    found |= has(s, total, free ^ (left & -left));
  return found;
}

// Nothing here branches on what is read, so the processor waits for all the reads at once.
uint64_t lookahead_values(const lookahead *s, const uint64_t *taken, uint64_t values) {
  const equation *b = s->equation;
  uint64_t free = b->rest.values & ~taken[b->rest.group], kept = 0;
  for (; values; values &= values - 1) {
    int value = lowest_value(values);
    int64_t total = b->step.after[-1].value + b->step.coefficient * value;
    kept |= (uint64_t)can_make(s, -total, free & ~(s->own_bit << value)) << value;
  }
  return kept;
}
