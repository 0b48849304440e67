// Lists, and reaching into values with [] and a dot. A list whose length depends on the variables
// holds every item that it may have, each with the condition that it is there.

#include "frontends/lang/eval/operation.h"
#include "frontends/lang/names.h"

#include <string.h>

// Making lists

void gather(const site *at, gathering *list, const value *item, const term *present) {
  task *t = at->ev->task;
  if (present == &term_false)
    return;
  if (present != &term_true || list->present.count) {
    while (list->present.count < list->items.count)
      vec_push(t, &list->present, &term_true);
    vec_push(t, &list->present, present);
  }
  vec_push(t, &list->items, item);
}

const value *gathered(evaluator *ev, const gathering *list) {
  return value_compound(ev, (value){.kind = VALUE_LIST,
                                    .items = list->items.items,
                                    .count = list->items.count,
                                    .present = list->present.items});
}

const value *list_required(const site *at, const value *v) {
  for (size_t i = 0; v->kind == VALUE_CHOICE && i < v->count; i++)
    list_required(at, v->items[i]);
  if (v->kind != VALUE_LIST && v->kind != VALUE_UNDEFINED)
    site_refuse(at, "a list", v);
  return v;
}

// The integers from `first` to `last`, which need not be integers themselves.
static const value *integers_between(const site *at, const value *first, const value *last) {
  evaluator *ev = at->ev;
  task *t = ev->task;
  if (!value_is_numeric(first) || !value_is_numeric(last))
    site_refuse(at, "a number at each end of the range", value_is_numeric(first) ? last : first);
  const value *ceiling = arithmetic_negate(at, arithmetic_floor(ev, arithmetic_negate(at, first)));
  const term *from = value_term(ev, ceiling);
  const term *to = value_term(ev, arithmetic_floor(ev, last));
  number count = number_add(t, number_subtract(t, to->greatest, from->least), number_of(1));
  if (number_sign(count) < 0)
    count = number_of(0);
  eval_expand(ev, count_capped(count), at->expr->where);

  gathering list = {0};
  vec_reserve(t, &list.items, (size_t)count.small);
  for (int64_t i = 0; i < count.small; i++) {
    task_poll(t);
    const value *item = value_exact(ev, number_add(t, from->least, number_of(i)));
    const term *outside = &term_false;
    if (number_compare(item->number, from->greatest) < 0)
      outside = term_less(ev->terms, value_term(ev, item), from);
    if (number_compare(item->number, to->least) > 0)
      outside = term_or(ev->terms, outside, term_less(ev->terms, to, value_term(ev, item)));
    gather(at, &list, item, term_not(ev->terms, outside));
  }
  return gathered(ev, &list);
}

const value *list_range(const site *at, const value *first, const value *last) {
  return spread(at, integers_between, first, last);
}

// Lists with absent items

const value *list_length(evaluator *ev, const value *list) {
  if (!list->present)
    return value_exact(ev, number_of((int64_t)list->count));
  eval_expand(ev, list->count / 4, NOWHERE);
  return value_count(ev, list->present, list->count);
}

// Item n is at the place that has n present items before it and is present itself. That is the
// number of places up to and including which at most n are present.
static const value *nth_present(evaluator *ev, const value *list, const term *n) {
  terms *table = ev->terms;
  eval_expand(ev, list->count, NOWHERE);
  const term **passed = NEW_ARRAY(ev->task, const term *, list->count);
  const term *so_far = &term_false;
  for (size_t i = 0; i < list->count; i++) {
    so_far = term_add(table, so_far, list->present[i]);
    passed[i] = term_not(table, term_less(table, n, so_far));
  }
  const term *place = term_sum(table, passed, list->count);
  return value_where(ev, value_select(ev, place, list->items, list->count),
                     term_not(table, term_less(table, n, &term_false)));
}

const value *list_packed(const site *at, const value *list) {
  evaluator *ev = at->ev;
  if (!list->present)
    return list;
  const term *length = value_term(ev, list_length(ev, list));
  gathering packed = {0};
  for (size_t i = 0; i < list->count; i++) {
    const term *n = term_small(ev->terms, (int64_t)i);
    const value *item = nth_present(ev, list, n);
    gather(at, &packed, item, term_less(ev->terms, n, length));
  }
  return gathered(ev, &packed);
}

// Indexes

static _Noreturn void refuse_index(const site *at, const value *list, const value *index) {
  task *t = at->ev->task;
  const char *shown = value_text(t, index);
  span where = at->expr->operands[at->expr->count - 1]->where;
  if (!number_is_integer(index->number))
    fail_at(t, where, "an index must be an integer, not %s", shown);
  if (!list->count)
    fail_at(t, where, "index %s is out of range: the list is empty", shown);
  fail_at(t, where, "index %s is out of range: the items count from 0 to %zu", shown,
          list->count - 1);
}

static const value *item_at(const site *at, const value *list, const value *index) {
  evaluator *ev = at->ev;
  if (!index->open && !list->present) {
    if (number_is_small(index->number) && (uint64_t)index->number.small < list->count)
      return list->items[index->number.small];
    if (site_is_certain(at))
      refuse_index(at, list, index);
    return &value_undefined;
  }
  const term *n = value_term(ev, arithmetic_floor(ev, index));
  const value *item =
      list->present ? nth_present(ev, list, n) : value_select(ev, n, list->items, list->count);
  return value_where(ev, item, arithmetic_is_integer(ev, index));
}

static operation property_of;

// The items at a range of places.
static const value *slice(const site *at, const value *subject, const value *places) {
  evaluator *ev = at->ev;
  gathering items = {0};
  eval_expand(ev, places->count / 4, NOWHERE);
  for (size_t i = 0; i < places->count; i++) {
    bool sure = list_has(places, i) == &term_true;
    ev->speculation += !sure;
    gather(at, &items, item_at(at, subject, places->items[i]), list_has(places, i));
    ev->speculation -= !sure;
  }
  return gathered(ev, &items);
}

static const value *indexed(const site *at, const value *subject, const value *index) {
  if (index->kind == VALUE_STRING)
    return property_of(at, subject, index);
  bool text = subject->kind == VALUE_STRING;
  if (text)
    subject = string_characters(at, subject);
  if (subject->kind != VALUE_LIST)
    site_refuse(at, "a list before '['", subject);
  if (at->expr->kind == EXPR_INDEX && at->expr->operands[1]->kind == EXPR_RANGE &&
      index->kind == VALUE_LIST) {
    const value *part = slice(at, subject, index);
    return text ? string_join(at, part, value_string(at->ev->task, "")) : part;
  }
  // To JEXL, list[true] is the whole list.
  if (!value_is_numeric(index) || (index->kind == VALUE_BOOLEAN && at->ev->program->dialect->jexl))
    site_refuse(at, "a number as the index", index);
  return item_at(at, subject, index);
}

const value *value_index(const site *at, const value *subject, const value *index) {
  return spread(at, indexed, subject, index);
}

const value *value_part(evaluator *ev, const value *list, size_t i) {
  return list->kind == VALUE_UNDEFINED ? list : value_where(ev, list->items[i], list->defined);
}

// Properties

static const value *property_of(const site *at, const value *subject, const value *name) {
  evaluator *ev = at->ev;
  const dialect *kind = ev->program->dialect;
  bool length = strcmp(name->text, "length") == 0;
  if (length && subject->kind == VALUE_STRING)
    return list_length(ev, string_characters(at, subject));
  if (length && subject->kind == VALUE_LIST) {
    const term *whole = value_whole(ev, subject);
    return value_where(ev, list_length(ev, subject), whole);
  }
  if (kind->jexl && subject->kind == VALUE_LIST) // JEXL looks inside the first item
    return subject->count
               ? spread(at, property_of, item_at(at, subject, value_boolean(false)), name)
               : &value_undefined;
  const value *found = subject->kind == VALUE_OBJECT && kind->property
                           ? kind->property(ev, subject, name->text)
                           : NULL;
  if (found)
    return found;
  require_property(ev->program, ev->task, name->text, at->expr->where);
  fail_at(ev->task, at->expr->where, "%s has no property '%s'", value_noun(ev->task, subject),
          name->text);
}

const value *value_property(const site *at, const value *subject, const char *name) {
  return spread(at, property_of, subject,
                &(value){.kind = VALUE_STRING, .defined = &term_true, .text = name});
}
