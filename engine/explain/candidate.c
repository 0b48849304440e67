// A candidate is a list of NAME=VALUE, parted by commas, semicolons or spaces. A value in square
// brackets stands for the items of an array.

#include "engine/explain/candidate.h"

#include "base/text.h"
#include "engine/explain/text/phrase.h"

#include <string.h>

typedef struct reader {
  const model *model;
  task *task;
  const char *at;
  bool *out; // for each atom
} reader;

static const char blanks[] = " \t\r\n";

static const char *trimmed(task *t, const char *text, size_t length) {
  while (length > 0 && strchr(blanks, text[length - 1]))
    length--;
  return text_copy(t, text, length);
}

static bool same_word(task *t, const char *a, const char *b) {
  return strcmp(text_fold(t, a), text_fold(t, b)) == 0;
}

// One that is spelt exactly so, or else the first that differs only in case; -1 if there is none.
static int find_variable(const reader *r, const char *name) {
  int loose = -1;
  for (int v = 0; v < r->model->variable_count; v++) {
    if (strcmp(phrase_name(r->model, v), name) == 0)
      return v;
    if (loose < 0 && same_word(r->task, phrase_name(r->model, v), name))
      loose = v;
    task_poll(r->task);
  }
  return loose;
}

static fact find_value(const reader *r, int variable, const char *text) {
  const model *m = r->model;
  const quantity *q = &m->variables[variable];
  int found = -1;
  for (int atom = q->first; atom < q->first + q->size; atom++) {
    const char *value = phrase_value(m, variable, m->values[atom]);
    bool is_bit = q->declared.is_bool && strcmp(text, m->values[atom] ? "1" : "0") == 0;
    if (strcmp(value, text) == 0 || is_bit)
      return fact_of_atom(m, atom);
    if (found < 0 && q->declared.about.labels && same_word(r->task, value, text))
      found = atom;
    task_poll(r->task);
  }
  if (found >= 0)
    return fact_of_atom(m, found);
  fact all = {(size_t)variable, m->values + q->first, (size_t)q->size, NULL};
  fail(r->task, FAULT_INPUT, "the candidate has %s = %s, but %s can only be %s",
       phrase_name(m, variable), text, phrase_name(m, variable), phrase_values(m, all));
}

static fact meaning_of(const reader *r, assignment named) {
  const model *m = r->model;
  fact meaning;
  if (m->wording->resolve && m->wording->resolve(&m->subject, named, &meaning))
    return meaning;
  int variable = find_variable(r, named.name);
  if (variable >= 0)
    return find_value(r, variable, named.value);
  nearest guess = {.word = named.name};
  for (int v = 0; v < m->variable_count; v++)
    nearest_offer(&guess, phrase_name(m, v));
  fail(r->task, FAULT_INPUT, "the candidate names '%s', which is not an unknown of the puzzle%s",
       named.name, text_width(named.name) > 1 ? nearest_hint(r->task, &guess) : "");
}

static void assign(const reader *r, assignment named) {
  fact meaning = meaning_of(r, named);
  const quantity *q = &r->model->variables[meaning.variable];
  size_t next = 0;
  for (int atom = q->first; atom < q->first + q->size; atom++)
    if (next < meaning.count && meaning.values[next] == r->model->values[atom])
      next++;
    else
      r->out[atom] = true;
  if (!memchr(r->out + q->first, false, (size_t)q->size))
    fail(r->task, FAULT_INPUT, "the candidate has %s = %s, which %s", named.name, named.value,
         meaning.count ? "does not go with the rest of it" : "is not one of its values");
}

static bool skip(reader *r, const char *marks) {
  r->at += strspn(r->at, blanks);
  bool found = *r->at && strchr(marks, *r->at);
  r->at += found;
  return found;
}

static void read_value(reader *r, const char *name, size_t depth) {
  task_limit(r->task, LIMIT_NESTING, depth, NOWHERE);
  if (skip(r, "[")) {
    size_t index = 0;
    do
      read_value(r, text_format(r->task, "%s[%zu]", name, index++), depth + 1);
    while (skip(r, ","));
    if (!skip(r, "]"))
      fail(r->task, FAULT_INPUT, "the candidate's list for %s has no ']'", name);
    return;
  }
  const char *closing = skip(r, "\"'") ? strchr(r->at, r->at[-1]) : NULL;
  size_t length = closing ? (size_t)(closing - r->at) : strcspn(r->at, ",;] \t\r\n");
  if (length == 0 && !closing)
    fail(r->task, FAULT_INPUT, "the candidate gives no value for %s", name);
  assign(r, (assignment){name, text_copy(r->task, r->at, length)});
  r->at += length + (closing != NULL);
}

int_list candidate_read(const model *m, const char *text) {
  task *t = m->subject.task;
  const char *own = m->wording->candidate ? m->wording->candidate(&m->subject, text) : NULL;
  reader r = {m, t, own ? own : text, NEW_ARRAY(t, bool, (size_t)m->atom_count)};
  skip(&r, "");
  do {
    size_t length = strcspn(r.at, "=,;");
    const char *name = trimmed(t, r.at, length);
    r.at += length;
    if (!*name || !skip(&r, "="))
      fail(t, FAULT_INPUT, "a candidate is written NAME=VALUE,NAME=VALUE, not '%s'", text);
    skip(&r, "=");
    read_value(&r, name, 0);
    skip(&r, ",;");
    skip(&r, "");
  } while (*r.at);

  int_list denied = {0};
  for (int atom = 0; atom < m->atom_count; atom++)
    if (r.out[atom])
      vec_push(t, &denied, atom);
  return denied;
}
