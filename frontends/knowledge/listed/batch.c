// The inner loops of presolve. A term whose bounds fit in 64 bits, as do those of its operands, is
// computed in machine integers. Sums and products may wrap on the way, since the result is known to
// fit. Any other term is handed to exact.c, world by world.

#include "frontends/knowledge/listed/batch.h"

#include "frontends/knowledge/exact.h"

#include <string.h>

enum {
  CACHED_VALUES = 1 << 15, // how many values all the columns together should hold
  PAIRWISE_MOST = 16,      // beyond so many operands, distinct() is quicker by sorting
  RUNS_PER_REPORT = 4096,
};

// A constant has no array until an instruction needs one, since a table may hold very many.
typedef struct column {
  int64_t *small;
  number *large; // instead, where the bounds do not fit
  bool exact;    // how it is computed
} column;

// Setting up

static void give_room(batch *b, size_t place) {
  const term *a = b->plan->items[place].term;
  column *c = &b->columns[place];
  if (c->small || c->large)
    return;
  if (!exact_is_small(a)) {
    c->large = term_is_constant(a) ? NULL : NEW_ARRAY(b->task, number, b->capacity);
    return;
  }
  c->small = NEW_ARRAY(b->task, int64_t, b->capacity);
  for (size_t i = 0; term_is_constant(a) && i < b->capacity; i++)
    c->small[i] = a->least.small;
}

static void prepare(batch *b, size_t place) {
  const instruction *in = &b->plan->items[place];
  const term *a = in->term;
  bool exact = !exact_is_small(a) || a->topology || a->kind == TERM_CIRCUIT ||
               (a->kind == TERM_DISTINCT && a->count > PAIRWISE_MOST);
  for (size_t k = 0; !in->truth && k < a->count; k++) {
    exact = exact || !exact_is_small(a->operands[k]);
    if (a->kind != TERM_SELECT || k == 0)
      give_room(b, in->operands[k]);
  }
  give_room(b, place);
  b->columns[place].exact = exact;
}

batch *batch_new(task *t, const world_rows *all, const plan *p) {
  batch *b = NEW(t, batch);
  b->task = t;
  b->all = all;
  b->plan = p;
  b->columns = NEW_ARRAY(t, column, p->count);
  for (size_t i = 0; i < p->count; i++)
    if (!term_is_constant(p->items[i].term))
      vec_push(t, &b->open, i);

  b->capacity = BATCH_MOST;
  while (b->capacity > BATCH_LEAST && b->capacity * b->open.count > CACHED_VALUES)
    b->capacity /= 2;
  for (size_t i = 0; i < b->open.count; i++)
    prepare(b, b->open.items[i]);
  for (size_t i = 0; i < p->root_count; i++)
    give_room(b, p->roots[i]);
  return b;
}

// Exact arithmetic

static number value_at(const batch *b, size_t place, size_t i) {
  const column *c = &b->columns[place];
  if (c->small)
    return number_of(c->small[i]);
  return c->large ? c->large[i] : b->plan->items[place].term->least;
}

static void run_exactly(batch *b, const instruction *in, column *out) {
  if (!b->scratch)
    b->scratch = task_open(b->task);
  number *operands = NEW_ARRAY(b->scratch, number, in->term->count);
  for (size_t i = 0; i < b->count; i++) {
    task_poll(b->task);
    for (size_t k = 0; k < in->term->count; k++)
      operands[k] = value_at(b, in->operands[k], i);
    number result = exact_apply(b->scratch, in->term, operands);
    if (out->large)
      out->large[i] = result;
    else
      out->small[i] = result.small;
  }
}

// Machine integers

static int64_t wrapped_sum(int64_t x, int64_t y) {
  return (int64_t)((uint64_t)x + (uint64_t)y);
}

static int64_t wrapped_product(int64_t x, int64_t y) {
  return (int64_t)((uint64_t)x * (uint64_t)y);
}

static int64_t remainder_of(int64_t x, int64_t y) {
  if (y == 0 || y == -1)
    return 0;
  int64_t rest = x % y;
  return rest && (rest < 0) != (y < 0) ? rest + y : rest;
}

static int64_t quotient_of(int64_t x, int64_t y) {
  if (y == 0 || y == -1)
    return wrapped_product(x, y);
  return x / y - (x % y && (x < 0) != (y < 0));
}

static int64_t power_of(int64_t base, int64_t exponent) {
  int64_t result = exponent >= 0;
  for (; exponent > 0; exponent /= 2, base = wrapped_product(base, base))
    if (exponent % 2)
      result = wrapped_product(result, base);
  return result;
}

static const int64_t *operand(const batch *b, const instruction *in, size_t k) {
  return b->columns[in->operands[k]].small;
}

// Sets out[i] for each world of the batch.
#define FILL(value)                                                                                \
  for (size_t i = 0; i < count; i++)                                                               \
  out[i] = (value)

static void unpack(const batch *b, size_t variable, int64_t *restrict out) {
  const field f = b->all->fields[variable];
  const uint32_t *rows = b->all->rows;
  const size_t stride = b->all->stride, count = b->count;
  if (f.values)
    FILL(f.values[field_place(&f, rows + b->worlds[i] * stride)]);
  else if (stride == 1 && batch_is_unbroken(b))
    FILL(f.least + field_place(&f, rows + b->worlds[0] + i));
  else
    FILL(f.least + field_place(&f, rows + b->worlds[i] * stride));
}

static void run_chain(const batch *b, const instruction *in, int64_t *restrict out) {
  const size_t count = b->count;
  memcpy(out, operand(b, in, 0), count * sizeof *out);
  for (size_t k = 1; k < in->term->count; k++) {
    const int64_t *x = operand(b, in, k);
    if (in->term->kind == TERM_AND)
      FILL(out[i] & x[i]);
    else if (in->term->kind == TERM_OR)
      FILL(out[i] | x[i]);
    else
      FILL(wrapped_sum(out[i], x[i]));
  }
}

static void run_distinct(const batch *b, const instruction *in, int64_t *restrict out) {
  const size_t count = b->count;
  FILL(1);
  for (size_t k = 1; k < in->term->count; k++)
    for (size_t earlier = 0; earlier < k; earlier++) {
      const int64_t *x = operand(b, in, earlier), *y = operand(b, in, k);
      FILL(out[i] & (x[i] != y[i]));
    }
}

static void run_select(const batch *b, const instruction *in, int64_t *restrict out) {
  const int64_t *choice = operand(b, in, 0);
  const size_t count = b->count, options = in->term->count - 1;
  FILL((uint64_t)choice[i] < options ? value_at(b, in->operands[1 + choice[i]], i).small : 0);
}

static void run_small(const batch *b, const instruction *in, int64_t *restrict out) {
  const size_t count = b->count;
  if (in->truth) {
    FILL(set_has(in->truth, b->worlds[i]));
    return;
  }
  const int64_t *x = in->term->count > 0 ? operand(b, in, 0) : out;
  const int64_t *y = in->term->count > 1 ? operand(b, in, 1) : x;
  switch (in->term->kind) {
  case TERM_VARIABLE:
    unpack(b, in->term->variable, out);
    break;
  case TERM_NOT:
    FILL(x[i] ^ 1);
    break;
  case TERM_AND:
  case TERM_OR:
  case TERM_SUM:
    run_chain(b, in, out);
    break;
  case TERM_DISTINCT:
    run_distinct(b, in, out);
    break;
  case TERM_SELECT:
    run_select(b, in, out);
    break;
  case TERM_EQUAL:
    FILL(x[i] == y[i]);
    break;
  case TERM_LESS:
    FILL(x[i] < y[i]);
    break;
  case TERM_PRODUCT:
    FILL(wrapped_product(x[i], y[i]));
    break;
  case TERM_QUOTIENT:
    FILL(quotient_of(x[i], y[i]));
    break;
  case TERM_REMAINDER:
    FILL(remainder_of(x[i], y[i]));
    break;
  case TERM_POWER:
    FILL(power_of(x[i], y[i]));
    break;
  case TERM_CONSTANT:
  CASE_GRAPH_TERM:
  CASE_MODAL_TERM: // these are never run
    break;
  }
}

// Running

void batch_evaluate(batch *b) {
  if (b->scratch)
    task_reset(b->scratch);
  for (size_t i = 0; i < b->open.count; i++) {
    const instruction *in = &b->plan->items[b->open.items[i]];
    column *out = &b->columns[b->open.items[i]];
    task_poll(b->task);
    if (out->exact)
      run_exactly(b, in, out);
    else
      run_small(b, in, out->small);
  }
}

bool batch_next(batch *b, set_walk *rest) {
  set_walk walk = *rest;
  size_t count = 0;
  while (count + SET_WORD_BITS <= b->capacity && set_skip_full_word(&walk)) {
    uint32_t *out = b->worlds + count, first = (uint32_t)walk.item + 1 - SET_WORD_BITS;
    for (uint32_t i = 0; i < SET_WORD_BITS; i++)
      out[i] = first + i;
    count += SET_WORD_BITS;
  }
  while (count < b->capacity && set_next(&walk))
    b->worlds[count++] = (uint32_t)walk.item;
  *rest = walk;
  b->count = count;
  if (count == 0)
    return false;
  if (++b->runs % RUNS_PER_REPORT == 0)
    task_progress(b->task, "judging worlds", walk.item, b->all->count);
  batch_evaluate(b);
  return true;
}

const int64_t *batch_column(const batch *b, size_t root) {
  return b->columns[b->plan->roots[root]].small;
}

number batch_value(const batch *b, size_t root, size_t i) {
  return value_at(b, b->plan->roots[root], i);
}
