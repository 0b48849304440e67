// Puts worlds and values into words.

#include "frontends/knowledge/explain/narrator.h"

#include "frontends/knowledge/probe.h"

enum { FACTS_MOST = 20, AGENTS_MOST = 4 };

static quantity quantity_of(const narrator *n, const char *name, const value *v) {
  return (quantity){name, v, value_keys(n->k->program->evaluator, v)};
}

static void add_scalars(narrator *n, const char *name, const value *v, size_t dimensions) {
  task_poll(n->task);
  if (dimensions == 0) {
    vec_push(n->task, &n->scalars, quantity_of(n, name, v));
    return;
  }
  for (size_t i = 0; i < v->count; i++)
    add_scalars(n, text_format(n->task, "%s[%zu]", name, i), v->items[i], dimensions - 1);
}

narrator narrator_new(knowledge *k, const report *out) {
  const story *s = knowledge_story(k);
  narrator n = {.task = out->task,
                .k = k,
                .story = s,
                .start = s->model->start,
                .page = out->page,
                .json = out->json};
  for (size_t i = 0; i < k->program->unknowns.count; i++) {
    const unknown *u = &k->program->unknowns.items[i];
    const value *v = eval(k->program->evaluator, expr_name(k->task, u->name, u->where), NULL);
    vec_push(n.task, &n.unknowns, quantity_of(&n, u->name, v));
    add_scalars(&n, u->name, v, u->dimensions);
  }
  return n;
}

narrator narrator_aside(const narrator *n) {
  task_check(n->task);
  narrator aside = *n;
  aside.task = task_open(n->task);
  return aside;
}

json_t *narrator_array(const narrator *n, const char *field) {
  json_t *array = json_object_get(n->json, field);
  return array ? array : json_put(n->task, n->json, field, json_array());
}

void narrate(const narrator *n, const char *field, const char *sentence) {
  if (n->page)
    page_say(n->page, TONE_PLAIN, "%s", sentence);
  else
    json_push(n->task, narrator_array(n, field), json_string(sentence));
}

const value *narrator_value(const narrator *n, const value *v, const int64_t *world) {
  return probe_value(n->task, n->story->end, world, v);
}

static bool is_list_of_booleans(const value *list) {
  for (size_t i = 0; i < list->count; i++)
    if (list->items[i] && list->items[i]->kind != VALUE_BOOLEAN)
      return false;
  return list->count > 0;
}

const char *brief_text(const narrator *n, const value *fixed) {
  if (!fixed)
    return "?";
  if (fixed->kind != VALUE_LIST)
    return value_text(n->task, fixed);
  buffer out = {.task = n->task};
  if (is_list_of_booleans(fixed)) {
    for (size_t i = 0; i < fixed->count; i++)
      buffer_add(&out, !fixed->items[i] ? "?" : fixed->items[i]->number.small ? "T" : "F");
    return buffer_text(&out);
  }
  for (size_t i = 0; i < fixed->count; i++)
    buffer_printf(&out, "%s%s", i ? "," : "", brief_text(n, fixed->items[i]));
  return text_format(n->task, "[%s]", buffer_text(&out));
}

const char *world_text(const narrator *n, const int64_t *world) {
  buffer out = {.task = n->task};
  for (size_t i = 0; i < n->unknowns.count; i++)
    buffer_printf(&out, "%s%s", i ? "," : "",
                  brief_text(n, narrator_value(n, n->unknowns.items[i].value, world)));
  return text_format(n->task, n->unknowns.count == 1 ? "%s" : "(%s)", buffer_text(&out));
}

const char *some_text(const narrator *n, const char *const *items, size_t count, size_t most,
                      const char *conjunction) {
  return many_text(n, items, number_of((int64_t)count), most, conjunction);
}

const char *many_text(const narrator *n, const char *const *items, number count, size_t most,
                      const char *conjunction) {
  if (count_capped(count) <= most)
    return text_list(n->task, items, (size_t)count_capped(count), conjunction);
  buffer out = {.task = n->task};
  for (size_t i = 0; i + 1 < most; i++)
    buffer_printf(&out, "%s%s", i ? ", " : "", items[i]);
  const number others = number_subtract(n->task, count, number_of((int64_t)most - 1));
  buffer_printf(&out, " %s %s others", conjunction, count_text(n->task, others));
  return buffer_text(&out);
}

const char *worlds_text(const narrator *n, world_set some, size_t most) {
  const world_list first = worlds_list(n->task, some, (excerpt){.most = most});
  const char **names = NEW_ARRAY(n->task, const char *, first.count);
  for (size_t i = 0; i < first.count; i++)
    names[i] = world_text(n, world_at(first, i));
  return many_text(n, names, worlds_count(n->task, some), most, "and");
}

const char *team_text(const narrator *n, team agents) {
  text_vector names = {0};
  for (size_t i = 0; i < agents.count && i < AGENTS_MOST; i++)
    vec_push(n->task, &names, n->k->program->agents.items[agents.agents[i]]);
  return some_text(n, names.items, agents.count, AGENTS_MOST, "and");
}

world_set worlds_agreeing(const narrator *n, world_set among, term_list terms, const stage *at,
                          const int64_t *world) {
  task *scratch = task_open(n->task);
  const grouping *by = worlds_group(scratch, among, (likeness){.terms = terms, .at = at});
  const world_set alike = worlds_like(n->task, among, by, world);
  task_close(scratch);
  return alike;
}

const char *facts_text(const narrator *n, quantity_list some, const int64_t *world) {
  text_vector facts = {0};
  for (size_t i = 0; i < some.count && i < FACTS_MOST; i++) {
    const char *shown = brief_text(n, narrator_value(n, some.items[i].value, world));
    vec_push(n->task, &facts, text_format(n->task, "%s = %s", some.items[i].name, shown));
  }
  return some_text(n, facts.items, some.count, FACTS_MOST, "and");
}

void facts_put(const narrator *n, json_t *object, const char *field, quantity_list some,
               const int64_t *world) {
  task *t = n->task;
  json_t *facts = json_put(t, object, field, json_array());
  for (size_t i = 0; i < some.count; i++) {
    json_t *fact = json_push(t, facts, json_object());
    json_put(t, fact, "variable", json_string(some.items[i].name));
    json_t *values = json_put(t, fact, "values", json_array());
    json_push(t, values, value_json(t, narrator_value(n, some.items[i].value, world)));
  }
}
