// Adds or subtracts two equations so that variables cancel. From E + L = S + 10*c1 and
// S + L + c1 = E + 10*c2 comes 2*L = 9*c1 + 10*c2, which says at a glance what the two only say
// after many cases. A combination is kept when it is no harder to read than its parts.

#include "engine/explain/reason/model.h"

#include <stdlib.h>

enum { MOST_EQUATIONS = 60, MOST_UNKNOWNS = 3 };

static int count_unknowns(const model *m, const rule *r) {
  int count = 0;
  for (int i = 0; i < r->arity; i++)
    count += !m->variables[r->scope[i]].declared.about.derived;
  return count;
}

static rule combine(task *t, const rule *a, int64_t a_times, const rule *b, int64_t b_times) {
  int *scope = NEW_ARRAY(t, int, (size_t)a->arity + (size_t)b->arity);
  int64_t *coefficients = NEW_ARRAY(t, int64_t, (size_t)a->arity + (size_t)b->arity);
  int arity = 0;
  for (int i = 0, k = 0; i < a->arity || k < b->arity;) {
    bool from_a = k == b->arity || (i < a->arity && a->scope[i] <= b->scope[k]);
    int variable = from_a ? a->scope[i] : b->scope[k];
    int64_t total = from_a ? a_times * a->coefficients[i++] : 0;
    if (k < b->arity && b->scope[k] == variable)
      total += b_times * b->coefficients[k++];
    scope[arity] = variable;
    coefficients[arity] = total;
    arity += total != 0;
  }
  return (rule){.kind = RULE_EQUATION,
                .constraint = a->constraint,
                .partner = b->constraint,
                .scope = scope,
                .arity = arity,
                .worked = true,
                .coefficients = coefficients,
                .times = {a_times, b_times},
                .constant = a_times * a->constant + b_times * b->constant};
}

// Finds the combination with the fewest unknowns, if there is one worth having.
static bool best_combination(const model *m, const rule *a, const rule *b, rule *best) {
  int in_a = count_unknowns(m, a), in_b = count_unknowns(m, b);
  int longer = in_a > in_b ? in_a : in_b;
  int fewest = (longer < MOST_UNKNOWNS ? longer : MOST_UNKNOWNS) + 1;
  int64_t greatest = m->tactics->greatest_multiplier;
  bool found = false;
  for (int i = 0; i < a->arity; i++) {
    int k = rule_place(b, a->scope[i]);
    if (k < 0 || m->variables[a->scope[i]].declared.about.derived)
      continue;
    int64_t divisor = common_divisor(a->coefficients[i], b->coefficients[k]);
    int64_t a_times = b->coefficients[k] / divisor, b_times = -a->coefficients[i] / divisor;
    if (llabs(a_times) > greatest || llabs(b_times) > greatest)
      continue;
    rule both = combine(m->subject.task, a, a_times, b, b_times);
    int unknowns = count_unknowns(m, &both);
    if (unknowns < fewest && unknowns < longer && (both.arity > 0 || both.constant != 0)) {
      fewest = unknowns;
      *best = both;
      found = true;
    }
  }
  return found;
}

void model_combine_equations(model *m) {
  size_t equations[MOST_EQUATIONS], count = 0;
  for (size_t r = 0; r < m->rules.count && count < MOST_EQUATIONS; r++)
    if (m->rules.items[r].kind == RULE_EQUATION)
      equations[count++] = r;
  for (size_t i = 0; i < count; i++)
    for (size_t k = i + 1; k < count; k++) {
      const rule *a = &m->rules.items[equations[i]], *b = &m->rules.items[equations[k]];
      rule both;
      if (a->constraint == b->constraint || !best_combination(m, a, b, &both))
        continue;
      both.parts[0] = equations[i];
      both.parts[1] = equations[k];
      vec_push(m->subject.task, &m->rules, both);
    }
}
