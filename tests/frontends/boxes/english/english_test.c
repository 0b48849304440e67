// The reader as a whole: the formulas that it prints, other boxes than the Parlor's, doubts that do
// not change the answer, its limits, and the soundness of its tables.

#include "base/text.h"
#include "frontends/boxes/english/syntax/language.h"
#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

#include <string.h>

static const english_box *row_of(task *t, const char *const *names, const char *sentence,
                                 size_t each) {
  english_box *boxes = NEW_ARRAY(t, english_box, 3);
  for (size_t box = 0; box < 3; box++) {
    english_statement *statements = NEW_ARRAY(t, english_statement, each);
    for (size_t i = 0; i < each; i++)
      statements[i] =
          (english_statement){.text = box + i ? "" : sentence, .is_english = box + i == 0};
    boxes[box] = (english_box){names[box], statements, each};
  }
  return boxes;
}

// The formula for blue's first statement, where every box has `each`.
static const char *formula(task *t, size_t each, const char *sentence) {
  static const char *const colours[] = {"blue", "white", "black"};
  return english_read(t, &(english_puzzle){row_of(t, colours, sentence, each), .count = 3})
      ->formula;
}

TEST(prints_formulas_as_a_player_would_write_them) {
  EXPECT_TEXT(formula(t, 1, "I have no gems"), "blue.isEmpty");
  EXPECT_TEXT(formula(t, 1, "The others are empty"), "white.isEmpty && black.isEmpty");
  EXPECT_TEXT(formula(t, 1, "A lying box has the gems"), "context.boxWithGems.isAllFalse");
  EXPECT_TEXT(formula(t, 2, "The white box has no lies"), "white.isAllTrue");
  EXPECT_TEXT(formula(t, 3, "White has at most one lie"), "white.falseCount <= 1");
  EXPECT_TEXT(formula(t, 2, "There are an even number of lies"),
              "context.falseStatementCount % 2 == 0");
  EXPECT_TEXT(formula(t, 4, "My last statement is false"), "!blue.bools[3]");
  EXPECT_TEXT(formula(t, 1, "I am blue"), "true");
}

TEST(keeps_to_statements_where_the_sentence_does) {
  EXPECT_TEXT(formula(t, 1, "All statements are false"),
              "blue.oneIsFalse && white.oneIsFalse && black.oneIsFalse");
}

TEST(brackets_and_within_or) {
  EXPECT_TEXT(formula(t, 1, "White is true and I am empty, or black is false"),
              "(white.isAllTrue && blue.isEmpty) || black.isAllFalse");
}

TEST(takes_any_case_quotes_spaces_and_contractions) {
  EXPECT_TEXT(formula(t, 1, "  THE White  box’s statement\u00a0ISN’T true!! "), "white.oneIsFalse");
  EXPECT_TEXT(formula(t, 1, "the white box doesnt have gems"), "white.isEmpty");
  EXPECT_TEXT(formula(t, 1, "Every box with the word ‘word’ is empty…"), "blue.isEmpty");
}

TEST(knows_boxes_by_the_names_that_the_puzzle_gives) {
  static const char *const metals[] = {"gold", "silver", "Lead"};
  const english_box *boxes =
      row_of(t, metals, "The portrait is not in the lead or silver casket", 1);
  EXPECT_TEXT(english_read(t, &(english_puzzle){boxes, .count = 3})->formula,
              "Lead.isEmpty && silver.isEmpty");
}

static void note_warning(void *listener, const diagnostic *warning) {
  buffer_add(listener, warning->message);
}

// The cases of a puzzle that has "One of the other boxes is ..." on blue, then any warning.
static const char *in_doubt(task *t, const char *rest) {
  buffer warnings = {.task = t};
  task_terms *terms = task_terms_of(t);
  terms->warn = note_warning;
  terms->listener = &warnings;
  const char *cases = rooms_cases(t, text_format(t, "Blue: One of the other boxes is %s", rest));
  terms->warn = NULL;
  return text_format(t, "%s %s", cases, buffer_text(&warnings));
}

TEST(lets_a_doubt_pass_if_the_cases_are_the_same) {
  EXPECT_TEXT(in_doubt(t, "true\nWhite: I am blue\nBlack: I hold the gems"), "T/F/T:black ");
}

// With "exactly one" there is the case F/T/T too, which also has the gems in white.
TEST(warns_of_a_doubt_that_changes_the_cases_but_not_the_answer) {
  EXPECT_TEXT(in_doubt(t, "true\nWhite: I hold the gems\nBlack: Blue is false"),
              "T/T/F:white this could also mean 'white.isAllTrue + black.isAllTrue == 1', but the "
              "answer is the same");
}

TEST(refuses_a_doubt_that_changes_the_answer) {
  EXPECT_CONTAINS(rooms_refusal(t, "Blue: One of the other boxes is false\nWhite: I am blue\n"
                                   "Black: I am empty\n"),
                  "1:7: this could mean 'white.isAllFalse || black.isAllFalse' or "
                  "'white.isAllFalse + black.isAllFalse == 1'");
}

TEST(lets_two_doubts_pass_if_no_combination_matters) {
  EXPECT_TEXT(in_doubt(t, "false\nWhite: One of the other boxes is false\nBlack: I am empty"),
              "F/T/T:blue T/F/T:blue F/T/T:white T/F/T:white T/T/F:black ");
}

TEST(refuses_a_doubt_that_a_formula_might_make_matter) {
  EXPECT_CONTAINS(rooms_refusal(t, "Blue: One of the other boxes is true\nWhite: I hold the gems\n"
                                   "Black: blue.isFalse\n"),
                  "this could mean");
}

TEST(refuses_a_statement_of_more_than_a_hundred_words) {
  buffer text = {.task = t};
  buffer_add(&text, "Blue: I am ");
  buffer_repeat(&text, "not ", 200);
  EXPECT_CONTAINS(rooms_refusal(t, buffer_text(&text)), "at most 100 words");
}

// The tables. A slip in one would only make a rule fail silently.

static void expect_known_names(const language *english, const char *template, size_t parts) {
  for (const char *at = template; at && *(at += strspn(at, "() "));) {
    size_t length = strcspn(at, "() ");
    bool known = *at == '$' ? at[1] >= '1' && (size_t)(at[1] - '0') <= parts
                            : strspn(at, "-0123456789") == length ||
                                  intern_find(english->forms.names, at, length) != INTERN_ABSENT;
    EXPECT_THAT(known, "%.*s in %s", (int)length, at, template);
    at += length;
  }
}

TEST(every_rule_names_only_known_categories_parts_and_terms) {
  language *english = english_language(t, &(english_puzzle){.is_classic = true, .role_count = 2});
  bool *used = NEW_ARRAY(t, bool, english->rules.count);
  for (size_t category = 0; category < english->rules.count; category++) {
    rule_list rules = english_rules(english, category);
    for (size_t i = 0; i < rules.count; i++) {
      size_t parts = 0;
      for (const rule_symbol *s = rules.items[i].symbols; s->kind != SYMBOL_END; s++) {
        EXPECT_THAT(!(s->meaningful && s->optional), "%s", rules.items[i].rule->pattern);
        parts += s->meaningful;
        used[s->category] = true;
      }
      EXPECT(parts <= RULE_PARTS);
      expect_known_names(english, rules.items[i].rule->meaning, parts);
    }
  }
  for (size_t category = 0; category < english->rules.count; category++)
    EXPECT_THAT(used[category], "%s is unused",
                (const char *)intern_key(english->categories, category, NULL));
}

TEST(every_word_has_a_meaning_that_makes_sense) {
  language *english = english_language(t, &(english_puzzle){0});
  for (const lexicon_row *row = english_lexicon; row < english_lexicon + english_lexicon_size;
       row++) {
    bool sound = row->meaning ? english_fill(&english->forms, row->meaning, NULL, NULL) != NULL
                              : *row->category == '<';
    EXPECT_THAT(sound && !strstr(row->phrases, "||"), "%s", row->phrases);
  }
}
