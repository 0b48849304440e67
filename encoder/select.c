// Choices and lookups. Each is a list of options, of whose guards every model makes exactly one
// true. The result copies the option picked: value by value if all are unary, else bit by bit.

#include "encoder/select.h"

#include "encoder/binary_sum.h"
#include "ir/bounds.h"

enum { UNARY_RESULT_MAX = 4096 };

typedef struct option {
  int guard;
  integer *value;
} option;

typedef VEC(option) option_list;

static void offer(cnf *out, option_list *options, int guard, integer *value) {
  if (guard != LIT_FALSE)
    vec_push(out->task, options, (option){guard, value});
}

static integer *select_unary(cnf *out, option_list options, int64_list values) {
  integer *result = integer_new_one_hot(out, values.items, values.count);
  const int *equal = integer_one_hot(out, result);
  lit_list *sources = NEW_ARRAY(out->task, lit_list, values.count);
  for (size_t i = 0; i < options.count; i++) {
    int guard = options.items[i].guard;
    integer *item = options.items[i].value;
    const int *held = integer_one_hot(out, item);
    for (size_t k = 0; k < item->count; k++) {
      size_t rank = values_rank(values.items, values.count, item->values[k]);
      cnf_add(out, LITS(-guard, -held[k], equal[rank]));
      cnf_add(out, LITS(-guard, held[k], -equal[rank]));
      vec_push(out->task, &sources[rank], guard);
    }
  }
  for (size_t rank = 0; rank < values.count; rank++)
    gate_implies_any(out, LITS(equal[rank]), lits_of(sources[rank]));
  return result;
}

static integer *select_binary(cnf *out, option_list options) {
  const integer *first = options.items[0].value;
  ir_bounds all = {first->least, first->greatest};
  for (size_t i = 1; i < options.count; i++) {
    const integer *item = options.items[i].value;
    all = ir_bounds_join(all, (ir_bounds){item->least, item->greatest});
  }
  integer *result = integer_new_binary(out, all.least, all.greatest);
  for (size_t i = 0; i < options.count; i++) {
    int guard = options.items[i].guard;
    lit_span bits = binary_bits_above(out, options.items[i].value, all.least);
    for (size_t k = 0; k < result->width; k++) {
      int bit = k < bits.count ? bits.items[k] : LIT_FALSE;
      cnf_add(out, LITS(-guard, -bit, result->bits[k]));
      cnf_add(out, LITS(-guard, bit, -result->bits[k]));
    }
  }
  return result;
}

static integer *select_one(cnf *out, option_list options) {
  if (options.count == 1)
    return options.items[0].value;
  int64_list values = {0};
  for (size_t i = 0; i < options.count; i++) {
    const integer *item = options.items[i].value;
    if (!item->count)
      return select_binary(out, options);
    task_poll(out->task);
    for (size_t k = 0; k < item->count; k++)
      vec_push(out->task, &values, item->values[k]);
  }
  values_sort(&values);
  if (values.count > UNARY_RESULT_MAX)
    return select_binary(out, options);
  return select_unary(out, options, values);
}

integer *encode_choice(cnf *out, int condition, integer *then, integer *otherwise) {
  option_list options = {0};
  offer(out, &options, condition, then);
  offer(out, &options, -condition, otherwise);
  return select_one(out, options);
}

integer *encode_lookup(cnf *out, integer *index, integer *const *items, size_t count) {
  option_list options = {0};
  for (size_t i = 0; i < count; i++)
    offer(out, &options, integer_equals(out, index, number_of((int64_t)i), OPEN), items[i]);
  int under = integer_at_most(out, index, number_of(-1), OPEN);
  int over = -integer_at_most(out, index, number_of((int64_t)count - 1), OPEN);
  integer *zero = integer_constant(out, number_of(0));
  offer(out, &options, gate_or(out, LITS(under, over), OPEN), zero);
  return options.count ? select_one(out, options) : zero;
}
