// What explanations say.

#include "tests/engine/explain/audit.h"

#include "base/text.h"
#include "tests/support/test.h"

#include <string.h>

static const char parlor[] = "Blue: The gems are in the black box\n"
                             "White: This box is empty\n"
                             "Black: The blue box is false\n";

static const char *said(task *t, const char *text) {
  return audit_text(t, text, (explain_options){0});
}

static const char *said_of(task *t, const char *text, const char *candidate) {
  return audit_text(t, text, (explain_options){.why = candidate});
}

static const char *field_text(task *t, const json_t *object, const char *key) {
  return json_text(t, json_object_get(object, key));
}

TEST(the_exam_sum_is_set_out_and_worked_as_a_student_would) {
  const char *text = said(t, "BASE+BALL=GAMES");
  static const char *const in_order[] = {
      "Variables: the letters B, A, S, E, L, G and M; the carries c1, c2, c3 and c4.",
      "Domains: each letter is a digit from 0 to 9; each carry is 0 or 1.",
      "B and G are not 0",
      "States:",
      "Operators:",
      "Start:",
      "Goal:",
      "column 1 E + L = S + 10*c1",
      "1. Column 5 reads c4 = G.",
      "we get G = 1",
      "2. Adding columns 1 and 2 cancels S and E, leaving 2*L = 9*c1 + 10*c2.",
      "column 1 would make E equal to S. So L = 5.",
      "we get E = 3 and S = 8. The answer",
      "7483 + 7455 = 14938",
  };
  for (size_t i = 0; i < COUNT_OF(in_order) && EXPECT_CONTAINS(text, in_order[i]); i++)
    text = strstr(text, in_order[i]);
}

TEST(a_failing_case_names_the_letter_that_has_the_digit) {
  EXPECT_CONTAINS(said(t, "SWIM+WEAR=RELAX"), "M = 9 (column 1), which is I.");
}

TEST(a_column_that_repeats_a_letter_opens_the_argument) {
  EXPECT_CONTAINS(said(t, "DONALD+GERALD=ROBERT"),
                  "1. Column 5 simplifies to E + c4 = 10*c5, so E = 0 or 9.");
}

TEST(cases_that_fail_alike_are_merged) {
  EXPECT_CONTAINS(said(t, "FINLAND+IRELAND=DENMARK"),
                  "R = 4 or 8 gives in turn I = 4 or 0 (6), both taken.");
}

TEST(a_run_of_like_cases_is_a_table) {
  EXPECT_CONTAINS(said(t, "DO+YOU+FEEL=LUCKY"), "E K C fails, as (column 2) (column 3) 2 1 1 is L");
}

TEST(a_sum_that_uses_every_digit_may_cast_out_nines) {
  EXPECT_CONTAINS(
      said(t, "KAPPA+THETA=LAMBDA"),
      "(casting out nines), less the sum of all the letters (45, as every digit is used)");
}

// (2*D - T - 10*c1) + 2*(2*L + c1 - R - 10*c2) - 2*(D + G + c5 - R), with c1 = c2 = c5 = 1.
TEST(a_total_of_several_columns_says_how_each_is_taken) {
  EXPECT_CONTAINS(said(t, "DONALD+GERALD=ROBERT"),
                  "column 1 plus twice column 2 minus twice column 6 gives 4*L = 2*G + T + 30.");
}

TEST(a_later_step_recalls_an_equation_and_names_its_columns) {
  EXPECT_CONTAINS(said(t, "ALASKA+OREGON=GEORGIA"), "Recall equation a (from columns 4, 5 and 6).");
}

TEST(reasons_that_end_and_start_with_numbers_do_not_run_together) {
  EXPECT_CONTAINS(said(t, "DO+YOU+FEEL=LUCKY"), "Since c3 = 1 or 2; 0 and 1 are taken; and ");
}

TEST(a_grid_is_explained_by_rows_and_columns_from_1) {
  const char *text = said(t, "puzzle logic\nunknown g[3][3] in 1..3\n"
                             "for r in 0..2: given distinct(g[r])\n"
                             "for c in 0..2: given distinct([g[r][c] for r in 0..2])\n"
                             "given g[0][0] == 1\ngiven g[1][1] == 1\ngiven g[0][1] == 2");
  EXPECT_CONTAINS(text, "We are told that r1c1 = 1, r1c2 = 2 and r2c2 = 1");
  EXPECT_CONTAINS(text, "The only place for 3 in row 1 is r1c3.");
  text = said(t, test_file(t, "examples/sudoku.pzl")->text);
  EXPECT_CONTAINS(text, " in block ");
  EXPECT(!strstr(text, "taken by") && !strstr(strstr(text, "The steps"), "cell["));
}

TEST(a_long_multiplication_introduces_its_equations_and_carries) {
  const char *text = said(t, "  ABC\nx  DE\n-----\n FEC\nDEC\n-----\nHGBC\n");
  EXPECT_CONTAINS(text, "equation 2 ABC * D = DEC");
  EXPECT_CONTAINS(text, "column 1 of equation 2 C*D = C + 10*c3 c3 is its carry, from 0 to 8");
}

TEST(a_product_is_worked_by_size_and_by_its_last_digits) {
  const char *text = said(t, "HE*HE=SHE");
  EXPECT_CONTAINS(text, "Comparing the sizes of the two sides leaves H ≤ 3.");
  EXPECT_CONTAINS(text, "The equation needs HE * HE and HE to end in the same 2 digits.");
}

TEST(a_difference_or_a_quotient_says_which_sum_its_columns_are_of) {
  EXPECT_CONTAINS(said(t, "COUNT-COIN=SNUB"), "is worked as COIN + SNUB = COUNT.");
  const char *text = said(t, "DCBA/4=ABCD");
  EXPECT_CONTAINS(text, "DCBA / 4 = ABCD is worked as 4 * ABCD = DCBA.");
  EXPECT_CONTAINS(text, "column 1 4*D = A + 10*c1");
}

TEST(a_quotient_that_may_be_0_over_0_is_not_multiplied_out) {
  EXPECT_CONTAINS(said_of(t, "A/B=CD; allow shared-digits", "A=0,B=0"), "cannot meet");
}

TEST(a_column_that_is_solved_at_sight_needs_no_reasons) {
  EXPECT_CONTAINS(said(t, "TO+GO=OUT"), "becomes 2 = T + 10*c1, so T = 2 and c1 = 0.");
}

TEST(a_candidate_may_give_whole_words_or_the_puzzle_with_its_constants) {
  const char *supposed = "Suppose A = 2, B = 1, C = 7 and D = 8. It passes every condition.";
  EXPECT_CONTAINS(said_of(t, "ABCD*4=DCBA", "2178 x 4 = 8712"), supposed);
  EXPECT_CONTAINS(said_of(t, "ABCD*4=DCBA", "A=2, dcba = 8712, B=1"), supposed);
  EXPECT_CONTAINS(said_of(t, "2*A=B", "2*3=6"), "Suppose A = 3 and B = 6.");
}

TEST(a_contradiction_that_needs_no_cases_has_none) {
  const char *text = said(t, "LEET+CODE=POINT");
  EXPECT_CONTAINS(text, ", which is impossible");
  EXPECT(!strstr(text, "Suppose") && !strstr(text, "ry each"));
}

TEST(a_hint_is_quoted_before_what_follows_from_it) {
  EXPECT_CONTAINS(said(t, "A+B=A; B>0"), "We are told that A + B = A, so B = 0.");
  EXPECT_CONTAINS(said(t, "ONE+ONE=TWO; O=5"), "We are told that O = 5.");
}

TEST(a_skeleton_names_its_hidden_digits) {
  EXPECT_CONTAINS(said(t, "1?+2?=?9"), "the hidden digits ?1, ?2 and ?3, in reading order");
}

TEST(more_letters_than_digits_need_no_search) {
  EXPECT_CONTAINS(said(t, "ABCDEF+GHIJK=AAAAAA"), "1. There are 11 letters, and only 10 digits");
}

TEST(an_argument_that_is_too_long_is_said_to_rest_on_a_search) {
  const puzzle *p = audit_load(t, "puzzle logic\nunknown hole[8] in 1..7\n"
                                  "for i in 1..7: for k in 0..i-1: given hole[i] != hole[k]");
  const json_t *steps = json_object_get(audit_json(t, p, (explain_options){0}), "steps");
  EXPECT_INT(json_array_size(steps), 1);
  EXPECT_CONTAINS(field_text(t, json_array_get(steps, 0), "text"),
                  "a computer search tries each case");
  EXPECT_CONTAINS(field_text(t, json_array_get(steps, 0), "cases"),
                  "is 1, 2, 3, 4, 5, 6 or 7, it finds no");
}

TEST(a_box_puzzle_is_argued_in_the_words_of_its_statements) {
  const char *text = said(t, "Blue: You are in the parlor\nWhite: This box is empty\n"
                             "Black: The blue box is true");
  EXPECT_CONTAINS(text, "1. The blue statement (“You are in the parlor”) is plainly true.");
  EXPECT_CONTAINS(text, "Since the blue statement and the black statement are true, that can only "
                        "be the white box, so the white statement is false.");
  EXPECT_CONTAINS(text, "(“This box is empty”) is false, the gems are in the white box.");
}

TEST(a_paradox_is_a_conflict_of_one_statement) {
  const char *text = said(t, "Blue: This box is empty\nWhite: This box is false");
  EXPECT_CONTAINS(text,
                  "whatever the others say: - This box is false (the white statement, line 2)");
  EXPECT_CONTAINS(text, "contradicts itself, whether true or false.");
}

TEST(every_case_of_a_room_is_listed_with_what_it_contradicts) {
  const puzzle *p = audit_load(t, parlor);
  const json_t *all =
      json_object_get(audit_json(t, p, (explain_options){.cases = true}), "candidates");
  REQUIRE(json_array_size(all) == 24);
  for (size_t i = 0; i < 24; i++) {
    const json_t *item = json_array_get(all, i);
    size_t gems = i / 8, blue = i >> 2 & 1, white = i >> 1 & 1, black = i & 1;
    const char *expected = blue != (gems == 2)    ? "blue"
                           : white != (gems != 1) ? "white"
                           : black == blue        ? "black"
                                                  : NULL;
    const json_t *broken = json_object_get(item, "contradicts");
    const char *name = json_string_value(json_object_get(broken, "name"));
    EXPECT_TEXT(name ? name : "nothing", expected ? expected : "nothing");
  }
  EXPECT_TEXT(field_text(t, json_array_get(all, 3), "truth"),
              "{\"blue\":[false],\"white\":[true],\"black\":[true]}");
  EXPECT_CONTAINS(audit_text(t, parlor, (explain_options){.cases = true}),
                  "gems in white: blue F, white F, black T consistent");
}

TEST(the_cases_of_a_logic_puzzle_cite_its_lines) {
  EXPECT_CONTAINS(audit_text(t, "puzzle logic\nunknown x in 1..2\ngiven \"x is big\": x > 1",
                             (explain_options){.cases = true}),
                  "x = 1 fails x is big (line 3) x = 2 consistent");
}

TEST(a_logic_puzzle_quotes_its_clues_and_says_who_has_a_value) {
  const char *text = said(t, test_file(t, "examples/zebra.pzl")->text);
  EXPECT_CONTAINS(text,
                  "Since Norwegian = 1, “The Norwegian lives beside the blue house” (line 31) "
                  "means that blue = 2.");
  EXPECT_CONTAINS(text, "only yellow can still take it, so yellow = 1.");
  EXPECT_CONTAINS(said(t, "puzzle logic\nunknown v[3] in 1..3\ngiven distinct(v)\n"
                          "for i in 0..1: given v[i] == i + 1"),
                  "As for v[2]: 1 is taken by v[0] and 2 by v[1] (line 3), so v[2] = 3.");
}

TEST(a_run_of_lines_is_cited_by_its_ends) {
  EXPECT_CONTAINS(said(t, test_file(t, "examples/zebra.pzl")->text), "also use lines 11 to 15.");
}

TEST(a_reason_that_excludes_two_values_is_given_once) {
  const char *text = said(t, test_file(t, "examples/queens.pzl")->text);
  EXPECT_CONTAINS(text, ". row[3] cannot be 2 or 6 (as row[1] = 4; lines 6 and 7)");
}

TEST(a_product_that_cannot_be_met_says_which_letters_were_tried) {
  const char *text = said(t, "PI*R^2=AREA");
  EXPECT_CONTAINS(text, "6I * 5^2 = 15E1, impossible as no values of I and E fit.");
  EXPECT_CONTAINS(text, "the two sides shows that R is not 1, 2 or 3.");
}

TEST(an_open_room_is_given_no_answer_that_could_pass_for_the_verdict) {
  const char *text = said(t, parlor);
  EXPECT_CONTAINS(text, "almost always been mistyped");
  EXPECT(!strstr(text, "The only answer") && !strstr(text, "That answer"));
}

TEST(two_equations_are_combined) {
  EXPECT_CONTAINS(
      said(t, "puzzle logic\nunknown x, y in 0..900\ngiven x + y == 901\ngiven x - y == 7"),
      "Combining line 3 and line 4 cancels x, leaving 2*y = 894, so y = 447.");
}

TEST(an_answer_that_does_not_need_every_value_says_so) {
  EXPECT_CONTAINS(said(t, "puzzle logic\nunknown x, y in 1..3\ngiven x + y == 4\nask x + y"),
                  "more than one case, but trying each gives the same answer");
}

TEST(an_ambiguous_sum_gets_what_is_forced_all_answers_and_a_hint) {
  const char *text = said(t, "TWO+TWO=FOUR");
  EXPECT_CONTAINS(text, "In every solution, F = 1.");
  EXPECT_CONTAINS(text, "- T = 7, 8 or 9");
  EXPECT_CONTAINS(text, "All 7 answers");
  EXPECT_CONTAINS(text, "Add the hint that ");
  EXPECT_CONTAINS(text, "it has 7 answers");
}

TEST(a_candidate_is_followed_to_the_first_condition_that_it_fails) {
  const char *text = said_of(t, "BASE+BALL=GAMES", "7438 + 7455 = 14983");
  EXPECT_CONTAINS(text, "- E + L = S + 10*c1 (column 1) The first condition that it cannot meet as "
                        "well: S + L + c1 = E + 10*c2 (column 2)");
  EXPECT_CONTAINS(said_of(t, "BASE+BALL=GAMES", "b = 7"), "It passes every condition.");
  EXPECT_CONTAINS(said_of(t, parlor, "Black"), "Suppose the gems are in the black box.");
}

TEST(a_candidate_may_give_arrays_strings_and_columns_of_a_table) {
  const char *text =
      "puzzle logic\nunknown (m, d) in [[\"May\", 15], [\"May\", 16], [\"June\", 16]]\n"
      "unknown c in [\"dark red\", \"blue\"]\nunknown g[2][2] in bool\ngiven d > 15";
  EXPECT_CONTAINS(said_of(t, text, "m=May; d==15 c='dark red', g=[[1, false], [true,0]]"),
                  "Suppose [m, d] = [May, 15], c = dark red, g[0][0] is true, g[0][1] is false, "
                  "g[1][0] is true and g[1][1] is false.");
}

static void follow(task *t, void *candidate) {
  said_of(t, "puzzle logic\nunknown left, row[2] in 1..3", candidate);
}

TEST(a_candidate_that_cannot_be_read_is_refused) {
  static const char *const refusals[][2] = {
      {"", "a candidate is written NAME=VALUE"},
      {"left", "a candidate is written NAME=VALUE"},
      {"left=", "no value for left"},
      {"lift=1", "'lift', which is not an unknown of the puzzle; did you mean 'left'?"},
      {"left=4", "left can only be 1, 2 or 3"},
      {"left=1,left=2", "left = 2, which does not go with the rest"},
      {"row=[1,2", "list for row has no ']'"},
      {"row=[1,2,3]", "names 'row[2]'"},
  };
  for (size_t i = 0; i < COUNT_OF(refusals); i++)
    EXPECT_CONTAINS(test_failure(t, follow, refusals[i][0]), refusals[i][1]);
}

TEST(a_puzzle_that_needs_cases_rates_harder_than_one_that_does_not) {
  difficulty plain = explain_difficulty(t, audit_load(t, "TO+GO=OUT"));
  difficulty cased = explain_difficulty(t, audit_load(t, "SATURN+URANUS=PLANETS"));
  EXPECT_TEXT(plain.grade, "easy");
  EXPECT_INT(plain.cases, 0);
  EXPECT_TEXT(cased.grade, "medium");
  EXPECT(cased.cases > 0 && cased.score > plain.score);
  EXPECT_INT(explain_difficulty(t, audit_load(t, "SATURN+URANUS=PLANETS")).score, cased.score);
}
