// Reports the ignored pieces, with their lines counted in one pass over the text.

#include "frontends/ignored.h"

#include "base/text.h"

#include <stdlib.h>

enum { SHOWN_MAX = 10 }; // more would bury the verdict

void ignored_add(task *t, ignored_list *list, span piece) {
  vec_push(t, &list->pieces, piece);
}

static int by_offset(const void *a, const void *b) {
  const span *first = a, *second = b;
  return (first->offset > second->offset) - (first->offset < second->offset);
}

// Those that overlap, or have only spaces between, become one.
static size_t merge_neighbours(span *pieces, size_t count) {
  qsort(pieces, count, sizeof *pieces, by_offset);
  size_t last = 0;
  for (size_t i = 1; i < count; i++) {
    size_t end = pieces[last].offset + pieces[last].length;
    while (end < pieces[i].offset && pieces[i].source->text[end] == ' ')
      end++;
    if (end < pieces[i].offset)
      pieces[++last] = pieces[i];
    else if (pieces[i].offset + pieces[i].length > end)
      pieces[last] = span_join(pieces[last], pieces[i]);
  }
  return last + 1;
}

void ignored_report(const ignored_list *list, const report *out) {
  task *t = out->task;
  json_t *array = out->json ? json_put(t, out->json, "ignored", json_array()) : NULL;
  if (list->pieces.count == 0)
    return;
  span *pieces = task_copy(t, list->pieces.items, list->pieces.count, sizeof(span));
  size_t count = merge_neighbours(pieces, list->pieces.count);
  size_t line = pieces->source->lines_before + 1, counted = 0;
  for (size_t i = 0; i < count && (array || i < SHOWN_MAX); i++) {
    for (; counted < pieces[i].offset; counted++)
      line += pieces->source->text[counted] == '\n';
    const char *text = span_text(t, pieces[i]);
    if (array) {
      json_t *piece = json_push(t, array, json_object());
      json_put(t, piece, "text", json_string(text));
      json_put(t, piece, "line", json_of_count(t, line));
    } else {
      page_say(out->page, TONE_WARY, "Ignored on line %zu: %s", line, text);
    }
  }
  if (!array && count > SHOWN_MAX)
    page_say(out->page, TONE_WARY, "Ignored too: %zu more, which --json lists.", count - SHOWN_MAX);
}
