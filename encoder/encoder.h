// Lowers the IR to CNF. Every auxiliary variable is defined in both directions, so the formula has
// exactly one model per case. The same IR and options always give the same formula.

#ifndef ENCODER_ENCODER_H
#define ENCODER_ENCODER_H

#include "cnf/cnf.h"
#include "ir/csp.h"

typedef struct encode_options {
  const char *encoding; // one of encoding_names, or NULL to choose by each constraint's size
  const csp *csp;       // what to encode, or NULL for the puzzle as it is stated

  // Assert no constraint: the caller will assume what it needs, through
  // encoded_literal(). Each variable still takes exactly one value of its declared domain.
  bool assert_nothing;

  // Leave out that what connected(), loop() and circuit() assert is in one piece. The formula then
  // has models that are no cases: see encoded_cut().
  bool relax;
} encode_options;

extern const char *const encoding_names[]; // ends with NULL

typedef struct encoded {
  cnf *formula;

  // Within a choice the literals ascend by value, and a number's choices run from its most
  // significant, so that sorting models by their choices sorts them by value.
  projection cases, answers;

  size_t unknown_count;
  struct encoder *encoder;
} encoded;

// Works in the IR's task. An encoding that is not known is bad input.
encoded *encode(ir *g, const encode_options *options) NEVER_NULL;

// The case that a model stands for: `unknown_count` values. Changes nothing, so any thread may call
// it.
void encoded_read_case(const encoded *code, const bool *model, int64_t *values);

// The literals of the IR's variable with this number, which is an unknown: see encoder/integer.h.
// If it has a unary form, `equal` is filled in; otherwise `bits` is.
const struct integer *encoded_unknown(const encoded *code, size_t variable) NEVER_NULL;

// The choices of the IR's variables with these numbers, in turn, each from its lowest bit.
projection encoded_choices(const encoded *code, const size_t *variables, size_t count);

// For each CNF variable, what its being true means ("S = 9"), or NULL for an unnamed auxiliary.
const char **encoded_meanings(const encoded *code, task *t) NEVER_NULL;

// A literal, perhaps LIT_TRUE or LIT_FALSE, that is true exactly when `condition` is. The condition
// may be newer than encode(); its definition is appended to the formula. Not with a `csp` that
// has left variables out.
int encoded_literal(encoded *code, ir_bool condition);

// The same for an integer: see encoder/integer.h.
struct integer *encoded_integer(encoded *code, ir_int value) NEVER_NULL;

// Whether `relax` left something out. If so, a model is a case unless encoded_cut() adds to `cuts`,
// which has the formula's variables, clauses that rule it out and that every case meets.
// encoded_complete() appends to the formula all that was left out. So does encoded_cut() after a
// long run of models that it cuts off, since some puzzles need exponentially many cuts.
bool encoded_is_relaxed(const encoded *code);
void encoded_cut(encoded *code, const bool *model, cnf *cuts);
void encoded_complete(encoded *code);

#endif
