// Comparisons and connectives. An operand that a fixed one before it makes needless is not looked
// at, so `i > 0 -> x[i - 1] < x[i]` is no mistake where i is 0.

#include "base/text.h"
#include "frontends/lang/eval/special_forms.h"
#include "frontends/lang/program.h"

#include <string.h>

// Slips: comparisons of values that can never be equal

// `hat == "rde"`. A box's labels are fair game for any comparison.
static const char *stray_string(const site *at, const value *open, const expr *written) {
  task *t = at->ev->task;
  bool choice = open->kind == VALUE_CHOICE;
  if (written->kind != EXPR_STRING ||
      (at->ev->program->dialect->jexl && choice && open->items[0]->kind == VALUE_STRING))
    return NULL;
  nearest search = {.word = written->text};
  for (size_t i = 0; choice && i < open->count; i++)
    if (open->items[i]->kind == VALUE_STRING)
      nearest_offer(&search, open->items[i]->text);
  if (search.best && strcmp(search.best, written->text) == 0)
    return NULL;
  return text_format(t, "never this string%s", nearest_hint(t, &search));
}

// `row == 1`, with the index forgotten.
static const char *stray_kind(task *t, const value *open, const value *fixed) {
  if (open->kind == VALUE_CHOICE || fixed->kind == VALUE_UNDEFINED ||
      (open->kind == VALUE_LIST) == (fixed->kind == VALUE_LIST))
    return NULL;
  return text_format(t, "%s, so it never equals %s", value_noun(t, open), value_noun(t, fixed));
}

// `x == "123"[0]`, with int() forgotten. Between fixed values only a string of digits is suspect,
// since a table may well mix numbers with "." for a blank.
static bool mixes_number_and_string(const value *a, const value *b) {
  bool strings = b->kind == VALUE_STRING || b->kind == VALUE_CHOICE;
  for (size_t i = 0; b->kind == VALUE_CHOICE && i < b->count; i++)
    strings &= b->items[i]->kind == VALUE_STRING;
  return value_is_numeric(a) && strings &&
         (a->open || b->open || (*b->text && !b->text[strspn(b->text, "0123456789")]));
}

bool value_is_grid(const value *v) {
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    if (v->items[i]->kind != VALUE_LIST)
      return false;
  return v->kind == VALUE_LIST && v->count;
}

void warn_of_vain_search(const site *at, const expr *written, const value *list,
                         const value *sought) {
  task *t = at->ev->task;
  if (list->kind != VALUE_LIST || !site_is_certain(at))
    return;
  bool mixed = list->count && !at->ev->program->dialect->jexl;
  for (size_t i = 0; mixed && i < list->count; i++)
    mixed = mixes_number_and_string(sought, list->items[i]) ||
            mixes_number_and_string(list->items[i], sought);
  bool nested = value_is_grid(list) && sought->kind != VALUE_LIST && sought->kind != VALUE_CHOICE &&
                sought->kind != VALUE_UNDEFINED;
  if (!(mixed || nested) || !eval_may_warn(at))
    return;
  const char *name = expr_text(t, written);
  if (nested)
    warn_at(t, at->expr->where,
            "%s is a list of lists, so none of its items is %s; for its cells, write flatten(%s)",
            name, value_noun(t, sought), name);
  else
    warn_at(t, at->expr->where, "no item of %s is a %s; int() reads the number in a string", name,
            value_is_numeric(sought) ? "number" : "string");
}

static void warn_of_slip(const site *at, const value *a, const value *b) {
  task *t = at->ev->task;
  if (at->op == OP_IN)
    warn_of_vain_search(at, at->expr->operands[1], b, a);
  if (at->op > OP_UNEQUAL || !site_is_certain(at))
    return;
  const expr *const *sides = at->expr->operands;
  const value *open = a->open ? a : b;
  const char *slip = a->open == b->open ? NULL : stray_kind(t, open, a->open ? b : a);
  if (!slip && a->open != b->open)
    slip = stray_string(at, open, sides[a->open]);
  if (slip && eval_may_warn(at))
    warn_at(t, sides[a->open]->where, "%s is %s", expr_text(t, sides[!a->open]), slip);
  bool second = mixes_number_and_string(a, b);
  if ((second || mixes_number_and_string(b, a)) && !at->ev->program->dialect->jexl &&
      eval_may_warn(at))
    warn_at(t, sides[second]->where,
            "%s is a string, so it never equals %s; int() reads the number in a string",
            expr_text(t, sides[second]), value_noun(t, second ? a : b));
}

// The forms

const value *eval_comparison(evaluator *ev, const expr *e, const scope *names) {
  const value *left = eval(ev, e->operands[0], names);
  const expr *last = e->operands[e->count - 1];
  if (e->count == 2 && e->operators[0] == OP_IN && last->kind == EXPR_RANGE) {
    const value **ends = eval_operands(ev, last, names); // however far apart they are
    return value_of_condition(ev, compare_in_range(&(site){ev, e, OP_IN}, left, ends[0], ends[1]));
  }
  term_vec links = {0};
  for (size_t i = 1; i < e->count; i++) {
    const value *right = eval(ev, e->operands[i], names);
    const term *link = compare(&(site){ev, e, e->operators[i - 1]}, left, right);
    if (e->count == 2 && term_is_constant(link))
      warn_of_slip(&(site){ev, e, e->operators[0]}, left, right);
    if (e->count == 2 || link == &term_false)
      return value_of_condition(ev, link);
    vec_push(ev->task, &links, link);
    left = right;
  }
  return value_of_condition(ev, term_all(ev->terms, links.items, links.count));
}

// &&, || and ->, which stop at an operand that is known to settle them.
const value *eval_junction(evaluator *ev, const expr *e, const scope *names) {
  if (ev->program->dialect->jexl && e->kind != EXPR_IMPLIES)
    return eval_first_settling(ev, e, names);
  const term *settles = e->kind == EXPR_AND ? &term_false : &term_true;
  term_vec open = {0};
  for (size_t i = 0; i < e->count; i++) {
    const term *operand = eval_condition(ev, e->operands[i], names);
    if (e->kind == EXPR_IMPLIES && i + 1 < e->count)
      operand = term_not(ev->terms, operand);
    if (operand == settles)
      return value_of_condition(ev, settles);
    if (!term_is_constant(operand))
      vec_push(ev->task, &open, operand);
  }
  return value_of_condition(
      ev, (e->kind == EXPR_AND ? term_all : term_any)(ev->terms, open.items, open.count));
}

// JEXL's && and || give the operand that settles them, or else the last. So does ?: everywhere.
// Where an undefined operand would be the result of && or ||, false is.
const value *eval_first_settling(evaluator *ev, const expr *e, const scope *names) {
  const bool conjunction = e->kind == EXPR_AND;
  const term *settles = conjunction ? &term_false : &term_true;
  value_vec operands = {0};
  term_vec truths = {0};
  bool booleans = true;
  for (size_t i = 0; i < e->count && !(i && vec_last(&truths) == settles); i++) {
    const value *v = eval(ev, e->operands[i], names);
    bool last = i + 1 == e->count;
    bool tested = !last || e->kind != EXPR_ELSE;
    site at = {.ev = ev, .expr = e->operands[i]};
    vec_push(ev->task, &truths, tested ? value_truth(&at, v, true) : settles);
    if (tested && (conjunction || last))
      v = value_if(ev, value_defined(v), v, value_boolean(false));
    booleans &= tested && v->kind == VALUE_BOOLEAN;
    vec_push(ev->task, &operands, v);
  }
  if (booleans)
    return value_of_condition(
        ev, (conjunction ? term_all : term_any)(ev->terms, truths.items, truths.count));
  const value *result = vec_pop(&operands);
  for (size_t i = operands.count; i-- > 0;)
    result = conjunction ? value_if(ev, truths.items[i], result, operands.items[i])
                         : value_if(ev, truths.items[i], operands.items[i], result);
  return result;
}

// <-> is associative, so a long run of it is halved and stays shallow.
static const term *equivalence(evaluator *ev, const expr *const *operands, size_t count,
                               const scope *names) {
  if (count == 1)
    return eval_condition(ev, operands[0], names);
  const term *first = equivalence(ev, operands, count / 2, names);
  return term_equal(ev->terms, first,
                    equivalence(ev, operands + count / 2, count - count / 2, names));
}

const value *eval_iff(evaluator *ev, const expr *e, const scope *names) {
  return value_of_condition(ev, equivalence(ev, e->operands, e->count, names));
}

const value *eval_if(evaluator *ev, const expr *e, const scope *names) {
  const term *condition = eval_condition(ev, e->operands[0], names);
  if (term_is_constant(condition))
    return eval(ev, e->operands[condition == &term_true ? 1 : 2], names);
  const value *then = eval(ev, e->operands[1], names);
  return value_if(ev, condition, then, eval(ev, e->operands[2], names));
}
