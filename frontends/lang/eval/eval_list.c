// Comprehensions and filters. An item whose test depends on the variables is kept, with that test
// as the condition that it is there.

#include "frontends/lang/eval/special_forms.h"
#include "frontends/lang/names.h"

typedef struct comprehension {
  site at;
  nest loops;
  gathering list;
  term_vec defined; // that each list looped over is, where it is reached
} comprehension;

static void run_clauses(comprehension *c, size_t next, const scope *names, const term *reached);

static void run_loop(comprehension *c, size_t next, const scope *names, const term *reached) {
  evaluator *ev = c->at.ev;
  const expr *loop = c->at.expr->operands[next];
  site source = {.ev = ev, .expr = loop->operands[0]};
  const value *list = list_required(&source, eval(ev, source.expr, names));
  if (value_defined(list) != &term_true)
    vec_push(ev->task, &c->defined,
             term_or(ev->terms, term_not(ev->terms, reached), value_defined(list)));
  if (list->kind == VALUE_UNDEFINED)
    return;
  bool directly_within = next > 1 && c->at.expr->operands[next - 1]->kind == EXPR_FOR;
  nest loops =
      nest_enter(ev->task, directly_within ? c->loops : (nest){0}, source.expr, names, list->count);
  for (size_t i = 0; i < list->count; i++) {
    eval_expand(ev, 1, c->at.expr->where);
    c->loops = loops;
    scope item = {.outer = names, .name = loop->pattern->text, .value = list->items[i]};
    const scope *inner = item.name ? &item : scope_with_pattern(ev->task, ev, loop->pattern, item);
    run_clauses(c, next + 1, inner, term_and(ev->terms, reached, list_has(list, i)));
  }
}

static void run_clauses(comprehension *c, size_t next, const scope *names, const term *reached) {
  evaluator *ev = c->at.ev;
  const expr *e = c->at.expr;
  if (reached == &term_false)
    return;
  task_limit(ev->task, LIMIT_NESTING, ev->depth++, e->where);
  ev->speculation += reached != &term_true;
  if (next == e->count)
    gather(&c->at, &c->list, eval(ev, e->operands[0], names), reached);
  else if (e->operands[next]->kind == EXPR_FOR)
    run_loop(c, next, names, reached);
  else
    run_clauses(c, next + 1, names,
                term_and(ev->terms, reached, eval_condition(ev, e->operands[next], names)));
  ev->speculation -= reached != &term_true;
  ev->depth--;
}

const value *eval_comprehension(evaluator *ev, const expr *e, const scope *names) {
  comprehension c = {.at = {.ev = ev, .expr = e}};
  run_clauses(&c, 1, names, &term_true);
  return value_where(ev, gathered(ev, &c.list),
                     term_all(ev->terms, c.defined.items, c.defined.count));
}

// The items that a filter looks at need not all have what it asks for, so it counts as speculation.
const value *eval_filter(evaluator *ev, const expr *e, const scope *names) {
  site source = {.ev = ev, .expr = e->operands[0]};
  const value *list = list_required(&source, eval(ev, source.expr, names));
  if (list->kind == VALUE_UNDEFINED)
    return list;
  eval_expand(ev, list->count, e->where);
  gathering kept = {0};
  ev->speculation++;
  for (size_t i = 0; i < list->count; i++) {
    scope item = {.outer = names, .name = ITEM_NAME, .value = list->items[i]};
    const term *passes = eval_condition(ev, e->operands[1], &item);
    gather(&source, &kept, list->items[i], term_and(ev->terms, list_has(list, i), passes));
  }
  ev->speculation--;
  return value_where(ev, gathered(ev, &kept), list->defined);
}
