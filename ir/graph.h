// The graph's storage, shared by the files that build it. Nothing outside ir/ includes this.

#ifndef IR_GRAPH_H
#define IR_GRAPH_H

#include "base/intern.h"
#include "base/text.h"
#include "base/vec.h"
#include "ir/node.h"

struct ir {
  task *task;
  intern *keys; // numbers the nodes
  VEC(ir_node) nodes;
  VEC(ir_declaration) variables;
  VEC(ir_constraint) constraints;
  VEC(ir_restatement) restatements;
  VEC(ir_question) asks;
  const ir_objective *objective;
  size_t unknown_count;

  // Working space, so that asking for a node that exists takes no memory.
  buffer key;
  VEC(ir_ref) operands;
  VEC(number) coefficients;
  VEC(ir_term) terms;
  VEC(bool) visited; // all false between calls
};

// The node equal to `shape`, which is added, with copies of its operands and numbers, if it is new.
// A boolean's bounds need not be filled in.
ir_ref ir_intern(ir *g, ir_node shape);

// The same for an integer, which becomes a constant if its bounds meet.
ir_int ir_intern_int(ir *g, ir_node shape);

// The shape of a node with these operands, which it holds in g->operands.
ir_node ir_over_integers(ir *g, ir_kind kind, const ir_int *items, size_t count);

// Sorts references, or any other 32-bit numbers.
void ir_sort(uint32_t *items, size_t count);

// Leaves in g->terms the terms of a sum, flattened, merged, ordered by node and without zeros.
// Returns the constant part.
number ir_gather_terms(ir *g, const ir_term *terms, size_t count);

// The sum of g->terms, as gathered, and a constant.
ir_int ir_sum_gathered(ir *g, number constant);

static inline const ir_node *ir_int_node(const ir *g, ir_int a) {
  return &g->nodes.items[a.node];
}

static inline bool ir_is_constant(const ir *g, ir_int a) {
  return ir_int_node(g, a)->kind == IR_CONSTANT;
}

#endif
