// Goes forwards through the moves with a trail of what has been said so far. Moves and cases that
// this makes needless are dropped.

#include "engine/explain/reason/strengthen.h"

#include "engine/explain/reason/infer.h"
#include "engine/explain/reason/steps.h"

#include <stdlib.h>

enum { LOOKAHEAD = 12, FEW_DIGITS = 3 };

typedef struct strengthener {
  const model *model;
  task *task;
  trail *said;
  trail *blank; // for working one move out again
} strengthener;

static void add_known(const strengthener *p, const trail *tr, int variable, int_list *atoms) {
  const quantity *q = &p->model->variables[variable];
  for (int atom = q->first; atom < q->first + q->size; atom++)
    if (tr->out[atom])
      vec_push(p->task, atoms, atom);
}

static int_list owners_of(const strengthener *p, int_list atoms) {
  int_list owners = {0};
  for (size_t i = 0; i < atoms.count; i++)
    if (owners.count == 0 || vec_last(&owners) != p->model->owners[atoms.items[i]])
      vec_push(p->task, &owners, p->model->owners[atoms.items[i]]);
  return owners;
}

// Quotes each fact as it was said. In arithmetic every known value is written in.
static void quote_facts(const strengthener *p, move *made) {
  int_list variables = owners_of(p, made->uses), uses = {0};
  for (int i = 0; made->rule && i < made->rule->arity; i++)
    if (p->model->tactics->substitutes && trail_is_fixed(p->said, made->rule->scope[i]))
      vec_push(p->task, &variables, made->rule->scope[i]);
  move quoted = {0};
  for (size_t i = 0; i < made->exclusions.count; i++) {
    exclusion why = made->exclusions.items[i];
    if (p->said->out[why.atom])
      vec_push(p->task, &variables, p->model->owners[why.atom]);
    else
      vec_push(p->task, &quoted.exclusions, why);
  }
  for (size_t i = 0; i < made->cases.count; i++) {
    if (p->said->out[made->cases.items[i]->atom])
      vec_push(p->task, &variables, made->variable);
    else
      vec_push(p->task, &quoted.cases, made->cases.items[i]);
  }
  int_list_sort(&variables);
  for (size_t i = 0; i < variables.count; i++)
    add_known(p, p->said, variables.items[i], &uses);
  made->uses = uses;
  made->exclusions = quoted.exclusions;
  made->cases = quoted.cases;
}

// Rules the atom out, unless it is out already or is the last of its variable.
static bool strike(trail *tr, int atom) {
  if (!tr->out[atom] && trail_is_fixed(tr, tr->model->owners[atom]))
    return false;
  if (!tr->out[atom])
    trail_rule_out(tr, atom);
  return true;
}

static bool strike_all(trail *tr, const int *atoms, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!strike(tr, atoms[i]))
      return false;
  return true;
}

// The atom, true as far as has been said, that takes a digit from a letter; or -1.
static int holder_of(const strengthener *p, const rule *different, int atom) {
  for (int i = 0; i < different->arity; i++) {
    domain left = p->said->left[different->scope[i]];
    if (left.count == 1 && left.first != atom &&
        p->model->values[left.first] == p->model->values[atom])
      return left.first;
  }
  return -1;
}

// The background rule that keeps the variable different from others, if it may be used.
static const rule *digit_rule(const strengthener *p, int variable) {
  const int_list *rules = &p->model->variables[variable].rules;
  const rule *r = rules->count > 0 ? &p->model->rules.items[rules->items[0]] : NULL;
  return r && r->background && trail_allows(p->said, r) ? r : NULL;
}

// Once 0 is taken, there is no need to say that a word cannot start with it.
static void prefer_holders(const strengthener *p, move *made) {
  for (size_t i = 0; i < made->exclusions.count; i++) {
    exclusion *why = &made->exclusions.items[i];
    const rule *different = why->holder < 0 ? digit_rule(p, p->model->owners[why->atom]) : NULL;
    int holder = different ? holder_of(p, different, why->atom) : -1;
    if (holder >= 0 && (made->rule || made->technique == BY_CASES || !made->absurd))
      *why = (exclusion){why->atom, different, holder};
  }
}

// Why the variable cannot have the value, by a region in which another is said to have it.
static exclusion barred_by_region(const strengthener *p, int variable, int64_t value) {
  const model *m = p->model;
  const int_list *rules = &m->variables[variable].rules;
  int atom = model_atom(m, variable, value);
  for (size_t i = 0; i < rules->count && atom >= 0; i++) {
    const rule *r = &m->rules.items[rules->items[i]];
    int holder = r->region && trail_allows(p->said, r) ? holder_of(p, r, atom) : -1;
    if (holder >= 0)
      return (exclusion){atom, r, holder};
  }
  return (exclusion){0};
}

// The move that the atom's value has no other place in the region. It has no rule if that is not
// so.
static move only_place(const strengthener *p, const rule *region, int atom) {
  const model *m = p->model;
  move found = {.technique = BY_COUNTING, .rule = region};
  for (int i = 0; i < region->arity && found.rule; i++) {
    int variable = region->scope[i];
    if (variable == m->owners[atom])
      continue;
    if (trail_is_fixed(p->said, variable) &&
        m->values[p->said->left[variable].first] != m->values[atom]) {
      add_known(p, p->said, variable, &found.uses);
      continue;
    }
    vec_push(p->task, &found.exclusions, barred_by_region(p, variable, m->values[atom]));
    found.rule = vec_last(&found.exclusions).rule ? region : NULL;
  }
  return found;
}

// In a grid it is easier to see that a value has one place than that a cell has one value.
static void prefer_only_place(const strengthener *p, move *made) {
  const model *m = p->model;
  const quantity *q = &m->variables[made->variable];
  if (made->technique != BY_DEFAULT || made->absurd || made->brief ||
      made->gives.count + 1 != (size_t)q->size)
    return;
  int atom = q->first;
  while (atom - q->first < (int)made->gives.count && made->gives.items[atom - q->first] == atom)
    atom++;
  for (size_t i = 0; i < q->rules.count; i++) {
    const rule *r = &m->rules.items[q->rules.items[i]];
    if (!r->region || r->arity != r->image_count || !trail_allows(p->said, r))
      continue;
    move other = only_place(p, r, atom);
    other.gives = made->gives;
    if (other.rule && other.exclusions.count < made->exclusions.count)
      *made = other;
  }
}

// A list of digits should not hold one that is taken. A bound may.
static void drop_taken_digits(const strengthener *p, move *made, int variable) {
  trail *tr = p->blank;
  domain left = tr->left[variable];
  const rule *different = digit_rule(p, variable);
  if (!different || (left.count > FEW_DIGITS && left.count == left.last - left.first + 1))
    return;
  for (int atom = left.first; atom <= left.last; atom++) {
    int holder = tr->out[atom] ? -1 : holder_of(p, different, atom);
    if (holder >= 0 && strike(tr, atom))
      vec_push(p->task, &made->exclusions, (exclusion){atom, different, holder});
  }
}

// Where fewer digits are free than the move says are taken, it is easier to name those. It must
// then exclude all the others.
static void count_the_crowd(const strengthener *p, move *made) {
  const model *m = p->model;
  const exclusion *one = NULL;
  int_list holders = {0};
  for (size_t i = 0; i < made->exclusions.count; i++)
    if (made->exclusions.items[i].rule->background) {
      one = &made->exclusions.items[i];
      vec_push(p->task, &holders, one->holder);
    }
  made->crowded = false;
  if (!one || !made->rule || made->technique == BY_COUNTING)
    return;
  int_list_sort(&holders);
  exclusion_list all = {0};
  const quantity *q = &m->variables[m->owners[one->atom]];
  for (int atom = q->first; atom < q->first + q->size; atom++) {
    int holder = holder_of(p, one->rule, atom);
    if (holder >= 0)
      vec_push(p->task, &all, (exclusion){atom, one->rule, holder});
  }
  size_t free = (size_t)q->size - all.count;
  made->crowded = free > 0 && free + 1 < holders.count;
  for (size_t i = 0; i < all.count && made->crowded; i++)
    if (!bsearch(&all.items[i].holder, holders.items, holders.count, sizeof(int), int_order))
      vec_push(p->task, &made->exclusions, all.items[i]);
}

static bool is_given_soon(const model *m, const move *later, size_t count, int variable) {
  for (size_t i = 0; i < count && i < LOOKAHEAD; i++)
    if (move_gives(m, &later[i], variable))
      return true;
  return false;
}

static int_list atoms_of(const strengthener *p, int_list atoms, int variable) {
  int_list own = {0};
  for (size_t i = 0; i < atoms.count; i++)
    if (p->model->owners[atoms.items[i]] == variable)
      vec_push(p->task, &own, atoms.items[i]);
  return own;
}

// Widens what the move gives, so long as that leaves each variable some value. It also says now the
// values that it settles and that one of the `later` moves would have had to.
static void widen(const strengthener *p, move *made, const move *later, size_t count) {
  trail *tr = p->blank;
  trail_begin(tr, (entry){.technique = BY_SUPPOSING});
  bool room = strike_all(tr, made->uses.items, made->uses.count);
  for (size_t i = 0; i < made->exclusions.count && room; i++)
    room = strike(tr, made->exclusions.items[i].atom);
  if (room && made->rule && infer_applies(tr, made->rule, made->technique)) {
    deduction seen = infer(tr, made->rule, made->technique);
    room = !seen.absurd && strike_all(tr, seen.atoms, seen.count);
  }
  int_list variables = owners_of(p, made->gives), wider = {0};
  for (int i = 0; room && made->rule && i < made->rule->arity; i++) {
    int variable = made->rule->scope[i];
    if (trail_is_fixed(tr, variable) && !trail_is_fixed(p->said, variable) &&
        is_given_soon(p->model, later, count, variable))
      vec_push(p->task, &variables, variable);
  }
  int_list_sort(&variables);
  room = room && strike_all(tr, made->gives.items, made->gives.count);
  for (size_t i = 0; i < variables.count && room; i++) {
    size_t start = wider.count, excluded = made->exclusions.count;
    if (made->rule)
      drop_taken_digits(p, made, variables.items[i]);
    add_known(p, tr, variables.items[i], &wider);
    if (!made->brief || !p->model->tactics->plans)
      continue;
    int_list least = atoms_of(p, made->gives, variables.items[i]);
    if (least.count == 0 || atoms_cost(p->model, wider.items + start, wider.count - start) <=
                                atoms_cost(p->model, least.items, least.count) + 1)
      continue;
    wider.count = start; // inside a case, the least is said if that is shorter
    made->exclusions.count = excluded;
    for (size_t k = 0; k < least.count; k++)
      vec_push(p->task, &wider, least.items[k]);
  }
  made->gives = room ? wider : made->gives;
  trail_undo(tr, 0);
}

// What is given of variables about which something new is given.
static int_list news_in(const strengthener *p, int_list gives) {
  int_list news = {0};
  for (size_t start = 0, end; start < gives.count; start = end) {
    bool is_new = false;
    int variable = p->model->owners[gives.items[start]];
    for (end = start; end < gives.count && p->model->owners[gives.items[end]] == variable; end++)
      is_new |= !p->said->out[gives.items[end]];
    for (size_t i = start; i < end && is_new; i++)
      vec_push(p->task, &news, gives.items[i]);
  }
  return news;
}

static bool strengthen_moves(const strengthener *p, argument *whole);

typedef struct needs {
  const trail *before;
  int_list atoms;
} needs;

static void note_need(void *context, int atom) {
  needs *n = context;
  if (n->before->out[atom])
    vec_push(n->before->task, &n->atoms, atom);
}

static void strengthen_cases(const strengthener *p, move *made) {
  for (size_t i = 0; i < made->cases.count; i++) {
    branch *copy = task_copy(p->task, made->cases.items[i], 1, sizeof(branch));
    size_t keep = p->said->log.count;
    trail_suppose(p->said, copy->atom);
    p->said->depth++;
    bool strengthened = !copy->searched && strengthen_moves(p, &copy->why);
    p->said->depth--;
    trail_undo(p->said, keep);
    if (!strengthened)
      continue;
    needs outer = {.before = p->said};
    for (size_t k = 0; k < copy->why.moves.count; k++)
      move_visit_needs(p->model, &copy->why.moves.items[k], note_need, &outer);
    int_list_sort(&outer.atoms);
    copy->why.uses = outer.atoms;
    made->cases.items[i] = copy;
  }
}

// Returns false, having changed nothing, if what is said runs into a contradiction ahead of time.
static bool strengthen_moves(const strengthener *p, argument *whole) {
  argument strengthened = {.uses = whole->uses, .cost = whole->cost};
  for (size_t i = 0; i < whole->moves.count; i++) {
    move made = whole->moves.items[i];
    task_poll(p->task);
    made.gives = news_in(p, made.gives);
    if (!made.absurd && made.gives.count == 0)
      continue;
    quote_facts(p, &made);
    if (made.technique == BY_CASES && made.cases.count == 0)
      made.technique = BY_DEFAULT;
    prefer_holders(p, &made);
    strengthen_cases(p, &made);
    if (!made.absurd)
      widen(p, &made, &whole->moves.items[i + 1], whole->moves.count - i - 1);
    prefer_only_place(p, &made);
    count_the_crowd(p, &made);
    trail_begin(p->said, (entry){.technique = made.technique});
    if (!strike_all(p->said, made.gives.items, made.gives.count))
      return false;
    made.brief = p->said->depth > 0;
    vec_push(p->task, &strengthened.moves, made);
  }
  *whole = strengthened;
  return true;
}

argument strengthen(const model *m, const argument *whole, const proposition *claim) {
  task *t = m->subject.task;
  strengthener p = {m, t, trail_new(t, m), trail_new(t, m)};
  p.blank->depth = 1;
  trail_begin(p.said, (entry){.technique = BY_SUPPOSING});
  strike_all(p.said, claim->denied.items, claim->denied.count);
  p.said->allowed = claim->constraints;
  argument strengthened = *whole;
  strengthen_moves(&p, &strengthened);
  return strengthened;
}
