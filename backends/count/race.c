// Each branching rule is exponentially better than the others on some formulas, and clause learning
// is better than all of them where models are few and hard to find. Nothing cheap tells which, so
// they race, in rounds.
//
// All have the same total to reach, so the leader is the one that has counted the most models for
// its steps. But a search that the caches serve well starts slowly and gathers speed, so the
// formula's structure may name a favourite besides. The rest get less and less, down to a fixed
// share, so a wrong guess costs a bounded factor.

#include "backends/count/race.h"

#include "backends/count/canonical.h"
#include "backends/count/dpll.h"
#include "backends/count/order.h"
#include "base/budget.h"

enum { LISTING = BRANCHING_RULES, RUNNERS, NOBODY = -1 };
enum { SHORT_LIST = 1000 };
enum { CACHE_BYTES = 384 << 20, CANONICAL_CACHE_BYTES = 96 << 20 };

// A follower's share of a round is halved by the time it has had the first number of steps, and is
// never less than one part in the second.
enum { FOLLOWER_HALVING = 300000, FOLLOWER_PARTS = 16 };

// A graph is long and thin if it has so many variables for each vertex in the sweep's widest front,
// and that is not hopelessly wide.
enum { THIN = 4, WIDTH_MOST = 80 };

typedef struct runner {
  dpll *search; // made at its first turn
  uint64_t steps;
  long double models;
} runner;

typedef struct race {
  task *task;
  const cnf *formula;
  const bool *shown;
  const graph *graph;
  shared_caches caches;
  tally *listing;
  int favourite;
  runner runners[RUNNERS];
} race;

static bool run_listing(race *r, uint64_t steps) {
  tally *list = r->listing;
  if (!list->models)
    list->models = allsat_new(r->task, r->formula, r->shown, (cut_source){0});
  solver_result found;
  for (uint64_t until = allsat_steps(list->models) + steps;
       (found = allsat_next(list->models, until)) == SOLVER_SAT;)
    list->count++;
  r->runners[LISTING].models = (long double)list->count;
  return list->finished = found == SOLVER_UNSAT;
}

static bool run_dpll(race *r, branching_rule rule, uint64_t steps) {
  runner *it = &r->runners[rule];
  if (!it->search)
    it->search = dpll_new(r->task, r->graph, rule, &r->caches);
  bool finished = dpll_run(it->search, steps);
  long double models = dpll_models_so_far(it->search);
  it->models = models > it->models ? models : it->models;
  return finished;
}

// Returns true if it has finished.
static bool run(race *r, int who, uint64_t steps) {
  r->runners[who].steps += steps;
  if (who == LISTING ? run_listing(r, steps) : run_dpll(r, (branching_rule)who, steps))
    return true;
  task_spend(r->task, steps);
  return false;
}

static long double pace(const runner *it) {
  return it->models / (long double)it->steps;
}

// While no model is found, clause learning is the best hope.
static int leader_of(const race *r) {
  int leader = LISTING;
  for (int who = 0; who < LISTING; who++)
    if (pace(&r->runners[who]) > pace(&r->runners[leader]))
      leader = who;
  return leader;
}

static uint64_t follower_parts(const runner *it) {
  uint64_t parts = 1 + it->steps / FOLLOWER_HALVING;
  return parts < FOLLOWER_PARTS ? parts : FOLLOWER_PARTS;
}

static void show_progress(task *t, long double models) {
  enum { EXACT_DIGITS = 15 };
  uint64_t digits = 1;
  for (long double left = models; left >= 10 && left / 10 < left; left /= 10)
    digits++;
  if (digits <= EXACT_DIGITS)
    task_progress(t, "counting answers", (uint64_t)models, 0);
  else
    task_progress(t, "counting answers, digits so far", digits, 0);
}

// Returns the winner. The first round is the same for all.
static int run_rounds(race *r) {
  for (int who = 0; who < RUNNERS; who++)
    if (run(r, who, BUDGET_RACE_HEAT))
      return who;
  for (uint64_t steps = BUDGET_RACE_HEAT;; steps += steps < BUDGET_RACE_ROUND ? steps / 4 : 0) {
    int leader = leader_of(r);
    for (int who = 0; who < RUNNERS; who++) {
      uint64_t parts = who == leader || who == r->favourite ? 1 : follower_parts(&r->runners[who]);
      if (run(r, who, steps / parts))
        return who;
    }
    show_progress(r->task, r->runners[leader].models);
  }
}

// A short list ends sooner than the other searches could be set up.
static bool run_head_start(race *r) {
  uint64_t steps = r->formula->literals.count;
  for (int turn = 0; turn < BUDGET_HEAD_START && r->listing->count < SHORT_LIST; turn++)
    if (run(r, LISTING, steps))
      return true;
  return false;
}

natural race_count(task *t, const cnf *formula, const bool *shown, tally *listing) {
  race r = {t, formula, shown, .listing = listing, .favourite = NOBODY};
  if (run_head_start(&r))
    return (natural){0};
  task *scratch = task_open(t);
  sweep_order sweep = order_by_sweep(t, graph_new(scratch, formula, shown, NULL));
  task_close(scratch);
  const graph *g = r.graph = graph_new(t, formula, shown, sweep.variables);
  r.caches = (shared_caches){count_cache_new(t, CACHE_BYTES),
                             count_cache_new(t, CANONICAL_CACHE_BYTES), canonical_symmetries(t, g)};
  if (sweep.width <= g->variables / THIN && sweep.width <= WIDTH_MOST)
    r.favourite = BRANCH_BY_SWEEP;
  else if (r.caches.symmetries >= MANY_SYMMETRIES)
    r.favourite = BRANCH_ON_SHORTEST;
  int winner = run_rounds(&r);
  return winner == LISTING ? (natural){0} : dpll_count(r.runners[winner].search);
}
