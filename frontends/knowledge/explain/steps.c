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
  world_set before, after;
  number had, left;
} change;

typedef VEC(const int64_t *) example_list;

// What a line does to the values that some terms can have.
typedef struct tally {
  number had, left;
  example_list kept, lost; // a world for each value, in order of value; empty if there are many
} tally;

// Tallies

// A world for each of the `count` classes in `among`.
static example_list examples_of(const narrator *n, term_list keys, world_set among, number count) {
  task *t = n->task;
  example_list found = {0};
  while (count_capped(count) <= VALUES_MOST && found.count < count_capped(count)) {
    const int64_t *world = worlds_first(t, among);
    among = worlds_minus(t, among, worlds_like(t, among, stage_grouping(n->start, keys), world));
    vec_push(t, &found, NULL);
    size_t place = found.count - 1;
    for (; place && probe_compare(t, n->story->end, keys, world, found.items[place - 1]) < 0;
         place--)
      found.items[place] = found.items[place - 1];
    found.items[place] = world;
  }
  return found;
}

// The values lost are looked for only if those kept are too many to give.
static tally tally_of(const narrator *n, const change *c, term_list keys) {
  task *t = n->task;
  const grouping *by = stage_grouping(n->start, keys);
  tally result = {.had = worlds_classes(t, c->before, by), .left = worlds_classes(t, c->after, by)};
  const number lost = number_subtract(t, result.had, result.left);
  if (count_capped(lost))
    result.kept = examples_of(n, keys, c->after, result.left);
  if (count_capped(lost) && count_capped(lost) <= VALUES_MOST && !result.kept.count)
    result.lost = examples_of(
        n, keys, worlds_minus(t, c->before, worlds_spread(t, c->before, by, c->after)), lost);
  return result;
}

// What is tallied: an agent's sight, or else something asked.
typedef struct topic {
  const char *name;
  size_t agent;
  const ask *asked;
} topic;

static const value *topic_value(const narrator *n, topic about, const int64_t *world) {
  return about.asked ? narrator_value(n, about.asked->value, world)
                     : outlook_value(n, about.agent, world);
}

static const char *values_text(const narrator *n, topic about, example_list examples) {
  text_vector values = {0};
  for (size_t i = 0; i < examples.count; i++)
    vec_push(n->task, &values, brief_text(n, topic_value(n, about, examples.items[i])));
  return text_list(n->task, values.items, values.count, "or");
}

static const char *tally_text(const narrator *n, topic about, const tally *values) {
  if (values->kept.count > VALUES_AT_A_GLANCE)
    return text_format(n->task, "%s must be one of %zu values: %s.", about.name, values->kept.count,
                       values_text(n, about, values->kept));
  if (values->kept.count)
    return text_format(n->task, "%s must be %s.", about.name, values_text(n, about, values->kept));
  if (values->lost.count)
    return text_format(n->task, "%s can no longer be %s.", about.name,
                       values_text(n, about, values->lost));
  return text_format(n->task, "%s is down from %s possible values to %s.", about.name,
                     count_text(n->task, values->had), count_text(n->task, values->left));
}

// `seen` is the step's array in the JSON, or NULL.
static void narrate_topic(const narrator *n, const change *c, topic about, json_t *seen) {
  task *t = n->task;
  tally values = tally_of(n, c, about.asked ? about.asked->keys : n->k->sights[about.agent]);
  if (count_equal(values.left, values.had))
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
  json_put(t, item, "count", json_of_number(t, values.left));
  json_t *list = values.kept.count ? json_put(t, item, "values", json_array()) : NULL;
  for (size_t i = 0; i < values.kept.count; i++)
    json_push(t, list, value_json(t, topic_value(n, about, values.kept.items[i])));
  json_put(t, item, "text", json_string(tally_text(n, about, &values)));
}

static void narrate_topics(const narrator *n, const change *c, json_t *seen) {
  const program *p = n->k->program;
  if (count_equal(c->left, c->had) || count_capped(c->left) <= 1)
    return;
  const value *speaker = c->line->step->subject;
  for (size_t i = 0; i < p->agents.count; i++) {
    if (p->agents.count > AGENTS_MOST && !(speaker && speaker->index == i))
      continue;
    if (n->page && count_capped(c->left) <= WORLDS_MOST && n->k->sights[i].count > 1)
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
  task *t = n->task;
  const stage *then = n->story->stages.items[c->index + 1];
  const number groups = worlds_classes(t, c->after, then->told ? then->told : then->shown);
  if (count_capped(groups) == 1)
    return "No world goes, and nobody learns anything, since it is the same in them all.";
  if (!then->told)
    return text_format(t,
                       "No world goes, but what has been revealed now splits the %s worlds into %s "
                       "groups that everyone can tell apart.",
                       count_text(t, c->left), count_text(t, groups));
  return text_format(t,
                     "No world goes%s, but it splits the %s worlds into %s groups that %s can tell "
                     "apart, as everyone knows.",
                     c->line->claim ? " yet" : "", count_text(t, c->left), count_text(t, groups),
                     team_text(n, then->revealed.audience));
}

static const char *loss_text(const narrator *n, const change *c) {
  const world_set gone = worlds_minus(n->task, c->before, c->after);
  const number count = number_subtract(n->task, c->had, c->left);
  buffer out = {.task = n->task};
  if (c->line->step->statement->kind == STATEMENT_WHERE)
    buffer_add(&out, "The agents do not know this, but we do. ");
  if (c->line->made_at)
    buffer_add(&out, "Not everyone heard this, but we did. ");
  buffer_printf(&out, "It rules out %s",
                count_capped(count) <= WORLDS_MOST ? worlds_text(n, gone, WORLDS_MOST)
                                                   : world_count_text(n->task, count));
  if (!c->line->condition->modal) {
    buffer_add(&out, ", where it is false.");
    return buffer_text(&out);
  }
  const int64_t *example = worlds_first(n->task, gone);
  if (count_capped(count) > 1)
    buffer_printf(&out, ". Take %s", world_text(n, example));
  buffer_printf(&out, ": %s.", witness_text(n, c->index, example));
  return buffer_text(&out);
}

static const char *effect_text(const narrator *n, const change *c) {
  if (!c->line->condition)
    return reveal_text(n, c);
  if (!count_equal(c->left, c->had))
    return loss_text(n, c);
  return count_capped(c->had) == 1 ? "That is so in the one world left."
                                   : "That is so in every world left, so it rules out nothing.";
}

// NULL if nothing has changed.
static const char *remainder_text(const narrator *n, const change *c) {
  if (count_equal(c->left, c->had))
    return NULL;
  if (count_capped(c->left) == 0)
    return "No world is left.";
  if (count_capped(c->left) > WORLDS_MOST)
    return text_format(n->task, "That leaves %s.", world_count_text(n->task, c->left));
  return text_format(n->task, "That leaves %s%s.", count_capped(c->left) == 1 ? "only " : "",
                     worlds_text(n, c->after, WORLDS_MOST));
}

static void narrate_step(const narrator *n, size_t index) {
  task *t = n->task;
  const change c = {.index = index,
                    .line = &n->story->lines.items[index],
                    .before = n->story->left.items[index].worlds,
                    .after = n->story->left.items[index + 1].worlds,
                    .had = n->story->left.items[index].count,
                    .left = n->story->left.items[index + 1].count};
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
  json_put(t, step, "before", json_of_number(t, c.had));
  json_put(t, step, "left", json_of_number(t, c.left));
  narrate_topics(n, &c, json_put(t, step, "seen", json_array()));
}

void narrate_steps(const narrator *n) {
  const size_t count = story_lines_heard(n->story);
  if (n->json)
    narrator_array(n, "steps");
  else if (count)
    page_heading(n->page, "Line by line");
  for (size_t i = 0; i < count; i++) {
    if (n->page && i == STEPS_AT_EACH_END && count - i > STEPS_AT_EACH_END + 1) {
      i = count - STEPS_AT_EACH_END;
      page_say(n->page, TONE_FAINT, "The next %zu lines leave %s.", i - STEPS_AT_EACH_END,
               world_count_text(n->task, n->story->left.items[i].count));
    }
    narrator aside = narrator_aside(n);
    narrate_step(&aside, i);
    task_close(aside.task);
  }
}
