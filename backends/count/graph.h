// A formula as a graph. Its vertices are the variables and, after them, the long clauses: those of
// three literals or more. A long clause is joined to its variables, and a binary clause is an edge.
//
// Once units are propagated, the open variables and the unsatisfied long clauses say all that is
// left of the formula. So a set of vertices is a formula, and an exact key for a cache.

#ifndef BACKENDS_COUNT_GRAPH_H
#define BACKENDS_COUNT_GRAPH_H

#include "backends/count/bitset.h"
#include "cnf/cnf.h"

// Variables count from 0. One's positive literal is its own number, and its negative literal is
// that plus `first_clause`.
typedef struct graph {
  uint32_t variables, first_clause, vertices; // the first clause starts a word
  size_t variable_words, words;
  bitset whole;
  const word *shown;
  const uint32_t *given; // of each variable: its place in the formula
  rows neighbours;       // of a vertex
  rows implied;          // by a literal, through binary clauses: literals
  rows clauses;          // that a literal is in: vertices
  rows literals;         // of a vertex that is a clause
} graph;

// The formula has no clause of fewer than two literals. `shown` is a bool for each of its
// variables, from 1. `order` lists those, from 0, as they are to be numbered; NULL keeps the order.
const graph *graph_new(task *t, const cnf *formula, const bool *shown,
                       const uint32_t *order) NEVER_NULL;

static inline uint32_t graph_negate(const graph *g, uint32_t literal) {
  return literal < g->first_clause ? literal + g->first_clause : literal - g->first_clause;
}

// The index of the word of variables that a word of literals is about.
static inline size_t graph_variable_word(const graph *g, size_t at) {
  return at < g->variable_words ? at : at - g->variable_words;
}

#endif
