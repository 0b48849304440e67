// All-different: each value is taken at most once. When there are only as many values as items,
// each is also taken at least once; a solver cannot work that out in reasonable time, and it is how
// people do a sudoku. Integers too wide to list are compared pair by pair.

#include "encoder/distinct.h"

#include "encoder/at_most_one.h"

enum { LISTED_VALUES_MAX = 1024 };

static int by_pairs(cnf *out, encoding how, integer *const *items, size_t count, int want) {
  task_limit(out->task, LIMIT_CLAUSES, (uint64_t)count * (count - 1) / 2, NOWHERE);
  lit_list clashes = {0};
  for (size_t i = 0; i < count; i++)
    for (size_t k = 0; k < i; k++) {
      weighted terms[] = {{number_of(1), items[k]}, {number_of(-1), items[i]}};
      int same = linear_compare(out, how, (linear){.terms = terms, .count = 2}, IS_ZERO,
                                want == LIT_TRUE ? LIT_FALSE : OPEN);
      vec_push(out->task, &clashes, same);
    }
  return -gate_or(out, lits_of(clashes), -want);
}

static int by_values(cnf *out, integer *const *items, size_t count, int want) {
  task *t = out->task;
  int64_list values = {0};
  for (size_t i = 0; i < count; i++)
    for (size_t k = 0; k < items[i]->count; k++)
      vec_push(t, &values, items[i]->values[k]);
  values_sort(&values);
  if (values.count < count)
    return gate_wire(out, LIT_FALSE, want);

  lit_list *takers = NEW_ARRAY(t, lit_list, values.count);
  for (size_t i = 0; i < count; i++) {
    const int *equal = integer_one_hot(out, items[i]);
    for (size_t k = 0; k < items[i]->count; k++) {
      size_t rank = values_rank(values.items, values.count, items[i]->values[k]);
      vec_push(t, &takers[rank], equal[k]);
    }
  }
  int *unshared = NEW_ARRAY(t, int, values.count);
  for (size_t i = 0; i < values.count; i++)
    unshared[i] = encode_at_most_one(out, lits_of(takers[i]), want == LIT_TRUE ? LIT_TRUE : OPEN);
  int result = gate_and(out, (lit_span){unshared, values.count}, want);
  for (size_t i = 0; values.count == count && i < count; i++)
    gate_implies_any(out, LITS(result), lits_of(takers[i]));
  return result;
}

int encode_distinct(cnf *out, encoding how, integer *const *items, size_t count, int want) {
  for (size_t i = 0; i < count; i++)
    if (!integer_make_unary(out, items[i],
                            count > LISTED_VALUES_MAX ? 2 * count : LISTED_VALUES_MAX))
      return by_pairs(out, how, items, count, want);
  return by_values(out, items, count, want);
}
