// Blocking clauses alone make each model dearer than the last. So no solver lists more than a few
// hundred, and most puzzles end there. A longer list goes on in backends/allsat.h.
//
// An external solver can only be asked for one model at a time. Its list is split into cubes, on
// the choice that divides the answers found most evenly, and each cube gets just the blocking
// clauses that fall within it. Every split is paid for by answers, so time is linear in them; cubes
// are taken depth first, so memory does not grow with them.
//
// Cubes leave the stack in rounds whose size does not depend on the number of threads, and neither
// then does the order of the answers. Rounds stay small until cubes start to finish: on the way
// down, each cube taken only adds to the stack.

#include "backends/enumerate.h"

#include "backends/allsat.h"
#include "backends/blocking.h"
#include "backends/cube.h"
#include "backends/external.h"
#include "base/budget.h"
#include "base/os/pipeline.h"

#include <stdlib.h>

enum {
  QUOTA = 32,       // answers from each cube
  SAMPLE = 64,      // of the latest answers, to choose a split by
  MOST_PARTS = 16,  // of one split
  ROUND = 64,       // the most cubes taken from the stack at a time
  ROUND_GROWTH = 4, // a round has so many for each that the last one finished
};

enum { ENDLESS = 64 }; // free variables

// The blocking clauses of some answers: a literal per choice.
typedef VEC(const int *) blocks;

typedef struct cube {
  task *task;
  lit_span literals;
  blocks known;
} cube;

// The work on one cube.
typedef struct visit {
  task *task;
  cube cube;
  size_t quota;
  const residual *left; // NULL if propagation refutes the cube
  VEC(const bool *) models;
  blocks known; // the cube's, and those of `models`
  bool exhausted, trusted;
} visit;

typedef struct walk {
  task *task;
  const enumeration *request;
  cnf *cuts; // found among the first answers
  const residual *whole;
  uint64_t found;
  bool trusted; // some UNSAT rests on an external solver's word
  VEC(cube) stack, round;
  size_t finished; // cubes of this round that needed no split
} walk;

static uint64_t still_wanted(const walk *w) {
  return w->request->most ? w->request->most - w->found : UINT64_MAX;
}

static void hand_over(walk *w, const bool *model) {
  w->request->found(w->request->context, model);
  w->found++;
}

static const int *block_of(task *t, projection distinct, const bool *model) {
  return projection_block(distinct, model, NEW_ARRAY(t, int, distinct.count)).items;
}

// Splitting

static bool falls_in(lit_span run, const int *block, size_t choice) {
  for (size_t i = 0; i < run.count; i++)
    if (run.items[i] == -block[choice])
      return true;
  return false;
}

// The pairs of answers that agree on the choice: the fewer, the more evenly it divides them.
static size_t agreements(blocks known, size_t choice) {
  size_t pairs = 0, first = known.count > SAMPLE ? known.count - SAMPLE : 0;
  for (size_t i = first; i < known.count; i++)
    for (size_t j = first; j < i; j++)
      pairs += known.items[i][choice] == known.items[j][choice];
  return pairs;
}

static size_t most_telling_choice(task *t, projection distinct, blocks known) {
  size_t best = 0, fewest = SIZE_MAX;
  for (size_t choice = 0; choice < distinct.count; choice++) {
    task_poll(t);
    size_t pairs = agreements(known, choice);
    if (pairs < fewest) {
      fewest = pairs;
      best = choice;
    }
  }
  return best;
}

// Two different answers are known, so the choice has two open literals at least.
static void push_parts(walk *w, task *scratch, lit_span literals, blocks known,
                       const residual *left) {
  projection distinct = w->request->distinct;
  size_t choice = most_telling_choice(scratch, distinct, known);
  lit_span open = cube_open_literals(scratch, left, distinct.choices[choice]);
  cube_split split = {open, open.count < MOST_PARTS ? open.count : MOST_PARTS};
  for (size_t part = split.parts; part-- > 0;) {
    cube c = {.task = task_open(w->task)};
    c.literals = cube_narrow(c.task, literals, split, part);
    for (size_t i = 0; i < known.count; i++)
      if (falls_in(cube_run(split, part), known.items[i], choice))
        vec_push(c.task, &c.known, task_copy(c.task, known.items[i], distinct.count, sizeof(int)));
    vec_push(w->task, &w->stack, c);
  }
}

// The stages of a round

static void *next_cube(void *context, task *own) {
  walk *w = context;
  if (w->round.count == 0)
    return NULL;
  visit *v = NEW(own, visit);
  v->task = own;
  v->cube = vec_pop(&w->round);
  v->quota = still_wanted(w) < QUOTA ? (size_t)still_wanted(w) : QUOTA;
  return v;
}

static void list_cube(const void *context, task *own, void *item) {
  const walk *w = context;
  const enumeration *request = w->request;
  visit *v = item;
  v->left = residual_under(own, w->whole, v->cube.literals);
  v->exhausted = !v->left;
  if (v->exhausted)
    return;
  size_t width = request->distinct.count, variables = (size_t)request->formula->variable_count;
  task *solving = task_open(own);
  blocking_solver *models = blocking_new(solving, request->formula, request->solver, &v->trusted);
  for (size_t i = 0; i < v->cube.literals.count; i++)
    blocking_add(models, LITS(v->cube.literals.items[i]));
  for (size_t i = 0; i < v->cube.known.count; i++) {
    vec_push(own, &v->known, v->cube.known.items[i]);
    blocking_add(models, (lit_span){vec_last(&v->known), width});
  }
  while (v->models.count < v->quota) {
    const bool *model = blocking_next(models);
    v->exhausted = !model;
    if (v->exhausted)
      break;
    vec_push(own, &v->models, task_copy(own, model, variables + 1, sizeof *model));
    vec_push(own, &v->known, block_of(own, request->distinct, model));
    blocking_add(models, (lit_span){vec_last(&v->known), width});
  }
  task_close(solving);
}

static bool deliver_cube(void *context, void *item) {
  walk *w = context;
  const visit *v = item;
  for (size_t i = 0; i < v->models.count; i++) {
    hand_over(w, v->models.items[i]);
    if (!still_wanted(w))
      return false;
  }
  w->trusted |= v->trusted;
  w->finished += v->exhausted;
  if (!v->exhausted)
    push_parts(w, v->task, v->cube.literals, v->known, v->left);
  task_close(v->cube.task);
  return true;
}

static void list_in_cubes(walk *w, blocks known) {
  w->whole = residual_whole(w->task, w->request->formula);
  push_parts(w, w->task, (lit_span){0}, known, w->whole);
  pipeline stages = {w, next_cube, list_cube, deliver_cube};
  while (w->stack.count > 0 && still_wanted(w)) {
    size_t size = 1 + ROUND_GROWTH * w->finished;
    w->finished = 0;
    while (w->stack.count > 0 && w->round.count < size && w->round.count < ROUND)
      vec_push(w->task, &w->round, vec_pop(&w->stack));
    pipeline_run(w->task, &stages, w->request->jobs);
  }
}

// With no external solver

static void list_by_backtracking(walk *w, blocks known) {
  const enumeration *request = w->request;
  const bool *shown = projection_variables(w->task, request->formula, request->distinct);
  allsat *models = allsat_new(w->task, request->formula, shown, request->cuts);
  for (size_t i = 0; i < known.count; i++)
    cnf_add(w->cuts, (lit_span){known.items[i], request->distinct.count});
  allsat_add(models, w->cuts);
  for (solver_result found = SOLVER_UNKNOWN; found != SOLVER_UNSAT && still_wanted(w);) {
    uint64_t before = allsat_steps(models);
    found = allsat_next(models, before + BUDGET_RACE_HEAT);
    task_spend(w->task, allsat_steps(models) - before);
    if (found == SOLVER_SAT)
      hand_over(w, allsat_model(models));
  }
}

// The first answers

// Returns true if the model is cut off.
static bool add_cuts(walk *w, blocking_solver *models, const bool *model) {
  cut_source source = w->request->cuts;
  size_t start = w->cuts->literals.count;
  if (source.find)
    source.find(source.context, model, w->cuts);
  for (size_t at = start; at < w->cuts->literals.count;)
    blocking_add(models, cnf_next_clause(w->cuts, &at));
  return w->cuts->literals.count > start;
}

// Finds plain variables of the projection that no clause has. Returns whether there are so many
// that no list could ever get through their values.
static bool find_endless(walk *w, int *variables) {
  const enumeration *request = w->request;
  if (request->distinct.count < ENDLESS || request->cuts.find)
    return false;
  const cnf *formula = request->formula;
  bool *used = NEW_ARRAY(w->task, bool, (size_t)formula->variable_count + 1);
  for (size_t i = 0; i < formula->literals.count; i++)
    used[abs(formula->literals.items[i])] = true;
  size_t count = 0;
  for (size_t i = request->distinct.count; i-- > 0 && count < ENDLESS;) {
    int variable = abs(request->distinct.choices[i].items[0]);
    if (!used[variable])
      variables[count++] = variable;
    used[variable] = true;
  }
  return count == ENDLESS;
}

// One model then gives all that can be wanted, and no solver need hold the free variables.
static void vary_one_model(walk *w, const int *variables) {
  const cnf *formula = w->request->formula;
  const bool *first =
      blocking_next(blocking_new(w->task, formula, w->request->solver, &w->trusted));
  if (!first)
    return;
  bool *model = task_copy(w->task, first, (size_t)formula->variable_count + 1, sizeof *model);
  while (still_wanted(w)) {
    task_check(w->task);
    for (size_t i = 0; i < ENDLESS; i++)
      model[variables[i]] = w->found >> i & 1;
    hand_over(w, model);
  }
}

// Hands each model over as it is found. Returns whether there are no more.
static bool list_first(walk *w, blocks *known) {
  const enumeration *request = w->request;
  task *solving = task_open(w->task);
  blocking_solver *models = blocking_new(solving, request->formula, request->solver, &w->trusted);
  bool exhausted = false;
  while (!exhausted && known->count < BUDGET_BLOCKING && still_wanted(w)) {
    const bool *model = blocking_next(models);
    exhausted = !model;
    if (exhausted || add_cuts(w, models, model))
      continue;
    hand_over(w, model);
    vec_push(w->task, known, block_of(w->task, request->distinct, model));
    blocking_add(models, (lit_span){vec_last(known), request->distinct.count});
  }
  task_close(solving);
  return exhausted;
}

bool enumerate(task *t, const enumeration *request) {
  walk w = {.task = task_open(t), .request = request};
  blocks known = {0};
  w.cuts = cnf_new_over(w.task, request->formula);
  int free_variables[ENDLESS];
  if (find_endless(&w, free_variables))
    vary_one_model(&w, free_variables);
  else if (!list_first(&w, &known) && still_wanted(&w))
    (request->solver ? list_in_cubes : list_by_backtracking)(&w, known);
  task_close(w.task);
  if (w.trusted)
    external_warn_of_trust(t);
  return still_wanted(&w) > 0;
}
