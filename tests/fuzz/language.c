// The puzzle language, of every kind. Input with no `puzzle` line is a logic puzzle. Every answer
// must pass its recheck, presolve must not change a count, and an expression must read back from
// its printed text.

#include "base/decode.h"
#include "base/text.h"
#include "engine/search.h"
#include "frontends/lang/syntax/parse.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

enum { MOST_ANSWERS = 20 };

static const source *source_of(task *t, const char *text) {
  return source_decode(t, "fuzz", text, strlen(text));
}

static void read_back(task *t, void *printed) {
  const source *text = source_of(t, printed);
  const char *again = expr_text(t, parse_expression(t, (span){text, 0, text->length}));
  const source *second = source_of(t, again);
  if (strcmp(again, expr_text(t, parse_expression(t, (span){second, 0, second->length}))) != 0)
    fail(t, FAULT_INPUT, "it prints as %s", again);
}

static void check_printing(task *t, const script *parsed) {
  for (size_t i = 0; i < parsed->count; i++) {
    const expr *e = parsed->statements[i].value;
    char *printed = e ? text_format(t, "%s", expr_text(t, e)) : NULL;
    if (e && !task_try(t, read_back, printed) && task_failure(t)->fault <= FAULT_INPUT)
      fail(t, FAULT_INTERNAL, "%s does not read back: %s", printed, task_failure(t)->message);
  }
}

static findings solve(task *t, const puzzle *p, bool presolve) {
  outcome result =
      search(t, p, &(query){.method.no_presolve = !presolve, .most = MOST_ANSWERS, .show = 2});
  if (result.cut_short)
    fail_with(t, result.cut_short);
  for (size_t i = 0; i < result.found.kept; i++) {
    puzzle_answer(p, t, result.found.cases[i]);
    p->kind->show_answer(p->parsed, t, result.found.cases[i], page_new(t, PAGE_PLAIN));
  }
  return result.found;
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  (void)length;
  const source *text =
      source_of(t, strstr(bytes, "puzzle") ? bytes : text_format(t, "puzzle logic\n%s", bytes));
  check_printing(t, parse_script(t, text));
  const puzzle *p = puzzle_load(t, text, NULL);
  findings with = solve(t, p, true);
  findings without = solve(t, p, false);
  if (with.complete && without.complete && with.count != without.count)
    fail(t, FAULT_INTERNAL, "presolve changes the count");
}
