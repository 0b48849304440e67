// Sets of small numbers, a bit for each: dense ones as arrays of words, and sparse ones as rows.

#ifndef BACKENDS_COUNT_BITSET_H
#define BACKENDS_COUNT_BITSET_H

#include "base/vec.h"

typedef uint64_t word;
typedef VEC(word) word_list;

enum { WORD_BITS = 64 };

static inline size_t words_for(size_t bits) {
  return (bits + WORD_BITS - 1) / WORD_BITS;
}

static inline word bit_of(uint32_t member) {
  return UINT64_C(1) << member % WORD_BITS;
}

static inline bool bitset_has(const word *set, uint32_t member) {
  return set[member / WORD_BITS] & bit_of(member);
}

static inline void bitset_add(word *set, uint32_t member) {
  set[member / WORD_BITS] |= bit_of(member);
}

// The least member among `bits`, which are part of the word with index `at`.
static inline uint32_t lowest_member(size_t at, word bits) {
  return (uint32_t)at * WORD_BITS + (uint32_t)__builtin_ctzll(bits);
}

// A dense set that lists where its members may be, so that work on a small one is small.
typedef struct bitset {
  word *words;
  uint32_t *support; // ascending indexes; every other word is 0
  uint32_t support_count;
} bitset;

// Runs through the indexes in the support, or those of them below `end`.
// NOLINTBEGIN(bugprone-macro-parentheses): `at` is being declared
#define FOR_WORDS_BELOW(at, set, end)                                                              \
  for (uint32_t at, index_of_##at = 0;                                                             \
       index_of_##at < (set)->support_count && (at = (set)->support[index_of_##at]) < (end);       \
       index_of_##at++)
// NOLINTEND(bugprone-macro-parentheses)
#define FOR_WORDS(at, set) FOR_WORDS_BELOW (at, set, UINT32_MAX)

bitset bitset_new(task *t, size_t words);

// How many members it has in the words below `end`.
size_t bitset_size(const bitset *set, size_t end);

// Appends the set in few words, and then the number of those. Equal sets give equal words.
void bitset_pack(task *t, word_list *out, const bitset *set);
void bitset_unpack(const word *packed, size_t size, bitset *set);

// One word of a sparse set.
typedef struct slice {
  word bits;
  uint32_t at;
} slice;

// A sparse set for each of some numbers.
typedef struct rows {
  const slice **starts; // and one more, where the last ends
} rows;

// NOLINTBEGIN(bugprone-macro-parentheses): `s` is being declared
#define FOR_ROW(s, table, row)                                                                     \
  for (const slice *s = (table).starts[row], *end_of_##s = (table).starts[(row) + 1];              \
       (s) < end_of_##s; (s)++)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct row_member {
  uint32_t row, member;
} row_member;

typedef VEC(row_member) row_member_list;

// `words` is the size of a dense set that has room for every member.
rows rows_new(task *t, size_t count, size_t words, row_member_list members);

#endif
