// That the chosen part of a graph is in one piece, as gates.

#ifndef ENCODER_ELIMINATION_H
#define ENCODER_ELIMINATION_H

#include "encoder/gates.h"
#include "ir/ir.h"

// A graph with a literal for each vertex and each edge. A chosen edge has chosen ends.
typedef struct subgraph {
  ir_topology graph;
  const int *vertices, *edges;
} subgraph;

// The chosen edges join all the chosen vertices, of which there may be none.
int encode_one_piece(cnf *out, const subgraph *chosen, int want);

#endif
