// The number of partial assignments that survive depends on which digits are known, not on the
// order they came in. So the best order is a shortest path through the sets of digits, and a beam
// search finds a good one. A beam of one is the greedy choice, which does for an easy puzzle; it is
// widened for as long as the search ahead looks much longer than the planning behind.

#include "presolve/order.h"

#include "base/intern.h"
#include "presolve/selectivity.h"

#include <stdlib.h>

enum { WIDENING = 6, WIDEST = 8000, SEARCH_PER_PLANNING = 20, STEPS_PER_PREFIX = 4 };

#define NODES_MOST 1e200

// The start of an order.
typedef struct prefix {
  digit_set known;
  const struct prefix *before;
  size_t last;  // digit
  double nodes; // partial assignments that survive it
  double steps; // to list them
} prefix;

typedef VEC(prefix) prefix_list;

typedef struct ordering {
  const size_t *digits;
  double steps, cases; // a forecast for the whole search
} ordering;

typedef struct planner {
  task *task;
  const network *network;
  selectivity *selectivity;
  double *group_sizes; // how many values each has to give out
  double *group_left;  // the share of them that is left, after the prefix in hand
  double *shares;      // of each constraint, likewise
  double prefixes_made;
} planner;

static planner planner_new(task *t, const network *n) {
  planner p = {.task = t,
               .network = n,
               .selectivity = selectivity_new(t, n),
               .group_sizes = NEW_ARRAY(t, double, n->groups.count),
               .group_left = NEW_ARRAY(t, double, n->groups.count),
               .shares = NEW_ARRAY(t, double, n->constraints.count)};
  uint64_t *values = NEW_ARRAY(t, uint64_t, n->groups.count);
  for (size_t i = 0; i < n->digits.count; i++)
    for (size_t k = 0; k < n->digits.items[i].groups.count; k++) {
      membership m = n->digits.items[i].groups.items[k];
      values[m.group] |= n->digits.items[i].values << m.shift;
      p.group_sizes[m.group] = value_count(values[m.group]);
    }
  return p;
}

static void take_in_hand(planner *p, const prefix *start) {
  const network *n = p->network;
  for (size_t i = 0; i < n->groups.count; i++)
    p->group_left[i] = 1;
  for (const prefix *at = start; at->before; at = at->before) {
    const digit *d = &n->digits.items[at->last];
    for (size_t k = 0; k < d->groups.count; k++)
      p->group_left[d->groups.items[k].group] -= 1 / p->group_sizes[d->groups.items[k].group];
  }
  for (size_t i = 0; i < n->constraints.count; i++)
    p->shares[i] = selectivity_of(p->selectivity, i, &start->known);
}

// `twin`, if not NULL, has the same digits and so the same nodes.
static prefix extend(planner *p, const prefix *start, size_t next, const prefix *twin) {
  const digit *d = &p->network->digits.items[next];
  prefix longer = {digit_set_with(start->known, next), start, .last = next};
  double tried = start->nodes * value_count(d->values), judging = 0;
  for (size_t i = 0; i < d->groups.count; i++) {
    double left = p->group_left[d->groups.items[i].group];
    tried *= left > 0 ? left : 0;
  }
  longer.nodes = twin ? twin->nodes : tried;
  for (size_t i = 0; i < d->constraints.count; i++) {
    size_t index = d->constraints.items[i];
    if (!twin)
      longer.nodes *= selectivity_of(p->selectivity, index, &longer.known) / p->shares[index];
    if (p->network->constraints.items[index].kind != CONSTRAINT_LINEAR)
      judging = 1;
  }
  longer.nodes = longer.nodes < NODES_MOST ? longer.nodes : NODES_MOST;
  longer.steps = start->steps + tried * judging + longer.nodes;
  p->prefixes_made++;
  return longer;
}

// The nodes count again, for the work that they are yet to cause.
static int compare_prefixes(const void *first, const void *second) {
  const prefix *a = first, *b = second;
  double x = a->steps + 4 * a->nodes, y = b->steps + 4 * b->nodes;
  if (x != y)
    return x < y ? -1 : 1;
  if (a->before != b->before)
    return a->before < b->before ? -1 : 1;
  return (a->last > b->last) - (a->last < b->last);
}

static prefix best_extension(planner *p, const prefix *start) {
  take_in_hand(p, start);
  prefix best = {0};
  for (size_t next = 0; next < p->network->digits.count; next++) {
    if (digit_set_has(&start->known, next))
      continue;
    prefix longer = extend(p, start, next, NULL);
    if (!best.before || compare_prefixes(&longer, &best) < 0)
      best = longer;
  }
  return best;
}

// The best way to each set of digits that is one longer.
static prefix_list all_extensions(planner *p, task *t, const prefix *beam, size_t count) {
  intern *sets = intern_new(t);
  prefix_list found = {0};
  size_t key_size = (p->network->digits.count + 63) / 64 * sizeof(uint64_t);
  for (const prefix *start = beam; start < beam + count; start++) {
    task_poll(t);
    take_in_hand(p, start);
    for (size_t next = 0; next < p->network->digits.count; next++) {
      if (digit_set_has(&start->known, next))
        continue;
      digit_set known = digit_set_with(start->known, next);
      size_t index = intern_add(sets, &known, key_size);
      prefix *twin = index < found.count ? &found.items[index] : NULL;
      prefix longer = extend(p, start, next, twin);
      if (!twin)
        vec_push(t, &found, longer);
      else if (longer.steps < twin->steps)
        *twin = longer;
    }
  }
  return found;
}

static ordering search_beam(planner *p, size_t width) {
  task *beams = task_open(p->task), *scratch = task_open(beams);
  const prefix *beam = &(prefix){.nodes = 1};
  size_t count = 1, depth = p->network->digits.count;
  for (size_t i = 0; i < depth; i++) {
    if (width == 1) {
      prefix best = best_extension(p, beam);
      beam = task_copy(beams, &best, 1, sizeof best);
      continue;
    }
    prefix_list found = all_extensions(p, scratch, beam, count);
    if (found.count > width)
      qsort(found.items, found.count, sizeof *found.items, compare_prefixes);
    count = found.count < width ? found.count : width;
    beam = task_copy(beams, found.items, count, sizeof *beam);
    task_reset(scratch);
  }
  size_t *digits = NEW_ARRAY(p->task, size_t, depth);
  ordering best = {digits, beam->steps, beam->nodes};
  for (; beam->before; beam = beam->before)
    digits[--depth] = beam->last;
  task_close(beams);
  return best;
}

static double steps_for(ordering o, double wanted) {
  return o.cases > wanted ? o.steps / o.cases * wanted : o.steps;
}

static double planning_steps(const planner *p) {
  return selectivity_steps(p->selectivity) + p->prefixes_made * STEPS_PER_PREFIX;
}

const size_t *order_digits(task *t, const network *n, double wanted, double most_steps) {
  planner p = planner_new(t, n);
  ordering best = search_beam(&p, 1);
  double sets = ldexp(1, (int)n->digits.count);
  for (size_t width = WIDENING; width <= WIDEST && (double)width < sets; width *= WIDENING) {
    double ahead = steps_for(best, wanted);
    if (planning_steps(&p) * SEARCH_PER_PLANNING > (ahead < most_steps ? ahead : most_steps))
      break;
    ordering wider = search_beam(&p, width);
    if (wider.steps < best.steps)
      best = wider;
  }
  return best.digits;
}
