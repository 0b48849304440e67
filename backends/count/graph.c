// Long clauses are numbered in the order of their first variables, so that vertices that are near
// in the graph share words.

#include "backends/count/graph.h"

#include <stdlib.h>

typedef struct long_clause {
  uint32_t first_variable;
  lit_span literals;
} long_clause;

typedef struct builder {
  task *scratch;
  graph *graph;
  uint32_t *number; // of each of the formula's variables
  VEC(long_clause) long_clauses;
  row_member_list neighbours, implied, clauses, literals;
} builder;

static uint32_t variable_of(const builder *b, int literal) {
  return b->number[abs(literal)];
}

static uint32_t literal_of(const builder *b, int literal) {
  return variable_of(b, literal) + (literal < 0 ? b->graph->first_clause : 0);
}

static void join(builder *b, uint32_t one, uint32_t other) {
  vec_push(b->scratch, &b->neighbours, (row_member){one, other});
  vec_push(b->scratch, &b->neighbours, (row_member){other, one});
}

static void take_clause(builder *b, lit_span clause) {
  if (clause.count == 2) {
    int one = clause.items[0], other = clause.items[1];
    join(b, variable_of(b, one), variable_of(b, other));
    vec_push(b->scratch, &b->implied, (row_member){literal_of(b, -one), literal_of(b, other)});
    vec_push(b->scratch, &b->implied, (row_member){literal_of(b, -other), literal_of(b, one)});
    return;
  }
  uint32_t first = UINT32_MAX;
  for (size_t i = 0; i < clause.count; i++)
    if (variable_of(b, clause.items[i]) < first)
      first = variable_of(b, clause.items[i]);
  vec_push(b->scratch, &b->long_clauses, (long_clause){first, clause});
}

static int compare_clauses(const void *first, const void *second) {
  const long_clause *a = first, *b = second;
  if (a->first_variable != b->first_variable)
    return a->first_variable < b->first_variable ? -1 : 1;
  return a->literals.items < b->literals.items ? -1 : 1;
}

static void add_long_clauses(builder *b) {
  if (b->long_clauses.count > 1)
    qsort(b->long_clauses.items, b->long_clauses.count, sizeof(long_clause), compare_clauses);
  for (size_t c = 0; c < b->long_clauses.count; c++) {
    task_poll(b->scratch);
    uint32_t vertex = b->graph->vertices++;
    lit_span clause = b->long_clauses.items[c].literals;
    for (size_t i = 0; i < clause.count; i++) {
      join(b, vertex, variable_of(b, clause.items[i]));
      vec_push(b->scratch, &b->clauses, (row_member){literal_of(b, clause.items[i]), vertex});
      vec_push(b->scratch, &b->literals, (row_member){vertex, literal_of(b, clause.items[i])});
    }
  }
}

const graph *graph_new(task *t, const cnf *formula, const bool *shown, const uint32_t *order) {
  graph *g = NEW(t, graph);
  g->variables = (uint32_t)formula->variable_count;
  g->variable_words = words_for(g->variables);
  g->vertices = g->first_clause = (uint32_t)g->variable_words * WORD_BITS;
  builder b = {.scratch = task_open(t), .graph = g};
  b.number = NEW_ARRAY(b.scratch, uint32_t, (size_t)g->variables + 1);
  uint32_t *given = NEW_ARRAY(t, uint32_t, g->variables);
  for (uint32_t i = 0; i < g->variables; i++) {
    given[i] = order ? order[i] : i;
    b.number[given[i] + 1] = i;
  }
  g->given = given;
  for (size_t at = 0; at < formula->literals.count;)
    take_clause(&b, cnf_next_clause(formula, &at));
  add_long_clauses(&b);

  g->words = words_for(g->vertices);
  g->whole = bitset_new(t, g->words);
  for (uint32_t at = 0; at < g->words; at++)
    g->whole.support[g->whole.support_count++] = at;
  word *shown_set = NEW_ARRAY(t, word, g->variable_words);
  for (uint32_t vertex = 0; vertex < g->vertices; vertex++)
    if (vertex < g->variables || vertex >= g->first_clause)
      bitset_add(g->whole.words, vertex);
  for (uint32_t variable = 1; variable <= g->variables; variable++)
    if (shown[variable])
      bitset_add(shown_set, b.number[variable]);
  g->shown = shown_set;
  g->neighbours = rows_new(t, g->vertices, g->words, b.neighbours);
  g->implied = rows_new(t, 2 * (size_t)g->first_clause, 2 * g->variable_words, b.implied);
  g->clauses = rows_new(t, 2 * (size_t)g->first_clause, g->words, b.clauses);
  g->literals = rows_new(t, g->vertices, 2 * g->variable_words, b.literals);
  task_close(b.scratch);
  return g;
}
