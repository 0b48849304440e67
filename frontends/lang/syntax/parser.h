// What the parser's files share: parser.c steps through tokens, parse_expression.c and
// parse_statement.c hold the grammar, and parse_jexl.c holds JEXL's order of operators.

#ifndef FRONTENDS_LANG_SYNTAX_PARSER_H
#define FRONTENDS_LANG_SYNTAX_PARSER_H

#include "base/vec.h"
#include "frontends/lang/syntax/parse.h"
#include "frontends/lang/syntax/token.h"

typedef struct parser {
  task *task;
  const token *first, *next;
  size_t depth;
  bool *item_seen;    // within a subscript, set once `.name` makes it a filter; NULL outside any
  bool any_run;       // take any run of comparisons, not only chains
  bool until_is_name; // the script declares it
  const char *const *list_properties; // set exactly when reading JEXL
} parser;

// Operands and the operators between them, as they are gathered.
typedef struct run {
  VEC(const expr *) operands;
  VEC(expr_operator) operators;
} run;

parser parser_of(task *t, span text, lexing mode);

// Steps past the next token if it is this symbol or word.
bool parser_accept(parser *p, const char *text);
void parser_expect(parser *p, const char *text);

// Steps past the next token if it is an operator of that kind of node.
bool parser_accept_operator(parser *p, expr_kind kind, expr_operator *op);

// The bracket that matches `opening`, after a list or an expression.
void parser_close(parser *p, const token *opening);

// A name that is not reserved. `role` completes "expected ...".
const char *parser_name(parser *p, const char *role);

// Fails at the next token, with advice if it is a well-known slip. `wanted` completes "expected".
_Noreturn void parser_refuse(const parser *p, const char *wanted);

// From a token to the last one taken.
span parser_since(const parser *p, const token *first);

// Counts one more level of recursion. The caller takes it off `depth` again.
void parser_descend(parser *p);

// The one operand of a run, or else a node of them all.
const expr *parser_join(const parser *p, expr_kind kind, const run *gathered);

// Rules of the grammar
const expr *parse_conditional(parser *p);
const expr *parse_pattern(parser *p);
const expr *parse_postfix(parser *p);
const expr *parse_whole(parser *p); // an expression, and then the end of the text
const expr *jexl_junction(parser *p);

// `e` where a condition is wanted: itself, unless JEXL is being read and it is a list.
const expr *jexl_condition(const parser *p, const expr *e);

#endif
