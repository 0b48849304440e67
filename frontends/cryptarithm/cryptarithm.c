// Cryptarithms: arithmetic in which letters stand for digits. This is the frontend's table;
// puzzle.h is the place to start.

#include "frontends/cryptarithm/puzzle.h"
#include "frontends/wording.h"

// This kind is tried last, and its reader can say what is wrong with any text that is left.
static bool recognise(task *t, const source *text) {
  (void)t;
  (void)text;
  return true;
}

static void *parse(task *t, const source *text, const settings *changes) {
  return crypt_read(t, text, changes);
}

static const char *lower(void *puzzle, ir *g, bool presolve) {
  (void)presolve;
  crypt_lower(puzzle, g);
  return NULL;
}

static bool recheck(void *puzzle, task *scratch, const int64_t *values) {
  return crypt_recheck(puzzle, scratch, values);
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

static void conclude(void *puzzle, const findings *found, oracle *ask, const report *out) {
  if (found->count == 0)
    crypt_show_obstacle(puzzle, ask, out);
}

static const char *to_pzl(void *puzzle, task *t) {
  return crypt_convert(puzzle, t);
}

const frontend cryptarithm_frontend = {
    .kind = "cryptarithm",
    .recognise = recognise,
    .parse = parse,
    .lower = lower,
    .recheck = recheck,
    .answer = answer,
    .show_answer = show_answer,
    .introduce = introduce,
    .conclude = conclude,
    .to_pzl = to_pzl,
    .wording = &cryptarithm_wording,
};
