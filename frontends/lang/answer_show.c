// Answers, for programs and for people. People get plain values on one line, arrays of one length
// as the rows of a table, and an array of arrays as a grid, which for booleans is a picture.

#include "base/text.h"
#include "frontends/lang/program.h"

// In cells. A longer list is a paragraph, which wraps.
enum { WIDEST_TABLE = 40, WIDEST_PICTURE = 200 };

void program_introduce(const program *p, const report *out) {
  const char *title = p->script->title;
  if (title && *title && out->page)
    page_heading(out->page, "%s", title);
}

const value *const *program_answer(const program *p, task *scratch, const int64_t *values) {
  evaluator *ev = eval_case(p, scratch, values);
  const value **answer = NEW_ARRAY(scratch, const value *, p->asks.count);
  for (size_t i = 0; i < p->asks.count; i++)
    answer[i] = eval(ev, p->asks.items[i].expr, p->asks.items[i].scope);
  return answer;
}

void program_answer_json(const program *p, task *scratch, const value *const *answer,
                         json_t *object) {
  for (size_t i = 0; i < p->asks.count; i++)
    json_put(scratch, object, p->asks.items[i].name, value_json(scratch, answer[i]));
}

// Shapes

static bool is_boolean(const value *v) {
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    if (!is_boolean(v->items[i]))
      return false;
  return v->kind == VALUE_LIST || v->kind == VALUE_BOOLEAN;
}

// How many dimensions the value has as a full array of plain values; 0 if it is no such array.
static size_t dimensions(const value *v) {
  if (!v || v->kind != VALUE_LIST || !v->count)
    return 0;
  size_t inner = dimensions(v->items[0]);
  for (size_t i = 0; i < v->count; i++) {
    const value *item = v->items[i];
    if (!inner ? item->kind == VALUE_LIST
               : item->kind != VALUE_LIST || item->count != v->items[0]->count ||
                     (i && dimensions(item) != inner))
      return 0;
  }
  return inner || v->count <= WIDEST_TABLE || (is_boolean(v) && v->count <= WIDEST_PICTURE)
             ? inner + 1
             : 0;
}

bool program_shows_picture(const value *v) {
  return dimensions(v) == 2 && is_boolean(v);
}

// How many values from `first` on are rows of one length.
static size_t rows_from(const value *const *answer, size_t first, size_t count) {
  size_t end = first;
  while (end < count && dimensions(answer[end]) == 1 && answer[end]->count <= WIDEST_TABLE &&
         answer[end]->count == answer[first]->count)
    end++;
  return end - first;
}

// Layout

static void show_row(task *t, const char *heading, const value *row, page *out) {
  page_cell(out, TONE_PLAIN, "%s", heading);
  for (size_t i = 0; i < row->count; i++)
    page_cell(out, row->items[i]->kind == VALUE_NUMBER ? ALIGN_RIGHT : TONE_PLAIN, "%s",
              value_text(t, row->items[i]));
  page_end_row(out);
}

static void draw_row(task *t, const value *row, page *out) {
  buffer cells = {.task = t};
  for (size_t i = 0; i < row->count; i++)
    buffer_printf(&cells, "%s%c", i ? " " : "", row->items[i]->number.small ? '#' : '.');
  page_cell(out, TONE_PLAIN, "%s", "");
  page_cell(out, TONE_PLAIN, "%s", buffer_text(&cells));
  page_end_row(out);
}

static void show_grid(task *t, const char *name, const value *grid, size_t depth, page *out) {
  if (depth == 2)
    page_say(out, TONE_PLAIN, "%s =", name);
  bool picture = program_shows_picture(grid);
  for (size_t i = 0; i < grid->count; i++)
    if (picture)
      draw_row(t, grid->items[i], out);
    else if (depth == 2)
      show_row(t, "", grid->items[i], out);
    else
      show_grid(t, text_format(t, "%s[%zu]", name, i), grid->items[i], depth - 1, out);
}

static void end_line(buffer *line, page *out) {
  if (line->length)
    page_say(out, TONE_PLAIN, "%s", buffer_text(line));
  line->length = 0;
}

void program_answer_show(const program *p, task *scratch, const value *const *answer, page *out) {
  const ask *asks = p->asks.items;
  buffer line = {.task = scratch};
  if (!p->asks.count)
    page_say(out, TONE_FAINT, "There are no unknowns, and every condition holds.");
  for (size_t i = 0; i < p->asks.count;) {
    size_t rows = rows_from(answer, i, p->asks.count);
    size_t depth = dimensions(answer[i]);
    if (rows > 1 || depth > 1)
      end_line(&line, out);
    if (rows > 1) {
      for (; rows--; i++)
        show_row(scratch, text_format(scratch, "%s =", asks[i].name), answer[i], out);
      continue;
    }
    if (depth > 1)
      show_grid(scratch, asks[i].name, answer[i], depth, out);
    else if (answer[i])
      buffer_printf(&line, "%s%s = %s", line.length ? ", " : "", asks[i].name,
                    value_text(scratch, answer[i]));
    i++;
  }
  end_line(&line, out);
}
