// A binary heap that knows where each item is.

#include "backends/heap.h"

heap heap_new(task *t, size_t size) {
  return (heap){NEW_ARRAY(t, double, size), NEW_ARRAY(t, uint32_t, size),
                NEW_ARRAY(t, uint32_t, size), 0};
}

static void place(heap *h, uint32_t item, uint32_t at) {
  h->items[at] = item;
  h->places[item] = at + 1;
}

static void sift(heap *h, uint32_t item, uint32_t at) {
  double score = h->scores[item];
  for (; at > 0 && h->scores[h->items[(at - 1) / 2]] < score; at = (at - 1) / 2)
    place(h, h->items[(at - 1) / 2], at);
  for (uint32_t child; (child = 2 * at + 1) < h->count; at = child) {
    child += child + 1 < h->count && h->scores[h->items[child + 1]] > h->scores[h->items[child]];
    if (h->scores[h->items[child]] <= score)
      break;
    place(h, h->items[child], at);
  }
  place(h, item, at);
}

void heap_put(heap *h, uint32_t item) {
  sift(h, item, h->places[item] ? h->places[item] - 1 : h->count++);
}

uint32_t heap_pop(heap *h) {
  uint32_t top = h->items[0];
  h->places[top] = 0;
  if (--h->count > 0)
    sift(h, h->items[h->count], 0);
  return top;
}
