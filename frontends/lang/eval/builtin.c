// The functions that every kind of puzzle has.

#include "frontends/lang/eval/builtin.h"

#include <string.h>

// The list that a function is about: its one argument, or else all of them.
static const value *list_argument(const site *at, const value *const *arguments) {
  if (at->expr->count > 1)
    return value_list(at->ev, arguments, NULL, at->expr->count);
  site first = site_of_operand(at, 0);
  return list_required(&first, arguments[0]);
}

static const value *over_list(const site *at, const value *const *arguments, operation *apply) {
  const value *list = list_argument(at, arguments);
  eval_expand(at->ev, list->kind == VALUE_LIST ? list->count / 4 : 0, NOWHERE);
  return spread(at, apply, list, NULL);
}

// Lists of conditions

// For each item, that it is there and its truth is `wanted`.
static const term **items_that_are(const site *at, const value *list, bool wanted) {
  evaluator *ev = at->ev;
  site items = {ev, at->expr->operands[0], at->op};
  const term **each = NEW_ARRAY(ev->task, const term *, list->count);
  for (size_t i = 0; i < list->count; i++) {
    const term *truth = eval_truth(&items, list->items[i]);
    each[i] = term_and(ev->terms, list_has(list, i), wanted ? truth : term_not(ev->terms, truth));
  }
  return each;
}

static const value *all_hold(const site *at, const value *list, const value *none UNUSED) {
  terms *table = at->ev->terms;
  const term **each = items_that_are(at, list, false);
  for (size_t i = 0; i < list->count; i++)
    each[i] = term_not(table, each[i]);
  return value_of_condition(at->ev, term_all(table, each, list->count));
}

static const value *any_holds(const site *at, const value *list, const value *none UNUSED) {
  return value_of_condition(at->ev,
                            term_any(at->ev->terms, items_that_are(at, list, true), list->count));
}

static const value *count_holding(const site *at, const value *list, const value *none UNUSED) {
  return value_count(at->ev, items_that_are(at, list, true), list->count);
}

static const value *count_matches(const site *at, const value *within, const value *sought) {
  evaluator *ev = at->ev;
  if (within->kind == VALUE_STRING)
    return string_count(at, within, sought);
  if (within->kind != VALUE_LIST)
    site_refuse(at, "a list or a string to count in", within);
  eval_expand(ev, within->count, NOWHERE);
  const term **each = NEW_ARRAY(ev->task, const term *, within->count);
  for (size_t i = 0; i < within->count; i++)
    each[i] = term_and(ev->terms, list_has(within, i),
                       compare(&(site){ev, at->expr, OP_EQUAL}, within->items[i], sought));
  const term *whole = value_whole(ev, within);
  whole = term_and(ev->terms, whole, value_whole(ev, sought));
  return value_where(ev, value_count(ev, each, within->count), whole);
}

// Lists of numbers

static const value *added_up(const site *at, const value *list, const value *none UNUSED) {
  site adding = {at->ev, at->expr, OP_ADD};
  total sum = {0};
  for (size_t i = 0; i < list->count; i++)
    total_add(
        &adding, &sum,
        value_if(at->ev, list_has(list, i), list->items[i], value_exact(at->ev, number_of(0))));
  return total_value(&adding, &sum);
}

// By halves, so that the terms are as shallow as they can be.
static const value *product_of(const site *at, const value *list, size_t first, size_t count) {
  const value *one = value_exact(at->ev, number_of(1));
  if (count < 2)
    return count ? arithmetic(at, one,
                              value_if(at->ev, list_has(list, first), list->items[first], one))
                 : one;
  const value *a = product_of(at, list, first, count / 2);
  return arithmetic(at, a, product_of(at, list, first + count / 2, count - count / 2));
}

static const value *multiplied(const site *at, const value *list, const value *none UNUSED) {
  return product_of(&(site){at->ev, at->expr, OP_MULTIPLY}, list, 0, list->count);
}

typedef struct winner {
  const value *item;
  const term *exists;
} winner;

// A knock-out, so that the terms are as shallow as they can be. Of equals, the first wins.
static winner contest(const site *at, const value *list, size_t first, size_t count) {
  terms *table = at->ev->terms;
  if (count == 1)
    return (winner){list->items[first], list_has(list, first)};
  winner a = contest(at, list, first, count / 2);
  winner b = contest(at, list, first + count / 2, count - count / 2);
  const term *better = term_or(table, term_not(table, a.exists), compare(at, b.item, a.item));
  const value *item = value_if(at->ev, term_and(table, b.exists, better), b.item, a.item);
  return (winner){item, term_or(table, a.exists, b.exists)};
}

static const value *extreme(const site *call, const value *list, const value *none UNUSED) {
  const site *at =
      &(site){call->ev, call->expr, strcmp(call->expr->text, "min") ? OP_GREATER : OP_LESS};
  if (!list->count && site_is_certain(at))
    fail_at(at->ev->task, at->expr->where, "an empty list has no %s item",
            at->op == OP_LESS ? "least" : "greatest");
  if (!list->count)
    return &value_undefined;
  winner best = contest(at, list, 0, list->count);
  return value_where(at->ev, best.item,
                     term_and(at->ev->terms, best.exists, value_whole(at->ev, list)));
}

// Lists of lists

// An item that is no list stays as it is.
static const value *as_list(const site *at, const value *v, const value *none UNUSED) {
  return v->kind == VALUE_LIST ? v : value_list(at->ev, &v, NULL, 1);
}

// It is undefined where an item is.
static const value *flattened(const site *at, const value *list, const value *none UNUSED) {
  evaluator *ev = at->ev;
  gathering all = {0};
  term_vec defined = {0};
  for (size_t i = 0; i < list->count; i++) {
    const value *inner = spread(at, as_list, list->items[i], NULL);
    const term *there = list_has(list, i);
    vec_push(ev->task, &defined,
             term_or(ev->terms, term_not(ev->terms, there), value_defined(inner)));
    eval_expand(ev, inner->kind == VALUE_LIST ? inner->count / 4 : 0, NOWHERE);
    for (size_t k = 0; inner->kind == VALUE_LIST && k < inner->count; k++)
      gather(at, &all, inner->items[k], term_and(ev->terms, there, list_has(inner, k)));
  }
  return value_where(ev, gathered(ev, &all), term_all(ev->terms, defined.items, defined.count));
}

// The table

static const value *call_count(const site *at, const value *const *arguments) {
  if (at->expr->count == 1)
    return over_list(at, arguments, count_holding);
  warn_of_vain_search(at, at->expr->operands[0], arguments[0], arguments[1]);
  return spread(at, count_matches, arguments[0], arguments[1]);
}

static const value *length_of(const site *at, const value *v, const value *none UNUSED) {
  if (v->kind != VALUE_LIST && v->kind != VALUE_STRING)
    site_refuse(at, "a list or a string", v);
  return value_property(at, v, "length");
}

static const value *call_distinct(const site *at, const value *const *arguments) {
  const expr *written = at->expr->operands[0];
  bool rows_meant =
      at->expr->count > 1 || written->kind == EXPR_LIST || written->kind == EXPR_COMPREHENSION;
  if (!rows_meant && arguments[0]->open && value_is_grid(arguments[0]) && eval_may_warn(at)) {
    const char *grid = expr_text(at->ev->task, written);
    warn_at(at->ev->task, at->expr->where,
            "%s is a list of lists, so this says only that its rows differ; for its cells write "
            "distinct(flatten(%s)), and for its rows distinct([row for row in %s])",
            grid, grid, grid);
  }
  return value_of_condition(at->ev, compare_distinct(at, list_argument(at, arguments)));
}

const value *function_call(const function *f, const site *at, const value *const *arguments) {
  if (f->body)
    return f->body(at, arguments);
  if (f->of_list)
    return over_list(at, arguments, f->of_list);
  site first = site_of_operand(at, 0);
  return f->most == 1 ? spread(&first, f->of_values, arguments[0], NULL)
                      : spread(at, f->of_values, arguments[0], arguments[1]);
}

const function common_functions[] = {
    {"all", 1, 1, "all(list)", .of_list = all_hold},
    {"any", 1, 1, "any(list)", .of_list = any_holds},
    {"count", 1, 2, "count(list), count(list, item) or count(text, part)", .body = call_count},
    {"sum", 1, 1, "sum(list)", .of_list = added_up},
    {"min", 1, SIZE_MAX, "min(list)", .of_list = extreme},
    {"max", 1, SIZE_MAX, "max(list)", .of_list = extreme},
    {"len", 1, 1, "len(list) or len(text)", .of_values = length_of},
    {"distinct", 1, SIZE_MAX, "distinct(list)", .body = call_distinct},
    {"abs", 1, 1, "abs(number)", .of_values = arithmetic_abs},
    {"split", 2, 2, "split(text, separator)", .of_values = string_split},
    {"join", 2, 2, "join(list, separator)", .of_values = string_join},
    {"flatten", 1, 1, "flatten(list)", .of_list = flattened},
    {"product", 1, 1, "product(list)", .of_list = multiplied},
    {"int", 1, 1, "int(text)", .of_values = string_integer},
    {"connected", 1, 3, "connected(grid), connected(nodes, edges) or connected(nodes, edges, used)",
     .body = call_connected},
    {"loop", 2, 2, "loop(ends, used) or loop(across, down)", .body = call_loop},
    {"circuit", 1, 1, "circuit(next)", .body = call_circuit},
    {0},
};
