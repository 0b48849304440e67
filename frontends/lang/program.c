// Running a script: params get their values, declarations take effect, and loops unroll into steps.

#include "base/decode.h"
#include "base/text.h"
#include "frontends/lang/names.h"

#include <string.h>

program *program_new(task *t, const script *text, const dialect *kind) {
  program *p = NEW(t, program);
  *p = (program){.task = t, .script = text, .dialect = kind};
  p->globals = NEW(t, struct globals);
  p->globals->names = intern_new(t);
  p->globals->asked = intern_new(t);
  p->evaluator = eval_case(p, t, NULL);
  p->evaluator->terms = terms_new(t);
  return p;
}

void program_bind(program *p, const char *name, const value *v, span where) {
  global *g = global_declare(p, GLOBAL_VALUE, name, where);
  g->value = v;
  g->ready = true;
}

// Params

static bool is_param(const global *g) {
  return g && g->kind == GLOBAL_VALUE && g->statement;
}

static _Noreturn void refuse_setting(const program *p, const char *name) {
  task *t = p->task;
  VEC(const char *) params = {0};
  for (size_t i = 0; i < p->globals->all.count; i++)
    if (is_param(p->globals->all.items[i]))
      vec_push(t, &params, p->globals->all.items[i]->name);
  if (!params.count)
    fail_at(t, NOWHERE, "cannot set '%s': the puzzle has no params", name);
  fail_at(t, NOWHERE, "cannot set '%s': the puzzle's %s %s", name,
          params.count == 1 ? "only param is" : "params are",
          text_list(t, params.items, params.count, "and"));
}

// A shell takes the quotes off a string, so a param that is one needs none.
static void apply_setting(program *p, const assignment *change) {
  task *t = p->task;
  global *g = global_find(p, change->name);
  if (!is_param(g))
    refuse_setting(p, change->name);
  const source *text = source_decode(t, text_format(t, "--set %s", change->name), change->value,
                                     strlen(change->value));
  span all = {text, 0, text->length};
  if (g->statement->value->kind == EXPR_STRING && *text->text != '"' && *text->text != '\'')
    g->setting = expr_string(t, text->text, all);
  else
    g->setting = parse_expression(t, all);
}

static void run_param(program *p, const statement *s) {
  global *g = global_find(p, s->name);
  g->value = eval_fixed(p, g->setting ? g->setting : s->value, NULL, "a param");
  g->ready = true;
}

const char *program_to_pzl(const program *p, task *t) {
  const source *text = p->script->source;
  buffer out = {.task = t};
  size_t copied = 0;
  for (size_t i = 0; i < p->globals->all.count; i++) {
    const global *g = p->globals->all.items[i];
    if (!g->setting)
      continue;
    span old = g->statement->value->where;
    buffer_append(&out, text->text + copied, old.offset - copied);
    buffer_add(&out, expr_text(t, g->setting));
    copied = old.offset + old.length;
  }
  buffer_add(&out, text->text + copied);
  if (text->length && text->text[text->length - 1] != '\n')
    buffer_add(&out, "\n");
  return buffer_text(&out);
}

// Asks

static void add_ask(program *p, ask asked) {
  size_t known = intern_count(p->globals->asked);
  if (intern_add(p->globals->asked, asked.name, strlen(asked.name)) < known)
    fail_at(p->task, asked.expr->where, "'%s' is already asked", asked.name);
  eval_expand(p->evaluator, 4 + strlen(asked.name) / BYTES_PER_ITEM, asked.expr->where);
  vec_push(p->task, &p->asks, asked);
}

// In a loop, `ask x[i]` asks "x[0]", "x[1]", ..., and `ask y = x[i]` asks "y (i = 0)", ...
static void run_ask(program *p, const statement *s, const scope *names) {
  task *t = p->task;
  step turn = {.statement = s, .scope = names};
  for (size_t i = 0; i < s->item_count; i++) {
    const char *name = s->items[i].name;
    const expr *e = s->items[i].value;
    if (names && strcmp(name, span_text(t, e->where)) == 0)
      name = step_text(t, &turn, e);
    else if (names)
      name = text_format(t, "%s (%s)", name, step_instance(t, &turn));
    add_ask(p, (ask){.name = name, .expr = e, .scope = names});
  }
  p->has_ask = true;
}

void program_evaluate_asks(program *p) {
  for (size_t i = 0; !p->has_ask && i < p->unknowns.count; i++) {
    const unknown *u = &p->unknowns.items[i];
    add_ask(p, (ask){.name = u->name, .expr = expr_name(p->task, u->name, u->where)});
  }
  for (size_t i = 0; i < p->asks.count; i++) {
    ask *a = &p->asks.items[i];
    a->value = eval(p->evaluator, a->expr, a->scope);
    eval_expand(p->evaluator, a->value->size / 4, a->expr->where);
    a->keys = value_keys(p->evaluator, a->value);
  }
}

// Loops

static void run(program *p, const statement *statements, size_t count, const scope *names,
                nest loops);

static void run_repeat(program *p, const statement *s, const scope *names, nest loops) {
  uint64_t rounds = eval_amount(p, s->value, names, "the number of rounds");
  loops = nest_enter(p->task, loops, s->value, names, rounds);
  eval_expand(p->evaluator, rounds, s->value->where);
  for (uint64_t i = 1; i <= rounds; i++)
    run(p, s->body, s->body_count,
        scope_with(p->task, names, NULL, value_exact(p->evaluator, number_of((int64_t)i))), loops);
}

static void run_for(program *p, const statement *s, const scope *names, nest loops) {
  task *t = p->task;
  const value *list = eval(p->evaluator, s->value, names);
  if (list->kind != VALUE_LIST)
    site_refuse(&(site){.ev = p->evaluator, .expr = s->value}, "a list", list);
  if (list->present || list->defined != &term_true)
    fail_at(t, s->value->where,
            "how often a loop runs cannot depend on an unknown; write all([... for %s in ...])",
            span_text(t, s->pattern->where));
  loops = nest_enter(t, loops, s->value, names, list->count);
  eval_expand(p->evaluator, list->count, s->value->where);
  open_loop *loop = list->open ? NEW(t, open_loop) : NULL;
  if (loop)
    *loop = (open_loop){.list = s->value, .memo = p->globals->memo_count++};
  for (size_t i = 0; i < list->count; i++) {
    scope turn = {.outer = names, .value = list->items[i], .turn = i};
    turn.loop = list->items[i]->open ? loop : NULL;
    run(p, s->body, s->body_count, scope_with_pattern(t, p->evaluator, s->pattern, turn), loops);
  }
}

static void run_if(program *p, const statement *s, const scope *names) {
  const term *holds = eval_condition(p->evaluator, s->value, names);
  if (!term_is_constant(holds))
    fail_at(
        p->task, s->value->where,
        "whether a statement counts cannot depend on an unknown; write 'given CONDITION -> ...'");
  if (holds == &term_true)
    run(p, s->body, s->body_count, names, (nest){0});
}

// Statements

static const statement *with_label(program *p, const statement *s, const scope *names) {
  const value *label = eval_fixed(p, s->labelled_by, names, "a label");
  if (label->kind != VALUE_STRING)
    site_refuse(&(site){.ev = p->evaluator, .expr = s->labelled_by}, "a string as the label",
                label);
  eval_expand(p->evaluator, 1, s->where);
  statement *copy = task_copy(p->task, s, 1, sizeof *s);
  copy->label = label->text;
  return copy;
}

static void add_step(program *p, const statement *s, const scope *names) {
  eval_expand(p->evaluator, 1, s->where);
  if (s->labelled_by)
    s = with_label(p, s, names);
  const value *subject = s->kind == STATEMENT_SEES ? declare_agent(p, s->subject, names) : NULL;
  vec_push(p->task, &p->steps, (step){.statement = s, .scope = names, .subject = subject});
}

// How often it goes round is for the frontend to find out. The steps are the same each time.
static void run_until(program *p, const statement *s, const scope *names, nest loops) {
  const size_t first = p->steps.count;
  add_step(p, s, names);
  run(p, s->body, s->body_count,
      scope_with(p->task, names, NULL, value_number(p->task, number_of(1))), loops);
  p->steps.items[first].body = p->steps.count - first - 1;
}

static const scope *scope_in_round(task *t, const scope *turn, const scope *outside,
                                   uint64_t round) {
  scope *copy = task_copy(t, turn, 1, sizeof *turn);
  if (turn->outer == outside)
    copy->value = value_number(t, number_of((int64_t)round));
  else
    copy->outer = scope_in_round(t, turn->outer, outside, round);
  return copy;
}

const step *step_in_round(task *t, const step *s, const step *loop, uint64_t round) {
  step *copy = task_copy(t, s, 1, sizeof *s);
  copy->scope = scope_in_round(t, s->scope, loop->scope, round);
  return copy;
}

static void run(program *p, const statement *statements, size_t count, const scope *names,
                nest loops) {
  for (const statement *s = statements; s < statements + count; s++) {
    switch (s->kind) {
    case STATEMENT_PARAM:
      run_param(p, s);
      break;
    case STATEMENT_UNKNOWN:
    case STATEMENT_TABLE:
      declare_unknowns(p, s);
      break;
    case STATEMENT_DEFINE:
      break;
    case STATEMENT_ASK:
      run_ask(p, s, names);
      break;
    case STATEMENT_FOR:
      run_for(p, s, names, loops);
      break;
    case STATEMENT_IF:
      run_if(p, s, names);
      break;
    case STATEMENT_REPEAT:
      run_repeat(p, s, names, loops);
      break;
    case STATEMENT_UNTIL:
      run_until(p, s, names, loops);
      break;
    default:
      add_step(p, s, names);
    }
  }
}

// Speakers are looked up last, so that an agent may speak above the line that says what they see.
static void find_subject(program *p, step *s) {
  const expr *e = s->statement->subject;
  if (!s->subject)
    s->subject = eval(p->evaluator, e, s->scope);
  if (s->subject->open)
    fail_at(p->task, e->where, "who %s this cannot depend on an unknown",
            statement_keyword(s->statement->kind));
  if (s->subject->kind != VALUE_OBJECT)
    site_refuse(&(site){.ev = p->evaluator, .expr = e},
                p->dialect->knowledge ? "an agent" : "a box", s->subject);
}

void program_unroll(program *p, const settings *changes) {
  check_script(p);
  for (size_t i = 0; changes && i < changes->param_count; i++)
    apply_setting(p, &changes->params[i]);
  if (p->script->count)
    run(p, p->script->statements, p->script->count, NULL, (nest){0});
  for (size_t i = 0; i < p->steps.count; i++)
    if (p->steps.items[i].statement->subject)
      find_subject(p, &p->steps.items[i]);
}
