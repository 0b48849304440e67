// Sets of small numbers as arrays of bits: of worlds, and of the classes that worlds fall into.

#ifndef FRONTENDS_KNOWLEDGE_SET_H
#define FRONTENDS_KNOWLEDGE_SET_H

#include "base/task.h"

typedef uint64_t set_word;
enum { SET_WORD_BITS = 64 };

static inline size_t set_words(size_t size) {
  return (size + SET_WORD_BITS - 1) / SET_WORD_BITS;
}

static inline bool set_has(const set_word *set, size_t item) {
  return set[item / SET_WORD_BITS] >> (item % SET_WORD_BITS) & 1;
}

static inline void set_add(set_word *set, size_t item) {
  set[item / SET_WORD_BITS] |= (set_word)1 << (item % SET_WORD_BITS);
}

static inline set_word *set_minus(task *t, const set_word *set, const set_word *some, size_t size) {
  set_word *rest = NEW_ARRAY(t, set_word, set_words(size));
  for (size_t i = 0; i < set_words(size); i++)
    rest[i] = set[i] & ~some[i];
  return rest;
}

static inline void set_keep(set_word *set, const set_word *some, size_t size) {
  for (size_t i = 0; i < set_words(size); i++)
    set[i] &= some[i];
}

static inline void set_join(set_word *set, const set_word *more, size_t size) {
  for (size_t i = 0; i < set_words(size); i++)
    set[i] |= more[i];
}

static inline bool set_within(const set_word *set, const set_word *other, size_t size) {
  for (size_t i = 0; i < set_words(size); i++)
    if (set[i] & ~other[i])
      return false;
  return true;
}

static inline size_t set_count(const set_word *set, size_t size) {
  size_t count = 0;
  for (size_t i = 0; i < set_words(size); i++)
    count += set[i] ? (size_t)__builtin_popcountll(set[i]) : 0;
  return count;
}

// Walks through the members in order: `for (set_walk w = set_begin(set, size); set_next(&w);)`.
typedef struct set_walk {
  size_t item;
  const set_word *set;
  size_t word, words; // the next one to read, and how many there are
  set_word rest;
} set_walk;

static inline set_walk set_begin(const set_word *set, size_t size) {
  return (set_walk){.set = set, .words = set_words(size)};
}

static inline bool set_next(set_walk *walk) {
  while (!walk->rest) {
    if (walk->word == walk->words)
      return false;
    walk->rest = walk->set[walk->word++];
  }
  walk->item = (walk->word - 1) * SET_WORD_BITS + (size_t)__builtin_ctzll(walk->rest);
  walk->rest &= walk->rest - 1;
  return true;
}

// Steps over a whole word's members if they come next, with none missing. `item` is then the last.
static inline bool set_skip_full_word(set_walk *walk) {
  if (walk->rest || walk->word == walk->words || ~walk->set[walk->word])
    return false;
  walk->item = ++walk->word * SET_WORD_BITS - 1;
  return true;
}

#endif
