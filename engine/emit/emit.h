// Writes a puzzle as DIMACS CNF, for any solver or model counter to work on. The same puzzle and
// options always give the same bytes.

#ifndef ENGINE_EMIT_EMIT_H
#define ENGINE_EMIT_EMIT_H

#include "engine/emit/variable_map.h"
#include "engine/search.h"

// A formula, and all that is written with it.
typedef struct emission {
  const problem *problem;
  cnf *formula;
  projection answers; // has a choice at least
  variable_map map;
} emission;

// Of the options, only `encoding` and `presolve` may be set. NULL asks for the plain CNF.
emission *emit_prepare(task *t, const puzzle *p, const compile_options *options) NEVER_NULL;

// Finds every answer and adds its blocking clause, so that the formula has no model left. If
// `models` is not NULL, a model of each goes there, as a solver would print it.
void emit_exclude_known(task *t, emission *e, const method *how, const sink *models);

// The choices of the unknowns, in the order in which presolve would try them. Empty if it has no
// order to recommend.
projection emit_split_order(task *t, const emission *e);

void emit_write(task *t, const emission *e, sink out);

// Writes `count` files, whose answers and models add up to the formula's, into a folder.
struct folder;
void emit_write_cubes(task *t, const emission *e, size_t count, struct folder *into);

#endif
