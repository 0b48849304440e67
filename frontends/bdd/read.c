// What a finished diagram says: its value at a point, how many assignments satisfy it and which,
// and the same function in the IR.

#include "frontends/bdd/node.h"

#include <string.h>

enum { COUNT_WORDS_PER_NODE = 8 }; // counting may take so many for each node of the limit

bdd_level bdd_top(const bdd_manager *m, bdd a) {
  return bdd_level_of(m, a);
}

bool bdd_is_literal(const bdd_manager *m, bdd a) {
  return m->nodes[a >> 1].low == BDD_FALSE && m->nodes[a >> 1].high == BDD_TRUE;
}

bool bdd_holds(const bdd_manager *m, bdd a, const bool *values) {
  while (a > BDD_TRUE) {
    const bdd_node *node = &m->nodes[a >> 1];
    a = (values[bdd_position(node->level)] ? node->high : node->low) ^ (a & 1);
  }
  return a;
}

// The nodes of one diagram, each after its branches, starting with node 0. The manager's `places`
// says where a node is among them, and is believed only if it is right, so it is never cleared.
typedef VEC(uint32_t) node_list;

static void gather(task *t, bdd_manager *m, uint32_t index, node_list *found) {
  const uint32_t place = m->places.items[index];
  if (place < found->count && found->items[place] == index)
    return;
  gather(t, m, m->nodes[index].low >> 1, found);
  gather(t, m, m->nodes[index].high >> 1, found);
  m->places.items[index] = (uint32_t)found->count;
  vec_push(t, found, index);
}

static node_list nodes_of(task *t, bdd_manager *m, bdd a) {
  task_poll(t);
  const size_t added = m->fresh - m->places.count;
  vec_reserve(m->task, &m->places, added);
  memset(m->places.items + m->places.count, 0, added * sizeof *m->places.items);
  m->places.count = m->fresh;
  node_list found = {0};
  vec_push(t, &found, 0);
  gather(t, m, a >> 1, &found);
  return found;
}

size_t bdd_deepest_position(bdd_manager *m, bdd a) {
  task *scratch = task_open(m->task);
  const node_list all = nodes_of(scratch, m, a);
  bdd_level deepest = 0;
  for (size_t i = 1; i < all.count; i++)
    deepest = m->nodes[all.items[i]].level > deepest ? m->nodes[all.items[i]].level : deepest;
  task_close(scratch);
  return bdd_position(deepest);
}

// Counting. Every node is counted over all the variables, so its count is the mean of its
// branches', and that of its negation is what is missing from the whole.

typedef struct tally {
  const uint32_t *places;
  size_t variables;
  size_t words;     // of each count, the least significant first
  uint32_t *counts; // for each node
} tally;

enum { WORD_BITS = 32 };

// The mean of the counts of two diagrams.
static void take_mean(const tally *known, bdd a, bdd b, uint32_t *mean) {
  const uint32_t *x = known->counts + known->places[a >> 1] * known->words;
  const uint32_t *y = known->counts + known->places[b >> 1] * known->words;
  int64_t carry = 0;
  for (size_t i = 0; i < known->words; i++) {
    const int64_t whole =
        i == known->variables / WORD_BITS ? INT64_C(1) << known->variables % WORD_BITS : 0;
    carry += (a & 1 ? whole - x[i] : x[i]) + (b & 1 ? whole - y[i] : y[i]);
    const uint32_t word = (uint32_t)carry;
    carry = (carry - word) / (INT64_C(1) << WORD_BITS);
    mean[i] = word >> 1;
    if (i)
      mean[i - 1] |= word << (WORD_BITS - 1);
  }
}

number bdd_count(task *t, bdd_manager *m, bdd a, size_t variables) {
  task *scratch = task_open(t);
  const node_list all = nodes_of(scratch, m, a);
  tally known = {m->places.items, variables, (variables + 1) / WORD_BITS + 1, NULL};
  if ((uint64_t)all.count * known.words / COUNT_WORDS_PER_NODE > m->limit)
    bdd_refuse(m);
  known.counts = NEW_ARRAY(scratch, uint32_t, (all.count + 1) * known.words);
  for (size_t i = 1; i < all.count; i++) {
    const bdd_node *node = &m->nodes[all.items[i]];
    take_mean(&known, node->low, node->high, known.counts + i * known.words);
  }
  uint32_t *total = known.counts + all.count * known.words;
  take_mean(&known, a, a, total);
  uint64_t *pairs = NEW_ARRAY(scratch, uint64_t, known.words / 2 + 1);
  for (size_t i = 0; i < known.words; i++)
    pairs[i / 2] |= (uint64_t)total[i] << i % 2 * WORD_BITS;
  const number count = number_of_words(t, pairs, known.words / 2 + 1);
  task_close(scratch);
  return count;
}

// Lowering

ir_bool bdd_lower(ir *g, bdd_manager *m, bdd a, bdd_lowering *variable, void *context) {
  enum { CLAUSES_PER_NODE = 4 };
  task *scratch = task_open(ir_task(g));
  const node_list all = nodes_of(scratch, m, a);
  task_limit(scratch, LIMIT_CLAUSES, (uint64_t)(all.count - 1) * CLAUSES_PER_NODE, NOWHERE);
  bdd_node *copies = NEW_ARRAY(scratch, bdd_node, all.count); // as `variable` may use the manager
  for (size_t i = 1; i < all.count; i++) {
    const bdd_node *node = &m->nodes[all.items[i]];
    copies[i] = (bdd_node){.level = node->level,
                           .low = m->places.items[node->low >> 1],
                           .high = m->places.items[node->high >> 1] << 1 | (node->high & 1)};
  }
  ir_bool *gates = NEW_ARRAY(scratch, ir_bool, all.count);
  for (size_t i = 1; i < all.count; i++) {
    task_poll(scratch);
    const bdd_node *node = &copies[i];
    gates[i] = ir_if(g, variable(context, node->level), gates[node->high >> 1] ^ (node->high & 1),
                     gates[node->low]);
  }
  const ir_bool root = gates[all.count - 1] ^ (a & 1);
  task_close(scratch);
  return root;
}

// Walking

struct bdd_walk {
  bdd_manager *m;
  bdd_course course;
  bool *values;
  bdd *rest; // the diagram with none of the values put in, with the first, with two, ...
  bool started;
};

bdd_walk *bdd_walk_new(task *t, bdd_manager *m, bdd a, bdd_course course) {
  bdd_walk *walk = NEW(t, bdd_walk);
  *walk = (bdd_walk){.m = m, .course = course, .values = NEW_ARRAY(t, bool, course.count)};
  walk->rest = bdd_held(t, m, course.count + 1);
  walk->rest[0] = a;
  return walk;
}

// False if no assignment starts so.
static bool assign(bdd_walk *walk, size_t i, bool value) {
  bdd_collect(walk->m);
  const bdd variable = bdd_of_level(walk->m, walk->course.levels[i]);
  walk->values[i] = value;
  walk->rest[i + 1] = bdd_and_exists(walk->m, walk->rest[i], variable ^ !value, variable);
  return walk->rest[i + 1] != BDD_FALSE;
}

const bool *bdd_walk_next(bdd_walk *walk) {
  const bdd_course *course = &walk->course;
  const bool first = course->descending;
  size_t i = course->count;
  task_poll(walk->m->task);
  if (!walk->started) {
    walk->started = true;
    for (i = 0; i < course->count && assign(walk, i, course->from ? course->from[i] : first);)
      i++;
    if (i++ == course->count)
      return walk->rest[0] != BDD_FALSE ? walk->values : NULL;
  }
  while (i > 0 && (walk->values[i - 1] != first || !assign(walk, i - 1, !first)))
    i--;
  if (i == 0)
    return NULL;
  for (; i < course->count; i++)
    if (!assign(walk, i, first))
      assign(walk, i, !first);
  return walk->values;
}
