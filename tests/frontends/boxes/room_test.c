// Box puzzles in .pzl files: the rules, the properties, and what is said of all the cases.

#include "base/text.h"
#include "engine/search.h"
#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

static const char *file(task *t, const char *body) {
  return text_format(t, "puzzle boxes\n%s", body);
}

static uint64_t cases_with_free_statements(task *t, int each) {
  const char *text = text_format(
      t, "puzzle boxes\nfor b in [blue, white, black]: repeat %d: b says true otherwise true",
      each);
  return search(t, puzzle_load(t, test_source(t, text), NULL), &(query){.by_case = true})
      .found.count;
}

TEST(the_rules_leave_6_18_and_42_truth_assignments) {
  EXPECT_INT(cases_with_free_statements(t, 1), 3 * 6);
  EXPECT_INT(cases_with_free_statements(t, 2), 3 * 18);
  EXPECT_INT(cases_with_free_statements(t, 3), 3 * 42);
}

TEST(a_blank_box_meets_neither_rule_and_may_hold_the_gems) {
  EXPECT_TEXT(rooms_cases(t, file(t, "blue says true")), "");
  EXPECT_TEXT(rooms_cases(t, file(t, "blue says white.hasGems\n"
                                     "black says white.isTrue || white.isFalse || white.isMixed")),
              "T//F:white");
}

TEST(statements_are_dealt_to_their_boxes_in_order) {
  EXPECT_TEXT(rooms_cases(t, file(t, "black says true\nblue says false\nblack says false\n"
                                     "white says this.hasGems")),
              "F/T/TF:white");
}

TEST(portia_hides_her_portrait_in_the_silver_casket) {
  EXPECT_TEXT(rooms_cases(t, test_file(t, "examples/portia.pzl")->text), "F/F/T:silver");
}

TEST(conditions_may_speak_of_labels_and_colours) {
  static const char *const facts[] = {
      "this.color == \"blue\"",
      "blue.labels == [\"One two\", \"\"]",
      "len(split(blue.statements[0], \" \")) == 2",
      "count(join(this.labels, \"\"), \"O\") == 2",
      "context.emptyBoxes[1].color == \"black\"",
      "context.boxWithGems == white",
      "blue.bools.length == 2",
      "len(white.labels) == 0",
  };
  for (size_t i = 0; i < COUNT_OF(facts); i++)
    EXPECT_TEXT(rooms_cases(t, text_format(t,
                                           "puzzle boxes\nblue says \"One two\": white.hasGems\n"
                                           "blue says %s\nblack says false",
                                           facts[i])),
                "TT//F:white");
}

TEST(truth_is_null_where_it_varies) {
  const char *text = file(t, "blue says true\nwhite says false\nwhite says false\n"
                             "black says this.hasGems");
  EXPECT_TEXT(rooms_field(t, text, "truth"),
              "{\"blue\":[true],\"white\":[false,false],\"black\":[null]}");
  EXPECT_TEXT(rooms_field(t, file(t, "blue says this.isFalse"), "truth"), "absent");
}

TEST(truth_is_exact_with_more_cases_than_can_be_listed) {
  const char *text = file(t, "rules none\nrepeat 14: blue says true otherwise true\n"
                             "white says blue.trueCount == 7\nwhite says blue.trueCount < 15\n"
                             "black says blue.isAllTrue && this.hasGems\n"
                             "black says blue.isAllFalse && white.hasGems");
  EXPECT_CONTAINS(rooms_field(t, text, "truth"), "\"white\":[null,true],\"black\":[null,null]");
  EXPECT_TEXT(rooms_field(t, text, "likely"), "absent");
}

TEST(an_opinion_taken_as_false_makes_a_box_likely) {
  const char *text = file(t, "blue says \"This puzzle is too hard\"\nwhite says black.hasGems\n"
                             "black says false");
  EXPECT_TEXT(rooms_field(t, text, "likely"), "{\"gems\":\"black\"}");
  EXPECT_CONTAINS(rooms_field(t, text, "assumption"), "opinion");
}

TEST(truths_that_leave_several_boxes_are_not_likely) {
  const char *text = file(t, "blue says true\nwhite says false\nblack says white.hasGems");
  EXPECT_TEXT(rooms_field(t, text, "likely"), "{\"gems\":\"white\"}");
  EXPECT_CONTAINS(rooms_field(t, text, "assumption"), "settles");
}

TEST(boxes_that_cannot_be_told_apart_are_not_likely) {
  const char *text = file(t, "blue says this.hasGems\nwhite says true otherwise true\n"
                             "black says this.hasGems");
  EXPECT_TEXT(rooms_field(t, text, "likely"), "{\"gems\":\"white\"}");
  EXPECT_CONTAINS(rooms_field(t, text, "assumption"), "told apart");
}

TEST(no_box_is_likely_when_all_are_alike) {
  EXPECT_TEXT(rooms_field(t, file(t, "for b in [blue, white, black]: b says b.hasGems"), "likely"),
              "absent");
}

TEST(a_named_text_is_english_too) {
  EXPECT_TEXT(rooms_cases(t, file(t, "param clue = \"This box contains the gems\"\n"
                                     "blue says clue\nwhite says false")),
              "T/F/:blue");
}

TEST(so_is_an_item_of_a_list_but_a_defined_condition_is_not) {
  EXPECT_TEXT(rooms_cases(t, file(t, "param clues = [\"This box is empty\"]\n"
                                     "define here = this.hasGems\n"
                                     "blue says here\nwhite says clues[0]\nblack says true")),
              "F/F/T:white F/T/T:black");
}

TEST(mistakes_are_refused_at_their_place) {
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "blue says white.hasGem")), "'hasGems'");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "blue says whit.hasGems")), "2:11:");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "blue says context.hasGems")), "hasGems");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "context says true")), "2:1: only a box");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "boxes a, b\nboxes c")), "3:1: the boxes have");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "boxes a, b\nblue says true")), "3:1:");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "repeat len(blue.labels): blue says true")), "spoken");
  EXPECT_CONTAINS(rooms_refusal(t, file(t, "blue says context.emptyBoxes[.isTrue]")), "list");
}
