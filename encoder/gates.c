// Tseitin's encoding of "and", "or", "xor" and "if".

#include "encoder/gates.h"

#include <string.h>

enum { SHORT_CLAUSE = 64 };

// Room for a clause: on the caller's stack if it is short, as nearly all are.
static int *clause_room(cnf *out, int *stack, size_t length) {
  return length <= SHORT_CLAUSE ? stack : NEW_ARRAY(out->task, int, length);
}

int gate_wire(cnf *out, int literal, int want) {
  if (want == OPEN)
    return literal;
  cnf_add(out, LITS(want == LIT_TRUE ? literal : -literal));
  return want;
}

// The conjunction of the inputs, each multiplied by `sign`.
static int conjunction(cnf *out, lit_span inputs, int sign, int want) {
  int stack[SHORT_CLAUSE];
  int *some_fails = clause_room(out, stack, inputs.count + 1);
  size_t count = 0;
  for (size_t i = 0; i < inputs.count; i++) {
    int input = sign * inputs.items[i];
    if (input == LIT_FALSE)
      return gate_wire(out, LIT_FALSE, want);
    if (input != LIT_TRUE)
      some_fails[count++] = -input;
  }
  if (count < 2)
    return gate_wire(out, count ? -some_fails[0] : LIT_TRUE, want);

  int result = gate_output(out, want);
  for (size_t i = 0; i < count; i++)
    cnf_add(out, LITS(-result, -some_fails[i]));
  some_fails[count++] = result;
  cnf_add(out, (lit_span){some_fails, count});
  return result;
}

int gate_and(cnf *out, lit_span inputs, int want) {
  return conjunction(out, inputs, 1, want);
}

int gate_or(cnf *out, lit_span inputs, int want) {
  return -conjunction(out, inputs, -1, -want);
}

int gate_xor(cnf *out, int a, int b, int want) {
  if (lit_is_constant(a))
    return gate_wire(out, a == LIT_TRUE ? -b : b, want);
  if (lit_is_constant(b))
    return gate_xor(out, b, a, want);
  if (a == b || a == -b)
    return gate_wire(out, lit_of_truth(a != b), want);
  int result = gate_output(out, want);
  cnf_add(out, LITS(-a, -b, -result));
  cnf_add(out, LITS(a, b, -result));
  cnf_add(out, LITS(a, -b, result));
  cnf_add(out, LITS(-a, b, result));
  return result;
}

int gate_if(cnf *out, int condition, int then, int otherwise, int want) {
  if (condition == LIT_TRUE || then == otherwise)
    return gate_wire(out, then, want);
  if (condition == LIT_FALSE)
    return gate_wire(out, otherwise, want);
  int result = gate_output(out, want);
  cnf_add(out, LITS(-condition, -then, result));
  cnf_add(out, LITS(-condition, then, -result));
  cnf_add(out, LITS(condition, -otherwise, result));
  cnf_add(out, LITS(condition, otherwise, -result));
  // Implied, but they let branches that agree settle the result before the condition is known.
  cnf_add(out, LITS(-then, -otherwise, result));
  cnf_add(out, LITS(then, otherwise, -result));
  return result;
}

void gate_implies_any(cnf *out, lit_span conditions, lit_span options) {
  int stack[SHORT_CLAUSE];
  int *clause = clause_room(out, stack, conditions.count + options.count);
  for (size_t i = 0; i < conditions.count; i++)
    clause[i] = -conditions.items[i];
  if (options.count)
    memcpy(clause + conditions.count, options.items, options.count * sizeof *clause);
  cnf_add(out, (lit_span){clause, conditions.count + options.count});
}
