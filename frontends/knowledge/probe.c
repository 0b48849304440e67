// Evaluation at one world, for answers and explanations. Only knowledge operators look at other
// worlds, and the model answers for those.

#include "frontends/knowledge/probe.h"

#include "frontends/knowledge/exact.h"

typedef struct probe {
  task *task;
  const stage *at;
  const int64_t *world;
  intern *seen; // numbers moments with their places in `results`; NULL until one is needed
  VEC(number) results;
} probe;

static number read_at(probe *p, const term *a, const stage *at);

static number apply(probe *p, moment now) {
  const term *a = now.term;
  if (a->kind == TERM_SELECT) { // a table has many options, so read only the one that is taken
    number choice = read_at(p, a->operands[0], now.stage);
    bool taken = number_is_small(choice) && (uint64_t)choice.small < a->count - 1;
    return taken ? read_at(p, a->operands[1 + choice.small], now.stage) : number_of(0);
  }
  number *operands = NEW_ARRAY(p->task, number, a->count);
  for (size_t i = 0; i < a->count; i++) {
    operands[i] = read_at(p, a->operands[i], now.stage);
    if (a->kind == (operands[i].small ? TERM_OR : TERM_AND)) // the rest may be costly
      return operands[i];
  }
  return exact_apply(p->task, a, operands);
}

static number read_at(probe *p, const term *a, const stage *at) {
  moment now = moment_of(a, at);
  if (term_is_constant(now.term))
    return now.term->least;
  if (now.term->kind == TERM_VARIABLE)
    return number_of(p->world[now.term->variable]);
  if (moment_is_knowledge(now))
    return number_of(worlds_has(stage_truth(now.stage, now.term), p->world));

  if (!p->seen)
    p->seen = intern_new(p->task);
  size_t id = intern_add(p->seen, &now, sizeof now);
  if (id >= p->results.count) {
    task_poll(p->task);
    vec_push(p->task, &p->results, number_of(0));
    number result = apply(p, now);
    p->results.items[id] = result;
  }
  return p->results.items[id];
}

static number read_term(void *context, const term *a) {
  probe *p = context;
  return read_at(p, a, p->at);
}

number probe_term(task *t, const stage *at, const int64_t *world, const term *a) {
  return read_term(&(probe){.task = t, .at = at, .world = world}, a);
}

const value *probe_value(task *t, const stage *at, const int64_t *world, const value *v) {
  return value_settle(t, v, read_term, &(probe){.task = t, .at = at, .world = world});
}

int probe_compare(task *t, const stage *at, term_list keys, const int64_t *a, const int64_t *b) {
  task *scratch = task_open(t);
  int order = 0;
  for (size_t i = 0; !order && i < keys.count; i++)
    order = number_compare(probe_term(scratch, at, a, keys.items[i]),
                           probe_term(scratch, at, b, keys.items[i]));
  task_close(scratch);
  return order;
}
