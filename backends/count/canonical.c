// Colour refinement: a clause's colour is a hash of its literals' colours, and a variable's is a
// hash of its clauses', in rounds. When they tell no more variables apart, one of those that are
// alike is given a colour of its own. A true canonical labelling would try each of them; this takes
// the first, which is as good whenever they are symmetric.

#include "backends/count/canonical.h"

#include "base/budget.h"

#include <stdlib.h>

// A literal here is twice its variable's place in the component, plus 1 if it is negative.
enum { FIELD_BITS = 16, ENDS_CLAUSE = 1 << 15, FIELDS = WORD_BITS / FIELD_BITS };
enum { VARIABLES_LEAST = 32, VARIABLES_MOST = 1 << 12, EDGE_WORDS_MOST = 1 << 18 };

typedef struct coloured {
  word colour;
  uint32_t index;
} coloured;

typedef struct labelling {
  task *task;
  uint32_t variables, *place; // of each of the graph's variables
  VEC(uint16_t) literals;
  VEC(uint32_t) starts; // of each clause, and one more
  word *colours, *sums; // of each literal
  coloured *by_colour, *clauses;
  uint32_t rounds;
  double choices; // the ways in which the ties could have been broken
} labelling;

static word mix(word bits) {
  bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15U;
  return bits ^ bits >> 29;
}

// Reading the component

static void add_literal(labelling *l, const graph *g, uint32_t literal) {
  bool negative = literal >= g->first_clause;
  uint32_t place = l->place[negative ? literal - g->first_clause : literal];
  vec_push(l->task, &l->literals, (uint16_t)(2 * place + negative));
}

static void end_clause(labelling *l) {
  vec_push(l->task, &l->starts, (uint32_t)l->literals.count);
}

// Each is met from both its literals, and taken from the lower.
static void add_binary_clauses(labelling *l, const graph *g, const word *component, uint32_t one) {
  FOR_ROW (implied, g->implied, graph_negate(g, one)) {
    word open = implied->bits & component[graph_variable_word(g, implied->at)];
    for (; open; open &= open - 1) {
      if (lowest_member(implied->at, open) < one)
        continue;
      add_literal(l, g, one);
      add_literal(l, g, lowest_member(implied->at, open));
      end_clause(l);
    }
  }
}

static void add_long_clause(labelling *l, const graph *g, const word *component, uint32_t clause) {
  FOR_ROW (literals, g->literals, clause) {
    word open = literals->bits & component[graph_variable_word(g, literals->at)];
    for (; open; open &= open - 1)
      add_literal(l, g, lowest_member(literals->at, open));
  }
  end_clause(l);
}

// Which variables are shown is part of the formula. A hidden one is marked by a unit clause, since
// a component has none of its own.
static void read_component(labelling *l, const graph *g, const word *component) {
  l->place = NEW_ARRAY(l->task, uint32_t, g->variables);
  for (uint32_t variable = 0; variable < g->variables; variable++)
    if (bitset_has(component, variable))
      l->place[variable] = l->variables++;
  end_clause(l);
  for (size_t at = 0; at < g->words; at++) {
    for (word bits = component[at]; bits; bits &= bits - 1) {
      uint32_t vertex = lowest_member(at, bits);
      if (vertex >= g->first_clause) {
        add_long_clause(l, g, component, vertex);
        continue;
      }
      add_binary_clauses(l, g, component, vertex);
      add_binary_clauses(l, g, component, graph_negate(g, vertex));
      if (!bitset_has(g->shown, vertex)) {
        add_literal(l, g, vertex);
        end_clause(l);
      }
    }
  }
}

// Colouring

static void paint(labelling *l, size_t variable, word colour) {
  l->colours[2 * variable] = mix(colour + 1);
  l->colours[2 * variable + 1] = mix(~colour);
  l->sums[2 * variable] = l->sums[2 * variable + 1] = 0;
}

static void refine(labelling *l) {
  for (uint32_t c = 0; c + 1 < l->starts.count; c++) {
    word sum = 0;
    for (uint32_t i = l->starts.items[c]; i < l->starts.items[c + 1]; i++)
      sum += l->colours[l->literals.items[i]];
    l->clauses[c] = (coloured){mix(sum), c};
    for (uint32_t i = l->starts.items[c]; i < l->starts.items[c + 1]; i++)
      l->sums[l->literals.items[i]] += l->clauses[c].colour;
  }
  for (size_t v = 0; v < l->variables; v++)
    paint(l, v, l->colours[2 * v] + l->sums[2 * v] + mix(l->sums[2 * v + 1]));
}

static int compare_coloured(const void *first, const void *second) {
  const coloured *a = first, *b = second;
  if (a->colour != b->colour)
    return a->colour < b->colour ? -1 : 1;
  return a->index < b->index ? -1 : 1;
}

typedef struct colour_class {
  uint32_t first, size;
} colour_class;

// Sorts the variables, and returns how many colours they have. `tied` becomes the smallest class
// that has several.
static uint32_t sort_variables(labelling *l, colour_class *tied) {
  for (uint32_t v = 0; v < l->variables; v++)
    l->by_colour[v] = (coloured){l->colours[2 * (size_t)v], v};
  qsort(l->by_colour, l->variables, sizeof(coloured), compare_coloured);
  uint32_t classes = 0;
  tied->size = UINT32_MAX;
  for (uint32_t first = 0, end = 0; first < l->variables; first = end, classes++) {
    while (end < l->variables && l->by_colour[end].colour == l->by_colour[first].colour)
      end++;
    if (end - first > 1 && end - first < tied->size)
      *tied = (colour_class){l->by_colour[first].index, end - first};
  }
  return classes;
}

static labelling label(task *t, const graph *g, const word *component) {
  labelling l = {.task = t, .choices = 1};
  read_component(&l, g, component);
  l.colours = NEW_ARRAY(t, word, 2 * (size_t)l.variables);
  l.sums = NEW_ARRAY(t, word, 2 * (size_t)l.variables);
  l.by_colour = NEW_ARRAY(t, coloured, l.variables);
  l.clauses = NEW_ARRAY(t, coloured, l.starts.count);
  for (uint32_t v = 0; v < l.variables; v++)
    paint(&l, v, 0);
  for (uint32_t classes = 0; classes < l.variables && l.rounds < BUDGET_REFINEMENT; l.rounds++) {
    uint32_t before = classes;
    colour_class tied = {0};
    task_check(t);
    refine(&l);
    classes = sort_variables(&l, &tied);
    if (classes > before)
      continue;
    paint(&l, tied.first, l.colours[2 * (size_t)tied.first]);
    l.choices *= tied.size;
  }
  return l;
}

double canonical_symmetries(task *t, const graph *g) {
  const slice *const *edges = g->neighbours.starts;
  if (g->variables < VARIABLES_LEAST || g->variables > VARIABLES_MOST ||
      edges[g->vertices] - edges[0] > EDGE_WORDS_MOST)
    return 1;
  task *scratch = task_open(t);
  double choices = label(scratch, g, g->whole.words).choices;
  task_close(scratch);
  return choices;
}

// Writing

static void rename_and_sort(const uint32_t *names, uint16_t *literals, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint16_t literal = (uint16_t)(2 * names[literals[i] / 2] + literals[i] % 2);
    size_t at = i;
    for (; at > 0 && literals[at - 1] > literal; at--)
      literals[at] = literals[at - 1];
    literals[at] = literal;
  }
  literals[count - 1] |= ENDS_CLAUSE;
}

// The last word is padded with fields that end no clause.
static cache_key write_clauses(labelling *l) {
  uint32_t *names = NEW_ARRAY(l->task, uint32_t, l->variables);
  for (uint32_t i = 0; i < l->variables; i++)
    names[l->by_colour[i].index] = i;
  refine(l);
  qsort(l->clauses, l->starts.count - 1, sizeof(coloured), compare_coloured);
  size_t size = words_for(FIELD_BITS * l->literals.count), fields = 0;
  word *key = NEW_ARRAY(l->task, word, size);
  for (size_t c = 0; c + 1 < l->starts.count; c++) {
    const uint32_t *start = &l->starts.items[l->clauses[c].index];
    rename_and_sort(names, l->literals.items + start[0], start[1] - start[0]);
    for (uint32_t i = start[0]; i < start[1]; i++, fields++)
      key[fields / FIELDS] |= (word)l->literals.items[i] << fields % FIELDS * FIELD_BITS;
  }
  return cache_key_of(key, size);
}

cache_key canonical_form(task *t, const graph *g, const bitset *component, uint64_t *ticks) {
  labelling l = label(t, g, component->words);
  enum { TICKS_TO_SORT = 40 }; // one item
  *ticks += l.rounds * (2 * l.literals.count + (uint64_t)TICKS_TO_SORT * l.variables) +
            (uint64_t)2 * TICKS_TO_SORT * l.starts.count;
  return write_clauses(&l);
}
