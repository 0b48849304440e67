// Takes a candidate through the constraints in their order. It passes each that it can meet
// together with those before, so the first that it fails is found by halving.

#include "engine/explain/explanation.h"

#include "engine/explain/premise.h"
#include "engine/explain/text/sentence.h"

#include <string.h>

enum { MOST_CANDIDATES = 20000 };

static bool passes_first(const explanation *e, const bool *out, int count, bool *constraints) {
  memset(constraints, false, (size_t)e->model->constraint_count);
  memset(constraints, true, (size_t)count);
  return core_finder_ask(e->finder, (question){constraints, out, IR_TRUE, 0}) == SOLVER_SAT;
}

// For a candidate that fails some constraint.
static int first_failure(const explanation *e, const bool *out, bool *constraints) {
  int low = 0, high = e->model->constraint_count - 1;
  while (low < high) {
    int middle = low + (high - low) / 2;
    if (passes_first(e, out, middle + 1, constraints))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static const char *summary_of(const model *m, const candidate_check *why) {
  if (why->fails < 0)
    return "It passes every condition.";
  return text_format(m->subject.task, "The first condition that it cannot meet%s: %s",
                     why->fails > 0 ? " as well" : "", phrase_constraint(m, why->fails));
}

void explanation_follow(explanation *e, const char *candidate) {
  const model *m = e->model;
  task *t = m->subject.task;
  int_list denied = premise_of(m, candidate);
  candidate_check *why = NEW(t, candidate_check);
  *why = (candidate_check){.candidate = facts_without(m, denied), .fails = -1};
  why->values = solutions_witness(e->puzzle, t, why->candidate);
  if (!why->values) {
    bool *out = NEW_ARRAY(t, bool, (size_t)m->atom_count);
    bool *constraints = NEW_ARRAY(t, bool, (size_t)m->constraint_count);
    for (size_t i = 0; i < denied.count; i++)
      out[denied.items[i]] = true;
    why->fails = first_failure(e, out, constraints);
    for (int c = 0; c < m->constraint_count; c++)
      constraints[c] = c <= why->fails;
    explanation_refute(e, constraints, denied);
  }
  why->text = summary_of(m, why);
  e->why = why;
}

// How a whole case breaks a constraint.
static const char *breach(const model *m, int constraint, const bool *out) {
  task *t = m->subject.task;
  const ir_constraint *broken = model_constraint(m, constraint);
  ir_set mentioned = ir_mentions(t, m->subject.graph, broken->holds);
  move made = {.rule = &(rule){.constraint = constraint}, .absurd = true};
  for (size_t i = 0; i < mentioned.count; i++) {
    const quantity *q = &m->variables[mentioned.items[i]];
    for (int atom = q->first; atom < q->first + q->size; atom++)
      if (out[atom])
        vec_push(t, &made.uses, atom);
  }
  const char *own = phrase_application(m, &made, true);
  return own ? own : text_format(t, "fails %s", phrase_constraint(m, constraint));
}

static candidate_check try_case(const explanation *e, const int64_t *values, bool *constraints) {
  const model *m = e->model;
  const bool *out = model_denials(m, m->subject.task, values);
  int_list denied = {0};
  for (int atom = 0; atom < m->atom_count; atom++)
    if (out[atom])
      vec_push(m->subject.task, &denied, atom);
  candidate_check tried = {facts_without(m, denied), -1, values, "consistent"};
  if (!passes_first(e, out, m->constraint_count, constraints)) {
    tried.fails = first_failure(e, out, constraints);
    tried.text = breach(m, tried.fails, out);
  }
  return tried;
}

static size_t count_candidates(const model *m) {
  size_t count = 1;
  for (int v = 0; v < m->variable_count && count <= MOST_CANDIDATES; v++)
    if (!m->variables[v].declared.about.derived)
      count *= (size_t)m->variables[v].size;
  if (count > MOST_CANDIDATES)
    fail(m->subject.task, FAULT_LIMIT,
         "--cases goes through at most %d candidates, and this puzzle has more; use --why to "
         "follow one of them",
         MOST_CANDIDATES);
  return count;
}

void explanation_list_candidates(explanation *e) {
  const model *m = e->model;
  task *t = m->subject.task;
  bool *constraints = NEW_ARRAY(t, bool, (size_t)m->constraint_count);
  for (size_t i = 0, count = count_candidates(m); i < count; i++) {
    int64_t *values = NEW_ARRAY(t, int64_t, ir_unknown_count(m->subject.graph));
    size_t rest = i;
    for (const quantity *q = m->variables + m->variable_count; q-- != m->variables;) {
      if (q->declared.about.derived)
        continue;
      values[q->declared.unknown] = m->values[(size_t)q->first + rest % (size_t)q->size];
      rest /= (size_t)q->size;
    }
    candidate_check tried = try_case(e, values, constraints);
    vec_push(t, &e->candidates, tried);
    task_poll(t);
  }
}
