// Integers that depend on the world, as vectors of diagrams: one for each bit of the two's
// complement.

#ifndef FRONTENDS_KNOWLEDGE_SYMBOLIC_VECTOR_H
#define FRONTENDS_KNOWLEDGE_SYMBOLIC_VECTOR_H

#include "frontends/bdd/bdd.h"
#include "frontends/lang/ground/term.h"

// The least significant bit comes first. The last is the sign, and stands for all beyond it.
typedef struct vector {
  bdd *bits;
  size_t width;
} vector;

// Vectors are held by the task.
typedef struct calculator {
  task *task;
  bdd_manager *m;
} calculator;

vector vector_new(calculator c, size_t width); // zero
vector vector_of_condition(calculator c, bdd condition);
vector vector_of_number(calculator c, number a);

// `least` plus a place, or else the item of `values` there.
vector vector_of_place(calculator c, vector place, const ir_variable *domain);

bdd vector_equal(calculator c, vector a, vector b);
bdd vector_less(calculator c, vector a, vector b);

// A sum modulo a positive bound, or else capped at it, for which no item may be negative. Either is
// far smaller on the way than the whole sum. It collects.
typedef struct reduction {
  number bound;
  bool modular;
} reduction;

vector vector_reduced_sum(calculator c, const vector *items, size_t count, reduction by);

// An operator from TERM_NOT to TERM_CIRCUIT, which is right wherever the operands are within their
// terms' bounds. It collects.
vector vector_apply(calculator c, const term *a, const vector *operands);

// The same for a condition on a graph (graphs.c).
bdd vector_on_graph(calculator c, const term *a, const vector *operands);

#endif
