// Puzzles as pages print them: among headings, bullets, rules, choices and remarks.

#include "tests/frontends/cryptarithm/readings.h"

#include "base/text.h"
#include "frontends/cryptarithm/read/lexicon.h"

#include <string.h>

TEST(a_heading_is_no_row_of_the_stack) {
  EXPECT_READINGS({"Q3 (b)\n  AB\n+ CD\n----\n EFG", "AB+CD=EFG"},
                  {"Problem 4-12\n  AB\n+ CD\n----\n EFG", "AB+CD=EFG"},
                  {"Sheet 6\nQ4\n  AB\n+ CD\n----\n EFG", "AB+CD=EFG"},
                  {"EASY\n  AB\n+ CD\n----\n EFG", "AB+CD=EFG"},
                  {"  HI\n  AB\n+ CD\n----\n EFG", "HI+AB+CD=EFG"});
}

TEST(a_dash_may_set_off_a_remark) {
  EXPECT_READINGS({SMM " – Dudeney", SMM}, {"Easy - " SMM, SMM},
                  {SMM "\nFind Y\n- 1\n- 2\n- 3", SMM ";askY"},
                  {SMM "\nhttps://example.org/sum?id=3", SMM});
}

TEST(latex_is_typeset) {
  EXPECT_READINGS({"\\begin{array}{ccc} & A & B \\\\ + & C & D \\\\ \\hline E & F & G \\end{array}",
                   "AB+CD=EFG"},
                  {"$\\overline{AB} \\cdot C = \\overline{DE}$", "AB*C=DE"},
                  {"$\\sqrt{ABC} = BC$", "ABC=BC^2"}, {"$\\frac{AB}{C} = D$", "((AB)/(C))=D"});
}

TEST(marks_among_digits_are_missing_ones) {
  EXPECT_READINGS({"1_3 + _5 = 168", "1?3+?5=168"},
                  {"Each * is a digit: 1*3 + 45 = 168", "1?3+45=168"}, {"12 + 45 = 5#", "12+45=5?"},
                  {"□3 + □ = 45", "?3+?=45"},
                  {"Which digit is the * in 45* + 128 = 585?", "45?+128=585"},
                  {"41 A + B 4 = 512", "41A+B4=512"});
  EXPECT_TEXT(reading_of(t, "□△ + △ = △□"), "□△+△=△□");
}

TEST(long_arithmetic_may_be_on_one_line) {
  EXPECT_READINGS({"HOW * WE = HAIL; + PAL = LHAL", "HOW*E=HAIL;HOW*W=PAL;HOW*WE=LHAL"},
                  {"DADDY / AKA = KM; - DYNA = ARMY; - ARKA = RA",
                   "AKA*K=DYNA;DADD-DYNA=ARM;AKA*M=ARKA;ARMY-ARKA=RA;AKA*KM+RA=DADDY"});
}

TEST(the_manual_lists_every_phrase) {
  const char *manual = test_file(t, "docs/cryptarithm-wording.md")->text;
  for (const crypt_entry *entry = crypt_lexicon; entry->name; entry++)
    EXPECT_THAT(strstr(manual, text_format(t, "| %s |", entry->phrases)), "the manual lacks %s",
                entry->phrases);
}

// Wrapping at random

static const reading puzzles[] = {
    {"SEND + MORE = MONEY", SMM},
    {"send + more = money", SMM},
    {"  SEND\n+ MORE\n------\n MONEY", SMM},
    {"S E N D\nM O R E\n-------\nM O N E Y", SMM},
    {"MONEY - MORE = SEND", "MONEY-MORE=SEND"},
    {"  ONE\n  ONE\n+ TEN\n-----\n MANY", "ONE+ONE+TEN=MANY"},
    {"ME x 4 = NEO", "ME*4=NEO"},
    {"  4E\nx  N\n----\n 1M2", "4E*N=1M2"},
};

static const char *const headings[] = {"Q3 (b)",
                                       "Problem 4-12",
                                       "Worksheet 6",
                                       "Q4",
                                       "EXERCISE 2",
                                       "Level 3 - Hard",
                                       "Puzzle #17",
                                       "## Alphametics",
                                       "2019 Round 2, Problem 14",
                                       "Posted by sam on 3/4/2019",
                                       "Name: ______",
                                       "**Warm-up**",
                                       "12.",
                                       "Part B",
                                       "Solve the following:",
                                       "Prime Time Puzzles",
                                       "PUZZLE",
                                       "Page 3 of 12",
                                       "Week 7",
                                       "(iv)"};
static const char *const bullets[] = {"1. ",  "(a) ", "• ",      "- ",  "* ",
                                      "Q7: ", "> ",   "Easy - ", "3) ", "Solve "};
static const char *const tails[] = {".", " - enjoy", " – Dudeney", " (4 marks)",
                                    "!", " [2]",     " # old",     " - 1924"};
static const char *const rules[] = {"Each letter is a different digit.",
                                    "No leading 0s.",
                                    "- Digits are 0-9",
                                    "No two letters share a digit",
                                    "* Numbers cannot start with zero",
                                    "The same letter is always the same digit.",
                                    "(base 10)"};
static const char *const choices[] = {
    "(a) 1 (b) 2 (c) 3",      "- 8\n- 9\n- 10",   "* 8\n* 9",       "A. 4\nB. 5\nC. None of these",
    "A - 16\nB - 17\nC - 18", "1) 7\n2) 8\n3) 9", "10\n11\n12\n13", "– 1\n– 2\n– 3",
    "A 1  B 2  C 3  D 4",     "Options: 3, 4, 5"};
static const char *const remarks[] = {"Good luck!",
                                      "- Dudeney",
                                      "— H. E. Dudeney, 1924",
                                      "Answer: 12",
                                      "[5 marks]",
                                      "Thanks in advance",
                                      "I tried E = 3 but got stuck.",
                                      "Source: www.example.org/a-b",
                                      "Show your working.",
                                      "- 2 -",
                                      "Page 4"};

#define ANY(random, list) (list)[random_next(random) % COUNT_OF(list)]

static void maybe_add(random_state *random, buffer *text, const char *line) {
  if (random_next(random) % 2)
    buffer_printf(text, "%s\n%s", line, random_next(random) % 4 ? "" : "\n");
}

static void read_wrapped(task *t, void *argument) {
  const reading *row = argument;
  const char *meaning = reading_of(t, row->text);
  EXPECT_THAT(!strcmp(meaning, row->means), "%s\nis read as %s", row->text, meaning);
}

TEST(a_wrapped_puzzle_is_read_as_the_clean_one_or_refused) {
  enum { ROUNDS = 1500 };
  random_state random = test_random();
  size_t refused = 0;
  for (size_t round = 0; round < ROUNDS; round++) {
    task *scratch = task_open(t);
    reading row = ANY(&random, puzzles);
    buffer text = {.task = scratch};
    maybe_add(&random, &text, ANY(&random, rules));
    maybe_add(&random, &text, ANY(&random, headings));
    bool is_line = !strchr(row.text, '\n');
    buffer_add(&text, is_line && random_next(&random) % 2 ? ANY(&random, bullets) : "");
    buffer_add(&text, row.text);
    buffer_add(&text, is_line && random_next(&random) % 2 ? ANY(&random, tails) : "");
    buffer_add(&text, "\n");
    maybe_add(&random, &text, ANY(&random, rules));
    if (random_next(&random) % 2) {
      buffer_add(&text, "Find M + E\n");
      row.means = text_format(scratch, "%s;askM+E", row.means);
      maybe_add(&random, &text, ANY(&random, choices));
    }
    maybe_add(&random, &text, ANY(&random, remarks));
    row.text = buffer_text(&text);
    refused += strcmp(test_failure(scratch, read_wrapped, &row), "no failure") != 0;
    task_close(scratch);
  }
  EXPECT_THAT(refused < ROUNDS / 4, "%zu are refused", refused);
}
