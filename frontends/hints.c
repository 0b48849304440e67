// Sets of unknowns are tried from the smallest up. Where that is too much work, all are given away,
// and each that proves needless is taken back.

#include "frontends/hints.h"

#include <string.h>

// Tries each way to add `more` unknowns, from number `from` on.
static bool extend(const hint_question *q, hint_set *set, size_t from, size_t more) {
  if (more == 0)
    return q->settles(q->context, *set);
  for (size_t i = from; i + more <= q->count && !q->is_spent(q->context); i++) {
    set->items[set->count++] = i;
    if (extend(q, set, i + 1, more - 1))
      return true;
    set->count--;
  }
  return false;
}

static void take_back_needless(const hint_question *q, hint_set *set) {
  for (set->count = 0; set->count < q->count; set->count++)
    set->items[set->count] = set->count;
  q->settles(q->context, *set);
  for (size_t i = q->count; i-- > 0;) {
    size_t later = (--set->count - i) * sizeof(size_t);
    memmove(set->items + i, set->items + i + 1, later);
    if (q->settles(q->context, *set))
      continue;
    memmove(set->items + i + 1, set->items + i, later);
    set->items[i] = i;
    set->count++;
  }
}

hint_set hints_choose(task *t, hint_question q, bool *fewest) {
  hint_set set = {NEW_ARRAY(t, size_t, q.count), 0};
  size_t least = 1; // no fewer will do
  while (least <= q.count && !extend(&q, &set, 0, least) && !q.is_spent(q.context))
    least++;
  if (set.count == 0)
    take_back_needless(&q, &set);
  *fewest = set.count == least;
  return set;
}
