// Lays the rules out along the order of the digits, and finds the digits that can be swapped.

#include "presolve/plan.h"

enum { READS_PER_STEP = 6 };

typedef struct planner {
  task *task;
  plan *plan;
  uint64_t *form_moduli, *results; // for rule_modulus()
  size_t **registers;              // by constraint and instruction: where its latest result is
} planner;

// The form's terms in the order of their levels.
static const addend *sorted_terms(const planner *p, const form *f) {
  addend *terms = NEW_ARRAY(p->task, addend, f->terms.count);
  const size_t *level_of = p->plan->level_of;
  for (size_t i = 0; i < f->terms.count; i++) {
    size_t at = i;
    for (; at > 0 && level_of[terms[at - 1].digit] > level_of[f->terms.items[i].digit]; at--)
      terms[at] = terms[at - 1];
    terms[at] = f->terms.items[i];
  }
  return terms;
}

static partial_sum *sum_row(const planner *p, const form *f) {
  const addend *terms = sorted_terms(p, f);
  partial_sum *row = NEW_ARRAY(p->task, partial_sum, f->terms.count + 1);
  for (size_t i = f->terms.count; i-- > 0;) {
    row[i] = row[i + 1];
    bound_open_term(&row[i], p->plan->network, terms[i]);
  }
  row[0].value = f->constant;
  return row;
}

partial_sum *plan_sum(const plan *p, size_t constraint, size_t form_index, size_t at) {
  const form *f = &p->network->constraints.items[constraint].forms.items[form_index];
  partial_sum *found = p->sums[constraint][form_index];
  for (size_t i = 0; i < f->terms.count; i++)
    found += p->level_of[f->terms.items[i].digit] < at;
  return found;
}

static int64_t coefficient_of(const form *f, size_t digit) {
  for (size_t i = 0; i < f->terms.count; i++)
    if (f->terms.items[i].digit == digit)
      return f->terms.items[i].coefficient;
  return 0;
}

// Of the digits from a level on; 0 if there are none.
static uint64_t form_modulus(const plan *p, const form *f, size_t from) {
  uint64_t modulus = 0;
  for (size_t i = 0; i < f->terms.count; i++)
    if (p->level_of[f->terms.items[i].digit] >= from)
      modulus = common_divisor(modulus, addend_weight(f->terms.items[i]));
  return modulus;
}

// Gives the check those of its constraint's instructions that are affected by the forms which have
// moved.
static void select_instructions(const planner *p, check *c, const bool *moved) {
  size_t *registers = p->registers[c->index], first_new = p->plan->register_count;
  size_t reads = 0;
  for (size_t i = 0; i < c->constraint->program.count; i++) {
    instruction step = c->constraint->program.items[i];
    bool affected = !moved || (step.code == DO_FORM && moved[step.factor]);
    for (size_t k = 0; k < step.count && !affected; k++)
      affected = registers[step.operands[k]] >= first_new;
    if (!affected)
      continue;
    size_t *operands = NEW_ARRAY(p->task, size_t, step.count);
    for (size_t k = 0; k < step.count; k++)
      operands[k] = registers[step.operands[k]];
    step.operands = operands;
    step.target = registers[i] = p->plan->register_count++;
    vec_push(p->task, &c->program, step);
    reads += 1 + instruction_reads(&step);
  }
  c->cost = 1 + reads / READS_PER_STEP;
}

// The constraint once the digits before level `from` are known.
static check check_of(const planner *p, size_t index, size_t from) {
  const constraint *r = &p->plan->network->constraints.items[index];
  check c = {r, index, .forms = NEW_ARRAY(p->task, const partial_sum *, r->forms.count),
             .last = true};
  bool *moved = from ? NEW_ARRAY(p->task, bool, r->forms.count) : NULL;
  for (size_t i = 0; i < r->forms.count; i++) {
    const form *f = &r->forms.items[i];
    partial_sum *after = plan_sum(p->plan, index, i, from);
    c.forms[i] = after;
    int64_t coefficient = from ? coefficient_of(f, p->plan->levels[from - 1].index) : 0;
    if (coefficient) {
      vec_push(p->task, &c.steps, (advance){after, coefficient});
      moved[i] = true;
    }
    p->form_moduli[i] = form_modulus(p->plan, f, from);
    c.last = c.last && p->form_moduli[i] == 0;
  }
  c.modulus =
      constraint_has_modulus(r) ? (int64_t)constraint_modulus(r, p->form_moduli, p->results) : 1;
  select_instructions(p, &c, moved);
  return c;
}

static void insert_descending(int64_t *items, size_t count, int64_t item) {
  for (; count > 0 && items[count - 1] < item; count--)
    items[count] = items[count - 1];
  items[count] = item;
}

// The first open digit that is in a group decides which group the distinct terms are in.
static bool join_distinct(task *t, distinct_terms *rest, const digit *d, addend open) {
  size_t i = 0;
  while (i < d->groups.count &&
         (d->groups.items[i].shift || (rest->values && d->groups.items[i].group != rest->group)))
    i++;
  if (i == d->groups.count)
    return false;
  rest->group = d->groups.items[i].group;
  rest->values |= d->values;
  if (open.coefficient > 0) {
    vec_reserve(t, &rest->gains, 1);
    insert_descending(rest->gains.items, rest->gains.count++, open.coefficient);
  } else {
    vec_reserve(t, &rest->losses, 1);
    insert_descending(rest->losses.items, rest->losses.count++, -open.coefficient);
  }
  return true;
}

static void add_equation(const planner *p, size_t index, size_t at) {
  const network *n = p->plan->network;
  const form *f = &n->constraints.items[index].forms.items[0];
  level *here = &p->plan->levels[at];
  partial_sum *after = plan_sum(p->plan, index, 0, at + 1);
  equation b = {.step = {after, coefficient_of(f, here->index)}};
  *after = (partial_sum){0};
  for (size_t i = 0; i < f->terms.count; i++) {
    addend open = f->terms.items[i];
    if (p->plan->level_of[open.digit] > at &&
        !join_distinct(p->task, &b.rest, &n->digits.items[open.digit], open))
      bound_open_term(after, n, open);
  }
  uint64_t modulus = form_modulus(p->plan, f, at + 1);
  b.modulus = modulus ? (int64_t)modulus : 1;
  here->equations_ended += modulus == 0;
  vec_push(p->task, &here->equations, b);
}

static bool have_same_groups(const digit *a, const digit *b) {
  if (a->groups.count != b->groups.count)
    return false;
  for (size_t i = 0; i < a->groups.count; i++)
    if (a->groups.items[i].group != b->groups.items[i].group ||
        a->groups.items[i].shift != b->groups.items[i].shift)
      return false;
  return true;
}

// Swapping two such digits changes no form, and since they share a group it gives another case.
static bool are_twins(const network *n, const level *a, const level *b) {
  const digit *d = a->digit;
  if (d->values != b->digit->values || d->groups.count == 0 || d->constraints.count == 0 ||
      d->constraints.count != b->digit->constraints.count || !have_same_groups(d, b->digit))
    return false;
  for (size_t i = 0; i < d->constraints.count; i++) {
    const constraint *r = &n->constraints.items[d->constraints.items[i]];
    for (size_t k = 0; k < r->forms.count; k++)
      if (coefficient_of(&r->forms.items[k], a->index) !=
          coefficient_of(&r->forms.items[k], b->index))
        return false;
  }
  return true;
}

static void find_twin(plan *p, size_t at) {
  level *here = &p->levels[at];
  for (size_t i = at; i-- > 0 && !here->twin;)
    if (are_twins(p->network, &p->levels[i], here))
      here->twin = &p->levels[i];
  uint64_t alike = 0, symmetry;
  for (const level *l = here; l; l = l->twin)
    alike++;
  if (__builtin_mul_overflow(p->symmetry, alike, &symmetry))
    here->twin = NULL;
  if (here->twin) {
    p->symmetry = symmetry;
    p->twins_end = at + 1;
  }
}

static void open_constraint(const planner *p, size_t index) {
  const constraint *r = &p->plan->network->constraints.items[index];
  partial_sum **rows = p->plan->sums[index] = NEW_ARRAY(p->task, partial_sum *, r->forms.count);
  size_t terms = 0;
  for (size_t i = 0; i < r->forms.count; i++) {
    rows[i] = sum_row(p, &r->forms.items[i]);
    terms += r->forms.items[i].terms.count;
  }
  if (terms > 0 && r->kind == CONSTRAINT_LINEAR)
    return;
  p->registers[index] = NEW_ARRAY(p->task, size_t, r->program.count);
  vec_push(p->task, &p->plan->openings, check_of(p, index, 0));
}

plan *plan_levels(task *t, const network *n, const size_t *order, bool break_symmetry) {
  size_t depth = n->digits.count;
  plan *made = NEW(t, plan);
  *made = (plan){.network = n,
                 .levels = NEW_ARRAY(t, level, depth),
                 .depth = depth,
                 .level_of = NEW_ARRAY(t, size_t, depth),
                 .sums = NEW_ARRAY(t, partial_sum **, n->constraints.count),
                 .symmetry = 1};
  planner p = {t, made, NEW_ARRAY(t, uint64_t, n->most_forms),
               NEW_ARRAY(t, uint64_t, n->longest_program),
               NEW_ARRAY(t, size_t *, n->constraints.count)};
  for (size_t at = 0; at < depth; at++) {
    made->levels[at] = (level){.digit = &n->digits.items[order[at]], .index = order[at]};
    made->level_of[order[at]] = at;
  }
  for (size_t i = 0; i < n->constraints.count; i++)
    open_constraint(&p, i);
  for (size_t at = 0; at < depth; at++) {
    level *here = &made->levels[at];
    for (size_t i = 0; i < here->digit->constraints.count; i++) {
      task_poll(t);
      size_t index = here->digit->constraints.items[i];
      if (n->constraints.items[index].kind == CONSTRAINT_LINEAR)
        add_equation(&p, index, at);
      else
        vec_push(t, &here->checks, check_of(&p, index, at + 1));
    }
    if (break_symmetry)
      find_twin(made, at);
  }
  return made;
}
