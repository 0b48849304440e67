// A logic puzzle is explained in its author's words: the names of the unknowns, and each clue by
// its label or its text.

#include "frontends/wording.h"

#include "base/text.h"
#include "frontends/logic/corollaries.h"
#include "frontends/logic/grid.h"
#include "frontends/logic/logic.h"
#include "ir/domain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 10, SHORTEST_RUN = 4 };

static const char LINE[] = "line ";

static const char *domain_of(task *t, const variable *v) {
  if (v->boolean)
    return "true or false";
  const ir_variable *about = &v->about;
  uint64_t count = values_count(about);
  if (count > MOST_LISTED && (about->labels || about->values))
    return text_format(t, "one of %" PRIu64 " values", count);
  if (count > 2 && !about->labels && !about->values)
    return text_format(t, "from %" PRId64 " to %" PRId64, about->least, about->greatest);
  const char *names[MOST_LISTED];
  for (size_t i = 0; i < count; i++)
    names[i] = about->labels ? about->labels[i] : text_format(t, "%" PRId64, values_at(about, i));
  return text_list(t, names, (size_t)count, "or");
}

static const char *name_of(task *t, const program *p, const unknown *u) {
  size_t count = 1;
  for (size_t i = 0; i < u->dimensions; i++)
    count *= u->sizes[i];
  const char *first = p->variables.items[u->first].about.name;
  if (count == 1)
    return first;
  return text_format(t, "%s to %s", first, p->variables.items[u->first + count - 1].about.name);
}

static bool has_variables(const unknown *u) {
  for (size_t i = 0; i < u->dimensions; i++)
    if (u->sizes[i] == 0)
      return false;
  return u->column == 0;
}

// Neighbours with the same values share an item.
static void list_unknowns(task *t, const program *p, page *out) {
  VEC(const char *) names = {0};
  const char *domain = NULL;
  for (size_t i = 0; i <= p->unknowns.count; i++) {
    const unknown *u = i < p->unknowns.count ? &p->unknowns.items[i] : NULL;
    if (u && !has_variables(u))
      continue;
    const char *next = u ? domain_of(t, &p->variables.items[u->first]) : NULL;
    if (domain && (!next || strcmp(domain, next) != 0)) {
      page_item(out, 0, 0, "%s: %s", text_list(t, names.items, names.count, "and"), domain);
      names.count = 0;
    }
    if (u)
      vec_push(t, &names, name_of(t, p, u));
    domain = next;
  }
}

// The clues that a loop makes of one line share an item.
static void list_clues(task *t, const logic_puzzle *puzzle, page *out) {
  const clue *clues = puzzle->clues.items;
  for (size_t i = 0, end; i < puzzle->clues.count; i = end) {
    const statement *s = clues[i].step->statement;
    for (end = i + 1; end < puzzle->clues.count && clues[end].step->statement->value == s->value;)
      end++;
    const step *last = clues[end - 1].step;
    const char *text = s->label ? s->label : step_text(t, clues[i].step, s->value);
    if (last != clues[i].step && !s->label)
      text = text_format(t, "%s, for each turn of its loop", expr_text(t, s->value));
    else if (s->label && strcmp(s->label, last->statement->label) != 0)
      text = text_format(t, "from “%s” to “%s”", s->label, last->statement->label);
    page_item(out, 0, 0, "Line %zu: %s", span_position(s->where).line, text);
  }
}

static void set_out(const subject *s, page *out) {
  const logic_puzzle *puzzle = s->puzzle;
  page_heading(out, "The unknowns");
  list_unknowns(s->task, puzzle->program, out);
  grid_introduce(s, out);
  if (puzzle->clues.count > 0)
    page_heading(out, "The clues");
  list_clues(s->task, puzzle, out);
}

// A citation often stands in brackets, so "line 5 (i = 2)" becomes "line 5 with i = 2".
static const char *unbracketed(task *t, const char *name) {
  const char *open = strchr(name, '('), *close = strrchr(name, ')');
  if (!open || !close)
    return name;
  return text_format(t, "%.*s%s %.*s%s", (int)(open - name), name,
                     strchr(open, '=') ? "with" : "in", (int)(close - open - 1), open + 1,
                     close + 1);
}

// The number of a name like "line 5", or 0.
static size_t bare_line(const char *name) {
  char *end = NULL;
  size_t line = strncmp(name, LINE, strlen(LINE)) == 0 ? strtoul(name + strlen(LINE), &end, 10) : 0;
  return end && !*end ? line : 0;
}

// "lines 3, 4 and 7 to 12", if there are several names and each is a bare line.
static const char *as_lines(task *t, const char *const *names, size_t count) {
  VEC(const char *) runs = {0};
  for (size_t i = 0, end; i < count; i = end) {
    size_t first = bare_line(names[i]);
    if (first == 0 || count == 1)
      return NULL;
    for (end = i + 1; end < count && bare_line(names[end]) == first + end - i;)
      end++;
    end = end - i < SHORTEST_RUN ? i + 1 : end;
    vec_push(t, &runs,
             end == i + 1 ? text_format(t, "%zu", first)
                          : text_format(t, "%zu to %zu", first, first + end - i - 1));
  }
  return text_format(t, "lines %s", text_list(t, runs.items, runs.count, "and"));
}

// Many clues that come from one line are cited as that line.
static const char *cite(const subject *s, const ir_constraint *const *constraints, size_t count) {
  VEC(const char *) names = {0};
  for (size_t i = 0, end; i < count; i = end) {
    size_t length = strcspn(constraints[i]->name, "(,");
    for (end = i + 1; end < count && strcspn(constraints[end]->name, "(,") == length &&
                      strncmp(constraints[i]->name, constraints[end]->name, length) == 0;)
      end++;
    const char *name = end - i > 1 ? text_copy(s->task, constraints[i]->name,
                                               length - (constraints[i]->name[length] == '('))
                                   : unbracketed(s->task, constraints[i]->name);
    vec_push(s->task, &names, name);
  }
  const char *lines = as_lines(s->task, names.items, names.count);
  return lines ? lines : text_list(s->task, names.items, names.count, "and");
}

// The unknowns of a table share one variable, whose values are its rows.
static bool resolve(const subject *s, assignment named, fact *meaning) {
  const program *p = ((const logic_puzzle *)s->puzzle)->program;
  for (size_t i = 0; i < p->unknowns.count; i++) {
    const unknown *u = &p->unknowns.items[i];
    if (!u->in_table || strcmp(u->name, named.name) != 0)
      continue;
    const variable *table = &p->variables.items[u->first];
    VEC(int64_t) rows = {0};
    for (int64_t row = 0; row <= table->about.greatest; row++)
      if (strcmp(value_text(s->task, table->options[row]->items[u->column]), named.value) == 0)
        vec_push(s->task, &rows, row);
    *meaning = (fact){u->first, rows.items, rows.count, NULL};
    return true;
  }
  return false;
}

// A few words that end in a number name a thing, and do not make a statement.
static const char *title(const ir_constraint *c) {
  size_t spaces = 0, length = strlen(c->sentence);
  for (size_t i = 0; i < length; i++)
    spaces += c->sentence[i] == ' ';
  bool numbered = length > 0 && c->sentence[length - 1] >= '0' && c->sentence[length - 1] <= '9';
  return numbered && spaces <= 2 && !strchr(c->sentence, '(') ? c->sentence : NULL;
}

static const char *hint(const subject *s, fact f) {
  const variable *v = &((const logic_puzzle *)s->puzzle)->program->variables.items[f.variable];
  if (v->boolean)
    return text_format(s->task, "given %s%s", f.values[0] ? "" : "!", v->about.name);
  if (v->options)
    return text_format(s->task, "given %s == %s", v->about.name,
                       value_source(s->task, v->options[f.values[0]]));
  return text_format(s->task, "given %s == %" PRId64, v->about.name, f.values[0]);
}

const wording logic_wording = {
    .set_out = set_out,
    .names = grid_names,
    .region = grid_region,
    .title = title,
    .cite = cite,
    .corollaries = graph_corollaries,
    .resolve = resolve,
    .hint = hint,
};
