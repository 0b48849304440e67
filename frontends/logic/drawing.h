// The loops of a puzzle that can be drawn: it asserts them, and the answer says which edges are
// used.

#ifndef FRONTENDS_LOGIC_DRAWING_H
#define FRONTENDS_LOGIC_DRAWING_H

#include "frontends/lang/program.h"

// A graph as rows of dots, in which vertex v is in row v / stride and column v % stride.
typedef struct lattice {
  size_t stride, rows, columns;
} lattice;

lattice lattice_of(const ir_topology *graph); // zeroed if it is no such grid

typedef struct drawings drawings;

// Those of the asserted TERM_LOOPs that can be drawn. The asks are evaluated already.
const drawings *drawings_of(const program *p, term_list loops) NEVER_NULL;

// Shows an answer, with each loop in place of the arrays that are only its edges. If `parts` is
// not NULL, the loops and the pictures of grids go there instead, as docs/requests.md describes.
void drawings_show(const drawings *all, task *t, const value *const *answer, page *out,
                   json_t *parts);

#endif
