#include "base/decode.h"
#include "base/intern.h"
#include "base/json.h"
#include "base/text.h"
#include "tests/support/test.h"

TEST(measures_wide_and_combining_characters) {
  EXPECT_INT(text_width("ねこ"), 4);
  EXPECT_INT(text_width("e\xcc\x81"), 1);
}

TEST(folds_case_in_any_script) {
  EXPECT_TEXT(text_fold(t, "BLue"), "blue");
  EXPECT_TEXT(text_fold(t, "КОКА Ａ"), "кока a");
}

TEST(spells_out_control_characters) {
  EXPECT_TEXT(text_printable(t, "a\033[1m\n\xc2\x9b\xff"), "a\\u001b[1m\\n\\u009b\xef\xbf\xbd");
  EXPECT_TEXT(text_quote(t, "say \"a\\b\"\r"), "\"say \\\"a\\\\b\\\"\\u000d\"");
  EXPECT_TEXT(json_text(t, json_keep(t, json_string("\x7f\033"))), "\"\\u007f\\u001B\"");
}

TEST(writes_as_strings_the_numbers_that_a_double_would_round) {
  json_t *list = json_keep(t, json_array());
  json_push(t, list, json_of_number(t, number_of(INT64_C(9007199254740992))));
  json_push(t, list, json_of_number(t, number_of(INT64_C(9007199254740993))));
  EXPECT_TEXT(json_text(t, list), "[9007199254740992,\"9007199254740993\"]");
}

TEST(lists_words_as_in_a_sentence) {
  EXPECT_TEXT(text_list(t, (const char *[]){"a", "b", "c"}, 3, "or"), "a, b or c");
  EXPECT_TEXT(text_list(t, NULL, 0, "or"), "");
}

TEST(suggests_only_a_word_that_is_close) {
  nearest typo = {.word = "hasGmes"};
  nearest other = {.word = "zebra"};
  for (const char **word = (const char *[]){"isEmpty", "hasGems", "color", NULL}; *word; word++) {
    nearest_offer(&typo, *word);
    nearest_offer(&other, *word);
  }
  EXPECT_TEXT(nearest_hint(t, &typo), "; did you mean 'hasGems'?");
  EXPECT_TEXT(nearest_hint(t, &other), "");
}

TEST(numbers_keys_in_the_order_first_seen) {
  intern *table = intern_new(t);
  for (size_t i = 0; i < 3000; i++)
    EXPECT_INT(intern_add(table, &(size_t){i % 1000}, sizeof i), i % 1000);
  EXPECT_INT(intern_count(table), 1000);
  EXPECT(intern_find(table, "absent", 6) == INTERN_ABSENT);
  EXPECT_TEXT(intern_key(table, intern_add(table, "words", 4), NULL), "word");
}

TEST(decodes_text_however_it_was_saved) {
  EXPECT_TEXT(test_source(t, "\xef\xbb\xbfx\r\ny\rz")->text, "x\ny\nz");
  EXPECT_TEXT(source_decode(t, "", "\xff\xfex\0\r\0\n\0\x1a\x04", 10)->text, "x\nК");
  EXPECT_TEXT(source_decode(t, "", "\xfe\xff\0x", 4)->text, "x");
}

static void decode(task *t, void *text) {
  test_source(t, text);
}

TEST(refuses_other_encodings_at_the_first_bad_byte) {
  EXPECT_CONTAINS(test_failure(t, decode, "one\nzwölf caf\xe9"), "2:10: this byte is not text");
  EXPECT_CONTAINS(test_failure(t, decode, "\xff\xfe\x1a\x04\x1a"), "1:2: ");
}

static void fail_at_span(task *t, void *where) {
  fail_at(t, *(span *)where, "no");
}

TEST(places_the_caret_by_display_width) {
  test_failure(t, fail_at_span, &(span){test_source(t, "\nねこ\t+ ねる\nnext"), 10, 6});
  EXPECT_TEXT(task_failure(t)->excerpt, "ねこ + ねる");
  EXPECT_INT(task_failure(t)->caret, 7);
  EXPECT_INT(task_failure(t)->underline, 4);
  EXPECT_INT(task_failure(t)->at.column, 6);
}

TEST(quotes_only_the_part_of_a_long_line_around_the_position) {
  test_failure(t, fail_at_span,
               &(span){test_source(t, text_format(t, "%5000s%5000s", "!", ".")), 4999, 1});
  const diagnostic *failure = task_failure(t);
  EXPECT(text_width(failure->excerpt) < 120);
  EXPECT(failure->excerpt[failure->caret] == '!');
}
