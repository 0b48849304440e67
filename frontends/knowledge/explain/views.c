// Tells the story again from inside one world: what each agent thinks possible after each line.

#include "frontends/knowledge/explain/outlook.h"

enum { OPTIONS_MOST = 8, AGENTS_MOST = 6, CHANGES_MOST = 20 }; // on a page

static survivors first_doubts(const narrator *n, size_t agent, const int64_t *world) {
  const world_set doubts = outlook_doubts(n, n->start, (team){&agent, 1}, world);
  return (survivors){doubts, worlds_count(n->task, doubts)};
}

// Doubts only ever shrink, so those of a later stage are found among those of an earlier one. Gives
// whether they did.
static bool narrow(const narrator *n, survivors *doubts, const stage *at, size_t agent,
                   const int64_t *world) {
  if (count_capped(doubts->count) == 1)
    return false;
  task *scratch = task_open(n->task);
  const team one = {&agent, 1};
  world_set left = worlds_and(scratch, doubts->worlds, at->alive);
  if (!at->announced && revelation_reaches(&at->revealed, one))
    left = worlds_like(scratch, left, at->told ? at->told : at->shown, world);
  const number count = worlds_count(n->task, left);
  const bool fewer = !count_equal(count, doubts->count);
  if (fewer)
    *doubts = (survivors){worlds_and(n->task, doubts->worlds, left), count};
  task_close(scratch);
  return fewer;
}

static const char *moment_name(const narrator *n, size_t passed) {
  return passed ? line_name(n->task, &n->story->lines.items[passed - 1]) : "the start";
}

static const char *moment_text(const narrator *n, size_t agent, size_t passed, survivors doubts) {
  return text_format(n->task, "%s %s, it %s %s.", passed ? "After" : "At", moment_name(n, passed),
                     count_capped(doubts.count) == 1 ? "can only be" : "could be",
                     outlook_options(n, agent, doubts.worlds, OPTIONS_MOST));
}

static const char *opening_text(const narrator *n, size_t agent, const int64_t *world) {
  const char *name = n->k->program->agents.items[agent], *sight = outlook_sight(n, agent, world);
  if (outlook_is_one_value(n, agent) && outlook_value(n, agent, world)->kind != VALUE_LIST)
    return text_format(n->task, "%s sees that %s is %s.", name, outlook_subject(n, agent), sight);
  return text_format(n->task, "%s sees %s.", name, sight);
}

// Only the lines that teach the agent something are shown.
static void show_view(const narrator *n, size_t agent, const int64_t *world) {
  page_item(n->page, 0, 0, "%s", opening_text(n, agent, world));
  survivors doubts = first_doubts(n, agent, world);
  page_item(n->page, 1, 0, "%s", moment_text(n, agent, 0, doubts));
  const size_t count = n->story->spoken;
  size_t changes = 0;
  for (size_t passed = 1; passed <= count; passed++) {
    task_poll(n->task);
    const bool fewer = narrow(n, &doubts, n->story->stages.items[passed], agent, world);
    changes += fewer;
    if (changes <= CHANGES_MOST ? fewer : passed == count)
      page_item(n->page, 1, 0, "%s", moment_text(n, agent, passed, doubts));
  }
  if (count && !changes)
    page_item(n->page, 1, 0, "No line changes that.");
}

static void put_view(const narrator *n, size_t agent, const int64_t *world) {
  task *t = n->task;
  json_t *view = json_push(t, narrator_array(n, "views"), json_object());
  json_put(t, view, "agent", json_string(n->k->program->agents.items[agent]));
  json_put(t, view, "text", json_string(opening_text(n, agent, world)));
  json_t *moments = json_put(t, view, "moments", json_array());
  survivors doubts = first_doubts(n, agent, world);
  for (size_t passed = 0; passed <= n->story->spoken; passed++) {
    task_poll(t);
    if (passed)
      narrow(n, &doubts, n->story->stages.items[passed], agent, world);
    json_t *moment = json_push(t, moments, json_object());
    json_put(t, moment, "name", json_string(moment_name(n, passed)));
    json_put(t, moment, "count", json_of_number(t, doubts.count));
    json_put(t, moment, "text", json_string(moment_text(n, agent, passed, doubts)));
  }
}

void narrate_views(const narrator *n, const int64_t *world) {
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
