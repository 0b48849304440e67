// Values that the variables pick among. Options of one kind merge into one open value: numbers term
// by term, lists item by item. Only strings, objects and differences of kind are left to make a
// VALUE_CHOICE. So its options are never choices or undefined, and no two of them are alike.

#include "base/intern.h"
#include "frontends/lang/eval/operation.h"

#include <string.h>

enum { SHARED_DENOMINATOR_BITS = 128 };

// What is picked from. An option that is of no concern is NULL.
typedef struct menu {
  evaluator *ev;
  task *scratch;
  const term *selector;
  size_t count;
} menu;

static const term *pick(const menu *m, const term *const *each) {
  return term_select(m->ev->terms, m->selector, each, m->count);
}

// Brings the options over one denominator, if theirs are fixed and that stays small. A table of
// decimals then gives a linear term, which can be an objective.
static void share_denominator(const menu *m, const term **above, const term **below) {
  task *t = m->ev->task;
  terms *table = m->ev->terms;
  number shared = number_of(1);
  for (size_t i = 0; i < m->count; i++) {
    if (!term_is_constant(below[i]) || number_sign(below[i]->least) <= 0)
      return;
    number own = below[i]->least;
    shared = number_multiply(t, shared, number_divide(t, own, number_gcd(t, own, shared)));
    if (number_bits(shared) > SHARED_DENOMINATOR_BITS)
      return;
  }
  for (size_t i = 0; i < m->count; i++) {
    number factor = number_divide(t, shared, below[i]->least);
    above[i] = term_multiply(table, term_constant(table, factor), above[i]);
    below[i] = term_constant(table, shared);
  }
}

static const value *merge_numbers(const menu *m, const value *const *options, value_kind kind) {
  const term **above = NEW_ARRAY(m->scratch, const term *, m->count);
  const term **below = NEW_ARRAY(m->scratch, const term *, m->count);
  bool integers = true;
  for (size_t i = 0; i < m->count; i++) {
    above[i] = options[i] ? value_term(m->ev, options[i]) : &term_false;
    below[i] = options[i] ? value_denominator(m->ev, options[i]) : &term_true;
    integers &= below[i] == &term_true;
  }
  if (kind == VALUE_BOOLEAN)
    return value_of_condition(m->ev, pick(m, above));
  if (!integers)
    share_denominator(m, above, below);
  bool alike = true;
  for (size_t i = 0; i < m->count; i++)
    alike &= below[i] == below[0];
  return value_fraction(m->ev, pick(m, above), alike ? below[0] : pick(m, below));
}

static const value *merge_lists(const menu *m, const value *const *options) {
  const value **items = NEW_ARRAY(m->scratch, const value *, m->count);
  const term **present = NEW_ARRAY(m->scratch, const term *, m->count);
  gathering list = {0};
  for (size_t place = 0;; place++) {
    bool any = false;
    bool all = true;
    for (size_t i = 0; i < m->count; i++) {
      bool reaches = options[i] && place < options[i]->count;
      items[i] = reaches ? options[i]->items[place] : &value_undefined;
      present[i] = reaches ? list_has(options[i], place) : &term_false;
      any |= reaches;
      all &= !options[i] || present[i] == &term_true;
    }
    if (!any)
      return gathered(m->ev, &list);
    gather(&(site){.ev = m->ev}, &list, value_select(m->ev, m->selector, items, m->count),
           all ? &term_true : pick(m, present));
  }
}

// The options sorted into classes: booleans, numbers, lists, and each string or object by itself.
typedef struct classes {
  value_vec examples;                    // one of each class, in the order met
  const value **members[VALUE_LIST + 1]; // of each kind that merges, the one in each option
  size_t of_kind[VALUE_LIST + 1];
  intern *atoms;
  VEC(size_t) of_atom;
} classes;

static size_t class_of_atom(const menu *m, classes *c, const value *v) {
  if (!c->atoms)
    c->atoms = intern_new(m->scratch);
  eval_expand(m->ev, 1 + v->size, NOWHERE);
  const char *key = value_source(m->scratch, v);
  size_t id = intern_add(c->atoms, key, strlen(key));
  if (id >= c->of_atom.count)
    vec_push(m->scratch, &c->of_atom, c->examples.count);
  return c->of_atom.items[id];
}

static size_t class_of_kind(const menu *m, classes *c, const value *v, size_t option) {
  if (!c->members[v->kind]) {
    c->members[v->kind] = NEW_ARRAY(m->scratch, const value *, m->count);
    c->of_kind[v->kind] = c->examples.count;
  }
  c->members[v->kind][option] = v;
  return c->of_kind[v->kind];
}

// The number of the class that `v`, an option or a part of one, falls in.
static const term *classify(const menu *m, classes *c, const value *v, size_t option) {
  if (v->kind == VALUE_UNDEFINED)
    return &term_false;
  if (v->kind == VALUE_CHOICE) {
    eval_expand(m->ev, v->count, NOWHERE);
    const term **each = NEW_ARRAY(m->scratch, const term *, v->count);
    for (size_t i = 0; i < v->count; i++)
      each[i] = classify(m, c, v->items[i], option);
    return term_select(m->ev->terms, v->selector, each, v->count);
  }
  size_t id = value_is_atom(v) ? class_of_atom(m, c, v) : class_of_kind(m, c, v, option);
  if (id == c->examples.count)
    vec_push(m->scratch, &c->examples, v);
  return term_small(m->ev->terms, (int64_t)id);
}

static const value *merge_class(const menu *m, const classes *c, const value *example) {
  if (value_is_atom(example))
    return example;
  if (example->kind == VALUE_LIST)
    return merge_lists(m, c->members[VALUE_LIST]);
  return merge_numbers(m, c->members[example->kind], example->kind);
}

static const value *merge(const menu *m, const value *const *options) {
  classes c = {0};
  const term **class = NEW_ARRAY(m->scratch, const term *, m->count);
  for (size_t i = 0; i < m->count; i++)
    class[i] = classify(m, &c, options[i], i);
  size_t count = c.examples.count;
  if (count < 2)
    return count ? merge_class(m, &c, c.examples.items[0]) : &value_undefined;
  const value **items = NEW_ARRAY(m->ev->task, const value *, count);
  for (size_t i = 0; i < count; i++)
    items[i] = merge_class(m, &c, c.examples.items[i]);
  return value_compound(
      m->ev,
      (value){.kind = VALUE_CHOICE, .items = items, .count = count, .selector = pick(m, class)});
}

// That the selector names an option, and one that is defined.
static const term *picks_something(const menu *m, const value *const *options) {
  terms *table = m->ev->terms;
  const term **defined = NEW_ARRAY(m->scratch, const term *, m->count);
  bool all = true;
  for (size_t i = 0; i < m->count; i++) {
    defined[i] = value_defined(options[i]);
    all &= defined[i] == &term_true;
  }
  if (!all)
    return pick(m, defined);
  const term *end = term_small(table, (int64_t)m->count);
  const term *not_before = number_sign(m->selector->least) >= 0
                               ? &term_true
                               : term_not(table, term_less(table, m->selector, &term_false));
  return number_compare(m->selector->greatest, end->least) < 0
             ? not_before
             : term_and(table, not_before, term_less(table, m->selector, end));
}

const value *value_select(evaluator *ev, const term *selector, const value *const *options,
                          size_t count) {
  if (term_is_constant(selector)) {
    number place = selector->least;
    return number_is_small(place) && (uint64_t)place.small < count ? options[place.small]
                                                                   : &value_undefined;
  }
  eval_expand(ev, count, NOWHERE);
  menu m = {.ev = ev, .scratch = task_open(ev->task), .selector = selector, .count = count};
  const value *merged = merge(&m, options);
  const term *defined = picks_something(&m, options);
  task_close(m.scratch);
  return value_where(ev, merged, defined);
}

const value *value_if(evaluator *ev, const term *condition, const value *then,
                      const value *otherwise) {
  return value_select(ev, condition, (const value *[]){otherwise, then}, 2);
}

// Operations on choices

static const value *spread_over(const site *at, operation *apply, const value *a, const value *b) {
  evaluator *ev = at->ev;
  bool first = a->kind == VALUE_CHOICE;
  const value *choice = first ? a : b;
  eval_expand(ev, choice->count, NOWHERE);
  const value **results = NEW_ARRAY(ev->task, const value *, choice->count);
  ev->speculation++;
  for (size_t i = 0; i < choice->count; i++)
    results[i] = spread(at, apply, first ? choice->items[i] : a, first ? b : choice->items[i]);
  ev->speculation--;
  return value_select(ev, choice->selector, results, choice->count);
}

const value *spread(const site *at, operation *apply, const value *a, const value *b) {
  const term *defined =
      term_and(at->ev->terms, value_defined(a), b ? value_defined(b) : &term_true);
  if (defined == &term_false)
    return &value_undefined;
  bool choice = a->kind == VALUE_CHOICE || (b && b->kind == VALUE_CHOICE);
  return value_where(at->ev, choice ? spread_over(at, apply, a, b) : apply(at, a, b), defined);
}
