// Looks the names and values of a candidate up. A list stands for the items of an array.

#include "engine/explain/premise.h"

#include "base/text.h"
#include "engine/explain/text/phrase.h"
#include "frontends/candidate.h"

#include <string.h>

typedef struct reader {
  const model *model;
  task *task;

  bool *out; // for each atom
} reader;

static bool same_word(task *t, const char *a, const char *b) {
  return strcmp(text_fold(t, a), text_fold(t, b)) == 0;
}

// One that is spelt exactly so, or else the first that differs only in case; -1 if there is none.
static int find_variable(const reader *r, const char *name) {
  int loose = -1;
  for (int v = 0; v < r->model->variable_count; v++) {
    const char *declared = r->model->variables[v].declared.about.name;
    if (strcmp(declared, name) == 0)
      return v;
    if (loose < 0 &&
        (same_word(r->task, declared, name) || same_word(r->task, phrase_name(r->model, v), name)))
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

static void assign_all(const reader *r, const char *name, const candidate_value *value) {
  if (value->text || value->items.count == 0)
    assign(r, (assignment){name, value->text ? value->text : "[]"});
  for (size_t i = 0; i < value->items.count; i++)
    assign_all(r, text_format(r->task, "%s[%zu]", name, i), &value->items.items[i]);
}

int_list premise_of(const model *m, const char *candidate) {
  task *t = m->subject.task;
  const char *own = m->wording->candidate ? m->wording->candidate(&m->subject, candidate) : NULL;
  candidate_parts parts = candidate_read(t, own ? own : candidate);
  reader r = {m, t, NEW_ARRAY(t, bool, (size_t)m->atom_count)};
  for (size_t i = 0; i < parts.count; i++)
    assign_all(&r, span_text(t, parts.items[i].name), &parts.items[i].value);

  int_list denied = {0};
  for (int atom = 0; atom < m->atom_count; atom++)
    if (r.out[atom])
      vec_push(t, &denied, atom);
  return denied;
}
