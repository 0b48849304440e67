// The columns of a table are the cells of its longest row, with those of the other rows fitted in
// between, so that each row can still be worked from left to right.

#include "engine/explain/text/row.h"

#include "base/text.h"

#include <string.h>

enum { MOST_CELLS_TOGETHER = 3, LEAST_ROWS = 4, MOST_COLUMNS = 7 };

static bool is_same_place(cell a, cell b) {
  return a.variable == b.variable && strcmp(a.source, b.source) == 0;
}

bool rows_are_alike(const row *a, const row *b) {
  bool alike = a->kind && b->kind && strcmp(a->kind, b->kind) == 0 &&
               a->cells.count == b->cells.count && a->cells.count <= MOST_CELLS_TOGETHER;
  for (size_t i = 0; i < a->cells.count && alike; i++)
    alike = is_same_place(a->cells.items[i], b->cells.items[i]);
  return alike;
}

// The values of one cell in all the rows, or just one if they agree.
static const char *values_at(task *t, row_list rows, size_t place) {
  phrase_list values = {0};
  bool same = true;
  for (size_t i = 0; i < rows.count; i++) {
    vec_push(t, &values, rows.items[i].cells.items[place].value);
    same &= strcmp(values.items[i], values.items[0]) == 0;
  }
  return text_list(t, values.items, same ? 1 : values.count, "or");
}

const char *rows_together(const model *m, int variable, row_list rows) {
  task *t = m->subject.task;
  phrase_list supposed = {0};
  for (size_t i = 0; i < rows.count; i++)
    vec_push(t, &supposed, rows.items[i].supposed);
  buffer out = {.task = t};
  buffer_printf(&out, "%s = %s gives in turn ", phrase_name(m, variable),
                text_list(t, supposed.items, supposed.count, "or"));
  const cell *cells = rows.items->cells.items;
  for (size_t i = 0, count = rows.items->cells.count; i < count; i++) {
    buffer_printf(&out, "%s = %s", phrase_name(m, cells[i].variable), values_at(t, rows, i));
    if (i + 1 < count && strcmp(cells[i].source, cells[i + 1].source) == 0)
      buffer_add(&out, " and ");
    else
      buffer_printf(&out, " (%s)%s", phrase_tag(m, cells[i].source), i + 1 < count ? "; " : "");
  }
  buffer_printf(&out, ", %s %s", rows.count == 2 ? "both" : "all", rows.items->kind);
  return buffer_text(&out);
}

// The first column from `from` on that the cell belongs in, or the number of columns.
static size_t place_for(const row *header, size_t from, cell wanted) {
  while (from < header->cells.count && !is_same_place(header->cells.items[from], wanted))
    from++;
  return from;
}

static void fit_in(task *t, row *header, const row *next) {
  for (size_t i = 0, from = 0; i < next->cells.count; i++, from++) {
    size_t place = place_for(header, from, next->cells.items[i]);
    if (place < header->cells.count) {
      from = place;
      continue;
    }
    vec_push(t, &header->cells, next->cells.items[i]);
    memmove(header->cells.items + from + 1, header->cells.items + from,
            (place - from) * sizeof(cell));
    header->cells.items[from] = next->cells.items[i];
  }
}

static phrase_list line_of(task *t, const row *header, const row *r) {
  phrase_list line = {0};
  vec_push(t, &line, r->supposed);
  for (size_t place = 0, i = 0; place < header->cells.count; place++) {
    bool here = i < r->cells.count && is_same_place(header->cells.items[place], r->cells.items[i]);
    vec_push(t, &line, here ? r->cells.items[i++].value : "");
  }
  vec_push(t, &line, r->fault);
  return line;
}

table rows_table(const model *m, int variable, row_list rows) {
  task *t = m->subject.task;
  table lines = {0};
  row header = {0};
  size_t longest = 0, filled = 0;
  for (size_t i = 0; i < rows.count; i++) {
    longest = rows.items[i].cells.count > rows.items[longest].cells.count ? i : longest;
    filled += rows.items[i].cells.count;
  }
  for (size_t i = 0; i < rows.count && header.cells.count <= MOST_COLUMNS; i++)
    fit_in(t, &header, &rows.items[(longest + i) % rows.count]);
  if (rows.count < LEAST_ROWS || header.cells.count == 0 || header.cells.count > MOST_COLUMNS ||
      3 * filled < rows.count * header.cells.count)
    return lines;

  phrase_list names = {0}, sources = {0};
  vec_push(t, &names, phrase_name(m, variable));
  vec_push(t, &sources, "");
  for (const cell *c = header.cells.items; c != vec_end(&header.cells); c++) {
    vec_push(t, &names, phrase_name(m, c->variable));
    vec_push(t, &sources, text_format(t, "(%s)", c->source));
  }
  vec_push(t, &names, "fails, as");
  vec_push(t, &lines, names);
  vec_push(t, &lines, sources);
  for (size_t i = 0; i < rows.count; i++) {
    phrase_list line = line_of(t, &header, &rows.items[i]);
    vec_push(t, &lines, line);
  }
  return lines;
}
