// Each rule reads the component afresh, so that equal components are split alike and their parts
// meet again in the cache. Ties go to the first in the sweep, for the same reason.

#include "backends/count/branching.h"

#include "backends/count/order.h"

branching branching_new(task *t, const graph *g, branching_rule rule, uint64_t *ticks) {
  const uint32_t *rank = rule == BRANCH_AS_GIVEN ? g->given : NULL;
  return (branching){g, rule, rule == BRANCH_BY_ELIMINATION ? rank_by_elimination(t, g) : rank,
                     ticks};
}

static uint32_t first_of(const bitset *component, const word *candidates) {
  const uint32_t *at = component->support;
  while (!candidates[*at])
    at++;
  return lowest_member(*at, candidates[*at]);
}

// Only a clause whose open variables are all candidates is settled by branching on them.
static uint32_t in_shortest_clause(const branching *b, const bitset *component,
                                   const word *candidates) {
  const graph *g = b->graph;
  uint32_t best = first_of(component, candidates), shortest = UINT32_MAX;
  FOR_WORDS (at, component) {
    for (word bits = at < g->variable_words ? 0 : component->words[at]; bits && shortest > 2;
         bits &= bits - 1) {
      uint32_t length = 0, literal = UINT32_MAX;
      word others = 0;
      FOR_ROW (literals, g->literals, lowest_member(at, bits)) {
        size_t variables = graph_variable_word(g, literals->at);
        word open = literals->bits & component->words[variables];
        length += bit_count(open);
        others |= open & ~candidates[variables];
        if (open && literal == UINT32_MAX)
          literal = lowest_member(literals->at, open);
        *b->ticks += 2;
      }
      if (!others && length < shortest) {
        shortest = length;
        best = literal;
      }
    }
  }
  return best;
}

static uint32_t merit(const branching *b, const bitset *component, uint32_t variable) {
  if (b->rank)
    return b->graph->variables - b->rank[variable];
  uint32_t degree = 0;
  FOR_ROW (next, b->graph->neighbours, variable) {
    degree += bit_count(next->bits & component->words[next->at]);
    ++*b->ticks;
  }
  return degree;
}

static uint32_t with_most_merit(const branching *b, const bitset *component,
                                const word *candidates) {
  uint32_t best = 0, most = 0;
  FOR_WORDS_BELOW (at, component, b->graph->variable_words) {
    for (word bits = candidates[at]; bits; bits &= bits - 1) {
      uint32_t variable = lowest_member(at, bits), its = merit(b, component, variable);
      best = its > most ? variable : best;
      most = its > most ? its : most;
      ++*b->ticks;
    }
  }
  return best;
}

uint32_t branching_choose(const branching *b, const bitset *component, const word *candidates) {
  if (b->rule == BRANCH_BY_SWEEP)
    return first_of(component, candidates);
  if (b->rule == BRANCH_ON_SHORTEST)
    return in_shortest_clause(b, component, candidates);
  return with_most_merit(b, component, candidates);
}
