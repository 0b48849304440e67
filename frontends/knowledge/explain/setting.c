// Sets out the problem: what a world is, which there are, and who sees what.

#include "frontends/knowledge/explain/outlook.h"

#include <inttypes.h>
#include <string.h>

enum { VALUES_MOST = 10, SENTENCES_MOST = 12, WORLDS_MOST = 24 };

static bool has_variables(const unknown *u) {
  for (size_t i = 0; i < u->dimensions; i++)
    if (u->sizes[i] == 0)
      return false;
  return true;
}

static const char *domain_text(const narrator *n, const unknown *u) {
  const variable *v = &n->k->program->variables.items[u->first];
  const size_t size = (size_t)values_count(&v->about);
  if (u->in_table)
    return text_format(n->task, "one of the %zu rows of a table", size);
  if (v->boolean)
    return "true or false";
  if (!v->about.labels && !v->about.values)
    return text_format(n->task, "a whole number from %" PRId64 " to %" PRId64, v->about.least,
                       values_at(&v->about, size - 1));
  text_vector names = {0};
  for (size_t i = 0; i < size && i < VALUES_MOST; i++)
    vec_push(n->task, &names,
             v->about.labels ? v->about.labels[i]
                             : text_format(n->task, "%" PRId64, values_at(&v->about, i)));
  return some_text(n, names.items, size, VALUES_MOST, "or");
}

static bool shares_sentence(const narrator *n, const unknown *a, const unknown *b) {
  if (a->in_table || b->in_table)
    return a->first == b->first;
  return strcmp(domain_text(n, a), domain_text(n, b)) == 0;
}

static void add_domains(const narrator *n, buffer *out) {
  unknown *all = NEW_ARRAY(n->task, unknown, n->unknowns.count);
  size_t count = 0;
  for (size_t i = 0; i < n->unknowns.count; i++)
    if (has_variables(&n->k->program->unknowns.items[i]))
      all[count++] = n->k->program->unknowns.items[i];
  for (size_t i = 0; i < count;) {
    const char *domain = domain_text(n, &all[i]);
    text_vector names = {0};
    bool arrays = false;
    for (size_t first = i; i < count && shares_sentence(n, &all[first], &all[i]); i++) {
      vec_push(n->task, &names, all[i].name);
      arrays = arrays || all[i].dimensions;
    }
    const char *listed = some_text(n, names.items, names.count, VALUES_MOST, "and");
    if (all[i - 1].in_table)
      buffer_printf(out, " The values of %s are %s.", listed, domain);
    else if (arrays || names.count > 1)
      buffer_printf(out, " Each %sof %s is %s.", arrays ? "item " : "", listed, domain);
    else
      buffer_printf(out, " The unknown %s is %s.", listed, domain);
  }
}

// Formulas are shown as they were written, so the reader needs to know what their params stand for.
static void add_params(const narrator *n, buffer *out) {
  const program *p = n->k->program;
  quantity_list params = {0};
  for (size_t i = 0; i < p->script->count; i++) {
    const statement *s = &p->script->statements[i];
    const value *v = s->kind == STATEMENT_PARAM
                         ? eval(p->evaluator, expr_name(p->task, s->name, s->where), NULL)
                         : NULL;
    if (v && v->kind != VALUE_LIST)
      vec_push(n->task, &params, (quantity){.name = s->name, .value = v});
  }
  if (params.count)
    buffer_printf(out, " Here %s.", facts_text(n, params, NULL));
}

static bool has_boolean_array(const program *p) {
  for (size_t i = 0; i < p->unknowns.count; i++) {
    const unknown *u = &p->unknowns.items[i];
    if (u->dimensions && has_variables(u) && p->variables.items[u->first].boolean)
      return true;
  }
  return false;
}

static void narrate_unknowns(const narrator *n) {
  buffer names = {.task = n->task}, out = {.task = n->task};
  for (size_t i = 0; i < n->unknowns.count; i++)
    buffer_printf(&names, "%s%s", i ? "," : "", n->unknowns.items[i].name);
  buffer_add(&out, "A world is one way that things might be, written ");
  buffer_printf(&out, n->unknowns.count == 1 ? "as the value of %s" : "(%s)", buffer_text(&names));
  buffer_add(&out, has_boolean_array(n->k->program) ? ", with T for true and F for false." : ".");
  add_domains(n, &out);
  add_params(n, &out);
  narrate(n, "problem", buffer_text(&out));
}

static void narrate_worlds(const narrator *n) {
  const line_list *givens = &n->k->givens;
  buffer out = {.task = n->task};
  for (size_t i = 0; i < givens->count && i < SENTENCES_MOST; i++)
    buffer_printf(&out, "%s%s",
                  i ? "; " : "Everyone knows this much: ", line_words(n->task, &givens->items[i]));
  if (givens->count > SENTENCES_MOST)
    buffer_printf(&out, "; and %zu more", givens->count - SENTENCES_MOST);
  buffer_printf(&out, "%s %s", givens->count ? ". That leaves" : "That makes",
                world_count_text(n->task, n->start->count));
  if (!stage_is_empty(n->start) && count_capped(n->start->count) <= WORLDS_MOST)
    buffer_printf(&out, ": %s", worlds_text(n, n->start->alive, WORLDS_MOST));
  buffer_add(&out, ".");
  narrate(n, "problem", buffer_text(&out));
}

static void narrate_agents(const narrator *n) {
  const size_t count = n->k->program->agents.count;
  const char *const *names = n->k->program->agents.items;
  buffer out = {.task = n->task};
  const size_t shown = count > SENTENCES_MOST / 2 ? 2 : count;
  for (size_t i = 0; i < shown; i++)
    buffer_printf(&out, "%s sees %s. ", names[i], outlook_subject(n, i));
  if (shown < count)
    buffer_printf(&out, "There are %zu more agents. ", count - shown);
  buffer_add(&out,
             "Agents cannot tell apart worlds that look the same to them. Everyone hears each "
             "line, and crosses out the worlds in which it could not have been said.");
  if (n->story->end->last_private)
    buffer_add(&out,
               " Of a line that is only for some, the others learn just who was told about what.");
  narrate(n, "problem", buffer_text(&out));
}

void narrate_setting(const narrator *n) {
  if (n->page)
    page_heading(n->page, "Setting out");
  narrate_unknowns(n);
  narrate_worlds(n);
  if (n->k->program->agents.count)
    narrate_agents(n);
}
