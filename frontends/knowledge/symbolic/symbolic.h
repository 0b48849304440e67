// Symbolic worlds as their own files, and the lowering of a diagram, see them: a set is a diagram
// over the bits of the unknowns, and a term a vector of such diagrams.

#ifndef FRONTENDS_KNOWLEDGE_SYMBOLIC_SYMBOLIC_H
#define FRONTENDS_KNOWLEDGE_SYMBOLIC_SYMBOLIC_H

#include "frontends/knowledge/model.h"
#include "frontends/knowledge/symbolic/layout.h"
#include "frontends/knowledge/symbolic/vector.h"

typedef struct symbolic_universe {
  universe base;
  bdd_manager *m;
  layout layout;
  vector *places; // for each variable, that of its value in its domain
  vector *values; // and the value, once it is needed
  bdd *cube;      // the conjunction of all their bits
  bool *point;    // room for a value at each position
} symbolic_universe;

static inline symbolic_universe *symbolic_of(universe *u) {
  return (symbolic_universe *)u;
}

static inline bdd diagram_of(world_set set) {
  return *(const bdd *)set.members;
}

// Terms (evaluate.c)

// Remembers the terms that it has evaluated, and holds their diagrams, in its task. All these
// functions collect.
typedef struct evaluation evaluation;

evaluation *evaluation_new(task *t, symbolic_universe *u) NEVER_NULL;

// The value in each world of the stage; elsewhere it means nothing. `at` may be NULL if the term is
// not modal.
vector evaluate(evaluation *e, const term *a, const stage *at);

// A condition on whose truth two worlds must agree, and the position that it has most to do with.
typedef struct feature {
  bdd holds;
  size_t position;
} feature;

typedef VEC(feature) feature_list;

// Two worlds of the stage agree on the terms exactly when they agree on these. None is constant.
feature_list evaluate_features(evaluation *e, term_list terms, const stage *at);

// The cases in which all the conditions hold, none of which is modal.
bdd evaluate_cases(task *t, symbolic_universe *u, term_list conditions);

// Classes (classes.c)

const grouping *classes_new(task *t, world_set among, likeness same) NEVER_NULL;

// The classes that have a world in both `a` and `b`, which must be held. The diagram is over the
// bits and names that tell classes apart, and classes_worlds() turns it into their worlds. These
// collect before they start.
bdd classes_meeting(const grouping *by, bdd a, bdd b);
number classes_count(task *t, world_set among, const grouping *by);

// The same for those in which the worlds of `among` differ in a feature.
bdd classes_split(const grouping *by, bdd among, feature_list features);

// The features that the grouping has of its own terms.
feature_list classes_features(const grouping *by);

// The worlds of the classes in a diagram of classes_meeting(), or of classes_split().
bdd classes_worlds(const grouping *by, bdd some);

#endif
