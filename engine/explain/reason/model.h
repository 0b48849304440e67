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

// A constraint, one conjunct of it, or something that follows from one or two of them.
typedef struct rule {
  rule_kind kind;
  int constraint;
  int partner;                // the other constraint, if the rule combines two equations; else -1
  const corollary *corollary; // if it is one of the wording's
  const int *scope;           // its variables, ascending
  int arity;
  bool worked;     // it is shown with the known values written in, and not quoted
  bool background; // it is an all-different rule that goes without saying

  const int64_t *coefficients; // RULE_EQUATION
  int64_t constant;
  size_t parts[2];  // with a partner: the rules that were combined,
  int64_t times[2]; // and what each was multiplied by

  const int *const *images; // RULE_DISTINCT: for each variable and value, the term's value,
  int image_count;          // numbered from 0
  const char *region;       // what the variables are called together, or NULL
  bool plain;               // the terms are the variables themselves

  estimator *formula; // RULE_OTHER
} rule;

// What a reader can be expected to do, in each manner.
typedef struct tactics {
  bool narrows;            // draws every bound as soon as it can, and not only on demand
  bool substitutes;        // writes each known value into a rule, whether or not it is needed
  bool givens_first;       // notes all that is simply given before anything else
  int greatest_multiplier; // of an equation that is combined with another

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
  VEC(rule) rules;
} model;

model *model_new(const subject *s, const wording *words) NEVER_NULL;

// Adds what comes of combining two equations so that a variable cancels.
void model_combine_equations(model *m);

const ir_constraint *model_constraint(const model *m, int index) NEVER_NULL;

// The atom for a variable's value, or -1 if it has no such value.
int model_atom(const model *m, int variable, int64_t value);

// For each atom, whether it is of an unknown and false in the case.
bool *model_denials(const model *m, task *t, const int64_t *values) NEVER_NULL;

// The variable's place in the rule's scope, or -1.
int rule_place(const rule *r, int variable);

static inline int64_t common_divisor(int64_t a, int64_t b) {
  return b != 0 ? common_divisor(b, a % b) : a < 0 ? -a : a;
}

static inline bool rule_is_derived(const rule *r) {
  return r->partner >= 0 || r->corollary;
}

#endif
