// Adds or subtracts equations so that variables cancel. From E + L = S + 10*c1 and
// S + L + c1 = E + 10*c2 comes 2*L = 9*c1 + 10*c2, which says at a glance what the two only say
// after many cases. Such a pair is kept when it is no harder to read than its parts.
//
// All the columns of a sum add up to an equation in which each carry counts 9 times, which is
// casting out nines. If every digit is used, the letters add up to 45, and that cancels more.

#include "engine/explain/reason/model.h"

#include <stdlib.h>

enum { MOST_EQUATIONS = 60, LEAST_COLUMNS = 3, MOST_COLUMNS = 12, MOST_IN_TOTAL = 6 };

// The equation with a multiple of one more rule added to it.
static rule add_part(const model *m, const rule *a, size_t index, int64_t times) {
  task *t = m->subject.task;
  const rule *b = &m->rules.items[index];
  int *scope = NEW_ARRAY(t, int, (size_t)a->arity + (size_t)b->arity);
  int64_t *coefficients = NEW_ARRAY(t, int64_t, (size_t)a->arity + (size_t)b->arity);
  int arity = 0;
  for (int i = 0, k = 0; i < a->arity || k < b->arity;) {
    bool from_a = k == b->arity || (i < a->arity && a->scope[i] <= b->scope[k]);
    int variable = from_a ? a->scope[i] : b->scope[k];
    int64_t total = from_a ? a->coefficients[i++] : 0;
    if (k < b->arity && b->scope[k] == variable) {
      total += times * (b->kind == RULE_EQUATION ? b->coefficients[k] : 1);
      k++;
    }
    scope[arity] = variable;
    coefficients[arity] = total;
    arity += total != 0;
  }
  ingredient *parts = NEW_ARRAY(t, ingredient, a->part_count + 1);
  for (size_t i = 0; i < a->part_count; i++)
    parts[i] = a->parts[i];
  parts[a->part_count] = (ingredient){index, b->constraint, times};
  return (rule){.kind = RULE_EQUATION,
                .constraint = parts[0].constraint,
                .scope = scope,
                .arity = arity,
                .worked = true,
                .coefficients = coefficients,
                .constant = a->constant + times * b->constant,
                .parts = parts,
                .part_count = a->part_count + 1};
}

// Adds the combination with the fewest unknowns, if there is one worth having.
static void combine_pair(model *m, size_t first, size_t second) {
  const rule *a = &m->rules.items[first], *b = &m->rules.items[second];
  int in_a = rule_unknowns(m, a), in_b = rule_unknowns(m, b);
  int longer = in_a > in_b ? in_a : in_b;
  int most = m->tactics->combined_unknowns, fewest = longer + m->tactics->plans;
  fewest = fewest <= most ? fewest : most + 1;
  int64_t greatest = m->tactics->greatest_multiplier;
  rule best = {0};
  for (int i = 0; i < a->arity && a->constraint != b->constraint; i++) {
    int k = rule_place(b, a->scope[i]);
    if (k < 0 || m->variables[a->scope[i]].declared.about.derived)
      continue;
    int64_t divisor = common_divisor(a->coefficients[i], b->coefficients[k]);
    int64_t a_times = b->coefficients[k] / divisor, b_times = -a->coefficients[i] / divisor;
    if (llabs(a_times) > greatest || llabs(b_times) > greatest)
      continue;
    rule both = add_part(m, &(rule){0}, first, a_times);
    both = add_part(m, &both, second, b_times);
    if (rule_unknowns(m, &both) < fewest && (both.arity > 0 || both.constant != 0)) {
      fewest = rule_unknowns(m, &both);
      best = both;
    }
  }
  if (best.parts)
    vec_push(m->subject.task, &m->rules, best);
}

// Cancels the most letters that the sum of all the digits can.
static rule with_digit_sum(const model *m, rule total) {
  rule best = total;
  for (size_t index = 0; index < m->rules.count; index++) {
    const rule *all = &m->rules.items[index];
    if (!all->background || !all->plain || all->arity != all->image_count)
      continue;
    for (int i = 0; i < total.arity; i++) {
      if (rule_place(all, total.scope[i]) < 0)
        continue;
      rule less = add_part(m, &total, index, -total.coefficients[i]);
      best = rule_unknowns(m, &less) < rule_unknowns(m, &best) ? less : best;
    }
  }
  return best;
}

static size_t column_of(const model *m, size_t index) {
  return m->wording->column(&m->subject, model_constraint(m, m->rules.items[index].constraint));
}

// Takes the equations for as long as they are columns 1, 2, 3 and so on.
static void cast_out_nines(model *m, const size_t *equations, size_t count) {
  rule total = {0};
  for (size_t i = 0; i < count && i < MOST_COLUMNS && column_of(m, equations[i]) == i + 1; i++)
    total = add_part(m, &total, equations[i], rule_left_sign(m, &m->rules.items[equations[i]]));
  if (total.part_count < LEAST_COLUMNS)
    return;
  total = with_digit_sum(m, total);
  if (rule_unknowns(m, &total) <= MOST_IN_TOTAL && total.arity > 0)
    vec_push(m->subject.task, &m->rules, total);
}

void model_combine_equations(model *m) {
  size_t equations[MOST_EQUATIONS], count = 0;
  for (size_t r = 0; r < m->rules.count && count < MOST_EQUATIONS; r++)
    if (m->rules.items[r].kind == RULE_EQUATION)
      equations[count++] = r;
  for (size_t i = 0; i < count; i++)
    for (size_t k = i + 1; k < count; k++)
      combine_pair(m, equations[i], equations[k]);
  for (size_t i = 0; i < count && m->wording->column; i++)
    cast_out_nines(m, equations + i, count - i);
}
