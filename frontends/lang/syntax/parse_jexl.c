// Conditions as JEXL reads them. It has && and || on one level, % and ^ on one above *, all grouped
// to the left, and prefixes above everything. Where it also means something else by an operator,
// the tree spells that meaning out, so that nothing after the parser need know about JEXL.

#include "frontends/lang/syntax/parser.h"

#include <string.h>

// Where the two orders disagree

static bool is_bare(const expr *e, expr_kind kind) {
  return e->kind == kind && !e->bracketed;
}

static bool disputed_operand(const expr *e, size_t i) {
  const expr *operand = e->operands[i];
  switch (e->kind) {
  case EXPR_OR:
    return i > 0 && is_bare(operand, EXPR_AND);
  case EXPR_COMPARISON:
    return i > 1;
  case EXPR_PRODUCT:
    return i > 0 && e->operators[i - 1] == OP_REMAINDER &&
           (is_bare(operand, EXPR_POWER) || (i > 1 && e->operators[i - 2] != OP_REMAINDER));
  case EXPR_POWER:
  case EXPR_NOT:
  case EXPR_NEGATE:
    return is_bare(operand, EXPR_POWER);
  default:
    return false;
  }
}

// The first part of a tree in the usual order that JEXL would group otherwise, or NULL.
static const expr *disputed(const expr *e) {
  for (size_t i = 0; i < e->count; i++) {
    const expr *found = disputed_operand(e, i) ? e : disputed(e->operands[i]);
    if (found)
      return found;
  }
  return NULL;
}

void expr_warn_of_jexl_order(task *t, const expr *e) {
  const expr *part = disputed(e);
  if (part && part->kind == EXPR_COMPARISON)
    warn_at(t, part->where,
            "this is read as a chain, but JEXL would compare the first result with what follows; "
            "'&&' between the comparisons means the same to both");
  else if (part)
    warn_at(t, part->where,
            "this is read as %s, but JEXL would group it otherwise; add brackets to be sure",
            expr_text(t, part));
}

// What JEXL means

static bool is_call(const expr *e, const char *name) {
  return e->kind == EXPR_CALL && !strcmp(e->text, name);
}

static bool is_list(const parser *p, const expr *e) {
  if (e->kind == EXPR_PROPERTY)
    for (const char *const *name = p->list_properties; *name; name++)
      if (!strcmp(*name, e->text))
        return true;
  return e->kind == EXPR_LIST || e->kind == EXPR_FILTER || is_call(e, "split");
}

const expr *jexl_condition(const parser *p, const expr *e) {
  if (!p->list_properties || !is_list(p, e))
    return e;
  task *t = p->task;
  warn_at(t, e->where,
          "in a link a list counts as true, even an empty one; len(...) > 0 asks whether it has "
          "items");
  return expr_operation(t, expr_call(t, "len", &e, 1), OP_AT_LEAST,
                        expr_number(t, number_of(0), e->where));
}

static bool may_be_list(const parser *p, const expr *e) {
  if (e->kind != EXPR_IF && e->kind != EXPR_ELSE)
    return is_list(p, e);
  return may_be_list(p, e->operands[e->count - 2]) || may_be_list(p, e->operands[e->count - 1]);
}

// JEXL turns a list into text to compare it with anything else, and tells two lists apart even when
// their items are the same.
static void refuse_compared_list(const parser *p, const expr *e) {
  if (p->list_properties && may_be_list(p, e))
    fail_at(p->task, e->where,
            "a link cannot compare a whole list, for JEXL does not go by its items; compare one "
            "item, len(...) or join(...)");
}

// Judged from its form alone. No property is ever a negative number.
static bool may_be_negative(const expr *e) {
  if (e->kind == EXPR_PROPERTY || e->kind == EXPR_COMPARISON || is_call(e, "len") ||
      is_call(e, "count"))
    return false;
  for (size_t i = 0; i < e->count; i++)
    if (may_be_negative(e->operands[i]) ||
        (i > 0 && e->kind == EXPR_SUM && e->operators[i - 1] == OP_SUBTRACT))
      return true;
  return e->kind == EXPR_NEGATE;
}

// JEXL's remainder takes the sign of what is divided: (a < 0 ? -1 : 1) * (abs(a) % abs(b)).
static const expr *truncated_remainder(task *t, const expr *a, const expr *b) {
  if (may_be_negative(b))
    b = expr_call(t, "abs", &b, 1);
  if (!may_be_negative(a))
    return expr_operation(t, a, OP_REMAINDER, b);
  const expr *one = expr_number(t, number_of(1), a->where);
  const expr *choice[] = {expr_operation(t, a, OP_LESS, expr_number(t, number_of(0), a->where)),
                          expr_unary(t, EXPR_NEGATE, one), one};
  const expr *sign = expr_new(t, (expr){.kind = EXPR_IF, .operands = choice, .count = 3});
  return expr_operation(t, sign, OP_MULTIPLY,
                        expr_operation(t, expr_call(t, "abs", &a, 1), OP_REMAINDER, b));
}

// The grammar

// prefix = ("!" | "-") prefix | postfix
static const expr *prefix(parser *p) {
  const token *first = p->next;
  if (!parser_accept(p, "!") && !parser_accept(p, "-"))
    return parse_postfix(p);
  parser_descend(p);
  const expr *operand = prefix(p);
  p->depth--;
  expr_kind kind = token_is(first, "!") ? EXPR_NOT : EXPR_NEGATE;
  if (kind == EXPR_NOT)
    operand = jexl_condition(p, operand);
  return expr_new(
      p->task,
      (expr){.kind = kind, .where = parser_since(p, first), .operands = &operand, .count = 1});
}

// factor = prefix {("%" | "^") prefix}
static const expr *factor(parser *p) {
  const expr *e = prefix(p);
  for (;;) {
    if (parser_accept(p, "%"))
      e = truncated_remainder(p->task, e, prefix(p));
    else if (parser_accept(p, "^"))
      e = expr_binary(p->task, EXPR_POWER, e, prefix(p));
    else
      return e;
  }
}

// sum = product {("+" | "-") product};  product = factor {("*" | "/" | "//") factor}
static const expr *arithmetic(parser *p, expr_kind kind) {
  run gathered = {0};
  for (expr_operator op = OP_ADD;;) {
    const expr *operand = kind == EXPR_SUM ? arithmetic(p, EXPR_PRODUCT) : factor(p);
    if ((op == OP_DIVIDE || op == OP_QUOTIENT) &&
        (operand->kind != EXPR_NUMBER || !number_sign(operand->number)))
      warn_at(p->task, operand->where,
              "where this is 0 the comparison is taken as false, though JEXL would give infinity");
    vec_push(p->task, &gathered.operands, operand);
    if (!parser_accept_operator(p, kind, &op))
      return parser_join(p, kind, &gathered);
    vec_push(p->task, &gathered.operators, op);
  }
}

// comparison = sum {comparator sum}, each comparing the result so far
static const expr *comparison(parser *p) {
  const expr *e = arithmetic(p, EXPR_SUM);
  for (expr_operator op; parser_accept_operator(p, EXPR_COMPARISON, &op);) {
    const expr *right = arithmetic(p, EXPR_SUM);
    refuse_compared_list(p, e);
    if (op != OP_IN)
      refuse_compared_list(p, right);
    e = expr_operation(p->task, e, op, right);
  }
  return e;
}

// junction = comparison {("&&" | "||") comparison}
const expr *jexl_junction(parser *p) {
  const expr *e = comparison(p);
  while (token_is(p->next, "&&") || token_is(p->next, "||")) {
    const token *sign = p->next;
    run gathered = {0};
    vec_push(p->task, &gathered.operands, jexl_condition(p, e));
    while (parser_accept(p, sign->text)) {
      const expr *operand = jexl_condition(p, comparison(p));
      vec_push(p->task, &gathered.operands, operand);
    }
    e = parser_join(p, token_is(sign, "&&") ? EXPR_AND : EXPR_OR, &gathered);
  }
  return e;
}

const expr *parse_jexl(task *t, span text, const char *const *list_properties) {
  parser jexl = parser_of(t, text, LEX_JEXL);
  parser usual = jexl;
  jexl.list_properties = list_properties;
  usual.any_run = true;
  const expr *e = jexl_condition(&jexl, parse_whole(&jexl));
  const expr *part = disputed(parse_whole(&usual));
  if (part)
    warn_at(t, part->where, "a link is read in JEXL's order, not the usual one, so this is %s",
            expr_text(t, e));
  return e;
}
