// Decides what there is to prove. With solutions, it is that the values which none of them has are
// impossible; with none, that a few of the constraints conflict.

#include "engine/explain/lesson.h"

#include "engine/explain/phrase.h"
#include "engine/explain/polish.h"

enum { CORE_EFFORT = 400000 };

lesson *lesson_new(task *t, const puzzle *p) {
  lesson *l = NEW(t, lesson);
  const wording *words = p->kind->wording;
  subject s = {t, words->recast ? words->recast(t, p->parsed) : p->parsed, ir_new(t)};
  p->kind->lower(s.puzzle, s.graph, false);
  l->puzzle = p;
  l->model = model_new(&s, words);
  l->judge = referee_new(l->model);
  return l;
}

// What a move should say depends on what has been said before it, so the order comes first.
static void adopt(lesson *l, const argument *whole, const thesis *claim) {
  step_list draft = steps_of(l->model, whole);
  argument ordered = {0};
  for (size_t i = 0; i < draft.count; i++)
    for (size_t k = 0; k < draft.items[i].moves.count; k++)
      vec_push(l->model->subject.task, &ordered.moves, draft.items[i].moves.items[k]);
  ordered = polish(l->model, &ordered, claim);
  l->steps = steps_of(l->model, &ordered);
  steps_confirm(l->model, l->judge, l->steps);
}

static bool *constraints_of(const model *m, const argument *whole) {
  bool *marks = NEW_ARRAY(m->subject.task, bool, (size_t)m->constraint_count);
  for (size_t i = 0; i < whole->moves.count; i++)
    move_mark_constraints(m, &whole->moves.items[i], marks);
  return marks;
}

// The constraints of a short argument are a better place to start than the solver's first core.
void lesson_refute(lesson *l, const bool *constraints, int_list denied) {
  const model *m = l->model;
  task *t = m->subject.task;
  thesis claim = {.constraints = constraints, .denied = denied};
  argument whole = reason(m, l->judge, &claim);
  const bool *cited = constraints_of(m, &whole);
  bool *out = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  for (size_t i = 0; i < denied.count; i++)
    out[denied.items[i]] = true;
  core least = referee_core(l->judge, (question){cited, out, IR_TRUE, CORE_EFFORT}, NULL);

  int cited_count = 0;
  for (int c = 0; c < m->constraint_count; c++) {
    cited_count += cited[c];
    if (least.constraints ? least.constraints[c] : cited[c])
      vec_push(t, &l->conflict, c);
  }
  l->minimal = least.minimal || cited_count == 1;
  claim.constraints = least.constraints ? least.constraints : cited;
  if ((int)l->conflict.count < cited_count)
    whole = reason(m, l->judge, &claim);
  adopt(l, &whole, &claim);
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
void lesson_argue(lesson *l, findings found) {
  const model *m = l->model;
  l->found = found;
  if (found.count == 0) {
    lesson_refute(l, NULL, (int_list){0});
    return;
  }
  census all = census_take(l->puzzle, m, l->judge, found);
  l->exact = all.exact;
  l->forced = facts_without(m, impossible_atoms(m, all.possible, false));
  size_t asked = 0;
  for (int v = 0; v < m->variable_count; v++)
    asked += m->variables[v].asked && m->variables[v].size > 1;
  l->settled = facts_select(m, l->forced, true).count == asked;

  int_list goal = impossible_atoms(m, all.possible, found.count > 1 && asked > 1);
  thesis claim = {.possible = all.possible, .goal = goal};
  argument whole = reason(m, l->judge, &claim);
  adopt(l, &whole, &claim);
  if (found.count == 1)
    return;
  l->hints = hints_find(m, l->judge, &all);
  l->found.complete = all.cases.complete;
  l->found.count = all.answer_count > found.count ? all.answer_count : found.count;
}

void lesson_narrate(lesson *l) {
  passage *passages = NEW_ARRAY(l->model->subject.task, passage, l->steps.count);
  for (size_t i = 0; i < l->steps.count; i++)
    passages[i] = passage_of(l->model, &l->steps.items[i]);
  l->passages = passages;
}
