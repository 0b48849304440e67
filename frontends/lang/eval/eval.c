// The walk over an expression. It sees to names and calls. What evaluates its operands more or less
// than once is behind special_forms.h, and what is done to the values is behind operation.h.

#include "frontends/lang/eval/special_forms.h"
#include "frontends/lang/names.h"

#include <string.h>

// A long body in a short loop must count against LIMIT_EXPANSION too, so each node evaluated is
// part of an item.
enum { NODES_PER_ITEM = 4 };

enum { MOST_WARNINGS = 5 };

// What a global or an open loop came to, which in a box puzzle may depend on who is speaking.
struct memo {
  const value *value, *this;
};

// An argument is evaluated when it is first used, which comes to the same as substituting it.
struct argument {
  const expr *expr;
  const scope *names;
  const value *value;
};

evaluator *eval_case(const program *p, task *scratch, const int64_t *values) {
  evaluator *ev = NEW(scratch, evaluator);
  *ev = (evaluator){.task = scratch, .program = p, .values = values};
  return ev;
}

void eval_expand(evaluator *ev, uint64_t items, span where) {
  task_poll(ev->task);
  uint64_t so_far = ev->effort / NODES_PER_ITEM;
  task_limit(ev->task, LIMIT_EXPANSION, items > UINT64_MAX - so_far ? UINT64_MAX : so_far + items,
             where.source ? where : ev->blame);
  ev->effort += items * NODES_PER_ITEM;
}

// Sites

void site_refuse(const site *at, const char *wanted, const value *found) {
  task *t = at->ev->task;
  fail_at(t, at->expr->where, "expected %s, but found %s", wanted, value_noun(t, found));
}

site site_of_operand(const site *at, size_t i) {
  return (site){at->ev, at->expr->operands[i], at->op};
}

bool site_is_certain(const site *at) {
  return at->ev->terms && !at->ev->speculation;
}

bool eval_may_warn(const site *at) {
  evaluator *ev = at->ev;
  if (!site_is_certain(at) || ev->warned.count == MOST_WARNINGS)
    return false;
  for (size_t i = 0; i < ev->warned.count; i++)
    if (ev->warned.items[i] == at->expr)
      return false;
  vec_push(ev->task, &ev->warned, at->expr);
  return true;
}

const term *eval_truth(const site *at, const value *v) {
  return value_truth(at, v, at->ev->program->dialect->jexl);
}

const term *eval_condition(evaluator *ev, const expr *e, const scope *names) {
  return eval_truth(&(site){.ev = ev, .expr = e}, eval(ev, e, names));
}

// Variables

const value *eval_variable(evaluator *ev, size_t index) {
  const variable *v = &ev->program->variables.items[index];
  if (!ev->terms)
    return v->boolean ? value_boolean(ev->values[index])
                      : value_exact(ev, number_of(ev->values[index]));
  const term *open = term_variable(ev->terms, index, v->about.least, v->about.greatest);
  return v->boolean ? value_of_condition(ev, open) : value_of_integer(ev, open);
}

const term *eval_variable_is(evaluator *ev, size_t index, int64_t wanted) {
  if (!ev->terms)
    return ev->values[index] == wanted ? &term_true : &term_false;
  const value *v = eval_variable(ev, index);
  if (v->kind == VALUE_BOOLEAN && (wanted == 0 || wanted == 1))
    return wanted ? v->numerator : term_not(ev->terms, v->numerator);
  return term_equal(ev->terms, v->numerator, term_small(ev->terms, wanted));
}

// Names and calls

static const value *recall(const evaluator *ev, size_t memo) {
  bool known = memo < ev->memos.count && ev->memos.items[memo].this == ev->this;
  return known ? ev->memos.items[memo].value : NULL;
}

static const value *remember(evaluator *ev, size_t memo, const value *v) {
  while (ev->memos.count <= memo)
    vec_push(ev->task, &ev->memos, (struct memo){0});
  ev->memos.items[memo] = (struct memo){v, ev->this};
  return v;
}

static const value *eval_local(evaluator *ev, const scope *name) {
  if (!name->value) {
    struct argument *given = name->argument;
    if (!given->value)
      given->value = eval(ev, given->expr, given->names);
    return given->value;
  }
  if (ev->terms || !name->loop)
    return name->value;
  if (name->whole)
    return value_part(ev, eval_local(ev, name->whole), name->turn);
  const value *list = recall(ev, name->loop->memo);
  if (!list)
    list = remember(ev, name->loop->memo, eval(ev, name->loop->list, name->outer));
  return list->items[name->turn];
}

static const value *eval_global(evaluator *ev, const global *g, span used) {
  if (!g->ready)
    fail_at(ev->task, used, "'%s' is needed here, but not declared until line %zu", g->name,
            span_position(g->where).line);
  const value *v = g->kind == GLOBAL_VALUE ? g->value : recall(ev, g->memo);
  if (v)
    return v;
  v = g->kind == GLOBAL_DEFINE ? eval(ev, g->statement->value, NULL) : global_value(ev, g);
  return remember(ev, g->memo, v);
}

static const value *eval_name(evaluator *ev, const expr *e, const scope *names) {
  const scope *local = scope_find(names, e->kind == EXPR_ITEM ? ITEM_NAME : e->text);
  if (local)
    return eval_local(ev, local);
  if (!ev->program->dialect->jexl || strcmp(e->text, "this") != 0)
    return eval_global(ev, require_global(ev->program, ev->task, e, names), e->where);
  if (!ev->this)
    fail_at(ev->task, e->where, "'this' is the box that speaks, and none is speaking here");
  return ev->this;
}

static const value *call_define(evaluator *ev, const global *g, const expr *e, const scope *names) {
  if (!e->count)
    return eval_global(ev, g, e->where);
  eval_expand(ev, 1 + e->count, e->where);
  scope *parameters = NEW_ARRAY(ev->task, scope, e->count);
  struct argument *arguments = NEW_ARRAY(ev->task, struct argument, e->count);
  for (size_t i = 0; i < e->count; i++) {
    arguments[i] = (struct argument){.expr = e->operands[i], .names = names};
    parameters[i] = (scope){.outer = i ? &parameters[i - 1] : NULL,
                            .name = g->statement->items[i].name,
                            .argument = &arguments[i]};
  }
  return eval(ev, g->statement->value, &parameters[e->count - 1]);
}

const value **eval_operands(evaluator *ev, const expr *e, const scope *names) {
  const value **each = NEW_ARRAY(ev->task, const value *, e->count);
  for (size_t i = 0; i < e->count; i++)
    each[i] = eval(ev, e->operands[i], names);
  return each;
}

static const value *eval_call(evaluator *ev, const expr *e, const scope *names) {
  callee called = require_callee(ev->program, ev->task, e);
  if (called.define)
    return call_define(ev, called.define, e, names);
  return function_call(called.built_in, &(site){.ev = ev, .expr = e}, eval_operands(ev, e, names));
}

// Arithmetic

static const value *eval_run(evaluator *ev, const expr *e, const scope *names, size_t next,
                             const value *so_far) {
  for (; next < e->count; next++)
    so_far = arithmetic(&(site){ev, e, e->operators[next - 1]}, so_far,
                        eval(ev, e->operands[next], names));
  return so_far;
}

// Numbers are added all at once. From the first operand that may be a string, they go one by one.
static const value *eval_sum(evaluator *ev, const expr *e, const scope *names) {
  site at = {ev, e, OP_ADD};
  total sum = {0};
  for (size_t i = 0; i < e->count; i++) {
    const value *v = eval(ev, e->operands[i], names);
    at.op = i ? e->operators[i - 1] : OP_ADD;
    if (e->count == 2 || !value_is_numeric(v))
      return eval_run(ev, e, names, i + 1, i ? arithmetic(&at, total_value(&at, &sum), v) : v);
    total_add(&at, &sum, v);
  }
  return total_value(&at, &sum);
}

// The rest: operators that evaluate all their operands, of which there are one or two.
static const value *eval_operator(evaluator *ev, const expr *e, const scope *names) {
  site at = {.ev = ev, .expr = e};
  const value *a = eval(ev, e->operands[0], names);
  switch (e->kind) {
  case EXPR_PROPERTY:
    return value_property(&at, a, e->text);
  case EXPR_INDEX:
    return value_index(&at, a, eval(ev, e->operands[1], names));
  case EXPR_POWER:
    return arithmetic_power(&at, a, eval(ev, e->operands[1], names));
  case EXPR_NEGATE:
    return arithmetic_negate(&at, a);
  case EXPR_PRODUCT:
    return eval_run(ev, e, names, 1, a);
  case EXPR_RANGE:
    return list_range(&at, a, eval(ev, e->operands[1], names));
  case EXPR_NOT:
    at = site_of_operand(&at, 0);
    return value_of_condition(ev, term_not(ev->terms, eval_truth(&at, a)));
  default:
    fail(ev->task, FAULT_INTERNAL, "only an equation can have %s", expr_text(ev->task, e));
  }
}

static const value *eval_node(evaluator *ev, const expr *e, const scope *names) {
  switch (e->kind) {
  case EXPR_NUMBER:
    return value_exact(ev, e->number);
  case EXPR_BOOLEAN:
    return value_boolean(e->number.small);
  case EXPR_STRING:
    eval_expand(ev, strlen(e->text) / BYTES_PER_ITEM, e->where);
    return value_string(ev->task, e->text);
  case EXPR_NAME:
  case EXPR_ITEM:
    return eval_name(ev, e, names);
  case EXPR_LIST:
    return value_compound(
        ev, (value){.kind = VALUE_LIST, .items = eval_operands(ev, e, names), .count = e->count});
  case EXPR_COMPREHENSION:
    return eval_comprehension(ev, e, names);
  case EXPR_FILTER:
    return eval_filter(ev, e, names);
  case EXPR_CALL:
    return eval_call(ev, e, names);
  case EXPR_SUM:
    return eval_sum(ev, e, names);
  case EXPR_COMPARISON:
    return eval_comparison(ev, e, names);
  case EXPR_AND:
  case EXPR_OR:
  case EXPR_IMPLIES:
    return eval_junction(ev, e, names);
  case EXPR_IFF:
    return eval_iff(ev, e, names);
  case EXPR_IF:
    return eval_if(ev, e, names);
  case EXPR_ELSE:
    return eval_first_settling(ev, e, names);
  default:
    return eval_operator(ev, e, names);
  }
}

static void blame(evaluator *ev, span where) {
  ev->blame = where;
  if (ev->terms)
    terms_blame(ev->terms, where);
}

const value *eval(evaluator *ev, const expr *e, const scope *names) {
  span outer = ev->depth ? ev->blame : e->where;
  blame(ev, e->where);
  if (++ev->effort % 64 == 0)
    eval_expand(ev, 0, e->where);
  task_limit(ev->task, LIMIT_NESTING, ev->depth++, e->where);
  const value *v = eval_node(ev, e, names);
  ev->depth--;
  blame(ev, outer);
  return v;
}
