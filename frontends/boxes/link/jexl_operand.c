// Writes the operands of a condition as JEXL: constants, names, properties, items, lists and calls.

#include "frontends/boxes/link/jexl_piece.h"

#include <math.h>
#include <string.h>

static piece write_number(const writer *w, const expr *e, number n) {
  number above = number_numerator(w->task, n);
  number below = number_denominator(w->task, n);
  double size = fabs((double)above.small);
  if (above.big || below.big || size > (below.small == 1 ? LARGEST_EXACT : LARGEST_DIVIDED) ||
      (double)below.small > LARGEST_DIVIDED)
    refuse(w, e, "a number that floating point cannot hold");
  bool plain = below.small == 1 && above.small >= 0;
  piece p = quantity(number_text(w->task, n, 10), plain ? PRECEDENCE_ATOM : PRECEDENCE_LOOSE, size);
  p.signed_ = above.small < 0;
  p.fraction = below.small != 1;
  return held(w, p, PRECEDENCE_ATOM);
}

// JEXL has no escapes to rely on, but either kind of quote.
static piece write_string(const writer *w, const expr *e, const char *text) {
  const char *quote = strchr(text, '"') ? "'" : "\"";
  if (strpbrk(text, "\\\n\r") || strstr(text, quote))
    refuse(w, e, "a text with a backslash, a line break or both kinds of quote");
  return (piece){.text = text_format(w->task, "%s%s%s", quote, text, quote),
                 .precedence = PRECEDENCE_ATOM,
                 .type = {SORT_TEXT, false}};
}

static piece path_to_box(const char *text) {
  return (piece){.text = text, .precedence = PRECEDENCE_PATH, .type = {SORT_BOX, false}};
}

// A param or a loop's variable is written as its value.
static piece write_name(const writer *w, const expr *e) {
  if (strcmp(e->text, "this") == 0)
    return path_to_box("this");
  const value *v = eval(w->room->program->evaluator, e, w->claim->step->scope);
  if (v->kind == VALUE_OBJECT)
    return path_to_box(v->text);
  if (!v->open && v->kind == VALUE_STRING)
    return write_string(w, e, v->text);
  if (!v->open && v->kind == VALUE_NUMBER)
    return write_number(w, e, v->number);
  if (!v->open && v->kind == VALUE_BOOLEAN)
    return truth(v->number.small ? "true" : "false", PRECEDENCE_ATOM);
  refuse(w, e, text_format(w->task, "the name '%s'", e->text));
}

static double most_items(piece p) {
  return p.type.is_list ? p.size : LARGEST_LENGTH;
}

static piece length_of(const writer *w, piece p) {
  return quantity(text_format(w->task, "len(%s)", p.text), PRECEDENCE_ATOM, most_items(p));
}

piece jexl_property(const writer *w, piece owner, const char *name) {
  piece p = held(w, owner, PRECEDENCE_ATOM);
  p.text = text_format(w->task, "%s.%s", p.text, name);
  p.precedence = PRECEDENCE_PATH;
  p.type = *property_type_of(name);
  p.size = is(p, SORT_BOOLEAN) ? 1 : PARLOR_BOXES * PARLOR_STATEMENTS;
  p.varies |= is(p, SORT_BOX);
  return p;
}

static piece write_property(const writer *w, const expr *e, const char *name) {
  piece owner = jexl_expr(w, e->operands[0]);
  if (strcmp(name, "length") == 0 && !owner.only_truth)
    return length_of(w, owner);
  if (e->operands[0]->kind == EXPR_FILTER) { // JEXL would fail where it finds nothing
    owner.text = text_format(w->task, "%s[0]", owner.text);
    owner.type.is_list = false;
    owner.only_truth = owner.missing = true;
  }
  if (!is(owner, SORT_BOX) || !property_type_of(name) ||
      (owner.only_truth && property_type_of(name)->is_list))
    refuse(w, e, text_format(w->task, "'%s' of something that may not be one box", name));
  return jexl_property(w, owner, name);
}

// An item that may be missing is undefined in both languages, but they compare that differently.
static piece write_index(const writer *w, const expr *e) {
  if (e->operands[1]->kind == EXPR_STRING)
    return write_property(w, e, e->operands[1]->text);
  piece list = write_value(w, e->operands[0]);
  piece index = write_value(w, e->operands[1]);
  if (!list.type.is_list || list.precedence != PRECEDENCE_PATH || !is(index, SORT_NUMBER))
    refuse(w, e, "this way of picking an item");
  list.text = text_format(w->task, "%s[%s]", list.text, index.text);
  list.type.is_list = false;
  list.only_truth = list.missing = list.varies || e->operands[1]->kind != EXPR_NUMBER;
  list.varies = true;
  if (index.shows_item)
    refuse(w, e, "an index that depends on a filter's item");
  return list;
}

// JEXL sees a filter only if the item is mentioned outside all brackets. A colour is always true.
static piece write_filter(const writer *w, const expr *e) {
  piece list = write_value(w, e->operands[0]);
  if (!list.type.is_list || list.type.sort != SORT_BOX || list.precedence != PRECEDENCE_PATH)
    refuse(w, e, "a filter on anything but the empty boxes");
  piece test = jexl_expr(w, e->operands[1]);
  if (!test.shows_item)
    test = infix(w, truth(".color", PRECEDENCE_PATH), "&&", test, PRECEDENCE_LOOSE);
  list.text = text_format(w->task, "%s[%s]", list.text, test.text);
  list.varies = true;
  return list;
}

piece jexl_list(const writer *w, const expr *e, bool colours) {
  piece list = {
      .precedence = PRECEDENCE_ATOM, .type = {SORT_NUMBER, true}, .size = (double)e->count};
  buffer text = {.task = w->task};
  for (size_t i = 0; i < e->count; i++) {
    piece item = held(w, write_value(w, e->operands[i]), PRECEDENCE_COMPARISON);
    if (colours && is(item, SORT_BOX))
      item = jexl_property(w, item, "color");
    if (item.type.is_list || (i && item.type.sort != list.type.sort))
      refuse(w, e, "a list of lists or of mixed types");
    list.type.sort = item.type.sort;
    buffer_printf(&text, "%s%s", i ? ", " : "", item.text);
  }
  list.text = text_format(w->task, "[%s]", buffer_text(&text));
  return list;
}

// JEXL has no abs(), but reading a link's remainder brings one in.
static piece magnitude(const writer *w, piece a) {
  const char *text = held(w, a, PRECEDENCE_ATOM).text;
  task_limit(w->task, LIMIT_INPUT, 3 * strlen(text), w->claim->step->statement->where);
  a.text = text_format(w->task, "((%s < 0) ? 0 - %s : %s)", text, text, text);
  a.precedence = PRECEDENCE_ATOM;
  a.signed_ = a.shows_item = false;
  return a;
}

static piece write_call(const writer *w, const expr *e) {
  bool is_len = strcmp(e->text, "len") == 0 && e->count == 1;
  bool is_abs = strcmp(e->text, "abs") == 0 && e->count == 1;
  bool is_count = strcmp(e->text, "count") == 0;
  bool is_split = strcmp(e->text, "split") == 0;
  bool takes_two = (is_count || is_split || strcmp(e->text, "join") == 0) && e->count == 2;
  if (room_definition(w->room, e->text) || !(is_len || is_abs || takes_two))
    refuse(w, e, text_format(w->task, "the function '%s'", e->text));
  piece a = write_value(w, e->operands[0]);
  if (is_len)
    return length_of(w, a);
  if (is_abs)
    return magnitude(w, a);
  piece b = write_value(w, e->operands[1]);
  if (a.type.sort != b.type.sort || b.type.is_list || is(b, SORT_BOX))
    refuse(w, e, text_format(w->task, "'%s' with values of these types", e->text));
  const char *text = text_format(w->task, "%s(%s, %s)", e->text, a.text, b.text);
  if (is_count)
    return quantity(text, PRECEDENCE_ATOM, most_items(a));
  return (piece){.text = text,
                 .precedence = PRECEDENCE_PATH,
                 .type = {SORT_TEXT, is_split},
                 .size = LARGEST_LENGTH,
                 .varies = a.varies};
}

piece jexl_operand(const writer *w, const expr *e) {
  switch (e->kind) {
  case EXPR_NUMBER:
    return write_number(w, e, e->number);
  case EXPR_BOOLEAN:
    return truth(e->number.small ? "true" : "false", PRECEDENCE_ATOM);
  case EXPR_STRING:
    return write_string(w, e, e->text);
  case EXPR_NAME:
    return write_name(w, e);
  case EXPR_ITEM:
    return (piece){.text = "",
                   .precedence = PRECEDENCE_PATH,
                   .type = {SORT_BOX, false},
                   .varies = true,
                   .shows_item = true};
  case EXPR_LIST:
    return jexl_list(w, e, false);
  case EXPR_FILTER:
    return write_filter(w, e);
  case EXPR_PROPERTY:
    return write_property(w, e, e->text);
  case EXPR_INDEX:
    return write_index(w, e);
  case EXPR_CALL:
    return write_call(w, e);
  case EXPR_RANGE:
    refuse(w, e, "a range");
  default:
    refuse(w, e, "a list built with 'for'");
  }
}
