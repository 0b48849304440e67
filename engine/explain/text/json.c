// The explanation for a program, in the form that explain.h sets out.

#include "engine/explain/explanation.h"

#include "engine/explain/text/phrase.h"

static const char *name_of(const model *m, int variable) {
  return m->variables[variable].declared.about.name;
}

static json_t *value_json(const model *m, int variable, int64_t value) {
  const ir_declaration *declared = &m->variables[variable].declared;
  if (declared->about.labels)
    return json_string(phrase_value(m, variable, value));
  return declared->is_bool ? json_boolean(value)
                           : json_of_number(m->subject.task, number_of(value));
}

static void fill_values(const model *m, fact f, json_t *object) {
  task *t = m->subject.task;
  json_t *values = json_put(t, object, "values", json_array());
  for (size_t i = 0; i < f.count; i++)
    json_push(t, values, value_json(m, (int)f.variable, f.values[i]));
}

static void fill_fact(const model *m, fact f, json_t *object) {
  json_put(m->subject.task, object, "variable", json_string(name_of(m, (int)f.variable)));
  fill_values(m, f, object);
}

static void put_facts(const model *m, json_t *object, const char *key, fact_list facts) {
  task *t = m->subject.task;
  json_t *list = json_put(t, object, key, json_array());
  for (size_t i = 0; i < facts.count; i++)
    fill_fact(m, facts.items[i], json_push(t, list, json_object()));
}

static void put_variables(const model *m, json_t *object) {
  task *t = m->subject.task;
  json_t *list = json_put(t, object, "variables", json_array());
  for (int v = 0; v < m->variable_count; v++) {
    const quantity *q = &m->variables[v];
    json_t *item = json_push(t, list, json_object());
    json_put(t, item, "name", json_string(q->declared.about.name));
    fill_values(m, (fact){(size_t)v, m->values + q->first, (size_t)q->size, NULL}, item);
    if (q->declared.about.sentence)
      json_put(t, item, "text", json_string(q->declared.about.sentence));
  }
}

// The list of all constraints. Wherever else one is cited, it is the same object again.
static json_t *put_constraints(const model *m, json_t *object) {
  task *t = m->subject.task;
  json_t *list = json_put(t, object, "constraints", json_array());
  for (int index = 0; index < m->constraint_count; index++) {
    const ir_constraint *c = model_constraint(m, index);
    json_t *item = json_push(t, list, json_object());
    json_put(t, item, "name", json_string(c->name));
    json_put(t, item, "text", json_string(c->sentence));
    if (c->where.source)
      json_put(t, item, "line", json_of_count(t, span_position(c->where).line));
    json_t *names = json_put(t, item, "variables", json_array());
    ir_set mentioned = ir_mentions(t, m->subject.graph, c->holds);
    for (size_t i = 0; i < mentioned.count; i++)
      json_push(t, names, json_string(name_of(m, (int)mentioned.items[i])));
  }
  return list;
}

static json_t *citation(json_t *all, int index) {
  return index < 0 ? json_null() : json_incref(json_array_get(all, (size_t)index));
}

static void put_cited(task *t, json_t *all, json_t *object, const char *key, int_list cited) {
  json_t *list = json_put(t, object, key, json_array());
  for (size_t i = 0; i < cited.count; i++)
    json_push(t, list, citation(all, cited.items[i]));
}

static void put_cases(const model *m, json_t *object, case_list cases) {
  task *t = m->subject.task;
  json_t *list = cases.count > 0 ? json_put(t, object, "cases", json_array()) : NULL;
  for (size_t i = 0; i < cases.count; i++) {
    json_t *item = json_push(t, list, json_object());
    fill_fact(m, cases.items[i].assumes, json_put(t, item, "assumes", json_object()));
    json_put(t, item, "text", json_string(cases.items[i].text));
    put_cases(m, item, cases.items[i].cases);
  }
}

static void put_columns(const model *m, json_t *object, const step *s) {
  task *t = m->subject.task;
  int_list columns = {0};
  for (size_t i = 0; i < s->constraints.count && m->wording->column; i++) {
    size_t column = m->wording->column(&m->subject, model_constraint(m, s->constraints.items[i]));
    if (column > 0)
      vec_push(t, &columns, (int)column);
  }
  int_list_sort(&columns);
  json_t *list = columns.count > 0 ? json_put(t, object, "columns", json_array()) : NULL;
  for (size_t i = 0; i < columns.count; i++)
    json_push(t, list, json_integer(columns.items[i]));
}

static void put_steps(const model *m, const passage *from, json_t *all, json_t *list) {
  task *t = m->subject.task;
  for (size_t i = 0; i < from->steps.count; i++) {
    const step *s = &from->steps.items[i];
    const paragraph *told = &from->paragraphs[i];
    json_t *item = json_push(t, list, json_object());
    json_put(t, item, "text", json_string(told->text));
    put_cited(t, all, item, "constraints", s->constraints);
    put_facts(m, item, "facts", facts_without(m, s->uses));
    put_facts(m, item, "derives", facts_without(m, s->gives));
    put_cases(m, item, told->cases);
    if (*told->then)
      json_put(t, item, "then", json_string(told->then));
    put_columns(m, item, s);
    if (s->absurd)
      json_put(t, item, "contradiction", json_true());
    if (move_is_choice(s->moves.items))
      json_put(t, item, "choice", json_true());
  }
}

static void put_why(const model *m, const candidate_check *why, json_t *all, json_t *object) {
  task *t = m->subject.task;
  json_t *item = json_put(t, object, "why", json_object());
  put_facts(m, item, "candidate", why->candidate);
  json_put(t, item, "possible", json_boolean(why->fails < 0));
  json_t *passes = json_put(t, item, "passes", json_array());
  for (int c = 0; c < m->constraint_count && c != why->fails; c++)
    json_push(t, passes, citation(all, c));
  json_put(t, item, "fails", citation(all, why->fails));
  json_put(t, item, "text", json_string(why->text));
}

static void put_candidates(const explanation *e, json_t *all, json_t *object) {
  const model *m = e->model;
  task *t = m->subject.task;
  json_t *list = json_put(t, object, "candidates", json_array());
  for (size_t i = 0; i < e->candidates.count; i++) {
    const candidate_check *tried = &e->candidates.items[i];
    json_t *item = json_push(t, list, json_object());
    json_t *values = json_put(t, item, "values", json_object());
    for (int v = 0; v < m->variable_count; v++)
      if (!m->variables[v].declared.about.derived)
        json_put(t, values, name_of(m, v), value_json(m, v, model_value_in(m, tried->values, v)));
    json_put(t, item, "contradicts", citation(all, tried->fails));
    json_put(t, item, "text", json_string(tried->text));
    if (m->wording->case_label)
      m->wording->case_label(&m->subject, tried->values, item);
  }
}

static void put_ambiguity(const explanation *e, json_t *all, json_t *object) {
  const model *m = e->model;
  task *t = m->subject.task;
  put_facts(m, object, "forced", e->forced);
  if (e->reached) {
    put_steps(m, &e->worked, all, json_put(t, object, "worked", json_array()));
    json_put(t, object, "worked_solution", json_incref(puzzle_answer(e->puzzle, t, e->reached)));
  }
  json_t *list = e->answers.kept > 0 ? json_put(t, object, "all_solutions", json_array()) : NULL;
  for (size_t i = 0; i < e->answers.kept; i++)
    json_push(t, list, json_incref(puzzle_answer(e->puzzle, t, e->answers.cases[i])));
  put_facts(m, object, "hints", e->hints.facts);
  json_put(t, object, "fewest_hints", json_boolean(e->hints.fewest));
  json_t *lines = e->hints.lines ? json_put(t, object, "hint_lines", json_array()) : NULL;
  for (size_t i = 0; lines && i < e->hints.facts.count; i++)
    json_push(t, lines, json_string(e->hints.lines[i]));
}

void explanation_write_json(const explanation *e, const report *out) {
  const model *m = e->model;
  put_variables(m, out->json);
  json_t *all = put_constraints(m, out->json);
  put_steps(m, &e->main, all, json_put(out->task, out->json, "steps", json_array()));
  if (e->why) {
    put_why(m, e->why, all, out->json);
  } else if (e->found.count == 0) {
    put_cited(out->task, all, out->json, "conflict", e->conflict);
  } else if (e->found.count > 1) {
    put_ambiguity(e, all, out->json);
  }
  if (e->candidates.count > 0)
    put_candidates(e, all, out->json);
}
