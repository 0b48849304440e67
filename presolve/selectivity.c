// Each part of a constraint has a spread: how far the open digits can still move it. An equation
// whose spread is s, in strides of m, can still reach s/m + 1 values, and the chance that 0 is
// among them is in proportion. That one formula values leading digits, which shrink s, against
// trailing ones, which raise m. Any other constraint is taken to fail for a fixed share, found out
// as its spread closes.

#include "presolve/selectivity.h"

enum { TERMS_PER_STEP = 4 };

#define SPREAD_MOST 1e60
#define FAILING_SHARE 0.5
#define COINCIDING_SHARE 0.1 // for which two things that must differ do not

struct selectivity {
  const network *network;
  double *spans;                   // of each digit
  double *spreads;                 // of each instruction of the constraint in hand
  uint64_t *form_moduli, *results; // for rule_modulus()
  size_t terms_read;
};

selectivity *selectivity_new(task *t, const network *n) {
  selectivity *f = NEW(t, selectivity);
  *f = (selectivity){.network = n,
                     .spans = NEW_ARRAY(t, double, n->digits.count),
                     .spreads = NEW_ARRAY(t, double, n->longest_program),
                     .form_moduli = NEW_ARRAY(t, uint64_t, n->most_forms),
                     .results = NEW_ARRAY(t, uint64_t, n->longest_program)};
  for (size_t i = 0; i < n->digits.count; i++) {
    uint64_t values = n->digits.items[i].values;
    f->spans[i] = highest_value(values) - lowest_value(values);
  }
  return f;
}

static double capped(double x) {
  return x < SPREAD_MOST ? x : SPREAD_MOST;
}

static double full_spread(const instruction *step) {
  return capped(step->bounds.high - step->bounds.low);
}

static double typical_size(const instruction *step) {
  return capped((fabs(step->bounds.low) + fabs(step->bounds.high)) / 2);
}

static double form_spread(selectivity *f, const constraint *r, size_t index,
                          const digit_set *known) {
  const form *sum = &r->forms.items[index];
  double spread = 0;
  uint64_t modulus = !constraint_has_modulus(r);
  for (size_t i = 0; i < sum->terms.count; i++) {
    addend open = sum->terms.items[i];
    if (digit_set_has(known, open.digit))
      continue;
    spread += (double)addend_weight(open) * f->spans[open.digit];
    modulus = common_divisor(modulus, addend_weight(open));
  }
  f->terms_read += sum->terms.count;
  f->form_moduli[index] = modulus;
  return spread;
}

static double spread_of(const instruction *program, const instruction *step,
                        const double *spreads) {
  const size_t *in = step->operands;
  if (step->code == DO_ADD)
    return capped(spreads[in[0]] + fabs((double)step->factor) * spreads[in[1]]);
  if (step->code == DO_MULTIPLY)
    return capped(spreads[in[0]] * typical_size(&program[in[1]]) +
                  spreads[in[1]] * typical_size(&program[in[0]]));
  double open = 0, varying = 0;
  for (size_t i = 0; i < step->count; i++) {
    double full = full_spread(&program[in[i]]);
    open += full > 0 ? spreads[in[i]] / full : 0;
    varying += full > 0;
  }
  return open > 0 ? capped(full_spread(step) * open / varying) : 0;
}

double selectivity_of(selectivity *f, size_t constraint_index, const digit_set *known) {
  const constraint *r = &f->network->constraints.items[constraint_index];
  const instruction *program = r->program.items, *last = &vec_last(&r->program);
  size_t count = r->program.count - (last->code == DO_IS_ZERO);
  for (size_t i = 0; i < count; i++)
    f->spreads[i] = program[i].code == DO_FORM ? form_spread(f, r, (size_t)program[i].factor, known)
                                               : spread_of(program, &program[i], f->spreads);
  f->terms_read += 2 * r->program.count;

  if (last->code != DO_IS_ZERO) {
    bool differs = last->code == DO_NOT && program[last->operands[0]].code == DO_IS_ZERO;
    double failing = differs ? COINCIDING_SHARE : FAILING_SHARE;
    return 1 - failing + failing * f->spreads[count - 1];
  }
  uint64_t modulus =
      constraint_has_modulus(r) ? constraint_modulus(r, f->form_moduli, f->results) : 1;
  return modulus ? f->spreads[last->operands[0]] / (double)modulus + 1 : 1;
}

double selectivity_steps(const selectivity *f) {
  return (double)f->terms_read / TERMS_PER_STEP;
}
