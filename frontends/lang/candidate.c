// A candidate answer as it is typed after --why: "x=4,y=12", "month=May" or "row=[2,4,1,3]".

#include "base/decode.h"
#include "frontends/lang/names.h"
#include "frontends/lang/syntax/parser.h"

#include <string.h>

// The name of an ask stands for what it asks.
static const expr *asked(const program *p, const expr *e) {
  for (size_t i = 0; e->kind == EXPR_NAME && i < p->asks.count; i++)
    if (!p->asks.items[i].scope && strcmp(p->asks.items[i].name, e->text) == 0)
      return p->asks.items[i].expr;
  return e;
}

// Answers show strings without their quotes, so a bare word is one, unless it names a box or an
// agent.
static const expr *quoted(const program *p, task *t, const expr *e) {
  if (e->kind == EXPR_NAME) {
    const global *g = global_find(p, e->text);
    bool object = g && (g->kind == GLOBAL_AGENT || (g->kind == GLOBAL_VALUE && !g->statement));
    return object ? e : expr_string(t, e->text, e->where);
  }
  if (e->kind != EXPR_LIST)
    return e;
  const expr **items = NEW_ARRAY(t, const expr *, e->count);
  for (size_t i = 0; i < e->count; i++)
    items[i] = quoted(p, t, e->operands[i]);
  expr shape = *e;
  shape.operands = items;
  return expr_new(t, shape);
}

// candidate = conditional "=" conditional {"," conditional "=" conditional}
const expr *program_candidate(const program *p, task *t, const char *text) {
  const source *typed = source_decode(t, "--why", text, strlen(text));
  parser reader = parser_of(t, (span){typed, 0, typed->length}, LEX_EXPRESSION);
  run parts = {0};
  do {
    const token *first = reader.next;
    const expr *sides[2] = {asked(p, parse_conditional(&reader))};
    if (!parser_accept(&reader, "="))
      parser_refuse(&reader, "'=' and a value, as in x=4,y=12");
    sides[1] = quoted(p, t, parse_conditional(&reader));
    vec_push(t, &parts.operands,
             expr_new(t, (expr){.kind = EXPR_COMPARISON,
                                .where = parser_since(&reader, first),
                                .operands = sides,
                                .count = 2,
                                .operators = &(expr_operator){OP_EQUAL}}));
  } while (parser_accept(&reader, ","));
  if (reader.next->kind != TOKEN_END)
    parser_refuse(&reader, "',' or the end");
  return parser_join(&reader, EXPR_AND, &parts);
}
