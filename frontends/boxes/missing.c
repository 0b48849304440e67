// In the puzzle language, every comparison with a missing item is false. In JEXL such an item is a
// value, which equals itself and differs from all others. So `==` and `!=` are spelt out where an
// operand may be missing.

#include "frontends/boxes/missing.h"

#include "frontends/boxes/property.h"
#include "frontends/boxes/room.h"

// A link's room always has two empty boxes.
static bool picks_empty_box(const expr *list, const expr *index) {
  const property_type *type = list->kind == EXPR_PROPERTY ? property_type_of(list->text) : NULL;
  return type && type->sort == SORT_BOX && index->kind == EXPR_NUMBER &&
         number_compare(index->number, number_of(PARLOR_BOXES - 1)) < 0;
}

// A property of a list is that of its first item.
static bool may_be_missing(const expr *e) {
  if (e->kind == EXPR_INDEX)
    return !picks_empty_box(e->operands[0], e->operands[1]);
  if (e->kind == EXPR_PROPERTY)
    return e->operands[0]->kind == EXPR_FILTER || may_be_missing(e->operands[0]);
  bool passes_one_on = e->kind == EXPR_AND || e->kind == EXPR_OR || e->kind == EXPR_IF;
  return passes_one_on && may_be_missing(e->operands[e->count - 1]);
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
  const expr **operands = NEW_ARRAY(t, const expr *, condition->count);
  for (size_t i = 0; i < condition->count; i++)
    operands[i] = missing_as_in_jexl(t, condition->operands[i]);
  expr shape = *condition;
  shape.operands = operands;
  const expr *e = expr_new(t, shape);
  bool equates =
      e->kind == EXPR_COMPARISON && (e->operators[0] == OP_EQUAL || e->operators[0] == OP_UNEQUAL);
  return equates ? equality(t, e) : e;
}
