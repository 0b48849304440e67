// The sizes past which input is refused, so that no puzzle hangs pzlsat or exhausts its memory.
// Enforce one with task_limit() before doing the work, not after.

#ifndef BASE_LIMIT_H
#define BASE_LIMIT_H

#include <stdint.h>

typedef enum limit {
  LIMIT_INPUT,     // bytes of one input
  LIMIT_NESTING,   // depth of brackets, calls and other recursion
  LIMIT_DOMAIN,    // values of one unknown
  LIMIT_EXPANSION, // items that loops, lists and calls unfold into
  LIMIT_BITS,      // bits of one number
  LIMIT_WORLDS,    // worlds of a knowledge puzzle
  LIMIT_CLAUSES,   // clauses of a formula
  LIMIT_NODES,     // nodes of the decision diagrams of one puzzle
  LIMIT_ROUNDS,    // rounds of one `repeat until`
  LIMIT_COUNT
} limit;

typedef struct limit_rule {
  const char *name; // as in `--max NAME=N`
  const char *unit; // completes "the limit is 500 ..."
  uint64_t standard;
  uint64_t ceiling; // the highest that it may be set
} limit_rule;

extern const limit_rule limit_rules[LIMIT_COUNT];

#endif
