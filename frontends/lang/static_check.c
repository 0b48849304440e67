// The checks that need no values: each statement belongs to the kind of puzzle, each name exists,
// and no define leads back to itself. They cover the whole script, so a mistake is found even where
// the present params never reach it.

#include "frontends/lang/names.h"

#include <string.h>

enum {
  DECLARATIONS = STATEMENT_BIT(STATEMENT_PARAM) | STATEMENT_BIT(STATEMENT_UNKNOWN) |
                 STATEMENT_BIT(STATEMENT_TABLE) | STATEMENT_BIT(STATEMENT_DEFINE) |
                 STATEMENT_BIT(STATEMENT_BOXES) | STATEMENT_BIT(STATEMENT_RULES),
  REPEATABLE = STATEMENT_BIT(STATEMENT_SAYS) | STATEMENT_BIT(STATEMENT_ANNOUNCE) |
               STATEMENT_BIT(STATEMENT_REVEAL) | STATEMENT_BIT(STATEMENT_FOR) |
               STATEMENT_BIT(STATEMENT_IF) | STATEMENT_BIT(STATEMENT_REPEAT),
  OF_EVERY_KIND = STATEMENT_BIT(STATEMENT_SEES) - 1,
};

typedef struct checker {
  program *program;
  task *scratch;
  size_t depth;
} checker;

// The name in `cell[i][j]`, or whatever else stands before the indexes.
static const expr *stem(const expr *e) {
  while (e->kind == EXPR_INDEX)
    e = e->operands[0];
  return e;
}

// Gives the scope within the loop. Only `_` may stand for several parts.
static const scope *check_pattern(checker *c, const expr *pattern, const scope *names) {
  task_limit(c->program->task, LIMIT_NESTING, pattern->size, pattern->where);
  const scope *inner = scope_with_pattern(c->scratch, NULL, pattern, (scope){.outer = names});
  for (const scope *s = inner; s != names; s = s->outer)
    if (scope_find(s->outer, s->name) != scope_find(names, s->name) && strcmp(s->name, "_") != 0)
      fail_at(c->program->task, pattern->where, "'%s' cannot name two parts of an item", s->name);
  return inner;
}

static const scope *scope_of_body(checker *c, const statement *s, const scope *names) {
  return s->pattern ? check_pattern(c, s->pattern, names) : names;
}

// Declaring

static void admit_to_until(task *t, const statement *loop) {
  for (const statement *s = loop->body; s < loop->body + loop->body_count; s++) {
    if (!(REPEATABLE & STATEMENT_BIT(s->kind)))
      fail_at(t, s->where,
              "'%s' cannot stand within 'repeat until', which repeats only what is said",
              statement_keyword(s->kind));
    if (s->body_count)
      admit_to_until(t, s);
  }
}

static void admit(const program *p, const statement *s, const statement *around) {
  const char *keyword = statement_keyword(s->kind);
  unsigned bit = STATEMENT_BIT(s->kind);
  if (!((OF_EVERY_KIND | p->dialect->statements) & bit))
    fail_at(p->task, s->where, "'puzzle %s' has no '%s'; that is for %s", p->script->kind, keyword,
            s->kind >= STATEMENT_BOXES      ? "'puzzle boxes'"
            : s->kind >= STATEMENT_MINIMIZE ? "'puzzle logic'"
            : s->kind == STATEMENT_SAYS     ? "'puzzle knowledge' and 'puzzle boxes'"
                                            : "'puzzle knowledge'");
  if (s->otherwise && !p->dialect->jexl)
    fail_at(p->task, s->otherwise->where, "only a box's statement can have an 'otherwise'");
  if (s->kind == STATEMENT_SAYS && s->item_count && !p->dialect->knowledge)
    fail_at(p->task, s->items[0].value->where, "only an agent can say something 'to' others");
  if (s->kind == STATEMENT_UNTIL)
    admit_to_until(p->task, s);
  if (around && around->kind == STATEMENT_IF && (DECLARATIONS & bit))
    fail_at(p->task, s->where, "'%s' cannot stand under an 'if'", keyword);
  if (around && (DECLARATIONS & bit))
    fail_at(p->task, s->where, "'%s' cannot stand in a loop%s", keyword,
            s->kind == STATEMENT_UNKNOWN ? "; declare an array, as in 'unknown x[n] in 1..9'" : "");
}

static void declare_seer(program *p, const expr *subject, const scope *names) {
  const expr *name = stem(subject);
  if (name->kind != EXPR_NAME || scope_find(names, name->text))
    return;
  const global *g = global_find(p, name->text);
  if (!g || g->kind == GLOBAL_UNKNOWN)
    global_declare(p, GLOBAL_AGENT, name->text, name->where);
}

static void declare_names(checker *c, const statement *s, const statement *around,
                          const scope *names) {
  program *p = c->program;
  task_poll(p->task);
  admit(p, s, around);
  if (s->kind == STATEMENT_PARAM || s->kind == STATEMENT_DEFINE) {
    global_kind kind = s->kind == STATEMENT_PARAM ? GLOBAL_VALUE : GLOBAL_DEFINE;
    global *g = global_declare(p, kind, s->name, s->where);
    g->statement = s;
    g->ready = kind == GLOBAL_DEFINE;
  } else if (s->kind == STATEMENT_UNKNOWN || s->kind == STATEMENT_TABLE) {
    for (size_t i = 0; i < s->item_count; i++)
      global_declare(p, GLOBAL_UNKNOWN, s->items[i].name, stem(s->items[i].value)->where);
  } else if (s->kind == STATEMENT_SEES) {
    declare_seer(p, s->subject, names);
  }
  const scope *inner = scope_of_body(c, s, names);
  for (size_t i = 0; i < s->body_count; i++)
    declare_names(c, &s->body[i], s, inner);
}

// Checking

static void check_expr(checker *c, const expr *e, const scope *names);

static void check_define(checker *c, global *g, span used) {
  task *t = c->program->task;
  if (g->kind != GLOBAL_DEFINE || g->check == CHECKED)
    return;
  if (g->check == BEING_CHECKED)
    fail_at(t, used, "'%s' is defined in terms of itself, and a define cannot recurse", g->name);
  g->check = BEING_CHECKED;
  const statement *s = g->statement;
  task_limit(t, LIMIT_NESTING, s->item_count, s->where);
  const scope *parameters = NULL;
  for (size_t i = 0; i < s->item_count; i++) {
    if (scope_find(parameters, s->items[i].name))
      fail_at(t, s->items[i].value->where, "there is already a parameter '%s'", s->items[i].name);
    parameters = scope_with(c->scratch, parameters, s->items[i].name, NULL);
  }
  check_expr(c, s->value, parameters);
  g->check = CHECKED;
}

static void check_name(checker *c, const expr *e, const scope *names) {
  const program *p = c->program;
  if (!scope_find(names, e->text) && !(p->dialect->jexl && strcmp(e->text, "this") == 0))
    check_define(c, require_global(p, p->task, e, names), e->where);
}

static void check_comprehension(checker *c, const expr *e, const scope *names) {
  task_limit(c->program->task, LIMIT_NESTING, e->count, e->where);
  for (size_t i = 1; i < e->count; i++) {
    check_expr(c, e->operands[i], names);
    if (e->operands[i]->kind == EXPR_FOR)
      names = check_pattern(c, e->operands[i]->pattern, names);
  }
  check_expr(c, e->operands[0], names);
}

// In many languages [1..9] and [0, 2..5] are lists of numbers.
static void warn_of_range_as_item(task *t, const expr *list) {
  const expr *range = NULL;
  bool among_numbers = list->count == 1;
  for (size_t i = 0; i < list->count; i++) {
    const expr *item = list->operands[i];
    among_numbers |= item->kind == EXPR_NUMBER;
    if (item->kind == EXPR_RANGE && !item->bracketed)
      range = item;
  }
  if (range && among_numbers)
    warn_at(t, range->where,
            "a range is a list already, so this is a list within a list; if that is meant, put "
            "the range in round brackets");
}

static void check_expr(checker *c, const expr *e, const scope *names) {
  const program *p = c->program;
  if (!e)
    return;
  task_poll(p->task);
  task_limit(p->task, LIMIT_NESTING, c->depth++, e->where);
  global *called = e->kind == EXPR_CALL ? require_callee(p, p->task, e).define : NULL;
  if (called)
    check_define(c, called, e->where);
  if (e->kind == EXPR_NAME)
    check_name(c, e, names);
  if (e->kind == EXPR_LIST)
    warn_of_range_as_item(p->task, e);
  if (e->kind == EXPR_COMPREHENSION)
    check_comprehension(c, e, names);
  else
    for (size_t i = 0; i < e->count; i++)
      check_expr(c, e->operands[i], names);
  if (e->kind == EXPR_PROPERTY)
    require_property(p, p->task, e->text, e->where);
  c->depth--;
}

static void check_speaker(const program *p, const expr *subject, const scope *names) {
  const expr *name = stem(subject);
  if (p->dialect->knowledge && name->kind == EXPR_NAME && !scope_find(names, name->text) &&
      !global_find(p, name->text) && !*name_hint(p, p->task, name->text, names))
    fail_at(p->task, name->where,
            "unknown agent '%s'; say what they see, even if it is '%s sees nothing'", name->text,
            name->text);
}

static void check_statement(checker *c, const statement *s, const scope *names) {
  if (s->kind == STATEMENT_DEFINE) {
    check_define(c, global_find(c->program, s->name), s->where);
    return;
  }
  if (s->kind == STATEMENT_SAYS)
    check_speaker(c->program, s->subject, names);
  check_expr(c, s->subject, names);
  if (!s->body_count)
    check_expr(c, s->labelled_by, names);
  for (size_t i = 0; i < s->item_count; i++)
    check_expr(c, s->items[i].value, names);
  check_expr(c, s->value, names);
  check_expr(c, s->otherwise, names);
  const scope *inner = scope_of_body(c, s, names);
  for (size_t i = 0; i < s->body_count; i++)
    check_statement(c, &s->body[i], inner);
}

void check_script(program *p) {
  checker c = {.program = p, .scratch = task_open(p->task)};
  for (size_t i = 0; i < p->script->count; i++)
    declare_names(&c, &p->script->statements[i], NULL, NULL);
  for (size_t i = 0; i < p->script->count; i++)
    check_statement(&c, &p->script->statements[i], NULL);
  task_close(c.scratch);
}
