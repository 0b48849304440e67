// Simplifies a formula under assumptions. Propagation counts each clause's literals that are not
// yet false, over occurrence lists. Watched literals would be lazier, but they move, and these
// lists must be shared by threads; and nearly every clause is read anyway, to be copied.

#include "backends/residual.h"

#include <stdlib.h>

typedef struct occurrences {
  size_t *starts;    // of each clause, in the formula's literals
  int *sizes;        // of each clause
  size_t *first;     // for each literal's slot, where its list starts in `clauses`; and one more
  uint32_t *clauses; //
} occurrences;

typedef struct propagation {
  const cnf *formula;
  const occurrences *index;
  int *open;  // per clause: literals not known to be false, or SATISFIED
  int *value; // per variable: LIT_TRUE, LIT_FALSE or 0, and at last the new number
  int *trail;
  size_t assigned;
  bool conflict;
} propagation;

enum { SATISFIED = -1 };

static size_t slot(int literal) {
  return 2 * (size_t)abs(literal) + (literal < 0);
}

// A counting sort: `first` is made to hold each list's end, and filling moves it to the start.
static const occurrences *index_clauses(task *t, const cnf *formula) {
  size_t slots = slot(-formula->variable_count - 1);
  occurrences *index = NEW(t, occurrences);
  index->starts = NEW_ARRAY(t, size_t, formula->clause_count);
  index->sizes = NEW_ARRAY(t, int, formula->clause_count);
  index->first = NEW_ARRAY(t, size_t, slots);
  index->clauses = NEW_ARRAY(t, uint32_t, formula->literals.count - formula->clause_count);
  for (size_t i = 0; i < formula->literals.count; i++)
    if (formula->literals.items[i])
      index->first[slot(formula->literals.items[i])]++;
  for (size_t i = 1; i < slots; i++)
    index->first[i] += index->first[i - 1];
  for (size_t c = 0, at = 0; c < formula->clause_count; c++) {
    task_poll(t);
    index->starts[c] = at;
    lit_span clause = cnf_next_clause(formula, &at);
    index->sizes[c] = (int)clause.count;
    for (size_t i = 0; i < clause.count; i++)
      index->clauses[--index->first[slot(clause.items[i])]] = (uint32_t)c;
  }
  return index;
}

const residual *residual_whole(task *t, const cnf *formula) {
  int *identity = NEW_ARRAY(t, int, (size_t)formula->variable_count + 1);
  for (int variable = 1; variable <= formula->variable_count; variable++)
    identity[variable] = variable;
  residual *whole = NEW(t, residual);
  *whole = (residual){formula, identity, identity, index_clauses(t, formula)};
  return whole;
}

static int value_of(const propagation *p, int literal) {
  return literal > 0 ? p->value[literal] : -p->value[-literal];
}

static void assign(propagation *p, int literal) {
  if (literal == LIT_TRUE)
    return;
  if (literal == LIT_FALSE || value_of(p, literal) == LIT_FALSE) {
    p->conflict = true;
  } else if (!value_of(p, literal)) {
    p->value[abs(literal)] = literal > 0 ? LIT_TRUE : LIT_FALSE;
    p->trail[p->assigned++] = literal;
  }
}

// For a clause with at most one literal that is not false.
static void assign_last(propagation *p, size_t clause) {
  const int *literal = p->formula->literals.items + p->index->starts[clause];
  while (*literal && value_of(p, *literal) == LIT_FALSE)
    literal++;
  assign(p, *literal ? *literal : LIT_FALSE);
}

static void propagate(propagation *p) {
  const size_t *first = p->index->first;
  const uint32_t *clauses = p->index->clauses;
  for (size_t c = 0; c < p->formula->clause_count; c++)
    if (p->open[c] <= 1)
      assign_last(p, c);
  for (size_t next = 0; next < p->assigned && !p->conflict; next++) {
    size_t holding = slot(p->trail[next]), failing = slot(-p->trail[next]);
    for (size_t i = first[holding]; i < first[holding + 1]; i++)
      p->open[clauses[i]] = SATISFIED;
    for (size_t i = first[failing]; i < first[failing + 1]; i++)
      if (p->open[clauses[i]] != SATISFIED && --p->open[clauses[i]] == 1)
        assign_last(p, clauses[i]);
  }
}

// The clauses were tidy and stay so, and are no more than they were: cnf_add() has nothing to do.
static void copy_open_clauses(const propagation *p, cnf *out) {
  size_t room = 0;
  for (size_t c = 0; c < p->formula->clause_count; c++)
    room += (size_t)(p->open[c] + 1);
  vec_reserve(out->task, &out->literals, room);
  for (size_t c = 0; c < p->formula->clause_count; c++) {
    if (p->open[c] == SATISFIED)
      continue;
    for (const int *at = p->formula->literals.items + p->index->starts[c]; *at; at++)
      if (value_of(p, *at) != LIT_FALSE)
        out->literals.items[out->literals.count++] = value_of(p, *at);
    out->literals.items[out->literals.count++] = 0;
    out->clause_count++;
  }
}

static const residual *what_is_left(task *t, propagation *p) {
  int count = p->formula->variable_count;
  cnf *formula = cnf_new(t);
  int *origin = NEW_ARRAY(t, int, (size_t)count - p->assigned + 1);
  for (int variable = 1; variable <= count; variable++) {
    if (!p->value[variable]) {
      p->value[variable] = cnf_new_variable(formula);
      origin[p->value[variable]] = variable;
    }
  }
  copy_open_clauses(p, formula);
  residual *left = NEW(t, residual);
  *left = (residual){formula, p->value, origin, NULL};
  return left;
}

const residual *residual_under(task *t, const residual *base, lit_span assumed) {
  task_check(t);
  task *scratch = task_open(t);
  const cnf *formula = base->formula;
  propagation p = {
      .formula = formula,
      .index = base->index,
      .open = task_copy(scratch, base->index->sizes, formula->clause_count, sizeof(int)),
      .value = NEW_ARRAY(t, int, (size_t)formula->variable_count + 1),
      .trail = NEW_ARRAY(scratch, int, (size_t)formula->variable_count),
  };
  for (size_t i = 0; i < assumed.count; i++)
    assign(&p, assumed.items[i]);
  propagate(&p);
  const residual *left = p.conflict ? NULL : what_is_left(t, &p);
  task_close(scratch);
  return left;
}
