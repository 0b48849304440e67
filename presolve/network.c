// Builds the network. A variable with few values is one digit. A wider one is written in base 16,
// which lets the search narrow it from either end, just as it does a word of a cryptarithm.

#include "presolve/network.h"

#include "presolve/compile.h"

enum { WIDE_BASE = 16, MOST_PLAN_SIZE = 200000 };

#define VALUE_MOST (INT64_C(1) << 50)

static uint64_t first_values(uint64_t count) {
  return count == DIGIT_VALUES ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static void add_digit(task *t, network *n, form *variable, int64_t weight, uint64_t values) {
  vec_push(t, &variable->terms, (addend){n->digits.count, weight});
  vec_push(t, &n->digits, (digit){.values = values});
}

static bool is_wide(const ir_domain *d) {
  return d->greatest - d->least >= DIGIT_VALUES;
}

// Where it can, a digit has the variable's own value, so that the letters of a puzzle line up.
static form spell(task *t, network *n, const ir_domain *d) {
  form variable = {.constant = d->least};
  if (is_wide(d)) {
    int64_t weight = 1, span = d->greatest - d->least;
    for (; span / weight >= WIDE_BASE; weight *= WIDE_BASE)
      add_digit(t, n, &variable, weight, first_values(WIDE_BASE));
    add_digit(t, n, &variable, weight, first_values((uint64_t)(span / weight) + 1));
  } else if (d->count > 1) {
    if (d->least > 0 && d->greatest < DIGIT_VALUES)
      variable.constant = 0;
    uint64_t values = 0;
    for (uint64_t i = 0; i < d->count; i++)
      values |= UINT64_C(1) << (domain_value(d, i) - variable.constant);
    add_digit(t, n, &variable, 1, values);
  }
  return variable;
}

// Whether the integer is a constant, or one digit plus a constant.
static bool is_shifted_digit(task *t, const network *n, ir_ref a, form *item) {
  const ir_node *node = ir_node_at(n->graph, a);
  if (node->kind == IR_SUM) {
    item->constant = node->constant.small;
    if (node->count > 1 || !number_is_small(node->constant) ||
        !form_add_node(t, n, item, node->coefficients[0], ir_node_at(n->graph, node->operands[0])))
      return false;
  } else if (!form_add_node(t, n, item, number_of(1), node)) {
    return false;
  }
  return item->terms.count == 0 ||
         (item->terms.count == 1 && item->terms.items[0].coefficient == 1);
}

// Returns false unless the items are different digits, and constants, that fit in one word.
static bool add_group(task *t, network *n, const ir_node *distinct) {
  form *items = NEW_ARRAY(t, form, distinct->count);
  bool member[MOST_DIGITS] = {0};
  int64_t least = INT64_MAX, greatest = INT64_MIN;
  for (size_t i = 0; i < distinct->count; i++) {
    if (!is_shifted_digit(t, n, distinct->operands[i], &items[i]))
      return false;
    int64_t high = items[i].constant;
    if (items[i].terms.count) {
      size_t d = items[i].terms.items[0].digit;
      if (member[d])
        return false;
      member[d] = true;
      high += highest_value(n->digits.items[d].values);
    }
    least = items[i].constant < least ? items[i].constant : least;
    greatest = high > greatest ? high : greatest;
  }
  if (greatest - least >= DIGIT_VALUES)
    return false;

  uint64_t taken = 0;
  bool clash = false;
  for (size_t i = 0; i < distinct->count; i++) {
    membership place = {n->groups.count, (unsigned)(items[i].constant - least)};
    if (items[i].terms.count) {
      digit *d = &n->digits.items[items[i].terms.items[0].digit];
      vec_push(t, &d->groups, place);
    } else {
      clash = clash || taken >> place.shift & 1U;
      taken |= UINT64_C(1) << place.shift;
    }
  }
  vec_push(t, &n->groups, taken);
  return !clash; // the constraint that is made instead will fail
}

static void add_constraint(task *t, network *n, const constraint *r) {
  for (size_t i = 0; i < r->forms.count; i++)
    for (size_t k = 0; k < r->forms.items[i].terms.count; k++) {
      digit *d = &n->digits.items[r->forms.items[i].terms.items[k].digit];
      if (d->constraints.count == 0 || vec_last(&d->constraints) != n->constraints.count)
        vec_push(t, &d->constraints, n->constraints.count);
    }
  vec_push(t, &n->constraints, *r);
  if (r->program.count > n->longest_program)
    n->longest_program = r->program.count;
  if (r->forms.count > n->most_forms)
    n->most_forms = r->forms.count;
}

// The constraints for domains come first, so that no other is ever evaluated exactly outside them.
static bool add_constraints(task *t, network *n, const csp *puzzle) {
  compiler *c = compiler_new(t, n);
  constraint next;
  for (size_t i = 0; i < ir_variable_count(n->graph); i++) {
    if (!is_wide(&puzzle->domains[i]))
      continue;
    if (!compile_domain(c, i, &puzzle->domains[i], &next))
      return false;
    add_constraint(t, n, &next);
  }
  for (size_t i = 0; i < puzzle->conditions.count; i++) {
    task_poll(t);
    ir_bool condition = puzzle->conditions.items[i];
    const ir_node *node = ir_node_at(n->graph, condition);
    if (node->kind == IR_DISTINCT && !ir_is_negated(condition) && add_group(t, n, node))
      continue;
    if (!compile_condition(c, condition, &next))
      return false;
    add_constraint(t, n, &next);
  }
  return true;
}

// Each digit may need a copy of each constraint that it is in.
static size_t plan_size(const network *n) {
  size_t size = 0;
  for (size_t i = 0; i < n->digits.count; i++) {
    const digit *d = &n->digits.items[i];
    for (size_t k = 0; k < d->constraints.count; k++)
      size += n->constraints.items[d->constraints.items[k]].program.count;
  }
  return size;
}

const network *network_of(task *t, ir *g, const csp *puzzle) {
  network *n = NEW(t, network);
  n->graph = g;
  n->variables = NEW_ARRAY(t, form, ir_variable_count(g));
  for (size_t i = 0; i < ir_variable_count(g); i++) {
    const ir_domain *d = &puzzle->domains[i];
    if (d->least < -VALUE_MOST || d->greatest > VALUE_MOST)
      return NULL;
    n->variables[i] = spell(t, n, d);
    if (n->digits.count > MOST_DIGITS)
      return NULL;
  }
  return add_constraints(t, n, puzzle) && plan_size(n) <= MOST_PLAN_SIZE ? n : NULL;
}
