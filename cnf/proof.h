// Checks a DRAT proof that a formula has no model. It shares no code with any solver.

#ifndef CNF_PROOF_H
#define CNF_PROOF_H

#include "cnf/cnf.h"

typedef struct proof_report {
  const char *flaw;         // why the proof is wrong, or NULL if it refutes the formula
  const char *other_format; // with a flaw: what it seems to be instead of DRAT, or NULL
  size_t lemmas;            // how many were checked
} proof_report;

// The proof may be text or binary, and any bytes at all. Every lemma is checked, needed or not, and
// one must be the empty clause, unless the formula has one already.
proof_report proof_check(task *t, const cnf *formula, const char *bytes, size_t length);

#endif
