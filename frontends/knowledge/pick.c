// Picks the representation for a puzzle. Arrays cost in proportion to the worlds, whatever is said
// of them. Diagrams cost next to nothing for counting and comparing, but more than arrays for
// multiplying. Where it is not plain which will do, diagrams are tried for a fraction of the effort
// that arrays would take. What one representation refuses as too large goes to the other.

#include "frontends/knowledge/knowledge.h"

#include "base/budget.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum {
  FEW_CASES = 1 << 14,      // are always listed
  PAIRS_HARD = 1 << 12,     // values of two factors together, past which arrays are tried first
  PAIRS_HOPELESS = 1 << 18, // and past which diagrams are not tried at all
  FACTOR_VALUES_LEAST = 16, // a factor with no more is as good as a few constants
};

// The puzzle's terms

typedef struct gathering {
  task *task;
  bool *seen; // by id
  VEC(const term *) terms;
} gathering;

static void gather(gathering *all, const term *a) {
  if (!a || all->seen[a->id])
    return;
  all->seen[a->id] = true;
  for (size_t i = 0; i < a->count; i++)
    gather(all, a->operands[i]);
  vec_push(all->task, &all->terms, a);
}

static void gather_list(gathering *all, term_list some) {
  for (size_t i = 0; i < some.count; i++)
    gather(all, some.items[i]);
}

static void gather_lines(gathering *all, const line_list *lines) {
  for (size_t i = 0; i < lines->count; i++) {
    gather(all, lines->items[i].condition);
    gather_list(all, lines->items[i].shown.keys);
  }
}

static premises premises_of(task *t, const knowledge *k) {
  gathering all = {t, NEW_ARRAY(t, bool, term_count(k->program->evaluator->terms)), {0}};
  gather_lines(&all, &k->givens);
  for (size_t i = 0; i < k->program->agents.count; i++)
    gather_list(&all, k->sights[i]);
  gather_lines(&all, &k->announcements);
  gather_lines(&all, &k->wheres);
  gather_list(&all, k->asked);
  const term **givens = NEW_ARRAY(t, const term *, k->givens.count);
  for (size_t i = 0; i < k->givens.count; i++)
    givens[i] = k->givens.items[i].condition;
  return (premises){.program = k->program,
                    .givens = {givens, k->givens.count},
                    .sights = k->sights,
                    .every_term = {all.terms.items, all.terms.count},
                    .effort = UINT64_MAX};
}

// Sizes

static uint64_t case_count(const program *p) {
  uint64_t cases = 1;
  for (size_t i = 0; i < p->variables.count; i++)
    cases = capped_product(cases, values_count(&p->variables.items[i].about));
  return cases;
}

static uint64_t value_count_of(task *t, const term *a) {
  return count_capped(number_add(t, number_subtract(t, a->greatest, a->least), number_of(1)));
}

// The most pairs of values that one product, quotient, remainder or power has for operands.
static uint64_t hardest_product(task *t, term_list terms) {
  uint64_t hardest = 0;
  for (size_t i = 0; i < terms.count; i++) {
    const term *a = terms.items[i];
    if (a->kind < TERM_PRODUCT || a->kind > TERM_POWER)
      continue;
    const uint64_t first = value_count_of(t, a->operands[0]);
    const uint64_t second = value_count_of(t, a->operands[1]);
    if (first > FACTOR_VALUES_LEAST && second > FACTOR_VALUES_LEAST &&
        capped_product(first, second) > hardest)
      hardest = capped_product(first, second);
  }
  return hardest;
}

// Attempts

typedef struct attempt {
  const knowledge *k;
  premises from;
  const representation *how;
  bool on_trial; // its effort is bounded
  bool counted;  // the worlds were, on trial
  diagnostic refusal;
  const story *story;
} attempt;

// Once the worlds are counted, it is known what arrays would take, or that they would be refused.
static void follow_on_trial(task *t, attempt *a) {
  const knowledge *k = a->k;
  universe *u = a->how->open(t, &a->from);
  const uint64_t worlds = count_capped(worlds_count(t, u->every));
  const uint64_t passes = u->width + k->announcements.count * (1 + k->program->agents.count / 2);
  a->counted = true;
  a->on_trial = worlds <= task_allowance(t, LIMIT_WORLDS);
  a->how->allow(u, a->on_trial ? a->from.effort + worlds * passes : UINT64_MAX);
  const story *s = story_follow(k, u);
  if (a->on_trial && k->program->has_ask) {
    task *scratch = task_open(t);
    worlds_classes(scratch, s->solutions.worlds, story_answers(scratch, k, s));
    task_close(scratch);
  }
  a->how->allow(u, UINT64_MAX);
  a->story = s;
}

static void follow(task *t, void *argument) {
  attempt *a = argument;
  if (a->on_trial)
    follow_on_trial(t, a);
  else
    a->story = story_follow(a->k, a->how->open(t, &a->from));
}

// False if the puzzle is too large for this attempt, which then leaves nothing behind.
static bool succeeds(attempt *a) {
  task *own = task_open(a->k->task);
  if (task_try(own, follow, a))
    return true;
  a->refusal = *task_failure(own);
  task_close(own);
  if (a->refusal.fault != FAULT_LIMIT)
    fail_with(a->k->task, &a->refusal);
  return false;
}

static _Noreturn void refuse_both(task *t, diagnostic listed, const diagnostic *symbolic) {
  const char *both =
      text_format(t, "%s; symbolic worlds are also %s", listed.message, symbolic->message);
  if (strcmp(listed.message, symbolic->message) != 0)
    snprintf(listed.message, sizeof listed.message, "%s", both);
  fail_with(t, &listed);
}

static const story *pick(task *scratch, const knowledge *k) {
  const premises from = premises_of(scratch, k);
  const uint64_t cases = case_count(k->program);
  if (k->how || cases <= FEW_CASES)
    return story_follow(k, (k->how ? k->how : &listed_worlds)->open(k->task, &from));

  const uint64_t pairs = hardest_product(scratch, from.every_term);
  attempt listed = {k, from, &listed_worlds, .on_trial = false};
  attempt symbolic = {k, from, &symbolic_worlds, .on_trial = true};
  symbolic.from.effort =
      BUDGET_DIAGRAMS_LEAST + (cases < BUDGET_DIAGRAMS_GIVENS ? cases : BUDGET_DIAGRAMS_GIVENS);
  if (pairs <= PAIRS_HARD && succeeds(&symbolic))
    return symbolic.story;
  // The worlds may be too many to list, which is slow to find out. So each gets a longer turn.
  if (pairs <= PAIRS_HARD && !symbolic.counted && cases > task_allowance(scratch, LIMIT_WORLDS)) {
    attempt brief = listed;
    brief.from.effort = symbolic.from.effort = BUDGET_WORLDS_TURN;
    if (succeeds(&brief))
      return brief.story;
    if (succeeds(&symbolic))
      return symbolic.story;
  }
  if (succeeds(&listed))
    return listed.story;
  if (pairs > PAIRS_HOPELESS)
    fail_with(k->task, &listed.refusal);
  const bool worth_another_try = symbolic.on_trial;
  symbolic.on_trial = false;
  symbolic.from = from;
  if (!worth_another_try || !succeeds(&symbolic))
    refuse_both(k->task, listed.refusal, &symbolic.refusal);
  return symbolic.story;
}

const story *knowledge_story(knowledge *k) {
  if (!k->story) {
    task *scratch = task_open(k->task);
    k->story = pick(scratch, k);
    task_close(scratch);
  }
  return k->story;
}
