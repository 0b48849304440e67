// Walks the log backwards with the set of atoms that still have to be accounted for. An entry that
// ruled out none of them is dropped. One that did becomes a move, which answers for everything that
// is wanted of its variables, and what it needs in turn joins the set.

#include "engine/explain/reason/argument.h"

#include "engine/explain/reason/justify.h"

#include <string.h>

enum { LONGEST_LIST = 8, REMARK_COST = 8 };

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
  for (size_t i = 0; r && i < r->part_count; i++)
    marks[r->parts[i].constraint] = true;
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

int atoms_cost(const model *m, const int *atoms, size_t count) {
  const quantity *q = &m->variables[m->owners[atoms[0]]];
  size_t left = (size_t)q->size - count, below = 0, above = 0;
  while (below < count && atoms[below] == q->first + (int)below)
    below++;
  while (below + above < count && atoms[count - above - 1] == q->first + q->size - 1 - (int)above)
    above++;
  if (left <= 1 || (count == 1 && left > 2))
    return 3;
  if (left > 3 && below + above == count)
    return below > 0 && above > 0 ? 5 : 3;
  return 3 + (int)(2 * count < left ? count + 1 : left < LONGEST_LIST ? left : LONGEST_LIST);
}

// The same for any atoms, where it may be shorter to say all that the trail leaves.
static int facts_cost(const trail *tr, int_list atoms) {
  const model *m = tr->model;
  int cost = 0;
  for (size_t i = 0, end; i < atoms.count; i = end) {
    int variable = m->owners[atoms.items[i]], left = tr->left[variable].count;
    for (end = i; end < atoms.count && m->owners[atoms.items[end]] == variable;)
      end++;
    int least = atoms_cost(m, atoms.items + i, end - i);
    bool carried = tr->depth > 0 && i > 0 && m->variables[variable].declared.about.derived;
    cost += left == 1 ? 3 - carried : 1 + (3 + left < least ? 3 + left : least);
  }
  return cost;
}

// The words for a rule written out, and for the reasons that go with it.
static int working_cost(const trail *tr, const move *made) {
  int open = trail_count_open(tr, made->rule);
  int taken = (int)made->exclusions.count / (open > 1 ? 2 : 1);
  return 4 + 2 * open + (made->exclusions.count > 0 ? 3 + (taken < 4 ? taken : 4) : 0) +
         (open > 1 && made->technique < BY_TRIAL ? REMARK_COST : 0) + (made->different ? 3 : 0);
}

// A failure is quickly told if the rule has one unknown left, which would need a wrong value.
static int failure_cost(const trail *tr, const move *made) {
  const int *owners = tr->model->owners;
  const exclusion *barred = made->exclusions.items;
  size_t count = made->exclusions.count;
  bool clash = count > 0 && count <= 3 && made->technique >= BY_TRIAL &&
               owners[barred[0].atom] == owners[barred[count - 1].atom];
  if (!made->rule)
    return FAILURE_COST / 2;
  return clash || trail_count_open(tr, made->rule) <= 1 ? FAILURE_COST : 5 + working_cost(tr, made);
}

static void note_combinations(const model *m, const move *made, uint64_t *seen, int *cost) {
  uint64_t bit = made->rule ? UINT64_C(1) << (size_t)(made->rule - m->rules.items) % 64 : 0;
  if (made->rule && made->rule->part_count > 0 && !(*seen & bit)) {
    *seen |= bit;
    *cost += 4 * (int)made->rule->part_count + 2 * made->rule->arity;
  }
  for (size_t i = 0; i < made->cases.count; i++)
    for (size_t k = 0; k < made->cases.items[i]->why.moves.count; k++)
      note_combinations(m, &made->cases.items[i]->why.moves.items[k], seen, cost);
}

// A step with cases first writes out each combination that they use.
static int opening_cost(const model *m, const move *made) {
  int cost = 2 * SPLIT_COST;
  note_combinations(m, made, &(uint64_t){0}, &cost);
  return cost;
}

static const rule *sole_rule(const branch *c) {
  return c->why.moves.count == 1 && c->why.cost <= FAILURE_COST ? c->why.moves.items->rule : NULL;
}

// Cases that fail at once by the same rule are told together.
static bool fails_like_an_earlier(const move *made, size_t index) {
  const rule *r = sole_rule(made->cases.items[index]);
  for (size_t i = 0; i < index && r; i++)
    if (sole_rule(made->cases.items[i]) == r)
      return true;
  return false;
}

// All but what it gives. Outside a case, a move is told in full, with its rule and all it needs.
static int move_cost(const trail *tr, const move *made) {
  int cost = 0, parts = made->rule ? (int)made->rule->part_count : 0;
  for (size_t i = 0; i < made->cases.count; i++)
    cost += CASE_COST + (fails_like_an_earlier(made, i) ? 0 : made->cases.items[i]->why.cost);
  if (made->technique == BY_CHOOSING)
    return CHOICE_COST;
  if (made->technique == BY_CASES)
    return cost + SPLIT_COST + (tr->depth == 0 ? opening_cost(tr->model, made) : 0);
  cost = made->absurd ? failure_cost(tr, made) : 2;
  if (tr->depth > 0)
    return cost + 2 * parts;
  cost += (parts > 2 ? 8 : 3) * parts;
  if (!made->rule)
    return cost + 4 + (made->uses.count > 0 ? REMARK_COST : 0);
  int ranges = 0;
  for (size_t i = 0; i < made->uses.count; i++) {
    int variable = tr->model->owners[made->uses.items[i]];
    ranges += !trail_is_fixed(tr, variable) &&
              (i == 0 || tr->model->owners[made->uses.items[i - 1]] != variable);
  }
  bool unaided = parts == 0 && ranges == 0 && made->exclusions.count == 0;
  if (unaided && made->uses.count == 0 && rule_unknowns(tr->model, made->rule) == 1)
    return 0; // O + E = O is the first thing that a teacher would point out
  bool at_sight = unaided && trail_count_open(tr, made->rule) <= 2 && move_settles(tr->model, made);
  return cost + 2 + (at_sight ? 0 : working_cost(tr, made) + 6 * ranges);
}

bool proposition_is_proved(const proposition *claim, const trail *tr) {
  for (size_t i = 0; i < claim->goal.count; i++)
    if (!tr->out[claim->goal.items[i]])
      return false;
  return claim->possible != NULL;
}

// Takes back the latest entry, and says whether it is needed as a move, and at what cost.
static bool take_back(trail *tr, bool *wanted, move *made, int *cost) {
  entry e = vec_last(&tr->log);
  *made = (move){.technique = e.technique, .absurd = e.absurd, .variable = e.variable};
  if (e.technique != BY_EXCLUSION)
    claim(tr, wanted, made);
  *cost = e.absurd ? 0 : facts_cost(tr, made->gives);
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
  *cost += needed ? move_cost(tr, made) : 0;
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
    int cost;
    task_poll(tr->task);
    if (!take_back(tr, wanted, &made, &cost))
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
    found.cost += cost;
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
