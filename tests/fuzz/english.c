// English statements: a line for each, and a line that starts with '/' moves on to the next box.
// Every formula that is printed must load as one.

#include "frontends/boxes/english/english.h"
#include "base/decode.h"
#include "base/text.h"
#include "base/vec.h"
#include "engine/puzzle.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void load(task *t, void *text) {
  puzzle_load(t, source_decode(t, "formulas", text, strlen(text)), NULL);
}

static void expect_formulas(task *t, const english_box *boxes, size_t count,
                            const english_reading *readings) {
  buffer file = {.task = t};
  buffer_add(&file, "puzzle boxes\n");
  for (size_t box = 0; box < count; box++)
    for (size_t i = 0; i < boxes[box].count; i++, readings++)
      buffer_printf(&file, "%s says %s\n", boxes[box].name,
                    readings->formula ? readings->formula : "true");
  if (!task_try(t, load, file.bytes) && task_failure(t)->fault == FAULT_INPUT)
    fail(t, FAULT_INTERNAL, "%s\ndoes not load: %s", file.bytes, task_failure(t)->message);
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  // The shared limit would stop the parser in a long sentence.
  task_terms_of(t)->limits[LIMIT_EXPANSION] = 200000;
  const source *text = source_decode(t, "fuzz", bytes, length);
  english_box boxes[] = {{.name = "blue"}, {.name = "white"}, {.name = "black"}};
  VEC(english_statement) statements[COUNT_OF(boxes)] = {0};
  size_t box = 0;
  for (size_t at = 0; at < text->length;) {
    span line = {text, at, strcspn(text->text + at, "\n")};
    char first = text->text[at];
    at += line.length + 1;
    if (first == '/') {
      box = (box + 1) % COUNT_OF(boxes);
      continue;
    }
    vec_push(t, &statements[box],
             (english_statement){span_text(t, line), line, .is_english = first != '~'});
    boxes[box].statements = statements[box].items;
    boxes[box].count = statements[box].count;
  }
  english_puzzle room = {boxes, COUNT_OF(boxes), .parlor_rules = true, .is_whole = length % 4};
  expect_formulas(t, boxes, COUNT_OF(boxes), english_read(t, &room));
}
