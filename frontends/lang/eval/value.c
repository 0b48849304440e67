// Making values. An open one is made only if some term within it is not constant, so whatever can
// be fixed is.

#include "frontends/lang/eval/operation.h"

#include <string.h>

enum { SMALL_NUMBERS = 128 };

const value value_undefined = {.kind = VALUE_UNDEFINED, .defined = &term_true};

static const value booleans[] = {
    {.kind = VALUE_BOOLEAN, .defined = &term_true},
    {.kind = VALUE_BOOLEAN, .defined = &term_true, .number = {.small = 1}}};

static const value *kept(task *t, value shape) {
  if (!shape.defined)
    shape.defined = &term_true;
  return task_copy(t, &shape, 1, sizeof shape);
}

// Fixed values

const value *value_boolean(bool truth) {
  return &booleans[truth];
}

const value *value_number(task *t, number a) {
  size_t bits = number_is_small(a)
                    ? 0
                    : number_bits(number_numerator(t, a)) + number_bits(number_denominator(t, a));
  return kept(t, (value){.kind = VALUE_NUMBER, .size = bits / 8 / BYTES_PER_ITEM, .number = a});
}

const value *value_exact(evaluator *ev, number a) {
  if (!number_is_small(a) || a.small < 0 || a.small >= SMALL_NUMBERS) {
    const value *v = value_number(ev->task, a);
    if (v->size)
      eval_expand(ev, v->size, NOWHERE);
    return v;
  }
  if (!ev->small_numbers)
    ev->small_numbers = NEW_ARRAY(ev->task, const value *, SMALL_NUMBERS);
  if (!ev->small_numbers[a.small])
    ev->small_numbers[a.small] = value_number(ev->task, a);
  return ev->small_numbers[a.small];
}

const value *value_string(task *t, const char *text) {
  return kept(t,
              (value){.kind = VALUE_STRING, .size = strlen(text) / BYTES_PER_ITEM, .text = text});
}

const value *value_object(task *t, const char *sort, const char *name, size_t index) {
  return kept(t, (value){.kind = VALUE_OBJECT, .text = name, .sort = sort, .index = index});
}

// Numbers and terms

static value open_number(value_kind kind, const term *numerator, const term *denominator) {
  return (value){.kind = kind, .open = true, .numerator = numerator, .denominator = denominator};
}

const value *value_of_condition(evaluator *ev, const term *condition) {
  if (term_is_constant(condition))
    return value_boolean(condition != &term_false);
  return kept(ev->task, open_number(VALUE_BOOLEAN, condition, &term_true));
}

const value *value_fraction(evaluator *ev, const term *numerator, const term *denominator) {
  if (denominator == &term_false)
    return &value_undefined;
  if (term_is_constant(numerator) && term_is_constant(denominator))
    return value_exact(ev, number_divide(ev->task, numerator->least, denominator->least));
  return kept(ev->task, open_number(VALUE_NUMBER, numerator, denominator));
}

const value *value_of_integer(evaluator *ev, const term *integer) {
  return value_fraction(ev, integer, &term_true);
}

// With a case there is no table, and a constant other than 0 and 1 belongs to none.
static const term *constant(evaluator *ev, number a) {
  if (ev->terms || (number_is_small(a) && (a.small == 0 || a.small == 1)))
    return term_constant(ev->terms, a);
  return task_copy(ev->task, &(term){.kind = TERM_CONSTANT, .least = a, .greatest = a}, 1,
                   sizeof(term));
}

const term *value_term(evaluator *ev, const value *v) {
  return v->open ? v->numerator : constant(ev, number_numerator(ev->task, v->number));
}

const term *value_denominator(evaluator *ev, const value *v) {
  return v->open ? v->denominator : constant(ev, number_denominator(ev->task, v->number));
}

const value *value_count(evaluator *ev, const term *const *conditions, size_t count) {
  if (ev->terms)
    return value_of_integer(ev, term_sum(ev->terms, conditions, count));
  int64_t holding = 0;
  for (size_t i = 0; i < count; i++)
    holding += conditions[i] == &term_true;
  return value_exact(ev, number_of(holding));
}

// Lists and choices

// Values may share what they hold, so a short text can describe a vast one. The limits keep every
// walk over a value short and shallow.
const value *value_compound(evaluator *ev, value shape) {
  uint64_t size = shape.count;
  size_t depth = 0;
  shape.open |= shape.kind == VALUE_CHOICE || shape.present;
  for (size_t i = 0; i < shape.count; i++) {
    shape.open |= shape.items[i]->open;
    shape.holed |= shape.items[i]->holed || value_defined(shape.items[i]) != &term_true;
    size += shape.items[i]->size;
    if (shape.items[i]->depth > depth)
      depth = shape.items[i]->depth;
  }
  task_limit(ev->task, LIMIT_EXPANSION, size, ev->blame);
  task_limit(ev->task, LIMIT_NESTING, depth + 1, ev->blame);
  shape.size = (uint32_t)size;
  shape.depth = (uint16_t)(depth + 1);
  return kept(ev->task, shape);
}

const value *value_list(evaluator *ev, const value *const *items, const term *const *present,
                        size_t count) {
  site at = {.ev = ev};
  gathering list = {0};
  vec_reserve(ev->task, &list.items, count);
  for (size_t i = 0; i < count; i++)
    gather(&at, &list, items[i], present ? present[i] : &term_true);
  return gathered(ev, &list);
}

// Undefined values

const value *value_where(evaluator *ev, const value *v, const term *condition) {
  if (condition == &term_true)
    return v;
  if (condition == &term_false || v->kind == VALUE_UNDEFINED)
    return &value_undefined;
  value shape = *v;
  if (value_is_numeric(v))
    shape = open_number(v->kind, value_term(ev, v), value_denominator(ev, v));
  else if (value_is_atom(v))
    shape = *value_compound(ev, (value){.kind = VALUE_CHOICE,
                                        .items = task_copy(ev->task, &v, 1, sizeof v),
                                        .count = 1,
                                        .selector = &term_false});
  shape.open = true;
  shape.defined = term_and(ev->terms, v->defined, condition);
  return kept(ev->task, shape);
}

const term *value_whole(evaluator *ev, const value *v) {
  if (!v->holed)
    return value_defined(v);
  eval_expand(ev, v->count / 8, NOWHERE);
  term_vec needs = {0};
  for (size_t i = 0; i < v->count; i++) {
    const term *whole = value_whole(ev, v->items[i]);
    if (whole == &term_true)
      continue;
    const term *there = v->kind == VALUE_LIST
                            ? list_has(v, i)
                            : term_equal(ev->terms, v->selector, term_small(ev->terms, (int64_t)i));
    vec_push(ev->task, &needs, term_or(ev->terms, term_not(ev->terms, there), whole));
  }
  return term_and(ev->terms, v->defined, term_all(ev->terms, needs.items, needs.count));
}

// From open to fixed

static const value *settle_list(task *t, const value *list, term_reader *read, void *context) {
  const value **items = NEW_ARRAY(t, const value *, list->count);
  value shape = {.kind = VALUE_LIST,
                 .holed = list->holed,
                 .depth = list->depth,
                 .size = list->size,
                 .items = items};
  for (size_t i = 0; i < list->count; i++)
    if (!list->present || number_sign(read(context, list->present[i])))
      items[shape.count++] = value_settle(t, list->items[i], read, context);
  return kept(t, shape);
}

const value *value_settle(task *t, const value *v, term_reader *read, void *context) {
  task_poll(t);
  if (!v->open)
    return v;
  if (v->defined != &term_true && !number_sign(read(context, v->defined)))
    return &value_undefined;
  if (v->kind == VALUE_LIST)
    return settle_list(t, v, read, context);
  if (v->kind == VALUE_CHOICE)
    return value_settle(t, v->items[read(context, v->selector).small], read, context);
  number a = read(context, v->numerator);
  if (v->kind == VALUE_BOOLEAN)
    return value_boolean(number_sign(a));
  if (v->denominator != &term_true)
    a = number_divide(t, a, read(context, v->denominator));
  return value_number(t, number_copy(t, a));
}
