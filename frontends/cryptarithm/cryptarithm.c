// Cryptarithms: arithmetic in which letters stand for digits. This is the frontend's table;
// puzzle.h is the place to start.

#include "frontends/cryptarithm/generate/sums.h"
#include "frontends/cryptarithm/puzzle.h"
#include "frontends/wording.h"

// clang-format off
#define DIGIT_RULES \
  {"base", OPTION_NUMBER, "N", "Cryptarithms: the base, from 2 to 36", \
   .range = {CRYPT_LEAST_BASE, CRYPT_GREATEST_BASE}}, \
  {"leading_zeros", OPTION_SWITCH, NULL, "Cryptarithms: a word may start with 0", \
   .flag = "allow-leading-zeros"}, \
  {"shared_digits", OPTION_SWITCH, NULL, "Cryptarithms: two letters may have the same digit", \
   .flag = "allow-shared-digits"}, \
  {"forbid_zero_words", OPTION_SWITCH, .help = "Cryptarithms: a word of one letter is not 0 either"}, \
  {"allow", OPTION_PREFIX, "leading-zeros|shared-digits", .doors = DOOR_COMMAND}, \
  {"forbid", OPTION_PREFIX, "zero-words", .doors = DOOR_COMMAND}

static const option setting_table[] = {
  DIGIT_RULES,
  {"ask", OPTION_TEXT, "EXPR", .help = "Cryptarithms: the answer is the value of this"},
  {0},
};

static const option generator_table[] = {
  DIGIT_RULES,
  {"words", OPTION_FILE, "FILE", .help = "Sums: use the words in this list"},
  {"addends", OPTION_RANGE, "A..B", "Sums: how many words are added", .range = {2, SUM_ADDENDS_MAX}},
  {"result", OPTION_TEXT, "WORD", .help = "Sums: only those that come to this word"},
  {"repeats", OPTION_SWITCH, .help = "Sums: let a word be added more than once"},
  {"all_digits", OPTION_SWITCH, .help = "Sums: only those that use every digit"},
  {"doubly_true", OPTION_NUMBER, "N", "Sums: of number words up to N, and also true as written",
   .range = {1, 999999}},
  {0},
};
// clang-format on

crypt_rules crypt_rules_with(crypt_rules rules, const options *given) {
  if (option_given(given, "base"))
    rules.base = (int)option_number(given, "base");
  rules.leading_zeros |= option_given(given, "leading_zeros") != NULL;
  rules.shared_digits |= option_given(given, "shared_digits") != NULL;
  rules.forbid_zero_words |= option_given(given, "forbid_zero_words") != NULL;
  return rules;
}

// This kind is tried last, and its reader can say what is wrong with any text that is left.
static bool recognise(task *t, const source *text) {
  (void)t;
  (void)text;
  return true;
}

static void *parse(task *t, const source *text, const settings *changes) {
  return crypt_read(t, text, changes);
}

static void *settle(void *puzzle, const source *text, const settings *changes, oracle *ask) {
  return crypt_settle(puzzle, text, changes, ask);
}

static const char *lower(void *puzzle, ir *g, bool presolve) {
  (void)presolve;
  crypt_lower(puzzle, g);
  return NULL;
}

static bool recheck(void *puzzle, task *scratch, const int64_t *values) {
  return crypt_recheck(puzzle, scratch, values);
}

static number objective(void *parsed, task *scratch, const int64_t *values) {
  const cryptarithm *puzzle = parsed;
  number value;
  crypt_evaluate(puzzle, scratch, values, puzzle->objective, &value);
  return value;
}

static void answer(void *parsed, task *scratch, const int64_t *values, json_t *object) {
  const cryptarithm *puzzle = parsed;
  for (size_t i = 0; !puzzle->asks.count && i < puzzle->unknowns.count; i++)
    json_put(scratch, object, puzzle->unknowns.items[i].name, json_integer(values[i]));
  for (size_t i = 0; i < puzzle->asks.count; i++) {
    const crypt_ask *ask = &puzzle->asks.items[i];
    number value;
    bool defined = crypt_evaluate(puzzle, scratch, values, ask->tree, &value);
    json_put(scratch, object, ask->name, defined ? json_of_number(scratch, value) : json_null());
  }
}

static void show_answer(void *puzzle, task *scratch, const int64_t *values, page *out) {
  crypt_show_answer(puzzle, scratch, values, out);
}

static void introduce(void *puzzle, const report *out) {
  crypt_show_reading(puzzle, out);
}

static const ignored_list *ignored(void *puzzle) {
  return &((const cryptarithm *)puzzle)->ignored;
}

static void conclude(void *puzzle, const findings *found, oracle *ask, const report *out) {
  if (found->count == 0)
    crypt_show_obstacle(puzzle, ask, out);
  crypt_answer_exam(puzzle, found, ask, out);
}

static const char *to_pzl(void *puzzle, task *t) {
  return crypt_convert(puzzle, t);
}

const frontend cryptarithm_frontend = {
    .kind = "cryptarithm",
    .settings = setting_table,
    .plural = "cryptarithms",
    .recognise = recognise,
    .parse = parse,
    .settle = settle,
    .lower = lower,
    .recheck = recheck,
    .objective = objective,
    .answer = answer,
    .show_answer = show_answer,
    .introduce = introduce,
    .ignored = ignored,
    .conclude = conclude,
    .display = crypt_display,
    .to_pzl = to_pzl,
    .wording = &cryptarithm_wording,
    .generator = &(const generator){"sums", "sum", generator_table, generate_sums},
};
