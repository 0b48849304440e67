// Forward checking with two watched literals a clause.
//
// What unit propagation fixes at the top level is never undone. That is sound: each such literal is
// a unit lemma that could have been derived when it was fixed, so the set is taken to hold those
// unit clauses too, in the RAT test as well.
//
// Some proofs delete nothing, though most old lemmas are of no further use. So the watches of a
// clause that has had no part in a conflict for a while go to a cold list, which is read only when
// the warm lists have nothing more to give. That changes the order of propagation, not its result.
//
// The lemmas of a case split start alike, with the decisions that they share. So the literals of
// such a lemma are denied one level at a time, and the levels are kept for as long as lemmas start
// that way. All that is on them follows from those denials by propagation over the present clauses:
// a level goes when a clause that it rests on does.

#include "cnf/checker.h"

#include "base/intern.h"

#include <stdlib.h>

// 2 * variable, plus 1 if negative: an index, and negated by its lowest bit.
typedef uint32_t code;

typedef struct clause {
  struct clause *copy; // an older clause with the same literals
  uint32_t size;
  uint32_t resume;   // where the last search for a new watch ended
  size_t warm_until; // in conflicts
  bool deleted;
  code literals[]; // the first two are watched
} clause;

typedef struct watch {
  clause *clause;
  code blocker; // another of its literals: while that is true, the clause need not be read
} watch;

typedef VEC(watch) watch_list;

typedef enum tier { WARM, COLD, TIERS } tier;

typedef struct literal_state {
  watch_list watches[TIERS];
  clause *reason; // that made it false, or NULL
  bool blamed;    // credit_conflict()'s workspace
} literal_state;

typedef struct level {
  code denied;
  size_t start; // on the trail; it is empty if the literal was false already
} level;

enum { IS_FALSE = -1, IS_OPEN, IS_TRUE };
enum { WARM_CONFLICTS = 3000 };

struct checker {
  task *task;
  VEC(signed char) values;     // per code
  VEC(literal_state) literals; // per code
  VEC(code) trail;
  size_t propagated[TIERS];
  size_t conflicts;
  clause *conflict; // the latest
  bool refuted;

  VEC(code) written; // the latest lemma, in its own order
  VEC(level)
  levels;      // for its first literals; each is fully propagated, or else the last and broken
  bool broken; // the last level has a conflict

  intern *by_literals;  // numbers each sorted list of codes
  VEC(clause *) newest; // for each such number, the newest copy that is not deleted, or NULL
  VEC(code) sorted;     // the clause in hand
};

checker *checker_new(task *t) {
  checker *c = NEW(t, checker);
  c->task = t;
  c->by_literals = intern_new(t);
  return c;
}

static code code_of(int literal) {
  return 2 * (code)abs(literal) + (literal < 0);
}

static int compare_codes(const void *a, const void *b) {
  return (*(const code *)a > *(const code *)b) - (*(const code *)a < *(const code *)b);
}

// Takes the clause in hand, sorted and with each literal once, and makes room for its variables.
static void take_up(checker *c, lit_span literals) {
  task_poll(c->task);
  c->sorted.count = 0;
  vec_reserve(c->task, &c->sorted, literals.count);
  code *sorted = c->sorted.items;
  for (size_t i = 0; i < literals.count; i++)
    sorted[i] = code_of(literals.items[i]);
  qsort(sorted, literals.count, sizeof *sorted, compare_codes);
  for (size_t i = 0; i < literals.count; i++)
    if (c->sorted.count == 0 || sorted[i] != vec_last(&c->sorted))
      sorted[c->sorted.count++] = sorted[i];
  while (c->sorted.count > 0 && c->values.count <= (vec_last(&c->sorted) | 1)) {
    vec_push(c->task, &c->values, IS_OPEN);
    vec_push(c->task, &c->literals, (literal_state){0});
  }
}

// Propagation

// Returns false if the literal is false already.
static bool make_true(checker *c, code literal, clause *reason) {
  if (c->values.items[literal] == IS_OPEN) {
    c->values.items[literal] = IS_TRUE;
    c->values.items[literal ^ 1] = IS_FALSE;
    c->literals.items[literal ^ 1].reason = reason;
    vec_push(c->task, &c->trail, literal);
  }
  return c->values.items[literal] == IS_TRUE;
}

static void undo_to(checker *c, size_t depth) {
  while (c->trail.count > depth) {
    code literal = vec_pop(&c->trail);
    c->values.items[literal] = c->values.items[literal ^ 1] = IS_OPEN;
  }
  c->propagated[WARM] = c->propagated[COLD] = depth;
}

static void keep_levels(checker *c, size_t count) {
  if (count >= c->levels.count)
    return;
  undo_to(c, c->levels.items[count].start);
  c->levels.count = count;
  c->broken = false;
}

static void swap(code *a, code *b) {
  code first = *a;
  *a = *b;
  *b = first;
}

static tier tier_of(const checker *c, const clause *watched) {
  return watched->warm_until > c->conflicts ? WARM : COLD;
}

static void watch_literal(checker *c, clause *watched, int which) {
  watch_list *list = &c->literals.items[watched->literals[which]].watches[tier_of(c, watched)];
  vec_push(c->task, list, (watch){watched, watched->literals[1 - which]});
}

// Moves the second watch, which is false, to a literal that is not.
static bool move_watch(checker *c, clause *watched) {
  for (uint32_t tried = 2, at = watched->resume; tried < watched->size; tried++) {
    if (c->values.items[watched->literals[at]] != IS_FALSE) {
      swap(&watched->literals[1], &watched->literals[at]);
      watched->resume = at;
      watch_literal(c, watched, 1);
      return true;
    }
    at = at + 1 < watched->size ? at + 1 : 2;
  }
  return false;
}

// Visits the clauses that watch a literal which has become false. Returns false on a conflict.
static bool visit_watches(checker *c, code falsified, tier which) {
  watch_list *list = &c->literals.items[falsified].watches[which];
  const signed char *values = c->values.items;
  bool consistent = true;
  size_t kept = 0;
  for (size_t i = 0; i < list->count; i++) {
    watch w = list->items[i];
    if (consistent && values[w.blocker] != IS_TRUE) {
      code *literals = w.clause->literals;
      if (w.clause->deleted)
        continue;
      if (literals[0] == falsified)
        swap(&literals[0], &literals[1]);
      w.blocker = literals[0];
      if (values[literals[0]] != IS_TRUE && move_watch(c, w.clause))
        continue;
      consistent = make_true(c, literals[0], w.clause);
      c->conflict = consistent ? NULL : w.clause;
      if (tier_of(c, w.clause) != which) {
        watch_literal(c, w.clause, 1);
        continue;
      }
    }
    list->items[kept++] = w;
  }
  list->count = kept;
  return consistent;
}

static bool propagate(checker *c) {
  while (c->propagated[COLD] < c->trail.count) {
    task_poll(c->task);
    tier which = c->propagated[WARM] < c->trail.count ? WARM : COLD;
    if (!visit_watches(c, c->trail.items[c->propagated[which]++] ^ 1, which))
      return false;
  }
  return true;
}

static void credit(checker *c, clause *used) {
  used->warm_until = c->conflicts + WARM_CONFLICTS;
  for (uint32_t i = 0; i < used->size; i++)
    c->literals.items[used->literals[i]].blamed |= c->values.items[used->literals[i]] == IS_FALSE;
}

// Keeps warm the clauses that led to the latest conflict, from `depth` on the trail.
static void credit_conflict(checker *c, size_t depth) {
  c->conflicts++;
  credit(c, c->conflict);
  for (size_t i = c->trail.count; i-- > depth;) {
    literal_state *falsified = &c->literals.items[c->trail.items[i] ^ 1];
    if (falsified->blamed && falsified->reason)
      credit(c, falsified->reason);
    falsified->blamed = false;
  }
}

// Adding and deleting

static clause *store(checker *c) {
  size_t bytes = c->sorted.count * sizeof(code);
  clause *added = task_alloc(c->task, 1, sizeof *added + bytes);
  added->size = (uint32_t)c->sorted.count;
  added->resume = 2;
  added->warm_until = c->conflicts + WARM_CONFLICTS;
  for (size_t i = 0; i < c->sorted.count; i++)
    added->literals[i] = c->sorted.items[i];
  size_t number = intern_add(c->by_literals, c->sorted.items, bytes);
  if (number == c->newest.count)
    vec_push(c->task, &c->newest, NULL);
  added->copy = c->newest.items[number];
  c->newest.items[number] = added;
  return added;
}

// Puts the literals that are not false first, and counts them.
static uint32_t gather_alive(const checker *c, clause *added) {
  uint32_t alive = 0;
  for (uint32_t i = 0; i < added->size; i++)
    if (c->values.items[added->literals[i]] != IS_FALSE)
      swap(&added->literals[alive++], &added->literals[i]);
  return alive;
}

// The clause must hold the literal that each level denies. If it has one literal that is not false,
// it watches the last level's too, and so is whole again when that level goes. At the top level it
// is true for good, and needs no watch.
static void add_in_hand(checker *c) {
  clause *added = store(c);
  uint32_t alive = gather_alive(c, added);
  while (c->levels.count && (c->broken || !alive || vec_last(&c->levels).start == c->trail.count)) {
    keep_levels(c, c->levels.count - 1);
    alive = gather_alive(c, added);
  }
  for (uint32_t i = 1; alive == 1 && c->levels.count && i < added->size; i++)
    if (added->literals[i] == vec_last(&c->levels).denied)
      swap(&added->literals[1], &added->literals[i]);
  if (alive > 1 || c->levels.count) {
    watch_literal(c, added, 0);
    watch_literal(c, added, 1);
  }
  if (alive < 2 && (alive == 0 || !make_true(c, added->literals[0], added) || !propagate(c)))
    *(c->levels.count ? &c->broken : &c->refuted) = true;
}

void checker_assume(checker *c, lit_span literals) {
  if (c->refuted)
    return;
  keep_levels(c, 0);
  take_up(c, literals);
  add_in_hand(c);
}

static bool is_a_reason(const checker *c, const clause *candidate) {
  for (uint32_t i = 0; i < candidate->size; i++) {
    code literal = candidate->literals[i];
    if (c->values.items[literal] == IS_TRUE && c->literals.items[literal ^ 1].reason == candidate)
      return true;
  }
  return false;
}

void checker_delete(checker *c, lit_span literals) {
  take_up(c, literals);
  size_t number = intern_find(c->by_literals, c->sorted.items, c->sorted.count * sizeof(code));
  clause *removed = number == INTERN_ABSENT ? NULL : c->newest.items[number];
  if (removed) {
    if (is_a_reason(c, removed) || (c->broken && removed == c->conflict))
      keep_levels(c, 0);
    removed->deleted = true;
    c->newest.items[number] = removed->copy;
  }
}

// Checking

// Makes the literals false, but for `except`, and says whether that leads to a conflict.
static bool denial_conflicts(checker *c, const code *literals, size_t count, code except) {
  size_t depth = c->trail.count;
  for (size_t i = 0; i < count; i++)
    if (literals[i] != except && !make_true(c, literals[i] ^ 1, NULL))
      return true;
  if (propagate(c))
    return false;
  credit_conflict(c, depth);
  return true;
}

static bool mentions(const clause *candidate, code literal) {
  for (uint32_t i = 0; i < candidate->size; i++)
    if (candidate->literals[i] == literal)
      return true;
  return false;
}

// With the lemma denied: whether denying the rest of each clause that has `clashing` conflicts.
static bool resolvents_follow(checker *c, code clashing) {
  size_t depth = c->trail.count;
  bool all = true;
  for (size_t i = 0; i < c->newest.count && all; i++) {
    task_poll(c->task);
    const clause *other = c->newest.items[i];
    if (other && mentions(other, clashing)) {
      all = denial_conflicts(c, other->literals, other->size, clashing);
      undo_to(c, depth);
    }
  }
  return all;
}

// Keeps the levels that the lemma starts with. If it starts as the one before it did, it gets one
// for each literal but its last.
static void deny_shared_start(checker *c, lit_span lemma) {
  size_t shared = 0;
  while (shared < lemma.count && shared < c->written.count &&
         c->written.items[shared] == code_of(lemma.items[shared]))
    shared++;
  for (c->written.count = shared; c->written.count < lemma.count;) {
    code literal = code_of(lemma.items[c->written.count]);
    vec_push(c->task, &c->written, literal);
  }
  keep_levels(c, shared);
  while (shared && c->levels.count + 1 < lemma.count && !c->broken) {
    code literal = c->written.items[c->levels.count];
    if (c->values.items[literal] == IS_TRUE)
      return;
    vec_push(c->task, &c->levels, (level){literal, c->trail.count});
    make_true(c, literal ^ 1, NULL);
    c->broken = !propagate(c);
  }
}

static bool is_rup(checker *c) {
  size_t depth = c->trail.count;
  if (c->broken)
    return true;
  bool follows = denial_conflicts(c, c->sorted.items, c->sorted.count, 0);
  undo_to(c, depth);
  return follows;
}

// A pivot that is fixed is as good as a unit clause against it.
static bool is_rat(checker *c, code pivot) {
  keep_levels(c, 0);
  size_t top = c->trail.count;
  bool follows =
      c->values.items[pivot] == IS_OPEN &&
      (denial_conflicts(c, c->sorted.items, c->sorted.count, 0) || resolvents_follow(c, pivot ^ 1));
  undo_to(c, top);
  return follows;
}

bool checker_derive(checker *c, lit_span lemma) {
  if (c->refuted)
    return true;
  if (lemma.count == 0)
    return false; // the top level is always propagated, so it would have been refuted
  take_up(c, lemma);
  deny_shared_start(c, lemma);
  bool follows = is_rup(c) || is_rat(c, code_of(lemma.items[0]));
  if (follows)
    add_in_hand(c);
  return follows;
}
