// Two watched literals, as in MiniSat. Because of the floor, a literal may be set at a higher level
// than its reason calls for, and be lost on backtracking while its clause is still a unit. That
// delays the clause and no more: the literal is watched, so the clause is seen if it turns false.

#include "backends/cdcl.h"

#include <string.h>

enum { HEADER = sizeof(cdcl_clause) / sizeof(uint32_t), GLUE_CLASSES = 64 };

static inline void assign(cdcl *s, cdcl_literal literal, uint32_t reason) {
  s->values[literal] = 1;
  s->values[literal ^ 1] = -1;
  s->levels[literal / 2] = s->level;
  s->reasons[literal / 2] = reason;
  s->trail[s->assigned++] = literal;
}

cdcl *cdcl_new(task *t, int variable_count) {
  size_t count = (size_t)variable_count + 1;
  cdcl *s = NEW(t, cdcl);
  *s = (cdcl){.task = t,
              .variables = (uint32_t)count,
              .watches = NEW_ARRAY(t, watch_list, 2 * count),
              .values = NEW_ARRAY(t, signed char, 2 * count),
              .phases = NEW_ARRAY(t, bool, count),
              .levels = NEW_ARRAY(t, uint32_t, count),
              .reasons = NEW_ARRAY(t, uint32_t, count),
              .trail = NEW_ARRAY(t, cdcl_literal, count),
              .level_starts = NEW_ARRAY(t, uint32_t, count),
              .activity = heap_new(t, count),
              .bump = 1,
              .marks = NEW_ARRAY(t, unsigned char, count),
              .level_stamps = NEW_ARRAY(t, uint64_t, count)};
  vec_push(t, &s->store, 0);
  assign(s, CDCL_FALSE ^ 1, 0);
  for (uint32_t variable = 1; variable < count; variable++)
    heap_put(&s->activity, variable);
  return s;
}

static void watch_clause(cdcl *s, size_t place) {
  const cdcl_clause *c = cdcl_clause_at(s, place);
  for (int i = 0; i < 2; i++)
    vec_push(s->task, &s->watches[c->literals[i]],
             (watch){c->literals[!i], (uint32_t)place, c->size == 2});
}

// A literal that is not false is best, and then the one that turned false last.
static uint32_t fitness_to_watch(const cdcl *s, cdcl_literal literal) {
  return s->values[literal] >= 0 ? UINT32_MAX : s->levels[literal / 2];
}

void cdcl_stage(cdcl *s, lit_span clause) {
  task_poll(s->task);
  s->clause.count = 0;
  for (size_t i = 0; i < clause.count; i++)
    vec_push(s->task, &s->clause, cdcl_literal_of(clause.items[i]));
}

bool cdcl_add(cdcl *s, uint32_t glue) {
  while (s->clause.count < 2)
    vec_push(s->task, &s->clause, CDCL_FALSE);
  size_t place = s->store.count, size = s->clause.count;
  if (place + HEADER + size > INT32_MAX)
    fail(s->task, FAULT_MEMORY, "out of memory");
  vec_reserve(s->task, &s->store, HEADER + size);
  s->store.count += HEADER + size;
  cdcl_clause *c = cdcl_clause_at(s, place);
  *c = (cdcl_clause){(uint32_t)size, glue, true, 2};
  cdcl_literal *literals = memcpy(c->literals, s->clause.items, size * sizeof *literals);
  for (size_t first = 0; first < 2; first++) {
    for (size_t i = first + 1; i < size; i++) {
      cdcl_literal literal = literals[i];
      if (fitness_to_watch(s, literal) > fitness_to_watch(s, literals[first])) {
        literals[i] = literals[first];
        literals[first] = literal;
      }
    }
  }
  watch_clause(s, place);
  if (s->values[literals[0]] < 0) {
    cdcl_backtrack(s, s->levels[literals[0] / 2]);
    return false;
  }
  if (s->values[literals[0]] == 0 && s->values[literals[1]] < 0)
    assign(s, literals[0], (uint32_t)place);
  return true;
}

bool cdcl_load(cdcl *s, const cnf *formula) {
  bool consistent = true;
  for (size_t at = 0; at < formula->literals.count && consistent;) {
    cdcl_stage(s, cnf_next_clause(formula, &at));
    consistent = cdcl_add(s, 0);
  }
  s->first_learnt = s->store.count;
  return consistent;
}

void cdcl_decide(cdcl *s, cdcl_literal literal) {
  s->level_starts[++s->level] = s->assigned;
  assign(s, literal, 0);
}

// Going round from where the last search ended keeps a long clause from costing its square.
static inline bool move_watch(cdcl *s, watch w, cdcl_clause *c, cdcl_literal failed) {
  uint32_t at = c->resume;
  while (s->values[c->literals[at]] < 0) {
    at = at + 1 < c->size ? at + 1 : 2;
    s->ticks++;
    if (at == c->resume)
      return false;
  }
  c->resume = at;
  c->literals[0] = w.blocker;
  c->literals[1] = c->literals[at];
  c->literals[at] = failed;
  vec_push(s->task, &s->watches[c->literals[1]], w);
  return true;
}

static inline uint32_t visit_watches(cdcl *s, cdcl_literal failed) {
  watch_list *list = &s->watches[failed];
  const signed char *values = s->values;
  watch *kept = list->items;
  uint32_t conflict = 0;
  size_t count = list->count;
  s->ticks += 8 + 2 * count;
  for (const watch *next = kept; count > 0; count--) {
    watch w = *kept++ = *next++;
    if (values[w.blocker] > 0 || conflict)
      continue;
    if (!w.binary) {
      cdcl_clause *c = cdcl_clause_at(s, w.clause);
      kept[-1].blocker = w.blocker = c->literals[0] ^ c->literals[1] ^ failed;
      s->ticks += 8;
      if (values[w.blocker] > 0)
        continue;
      if (move_watch(s, w, c, failed)) {
        kept--;
        list->count--;
        continue;
      }
    }
    if (values[w.blocker] < 0)
      conflict = w.clause;
    else
      assign(s, w.blocker, w.clause);
  }
  return conflict;
}

uint32_t cdcl_propagate(cdcl *s) {
  uint32_t conflict = 0;
  while (!conflict && s->propagated < s->assigned)
    conflict = visit_watches(s, s->trail[s->propagated++] ^ 1);
  return conflict;
}

void cdcl_backtrack(cdcl *s, uint32_t level) {
  if (level >= s->level)
    return;
  for (uint32_t end = s->level_starts[level + 1]; s->assigned > end;) {
    cdcl_literal literal = s->trail[--s->assigned];
    s->values[literal] = s->values[literal ^ 1] = 0;
    s->phases[literal / 2] = !(literal & 1);
    if (!s->activity.places[literal / 2])
      heap_put(&s->activity, literal / 2);
  }
  s->propagated = s->assigned;
  s->level = level;
}

void cdcl_flip(cdcl *s, uint32_t level) {
  cdcl_literal decision = cdcl_decision_at(s, level);
  cdcl_backtrack(s, level - 1);
  cdcl_decide(s, decision ^ 1);
  s->floor = level;
}

void cdcl_read_model(const cdcl *s, bool *model) {
  for (size_t variable = 1; variable < s->variables; variable++)
    model[variable] = s->values[2 * variable] > 0;
}

// Dropping clauses

// Lower is better: clauses that were used come first, and then those of low glue.
static uint32_t rank_of(const cdcl_clause *c) {
  uint32_t rank = c->used || c->glue <= 2 ? c->glue : 4 * c->glue;
  return rank < GLUE_CLASSES ? rank : GLUE_CLASSES - 1;
}

static uint32_t *reason_that_is(cdcl *s, size_t place) {
  const cdcl_literal *watched = cdcl_clause_at(s, place)->literals;
  for (int i = 0; i < 2; i++)
    if (s->values[watched[i]] > 0 && s->reasons[watched[i] / 2] == place)
      return &s->reasons[watched[i] / 2];
  return NULL;
}

// How many clauses of each rank are to go.
static void choose_worse_half(const cdcl *s, size_t *doomed) {
  size_t learnt = 0;
  for (size_t at = s->first_learnt; at < s->store.count; at += HEADER + s->store.items[at]) {
    const cdcl_clause *c = cdcl_clause_at(s, at);
    doomed[rank_of(c)] += c->glue > 0;
    learnt += c->glue > 0;
  }
  for (size_t rank = GLUE_CLASSES, left = learnt / 2; rank-- > 0; left -= doomed[rank])
    doomed[rank] = doomed[rank] < left ? doomed[rank] : left;
}

void cdcl_reduce(cdcl *s) {
  size_t doomed[GLUE_CLASSES] = {0}, end = s->store.count;
  choose_worse_half(s, doomed);
  for (watch_list *list = s->watches; list < s->watches + 2 * (size_t)s->variables; list++) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
      if (list->items[i].clause < s->first_learnt)
        list->items[kept++] = list->items[i];
    list->count = kept;
  }
  s->store.count = s->first_learnt;
  for (size_t at = s->first_learnt, size; at < end; at += size) {
    cdcl_clause *c = cdcl_clause_at(s, at);
    uint32_t *reason = reason_that_is(s, at);
    size = HEADER + c->size;
    if (!reason && doomed[rank_of(c)] > 0) {
      doomed[rank_of(c)]--;
      if (s->dropped)
        s->dropped(s->context, c);
      continue;
    }
    if (reason)
      *reason = (uint32_t)s->store.count;
    c->used = false;
    memmove(cdcl_clause_at(s, s->store.count), c, size * sizeof(uint32_t));
    watch_clause(s, s->store.count);
    s->store.count += size;
  }
}
