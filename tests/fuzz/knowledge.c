// Knowledge puzzles, without their first line. Arrays, diagrams and the solver must count the same,
// and what can be solved must be explained and drawn.

#include "frontends/knowledge/knowledge.h"
#include "base/decode.h"
#include "base/text.h"
#include "engine/search.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static findings find(task *t, const puzzle *p, bool no_presolve) {
  outcome result = search(t, p, &(query){.method.no_presolve = no_presolve, .most = 20, .show = 2});
  if (result.cut_short)
    fail_with(t, result.cut_short);
  for (size_t i = 0; i < result.found.kept; i++)
    puzzle_answer(p, t, result.found.cases[i]);
  return result.found;
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  (void)length;
  const char *text = text_format(t, "puzzle knowledge\n%s", bytes);
  const puzzle *p = puzzle_load(t, source_decode(t, "fuzz", text, strlen(text)), NULL);
  findings found = find(t, p, false);

  report page = {.task = t, .page = page_new(t, PAGE_PLAIN)};
  report json = {.task = t, .json = json_keep(t, json_object())};
  p->kind->explain(p->parsed, &(explain_options){0}, &page);
  p->kind->explain(p->parsed, &(explain_options){0}, &json);
  p->kind->conclude(p->parsed, &found, search_oracle, &page);
  p->kind->graph(p->parsed, t, &(explain_options){0});
  if (find(t, p, true).count != found.count)
    fail(t, FAULT_INTERNAL, "presolve changes the count of\n%s", text);
  p = puzzle_load(t, source_decode(t, "fuzz", text, strlen(text)), NULL);
  ((knowledge *)p->parsed)->how = &symbolic_worlds;
  if (find(t, p, false).count != found.count)
    fail(t, FAULT_INTERNAL, "diagrams change the count of\n%s", text);
  p->kind->explain(p->parsed, &(explain_options){.why = "x=2"}, &page);
}
