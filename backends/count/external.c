// A count comes with nothing to check, so the built-in counter has a try too, within a budget.

#include "backends/count/external.h"

#include "backends/external.h"
#include "base/budget.h"
#include "cnf/scanner.h"

#include <string.h>

typedef struct claim {
  task *task;
  const char *who;
  bool satisfiable, unsatisfiable, unknown, counted;
  number count;
} claim;

static void read_count(claim *c, scanner *line, size_t variables) {
  scanned digits = scanner_word(line);
  if (digits.length == 0 || strspn(digits.text, "0123456789") < digits.length)
    fail(c->task, FAULT_SOLVER, "%s gave a count that is not a whole number", c->who);
  if (digits.length > variables / 3 + 1)
    fail(c->task, FAULT_SOLVER, "%s counted more models than there are assignments", c->who);
  uint64_t *bits = &task_terms_of(c->task)->limits[LIMIT_BITS], usual = *bits;
  *bits = UINT64_MAX;
  number count = number_parse(c->task, digits.text, digits.length, 10);
  *bits = usual;
  if (c->counted && number_compare(count, c->count) != 0)
    fail(c->task, FAULT_SOLVER, "%s gave two different counts", c->who);
  c->counted = true;
  c->count = count;
}

// line: "s" STATUS | "s" ("mc" | "pmc") COUNT | "c" "s" "exact" "arb" "int" COUNT
static void read_line(claim *c, scanner line, size_t variables) {
  if (scanner_accept(&line, "s")) {
    c->satisfiable |= scanner_accept(&line, "SATISFIABLE");
    c->unsatisfiable |= scanner_accept(&line, "UNSATISFIABLE");
    c->unknown |= scanner_accept(&line, "UNKNOWN");
    if (scanner_accept(&line, "mc") || scanner_accept(&line, "pmc"))
      read_count(c, &line, variables);
  } else if (scanner_accept(&line, "c") && scanner_accept(&line, "s") &&
             scanner_accept(&line, "exact") && scanner_accept(&line, "arb") &&
             scanner_accept(&line, "int")) {
    read_count(c, &line, variables);
  }
}

static number read_claim(task *t, const external_output *said, size_t variables) {
  claim c = {.task = t, .who = said->who};
  for (scanner in = {said->text, said->text + said->length}; in.at < in.end;) {
    task_poll(t);
    scanned line = scanner_end_line(&in);
    read_line(&c, (scanner){line.text, line.text + line.length}, variables);
  }
  if (c.unknown)
    fail(t, FAULT_SOLVER, "%s gave up", c.who);
  if (!c.counted && !c.unsatisfiable)
    fail(t, FAULT_SOLVER, "%s printed no line 'c s exact arb int N'%s", c.who, said->last_words);
  if (number_sign(c.count) ? c.unsatisfiable : c.satisfiable)
    fail(t, FAULT_SOLVER, "%s gave a count that its 's' line contradicts", c.who);
  return c.count;
}

typedef struct recount {
  const counting *request;
  number count;
} recount;

static void count_again(task *t, void *argument) {
  recount *r = argument;
  r->count = count_models(t, r->request);
}

static void confirm(task *t, const counting *request, const char *who, number count) {
  task *own = task_open(t);
  recount r = {.request = request};
  task_terms_of(t)->steps = (uint64_t)BUDGET_CONFIRM_UNSAT * STEPS_PER_PROPAGATION;
  bool finished = task_try(own, count_again, &r);
  task_terms_of(t)->steps = 0;
  if (!finished && task_failure(t)->fault != FAULT_LIMIT)
    fail_with(t, task_failure(t));
  if (finished && number_compare(count, r.count) != 0)
    fail(t, FAULT_SOLVER, "%s counted %s, but there are %s", who, number_text(t, count, 10),
         number_text(t, r.count, 10));
  task_close(own);
  if (!finished && (number_sign(count) || !external_confirm_unsat(t, request->formula, who)))
    warn_at(t, NOWHERE, "the counter's result is too hard to confirm, and is taken on trust");
}

number external_count(task *t, const char *command, const counting *request) {
  size_t variables = (size_t)request->formula->variable_count;
  lit_span shown = true_variables(t, request->formula, request->shown);
  const lit_span *projected = shown.count < variables ? &shown : NULL;
  external_output said = external_run(t, "counter", command, request->formula, projected);
  number count = read_claim(t, &said, variables);
  confirm(t, request, said.who, count);
  return count;
}
