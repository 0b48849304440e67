// The table of SMCDEL's files. `solve` answers the queries. To the other operations the file is a
// puzzle whose answers are its states.

#include "frontends/frontend.h"

#include "base/budget.h"
#include "base/text.h"
#include "frontends/smcdel/smcdel.h"
#include "ir/domain.h"

#include <inttypes.h>
#include <stdlib.h>

static void *parse(task *t, const source *text, const settings *changes) {
  if (changes->param_count)
    fail(t, FAULT_INPUT, "an SMCDEL file has no params, so '%s' cannot be set",
         changes->params[0].name);
  return smcdel_parse(t, text);
}

// Queries

// The numbers of the true variables, ascending.
typedef int64_list state;

static int compare_states(const void *first, const void *second) {
  const state *a = first, *b = second;
  for (size_t i = 0; i < a->count && i < b->count; i++)
    if (a->items[i] != b->items[i])
      return a->items[i] < b->items[i] ? -1 : 1;
  return (a->count > b->count) - (a->count < b->count);
}

static void list_states(task *t, const checker *c, const smcdel_query *q, json_t *list) {
  size_t width = c->file->variables.count;
  bdd *where = bdd_held(t, c->manager, 1);
  *where = bdd_and(c->manager, checker_where(c, q->form), checker_law(c));
  number count = bdd_count(t, c->manager, *where, width);
  const uint64_t most = task_allowance(t, LIMIT_EXPANSION);
  uint64_t items = count_capped(count);
  VEC(state) states = {0};
  bdd_walk *walk =
      bdd_walk_new(t, c->manager, *where, (bdd_course){.levels = c->level_of, .count = width});
  for (const bool *values; (values = bdd_walk_next(walk));) {
    if (items > most)
      fail_at(t, q->where,
              "too large: this holds in %s states, and their list would pass the limit of %" PRIu64
              " items (--max expansion=N sets it)",
              number_text(t, count, 10), most);
    state one = {0};
    for (size_t i = 0; i < width; i++)
      if (values[i])
        vec_push(t, &one, c->file->variables.items[i]);
    values_sort(&one);
    vec_push(t, &states, one);
    items += one.count;
  }
  if (states.count)
    qsort(states.items, states.count, sizeof *states.items, compare_states);
  for (size_t i = 0; i < states.count; i++) {
    json_t *one = json_push(t, list, json_array());
    for (size_t k = 0; k < states.items[i].count; k++)
      json_push(t, one, json_integer(states.items[i].items[k]));
  }
}

static bool is_true(task *t, const checker *c, const smcdel_query *q) {
  bdd where = checker_where(c, q->form);
  if (q->kind == QUERY_VALID)
    return bdd_and(c->manager, checker_law(c), bdd_not(where)) == BDD_FALSE;
  bool *values = NEW_ARRAY(t, bool, c->file->variables.count);
  for (size_t i = 0; i < q->state.count; i++)
    values[bdd_position(c->level_of[q->state.items[i]])] = true;
  return bdd_holds(c->manager, where, values);
}

static void show_result(task *t, const char *text, const json_t *result, page *out) {
  page_gap(out);
  page_say(out, TONE_STRONG, "%s", text);
  if (json_is_boolean(result))
    page_say(out, json_is_true(result) ? TONE_GOOD : TONE_BAD,
             json_is_true(result) ? "True" : "False");
  else if (!json_array_size(result))
    page_say(out, TONE_BAD, "In no state");
  for (size_t i = 0; i < json_array_size(result); i++)
    page_say(out, TONE_PLAIN, "%s", json_text(t, json_array_get(result, i)));
}

static void answer_queries(void *puzzle, const report *out) {
  const smcdel_file *file = puzzle;
  const checker *c = smcdel_checker(puzzle);
  json_t *all = out->json ? json_put(out->task, out->json, "queries", json_array()) : NULL;
  if (out->page && !file->queries.count)
    page_say(out->page, TONE_PLAIN, "The file has no queries.");
  for (size_t i = 0; i < file->queries.count; i++) {
    const smcdel_query *q = &file->queries.items[i];
    task *t = task_open(out->task);
    json_t *object = all ? json_push(t, all, json_object()) : json_keep(t, json_object());
    json_put(t, object, "text", json_string(q->text));
    json_t *result =
        json_put(t, object, "result",
                 q->kind == QUERY_WHERE ? json_array() : json_boolean(is_true(t, c, q)));
    if (q->kind == QUERY_WHERE)
      list_states(t, c, q, result);
    if (out->page)
      show_result(t, q->text, result, out->page);
    task_close(t);
  }
}

// States as answers

typedef struct lowering {
  const checker *checker;
  ir_bool *unknowns;
} lowering;

static ir_bool unknown_at(void *context, bdd_level level) {
  const lowering *l = context;
  return l->unknowns[l->checker->variable_at[bdd_position(level)]];
}

static const char *name_of(task *t, const smcdel_file *file, size_t variable) {
  return text_format(t, "%" PRId64, file->variables.items[variable]);
}

static const char *lower(void *puzzle, ir *g, bool presolve UNUSED) {
  const smcdel_file *file = puzzle;
  task *t = ir_task(g);
  lowering l = {smcdel_checker(puzzle), NEW_ARRAY(t, ir_bool, file->variables.count)};
  for (size_t i = 0; i < file->variables.count; i++)
    l.unknowns[i] = ir_new_bool(g, (ir_variable){.name = name_of(t, file, i)});
  const ir_bool law = bdd_lower(g, l.checker->manager, checker_law(l.checker), unknown_at, &l);
  ir_require(g, (ir_constraint){.holds = law, .name = "law", .sentence = "The law holds"});
  return NULL;
}

static number count_states(void *puzzle, bool by_case UNUSED) {
  const checker *c = smcdel_checker(puzzle);
  return bdd_count(c->file->task, c->manager, checker_law(c), c->file->variables.count);
}

// A form of the law, which has no knowledge in it. `bound` of a quantifier's variables are set.
// Quantifiers use up `steps`, and once those have run out the result means nothing.
static bool holds(const form *f, int64_t *values, size_t bound, int64_t *steps) {
  if (f->kind == FORM_VARIABLE)
    return values[f->about.items[0]];
  if (f->kind == FORM_FORALL && bound < f->about.count) {
    bool always = (*steps -= (int64_t)f->size) > 0 && holds(f, values, bound + 1, steps);
    values[f->about.items[bound]] ^= 1;
    always = always && holds(f, values, bound + 1, steps);
    values[f->about.items[bound]] ^= 1;
    return always;
  }
  size_t trues = 0;
  for (size_t i = 0; i < f->operands.count; i++)
    trues += holds(f->operands.items[i], values, 0, steps);
  return f->kind == FORM_NOT      ? trues == 0
         : f->kind == FORM_OR     ? trues > 0
         : f->kind == FORM_XOR    ? trues % 2 == 1
         : f->kind == FORM_ONE_OF ? trues == 1
                                  : trues == f->operands.count;
}

static bool recheck(void *puzzle, task *scratch, const int64_t *values) {
  const smcdel_file *file = puzzle;
  int64_t steps = BUDGET_RECHECK;
  int64_t *copy = task_copy(scratch, values, file->variables.count, sizeof *values);
  return holds(file->law, copy, 0, &steps) || steps <= 0;
}

static void answer(void *puzzle, task *scratch, const int64_t *values, json_t *object) {
  const smcdel_file *file = puzzle;
  for (size_t i = 0; i < file->variables.count; i++)
    json_put(scratch, object, name_of(scratch, file, i), json_boolean(values[i]));
}

static void show_answer(void *puzzle, task *scratch, const int64_t *values, page *out) {
  const smcdel_file *file = puzzle;
  buffer text = {.task = scratch};
  for (size_t i = 0; i < file->variables.count; i++)
    if (values[i])
      buffer_printf(&text, "%s%s", text.length ? "," : "", name_of(scratch, file, i));
  page_say(out, TONE_PLAIN, "[%s]", buffer_text(&text));
}

const frontend smcdel_frontend = {
    .kind = "smcdel",
    .foreign = true,
    .recognise = smcdel_recognise,
    .parse = parse,
    .answer_queries = answer_queries,
    .lower = lower,
    .count = count_states,
    .recheck = recheck,
    .answer = answer,
    .show_answer = show_answer,
};
