// Seeded random puzzles against the naive evaluator, on every way from text to answer.

#include "base/intern.h"
#include "base/text.h"
#include "engine/search.h"
#include "tests/frontends/logic/naive.h"
#include "tests/support/test.h"

#include <string.h>

enum { ROUNDS = 150, DEPTH = 3 };

typedef struct trial {
  const naive_expr *given, *asked;
  const char *text;
  const puzzle *puzzle;
} trial;

static trial random_trial(task *t, random_state *random, int round) {
  trial it = {.given = naive_random(t, random, 'B', DEPTH)};
  it.asked = naive_random(t, random, "NBLSN"[round % 5], DEPTH);
  it.text = text_format(t, "puzzle logic\n" NAIVE_UNKNOWNS "given %s\nask it = %s\n",
                        naive_source(t, it.given), naive_source(t, it.asked));
  it.puzzle = puzzle_load(t, test_source(t, it.text), NULL);
  return it;
}

static bool solves(task *t, const trial *it, const int64_t *values) {
  return strcmp(naive_json(t, it->given, values), "true") == 0;
}

static void for_random_puzzles(task *t, void (*check)(task *t, const trial *it)) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int round = 0; round < ROUNDS; round++) {
    trial it = random_trial(scratch, &random, round);
    check(scratch, &it);
    task_reset(scratch);
  }
}

static void check_each_case(task *t, const trial *it) {
  for (int n = 0; n < NAIVE_CASES; n++) {
    int64_t values[4];
    naive_case(n, values);
    const char *found = json_text(t, puzzle_answer(it->puzzle, t, values));
    const char *wanted = text_format(t, "{\"it\":%s}", naive_json(t, it->asked, values));
    bool passes = it->puzzle->kind->recheck(it->puzzle->parsed, t, values);
    if (!EXPECT_THAT(passes == solves(t, it, values) && strcmp(found, wanted) == 0,
                     "case %d gives %s, not %s, or is misjudged, in\n%s", n, found, wanted,
                     it->text))
      return;
  }
}

TEST(the_recheck_and_the_answer_agree_with_it_in_every_case) {
  for_random_puzzles(t, check_each_case);
}

static void check_counts(task *t, const trial *it) {
  uint64_t cases = 0;
  intern *answers = intern_new(t);
  for (int n = 0; n < NAIVE_CASES; n++) {
    int64_t values[4];
    naive_case(n, values);
    if (!solves(t, it, values))
      continue;
    const char *answer = naive_json(t, it->asked, values);
    intern_add(answers, answer, strlen(answer));
    cases++;
  }
  for (int way = 0; way < 4; way++) {
    query q = {.method.no_presolve = way & 1, .by_case = way & 2, .show = UINT64_MAX};
    outcome result = search(t, it->puzzle, &q);
    uint64_t wanted = q.by_case ? cases : intern_count(answers);
    EXPECT_THAT(result.found.complete && result.found.count == wanted,
                "way %d finds %d, not %d (%s) in\n%s", way, (int)result.found.count, (int)wanted,
                result.cut_short ? result.cut_short->message : "complete", it->text);
  }
}

TEST(the_solver_finds_its_cases_and_answers_with_presolve_and_without) {
  for_random_puzzles(t, check_counts);
}
