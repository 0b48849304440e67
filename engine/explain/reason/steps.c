// A move that only narrows a variable is held back until just before the move that needs it, and
// then shares its step. What is simply given comes first. What follows from a step by the same
// constraints joins it too.

#include "engine/explain/reason/steps.h"

#include "base/budget.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PREFACE = 2, MOST_MOVES = 5 };

int int_order(const void *a, const void *b) {
  return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

void int_list_sort(int_list *list) {
  size_t kept = 0;
  if (list->count > 1)
    qsort(list->items, list->count, sizeof(int), int_order);
  for (size_t i = 0; i < list->count; i++)
    if (kept == 0 || list->items[kept - 1] != list->items[i])
      list->items[kept++] = list->items[i];
  list->count = kept;
}

bool move_is_search(const move *made) {
  for (size_t i = 0; i < made->cases.count; i++)
    if (!made->cases.items[i]->searched)
      return false;
  return made->cases.count > 0;
}

bool move_is_choice(const move *made) {
  return made->technique == BY_CHOOSING;
}

static void add_topics(const model *m, const move *moves, size_t count, int_list *topics) {
  task *t = m->subject.task;
  for (size_t k = 0; k < count; k++) {
    const move *made = &moves[k];
    if (made->rule && !made->rule->background)
      vec_push(t, topics, made->rule->constraint);
    for (size_t i = 0; made->rule && i < made->rule->part_count; i++)
      vec_push(t, topics, made->rule->parts[i].constraint);
    for (size_t i = 0; i < made->cases.count; i++)
      add_topics(m, made->cases.items[i]->why.moves.items, made->cases.items[i]->why.moves.count,
                 topics);
  }
}

int_list steps_topics(const model *m, const move *moves, size_t count) {
  int_list topics = {0};
  add_topics(m, moves, count, &topics);
  int_list_sort(&topics);
  return topics;
}

typedef struct arranger {
  const model *model;
  const move *moves;
  int *giver;        // for each atom, the latest move so far that gives it, or -1
  int_list *parents; // for each move, those that it needs
  int current;
  int *step_of; // for each move, or -1
  step_list steps;
} arranger;

static void note_parent(void *context, int atom) {
  arranger *a = context;
  int_list *parents = &a->parents[a->current];
  if (a->giver[atom] >= 0 && (parents->count == 0 || vec_last(parents) != a->giver[atom]))
    vec_push(a->model->subject.task, parents, a->giver[atom]);
}

// A move, after those that it needs and that have no step yet.
static int_list with_preface(arranger *a, int index) {
  int_list group = {0};
  vec_push(a->model->subject.task, &group, index);
  for (size_t next = 0; next < group.count; next++) {
    const int_list *parents = &a->parents[group.items[next]];
    for (size_t i = 0; i < parents->count; i++)
      if (a->step_of[parents->items[i]] == -1) {
        a->step_of[parents->items[i]] = -2;
        vec_push(a->model->subject.task, &group, parents->items[i]);
      }
  }
  int_list_sort(&group);
  return group;
}

bool move_is_given(const move *made) {
  return made->rule && made->rule->arity == 1 && !rule_is_derived(made->rule) && !made->absurd &&
         made->uses.count == 0 && made->exclusions.count == 0;
}

static bool continues_last_step(const arranger *a, int_list group) {
  const model *m = a->model;
  if (a->steps.count == 0)
    return false;
  const step *last = &vec_last(&a->steps);
  const move *closing = &a->moves[vec_last(&group)], *before = &vec_last(&last->moves);
  if (move_is_choice(closing) || move_is_choice(before))
    return move_is_choice(closing) && move_is_choice(before);
  if (group.count == 1 &&
      ((move_is_given(closing) && move_is_given(before) && m->tactics->givens_first) ||
       (move_is_search(closing) && move_is_search(last->moves.items))))
    return true;
  if (last->moves.count + group.count > MOST_MOVES || move_is_given(before) ||
      move_is_search(closing))
    return false;

  int_list topics = steps_topics(m, last->moves.items, last->moves.count);
  size_t topic_count = topics.count;
  bool builds_on_it = false, has_cases = false;
  for (size_t i = 0; i < last->moves.count; i++)
    has_cases |= last->moves.items[i].technique == BY_CASES;
  for (size_t i = 0; i < group.count; i++) {
    const int_list *parents = &a->parents[group.items[i]];
    for (size_t k = 0; k < parents->count; k++)
      builds_on_it |= a->step_of[parents->items[k]] == (int)a->steps.count - 1;
    add_topics(m, &a->moves[group.items[i]], 1, &topics);
  }
  int_list_sort(&topics);
  if (closing->absurd && closing->technique != BY_CASES)
    return builds_on_it && !has_cases;
  if (closing->technique == BY_CASES ? has_cases || last->moves.count > 2 : !closing->rule)
    return false;
  return builds_on_it && topics.count == topic_count && topic_count <= 2 &&
         (!has_cases || (group.count == 1 &&
                         m->variables[m->owners[closing->gives.items[0]]].declared.about.derived));
}

static void place(arranger *a, int_list group) {
  task *t = a->model->subject.task;
  bool continues = continues_last_step(a, group);
  for (size_t i = 0; i < group.count; i++) {
    bool full =
        (group.count - i) % (LONGEST_PREFACE + 1) == 0 || move_is_search(&a->moves[group.items[i]]);
    if (!continues && (i == 0 || full))
      vec_push(t, &a->steps, (step){0});
    vec_push(t, &vec_last(&a->steps).moves, a->moves[group.items[i]]);
    a->step_of[group.items[i]] = (int)a->steps.count - 1;
  }
}

typedef struct summary {
  task *task;
  step *step;
  bool *given; // by the step's earlier moves
} summary;

static void note_use(void *context, int atom) {
  summary *s = context;
  if (!s->given[atom])
    vec_push(s->task, &s->step->uses, atom);
}

// The flags are clear before and after.
static void summarise(const model *m, step *s, bool *given, bool *cited) {
  task *t = m->subject.task;
  for (const move *made = s->moves.items; made < vec_end(&s->moves); made++) {
    move_visit_needs(m, made, note_use, &(summary){t, s, given});
    move_mark_constraints(m, made, cited);
    s->absurd |= made->absurd;
    for (size_t i = 0; i < made->gives.count; i++) {
      given[made->gives.items[i]] = true;
      vec_push(t, &s->gives, made->gives.items[i]);
    }
    task_poll(t);
  }
  int_list_sort(&s->uses);
  int_list_sort(&s->gives);
  for (size_t i = 0; i < s->gives.count; i++)
    given[s->gives.items[i]] = false;
  if (s->absurd)
    s->gives.count = 0;
  for (int c = 0; c < m->constraint_count; c++) {
    if (cited[c])
      vec_push(t, &s->constraints, c);
    cited[c] = false;
  }
}

step_list steps_of(const model *m, const argument *whole) {
  task *t = m->subject.task;
  size_t count = whole->moves.count;
  arranger a = {.model = m,
                .moves = whole->moves.items,
                .giver = NEW_ARRAY(t, int, (size_t)m->atom_count),
                .parents = NEW_ARRAY(t, int_list, count),
                .step_of = NEW_ARRAY(t, int, count)};
  memset(a.giver, -1, (size_t)m->atom_count * sizeof(int));
  memset(a.step_of, -1, count * sizeof(int));
  for (int i = 0; i < (int)count && m->tactics->givens_first; i++)
    if (move_is_given(&a.moves[i]) && move_settles(m, &a.moves[i]))
      place(&a, with_preface(&a, i));
  for (a.current = 0; a.current < (int)count; a.current++) {
    const move *made = &a.moves[a.current];
    move_visit_needs(m, made, note_parent, &a);
    for (size_t i = 0; i < made->gives.count; i++)
      a.giver[made->gives.items[i]] = a.current;
    if (move_settles(m, made) && a.step_of[a.current] == -1)
      place(&a, with_preface(&a, a.current));
    task_poll(t);
  }
  for (size_t i = 0; i < count; i++)
    if (a.step_of[i] == -1)
      place(&a, with_preface(&a, (int)i));

  bool *given = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  bool *cited = NEW_ARRAY(t, bool, (size_t)m->constraint_count);
  for (size_t i = 0; i < a.steps.count; i++)
    summarise(m, &a.steps.items[i], given, cited);
  return a.steps;
}

static void set_flags(bool *flags, int_list which, bool value) {
  for (size_t i = 0; i < which.count; i++)
    flags[which.items[i]] = value;
}

void steps_confirm(const model *m, core_finder *finder, step_list steps) {
  task *t = m->subject.task;
  bool *atoms = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  bool *cited = NEW_ARRAY(t, bool, (size_t)m->constraint_count);
  uint64_t stop = core_finder_effort(finder) + BUDGET_CONFIRM_STEPS;
  for (size_t i = 0; i < steps.count && core_finder_effort(finder) < stop; i++) {
    const step *s = &steps.items[i];
    if (move_is_search(s->moves.items) || move_is_choice(s->moves.items))
      continue;
    ir_bool denial = s->absurd ? IR_TRUE : IR_FALSE;
    set_flags(atoms, s->gives, true);
    for (size_t k = 0; k < s->gives.count; k++)
      if (k == 0 || m->owners[s->gives.items[k]] != m->owners[s->gives.items[k - 1]])
        denial = ir_or(m->subject.graph, denial,
                       core_finder_among(m, m->owners[s->gives.items[k]], atoms));
    set_flags(atoms, s->gives, false);
    set_flags(atoms, s->uses, true);
    set_flags(cited, s->constraints, true);
    if (core_finder_ask(finder, (question){cited, atoms, denial, BUDGET_CONFIRM_ONE_STEP}) ==
        SOLVER_SAT)
      fail(t, FAULT_INTERNAL, "step %zu of the explanation does not follow", i + 1);
    set_flags(atoms, s->uses, false);
    set_flags(cited, s->constraints, false);
  }
}
