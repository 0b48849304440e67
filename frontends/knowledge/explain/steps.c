// Goes through the lines: what each rules out, with one world as an example, and what is left.
// Many worlds are summed up by what the agents may still be seeing, and by what is asked.

#include "frontends/knowledge/explain/outlook.h"
#include "frontends/knowledge/explain/witness.h"
#include "frontends/knowledge/probe.h"

enum {
  WORLDS_MOST = 10,       // are listed
  VALUES_MOST = 20,       // are listed
  VALUES_AT_A_GLANCE = 4, // need not be counted
  AGENTS_MOST = 4,        // among more, only the speaker's sight is summed up
  STEPS_AT_EACH_END = 20  // of a long puzzle, on a page
};

// One line, with the worlds before and after it.
typedef struct change {
  size_t index;
  const line *line;
  const set_word *before, *after;
  size_t had, left;
} change;

// What a line does to the values that some terms can have.
typedef struct tally {
  size_t had, left;
  world_list kept, lost; // a world for each value, in order of value; empty if there are many
} tally;

// Tallies

static bool comes_before(const narrator *n, term_list keys, size_t a, size_t b) {
  for (size_t i = 0; i < keys.count; i++) {
    int order = number_compare(probe_term(n->task, n->story->end, a, keys.items[i]),
                               probe_term(n->task, n->story->end, b, keys.items[i]));
    if (order)
      return order < 0;
  }
  return false;
}

// A world from `among` for each of the classes, which it uses up.
static world_list examples_of(const narrator *n, term_list keys, const set_word *among,
                              set_word *classes) {
  const partition *p = stage_partition(n->story->model->start, keys);
  const size_t count = set_count(classes, p->classes);
  world_list found = {0};
  if (count > VALUES_MOST)
    return found;
  for (set_walk w = set_begin(among, n->all->count); found.count < count && set_next(&w);) {
    if (!set_has(classes, p->class_of[w.item]))
      continue;
    set_remove(classes, p->class_of[w.item]);
    vec_push(n->task, &found, 0);
    size_t place = found.count - 1;
    for (; place && comes_before(n, keys, w.item, found.items[place - 1]); place--)
      found.items[place] = found.items[place - 1];
    found.items[place] = (uint32_t)w.item;
  }
  return found;
}

static tally tally_of(const narrator *n, const change *c, term_list keys) {
  const partition *p = stage_partition(n->story->model->start, keys);
  const set_word *had = partition_met(n->task, n->all, c->before, p);
  set_word *kept = partition_met(n->task, n->all, c->after, p);
  set_word *lost = set_minus(n->task, had, kept, p->classes);
  tally result = {.had = set_count(had, p->classes), .left = set_count(kept, p->classes)};
  result.kept = examples_of(n, keys, c->after, kept);
  result.lost = examples_of(n, keys, c->before, lost);
  return result;
}

// What is tallied: an agent's sight, or else something asked.
typedef struct topic {
  const char *name;
  size_t agent;
  const ask *asked;
} topic;

static const value *topic_value(const narrator *n, topic about, size_t world) {
  return about.asked ? narrator_value(n, about.asked->value, world)
                     : outlook_value(n, about.agent, world);
}

static const char *values_text(const narrator *n, topic about, world_list examples) {
  text_vector values = {0};
  for (size_t i = 0; i < examples.count; i++)
    vec_push(n->task, &values, brief_text(n, topic_value(n, about, examples.items[i])));
  return text_list(n->task, values.items, values.count, "or");
}

static const char *tally_text(const narrator *n, topic about, const tally *values) {
  if (values->kept.count > VALUES_AT_A_GLANCE)
    return text_format(n->task, "%s must be one of %zu values: %s.", about.name, values->left,
                       values_text(n, about, values->kept));
  if (values->kept.count)
    return text_format(n->task, "%s must be %s.", about.name, values_text(n, about, values->kept));
  if (values->lost.count)
    return text_format(n->task, "%s can no longer be %s.", about.name,
                       values_text(n, about, values->lost));
  return text_format(n->task, "%s is down from %zu possible values to %zu.", about.name,
                     values->had, values->left);
}

// `seen` is the step's array in the JSON, or NULL.
static void narrate_topic(const narrator *n, const change *c, topic about, json_t *seen) {
  task *t = n->task;
  tally values = tally_of(n, c, about.asked ? about.asked->keys : n->k->sights[about.agent]);
  if (values.left == values.had)
    return;
  if (n->page) {
    page_item(n->page, 1, 0, "%s", tally_text(n, about, &values));
    return;
  }
  json_t *item = json_push(t, seen, json_object());
  if (about.asked)
    json_put(t, item, "ask", json_string(about.asked->name));
  else
    json_put(t, item, "agent", json_string(n->k->program->agents.items[about.agent]));
  json_put(t, item, "count", json_of_count(t, values.left));
  json_t *list = values.kept.count ? json_put(t, item, "values", json_array()) : NULL;
  for (size_t i = 0; i < values.kept.count; i++)
    json_push(t, list, value_json(t, topic_value(n, about, values.kept.items[i])));
  json_put(t, item, "text", json_string(tally_text(n, about, &values)));
}

static void narrate_topics(const narrator *n, const change *c, json_t *seen) {
  const program *p = n->k->program;
  if (c->left == c->had || c->left <= 1)
    return;
  const value *speaker = c->line->step->subject;
  for (size_t i = 0; i < p->agents.count; i++) {
    if (p->agents.count > AGENTS_MOST && !(speaker && speaker->index == i))
      continue;
    if (n->page && c->left <= WORLDS_MOST && n->k->sights[i].count > 1)
      continue; // it would say no more than the list of worlds
    const char *name =
        text_format(n->task, "What %s sees, %s,", p->agents.items[i], outlook_subject(n, i));
    narrate_topic(n, c, (topic){.name = name, .agent = i}, seen);
  }
  for (size_t i = 0; p->has_ask && i < p->asks.count; i++) {
    const ask *asked = &p->asks.items[i];
    const char *name = text_format(n->task, "What is asked, %s,", asked->name);
    if (!terms_are_modal(asked->keys))
      narrate_topic(n, c, (topic){.name = name, .asked = asked}, seen);
  }
}

// Lines

static const char *reveal_text(const narrator *n, const change *c) {
  const partition *shown = n->story->stages[c->index + 1]->shown;
  size_t groups = set_count(partition_met(n->task, n->all, c->after, shown), shown->classes);
  if (groups == 1)
    return "No world goes, and nobody learns anything, since it is the same in them all.";
  return text_format(n->task,
                     "No world goes, but what has been revealed now splits the %zu worlds into %zu "
                     "groups that everyone can tell apart.",
                     c->left, groups);
}

static const char *loss_text(const narrator *n, const change *c) {
  const set_word *gone = set_minus(n->task, c->before, c->after, n->all->count);
  const size_t count = c->had - c->left, example = set_first(gone, n->all->count);
  buffer out = {.task = n->task};
  if (c->line->step->statement->kind == STATEMENT_WHERE)
    buffer_add(&out, "The agents do not know this, but we do. ");
  buffer_printf(&out, "It rules out %s",
                count <= WORLDS_MOST ? worlds_text(n, gone, WORLDS_MOST)
                                     : world_count_text(n, count));
  if (!c->line->condition->modal) {
    buffer_add(&out, ", where it is false.");
    return buffer_text(&out);
  }
  if (count > 1)
    buffer_printf(&out, ". Take %s", world_text(n, example));
  buffer_printf(&out, ": %s.", witness_text(n, c->index, example));
  return buffer_text(&out);
}

static const char *effect_text(const narrator *n, const change *c) {
  if (!c->line->condition)
    return reveal_text(n, c);
  if (c->left < c->had)
    return loss_text(n, c);
  return c->had == 1 ? "That is so in the one world left."
                     : "That is so in every world left, so it rules out nothing.";
}

// NULL if nothing has changed.
static const char *remainder_text(const narrator *n, const change *c) {
  if (c->left == c->had)
    return NULL;
  if (c->left == 0)
    return "No world is left.";
  if (c->left > WORLDS_MOST)
    return text_format(n->task, "That leaves %zu worlds.", c->left);
  return text_format(n->task, "That leaves %s%s.", c->left == 1 ? "only " : "",
                     worlds_text(n, c->after, WORLDS_MOST));
}

static void narrate_step(const narrator *n, size_t index) {
  task *t = n->task;
  const change c = {.index = index,
                    .line = knowledge_line(n->k, index),
                    .before = knowledge_left(n->k, index),
                    .after = knowledge_left(n->k, index + 1),
                    .had = knowledge_left_count(n->k, index),
                    .left = knowledge_left_count(n->k, index + 1)};
  const char *said = line_text(t, c.line), *effect = effect_text(n, &c);
  const char *remainder = remainder_text(n, &c);
  if (n->page) {
    page_item(n->page, 0, index + 1, "%s [%s]", said, line_name(t, c.line));
    page_item(n->page, 1, 0, "%s", effect);
    if (remainder)
      page_item(n->page, 1, 0, "%s", remainder);
    narrate_topics(n, &c, NULL);
    return;
  }
  json_t *step = json_push(t, narrator_array(n, "steps"), json_object());
  json_put(t, step, "said", json_string(said));
  json_put(t, step, "text",
           json_string(remainder ? text_format(t, "%s %s", effect, remainder) : effect));
  json_t *cited = json_put(t, step, "constraints", json_array());
  json_push(t, cited, json_incref(line_json(t, c.line)));
  json_put(t, step, "before", json_of_count(t, c.had));
  json_put(t, step, "left", json_of_count(t, c.left));
  narrate_topics(n, &c, json_put(t, step, "seen", json_array()));
}

void narrate_steps(const narrator *n) {
  const size_t count = knowledge_lines_heard(n->k);
  if (n->json)
    narrator_array(n, "steps");
  else if (count)
    page_heading(n->page, "Line by line");
  for (size_t i = 0; i < count; i++) {
    if (n->page && i == STEPS_AT_EACH_END && count - i > STEPS_AT_EACH_END + 1) {
      i = count - STEPS_AT_EACH_END;
      page_say(n->page, TONE_FAINT, "The next %zu lines leave %s.", i - STEPS_AT_EACH_END,
               world_count_text(n, knowledge_left_count(n->k, i)));
    }
    narrator aside = narrator_aside(n);
    narrate_step(&aside, i);
    task_close(aside.task);
  }
}
