// Some unknowns settle a puzzle if the cases that agree on them, for some values, all have one
// answer. With every case listed, that is looked up. Otherwise the listed cases rule some values
// out, and the solver is asked about the others.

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

static int64_t *key_of(const hint_search *h, const int64_t *values) {
  int64_t *key = NEW_ARRAY(h->scratch, int64_t, h->chosen.count);
  for (size_t k = 0; k < h->chosen.count; k++)
    key[k] = model_value_in(h->model, values, h->chosen.items[k]);
  return key;
}

// The listed cases, by their values of the chosen variables.
typedef struct grouping {
  intern *keys;
  size_t *first; // case of each group
  bool *mixed;   // it has several answers
} grouping;

static grouping group_cases(hint_search *h) {
  const findings *cases = &h->all->cases;
  task_reset(h->scratch);
  grouping g = {intern_new(h->scratch), NEW_ARRAY(h->scratch, size_t, cases->kept),
                NEW_ARRAY(h->scratch, bool, cases->kept)};
  for (size_t i = 0; i < cases->kept; i++) {
    size_t known = intern_count(g.keys);
    size_t group =
        intern_add(g.keys, key_of(h, cases->cases[i]), h->chosen.count * sizeof(int64_t));
    if (group == known)
      g.first[group] = i;
    g.mixed[group] |= h->all->answers[g.first[group]] != h->all->answers[i];
  }
  h->effort += cases->kept + 20;
  task_check(h->scratch);
  return g;
}

// The first case whose values of the chosen variables go with no other answer, or NULL.
static const int64_t *isolated_case(hint_search *h) {
  grouping g = group_cases(h);
  for (size_t group = 0; group < intern_count(g.keys); group++)
    if (!g.mixed[group])
      return h->all->cases.cases[g.first[group]];
  return NULL;
}

// The unknowns that vary, with or without those that only help to state the puzzle.
static int_list open_unknowns(const model *m, const bool *possible, bool helpers) {
  int_list open = {0};
  for (int asked = 1; asked >= !helpers; asked--)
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
    point[v] = model_value_in(m, values, v);
    if (ir_ask_count(g) == 0)
      vec_push(t, &same, ir_variable_is(g, (size_t)v, point[v]));
  }
  for (size_t i = 0; i < ir_ask_count(g); i++) {
    ir_int asked = ir_ask_at(g, i)->value;
    vec_push(t, &same, ir_equal(g, asked, ir_constant(g, ir_value(t, g, asked, point))));
  }
  return ir_not(ir_all(g, same.items, same.count));
}

// Half of the solver's budget is kept for taking needless hints back.
static bool is_spent(void *context) {
  const hint_search *h = context;
  return h->effort >= BUDGET_HINTS ||
         core_finder_effort(h->finder) + BUDGET_HINTS_BY_SOLVER / 2 >= h->solver_stop;
}

// Asks for a case in which the chosen variables have the values of the key.
static solver_result ask_with(hint_search *h, const int64_t *key, ir_bool also) {
  const model *m = h->model;
  if (core_finder_effort(h->finder) >= h->solver_stop)
    return SOLVER_UNKNOWN;
  for (size_t i = 0; i < h->chosen.count; i++)
    also = ir_and(m->subject.graph, also,
                  ir_variable_is(m->subject.graph, (size_t)h->chosen.items[i], key[i]));
  solver_result result =
      core_finder_ask(h->finder, (question){.also = also, .effort = BUDGET_ONE_HINT});
  h->effort = result == SOLVER_UNKNOWN ? BUDGET_HINTS : h->effort + (uint64_t)m->variable_count;
  return result;
}

// The case, if no other answer goes with its values of the chosen variables; or NULL.
static const int64_t *if_isolated(hint_search *h, const int64_t *values) {
  return h->chosen.count == h->open.count ||
                 ask_with(h, key_of(h, values), answer_differs(h->model, values)) == SOLVER_UNSAT
             ? values
             : NULL;
}

// Tries all values of the chosen variables from `level` on.
static const int64_t *isolated_by_solver(hint_search *h, grouping g, int64_t *key, size_t level) {
  const model *m = h->model;
  if (level == h->chosen.count) {
    size_t group = intern_find(g.keys, key, level * sizeof *key);
    h->effort++;
    if (group != INTERN_ABSENT)
      return g.mixed[group] ? NULL : if_isolated(h, h->all->cases.cases[g.first[group]]);
    return ask_with(h, key, IR_TRUE) == SOLVER_SAT ? if_isolated(h, core_finder_case(h->finder))
                                                   : NULL;
  }
  const quantity *q = &m->variables[h->chosen.items[level]];
  const int64_t *found = NULL;
  for (int atom = q->first; atom < q->first + q->size && !found && !is_spent(h); atom++) {
    key[level] = m->values[atom];
    found = h->all->possible[atom] ? isolated_by_solver(h, g, key, level + 1) : NULL;
  }
  return found;
}

static bool settles(void *context, hint_set tried) {
  hint_search *h = context;
  h->chosen.count = 0;
  for (size_t i = 0; i < tried.count; i++)
    vec_push(h->model->subject.task, &h->chosen, h->open.items[tried.items[i]]);
  const int64_t *found;
  if (h->all->cases.complete) {
    found = isolated_case(h);
  } else if (is_spent(h)) {
    task_reset(h->scratch);
    found = if_isolated(h, h->all->cases.cases[0]);
  } else {
    grouping g = group_cases(h);
    found = isolated_by_solver(h, g, NEW_ARRAY(h->scratch, int64_t, tried.count), 0);
  }
  h->found = found ? found : h->found;
  return found != NULL;
}

static hints hints_among(const model *m, core_finder *finder, const solution_set *all,
                         int_list open) {
  task *t = m->subject.task;
  hint_search h = {m,
                   finder,
                   all,
                   task_open(t),
                   .open = open,
                   .solver_stop = core_finder_effort(finder) + BUDGET_HINTS_BY_SOLVER};
  bool fewest;
  hint_set set = hints_choose(t, (hint_question){h.open.count, settles, is_spent, &h}, &fewest);
  task_close(h.scratch);

  int_list atoms = {0};
  for (size_t i = 0; i < set.count; i++) {
    int variable = h.open.items[set.items[i]];
    vec_push(t, &atoms, model_atom(m, variable, model_value_in(m, h.found, variable)));
  }
  int_list_sort(&atoms);
  fact *facts = NEW_ARRAY(t, fact, atoms.count);
  for (size_t i = 0; i < atoms.count; i++)
    facts[i] = fact_of_atom(m, atoms.items[i]);
  return (hints){{facts, atoms.count}, .values = h.found, .fewest = fewest};
}

static const char *const *lines_of(const model *m, fact_list facts) {
  const char **lines = NEW_ARRAY(m->subject.task, const char *, facts.count);
  for (size_t i = 0; i < facts.count; i++) {
    lines[i] = m->wording->hint ? m->wording->hint(&m->subject, facts.items[i]) : NULL;
    if (!lines[i])
      return NULL;
  }
  return lines;
}

// An unknown that is not asked for is given away only if that saves a hint.
hints hints_find(const model *m, core_finder *finder, const solution_set *all) {
  int_list asked = open_unknowns(m, all->possible, false),
           any = open_unknowns(m, all->possible, true);
  hints best = hints_among(m, finder, all, any);
  bool helped = false, direct = true;
  for (size_t i = 0; i < best.facts.count; i++)
    helped |= !m->variables[best.facts.items[i].variable].asked;
  for (int v = 0; v < m->variable_count; v++)
    direct &= !m->variables[v].asked || !m->variables[v].declared.about.derived;
  hints plain = helped && direct ? hints_among(m, finder, all, asked) : best;
  if (plain.facts.count <= best.facts.count)
    best = (hints){plain.facts, .values = plain.values,
                   .fewest = best.fewest || plain.facts.count == 1};
  best.lines = lines_of(m, best.facts);
  return best;
}
