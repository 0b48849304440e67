// Decides what there is to prove. With solutions, it is that the values which none of them has are
// impossible; with none, that a few of the constraints conflict.

#include "engine/explain/explanation.h"

#include "base/budget.h"
#include "engine/explain/reason/reason.h"
#include "engine/explain/reason/strengthen.h"
#include "engine/explain/text/phrase.h"
#include "engine/explain/worked.h"
#include "engine/optimum.h"

enum { MOST_ANSWERS_LISTED = 48 };

explanation *explanation_new(task *t, const puzzle *p) {
  explanation *e = NEW(t, explanation);
  const wording *words = p->kind->wording;
  subject s = {t, words->recast ? words->recast(t, p->parsed) : p->parsed, ir_new(t)};
  p->kind->lower(s.puzzle, s.graph, false);
  optimum_require(p, s.graph);
  e->puzzle = p;
  e->model = model_new(&s, words);
  e->finder = core_finder_new(e->model);
  return e;
}

static argument in_order(task *t, step_list steps) {
  argument ordered = {0};
  for (size_t i = 0; i < steps.count; i++)
    for (size_t k = 0; k < steps.items[i].moves.count; k++)
      vec_push(t, &ordered.moves, steps.items[i].moves.items[k]);
  return ordered;
}

// What a move should say depends on what has been said before it, so the order comes first.
static step_list arrange(const model *m, const argument *whole, const proposition *claim) {
  argument ordered = in_order(m->subject.task, steps_of(m, whole));
  ordered = strengthen(m, &ordered, claim);
  return steps_of(m, &ordered);
}

static size_t length_of(const model *m, const argument *whole, const proposition *claim) {
  return paragraphs_length(m, arrange(m, whole, claim));
}

static bool *constraints_of(const model *m, const argument *whole) {
  bool *marks = NEW_ARRAY(m->subject.task, bool, (size_t)m->constraint_count);
  for (size_t i = 0; i < whole->moves.count; i++)
    move_mark_constraints(m, &whole->moves.items[i], marks);
  return marks;
}

// The constraints of a short argument are a better place to start than the solver's first core.
void explanation_refute(explanation *e, const bool *constraints, int_list denied) {
  const model *m = e->model;
  task *t = m->subject.task;
  proposition claim = {.constraints = constraints, .denied = denied, .effort = e->effort};
  argument whole = reason(m, e->finder, &claim);
  const bool *cited = constraints_of(m, &whole);
  bool *out = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  for (size_t i = 0; i < denied.count; i++)
    out[denied.items[i]] = true;
  core least =
      core_finder_core(e->finder, (question){cited, out, IR_TRUE, BUDGET_MINIMAL_CONFLICT}, NULL);

  int cited_count = 0;
  for (int c = 0; c < m->constraint_count; c++) {
    cited_count += cited[c];
    if (least.constraints ? least.constraints[c] : cited[c])
      vec_push(t, &e->conflict, c);
  }
  e->minimal = least.minimal || cited_count == 1;
  claim.constraints = least.constraints ? least.constraints : cited;
  if ((int)e->conflict.count < cited_count)
    whole = reason(m, e->finder, &claim);
  e->main.steps = arrange(m, &whole, &claim);
}

// The atoms of the asked variables that no solution has: all of them, or just those of variables
// that are left one value.
static int_list impossible_atoms(const model *m, const bool *possible, bool settling) {
  int_list atoms = {0};
  for (const quantity *q = m->variables; q != m->variables + m->variable_count; q++) {
    size_t before = atoms.count;
    for (int atom = q->first; q->asked && atom < q->first + q->size; atom++)
      if (!possible[atom])
        vec_push(m->subject.task, &atoms, atom);
    if (settling && atoms.count - before + 1 < (size_t)q->size)
      atoms.count = before;
  }
  return atoms;
}

// That a variable has one of several values takes many cases to argue, and is worth it only if
// nothing else is asked.
void explanation_argue(explanation *e, findings found) {
  const model *m = e->model;
  e->found = found;
  if (found.count == 0) {
    explanation_refute(e, NULL, (int_list){0});
    return;
  }
  solution_set all = e->all = solutions_list(e->puzzle, m, e->finder, found);
  e->exact = all.exact;
  e->forced = facts_without(m, impossible_atoms(m, all.possible, false));
  size_t asked = 0;
  for (int v = 0; v < m->variable_count; v++)
    asked += m->variables[v].asked && m->variables[v].size > 1;
  e->settled = facts_select(m, e->forced, true).count == asked;

  int_list goal = impossible_atoms(m, all.possible, found.count > 1 && asked > 1);
  proposition claim = {.possible = all.possible,
                       .goal = goal,
                       .effort = e->effort,
                       .length = e->effort > 0 ? NULL : length_of};
  argument whole = reason(m, e->finder, &claim);
  e->main.steps = arrange(m, &whole, &claim);
}

static int_list atoms_given(task *t, step_list steps) {
  int_list known = {0};
  for (size_t i = 0; i < steps.count; i++)
    for (size_t k = 0; k < steps.items[i].gives.count; k++)
      vec_push(t, &known, steps.items[i].gives.items[k]);
  int_list_sort(&known);
  return known;
}

// What comes before the first choice holds for all answers, and so joins the steps that they share.
static void work_to_an_answer(explanation *e) {
  task *t = e->model->subject.task;
  worked_answer best = worked_find(e->model, e->finder, &e->all, atoms_given(t, e->main.steps));
  argument shared = in_order(t, e->main.steps), rest = {0};
  for (size_t i = 0; i < best.argument.moves.count; i++) {
    move made = best.argument.moves.items[i];
    argument *part = rest.moves.count > 0 || move_is_choice(&made) ? &rest : &shared;
    vec_push(t, &part->moves, made);
  }
  if (rest.moves.count == 0)
    return;
  if (rest.moves.count < best.argument.moves.count)
    e->main.steps = arrange(e->model, &shared, &(proposition){0});
  best.claim.denied = atoms_given(t, e->main.steps);
  e->worked.steps = arrange(e->model, &rest, &best.claim);
  e->reached = best.values;
}

// The first case of each answer.
static findings answers_among(task *t, const solution_set *all) {
  const int64_t **cases = NEW_ARRAY(t, const int64_t *, all->answer_count);
  for (size_t i = all->cases.kept; i-- > 0;)
    cases[all->answers[i]] = all->cases.cases[i];
  return (findings){
      .cases = cases, .kept = all->answer_count, .count = all->answer_count, .complete = true};
}

static void count_answers(explanation *e) {
  task *t = e->model->subject.task;
  number count;
  e->found.complete = e->all.cases.complete;
  e->found.count = e->all.answer_count > e->found.count ? e->all.answer_count : e->found.count;
  if (e->found.complete ||
      !search_count_within(t, e->puzzle, &(method){0}, BUDGET_COUNT_TO_EXPLAIN, &count))
    return;
  e->found.complete = true;
  e->found.count = count_capped(count);
  e->found.large = count;
}

void explanation_resolve(explanation *e) {
  const solution_set *all = &e->all;
  count_answers(e);
  if (all->cases.complete && all->answer_count <= MOST_ANSWERS_LISTED)
    e->answers = answers_among(e->model->subject.task, all);
  if (!e->puzzle->kind->show_possibilities) // else one answer would read as the verdict
    work_to_an_answer(e);
  e->hints = hints_find(e->model, e->finder, all);
}

void explanation_narrate(explanation *e) {
  steps_confirm(e->model, e->finder, e->main.steps);
  steps_confirm(e->model, e->finder, e->worked.steps);
  e->main.paragraphs = paragraphs_of(e->model, e->main.steps);
  e->worked.paragraphs = paragraphs_of(e->model, e->worked.steps);
}
