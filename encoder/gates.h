// Gates over literals, each defined in both directions. Constants fold, so a gate may give back an
// input or a constant instead of a new variable.
//
// Throughout the encoder, `want` is what the caller needs of a condition: OPEN asks for a literal
// that is true exactly when it holds, and LIT_TRUE or LIT_FALSE asserts it or its negation, which
// takes fewer clauses. The result is then `want` itself.

#ifndef ENCODER_GATES_H
#define ENCODER_GATES_H

#include "cnf/cnf.h"

enum { OPEN = 0 };

typedef VEC(int) lit_list;

static inline lit_span lits_of(lit_list list) {
  return (lit_span){list.items, list.count};
}

static inline bool lit_is_constant(int literal) {
  return literal == LIT_TRUE || literal == LIT_FALSE;
}

static inline int lit_of_truth(bool truth) {
  return truth ? LIT_TRUE : LIT_FALSE;
}

// The literal that a new gate's clauses should define.
static inline int gate_output(cnf *out, int want) {
  return want == OPEN ? cnf_new_variable(out) : want;
}

// Meets `want` with a literal that exists already.
int gate_wire(cnf *out, int literal, int want);

int gate_and(cnf *out, lit_span inputs, int want);
int gate_or(cnf *out, lit_span inputs, int want);
int gate_xor(cnf *out, int a, int b, int want);
int gate_if(cnf *out, int condition, int then, int otherwise, int want);

// Asserts that if all the `conditions` hold, one of the `options` does.
void gate_implies_any(cnf *out, lit_span conditions, lit_span options);

#endif
