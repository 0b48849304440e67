// Sums in the order encoding: a tree of additions, each saying that a >= i and b >= j give
// a + b >= i + j, and the same downwards. Over bits this is the totalizer.
//
// The narrowest addends are joined first. When the sum is only compared with zero, a partial sum
// matters only inside the window from which the other addends can still bring the total to zero, so
// all its values on either side of that are merged into one; "at most 2 of 1,000" is then linear in
// size. The last two partial sums are compared without being added.

#include "encoder/order_sum.h"

#include <stdlib.h>

// An addend, or the sum of two earlier parts.
typedef struct part {
  int64_t least, greatest; // of the true sum, window or no window
  uint64_t count;          // at least as many as its values
  size_t left, right;
  integer *value;
} part;

typedef struct tree {
  part *parts; // the addends, then the additions, of which the last is the whole sum
  size_t leaves, count;
  bool compared;
} tree;

// The values that a part is held between. Each end stands for everything beyond it too.
typedef struct window {
  int64_t low, high;
} window;

static int64_t clamp(int64_t value, window w) {
  return value < w.low ? w.low : value > w.high ? w.high : value;
}

static int compare_widths(const void *a, const void *b) {
  const part *x = a, *y = b;
  int64_t wider = (x->greatest - x->least) - (y->greatest - y->least);
  return wider ? (wider > 0) - (wider < 0) : (x->left > y->left) - (x->left < y->left);
}

// Huffman's method with two queues: the additions come out in order of width.
static tree plan(task *t, addend_list addends, bool compared) {
  size_t leaves = addends.count;
  part *parts = NEW_ARRAY(t, part, 2 * leaves);
  for (size_t i = 0; i < leaves; i++) {
    integer *a = addends.items[i];
    parts[i] = (part){a->least.small, a->greatest.small, a->count, .left = i, .value = a};
  }
  qsort(parts, leaves, sizeof *parts, compare_widths);

  size_t leaf = 0, inner = leaves, count = leaves;
  for (; count < 2 * leaves - 1; count++) {
    size_t pair[2];
    for (size_t k = 0; k < 2; k++) {
      bool take_leaf =
          leaf < leaves && (inner == count || compare_widths(&parts[leaf], &parts[inner]) <= 0);
      pair[k] = take_leaf ? leaf++ : inner++;
    }
    const part *a = &parts[pair[0]], *b = &parts[pair[1]];
    parts[count] =
        (part){a->least + b->least, a->greatest + b->greatest, .left = pair[0], .right = pair[1]};
  }
  return (tree){parts, leaves, count, compared};
}

static window window_of(const tree *sum, const part *p) {
  window all = {p->least, p->greatest};
  if (!sum->compared)
    return all;
  const part *whole = &sum->parts[sum->count - 1];
  return (window){clamp(p->greatest - whole->greatest - 1, all),
                  clamp(p->least - whole->least + 1, all)};
}

uint64_t order_sum_pairs(task *t, addend_list addends, const relation *goal) {
  tree sum = plan(t, addends, goal);
  uint64_t pairs = 0;
  for (size_t i = sum.leaves; i < sum.count && pairs < UINT32_MAX; i++) {
    part *p = &sum.parts[i];
    uint64_t a = sum.parts[p->left].count, b = sum.parts[p->right].count;
    window w = window_of(&sum, p);
    uint64_t room = (uint64_t)(w.high - w.low) + 1;
    p->count = a * b < room ? a * b : room;
    pairs += goal && i + 1 == sum.count ? a + b : a * b;
  }
  return pairs;
}

static integer *add(cnf *out, const integer *a, const integer *b, window w) {
  task *scratch = task_open(out->task);
  int64_list sums = {0};
  vec_reserve(scratch, &sums, a->count * b->count);
  for (size_t i = 0; i < a->count; i++)
    for (size_t k = 0; k < b->count; k++)
      sums.items[sums.count++] = clamp(a->values[i] + b->values[k], w);
  values_sort(&sums);
  const int64_t *values = task_copy(out->task, sums.items, sums.count, sizeof *values);
  integer *sum = integer_new_order(out, values, sums.count);
  task_close(scratch);

  // Of the pairs that land on one end of the window, only the nearest says anything new.
  for (size_t i = 0; i < a->count; i++)
    for (size_t k = 0; k < b->count; k++) {
      int64_t first = a->values[i];
      size_t rank = values_rank(values, sum->count, clamp(first + b->values[k], w));
      if (rank > 0 && (k == 0 || first + b->values[k - 1] < w.high))
        cnf_add(out, LITS(-a->at_least[i], -b->at_least[k], sum->at_least[rank]));
      if (rank + 1 < sum->count && (k + 1 == b->count || first + b->values[k + 1] > w.low))
        cnf_add(out, LITS(a->at_least[i + 1], b->at_least[k + 1], -sum->at_least[rank + 1]));
    }
  return sum;
}

static void add_up(cnf *out, const tree *sum, size_t end) {
  for (size_t i = sum->leaves; i < end; i++) {
    part *p = &sum->parts[i];
    p->value = add(out, sum->parts[p->left].value, sum->parts[p->right].value, window_of(sum, p));
  }
}

integer *order_sum_value(cnf *out, addend_list addends) {
  tree sum = plan(out->task, addends, false);
  add_up(out, &sum, sum.count);
  return sum.parts[sum.count - 1].value;
}

static int pair_at_most(cnf *out, const integer *a, const integer *b, int64_t bound, int want) {
  if (a->greatest.small + b->greatest.small <= bound)
    return gate_wire(out, LIT_TRUE, want);
  if (a->least.small + b->least.small > bound)
    return gate_wire(out, LIT_FALSE, want);
  int result = gate_output(out, want);
  for (size_t i = 0; i < a->count; i++) {
    int too_much = integer_above(b, bound - a->values[i]);
    cnf_add(out, LITS(-result, -a->at_least[i], -too_much));
    cnf_add(out, LITS(result, a->at_least[i + 1], too_much));
  }
  return result;
}

// Value by value, which also propagates the holes that bounds cannot see.
static int pair_cancels(cnf *out, integer *a, integer *b, int want) {
  int result = gate_output(out, want);
  for (size_t i = 0; i < a->count; i++) {
    int opposite = integer_equals(out, b, number_of(-a->values[i]), OPEN);
    cnf_add(out, LITS(-result, -a->equal[i], opposite));
    cnf_add(out, LITS(result, -a->equal[i], -opposite));
  }
  for (size_t k = 0; k < b->count; k++)
    cnf_add(out,
            LITS(-result, -b->equal[k], integer_equals(out, a, number_of(-b->values[k]), OPEN)));
  return result;
}

int order_sum_compare(cnf *out, addend_list addends, relation goal, int want) {
  tree sum = plan(out->task, addends, true);
  add_up(out, &sum, sum.count - 1);
  const part *whole = &sum.parts[sum.count - 1];
  integer *a = sum.parts[whole->left].value, *b = sum.parts[whole->right].value;
  if (goal == AT_MOST_ZERO)
    return pair_at_most(out, a, b, 0, want);
  if (a->equal && b->equal)
    return pair_cancels(out, a, b, want);
  int each = want == LIT_TRUE ? LIT_TRUE : OPEN;
  int not_above = pair_at_most(out, a, b, 0, each);
  int below = pair_at_most(out, a, b, -1, -each);
  return gate_and(out, LITS(not_above, -below), want);
}
