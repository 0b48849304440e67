// Propagation works on a copy of the component, a word of literals at a time, so there is no trail
// and nothing to undo. It needs no earlier values either: in a long clause that is still there,
// every literal that is not open is false, and a binary clause with one open literal is satisfied.
//
// What is left can only have come apart where vertices were taken out. So the search for components
// starts at that boundary, and ends as soon as the whole boundary is seen to be connected.

#include "backends/count/component.h"

struct decomposer {
  task *task;
  const graph *graph;
  uint64_t *ticks;
  const bitset *component; // in hand; only the words of its support are used below
  word *left;              // the vertices that are still there
  word *true_now;          // the literals that this propagation has set
  word *shortened;         // the clauses that have lost a literal since they were looked at
  word *boundary, *unseen, *part;
  slice *queue;
  size_t head, tail;
  uint32_t *shortened_words; // the indexes of those that are not empty
  size_t shortened_count;
  word_list small_parts;
};

decomposer *decomposer_new(task *t, const graph *g, uint64_t *ticks) {
  decomposer *s = NEW(t, decomposer);
  *s = (decomposer){.task = t,
                    .graph = g,
                    .ticks = ticks,
                    .left = NEW_ARRAY(t, word, g->words),
                    .true_now = NEW_ARRAY(t, word, 2 * g->variable_words),
                    .shortened = NEW_ARRAY(t, word, g->words),
                    .boundary = NEW_ARRAY(t, word, g->words),
                    .unseen = NEW_ARRAY(t, word, g->words),
                    .part = NEW_ARRAY(t, word, g->words),
                    .queue = NEW_ARRAY(t, slice, g->vertices),
                    .shortened_words = NEW_ARRAY(t, uint32_t, g->words)};
  return s;
}

// Propagation

// The literals must be open.
static inline void set_true(decomposer *s, uint32_t at, word literals) {
  s->left[graph_variable_word(s->graph, at)] &= ~literals;
  s->true_now[at] |= literals;
  s->queue[s->tail++] = (slice){literals, at};
}

static inline bool follow_literal(decomposer *s, uint32_t literal) {
  const graph *g = s->graph;
  uint64_t ticks = 3;
  FOR_ROW (implied, g->implied, literal) {
    size_t at = graph_variable_word(g, implied->at);
    if (implied->bits & s->true_now[at == implied->at ? at + g->variable_words : at])
      return false;
    if (implied->bits & s->left[at])
      set_true(s, implied->at, implied->bits & s->left[at]);
    ticks += 2;
  }
  FOR_ROW (satisfied, g->clauses, literal)
    s->left[satisfied->at] &= ~satisfied->bits;
  FOR_ROW (shortened, g->clauses, graph_negate(g, literal)) {
    word clauses = shortened->bits & s->left[shortened->at];
    if (clauses && !s->shortened[shortened->at])
      s->shortened_words[s->shortened_count++] = shortened->at;
    s->shortened[shortened->at] |= clauses;
    ticks += 2;
  }
  *s->ticks += ticks;
  return true;
}

static bool follow_queue(decomposer *s) {
  for (; s->head < s->tail; s->head++)
    for (slice next = s->queue[s->head]; next.bits; next.bits &= next.bits - 1)
      if (!follow_literal(s, lowest_member(next.at, next.bits)))
        return false;
  return true;
}

static inline bool follow_clause(decomposer *s, uint32_t clause) {
  slice unit = {0};
  *s->ticks += 4;
  FOR_ROW (literals, s->graph->literals, clause) {
    word open = literals->bits & s->left[graph_variable_word(s->graph, literals->at)];
    if (open && (unit.bits || open & (open - 1)))
      return true;
    if (open)
      unit = (slice){open, literals->at};
  }
  if (!unit.bits)
    return false;
  set_true(s, unit.at, unit.bits);
  return follow_queue(s);
}

static bool propagate(decomposer *s, uint32_t literal) {
  s->head = s->tail = 0;
  set_true(s, literal / WORD_BITS, bit_of(literal));
  bool consistent = follow_queue(s);
  while (s->shortened_count > 0) {
    uint32_t at = s->shortened_words[--s->shortened_count];
    word clauses = s->shortened[at];
    s->shortened[at] = 0;
    for (; consistent && (clauses &= s->left[at]); clauses &= clauses - 1)
      consistent = follow_clause(s, lowest_member(at, clauses));
  }
  for (size_t i = 0; i < s->tail; i++)
    s->true_now[s->queue[i].at] = 0;
  return consistent;
}

// Splitting

// Where much was taken out, it is cheaper to take every variable for the boundary.
static void find_boundary(decomposer *s) {
  const graph *g = s->graph;
  const bitset *component = s->component;
  size_t taken = 0, open = 0;
  FOR_WORDS (at, component) {
    if (component->words[at] != s->left[at])
      taken += bit_count(component->words[at] ^ s->left[at]);
    open += at < g->variable_words ? bit_count(s->left[at]) : 0;
  }
  FOR_WORDS (at, component)
    s->boundary[at] = 2 * taken >= open && at < g->variable_words ? s->left[at] : 0;
  if (2 * taken >= open)
    return;
  FOR_WORDS (at, component)
    for (word gone = component->words[at] ^ s->left[at]; gone; gone &= gone - 1)
      FOR_ROW (next, g->neighbours, lowest_member(at, gone))
        s->boundary[next->at] |= next->bits & s->left[next->at];
  *s->ticks += 4 * taken;
}

static inline bool is_isolated(const decomposer *s, uint32_t variable) {
  FOR_ROW (next, s->graph->neighbours, variable)
    if (next->bits & s->left[next->at])
      return false;
  return true;
}

static int drop_free_variables(decomposer *s) {
  int shown = 0;
  FOR_WORDS_BELOW (at, s->component, s->graph->variable_words) {
    for (word bits = s->boundary[at]; bits; bits &= bits - 1) {
      uint32_t variable = lowest_member(at, bits);
      *s->ticks += 2;
      if (!is_isolated(s, variable))
        continue;
      s->left[at] ^= bit_of(variable);
      s->boundary[at] ^= bit_of(variable);
      shown += bitset_has(s->graph->shown, variable);
    }
  }
  return shown;
}

// Returns how many of them are on the boundary.
static inline uint32_t see(decomposer *s, uint32_t at, word vertices) {
  s->unseen[at] ^= vertices;
  s->queue[s->tail++] = (slice){vertices, at};
  return vertices & s->boundary[at] ? bit_count(vertices & s->boundary[at]) : 0;
}

// Breadth first from a vertex of the boundary. Returns how many of the boundary's `unseen` vertices
// are not connected to it.
static size_t explore(decomposer *s, size_t unseen) {
  const uint32_t *at = s->component->support;
  while (!(s->boundary[*at] & s->unseen[*at]))
    at++;
  s->head = s->tail = 0;
  unseen -= see(s, *at, bit_of(lowest_member(*at, s->boundary[*at] & s->unseen[*at])));
  uint64_t ticks = 0;
  for (; s->head < s->tail && unseen; s->head++)
    for (slice from = s->queue[s->head]; from.bits && unseen; from.bits &= from.bits - 1)
      FOR_ROW (next, s->graph->neighbours, lowest_member(from.at, from.bits)) {
        if (next->bits & s->unseen[next->at])
          unseen -= see(s, next->at, next->bits & s->unseen[next->at]);
        ticks += 2;
      }
  *s->ticks += ticks;
  return unseen;
}

static void pack(const decomposer *s, word_list *out, word *vertices) {
  bitset_pack(s->task, out,
              &(bitset){vertices, s->component->support, s->component->support_count});
  *s->ticks += 2 * (uint64_t)s->component->support_count;
}

static void split(decomposer *s, word_list *parts) {
  size_t unseen = 0;
  FOR_WORDS (at, s->component) {
    s->unseen[at] = s->left[at];
    unseen += s->boundary[at] ? bit_count(s->boundary[at]) : 0;
  }
  if (unseen == 0)
    return;
  s->small_parts.count = 0;
  while ((unseen = explore(s, unseen))) {
    FOR_WORDS (at, s->component) {
      s->part[at] = s->left[at] ^ s->unseen[at];
      s->left[at] = s->unseen[at];
    }
    pack(s, &s->small_parts, s->part);
    task_poll(s->task);
  }
  pack(s, parts, s->left);
  for (size_t i = 0; i < s->small_parts.count; i++)
    vec_push(s->task, parts, s->small_parts.items[i]);
}

int component_assume(decomposer *s, const bitset *component, uint32_t literal, word_list *parts) {
  s->component = component;
  FOR_WORDS (at, component)
    s->left[at] = component->words[at];
  *s->ticks += 6 * (uint64_t)component->support_count;
  int free_variables = COMPONENT_REFUTED;
  if (propagate(s, literal)) {
    find_boundary(s);
    free_variables = drop_free_variables(s);
    split(s, parts);
  }
  FOR_WORDS (at, component)
    s->left[at] = s->unseen[at] = 0;
  return free_variables;
}
