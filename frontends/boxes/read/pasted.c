// Cuts pasted text into statements. A heading such as "Blue:", "**White box** -" or "The black box
// says:" names a box, and each line from there to the next heading is a statement on it.

#include "frontends/boxes/read/pasted.h"

#include "base/text.h"
#include "frontends/boxes/property.h"
#include "frontends/boxes/read/markup.h"
#include "frontends/boxes/room.h"

#include <ctype.h>
#include <string.h>

// A remark after a statement starts with " # ", but "statement # 2" has none.
static void drop_remark(slice *line) {
  const char *mark = memmem(line->from, (size_t)(line->end - line->from), " # ", 3);
  if (mark && !isdigit((unsigned char)mark[3]) && !memchr(mark, '"', (size_t)(line->end - mark)))
    line->end = mark;
}

// The next line that is neither empty nor a comment, without its bullet. A Markdown heading is a
// comment unless it names a box.
static bool next_line(const char **cursor, slice *line) {
  while (**cursor) {
    *line = (slice){*cursor, *cursor + strcspn(*cursor, "\n")};
    *cursor = line->end + (*line->end != 0);
    markup_skip_bullets(line);
    if (markup_take(line, "#")) {
      while (markup_take(line, "#"))
        continue;
      markup_skip_bullets(line);
      slice rest = *line;
      if (!markup_take_heading(&rest, HEADING_SET_OFF).kind || rest.from != rest.end)
        continue;
    }
    drop_remark(line);
    if (!markup_is_rule(*line))
      return true;
  }
  return false;
}

// Colours are also words of cryptarithms, so without a colon it takes talk of boxes to convince.
bool pasted_recognise(const source *text) {
  const char *all = text->text;
  bool about_boxes =
      (strcasestr(all, " box") || strcasestr(all, " gems") || strcasestr(all, " statement")) &&
      (!strchr(all, '=') || strcasestr(all, "this box") || strcasestr(all, "the gems"));
  bool found = false;
  slice line;
  for (const char *cursor = all; next_line(&cursor, &line);) {
    slice rest = line;
    if (markup_take(&rest, "puzzle ") || markup_take(&rest, "puzzle\t")) {
      rest = markup_trimmed(rest);
      if (rest.from < rest.end && islower((unsigned char)*rest.from))
        return false;
    }
    if (markup_take_heading(&line, about_boxes ? HEADING_LOOSE : HEADING_COLON).kind)
      found = true;
  }
  return found;
}

typedef struct reader {
  task *task;
  const source *text;
  size_t colour;
  bool named[PARLOR_BOXES];
  heading_kind least;  // loose headings count only in a text that has no others before them
  span title;          // a line above the first heading
  VEC(size_t) columns; // of a table with a column for each box
  VEC(statement) statements;
} reader;

static span span_of(const reader *in, slice s) {
  return (span){in->text, (size_t)(s.from - in->text->text), (size_t)(s.end - s.from)};
}

// A formula gives itself away by a property, as in `black.hasGems`.
static bool is_formula(task *t, slice s) {
  for (const char *c = s.from + 1; c < s.end; c++) {
    size_t length = 0;
    while (c[-1] == '.' && c + length < s.end && isalpha((unsigned char)c[length]))
      length++;
    if (length && property_type_of(text_copy(t, c, length)))
      return true;
  }
  return false;
}

// Takes `"label":` from before a formula.
static const char *take_label(task *t, slice *s) {
  const char *close = memmem(s->from, (size_t)(s->end - s->from), "\":", 2);
  if (*s->from != '"' || !close || close == s->from)
    return NULL;
  const char *label = text_copy(t, s->from + 1, (size_t)(close - s->from - 1));
  s->from = close + 2;
  return label;
}

// A statement is true only if all its sentences are, which is not what two statements mean.
static void check_is_one_sentence(const reader *in, slice s) {
  const char *stop = memmem(s.from, (size_t)(s.end - s.from), ". ", 2);
  if (stop)
    fail_at(in->task, span_of(in, (slice){stop + 2, s.end}),
            "if this is another statement, give it its own line; if it is part of the same one, "
            "put quotes around the whole");
  stop = memchr(s.from, ';', (size_t)(s.end - s.from));
  if (stop)
    warn_at(in->task, span_of(in, (slice){stop + 1, s.end}),
            "this is taken as part of the same statement; if it is another, give it its own line");
}

static void add_statement(reader *in, slice s) {
  task *t = in->task;
  s = markup_trimmed(s);
  if (markup_is_blank(markup_unquoted(s)))
    return;
  statement said = {.kind = STATEMENT_SAYS, .where = span_of(in, s)};
  said.subject = expr_name(t, parlor_colours[in->colour], said.where);
  said.label = take_label(t, &s);
  if (said.label || is_formula(t, s)) {
    said.label = said.label ? said.label : "";
    said.value = parse_expression(t, span_of(in, s));
    expr_warn_of_jexl_order(t, said.value);
  } else {
    slice unquoted = markup_unquoted(s);
    if (unquoted.from == s.from)
      check_is_one_sentence(in, s);
    span words = span_of(in, unquoted);
    said.value = expr_string(t, span_text(t, words), words);
  }
  vec_push(t, &in->statements, said);
}

static void add_statements(reader *in, slice s) {
  if (is_formula(in->task, s) || memmem(s.from, (size_t)(s.end - s.from), "\":", 2)) {
    add_statement(in, s);
    return;
  }
  for (markup_skip_bullets(&s); s.from < s.end; task_poll(in->task))
    add_statement(in, markup_take_cell(&s));
}

static bool ends_with_quotation(slice s) {
  slice last = s;
  for (s = markup_trimmed(s); s.from < s.end;)
    last = markup_trimmed(markup_take_cell(&s));
  return markup_unquoted(last).from != last.from;
}

// Where the line goes on with another heading, or else its end. Only a colon, or a quotation that
// has ended, shows that the words are not part of the statement.
static const char *statement_end(slice line) {
  for (const char *c = line.from + 1; c < line.end; c++) {
    slice rest = {c, line.end};
    if (!strchr(" \t.;,", c[-1]) || !isalpha((unsigned char)*c))
      continue;
    heading h = markup_take_heading(&rest, HEADING_SET_OFF);
    if (h.kind == HEADING_COLON ||
        (h.kind && rest.from < rest.end && ends_with_quotation((slice){line.from, c})))
      return c;
  }
  return line.end;
}

_Noreturn static void refuse_stray(const reader *in, span line) {
  fail_at(in->task, line,
          "this is on no box: start it with 'Blue:', 'White:' or 'Black:', or with '#' if it "
          "is a remark");
}

static void read_line(reader *in, slice line) {
  while (line.from < line.end) {
    task_poll(in->task);
    heading h = markup_take_heading(&line, in->least);
    if (h.kind) {
      if (in->colour == PARLOR_BOXES && h.kind > HEADING_LOOSE)
        in->least = HEADING_SET_OFF;
      in->colour = h.colour;
      in->named[h.colour] = true;
    } else if (in->colour == PARLOR_BOXES) {
      if (in->title.source)
        refuse_stray(in, span_of(in, line));
      in->title = span_of(in, line);
      return;
    }
    const char *end = statement_end(line);
    bool only_condition =
        memchr(line.from, '?', (size_t)(end - line.from)) && is_formula(in->task, line);
    end = only_condition ? line.end : end; // `p ? blue : white` has no heading in it
    add_statements(in, (slice){line.from, end});
    line.from = end;
  }
}

// Takes a line such as "Blue | White | Black" as the head of a table.
static bool read_columns(reader *in, slice line) {
  size_t colours[PARLOR_BOXES], count = 0;
  while (line.from < line.end) {
    slice cell = markup_trimmed(markup_take_cell(&line));
    heading h = markup_take_heading(&cell, HEADING_SET_OFF);
    if (!h.kind || cell.from != cell.end || count == PARLOR_BOXES)
      return false;
    colours[count++] = h.colour;
  }
  for (size_t i = 0; count == PARLOR_BOXES && i < count; i++) {
    vec_push(in->task, &in->columns, colours[i]);
    in->named[colours[i]] = true;
  }
  return count == PARLOR_BOXES;
}

// A row may start with an empty cell, so it is read from the very start of its line.
static void read_row(reader *in, slice row) {
  while (row.from > in->text->text && row.from[-1] != '\n')
    row.from--;
  row.from += strspn(row.from, " ");
  markup_take(&row, "|");
  for (size_t i = 0; i < in->columns.count; i++) {
    in->colour = in->columns.items[i];
    add_statement(in, markup_take_cell(&row));
  }
  if (!markup_is_blank(markup_trimmed(row)))
    refuse_stray(in, span_of(in, row));
}

// "Which box has the gems?"
static bool is_question(slice line) {
  line = markup_trimmed(line);
  return (markup_take(&line, "which ") || markup_take(&line, "where ")) && line.end[-1] == '?';
}

const script *pasted_read(task *t, const source *text) {
  reader in = {.task = t, .text = text, .colour = PARLOR_BOXES, .least = HEADING_LOOSE};
  slice line;
  for (const char *cursor = text->text; next_line(&cursor, &line);) {
    task_poll(t);
    if (is_question(line))
      continue;
    if (in.columns.count)
      read_row(&in, line);
    else if (in.colour < PARLOR_BOXES || !read_columns(&in, line))
      read_line(&in, line);
  }
  for (size_t i = 0; i < PARLOR_BOXES; i++) {
    if (!in.named[i] && in.title.source) // then it may be that box's line, mistyped
      refuse_stray(&in, in.title);
    if (!in.named[i])
      warn_at(t, NOWHERE, "the %s box is not mentioned, so it is taken to be blank",
              parlor_colours[i]);
  }
  if (in.title.source)
    warn_at(t, in.title, "this is on no box, so it is taken as a title and left out");
  script result = {
      .kind = "boxes", .statements = in.statements.items, .count = in.statements.count};
  return task_copy(t, &result, 1, sizeof result);
}
