// The condition that a candidate states. Its names and values are expressions of the language.

#include "frontends/candidate.h"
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

static const expr *parsed(task *t, span where) {
  parser reader = parser_of(t, where, LEX_EXPRESSION);
  const expr *e = parse_conditional(&reader);
  if (reader.next->kind != TOKEN_END)
    parser_refuse(&reader, "',' or the end");
  return e;
}

const expr *program_candidate(const program *p, task *t, const char *text) {
  candidate_parts parts = candidate_read(t, text);
  const expr **equations = NEW_ARRAY(t, const expr *, parts.count);
  for (size_t i = 0; i < parts.count; i++) {
    const candidate_part *part = &parts.items[i];
    span where = part->value.where;
    const expr *name = asked(p, parsed(t, part->name));
    const expr *value = where.source->text[where.offset] == '\'' && part->value.text
                            ? expr_string(t, part->value.text, where)
                            : quoted(p, t, parsed(t, where));
    equations[i] = expr_new(t, (expr){.kind = EXPR_COMPARISON,
                                      .where = span_join(part->name, where),
                                      .operands = (const expr *[]){name, value},
                                      .count = 2,
                                      .operators = &(expr_operator){OP_EQUAL}});
  }
  return parts.count == 1
             ? equations[0]
             : expr_new(t, (expr){.kind = EXPR_AND,
                                  .where = span_join(equations[0]->where,
                                                     equations[parts.count - 1]->where),
                                  .operands = equations,
                                  .count = parts.count});
}
