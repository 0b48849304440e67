// Three inferences, repeated while they find anything: a condition on one variable filters its
// values, a value that is certain leaves the others of an all-different, and a linear comparison
// bounds each term by what the rest can make up. They are what shrinks a formula most: a sudoku's
// clues alone remove most of its literals.

#include "presolve/narrow.h"

#include "base/budget.h"
#include "ir/evaluate.h"

#include <math.h>

enum { LISTED_VALUES_MAX = 1024 };

#define SUM_MOST 0x1p61
#define NONE SIZE_MAX
#define SEVERAL (SIZE_MAX - 1)

typedef struct narrower {
  task *task;
  ir *graph;
  ir_domain *domains;
  bool changed, empty;
  const size_t *sole; // for each node, the one variable that it mentions, or NONE or SEVERAL
  int64_t *point;     // a value for each variable
} narrower;

// The domain of a variable or of a boolean variable's bit; otherwise NULL.
static ir_domain *domain_at(const narrower *n, ir_ref a) {
  const ir_node *node = ir_node_at(n->graph, a);
  if (node->kind == IR_BIT)
    node = ir_node_at(n->graph, node->operands[0]);
  return ir_is_variable(node) ? &n->domains[node->variable] : NULL;
}

static void confine(narrower *n, ir_domain *d, int64_t least, int64_t greatest) {
  if (least <= d->least && greatest >= d->greatest)
    return;
  least = least > d->least ? least : d->least;
  greatest = greatest < d->greatest ? greatest : d->greatest;
  size_t first = d->values ? values_rank(d->values, (size_t)d->count, least) : 0, end = first;
  while (d->values && end < d->count && d->values[end] <= greatest)
    end++;
  n->changed = true;
  if (d->values ? first == end : least > greatest)
    n->empty = true;
  else if (d->values)
    *d = domain_of_values(d->values + first, end - first);
  else
    *d = domain_between(least, greatest);
}

// Returns false if the domain is too wide to list.
static bool exclude(narrower *n, ir_domain *d, ir_domain ruled_out) {
  if (d->count > LISTED_VALUES_MAX)
    return false;
  int64_t kept[LISTED_VALUES_MAX];
  size_t left = 0;
  for (uint64_t i = 0; i < d->count; i++)
    if (!domain_has(&ruled_out, domain_value(d, i)))
      kept[left++] = domain_value(d, i);
  n->changed |= left < d->count;
  n->empty |= left == 0;
  if (left > 0 && left < d->count)
    *d = domain_of_values(task_copy(n->task, kept, left, sizeof *kept), left);
  return true;
}

static void narrow_distinct(narrower *n, const ir_node *node) {
  int64_t certain[LISTED_VALUES_MAX];
  size_t count = 0;
  for (size_t i = 0; i < node->count && count < LISTED_VALUES_MAX; i++) {
    const ir_domain *d = domain_at(n, node->operands[i]);
    if (d && d->count == 1)
      certain[count++] = d->least;
  }
  int64_list sorted = {certain, count, count};
  values_sort(&sorted);
  for (size_t i = 0; i < node->count && count > 0; i++) {
    task_poll(n->task);
    ir_domain *d = domain_at(n, node->operands[i]);
    if (d && d->count > 1)
      exclude(n, d, domain_of_values(certain, sorted.count));
  }
}

// The bounds of a sum of variables. Returns false if it is not one, or might overflow.
static bool sum_bounds(const narrower *n, const ir_node *sum, int64_t *least, int64_t *greatest) {
  double reach = 0;
  *least = *greatest = 0;
  for (size_t i = 0; i < sum->count; i++) {
    const ir_domain *d = domain_at(n, sum->operands[i]);
    int64_t factor = sum->coefficients[i].small;
    if (!d || !number_is_small(sum->coefficients[i]))
      return false;
    reach += fabs((double)factor) * (fabs((double)d->least) + fabs((double)d->greatest) + 1);
    if (reach > SUM_MOST)
      return false;
    *least += factor * (factor > 0 ? d->least : d->greatest);
    *greatest += factor * (factor > 0 ? d->greatest : d->least);
  }
  return true;
}

// The sum, which has no constant part, lies between `low` and `high`.
static void narrow_sum(narrower *n, const ir_node *sum, int64_t low, int64_t high) {
  int64_t least, greatest;
  if (!sum_bounds(n, sum, &least, &greatest))
    return;
  n->empty |= high < least || low > greatest;
  if (n->empty)
    return;
  int64_t may_rise = (high < greatest ? high : greatest) - least;
  int64_t may_fall = greatest - (low > least ? low : least);
  for (size_t i = 0; i < sum->count; i++) {
    ir_domain *d = domain_at(n, sum->operands[i]);
    int64_t factor = sum->coefficients[i].small;
    if (factor > 0)
      confine(n, d, d->greatest - may_fall / factor, d->least + may_rise / factor);
    else
      confine(n, d, d->greatest + may_rise / factor, d->least - may_fall / factor);
  }
}

static bool narrow_comparison(narrower *n, const ir_node *node, bool negated) {
  const ir_node *operand = ir_node_at(n->graph, node->operands[0]);
  ir_domain *d = domain_at(n, node->operands[0]);
  int64_t low = node->constant.small, high = low;
  if (!number_is_small(node->constant) || high == INT64_MAX)
    return false;
  if (node->kind == IR_EQUAL && negated)
    return d && exclude(n, d, domain_between(low, low));
  if (node->kind == IR_AT_MOST) {
    low = negated ? high + 1 : INT64_MIN;
    high = negated ? INT64_MAX : high;
  }
  if (d)
    confine(n, d, low, high);
  else if (operand->kind == IR_SUM && number_sign(operand->constant) == 0)
    narrow_sum(n, operand, low, high);
  return d;
}

static const size_t *sole_variables(task *t, const ir *g) {
  size_t *sole = NEW_ARRAY(t, size_t, ir_node_count(g));
  for (size_t i = 0; i < ir_node_count(g); i++) {
    const ir_node *node = ir_node_at(g, (ir_ref)i << 1);
    sole[i] = ir_is_variable(node) ? node->variable : NONE;
    for (size_t k = 0; k < node->count && sole[i] != SEVERAL; k++) {
      size_t its = sole[ir_index(node->operands[k])];
      if (its != NONE)
        sole[i] = sole[i] == NONE || sole[i] == its ? its : SEVERAL;
    }
  }
  return sole;
}

// Tries each value, as for `x in [2, 3, 5]`. Returns false if the condition is not of one variable
// with few values.
static bool filter(narrower *n, ir_bool condition) {
  size_t variable = n->sole[ir_index(condition)];
  if (variable >= SEVERAL || n->domains[variable].count > LISTED_VALUES_MAX)
    return false;
  ir_domain *d = &n->domains[variable];
  task *scratch = task_open(n->task);
  ir_evaluator *judge = ir_evaluator_new(scratch, n->graph, &condition, 1);
  int64_list failing = {0};
  for (uint64_t i = 0; i < d->count; i++) {
    task_poll(scratch);
    n->point[variable] = domain_value(d, i);
    if (!ir_evaluate(judge, n->point)->small)
      vec_push(scratch, &failing, n->point[variable]);
  }
  if (failing.count)
    exclude(n, d, domain_of_values(failing.items, failing.count));
  task_close(scratch);
  return true;
}

// Returns true if the domains now imply the condition.
static bool narrow_by(narrower *n, ir_bool condition) {
  const ir_node *node = ir_node_at(n->graph, condition);
  bool negated = ir_is_negated(condition);
  if (node->kind == IR_EQUAL || node->kind == IR_AT_MOST)
    return narrow_comparison(n, node, negated) || (!n->empty && filter(n, condition));
  if (node->kind == IR_NEVER)
    n->empty |= !negated;
  else if (node->kind == IR_BOOL_VARIABLE)
    confine(n, &n->domains[node->variable], !negated, !negated);
  else if (node->kind == IR_DISTINCT && !negated)
    narrow_distinct(n, node);
  return node->count == 0 || (!n->empty && filter(n, condition));
}

bool narrow_domains(task *t, ir *g, csp *puzzle) {
  narrower n = {t,
                g,
                puzzle->domains,
                .changed = true,
                .sole = sole_variables(t, g),
                .point = NEW_ARRAY(t, int64_t, ir_variable_count(g))};
  ir_bool_list *conditions = &puzzle->conditions;
  for (int round = 0; round < BUDGET_NARROWING && n.changed && !n.empty; round++) {
    n.changed = false;
    size_t kept = 0;
    for (size_t i = 0; i < conditions->count && !n.empty; i++) {
      task_poll(t);
      if (!narrow_by(&n, conditions->items[i]))
        conditions->items[kept++] = conditions->items[i];
    }
    conditions->count = kept;
  }
  return !n.empty;
}
