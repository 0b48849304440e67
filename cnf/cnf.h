// The clause store. Variables count from 1 and a literal is a variable or its negative, as in
// DIMACS.

#ifndef CNF_CNF_H
#define CNF_CNF_H

#include "base/task.h"
#include "base/vec.h"

typedef struct lit_span {
  const int *items;
  size_t count;
} lit_span;

// LITS(a, -b) is a span that lasts until the end of the block.
#define LITS(...)                                                                                  \
  ((lit_span){(const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int)})

// Stand-ins for constants, each the negative of the other. cnf_add() takes them, and stores
// neither.
enum { LIT_TRUE = INT32_MAX, LIT_FALSE = -INT32_MAX };

typedef struct cnf {
  task *task;
  int variable_count;
  size_t clause_count;
  VEC(int) literals;     // every clause in turn, each ended by 0
  VEC(signed char) seen; // cnf_add()'s workspace: a sign per variable, all 0 between calls
} cnf;

cnf *cnf_new(task *t) NEVER_NULL;
cnf *cnf_new_over(task *t, const cnf *formula) NEVER_NULL; // its variables, and no clause
cnf *cnf_copy(task *t, const cnf *formula) NEVER_NULL;
void cnf_drop_clauses(cnf *formula);
int cnf_new_variable(cnf *formula);

// Drops repeated and false literals, and a clause that is always true. What is left may be empty.
// Enforces LIMIT_CLAUSES and the deadline.
void cnf_add(cnf *formula, lit_span clause);

// Reads the clause that starts at index `*at` of `literals`, and steps past it:
//
//   for (size_t at = 0; at < formula->literals.count;)
//     use(cnf_next_clause(formula, &at));
static inline lit_span cnf_next_clause(const cnf *formula, size_t *at) {
  lit_span clause = {formula->literals.items + *at, 0};
  while (clause.items[clause.count])
    clause.count++;
  *at += clause.count + 1;
  return clause;
}

// A model is a bool per variable, with [0] unused.
static inline bool lit_holds(const bool *model, int literal) {
  if (literal == LIT_TRUE || literal == LIT_FALSE)
    return literal == LIT_TRUE;
  return literal > 0 ? model[literal] : !model[-literal];
}

// The number, from 1, of the first clause that the model makes false, or 0 if there is none.
size_t cnf_first_false_clause(const cnf *formula, const bool *model);

// What tells models apart. Each choice is a list of literals, none a constant, of which every model
// makes exactly one true: the values of a one-hot digit, or {-v, v} for a plain variable. Naming
// just the true literal of each keeps blocking clauses short, and gives cubes their splits.
typedef struct projection {
  const lit_span *choices;
  size_t count;
} projection;

// The place of the literal that the model makes true.
size_t projection_taken(lit_span choice, const bool *model);

// Writes the clause that excludes the model and all that agree with it: a literal per choice.
lit_span projection_block(projection distinct, const bool *model, int *clause);

// For each of the formula's variables, from 1: whether the projection speaks of it.
const bool *projection_variables(task *t, const cnf *formula, projection distinct) NEVER_NULL;

// Those that are true in a model, or in an array like the one above, ascending.
lit_span true_variables(task *t, const cnf *formula, const bool *model);

#endif
