// Tells the story again from inside one world: what each agent thinks possible after each line.

#include "frontends/knowledge/explain/outlook.h"

enum { OPTIONS_MOST = 8, AGENTS_MOST = 6, CHANGES_MOST = 20 }; // on a page

// Doubts only ever shrink, so those of a later stage are found among those of an earlier one.
static void narrow(world_list *doubts, const stage *at, size_t agent, size_t world) {
  const uint32_t *class_of = stage_view(at, &agent, 1)->class_of;
  size_t kept = 0;
  for (size_t i = 0; i < doubts->count; i++)
    if (set_has(at->alive, doubts->items[i]) && class_of[doubts->items[i]] == class_of[world])
      doubts->items[kept++] = doubts->items[i];
  doubts->count = kept;
}

static const char *moment_name(const narrator *n, size_t passed) {
  return passed ? line_name(n->task, knowledge_line(n->k, passed - 1)) : "the start";
}

static const char *moment_text(const narrator *n, size_t agent, size_t passed, world_list doubts) {
  return text_format(n->task, "%s %s, it %s %s.", passed ? "After" : "At", moment_name(n, passed),
                     doubts.count == 1 ? "can only be" : "could be",
                     outlook_options(n, agent, doubts.items, doubts.count, OPTIONS_MOST));
}

static const char *opening_text(const narrator *n, size_t agent, size_t world) {
  const char *name = n->k->program->agents.items[agent], *sight = outlook_sight(n, agent, world);
  if (outlook_is_one_value(n, agent) && outlook_value(n, agent, world)->kind != VALUE_LIST)
    return text_format(n->task, "%s sees that %s is %s.", name, outlook_subject(n, agent), sight);
  return text_format(n->task, "%s sees %s.", name, sight);
}

// Only the lines that teach the agent something are shown.
static void show_view(const narrator *n, size_t agent, size_t world) {
  page_item(n->page, 0, 0, "%s", opening_text(n, agent, world));
  world_list doubts = outlook_doubts(n, n->story->stages[0], &agent, 1, world);
  page_item(n->page, 1, 0, "%s", moment_text(n, agent, 0, doubts));
  const size_t count = n->k->announcements.count;
  size_t changes = 0;
  for (size_t passed = 1; passed <= count; passed++) {
    task_poll(n->task);
    size_t had = doubts.count;
    narrow(&doubts, n->story->stages[passed], agent, world);
    changes += doubts.count < had;
    if (changes <= CHANGES_MOST ? doubts.count < had : passed == count)
      page_item(n->page, 1, 0, "%s", moment_text(n, agent, passed, doubts));
  }
  if (count && !changes)
    page_item(n->page, 1, 0, "No line changes that.");
}

static void put_view(const narrator *n, size_t agent, size_t world) {
  task *t = n->task;
  json_t *view = json_push(t, narrator_array(n, "views"), json_object());
  json_put(t, view, "agent", json_string(n->k->program->agents.items[agent]));
  json_put(t, view, "text", json_string(opening_text(n, agent, world)));
  json_t *moments = json_put(t, view, "moments", json_array());
  world_list doubts = outlook_doubts(n, n->story->stages[0], &agent, 1, world);
  for (size_t passed = 0; passed <= n->k->announcements.count; passed++) {
    task_poll(t);
    narrow(&doubts, n->story->stages[passed], agent, world);
    json_t *moment = json_push(t, moments, json_object());
    json_put(t, moment, "name", json_string(moment_name(n, passed)));
    json_put(t, moment, "count", json_of_count(t, doubts.count));
    json_put(t, moment, "text", json_string(moment_text(n, agent, passed, doubts)));
  }
}

void narrate_views(const narrator *n, size_t world) {
  const size_t count = n->k->program->agents.count;
  const size_t shown = n->page && count > AGENTS_MOST ? AGENTS_MOST / 2 : count;
  if (n->page && count)
    page_heading(n->page, "How %s looks to each agent", world_text(n, world));
  for (size_t agent = 0; agent < shown; agent++) {
    narrator aside = narrator_aside(n);
    (n->page ? show_view : put_view)(&aside, agent, world);
    task_close(aside.task);
  }
  if (shown < count)
    page_item(n->page, 0, 0, "The other %zu agents are left out here; --json has them all.",
              count - shown);
}
