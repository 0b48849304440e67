// Puts the parts of an explanation together, and lists every world for --cases.

#include "frontends/knowledge/explain/narrator.h"

enum { CASES_MOST = 100000 };

static void narrate_case(const narrator *n, size_t world) {
  task *t = n->task;
  const size_t lifetime = knowledge_lifetime(n->k, world);
  const line *fails = lifetime < knowledge_line_count(n->k) ? knowledge_line(n->k, lifetime) : NULL;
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
  for (size_t world = 0; world < n->all->count; world++) {
    narrator aside = narrator_aside(n);
    narrate_case(&aside, world);
    task_close(aside.task);
  }
}

void knowledge_explain(void *puzzle, const explain_options *options, const report *out) {
  const narrator n = narrator_new(puzzle, out);
  if (options->cases && n.all->count > CASES_MOST)
    fail(n.task, FAULT_LIMIT,
         "too large: --cases lists at most %d worlds, and there are %zu; --why follows any one",
         CASES_MOST, n.all->count);
  if (n.page)
    program_introduce(n.k->program, out);

  if (options->why) {
    narrate_why(&n, options->why);
  } else {
    narrate_setting(&n);
    narrate_steps(&n);
    narrate_ending(&n);
  }
  if (options->cases)
    narrate_cases(&n);
}
