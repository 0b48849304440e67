// The grammar of expressions, by recursive descent, tightest rule first. JEXL shares all of it but
// the operators, which parse_jexl.c reads in its own order.

#include "frontends/lang/syntax/parser.h"

// Nodes are put together in functions that do not recurse, which keeps the frames of the rules
// small.
static const expr *node(const parser *p, const token *first, expr_kind kind, const char *text,
                        const expr *const *operands, size_t count) {
  return expr_new(p->task,
                  (expr){.kind = kind,
                         .where = span_join(first->where, p->next[-(p->next > first)].where),
                         .text = text,
                         .operands = operands,
                         .count = count});
}

static const expr *bracketed(const parser *p, const token *opening, const expr *inner) {
  expr shape = *inner;
  shape.bracketed = true;
  shape.where = parser_since(p, opening);
  return expr_new(p->task, shape);
}

// items = [conditional {"," conditional} [","]]
static void items(parser *p, run *gathered, const char *closing) {
  while (!token_is(p->next, closing)) {
    const expr *item = parse_conditional(p);
    vec_push(p->task, &gathered->operands, item);
    if (!parser_accept(p, ","))
      break;
  }
}

// pattern = name | "(" pattern {"," pattern} ")"
const expr *parse_pattern(parser *p) {
  const token *first = p->next;
  if (!parser_accept(p, "("))
    return expr_name(p->task, parser_name(p, "a name for each item"), first->where);
  run parts = {0};
  parser_descend(p);
  do {
    const expr *part = parse_pattern(p);
    vec_push(p->task, &parts.operands, part);
  } while (parser_accept(p, ","));
  p->depth--;
  parser_close(p, first);
  if (parts.operands.count == 1)
    return parts.operands.items[0];
  return node(p, first, EXPR_LIST, NULL, parts.operands.items, parts.operands.count);
}

// clause = "for" pattern "in" conditional | "if" conditional
static const expr *clause(parser *p) {
  const token *first = p->next;
  if (parser_accept(p, "if"))
    return parse_conditional(p);
  parser_expect(p, "for");
  const expr *pattern = parse_pattern(p);
  parser_expect(p, "in");
  const expr *list = parse_conditional(p);
  return expr_new(p->task, (expr){.kind = EXPR_FOR,
                                  .where = parser_since(p, first),
                                  .pattern = pattern,
                                  .operands = &list,
                                  .count = 1});
}

// list = "[" items "]" | "[" conditional clause {clause} "]"
static const expr *list(parser *p) {
  const token *opening = p->next++;
  run parts = {0};
  items(p, &parts, "]");
  bool comprehension = parts.operands.count == 1 && token_is(p->next, "for");
  while (comprehension && (token_is(p->next, "for") || token_is(p->next, "if"))) {
    const expr *next = clause(p);
    vec_push(p->task, &parts.operands, next);
  }
  parser_close(p, opening);
  return node(p, opening, comprehension ? EXPR_COMPREHENSION : EXPR_LIST, NULL,
              parts.operands.items, parts.operands.count);
}

// named = name | name "(" items ")"
static const expr *named(parser *p) {
  const token *first = p->next;
  const char *name = parser_name(p, "a value");
  if (!parser_accept(p, "("))
    return expr_name(p->task, name, first->where);
  run arguments = {0};
  items(p, &arguments, ")");
  parser_close(p, first + 1);
  return node(p, first, EXPR_CALL, name, arguments.operands.items, arguments.operands.count);
}

// primary = number | string | "true" | "false" | list | "(" conditional ")" | named
// Within a subscript it may also be nothing, before ".": the item that a filter looks at.
static const expr *primary(parser *p) {
  const token *first = p->next;
  if (first->kind == TOKEN_NUMBER)
    return expr_number(p->task, p->next++->number, first->where);
  if (first->kind == TOKEN_STRING)
    return expr_string(p->task, p->next++->text, first->where);
  if (parser_accept(p, "true") || parser_accept(p, "false"))
    return expr_boolean(p->task, token_is(first, "true"), first->where);
  if (token_is(first, "["))
    return list(p);
  if (token_is(first, ".") && p->item_seen) {
    *p->item_seen = true;
    return node(p, first, EXPR_ITEM, NULL, NULL, 0);
  }
  if (!parser_accept(p, "("))
    return named(p);
  const expr *inner = parse_conditional(p);
  parser_close(p, first);
  return bracketed(p, first, inner);
}

// subscript = "[" conditional "]"
static const expr *subscript(parser *p, const token *first, const expr *subject) {
  const token *opening = p->next++;
  bool *outer = p->item_seen;
  bool filter = false;
  p->item_seen = &filter;
  const expr *inner = parse_conditional(p);
  p->item_seen = outer;
  parser_close(p, opening);
  const expr *operands[] = {subject, filter ? jexl_condition(p, inner) : inner};
  return node(p, first, filter ? EXPR_FILTER : EXPR_INDEX, NULL, operands, 2);
}

// postfix = primary {"." name | subscript}
const expr *parse_postfix(parser *p) {
  const token *first = p->next;
  const expr *e = primary(p);
  for (;;) {
    if (token_is(p->next, "[")) {
      e = subscript(p, first, e);
    } else if (parser_accept(p, ".")) {
      const char *name = parser_name(p, "the name of a property");
      e = node(p, first, EXPR_PROPERTY, name, &e, 1);
    } else {
      return e;
    }
  }
}

// unary = ("!" | "-") unary | postfix ["^" unary]
static const expr *unary(parser *p) {
  const token *first = p->next;
  bool prefixed = parser_accept(p, "!") || parser_accept(p, "-");
  const expr *base = prefixed ? NULL : parse_postfix(p);
  if (base && !parser_accept(p, "^"))
    return base;
  parser_descend(p);
  const expr *operand = unary(p);
  p->depth--;
  if (base)
    return expr_binary(p->task, EXPR_POWER, base, operand);
  expr_kind kind = token_is(first, "!") ? EXPR_NOT : EXPR_NEGATE;
  return node(p, first, kind, NULL, &operand, 1);
}

// The levels of binary operators, loosest first. Those with no symbol have several operators.
static const struct {
  expr_kind kind;
  const char *symbol;
} levels[] = {{EXPR_IFF, "<->"}, {EXPR_IMPLIES, "->"},    {EXPR_OR, "||"},
              {EXPR_AND, "&&"},  {EXPR_COMPARISON, NULL}, {EXPR_RANGE, ".."},
              {EXPR_SUM, NULL},  {EXPR_PRODUCT, NULL}};

static int direction(expr_operator op) {
  return (op == OP_LESS || op == OP_AT_MOST) - (op == OP_GREATER || op == OP_AT_LEAST);
}

// Takes the operator after a run's last operand, if it is of that level.
static bool joint(parser *p, size_t level, run *gathered) {
  const token *sign = p->next;
  expr_kind kind = levels[level].kind;
  bool second = gathered->operands.count > 1;
  if (levels[level].symbol)
    return !(kind == EXPR_RANGE && second) && parser_accept(p, levels[level].symbol);
  expr_operator op;
  if (!parser_accept_operator(p, kind, &op))
    return false;
  if (kind == EXPR_COMPARISON && second && !p->any_run &&
      (!direction(op) || direction(op) != direction(vec_last(&gathered->operators))))
    fail_at(p->task, sign->where,
            "these comparisons need brackets, or '&&' between them; only a chain that runs one "
            "way, like 1 < x <= 5, can go without");
  vec_push(p->task, &gathered->operators, op);
  return true;
}

// binary(level) = binary(level + 1) {operator binary(level + 1)}
// A loop goes through the levels for the first operand, so that a bracket costs little stack.
static const expr *binary(parser *p, size_t loosest) {
  const expr *e = unary(p);
  for (size_t level = COUNT_OF(levels); level-- > loosest;) {
    run gathered = {0};
    while (joint(p, level, &gathered)) {
      if (!gathered.operands.count)
        vec_push(p->task, &gathered.operands, e);
      parser_descend(p);
      const expr *operand = binary(p, level + 1);
      p->depth--;
      vec_push(p->task, &gathered.operands, operand);
    }
    if (gathered.operands.count)
      e = parser_join(p, levels[level].kind, &gathered);
  }
  return e;
}

// conditional = binary ["?" [conditional] ":" conditional]
const expr *parse_conditional(parser *p) {
  const token *first = p->next;
  parser_descend(p);
  const expr *e = p->list_properties ? jexl_junction(p) : binary(p, 0);
  if (parser_accept(p, "?")) {
    const expr *then = token_is(p->next, ":") ? NULL : parse_conditional(p);
    parser_expect(p, ":");
    const expr *otherwise = parse_conditional(p);
    if (then) {
      const expr *operands[] = {jexl_condition(p, e), then, otherwise};
      e = node(p, first, EXPR_IF, NULL, operands, 3);
    } else {
      e = expr_binary(p->task, EXPR_ELSE, e, otherwise);
    }
  }
  p->depth--;
  return e;
}

const expr *parse_whole(parser *p) {
  const expr *e = parse_conditional(p);
  if (p->next->kind != TOKEN_END)
    parser_refuse(p, "an operator");
  return e;
}

const expr *parse_expression(task *t, span text) {
  parser p = parser_of(t, text, LEX_EXPRESSION);
  return parse_whole(&p);
}
