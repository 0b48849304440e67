#include "tests/frontends/knowledge/puzzles.h"

#include "base/text.h"
#include "engine/report.h"
#include "tests/support/test.h"

#include <string.h>

const puzzle *knowledge_puzzle(task *t, const char *text) {
  return puzzle_load(t, test_source(t, text_format(t, "puzzle knowledge\n%s", text)), NULL);
}

const puzzle *knowledge_kept(const puzzle *p, const representation *how) {
  ((knowledge *)p->parsed)->how = how;
  return p;
}

static const char *unwrapped(task *t, page *written) {
  buffer out = {.task = t};
  for (const char *at = page_take(written); *at; at += strspn(at, " \n")) {
    size_t length = strcspn(at, " \n");
    buffer_append(&out, at, length);
    buffer_add(&out, " ");
    at += length;
  }
  return buffer_text(&out);
}

const char *knowledge_explained(task *t, const puzzle *p, explain_options options) {
  report out = report_new(t, false, PAGE_PLAIN);
  p->kind->explain(p->parsed, &options, &out);
  return unwrapped(t, out.page);
}

json_t *knowledge_explained_json(task *t, const puzzle *p, explain_options options) {
  report out = report_new(t, true, PAGE_PLAIN);
  p->kind->explain(p->parsed, &options, &out);
  return out.json;
}

const char *knowledge_solved(task *t, const puzzle *p) {
  report out = report_new(t, false, PAGE_PLAIN);
  report_solve(p, &(method){0}, 10, &out, NULL);
  return unwrapped(t, out.page);
}
