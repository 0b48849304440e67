// Propositions about which statements are true and where the gems are. Each keeps the shape it was
// built in, to be printed from, and a decision diagram, by which it is compared and simplified.

#ifndef FRONTENDS_BOXES_ENGLISH_LOGIC_PROP_H
#define FRONTENDS_BOXES_ENGLISH_LOGIC_PROP_H

#include "base/vec.h"
#include "frontends/boxes/english/english.h"
#include "frontends/boxes/english/logic/bdd.h"

// A comparison is the set of the outcomes that satisfy it.
typedef enum order {
  ORDER_LESS = 1,
  ORDER_EQUAL = 2,
  ORDER_AT_MOST = ORDER_LESS | ORDER_EQUAL,
  ORDER_MORE = 4,
  ORDER_UNEQUAL = ORDER_LESS | ORDER_MORE,
  ORDER_AT_LEAST = ORDER_EQUAL | ORDER_MORE,
  ORDER_ANY = ORDER_LESS | ORDER_EQUAL | ORDER_MORE,
} order;

typedef enum box_fact {
  FACT_GEMS,
  FACT_ALL_TRUE,
  FACT_ALL_FALSE,
  FACT_MIXED,
  FACT_TRUE, // this and the next are about one statement
  FACT_FALSE,
  FACT_ROLE, // on an island; the role takes the place of a position
} box_fact;

typedef enum prop_shape {
  PROP_CONSTANT,
  PROP_FACT,
  PROP_NOT,
  PROP_AND,
  PROP_OR,
  PROP_SAME,
  PROP_COMPARE, // the number of `left` that hold, against that of `right` plus `amount`
  PROP_ODD,     // the number of `left` that hold is odd
} prop_shape;

typedef const struct prop_node *prop;
typedef VEC(prop) prop_list;

struct prop_node {
  prop_shape shape;
  bdd meaning;
  size_t size, depth; // the facts in it when written out, and how deep they lie
  prop first, second;
  box_fact fact;
  size_t box, position;
  prop_list left, right;
  order order;
  int64_t amount;
};

typedef struct props {
  task *task;
  const english_box *boxes;
  size_t box_count;
  const char *const *roles;
  size_t role_count;
  size_t *statements_before; // by box, with the total last
  bdd_manager *store;
  span where; // blamed for going past a limit
} props;

extern const struct prop_node prop_constants[2];

static inline prop prop_constant(bool value) {
  return &prop_constants[value];
}

static inline bool prop_is(prop a, bool value) {
  return a == prop_constant(value);
}

props *prop_start(task *t, const english_puzzle *puzzle) NEVER_NULL;

// Whatever holds always or never comes back as a constant.
prop prop_fact(props *p, box_fact fact, size_t box, size_t position) NEVER_NULL;
prop prop_not(props *p, prop a) NEVER_NULL;
prop prop_and(props *p, prop a, prop b) NEVER_NULL;
prop prop_or(props *p, prop a, prop b) NEVER_NULL;
prop prop_implies(props *p, prop a, prop b) NEVER_NULL;
prop prop_same(props *p, prop a, prop b) NEVER_NULL;
prop prop_odd(props *p, prop_list items) NEVER_NULL;
prop prop_count(props *p, prop_list items, order wanted, int64_t amount) NEVER_NULL;
prop prop_compare(props *p, prop_list left, order wanted, prop_list right) NEVER_NULL;

// The truths that `a` allows, wherever it then puts the gems.
static inline bdd prop_truths(props *p, bdd a) {
  return bdd_exists(p->store, a, p->box_count);
}

#endif
