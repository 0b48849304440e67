// From a puzzle that has been read to what is shown of its answers.

#include "base/text.h"
#include "engine/report.h"
#include "frontends/cryptarithm/puzzle.h"
#include "tests/support/test.h"

static const puzzle *load(task *t, const char *text) {
  return puzzle_load(t, test_source(t, text), NULL);
}

static uint64_t count(task *t, const char *text) {
  findings found = search(t, load(t, text), &(query){0}).found;
  EXPECT(found.complete);
  return found.count;
}

static const char *solved(task *t, const char *text, bool json) {
  report out = report_new(t, json, PAGE_PLAIN);
  report_solve(load(t, text), &(method){0}, 10, &out, NULL);
  return json ? json_text(t, out.json) : page_take(out.page);
}

static void count_it(task *t, void *text) {
  count(t, text);
}

TEST(published_puzzles_have_their_counts) {
  EXPECT_INT(count(t, "LOGIC+LOGIC=PROLOG"), 1);
  EXPECT_INT(count(t, "RIGHT+RIGHT=WRONG"), 11);
  EXPECT_INT(count(t, "WRONG+WRONG=RIGHT"), 21);
  EXPECT_INT(count(t, "SWIM+WEAR=RELAX"), 16);
  EXPECT_INT(count(t, "TWO*TWO=SQUARE"), 3);
  EXPECT_INT(count(t, "A!+B!+C!=ABC"), 1);
  EXPECT_INT(count(t, "base 16; SEND+MORE=MONEY"), 28);
}

TEST(bang_equals_alone_is_a_comparison) {
  EXPECT_INT(count(t, "A!=B"), 90);
  EXPECT_INT(count(t, "A! = B"), 2); // 0! = 1 and 3! = 6
  EXPECT_INT(count(t, "A!==B"), 2);  //
  EXPECT_INT(count(t, "A!=B!"), 2);  // 0! = 1!
  EXPECT_INT(count(t, "A! != B"), 88);
}

TEST(a_sum_is_columns_with_named_carries) {
  const cryptarithm *sum = load(t, "GAMES - BALL = BASE")->parsed;
  const char *expected[] = {"L + E = S + 10*c1", "L + S + c1 = E + 10*c2", "2*A + c2 = M + 10*c3",
                            "2*B + c3 = A + 10*c4", "c4 = G"};
  REQUIRE(sum->columns.count == COUNT_OF(expected));
  for (size_t i = 0; i < COUNT_OF(expected); i++) {
    EXPECT_TEXT(sum->columns.items[i].sentence, expected[i]);
    EXPECT_TEXT(sum->columns.items[i].name, text_format(t, "column %zu", i + 1));
    EXPECT_INT(sum->columns.items[i].least, 0);
    EXPECT_INT(sum->columns.items[i].greatest, i < 4);
  }
}

// 1 + 2 + ... in the letters of a key, so the key is a solution, and the only one.
TEST(a_sum_of_2000_words_has_columns_no_larger_than_its_alphabet) {
  buffer text = {.task = t};
  long total = 0;
  for (long i = 1; i <= 2001; i++) {
    long value = i <= 2000 ? i * i * 7 : total;
    total += value;
    for (const char *digit = text_format(t, "%ld", value); *digit; digit++)
      buffer_append(&text, &"TOPSECRAIN"[*digit - '0'], 1);
    buffer_add(&text, i < 2000 ? "+" : i == 2000 ? "=" : "");
  }
  const cryptarithm *sum = load(t, buffer_text(&text))->parsed;
  for (size_t i = 0; i < sum->columns.count; i++)
    EXPECT(sum->columns.items[i].term_count <= 11);
  EXPECT_CONTAINS(solved(t, buffer_text(&text), false), "T=0");
}

TEST(long_words_do_not_overflow) {
  buffer text = {.task = t};
  buffer_repeat(&text, "A", 60);
  buffer_add(&text, " + B = B");
  buffer_repeat(&text, "C", 60);
  EXPECT_CONTAINS(solved(t, buffer_text(&text), false), "A=9 B=1 C=0\n\nThe answer is unique.");
  EXPECT_INT(count(t, "A * 18446744073709551616 = 0"), 1);
}

TEST(a_power_stops_where_it_passes_the_other_side) {
  EXPECT_INT(count(t, "allow shared-digits; allow leading-zeros; A ^ BCDEF = 512; B + C = 0"), 2);
  EXPECT_INT(count(t, "allow leading-zeros; allow shared-digits; (ABCDE)! = 720"), 1);
  EXPECT_CONTAINS(test_failure(t, count_it, "A = 9^9^9^9"), "1:7: too large");
  EXPECT_CONTAINS(test_failure(t, count_it, "(ABCDE)! - 1 = F"), "1:1: too large");
}

TEST(deep_nesting_is_refused) {
  buffer text = {.task = t};
  buffer_repeat(&text, "(", 100000);
  buffer_add(&text, "A = B");
  EXPECT_CONTAINS(test_failure(t, count_it, buffer_text(&text)), "levels of nesting");
}

TEST(the_recheck_refuses_each_kind_of_wrong_case) {
  const cryptarithm *sum = load(t, "AB + C = DE; forbid zero-words")->parsed;
  EXPECT(crypt_recheck(sum, t, (int64_t[]){1, 7, 3, 2, 0}));
  EXPECT(!crypt_recheck(sum, t, (int64_t[]){1, 7, 4, 2, 0}));
  EXPECT(!crypt_recheck(sum, t, (int64_t[]){1, 5, 5, 2, 0}));
  EXPECT(!crypt_recheck(sum, t, (int64_t[]){0, 7, 5, 1, 2}));
  EXPECT(!crypt_recheck(sum, t, (int64_t[]){1, 7, 13, 3, 0}));
  EXPECT(!crypt_recheck(load(t, "A < B; forbid zero-words")->parsed, t, (int64_t[]){0, 1}));
  EXPECT(!crypt_recheck(load(t, "A / B != 3")->parsed, t, (int64_t[]){1, 0}));
}

TEST(a_sum_is_stacked_with_its_digits_beside_it) {
  EXPECT_TEXT(solved(t, "BASE+BALL=GAMES", false), "BASE + BALL = GAMES\n\n"
                                                   "    B A S E       7 4 8 3\n"
                                                   "  + B A L L     + 7 4 5 5\n"
                                                   "  ---------     ---------\n"
                                                   "  G A M E S     1 4 9 3 8\n\n"
                                                   "7483 + 7455 = 14938\n"
                                                   "B=7 A=4 S=8 E=3 L=5 G=1 M=9\n\n"
                                                   "The answer is unique.\n");
  EXPECT_CONTAINS(solved(t, "Cats\nねこ+ねる=ここで", false), "Cats\n");
}

TEST(answers_name_letters_wildcards_and_questions) {
  EXPECT_CONTAINS(solved(t, "?3 * ? = 3?1", true),
                  "[{\"?1\":4,\"?2\":7,\"?3\":0},{\"?1\":5,\"?2\":7,\"?3\":7}]");
  EXPECT_CONTAINS(solved(t, "A + B = 3; ask A / B", true),
                  "[{\"A / B\":0},{\"A / B\":\"1/2\"},{\"A / B\":2},{\"A / B\":null}]");
  EXPECT_CONTAINS(solved(t, "A = 0; ask 1 / A", false), "1 / A is undefined");
  EXPECT_CONTAINS(solved(t, "base 16; A = 11; ask AA", false), "AA = 187 (BB in base 16)");
}

TEST(no_solution_comes_with_a_simple_reason) {
  EXPECT_CONTAINS(solved(t, "ABCDEF + GHIJ = KKKKKK", false), "11 different letters, and only 10");
  EXPECT_CONTAINS(solved(t, "base 2; AB + BA > 0", false), "none of them may be 0");
  EXPECT_CONTAINS(solved(t, "ABC + ABC = DE", false),
                  "The result is too short: DE is at most 99, and ABC + ABC is at least 200.");
  EXPECT_CONTAINS(solved(t, "AB * C = DEFG", false), "The result is too long");
}

TEST(no_solution_names_the_rules_that_are_in_the_way) {
  EXPECT_CONTAINS(solved(t, "A + A = BCD", true), "\"relaxed\":[\"allow leading-zeros\"]");
  EXPECT_CONTAINS(solved(t, "A = B", true), "\"relaxed\":[\"allow shared-digits\"]");
  EXPECT_CONTAINS(solved(t, "A + B = B; forbid zero-words", true), "[\"allow zero-words\"]");
  EXPECT_CONTAINS(solved(t, "AB = C", true), "[\"allow leading-zeros; allow shared-digits\"]");
  EXPECT_CONTAINS(solved(t, "AB * 1000 = A", true), "\"relaxed\":[]");
  EXPECT_CONTAINS(solved(t, "A + 1 = A", true), "\"relaxed\":[]");
  EXPECT_CONTAINS(solved(t, "A = B + 0; A = 7", false),
                  "shared-digits), there is a solution: 7 = 7 + 0.");
}
