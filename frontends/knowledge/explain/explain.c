// Puts the parts of an explanation together, and lists every world for --cases.

#include "frontends/knowledge/explain/narrator.h"

enum { CASES_MOST = 100000 };

static void narrate_case(const narrator *n, const int64_t *world) {
  task *t = n->task;
  const size_t lifetime = story_lifetime(n->story, world);
  const line *fails = lifetime < n->story->lines.count ? &n->story->lines.items[lifetime] : NULL;
  const char *fate = fails ? text_format(t, "ruled out by %s", line_name(t, fails)) : "a solution";
  if (n->page) {
    page_cell(n->page, TONE_PLAIN, "%s", world_text(n, world));
    page_cell(n->page, fails ? TONE_FAINT : TONE_GOOD, "%s", fate);
    page_end_row(n->page);
    return;
  }
  json_t *item = json_push(t, narrator_array(n, "candidates"), json_object());
  json_t *values = json_put(t, item, "values", json_object());
  for (size_t i = 0; i < n->unknowns.count; i++) {
    const quantity *u = &n->unknowns.items[i];
    json_put(t, values, u->name, value_json(t, narrator_value(n, u->value, world)));
  }
  json_put(t, item, "contradicts", fails ? json_incref(line_json(t, fails)) : json_null());
  json_put(t, item, "text", json_string(text_format(t, "%s is %s.", world_text(n, world), fate)));
}

static void narrate_cases(const narrator *n) {
  if (n->page)
    page_heading(n->page, "Every world");
  else
    narrator_array(n, "candidates");
  const world_list all = survivors_list(n->task, n->story->left.items[0]);
  for (size_t i = 0; i < all.count; i++) {
    narrator aside = narrator_aside(n);
    narrate_case(&aside, world_at(all, i));
    task_close(aside.task);
  }
}

void knowledge_explain(void *puzzle, const explain_options *options, const report *out) {
  const narrator n = narrator_new(puzzle, out);
  if (options->cases && count_capped(n.start->count) > CASES_MOST)
    fail(n.task, FAULT_LIMIT,
         "too large: --cases lists at most %d worlds, and there are %s; --why follows any one",
         CASES_MOST, count_text(n.task, n.start->count));
  if (n.page)
    program_introduce(n.k->program, out);

  if (options->why) {
    narrate_why(&n, options->why);
  } else {
    narrate_setting(&n);
    narrate_steps(&n);
    if (n.page)
      knowledge_report_rounds(n.story, out);
    narrate_ending(&n);
  }
  if (options->cases)
    narrate_cases(&n);
}
