// How worlds are packed into rows, and found again. listing.c finds out which there are.

#include "frontends/knowledge/listed/rows.h"

#include <inttypes.h>

enum {
  ROW_WORD_BITS = 32,
  BYTES_PER_WORLD = 40,  // its row, and its class in each of several partitions
  BYTES_SPARE = 1 << 24, // so that a low limit on worlds does not also limit the lines
};

static field field_for(task *t, const ir_variable *about) {
  task_limit(t, LIMIT_DOMAIN, values_count(about), about->where);
  const uint32_t last = (uint32_t)values_count(about) - 1;
  field f = {.size = last + 1, .least = about->least, .values = about->values};
  while (f.mask < last)
    f.mask = f.mask << 1 | 1;
  return f;
}

world_rows *rows_layout(task *t, const program *p) {
  size_t width = p->variables.count;
  field *fields = NEW_ARRAY(t, field, width);
  size_t words_after = 0;
  uint32_t used = 0;
  for (size_t i = width; i-- > 0;) {
    fields[i] = field_for(t, &p->variables.items[i].about);
    uint32_t bits = (uint32_t)__builtin_popcount(fields[i].mask);
    if (used + bits > ROW_WORD_BITS) {
      words_after++;
      used = 0;
    }
    fields[i].word = words_after;
    fields[i].shift = bits ? used : 0;
    used += bits;
  }
  for (size_t i = 0; i < width; i++)
    fields[i].word = words_after - fields[i].word;

  world_rows *all = NEW(t, world_rows);
  *all = (world_rows){.fields = fields, .width = width, .stride = words_after + 1};
  return all;
}

void rows_read(const world_rows *all, size_t world, int64_t *values) {
  for (size_t i = 0; i < all->width; i++)
    values[i] = rows_value(all, world, i);
}

static int compare_with_case(const world_rows *all, size_t world, const int64_t *values) {
  for (size_t i = 0; i < all->width; i++) {
    int64_t own = rows_value(all, world, i);
    if (own != values[i])
      return own < values[i] ? -1 : 1;
  }
  return 0;
}

size_t rows_find(const world_rows *all, const int64_t *values) {
  size_t low = 0, high = all->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    int order = compare_with_case(all, middle, values);
    if (order == 0)
      return middle;
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return NO_ROW;
}

void rows_limit_memory(task *t, uint64_t bytes) {
  uint64_t allowance = task_allowance(t, LIMIT_WORLDS);
  uint64_t most = allowance * BYTES_PER_WORLD + BYTES_SPARE;
  if (bytes > most)
    fail(t, FAULT_LIMIT,
         "too large: these worlds, agents and lines need more than the %" PRIu64
         " MiB that go with the limit of %" PRIu64 " worlds (--max worlds=N sets it)",
         most >> 20, allowance);
}
