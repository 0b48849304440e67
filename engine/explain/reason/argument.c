// Walks the log backwards with the set of atoms that still have to be accounted for. An entry that
// ruled out none of them is dropped. One that did becomes a move, which answers for everything that
// is wanted of its variables, and what it needs in turn joins the set.

#include "engine/explain/reason/argument.h"

#include "engine/explain/reason/justify.h"

#include <string.h>

void move_visit_needs(const model *m, const move *made, void (*visit)(void *context, int atom),
                      void *context) {
  for (size_t i = 0; i < made->uses.count; i++)
    visit(context, made->uses.items[i]);
  for (size_t i = 0; i < made->exclusions.count; i++) {
    int holder = made->exclusions.items[i].holder;
    const quantity *q = holder < 0 ? NULL : &m->variables[m->owners[holder]];
    for (int k = 0; q && k < q->size; k++)
      if (q->first + k != holder)
        visit(context, q->first + k);
  }
  for (size_t i = 0; i < made->cases.count; i++) {
    const int_list *uses = &made->cases.items[i]->why.uses;
    for (size_t k = 0; k < uses->count; k++)
      visit(context, uses->items[k]);
  }
}

static void mark_rule(const rule *r, bool *marks) {
  if (r)
    marks[r->constraint] = true;
  if (r && r->partner >= 0)
    marks[r->partner] = true;
}

void move_mark_constraints(const model *m, const move *made, bool *marks) {
  mark_rule(made->rule, marks);
  mark_rule(made->different, marks);
  for (size_t i = 0; i < made->exclusions.count; i++)
    mark_rule(made->exclusions.items[i].rule, marks);
  for (size_t i = 0; i < made->cases.count; i++) {
    const branch *c = made->cases.items[i];
    bool repeated = i > 0 && c->searched == made->cases.items[i - 1]->searched;
    for (int k = 0; c->searched && !repeated && k < m->constraint_count; k++)
      marks[k] |= c->searched[k];
    for (size_t k = 0; k < c->why.moves.count; k++)
      move_mark_constraints(m, &c->why.moves.items[k], marks);
  }
}

static void want(void *wanted, int atom) {
  ((bool *)wanted)[atom] = true;
}

// Moves into `gives` all that is wanted of each variable from which the latest entry took a wanted
// atom. A contradiction about one variable is about all of its atoms.
static void claim(const trail *tr, bool *wanted, move *made) {
  const model *m = tr->model;
  const entry *e = &vec_last(&tr->log);
  if (e->absurd && e->technique >= BY_DEFAULT) {
    const quantity *q = &m->variables[e->variable];
    memset(wanted + q->first, true, (size_t)q->size);
  }
  for (size_t i = e->start; i < tr->removed.count; i++) {
    if (!wanted[tr->removed.items[i]])
      continue;
    const quantity *q = &m->variables[m->owners[tr->removed.items[i]]];
    for (int atom = q->first; atom < q->first + q->size; atom++) {
      if (wanted[atom])
        vec_push(tr->task, &made->gives, atom);
      wanted[atom] = false;
    }
  }
}

// Takes back an entry that went through the values of one variable. Each atom that it gives has a
// case or an exclusion, or was ruled out before.
static void account_for_values(trail *tr, move *made) {
  entry e = vec_last(&tr->log);
  size_t count = tr->removed.count - e.start;
  const int *own = task_copy(tr->task, tr->removed.items + e.start, count, sizeof(int));
  exclusion last = e.technique == BY_DEFAULT ? tr->excluded[own[0]] : (exclusion){0};
  trail_undo(tr, tr->log.count - 1);
  for (size_t i = 0, k = 0; i < made->gives.count; i++) {
    int atom = made->gives.items[i];
    while (k < count && own[k] < atom)
      k++;
    if (tr->out[atom])
      justify_with(tr, made, atom);
    else if (e.technique == BY_DEFAULT)
      vec_push(tr->task, &made->exclusions, last);
    else
      vec_push(tr->task, &made->cases, &e.cases[k]);
  }
}

bool move_gives(const model *m, const move *made, int variable) {
  for (size_t i = 0; i < made->gives.count; i++)
    if (m->owners[made->gives.items[i]] == variable)
      return true;
  return false;
}

bool move_settles(const model *m, const move *made) {
  for (size_t i = 0, run = 0; i < made->gives.count; i++) {
    int variable = m->owners[made->gives.items[i]];
    run = i > 0 && m->owners[made->gives.items[i - 1]] == variable ? run + 1 : 1;
    if (run + 1 == (size_t)m->variables[variable].size)
      return true;
  }
  return made->absurd || made->technique == BY_CASES;
}

static int move_cost(const model *m, const move *made) {
  int cost = made->technique == BY_DEFAULT    ? DEFAULT_COST
             : made->technique == BY_CHOOSING ? CHOICE_COST
             : move_settles(m, made)          ? SETTLING_COST
                                              : NARROWING_COST;
  cost += (int)made->exclusions.count / 4 + (made->rule && rule_is_derived(made->rule));
  for (size_t i = 0; i < made->cases.count; i++)
    cost += CASE_COST + made->cases.items[i]->why.cost;
  return cost;
}

// Takes back the latest entry, and says whether it is needed as a move.
static bool take_back(trail *tr, bool *wanted, move *made) {
  entry e = vec_last(&tr->log);
  *made = (move){.technique = e.technique, .absurd = e.absurd, .variable = e.variable};
  if (e.technique != BY_EXCLUSION)
    claim(tr, wanted, made);
  bool needed = (e.absurd || made->gives.count > 0) && e.technique != BY_SUPPOSING;
  if (needed && (e.technique == BY_DEFAULT || e.technique == BY_CASES)) {
    account_for_values(tr, made);
  } else {
    trail_undo(tr, tr->log.count - 1);
    made->rule = e.rule;
    if (needed && e.rule)
      justify(tr, made);
  }
  if (e.absurd)
    made->gives.count = 0;
  return needed;
}

typedef struct reliance {
  const model *model;
  int variable;
  bool found;
} reliance;

static void note_reliance(void *context, int atom) {
  reliance *r = context;
  r->found |= r->model->owners[atom] == r->variable;
}

// Of a split whose every case fails: a case that fails whatever was supposed, or NULL.
static const argument *without_supposing(const model *m, const move *made) {
  for (size_t i = 0; made->absurd && i < made->cases.count; i++) {
    const branch *c = made->cases.items[i];
    reliance r = {m, made->variable, c->searched != NULL};
    for (size_t k = 0; k < c->why.moves.count; k++)
      move_visit_needs(m, &c->why.moves.items[k], note_reliance, &r);
    if (!r.found)
      return &c->why;
  }
  return NULL;
}

argument argument_extract(trail *tr, size_t keep, int_list goal) {
  const model *m = tr->model;
  argument found = {0};
  bool *wanted = NEW_ARRAY(tr->task, bool, (size_t)m->atom_count);
  tr->effort += (uint64_t)m->atom_count;
  for (size_t i = 0; i < goal.count; i++)
    wanted[goal.items[i]] = true;
  while (tr->log.count > keep) {
    move made;
    task_poll(tr->task);
    if (!take_back(tr, wanted, &made))
      continue;
    const argument *direct = without_supposing(m, &made);
    if (direct) {
      for (size_t i = 0; i < direct->uses.count; i++)
        wanted[direct->uses.items[i]] = true;
      for (size_t i = direct->moves.count; i-- > 0;)
        vec_push(tr->task, &found.moves, direct->moves.items[i]);
      found.cost += direct->cost;
      continue;
    }
    move_visit_needs(m, &made, want, wanted);
    found.cost += move_cost(m, &made);
    vec_push(tr->task, &found.moves, made);
  }
  for (size_t i = 0, k = found.moves.count; i + 1 < k; i++, k--) {
    move later = found.moves.items[i];
    found.moves.items[i] = found.moves.items[k - 1];
    found.moves.items[k - 1] = later;
  }
  for (int atom = 0; atom < m->atom_count; atom++)
    if (wanted[atom])
      vec_push(tr->task, &found.uses, atom);
  return found;
}
