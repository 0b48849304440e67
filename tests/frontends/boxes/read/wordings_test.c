// Holds the reader to the wordings in the .txt files here.
//
//   text: ... {} ...   a puzzle as it is pasted, with a place for a wording; \n starts a line
//   file: ... {} ...   the same puzzle in the puzzle language, with a place for a formula
//   means: FORMULA     what the wordings below it mean
//   refused:           the wordings below it change the puzzle in a way that is not understood
//
// A wording has the right meaning if the text and the file have the same cases.

#include "base/text.h"
#include "engine/search.h"
#include "frontends/boxes/read/pattern.h"
#include "tests/support/test.h"

#include <string.h>

static const char *filled(task *t, const char *template, const char *part) {
  const char *place = strstr(template, "{}");
  const char *whole =
      text_format(t, "%.*s%s%s", (int)(place - template), template, part, place + 2);
  buffer out = {.task = t};
  for (const char *c = whole; *c; c += *c == '\\' ? 2 : 1)
    buffer_append(&out, *c == '\\' ? "\n" : c, 1);
  return buffer_text(&out);
}

static const char *cases_of(task *t, const char *text) {
  const puzzle *p = puzzle_load(t, test_source(t, text), NULL);
  findings found = search(t, p, &(query){.by_case = true, .show = UINT64_MAX}).found;
  ir *g = ir_new(t);
  p->kind->lower(p->parsed, g, false);
  buffer out = {.task = t};
  for (size_t i = 0; i < found.kept; i++)
    for (size_t j = 0; j < ir_variable_count(g); j++)
      buffer_printf(&out, "%s%d", j ? "" : " ", (int)found.cases[i][j]);
  return buffer_text(&out);
}

typedef struct sample {
  const char *text, *cases; // no cases if it is to be refused
} sample;

static void check(task *t, void *argument) {
  const sample *s = argument;
  const char *cases = cases_of(t, s->text);
  if (!s->cases || strcmp(cases, s->cases) != 0)
    fail(t, FAULT_INTERNAL, "misread");
}

static const char *after(const char *line, const char *keyword) {
  return strncmp(line, keyword, strlen(keyword)) == 0 ? line + strlen(keyword) : NULL;
}

static void check_file(task *t, const char *name) {
  const source *all = test_file(t, text_format(t, "tests/frontends/boxes/read/%s", name));
  task *scratch = task_open(t);
  const char *text = "{}", *file = "{}", *cases = NULL;
  for (const char *rest = all->text; *rest; task_reset(scratch)) {
    const char *line = text_copy(t, rest, strcspn(rest, "\n"));
    rest += strlen(line) + 1;
    if (after(line, "text: ")) {
      text = after(line, "text: ");
    } else if (after(line, "file: ")) {
      file = after(line, "file: ");
    } else if (after(line, "means: ")) {
      cases = cases_of(t, filled(t, file, after(line, "means: ")));
    } else if (after(line, "refused:")) {
      cases = NULL;
    } else if (*line && *line != '#') {
      bool read = task_try(scratch, check, &(sample){filled(scratch, text, line), cases});
      EXPECT_THAT(cases ? read : task_failure(scratch)->fault == FAULT_INPUT, "%s: %s", line,
                  read ? "" : task_failure(scratch)->message);
    }
  }
}

TEST(reads_the_prose_and_statements_of_caskets) {
  check_file(t, "caskets.txt");
}

TEST(reads_the_prose_and_statements_of_islanders) {
  check_file(t, "island.txt");
}

static void expect_listed(task *t, const char *manual, const char *words) {
  for (const char *at = words; *at; at += *at != 0) {
    const char *word = text_copy(t, at, strcspn(at, " /|"));
    EXPECT_THAT(strstr(manual, text_format(t, " %s ", word)) ||
                    strstr(manual, text_format(t, " %s,", word)),
                "the manual does not list '%s'", word);
    at += strlen(word);
  }
}

TEST(the_manual_lists_the_words_of_the_tables) {
  const char *manual = test_file(t, "docs/caskets.md")->text;
  for (const keyword_row *row = keywords; row < keywords + keyword_count; row++)
    if (row->key && strstr(" BOX LABEL PRIZE DUD TRUTH ", text_format(t, " %s ", row->key)))
      expect_listed(t, manual, row->words);
  for (const phrase_row *row = phrases; row < phrases + phrase_count; row++)
    if (strstr("<verb> <familiar> <person>", row->name))
      expect_listed(t, manual, row->patterns);
}

TEST(every_phrase_that_a_pattern_names_is_in_the_table) {
  for (const phrase_row *row = phrases; row < phrases + phrase_count; row++)
    for (const char *at = strchr(row->patterns, '<'); at; at = strchr(at + 1, '<')) {
      const phrase_row *named = phrases;
      while (named < phrases + phrase_count && !after(at, named->name))
        named++;
      EXPECT_THAT(named < phrases + phrase_count, "%s names %.20s", row->name, at);
    }
}
