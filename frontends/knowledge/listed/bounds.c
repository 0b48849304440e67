// Interval arithmetic on terms. An interval may always be wider than the truth, so an operator that
// is awkward for its operands just gives the bounds that its term has in every case.

#include "frontends/knowledge/listed/bounds.h"

__extension__ typedef __int128 wide;

#define INFINITE INT64_MAX
enum { DISTINCT_MOST = 256 }; // comparing every pair of more operands would not pay

static int64_t clamp(wide a) {
  return a > INFINITE ? INFINITE : a < -INFINITE ? -INFINITE : (int64_t)a;
}

static int64_t clamp_number(number a) {
  return number_is_small(a) ? clamp(a.small) : number_sign(a) * INFINITE;
}

static interval widest(const term *a) {
  return (interval){clamp_number(a->least), clamp_number(a->greatest)};
}

static bool is_finite(interval a) {
  return a.least != -INFINITE && a.greatest != INFINITE;
}

static bool is_point(interval a) {
  return a.least == a.greatest && is_finite(a);
}

static interval truth(bool surely, bool possibly) {
  return (interval){surely, possibly};
}

static interval hull(interval a, interval b) {
  return (interval){a.least < b.least ? a.least : b.least,
                    a.greatest > b.greatest ? a.greatest : b.greatest};
}

// For an operation that is monotone in each operand while the other is fixed.
static inline interval corners(interval a, interval b, int64_t (*op)(int64_t, int64_t)) {
  int64_t p = op(a.least, b.least), q = op(a.least, b.greatest);
  int64_t r = op(a.greatest, b.least), s = op(a.greatest, b.greatest);
  return hull(hull((interval){p, p}, (interval){q, q}), hull((interval){r, r}, (interval){s, s}));
}

static int64_t times(int64_t a, int64_t b) {
  int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product) || product == INT64_MIN)
    return (a < 0) == (b < 0) ? INFINITE : -INFINITE;
  return product;
}

static int64_t floored(int64_t a, int64_t positive) {
  return a / positive - (a % positive < 0);
}

static int64_t raised(int64_t base, int64_t exponent) {
  int64_t result = 1;
  for (; exponent > 0; exponent /= 2, base = times(base, base))
    if (exponent % 2)
      result = times(result, base);
  return result;
}

static interval equal(interval a, interval b) {
  bool meet = a.least <= b.greatest && b.least <= a.greatest;
  return truth(meet && is_point(a) && is_point(b), meet);
}

static interval less(interval a, interval b) {
  return truth(a.greatest < b.least,
               a.least < b.greatest || a.least == -INFINITE || b.greatest == INFINITE);
}

static interval remainder_by_positive(interval a, interval b) {
  if (is_point(b) && floored(a.least, b.least) == floored(a.greatest, b.least)) {
    int64_t first = (int64_t)(a.least - (wide)floored(a.least, b.least) * b.least);
    return (interval){first, first + (a.greatest - a.least)};
  }
  return (interval){0, b.greatest - 1};
}

static bool is_divisible(interval a, interval b) {
  return is_finite(a) && is_finite(b) && b.least > 0;
}

static interval binary(const term *a, interval x, interval y) {
  switch (a->kind) {
  case TERM_EQUAL:
    return equal(x, y);
  case TERM_LESS:
    return less(x, y);
  case TERM_PRODUCT:
    return corners(x, y, times);
  case TERM_QUOTIENT:
    return is_divisible(x, y) ? corners(x, y, floored) : widest(a);
  case TERM_REMAINDER:
    return is_divisible(x, y) ? remainder_by_positive(x, y) : widest(a);
  default:
    return x.least >= 0 && y.least >= 0 ? corners(x, y, raised) : widest(a);
  }
}

static interval sum(const instruction *in, const interval *known) {
  wide least = 0, greatest = 0;
  bool bottomless = false, topless = false;
  for (size_t k = 0; k < in->term->count; k++) {
    interval x = known[in->operands[k]];
    least += x.least;
    greatest += x.greatest;
    bottomless = bottomless || x.least == -INFINITE;
    topless = topless || x.greatest == INFINITE;
  }
  return (interval){bottomless ? -INFINITE : clamp(least), topless ? INFINITE : clamp(greatest)};
}

static interval connective(const instruction *in, const interval *known) {
  int64_t surely = 0, possibly = 0;
  for (size_t k = 0; k < in->term->count; k++) {
    surely += known[in->operands[k]].least;
    possibly += known[in->operands[k]].greatest;
  }
  int64_t needed = in->term->kind == TERM_AND ? (int64_t)in->term->count : 1;
  return truth(surely >= needed, possibly >= needed);
}

static interval distinct(const instruction *in, const interval *known) {
  if (in->term->count > DISTINCT_MOST)
    return truth(false, true);
  bool apart = true;
  for (size_t k = 1; k < in->term->count; k++)
    for (size_t earlier = 0; earlier < k; earlier++) {
      interval same = equal(known[in->operands[earlier]], known[in->operands[k]]);
      if (same.least)
        return truth(false, false);
      apart = apart && !same.greatest;
    }
  return truth(apart, true);
}

static interval selection(const instruction *in, const interval *known) {
  interval choice = known[in->operands[0]];
  if (choice.least < 0 || (uint64_t)choice.greatest >= in->term->count - 1)
    return widest(in->term);
  interval result = known[in->operands[1 + choice.least]];
  for (int64_t k = choice.least + 1; k <= choice.greatest; k++)
    result = hull(result, known[in->operands[1 + k]]);
  return result;
}

static interval bounds_of(const instruction *in, const interval *box, const interval *known) {
  const term *a = in->term;
  switch (a->kind) {
  case TERM_VARIABLE:
    return (interval){clamp(box[a->variable].least), clamp(box[a->variable].greatest)};
  case TERM_NOT:
    return truth(!known[in->operands[0]].greatest, !known[in->operands[0]].least);
  case TERM_AND:
  case TERM_OR:
    return connective(in, known);
  case TERM_DISTINCT:
    return distinct(in, known);
  case TERM_SUM:
    return sum(in, known);
  case TERM_SELECT:
    return selection(in, known);
  default:
    return binary(a, known[in->operands[0]], known[in->operands[1]]);
  }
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
    b->own[i] = b->known[i] = widest(in->term);
    b->reach[i] = in->term->kind == TERM_VARIABLE ? in->term->variable + 1 : 0;
    for (size_t k = 0; k < in->term->count; k++)
      if (b->reach[in->operands[k]] > b->reach[i])
        b->reach[i] = b->reach[in->operands[k]];
  }
  return b;
}

// Staying within a term's own bounds keeps the interval of a condition within 0 and 1.
static interval overlap(interval a, interval b) {
  return (interval){a.least > b.least ? a.least : b.least,
                    a.greatest < b.greatest ? a.greatest : b.greatest};
}

coverage bounds_judge(bounds *b, const interval *box, size_t changed) {
  const plan *p = b->plan;
  for (size_t i = 0; i < p->count; i++)
    if (b->reach[i] > changed)
      b->known[i] = overlap(b->own[i], bounds_of(&p->items[i], box, b->known));
  coverage result = HOLDS_THROUGHOUT;
  for (size_t r = 0; r < p->root_count; r++) {
    if (!b->known[p->roots[r]].greatest)
      return HOLDS_NOWHERE;
    if (!b->known[p->roots[r]].least)
      result = HOLDS_PERHAPS;
  }
  return result;
}
