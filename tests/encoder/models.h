// What the encoder's tests share: stating constraints briefly, and listing what a formula allows.

#ifndef TESTS_ENCODER_MODELS_H
#define TESTS_ENCODER_MODELS_H

#include "engine/puzzle.h"

// The case of every model, sorted. Models are told apart by all their variables, so an auxiliary
// that is left free shows up as a case listed twice.
typedef struct model_list {
  int64_t **cases;
  size_t count;
} model_list;

model_list all_models(const encoded *code);

// As `pzlsat count` would give it: from presolve if that knows, else from the solver.
uint64_t count_answers(ir *g, compile_options options);

void require(ir *g, ir_bool condition);
ir_int new_unknown(ir *g, int64_t least, int64_t greatest);

// `count` unknowns that all differ.
const ir_int *new_distinct(ir *g, size_t count, int64_t least, int64_t greatest) NEVER_NULL;

#endif
