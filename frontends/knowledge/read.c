// Turns the steps of a `puzzle knowledge` into terms: the givens, what each agent sees, the
// announcements in order, and the filters at the end.

#include "base/text.h"
#include "frontends/knowledge/knowledge.h"

static const dialect knowledge_dialect = {
    .statements = STATEMENT_BIT(STATEMENT_SEES) | STATEMENT_BIT(STATEMENT_SAYS) |
                  STATEMENT_BIT(STATEMENT_ANNOUNCE) | STATEMENT_BIT(STATEMENT_REVEAL),
    .knowledge = true,
};

typedef VEC(const term *) key_list;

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
  return (line){.step = s, .condition = holds, .content = holds};
}

static line read_given(const knowledge *k, const step *s) {
  line given = read_condition(k, s);
  if (given.condition->modal)
    fail_at(k->task, s->statement->value->where,
            "a given cannot speak of knowledge, since the givens decide which worlds there are; "
            "use 'announce' or 'where'");
  return given;
}

static line read_says(const knowledge *k, const step *s) {
  line said = read_condition(k, s);
  said.condition = term_modal(k->program->evaluator->terms, (term){.kind = TERM_KNOWS,
                                                                   .operands = &said.content,
                                                                   .count = 1,
                                                                   .agents = &s->subject->index,
                                                                   .agent_count = 1});
  return said;
}

static line read_reveal(const knowledge *k, const step *s) {
  const value *shown = eval(k->program->evaluator, s->statement->value, s->scope);
  return (line){.step = s, .revealed = shown, .keys = value_keys(k->program->evaluator, shown)};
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
  case STATEMENT_SAYS:
    add_line(k->task, &k->announcements, read_says(k, s));
    break;
  case STATEMENT_REVEAL:
    add_line(k->task, &k->announcements, read_reveal(k, s));
    break;
  default:
    add_line(k->task, &k->announcements, read_condition(k, s));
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

knowledge *knowledge_read(task *t, const source *text, const settings *changes) {
  knowledge *k = NEW(t, knowledge);
  k->task = t;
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
  warn_of_late_sight(k);
  return k;
}

// Lines as people see them

const char *line_name(task *t, const line *l) {
  if (!l->part)
    return step_name(t, l->step);
  const char *turn = step_instance(t, l->step);
  return text_format(t, "line %zu, part %zu%s%s%s", l->step->statement->line, l->part,
                     *turn ? " (" : "", turn, *turn ? ")" : "");
}

const char *line_words(task *t, const line *l) {
  const statement *s = l->step->statement;
  return s->label ? text_format(t, "\"%s\"", s->label) : step_text(t, l->step, s->value);
}

const char *line_text(task *t, const line *l) {
  const statement *s = l->step->statement;
  const char *words = line_words(t, l);
  if (s->kind == STATEMENT_SAYS)
    return text_format(t, "%s says %s", l->step->subject->text, words);
  return text_format(t, "%s %s", statement_keyword(s->kind), words);
}

json_t *line_json(task *t, const line *l) {
  json_t *object = json_keep(t, json_object());
  json_put(t, object, "name", json_string(line_name(t, l)));
  json_put(t, object, "text", json_string(line_text(t, l)));
  json_put(t, object, "line", json_integer((json_int_t)l->step->statement->line));
  return object;
}
