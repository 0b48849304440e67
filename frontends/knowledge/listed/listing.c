// Lists the worlds by halving. A box of cases has its first variables fixed, the next within a
// range, and the rest free. If the bounds of the givens show that they hold throughout the box, or
// nowhere in it, it is taken or dropped whole. Otherwise it is split, until it is small enough to
// sift case by case.
//
// What is taken is first noted as runs of consecutive cases. So the worlds are counted, and too
// many refused, before any is written.

#include "base/budget.h"
#include "base/text.h"
#include "frontends/knowledge/listed/batch.h"
#include "frontends/knowledge/listed/bounds.h"

#include <inttypes.h>
#include <string.h>

// Effort is counted in operands read while sifting, each of which takes well under a nanosecond.
enum {
  SIFT_MOST = BATCH_LEAST, // the cases of such a box are the bits of one mask
  BOUNDS_EFFORT = 6,       // judging a box, against sifting one case
  SCALE_LEAST = 500000,    // a lower limit on worlds does not lower the budgets
  BOXES_PER_REPORT = 4096,
};

// A run is its first case's row, followed by these. A mask of 0 takes all of its cases.
enum { RUN_LENGTH, RUN_MASK, RUN_EXTRA };

typedef struct box {
  size_t variable;
  uint32_t first, last; // places in its domain
  double share;         // of all the cases
} box;

typedef struct lister {
  task *task;
  world_rows *all;
  const plan *givens;
  uint64_t limit;
  bool one_is_enough;

  VEC(box) stack;
  uint64_t *cases_from; // for each variable, the cases of it and those after it
  int_range *ranges;    // the present box
  uint32_t *corner;     // and its first case
  size_t narrowed;      // the variables from here on are free in it
  bounds *judge;

  batch *sieve;
  uint32_t *candidates;        // rows waiting for the sieve
  uint32_t pieces[BATCH_MOST]; // how many of them came from each box
  size_t piece_count;
  uint32_t *odometer;

  VEC(uint32_t) runs;
  uint64_t count, effort, effort_at_limit, effort_allowed;
  double covered; // the share of the cases that has been settled
} lister;

// Writing rows

static void carry(const world_rows *all, uint32_t *row) {
  for (size_t i = all->width; i-- > 0;) {
    const field *f = &all->fields[i];
    uint32_t next = i + 1 < all->width ? field_place(f, row) + 1 : f->size;
    field_put(f, row, next < f->size ? next : 0);
    if (next < f->size)
      return;
  }
}

// The rows of `count` consecutive cases.
static void write_cases(lister *l, const uint32_t *first, size_t count, uint32_t *out) {
  const size_t stride = l->all->stride;
  const field *last = l->all->width ? &l->all->fields[l->all->width - 1] : NULL;
  memcpy(l->odometer, first, stride * sizeof *first);
  while (count) {
    size_t room = last ? last->size - field_place(last, l->odometer) : 1;
    size_t stretch = room < count ? room : count;
    for (size_t word = 0; word < stride; word++) {
      uint32_t start = l->odometer[word], step = word + 1 == stride;
      for (size_t i = 0; i < stretch; i++)
        out[i * stride + word] = start + step * (uint32_t)i;
    }
    out += stretch * stride;
    count -= stretch;
    carry(l->all, l->odometer);
  }
}

static void write_runs(lister *l, uint32_t *out) {
  const size_t stride = l->all->stride;
  for (size_t at = 0; at < l->runs.count; at += stride + RUN_EXTRA) {
    const uint32_t *run = &l->runs.items[at];
    uint32_t length = run[stride + RUN_LENGTH], mask = run[stride + RUN_MASK];
    task_poll(l->task);
    write_cases(l, run, length, mask ? l->candidates : out);
    if (!mask)
      out += length * stride;
    for (; mask; mask &= mask - 1, out += stride)
      memcpy(out, l->candidates + (size_t)__builtin_ctz(mask) * stride, stride * sizeof *out);
  }
}

// Taking cases

static void note_run(lister *l, const uint32_t *first, uint64_t length, uint32_t mask) {
  uint64_t taken = mask ? (uint64_t)__builtin_popcount(mask) : length;
  if (l->count <= l->limit)
    l->effort_at_limit = l->effort;
  if (__builtin_add_overflow(l->count, taken, &l->count))
    l->count = UINT64_MAX;
  if (l->count > l->limit || l->one_is_enough)
    return;

  const size_t stride = l->all->stride;
  rows_limit_memory(l->task, (l->count * stride + l->runs.count) * sizeof *first);
  vec_reserve(l->task, &l->runs, stride + RUN_EXTRA);
  uint32_t *run = &l->runs.items[l->runs.count];
  memcpy(run, first, stride * sizeof *first);
  run[stride + RUN_LENGTH] = (uint32_t)length;
  run[stride + RUN_MASK] = mask;
  l->runs.count += stride + RUN_EXTRA;
}

static void sift(lister *l) {
  if (!l->piece_count)
    return;
  batch_evaluate(l->sieve);
  size_t start = 0;
  for (size_t piece = 0; piece < l->piece_count; start += l->pieces[piece++]) {
    uint32_t mask = UINT32_MAX;
    for (size_t root = 0; mask && root < l->givens->root_count; root++) {
      const int64_t *holds = batch_column(l->sieve, root) + start;
      uint32_t held = 0;
      for (size_t i = 0; i < l->pieces[piece]; i++)
        held |= (uint32_t)holds[i] << i;
      mask &= held;
    }
    if (mask)
      note_run(l, l->candidates + start * l->all->stride, l->pieces[piece], mask);
  }
  l->piece_count = l->sieve->count = 0;
}

static void queue_for_sifting(lister *l, size_t cases) {
  if (l->sieve->count + cases > l->sieve->capacity)
    sift(l);
  write_cases(l, l->corner, cases, l->candidates + l->sieve->count * l->all->stride);
  l->sieve->count += cases;
  l->pieces[l->piece_count++] = (uint32_t)cases;
  l->effort += cases * l->givens->cost;
}

// Halving

static void narrow(lister *l, size_t variable, uint32_t first, uint32_t last) {
  const field *f = &l->all->fields[variable];
  l->ranges[variable] = (int_range){field_value(f, first), field_value(f, last)};
  field_put(f, l->corner, first);
}

// Makes it the present box, and gives the number of its cases.
static uint64_t enter(lister *l, box b) {
  for (; l->narrowed > b.variable; l->narrowed--)
    narrow(l, l->narrowed - 1, 0, l->all->fields[l->narrowed - 1].size - 1);
  if (!l->all->width)
    return 1;
  narrow(l, b.variable, b.first, b.last);
  l->narrowed = b.variable + 1;
  return capped_product(b.last - b.first + 1, l->cases_from[b.variable + 1]);
}

static void split(lister *l, box b) {
  while (b.first == b.last)
    b = (box){b.variable + 1, 0, l->all->fields[b.variable + 1].size - 1, b.share};
  uint32_t middle = b.first + (b.last - b.first) / 2;
  vec_push(l->task, &l->stack, (box){b.variable, middle + 1, b.last, b.share / 2});
  vec_push(l->task, &l->stack, (box){b.variable, b.first, middle, b.share / 2});
}

static void settle(lister *l, box b) {
  uint64_t cases = enter(l, b);
  coverage found = bounds_judge(l->judge, l->ranges, b.variable);
  l->effort += BOUNDS_EFFORT * (l->givens->cost + l->all->stride);
  if (found == HOLDS_PERHAPS && cases > SIFT_MOST) {
    split(l, b);
    return;
  }
  l->covered += b.share;
  if (found == HOLDS_PERHAPS) {
    queue_for_sifting(l, (size_t)cases);
  } else if (found == HOLDS_THROUGHOUT) {
    sift(l);
    note_run(l, l->corner, cases, 0);
  }
}

static const char *cases_text(const lister *l) {
  uint64_t cases = l->cases_from[0];
  return cases == UINT64_MAX ? "more than 10^19" : text_format(l->task, "%" PRIu64, cases);
}

static void review(const lister *l) {
  if (l->count > l->limit && l->effort - l->effort_at_limit > BUDGET_SIZING_WORLDS)
    fail(l->task, FAULT_LIMIT,
         "too large: at least %" PRIu64 " worlds among %s cases, and the limit is %" PRIu64
         " (--max worlds=N sets it)",
         l->count, cases_text(l), l->limit);

  const uint64_t scale = l->limit > SCALE_LEAST ? l->limit : SCALE_LEAST;
  if (l->effort > l->effort_allowed ||
      (l->effort > scale * BUDGET_LISTING_PER_WORLD &&
       (double)l->effort > l->covered * (double)scale * BUDGET_FORECAST_PER_WORLD))
    fail(l->task, FAULT_LIMIT,
         "too large: the givens leave too many of the %s cases to be tried one by one, for a limit "
         "of %" PRIu64 " worlds (--max worlds=N sets it)",
         cases_text(l), l->limit);
}

static void search(lister *l) {
  uint32_t last = l->all->width ? l->all->fields[0].size - 1 : 0;
  vec_push(l->task, &l->stack, (box){.last = last, .share = 1});
  for (size_t boxes = 1; l->stack.count && !(l->one_is_enough && l->count); boxes++) {
    task_poll(l->task);
    review(l);
    if (boxes % BOXES_PER_REPORT == 0)
      task_progress(l->task, "listing worlds", (uint64_t)(l->covered * 1000), 1000);
    settle(l, vec_pop(&l->stack));
  }
  sift(l);
}

// While it works, the lister lends the sieve its candidates as the rows of `all`.
static lister *lister_new(task *t, world_rows *all, term_list conditions) {
  lister *l = NEW(t, lister);
  l->task = t;
  l->all = all;
  l->effort_allowed = UINT64_MAX;
  l->givens = plan_new(t, conditions, NULL);
  l->limit = task_allowance(t, LIMIT_WORLDS);

  l->cases_from = NEW_ARRAY(t, uint64_t, all->width + 1);
  l->cases_from[all->width] = 1;
  for (size_t i = all->width; i-- > 0;)
    l->cases_from[i] = capped_product(l->cases_from[i + 1], all->fields[i].size);
  l->ranges = NEW_ARRAY(t, int_range, all->width);
  l->corner = NEW_ARRAY(t, uint32_t, all->stride);
  l->narrowed = all->width;
  l->judge = bounds_new(t, l->givens);

  l->sieve = batch_new(t, all, l->givens);
  for (uint32_t i = 0; i < BATCH_MOST; i++)
    l->sieve->worlds[i] = i;
  all->rows = l->candidates = NEW_ARRAY(t, uint32_t, l->sieve->capacity * all->stride);
  l->odometer = NEW_ARRAY(t, uint32_t, all->stride);
  return l;
}

const world_rows *rows_list(task *t, const program *p, term_list conditions, uint64_t effort) {
  world_rows *all = rows_layout(t, p);
  task *scratch = task_open(t);
  lister *l = lister_new(scratch, all, conditions);
  l->effort_allowed = effort;
  search(l);
  task_limit(t, LIMIT_WORLDS, l->count, p->unknowns.count ? p->unknowns.items[0].where : NOWHERE);

  uint32_t *rows = task_alloc(t, (size_t)l->count, all->stride * sizeof *rows);
  write_runs(l, rows);
  all->rows = rows;
  all->count = (size_t)l->count;
  task_close(scratch);
  return all;
}

bool rows_exist(task *t, const program *p, term_list conditions) {
  task *scratch = task_open(t);
  lister *l = lister_new(scratch, rows_layout(scratch, p), conditions);
  l->one_is_enough = true;
  search(l);
  bool found = l->count > 0;
  task_close(scratch);
  return found;
}
