// Draws stacks and long divisions, in letters or in digits. What is drawn in letters reads back as
// the same puzzle.

#include "frontends/cryptarithm/puzzle.h"

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

typedef struct canvas {
  task *task;
  const int64_t *values;
  size_t cell;   // columns for one place: 2 where there are wide letters
  size_t places; // across the figure
  size_t margin; // columns to the left of the places
  crypt_drawing lines;
} canvas;

static size_t width_of(const canvas *c, size_t places) {
  return places * (c->cell + 1) - 1;
}

static void draw_word(const canvas *c, const crypt_word *word, buffer *out) {
  for (size_t i = 0; i < word->length; i++) {
    const char *text = crypt_place_text(&word->places[i], c->values);
    size_t width = text_width(text);
    buffer_repeat(out, " ", (i > 0) + (width < c->cell ? c->cell - width : 0));
    buffer_add(out, text);
  }
}

static void draw_rule(canvas *c, size_t indent, size_t width) {
  buffer line = {.task = c->task};
  buffer_repeat(&line, " ", indent);
  buffer_repeat(&line, "-", width);
  vec_push(c->task, &c->lines, buffer_text(&line));
}

static size_t indent_of(const canvas *c, const crypt_row *row) {
  return c->margin + (c->places - row->shift - row->word->length) * (c->cell + 1);
}

// A sign stands `sign_at` columns in.
static void draw_row(canvas *c, const crypt_row *row, size_t sign_at) {
  task_poll(c->task);
  buffer line = {.task = c->task};
  if (row->sign)
    buffer_printf(&line, "%*s%c", (int)sign_at, "", row->sign);
  buffer_repeat(&line, " ", indent_of(c, row) - line.length);
  draw_word(c, row->word, &line);
  vec_push(c->task, &c->lines, buffer_text(&line));
}

static void draw_stack(canvas *c, const crypt_figure *figure) {
  for (size_t i = 0; i < figure->rows.count; i++) {
    const crypt_row *row = &figure->rows.items[i];
    size_t margin = row->sign == 'x' ? 3 : 2; // a wider gap tells an x from a letter
    size_t room = (c->places - row->shift - row->word->length) * (c->cell + 1);
    if (row->sign && c->margin + room < margin)
      c->margin = margin - room;
  }
  for (size_t i = 0; i < figure->rows.count; i++) {
    if (figure->rows.items[i].ruled)
      draw_rule(c, 0, c->margin + width_of(c, c->places < 2 ? 2 : c->places));
    draw_row(c, &figure->rows.items[i], 0);
  }
}

static void draw_division(canvas *c, const crypt_figure *figure) {
  const crypt_row *rows = figure->rows.items;
  buffer head = {.task = c->task};
  draw_word(c, rows[1].word, &head);
  buffer_add(&head, " ) ");
  c->margin = text_width(buffer_text(&head));
  buffer_repeat(&head, " ", indent_of(c, &rows[2]) - c->margin);
  draw_word(c, rows[2].word, &head);

  draw_row(c, &rows[0], 0);
  draw_rule(c, c->margin - 2, width_of(c, c->places) + 2);
  vec_push(c->task, &c->lines, buffer_text(&head));
  for (size_t i = 3; i < figure->rows.count; i++) {
    const crypt_row *above = &rows[i - 1];
    if (rows[i].ruled)
      draw_rule(c, indent_of(c, above) - 2, width_of(c, above->word->length) + 2);
    draw_row(c, &rows[i], indent_of(c, &rows[i]) - 2);
  }
}

crypt_drawing crypt_draw(task *t, const crypt_figure *figure, const int64_t *values) {
  canvas c = {.task = t, .values = values, .cell = 1};
  for (const crypt_row *row = figure->rows.items; row <= &vec_last(&figure->rows); row++) {
    if (row->shift + row->word->length > c.places)
      c.places = row->shift + row->word->length;
    for (size_t i = 0; i < row->word->length; i++)
      if (text_width(crypt_place_text(&row->word->places[i], values)) > 1)
        c.cell = 2;
  }
  task_limit(t, LIMIT_EXPANSION, (uint64_t)c.places * figure->rows.count,
             figure->rows.items->word->where);
  if (figure->division)
    draw_division(&c, figure);
  else
    draw_stack(&c, figure);
  return c.lines;
}

// A word, or a constant that looks the same in the puzzle's base; else NULL.
static const crypt_word *row_word(const cryptarithm *puzzle, task *t, const expr *e) {
  if (e->kind == EXPR_NAME)
    return puzzle->words.items[e->number.small];
  if (e->kind != EXPR_NUMBER ||
      (puzzle->rules.base != 10 && number_compare(e->number, number_of(puzzle->rules.base)) >= 0))
    return NULL;
  return crypt_constant_word(t, e->number, puzzle->rules.base, e->where);
}

const crypt_figure *crypt_figure_of(const cryptarithm *puzzle, task *t,
                                    const crypt_statement *statement) {
  static const char signs[OP_IN] = {[OP_ADD] = '+', [OP_SUBTRACT] = '-', [OP_MULTIPLY] = 'x'};
  const expr *chain = statement->chain;
  if (statement->figure || chain->count != 2 || chain->operators[0] != OP_EQUAL)
    return statement->figure;
  size_t result = chain->operands[0]->count > 0;
  const expr *work = chain->operands[1 - result];
  if (work->kind != EXPR_SUM && work->kind != EXPR_PRODUCT)
    return NULL;

  crypt_figure *figure = NEW(t, crypt_figure);
  for (size_t i = 0; i <= work->count; i++) {
    crypt_row row = {.ruled = i == work->count};
    row.word = row_word(puzzle, t, row.ruled ? chain->operands[result] : work->operands[i]);
    if (!row.word || (i > 0 && !row.ruled && !(row.sign = signs[work->operators[i - 1]])))
      return NULL;
    vec_push(t, &figure->rows, row);
  }
  return figure;
}
