// The backend lists models; here each becomes a rechecked case, and is kept, streamed or just
// counted. Uniqueness needs no step of its own: it is what the listing shows when the first
// answer is blocked and the solver says UNSAT. A bare count starts the same way, and goes to the
// counter if the list is not a short one.

#include "engine/search.h"

#include "backends/count/external.h"
#include "backends/enumerate.h"
#include "base/budget.h"
#include "base/vec.h"
#include "engine/cuts.h"

#include <stdlib.h>

enum { KEPT_VALUES_MOST = 1 << 22 };

typedef struct kept_answer {
  const int64_t *values;
  const size_t *rank; // the place of the true literal in each choice, to sort by
  size_t rank_length;
} kept_answer;

typedef struct hunt {
  task *task, *scratch;
  const puzzle *puzzle; // or else
  ir *question;
  const query *query;
  VEC(kept_answer) kept;
  bool streaming;
  outcome outcome;
} hunt;

static const char FINDING[] = "finding answers";

// A side question is part of some other activity.
static void show_progress(const hunt *h, const char *activity) {
  if (h->puzzle)
    task_progress(h->task, activity, h->outcome.found.count, 0);
}

static void keep(hunt *h, const int64_t *values, const bool *model) {
  const encoded *code = h->outcome.problem->code;
  size_t *rank = NEW_ARRAY(h->task, size_t, code->answers.count);
  for (size_t i = 0; i < code->answers.count; i++)
    rank[i] = projection_taken(code->answers.choices[i], model);
  values = task_copy(h->task, values, code->unknown_count, sizeof *values);
  vec_push(h->task, &h->kept, (kept_answer){values, rank, code->answers.count});
}

static void stream(hunt *h, const int64_t *values) {
  const query *q = h->query;
  for (size_t i = 0; !h->streaming && i < h->kept.count; i++)
    q->stream(q->context, h->scratch, h->kept.items[i].values);
  h->streaming = true;
  q->stream(q->context, h->scratch, values);
}

static void take_model(void *context, const bool *model) {
  hunt *h = context;
  task_reset(h->scratch);
  const int64_t *values = problem_case(h->outcome.problem, h->scratch, model);
  if (h->outcome.found.count < h->query->show) {
    size_t kept = h->kept.count, width = h->outcome.problem->code->unknown_count;
    if (h->query->stream && (kept == SEARCH_KEEPS || kept * width > KEPT_VALUES_MOST))
      stream(h, values);
    else
      keep(h, values, model);
  }
  h->outcome.found.count++;
  show_progress(h, FINDING);
}

// A solver or a counter that the user named is always asked, even if presolve knows the count.
static bool wants_only_count(const query *q) {
  return q->show == 0 && q->most == 0 && !q->method.solver;
}

static problem *compile(hunt *h) {
  const query *q = h->query;
  compile_options options = {
      .encoding = q->method.encoding,
      .presolve = !q->method.no_presolve,
      .relax = !q->method.solver && !q->method.counter,
      .goal = {.count_only = wants_only_count(q) && !q->method.counter,
               .most_answers = q->most ? q->most : UINT64_MAX},
  };
  if (h->puzzle)
    return puzzle_compile(h->task, h->puzzle, &options, q->by_case);
  return problem_of(h->question, &options);
}

static void list(hunt *h, uint64_t most) {
  encoded *code = h->outcome.problem->code;
  h->outcome.found.complete = enumerate(h->task, &(enumeration){
                                                     .formula = code->formula,
                                                     .distinct = code->answers,
                                                     .most = most,
                                                     .solver = h->query->method.solver,
                                                     .jobs = h->query->method.jobs,
                                                     .cuts = cuts_for(code),
                                                     .found = take_model,
                                                     .context = h,
                                                 });
}

static void take_count(hunt *h, number count) {
  findings *found = &h->outcome.found;
  uint64_t capped = count_capped(count);
  if (capped < found->count)
    fail_internal(h->task, "fewer answers were counted than found");
  *found = (findings){.count = capped, .complete = true, .large = count};
}

// The counter needs the whole formula. The listing that races it does better with cuts.
static void count(hunt *h) {
  encoded *code = h->outcome.problem->code;
  const char *external = h->query->method.counter;
  size_t size = (size_t)code->formula->variable_count + code->formula->literals.count;
  size_t affordable = 2 + BUDGET_LITERALS_BEFORE_COUNTER / (size + 1);
  if (!external)
    list(h, affordable < BUDGET_BEFORE_COUNTER ? affordable : BUDGET_BEFORE_COUNTER);
  if (h->outcome.found.complete)
    return;
  counting request = {.formula = code->formula, .listing = cuts_listing(h->task, code)};
  show_progress(h, "counting answers");
  encoded_complete(code);
  request.shown = projection_variables(h->task, code->formula, code->answers);
  take_count(h, external ? external_count(h->task, external, &request)
                         : count_models(h->task, &request));
}

static void compile_and_list(task *t, void *argument) {
  hunt *h = argument;
  double start = task_clock();
  task_check(t);
  show_progress(h, "preparing");
  h->outcome.problem = compile(h);
  show_progress(h, FINDING);
  h->outcome.encode_seconds = task_clock() - start;
  if (!h->outcome.problem->code)
    take_count(h, h->outcome.problem->presolved.count);
  else if (wants_only_count(h->query))
    count(h);
  else
    list(h, h->query->most);
}

static int compare_answers(const void *first, const void *second) {
  const kept_answer *a = first;
  const kept_answer *b = second;
  for (size_t i = 0; i < a->rank_length; i++)
    if (a->rank[i] != b->rank[i])
      return a->rank[i] < b->rank[i] ? -1 : 1;
  return 0;
}

static void hand_over(hunt *h) {
  if (h->kept.count > 1)
    qsort(h->kept.items, h->kept.count, sizeof *h->kept.items, compare_answers);
  const int64_t **cases = NEW_ARRAY(h->task, const int64_t *, h->kept.count);
  for (size_t i = 0; i < h->kept.count; i++)
    cases[i] = h->kept.items[i].values;
  h->outcome.found.cases = cases;
  h->outcome.found.kept = h->kept.count;
}

// Any failure is left in the outcome.
static outcome run_hunt(hunt *h) {
  double start = task_clock();
  h->scratch = task_open(h->task);
  if (!task_try(h->task, compile_and_list, h))
    h->outcome.cut_short = task_copy(h->task, task_failure(h->task), 1, sizeof(diagnostic));
  task_close(h->scratch);
  h->outcome.search_seconds = task_clock() - start - h->outcome.encode_seconds;
  h->outcome.streamed = h->streaming;
  hand_over(h);
  return h->outcome;
}

outcome search(task *t, const puzzle *p, const query *q) {
  outcome result = run_hunt(&(hunt){.task = t, .puzzle = p, .query = q});
  if (result.cut_short && !fault_cuts_short(result.cut_short->fault))
    fail_with(t, result.cut_short);
  return result;
}

// With `steps`, to run out of them is no failure.
static findings hunt_within(hunt *h, uint64_t steps) {
  task_terms_of(h->task)->steps = steps;
  outcome result = run_hunt(h);
  task_terms_of(h->task)->steps = 0;
  if (result.cut_short && (steps == 0 || result.cut_short->fault != FAULT_LIMIT))
    fail_with(h->task, result.cut_short);
  return result.found;
}

findings search_oracle(ir *question, size_t most, uint64_t steps) {
  query q = {.most = most, .show = UINT64_MAX};
  return hunt_within(&(hunt){.task = ir_task(question), .question = question, .query = &q}, steps);
}

bool search_count_within(task *t, const puzzle *p, const method *how, uint64_t steps,
                         number *count) {
  query q = {.method = *how};
  findings found = hunt_within(&(hunt){.task = t, .puzzle = p, .query = &q}, steps);
  *count = findings_count(&found);
  return found.complete;
}

verdict findings_verdict(const findings *found) {
  if (found->count > 1)
    return VERDICT_AMBIGUOUS;
  if (!found->complete)
    return VERDICT_UNKNOWN;
  return found->count ? VERDICT_UNIQUE : VERDICT_NONE;
}

const char *verdict_name(verdict v) {
  static const char *const names[] = {
      [VERDICT_UNKNOWN] = "unknown",
      [VERDICT_NONE] = "none",
      [VERDICT_UNIQUE] = "unique",
      [VERDICT_AMBIGUOUS] = "ambiguous",
  };
  return names[v];
}
