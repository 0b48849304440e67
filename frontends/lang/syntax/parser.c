// Stepping through tokens, and saying what is wrong when the next one does not fit.

#include "frontends/lang/syntax/parser.h"

#include "base/text.h"

static const char *const reserved[] = {"true", "false", "in",   "for",
                                       "if",   "sees",  "says", "otherwise"};

// Habits from other languages. `before` is the token that precedes, where that matters.
static const struct {
  const char *before, *found, *advice;
} slips[] = {
    {"=", ">", "write '->' for \"implies\", or '>=' for \"at least\""},
    {"<=", ">", "write '<->' for \"if and only if\""},
    {"<", ">", "write '!=' for \"is not\""},
    {"*", "*", "write '^' for a power"},
    {"!", "in", "write !(a in list)"},
    {NULL, "=", "write '==' to compare"},
    {NULL, "is", "write '==' to compare"},
    {NULL, "and", "write '&&' for \"and\""},
    {NULL, "&", "write '&&' for \"and\""},
    {NULL, "or", "write '||' for \"or\""},
    {NULL, "|", "write '||' for \"or\""},
    {NULL, "xor", "write '!=' for \"one or the other, but not both\""},
    {NULL, "not", "write '!' for \"not\", as in !(a in list)"},
    {"not", NULL, "write '!' for \"not\""},
    {NULL, "implies", "write '->' for \"implies\""},
    {NULL, "iff", "write '<->' for \"if and only if\""},
    {NULL, "mod", "write '%' for the remainder"},
    {NULL, "to", "write a range as 1..9"},
    {NULL, "{", "write a list in square brackets"},
    {NULL, "if", "write a -> b for \"if a then b\", or c ? x : y to choose a value"},
    {NULL, "for", "a 'for' goes within square brackets, as in sum([x[i] for i in 0..2])"},
    {NULL, "//", "a comment starts with '#'"},
};

static const char *advice_for(const token *found, bool first) {
  if (token_is(found, "=") && token_is(found + 1, ">"))
    return advice_for(found + 1, false);
  for (size_t i = 0; i < COUNT_OF(slips); i++)
    if ((!slips[i].found || token_is(found, slips[i].found)) &&
        (!slips[i].before || (!first && token_is(found - 1, slips[i].before))))
      return slips[i].advice;
  if (!first && found[-1].kind == TOKEN_NUMBER && !found->starts_line &&
      (found->kind == TOKEN_NAME || token_is(found, "(")))
    return "write '*' to multiply";
  return NULL;
}

void parser_refuse(const parser *p, const char *wanted) {
  const token *found = p->next;
  if (found->kind == TOKEN_END || found->kind == TOKEN_LINE_END)
    fail_at(p->task, found->where, "expected %s, but the line ends here", wanted);
  const char *advice = advice_for(found, found == p->first);
  fail_at(p->task, found->where, "expected %s, not '%s'%s%s", wanted,
          span_text(p->task, found->where), advice ? "; " : "", advice ? advice : "");
}

bool parser_accept(parser *p, const char *text) {
  if (!token_is(p->next, text))
    return false;
  p->next++;
  return true;
}

void parser_expect(parser *p, const char *text) {
  if (!parser_accept(p, text))
    parser_refuse(p, text_format(p->task, "'%s'", text));
}

bool parser_accept_operator(parser *p, expr_kind kind, expr_operator *op) {
  for (*op = OP_ADD; *op <= OP_IN; ++*op)
    if (expr_operator_kind(*op) == kind && parser_accept(p, expr_operator_text(*op)))
      return true;
  return false;
}

void parser_close(parser *p, const token *opening) {
  if (p->next->kind == TOKEN_END || p->next->kind == TOKEN_LINE_END)
    fail_at(p->task, opening->where, "this '%s' is never closed", opening->text);
  parser_expect(p, token_is(opening, "(") ? ")" : "]");
}

const char *parser_name(parser *p, const char *role) {
  if (p->next->kind != TOKEN_NAME)
    parser_refuse(p, role);
  for (size_t i = 0; i < COUNT_OF(reserved); i++)
    if (token_is(p->next, reserved[i]))
      parser_refuse(p, role);
  return p->next++->text;
}

span parser_since(const parser *p, const token *first) {
  return span_join(first->where, p->next[-1].where);
}

void parser_descend(parser *p) {
  task_poll(p->task);
  task_limit(p->task, LIMIT_NESTING, ++p->depth, p->next->where);
}

parser parser_of(task *t, span text, lexing mode) {
  const token *first = tokens_of(t, text, mode);
  return (parser){.task = t, .first = first, .next = first};
}

const expr *parser_join(const parser *p, expr_kind kind, const run *gathered) {
  if (gathered->operands.count == 1)
    return gathered->operands.items[0];
  return expr_new(p->task, (expr){.kind = kind,
                                  .operands = gathered->operands.items,
                                  .count = gathered->operands.count,
                                  .operators = gathered->operators.items});
}
