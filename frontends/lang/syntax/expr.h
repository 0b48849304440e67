// The expression tree that every kind of puzzle shares. A tree never changes once built, and may
// share subtrees. Operators of one level lie flat in one node, so a sum of any length is shallow.
// The constructors refuse a tree deeper than LIMIT_NESTING, so a walk over one may recurse.

#ifndef FRONTENDS_LANG_SYNTAX_EXPR_H
#define FRONTENDS_LANG_SYNTAX_EXPR_H

#include "base/number.h"
#include "base/task.h"

typedef enum expr_kind {
  EXPR_NUMBER,        // `number`
  EXPR_BOOLEAN,       // `number` is 0 or 1
  EXPR_STRING,        // `text`
  EXPR_NAME,          // `text`
  EXPR_LIST,          // [a, b, ...]
  EXPR_COMPREHENSION, // [a b c ...], where each of b, c, ... is an EXPR_FOR or a condition
  EXPR_FOR,           // for `pattern` in a
  EXPR_FILTER,        // a[b], where b mentions EXPR_ITEM
  EXPR_ITEM,          // what a filter is looking at: `.hasGems` is a property of this
  EXPR_PROPERTY,      // a.`text`
  EXPR_INDEX,         // a[b]
  EXPR_CALL,          // `text`(a, b, ...)
  EXPR_FACTORIAL,     // a!, which only equations can write
  EXPR_POWER,         // a ^ b
  EXPR_NOT,           // !a
  EXPR_NEGATE,        // -a
  EXPR_PRODUCT,       // a * b / c ..., with `operators`
  EXPR_SUM,           // a + b - c ..., with `operators`
  EXPR_RANGE,         // a..b
  EXPR_COMPARISON,    // a < b <= c ..., with `operators`: each neighbouring pair compares so
  EXPR_AND,           // a && b && ...
  EXPR_OR,            // a || b || ...
  EXPR_IMPLIES,       // a -> b -> ..., grouped to the right
  EXPR_IFF,           // a <-> b <-> ...
  EXPR_IF,            // a ? b : c
  EXPR_ELSE,          // a ?: b
} expr_kind;

typedef enum expr_operator {
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_QUOTIENT,
  OP_REMAINDER,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_LESS,
  OP_AT_MOST,
  OP_GREATER,
  OP_AT_LEAST,
  OP_IN,
} expr_operator;

typedef struct expr expr;
struct expr {
  expr_kind kind;
  bool bracketed; // it was written in round brackets, which `where` includes
  span where;
  number number;
  const char *text;
  const expr *pattern;         // an EXPR_NAME, or an EXPR_LIST of patterns, which is written (a, b)
  const expr *const *operands; // a, b, c, ... above
  size_t count;
  const expr_operator *operators; // operators[i] stands between operands i and i + 1
  size_t depth;                   // filled in by the constructors, as is the next
  size_t size;                    // nodes, counting shared ones each time
};

// A node like `shape`. Its operands and operators are copied, but not its text. With no `where`,
// it covers its operands.
const expr *expr_new(task *t, expr shape) NEVER_NULL;

const expr *expr_number(task *t, number value, span where) NEVER_NULL;
const expr *expr_boolean(task *t, bool value, span where) NEVER_NULL;
const expr *expr_string(task *t, const char *text, span where) NEVER_NULL;
const expr *expr_name(task *t, const char *name, span where) NEVER_NULL;
const expr *expr_unary(task *t, expr_kind kind, const expr *a) NEVER_NULL;
const expr *expr_binary(task *t, expr_kind kind, const expr *a, const expr *b) NEVER_NULL;
const expr *expr_call(task *t, const char *name, const expr *const *arguments,
                      size_t count) NEVER_NULL;

// A sum, product or comparison of two operands. Build a long one with expr_new().
const expr *expr_operation(task *t, const expr *a, expr_operator op, const expr *b) NEVER_NULL;

const char *expr_operator_text(expr_operator op) NEVER_NULL;
expr_kind expr_operator_kind(expr_operator op);

// The tree as .pzl text on one line. It has the brackets that it needs, and also those without
// which JEXL would read it in another order.
const char *expr_text(task *t, const expr *e) NEVER_NULL;

// Warns, once, if JEXL would group this tree's text otherwise than a .pzl file does.
void expr_warn_of_jexl_order(task *t, const expr *e);

#endif
