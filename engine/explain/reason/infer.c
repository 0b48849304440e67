// Each technique marks the atoms for which it finds room in the rule; the rest are ruled out.
// They are deliberately no stronger than what a reader can check by eye, so that anything harder
// has to be shown as cases.

#include "engine/explain/reason/infer.h"

#include "base/random.h"

enum { MEMORY_SLOTS = 1 << 14, MOST_REMEMBERED = 26, MOST_OF_ALL = BY_CASES + 1 };

// What a technique saw in a rule, under a hash of the values that were left.
typedef struct memory {
  uint64_t key;
  uint8_t how, absurd, count;
  uint16_t atoms[MOST_REMEMBERED];
} memory;

typedef struct inference {
  memory *memories; // or NULL
  bool *room;       // for each atom
  int_list found;
  int_range *intervals; // for each variable of the rule
  int *open, *chosen;   // the places of those that are not fixed, and the atom tried for each
  bool *differs;        // whether each of those is under the all-different rule
  int open_count;
  int_list places; // BY_COUNTING: how many variables can take each value
} inference;

static inference *inference_of(trail *tr) {
  if (!tr->inference) {
    size_t count = (size_t)tr->model->variable_count;
    tr->inference = NEW(tr->task, inference);
    *tr->inference = (inference){.room = NEW_ARRAY(tr->task, bool, (size_t)tr->model->atom_count),
                                 .intervals = NEW_ARRAY(tr->task, int_range, count),
                                 .open = NEW_ARRAY(tr->task, int, count),
                                 .chosen = NEW_ARRAY(tr->task, int, count),
                                 .differs = NEW_ARRAY(tr->task, bool, count)};
  }
  return tr->inference;
}

static int_range span_of(const trail *tr, int variable) {
  const int64_t *values = tr->model->values;
  return (int_range){values[tr->left[variable].first], values[tr->left[variable].last]};
}

static int_range scaled(int_range a, int64_t by) {
  return by > 0 ? (int_range){a.least * by, a.greatest * by}
                : (int_range){a.greatest * by, a.least * by};
}

// An equation's total, once the variable at `place` is taken from within `from` to be `value`.
static int_range settle(const rule *r, int_range total, int place, int_range from, int64_t value) {
  if (r->kind != RULE_EQUATION)
    return total;
  int_range term = scaled(from, r->coefficients[place]);
  int64_t exact = value * r->coefficients[place];
  return (int_range){total.least - term.least + exact, total.greatest - term.greatest + exact};
}

static bool has_room(trail *tr, const rule *r, int_range total) {
  if (r->kind == RULE_EQUATION) {
    tr->effort++;
    return total.least <= 0 && total.greatest >= 0;
  }
  tr->effort += 3 * estimator_size(r->formula);
  return estimator_allows(r->formula, tr->inference->intervals);
}

// Fills in the intervals and the open places, and gives an equation's total.
static int_range survey(trail *tr, const rule *r) {
  inference *work = tr->inference;
  int_range total = {r->constant, r->constant};
  work->open_count = 0;
  for (int i = 0; i < r->arity; i++) {
    work->intervals[i] = span_of(tr, r->scope[i]);
    if (!trail_is_fixed(tr, r->scope[i]))
      work->open[work->open_count++] = i;
    if (r->kind == RULE_EQUATION) {
      int_range term = scaled(work->intervals[i], r->coefficients[i]);
      total = (int_range){total.least + term.least, total.greatest + term.greatest};
    }
  }
  return total;
}

static void by_bounds(trail *tr, const rule *r, int_range total) {
  inference *work = tr->inference;
  for (int k = 0; k < work->open_count; k++) {
    int place = work->open[k];
    domain left = tr->left[r->scope[place]];
    int_range whole = work->intervals[place];
    task_poll(tr->task);
    for (int atom = left.first; atom <= left.last; atom++) {
      int64_t value = tr->model->values[atom];
      work->intervals[place] = (int_range){value, value};
      work->room[atom] = !tr->out[atom] && ((r->formula && estimator_spans_graph(r->formula)) ||
                                            has_room(tr, r, settle(r, total, place, whole, value)));
    }
    work->intervals[place] = whole;
  }
}

// What all the open terms of an equation are multiples of, but for the one at `place`.
static int64_t divisor_of_rest(const trail *tr, const rule *r, int place) {
  int64_t divisor = 0;
  for (int i = 0; i < r->arity && divisor != 1; i++)
    if (i != place && !trail_is_fixed(tr, r->scope[i]))
      divisor = common_divisor(divisor, r->coefficients[i]);
  return divisor;
}

static void by_division(trail *tr, const rule *r) {
  inference *work = tr->inference;
  int64_t known = r->constant;
  for (int i = 0; i < r->arity; i++)
    if (trail_is_fixed(tr, r->scope[i]))
      known += r->coefficients[i] * work->intervals[i].least;
  for (int k = 0; k < work->open_count; k++) {
    int place = work->open[k];
    int64_t divisor = divisor_of_rest(tr, r, place);
    domain left = tr->left[r->scope[place]];
    for (int atom = left.first; atom <= left.last; atom++)
      work->room[atom] =
          divisor < 2 || (known + r->coefficients[place] * tr->model->values[atom]) % divisor == 0;
    tr->effort += (uint64_t)left.count;
  }
}

static bool repeats_a_value(const trail *tr, int level, int64_t value) {
  const inference *work = tr->inference;
  for (int k = 0; k < level && work->differs[level]; k++)
    if (work->differs[k] && tr->model->values[work->chosen[k]] == value)
      return true;
  return false;
}

// Tries every value of the open variables from `level` on. infer_applies() bounds their number.
static void try_values(trail *tr, const rule *r, int level, int_range total) {
  inference *work = tr->inference;
  if (level == work->open_count) {
    for (int k = 0; k < level; k++)
      work->room[work->chosen[k]] = true;
    return;
  }
  int place = work->open[level];
  domain left = tr->left[r->scope[place]];
  int_range whole = work->intervals[place];
  task_poll(tr->task);
  for (int atom = left.first; atom <= left.last; atom++) {
    int64_t value = tr->model->values[atom];
    if (tr->out[atom])
      continue;
    int_range rest = settle(r, total, place, whole, value);
    work->intervals[place] = (int_range){value, value};
    work->chosen[level] = atom;
    if (has_room(tr, r, rest) && !repeats_a_value(tr, level, value))
      try_values(tr, r, level + 1, rest);
  }
  work->intervals[place] = whole;
}

const rule *infer_difference(const trail *tr, const rule *r) {
  const model *m = tr->model;
  for (int i = 0; i < r->arity; i++) {
    const int_list *rules = &m->variables[r->scope[i]].rules;
    for (size_t k = 0; k < rules->count && !trail_is_fixed(tr, r->scope[i]); k++) {
      const rule *other = &m->rules.items[rules->items[k]];
      if (other->kind != RULE_DISTINCT || !other->plain || !trail_allows(tr, other))
        continue;
      for (int later = i + 1; later < r->arity; later++)
        if (!trail_is_fixed(tr, r->scope[later]) && rule_place(other, r->scope[later]) >= 0)
          return other;
    }
  }
  return NULL;
}

static void by_trial(trail *tr, const rule *r, int_range total, const rule *different) {
  inference *work = tr->inference;
  for (int k = 0; k < work->open_count; k++)
    work->differs[k] = different && rule_place(different, r->scope[work->open[k]]) >= 0;
  try_values(tr, r, 0, total);
}

// With as many values as variables, each value is used, so one with a single place goes there.
// Returns false if there are too few values.
static bool by_counting(trail *tr, const rule *r) {
  inference *work = tr->inference;
  vec_reserve(tr->task, &work->places, (size_t)r->image_count);
  int *places = work->places.items, values = 0;
  for (int image = 0; image < r->image_count; image++)
    places[image] = 0;
  for (int i = 0; i < r->arity; i++) {
    domain left = tr->left[r->scope[i]];
    int first = tr->model->variables[r->scope[i]].first;
    for (int atom = left.first; atom <= left.last; atom++)
      values += !tr->out[atom] && places[r->images[i][atom - first]]++ == 0;
    tr->effort += (uint64_t)left.count;
  }
  for (int k = 0; k < work->open_count; k++) {
    int place = work->open[k], first = tr->model->variables[r->scope[place]].first, only = -1;
    domain left = tr->left[r->scope[place]];
    for (int atom = left.first; atom <= left.last && values == r->arity; atom++)
      if (only < 0 && !tr->out[atom] && places[r->images[place][atom - first]] == 1)
        only = atom;
    for (int atom = left.first; atom <= left.last; atom++)
      work->room[atom] = only < 0 || atom == only;
  }
  return values >= r->arity;
}

static bool is_small_trial(const trail *tr, const rule *r) {
  const tactics *reader = tr->model->tactics;
  const int *most = reader->combinations[r->kind];
  int64_t combinations = 1, largest = 1;
  int unknowns = 0, open = 0;
  for (int i = 0; i < r->arity && combinations / largest <= most[2]; i++) {
    int count = tr->left[r->scope[i]].count;
    combinations *= count;
    open += count > 1;
    largest = count > largest ? count : largest;
    unknowns += count > 1 && !tr->model->variables[r->scope[i]].declared.about.derived;
  }
  bool pairs = r->kind == RULE_EQUATION && open == 2; // as in E + 5 = S, which are quickly listed
  return unknowns <= reader->most_unknowns &&
         combinations / largest <= most[tr->depth > 0 || pairs ? 2 : unknowns > 1];
}

bool infer_applies(const trail *tr, const rule *r, technique how) {
  if (r->kind == RULE_DISTINCT)
    return how == BY_COUNTING;
  switch (how) {
  case BY_BOUNDS:
    return true;
  case BY_DIVISION:
    return r->kind == RULE_EQUATION;
  case BY_TRIAL:
    return is_small_trial(tr, r);
  case BY_DIFFERENCE:
    return is_small_trial(tr, r) && infer_difference(tr, r);
  default:
    return false;
  }
}

// Gathers the atoms that were given no room, and clears the marks.
static deduction gather(trail *tr, const rule *r) {
  inference *work = tr->inference;
  bool absurd = false;
  work->found.count = 0;
  for (int k = 0; k < work->open_count; k++) {
    domain left = tr->left[r->scope[work->open[k]]];
    size_t before = work->found.count;
    for (int atom = left.first; atom <= left.last; atom++) {
      if (!tr->out[atom] && !work->room[atom])
        vec_push(tr->task, &work->found, atom);
      work->room[atom] = false;
    }
    absurd |= work->found.count - before == (size_t)left.count;
    tr->effort += (uint64_t)(left.last - left.first);
  }
  return (deduction){absurd, work->found.items, work->found.count};
}

static deduction work_out(trail *tr, const rule *r, technique how) {
  tr->effort += 10 + 2 * (uint64_t)r->arity;
  int_range total = survey(tr, r);
  bool possible = how == BY_COUNTING ? by_counting(tr, r) : has_room(tr, r, total);
  if (possible && how == BY_BOUNDS)
    by_bounds(tr, r, total);
  else if (possible && how == BY_DIVISION)
    by_division(tr, r);
  else if (possible && how != BY_COUNTING)
    by_trial(tr, r, total, how == BY_DIFFERENCE ? infer_difference(tr, r) : NULL);
  deduction seen = gather(tr, r);
  seen.absurd |= !possible;
  return seen;
}

void infer_remember(trail *tr, bool on) {
  inference_of(tr)->memories =
      on && tr->model->atom_count <= UINT16_MAX ? NEW_ARRAY(tr->task, memory, MEMORY_SLOTS) : NULL;
  vec_reserve(tr->task, &tr->inference->found, MOST_REMEMBERED);
}

size_t deduction_run(const trail *tr, deduction seen, size_t start) {
  size_t end = start;
  while (end < seen.count &&
         tr->model->owners[seen.atoms[end]] == tr->model->owners[seen.atoms[start]])
    end++;
  return end - start;
}

bool deduction_settles(const trail *tr, deduction seen) {
  for (size_t i = 0, length; i < seen.count; i += length) {
    length = deduction_run(tr, seen, i);
    if (length + 1 == (size_t)tr->left[tr->model->owners[seen.atoms[i]]].count)
      return true;
  }
  return false;
}

// Outside a case, a remark such as "both sides are even" is worth making on its own.
static deduction work_out_most(trail *tr, const rule *r, technique *how) {
  if (r->kind == RULE_DISTINCT)
    return work_out(tr, r, *how = BY_COUNTING);
  if (tr->depth == 0 && rule_is_derived(r) && infer_applies(tr, r, BY_DIVISION)) {
    deduction seen = work_out(tr, r, *how = BY_DIVISION);
    if (seen.absurd || deduction_settles(tr, seen))
      return seen;
  }
  if (infer_applies(tr, r, BY_TRIAL))
    return work_out(tr, r, *how = infer_difference(tr, r) ? BY_DIFFERENCE : BY_TRIAL);
  deduction seen = work_out(tr, r, *how = BY_BOUNDS);
  if (!seen.absurd && seen.count == 0 && infer_applies(tr, r, BY_DIVISION))
    return work_out(tr, r, *how = BY_DIVISION);
  return seen;
}

// `asked` is a technique, or MOST_OF_ALL.
static deduction recall(trail *tr, const rule *r, int asked, technique *how) {
  inference *work = inference_of(tr);
  uint64_t index = (uint64_t)(r - tr->model->rules.items);
  uint64_t key = random_next(&(random_state){index << 8 | (uint64_t)asked << 1 | (tr->depth > 0)});
  for (int i = 0; work->memories && i < r->arity; i++)
    key ^= tr->left[r->scope[i]].key;
  memory *slot = work->memories ? &work->memories[key % MEMORY_SLOTS] : NULL;
  if (slot && slot->key == key) {
    tr->effort += 4;
    *how = (technique)slot->how;
    for (size_t i = 0; i < slot->count; i++)
      work->found.items[i] = slot->atoms[i];
    return (deduction){slot->absurd, work->found.items, slot->count};
  }
  deduction seen = asked == MOST_OF_ALL ? work_out_most(tr, r, how) : work_out(tr, r, *how);
  seen.count = seen.absurd ? 0 : seen.count;
  if (slot && seen.count <= MOST_REMEMBERED) {
    *slot = (memory){key, (uint8_t)*how, seen.absurd, .count = (uint8_t)seen.count};
    for (size_t i = 0; i < seen.count; i++)
      slot->atoms[i] = (uint16_t)seen.atoms[i];
  }
  return seen;
}

deduction infer(trail *tr, const rule *r, technique how) {
  return recall(tr, r, (int)how, &how);
}

deduction infer_most(trail *tr, const rule *r, technique *how) {
  return recall(tr, r, MOST_OF_ALL, how);
}
