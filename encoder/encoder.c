// The encoder's entry: gives each variable its literals, asserts the conditions, and says how to
// read a model back.

#include "encoder/encoder.h"

#include "base/budget.h"
#include "base/text.h"
#include "encoder/columns.h"

#include <inttypes.h>
#include <string.h>

// A range with more values than this is binary.
enum { ONE_HOT_MAX = 1024 };

const char *const encoding_names[] = {"order", "binary", "diagram", NULL};

typedef struct encoded_variable {
  integer *value; // NULL if the problem leaves the variable out
  bool one_hot;   // as it was declared; it may have gained the other form since
  int witness;    // if it has only one value, a CNF variable that is always true, for the map
} encoded_variable;

struct encoder {
  ir *graph;
  lowering *lowering;
  encoded_variable *variables;
  size_t variable_count;
  relaxation_list relaxed;
  size_t completed;    // so many of them are in the formula by now
  size_t cut_in_a_row; // models
};

static encoding encoding_named(task *t, const char *name) {
  if (!name)
    return ENCODING_BY_SIZE;
  for (size_t i = 0; encoding_names[i]; i++)
    if (strcmp(name, encoding_names[i]) == 0)
      return (encoding)i;
  fail_at(t, NOWHERE, "there is no encoding '%s'; choose %s", name,
          text_list(t, encoding_names, ENCODING_BY_SIZE, "or"));
}

static encoded_variable encode_variable(cnf *out, const ir_domain *d, bool is_bool) {
  if (d->count == 1)
    return (encoded_variable){integer_constant(out, number_of(d->least)), true,
                              cnf_new_variable(out)};
  if (is_bool)
    return (encoded_variable){integer_of_literal(out, cnf_new_variable(out)), .one_hot = true};
  if (!d->values && d->count > ONE_HOT_MAX)
    return (encoded_variable){
        .value = integer_new_binary(out, number_of(d->least), number_of(d->greatest))};
  size_t count = (size_t)d->count; // listed, or few
  const int64_t *values = d->values ? d->values : values_from(out->task, d->least, count);
  return (encoded_variable){integer_new_one_hot(out, values, count), .one_hot = true};
}

static void encode_variables(struct encoder *e, cnf *out, const ir_domain *domains) {
  for (size_t i = 0; i < e->variable_count; i++) {
    if (domains[i].count == 0)
      continue;
    encoded_variable *v = &e->variables[i];
    *v = encode_variable(out, &domains[i], ir_variable_at(e->graph, i)->is_bool);
    if (v->witness)
      cnf_add(out, LITS(v->witness));
    lowering_bind(e->lowering, i, v->value);
  }
}

typedef VEC(lit_span) choice_list;

static void add_choice(task *t, choice_list *choices, lit_span lits) {
  lit_list open = {0};
  for (size_t i = 0; i < lits.count; i++) {
    if (lits.items[i] == LIT_TRUE)
      return;
    if (lits.items[i] != LIT_FALSE)
      vec_push(t, &open, lits.items[i]);
  }
  if (open.count)
    vec_push(t, choices, lits_of(open));
}

static void add_choices(cnf *out, choice_list *choices, integer *a) {
  if (a->count)
    add_choice(out->task, choices, (lit_span){integer_one_hot(out, a), a->count});
  else
    for (size_t i = a->width; i-- > 0;)
      add_choice(out->task, choices, LITS(-a->bits[i], a->bits[i]));
}

static void project(encoded *code) {
  const struct encoder *e = code->encoder;
  choice_list cases = {0}, answers = {0};
  for (size_t i = 0; i < ir_ask_count(e->graph); i++)
    add_choices(code->formula, &answers,
                encode_integer(e->lowering, ir_ask_at(e->graph, i)->value));
  for (size_t i = 0; i < e->variable_count; i++)
    if (!ir_variable_at(e->graph, i)->about.derived)
      add_choices(code->formula, &cases, e->variables[i].value);
  code->cases = (projection){cases.items, cases.count};
  code->answers = ir_ask_count(e->graph) ? (projection){answers.items, answers.count} : code->cases;
}

encoded *encode(ir *g, const encode_options *options) {
  task *t = ir_task(g);
  encoding how = encoding_named(t, options->encoding);
  encoded *code = NEW(t, encoded);
  code->formula = cnf_new(t);
  code->unknown_count = ir_unknown_count(g);
  struct encoder *e = code->encoder = NEW(t, struct encoder);
  e->graph = g;
  e->lowering = lowering_new(g, code->formula, how, options->relax ? &e->relaxed : NULL);
  e->variable_count = ir_variable_count(g);
  e->variables = NEW_ARRAY(t, encoded_variable, e->variable_count);

  csp puzzle = options->csp ? *options->csp : csp_of(t, g, false);
  encode_variables(e, code->formula, puzzle.domains);
  for (size_t i = 0; i < puzzle.conditions.count && !options->assert_nothing; i++) {
    ir_bool condition = puzzle.conditions.items[i];
    if (how != ENCODING_BY_SIZE || !columns_assert(e->lowering, g, code->formula, condition))
      encode_condition(e->lowering, condition, LIT_TRUE);
  }
  project(code);
  return code;
}

static int64_t value_in(const integer *a, const bool *model) {
  if (a->count) {
    size_t rank = 0;
    while (lit_holds(model, a->at_least[rank + 1]))
      rank++;
    return a->values[rank];
  }
  uint64_t value = (uint64_t)a->least.small;
  for (size_t i = 0; i < a->width; i++)
    value += (uint64_t)lit_holds(model, a->bits[i]) << i;
  return (int64_t)value;
}

void encoded_read_case(const encoded *code, const bool *model, int64_t *values) {
  const struct encoder *e = code->encoder;
  for (size_t i = 0; i < e->variable_count; i++) {
    const ir_declaration *declared = ir_variable_at(e->graph, i);
    if (!declared->about.derived)
      values[declared->unknown] = value_in(e->variables[i].value, model);
  }
}

const integer *encoded_unknown(const encoded *code, size_t variable) {
  return code->encoder->variables[variable].value;
}

projection encoded_choices(const encoded *code, const size_t *variables, size_t count) {
  task *t = code->formula->task;
  choice_list choices = {0};
  for (size_t i = 0; i < count; i++) {
    const encoded_variable *v = &code->encoder->variables[variables[i]];
    const integer *a = v->value;
    if (v->one_hot && a->equal)
      add_choice(t, &choices, (lit_span){a->equal, a->count});
    else if (v->one_hot)
      add_choice(t, &choices, LITS(-a->at_least[1], a->at_least[1]));
    else
      for (size_t k = 0; a && k < a->width; k++)
        add_choice(t, &choices, LITS(-a->bits[k], a->bits[k]));
  }
  return (projection){choices.items, choices.count};
}

static const char *value_meaning(task *t, const ir_declaration *declared, int64_t value) {
  const ir_variable *about = &declared->about;
  if (about->labels)
    return text_format(t, "%s = %s", about->name, about->labels[values_place(about, value)]);
  if (declared->is_bool)
    return text_format(t, value ? "%s" : "not %s", about->name);
  return text_format(t, "%s = %" PRId64, about->name, value);
}

static const char *bit_meaning(task *t, const char *name, int64_t least, size_t bit) {
  if (least == 0)
    return text_format(t, "bit %zu of %s", bit, name);
  return text_format(t, "bit %zu of (%s %c %" PRIu64 ")", bit, name, least > 0 ? '-' : '+',
                     least > 0 ? (uint64_t)least : -(uint64_t)least);
}

const char **encoded_meanings(const encoded *code, task *t) {
  const struct encoder *e = code->encoder;
  const char **meanings = NEW_ARRAY(t, const char *, (size_t)code->formula->variable_count + 1);
  for (size_t i = 0; i < e->variable_count; i++) {
    const ir_declaration *declared = ir_variable_at(e->graph, i);
    const encoded_variable *v = &e->variables[i];
    const integer *a = v->value;
    if (!a || !declared->about.name)
      continue;
    if (v->witness)
      meanings[v->witness] = value_meaning(t, declared, a->values[0]);
    else if (declared->is_bool)
      meanings[a->at_least[1]] = value_meaning(t, declared, 1);
    else if (v->one_hot)
      for (size_t k = 0; k < a->count; k++)
        meanings[a->equal[k]] = value_meaning(t, declared, a->values[k]);
    else
      for (size_t k = 0; k < a->width; k++)
        meanings[a->bits[k]] = bit_meaning(t, declared->about.name, a->least.small, k);
  }
  return meanings;
}

int encoded_literal(encoded *code, ir_bool condition) {
  return encode_condition(code->encoder->lowering, condition, OPEN);
}

integer *encoded_integer(encoded *code, ir_int value) {
  return encode_integer(code->encoder->lowering, value);
}

bool encoded_is_relaxed(const encoded *code) {
  return code->encoder && code->encoder->relaxed.count;
}

void encoded_cut(encoded *code, const bool *model, cnf *cuts) {
  struct encoder *e = code->encoder;
  size_t before = cuts->clause_count, patience = BUDGET_CUTS;
  for (size_t i = 0; i < e->relaxed.count; i++) {
    relaxation_cut(&e->relaxed.items[i], model, cuts);
    patience += e->relaxed.items[i].chosen.graph.edge_count;
  }
  e->cut_in_a_row = cuts->clause_count > before ? e->cut_in_a_row + 1 : 0;
  if (e->cut_in_a_row > patience)
    encoded_complete(code);
}

void encoded_complete(encoded *code) {
  struct encoder *e = code->encoder;
  for (; e && e->completed < e->relaxed.count; e->completed++)
    encode_one_piece(code->formula, &e->relaxed.items[e->completed].chosen, LIT_TRUE);
}
