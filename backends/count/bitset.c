// A packed set is a series of blocks, which leave its empty words out. A block is a header and some
// words; the header gives the index of the first, their number, and how many full words follow.
// Under a good numbering, a component is a few mixed words between long runs of the other two.

#include "backends/count/bitset.h"

enum { INDEX_BITS = 24, FULL_BITS = 24, MIXED_MOST = (1 << 16) - 1 };

bitset bitset_new(task *t, size_t words) {
  return (bitset){NEW_ARRAY(t, word, words), NEW_ARRAY(t, uint32_t, words), 0};
}

size_t bitset_size(const bitset *set, size_t end) {
  size_t size = 0;
  FOR_WORDS_BELOW (at, set, end)
    size += bit_count(set->words[at]);
  return size;
}

void bitset_pack(task *t, word_list *out, const bitset *set) {
  vec_reserve(t, out, 2 * (size_t)set->support_count + 1);
  word *start = out->items + out->count, *next = start, *header = start;
  uint32_t follows = UINT32_MAX, mixed = 0, full = 0;
  FOR_WORDS (at, set) {
    word bits = set->words[at];
    if (!bits)
      continue;
    if (at != follows || (bits != UINT64_MAX && (full || mixed == MIXED_MOST))) {
      header = next++;
      mixed = full = 0;
    }
    follows = at + 1;
    if (bits == UINT64_MAX) {
      full++;
    } else {
      mixed++;
      *next++ = bits;
    }
    *header = ((word)mixed << FULL_BITS | full) << INDEX_BITS | (follows - mixed - full);
  }
  *next = (word)(next - start);
  out->count += (size_t)*next + 1;
}

void bitset_unpack(const word *packed, size_t size, bitset *set) {
  FOR_WORDS (at, set)
    set->words[at] = 0;
  uint32_t *support = set->support;
  for (const word *end = packed + size; packed < end;) {
    word header = *packed++;
    uint32_t at = header & ((1 << INDEX_BITS) - 1);
    for (word mixed = header >> (INDEX_BITS + FULL_BITS); mixed > 0; mixed--)
      set->words[ *support++ = at++] = *packed++;
    for (word full = header >> INDEX_BITS & ((1 << FULL_BITS) - 1); full > 0; full--)
      set->words[ *support++ = at++] = UINT64_MAX;
  }
  set->support_count = (uint32_t)(support - set->support);
}

// The members are chained by row, and each row's are then merged into words.
rows rows_new(task *t, size_t count, size_t words, row_member_list members) {
  task *scratch = task_open(t);
  uint32_t *latest = NEW_ARRAY(scratch, uint32_t, count); // these three hold an index plus 1
  uint32_t *earlier = NEW_ARRAY(scratch, uint32_t, members.count);
  uint32_t *slice_of = NEW_ARRAY(scratch, uint32_t, words);
  for (size_t i = members.count; i-- > 0;) {
    earlier[i] = latest[members.items[i].row];
    latest[members.items[i].row] = (uint32_t)i + 1;
  }
  size_t *first = NEW_ARRAY(scratch, size_t, count + 1);
  VEC(slice) slices = {0};
  vec_reserve(t, &slices, 1);
  for (size_t row = 0; row < count; first[++row] = slices.count) {
    task_poll(t);
    for (uint32_t i = latest[row]; i; i = earlier[i - 1]) {
      uint32_t member = members.items[i - 1].member, at = member / WORD_BITS;
      if (slice_of[at] <= first[row]) {
        vec_push(t, &slices, (slice){.at = at});
        slice_of[at] = (uint32_t)slices.count;
      }
      slices.items[slice_of[at] - 1].bits |= bit_of(member);
    }
  }
  rows table = {NEW_ARRAY(t, const slice *, count + 1)};
  for (size_t row = 0; row <= count; row++)
    table.starts[row] = slices.items + first[row];
  task_close(scratch);
  return table;
}
