// Announcements to some, and `repeat until`. The worlds in them were worked out on paper.

#include "base/text.h"
#include "tests/frontends/knowledge/puzzles.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

#define COIN "unknown heads in bool\nA sees nothing\nB sees nothing\nC sees nothing\n"
#define MUDDY                                                                                      \
  "unknown m[6] in bool\nfor i in 0..5: c[i] sees [m[j] for j in 0..5 if j != i]\n"                \
  "define steps = any([knowsValue(c[i], m[i]) for i in 0..5])\nannounce any(m)\n"

TEST(those_who_are_shown_know_and_the_others_know_that) {
  EXPECT_CONTAINS(solved(t, COIN "reveal heads to A, [B]\nask both = knowsValue([A, B], heads), "
                                 "all = knowsValue([A, B, C], heads), "
                                 "aware = knows(C, knowsValue(B, heads))"),
                  "both = true, all = false, aware = true The answer is unique");
}

TEST(a_world_in_which_a_whisper_was_false_stays_in_the_others_minds) {
  const char *text = COIN "announce heads to A\nask heads, doubt = possible(B, !heads)";
  EXPECT_CONTAINS(solved(t, text), "2 line 6 announce heads to A 1 line 6 in hindsight announce "
                                   "heads to A heads = true, doubt = true The answer is unique");
  const char *why =
      knowledge_explained(t, knowledge_puzzle(t, text), (explain_options){.why = "heads=false"});
  EXPECT_CONTAINS(why, "A learns that it is false. false is ruled out by line 6 in hindsight");
}

TEST(a_whisper_is_judged_when_it_is_made) {
  EXPECT_CONTAINS(solved(t, COIN "A says !knowsValue(A, heads) to B\nannounce heads"),
                  "heads = true The answer is unique");
}

TEST(to_and_until_may_still_be_names) {
  EXPECT_CONTAINS(solved(t, "param until = 1\nunknown to in 1..9\nA sees nothing\nreveal to to A\n"
                            "repeat until: announce to > 6\nrepeat until - 1: announce false\n"
                            "repeat until to > 7: announce to == 9"),
                  "to = 9 The answer is unique");
}

TEST(an_audience_is_some_fixed_agents) {
  EXPECT_CONTAINS(test_failure(t, solve, COIN "reveal heads to 3"), "6:17: expected an agent");
  EXPECT_CONTAINS(test_failure(t, solve, COIN "reveal heads to []"), "at least one agent");
  EXPECT_CONTAINS(test_failure(t, solve, COIN "reveal heads to heads ? A : B"),
                  "who is told cannot depend on an unknown");
  EXPECT_CONTAINS(test_failure(t, solve, COIN "reveal heads to D"), "6:17: unknown name 'D'");
}

TEST(a_loop_goes_round_until_its_condition_holds_in_every_world_left) {
  const char *told = solved(t, MUDDY "repeat until steps: announce !steps\nask k = count(m)");
  EXPECT_CONTAINS(told, "1 line 6 (round 5) announce !steps It takes 5 rounds until steps");
  EXPECT_CONTAINS(told, "k = 6 The answer is unique");
  EXPECT_CONTAINS(solved(t, MUDDY "repeat until any(m): announce false"), "It takes 0 rounds");
}

TEST(a_loop_looks_only_at_the_worlds_that_the_reader_thinks_possible) {
  for (int symbolic = 0; symbolic < 2; symbolic++) {
    const char *text = json_text(
        t, json_keep(t, json_string("puzzle knowledge\n" MUDDY
                                    "repeat until steps: announce !steps\nwhere count(m) == 3")));
    json_t *reply = test_request(t, "{`do`:`count`,`worlds`:`%s`,`text`:%s}",
                                 symbolic ? "symbolic" : "listed", text);
    EXPECT_TEXT(test_field(t, reply, "rounds"), "[2]");
    EXPECT_TEXT(test_field(t, reply, "worlds"), "[64,63,57,42]");
  }
}

TEST(a_loop_that_cannot_end_is_refused) {
  EXPECT_CONTAINS(
      test_failure(t, solve, COIN "repeat until knowsValue(B, heads): reveal heads to A"),
      "6:14: this never comes to hold in every world left: nothing changes from round 2");
  task_terms_of(t)->limits[LIMIT_ROUNDS] = 4;
  EXPECT_CONTAINS(test_failure(t, solve, MUDDY "repeat until steps: announce !steps"),
                  "more than 4 rounds, and the limit is 4 (--max rounds=N sets it)");
  EXPECT_CONTAINS(test_failure(t, solve, COIN "repeat until heads: for i in 1..2: ask heads"),
                  "'ask' cannot stand within 'repeat until'");
}
