// Turns the steps of a `puzzle knowledge` into terms: the givens, what each agent sees, the
// announcements in order, and the filters at the end.

#include "frontends/knowledge/knowledge.h"

#include <string.h>

static const dialect knowledge_dialect = {
    .statements = STATEMENT_BIT(STATEMENT_SEES) | STATEMENT_BIT(STATEMENT_SAYS) |
                  STATEMENT_BIT(STATEMENT_ANNOUNCE) | STATEMENT_BIT(STATEMENT_REVEAL) |
                  STATEMENT_BIT(STATEMENT_UNTIL),
    .knowledge = true,
};

typedef VEC(const term *) key_list;
typedef VEC(size_t) agent_list;

static void add_line(task *t, line_list *lines, line next) {
  line *previous = lines->count ? &vec_last(lines) : NULL;
  if (previous && previous->step->scope == next.step->scope &&
      previous->step->statement->line == next.step->statement->line) {
    previous->part += !previous->part;
    next.part = previous->part + 1;
  }
  vec_push(t, lines, next);
}

static line read_condition(const knowledge *k, const step *s) {
  const term *holds = eval_condition(k->program->evaluator, s->statement->value, s->scope);
  return (line){.step = s, .condition = holds};
}

static line read_given(const knowledge *k, const step *s) {
  line given = read_condition(k, s);
  if (given.condition->modal)
    fail_at(k->task, s->statement->value->where,
            "a given cannot speak of knowledge, since the givens decide which worlds there are; "
            "use 'announce' or 'where'");
  return given;
}

static void add_hearer(const knowledge *k, agent_list *hearers, const value *v, const expr *e) {
  if (v->open)
    fail_at(k->task, e->where, "who is told cannot depend on an unknown");
  if (v->kind == VALUE_OBJECT)
    vec_push(k->task, hearers, v->index);
  else if (v->kind != VALUE_LIST)
    fail_at(k->task, e->where, "expected an agent or a list of agents, but this is %s",
            value_noun(k->task, v));
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    add_hearer(k, hearers, v->items[i], e);
}

// Empty if the line is for everyone.
static team read_audience(const knowledge *k, const step *s) {
  const statement *said = s->statement;
  agent_list hearers = {0};
  for (size_t i = 0; i < said->item_count; i++) {
    const expr *e = said->items[i].value;
    add_hearer(k, &hearers, eval(k->program->evaluator, e, s->scope), e);
  }
  eval_expand(k->program->evaluator, hearers.count, said->where);
  if (said->item_count && !hearers.count)
    fail_at(k->task, said->items[0].value->where, "at least one agent must be told");
  return (team){hearers.items, hearers.count};
}

static line revealing(const knowledge *k, const step *s, const value *shown) {
  return (line){.step = s,
                .revealed = shown,
                .shown = {value_keys(k->program->evaluator, shown), read_audience(k, s)}};
}

static line read_announcement(const knowledge *k, const step *s) {
  evaluator *ev = k->program->evaluator;
  const term *said = read_condition(k, s).condition;
  if (s->statement->kind == STATEMENT_SAYS)
    said = term_modal(ev->terms, (term){.kind = TERM_KNOWS,
                                        .operands = &said,
                                        .count = 1,
                                        .agents = &s->subject->index,
                                        .agent_count = 1});
  if (!s->statement->item_count)
    return (line){.step = s, .condition = said};
  line whispered = revealing(k, s, value_of_condition(ev, said));
  whispered.claim = said;
  return whispered;
}

static line read_reveal(const knowledge *k, const step *s) {
  return revealing(k, s, eval(k->program->evaluator, s->statement->value, s->scope));
}

static line read_loop(const knowledge *k, const step *s) {
  line loop = read_condition(k, s);
  loop.body = s->body;
  return loop;
}

static void read_sighting(knowledge *k, const step *s, const expr *e, key_list *keys) {
  const value *seen = eval(k->program->evaluator, e, s->scope);
  vec_push(k->task, &k->sightings[s->subject->index], (sighting){s, e, seen});
  term_list own = value_keys(k->program->evaluator, seen);
  for (size_t i = 0; i < own.count; i++) {
    if (own.items[i]->modal)
      fail_at(k->task, e->where,
              "what an agent sees cannot depend on knowledge; to make it public, use 'reveal'");
    vec_push(k->task, keys, own.items[i]);
  }
}

static void read_sees(knowledge *k, const step *s, key_list *keys) {
  for (size_t i = 0; i < s->statement->item_count; i++)
    read_sighting(k, s, s->statement->items[i].value, keys);
  k->sights[s->subject->index] = (term_list){keys->items, keys->count};
}

static void read_step(knowledge *k, const step *s, key_list *keys) {
  switch (s->statement->kind) {
  case STATEMENT_GIVEN:
    add_line(k->task, &k->givens, read_given(k, s));
    break;
  case STATEMENT_WHERE:
    add_line(k->task, &k->wheres, read_condition(k, s));
    break;
  case STATEMENT_SEES:
    read_sees(k, s, &keys[s->subject->index]);
    break;
  case STATEMENT_UNTIL:
    add_line(k->task, &k->announcements, read_loop(k, s));
    break;
  case STATEMENT_REVEAL:
    add_line(k->task, &k->announcements, read_reveal(k, s));
    break;
  default:
    add_line(k->task, &k->announcements, read_announcement(k, s));
  }
}

// Someone who writes a second `sees` after an announcement most likely means "and now also sees".
static void warn_of_late_sight(const knowledge *k) {
  bool *declared = NEW_ARRAY(k->task, bool, k->program->agents.count);
  const step *first = k->announcements.count ? k->announcements.items[0].step : NULL;
  for (size_t i = 0; first && i < k->program->steps.count; i++) {
    const step *s = &k->program->steps.items[i];
    if (s->statement->kind != STATEMENT_SEES)
      continue;
    if (s > first && declared[s->subject->index]) {
      warn_at(k->task, s->statement->where,
              "%s sees this from the start, and not only from this line on", s->subject->text);
      return;
    }
    declared[s->subject->index] = true;
  }
}

static term_list asked_keys(task *t, const program *p) {
  key_list keys = {0};
  for (size_t i = 0; i < p->asks.count; i++)
    for (size_t j = 0; j < p->asks.items[i].keys.count; j++)
      vec_push(t, &keys, p->asks.items[i].keys.items[j]);
  return (term_list){keys.items, keys.count};
}

static const representation *representation_named(task *t, const char *name) {
  static const representation *const all[] = {&listed_worlds, &symbolic_worlds};
  for (size_t i = 0; name && i < COUNT_OF(all); i++)
    if (strcmp(name, all[i]->name) == 0)
      return all[i];
  if (name)
    fail_at(t, NOWHERE, "worlds are 'listed' or 'symbolic', and not '%s'", name);
  return NULL;
}

knowledge *knowledge_read(task *t, const source *text, const settings *changes) {
  knowledge *k = NEW(t, knowledge);
  k->task = t;
  k->how = representation_named(t, changes ? option_string(&changes->options, "worlds") : NULL);
  k->program = program_new(t, parse_script(t, text), &knowledge_dialect);
  program_unroll(k->program, changes);

  size_t agents = k->program->agents.count;
  k->sightings = NEW_ARRAY(t, sighting_list, agents);
  k->sights = NEW_ARRAY(t, term_list, agents);
  key_list *keys = NEW_ARRAY(t, key_list, agents);
  for (size_t i = 0; i < k->program->steps.count; i++) {
    task_poll(t);
    read_step(k, &k->program->steps.items[i], keys);
  }
  program_evaluate_asks(k->program);
  k->asked = asked_keys(t, k->program);
  warn_of_late_sight(k);
  return k;
}
