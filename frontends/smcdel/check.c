// Symbolic model checking: each form becomes the diagram of the assignments where it holds.
//
// Revealing a value adds a variable that the law ties to it and that the audience sees. A public
// revelation does so too, since following both of its outcomes would double the work each time.

#include "frontends/smcdel/smcdel.h"

#include "frontends/bdd/order.h"

// All are held. A set of variables is their conjunction.
typedef struct structure {
  bdd *law, *variables;
  bdd *seen; // by each agent
  size_t added;
} structure;

static structure structure_new(task *t, const checker *c, const structure *like) {
  size_t agents = c->file->observed.count;
  bdd *held = bdd_held(t, c->manager, 2 + agents);
  for (size_t i = 0; like && i < 2 + agents; i++)
    held[i] = like->law[i];
  return (structure){held, held + 1, held + 2, like ? like->added : 0};
}

static bdd set_of(task *t, const checker *c, index_list variables) {
  bdd *items = NEW_ARRAY(t, bdd, variables.count);
  for (size_t i = 0; i < variables.count; i++)
    items[i] = bdd_of_level(c->manager, c->level_of[variables.items[i]]);
  bdd_sort(c->manager, items, variables.count);
  bdd set = BDD_TRUE;
  for (size_t i = 0; i < variables.count; i++)
    set = bdd_and(c->manager, items[i], set);
  return set;
}

// Knowledge

static bdd known(bdd_manager *m, const structure *s, bdd seen, bdd fact) {
  bdd hidden = bdd_exists(m, *s->variables, seen);
  return bdd_not(bdd_and_exists(m, *s->law, bdd_not(fact), hidden));
}

static bdd known_together(const checker *c, const structure *s, index_list group, bdd fact) {
  bdd seen = BDD_TRUE;
  for (size_t i = 0; i < group.count; i++)
    seen = bdd_and(c->manager, seen, s->seen[group.items[i]]);
  return known(c->manager, s, seen, fact);
}

// The greatest part of `fact` that every member knows wherever it holds.
static bdd known_in_common(task *t, const checker *c, const structure *s, index_list group,
                           bdd fact) {
  bdd *part = bdd_held(t, c->manager, 1);
  *part = fact;
  for (size_t i = 0, steady = 0; steady < group.count; i = (i + 1) % group.count) {
    task_poll(t);
    bdd_collect(c->manager);
    const bdd next =
        bdd_and(c->manager, *part, known(c->manager, s, s->seen[group.items[i]], *part));
    steady = next == *part ? steady + 1 : 0;
    *part = next;
  }
  return *part;
}

// `fact` must be held.
static bdd known_as(task *t, const checker *c, const structure *s, const form *f, bdd fact) {
  bdd known_so = BDD_FALSE;
  for (bdd negated = 0; negated <= f->whether; negated++) {
    const bdd own = f->kind == FORM_COMMON ? known_in_common(t, c, s, f->about, fact ^ negated)
                                           : known_together(c, s, f->about, fact ^ negated);
    known_so = bdd_or(c->manager, known_so, own);
  }
  return known_so;
}

// Forms

static bdd evaluate(task *t, const checker *c, const structure *s, const form *f);

static bdd updated(task *t, const checker *c, const structure *s, const form *f, bdd said) {
  bdd_manager *m = c->manager;
  structure next = structure_new(t, c, s);
  if (f->kind == FORM_ANNOUNCE && !f->about.count) {
    *next.law = bdd_and(m, *s->law, said);
    return evaluate(t, c, &next, f->operands.items[1]);
  }
  bdd_limit_variables(t, c->file->variables.count + ++next.added);
  bdd *own = bdd_held(t, m, 2);
  bdd added = own[0] = bdd_of_level(m, bdd_level_at(bdd_deepest_position(m, said), next.added));
  bdd tie = own[1] = bdd_not(bdd_xor(m, added, said));
  *next.law = bdd_and(m, *s->law, tie);
  *next.variables = bdd_and(m, *s->variables, added);
  for (size_t i = 0; i < (f->about.count ? f->about.count : c->file->observed.count); i++) {
    bdd *seen = &next.seen[f->about.count ? f->about.items[i] : i];
    *seen = bdd_and(m, *seen, added);
  }
  return bdd_and_exists(m, evaluate(t, c, &next, f->operands.items[1]), tie, added);
}

static bdd odd_or_only(bdd_manager *m, bdd *items, size_t count, bool only) {
  bdd_sort(m, items, count);
  bdd none = BDD_TRUE;
  bdd some = BDD_FALSE;
  for (size_t i = 0; i < count; i++) {
    some = bdd_if(m, items[i], only ? none : bdd_not(some), some);
    none = only ? bdd_and(m, none, bdd_not(items[i])) : none;
  }
  return some;
}

// `values` are those of the operands, and are held.
static bdd combine(task *t, const checker *c, const structure *s, const form *f, bdd *values) {
  bdd_manager *m = c->manager;
  size_t count = f->operands.count;
  switch (f->kind) {
  case FORM_TOP:
  case FORM_AND:
    break;
  case FORM_VARIABLE:
    return bdd_of_level(m, c->level_of[f->about.items[0]]);
  case FORM_NOT:
    return bdd_not(values[0]);
  case FORM_OR:
    for (size_t i = 0; i < count; i++)
      values[i] = bdd_not(values[i]);
    return bdd_not(bdd_all(m, values, count));
  case FORM_XOR:
  case FORM_ONE_OF:
    return odd_or_only(m, values, count, f->kind == FORM_ONE_OF);
  case FORM_FORALL:
    return bdd_forall(m, values[0], set_of(t, c, f->about));
  case FORM_KNOWS:
  case FORM_COMMON:
    for (size_t i = 0; i < count; i++)
      values[i] = known_as(t, c, s, f, values[i]);
    break;
  case FORM_ANNOUNCE:
    values[1] = updated(t, c, s, f, values[0]);
    break;
  case FORM_REVEAL:
    return updated(t, c, s, f, values[0]);
  }
  return bdd_all(m, values, count);
}

static bdd evaluate(task *t, const checker *c, const structure *s, const form *f) {
  task *own = task_open(t);
  bdd *values = bdd_held(own, c->manager, f->operands.count);
  size_t at_once = f->kind == FORM_ANNOUNCE || f->kind == FORM_REVEAL ? 1 : f->operands.count;
  for (size_t i = 0; i < at_once; i++) {
    values[i] = evaluate(own, c, s, f->operands.items[i]);
    bdd_collect(c->manager);
  }
  bdd result = combine(own, c, s, f, values);
  task_close(own);
  return result;
}

// The order of the variables

static support mentioned(task *t, ordering *o, const form *f) {
  if (f->kind == FORM_VARIABLE)
    return ordering_single(o, f->about.items[0]);
  support *parts = NEW_ARRAY(t, support, f->operands.count);
  for (size_t i = 0; i < f->operands.count; i++)
    parts[i] = mentioned(t, o, f->operands.items[i]);
  return ordering_join(o, parts, f->operands.count);
}

static const uint32_t *order_of(task *t, const smcdel_file *file) {
  ordering *o = ordering_new(t, file->variables.count);
  mentioned(t, o, file->law);
  for (const index_list *seen = file->observed.items; seen < vec_end(&file->observed); seen++) {
    support *parts = NEW_ARRAY(t, support, seen->count);
    for (size_t i = 0; i < seen->count; i++)
      parts[i] = ordering_single(o, seen->items[i]);
    ordering_join(o, parts, seen->count);
  }
  for (size_t i = 0; i < file->queries.count; i++)
    mentioned(t, o, file->queries.items[i].form);
  return ordering_result(o);
}

const checker *smcdel_checker(smcdel_file *file) {
  if (file->checker)
    return file->checker;
  task *t = file->task;
  size_t count = file->variables.count;
  checker *c = NEW(t, checker);
  *c = (checker){file, bdd_manager_new(t, count), order_of(t, file), NEW_ARRAY(t, bdd_level, count),
                 NEW(t, structure)};
  index_list all = {0};
  for (size_t position = 0; position < count; position++) {
    c->level_of[c->variable_at[position]] = bdd_level_at(position, 0);
    vec_push(t, &all, position);
  }
  *c->first = structure_new(t, c, NULL);
  *c->first->variables = set_of(t, c, all);
  for (size_t i = 0; i < file->observed.count; i++)
    c->first->seen[i] = set_of(t, c, file->observed.items[i]);
  *c->first->law = checker_where(c, file->law);
  return file->checker = c;
}

bdd checker_law(const checker *c) {
  return *c->first->law;
}

bdd checker_where(const checker *c, const form *f) {
  return evaluate(c->file->task, c, c->first, f);
}
