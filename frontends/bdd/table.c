// The nodes of a manager: a unique table that doubles when it is full, and a collector that marks
// from what is held and sweeps the rest onto a free list. Nodes never change their numbers.

#include "frontends/bdd/node.h"

#include <inttypes.h>
#include <string.h>

enum {
  CAPACITY_LEAST = 1 << 10,
  COLLECT_LEAST = 1 << 15, // nodes; fewer are not worth collecting
  NODES_PER_MEMO = 2,
  STEPS_PER_NODE = 16, // an operation may take so many for each node of the limit
};

static const uint32_t MARKED = UINT32_MAX; // as a node's `next`, during a collection

void bdd_limit_variables(task *t, uint64_t count) {
  if (count > BDD_VARIABLES_MOST)
    fail(t, FAULT_LIMIT,
         "too large: a decision diagram of %" PRIu64 " boolean variables, and the limit is %d",
         count, BDD_VARIABLES_MOST);
}

void bdd_refuse(const bdd_manager *m) {
  fail(m->task, FAULT_LIMIT,
       "too large: the decision diagrams outgrow the limit of %" PRIu32
       " nodes (--max nodes=N sets it)",
       m->limit);
}

void bdd_allow_steps(bdd_manager *m, uint64_t steps) {
  m->steps_allowed = steps;
}

uint64_t bdd_steps(const bdd_manager *m) {
  return m->steps;
}

// An operation on large diagrams can run for long and yet make few nodes.
void bdd_review(bdd_manager *m) {
  task_check(m->task);
  if (m->steps > m->steps_allowed)
    fail(m->task, FAULT_LIMIT, "too large: the decision diagrams take too many steps");
  if (m->steps - m->steps_at_pause > (uint64_t)STEPS_PER_NODE * (m->limit + COLLECT_LEAST))
    bdd_refuse(m);
}

// The unique table

static uint32_t *bucket_of(const bdd_manager *m, bdd_level level, bdd low, bdd high) {
  return &m->buckets[bdd_hash(low, high, level) & (m->capacity - 1)];
}

static void enter(bdd_manager *m, uint32_t index) {
  bdd_node *node = &m->nodes[index];
  uint32_t *bucket = bucket_of(m, node->level, node->low, node->high);
  node->next = *bucket;
  *bucket = index;
}

static void forget_results(bdd_manager *m) {
  memset(m->memos, 0, ((size_t)m->memo_mask + 1) * sizeof *m->memos);
}

// The three tables share one block, so that a failure to grow leaves them all as they were.
static size_t block_size(uint32_t capacity) {
  return capacity * (sizeof(bdd_node) + sizeof(bdd_memo) / NODES_PER_MEMO + sizeof(uint32_t));
}

// No node is free when this is called.
static void grow(bdd_manager *m, uint32_t capacity) {
  m->nodes = task_resize(m->task, m->nodes, block_size(m->capacity), block_size(capacity));
  m->capacity = capacity;
  m->memos = (bdd_memo *)(m->nodes + capacity);
  m->memo_mask = capacity / NODES_PER_MEMO - 1;
  m->buckets = (uint32_t *)(m->memos + capacity / NODES_PER_MEMO);
  forget_results(m);
  memset(m->buckets, 0, capacity * sizeof *m->buckets);
  for (uint32_t i = 1; i < m->fresh; i++)
    enter(m, i);
}

static uint32_t take_node(bdd_manager *m) {
  if (m->used >= m->limit)
    bdd_refuse(m);
  uint32_t index = m->free;
  if (index) {
    m->free = m->nodes[index].next;
  } else {
    if (m->fresh == m->capacity)
      grow(m, 2 * m->capacity);
    index = m->fresh++;
  }
  m->used++;
  return index;
}

bdd bdd_decide(bdd_manager *m, bdd_level level, bdd low, bdd high) {
  if (low == high)
    return low;
  const bdd negated = low & 1;
  low ^= negated;
  high ^= negated;
  for (uint32_t i = *bucket_of(m, level, low, high); i; i = m->nodes[i].next)
    if (m->nodes[i].low == low && m->nodes[i].high == high && m->nodes[i].level == level)
      return i << 1 | negated;
  uint32_t index = take_node(m);
  m->nodes[index] = (bdd_node){.level = level, .low = low, .high = high};
  enter(m, index);
  return index << 1 | negated;
}

// Holding

static void release(void *resource) {
  bdd_hold *hold = resource;
  hold->previous->next = hold->next;
  hold->next->previous = hold->previous;
}

bdd *bdd_held(task *t, bdd_manager *m, size_t count) {
  bdd_hold *hold = task_alloc(t, 1, sizeof *hold + count * sizeof(bdd));
  *hold = (bdd_hold){.previous = m->holds, .next = m->holds->next, .count = count};
  hold->previous->next = hold->next->previous = hold;
  task_defer(t, release, hold);
  return hold->items;
}

// Collecting

static void mark(bdd_node *nodes, bdd a) {
  for (; a > BDD_TRUE && nodes[a >> 1].next != MARKED; a = nodes[a >> 1].high) {
    nodes[a >> 1].next = MARKED;
    mark(nodes, nodes[a >> 1].low);
  }
}

static void mark_all(bdd_manager *m, const bdd *items, size_t count) {
  for (size_t i = 0; i < count; i++)
    mark(m->nodes, items[i]);
}

static void sweep(bdd_manager *m) {
  memset(m->buckets, 0, m->capacity * sizeof *m->buckets);
  m->free = 0;
  m->used = 0;
  for (uint32_t i = m->fresh - 1; i > 0; i--) {
    if (m->nodes[i].next == MARKED) {
      enter(m, i);
      m->used++;
    } else {
      m->nodes[i].next = m->free;
      m->free = i;
    }
  }
}

// The next collection comes when the nodes have doubled, and sooner as they near the limit.
static void schedule(bdd_manager *m) {
  uint32_t wait = m->used > m->fresh / 2 ? m->used : m->fresh / 2;
  wait = wait > COLLECT_LEAST ? wait : COLLECT_LEAST;
  const uint32_t most = (m->limit - m->used) / 2 + m->limit / 64;
  m->collect_at = m->used + (wait < most ? wait : most);
}

void bdd_collect(bdd_manager *m) {
  m->steps_at_pause = m->steps;
  if (m->used < m->collect_at)
    return;
  for (const bdd_hold *hold = m->holds->next; hold != m->holds; hold = hold->next)
    mark_all(m, hold->items, hold->count);
  for (size_t i = 0; i < m->positions; i++)
    mark_all(m, m->meanings[i].items, m->meanings[i].count);
  sweep(m);
  forget_results(m);
  schedule(m);
}

// What is held by a task that outlasts the manager's then forms a ring of its own.
bdd_manager *bdd_manager_new(task *t, size_t positions) {
  bdd_limit_variables(t, positions);
  bdd_manager *m = NEW(t, bdd_manager);
  *m = (bdd_manager){.task = t,
                     .fresh = 1,
                     .limit = (uint32_t)task_allowance(t, LIMIT_NODES),
                     .steps_allowed = UINT64_MAX,
                     .positions = positions};
  m->holds = NEW(t, bdd_hold);
  m->holds->previous = m->holds->next = m->holds;
  task_defer(t, release, m->holds);
  m->meanings = NEW_ARRAY(t, bdd_list, positions);
  m->named = intern_new(t);
  grow(m, CAPACITY_LEAST);
  m->nodes[0] = (bdd_node){.level = UINT32_MAX};
  schedule(m);
  return m;
}
