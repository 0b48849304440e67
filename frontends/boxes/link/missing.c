// In the puzzle language, every comparison with a missing item is false. In JEXL such an item is a
// value, which equals itself and differs from all others. So `==` and `!=` are spelt out where an
// operand may be missing.

#include "frontends/boxes/link/link.h"

#include "frontends/boxes/property.h"
#include "frontends/boxes/room.h"

// A link's room always has two empty boxes.
static bool picks_empty_box(const expr *list, const expr *index) {
  const property_type *type = list->kind == EXPR_PROPERTY ? property_type_of(list->text) : NULL;
  return type && type->sort == SORT_BOX && index->kind == EXPR_NUMBER &&
         number_compare(index->number, number_of(PARLOR_BOXES - 1)) < 0;
}

static bool passes_last_on(const expr *e) {
  return e->kind == EXPR_AND || e->kind == EXPR_OR || e->kind == EXPR_IF || e->kind == EXPR_ELSE;
}

static bool equates(const expr *e) {
  return e->kind == EXPR_COMPARISON &&
         (e->operators[0] == OP_EQUAL || e->operators[0] == OP_UNEQUAL);
}

// A property of a list is that of its first item.
static bool may_be_missing(const expr *e) {
  if (e->kind == EXPR_INDEX)
    return !picks_empty_box(e->operands[0], e->operands[1]);
  if (e->kind == EXPR_PROPERTY)
    return e->operands[0]->kind == EXPR_FILTER || may_be_missing(e->operands[0]);
  if (e->kind == EXPR_IF && may_be_missing(e->operands[1]))
    return true;
  return passes_last_on(e) && may_be_missing(e->operands[e->count - 1]);
}

// `missing && x` is missing in JEXL, but false here.
static bool hides_missing(const expr *e) {
  for (size_t i = 0; e->kind == EXPR_AND && i + 1 < e->count; i++)
    if (may_be_missing(e->operands[i]) || hides_missing(e->operands[i]))
      return true;
  if (e->kind == EXPR_IF && hides_missing(e->operands[1]))
    return true;
  return passes_last_on(e) && hides_missing(e->operands[e->count - 1]);
}

// The two are alike only as conditions, and in not being `true`.
static void refuse_hidden_values(task *t, const expr *e) {
  if (passes_last_on(e) || e->kind == EXPR_NOT || e->kind == EXPR_FILTER)
    return;
  for (size_t i = 0; i < e->count; i++) {
    const expr *other = equates(e) ? e->operands[1 - i] : e;
    if (hides_missing(e->operands[i]) && !(other->kind == EXPR_BOOLEAN && other->number.small))
      fail_at(t, e->operands[i]->where,
              "where an item is missing, JEXL makes this neither true nor false; put '!!' before "
              "its brackets to make it false");
  }
}

static bool has_missing_part(const expr *e) {
  bool computes = e->kind == EXPR_SUM || e->kind == EXPR_PRODUCT || e->kind == EXPR_POWER;
  for (size_t i = 0; computes && i < e->count; i++)
    if (has_missing_part(e->operands[i]))
      return true;
  return may_be_missing(e);
}

static const expr *is_missing(task *t, const expr *e) {
  return expr_unary(t, EXPR_NOT, expr_operation(t, e, OP_EQUAL, e));
}

static const expr *equality(task *t, const expr *e) {
  const expr *a = e->operands[0];
  const expr *b = e->operands[1];
  if (!has_missing_part(a) && !has_missing_part(b))
    return e;
  const expr *equal = expr_operation(t, a, OP_EQUAL, b);
  if (may_be_missing(a) && may_be_missing(b))
    equal = expr_binary(t, EXPR_OR, equal,
                        expr_binary(t, EXPR_AND, is_missing(t, a), is_missing(t, b)));
  return e->operators[0] == OP_EQUAL ? equal : expr_unary(t, EXPR_NOT, equal);
}

const expr *missing_as_in_jexl(task *t, const expr *condition) {
  task_poll(t);
  if (!condition->count)
    return condition;
  refuse_hidden_values(t, condition);
  const expr **operands = NEW_ARRAY(t, const expr *, condition->count);
  for (size_t i = 0; i < condition->count; i++)
    operands[i] = missing_as_in_jexl(t, condition->operands[i]);
  expr shape = *condition;
  shape.operands = operands;
  const expr *e = expr_new(t, shape);
  return equates(e) ? equality(t, e) : e;
}
