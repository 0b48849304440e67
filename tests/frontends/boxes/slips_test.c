// Advice for a Parlor room that has no one answer.

#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

// With the "not", this room's answer is the white box.
static const char lost_not[] =
    "Blue: The gems are in this box.\nWhite: The blue box is empty.\nBlack: This box is empty.";

TEST(a_lost_not_is_among_the_slips) {
  EXPECT_CONTAINS(rooms_field(t, lost_not, "slips"),
                  "it would be the white box.\",\"changes\":[{\"box\":\"white\",\"statement\":0,"
                  "\"to\":[\"The blue box is not empty.\"]}]");
}

TEST(each_open_box_has_a_case_that_fits) {
  EXPECT_CONTAINS(rooms_field(t, lost_not, "open"),
                  "The black box is open: with the gems there, everything fits if white is true, "
                  "and blue and black are false.");
}

TEST(statements_run_together_on_every_box_are_one_slip) {
  const char *joined =
      "puzzle boxes\n"
      "blue says \"This box is empty. The black box is empty.\"\n"
      "white says \"The gems are in the blue box. The gems are in the black box.\"\n"
      "black says \"This box is black. The gems are in this box.\"";
  EXPECT_CONTAINS(rooms_field(t, joined, "slips"),
                  "{\"box\":\"black\",\"statement\":0,\"to\":[\"This box is black\",\"The gems are "
                  "in this box.\"]}]}");
}

TEST(a_room_with_one_answer_or_other_rules_gets_no_advice) {
  EXPECT_TEXT(
      rooms_field(t, "Blue: I have the gems\nWhite: I am empty\nBlack: Blue has the gems", "slips"),
      "absent");
  EXPECT_TEXT(rooms_field(t, "All labels are true.\nBlue: I am blue\nWhite:\nBlack:", "slips"),
              "absent");
}
