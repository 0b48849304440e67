// Objectives, the review of clues and the search for a cover, on seeded random puzzles against
// brute force.

#include "base/text.h"
#include "engine/clues.h"
#include "engine/optimum.h"
#include "engine/search.h"
#include "presolve/cover.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

#include <limits.h>

enum { UNKNOWNS = 4, VALUES = 4, CASES = 256, MOST_CLUES = 12, ROUNDS = 120 };

// A weighted sum of the unknowns, and of the product of the first two.
typedef struct formula {
  int weights[UNKNOWNS + 1];
} formula;

static int digit(int which_case, int unknown) {
  return which_case >> 2 * unknown & (VALUES - 1);
}

// Large weights make it an inequality of the solver's own.
static formula random_formula(random_state *random) {
  formula f;
  int most = random_between(random, 0, 1) ? 4 : 60;
  for (int i = 0; i <= UNKNOWNS; i++)
    f.weights[i] = random_between(random, 0, 3) ? random_between(random, -most, most) : 0;
  return f;
}

static int value_of(const formula *f, int which_case) {
  int total = f->weights[UNKNOWNS] * digit(which_case, 0) * digit(which_case, 1);
  for (int i = 0; i < UNKNOWNS; i++)
    total += f->weights[i] * digit(which_case, i);
  return total;
}

static const char *text_of(task *t, const formula *f) {
  const int *w = f->weights;
  return text_format(t, "(%d * x[0] + %d * x[1] + %d * x[2] + %d * x[3] + %d * x[0] * x[1])", w[0],
                     w[1], w[2], w[3], w[4]);
}

// Each clue bounds a formula, and all hold in one case.
typedef struct instance {
  int clue_count;
  unsigned met[CASES]; // the clues that hold in each case, as bits
  int costs[CASES];
  int sign; // 1 to minimize, -1 to maximize, 0 for neither
  const char *text;
  const puzzle *puzzle;
} instance;

static instance random_instance(task *t, random_state *random, int sign, int clue_count) {
  instance it = {clue_count, .sign = sign};
  buffer text = {.task = t};
  buffer_add(&text, "puzzle logic\nunknown x[4] in 0..3\n");
  int planted = random_between(random, 0, CASES - 1);
  for (int i = 0; i < clue_count; i++) {
    formula f = random_formula(random);
    int bound = value_of(&f, planted);
    buffer_printf(&text, "clue \"c%d\": %s <= %d\n", i, text_of(t, &f), bound);
    for (int n = 0; n < CASES; n++)
      it.met[n] |= (unsigned)(value_of(&f, n) <= bound) << i;
  }
  formula goal = random_formula(random);
  for (int n = 0; n < CASES; n++)
    it.costs[n] = sign * value_of(&goal, n);
  if (sign)
    buffer_printf(&text, "%s %s / 3\n", sign > 0 ? "minimize" : "maximize", text_of(t, &goal));
  it.text = buffer_text(&text);
  it.puzzle = puzzle_load(t, test_source(t, it.text), NULL);
  return it;
}

typedef struct best {
  int cost, count, first;
} best;

static best best_under(const instance *it, unsigned clues) {
  best b = {.cost = INT_MAX};
  for (int n = 0; n < CASES; n++) {
    if ((it->met[n] & clues) != clues)
      continue;
    if (it->costs[n] < b.cost)
      b = (best){it->costs[n], 0, n};
    b.count += it->costs[n] == b.cost;
  }
  return b;
}

TEST(the_answers_are_those_with_the_best_value) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int round = 0; round < ROUNDS; round++) {
    instance it = random_instance(scratch, &random, round % 2 ? 1 : -1, round % 5);
    best wanted = best_under(&it, (1U << it.clue_count) - 1);
    number value = number_divide(scratch, number_of((int64_t)it.sign * wanted.cost), number_of(3));
    for (int way = 0; way < 4; way++) {
      query q = {.method.no_presolve = way & 1, .show = way & 2};
      findings found = search(scratch, it.puzzle, &q).found;
      EXPECT_THAT(found.complete && found.count == (uint64_t)wanted.count &&
                      number_compare(it.puzzle->optimum->value, value) == 0,
                  "way %d finds %d, not %d, or another optimum, in\n%s", way, (int)found.count,
                  wanted.count, it.text);
    }
    task_reset(scratch);
  }
}

static const char *optimum_of(task *t, const char *text) {
  const source *whole = test_source(t, text_format(t, "puzzle logic\n%s", text));
  const puzzle *p = puzzle_load(t, whole, NULL);
  findings found = search(t, p, &(query){0}).found;
  const char *value = p->optimum->exists ? number_text(t, p->optimum->value, 10) : "none";
  return text_format(t, "%s in %d", value, (int)found.count);
}

TEST(an_objective_may_be_of_any_size_and_have_any_number_of_ties) {
  static const struct {
    const char *text, *wanted;
  } samples[] = {
      {"unknown x in 1..999999\ngiven x % 1000 == 7\nmaximize x", "999007 in 1"},
      {"unknown x, y, z in -5000..5000\ngiven x + y >= 17\nminimize 3 * x + 2 * y - z",
       "-9949 in 1"},
      {"unknown x, y in 1..9\ngiven x + y == 9\nmaximize 10^20 * x * y",
       "2000000000000000000000 in 2"},
      {"unknown b[3] in bool\ngiven 10^20 * b[0] + 3 * b[1] + 10^21 * b[2] < 10^21\nmaximize "
       "count(b)",
       "2 in 1"},
      {"unknown b[12] in bool\ngiven count(b) >= 5\nminimize count(b)", "5 in 792"},
      {"unknown x in 0..3\nminimize 6 // x", "2 in 1"},
      {"unknown x in 1..3\nminimize 5", "5 in 3"},
      {"minimize 5", "5 in 1"},
      {"unknown x in 1..3\ngiven x > 3\nminimize x", "none in 0"},
      {"unknown on[3][4] in bool\ngiven connected(on) && on[0][0] && on[2][3]\nminimize "
       "count(flatten(on))",
       "6 in 10"},
      {"unknown next[7] in 0..6\ngiven circuit(next)\nminimize sum([(31 * abs(i - next[i]) + 1) "
       "for i in 0..6])",
       "379 in 32"},
  };
  for (size_t i = 0; i < COUNT_OF(samples); i++)
    EXPECT_TEXT(optimum_of(t, samples[i].text), samples[i].wanted);
}

static bool are_enough(const instance *it, unsigned clues) {
  best b = best_under(it, clues);
  return b.count == 1 && b.first == best_under(it, (1U << it->clue_count) - 1).first;
}

TEST(an_objective_may_pick_among_fractions) {
  static const char *const cases[][2] = {
      {"unknown p in bool\nmaximize p ? 1/2 : 1/3", "1/2 in 1"},
      {"unknown x, y in [0.5, 1.25, 2]\ngiven x != y\nminimize x + y", "7/4 in 2"},
      {"unknown i in 0..3\nminimize [0.5, 0.25, 1.1][i]", "1/4 in 1"},
      {"unknown p in bool\nunknown x in 1..3\nmaximize p ? x / 2 : x / 3 + 1", "2 in 1"},
      {"unknown i, j in 0..1\ngiven i != j\nminimize [[0, 1.5], [2.25, 0]][i][j]", "3/2 in 1"}};
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    EXPECT_TEXT(optimum_of(t, cases[i][0]), cases[i][1]);
}

static void check_review(task *t, const instance *it) {
  clue_reviews clues = clues_review(t, it->puzzle);
  unsigned all = (1U << it->clue_count) - 1, kept = 0;
  REQUIRE(clues.count == (size_t)it->clue_count);
  for (size_t i = 0; i < clues.count; i++)
    kept |= (unsigned)clues.items[i].kept << i;
  bool right = are_enough(it, kept);
  for (size_t i = 0; i < clues.count; i++) {
    right &= clues.items[i].redundant == are_enough(it, all & ~(1U << i));
    right &= !clues.items[i].kept || !are_enough(it, kept & ~(1U << i));
  }
  EXPECT_THAT(right, "the clues are misjudged in\n%s", it->text);
}

TEST(the_redundant_clues_are_exact_and_the_kept_ones_minimal) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int reviewed = 0; reviewed < ROUNDS; task_reset(scratch)) {
    instance it = random_instance(scratch, &random, reviewed % 3 - 1, MOST_CLUES);
    if (!are_enough(&it, (1U << MOST_CLUES) - 1))
      continue;
    check_review(scratch, &it);
    reviewed++;
  }
}

// Covers

static const char *random_atom(task *t, random_state *random) {
  int unknown = random_between(random, 0, 4), value = random_between(random, 0, 3);
  static const char *const tests[] = {"==", "==", "==", "!="};
  if (random_between(random, 0, 3) == 0)
    return text_format(t, "%sb[%d]", value ? "" : "!", unknown % 2);
  return text_format(t, "x[%d] %s %d", unknown, tests[random_between(random, 0, 3)], value);
}

// Counts, clauses, and perhaps a piece of two squares with its placements.
static const char *random_counts(task *t, random_state *random) {
  static const char *const bounds[] = {"== 1", "== 2", "<= 1", ">= 2", "> 0", "!= 1"};
  buffer text = {.task = t};
  buffer_printf(&text, "puzzle logic\nunknown x[5] in 0..2\nunknown b[2] in bool\n"
                       "given count(x, 0) == 2\ngiven count(b) + count(x, 1) == 2\n");
  if (random_between(random, 0, 1)) {
    buffer_add(&text, "given any([x[i] == 0 && x[k] == 0 for (i, k) in [[0, 1]");
    for (int i = 0; i < 5; i++)
      buffer_printf(&text, ", [%d, %d]", i, (i + random_between(random, 1, 4)) % 5);
    buffer_add(&text, "]])\n");
  }
  for (int lines = random_between(random, 0, 3); lines > 0; lines--) {
    int bound = random_between(random, 0, COUNT_OF(bounds));
    buffer_printf(&text, "given %s([", bound == COUNT_OF(bounds) ? "any" : "count");
    for (int i = random_between(random, 1, 5); i > 0; i--)
      buffer_printf(&text, "%s%s", random_atom(t, random), i > 1 ? ", " : "");
    buffer_printf(&text, "]) %s\n", bound == COUNT_OF(bounds) ? "" : bounds[bound]);
  }
  return buffer_text(&text);
}

// Returns false if the puzzle is not read as a cover.
static bool check_cover(task *t, const char *text) {
  const puzzle *p = puzzle_load(t, test_source(t, text), NULL);
  ir *g = puzzle_lower(t, p, true);
  csp stated = csp_of(t, g, false);
  const cover *problem = cover_of(t, g, &stated);
  if (!problem)
    return false;
  int wanted = 0, found = 0, wrong = 0;
  int64_t values[7];
  for (int n = 0; n < 3 * 3 * 3 * 3 * 3 * 2 * 2; n++) {
    for (int i = 0, rest = n; i < 7; rest /= i++ < 5 ? 3 : 2)
      values[i] = rest % (i < 5 ? 3 : 2);
    wanted += p->kind->recheck(p->parsed, t, values);
  }
  cover_search *s = cover_search_new(t, problem);
  for (uint64_t steps = 0; cover_next(s, &steps, UINT64_MAX, values) == COVER_FOUND; found++)
    wrong += !p->kind->recheck(p->parsed, t, values);
  EXPECT_THAT(found == wanted && !wrong, "%d covers for %d cases in\n%s", found, wanted, text);
  return true;
}

TEST(the_covers_are_the_cases) {
  random_state random = test_random();
  task *scratch = task_open(t);
  int covers = 0;
  for (int round = 0; round < ROUNDS; round++) {
    covers += check_cover(scratch, random_counts(scratch, &random));
    task_reset(scratch);
  }
  EXPECT(covers > ROUNDS / 2);
}

TEST(a_page_gets_the_loops_and_grids_of_an_answer_as_parts) {
  static const char request[] = "{`do`:`solve`,`display`:true,`text`:`puzzle logic\\n%s`}";
  json_t *reply = test_request(t, request,
                               "unknown a[2][2], d[1][3], g[1][2] in bool\\nunknown x in 1..1\\n"
                               "given loop(a, d) && !a[0][0] && g == [[true, false]]");
  EXPECT_TEXT(test_field(t, reply, "pictures"),
              "[[{\"name\":\"a, d\",\"rows\":2,\"columns\":3,\"loop\":[[0,1],[0,2],[1,2],[1,1]]},"
              "{\"name\":\"g\",\"cells\":[[true,false]]},{\"text\":\"x = 1\\n\"}]]");
  EXPECT_TEXT(test_field(t, test_request(t, request, "unknown x in 1..2"), "pictures"), "");
}
