// Checks a solution by a route that shares nothing with the one that found it: no set of worlds, no
// grouping and no stage. A term is evaluated at one case, straight from its definition, and to know
// is to have gone through every case that looks the same.
//
// That takes a time that grows with the cases, so it is given up past a budget. The lines that do
// not speak of knowledge are judged from their text all the same.

#include "base/budget.h"
#include "frontends/knowledge/exact.h"
#include "frontends/knowledge/knowledge.h"
#include "frontends/knowledge/probe.h"

enum { DEPTH_MOST = 1000, STEPS_PER_TERM = 8 };

// The state of affairs after some lines.
typedef struct history history;
struct history {
  const history *previous; // NULL at the start
  const term *announced;
  revelation shown; // if nothing was announced
};

// A case is its number in `cases`. Once `steps` have run out, results mean nothing.
typedef struct definitions {
  task *task;
  const knowledge *k;
  history *moments; // the start, then one after each announcement
  intern *cases, *questions;
  VEC(number) answers;
  int64_t steps;
  size_t depth;
} definitions;

typedef VEC(size_t) case_list;

static number value_at(definitions *d, const term *a, const history *now, size_t at);

static bool holds(definitions *d, const term *a, const history *now, size_t at) {
  return number_sign(value_at(d, a, now, at)) != 0;
}

static const int64_t *values_of(const definitions *d, size_t at) {
  return intern_key(d->cases, at, NULL);
}

static size_t case_of(const definitions *d, const int64_t *values) {
  return intern_add(d->cases, values, d->k->program->variables.count * sizeof *values);
}

static bool is_left(definitions *d, const history *now, size_t at) {
  return holds(d, NULL, now, at);
}

static bool survives(definitions *d, const history *now, size_t at) {
  if (now->previous)
    return is_left(d, now->previous, at) &&
           (!now->announced || holds(d, now->announced, now->previous, at));
  for (size_t i = 0; i < d->k->givens.count; i++)
    if (!holds(d, d->k->givens.items[i].condition, now, at))
      return false;
  return true;
}

// Looking alike

static bool agree(definitions *d, term_list keys, const history *now, size_t a, size_t b) {
  for (size_t i = 0; i < keys.count; i++)
    if (number_compare(value_at(d, keys.items[i], now, a), value_at(d, keys.items[i], now, b)))
      return false;
  return true;
}

static bool is_doubt(definitions *d, team agents, const history *now, size_t at, size_t other) {
  for (size_t i = 0; i < agents.count; i++)
    if (!agree(d, d->k->sights[agents.agents[i]], now, at, other))
      return false;
  if (!is_left(d, now, other))
    return false;
  for (; now->previous && d->steps-- > 0; now = now->previous)
    if (revelation_reaches(&now->shown, agents) &&
        !agree(d, now->shown.keys, now->previous, at, other))
      return false;
  return true;
}

// The worlds that the agents cannot tell from one. Unknowns that they see are not even varied.
static case_list doubts(task *t, definitions *d, team agents, const history *now, size_t at) {
  const program *p = d->k->program;
  bool *seen = NEW_ARRAY(t, bool, p->variables.count);
  for (size_t i = 0; i < agents.count; i++) {
    const term_list sight = d->k->sights[agents.agents[i]];
    for (size_t k = 0; k < sight.count; k++)
      if (sight.items[k]->kind == TERM_VARIABLE)
        seen[sight.items[k]->variable] = true;
  }
  uint64_t count = 1;
  for (size_t v = 0; v < p->variables.count && count <= BUDGET_RECHECK_CASES; v++)
    count *= seen[v] ? 1 : values_count(&p->variables.items[v].about);
  d->steps = count <= BUDGET_RECHECK_CASES ? d->steps : 0;

  case_list found = {0};
  int64_t *values = task_copy(t, values_of(d, at), p->variables.count, sizeof *values);
  for (uint64_t turn = 0; turn < count && d->steps > 0; turn++) {
    for (size_t v = 0, rest = (size_t)turn; v < p->variables.count; v++, d->steps--) {
      const ir_variable *about = &p->variables.items[v].about;
      values[v] = seen[v] ? values[v] : values_at(about, rest % values_count(about));
      rest /= seen[v] ? 1 : values_count(about);
    }
    const size_t other = case_of(d, values);
    if (is_doubt(d, agents, now, at, other))
      vec_push(t, &found, other);
  }
  return found;
}

// The worlds at the end of any chain of doubts.
static case_list reachable(task *t, definitions *d, team agents, const history *now, size_t at) {
  case_list found = {0};
  intern *reached = intern_new(t);
  vec_push(t, &found, at);
  intern_add(reached, &at, sizeof at);
  for (size_t i = 0; i < found.count * agents.count && d->steps > 0; i++) {
    const team one = {&agents.agents[i % agents.count], 1};
    const case_list next = doubts(t, d, one, now, found.items[i / agents.count]);
    for (size_t k = 0; k < next.count; k++)
      if (intern_add(reached, &next.items[k], sizeof at) == found.count)
        vec_push(t, &found, next.items[k]);
  }
  return found;
}

// Terms

static bool is_known(definitions *d, const term *a, const history *now, size_t at) {
  task *scratch = task_open(d->task);
  const case_list others =
      (a->kind == TERM_COMMON ? reachable : doubts)(scratch, d, team_of(a), now, at);
  bool known = true;
  for (size_t i = 0; known && i < others.count; i++)
    known = a->kind == TERM_KNOWS_VALUE ? agree(d, operands_of(a), now, at, others.items[i])
                                        : holds(d, a->operands[0], now, others.items[i]);
  task_close(scratch);
  return known;
}

static number value_anew(definitions *d, const term *a, const history *now, size_t at) {
  if (a->kind == TERM_BEFORE)
    return value_at(d, a->operands[0], now->previous ? now->previous : now, at);
  if (a->kind == TERM_INITIALLY)
    return value_at(d, a->operands[0], &d->moments[0], at);
  if (a->kind == TERM_AFTER) {
    const history *then = task_copy(
        d->task, &(history){.previous = now, .announced = a->operands[0]}, 1, sizeof *then);
    return number_of(!holds(d, a->operands[0], now, at) || holds(d, a->operands[1], then, at));
  }
  if (a->kind >= TERM_KNOWS)
    return number_of(is_known(d, a, now, at));
  number *operands = NEW_ARRAY(d->task, number, a->count);
  for (size_t i = 0; i < a->count; i++)
    operands[i] = value_at(d, a->operands[i], now, at);
  return d->steps > 0 ? exact_apply(d->task, a, operands) : number_of(0);
}

// With no term, whether the case is a world that is left.
static number value_at(definitions *d, const term *a, const history *now, size_t at) {
  d->steps = d->depth < DEPTH_MOST ? d->steps - 1 : 0;
  if (a && !a->count)
    return term_is_constant(a) ? a->least : number_of(values_of(d, at)[a->variable]);
  if (d->steps <= 0)
    return number_of(0);
  d->steps -= STEPS_PER_TERM;
  const uintptr_t question[] = {(uintptr_t)a, (uintptr_t)(!a || a->modal ? now : NULL), at};
  const size_t known = intern_find(d->questions, question, sizeof question);
  if (known < d->answers.count)
    return d->answers.items[known];
  d->depth++;
  const number found = a ? value_anew(d, a, now, at) : number_of(survives(d, now, at));
  d->depth--;
  vec_reserve(d->task, &d->answers, 1);
  intern_add(d->questions, question, sizeof question);
  return d->answers.items[d->answers.count++] = found;
}

// The whole puzzle

static definitions *definitions_new(const knowledge *k) {
  const story *s = k->story;
  definitions *d = NEW(k->task, definitions);
  *d = (definitions){.task = k->task, .k = k, .steps = BUDGET_RECHECK};
  d->cases = intern_new(d->task);
  d->questions = intern_new(d->task);
  d->moments = NEW_ARRAY(d->task, history, s->spoken + 1);
  for (size_t i = 0; i < s->spoken; i++)
    d->moments[i + 1] =
        (history){&d->moments[i], s->lines.items[i].condition, s->lines.items[i].shown};
  return d;
}

// Whether the definitions agree that it is a solution, and on what it answers.
static bool follows(definitions *d, task *scratch, const int64_t *values) {
  const story *s = d->k->story;
  const history *end = &d->moments[s->spoken];
  const size_t at = case_of(d, values);
  bool right = is_left(d, end, at);
  for (size_t i = s->spoken; right && i < s->lines.count; i++) {
    const line *l = &s->lines.items[i];
    right = holds(d, l->condition, l->made_at ? &d->moments[l->made_at - 1] : end, at);
  }
  for (size_t i = 0; right && i < d->k->asked.count; i++) {
    const term *key = d->k->asked.items[i];
    right = !key->modal ||
            !number_compare(value_at(d, key, end, at), probe_term(scratch, s->end, values, key));
  }
  return right;
}

static bool meets_as_written(evaluator *direct, const line_list *lines) {
  for (size_t i = 0; i < lines->count; i++) {
    const line *l = &lines->items[i];
    if (l->condition && !l->condition->modal &&
        eval_condition(direct, l->step->statement->value, l->step->scope) != &term_true)
      return false;
  }
  return true;
}

bool knowledge_recheck(void *puzzle, task *scratch, const int64_t *values) {
  knowledge *k = puzzle;
  const story *s = knowledge_story(k);
  if (!worlds_has(s->solutions.worlds, values))
    return false;
  evaluator *direct = eval_case(k->program, scratch, values);
  if (!meets_as_written(direct, &k->givens) || !meets_as_written(direct, &s->lines))
    return false;
  if (!k->definitions)
    k->definitions = definitions_new(k);
  definitions *d = k->definitions;
  return d->steps <= 0 || follows(d, scratch, values) || d->steps <= 0;
}
