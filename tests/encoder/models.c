// See models.h.

#include "tests/encoder/models.h"

#include "backends/enumerate.h"

#include <stdlib.h>

typedef struct listing {
  const encoded *code;
  VEC(int64_t *) cases; // each with its length before it
} listing;

static void keep_case(void *context, const bool *model) {
  listing *l = context;
  task *t = l->code->formula->task;
  int64_t *values = NEW_ARRAY(t, int64_t, l->code->unknown_count + 1);
  values[0] = (int64_t)l->code->unknown_count;
  encoded_read_case(l->code, model, values + 1);
  vec_push(t, &l->cases, values + 1);
}

static int compare_cases(const void *a, const void *b) {
  const int64_t *x = *(int64_t *const *)a, *y = *(int64_t *const *)b;
  for (int64_t i = 0; i < x[-1]; i++)
    if (x[i] != y[i])
      return x[i] < y[i] ? -1 : 1;
  return 0;
}

static model_list list_models(const encoded *code, projection distinct) {
  listing l = {.code = code};
  enumeration request = {code->formula, distinct, .jobs = 1, .found = keep_case, .context = &l};
  enumerate(code->formula->task, &request);
  if (l.cases.count)
    qsort(l.cases.items, l.cases.count, sizeof *l.cases.items, compare_cases);
  return (model_list){l.cases.items, l.cases.count};
}

model_list all_models(const encoded *code) {
  task *t = code->formula->task;
  size_t count = (size_t)code->formula->variable_count;
  lit_span *choices = NEW_ARRAY(t, lit_span, count);
  for (int v = 1; v <= (int)count; v++)
    choices[v - 1] = (lit_span){task_copy(t, (int[]){-v, v}, 2, sizeof(int)), 2};
  return list_models(code, (projection){choices, count});
}

uint64_t count_answers(ir *g, compile_options options) {
  const problem *p = problem_of(g, &options);
  return p->code ? list_models(p->code, p->code->answers).count
                 : (uint64_t)p->presolved.count.small;
}

void require(ir *g, ir_bool condition) {
  ir_require(g, (ir_constraint){.holds = condition, .name = "test"});
}

ir_int new_unknown(ir *g, int64_t least, int64_t greatest) {
  return ir_new_int(g, (ir_variable){.name = "x", .least = least, .greatest = greatest});
}

const ir_int *new_distinct(ir *g, size_t count, int64_t least, int64_t greatest) {
  ir_int *items = NEW_ARRAY(ir_task(g), ir_int, count);
  for (size_t i = 0; i < count; i++)
    items[i] = new_unknown(g, least, greatest);
  require(g, ir_distinct(g, items, count));
  return items;
}
