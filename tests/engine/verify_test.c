// Certificates whose files agree with each other and with their checksum, and yet are not what
// prove would write: those of a forger, and those of a release that encodes differently.

#include "backends/solver.h"
#include "base/os/folder.h"
#include "base/text.h"
#include "engine/certificate/certificate.h"
#include "engine/optimum.h"
#include "tests/support/test.h"

#include <string.h>

static const char three_answers[] = "puzzle logic\nunknown x, y in 1..4\ngiven x + y == 4\n";

static emission *prepared(task *t, const char *text) {
  return emit_prepare(t, puzzle_load(t, test_source(t, text), NULL), NULL);
}

static const char *proved(task *t, emission *e) {
  const char *path = text_format(t, "%s/certificate", folder_temporary(t));
  folder *into = folder_open(t, path);
  certificate_write(t, e, &(method){0}, into);
  folder_commit(into);
  return path;
}

static const char *judged(task *t, const char *path) {
  verification v = certificate_verify(t, path, &(method){0});
  return v.flaw ? v.flaw : v.solved_again ? "solved again" : "valid";
}

static void replace(task *t, const char *path, const char *name, const char *text) {
  draft *file = draft_open(t, text_format(t, "%s/%s", path, name));
  sink_print(t, draft_sink(file), text);
  draft_commit(file);
}

static void replace_formula(task *t, const char *path, const emission *e) {
  buffer text = {.task = t};
  emit_write(t, e, sink_to_buffer(&text));
  replace(t, path, CERTIFICATE_FORMULA, buffer_text(&text));
}

// Takes the last line of a file away, or has it twice.
static void change_last_line(task *t, const char *path, const char *name, size_t times) {
  const source *old = file_read_source(t, text_format(t, "%s/%s", path, name));
  const char *last = old->text + old->length - 1;
  while (last[-1] != '\n')
    last--;
  buffer text = {.task = t};
  buffer_append(&text, old->text, (size_t)(last - old->text));
  buffer_repeat(&text, last, times);
  replace(t, path, name, buffer_text(&text));
}

// Has every file but the proof agree with `e`, whose last answer is now there so many times.
static void forge(task *t, const char *path, const emission *e, size_t times) {
  replace_formula(t, path, e);
  change_last_line(t, path, CERTIFICATE_ANSWERS, times);
  change_last_line(t, path, CERTIFICATE_MODELS, times);
  replace(t, path, CERTIFICATE_INDEX,
          text_format(t, "{\"format\":1,\"settings\":{},\"count\":%zu}", e->map.known.count));
}

static lit_span drop_last_clause(task *t, cnf *formula) {
  lit_span last = {0};
  for (size_t at = 0; at < formula->literals.count;)
    last = cnf_next_clause(formula, &at);
  formula->literals.count -= last.count + 1;
  formula->clause_count--;
  return (lit_span){task_copy(t, last.items, last.count, sizeof(int)), last.count};
}

TEST(an_honest_certificate_needs_no_solving) {
  EXPECT_TEXT(judged(t, proved(t, prepared(t, three_answers))), "valid");
}

TEST(other_clauses_for_the_same_puzzle_are_confirmed_by_solving) {
  emission *e = prepared(t, three_answers);
  cnf_add(e->formula, LITS(cnf_new_variable(e->formula)));
  EXPECT_TEXT(judged(t, proved(t, e)), "solved again");
}

TEST(an_encoding_that_is_gone_is_confirmed_by_solving) {
  emission *e = prepared(t, three_answers);
  e->map.options.encoding = "abacus";
  EXPECT_TEXT(judged(t, proved(t, e)), "solved again");
}

TEST(the_same_clauses_with_other_meanings_are_confirmed_by_solving) {
  emission *e = prepared(t, "puzzle logic\nunknown x in 1..2\n");
  const int *literals = e->map.unknowns[0].literals.items;
  e->map.unknowns[0].literals = LITS(literals[1], literals[0]);
  EXPECT_TEXT(judged(t, proved(t, e)), "solved again");
}

TEST(unknowns_may_have_been_declared_in_another_order) {
  emission *e = prepared(t, "puzzle logic\nunknown x, y in 1..4\ngiven x == 1 && y == 3\n");
  const char *path = proved(t, e);
  spelling x = e->map.unknowns[0];
  e->map.unknowns[0] = e->map.unknowns[1];
  e->map.unknowns[1] = x;
  e->map.known.items[0] = (const int64_t[]){3, 1};
  replace_formula(t, path, e);
  EXPECT_TEXT(judged(t, path), "valid");
}

TEST(an_answer_left_out_everywhere_spoils_the_proof) {
  emission *e = prepared(t, three_answers);
  const char *path = proved(t, e);
  drop_last_clause(t, e->formula);
  e->map.known.count--;
  forge(t, path, e, 0);
  EXPECT_CONTAINS(judged(t, path), "does not refute the formula");
}

TEST(an_answer_that_is_blocked_but_not_listed_is_found) {
  emission *e = prepared(t, "puzzle logic\nunknown x in 1..2\n");
  const char *path = proved(t, e);
  lit_span hidden = drop_last_clause(t, e->formula), listed = drop_last_clause(t, e->formula);
  cnf_add(e->formula, hidden);
  cnf_add(e->formula, listed);
  e->map.known.count--;
  forge(t, path, e, 0);
  EXPECT_TEXT(judged(t, path), "the puzzle has an answer that is not listed");
}

TEST(a_clause_that_blocks_more_than_its_answer_is_found) {
  emission *e = prepared(t, three_answers);
  const char *path = proved(t, e);
  for (int i = 0; i < 2; i++)
    drop_last_clause(t, e->formula);
  cnf_add(e->formula, (lit_span){0});
  e->map.known.count--;
  forge(t, path, e, 0);
  EXPECT_TEXT(judged(t, path), "the puzzle has an answer that is not listed");
}

TEST(an_answer_does_not_count_twice) {
  emission *e = prepared(t, three_answers);
  const char *path = proved(t, e);
  lit_span block = drop_last_clause(t, e->formula);
  cnf_add(e->formula, block);
  cnf_add(e->formula, block);
  const int64_t *again = vec_last(&e->map.known);
  vec_push(t, &e->map.known, again);
  forge(t, path, e, 2);
  EXPECT_CONTAINS(judged(t, path), "lists an answer twice");
}

TEST(the_clauses_of_a_stricter_puzzle_prove_nothing) {
  emission *e = prepared(t, "puzzle logic\nunknown x, y in 1..4\ngiven x + y == 4 && x == y\n");
  const char *path = proved(t, e);
  e->map.puzzle = puzzle_load(t, test_source(t, three_answers), NULL);
  replace_formula(t, path, e);
  replace(t, path, CERTIFICATE_PUZZLE, three_answers);
  EXPECT_TEXT(judged(t, path), "the puzzle has an answer that is not listed");
}

static const char least_sum[] = "puzzle logic\nunknown x, y in 1..4\ngiven x < y\nminimize x + y\n";

TEST(an_optimum_is_proved_with_no_solving) {
  verification v = certificate_verify(t, proved(t, prepared(t, least_sum)), &(method){0});
  REQUIRE(!v.flaw);
  const optimum *best = v.file.map.puzzle->optimum;
  EXPECT(!v.solved_again && best->exists && best->case_count == 0);
  EXPECT_INT(best->value.small, 3);
}

// The certificate of a stricter puzzle, whose best is not the best, passed off as one of
// `least_sum`.
TEST(an_answer_that_is_not_the_best_is_found) {
  emission *e = prepared(t, text_format(t, "%sgiven y > 2\n", least_sum));
  const char *path = proved(t, e);
  e->map.puzzle = puzzle_load(t, test_source(t, least_sum), NULL);
  replace_formula(t, path, e);
  replace(t, path, CERTIFICATE_PUZZLE, least_sum);
  EXPECT_TEXT(judged(t, path), "the puzzle has an answer that is better than those listed");
}

TEST(the_clauses_for_a_false_optimum_cannot_be_refuted) {
  const char *text = text_format(t, "%sask x\n", least_sum);
  const puzzle *p = puzzle_load(t, test_source(t, text), NULL);
  ir *g = ir_new(t);
  p->kind->lower(p->parsed, g, false);
  const int64_t worse[] = {1, 3}; // the same answer as the best case
  optimum_claim(p, g, t, worse);
  emission *e = emit_prepare(t, p, NULL);
  solver *s = solver_new(t, e->formula);
  REQUIRE(solver_solve(s, map_literals(&e->map, t, worse), 0) == SOLVER_SAT);
  solver_add(s, projection_block(e->answers, solver_model(s), NEW_ARRAY(t, int, e->answers.count)));
  EXPECT(solver_solve(s, (lit_span){0}, 0) == SOLVER_SAT);
}
