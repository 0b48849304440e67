// Share links: reading all three generations, JEXL's habits, and writing links that keep their
// meaning. The base64 in this file was made by a browser's btoa().

#include "base/text.h"
#include "frontends/boxes/link/url.h"
#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

#include <string.h>

TEST(base64_matches_rfc_4648_and_reads_latin_1) {
  EXPECT_TEXT(url_to_base64(t, "foobar"), "Zm9vYmFy");
  EXPECT_TEXT(url_to_base64(t, "fooba"), "Zm9vYmE");
  EXPECT_TEXT(url_to_base64(t, "f"), "Zg");
  EXPECT_TEXT(url_from_base64(t, "Zm9vYg=="), "foob");
  EXPECT_TEXT(url_from_base64(t, "Y2Fm6Q"), "café");
  EXPECT_TEXT(url_from_base64(t, "+/8="), "ûÿ");
  EXPECT_TEXT(url_from_base64(t, "-_8"), "ûÿ");
  EXPECT(!url_from_base64(t, "Zm9*"));
  EXPECT(!url_from_base64(t, "Zg==Zg"));
  EXPECT(!url_from_base64(t, "AA"));
}

TEST(a_form_link_has_two_statements_where_its_count_is_missing) {
  const char *link = "https://example.org/?blueCount=1&Blue_s1_true_code=black.hasGems"
                     "&Blue_s1_true_label=caf%C3%A9+100%&Blue_s1_false_code=false&blackCount=0"
                     "&White_s1_true_code=false&White_s2_true_code=1+%3E+2#top";
  EXPECT_TEXT(rooms_cases(t, link), "T/FF/:black");
  EXPECT_CONTAINS(rooms_to_pzl(t, link), "blue says \"café 100%\": black.hasGems otherwise false");
}

static const char second_generation[] =
    "{\"Blue\":{\"count\":1,\"statements\":[{\"true\":{\"label\":\"\xe9>>>\",\"code\":"
    "\"white.hasGems\"},\"false\":{\"code\":\"false\"}},{\"true\":{\"code\":\"left out\"}}]},"
    "\"White\":{\"count\":\"0\",\"statements\":[]},"
    "\"Black\":{\"count\":1,\"statements\":[{\"true\":{\"code\":\"false\"}}]}}";

// The link, with each of the characters in `old` replaced.
static const char *mangled(task *t, const char *old, const char *new) {
  const char *code = url_to_base64(t, second_generation);
  REQUIRE(strchr(code, '-'));
  buffer out = {.task = t};
  buffer_add(&out, "https://example.org/?data=");
  for (; *code; code++)
    buffer_printf(&out, "%s", strchr(old, *code) ? new : (char[]){*code, 0});
  return buffer_text(&out);
}

TEST(a_data_link_survives_what_happens_to_links) {
  const char *links[] = {
      mangled(t, "-", "+"),
      mangled(t, "-", " "),
      mangled(t, "-", "%2B"),
      mangled(t, "-", "%20"),
      mangled(t, "Z", "\n  Z"),
      mangled(t, "Z", " Z"),
      text_format(t, " \n<%s%%3D> \n", mangled(t, "", "")),
      text_format(t, "%s&from=chat", mangled(t, "", "")),
      mangled(t, "", "") + strlen("https://"),
  };
  for (size_t i = 0; i < COUNT_OF(links); i++)
    EXPECT_TEXT(rooms_cases(t, links[i]), "T//F:white");
  EXPECT_CONTAINS(rooms_to_pzl(t, links[0]), "\"é>>>\"");
}

TEST(a_damaged_link_is_refused) {
  const char *whole = mangled(t, "", "");
  EXPECT_CONTAINS(rooms_refusal(t, text_copy(t, whole, strlen(whole) - 9)), "1:1: the link's data");
  EXPECT_CONTAINS(rooms_refusal(t, "https://example.org/"), "holds no puzzle");
  EXPECT_CONTAINS(rooms_refusal(t, "https://example.org/?blueCount=99"), "0 to 3");
  EXPECT_CONTAINS(rooms_refusal(t, "https://example.org/?Blue_s1_true_code=%FF"), "not text");
  static const char *const damage[][2] = {
      {"[]", "no blue box"},
      {"{\"blue\":{\"count\":-1,\"statements\":[]}}", "0 to 3"},
      {"{\"blue\":{\"statements\":[7]}}", "no conditions"},
      {"{\"blue\":{\"statements\":[{\"true\":{\"label\":7}}]}}", "not text"},
  };
  for (size_t i = 0; i < COUNT_OF(damage); i++)
    EXPECT_CONTAINS(rooms_refusal(t, rooms_link_of_json(t, damage[i][0])), damage[i][1]);
}

TEST(a_mistake_is_placed_within_its_condition) {
  EXPECT_CONTAINS(rooms_refusal(t, rooms_link_of_condition(t, "true && bleu.hasGems")), "1:9:");
}

// The expected values are those of npm's jexl 2.3.
TEST(a_link_is_read_as_jexl_reads_it_and_keeps_that_meaning_in_a_file) {
  static const struct {
    const char *condition;
    bool holds;
  } rows[] = {
      {"true || true && false", false}, {"2 * 3 % 2 == 2", true},
      {"2 ^ 3 ^ 2 == 64", true},        {"1 < 9 < 5", true},
      {"-7 % 3 == -1", true},           {"context.emptyBoxes[.hasGems]", true},
      {"true + true == 2", true},       {"'ell' in \"hello\"", true},
      {"(0 ?: 3) == 3", true},          {"'a' + 'b' == 'ab'", true},
      {"\"the gems\"", true},           {"''", false},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const char *link = rooms_link_of_condition(t, rows[i].condition);
    const char *expected =
        rows[i].holds ? "T/T/F:blue T/T/F:white T/T/F:black" : "F/T/F:blue F/T/F:white F/T/F:black";
    const char *file = rooms_to_pzl(t, link);
    EXPECT_TEXT(rooms_cases(t, link), expected);
    EXPECT_TEXT(rooms_cases(t, file), expected);
    EXPECT_TEXT(rooms_cases(t, rooms_to_link(t, file)), expected);
  }
}

TEST(a_link_is_refused_where_jexl_would_convert_a_value_silently) {
  static const char *const conditions[][2] = {
      {"context.emptyBoxes[.hasGems] == false", "a whole list"},
      {"1 != white.bools", "a whole list"},
      {"white.bools == black.bools", "a whole list"},
      {"(blue.hasGems ? [1] : 2) == 1", "a whole list"},
      {"(context.emptyBoxes[.hasGems][0].isTrue && true) == false", "neither true nor false"},
      {"(false || (context.emptyBoxes[.hasGems].isTrue && true)) + 1 > 0", "neither true nor"},
  };
  for (size_t i = 0; i < COUNT_OF(conditions); i++)
    EXPECT_CONTAINS(rooms_refusal(t, rooms_link_of_condition(t, conditions[i][0])),
                    conditions[i][1]);
}

// No empty box has the gems.
TEST(a_missing_item_in_a_link_compares_as_undefined_does) {
  static const char *const always[] = {
      "context.emptyBoxes[.hasGems][0].isTrue != true",
      "!(context.emptyBoxes[.hasGems][0].isTrue == false)",
      "context.emptyBoxes[.hasGems][0].trueCount + 1 != 1",
      "context.emptyBoxes[.hasGems][0].color == context.emptyBoxes[.notEmpty][0].color",
      "context.emptyBoxes[.hasGems].color != 'blue'",
      "(context.emptyBoxes[.hasGems][0].isTrue && true) != true",
      "!!(context.emptyBoxes[.hasGems][0].isTrue && true) == false",
      "(true ? context.emptyBoxes[.hasGems][0].isTrue : true) != false",
  };
  for (size_t i = 0; i < COUNT_OF(always); i++)
    EXPECT_TEXT(rooms_cases(t, rooms_to_pzl(t, rooms_link_of_condition(t, always[i]))),
                "T/T/F:blue T/T/F:white T/T/F:black");
  EXPECT_TEXT(rooms_cases(t, rooms_to_link(t, rooms_link_of_condition(t, always[4]))),
              "T/T/F:blue T/T/F:white T/T/F:black");
}

static const char *with_condition(task *t, const char *condition) {
  return text_format(t,
                     "puzzle boxes\nparam two = 2\nparam word = 'a'\nparam list = [1]\n"
                     "define mine(b) = b.hasGems\nblue says \"a b\": %s\n",
                     condition);
}

static const char *link_json(task *t, const char *text) {
  return url_from_base64(t, strchr(rooms_to_link(t, text), '=') + 1);
}

TEST(a_condition_is_rewritten_where_jexl_would_read_it_otherwise) {
  static const char *const rows[][2] = {
      {"blue.isTrue || white.isTrue && this.empty", "blue.isTrue || (white.isTrue && this.empty)"},
      {"blue.isTrue -> white.empty", "!blue.isTrue || white.empty"},
      {"blue.isTrue <-> blue.trueCount", "blue.isTrue == !(!blue.trueCount)"},
      {"0 < blue.trueCount <= two", "0 < blue.trueCount && blue.trueCount <= 2"},
      {"context.boxWithGems == blue", "context.boxWithGems.color == blue.color"},
      {"this in [blue, white]", "this.color in [blue.color, white.color]"},
      {"blue.labels.length == 1", "len(blue.labels) == 1"},
      {"-blue.trueCount % 3 == 2", "((0 - blue.trueCount) % 3 + 3) % 3 == 2"},
      {"2 * 3 % 4 == 2 ^ 1", "(2 * 3) % 4 == (2 ^ 1)"},
      {"blue.trueCount / 2 < 0.5", "blue.trueCount / 2 < (1/2)"},
      {"len(blue.labels) ? true : false", "((len(blue.labels)) ? true : false)"},
      {"len(context.emptyBoxes[(.isTrue || .empty) && true]) > 0",
       "len(context.emptyBoxes[.color && ((.isTrue || .empty) && true)]) > 0"},
      {"split(join(this.labels, ''), ' ')[0] == word",
       "split(join(this.labels, \\\"\\\"), \\\" \\\")[0] == \\\"a\\\""},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    EXPECT_CONTAINS(link_json(t, with_condition(t, rows[i][0])),
                    text_format(t, "\"jexl_code\":\"%s\"", rows[i][1]));
}

TEST(what_a_link_cannot_express_is_refused_by_name) {
  static const char *const conditions[][2] = {
      {"mine(blue)", "the function 'mine', in statement 1 of the blue box"},
      {"all(blue.bools)", "the function 'all'"},
      {"len([b for b in blue.bools]) > 0", "'for'"},
      {"blue.trueCount in 1..2", "a range"},
      {"1 in list", "the name 'list'"},
      {"1 // blue.trueCount == 1", "dividing"},
      {"blue.trueCount / 10 + 0.2 == 0.3", "whole numbers"},
      {"2 ^ 60 > 1", "floating point"},
      {"9007199254740993 > 1", "floating point"},
      {"blue.bools == [true]", "'=='"},
      {"true in [1]", "'in'"},
      {"count(blue.bools, 1) == 1", "'count'"},
      {"[1, 2][0] == 1", "picking an item"},
      {"context.emptyBoxes[.isTrue][0].color != 'blue'", "may be missing"},
      {"'\\\\' == ''", "backslash"},
  };
  for (size_t i = 0; i < COUNT_OF(conditions); i++)
    EXPECT_CONTAINS(rooms_link_refusal(t, with_condition(t, conditions[i][0])), conditions[i][1]);
  EXPECT_CONTAINS(rooms_link_refusal(t, "puzzle boxes\nrules none"), "2:1: a link cannot express");
  EXPECT_CONTAINS(rooms_link_refusal(t, "puzzle boxes\nboxes a, b"), "boxes other than");
  EXPECT_CONTAINS(rooms_link_refusal(t, "puzzle boxes\nrepeat 1: given true"), "'given'");
  EXPECT_CONTAINS(rooms_link_refusal(t, "puzzle boxes\nrepeat 4: blue says true"), "blue 4");
}

TEST(a_written_link_holds_only_ascii) {
  const char *text = "puzzle boxes\nblue says \"宝石 é\": true";
  EXPECT_CONTAINS(link_json(t, text), "\"label\":\"\\u5B9D\\u77F3 \\u00E9\"");
  EXPECT_CONTAINS(rooms_to_pzl(t, rooms_to_link(t, text)), "blue says \"宝石 é\": true\n");
}
