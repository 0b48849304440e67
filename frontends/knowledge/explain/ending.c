// What the lines come to: one answer, none, or several.

#include "frontends/knowledge/diagnosis.h"
#include "frontends/knowledge/explain/hints.h"

static quantity_list asked_quantities(const narrator *n) {
  quantity_list asked = {0};
  for (size_t i = 0; i < n->k->program->asks.count; i++) {
    const ask *a = &n->k->program->asks.items[i];
    vec_push(n->task, &asked, (quantity){a->name, a->value, a->keys});
  }
  return asked;
}

static void begin(const narrator *n, const char *heading) {
  if (n->page)
    page_heading(n->page, "%s", heading);
}

// No solution

static void narrate_conflict(const narrator *n) {
  task *t = n->task;
  conflict found = diagnosis_conflict(t, n->k);
  const bool one = found.lines.count == 1;
  begin(n, "Why there is no solution");
  narrate(
      n, "summary",
      text_format(t, "%s%s:",
                  one ? "This line alone leaves no world" : "These lines together leave no world",
                  found.minimal && !one ? ", and none of them can be spared" : ""));
  for (size_t i = 0; i < found.lines.count; i++) {
    const line *l = &found.lines.items[i];
    if (n->page)
      page_item(n->page, 0, 0, "%s [%s]", line_text(t, l), line_name(t, l));
    else
      json_push(t, narrator_array(n, "conflict"), json_incref(line_json(t, l)));
  }
  if (n->page)
    diagnosis_report_tense(n->k, &(report){.task = t, .page = n->page});
}

// One answer

static void narrate_answer(const narrator *n, quantity_list asked, const int64_t *world) {
  const number count = n->story->solutions.count;
  narrate_views(n, world);
  begin(n, "The answer");
  const char *facts = asked.count ? facts_text(n, asked, world) : "there is nothing to find";
  narrate(n, "summary",
          count_capped(count) == 1
              ? text_format(n->task, "One world is left, and in it %s.", facts)
              : text_format(n->task, "%s worlds are left, but they all agree that %s.",
                            count_text(n->task, count), facts));
}

// Several

static bool is_settled(const narrator *n, const quantity *q, const int64_t *world) {
  narrator aside = narrator_aside(n);
  const survivors all = n->story->solutions;
  const world_set alike = worlds_agreeing(&aside, all.worlds, q->keys, n->story->end, world);
  bool settled = count_equal(worlds_count(aside.task, alike), all.count);
  task_close(aside.task);
  return settled;
}

static void narrate_hints(const narrator *n, quantity_list open, quantity_list asked,
                          const grouping *answers) {
  hints found = world_hints(n, open, answers);
  const size_t count = found.unknowns.count;
  buffer out = {.task = n->task};
  if (count == 1)
    buffer_add(&out, "One hint would make the puzzle well-posed");
  else
    buffer_printf(&out, "%zu hints%s would make the puzzle well-posed", count,
                  found.fewest ? ", and no fewer," : "");
  buffer_printf(&out, ": that %s, told to the reader in a 'where' line and not to the agents.",
                facts_text(n, found.unknowns, found.world));
  buffer_printf(&out, " The answer would then be %s.", facts_text(n, asked, found.world));
  narrate(n, "summary", buffer_text(&out));
  if (n->json) {
    facts_put(n, n->json, "hints", found.unknowns, found.world);
    json_put(n->task, n->json, "fewest_hints", json_boolean(found.fewest));
  }
}

static void narrate_ambiguity(const narrator *n, quantity_list asked, const grouping *answers,
                              const int64_t *first, const int64_t *second) {
  task *t = n->task;
  begin(n, "Why there is more than one answer");
  narrate(n, "summary",
          text_format(t, "%s worlds are left, and they disagree. One has %s, and another %s.",
                      count_text(t, n->story->solutions.count), facts_text(n, asked, first),
                      facts_text(n, asked, second)));

  quantity_list forced = {0}, open = {0};
  for (size_t i = 0; i < n->scalars.count; i++) {
    quantity_list *list = is_settled(n, &n->scalars.items[i], first) ? &forced : &open;
    vec_push(t, list, n->scalars.items[i]);
  }
  narrate(n, "summary",
          forced.count ? text_format(t, "In all of them %s.", facts_text(n, forced, first))
                       : "No unknown is the same in all of them.");
  if (n->json)
    facts_put(n, n->json, "forced", forced, first);
  narrate_hints(n, open, asked, answers);
}

void narrate_ending(const narrator *n) {
  const story *s = n->story;
  if (count_capped(s->solutions.count) == 0) {
    narrate_conflict(n);
    return;
  }
  quantity_list asked = asked_quantities(n);
  task *t = n->task;
  const world_set all = s->solutions.worlds;
  const int64_t *first = worlds_first(t, all);
  const grouping *answers = count_capped(s->solutions.count) > 1 ? story_answers(t, n->k, s) : NULL;
  const int64_t *other =
      answers ? worlds_first(t, worlds_minus(t, all, worlds_like(t, all, answers, first))) : NULL;
  if (other)
    narrate_ambiguity(n, asked, answers, first, other);
  else
    narrate_answer(n, asked, first);
}
