// The variable map is the comments that let an emitted CNF stand alone: the puzzle, its settings,
// and how each unknown is spelt in the variables. Reading it takes nothing from the encoder, so a
// file outlives the encoding that made it. docs/solvers.md gives the format, which is promised for
// ever.

#ifndef ENGINE_EMIT_VARIABLE_MAP_H
#define ENGINE_EMIT_VARIABLE_MAP_H

#include "base/os/file.h"
#include "engine/puzzle.h"

// Format 2 adds the lines that are written in parts. A map that has none says 1.
enum { MAP_FORMAT = 2 };

// An unknown's value is `offset` plus the weights of the true literals, modulo 2^64.
typedef struct spelling {
  const char *name;
  int64_t offset;
  lit_span literals; // may hold constants
  const int64_t *weights;
  bool one_hot; // known only when writing: one literal is true, or else they are bits
} spelling;

typedef struct variable_map {
  const puzzle *puzzle;
  compile_options options;
  spelling *unknowns; // in the order of a case
  size_t unknown_count;
  VEC(const int64_t *) known; // a case of each answer that the formula blocks, in the same order
  size_t cube, cubes;         // the formula is part `cube`, from 1, of `cubes`; or both are 0
} variable_map;

// variable_map.c

variable_map map_of(task *t, const problem *p, const compile_options *options);

// The case that a model spells. It has not been rechecked.
const int64_t *map_case(const variable_map *map, task *t, const bool *model) NEVER_NULL;

// Literals that hold in just the models that spell the case.
lit_span map_literals(const variable_map *map, task *t, const int64_t *values);

// Guards against accidents, not forgery. `lines` is the variable map, less the prefix of each line.
const char *map_checksum(task *t, const char *lines, const cnf *formula) NEVER_NULL;

// variable_map_write.c

// The comments for a file whose clauses are `formula`. `origin` gives the variables their meanings.
void map_write(task *t, const variable_map *map, const cnf *formula, const problem *origin,
               sink out);

// variable_map_read.c

typedef struct mapped_cnf {
  variable_map map;
  const cnf *formula;
  const char *name;
  const char *release; // that wrote it; NULL for plain DIMACS, which is its own puzzle
  bool intact;         // neither the variable_map nor the clauses have been changed since
  ir *graph;           // of the puzzle, for its domains; NULL if that is DIMACS
} mapped_cnf;

// These read a formula, a proof or a solver's output, from "-" too. Such files outgrow any puzzle,
// so unless the user has set LIMIT_INPUT, they may have a gigabyte. See source_check().
const char *large_file_bytes(task *t, const char *path, size_t *length) NEVER_NULL;
const source *large_file_text(task *t, const char *path, bool checked) NEVER_NULL;

// A damaged variable map, or one of a later format, is bad input. The known cases have been
// rechecked. With `claims_optimum`, the optimum of a formula made without presolve is not searched
// for: it is taken to be that of the known cases, which the caller must prove.
mapped_cnf map_read(task *t, const source *text, bool claims_optimum);

// Whether the case solves the puzzle. The values may be any at all.
bool map_solves(const mapped_cnf *file, task *scratch, const int64_t *values);

#endif
