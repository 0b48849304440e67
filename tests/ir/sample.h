// Random expressions whose value is known in every case. Each is built twice over: in the IR, and
// as a column of values worked out here by plain arithmetic, with no help from the IR.

#ifndef TESTS_IR_SAMPLE_H
#define TESTS_IR_SAMPLE_H

#include "base/random.h"
#include "ir/ir.h"

enum { SAMPLE_UNKNOWNS = 4 };

typedef enum operation {
  OP_AND,
  OP_OR,
  OP_XOR,
  OP_IFF,
  OP_IMPLIES,
  OP_IF,
  OP_ALL,
  OP_ANY,
  OP_EQUAL,
  OP_LESS,
  OP_LESS_EQUAL,
  OP_DISTINCT,
  OP_TABLE,
  OP_COUNT, // this and all below give integers
  OP_SUM,
  OP_HUGE_SUM,
  OP_MULTIPLY,
  OP_QUOTIENT,
  OP_REMAINDER,
  OP_POWER,
  OP_CHOOSE,
  OP_LOOKUP,
  OPERATIONS
} operation;

// A boolean has both handles, and is 0 or 1.
typedef struct sampled {
  ir_bool holds;
  ir_int value;
  number *in_case;
} sampled;

typedef struct sample {
  task *task;
  random_state *random;
  ir *graph;
  size_t case_count;
  int64_t (*cases)[SAMPLE_UNKNOWNS]; // ascending
  sampled unknowns[SAMPLE_UNKNOWNS]; // the last is a boolean
} sample;

// A graph with unknowns of a few random values each.
sample *sample_new(task *t, random_state *random) NEVER_NULL;

sampled sample_integer(sample *s, int depth);
sampled sample_condition(sample *s, int depth);

// A condition with `op` at the top, or a comparison of it if it gives an integer.
sampled sample_condition_on(sample *s, operation op, int depth);

sampled sample_negation(sample *s, sampled condition);

#endif
