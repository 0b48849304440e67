// connected(), loop() and circuit(). Each is some local conditions, and that a subgraph is in one
// piece.

#ifndef ENCODER_CONNECTIVITY_H
#define ENCODER_CONNECTIVITY_H

#include "encoder/elimination.h"
#include "encoder/integer.h"

typedef struct graph_condition {
  int local;       // the literal of the local conditions, which were encoded with the `want` given
  subgraph chosen; // what is still to be in one piece
} graph_condition;

// `want` is LIT_TRUE or OPEN. The operands are those of ir/ir.h.
graph_condition encode_connected(cnf *out, const ir_topology *graph, const int *chosen);
graph_condition encode_loop(cnf *out, const ir_topology *graph, const int *used, int want);
graph_condition encode_circuit(cnf *out, integer *const *next, size_t count, int want);

#endif
