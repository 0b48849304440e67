// Why a puzzle has no solution, where counting letters or places shows it, and which relaxed rule
// would give it one. Published puzzles differ in just these conventions.

#include "frontends/cryptarithm/fraction.h"

#include "base/budget.h"
#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

enum { QUOTED_WIDTH_MAX = 40, COMPARED_COLUMNS_MAX = 1000 };

// Those that relax two rules are tried only if no single one helps.
static const struct relaxation {
  const char *name, *advice;
  bool leading_zeros, shared_digits, zero_words;
} relaxations[] = {
    {"allow leading-zeros", "If a word may start with 0 (--allow leading-zeros)",
     .leading_zeros = true},
    {"allow shared-digits", "If letters may share a digit (--allow shared-digits)",
     .shared_digits = true},
    {"allow zero-words", "If a word of one letter may be 0 (without --forbid zero-words)",
     .zero_words = true},
    {"allow leading-zeros; allow shared-digits",
     "If a word may start with 0 and letters may share a digit (--allow leading-zeros --allow "
     "shared-digits)",
     .leading_zeros = true, .shared_digits = true},
};

static bool cannot_be_zero(const crypt_rules *rules, const crypt_unknown *unknown) {
  return (unknown->leads && !rules->leading_zeros) || (unknown->alone && rules->forbid_zero_words);
}

static const char *too_many_letters(const cryptarithm *puzzle, task *t) {
  size_t base = (size_t)crypt_greatest(&puzzle->rules) + 1;
  size_t letters = puzzle->letter_count;
  if (puzzle->rules.shared_digits || letters < base)
    return NULL;
  if (letters > base)
    return text_format(t, "There are %zu different letters, and only %zu digits.", letters, base);
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    if (!puzzle->unknowns.items[i].wildcard &&
        !cannot_be_zero(&puzzle->rules, &puzzle->unknowns.items[i]))
      return NULL;
  return text_format(t, "The %zu letters need all %zu digits, but none of them may be 0.", letters,
                     base);
}

static const char *side_text(const cryptarithm *puzzle, task *t, const expr *tree, size_t side) {
  const char *text = crypt_tree_text(puzzle, t, tree->operands[side], NULL);
  if (text_width(text) <= QUOTED_WIDTH_MAX)
    return text;
  return side ? "the right side" : "the left side";
}

// Whether one side is sure to fall short of the other, whatever the digits.
static const char *sides_apart(crypt_lowering *l, const expr *tree) {
  ir *g = l->graph;
  task *t = ir_task(g);
  ir_int sides[] = {crypt_lower_value(l, tree->operands[0]).numerator,
                    crypt_lower_value(l, tree->operands[1]).numerator};
  for (size_t low = 0; low < 2; low++) {
    number most = ir_greatest(g, sides[low]), least = ir_least(g, sides[1 - low]);
    if (number_compare(most, least) >= 0)
      continue;
    const char *opening = "The sides cannot be equal";
    if (tree->operands[low]->kind == EXPR_NAME && tree->operands[1 - low]->count)
      opening = "The result is too short";
    else if (tree->operands[1 - low]->kind == EXPR_NAME && tree->operands[low]->count)
      opening = "The result is too long";
    int base = l->puzzle->rules.base;
    return text_format(t, "%s: %s is at most %s, and %s is at least %s.", opening,
                       side_text(l->puzzle, t, tree, low), number_text(t, most, base),
                       side_text(l->puzzle, t, tree, 1 - low), number_text(t, least, base));
  }
  return NULL;
}

static const char *wrong_lengths(const cryptarithm *puzzle, task *t) {
  ir_int *digits = NEW_ARRAY(t, ir_int, puzzle->unknowns.count);
  crypt_lowering l = {.puzzle = puzzle, .graph = ir_new(t), .digits = digits};
  for (size_t i = 0; i < puzzle->unknowns.count; i++) {
    const crypt_unknown *unknown = &puzzle->unknowns.items[i];
    digits[i] = ir_new_int(l.graph, (ir_variable){.name = unknown->name,
                                                  .least = cannot_be_zero(&puzzle->rules, unknown),
                                                  .greatest = crypt_greatest(&puzzle->rules)});
  }
  const char *reason = NULL;
  for (size_t i = 0; !reason && i < puzzle->equations.count; i++) {
    const crypt_equation *equation = &puzzle->equations.items[i];
    if (equation->addend_count && equation->column_count <= COMPARED_COLUMNS_MAX)
      reason = sides_apart(&l, equation->tree);
  }
  return reason;
}

static bool is_all_zeros(const cryptarithm *puzzle, const int64_t *values) {
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    if (values[i] != 0)
      return false;
  return true;
}

// A solution under the relaxed rules as text, or NULL if none was found. With both rules gone,
// 0 + 0 = 0 solves any sum and helps nobody, so another is looked for.
static const char *solve_relaxed(const cryptarithm *puzzle, task *t, const struct relaxation *way,
                                 oracle *ask) {
  cryptarithm relaxed = *puzzle;
  crypt_rules *rules = &relaxed.rules;
  if ((way->leading_zeros && rules->leading_zeros) ||
      (way->shared_digits && rules->shared_digits) ||
      (way->zero_words && !rules->forbid_zero_words))
    return NULL;
  rules->leading_zeros |= way->leading_zeros;
  rules->shared_digits |= way->shared_digits;
  rules->forbid_zero_words &= !way->zero_words;
  relaxed.asks.count = 0;
  relaxed.objective = NULL;

  ir *g = ir_new(t);
  crypt_lower(&relaxed, g);
  bool both = way->leading_zeros && way->shared_digits;
  findings found = ask(g, both ? 2 : 1, BUDGET_RELAXED_RULE);
  if (found.kept == 0 || (both && is_all_zeros(puzzle, found.cases[found.kept - 1])))
    return NULL;
  const int64_t *values = found.cases[found.kept - 1];
  if (!crypt_recheck(&relaxed, t, values))
    fail(t, FAULT_INTERNAL, "internal error: a relaxed puzzle's answer fails its recheck");
  return crypt_tree_text(puzzle, t, puzzle->equations.items->tree, values);
}

static void show_relaxations(const cryptarithm *puzzle, oracle *ask, const report *out) {
  json_t *list = out->json ? json_put(out->task, out->json, "relaxed", json_array()) : NULL;
  bool helped = false;
  for (const struct relaxation *way = relaxations; way < relaxations + COUNT_OF(relaxations);
       way++) {
    if (helped && way->leading_zeros && way->shared_digits)
      break;
    task *scratch = task_open(out->task);
    const char *solution = solve_relaxed(puzzle, scratch, way, ask);
    helped |= solution != NULL;
    if (solution && list)
      json_push(out->task, list, json_string(way->name));
    else if (solution)
      page_say(out->page, TONE_PLAIN, "%s, there is a solution: %s.", way->advice, solution);
    task_close(scratch);
  }
}

void crypt_show_obstacle(const cryptarithm *puzzle, oracle *ask, const report *out) {
  const char *reason = too_many_letters(puzzle, out->task);
  bool several = reason && puzzle->statements.count > 1;
  if (!reason)
    reason = wrong_lengths(puzzle, out->task);
  if (reason && out->json)
    json_put(out->task, out->json, "reason", json_string(reason));
  else if (reason)
    page_say(out->page, TONE_PLAIN, "%s%s", reason,
             several ? " If the lines are separate puzzles, use --each." : "");
  show_relaxations(puzzle, ask, out);
}
