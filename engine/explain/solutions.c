// Lists the cases, as far as that is cheap. Any value that is in none of those is then put to the
// solver, and counts as possible if the solver cannot soon tell.

#include "engine/explain/solutions.h"

#include "base/budget.h"
#include "base/intern.h"

#include <string.h>

// A larger puzzle has fewer of its cases listed: at most this many, over the square of its atoms.
enum { LISTED_TIMES_AREA = 100000000, MOST_LISTED = 20000, LEAST_LISTED = 4 };

static findings list_cases(const puzzle *p, task *t, fact_list facts, size_t most, uint64_t steps) {
  ir *g = puzzle_lower(t, p, true);
  ir_forget_asks(g);
  for (size_t k = 0; k < facts.count; k++) {
    const fact *f = &facts.items[k];
    ir_bool *options = NEW_ARRAY(t, ir_bool, f->count);
    for (size_t i = 0; i < f->count; i++)
      options[i] = ir_variable_is(g, f->variable, f->values[i]);
    ir_require(g, (ir_constraint){ir_any(g, options, f->count), .name = "candidate"});
  }
  findings found = search_oracle(g, most, steps);
  task *scratch = task_open(t);
  for (size_t i = 0; i < found.kept; i++) {
    if (!p->kind->recheck(p->parsed, scratch, found.cases[i]))
      fail(t, FAULT_INTERNAL, "internal error: a case fails its recheck; please report this");
    task_reset(scratch);
  }
  task_close(scratch);
  return found;
}

const int64_t *solutions_witness(const puzzle *p, task *t, fact_list facts) {
  findings found = list_cases(p, t, facts, 1, 0);
  return found.kept > 0 ? found.cases[0] : NULL;
}

static void number_answers(const puzzle *p, const model *m, solution_set *all) {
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
        possible[model_atom(m, v, model_value_in(m, cases.cases[i], v))] = true;
}

// Once the unknowns are given, the derived variables follow with no search.
static void mark_derived(const model *m, core_finder *finder, findings cases, bool *possible) {
  for (size_t i = 0; i < cases.kept; i++) {
    const bool *out = model_denials(m, m->subject.task, cases.cases[i]);
    if (core_finder_ask(finder, (question){.out = out, .also = IR_TRUE}) != SOLVER_SAT)
      fail(m->subject.task, FAULT_INTERNAL, "internal error: the solvers disagree on a case");
    core_finder_mark_case(finder, possible);
  }
}

// Asks for a case with a new value of the variable until there is none. Returns false if it gave
// up.
static bool mark_the_rest(const model *m, core_finder *finder, int variable, bool *possible,
                          uint64_t stop) {
  const quantity *q = &m->variables[variable];
  while (memchr(possible + q->first, false, (size_t)q->size)) {
    question other = {.also = ir_not(core_finder_among(m, variable, possible)),
                      .effort = BUDGET_ONE_VALUE};
    solver_result result =
        core_finder_effort(finder) < stop ? core_finder_ask(finder, other) : SOLVER_UNKNOWN;
    if (result == SOLVER_UNKNOWN)
      memset(possible + q->first, true, (size_t)q->size);
    if (result != SOLVER_SAT)
      return result == SOLVER_UNSAT;
    core_finder_mark_case(finder, possible);
  }
  return true;
}

// For each variable, whether it is itself a part of the answer.
static const bool *answer_parts(const model *m) {
  ir *g = m->subject.graph;
  intern *asked = intern_new(m->subject.task);
  for (size_t i = 0; i < ir_ask_count(g); i++)
    intern_add(asked, &ir_ask_at(g, i)->value, sizeof(ir_int));
  bool *parts = NEW_ARRAY(m->subject.task, bool, (size_t)m->variable_count);
  for (int v = 0; v < m->variable_count; v++) {
    ir_int value = ir_variable_value(g, (size_t)v);
    parts[v] = m->variables[v].asked &&
               (ir_ask_count(g) == 0 || intern_find(asked, &value, sizeof value) != INTERN_ABSENT);
  }
  return parts;
}

static findings all_cases(const puzzle *p, const model *m, findings found, const bool *parts) {
  bool one_case = found.count == 1;
  for (int v = 0; v < m->variable_count; v++)
    one_case &= parts[v] || m->variables[v].declared.about.derived;
  if (one_case)
    return found;
  size_t atoms = (size_t)m->atom_count + 1, most = LEAST_LISTED + LISTED_TIMES_AREA / atoms / atoms;
  findings listed = list_cases(p, m->subject.task, (fact_list){0},
                               most < MOST_LISTED ? most : MOST_LISTED, BUDGET_LISTING_CASES);
  found.complete = false;
  return listed.kept >= found.kept ? listed : found;
}

solution_set solutions_list(const puzzle *p, const model *m, core_finder *finder, findings found) {
  const bool *parts = answer_parts(m);
  bool *possible = NEW_ARRAY(m->subject.task, bool, (size_t)m->atom_count);
  solution_set all = {.cases = all_cases(p, m, found, parts), .possible = possible, .exact = true};
  number_answers(p, m, &all);
  mark_listed(m, all.cases, possible);
  bool few = all.cases.complete && all.cases.kept <= SEARCH_KEEPS;
  if (few && ir_unknown_count(m->subject.graph) < (size_t)m->variable_count)
    mark_derived(m, finder, all.cases, possible);

  uint64_t stop = core_finder_effort(finder) + BUDGET_POSSIBLE_VALUES;
  for (int v = 0; v < m->variable_count; v++) {
    const quantity *q = &m->variables[v];
    bool known =
        q->declared.about.derived ? few : all.cases.complete || (parts[v] && found.count == 1);
    if (!known && !mark_the_rest(m, finder, v, possible, stop))
      all.exact &= !q->asked;
  }
  return all;
}
