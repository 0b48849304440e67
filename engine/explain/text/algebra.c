// The IR keeps an equation as one sum that equals 0. To be read it is given two sides again, with
// no minus signs, the carry in on the left and the carry out on the right.

#include "engine/explain/text/algebra.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct side {
  phrase_list terms; // the open ones
  int64_t constant;
  int_range range;
  bool bounded; // by a fact about some term
  bool scaled;  // some term is a multiple of its variable
} side;

typedef struct equation {
  side sides[2];
  int sign; // of the coefficients on the left
} equation;

static bool is_known(fact_list facts, int variable) {
  const fact *f = facts_find(facts, variable);
  return f && f->count == 1;
}

static int_range range_of(const model *m, fact_list facts, int variable) {
  const fact *f = facts_find(facts, variable);
  const quantity *q = &m->variables[variable];
  return f ? (int_range){f->values[0], f->values[f->count - 1]}
           : (int_range){m->values[q->first], m->values[q->first + q->size - 1]};
}

static const char *term_text(const model *m, const rule *r, int place) {
  int64_t times = llabs(r->coefficients[place]);
  const char *name = phrase_name(m, r->scope[place]);
  return times == 1 ? name : text_format(m->subject.task, "%" PRId64 "*%s", times, name);
}

static const int *written_order(const model *m, const rule *r) {
  int *places = NEW_ARRAY(m->subject.task, int, (size_t)r->arity);
  for (int i = 0; i < r->arity; i++) {
    int k = i;
    size_t position = phrase_position(m, r, r->scope[i]);
    for (; k > 0 && phrase_position(m, r, r->scope[places[k - 1]]) > position; k--)
      places[k] = places[k - 1];
    places[k] = i;
  }
  return places;
}

// Values in `written` become constants. The ranges of the other terms come from `bounds`.
static equation arrange(const model *m, const rule *r, fact_list written, fact_list bounds) {
  equation e = {.sign = rule_left_sign(m, r)};
  e.sides[r->constant * e.sign < 0].constant = llabs(r->constant);
  const int *order = written_order(m, r);
  for (int k = 0; k < r->arity; k++) {
    int i = order[k];
    side *s = &e.sides[r->coefficients[i] * e.sign < 0];
    int64_t times = llabs(r->coefficients[i]);
    int_range range = range_of(m, bounds, r->scope[i]);
    if (is_known(written, r->scope[i])) {
      s->constant += times * range.least;
      continue;
    }
    vec_push(m->subject.task, &s->terms, term_text(m, r, i));
    s->scaled |= times > 1;
    s->bounded |= facts_find(bounds, r->scope[i]) != NULL;
    s->range.least += times * range.least;
    s->range.greatest += times * range.greatest;
  }
  int64_t common = e.sides[e.sides[1].constant < e.sides[0].constant].constant;
  for (side *s = e.sides; s < e.sides + 2 && e.sides[0].terms.count + e.sides[1].terms.count > 0;
       s++)
    s->constant -= common;
  for (side *s = e.sides; s < e.sides + 2; s++)
    s->range = (int_range){s->range.least + s->constant, s->range.greatest + s->constant};
  return e;
}

static const char *side_text(task *t, const side *s) {
  buffer out = {.task = t};
  for (size_t i = 0; i < s->terms.count; i++)
    buffer_printf(&out, "%s%s", i > 0 ? " + " : "", s->terms.items[i]);
  if (s->terms.count == 0)
    buffer_printf(&out, "%" PRId64, s->constant);
  else if (s->constant != 0)
    buffer_printf(&out, " %c %lld", s->constant < 0 ? '-' : '+', llabs(s->constant));
  return buffer_text(&out);
}

const char *algebra_read(const model *m, const rule *r, fact_list known) {
  task *t = m->subject.task;
  application use = {model_constraint(m, r->constraint), r->corollary, known, {0}};
  const char *own =
      m->wording->read && r->part_count == 0 ? m->wording->read(&m->subject, &use) : NULL;
  if (own || r->kind != RULE_EQUATION)
    return own ? own : use.constraint->sentence;
  equation e = arrange(m, r, known, known);
  return text_format(t, "%s = %s", side_text(t, &e.sides[0]), side_text(t, &e.sides[1]));
}

bool algebra_is_reworded(const model *m, const rule *r) {
  application use = {.constraint = model_constraint(m, r->constraint)};
  return !m->wording->read || !m->wording->read(&m->subject, &use);
}

// "column 3", "twice column 3"
static const char *multiple_of(const model *m, ingredient part) {
  const char *name = phrase_rule(m, &m->rules.items[part.rule]);
  return llabs(part.times) == 1 ? name
         : llabs(part.times) == 2
             ? text_format(m->subject.task, "twice %s", name)
             : text_format(m->subject.task, "%lld times %s", llabs(part.times), name);
}

// "adding columns 1, 2 and 3", or "column 1 minus twice column 2 plus column 4"
static const char *recipe_of_total(const model *m, const rule *r, size_t columns) {
  buffer out = {.task = m->subject.task};
  bool plain = true;
  for (size_t i = 0; i < columns; i++) {
    int64_t times = r->parts[i].times * rule_left_sign(m, &m->rules.items[r->parts[i].rule]);
    plain &= times == 1;
    buffer_printf(&out, "%s%s",
                  i == 0      ? ""
                  : times > 0 ? " plus "
                              : " minus ",
                  multiple_of(m, r->parts[i]));
  }
  if (!plain)
    return buffer_text(&out);
  return text_format(m->subject.task, "adding %s%s", phrase_sources(m, (rule_list){&r, 1, 1}),
                     rule_casts_out_nines(m, r) ? " (casting out nines)" : "");
}

static const char *origin_of_total(const model *m, const rule *r) {
  task *t = m->subject.task;
  const rule *last = &m->rules.items[r->parts[r->part_count - 1].rule];
  const char *sum = recipe_of_total(m, r, r->part_count - (last->kind == RULE_DISTINCT));
  if (last->kind != RULE_DISTINCT)
    return text_format(t, "%s gives", sum);
  int64_t times = -r->parts[r->part_count - 1].times;
  const char *multiple = llabs(times) == 1 ? "" : text_format(t, "%lld times ", llabs(times));
  return text_format(
      t, "%s, %s %sthe sum of all the letters (%" PRId64 ", as every digit is used), gives", sum,
      times > 0 ? "less" : "plus", multiple, -last->constant);
}

static bool is_difference(const model *m, const rule *r) {
  return (r->parts[0].times * rule_left_sign(m, &m->rules.items[r->parts[0].rule]) > 0) !=
         (r->parts[1].times * rule_left_sign(m, &m->rules.items[r->parts[1].rule]) > 0);
}

// "column 4 minus twice column 1"
static const char *recipe_of(const model *m, const rule *r) {
  const rule *a = &m->rules.items[r->parts[0].rule], *b = &m->rules.items[r->parts[1].rule];
  if (!a->worked)
    return text_format(m->subject.task, "combining %s and %s", phrase_rule(m, a),
                       phrase_rule(m, b));
  bool minus = is_difference(m, r);
  return text_format(m->subject.task, "%s %s %s", multiple_of(m, r->parts[minus]),
                     minus ? "minus" : "plus", multiple_of(m, r->parts[!minus]));
}

static const char *origin_of_pair(const model *m, const rule *r) {
  task *t = m->subject.task;
  const rule *a = &m->rules.items[r->parts[0].rule], *b = &m->rules.items[r->parts[1].rule];
  phrase_list cancelled = {0};
  for (int i = 0; i < a->arity; i++)
    if (rule_place(r, a->scope[i]) < 0)
      vec_push(t, &cancelled, phrase_name(m, a->scope[i]));
  const char *how = recipe_of(m, r);
  if (a->worked && !is_difference(m, r) && llabs(r->parts[0].times * r->parts[1].times) == 1)
    how = text_format(t, "adding %s",
                      phrase_cite(m, (int_list){(int[]){a->constraint, b->constraint}, 2, 2}));
  return text_format(t, "%s cancels %s, leaving", how, phrase_join(m, cancelled));
}

const char *algebra_recall(const model *m, rule_list lettered) {
  task *t = m->subject.task;
  phrase_list letters = {0};
  for (size_t i = 0; i < m->lettered.count; i++)
    for (size_t k = 0; k < lettered.count; k++)
      if (lettered.items[k] == m->lettered.items[i])
        vec_push(t, &letters, phrase_letter(m, lettered.items[k]));
  return text_format(t, "equation%s %s (from %s)", text_plural(letters.count),
                     phrase_join(m, letters), phrase_sources(m, lettered));
}

static const char *origin_of(const model *m, const rule *r) {
  task *t = m->subject.task;
  if (r->part_count == 2)
    return text_format(t, "%s gives", recipe_of(m, r));
  return phrase_letter(m, r) ? text_format(t, "%s gives", algebra_recall(m, (rule_list){&r, 1, 1}))
                             : origin_of_total(m, r);
}

const char *algebra_derivation(const model *m, const rule *r, fact_list known, bool brief) {
  task *t = m->subject.task;
  const char *origin =
      r->part_count > 2 || known.count > 0 || brief ? origin_of(m, r) : origin_of_pair(m, r);
  const char *text = text_format(t, "%s %s", origin, algebra_read(m, r, known));
  if (known.count == 0)
    return text;
  return m->terse ? text_format(t, "now %s", text)
                  : text_format(t, "with %s, %s", phrase_facts(m, known), text);
}

// A long side is not written out again.
static const char *side_name(task *t, const equation *e, const side *s) {
  if (s->terms.count + (s->constant != 0) <= 2)
    return side_text(t, s);
  return s == e->sides ? "the left side" : "the right side";
}

static const char *side_bound(const model *m, const equation *e, const side *s, bool upper) {
  task *t = m->subject.task;
  if (s->terms.count == 0 ||
      ((!upper || s->bounded) && s->terms.count == 1 && s->constant == 0 && !s->scaled))
    return NULL;
  const char *relation = m->terse ? (upper ? "≤" : "≥") : upper ? "is at most" : "is at least";
  return text_format(t, "%s %s %" PRId64, side_name(t, e, s), relation,
                     upper ? s->range.greatest : s->range.least);
}

// What holds a variable in is the other side of the equation.
static clause remark_on_bounds(const model *m, const move *made) {
  task *t = m->subject.task;
  fact_list bounds = move_knowledge(m, made), derived = facts_without(m, made->gives);
  equation e = arrange(m, made->rule, facts_without(m, made->uses), bounds);
  if (made->absurd) {
    int low = e.sides[1].range.greatest < e.sides[0].range.least;
    if (e.sides[low].range.greatest >= e.sides[!low].range.least)
      return (clause){NULL, false};
    const char *most = side_bound(m, &e, &e.sides[low], true);
    const char *least = side_bound(m, &e, &e.sides[!low], false);
    if (most && least && !e.sides[!low].bounded) // then it is the side's constant, plain to see
      least = NULL;
    return (clause){most && least ? text_format(t, "%s while %s", most, least)
                    : most        ? most
                                  : least,
                    false};
  }
  fact target = derived.items[0];
  int place = rule_place(made->rule, (int)target.variable);
  const side *other = &e.sides[made->rule->coefficients[place] * e.sign > 0];
  int_range before = range_of(m, bounds, (int)target.variable);
  bool lowered = target.values[target.count - 1] < before.greatest;
  bool raised = target.values[0] > before.least;
  if (lowered && raised && other->terms.count > 0)
    return (clause){text_format(t, "%s is between %" PRId64 " and %" PRId64,
                                side_name(t, &e, other), other->range.least, other->range.greatest),
                    true};
  return (clause){lowered || raised ? side_bound(m, &e, other, lowered) : NULL, false};
}

// "2*L must be a multiple of 10", where the only other open term is 10 times something.
static const char *remark_on_multiple(const model *m, const rule *r, fact_list known, int target,
                                      int64_t divisor) {
  task *t = m->subject.task;
  int place = rule_place(r, target);
  int64_t sign = r->coefficients[place] > 0 ? 1 : -1;
  side rest = {.constant = sign * r->constant};
  for (int i = 0; i < r->arity; i++)
    if (i != place && is_known(known, r->scope[i]))
      rest.constant += sign * r->coefficients[i] * range_of(m, known, r->scope[i]).least;
  vec_push(t, &rest.terms, term_text(m, r, place));
  return text_format(t, "%s must be a multiple of %" PRId64, side_text(t, &rest), divisor);
}

static clause remark_on_division(const model *m, const move *made, int target) {
  task *t = m->subject.task;
  const rule *r = made->rule;
  fact_list known = facts_without(m, made->uses);
  phrase_list multiples = {0};
  int64_t divisor = 0, rest = r->constant;
  int open = -1;
  for (int i = 0; i < r->arity; i++) {
    if (is_known(known, r->scope[i])) {
      rest += r->coefficients[i] * range_of(m, known, r->scope[i]).least;
    } else if (r->scope[i] != target) {
      open = r->scope[i];
      divisor = common_divisor(divisor, r->coefficients[i]);
      vec_push(t, &multiples, term_text(m, r, i));
    }
  }
  if (divisor < 2 || (target < 0 && rest % divisor == 0))
    return (clause){NULL, false};
  if (target >= 0 && (multiples.count == 1 ? divisor > 2 : multiples.count > 2))
    return (clause){remark_on_multiple(m, r, known, target, divisor), false};
  if (target < 0 && multiples.count == 1 && divisor > 2)
    return (clause){text_format(t, "no value of %s fits", phrase_name(m, open)), false};
  if (multiples.count > 2) {
    multiples.items[0] = "each term with an unknown";
    multiples.count = 1;
  }
  const char *verb = multiples.count == 1 ? "is" : "are";
  if (divisor == 2)
    return (clause){text_format(t, "%s %s even", phrase_join(m, multiples), verb),
                    multiples.count > 1};
  return (clause){
      text_format(t, "%s %s divisible by %" PRId64, phrase_join(m, multiples), verb, divisor),
      multiples.count > 1};
}

bool algebra_is_plain(const model *m, const move *made) {
  const rule *r = made->rule;
  fact_list known = facts_without(m, made->uses);
  int open = 0, carries = 0, multiples = 0;
  for (int i = 0; i < r->arity; i++) {
    if (is_known(known, r->scope[i]))
      continue;
    bool derived = m->variables[r->scope[i]].declared.about.derived;
    open++;
    carries += derived && llabs(r->coefficients[i]) > 1;
    multiples += llabs(r->coefficients[i]) > 1;
  }
  return open <= 1 || (open == 2 && carries == 1 && multiples == 1);
}

// The one variable of the rule whose value is not written in, or else -1.
static int only_open(const model *m, const move *made) {
  fact_list known = facts_without(m, made->uses);
  int open = -1, count = 0;
  for (int i = 0; i < made->rule->arity; i++)
    if (!is_known(known, made->rule->scope[i])) {
      open = made->rule->scope[i];
      count++;
    }
  return count == 1 ? open : -1;
}

bool algebra_solves(const model *m, const move *made, int *variable, int64_t *value) {
  const rule *r = made->rule;
  *variable = r->kind == RULE_EQUATION ? only_open(m, made) : -1;
  if (*variable < 0)
    return false;
  fact_list known = facts_without(m, made->uses);
  int64_t rest = r->constant, times = r->coefficients[rule_place(r, *variable)];
  for (int i = 0; i < r->arity; i++)
    rest +=
        r->scope[i] == *variable ? 0 : r->coefficients[i] * range_of(m, known, r->scope[i]).least;
  *value = -rest / times;
  return rest % times == 0;
}

// Why a rule that is not linear cannot be met.
static clause remark_on_trial(const model *m, const move *made) {
  task *t = m->subject.task;
  if (move_is_by_size(m, made) && only_open(m, made) < 0)
    return (clause){"one side would be too large", false};
  fact_list known = facts_without(m, made->uses);
  phrase_list open = {0};
  for (int i = 0; i < made->rule->arity; i++)
    if (!is_known(known, made->rule->scope[i]))
      vec_push(t, &open, phrase_name(m, made->rule->scope[i]));
  if (open.count == 0)
    return (clause){NULL, false};
  return (clause){text_format(t, "no value%s of %s fit%s", text_plural(open.count),
                              phrase_join(m, open), open.count == 1 ? "s" : ""),
                  open.count > 1};
}

clause algebra_remark(const model *m, const move *made) {
  if (made->rule->kind != RULE_EQUATION)
    return made->absurd && made->rule->worked ? remark_on_trial(m, made) : (clause){NULL, false};
  if (made->absurd) {
    clause remark = remark_on_bounds(m, made);
    return remark.text ? remark : remark_on_division(m, made, -1);
  }
  if (algebra_is_plain(m, made))
    return (clause){NULL, false};
  if (made->technique == BY_BOUNDS)
    return remark_on_bounds(m, made);
  if (made->technique == BY_DIVISION)
    return remark_on_division(m, made, m->owners[made->gives.items[0]]);
  return (clause){NULL, false};
}

bool move_is_by_size(const model *m, const move *made) {
  return made->rule->worked && made->rule->kind == RULE_OTHER && !made->rule->corollary &&
         made->technique == BY_BOUNDS &&
         facts_select(m, facts_without(m, made->uses), true).count + !made->absurd <
             (size_t)made->rule->arity;
}

bool algebra_equates_two(const model *m, const move *made, int variables[2]) {
  const rule *r = made->rule;
  if (made->technique != BY_DIFFERENCE || r->kind != RULE_EQUATION)
    return false;
  fact_list known = facts_without(m, made->uses);
  equation e = arrange(m, r, known, known);
  if (e.sides[0].terms.count != 1 || e.sides[1].terms.count != 1 ||
      e.sides[0].constant != e.sides[1].constant)
    return false;
  for (int i = 0; i < r->arity; i++) {
    if (is_known(known, r->scope[i]))
      continue;
    if (llabs(r->coefficients[i]) != 1 || rule_place(made->different, r->scope[i]) < 0)
      return false;
    variables[r->coefficients[i] * e.sign < 0] = r->scope[i];
  }
  return true;
}
