// Lists the cases, as far as that is cheap. Any value that is in none of those is then put to the
// solver on its own.

#include "engine/explain/census.h"

#include "base/intern.h"

#include <string.h>

// A larger puzzle has fewer of its cases listed: at most this many, over its atoms.
enum { LISTING_BUDGET = 1000000, LEAST_LISTED = 4, LARGE_PUZZLE = 1000 };

findings census_cases(const puzzle *p, task *t, fact_list facts, size_t most) {
  ir *g = ir_new(t);
  p->kind->lower(p->parsed, g, true);
  ir_forget_asks(g);
  for (const fact *f = facts.items; f != facts.items + facts.count; f++) {
    ir_bool *options = NEW_ARRAY(t, ir_bool, f->count);
    for (size_t i = 0; i < f->count; i++)
      options[i] = ir_variable_is(g, f->variable, f->values[i]);
    ir_require(g, (ir_constraint){ir_any(g, options, f->count), .name = "candidate"});
  }
  findings found = search_oracle(g, most, 0);
  task *scratch = task_open(t);
  for (size_t i = 0; i < found.kept; i++) {
    if (!p->kind->recheck(p->parsed, scratch, found.cases[i]))
      fail(t, FAULT_INTERNAL, "internal error: a case fails its recheck; please report this");
    task_reset(scratch);
  }
  task_close(scratch);
  return found;
}

static void number_answers(const puzzle *p, const model *m, census *all) {
  task *t = m->subject.task, *scratch = task_open(t);
  size_t *answers = NEW_ARRAY(t, size_t, all->cases.kept);
  intern *seen = intern_new(t);
  for (size_t i = 0; i < all->cases.kept; i++) {
    const char *text = json_text(scratch, puzzle_answer(p, scratch, all->cases.cases[i]));
    answers[i] = intern_add(seen, text, strlen(text));
    task_reset(scratch);
    task_poll(t);
  }
  task_close(scratch);
  all->answers = answers;
  all->answer_count = intern_count(seen);
}

static void mark_listed(const model *m, findings cases, bool *possible) {
  for (size_t i = 0; i < cases.kept; i++)
    for (int v = 0; v < m->variable_count; v++)
      if (!m->variables[v].declared.about.derived)
        possible[model_atom(m, v, cases.cases[i][m->variables[v].declared.unknown])] = true;
}

// Asks for a case with a new value of one variable after another, until there is none.
static void mark_the_rest(const model *m, referee *judge, bool *possible, bool derived) {
  for (int v = 0; v < m->variable_count; v++) {
    const quantity *q = &m->variables[v];
    while (q->declared.about.derived == derived &&
           memchr(possible + q->first, false, (size_t)q->size) &&
           referee_ask(judge, (question){.also = ir_not(referee_among(m, v, possible))}) ==
               SOLVER_SAT)
      referee_mark_case(judge, possible);
  }
}

// Once the unknowns are given, the derived variables follow with no search.
static void mark_derived(const model *m, referee *judge, findings cases, bool *possible) {
  for (size_t i = 0; i < cases.kept; i++) {
    const bool *out = model_denials(m, m->subject.task, cases.cases[i]);
    if (referee_ask(judge, (question){.out = out, .also = IR_TRUE}) != SOLVER_SAT)
      fail(m->subject.task, FAULT_INTERNAL, "internal error: the solvers disagree on a case");
    referee_mark_case(judge, possible);
  }
}

census census_take(const puzzle *p, const model *m, referee *judge) {
  task *t = m->subject.task;
  size_t most = m->atom_count > LARGE_PUZZLE ? LEAST_LISTED
                                             : LISTING_BUDGET / ((size_t)m->atom_count + 1);
  census all = {.cases = census_cases(p, t, (fact_list){0}, most)};
  number_answers(p, m, &all);
  bool *possible = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  mark_listed(m, all.cases, possible);
  if (!all.cases.complete)
    mark_the_rest(m, judge, possible, false);
  if (ir_unknown_count(m->subject.graph) < (size_t)m->variable_count) {
    if (all.cases.complete && all.cases.kept <= SEARCH_KEEPS)
      mark_derived(m, judge, all.cases, possible);
    else
      mark_the_rest(m, judge, possible, true);
  }
  all.possible = possible;
  return all;
}
