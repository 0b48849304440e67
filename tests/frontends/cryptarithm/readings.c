#include "tests/frontends/cryptarithm/readings.h"

#include "base/text.h"
#include "engine/report.h"
#include "frontends/cryptarithm/puzzle.h"

#include <string.h>

static const char *meaning_of(task *t, const cryptarithm *puzzle) {
  report out = report_new(t, true, PAGE_PLAIN);
  crypt_show_reading(puzzle, &out);
  const json_t *lines = json_object_get(out.json, "read");
  buffer meaning = {.task = t};
  for (size_t i = 0; i < json_array_size(lines); i++) {
    buffer_add(&meaning, i ? ";" : "");
    for (const char *c = json_string_value(json_array_get(lines, i)); *c; c++)
      buffer_append(&meaning, c, *c != ' ');
  }
  return buffer_text(&meaning);
}

const char *reading_of(task *t, const char *text) {
  return meaning_of(t, crypt_read(t, test_source(t, text), NULL));
}

static void read_both_ways(task *t, void *argument) {
  const reading *row = argument;
  const cryptarithm *puzzle = crypt_read(t, test_source(t, row->text), NULL);
  const char *meaning = meaning_of(t, puzzle);
  EXPECT_THAT(strcmp(meaning, row->means) == 0, "%s\nis read as %s", row->text, meaning);
  EXPECT_TEXT(meaning_of(t, crypt_read(t, test_source(t, crypt_to_pzl(puzzle, t)), NULL)), meaning);
}

void expect_readings(task *t, const reading *rows, size_t count) {
  for (const reading *row = rows; row < rows + count; row++) {
    const char *failure = test_failure(t, read_both_ways, row);
    EXPECT_THAT(
        strcmp(failure, "no failure") == 0 ||
            (strchr(row->means, ':') && strncmp(failure, row->means, strlen(row->means)) == 0),
        "%s\nis refused with %s", row->text, failure);
  }
}
