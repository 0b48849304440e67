#include "ir/domain.h"

#include <stdlib.h>

ir_domain domain_between(int64_t least, int64_t greatest) {
  return (ir_domain){least, greatest, NULL, capped_sum((uint64_t)greatest - (uint64_t)least, 1)};
}

ir_domain domain_of_values(const int64_t *values, size_t count) {
  ir_domain all = domain_between(values[0], values[count - 1]);
  return all.count == count ? all : (ir_domain){all.least, all.greatest, values, count};
}

ir_domain domain_declared(const ir_variable *about) {
  return about->values ? domain_of_values(about->values, about->value_count)
                       : domain_between(about->least, about->greatest);
}

bool domain_has(const ir_domain *d, int64_t value) {
  return value >= d->least && value <= d->greatest &&
         (!d->values || d->values[values_rank(d->values, (size_t)d->count, value)] == value);
}

static int compare_values(const void *a, const void *b) {
  int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
  return (x > y) - (x < y);
}

// Values that all lie within 64 of each other are sorted by marking them in a word.
static bool sort_close_values(int64_list *list) {
  int64_t least = INT64_MAX;
  for (size_t i = 0; i < list->count; i++)
    least = list->items[i] < least ? list->items[i] : least;
  uint64_t marks = 0;
  for (size_t i = 0; i < list->count; i++) {
    uint64_t offset = (uint64_t)list->items[i] - (uint64_t)least;
    if (offset >= 64)
      return false;
    marks |= UINT64_C(1) << offset;
  }
  for (list->count = 0; marks; marks &= marks - 1)
    list->items[list->count++] = least + __builtin_ctzll(marks);
  return true;
}

void values_sort(int64_list *list) {
  if (sort_close_values(list))
    return;
  qsort(list->items, list->count, sizeof *list->items, compare_values);
  size_t kept = 1;
  for (size_t i = 1; i < list->count; i++)
    if (list->items[i] != list->items[kept - 1])
      list->items[kept++] = list->items[i];
  list->count = kept;
}

size_t values_rank(const int64_t *values, size_t count, int64_t value) {
  if (count == 0 || value <= values[0])
    return 0;
  uint64_t offset = (uint64_t)value - (uint64_t)values[0];
  if (offset < count && values[offset] == value)
    return (size_t)offset;
  size_t low = 0, high = count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (values[middle] < value)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const int64_t *values_from(task *t, int64_t first, size_t count) {
  int64_t *values = NEW_ARRAY(t, int64_t, count);
  for (size_t i = 0; i < count; i++)
    values[i] = first + (int64_t)i;
  return values;
}
