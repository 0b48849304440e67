// An agent's side of the story, in words.

#include "frontends/knowledge/explain/outlook.h"

#include <string.h>

enum { SIGHTINGS_MOST = 8 };

world_set outlook_doubts(const narrator *n, const stage *at, team agents, const int64_t *world) {
  return worlds_like(n->task, at->alive, stage_view(at, agents), world);
}

// An array of unknowns with one item hidden, as when everyone sees the others' hats.
typedef struct blind_spot {
  const quantity *array; // NULL if the sighting is no such thing
  size_t hidden;
} blind_spot;

static bool is_same_unknown(const narrator *n, const value *a, const value *b) {
  evaluator *ev = n->k->program->evaluator;
  if (a->kind != b->kind || a->kind == VALUE_LIST)
    return false;
  term_list first = value_keys(ev, a), second = value_keys(ev, b);
  return first.count == 1 && second.count == 1 && first.items[0] == second.items[0];
}

static blind_spot blind_spot_of(const narrator *n, const value *seen) {
  for (size_t u = 0; seen->kind == VALUE_LIST && !seen->present && u < n->unknowns.count; u++) {
    const value *whole = n->unknowns.items[u].value;
    if (whole->kind != VALUE_LIST || whole->count != seen->count + 1)
      continue;
    size_t hidden = 0, end = seen->count;
    while (hidden < end && is_same_unknown(n, seen->items[hidden], whole->items[hidden]))
      hidden++;
    while (end > hidden && is_same_unknown(n, seen->items[end - 1], whole->items[end]))
      end--;
    if (end == hidden)
      return (blind_spot){&n->unknowns.items[u], hidden};
  }
  return (blind_spot){0};
}

static const char *sighting_name(const narrator *n, const sighting *seen) {
  blind_spot spot = blind_spot_of(n, seen->value);
  if (spot.array)
    return text_format(n->task, "%s but for %s[%zu]", spot.array->name, spot.array->name,
                       spot.hidden);
  return step_text(n->task, seen->step, seen->expr);
}

// With a ? for what is hidden, so that it lines up with the worlds.
static const char *sighting_text(const narrator *n, const sighting *seen, const int64_t *world) {
  blind_spot spot = blind_spot_of(n, seen->value);
  if (!spot.array)
    return brief_text(n, narrator_value(n, seen->value, world));
  value shown = *narrator_value(n, spot.array->value, world);
  const value **items = task_copy(n->task, shown.items, shown.count, sizeof *items);
  items[spot.hidden] = NULL;
  shown.items = items;
  return brief_text(n, &shown);
}

const char *outlook_subject(const narrator *n, size_t agent) {
  const sighting_list *seen = &n->k->sightings[agent];
  text_vector names = {0};
  for (size_t i = 0; i < seen->count && i < SIGHTINGS_MOST; i++)
    vec_push(n->task, &names, sighting_name(n, &seen->items[i]));
  return seen->count ? some_text(n, names.items, seen->count, SIGHTINGS_MOST, "and") : "nothing";
}

const value *outlook_value(const narrator *n, size_t agent, const int64_t *world) {
  const sighting_list *seen = &n->k->sightings[agent];
  const value **items = NEW_ARRAY(n->task, const value *, seen->count);
  for (size_t i = 0; i < seen->count; i++)
    items[i] = narrator_value(n, seen->items[i].value, world);
  if (seen->count == 1)
    return items[0];
  value list = {.kind = VALUE_LIST, .defined = &term_true, .items = items, .count = seen->count};
  return task_copy(n->task, &list, 1, sizeof list);
}

bool outlook_is_one_value(const narrator *n, size_t agent) {
  const sighting_list *seen = &n->k->sightings[agent];
  return seen->count == 1 && seen->items[0].value->kind != VALUE_BOOLEAN;
}

const char *outlook_sight(const narrator *n, size_t agent, const int64_t *world) {
  const sighting_list *seen = &n->k->sightings[agent];
  if (seen->count == 0)
    return "nothing";
  if (outlook_is_one_value(n, agent))
    return sighting_text(n, &seen->items[0], world);
  text_vector facts = {0};
  for (size_t i = 0; i < seen->count && i < SIGHTINGS_MOST; i++)
    vec_push(n->task, &facts,
             text_format(n->task, "%s is %s", sighting_name(n, &seen->items[i]),
                         sighting_text(n, &seen->items[i], world)));
  return text_format(n->task, "that %s",
                     some_text(n, facts.items, seen->count, SIGHTINGS_MOST, "and"));
}

// The agent's one sighting, if it is arithmetic on just the unknowns, each once and in order. With
// the values written in, it then names a world.
static const expr *telling_formula(const narrator *n, size_t agent) {
  if (!outlook_is_one_value(n, agent))
    return NULL;
  const sighting *seen = &n->k->sightings[agent].items[0];
  const expr *e = seen->expr;
  if (seen->step->scope || (e->kind != EXPR_SUM && e->kind != EXPR_PRODUCT) ||
      e->count != n->unknowns.count)
    return NULL;
  for (size_t i = 0; i < e->count; i++)
    if (e->operands[i]->kind != EXPR_NAME ||
        strcmp(e->operands[i]->text, n->unknowns.items[i].name) != 0)
      return NULL;
  return e;
}

const char *outlook_option(const narrator *n, size_t agent, const int64_t *world) {
  const expr *formula = telling_formula(n, agent);
  if (!formula)
    return world_text(n, world);
  buffer out = {.task = n->task};
  for (size_t i = 0; i < formula->count; i++) {
    if (i)
      buffer_printf(&out, " %s ", expr_operator_text(formula->operators[i - 1]));
    const char *shown = brief_text(n, narrator_value(n, n->unknowns.items[i].value, world));
    buffer_printf(&out, strpbrk(shown, "-/") ? "(%s)" : "%s", shown);
  }
  return buffer_text(&out);
}

const char *outlook_options(const narrator *n, size_t agent, world_set options, size_t most) {
  const world_list first = worlds_list(n->task, options, (excerpt){.most = most});
  text_vector names = {0};
  for (size_t i = 0; i < first.count; i++)
    vec_push(n->task, &names, outlook_option(n, agent, world_at(first, i)));
  return many_text(n, names.items, worlds_count(n->task, options), most, "or");
}
