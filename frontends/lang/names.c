// Declaring names and looking them up, with a suggestion for one that is misspelt.

#include "frontends/lang/names.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

// Scopes

const scope *scope_with(task *t, const scope *outer, const char *name, const value *v) {
  return task_copy(t, &(scope){.outer = outer, .name = name, .value = v}, 1, sizeof(scope));
}

static void require_parts(evaluator *ev, const expr *pattern, const value *v) {
  task *t = ev->task;
  if (v->kind == VALUE_UNDEFINED)
    return;
  if (v->kind != VALUE_LIST)
    fail_at(t, pattern->where, "these are %zu names, but an item of the list is %s", pattern->count,
            value_noun(t, v));
  if (v->present)
    fail_at(t, pattern->where,
            "these are %zu names, but the length of an item depends on an unknown", pattern->count);
  if (v->count != pattern->count)
    fail_at(t, pattern->where, "these are %zu names, but an item of the list has %zu part%s",
            pattern->count, v->count, text_plural(v->count));
}

const scope *scope_with_pattern(task *t, evaluator *ev, const expr *pattern, scope item) {
  item.name = pattern->text;
  const scope *whole = task_copy(t, &item, 1, sizeof item);
  if (!pattern->count)
    return whole;
  if (ev) {
    eval_expand(ev, pattern->count, pattern->where);
    require_parts(ev, pattern, item.value);
  }
  const scope *names = item.outer;
  for (size_t i = 0; i < pattern->count; i++) {
    scope part = {.outer = names, .loop = item.loop, .turn = i, .whole = whole};
    part.value = ev ? value_part(ev, item.value, i) : NULL;
    names = scope_with_pattern(t, ev, pattern->operands[i], part);
  }
  return names;
}

const scope *scope_find(const scope *names, const char *name) {
  while (names && !(names->name && strcmp(names->name, name) == 0))
    names = names->outer;
  return names;
}

static bool mentions_between(const expr *e, const scope *names, const scope *outside) {
  for (size_t i = 0; i < e->count; i++)
    if (mentions_between(e->operands[i], names, outside))
      return true;
  for (; e->kind == EXPR_NAME && names != outside; names = names->outer)
    if (names->name && strcmp(names->name, e->text) == 0)
      return true;
  return false;
}

// A loop that does not mention the variables of those around it is as long at each of their turns.
nest nest_enter(task *t, nest outer, const expr *source, const scope *names, uint64_t count) {
  nest inner = {.outside = names, .turns = count};
  if (outer.turns > 1 && !mentions_between(source, names, outer.outside)) {
    inner.outside = outer.outside;
    inner.turns = capped_product(outer.turns, count);
  }
  task_limit(t, LIMIT_EXPANSION, inner.turns, source->where);
  return inner;
}

// Globals

global *global_find(const program *p, const char *name) {
  size_t id = intern_find(p->globals->names, name, strlen(name));
  return id == INTERN_ABSENT ? NULL : p->globals->all.items[id];
}

global *global_declare(program *p, global_kind kind, const char *name, span where) {
  task *t = p->task;
  const global *earlier = global_find(p, name);
  if (earlier && earlier->where.source)
    fail_at(t, where, "'%s' is already declared on line %zu", name,
            span_position(earlier->where).line);
  if (earlier || (p->dialect->jexl && strcmp(name, "this") == 0))
    fail_at(t, where, "'%s' already has a meaning in this kind of puzzle", name);
  global *g = NEW(t, global);
  *g = (global){.kind = kind, .name = name, .where = where, .memo = p->globals->memo_count++};
  intern_add(p->globals->names, name, strlen(name));
  vec_push(t, &p->globals->all, g);
  return g;
}

static const function *function_among(const function *row, const char *name) {
  while (row->name && strcmp(row->name, name) != 0)
    row++;
  return row->name ? row : NULL;
}

static const function *function_named(const program *p, const char *name) {
  const function *found = function_among(common_functions, name);
  return found || !p->dialect->knowledge ? found : function_among(knowledge_functions, name);
}

static bool takes_arguments(const global *g) {
  return g->kind == GLOBAL_DEFINE && g->statement->item_count;
}

// Whether the name is one of the strings that an unknown is declared to be among.
static bool mentions_string(const expr *e, const char *name) {
  for (size_t i = 0; i < e->count; i++)
    if (mentions_string(e->operands[i], name))
      return true;
  return e->kind == EXPR_STRING && strcmp(e->text, name) == 0;
}

const char *name_hint(const program *p, task *t, const char *name, const scope *names) {
  for (size_t i = 0; i < p->script->count; i++) {
    const statement *s = &p->script->statements[i];
    if (s->kind <= STATEMENT_DEFINE && s->value && mentions_string(s->value, name))
      return text_format(t, "; a string goes in quotes, as \"%s\"", name);
  }
  if (strncasecmp(name, "bool", strlen("bool")) == 0)
    return "; an unknown that is true or false is declared 'in bool'";
  nearest search = {.word = name};
  for (; names; names = names->outer)
    if (names->name && strcmp(names->name, ITEM_NAME) != 0)
      nearest_offer(&search, names->name);
  for (size_t i = 0; i < p->globals->all.count; i++)
    nearest_offer(&search, p->globals->all.items[i]->name);
  nearest_offer(&search, "true");
  nearest_offer(&search, "false");
  if (p->dialect->jexl)
    nearest_offer(&search, "this");
  return nearest_hint(t, &search);
}

global *require_global(const program *p, task *t, const expr *name, const scope *names) {
  global *g = global_find(p, name->text);
  if (g ? takes_arguments(g) : function_named(p, name->text) != NULL)
    fail_at(t, name->where, "'%s' is a function; give it its arguments in round brackets",
            name->text);
  if (!g)
    fail_at(t, name->where, "unknown name '%s'%s", name->text, name_hint(p, t, name->text, names));
  return g;
}

// Functions

static void offer_functions(nearest *search, const function *row) {
  for (; row->name; row++)
    nearest_offer(search, row->name);
}

static _Noreturn void refuse_function(const program *p, task *t, const expr *call) {
  if (global_find(p, call->text))
    fail_at(t, call->where, "'%s' is not a function; an index goes in square brackets", call->text);
  if (function_among(knowledge_functions, call->text))
    fail_at(t, call->where, "'%s' needs agents, which only 'puzzle knowledge' has", call->text);
  nearest search = {.word = call->text};
  for (size_t i = 0; i < p->globals->all.count; i++)
    if (takes_arguments(p->globals->all.items[i]))
      nearest_offer(&search, p->globals->all.items[i]->name);
  offer_functions(&search, common_functions);
  if (p->dialect->knowledge)
    offer_functions(&search, knowledge_functions);
  fail_at(t, call->where, "unknown function '%s'%s", call->text, nearest_hint(t, &search));
}

// A define hides the built-in function of its name, unless it has no parameters: `sum` may well be
// x + y in a puzzle that also calls sum().
callee require_callee(const program *p, task *t, const expr *call) {
  global *g = global_find(p, call->text);
  const function *built_in = function_named(p, call->text);
  if (g && g->kind == GLOBAL_DEFINE && (takes_arguments(g) || !built_in || !call->count)) {
    size_t wanted = g->statement->item_count;
    if (call->count != wanted)
      fail_at(t, call->where, "'%s' takes %zu argument%s, not %zu", call->text, wanted,
              text_plural(wanted), call->count);
    return (callee){.define = g};
  }
  if (!built_in)
    refuse_function(p, t, call);
  if (call->count < built_in->fewest || call->count > built_in->most)
    fail_at(t, call->where, "'%s' cannot take %zu argument%s; write %s", call->text, call->count,
            text_plural(call->count), built_in->usage);
  return (callee){.built_in = built_in};
}

// Properties

void require_property(const program *p, task *t, const char *name, span where) {
  if (strcmp(name, "length") == 0)
    return;
  const char *const *all = p->dialect->properties;
  for (const char *const *known = all; known && *known; known++)
    if (strcmp(*known, name) == 0)
      return;
  nearest search = {.word = name};
  nearest_offer(&search, "length");
  for (const char *const *known = all; known && *known; known++)
    nearest_offer(&search, *known);
  size_t length = strlen(name);
  if (where.source && where.length > length &&
      memcmp(where.source->text + where.offset + where.length - length, name, length) == 0)
    where = (span){where.source, where.offset + where.length - length, length};
  fail_at(t, where, "unknown property '%s'%s", name, nearest_hint(t, &search));
}
