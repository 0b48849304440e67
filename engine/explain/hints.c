// Some unknowns settle a puzzle if the cases that agree on them, for some values, all have one
// answer. With every case listed, that is looked up. Otherwise the solver is asked about one case.

#include "engine/explain/hints.h"

#include "base/budget.h"
#include "base/intern.h"
#include "engine/explain/reason/steps.h"
#include "engine/explain/text/phrase.h"
#include "frontends/hints.h"
#include "ir/evaluate.h"

typedef struct hint_search {
  const model *model;
  core_finder *finder;
  const solution_set *all;
  task *scratch;
  int_list open, chosen; // variables
  uint64_t effort, solver_stop;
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

static bool is_spent(void *context) {
  const hint_search *h = context;
  return !h->all->cases.complete || h->effort >= BUDGET_HINTS;
}

// The first case, if no other answer goes with its values of the chosen variables; or NULL.
static const int64_t *isolated_by_solver(hint_search *h) {
  const model *m = h->model;
  const int64_t *values = h->all->cases.cases[0];
  if (h->chosen.count == h->open.count)
    return values;
  task_reset(h->scratch);
  bool *out = NEW_ARRAY(h->scratch, bool, (size_t)m->atom_count);
  for (size_t i = 0; i < h->chosen.count; i++) {
    const quantity *q = &m->variables[h->chosen.items[i]];
    for (int atom = q->first; atom < q->first + q->size; atom++)
      out[atom] = m->values[atom] != values[q->declared.unknown];
  }
  question another = {.out = out, .also = answer_differs(m, values), .effort = BUDGET_ONE_HINT};
  return core_finder_effort(h->finder) < h->solver_stop &&
                 core_finder_ask(h->finder, another) == SOLVER_UNSAT
             ? values
             : NULL;
}

static bool settles(void *context, hint_set tried) {
  hint_search *h = context;
  h->chosen.count = 0;
  for (size_t i = 0; i < tried.count; i++)
    vec_push(h->model->subject.task, &h->chosen, h->open.items[tried.items[i]]);
  const int64_t *found = is_spent(h) ? isolated_by_solver(h) : isolated_case(h);
  h->found = found ? found : h->found;
  return found != NULL;
}

hints hints_find(const model *m, core_finder *finder, const solution_set *all) {
  task *t = m->subject.task;
  hint_search h = {m,
                   finder,
                   all,
                   task_open(t),
                   .open = open_unknowns(m, all->possible),
                   .solver_stop = core_finder_effort(finder) + BUDGET_HINTS_BY_SOLVER};
  bool fewest;
  hint_set set = hints_choose(t, (hint_question){h.open.count, settles, is_spent, &h}, &fewest);
  task_close(h.scratch);

  int_list atoms = {0};
  for (size_t i = 0; i < set.count; i++) {
    int variable = h.open.items[set.items[i]];
    vec_push(t, &atoms, model_atom(m, variable, value_in(m, h.found, variable)));
  }
  int_list_sort(&atoms);
  fact *facts = NEW_ARRAY(t, fact, atoms.count);
  for (size_t i = 0; i < atoms.count; i++)
    facts[i] = fact_of_atom(m, atoms.items[i]);
  return (hints){{facts, atoms.count}, h.found, fewest};
}
