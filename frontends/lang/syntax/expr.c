// Building expression trees. Every node passes through expr_new(), which is therefore the one place
// that holds trees to the limits on depth and size.

#include "frontends/lang/syntax/expr.h"

static const struct {
  const char *text;
  expr_kind kind;
} operators[] = {
    [OP_ADD] = {"+", EXPR_SUM},
    [OP_SUBTRACT] = {"-", EXPR_SUM},
    [OP_MULTIPLY] = {"*", EXPR_PRODUCT},
    [OP_DIVIDE] = {"/", EXPR_PRODUCT},
    [OP_QUOTIENT] = {"//", EXPR_PRODUCT},
    [OP_REMAINDER] = {"%", EXPR_PRODUCT},
    [OP_EQUAL] = {"==", EXPR_COMPARISON},
    [OP_UNEQUAL] = {"!=", EXPR_COMPARISON},
    [OP_LESS] = {"<", EXPR_COMPARISON},
    [OP_AT_MOST] = {"<=", EXPR_COMPARISON},
    [OP_GREATER] = {">", EXPR_COMPARISON},
    [OP_AT_LEAST] = {">=", EXPR_COMPARISON},
    [OP_IN] = {"in", EXPR_COMPARISON},
};

const char *expr_operator_text(expr_operator op) {
  return operators[op].text;
}

expr_kind expr_operator_kind(expr_operator op) {
  return operators[op].kind;
}

static span covering(const expr *first, const expr *last) {
  bool in_order = first->where.source && first->where.source == last->where.source &&
                  first->where.offset <= last->where.offset;
  return in_order ? span_join(first->where, last->where) : first->where;
}

const expr *expr_new(task *t, expr shape) {
  shape.depth = 0;
  shape.size = 1;
  for (size_t i = 0; i < shape.count; i++) {
    if (shape.operands[i]->depth >= shape.depth)
      shape.depth = shape.operands[i]->depth + 1;
    shape.size += shape.operands[i]->size;
  }
  if (shape.count) {
    if (!shape.where.source)
      shape.where = covering(shape.operands[0], shape.operands[shape.count - 1]);
    task_limit(t, LIMIT_NESTING, shape.depth, shape.where);
    task_limit(t, LIMIT_EXPANSION, shape.size, shape.where);
    shape.operands = task_copy(t, shape.operands, shape.count, sizeof *shape.operands);
    if (shape.operators)
      shape.operators = task_copy(t, shape.operators, shape.count - 1, sizeof *shape.operators);
  }
  return task_copy(t, &shape, 1, sizeof shape);
}

const expr *expr_number(task *t, number value, span where) {
  return expr_new(t, (expr){.kind = EXPR_NUMBER, .number = value, .where = where});
}

const expr *expr_boolean(task *t, bool value, span where) {
  return expr_new(t, (expr){.kind = EXPR_BOOLEAN, .number = number_of(value), .where = where});
}

const expr *expr_string(task *t, const char *text, span where) {
  return expr_new(t, (expr){.kind = EXPR_STRING, .text = text, .where = where});
}

const expr *expr_name(task *t, const char *name, span where) {
  return expr_new(t, (expr){.kind = EXPR_NAME, .text = name, .where = where});
}

const expr *expr_unary(task *t, expr_kind kind, const expr *a) {
  return expr_new(t, (expr){.kind = kind, .operands = &a, .count = 1});
}

const expr *expr_binary(task *t, expr_kind kind, const expr *a, const expr *b) {
  return expr_new(t, (expr){.kind = kind, .operands = (const expr *[]){a, b}, .count = 2});
}

const expr *expr_call(task *t, const char *name, const expr *const *arguments, size_t count) {
  return expr_new(t,
                  (expr){.kind = EXPR_CALL, .text = name, .operands = arguments, .count = count});
}

const expr *expr_operation(task *t, const expr *a, expr_operator op, const expr *b) {
  return expr_new(t, (expr){.kind = expr_operator_kind(op),
                            .operands = (const expr *[]){a, b},
                            .count = 2,
                            .operators = &op});
}
