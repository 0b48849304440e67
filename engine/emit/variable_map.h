// The legend is the comments that let an emitted CNF stand alone: the puzzle, its settings, and how
// each unknown is spelt in the variables. Reading it takes nothing from the encoder, so a file
// outlives the encoding that made it. docs/solvers.md gives the format, which is promised for ever.

#ifndef ENGINE_EMIT_VARIABLE_MAP_H
#define ENGINE_EMIT_VARIABLE_MAP_H

#include "base/file.h"
#include "engine/puzzle.h"

enum { LEGEND_FORMAT = 1 };

// An unknown's value is `offset` plus the weights of the true literals, modulo 2^64.
typedef struct spelling {
  const char *name;
  int64_t offset;
  lit_span literals; // may hold constants
  const int64_t *weights;
  bool one_hot; // known only when writing: one literal is true, or else they are bits
} spelling;

typedef struct legend {
  const puzzle *puzzle;
  encode_options options;
  spelling *unknowns; // in the order of a case
  size_t unknown_count;
  VEC(const int64_t *) known; // a case of each answer that the formula blocks, in the same order
  size_t cube, cubes;         // the formula is part `cube`, from 1, of `cubes`; or both are 0
} legend;

// legend.c

legend legend_of(task *t, const problem *p, const encode_options *options);

// The case that a model spells. It has not been rechecked.
const int64_t *legend_case(const legend *l, task *t, const bool *model) NEVER_NULL;

// Literals that hold in just the models that spell the case.
lit_span legend_literals(const legend *l, task *t, const int64_t *values);

// Settings as a JSON object, kept by `t`, and back. Reading says whether the object was sound.
json_t *legend_settings_json(task *t, const settings *changes) NEVER_NULL;
bool legend_settings_read(task *t, json_t *object, settings *changes);

// Guards against accidents, not forgery. `lines` is the legend, less the prefix of each line.
const char *legend_checksum(task *t, const char *lines, const cnf *formula) NEVER_NULL;

// legend_write.c

// The comments for a file whose clauses are `formula`. `origin` gives the variables their meanings.
void legend_write(task *t, const legend *l, const cnf *formula, const problem *origin, sink out);

// legend_read.c

typedef struct legend_file {
  legend legend;
  const cnf *formula;
  const char *release; // that wrote it; NULL for plain DIMACS, which is its own puzzle
  bool intact;         // neither the legend nor the clauses have been changed since
  ir *graph;           // of the puzzle, for its domains; NULL if that is DIMACS
} legend_file;

// A damaged legend, or one of a later format, is bad input. The known cases have been rechecked.
legend_file legend_read(task *t, const source *text);

// Whether the case solves the puzzle. The values may be any at all.
bool legend_solves(const legend_file *file, task *scratch, const int64_t *values);

#endif
