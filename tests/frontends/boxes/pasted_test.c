// `Blue: ...` lines, as people type them.

#include "frontends/boxes/read/story.h"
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
      "The blue box says: This box is empty\nBlue (left) – The black box is true\n"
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
