// A cube is a list of literals, and stands for the models that make them all true. Splitting one on
// a choice of the projection shares its answers out, each to exactly one part.

#ifndef BACKENDS_CUBE_H
#define BACKENDS_CUBE_H

#include "backends/residual.h"

// The choice's literals that the residual has not made false; just one if it has made one true.
lit_span cube_open_literals(task *t, const residual *left, lit_span choice);

// The open literals, cut into `parts` runs of nearly equal length.
typedef struct cube_split {
  lit_span open;
  size_t parts; // at most as many as there are literals
} cube_split;

lit_span cube_run(cube_split split, size_t part);

// `cube`, and the literals that confine the choice to one run.
lit_span cube_narrow(task *t, lit_span cube, cube_split split, size_t part);

// Splits the formula into `count` cubes, of about equal size after propagation, that have no answer
// in common and every answer between them. If there are too few answers to go round, the cubes left
// over hold LIT_FALSE. With `in_order`, a choice is split only once those before it are settled.
const lit_span *cube_partition(task *t, const cnf *formula, projection distinct, bool in_order,
                               size_t count);

#endif
