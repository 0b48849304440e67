// `Blue: ...` lines, as people type them.

#include "base/text.h"
#include "frontends/boxes/read/story.h"
#include "frontends/frontend.h"
#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

TEST(every_way_of_typing_a_room_gives_the_same_file) {
  static const char *const typed[] = {
      "Blue: This box is empty\nBlue: The black box is true\nWhite:\nBlack: This box is blue",
      "BLUE BOX: This box is empty\n  The black box is true\n\nblack box : This box is blue\n",
      "Black: This box is blue\nWhite: (blank)\nBlue:\n- This box is empty\n- The black box is "
      "true",
      "* **Blue:** \"This box is empty\"\n  “The black box is true”.\n* **White**: -\n"
      "* **Black**: 'This box is blue'",
      "Blue box\n1. This box is empty\n2) The black box is true\nWhite box\n[No statement]\n"
      "Black box\n• This box is blue",
      "Day 12\nBlue\tThis box is empty # again\nBlue\tThe black box is true\nWhite\t\n"
      "Black says \"This box is blue\"",
      "# Monday\n## Blue\nThis box is empty\nThe black box is true\n## Black\nThis box is blue",
      "Blue 1: This box is empty; Blue 2: The black box is true, White: none | Black: This box is "
      "blue",
      "The blue box says: This box is empty\nBlue (left box) – The black box is true\n"
      "White - (empty)\nBlack\u00a0-\u00a0This box is blue\u00a0",
      "| Blue | White | Black |\n|:--|:-:|--|\n| This box is empty | | This box is blue |\n"
      "| The black box is true | | |",
      "White\tBlack\tBlue\n\tThis box is blue\tThis box is empty\n\t\tThe black box is true",
      "| Box | Says |\n|---|---|\n| Blue | This box is empty<br>The black box is true |\n"
      "| White | |\n| Black | This box is blue |",
      "The blue box says \"This box is empty\" and \"The black box is true\", and the black box "
      "reads “This box is blue”.\nWhich box has the gems?",
      "[Blue] This box is empty / The black box is true\n[White]\n[Black] >!This box is blue!<",
      "🟦 Blue: 1) This box is empty 2) The black box is true\n⬛ Black = ||This box is blue||",
      "Box 1 (blue)\nTop: This box is empty\nBottom: The black box is true\n"
      "On the black box: This box is blue",
      "Blue says This box is empty\nBlue says The black box is true\nBlack, This box is blue",
  };
  for (size_t i = 0; i < COUNT_OF(typed); i++)
    EXPECT_TEXT(rooms_to_pzl(t, typed[i]),
                "puzzle boxes\n"
                "blue says \"This box is empty\"  # blue.isEmpty\n"
                "blue says \"The black box is true\"  # black.isAllTrue\n"
                "black says \"This box is blue\"  # false\n");
}

TEST(a_line_that_starts_with_a_colour_need_not_be_a_heading) {
  EXPECT_TEXT(rooms_cases(t, "White: The gems are in this box\nBlue box is false\nWhite: \n"
                             "Blue: This box is black\nBlack:"),
              "F/TT/:white");
}

TEST(a_line_that_says_a_box_is_blank_is_no_statement_of_the_box_above) {
  const char *plain = rooms_to_pzl(t, "Blue: I am empty\nWhite:\nBlack: Blue is true");
  EXPECT_TEXT(rooms_to_pzl(t, "Blue: I am empty\nWhite has no statement.\nBlack: Blue is true"),
              plain);
  EXPECT_TEXT(rooms_to_pzl(t, "Blue: I am empty\nBlack: Blue is true\nThe white box is blank"),
              plain);
  EXPECT_CONTAINS(rooms_to_pzl(t, "Blue: I am empty\nThe white box is blank\nWhite: I am empty"),
                  "blue says \"The white box is blank\"");
}

TEST(a_box_with_no_other_heading_may_be_named_in_a_sentence) {
  static const char *const lines[][2] = {
      {"White says this box is empty", "White: this box is empty"},
      {"The white box has nothing written on it.", "White:"},
      {"There is no statement on the white box.", "White:"},
      {"(nothing on white)", "White:"},
      {"The white box doesn't have a statement.", "White:"},
  };
  for (size_t i = 0; i < COUNT_OF(lines); i++)
    EXPECT_TEXT(
        rooms_to_pzl(t, text_format(t, "Blue: I am empty\n%s\nBlack: I am true", lines[i][0])),
        rooms_to_pzl(t, text_format(t, "Blue: I am empty\n%s\nBlack: I am true", lines[i][1])));
}

TEST(a_line_in_the_place_of_a_missing_box_may_be_about_it) {
  EXPECT_CONTAINS(rooms_refusal(t, "Blue: I am empty\nOne box has no statement\nBlack: I am true"),
                  "2:1: this could be another statement");
}

TEST(a_heading_cannot_move_a_box) {
  EXPECT_CONTAINS(rooms_refusal(t, "Black (left): I am empty\nBlue (right): I am empty"),
                  "1:1: blue, white and black stand");
}

TEST(a_players_conclusion_is_no_statement_of_the_last_box) {
  static const char *const typed[] = {
      "Blue: I am empty\nWhite: I am empty\nBlack: I am true\nThe gems are in the white box",
      "Blue: I am empty\nWhite:\nBlack: I am true\nThe gems were in the white box",
      "Blue: I am empty\nWhite:\nBlack: I am true\nThe gems are in the white box",
      "Blue: I am empty\n\nWhite: I am empty\nThis must be true.\nBlack: I am true",
      "Blue:\nI am empty\nBlack: I am true\nThe gems must be in the white box",
  };
  for (size_t i = 0; i < COUNT_OF(typed); i++)
    EXPECT_CONTAINS(rooms_refusal(t, typed[i]), "4:1: this could be another statement");
}

TEST(two_sentences_on_a_line_are_one_statement_only_in_quotes) {
  EXPECT_CONTAINS(rooms_refusal(t, "Blue: I am empty. White is true."), "1:19: if this is another");
  EXPECT_CONTAINS(rooms_to_pzl(t, "Blue: \"I am empty. White is true.\"\nWhite: I am empty"),
                  "# blue.isEmpty && white.isAllTrue");
}

TEST(a_report_of_what_a_box_says_stays_a_statement) {
  EXPECT_CONTAINS(rooms_to_pzl(t, "Blue: I am empty\nWhite:\nBlue says it is empty"),
                  "white says \"Blue says it is empty\"  # true");
}

TEST(a_room_of_blank_boxes_has_no_case_and_can_be_converted) {
  EXPECT_TEXT(rooms_cases(t, rooms_to_link(t, "Blue:\nWhite:\nBlack:")), "");
}

TEST(a_formula_may_stand_in_for_english) {
  EXPECT_TEXT(rooms_to_pzl(t, "Blue: (white.isTrue ? white : black).hasGems\n"
                              "White: \"Who knows\": false\nBlack:"),
              "puzzle boxes\nblue says (white.isTrue ? white : black).hasGems\n"
              "white says \"Who knows\": false\n");
}

TEST(quotes_inside_a_statement_are_kept) {
  const char *text = "Blue: \"A\" is in \"B\"\n\"It isn't \"C\"\"\nWhite:\nBlack:";
  const speaker *blue = story_read(t, test_source(t, text), STORY_BOXES)->cast.items;
  REQUIRE(blue->statements.count == 2);
  EXPECT_TEXT(blue->statements.items[0].text, "\"A\" is in \"B\"");
  EXPECT_TEXT(blue->statements.items[1].text, "It isn't \"C\"");
}

TEST(sums_of_colours_and_files_are_not_taken_for_pasted_boxes) {
  static const char *const others[] = {"BLUE - WHITE = BLACK", "BLACK\n- WHITE\n-------\nBLUE",
                                       "puzzle boxes\nblue says true ?\n  blue : white"};
  for (size_t i = 0; i < COUNT_OF(others); i++)
    EXPECT(story_recognise(t, test_source(t, others[i])) == STORY_NONE);
}

TEST(errors_point_into_the_pasted_text) {
  EXPECT_CONTAINS(rooms_refusal(t, "Bleu: This box is empty\nWhite:"), "1:1: this is on no box");
  EXPECT_CONTAINS(rooms_refusal(t, "Blue:\n- \"This bxo is empty\""), "2:9:");
}

TEST(a_room_on_one_line_keeps_every_word) {
  EXPECT_TEXT(
      rooms_field(t, "Blue: THE GEMS ARE IN THIS BOX White: I AM A WHITE BOX Black:", "statements"),
      "{\"blue\":[{\"label\":\"THE GEMS ARE IN THIS "
      "BOX\",\"english\":true,\"formula\":\"blue.hasGems\"}],"
      "\"white\":[{\"label\":\"I AM A WHITE "
      "BOX\",\"english\":true,\"formula\":\"true\"}],\"black\":[]}");
}

TEST(sentences_are_parted_where_every_box_then_has_as_many) {
  static const char *const typed[] = {
      "Blue: I am blue. I am empty.\nWhite: I am blue. I am empty.\nBlack: I am blue. I am empty.",
      "Blue: I am blue; I am empty\nWhite: I am blue; I am empty\nBlack: I am blue; I am empty",
      ("Blue: a) I am blue b) I am empty\nWhite: (i) I am blue (ii) I am empty\n"
       "Black says \"I am blue\" and also \"I am empty\""),
  };
  for (size_t i = 0; i < COUNT_OF(typed); i++)
    EXPECT_TEXT(rooms_cases(t, typed[i]), "TT/FF/FT:white TT/FT/FF:black");
}

static const char room[] = "Blue: The gems are in this box.\nWhite: This box is empty.\n"
                           "Black: The blue box has the gems.\n";

TEST(the_parlors_rules_under_a_room_are_no_statements) {
  static const char *const below[] = {
      "- Only one box has a prize within.\n- The other 2 are always empty.",
      "At least one box is all true.\nAt least one box is all false.",
      "Remember, one box always tells the truth, one box always lies, and only one has the gems.",
  };
  for (size_t i = 0; i < COUNT_OF(below); i++)
    EXPECT_TEXT(rooms_cases(t, text_format(t, "%s%s", room, below[i])), "F/T/F:black");
}

TEST(a_stated_rule_replaces_the_parlors) {
  EXPECT_TEXT(rooms_cases(t, text_format(t, "%s\nAll the statements are false.", room)),
              "F/F/F:white");
  EXPECT_TEXT(rooms_cases(t, text_format(t, "%sRule: no box lies.", room)), "T/T/T:blue");
}

TEST(a_last_line_that_could_be_a_rule_or_a_statement_is_refused) {
  EXPECT_CONTAINS(rooms_refusal(t, text_format(t, "%sExactly one statement is true.", room)),
                  "4:1: this could be another statement or a rule");
  EXPECT_CONTAINS(rooms_refusal(t, "Blue:\nI am empty\nWhite:\nI am empty\nBlack:\nI am empty\n"
                                   "Exactly one statement is true."),
                  "7:1: this could be another statement or a rule");
}

TEST(any_noun_that_the_text_counts_may_be_a_box) {
  EXPECT_TEXT(rooms_cases(t, "A pea is under one of two hats. Both labels are false.\n"
                             "Red hat: The pea is under this hat.\nTall hat: This hat is empty."),
              "F/F:tall");
}

TEST(two_boxes_may_share_their_words) {
  EXPECT_TEXT(
      rooms_cases(t, "A map is in one of three trunks. Trunks 1 and 2 both say \"This trunk is "
                     "empty\". Trunk 3 says \"The map is in trunk 2\". Only one is true."),
      "F/T/F:1");
}

TEST(an_address_above_a_puzzle_is_no_share_link) {
  EXPECT_TEXT(rooms_cases(t, text_format(t, "https://example.org/blue?box=1\n%sthx", room)),
              "F/T/F:black");
  EXPECT(!boxes_frontend.recognise(t, test_source(t, "https://example.org/12-3\nTO + GO = OUT")));
}

TEST(a_correction_is_no_remark) {
  static const char *const corrections[] = {
      "Edit: white actually says the gems are in the black box.",
      "Update: swap white and black.",
      "Edit: I mistyped, the black one says \"This box is not empty.\"",
      "Oops, ignore the last line.",
      "The rules are reversed today.",
      "Today there are two prizes."};
  for (size_t i = 0; i < COUNT_OF(corrections); i++)
    EXPECT_CONTAINS(rooms_refusal(t, text_format(t, "%s%s", room, corrections[i])),
                    "may change what was said");
  EXPECT_CONTAINS(rooms_refusal(t, text_format(t, "%sThe usual rules don't apply.", room)),
                  "no rule says");
  EXPECT_CONTAINS(rooms_refusal(t, text_format(t, "%sWhich box lies?", room)),
                  "question is not understood");
  EXPECT_TEXT(rooms_cases(t, text_format(t, "%sMy wife thinks it's blue.", room)), "F/T/F:black");
}

TEST(brackets_may_hold_a_heading_or_a_rule) {
  EXPECT_TEXT(rooms_to_pzl(t, "Puzzle 17 of 50\n[Blue] One box is true\n[White]\n[Black]"),
              rooms_to_pzl(t, "Blue: One box is true\nWhite:\nBlack:"));
  EXPECT_CONTAINS(rooms_to_pzl(t, text_format(t, "%s(Assume exactly two boxes are true.)", room)),
                  "given");
}

TEST(islanders_may_speak_within_the_question) {
  const char *text = "Knaves always lie. What are Al and Bo if Al says \"We are both knights\" and "
                     "Bo says \"Al is a knave.\"";
  const story *s = story_read(t, test_source(t, text), STORY_ISLAND);
  EXPECT(s->cast.count == 2 && s->cast.items[0].statements.count == 1 &&
         s->cast.items[1].statements.count == 1);
}

TEST(a_polite_rule_is_a_rule) {
  EXPECT_CONTAINS(
      rooms_to_pzl(t, text_format(t, "%s\nPlease assume that the blue box is empty.", room)),
      "given");
}

TEST(two_puzzles_are_not_read_as_one) {
  static const char *const twice[] = {
      "Blue: I am empty\nWhite:\nBlack:\nWhere are the gems?\nBlue: I have the gems",
      "Knaves always lie. A says \"B is a knave\".\nKnaves always lie. B says \"A is a knight\".",
      "Puzzle 1\nA says \"B is a knave\".\nPuzzle 2\nB says \"A is a knight\".",
  };
  for (size_t i = 0; i < COUNT_OF(twice); i++)
    EXPECT_CONTAINS(rooms_refusal(t, twice[i]), "another puzzle");
}

TEST(a_text_past_the_limit_is_refused) {
  buffer text = {.task = t};
  buffer_add(&text, room);
  for (int i = 0; i < 7000; i++)
    buffer_add(&text, "so it goes\n");
  EXPECT_CONTAINS(rooms_refusal(t, buffer_text(&text)), "at most 50000 bytes");
}
