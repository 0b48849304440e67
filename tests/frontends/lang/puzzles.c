// See puzzles.h.

#include "tests/frontends/lang/puzzles.h"

#include "base/text.h"
#include "engine/search.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct solving {
  const char *text;
  buffer answers;
} solving;

static void solve(task *t, void *argument) {
  solving *s = argument;
  const puzzle *p = puzzle_load(t, test_source(t, s->text), NULL);
  outcome result = search(t, p, &(query){.show = UINT64_MAX});
  if (result.cut_short)
    fail_with(t, result.cut_short);
  for (size_t i = 0; i < result.found.kept; i++)
    buffer_add(&s->answers, json_text(t, puzzle_answer(p, t, result.found.cases[i])));
}

// Single quotes spare the tests their backslashes.
const char *answers_of(task *t, const char *text) {
  solving s = {strstr(text, "puzzle ") ? text : text_format(t, "puzzle logic\n%s", text),
               {.task = t}};
  const char *failure = test_failure(t, solve, &s);
  for (size_t i = 0; i < s.answers.length; i++)
    if (s.answers.bytes[i] == '"')
      s.answers.bytes[i] = '\'';
  return strcmp(failure, "no failure") == 0 ? buffer_text(&s.answers) : failure;
}

void expect_answers(task *t, const sample *samples, size_t count) {
  for (const sample *s = samples; s < samples + count; s++) {
    const char *found = answers_of(t, s->text);
    size_t length = strlen(s->wanted) + (*s->wanted == '{' || !*s->wanted);
    EXPECT_THAT(strncmp(found, s->wanted, length) == 0, "%.200s\ngives %s\n  not %s", s->text,
                found, s->wanted);
  }
}
