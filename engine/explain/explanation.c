// Decides what there is to prove. With solutions, it is that the values which none of them has are
// impossible; with none, that a few of the constraints conflict.

#include "engine/explain/explanation.h"

#include "base/budget.h"
#include "engine/explain/reason/strengthen.h"
#include "engine/explain/text/phrase.h"
#include "engine/optimum.h"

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

// What a move should say depends on what has been said before it, so the order comes first.
static void adopt(explanation *e, const argument *whole, const proposition *claim) {
  step_list draft = steps_of(e->model, whole);
  argument ordered = {0};
  for (size_t i = 0; i < draft.count; i++)
    for (size_t k = 0; k < draft.items[i].moves.count; k++)
      vec_push(e->model->subject.task, &ordered.moves, draft.items[i].moves.items[k]);
  ordered = strengthen(e->model, &ordered, claim);
  e->steps = steps_of(e->model, &ordered);
  steps_confirm(e->model, e->finder, e->steps);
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
  proposition claim = {.constraints = constraints, .denied = denied};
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
  adopt(e, &whole, &claim);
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
  solution_set all = solutions_list(e->puzzle, m, e->finder, found);
  e->exact = all.exact;
  e->forced = facts_without(m, impossible_atoms(m, all.possible, false));
  size_t asked = 0;
  for (int v = 0; v < m->variable_count; v++)
    asked += m->variables[v].asked && m->variables[v].size > 1;
  e->settled = facts_select(m, e->forced, true).count == asked;

  int_list goal = impossible_atoms(m, all.possible, found.count > 1 && asked > 1);
  proposition claim = {.possible = all.possible, .goal = goal};
  argument whole = reason(m, e->finder, &claim);
  adopt(e, &whole, &claim);
  if (found.count == 1)
    return;
  e->hints = hints_find(m, e->finder, &all);
  e->found.complete = all.cases.complete;
  e->found.count = all.answer_count > found.count ? all.answer_count : found.count;
}

void explanation_narrate(explanation *e) {
  paragraph *paragraphs = NEW_ARRAY(e->model->subject.task, paragraph, e->steps.count);
  for (size_t i = 0; i < e->steps.count; i++)
    paragraphs[i] = paragraph_of(e->model, &e->steps.items[i]);
  e->paragraphs = paragraphs;
}
