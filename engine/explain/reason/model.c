// Reads the IR into variables and rules. A constraint that is a conjunction becomes a rule for each
// conjunct, and those that are linear equations or all-different are recognised, since people have
// ways of their own with them.

#include "engine/explain/reason/model.h"

#include "base/intern.h"
#include "base/random.h"
#include "ir/domain.h"

#include <stdlib.h>

// Keeps every sum over an equation, and over a combination of two, well inside 64 bits.
enum { SMALL = 1 << 20, LONGEST_EQUATION = 1000 };

static const tactics tactics_of[] = {
    [MANNER_CLUES] =
        {.narrows = true,
         .givens_first = true,
         .splits_compared = 8,
         .greatest_multiplier = 12,
         .combined_unknowns = 3,
         .most_unknowns = INT32_MAX,
         .combinations = {[RULE_EQUATION] = {64, 64, 64}, [RULE_OTHER] = {2048, 2048, 2048}}},
    [MANNER_EQUATIONS] =
        {.substitutes = true,
         .plans = true,
         .splits_compared = 20,
         .greatest_multiplier = 2,
         .combined_unknowns = 4,
         .most_unknowns = 2,
         .combinations = {[RULE_EQUATION] = {20, 6, 64}, [RULE_OTHER] = {20, 6, 64}}},
};

const ir_constraint *model_constraint(const model *m, int index) {
  return ir_constraint_at(m->subject.graph, (size_t)index);
}

int model_atom(const model *m, int variable, int64_t value) {
  int low = m->variables[variable].first, high = low + m->variables[variable].size - 1;
  while (low < high) {
    int middle = low + (high - low) / 2;
    if (m->values[middle] < value)
      low = middle + 1;
    else
      high = middle;
  }
  return m->values[low] == value ? low : -1;
}

bool *model_denials(const model *m, task *t, const int64_t *values) {
  bool *out = NEW_ARRAY(t, bool, (size_t)m->atom_count);
  for (int atom = 0; atom < m->atom_count; atom++) {
    size_t unknown = m->variables[m->owners[atom]].declared.unknown;
    out[atom] = unknown != SIZE_MAX && values[unknown] != m->values[atom];
  }
  return out;
}

int rule_place(const rule *r, int variable) {
  for (int i = 0; i < r->arity; i++)
    if (r->scope[i] == variable)
      return i;
  return -1;
}

int rule_unknowns(const model *m, const rule *r) {
  int count = 0;
  for (int i = 0; i < r->arity; i++)
    count += !m->variables[r->scope[i]].declared.about.derived;
  return count;
}

int rule_left_sign(const model *m, const rule *r) {
  for (int i = 0; i < r->arity && r->part_count == 0; i++)
    if (m->variables[r->scope[i]].declared.about.derived)
      return (r->coefficients[i] > 0) == (llabs(r->coefficients[i]) == 1) ? 1 : -1;
  return r->arity > 0 && r->part_count <= 2 && r->coefficients[0] < 0 ? -1 : 1;
}

static void read_variables(model *m) {
  task *t = m->subject.task;
  const char *const *names = m->wording->names ? m->wording->names(&m->subject) : NULL;
  m->renames = names != NULL;
  m->variables = NEW_ARRAY(t, quantity, (size_t)m->variable_count);
  for (int v = 0; v < m->variable_count; v++) {
    const ir_declaration *declared = ir_variable_at(m->subject.graph, (size_t)v);
    const ir_variable *about = &declared->about;
    uint64_t size = values_count(about);
    task_limit(t, LIMIT_EXPANSION, (uint64_t)m->atom_count + size, about->where);
    m->variables[v] = (quantity){.declared = *declared,
                                 .name = names && names[v] ? names[v] : about->name,
                                 .first = m->atom_count,
                                 .size = (int)size};
    m->atom_count += (int)size;
  }
  m->owners = NEW_ARRAY(t, int, (size_t)m->atom_count);
  m->values = NEW_ARRAY(t, int64_t, (size_t)m->atom_count);
  m->keys = NEW_ARRAY(t, uint64_t, (size_t)m->atom_count);
  random_state dice = {0};
  for (int v = 0; v < m->variable_count; v++) {
    const quantity *q = &m->variables[v];
    const ir_variable *about = &q->declared.about;
    for (int i = 0; i < q->size; i++) {
      m->owners[q->first + i] = v;
      m->keys[q->first + i] = random_next(&dice);
      m->values[q->first + i] = values_at(about, (size_t)i);
    }
  }
}

static void mark_asked(model *m) {
  ir *g = m->subject.graph;
  for (int v = 0; v < m->variable_count; v++)
    m->variables[v].asked = ir_ask_count(g) == 0 && !m->variables[v].declared.about.derived;
  for (size_t i = 0; i < ir_ask_count(g); i++) {
    ir_set mentioned = ir_mentions(m->subject.task, g, ir_ref_of(ir_ask_at(g, i)->value));
    for (size_t k = 0; k < mentioned.count; k++)
      m->variables[mentioned.items[k]].asked = true;
  }
}

static bool is_small(number a) {
  return number_is_small(a) && a.small >= -SMALL && a.small <= SMALL;
}

static bool is_small_variable(const ir_node *node) {
  return node->kind == IR_INT_VARIABLE && is_small(node->least) && is_small(node->greatest);
}

// Whether a node is a sum of small multiples of variables.
static bool is_linear(const ir *g, const ir_node *node) {
  if (node->kind != IR_SUM || !is_small(node->constant) || node->count > LONGEST_EQUATION)
    return false;
  for (uint32_t i = 0; i < node->count; i++)
    if (!is_small(node->coefficients[i]) || !is_small_variable(ir_node_at(g, node->operands[i])))
      return false;
  return true;
}

static bool read_equation(const model *m, const ir_node *node, rule *r) {
  const ir *g = m->subject.graph;
  const ir_node *sum = ir_node_at(g, node->operands[0]);
  if (!is_small(node->constant) || !is_linear(g, sum))
    return false;
  int64_t *coefficients = NEW_ARRAY(m->subject.task, int64_t, (size_t)r->arity);
  for (uint32_t i = 0; i < sum->count; i++) {
    int variable = (int)ir_node_at(g, sum->operands[i])->variable;
    coefficients[rule_place(r, variable)] = sum->coefficients[i].small;
  }
  r->kind = RULE_EQUATION;
  r->coefficients = coefficients;
  r->constant = sum->constant.small - node->constant.small;
  return true;
}

static bool read_distinct(const model *m, const ir_node *node, rule *r) {
  task *t = m->subject.task;
  const ir *g = m->subject.graph;
  if (node->count != (uint32_t)r->arity)
    return false;
  const int **images = NEW_ARRAY(t, const int *, node->count);
  intern *seen = intern_new(t);
  bool plain = true;
  int64_t total = 0;
  for (uint32_t i = 0; i < node->count; i++) {
    const ir_node *term = ir_node_at(g, node->operands[i]), *inner = term;
    int64_t scale = 1, offset = 0;
    if (is_linear(g, term) && term->count == 1) {
      inner = ir_node_at(g, term->operands[0]);
      scale = term->coefficients[0].small;
      offset = term->constant.small;
      plain = false;
    }
    if (!is_small_variable(inner) || images[rule_place(r, (int)inner->variable)])
      return false;
    const quantity *q = &m->variables[inner->variable];
    int *image = NEW_ARRAY(t, int, (size_t)q->size);
    for (int k = 0; k < q->size; k++) {
      int64_t value = scale * m->values[q->first + k] + offset;
      size_t known = intern_count(seen);
      image[k] = (int)intern_add(seen, &value, sizeof value);
      total += intern_count(seen) > known && plain ? value : 0;
      task_poll(t);
    }
    images[rule_place(r, (int)inner->variable)] = image;
  }
  r->kind = RULE_DISTINCT;
  r->images = images;
  r->image_count = (int)intern_count(seen);
  r->plain = plain;
  r->constant = -total;
  const ir_constraint *from = model_constraint(m, r->constraint);
  if (plain && m->wording->title && ir_node_at(g, from->holds) == node)
    r->region = m->wording->title(from);
  if (plain && m->renames && m->wording->region && !r->region)
    r->region = m->wording->region(&m->subject, r->scope, (size_t)r->arity);
  return true;
}

static void add_rule(model *m, ir_bool holds, int constraint, const corollary *from) {
  task *t = m->subject.task;
  ir *g = m->subject.graph;
  ir_set mentioned = ir_mentions(t, g, holds);
  int *scope = NEW_ARRAY(t, int, mentioned.count);
  for (size_t i = 0; i < mentioned.count; i++)
    scope[i] = (int)mentioned.items[i];
  rule r = {.kind = RULE_OTHER,
            .constraint = constraint,
            .corollary = from,
            .scope = scope,
            .arity = (int)mentioned.count,
            .worked = m->wording->read != NULL};
  const ir_node *node = ir_node_at(g, holds);
  bool recognised = !ir_is_negated(holds) && !from &&
                    ((node->kind == IR_EQUAL && read_equation(m, node, &r)) ||
                     (node->kind == IR_DISTINCT && read_distinct(m, node, &r)));
  if (!recognised)
    r.formula = estimator_new(t, g, holds);
  r.background = r.kind == RULE_DISTINCT && m->wording->is_rule &&
                 m->wording->is_rule(model_constraint(m, constraint));
  for (int i = 0; i < r.arity && r.background; i++)
    m->variables[scope[i]].is_digit = true;
  vec_push(t, &m->rules, r);
}

static void add_conjuncts(model *m, int constraint) {
  task *t = m->subject.task;
  VEC(ir_bool) waiting = {0};
  vec_push(t, &waiting, model_constraint(m, constraint)->holds);
  intern *seen = intern_new(t);
  for (size_t next = 0; next < waiting.count; next++) {
    ir_bool holds = waiting.items[next];
    size_t known = intern_count(seen);
    task_poll(t);
    if (holds == IR_TRUE || intern_add(seen, &holds, sizeof holds) < known)
      continue;
    const ir_node *node = ir_node_at(m->subject.graph, holds);
    if (node->kind != IR_AND || ir_is_negated(holds))
      add_rule(m, holds, constraint, NULL);
    else
      for (uint32_t i = 0; i < node->count; i++)
        vec_push(t, &waiting, node->operands[i]);
  }
}

model *model_new(const subject *s, const wording *words) {
  model *m = NEW(s->task, model);
  m->subject = *s;
  m->wording = words;
  m->tactics = &tactics_of[words->manner];
  m->variable_count = (int)ir_variable_count(s->graph);
  m->constraint_count = (int)ir_constraint_count(s->graph);
  read_variables(m);
  mark_asked(m);
  for (int c = 0; c < m->constraint_count; c++)
    add_conjuncts(m, c);
  model_combine_equations(m);

  size_t count = 0;
  const corollary *corollaries = words->corollaries ? words->corollaries(s, &count) : NULL;
  for (size_t i = 0; i < count; i++)
    add_rule(m, corollaries[i].holds, (int)corollaries[i].constraint, &corollaries[i]);

  for (size_t r = 0; r < m->rules.count; r++)
    for (int i = 0; i < m->rules.items[r].arity; i++)
      vec_push(s->task, &m->variables[m->rules.items[r].scope[i]].rules, (int)r);
  return m;
}
