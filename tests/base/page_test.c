#include "base/page.h"
#include "base/text.h"
#include "tests/support/test.h"

static const char *sample(task *t, page_format format) {
  page *out = page_new(t, format);
  page_gap(out);
  page_heading(out, "Title");
  page_item(out, 0, 1, "a < b");
  page_item(out, 1, 0, "<i>*x*</i>");
  page_cell(out, TONE_GOOD | ALIGN_RIGHT, "1");
  page_cell(out, TONE_PLAIN, "```");
  page_end_row(out);
  page_cell(out, ALIGN_RIGHT, "ねこ");
  page_end_row(out);
  page_gap(out);
  page_gap(out);
  page_say(out, TONE_PLAIN, "1. \033[2J");
  page_gap(out);
  return page_take(out);
}

TEST(lays_out_plain_text) {
  EXPECT_TEXT(sample(t, PAGE_PLAIN),
              "Title\n1. a < b\n    - <i>*x*</i>\n   1  ```\nねこ\n\n1. \\u001b[2J\n");
}

TEST(colours_the_text_and_not_its_padding) {
  EXPECT_CONTAINS(sample(t, PAGE_COLOUR), "\n   \033[32m1\033[0m  ```\n");
}

TEST(keeps_text_from_becoming_markup) {
  EXPECT_TEXT(sample(t, PAGE_MARKDOWN), "## Title\n\n1. a < b\n    - \\<i>\\*x\\*\\</i>\n\n"
                                        "````\n   1  ```\nねこ\n````\n\n1\\. \\\\u001b\\[2J\n");
}

TEST(wraps_an_item_under_its_text_and_breaks_no_word) {
  page *out = page_new(t, PAGE_PLAIN);
  page_item(out, 0, 1, "%095d a b %0120d c", 0, 0);
  EXPECT_TEXT(page_take(out), text_format(t, "1. %095d a\n   b\n   %0120d\n   c\n", 0, 0));
  EXPECT_TEXT(page_take(out), "");
}
