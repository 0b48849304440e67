// Seeded random puzzles against the naive evaluator, and the two representations against each
// other.

#include "base/text.h"
#include "engine/search.h"
#include "frontends/knowledge/explain/formula.h"
#include "frontends/knowledge/knowledge.h"
#include "tests/frontends/knowledge/naive.h"
#include "tests/frontends/knowledge/puzzles.h"
#include "tests/support/test.h"

#include <inttypes.h>
#include <string.h>

static const naive_shape small = {.values_most = 4, .givens_most = 1, .lines_most = 4};

#define AGREES(naive, condition) EXPECT_THAT(condition, "%s, for\n%s", #condition, (naive)->text)

typedef bool check(task *t, const naive_puzzle *naive, const puzzle *p);

static const puzzle *loaded(task *t, const char *text, const representation *how) {
  return knowledge_kept(puzzle_load(t, test_source(t, text), NULL), how);
}

static void for_random_puzzles(task *t, naive_shape shape, int count, check *agrees) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (bool fine = true; fine && count > 0; count--) {
    naive_puzzle naive = naive_random_puzzle(scratch, &random, shape);
    fine = agrees(scratch, &naive, loaded(scratch, naive.text, &listed_worlds)) &&
           agrees(scratch, &naive, loaded(scratch, naive.text, &symbolic_worlds));
    task_reset(scratch);
  }
}

static bool has_the_same_worlds(task *t, const naive_puzzle *naive, const puzzle *p) {
  (void)t;
  const story *s = knowledge_story(p->parsed);
  for (size_t i = 0; i <= naive->announcements; i++)
    if (!AGREES(naive, count_capped(s->left.items[i].count) == naive->left[i]))
      return false;
  size_t misjudged = 0;
  for (size_t i = 0; i < naive->cases; i++)
    misjudged += worlds_has(s->solutions.worlds, naive->values[i]) != !naive->removed_by[i];
  return AGREES(naive, misjudged == 0);
}

TEST(lists_the_cases_that_meet_the_givens) {
  naive_shape wide = {.values_most = 16, .givens_most = 3};
  for_random_puzzles(t, wide, 100, has_the_same_worlds);
}

TEST(each_line_leaves_the_worlds_that_its_definition_does) {
  for_random_puzzles(t, small, 300, has_the_same_worlds);
}

// Every case that the solver finds is rechecked against the worlds, so equal counts are equal sets.
static bool has_the_same_counts(task *t, const naive_puzzle *naive, const puzzle *p) {
  for (int variant = 0; variant < 6; variant++) {
    query q = {.by_case = variant & 1,
               .method.no_presolve = variant & 2,
               .show = variant & 4 ? 0 : UINT64_MAX};
    outcome result = search(t, p, &q);
    if (!EXPECT_THAT(!result.cut_short &&
                         result.found.count == (q.by_case ? naive->solutions : naive->answers),
                     "variant %d found %" PRIu64 " (%s), for\n%s", variant, result.found.count,
                     result.cut_short ? result.cut_short->message : "complete", naive->text))
      return false;
  }
  return true;
}

TEST(the_solver_finds_the_same_with_presolve_and_without) {
  for_random_puzzles(t, small, 100, has_the_same_counts);
}

// Unknowns that nobody sees make the solutions too many for a table, and change no answer.
static bool has_the_same_answers_from_a_diagram(task *t, const naive_puzzle *naive,
                                                const puzzle *p) {
  const knowledge *k = p->parsed;
  if (k->how != &symbolic_worlds)
    return true;
  const char *text =
      text_format(t, "%s%s", naive->text, k->program->has_ask ? "" : "ask x + 0, y, -z\n");
  const puzzle *plain = loaded(t, text, &listed_worlds);
  const puzzle *padded = loaded(t, text_format(t, "%sunknown pad[12] in bool", text), k->how);
  const query all = {.show = UINT64_MAX};
  const findings wanted = search(t, plain, &all).found, found = search(t, padded, &all).found;
  bool same = found.complete && found.kept == naive->answers && wanted.kept == found.kept;
  for (size_t i = 0; same && i < found.kept; i++)
    same = json_equal(puzzle_answer(padded, t, found.cases[i]),
                      puzzle_answer(plain, t, wanted.cases[i]));
  return AGREES(naive, same);
}

TEST(a_diagram_lowers_to_the_same_answers_in_the_same_order) {
  for_random_puzzles(t, small, 60, has_the_same_answers_from_a_diagram);
}

// With every world passed off as a solution, only the definitions can tell which are.
static bool rechecks_by_itself(task *t, const naive_puzzle *naive, const puzzle *p) {
  knowledge *k = p->parsed;
  story *s = (story *)knowledge_story(k);
  s->solutions = s->left.items[0];
  size_t misjudged = 0;
  for (size_t i = 0; i < naive->cases; i++) {
    k->definitions = NULL; // each case with a budget of its own
    misjudged += p->kind->recheck(k, t, naive->values[i]) != !naive->removed_by[i];
  }
  return AGREES(naive, misjudged == 0);
}

TEST(the_recheck_does_not_rest_on_the_sets_of_worlds) {
  for_random_puzzles(t, (naive_shape){.values_most = 2, .givens_most = 1, .lines_most = 3}, 80,
                     rechecks_by_itself);
}

static const char *all_that_is_said(task *t, const naive_puzzle *naive, const puzzle *p) {
  const int64_t *v = naive->values[naive->cases / 2];
  const explain_options why = {.why = text_format(t, "x=%" PRId64 ",z=%" PRId64, v[0], v[2])};
  return text_format(
      t, "%s\n%s\n%s\n%s", knowledge_explained(t, p, (explain_options){.cases = true}),
      json_text(t, knowledge_explained_json(t, p, (explain_options){0})),
      knowledge_explained(t, p, why), p->kind->graph(p->parsed, t, &(explain_options){0}));
}

static bool is_told_in_the_same_words(task *t, const naive_puzzle *naive, const puzzle *p) {
  return ((knowledge *)p->parsed)->how == &listed_worlds ||
         AGREES(naive,
                strcmp(all_that_is_said(t, naive, p),
                       all_that_is_said(t, naive, loaded(t, naive->text, &listed_worlds))) == 0);
}

TEST(both_representations_give_the_same_explanation) {
  for_random_puzzles(t, (naive_shape){.values_most = 7, .givens_most = 1, .lines_most = 4}, 60,
                     is_told_in_the_same_words);
}

static bool blames_the_same_lines(task *t, const naive_puzzle *naive, const puzzle *p) {
  for (size_t i = 0; i < naive->cases; i += 3) {
    const int64_t *v = naive->values[i];
    const char *candidate =
        text_format(t, "x=%" PRId64 ",y=%" PRId64 ",z=%" PRId64, v[0], v[1], v[2]);
    json_t *why =
        json_object_get(knowledge_explained_json(t, p, (explain_options){.why = candidate}), "why");
    size_t blamed =
        (size_t)json_integer_value(json_object_get(json_object_get(why, "fails"), "line"));
    const char *told = knowledge_explained(t, p, (explain_options){.why = candidate});
    if (!AGREES(naive, !strstr(told, "so it is a solution") == (blamed != 0)) ||
        !AGREES(naive, blamed == naive->removed_by[i]) ||
        !AGREES(naive, json_is_true(json_object_get(why, "possible")) == !naive->removed_by[i]))
      return false;
  }
  return true;
}

TEST(why_names_the_line_that_removes_the_candidate) {
  for_random_puzzles(t, small, 80, blames_the_same_lines);
}

// The puzzle again, with its first given as the formula that an explanation would write for it.
static bool rewrites_faithfully(task *t, const naive_puzzle *naive, const puzzle *p) {
  const knowledge *k = p->parsed;
  const char *formula =
      k->givens.count ? formula_of_term(t, k->program, k->givens.items[0].condition) : NULL;
  if (!formula)
    return true;
  const char *given = strstr(naive->text, "given ");
  const char *text = text_format(t, "%.*sgiven (%s) == 1%s", (int)(given - naive->text),
                                 naive->text, formula, strchr(given, '\n'));
  return has_the_same_worlds(t, naive, puzzle_load(t, test_source(t, text), NULL));
}

TEST(a_term_written_as_a_formula_means_the_same) {
  for_random_puzzles(t, (naive_shape){.values_most = 5, .givens_most = 2}, 200,
                     rewrites_faithfully);
}

static bool agree_on(const naive_puzzle *naive, unsigned unknowns, size_t a, size_t b) {
  for (int v = 0; v < NAIVE_UNKNOWNS; v++)
    if (unknowns >> v & 1 && naive->values[a][v] != naive->values[b][v])
      return false;
  return true;
}

static bool settles(const naive_puzzle *naive, unsigned unknowns, size_t solution) {
  for (size_t i = 0; i < naive->cases; i++)
    if (!naive->removed_by[i] && agree_on(naive, unknowns, solution, i) &&
        naive->answer_of[i] != naive->answer_of[solution])
      return false;
  return true;
}

static size_t fewest_hints(const naive_puzzle *naive) {
  size_t fewest = NAIVE_UNKNOWNS;
  for (unsigned unknowns = 0; unknowns < 1U << NAIVE_UNKNOWNS; unknowns++)
    for (size_t i = 0; i < naive->cases; i++)
      if (!naive->removed_by[i] && (size_t)__builtin_popcount(unknowns) < fewest &&
          settles(naive, unknowns, i))
        fewest = (size_t)__builtin_popcount(unknowns);
  return fewest;
}

// The solutions that have all the facts, as the number of their answers.
static size_t answers_with(task *t, const naive_puzzle *naive, const json_t *facts) {
  bool *met = NEW_ARRAY(t, bool, naive->cases);
  size_t count = 0;
  for (size_t i = 0; i < naive->cases; i++) {
    bool fits = !naive->removed_by[i];
    for (size_t k = 0; k < json_array_size(facts); k++) {
      const json_t *fact = json_array_get(facts, k);
      int v = json_string_value(json_object_get(fact, "variable"))[0] - 'x';
      fits = fits && naive->values[i][v] ==
                         json_integer_value(json_array_get(json_object_get(fact, "values"), 0));
    }
    count += fits && !met[naive->answer_of[i]];
    met[naive->answer_of[i]] |= fits;
  }
  return count;
}

static bool has_a_true_ending(task *t, const naive_puzzle *naive, const puzzle *p) {
  json_t *told = knowledge_explained_json(t, p, (explain_options){0}),
         *hints = json_object_get(told, "hints");
  if (naive->answers < 2)
    return AGREES(naive, !hints) &&
           AGREES(naive, !json_object_get(told, "conflict") == (naive->answers == 1));
  return AGREES(naive, answers_with(t, naive, json_object_get(told, "forced")) == naive->answers) &&
         AGREES(naive, answers_with(t, naive, hints) == 1) &&
         AGREES(naive, json_array_size(hints) == fewest_hints(naive));
}

TEST(forced_facts_hold_and_the_hints_are_the_fewest_that_leave_one_answer) {
  for_random_puzzles(t, small, 120, has_a_true_ending);
}
