// The operations that build diagrams. Each splits on the topmost variable of its operands, recurses
// on both branches, and remembers its result in the computed table.

#include "frontends/bdd/node.h"

#include <stdlib.h>

// The `third` of a memo. No handle reaches these bits, and no `first` is false as in an empty memo.
static const uint32_t OF_AND = 1U << 30, OF_XOR = (1U << 30) + 1, OF_EXPAND = (1U << 30) + 2;
static const uint32_t OF_EXISTS = 1U << 31; // with the cube

static bdd_memo *memo_for(const bdd_manager *m, bdd first, bdd second, uint32_t third) {
  return &m->memos[bdd_hash(first, second, third) & m->memo_mask];
}

static bool recall(bdd_manager *m, bdd first, bdd second, uint32_t third, bdd *result) {
  const bdd_memo *memo = memo_for(m, first, second, third);
  *result = memo->result;
  if (memo->first == first && memo->second == second && memo->third == third)
    return true;
  bdd_step(m);
  return false;
}

static bdd remember(bdd_manager *m, bdd first, bdd second, uint32_t third, bdd result) {
  *memo_for(m, first, second, third) = (bdd_memo){first, second, third, result};
  return result;
}

static bdd_level top_of_both(const bdd_manager *m, bdd a, bdd b) {
  bdd_level first = bdd_level_of(m, a), second = bdd_level_of(m, b);
  return first < second ? first : second;
}

bdd bdd_of_level(bdd_manager *m, bdd_level level) {
  return bdd_decide(m, level, BDD_FALSE, BDD_TRUE);
}

bdd bdd_and(bdd_manager *m, bdd one, bdd other) {
  const bdd a = one > other ? one : other, b = one > other ? other : one;
  if (b == BDD_FALSE || a == bdd_not(b))
    return BDD_FALSE;
  if (b == BDD_TRUE || a == b)
    return a;
  bdd result;
  if (recall(m, a, b, OF_AND, &result))
    return result;
  const bdd_level top = top_of_both(m, a, b);
  const bdd_branches x = bdd_branches_at(m, a, top), y = bdd_branches_at(m, b, top);
  const bdd low = bdd_and(m, x.low, y.low), high = bdd_and(m, x.high, y.high);
  if (low == x.low && high == x.high)
    return remember(m, a, b, OF_AND, a);
  if (low == y.low && high == y.high)
    return remember(m, a, b, OF_AND, b);
  return remember(m, a, b, OF_AND, bdd_decide(m, top, low, high));
}

bdd bdd_xor(bdd_manager *m, bdd one, bdd other) {
  const bdd negated = (one ^ other) & 1;
  const bdd a = (one > other ? one : other) & ~1U, b = (one > other ? other : one) & ~1U;
  if (b == BDD_FALSE || a == b)
    return a ^ b ^ negated;
  bdd result;
  if (recall(m, a, b, OF_XOR, &result))
    return result ^ negated;
  const bdd_level top = top_of_both(m, a, b);
  const bdd_branches x = bdd_branches_at(m, a, top), y = bdd_branches_at(m, b, top);
  const bdd low = bdd_xor(m, x.low, y.low), high = bdd_xor(m, x.high, y.high);
  return remember(m, a, b, OF_XOR, bdd_decide(m, top, low, high)) ^ negated;
}

bdd bdd_if(bdd_manager *m, bdd condition, bdd then, bdd otherwise) {
  if (condition == BDD_TRUE || then == otherwise)
    return then;
  if (condition == BDD_FALSE)
    return otherwise;
  if (then <= BDD_TRUE)
    return then ? bdd_or(m, condition, otherwise) : bdd_and(m, bdd_not(condition), otherwise);
  if (otherwise <= BDD_TRUE)
    return otherwise ? bdd_or(m, bdd_not(condition), then) : bdd_and(m, condition, then);
  bdd result;
  if (recall(m, condition, then, otherwise, &result))
    return result;
  const bdd_level own = bdd_level_of(m, condition), rest = top_of_both(m, then, otherwise);
  const bdd_level top = own < rest ? own : rest;
  const bdd_branches c = bdd_branches_at(m, condition, top), x = bdd_branches_at(m, then, top),
                     y = bdd_branches_at(m, otherwise, top);
  const bdd low = bdd_if(m, c.low, x.low, y.low), high = bdd_if(m, c.high, x.high, y.high);
  return remember(m, condition, then, otherwise, bdd_decide(m, top, low, high));
}

bdd bdd_and_exists(bdd_manager *m, bdd one, bdd other, bdd cube) {
  const bdd a = one > other ? one : other;
  const bdd b = one == other ? BDD_TRUE : one > other ? other : one;
  if (one == BDD_FALSE || other == BDD_FALSE || one == bdd_not(other))
    return BDD_FALSE;
  if (a == BDD_TRUE)
    return a;
  const bdd_level top = top_of_both(m, a, b);
  while (bdd_level_of(m, cube) < top)
    cube = m->nodes[cube >> 1].high;
  if (cube == BDD_TRUE)
    return bdd_and(m, a, b);
  bdd result;
  if (recall(m, a, b, OF_EXISTS | cube, &result))
    return result;
  const bdd_branches x = bdd_branches_at(m, a, top), y = bdd_branches_at(m, b, top);
  const bool bound = bdd_level_of(m, cube) == top;
  const bdd high = bdd_and_exists(m, x.high, y.high, cube);
  const bdd low = bound && high == BDD_TRUE ? high : bdd_and_exists(m, x.low, y.low, cube);
  result = bound ? bdd_or(m, low, high) : bdd_decide(m, top, low, high);
  return remember(m, a, b, OF_EXISTS | cube, result);
}

// Many operands

static int descending(const void *a, const void *b) {
  const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
  return (first < second) - (first > second);
}

// Those that start at one level keep their order, since neighbours in a list tend to be related.
void bdd_sort(bdd_manager *m, bdd *items, size_t count) {
  if (count < 3)
    return;
  task *scratch = task_open(m->task);
  const bdd *given = task_copy(scratch, items, count, sizeof *items);
  uint64_t *keys = NEW_ARRAY(scratch, uint64_t, count);
  for (size_t i = 0; i < count; i++)
    keys[i] = (uint64_t)bdd_level_of(m, items[i]) << 32 | (uint32_t)~i;
  qsort(keys, count, sizeof *keys, descending);
  for (size_t i = 0; i < count; i++)
    items[i] = given[(uint32_t)~keys[i]];
  task_close(scratch);
}

bdd bdd_all(bdd_manager *m, bdd *items, size_t count) {
  bdd_sort(m, items, count);
  for (size_t i = 1; i < count; i++) {
    bdd_collect(m);
    items[0] = bdd_and(m, items[0], items[i]);
    items[i] = BDD_TRUE;
  }
  return count ? items[0] : BDD_TRUE;
}

// Names

bdd bdd_name(bdd_manager *m, bdd meaning, size_t position) {
  const bdd plain = meaning & ~1U;
  size_t id = intern_find(m->named, &plain, sizeof plain);
  if (id == INTERN_ABSENT) {
    bdd_list *slots = &m->meanings[position];
    bdd_limit_variables(m->task, m->positions + m->names.count + 1);
    vec_reserve(m->task, &m->names, 1);
    vec_push(m->task, slots, plain);
    id = intern_add(m->named, &plain, sizeof plain);
    m->names.items[m->names.count++] = bdd_level_at(position, slots->count);
  }
  return bdd_of_level(m, m->names.items[id]) ^ (meaning & 1);
}

bdd bdd_expand(bdd_manager *m, bdd a) {
  if (a <= BDD_TRUE)
    return a;
  const bdd negated = a & 1, plain = a ^ negated;
  bdd result;
  if (recall(m, plain, BDD_FALSE, OF_EXPAND, &result))
    return result ^ negated;
  const bdd_node node = m->nodes[a >> 1];
  const size_t position = bdd_position(node.level), slot = node.level - bdd_level_at(position, 0);
  const bdd low = bdd_expand(m, node.low), high = bdd_expand(m, node.high);
  const bdd test = slot ? m->meanings[position].items[slot - 1] : bdd_of_level(m, node.level);
  return remember(m, plain, BDD_FALSE, OF_EXPAND, bdd_if(m, test, high, low)) ^ negated;
}
