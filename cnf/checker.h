// A set of clauses that takes a new one only if that cannot make a satisfiable set unsatisfiable.
// Clauses may repeat a literal or be tautologies, and may bring new variables, which should be
// numbered densely. They hold no constants.

#ifndef CNF_CHECKER_H
#define CNF_CHECKER_H

#include "cnf/cnf.h"

typedef struct checker checker;

checker *checker_new(task *t) NEVER_NULL;

// Adds a clause of the formula, unchecked.
void checker_assume(checker *c, lit_span literals);

// Adds the lemma if it follows by unit propagation (RUP), or is a resolution asymmetric tautology
// (RAT) on its first literal. Returns whether it did.
bool checker_derive(checker *c, lit_span lemma);

// Removes one copy of the clause, if there is one. Literals that propagation has fixed stay fixed,
// as in other checkers.
void checker_delete(checker *c, lit_span literals);

#endif
