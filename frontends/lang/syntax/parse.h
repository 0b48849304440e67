// The parser of .pzl files, and of the JEXL conditions in share links. It reads the statements of
// logic, knowledge and box puzzles alike; frontends/lang/program.h gives them their meaning.

#ifndef FRONTENDS_LANG_SYNTAX_PARSE_H
#define FRONTENDS_LANG_SYNTAX_PARSE_H

#include "frontends/lang/syntax/expr.h"

typedef enum statement_kind {
  STATEMENT_PARAM,    // param `name` = `value`
  STATEMENT_UNKNOWN,  // unknown `items` in `value`, which is NULL for bool; items may be indexed
  STATEMENT_TABLE,    // unknown (`items`) in `value`
  STATEMENT_DEFINE,   // define `name`(`items`) = `value`
  STATEMENT_GIVEN,    // given `label`: `value`, or the same with `clue`
  STATEMENT_WHERE,    // where `label`: `value`
  STATEMENT_ASK,      // ask `items`, each with its name
  STATEMENT_FOR,      // for `pattern` in `value`: `body`
  STATEMENT_IF,       // if `value`: `body`
  STATEMENT_REPEAT,   // repeat `value`: `body`
  STATEMENT_SEES,     // `subject` sees `items`, of which "nothing" has none
  STATEMENT_SAYS,     // `subject` says `label`: `value` otherwise `otherwise_label`: `otherwise`
  STATEMENT_ANNOUNCE, // announce `label`: `value` to `items`, which `says` may have too
  STATEMENT_REVEAL,   // reveal `label`: `value` to `items`
  STATEMENT_UNTIL,    // repeat until `value`: `body`
  STATEMENT_MINIMIZE, // minimize `value`
  STATEMENT_MAXIMIZE, // maximize `value`
  STATEMENT_BOXES,    // boxes `items`
  STATEMENT_RULES,    // rules none
} statement_kind;

typedef struct statement_item {
  const char *name; // what it declares or is asked as; NULL after `sees` and `to`
  const expr *value;
} statement_item;

// What a statement lacks is NULL. In `blue says "English"` the value is an EXPR_STRING.
typedef struct statement statement;
struct statement {
  statement_kind kind;
  span where;
  size_t line;
  const char *name, *label, *otherwise_label;
  const expr *subject, *value, *otherwise, *pattern;
  const expr *labelled_by; // a label that is no plain string; a step has it worked out, in `label`
  bool is_clue;
  const statement_item *items;
  size_t item_count;
  const statement *body;
  size_t body_count;
};

// A frontend may also put one together itself, from a link or from pasted text.
typedef struct script {
  const source *source; // NULL unless parse_script() read it
  const char *kind;
  const char *title; // may be NULL
  const statement *statements;
  size_t count;
} script;

// A whole file, from its `puzzle KIND` line on.
const script *parse_script(task *t, const source *text) NEVER_NULL;

// A stretch of a source that holds one expression and nothing else.
const expr *parse_expression(task *t, span text) NEVER_NULL;

// The same for a condition from a share link, read as JEXL reads it. The tree is an ordinary one
// that has JEXL's meaning, also when printed. Warns where a .pzl file would read the text in
// another order, and where a list stands as a condition. To know a list when it sees one, it is
// told the properties that are lists; they end with NULL.
const expr *parse_jexl(task *t, span text, const char *const *list_properties) NEVER_NULL;

// "given", "sees", ...
const char *statement_keyword(statement_kind kind) NEVER_NULL;

#endif
