// Checks a certificate. The argument has two halves.
//
// Each answer listed is one: its case passes the frontend's recheck, and no answer is listed twice.
//
// There is no other: the formula is the puzzle's encoding followed by one clause per answer, each
// clause is the one that blocks a model of that answer, and the proof refutes the whole.
//
// With an objective, the answers share one value, and the encoding allows that value or any better.
// The clauses that block them block no case of another value, so the proof shows that none is
// better.
//
// Only the second half needs the encoder. If the file's checksum shows it to be as it was written,
// and yet the encoder now gives other clauses, solving the puzzle again stands in for that half.
// So a forged checksum gains nothing: it only chooses between two sound checks.

#include "engine/certificate/certificate.h"

#include "base/text.h"
#include "cnf/proof.h"
#include "cnf/result.h"
#include "cnf/scanner.h"
#include "engine/optimum.h"

#include <string.h>
#include <sys/stat.h>

// Below, any fault of the certificate's is bad input, which certificate_verify() makes its flaw.
typedef struct audit {
  task *task;
  const char *folder;
  const method *how;
  json_t *index;
  verification result;
  const variable_map *map;
  cnf puzzle_clauses; // the formula, less its blocking clauses
  result models;
  bool unread; // the proof is in another format, which is no flaw
} audit;

// Files

static const char *path_of(const audit *a, const char *name) {
  const char *path = text_format(a->task, "%s/%s", a->folder, name);
  struct stat about;
  if (stat(path, &about) != 0 || !S_ISREG(about.st_mode))
    fail(a->task, FAULT_INPUT, "%s has no file %s", a->folder, name);
  return path;
}

static const source *read_text(const audit *a, const char *name) {
  return large_file_text(a->task, path_of(a, name), true);
}

static void read_index(audit *a) {
  const source *text = read_text(a, CERTIFICATE_INDEX);
  a->index = json_read(a->task, text->text, text->length);
  if (json_integer_value(json_object_get(a->index, "format")) > CERTIFICATE_FORMAT)
    fail(a->task, FAULT_INPUT, "%s is of a later format; it needs a newer pzlsat", a->folder);
}

static void read_formula(audit *a) {
  mapped_cnf *file = &a->result.file;
  *file = map_read(a->task, read_text(a, CERTIFICATE_FORMULA), true);
  a->map = &file->map;
  const cnf *formula = file->formula;
  size_t blocks = a->map->known.count;
  if (!file->release || a->map->cubes || formula->clause_count < blocks)
    fail(a->task, FAULT_INPUT, CERTIFICATE_FORMULA " is not a certificate's formula");
  if (!file->intact)
    fail(a->task, FAULT_INPUT, CERTIFICATE_FORMULA " has been changed since it was written");
  a->puzzle_clauses = *formula;
  a->puzzle_clauses.clause_count -= blocks;
  a->puzzle_clauses.literals.count = 0;
  for (size_t i = 0; i < a->puzzle_clauses.clause_count; i++)
    cnf_next_clause(formula, &a->puzzle_clauses.literals.count);
}

// Checks that need no encoder

static size_t length_less_line_ends(const source *text) {
  size_t length = text->length;
  while (length > 0 && text->text[length - 1] == '\n')
    length--;
  return length;
}

static void check_puzzle(const audit *a) {
  const source *shown = read_text(a, CERTIFICATE_PUZZLE), *meant = a->map->puzzle->text;
  size_t length = length_less_line_ends(shown);
  if (length != length_less_line_ends(meant) || memcmp(shown->text, meant->text, length) != 0)
    fail(a->task, FAULT_INPUT,
         CERTIFICATE_PUZZLE " is not the puzzle that " CERTIFICATE_FORMULA " was made from");
}

static void check_index(const audit *a) {
  task *t = a->task;
  json_int_t format = 0, count = 0;
  json_t *changes = NULL;
  if (json_unpack(a->index, "{sI so sI}", "format", &format, "settings", &changes, "count",
                  &count) != 0 ||
      format < 1)
    fail(t, FAULT_INPUT, CERTIFICATE_INDEX " is damaged");
  if (!json_equal(changes, settings_json(t, &a->map->puzzle->settings)))
    fail(t, FAULT_INPUT, CERTIFICATE_INDEX " has other settings than " CERTIFICATE_FORMULA);
  if ((uint64_t)count != a->map->known.count)
    fail(t, FAULT_INPUT, CERTIFICATE_INDEX " has another count than " CERTIFICATE_FORMULA);
}

static void check_answers(audit *a) {
  const source *text = read_text(a, CERTIFICATE_ANSWERS);
  const variable_map *map = a->map;
  task *scratch = task_open(a->task);
  size_t listed = 0;
  for (scanner in = {text->text, text->text + length_less_line_ends(text)}; in.at < in.end;) {
    task_poll(scratch);
    scanned line = scanner_end_line(&in);
    const json_t *answer = json_read(scratch, line.text, line.length);
    if (listed == map->known.count ||
        !json_equal(answer, puzzle_answer(map->puzzle, scratch, map->known.items[listed])))
      fail(a->task, FAULT_INPUT,
           "line %zu of " CERTIFICATE_ANSWERS " is not the answer that " CERTIFICATE_FORMULA
           " excludes",
           listed + 1);
    listed++;
    task_reset(scratch);
  }
  if (listed < map->known.count)
    fail(a->task, FAULT_INPUT,
         CERTIFICATE_ANSWERS " lists %zu answer%s, but " CERTIFICATE_FORMULA " excludes %zu",
         listed, text_plural(listed), map->known.count);
  a->result.answers = answer_set_new(a->task, map);
  if (answer_set_count(a->result.answers) < listed)
    fail(a->task, FAULT_INPUT, CERTIFICATE_ANSWERS " lists an answer twice");
}

static void read_models(audit *a) {
  const source *text = read_text(a, CERTIFICATE_MODELS);
  a->models = result_read(a->task, &a->puzzle_clauses, text->text, text->length);
  if (a->models.flaw)
    fail(a->task, FAULT_INPUT, CERTIFICATE_MODELS " %s", a->models.flaw);
  if (a->models.models.count != a->map->known.count)
    fail(a->task, FAULT_INPUT, CERTIFICATE_MODELS " does not have one model for each answer");
}

// `spelling` is the file's own variable map, or else the one that the encoder gives now.
static bool spells_known_case(const audit *a, const variable_map *spelling, size_t index) {
  task *scratch = task_open(a->task);
  const int64_t *values = map_case(spelling, scratch, a->models.models.items[index]);
  bool same =
      memcmp(values, a->map->known.items[index], a->map->unknown_count * sizeof *values) == 0;
  task_close(scratch);
  return same;
}

static void check_models(const audit *a) {
  for (size_t i = 0; i < a->map->known.count; i++) {
    task_poll(a->task);
    if (!spells_known_case(a, a->map, i))
      fail(a->task, FAULT_INPUT, "model %zu of " CERTIFICATE_MODELS " is not of answer %zu", i + 1,
           i + 1);
  }
}

static void check_proof(audit *a) {
  task *own = task_open(a->task);
  size_t length;
  const char *bytes = large_file_bytes(own, path_of(a, CERTIFICATE_PROOF), &length);
  proof_report checked = proof_check(own, a->result.file.formula, bytes, length);
  a->unread = checked.other_format;
  if (a->unread)
    fail(own, FAULT_INPUT,
         CERTIFICATE_PROOF
         " looks like %s, which is not read; give a DRAT proof, as text or binary",
         checked.other_format);
  if (checked.flaw)
    fail(own, FAULT_INPUT, CERTIFICATE_PROOF " does not refute the formula: %s", checked.flaw);
  a->result.lemmas = checked.lemmas;
  task_close(own);
}

// The encoding

// Whether the formula is just what would be written now for this puzzle and these models.
static bool encodes_the_same(const audit *a, task *t) {
  const char *const *offered = encoding_names;
  while (a->map->options.encoding && strcmp(a->map->options.encoding, *offered) != 0)
    if (!*++offered)
      return false;
  const emission *e = emit_prepare(t, a->map->puzzle, &a->map->options);
  const cnf *stored = a->result.file.formula;
  if (e->formula->variable_count != stored->variable_count ||
      e->formula->clause_count != a->puzzle_clauses.clause_count)
    return false;
  int *block = NEW_ARRAY(t, int, e->answers.count);
  for (size_t i = 0; i < a->map->known.count; i++) {
    if (!spells_known_case(a, &e->map, i))
      return false;
    cnf_add(e->formula, projection_block(e->answers, a->models.models.items[i], block));
  }
  size_t count = stored->literals.count;
  return e->formula->literals.count == count &&
         (!count ||
          !memcmp(e->formula->literals.items, stored->literals.items, count * sizeof(int)));
}

// The answers listed are real and distinct, so it is enough that there are no more than they.
static void solve_again(audit *a) {
  size_t listed = a->map->known.count;
  optimum *best = a->map->puzzle->optimum, claimed = *best;
  *best = (optimum){.task = claimed.task};
  outcome again = search(a->task, a->map->puzzle, &(query){*a->how, .most = listed + 1});
  if (again.cut_short)
    fail_with(a->task, again.cut_short);
  if (claimed.exists && best->exists && number_compare(best->value, claimed.value) != 0)
    fail(a->task, FAULT_INPUT, "the puzzle has an answer that is better than those listed");
  if (again.found.count > listed)
    fail(a->task, FAULT_INPUT, "the puzzle has an answer that is not listed");
  if (again.found.count < listed)
    fail_internal(a->task, "the search missed an answer");
  a->result.solved_again = true;
}

static void check_all(task *t, void *argument) {
  audit *a = argument;
  read_formula(a);
  check_puzzle(a);
  check_index(a);
  check_answers(a);
  read_models(a);
  check_models(a);
  check_proof(a);
  task *own = task_open(t);
  bool same = encodes_the_same(a, own);
  task_close(own);
  if (!same)
    solve_again(a);
}

verification certificate_verify(task *t, const char *path, const method *how) {
  audit a = {.task = t, .folder = path, .how = how};
  read_index(&a);
  if (task_try(t, check_all, &a))
    return a.result;
  const diagnostic *why = task_failure(t);
  if (why->fault != FAULT_INPUT || a.unread)
    fail_with(t, why);
  if (!why->at.line)
    return (verification){.flaw = text_format(t, "%s", why->message)};
  return (verification){.flaw = text_format(t, "%s:%zu:%zu: %s", why->file, why->at.line,
                                            why->at.column, why->message)};
}
