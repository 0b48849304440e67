// Holds the reader to the sentences in the .txt files here, whose meanings were written without it.
//
//   room: A | B / * / +C   the statements on each box. The sentence stands at `*`. The others are
//                          free to be true or false, but one after `+` is read as English, and
//                          `=` has the sentence's own words.
//   means: FORMULA         what the sentences below it mean, or `opinion`
//   refused: WORDS         part of the message for the sentences below it, at the word after `^`
//
// A sentence has the right meaning if, with no rules, it allows the same cases as its formula.

#include "base/text.h"
#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

#include <string.h>

// The text up to the separator. The rest becomes what follows that, or NULL.
static char *cut_at(char **rest, const char *separator) {
  char *piece = *rest, *end = piece ? strstr(piece, separator) : NULL;
  *rest = end ? end + strlen(separator) : NULL;
  if (end)
    *end = 0;
  return piece;
}

static char *trimmed(char *text) {
  text += strspn(text, " ");
  for (size_t end = strlen(text); end && text[end - 1] == ' '; end--)
    text[end - 1] = 0;
  return text;
}

static const char *puzzle_text(task *t, const char *room, const char *said) {
  static const char *const colours[] = {"blue", "white", "black"};
  buffer out = {.task = t};
  buffer_add(&out, "puzzle boxes\nrules none\n");
  char *boxes = text_format(t, "%s", room);
  for (size_t box = 0; box < COUNT_OF(colours); box++)
    for (char *rest = cut_at(&boxes, "/"); rest;) {
      const char *words = trimmed(cut_at(&rest, "|"));
      if (*words == '*')
        buffer_printf(&out, "%s says %s\n", colours[box], said);
      else if (*words == '=')
        buffer_printf(&out, "%s says %s: true otherwise true\n", colours[box],
                      *said == '"' ? said : "\"\"");
      else if (*words == '+')
        buffer_printf(&out, "%s says %s\n", colours[box], text_quote(t, words + 1));
      else if (*words)
        buffer_printf(&out, "%s says %s: true otherwise true\n", colours[box],
                      text_quote(t, words));
    }
  return buffer_text(&out);
}

typedef struct sample {
  const char *room, *sentence, *refusal;
  const char *formula, *cases; // that it should mean and allow
} sample;

static const char *cases_of(task *t, const char *room, const char *formula) {
  bool is_free = strcmp(formula, "opinion") == 0;
  return rooms_cases(t, puzzle_text(t, room, is_free ? "true otherwise true" : formula));
}

static void check_meaning(task *t, void *argument) {
  const sample *s = argument;
  if (strcmp(cases_of(t, s->room, text_quote(t, s->sentence)), s->cases) != 0)
    fail(t, FAULT_INTERNAL, "misread, for it means %s", s->formula);
}

static void read_only(task *t, void *text) {
  rooms_cases(t, text);
}

static void check_refusal(task *t, const sample *s) {
  size_t mark = strcspn(s->sentence, "^");
  const char *word = s->sentence[mark] ? s->sentence + mark + 1 : "";
  const char *sentence = text_format(t, "%.*s%s", (int)mark, s->sentence, word);
  bool read = task_try(t, read_only, (void *)puzzle_text(t, s->room, text_quote(t, sentence)));
  const diagnostic *why = task_failure(t);
  const char *pointed = why->excerpt + why->caret;
  EXPECT_THAT(!read && why->fault == FAULT_INPUT && strstr(why->message, s->refusal) &&
                  strncmp(pointed + (*pointed == '\\'), word, strcspn(word, " ")) == 0,
              "%s: %s", s->sentence,
              read ? "was read" : text_format(t, "%s, at %s", why->message, pointed));
}

static const char *after(const char *line, const char *keyword) {
  return strncmp(line, keyword, strlen(keyword)) == 0 ? line + strlen(keyword) : NULL;
}

static void check_file(task *t, const char *name) {
  const source *file = test_file(t, text_format(t, "tests/frontends/boxes/english/%s", name));
  task *scratch = task_open(t);
  sample s = {.room = "*"};
  for (char *rest = text_format(t, "%s", file->text); rest; task_reset(scratch)) {
    s.sentence = trimmed(cut_at(&rest, "\n"));
    if (after(s.sentence, "room: ")) {
      s.room = after(s.sentence, "room: ");
    } else if (after(s.sentence, "means: ") || after(s.sentence, "refused: ")) {
      s.formula = after(s.sentence, "means: ");
      s.refusal = after(s.sentence, "refused: ");
      s.cases = s.formula ? cases_of(t, s.room, s.formula) : NULL;
    } else if (*s.sentence && *s.sentence != '#' && s.refusal) {
      check_refusal(scratch, &s);
    } else if (*s.sentence && *s.sentence != '#') {
      REQUIRE(s.cases);
      bool right = task_try(scratch, check_meaning, &s);
      EXPECT_THAT(right, "%s: %s", s.sentence, right ? "" : task_failure(scratch)->message);
    }
  }
}

TEST(reads_paraphrases_on_boxes_with_one_statement) {
  check_file(t, "single.txt");
}

TEST(reads_paraphrases_on_boxes_with_several_statements) {
  check_file(t, "several.txt");
}

TEST(reads_what_statements_say_of_others) {
  check_file(t, "quoting.txt");
}

TEST(refuses_at_the_word_rather_than_guess) {
  check_file(t, "refused.txt");
}
