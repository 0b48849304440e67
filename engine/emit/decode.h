// Turns another solver's output for a CNF into the answers of the puzzle that it came from.

#ifndef ENGINE_EMIT_DECODE_H
#define ENGINE_EMIT_DECODE_H

#include "engine/answer_set.h"

typedef struct decoded {
  mapped_cnf file;
  answer_set *answers; // those of the solver's models, and any that the file excludes as known
  bool satisfiable;
  bool complete; // the solver's UNSAT shows that the puzzle has no other answer
} decoded;

// Either path may be "-". A result that is wrong or unfinished is FAULT_SOLVER.
decoded decode_result(task *t, const char *cnf_path, const char *result_path);

// Reads a formula, a proof or a solver's output. These outgrow any puzzle, so unless the user has
// set LIMIT_INPUT, they may have a gigabyte.
const char *decode_read_file(task *t, const char *path, size_t *length) NEVER_NULL;

// The same, as text that has yet to pass source_check().
const source *decode_read_text(task *t, const char *path) NEVER_NULL;

#endif
