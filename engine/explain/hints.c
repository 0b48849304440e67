// With every case listed, sets of unknowns are tried from the smallest up: a set will do if the
// cases that agree on it, for some values, all have one answer. Where that is too much work, all of
// one case is given away, and then each hint that proves needless is taken back.

#include "engine/explain/hints.h"

#include "base/intern.h"
#include "engine/explain/reason/steps.h"
#include "engine/explain/text/phrase.h"
#include "ir/evaluate.h"

enum {
  HINT_BUDGET = 3000000,   // cases looked at
  ANOTHER_EFFORT = 100000, // past which a hint stays, needed or not
  ANOTHER_BUDGET = 3000000,
};

typedef struct hint_search {
  const model *model;
  const solution_set *all;
  task *scratch;
  int_list open, chosen; // variables
  uint64_t effort;
  const int64_t *found;
} hint_search;

static int64_t value_in(const model *m, const int64_t *values, int variable) {
  return values[m->variables[variable].declared.unknown];
}

// The first case whose values of the chosen variables go with no other answer, or NULL.
static const int64_t *isolated_case(hint_search *h) {
  const findings *cases = &h->all->cases;
  task_reset(h->scratch);
  intern *groups = intern_new(h->scratch);
  int64_t *key = NEW_ARRAY(h->scratch, int64_t, h->chosen.count);
  size_t *first = NEW_ARRAY(h->scratch, size_t, cases->kept);
  bool *mixed = NEW_ARRAY(h->scratch, bool, cases->kept);
  for (size_t i = 0; i < cases->kept; i++) {
    for (size_t k = 0; k < h->chosen.count; k++)
      key[k] = value_in(h->model, cases->cases[i], h->chosen.items[k]);
    size_t known = intern_count(groups);
    size_t group = intern_add(groups, key, h->chosen.count * sizeof *key);
    if (group == known)
      first[group] = i;
    mixed[group] |= h->all->answers[first[group]] != h->all->answers[i];
  }
  h->effort += cases->kept + 20;
  task_check(h->scratch);
  for (size_t group = 0; group < intern_count(groups); group++)
    if (!mixed[group])
      return cases->cases[first[group]];
  return NULL;
}

static bool choose(hint_search *h, size_t from, size_t more) {
  if (more == 0)
    return (h->found = isolated_case(h)) != NULL;
  for (size_t i = from; i + more <= h->open.count && h->effort < HINT_BUDGET; i++) {
    vec_push(h->model->subject.task, &h->chosen, h->open.items[i]);
    if (choose(h, i + 1, more - 1))
      return true;
    h->chosen.count--;
  }
  return false;
}

// The unknowns that vary. Those that are not asked come first, since they give less away.
static int_list open_unknowns(const model *m, const bool *possible) {
  int_list open = {0};
  for (int asked = 0; asked < 2; asked++)
    for (int v = 0; v < m->variable_count; v++) {
      const quantity *q = &m->variables[v];
      int count = 0;
      for (int atom = q->first; atom < q->first + q->size; atom++)
        count += possible[atom];
      if (count > 1 && q->asked == asked && !q->declared.about.derived)
        vec_push(m->subject.task, &open, v);
    }
  return open;
}

// That the answer is not that of the case.
static ir_bool answer_differs(const model *m, const int64_t *values) {
  task *t = m->subject.task;
  ir *g = m->subject.graph;
  int64_t *point = NEW_ARRAY(t, int64_t, (size_t)m->variable_count);
  VEC(ir_bool) same = {0};
  for (int v = 0; v < m->variable_count; v++) {
    if (m->variables[v].declared.about.derived)
      continue;
    point[v] = value_in(m, values, v);
    if (ir_ask_count(g) == 0)
      vec_push(t, &same, ir_variable_is(g, (size_t)v, point[v]));
  }
  for (size_t i = 0; i < ir_ask_count(g); i++) {
    ir_int asked = ir_ask_at(g, i)->value;
    vec_push(t, &same, ir_equal(g, asked, ir_constant(g, ir_value(t, g, asked, point))));
  }
  return ir_not(ir_all(g, same.items, same.count));
}

static void set_hint(const hint_search *h, int variable, bool given, bool *out) {
  const quantity *q = &h->model->variables[variable];
  for (int atom = q->first; atom < q->first + q->size; atom++)
    out[atom] = given && h->model->values[atom] != value_in(h->model, h->found, variable);
}

static void gather_greedily(hint_search *h, core_finder *finder) {
  const model *m = h->model;
  bool *out = NEW_ARRAY(m->subject.task, bool, (size_t)m->atom_count);
  h->found = h->all->cases.cases[0];
  question another = {.out = out, .also = answer_differs(m, h->found), .effort = ANOTHER_EFFORT};
  uint64_t stop = core_finder_effort(finder) + ANOTHER_BUDGET;
  for (size_t i = 0; i < h->open.count; i++)
    set_hint(h, h->open.items[i], true, out);
  for (size_t i = h->open.count; i-- > 0;) {
    set_hint(h, h->open.items[i], false, out);
    if (core_finder_effort(finder) < stop && core_finder_ask(finder, another) == SOLVER_UNSAT)
      continue;
    set_hint(h, h->open.items[i], true, out);
    vec_push(m->subject.task, &h->chosen, h->open.items[i]);
  }
}

hints hints_find(const model *m, core_finder *finder, const solution_set *all) {
  task *t = m->subject.task;
  hint_search h = {m, all, task_open(t), .open = open_unknowns(m, all->possible)};
  size_t least = 1; // no fewer hints will do
  while (all->cases.complete && !choose(&h, 0, least) && h.effort < HINT_BUDGET)
    least++;
  task_close(h.scratch);
  if (!h.found)
    gather_greedily(&h, finder);

  int_list_sort(&h.chosen);
  fact *facts = NEW_ARRAY(t, fact, h.chosen.count);
  for (size_t i = 0; i < h.chosen.count; i++) {
    int variable = h.chosen.items[i];
    facts[i] = fact_of_atom(m, model_atom(m, variable, value_in(m, h.found, variable)));
  }
  return (hints){{facts, h.chosen.count}, h.found, h.chosen.count == least};
}
