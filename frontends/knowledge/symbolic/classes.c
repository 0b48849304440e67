// Groupings of symbolic worlds. A class is told by the bits of the unknowns that are seen outright,
// and by a name for each other feature: a further variable of the diagram, which a relation ties to
// its meaning. Quantifying the unseen bits away thus leads from worlds to their classes, and
// putting the meanings back in leads from classes to worlds. So sets of worlds never contain a
// name.

#include "frontends/knowledge/symbolic/symbolic.h"

enum { NARROW_SPAN = 8 }; // positions; to name a feature within so few is cheaper than to test it

typedef struct classes classes;
struct classes {
  symbolic_universe *u;
  classes **parts;
  size_t part_count;
  feature_list features; // those of its own terms
  size_t visible_most;   // at least the number of variables in VISIBLE
  bdd *held;             // as below, then for each feature its tie, then the feature
  bool named;            // it or a part has a name
  bool modal;            // a term that it or a part groups by is
  bool has_relation;
};

// VISIBLE and HIDDEN are cubes. The relation is worked out only when it is needed. That of a view
// is kept in two halves, so that what is public is not copied into the view of every agent.
enum { VISIBLE, HIDDEN, RELATION, OWN_HALF, SHARED_HALF, TIES };

static classes *classes_in(const grouping *by) {
  return (classes *)by;
}

// Gives the variable that tells the feature, or true if all the worlds are found to agree on it.
static bdd add_feature(classes *c, bdd among, size_t index) {
  bdd_manager *m = c->u->m;
  const feature f = c->features.items[index];
  bdd *tie = &c->held[TIES + index];
  *tie = BDD_TRUE;
  c->held[TIES + c->features.count + index] = f.holds;
  if (bdd_is_literal(m, f.holds))
    return f.holds & ~1U;
  const size_t deepest = bdd_deepest_position(m, f.holds);
  if (deepest - bdd_position(bdd_top(m, f.holds)) >= NARROW_SPAN) {
    const bdd holding = bdd_and(m, among, f.holds);
    if (holding == BDD_FALSE || holding == among)
      return BDD_TRUE;
  }
  const bdd name = bdd_name(m, f.holds, deepest < f.position ? deepest : f.position);
  *tie = bdd_not(bdd_xor(m, name, f.holds));
  c->named = true;
  return name & ~1U;
}

const grouping *classes_new(task *t, world_set among, likeness same) {
  symbolic_universe *u = symbolic_of(among.universe);
  classes *c = NEW(t, classes);
  *c = (classes){.u = u, .parts = NEW_ARRAY(t, classes *, same.part_count)};
  c->modal = terms_are_modal(same.terms);
  task *scratch = task_open(t);
  c->features = evaluate_features(evaluation_new(scratch, u), same.terms, same.at);
  const size_t count = c->features.count;
  c->features.items = task_copy(t, c->features.items, count, sizeof(feature));
  c->held = bdd_held(t, u->m, TIES + 2 * count);

  bdd *visible = bdd_held(scratch, u->m, count + same.part_count);
  for (size_t i = 0; i < count; i++) {
    bdd_collect(u->m);
    visible[i] = add_feature(c, diagram_of(among), i);
  }
  c->visible_most = count;
  for (; c->part_count < same.part_count; c->part_count++) {
    classes *part = c->parts[c->part_count] = classes_in(same.parts[c->part_count]);
    visible[count + c->part_count] = part->held[VISIBLE];
    c->visible_most += part->visible_most;
    c->named = c->named || part->named;
    c->modal = c->modal || part->modal;
  }
  c->visible_most = c->visible_most < BDD_VARIABLES_MOST ? c->visible_most : BDD_VARIABLES_MOST;
  c->held[VISIBLE] = bdd_all(u->m, visible, count + same.part_count);
  c->held[HIDDEN] = bdd_exists(u->m, *u->cube, c->held[VISIBLE]);
  task_close(scratch);
  return (const grouping *)c;
}

feature_list classes_features(const grouping *by) {
  return classes_in(by)->features;
}

// Relations

// The conjunction of the ties of some groupings and of all their parts.
static bdd relation_of(symbolic_universe *u, classes *const *some, size_t count) {
  task *scratch = task_open(u->base.task);
  VEC(const classes *) pending = {0};
  VEC(bdd) ties = {0};
  for (size_t i = 0; i < count; i++)
    vec_push(scratch, &pending, some[i]);
  while (pending.count) {
    const classes *c = vec_pop(&pending);
    task_poll(scratch);
    if (c->has_relation)
      vec_push(scratch, &ties, c->held[RELATION]);
    for (size_t i = 0; c->named && !c->has_relation && i < c->features.count; i++)
      vec_push(scratch, &ties, c->held[TIES + i]);
    for (size_t i = 0; c->named && !c->has_relation && i < c->part_count; i++)
      vec_push(scratch, &pending, c->parts[i]);
  }
  bdd *held = bdd_held(scratch, u->m, ties.count);
  for (size_t i = 0; i < ties.count; i++)
    held[i] = ties.items[i];
  const bdd relation = bdd_all(u->m, held, ties.count);
  task_close(scratch);
  return relation;
}

static void relate(classes *c) {
  if (c->held[SHARED_HALF] == BDD_FALSE) { // not yet worked out, since no relation is false
    const size_t own = c->features.count || !c->part_count ? 0 : c->part_count - 1;
    classes *shared = own ? c->parts[own] : c;
    shared->held[RELATION] = relation_of(c->u, &shared, 1);
    shared->has_relation = true;
    c->held[OWN_HALF] = relation_of(c->u, c->parts, own);
    c->held[SHARED_HALF] = shared->held[RELATION];
  }
  bdd_collect(c->u->m);
}

// From worlds to classes and back

static bdd image(const classes *c, bdd a, bdd b, bdd hidden) {
  bdd_manager *m = c->u->m;
  if (!c->named)
    return bdd_and_exists(m, a, b, hidden);
  const bdd both = bdd_and(m, bdd_and(m, a, b), c->held[OWN_HALF]);
  return bdd_and_exists(m, both, c->held[SHARED_HALF], hidden);
}

bdd classes_meeting(const grouping *by, bdd a, bdd b) {
  classes *c = classes_in(by);
  relate(c);
  return image(c, a, b, c->held[HIDDEN]);
}

// What is said of knowledge tends to depend on all the unknowns. Such meanings are slow to put in
// one by one, and the relation leads only to the combinations of them that occur.
bdd classes_worlds(const grouping *by, bdd some) {
  const classes *c = classes_in(by);
  bdd_manager *m = c->u->m;
  if (!c->named)
    return some;
  if (!c->modal)
    return bdd_expand(m, some);
  const bdd names = bdd_exists(m, c->held[VISIBLE], *c->u->cube);
  return bdd_and_exists(m, bdd_and(m, some, c->held[OWN_HALF]), c->held[SHARED_HALF], names);
}

// Counted over too many variables, each class is as many assignments as the one in VISIBLE.
number classes_count(task *t, world_set among, const grouping *by) {
  const classes *c = classes_in(by);
  const bdd met = classes_meeting(by, diagram_of(among), BDD_TRUE);
  return number_quotient(t, bdd_count(t, c->u->m, met, c->visible_most),
                         bdd_count(t, c->u->m, c->held[VISIBLE], c->visible_most));
}

// Where the feature is one bit of an unknown, it is enough to ask whether both values are left.
static bdd split_by(const classes *c, bdd among, bdd holds) {
  bdd_manager *m = c->u->m;
  const bdd hidden = c->held[HIDDEN];
  if (!bdd_is_literal(m, holds))
    return bdd_and(m, image(c, among, holds, hidden), image(c, among, bdd_not(holds), hidden));
  const bdd own = holds & ~1U, others = bdd_exists(m, hidden, own);
  return others == hidden ? BDD_FALSE : bdd_forall(m, image(c, among, BDD_TRUE, others), own);
}

bdd classes_split(const grouping *by, bdd among, feature_list features) {
  classes *c = classes_in(by);
  relate(c);
  task *scratch = task_open(c->u->base.task);
  bdd *split = bdd_held(scratch, c->u->m, 1);
  for (size_t i = features.count; i-- > 0 && *split != BDD_TRUE;) {
    bdd_collect(c->u->m);
    *split = bdd_or(c->u->m, *split, split_by(c, among, features.items[i].holds));
  }
  const bdd result = *split;
  task_close(scratch);
  return result;
}
