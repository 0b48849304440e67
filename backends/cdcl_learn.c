// Conflict analysis to the first unique implication point, with recursive minimisation, and the
// activity of variables that it keeps up (VSIDS).

#include "backends/cdcl.h"

enum { UNMARKED, IMPLIED, NEEDED }; // IMPLIED: it is in the clause, or follows from what is
enum { MINIMISING_DEPTH = 40 };
enum { RESTART_CONFLICTS = 100, FIRST_REDUCTION = 2000, REDUCTION_GROWTH = 30 };

static const double DECAY = 0.95, ACTIVITY_MOST = 1e100;

static void mark(cdcl *s, uint32_t variable, unsigned char how) {
  s->marks[variable] = how;
  vec_push(s->task, &s->marked, variable);
}

static void bump(cdcl *s, uint32_t variable) {
  s->activity.scores[variable] += s->bump;
  if (s->activity.places[variable])
    heap_put(&s->activity, variable);
}

static void decay(cdcl *s) {
  s->bump /= DECAY;
  if (s->bump < ACTIVITY_MOST)
    return;
  for (uint32_t variable = 0; variable < s->variables; variable++)
    s->activity.scores[variable] /= ACTIVITY_MOST;
  s->bump /= ACTIVITY_MOST;
}

// Leaves the literals of lower levels in the clause, and returns the one of this level.
static cdcl_literal resolve(cdcl *s, uint32_t conflict) {
  uint32_t open = 0, at = s->assigned;
  for (uint32_t reason = conflict;; reason = s->reasons[s->trail[at] / 2]) {
    cdcl_clause *c = cdcl_clause_at(s, reason);
    c->used = true;
    s->ticks += 8 + 6 * (uint64_t)c->size;
    for (uint32_t i = 0; i < c->size; i++) {
      uint32_t variable = c->literals[i] / 2;
      if (s->marks[variable] || s->levels[variable] == 0)
        continue;
      mark(s, variable, IMPLIED);
      bump(s, variable);
      if (s->levels[variable] == s->level)
        open++;
      else
        vec_push(s->task, &s->clause, c->literals[i]);
    }
    while (!s->marks[s->trail[--at] / 2])
      continue;
    if (--open == 0)
      return s->trail[at] ^ 1;
  }
}

// Whether the variable's value follows from the clause's other literals, whose levels are stamped.
static bool follows(cdcl *s, uint32_t variable, int depth) {
  if (!s->reasons[variable] || depth > MINIMISING_DEPTH ||
      s->level_stamps[s->levels[variable]] != s->conflicts)
    return false;
  const cdcl_clause *c = cdcl_clause_at(s, s->reasons[variable]);
  for (uint32_t i = 0; i < c->size; i++) {
    uint32_t other = c->literals[i] / 2;
    s->ticks += 4;
    if (other == variable || s->levels[other] == 0)
      continue;
    if (!s->marks[other])
      mark(s, other, follows(s, other, depth + 1) ? IMPLIED : NEEDED);
    if (s->marks[other] == NEEDED)
      return false;
  }
  return true;
}

void cdcl_learn(cdcl *s, uint32_t conflict) {
  s->conflicts++;
  s->clause.count = 0;
  cdcl_literal implied = resolve(s, conflict);
  uint32_t glue = 1, level = s->floor;
  for (size_t i = 0; i < s->clause.count; i++) {
    uint64_t *stamp = &s->level_stamps[s->levels[s->clause.items[i] / 2]];
    glue += *stamp != s->conflicts;
    *stamp = s->conflicts;
  }
  size_t kept = 0;
  for (size_t i = 0; i < s->clause.count; i++) {
    uint32_t variable = s->clause.items[i] / 2;
    if (follows(s, variable, 0))
      continue;
    s->clause.items[kept++] = s->clause.items[i];
    level = s->levels[variable] > level ? s->levels[variable] : level;
  }
  s->clause.count = kept;
  vec_push(s->task, &s->clause, implied);
  while (s->marked.count > 0)
    s->marks[vec_pop(&s->marked)] = UNMARKED;
  cdcl_backtrack(s, level);
  cdcl_add(s, glue);
  decay(s);
}

// 1 1 2 1 1 2 4 1 ..., from index 1
static uint64_t luby(uint64_t index) {
  while (index & (index + 1))
    index -= (UINT64_C(1) << (63 - __builtin_clzll(index))) - 1;
  return (index + 1) / 2;
}

cdcl_literal cdcl_next_decision(cdcl *s) {
  if (s->conflicts - s->last_restart >= RESTART_CONFLICTS * luby(s->restarts + 1)) {
    cdcl_backtrack(s, s->floor);
    s->restarts++;
    s->last_restart = s->conflicts;
  }
  if (s->conflicts - s->last_reduction >= FIRST_REDUCTION + REDUCTION_GROWTH * s->reductions) {
    cdcl_reduce(s);
    s->reductions++;
    s->last_reduction = s->conflicts;
  }
  uint32_t variable;
  do {
    variable = heap_pop(&s->activity);
    s->ticks += 30;
  } while (s->values[2 * (size_t)variable]);
  return 2 * variable + !s->phases[variable];
}
