// Steps as people read them: the third turn of `for i in 0..8: given x[i] < x[i + 1]` is
// "line 4 (i = 2)", and says x[2] < x[3].

#include "base/text.h"
#include "frontends/lang/names.h"

enum { LARGEST_WRITTEN = 16 }; // a value of greater size keeps its name

static const expr *written_in(task *t, const expr *e, const scope *names);

// What a loop variable stands for. An open item is named by its place in the loop's list.
static const expr *meaning(task *t, const scope *variable, span where) {
  const value *v = variable->value;
  if (!v->open && v->size > LARGEST_WRITTEN)
    return NULL;
  if (!v->open)
    return v->kind == VALUE_NUMBER ? expr_number(t, v->number, where)
                                   : expr_name(t, value_source(t, v), where);
  const scope *names = variable->whole ? NULL : variable->outer;
  const expr *list = variable->whole ? meaning(t, variable->whole, where) : variable->loop->list;
  if (list->kind == EXPR_LIST)
    return written_in(t, list->operands[variable->turn], names);
  return expr_binary(t, EXPR_INDEX, written_in(t, list, names),
                     expr_number(t, number_of((int64_t)variable->turn), where));
}

// Works out a sum or a product of plain numbers; NULL for any other.
static const expr *worked_out(task *t, const expr *e) {
  if (e->kind != EXPR_SUM && e->kind != EXPR_PRODUCT)
    return NULL;
  for (size_t i = 0; i < e->count; i++)
    if (e->operands[i]->kind != EXPR_NUMBER)
      return NULL;
  evaluator *ev = eval_case(NULL, t, NULL);
  const value *v = eval(ev, e, NULL);
  return v->kind == VALUE_NUMBER ? expr_number(t, v->number, e->where) : NULL;
}

static const expr *written_in(task *t, const expr *e, const scope *names) {
  task_poll(t);
  const scope *variable = e->kind == EXPR_NAME ? scope_find(names, e->text) : NULL;
  const expr *meant = variable && variable->value ? meaning(t, variable, e->where) : NULL;
  if (meant || !e->count || !names)
    return meant ? meant : e;
  const expr **operands = NEW_ARRAY(t, const expr *, e->count);
  bool changed = false;
  for (size_t n = 0; n < e->count; n++) {
    size_t i = e->kind == EXPR_COMPREHENSION ? (n + 1) % e->count : n; // its loops come first
    operands[i] = written_in(t, e->operands[i], names);
    changed |= operands[i] != e->operands[i];
    if (operands[i]->kind == EXPR_FOR)
      names = scope_with_pattern(t, NULL, operands[i]->pattern, (scope){.outer = names});
  }
  if (!changed)
    return e;
  expr shape = *e;
  shape.operands = operands;
  const expr *result = worked_out(t, &shape);
  return result ? result : expr_new(t, shape);
}

const char *step_text(task *t, const step *s, const expr *e) {
  task *scratch = task_open(t);
  const char *text = text_format(t, "%s", expr_text(scratch, written_in(scratch, e, s->scope)));
  task_close(scratch);
  return text;
}

static size_t turn_of(const scope *variable) {
  return variable->whole ? turn_of(variable->whole) : variable->turn;
}

static void add_turns(buffer *out, const scope *turn) {
  task *t = out->task;
  if (turn->outer) {
    add_turns(out, turn->outer);
    buffer_add(out, ", ");
  }
  const expr *meant = meaning(t, turn, NOWHERE);
  if (!turn->name)
    buffer_printf(out, "round %s", expr_text(t, meant));
  else if (meant)
    buffer_printf(out, "%s = %s", turn->name, expr_text(t, meant));
  else
    buffer_printf(out, "%s number %zu", turn->name, turn_of(turn) + 1);
}

const char *step_instance(task *t, const step *s) {
  if (!s->scope)
    return "";
  buffer out = {.task = task_open(t)};
  add_turns(&out, s->scope);
  const char *text = text_copy(t, out.bytes, out.length);
  task_close(out.task);
  return text;
}

const char *step_name(task *t, const step *s) {
  if (!s->scope)
    return text_format(t, "line %zu", s->statement->line);
  return text_format(t, "line %zu (%s)", s->statement->line, step_instance(t, s));
}
