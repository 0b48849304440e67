#include "backends/solver_command.h"
#include "base/text.h"
#include "tests/support/test.h"

static const char *words(task *t, const char *text) {
  solver_command command = solver_command_parse(t, text);
  buffer out = {.task = t};
  for (size_t i = 0; i < command.words.count; i++)
    buffer_printf(&out, "[%s]", command.words.items[i]);
  buffer_add(&out, command.result_file ? " file" : "");
  return buffer_text(&out);
}

static void parse(task *t, void *text) {
  solver_command_parse(t, text);
}

TEST(known_solvers_are_spoken_to_in_their_own_way) {
  EXPECT_TEXT(words(t, "kissat"), "[kissat]");
  EXPECT_TEXT(words(t, "cryptominisat --verb 0"), "[cryptominisat5][--verb][0]");
  EXPECT_TEXT(words(t, "/opt/cryptominisat"), "[/opt/cryptominisat]");
  EXPECT_TEXT(words(t, "/opt/bin/minisat -no-pre"), "[/opt/bin/minisat][-no-pre] file");
  EXPECT_TEXT(words(t, "z3"), "[z3][-dimacs]");
}

TEST(only_quotes_and_backslashes_are_special) {
  EXPECT_TEXT(words(t, " a\t'b c'\"d\\\"\" e\\ f '' '\\'"), "[a][b cd\"][e f][][\\]");
  EXPECT_TEXT(words(t, "a; b $HOME * >c"), "[a;][b][$HOME][*][>c]");
}

TEST(an_empty_or_unfinished_command_is_refused) {
  EXPECT_CONTAINS(test_failure(t, parse, "  "), "is empty");
  EXPECT_CONTAINS(test_failure(t, parse, "a 'b"), "not closed");
}
