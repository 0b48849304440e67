// Strings. The IR has none, so one that depends on the variables is a choice among fixed ones, and
// each operation here is tried on all of those.

#include "base/text.h"
#include "frontends/lang/eval/operation.h"

#include <string.h>

static const char *text_of(const site *at, const value *v) {
  if (v->kind != VALUE_STRING)
    site_refuse(at, "a string", v);
  eval_expand(at->ev, v->size, NOWHERE);
  return v->text;
}

// What `+` and join() write for a value. An open integer becomes a choice of all that it may be.
static const value *written(const site *at, const value *v, const value *none UNUSED) {
  evaluator *ev = at->ev;
  task *t = ev->task;
  if (v->kind == VALUE_STRING)
    return v;
  if (!value_is_numeric(v))
    site_refuse(at, "a string or a number", v);
  if (!v->open)
    return value_string(t, value_text(t, v));
  if (v->denominator != &term_true)
    fail_at(t, at->expr->where, "a fraction that depends on an unknown cannot be made a string");
  const value *first = value_exact(ev, v->numerator->least);
  const value *all = list_range(at, first, value_exact(ev, v->numerator->greatest));
  const value **texts = NEW_ARRAY(t, const value *, all->count);
  for (size_t i = 0; i < all->count; i++) {
    const value *each = all->items[i];
    texts[i] =
        written(at, v->kind == VALUE_BOOLEAN ? value_boolean(each->number.small) : each, NULL);
  }
  const term *place =
      term_add(ev->terms, v->numerator, term_negate(ev->terms, value_term(ev, first)));
  return value_select(ev, place, texts, all->count);
}

static const value *concatenated(const site *at, const value *a, const value *b) {
  const char *start = text_of(at, a);
  eval_expand(at->ev, 4, NOWHERE);
  return value_string(at->ev->task, text_format(at->ev->task, "%s%s", start, text_of(at, b)));
}

const value *string_add(const site *at, const value *a, const value *b) {
  a = spread(at, written, a, NULL);
  return spread(at, concatenated, a, spread(at, written, b, NULL));
}

static void add_piece(const site *at, gathering *pieces, const char *start, const char *end) {
  task *t = at->ev->task;
  eval_expand(at->ev, 1, NOWHERE);
  gather(at, pieces, value_string(t, text_copy(t, start, (size_t)(end - start))), &term_true);
}

const value *string_characters(const site *at, const value *text) {
  gathering characters = {0};
  const char *start = text_of(at, text);
  for (const char *end = start; text_next(&end); start = end)
    add_piece(at, &characters, start, end);
  return gathered(at->ev, &characters);
}

const value *string_split(const site *at, const value *text, const value *separator) {
  const char *start = text_of(at, text);
  size_t gap = strlen(text_of(at, separator));
  if (!gap)
    return string_characters(at, text);
  gathering pieces = {0};
  for (const char *end; (end = strstr(start, separator->text)); start = end + gap)
    add_piece(at, &pieces, start, end);
  add_piece(at, &pieces, start, start + strlen(start));
  return gathered(at->ev, &pieces);
}

static const value *join_fixed(const site *at, const value *list, const value *separator) {
  buffer joined = {.task = at->ev->task};
  for (size_t i = 0; i < list->count; i++) {
    if (list->items[i]->kind == VALUE_UNDEFINED)
      return &value_undefined;
    eval_expand(at->ev, 1, NOWHERE);
    buffer_add(&joined, i ? text_of(at, separator) : "");
    buffer_add(&joined, text_of(at, written(at, list->items[i], NULL)));
  }
  return value_string(joined.task, buffer_text(&joined));
}

const value *string_join(const site *at, const value *list, const value *separator) {
  evaluator *ev = at->ev;
  list_required(at, list);
  text_of(at, separator);
  if (!list->open)
    return join_fixed(at, list, separator);
  const value *nothing = value_string(ev->task, "");
  const value *joined = nothing;
  const term *begun = &term_false;
  for (size_t i = 0; i < list->count; i++) {
    const value *piece = string_add(at, value_if(ev, begun, separator, nothing), list->items[i]);
    joined = string_add(at, joined, value_if(ev, list_has(list, i), piece, nothing));
    begun = term_or(ev->terms, begun, list_has(list, i));
  }
  return joined;
}

const value *string_count(const site *at, const value *text, const value *part) {
  task *t = at->ev->task;
  const char *rest = text_fold(t, text_of(at, text));
  const char *sought = text_fold(t, text_of(at, part));
  size_t length = strlen(sought);
  int64_t found = 0;
  for (; length && (rest = strstr(rest, sought)); rest += length)
    found++;
  return value_exact(at->ev, number_of(found));
}

// A number is cut to its whole part, towards zero, so that one model reads "123" and [1, 2, 3].
const value *string_integer(const site *at, const value *text, const value *none UNUSED) {
  evaluator *ev = at->ev;
  if (value_is_numeric(text) && arithmetic_is_integer(ev, text) == &term_true)
    return arithmetic_floor(ev, text);
  if (value_is_numeric(text)) {
    const value *size = arithmetic_floor(ev, arithmetic_abs(at, text, NULL));
    const term *negative = compare(&(site){ev, at->expr, OP_LESS}, text, value_boolean(false));
    return value_if(ev, negative, arithmetic_negate(at, size), size);
  }
  const char *start = text_of(at, text);
  start += strspn(start, " ");
  const char *digits = start + (*start == '-' || *start == '+');
  size_t length = strspn(digits, "0123456789");
  if (length && !digits[length + strspn(digits + length, " ")]) {
    number size = number_parse(ev->task, digits, length, 10);
    return value_exact(ev, *start == '-' ? number_negate(ev->task, size) : size);
  }
  if (site_is_certain(at))
    fail_at(ev->task, at->expr->where, "%s is not an integer", value_source(ev->task, text));
  return &value_undefined;
}
