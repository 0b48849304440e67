// The keys of a value: integers that agree in two cases exactly when the value does. They are what
// an agent sees, and what tells one answer from another.

#include "frontends/lang/eval/operation.h"

// What a key is where it does not matter must not tell cases apart, so there it is 0.
static void add_key(evaluator *ev, term_vec *keys, const term *key, const term *matters) {
  key = term_if(ev->terms, matters, key, &term_false);
  if (!term_is_constant(key))
    vec_push(ev->task, keys, key);
}

// Two fractions whose denominators are at most D are equal or at least 1/D^2 apart. So the floor of
// D^2 times a fraction identifies it, without its being brought to lowest terms.
static const term *key_of_number(evaluator *ev, const value *v) {
  if (term_is_constant(v->denominator))
    return v->numerator;
  const term *most = term_constant(ev->terms, v->denominator->greatest);
  const term *scaled = term_multiply(ev->terms, term_multiply(ev->terms, most, most), v->numerator);
  return term_quotient(ev->terms, scaled, v->denominator);
}

// Whether the list is a selection of fixed, distinct items. Which of them are there then says all.
static bool is_subset(evaluator *ev, const value *list) {
  if (!list->present)
    return false;
  const value *all = value_list(ev, list->items, NULL, list->count);
  return !all->open && compare_distinct(&(site){.ev = ev}, all) == &term_true;
}

static void add_keys(evaluator *ev, term_vec *keys, const value *v, const term *matters) {
  terms *table = ev->terms;
  if (!v->open)
    return;
  eval_expand(ev, 1, NOWHERE);
  if (v->defined != &term_true)
    add_key(ev, keys, v->defined, matters);
  matters = term_and(table, matters, v->defined);
  if (v->kind == VALUE_LIST && is_subset(ev, v)) {
    for (size_t i = 0; i < v->count; i++)
      add_key(ev, keys, v->present[i], matters);
  } else if (v->kind == VALUE_LIST) {
    if (v->present)
      add_key(ev, keys, value_term(ev, list_length(ev, v)), matters);
    v = list_packed(&(site){.ev = ev}, v);
    for (size_t i = 0; i < v->count; i++)
      add_keys(ev, keys, v->items[i], term_and(table, matters, list_has(v, i)));
  } else if (v->kind == VALUE_CHOICE) {
    add_key(ev, keys, v->selector, matters);
    for (size_t i = 0; i < v->count; i++) {
      if (!v->items[i]->open)
        continue;
      const term *taken = term_equal(table, v->selector, term_small(table, (int64_t)i));
      add_keys(ev, keys, v->items[i], term_and(table, matters, taken));
    }
  } else {
    add_key(ev, keys, key_of_number(ev, v), matters);
  }
}

term_list value_keys(evaluator *ev, const value *v) {
  term_vec keys = {0};
  add_keys(ev, &keys, v, &term_true);
  return (term_list){keys.items, keys.count};
}
