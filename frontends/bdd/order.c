// Hubs, which are in far more groups than the other variables, go first. The rest are placed
// greedily, each next to the groups that it does most to close. That order is taken if it leaves
// clearly fewer groups open than the order of declaration, which often follows a grid or a list.

#include "frontends/bdd/order.h"

#include "base/intern.h"
#include "base/vec.h"

#include <string.h>

enum {
  GROUP_MOST = 32,  // variables
  HUB_FACTOR = 4,   // times the mean number of groups
  PULL = 1 << 20,   // of a group, shared among its variables that have no place yet
  GAIN_PERCENT = 80 // of the declared order's cost, below which another is better
};

typedef VEC(uint32_t) index_list;

typedef struct vertex {
  index_list groups;
  uint64_t pull;
  size_t pulled_at; // how many were placed when that last grew; 0 if never
  bool promoted, placed;
} vertex;

struct ordering {
  task *task;
  vertex *vertices;
  uint32_t *identity;
  size_t count;
  intern *groups;
  index_list order, frontier;
};

ordering *ordering_new(task *t, size_t variables) {
  ordering *o = NEW(t, ordering);
  *o = (ordering){.task = t, .vertices = NEW_ARRAY(t, vertex, variables), .count = variables};
  o->groups = intern_new(t);
  o->identity = NEW_ARRAY(t, uint32_t, variables);
  for (uint32_t v = 0; v < variables; v++)
    o->identity[v] = v;
  return o;
}

// Groups

support ordering_single(ordering *o, size_t variable) {
  return (support){.items = &o->identity[variable], .count = 1};
}

size_t ordering_group_count(const ordering *o) {
  return intern_count(o->groups);
}

support ordering_group(const ordering *o, size_t index) {
  size_t size = 0;
  const uint32_t *items = intern_key(o->groups, index, &size);
  return (support){.items = items, .count = size / sizeof *items};
}

static size_t insert(uint32_t *items, size_t count, uint32_t variable) {
  size_t place = count;
  while (place && items[place - 1] > variable)
    place--;
  if (place && items[place - 1] == variable)
    return count;
  memmove(items + place + 1, items + place, (count - place) * sizeof *items);
  items[place] = variable;
  return count + 1;
}

support ordering_join(ordering *o, const support *parts, size_t count) {
  uint32_t items[GROUP_MOST + 1];
  size_t size = 0;
  task_poll(o->task);
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < parts[i].count && size <= GROUP_MOST; k++)
      size = insert(items, size, parts[i].items[k]);
    if (parts[i].wide || size > GROUP_MOST)
      return (support){.wide = true};
  }
  if (size < 2)
    return size ? ordering_single(o, items[0]) : (support){0};
  const size_t known = intern_count(o->groups);
  const size_t id = intern_add(o->groups, items, size * sizeof *items);
  for (size_t k = 0; id == known && k < size; k++)
    vec_push(o->task, &o->vertices[items[k]].groups, (uint32_t)id);
  return ordering_group(o, id);
}

void ordering_promote(ordering *o, support some) {
  for (size_t k = 0; k < some.count; k++)
    o->vertices[some.items[k]].promoted = true;
}

// Placing

static void place(ordering *o, uint32_t variable) {
  o->vertices[variable].placed = true;
  vec_push(o->task, &o->order, variable);
}

static void place_hubs(ordering *o) {
  uint64_t memberships = 0, members = 0;
  for (size_t v = 0; v < o->count; v++) {
    memberships += o->vertices[v].groups.count;
    members += o->vertices[v].groups.count > 0;
  }
  for (uint32_t v = 0; v < o->count; v++) {
    vertex *own = &o->vertices[v];
    own->promoted = own->promoted || own->groups.count * members > HUB_FACTOR * memberships;
    if (own->promoted)
      place(o, v);
  }
}

// One of the group's variables has just been placed, so the others' shares of its pull grow.
static void attract(ordering *o, support group) {
  size_t left = 0, begun = 0;
  for (size_t k = 0; k < group.count; k++) {
    const vertex *member = &o->vertices[group.items[k]];
    left += !member->placed;
    begun += member->placed && !member->promoted;
  }
  for (size_t k = 0; left && k < group.count; k++) {
    vertex *member = &o->vertices[group.items[k]];
    if (member->placed)
      continue;
    if (!member->pulled_at)
      vec_push(o->task, &o->frontier, group.items[k]);
    member->pull += PULL / left - (begun > 1 ? PULL / (left + 1) : 0);
    member->pulled_at = o->order.count;
  }
}

static bool is_more_urgent(const ordering *o, uint32_t a, uint32_t b) {
  const vertex *first = &o->vertices[a], *second = &o->vertices[b];
  if (first->pull != second->pull)
    return first->pull > second->pull;
  if (first->groups.count != second->groups.count)
    return first->groups.count < second->groups.count;
  return first->pulled_at != second->pulled_at ? first->pulled_at > second->pulled_at : a < b;
}

static uint32_t take_most_urgent(ordering *o) {
  uint32_t *waiting = o->frontier.items;
  size_t best = 0;
  for (size_t i = 1; i < o->frontier.count; i++)
    best = is_more_urgent(o, waiting[i], waiting[best]) ? i : best;
  const uint32_t taken = waiting[best];
  waiting[best] = vec_pop(&o->frontier);
  return taken;
}

static void place_greedily(ordering *o) {
  for (uint32_t unplaced = 0; o->order.count < o->count;) {
    while (o->vertices[unplaced].placed)
      unplaced++;
    const uint32_t next = o->frontier.count ? take_most_urgent(o) : unplaced;
    place(o, next);
    for (size_t i = 0; i < o->vertices[next].groups.count; i++) {
      task_poll(o->task);
      attract(o, ordering_group(o, o->vertices[next].groups.items[i]));
    }
  }
}

// For how many variables the groups are open in all, hubs aside.
static uint64_t cost_of(const ordering *o, const uint32_t *order) {
  uint32_t *places = NEW_ARRAY(o->task, uint32_t, o->count);
  for (uint32_t i = 0; i < o->count; i++)
    places[order[i]] = i;
  uint64_t cost = 0;
  for (size_t i = 0; i < ordering_group_count(o); i++) {
    const support group = ordering_group(o, i);
    uint32_t first = UINT32_MAX, last = 0;
    for (size_t k = 0; k < group.count; k++) {
      if (o->vertices[group.items[k]].promoted)
        continue;
      first = places[group.items[k]] < first ? places[group.items[k]] : first;
      last = places[group.items[k]] > last ? places[group.items[k]] : last;
    }
    cost += first < last ? last - first : 0;
  }
  return cost;
}

const uint32_t *ordering_result(ordering *o) {
  vec_reserve(o->task, &o->order, o->count);
  place_hubs(o);
  uint32_t *declared = NEW_ARRAY(o->task, uint32_t, o->count);
  size_t next = o->order.count;
  memcpy(declared, o->order.items, next * sizeof *declared);
  for (uint32_t v = 0; v < o->count; v++)
    if (!o->vertices[v].promoted)
      declared[next++] = v;
  place_greedily(o);
  const bool better = 100 * cost_of(o, o->order.items) < GAIN_PERCENT * cost_of(o, declared);
  return better ? o->order.items : declared;
}
