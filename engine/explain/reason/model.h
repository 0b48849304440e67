// The puzzle as a person reasons about it: variables with a few values each, and rules that can be
// applied one at a time. An atom is one value of one variable; all reasoning rules atoms out.

#ifndef ENGINE_EXPLAIN_REASON_MODEL_H
#define ENGINE_EXPLAIN_REASON_MODEL_H

#include "base/vec.h"
#include "engine/explain/reason/estimate.h"
#include "frontends/wording.h"

typedef VEC(int) int_list;

typedef struct quantity {
  ir_declaration declared;
  const char *name; // in sentences
  int first, size;  // its atoms
  bool is_digit;    // a background rule keeps it different from others
  bool asked;       // the answer depends on it
  int_list rules;   // those that mention it
} quantity;

typedef enum rule_kind {
  RULE_EQUATION, // the sum of coefficients[i] * scope[i], plus `constant`, is 0
  RULE_DISTINCT, // terms of one variable each are all different
  RULE_OTHER,
} rule_kind;

// One of the rules that are added up to make another. An all-different rule that uses every value
// stands for the sum of its variables.
typedef struct ingredient {
  size_t rule;
  int constraint;
  int64_t times;
} ingredient;

// A constraint, one conjunct of it, or something that follows from some of them.
typedef struct rule {
  rule_kind kind;
  int constraint;
  const corollary *corollary; // if it is one of the wording's
  const int *scope;           // its variables, ascending
  int arity;
  bool worked;     // it is shown with the known values written in, and not quoted
  bool background; // it is an all-different rule that goes without saying

  const int64_t *coefficients; // RULE_EQUATION
  int64_t constant;            // RULE_DISTINCT: less the sum of all the values
  const ingredient *parts;     // if it is a combination
  size_t part_count;

  const int *const *images; // RULE_DISTINCT: for each variable and value, the term's value,
  int image_count;          // numbered from 0
  const char *region;       // what the variables are called together, or NULL
  bool plain;               // the terms are the variables themselves

  estimator *formula; // RULE_OTHER
} rule;

typedef VEC(const rule *) rule_list;

// What a reader can be expected to do, in each manner.
typedef struct tactics {
  bool narrows;        // draws every bound as soon as it can, and not only on demand
  bool substitutes;    // writes each known value into a rule, whether or not it is needed
  bool givens_first;   // notes all that is simply given before anything else
  bool plans;          // looks for the shortest whole argument, and not for the easiest next fact
  int splits_compared; // variables, for one split
  int greatest_multiplier; // of an equation that is combined with another
  int combined_unknowns;   // the most that may be left in their combination

  // A trial of values has at most so many unknowns open, and so many combinations, not counting
  // the variable that is solved for: outside a case with up to one unknown or more, and inside.
  int most_unknowns, combinations[RULE_OTHER + 1][3];
} tactics;

typedef struct model {
  subject subject;
  const wording *wording;
  const tactics *tactics;
  bool renames; // the wording has names of its own
  quantity *variables;
  int variable_count, constraint_count, atom_count;
  int *owners;     // each atom's variable
  int64_t *values; // and its value
  uint64_t *keys;  // and a random number
  VEC(rule) rules;

  // How the step in hand is told. The teller has a copy of the model for this.
  rule_list lettered; // the combinations that the steps so far call a, b, c and so on
  bool terse;         // the argument is long, so values that are known are not recalled
  bool numbered;      // its cases are long, and cite columns by their numbers alone
} model;

model *model_new(const subject *s, const wording *words) NEVER_NULL;

// Adds what comes of combining equations so that variables cancel.
void model_combine_equations(model *m);

const ir_constraint *model_constraint(const model *m, int index) NEVER_NULL;

// The atom for a variable's value, or -1 if it has no such value.
int model_atom(const model *m, int variable, int64_t value);

// For each atom, whether it is of an unknown and false in the case.
bool *model_denials(const model *m, task *t, const int64_t *values) NEVER_NULL;

// The value that a case gives to a variable, which must not be derived.
static inline int64_t model_value_in(const model *m, const int64_t *values, int variable) {
  return values[m->variables[variable].declared.unknown];
}

// The variable's place in the rule's scope, or -1.
int rule_place(const rule *r, int variable);

// How many of its variables are unknowns, and not derived from them.
int rule_unknowns(const model *m, const rule *r);

// The sign of the coefficients that are written on an equation's left, where a carry comes in.
int rule_left_sign(const model *m, const rule *r);

static inline int64_t common_divisor(int64_t a, int64_t b) {
  return b != 0 ? common_divisor(b, a % b) : a < 0 ? -a : a;
}

static inline bool rule_is_derived(const rule *r) {
  return r->part_count > 0 || r->corollary;
}

#endif
