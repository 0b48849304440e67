// Each clause that a solver learns follows by unit propagation, so the list of them is a DRAT
// proof. So is a case split, if it is written leaves first: each lemma denies the decisions that
// led to a dead end. A decision that is flipped once its first branch is refuted goes in no lemma,
// since that branch's lemma implies it. Where the guide runs out before a dead end, clause learning
// takes over above the floor.
//
// Which of the two is quicker cannot be told beforehand, but the cost of the split can, from random
// paths down its tree (Knuth's estimate). Clause learning gets a share of that first. If it fails,
// its lemmas would only slow the checker down, so they are held back until then, and dropped.

#include "backends/refute.h"

#include "backends/cdcl.h"
#include "base/budget.h"
#include "base/random.h"
#include "base/text.h"
#include "cnf/dimacs.h"

#include <math.h>

enum {
  FLUSH_AT = 1 << 16,
  HELD_MOST = 1 << 24,
  SPLIT_PER_LEARNING = 12,
  TICKS_PER_REPORT = 1 << 20
};

typedef enum status { SEARCHING, REFUTED, AT_MODEL } status;

typedef struct prover {
  task *task;
  cdcl *solver;
  projection guide;
  bool splitting;
  bool *flipped; // of each level up to the floor
  uint64_t lemmas, next_report;
  sink out;
  buffer text;
  VEC(int) line;
} prover;

// Writing

static void add_to_line(prover *p, cdcl_literal literal) {
  if (literal != CDCL_FALSE)
    vec_push(p->task, &p->line, literal % 2 ? -(int)(literal / 2) : (int)(literal / 2));
}

static void end_line(prover *p, bool deletes) {
  buffer_add(&p->text, deletes ? "d " : "");
  dimacs_format_clause(&p->text, (lit_span){p->line.items, p->line.count});
  if (p->text.length >= (p->guide.count && !p->splitting ? HELD_MOST : FLUSH_AT) ||
      p->line.count == 0) {
    sink_write(p->task, p->out, p->text.bytes, p->text.length);
    p->text.length = 0;
  }
  p->line.count = 0;
  p->lemmas += !deletes;
}

static void write_learnt(prover *p) {
  for (size_t i = p->solver->clause.count; i-- > 0;)
    add_to_line(p, p->solver->clause.items[i]);
  end_line(p, false);
}

static void write_dropped(void *context, const cdcl_clause *clause) {
  for (uint32_t i = 0; i < clause->size; i++)
    add_to_line(context, clause->literals[i]);
  end_line(context, true);
}

static void deny_decisions(prover *p, uint32_t last) {
  for (uint32_t level = 1; level <= last; level++)
    if (!p->flipped[level])
      add_to_line(p, cdcl_decision_at(p->solver, level) ^ 1);
}

// Splitting

static size_t open_count(const cdcl *s, lit_span choice) {
  size_t count = 0;
  for (size_t i = 0; i < choice.count; i++)
    count += s->values[cdcl_literal_of(choice.items[i])] == 0;
  return count;
}

// Counted from the end.
static cdcl_literal open_literal(const cdcl *s, lit_span choice, size_t rank) {
  for (size_t i = choice.count - 1;; i--)
    if (s->values[cdcl_literal_of(choice.items[i])] == 0 && rank-- == 0)
      return cdcl_literal_of(choice.items[i]);
}

static const lit_span *first_open_choice(const prover *p) {
  for (size_t i = 0; i < p->guide.count; i++)
    if (open_count(p->solver, p->guide.choices[i]))
      return &p->guide.choices[i];
  return NULL;
}

// The decisions up to the floor are refuted. Their lemma makes those of the branches below
// needless.
static status next_branch(prover *p) {
  cdcl *s = p->solver;
  uint32_t level = s->level;
  deny_decisions(p, level);
  if (p->line.count == 0)
    return REFUTED;
  end_line(p, false);
  for (; p->flipped[level]; level--) {
    deny_decisions(p, level);
    add_to_line(p, cdcl_decision_at(s, level));
    end_line(p, true);
    p->flipped[level] = false;
  }
  cdcl_flip(s, level);
  p->flipped[level] = true;
  return SEARCHING;
}

// In ticks, as if every branch were like those on one random path.
static double probe(prover *p, random_state *random) {
  cdcl *s = p->solver;
  double paths = 1, cost = 0;
  uint32_t conflict = 0;
  for (const lit_span *choice; !conflict && (choice = first_open_choice(p));) {
    task_poll(p->task);
    uint64_t before = s->ticks;
    size_t count = open_count(s, *choice);
    cdcl_decide(s, open_literal(s, *choice, (size_t)(random_next(random) % count)));
    conflict = cdcl_propagate(s);
    paths *= (double)count;
    cost += paths * (double)(s->ticks - before);
  }
  cdcl_backtrack(s, 0);
  return cost;
}

// At level 0, with nothing left to propagate.
static double forecast_split(prover *p) {
  random_state random = {0};
  double total = 0;
  for (int i = 0; i < BUDGET_SPLIT_PROBES; i++)
    total += probe(p, &random);
  return total / BUDGET_SPLIT_PROBES;
}

// Searching

static void decide(prover *p) {
  cdcl *s = p->solver;
  const lit_span *choice = p->splitting && s->level == s->floor ? first_open_choice(p) : NULL;
  cdcl_decide(s, choice ? open_literal(s, *choice, 0) : cdcl_next_decision(s));
  s->floor += choice != NULL;
}

// If it stops for lack of ticks, it does so at level 0 with nothing left to propagate.
static status search(prover *p, double until) {
  cdcl *s = p->solver;
  status now = SEARCHING;
  while (now == SEARCHING) {
    task_poll(p->task);
    if (s->ticks >= p->next_report) {
      task_progress(p->task, "writing lemmas", p->lemmas, 0);
      p->next_report = s->ticks + TICKS_PER_REPORT;
    }
    uint32_t conflict = cdcl_propagate(s);
    if (conflict && s->level == s->floor) {
      now = next_branch(p);
    } else if (conflict) {
      cdcl_learn(s, conflict);
      write_learnt(p);
    } else if (s->assigned == s->variables) {
      now = AT_MODEL;
    } else if ((double)s->ticks < until) {
      decide(p);
    } else {
      cdcl_backtrack(s, 0);
      break;
    }
  }
  return now;
}

// Returns false if a clause of the formula is false already.
static bool start_solver(prover *p, task *t, const cnf *formula) {
  p->solver = cdcl_new(t, formula->variable_count);
  p->solver->dropped = write_dropped;
  p->solver->context = p;
  p->text.length = 0;
  p->lemmas = p->next_report = 0;
  return cdcl_load(p->solver, formula);
}

static status learn_then_split(prover *p, const cnf *formula) {
  task *own = task_open(p->task);
  if (!start_solver(p, own, formula))
    return REFUTED;
  status now = search(p, p->guide.count ? BUDGET_BEFORE_SPLIT : INFINITY);
  if (now == SEARCHING)
    now = search(p, forecast_split(p) / SPLIT_PER_LEARNING);
  if (now != SEARCHING)
    return now;
  task_reset(own);
  p->splitting = true;
  start_solver(p, own, formula);
  return search(p, INFINITY);
}

bool refute(task *t, const cnf *formula, projection guide, sink proof) {
  task *own = task_open(t);
  prover p = {.task = own,
              .guide = guide,
              .flipped = NEW_ARRAY(own, bool, (size_t)formula->variable_count + 1),
              .out = proof,
              .text = {.task = own}};
  bool refuted = learn_then_split(&p, formula) == REFUTED;
  if (refuted)
    end_line(&p, false);
  task_close(own);
  return refuted;
}
