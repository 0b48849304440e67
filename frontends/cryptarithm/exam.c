// What an exam wants to know beyond the answers: how many there are, what they come to together,
// which of its choices is right, and what a cipher spells. Each is said only if every answer is
// known.

#include "frontends/cryptarithm/puzzle.h"

#include "base/budget.h"
#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

#include <inttypes.h>
#include <string.h>

enum { LISTED_MAX = 100000 };

typedef struct exam {
  const cryptarithm *puzzle;
  task *task;
  findings all;       // a case for each answer, or for each solution if the question is about those
  const char *figure; // their number or their combination, if that is asked for and known
} exam;

static findings list_all(const cryptarithm *puzzle, task *t, const findings *found, oracle *ask,
                         bool by_case) {
  if (found->complete && found->kept == found->count &&
      (!by_case || !puzzle->asks.count || !found->count))
    return *found;
  if (puzzle->objective)
    return (findings){0};
  cryptarithm question = *puzzle;
  question.asks.count = by_case ? 0 : puzzle->asks.count;
  ir *g = ir_new(t);
  crypt_lower(&question, g);
  findings all = ask(g, LISTED_MAX, BUDGET_EXAM);
  for (size_t i = 0; i < all.kept; i++)
    if (!crypt_recheck(puzzle, t, all.cases[i]))
      fail(t, FAULT_INTERNAL, "internal error: an answer fails its recheck");
  return all;
}

static bool wants_figure(const cryptarithm *puzzle) {
  return puzzle->goal == GOAL_COUNT || puzzle->goal == GOAL_COUNT_VALUES ||
         puzzle->goal == GOAL_COMBINE;
}

// Choices

// A word's choices are written in the puzzle's base, as the word is.
static const char *asked_text(const exam *e, const crypt_ask *ask, const int64_t *values) {
  number value;
  if (!crypt_evaluate(e->puzzle, e->task, values, ask->tree, &value))
    return "";
  bool is_word =
      ask->tree->kind == EXPR_NAME && e->puzzle->words.items[ask->tree->number.small]->length > 1;
  return number_text(e->task, value, is_word ? e->puzzle->rules.base : 10);
}

// The value that the choice gives at `i`, as the case has it; NULL if the puzzle has no such thing.
static const char *true_text(const exam *e, const crypt_choice *choice, size_t i,
                             const int64_t *values) {
  const cryptarithm *puzzle = e->puzzle;
  const char *name = choice->values.items[i].name;
  for (size_t k = 0; k < puzzle->asks.count; k++)
    if (name ? !strcmp(name, puzzle->asks.items[k].name)
             : k == i && choice->values.count == puzzle->asks.count)
      return asked_text(e, &puzzle->asks.items[k], values);
  for (size_t k = 0; !puzzle->asks.count && k < puzzle->unknowns.count; k++)
    if (name ? !strcmp(name, puzzle->unknowns.items[k].name)
             : choice->values.count == 1 && puzzle->unknowns.count == 1)
      return text_format(e->task, "%" PRId64, values[k]);
  return NULL;
}

static bool same_number(const char *a, const char *b) {
  return !strcmp(a + strspn(a, "0"), b + strspn(b, "0")) && *a && *b;
}

typedef enum fit { FIT_NEVER, FIT_SOMETIMES, FIT_ALWAYS, FIT_UNKNOWN } fit;

static fit fit_of(const exam *e, const crypt_choice *choice) {
  if (choice->kind != CHOICE_VALUES)
    return choice->kind == CHOICE_OTHER ? FIT_UNKNOWN : FIT_NEVER;
  if (wants_figure(e->puzzle))
    return choice->values.count > 1 || !e->figure               ? FIT_UNKNOWN
           : same_number(choice->values.items->text, e->figure) ? FIT_ALWAYS
                                                                : FIT_NEVER;
  size_t fitting = 0;
  for (size_t c = 0; c < e->all.kept; c++) {
    task_poll(e->task);
    bool fits = true;
    for (size_t i = 0; i < choice->values.count; i++) {
      const char *truth = true_text(e, choice, i, e->all.cases[c]);
      if (!truth)
        return FIT_UNKNOWN;
      fits &= same_number(truth, choice->values.items[i].text);
    }
    fitting += fits;
  }
  return !fitting ? FIT_NEVER : fitting == e->all.kept ? FIT_ALWAYS : FIT_SOMETIMES;
}

static const crypt_choice *choice_of_kind(const cryptarithm *puzzle, unsigned kind) {
  for (size_t i = 0; i < puzzle->choices.count; i++)
    if (puzzle->choices.items[i].kind == kind)
      return &puzzle->choices.items[i];
  return NULL;
}

// Gives the right choice or NULL, and what there is to say of it.
static const crypt_choice *choose(const exam *e, const char **remark) {
  const cryptarithm *puzzle = e->puzzle;
  bool counts = wants_figure(puzzle);
  *remark = "No choice can be named.";
  if (!e->all.complete || (!e->all.count && !counts))
    return NULL;
  const crypt_choice *right = NULL;
  size_t fitting = 0, unknown = 0;
  bool certain = counts || e->all.count == 1 || puzzle->goal != GOAL_SOLVE;
  for (const crypt_choice *c = puzzle->choices.items; c < vec_end(&puzzle->choices); c++) {
    fit f = fit_of(e, c);
    unknown += f == FIT_UNKNOWN;
    if (f == FIT_UNKNOWN || c->kind != CHOICE_VALUES ||
        (f == FIT_NEVER) != (puzzle->goal == GOAL_IMPOSSIBLE))
      continue;
    right = c;
    fitting++;
    certain |= f == FIT_ALWAYS;
  }
  const crypt_choice *undetermined = choice_of_kind(puzzle, CHOICE_UNDETERMINED);
  if (!certain && undetermined)
    right = undetermined;
  else if (!fitting && !unknown)
    right = choice_of_kind(puzzle, CHOICE_NONE);
  else if (fitting != 1)
    right = NULL;
  if (right)
    *remark = certain || right->kind != CHOICE_VALUES ? "The right choice is"
                                                      : "The only choice that is possible is";
  else if (fitting || !unknown)
    *remark = fitting ? "More than one of the choices fits." : "None of the choices fits.";
  return right;
}

static void tell_choice(const exam *e, const report *out) {
  const char *remark;
  const crypt_choice *right = choose(e, &remark);
  if (out->json)
    json_put(e->task, out->json, "choice", right ? json_string(right->label) : json_null());
  else if (right)
    page_say(out->page, TONE_GOOD, "%s (%s): %s.", remark, right->label,
             span_text(e->task, right->where));
  else
    page_say(out->page, TONE_WARY, "%s", remark);
}

// Ciphers

// The one letter that has the digit in every solution; else NULL.
static const char *letter_of(const exam *e, int digit) {
  const crypt_unknown *letter = NULL;
  for (size_t k = 0; k < e->puzzle->unknowns.count; k++) {
    const crypt_unknown *unknown = &e->puzzle->unknowns.items[k];
    size_t times = 0;
    for (size_t c = 0; !unknown->wildcard && c < e->all.kept; c++)
      times += e->all.cases[c][k] == digit;
    if (times && (letter || times < e->all.kept))
      return NULL;
    letter = times ? unknown : letter;
  }
  return letter ? letter->name : NULL;
}

static void tell_message(const exam *e, const report *out) {
  const char *letters[10];
  for (int digit = 0; digit < (int)COUNT_OF(letters); digit++)
    letters[digit] = e->all.complete ? letter_of(e, digit) : NULL;
  buffer message = {.task = e->task};
  const char *cipher = e->puzzle->cipher, *at = cipher;
  for (; *at == ' ' || (*at && letters[*at - '0']); at++)
    buffer_add(&message, *at == ' ' ? " " : letters[*at - '0']);
  if (out->json)
    json_put(e->task, out->json, "decoded", *at ? json_null() : json_string(buffer_text(&message)));
  else if (*at)
    page_say(out->page, TONE_WARY, "%s cannot be decoded: no one letter is sure to be %c.", cipher,
             *at);
  else
    page_say(out->page, TONE_GOOD, "%s spells %s.", cipher, buffer_text(&message));
}

// Figures

// Fails unless there are answers, all known and defined. A product too is of a bounded size.
static bool combine(const exam *e, number *result) {
  enum { BITS_MAX = 10000 };
  task *t = e->task;
  const char *how = e->puzzle->combination;
  bool multiplies = !strcmp(how, "product");
  number total = number_of(multiplies), least = total, greatest = total, value;
  for (size_t i = 0; i < e->all.kept; i++) {
    if (!crypt_evaluate(e->puzzle, t, e->all.cases[i], e->puzzle->asks.items->tree, &value) ||
        number_bits(number_numerator(t, total)) > BITS_MAX ||
        number_bits(number_denominator(t, total)) > BITS_MAX)
      return false;
    total = (multiplies ? number_multiply : number_add)(t, total, value);
    least = i == 0 || number_compare(value, least) < 0 ? value : least;
    greatest = i == 0 || number_compare(value, greatest) > 0 ? value : greatest;
  }
  if (!e->all.complete || !e->all.kept)
    return false;
  *result = !strcmp(how, "range")  ? number_subtract(t, greatest, least)
            : !strcmp(how, "mean") ? number_divide(t, total, number_of((int64_t)e->all.kept))
                                   : total;
  return true;
}

static void tell_combination(exam *e, const report *out) {
  const char *how = e->puzzle->combination, *name = e->puzzle->asks.items->name;
  number value;
  e->figure = combine(e, &value) ? number_text(e->task, value, 10) : NULL;
  if (out->json)
    json_put(e->task, out->json, "combined",
             e->figure ? json_of_number(e->task, value) : json_null());
  else if (e->figure)
    page_say(out->page, TONE_GOOD, "The %s of the possible values of %s is %s.", how, name,
             e->figure);
  else if (e->all.count || !e->all.complete)
    page_say(out->page, TONE_WARY, "The %s of the possible values of %s cannot be given.", how,
             name);
}

static void tell_count(exam *e, const report *out) {
  const char *noun = e->puzzle->goal == GOAL_COUNT ? "solution" : "possible answer";
  uint64_t count = e->all.count;
  e->figure = text_format(e->task, "%" PRIu64, count);
  if (out->json)
    json_put(e->task, out->json, "how_many",
             e->all.complete ? json_of_count(e->task, count) : json_null());
  else if (e->all.complete)
    page_say(out->page, TONE_GOOD, "There %s %" PRIu64 " %s%s.", count == 1 ? "is" : "are", count,
             noun, text_plural(count));
  else
    page_say(out->page, TONE_WARY, "The %ss are too many to list; 'pzlsat count' counts them.",
             noun);
}

void crypt_answer_exam(const cryptarithm *puzzle, const findings *found, oracle *ask,
                       const report *out) {
  exam e = {.puzzle = puzzle, .task = out->task};
  if (wants_figure(puzzle) || puzzle->choices.count)
    e.all = list_all(puzzle, e.task, found, ask, puzzle->goal == GOAL_COUNT);
  if (puzzle->goal == GOAL_COMBINE)
    tell_combination(&e, out);
  else if (wants_figure(puzzle))
    tell_count(&e, out);
  if (puzzle->choices.count)
    tell_choice(&e, out);
  if (puzzle->cipher) {
    e.all = list_all(puzzle, e.task, found, ask, true);
    tell_message(&e, out);
  }
}
