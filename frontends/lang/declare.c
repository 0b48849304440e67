// Declaring unknowns and agents, and the values that their names then have.

#include "base/text.h"
#include "frontends/lang/names.h"
#include "ir/domain.h"

#include <string.h>

enum {
  INTEGER_BITS = 61,      // a variable holds these as they are; larger ones become its options
  ITEMS_PER_VARIABLE = 8, // what one costs under LIMIT_EXPANSION, with its name and its term
};

const value *eval_fixed(program *p, const expr *e, const scope *names, const char *role) {
  const value *v = eval(p->evaluator, e, names);
  if (v->open)
    fail_at(p->task, e->where, "%s cannot depend on an unknown", role);
  if (value_whole(p->evaluator, v) != &term_true)
    fail_at(p->task, e->where, "%s cannot be undefined, as a division by zero is", role);
  return v;
}

uint64_t eval_amount(program *p, const expr *e, const scope *names, const char *role) {
  const value *v = eval_fixed(p, e, names, role);
  if (!value_is_numeric(v) || !number_is_integer(v->number) || number_sign(v->number) < 0)
    fail_at(p->task, e->where, "%s must be an integer from 0 on, not %s", role,
            value_source(p->task, v));
  return count_capped(v->number);
}

// Domains

static const char domain_role[] = "the values of an unknown";

static bool is_plain_integer(const value *v) {
  return v->kind == VALUE_NUMBER && number_is_small(v->number) &&
         number_bits(v->number) <= INTEGER_BITS;
}

bool variable_can_be(const variable *v, int64_t taken) {
  const ir_variable *a = &v->about;
  return a->least <= taken && taken <= a->greatest &&
         (!a->values || a->values[values_rank(a->values, a->value_count, taken)] == taken);
}

static variable among_integers(task *t, const value *list) {
  int64_list values = {0};
  for (size_t i = 0; i < list->count; i++)
    vec_push(t, &values, list->items[i]->number.small);
  values_sort(&values);
  ir_domain d = domain_of_values(values.items, values.count);
  return (variable){.about = {.least = d.least,
                              .greatest = d.greatest,
                              .values = d.values,
                              .value_count = d.values ? values.count : 0}};
}

// A value that is listed twice is one value.
static variable among_options(program *p, const value *list) {
  task *t = p->task;
  eval_expand(p->evaluator, list->size, NOWHERE);
  const value **options = NEW_ARRAY(t, const value *, list->count);
  const char **labels = NEW_ARRAY(t, const char *, list->count);
  task *scratch = task_open(t);
  intern *seen = intern_new(scratch);
  for (size_t i = 0; i < list->count; i++) {
    const char *key = value_source(scratch, list->items[i]);
    size_t place = intern_add(seen, key, strlen(key));
    options[place] = list->items[i];
    labels[place] = value_text(t, list->items[i]);
  }
  int64_t last = (int64_t)intern_count(seen) - 1;
  task_close(scratch);
  return (variable){.about = {.greatest = last, .labels = labels}, .options = options};
}

static const value *listed_values(program *p, const expr *e) {
  const value *list = eval_fixed(p, e, NULL, domain_role);
  if (list->kind != VALUE_LIST)
    fail_at(p->task, e->where, "expected a range such as 1..9, a list or 'bool', but found %s",
            value_noun(p->task, list));
  if (!list->count)
    fail_at(p->task, e->where, "this is empty, but an unknown needs at least one value");
  task_limit(p->task, LIMIT_DOMAIN, list->count, e->where);
  return list;
}

// A range of integers is never listed. Says whether `e` is one.
static bool among_range(program *p, const expr *e, variable *out) {
  task *t = p->task;
  const value *first = eval_fixed(p, e->operands[0], NULL, domain_role);
  const value *last = eval_fixed(p, e->operands[1], NULL, domain_role);
  if (!value_is_numeric(first) || !value_is_numeric(last))
    return false;
  number gap = number_subtract(t, last->number, first->number);
  if (number_sign(gap) < 0)
    return false;
  gap = number_quotient(t, gap, number_of(1));
  task_limit(t, LIMIT_DOMAIN, capped_sum(count_capped(gap), 1), e->where);
  *out = (variable){.about = {.least = first->number.small, .greatest = last->number.small}};
  return is_plain_integer(first) && is_plain_integer(last);
}

static variable domain_of(program *p, const expr *e) {
  const variable truth = {.about = {.greatest = 1}, .boolean = true};
  variable range;
  if (!e)
    return truth;
  if (e->kind == EXPR_RANGE && among_range(p, e, &range))
    return range;
  const value *list = listed_values(p, e);
  bool integers = true;
  bool booleans = true;
  for (size_t i = 0; i < list->count; i++) {
    integers &= is_plain_integer(list->items[i]);
    booleans &= list->items[i]->kind == VALUE_BOOLEAN;
  }
  if (integers)
    return among_integers(p->task, list);
  variable listed = among_options(p, list);
  return booleans && listed.about.greatest == 1 ? truth : listed;
}

// Unknowns

size_t program_add_variable(program *p, variable v) {
  if (v.boolean)
    v.about.greatest = 1;
  if (v.about.values) {
    v.about.least = v.about.values[0];
    v.about.greatest = v.about.values[v.about.value_count - 1];
  }
  vec_push(p->task, &p->variables, v);
  return p->variables.count - 1;
}

static void add_unknown(program *p, global *g, unknown u) {
  u.name = g->name;
  u.where = g->where;
  g->unknown = p->unknowns.count;
  g->ready = true;
  vec_push(p->task, &p->unknowns, u);
}

static void add_elements(program *p, variable each, const size_t *sizes, size_t dimensions) {
  task_poll(p->task);
  if (!dimensions) {
    program_add_variable(p, each);
    return;
  }
  const char *name = each.about.name;
  for (size_t i = 0; i < *sizes; i++) {
    each.about.name = text_format(p->task, "%s[%zu]", name, i);
    add_elements(p, each, sizes + 1, dimensions - 1);
  }
}

static void declare_array(program *p, const statement_item *item, variable each) {
  global *g = global_find(p, item->name);
  size_t dimensions = 0;
  for (const expr *e = item->value; e->kind == EXPR_INDEX; e = e->operands[0])
    dimensions++;
  size_t *sizes = NEW_ARRAY(p->task, size_t, dimensions);
  uint64_t elements = 1;
  const expr *e = item->value;
  for (size_t i = dimensions; i-- > 0; e = e->operands[0]) {
    uint64_t size = eval_amount(p, e->operands[1], NULL, "the size of an array");
    sizes[i] = (size_t)size; // a size that does not fit is past the limit below
    elements = size ? capped_product(elements, size) : elements;
  }
  task_limit(p->task, LIMIT_EXPANSION, elements, item->value->where);
  eval_expand(p->evaluator, elements * (ITEMS_PER_VARIABLE + strlen(g->name) / BYTES_PER_ITEM),
              item->value->where);
  add_unknown(p, g,
              (unknown){.first = p->variables.count, .sizes = sizes, .dimensions = dimensions});
  each.about.name = g->name;
  each.about.where = g->where;
  add_elements(p, each, sizes, dimensions);
}

static void declare_table(program *p, const statement *s) {
  task *t = p->task;
  const value *rows = listed_values(p, s->value);
  for (size_t i = 0; i < rows->count; i++)
    if (rows->items[i]->kind != VALUE_LIST || rows->items[i]->count != s->item_count)
      fail_at(t, (s->value->kind == EXPR_LIST ? s->value->operands[i] : s->value)->where,
              "each row must be a list of %zu value%s, one for each name, but one is %s",
              s->item_count, text_plural(s->item_count), value_source(t, rows->items[i]));
  buffer name = {.task = t};
  for (size_t i = 0; i < s->item_count; i++) {
    buffer_printf(&name, "%s%s", i ? ", " : "[", s->items[i].name);
    add_unknown(p, global_find(p, s->items[i].name),
                (unknown){.first = p->variables.count, .in_table = true, .column = i});
  }
  buffer_add(&name, "]");
  variable row = among_options(p, rows);
  row.about.name = buffer_text(&name);
  row.about.where = s->where;
  program_add_variable(p, row);
}

void declare_unknowns(program *p, const statement *s) {
  if (s->kind == STATEMENT_TABLE) {
    declare_table(p, s);
    return;
  }
  variable each = domain_of(p, s->value);
  for (size_t i = 0; i < s->item_count; i++)
    declare_array(p, &s->items[i], each);
}

static const value *element_value(evaluator *ev, const unknown *u, size_t index) {
  const variable *v = &ev->program->variables.items[index];
  if (!v->options)
    return eval_variable(ev, index);
  if (!ev->terms) {
    const value *option = v->options[ev->values[index]];
    return u->in_table ? option->items[u->column] : option;
  }
  size_t count = (size_t)v->about.greatest + 1;
  const value **column = u->in_table ? NEW_ARRAY(ev->task, const value *, count) : NULL;
  for (size_t i = 0; column && i < count; i++)
    column[i] = v->options[i]->items[u->column];
  return value_select(ev, value_term(ev, eval_variable(ev, index)), column ? column : v->options,
                      count);
}

static const value *array_value(evaluator *ev, const unknown *u, size_t dimension, size_t *next) {
  task_poll(ev->task);
  if (dimension == u->dimensions)
    return element_value(ev, u, (*next)++);
  size_t count = u->sizes[dimension];
  const value **items = NEW_ARRAY(ev->task, const value *, count);
  for (size_t i = 0; i < count; i++)
    items[i] = array_value(ev, u, dimension + 1, next);
  return value_compound(ev, (value){.kind = VALUE_LIST, .items = items, .count = count});
}

// Agents

// The place that `child[i][j]` names, which is made if it is new. NULL if `e` is not of that form.
static crew *crew_named(program *p, const expr *e, const scope *names, buffer *name) {
  task *t = p->task;
  if (e->kind == EXPR_NAME) {
    global *g = scope_find(names, e->text) ? NULL : global_find(p, e->text);
    if (!g || g->kind != GLOBAL_AGENT)
      return NULL;
    g->ready = true;
    buffer_add(name, g->name);
    return &g->crew;
  }
  crew *all = e->kind == EXPR_INDEX ? crew_named(p, e->operands[0], names, name) : NULL;
  if (!all)
    return NULL;
  if (all->agent)
    fail_at(t, e->where, "%s is one agent, and cannot also be an array of them", all->agent->text);
  uint64_t place = eval_amount(p, e->operands[1], names, "the index of an agent");
  if (place >= all->members.count)
    eval_expand(p->evaluator, place - all->members.count, e->where);
  while (all->members.count <= place)
    vec_push(t, &all->members, NULL);
  if (!all->members.items[place])
    all->members.items[place] = NEW(t, crew);
  buffer_printf(name, "[%zu]", (size_t)place);
  return all->members.items[place];
}

const value *declare_agent(program *p, const expr *subject, const scope *names) {
  buffer name = {.task = p->task};
  crew *place = crew_named(p, subject, names, &name);
  if (!place)
    return eval(p->evaluator, subject, names);
  if (place->members.count)
    fail_at(p->task, subject->where, "%s is an array of agents; say which of them sees this",
            buffer_text(&name));
  if (!place->agent) {
    eval_expand(p->evaluator, ITEMS_PER_VARIABLE, subject->where);
    place->agent = value_object(p->task, "agent", buffer_text(&name), p->agents.count);
    vec_push(p->task, &p->agents, place->agent->text);
    p->evaluator->memos.count = 0; // an array has grown
  }
  return place->agent;
}

static const value *crew_value(evaluator *ev, const crew *c) {
  if (!c || c->agent)
    return c ? c->agent : &value_undefined;
  size_t count = c->members.count;
  eval_expand(ev, count, NOWHERE);
  const value **items = NEW_ARRAY(ev->task, const value *, count);
  for (size_t i = 0; i < count; i++)
    items[i] = crew_value(ev, c->members.items[i]);
  return value_compound(ev, (value){.kind = VALUE_LIST, .items = items, .count = count});
}

const value *global_value(evaluator *ev, const global *g) {
  if (g->kind == GLOBAL_AGENT)
    return crew_value(ev, &g->crew);
  const unknown *u = &ev->program->unknowns.items[g->unknown];
  size_t next = u->first;
  return array_value(ev, u, 0, &next);
}
