// Each term is also held within the bounds that it has in every case.

#include "frontends/knowledge/listed/bounds.h"

enum { DISTINCT_MOST = 256 }; // comparing every pair of more operands would not pay

static interval sum(interval_list terms) {
  interval total = {0, 0};
  for (size_t k = 0; k < terms.count; k++)
    total = interval_add(total, terms.all[terms.at[k]]);
  return total;
}

static interval bounds_of(const instruction *in, const int_range *box, const interval *known) {
  const size_t *at = in->operands;
  interval_list operands = {known, at, in->term->count};
  switch (in->term->kind) {
  case TERM_VARIABLE:
    return interval_of_range(box[in->term->variable]);
  case TERM_NOT:
    return interval_not(known[at[0]]);
  case TERM_AND:
    return interval_all(operands);
  case TERM_OR:
    return interval_any(operands);
  case TERM_EQUAL:
    return interval_equal(known[at[0]], known[at[1]]);
  case TERM_LESS:
    return interval_not(interval_at_most(known[at[1]], known[at[0]]));
  case TERM_DISTINCT:
    return operands.count > DISTINCT_MOST ? (interval){0, 1} : interval_distinct(operands);
  case TERM_SUM:
    return sum(operands);
  case TERM_PRODUCT:
    return interval_multiply(known[at[0]], known[at[1]]);
  case TERM_QUOTIENT:
    return interval_quotient(known[at[0]], known[at[1]]);
  case TERM_REMAINDER:
    return interval_remainder(known[at[0]], known[at[1]]);
  case TERM_POWER:
    return interval_power(known[at[0]], known[at[1]]);
  case TERM_SELECT:
    return interval_lookup(operands);
  CASE_GRAPH_TERM:
    return (interval){0, 1};
  case TERM_CONSTANT:
  CASE_MODAL_TERM:
    break;
  }
  return (interval){-INFINITY, INFINITY};
}

struct bounds {
  const plan *plan;
  interval *own;   // for each instruction, the bounds that it has in every case
  interval *known; // and those in the present box
  size_t *reach;   // and how many of the first variables it takes to fix it
};

bounds *bounds_new(task *t, const plan *p) {
  bounds *b = NEW(t, bounds);
  *b = (bounds){p, NEW_ARRAY(t, interval, p->count), NEW_ARRAY(t, interval, p->count),
                NEW_ARRAY(t, size_t, p->count)};
  for (size_t i = 0; i < p->count; i++) {
    const instruction *in = &p->items[i];
    b->own[i] = b->known[i] = interval_between(t, in->term->least, in->term->greatest);
    b->reach[i] = in->term->kind == TERM_VARIABLE ? in->term->variable + 1 : 0;
    for (size_t k = 0; k < in->term->count; k++)
      if (b->reach[in->operands[k]] > b->reach[i])
        b->reach[i] = b->reach[in->operands[k]];
  }
  return b;
}

coverage bounds_judge(bounds *b, const int_range *box, size_t changed) {
  const plan *p = b->plan;
  for (size_t i = 0; i < p->count; i++)
    if (b->reach[i] > changed)
      b->known[i] = interval_meet(b->own[i], bounds_of(&p->items[i], box, b->known));
  coverage result = HOLDS_THROUGHOUT;
  for (size_t r = 0; r < p->root_count; r++) {
    if (b->known[p->roots[r]].high == 0)
      return HOLDS_NOWHERE;
    if (b->known[p->roots[r]].low == 0)
      result = HOLDS_PERHAPS;
  }
  return result;
}
