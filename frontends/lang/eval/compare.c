// Comparisons, which are where an undefined value stops: one with such an operand is false.

#include "base/intern.h"
#include "frontends/lang/eval/operation.h"

#include <string.h>

// Reading through a long string or number is work, though less than making it.
static void weigh(evaluator *ev, const value *v) {
  if (v->size && !v->depth)
    eval_expand(ev, v->size / 4, NOWHERE);
}

// Where an operation's result is true; not where it is undefined.
static const term *holds(evaluator *ev, const value *result) {
  if (result->kind == VALUE_UNDEFINED)
    return &term_false;
  return term_and(ev->terms, result->defined, value_term(ev, result));
}

// a/b against c/d is a*d against c*b, as denominators are positive.
static const term *cross(evaluator *ev, const value *a, const value *b,
                         const term *relation(terms *, const term *, const term *)) {
  const term *left = value_term(ev, a);
  const term *right = value_term(ev, b);
  const term *below_left = value_denominator(ev, a);
  const term *below_right = value_denominator(ev, b);
  if (below_left != below_right) {
    left = term_multiply(ev->terms, left, below_right);
    right = term_multiply(ev->terms, right, below_left);
  }
  return relation(ev->terms, left, right);
}

// Strings and objects as integers

static bool has_only_atoms(const value *v) {
  for (size_t i = 0; v->kind == VALUE_CHOICE && i < v->count; i++)
    if (!value_is_atom(v->items[i]))
      return false;
  return v->kind == VALUE_CHOICE || value_is_atom(v);
}

// Atoms are numbered as they are met, so unknowns over the same list come out as their variables.
static const term *atom_code(evaluator *ev, task *scratch, intern *codes, const value *v) {
  if (v->kind != VALUE_CHOICE) {
    const char *key = value_source(scratch, v);
    return term_small(ev->terms, (int64_t)intern_add(codes, key, strlen(key)));
  }
  eval_expand(ev, v->size, NOWHERE);
  const term **each = NEW_ARRAY(scratch, const term *, v->count);
  for (size_t i = 0; i < v->count; i++)
    each[i] = atom_code(ev, scratch, codes, v->items[i]);
  return term_select(ev->terms, v->selector, each, v->count);
}

static const term *atoms_differ(evaluator *ev, const value *const *items, size_t count) {
  task *scratch = task_open(ev->task);
  intern *codes = intern_new(scratch);
  const term **each = NEW_ARRAY(scratch, const term *, count);
  for (size_t i = 0; i < count; i++)
    each[i] = atom_code(ev, scratch, codes, items[i]);
  const term *result = term_distinct(ev->terms, each, count);
  task_close(scratch);
  return result;
}

// Equality, of values that are whole

static const term *same(const site *at, const value *a, const value *b);

static const term *same_lists(const site *at, const value *a, const value *b) {
  evaluator *ev = at->ev;
  const term *as_long = same(at, list_length(ev, a), list_length(ev, b));
  if (as_long == &term_false)
    return as_long;
  a = list_packed(at, a);
  b = list_packed(at, b);
  eval_expand(ev, a->count / 4, NOWHERE);
  term_vec needs = {0};
  for (size_t i = 0; i < a->count && i < b->count; i++) {
    const term *agree = same(at, a->items[i], b->items[i]);
    agree = term_or(ev->terms, term_not(ev->terms, list_has(a, i)), agree);
    if (agree == &term_false)
      return agree;
    if (agree != &term_true)
      vec_push(ev->task, &needs, agree);
  }
  return term_and(ev->terms, as_long, term_all(ev->terms, needs.items, needs.count));
}

static const value *same_options(const site *at, const value *a, const value *b) {
  return value_of_condition(at->ev, same(at, a, b));
}

static const term *same(const site *at, const value *a, const value *b) {
  evaluator *ev = at->ev;
  weigh(ev, a);
  if (value_is_numeric(a) && value_is_numeric(b))
    return a->open || b->open ? cross(ev, a, b, term_equal)
                              : term_small(ev->terms, number_compare(a->number, b->number) == 0);
  if (a->kind == VALUE_CHOICE && b->kind == VALUE_CHOICE && has_only_atoms(a) && has_only_atoms(b))
    return term_not(ev->terms, atoms_differ(ev, (const value *[]){a, b}, 2));
  if (a->kind == VALUE_CHOICE || b->kind == VALUE_CHOICE)
    return holds(ev, spread(at, same_options, a, b));
  if (a->kind != b->kind || a->kind == VALUE_UNDEFINED)
    return &term_false;
  return a->kind == VALUE_LIST ? same_lists(at, a, b)
                               : term_small(ev->terms, strcmp(a->text, b->text) == 0);
}

// Order and membership

static const value *precedes(const site *at, const value *a, const value *b) {
  weigh(at->ev, a);
  if (a->kind == VALUE_STRING && b->kind == VALUE_STRING)
    return value_boolean(strcmp(a->text, b->text) < 0);
  if (!value_is_numeric(a) || !value_is_numeric(b))
    fail_at(at->ev->task, at->expr->where, "%s and %s cannot be put in order",
            value_noun(at->ev->task, a), value_noun(at->ev->task, b));
  if (!a->open && !b->open)
    return value_boolean(number_compare(a->number, b->number) < 0);
  return value_of_condition(at->ev, cross(at->ev, a, b, term_less));
}

static const term *less(const site *at, const value *a, const value *b) {
  return holds(at->ev, spread(at, precedes, a, b));
}

static const term *among(const site *at, const value *item, const value *list) {
  evaluator *ev = at->ev;
  eval_expand(ev, list->count / 4, NOWHERE);
  term_vec ways = {0};
  for (size_t i = 0; i < list->count; i++) {
    const term *way = term_and(ev->terms, list_has(list, i), same(at, item, list->items[i]));
    if (way == &term_true)
      return way;
    if (way != &term_false)
      vec_push(ev->task, &ways, way);
  }
  return term_any(ev->terms, ways.items, ways.count);
}

static const value *within(const site *at, const value *part, const value *whole) {
  if (whole->kind == VALUE_LIST)
    return value_of_condition(at->ev, among(at, part, whole));
  if (whole->kind != VALUE_STRING)
    site_refuse(at, "a list or a string after 'in'", whole);
  if (part->kind != VALUE_STRING)
    site_refuse(at, "a string to look for in a string", part);
  weigh(at->ev, whole);
  return value_boolean(strstr(whole->text, part->text) != NULL);
}

static const term *relation(const site *at, const value *a, const value *b) {
  terms *table = at->ev->terms;
  switch (at->op) {
  case OP_EQUAL:
    return same(at, a, b);
  case OP_UNEQUAL:
    return term_not(table, same(at, a, b));
  case OP_LESS:
    return less(at, a, b);
  case OP_AT_MOST:
    return term_not(table, less(at, b, a));
  case OP_GREATER:
    return less(at, b, a);
  case OP_AT_LEAST:
    return term_not(table, less(at, a, b));
  default:
    return holds(at->ev, spread(at, within, a, b));
  }
}

const term *compare(const site *at, const value *a, const value *b) {
  const term *needs[3];
  needs[0] = value_whole(at->ev, a);
  needs[1] = value_whole(at->ev, b);
  needs[2] = relation(at, a, b);
  return term_all(at->ev->terms, needs, COUNT_OF(needs));
}

// `v` if it is an integer, and undefined if it is anything else.
static const value *only_integer(const site *at, const value *v, const value *none UNUSED) {
  if (!value_is_numeric(v))
    return &value_undefined;
  return value_where(at->ev, v, arithmetic_is_integer(at->ev, v));
}

const term *compare_in_range(const site *at, const value *v, const value *first,
                             const value *last) {
  site at_most = {at->ev, at->expr, OP_AT_MOST};
  v = spread(at, only_integer, v, NULL);
  const term *from_first = compare(&at_most, first, v);
  return term_and(at->ev->terms, from_first, compare(&at_most, v, last));
}

// distinct()

static bool fixed_items_differ(evaluator *ev, const value *list, task *scratch) {
  intern *seen = intern_new(scratch);
  for (size_t i = 0; i < list->count; i++) {
    const value *item = list->items[i];
    task_poll(ev->task);
    bool small = value_is_numeric(item) && number_is_small(item->number);
    const char *text = small ? NULL : value_source(scratch, item);
    int64_t key[] = {0, item->number.small}; // no text starts with a NUL
    if ((text ? intern_add(seen, text, strlen(text)) : intern_add(seen, key, sizeof key)) != i)
      return false;
  }
  return true;
}

static const term *pairs_differ(const site *at, const value *list) {
  evaluator *ev = at->ev;
  eval_expand(ev, (uint64_t)list->count * list->count / 2, NOWHERE);
  term_vec clashes = {0};
  for (size_t i = 0; i < list->count; i++)
    for (size_t j = 0; j < i; j++) {
      const term *all[] = {list_has(list, j), list_has(list, i),
                           same(at, list->items[j], list->items[i])};
      vec_push(ev->task, &clashes, term_all(ev->terms, all, COUNT_OF(all)));
    }
  return term_not(ev->terms, term_any(ev->terms, clashes.items, clashes.count));
}

static const term *items_differ(const site *at, const value *list) {
  evaluator *ev = at->ev;
  bool integers = !list->present;
  bool atoms = !list->present;
  for (size_t i = 0; i < list->count; i++) {
    integers &=
        value_is_numeric(list->items[i]) && arithmetic_is_integer(ev, list->items[i]) == &term_true;
    atoms &= has_only_atoms(list->items[i]);
  }
  if (!list->open && list->depth == 1) {
    task *scratch = task_open(ev->task);
    bool differ = fixed_items_differ(ev, list, scratch);
    task_close(scratch);
    return term_small(ev->terms, differ);
  }
  if (!integers)
    return atoms ? atoms_differ(ev, list->items, list->count) : pairs_differ(at, list);
  const term **each = NEW_ARRAY(ev->task, const term *, list->count);
  for (size_t i = 0; i < list->count; i++)
    each[i] = value_term(ev, arithmetic_floor(ev, list->items[i]));
  return term_distinct(ev->terms, each, list->count);
}

const term *compare_distinct(const site *at, const value *list) {
  const term *whole = value_whole(at->ev, list);
  if (whole == &term_false)
    return whole;
  eval_expand(at->ev, list->size, NOWHERE);
  return term_and(at->ev->terms, whole, items_differ(at, list));
}

// Values as conditions

static const value *strict_truth(const site *at, const value *v, const value *none UNUSED) {
  if (v->kind != VALUE_BOOLEAN)
    site_refuse(at, "a condition", v);
  return v;
}

static const value *loose_truth(const site *at, const value *v, const value *none UNUSED) {
  evaluator *ev = at->ev;
  if (v->kind == VALUE_NUMBER)
    return value_of_condition(ev, term_not(ev->terms, same(at, v, value_boolean(false))));
  if (value_is_atom(v))
    return value_boolean(*v->text);
  return strict_truth(at, v, NULL);
}

const term *value_truth(const site *at, const value *v, bool loosely) {
  if (v->kind != VALUE_BOOLEAN)
    v = spread(at, loosely ? loose_truth : strict_truth, v, NULL);
  return holds(at->ev, v);
}
