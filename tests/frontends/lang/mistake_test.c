// Each mistake is refused at its place, with advice where there is some.

#include "base/text.h"
#include "tests/frontends/lang/puzzles.h"
#include "tests/support/test.h"

#define KNOWLEDGE "puzzle knowledge\nunknown x in 0..1\nA sees x\n"

TEST(in_the_spelling) {
  EXPECT_ANSWERS(
      {"given 'a", "2:7: this quote is not closed"}, {"given '\\q'", "2:8: unknown escape"},
      {"given '\\ud800'", "2:8: this is no character"},
      {"given 1 @ 2", "2:9: '@' has no meaning here"},
      {"given (true", "2:7: this '(' is never closed"},
      {"given 1 +", "2:10: expected a value, but the line ends here"},
      {"given 1 = 1", "2:9: expected the end of the statement, not '='; write '=='"},
      {"given a => b", "2:9: expected the end of the statement, not '='; write '->'"},
      {"given 2x", "2:8: expected the end of the statement, not 'x'; write '*'"},
      {"given 1 == 1 == 1", "2:14: these comparisons need brackets"},
      {"given 1 < 2 > 1", "2:13: these comparisons need brackets"},
      {"given 'label' true", "2:15: expected ':' after the label"},
      {"given true, true", "2:11: expected '&&' between conditions"},
      {"unknown p in boolean", "2:14: unknown name 'boolean'; an unknown that is true or"},
      {"unknown x", "2:10: expected 'in' and the values"},
      {"givn true", "2:1: no statement starts with 'givn'; did you mean 'given'?"},
      {"x > 1", "2:1: no statement starts with 'x'; put 'given' before"},
      {"Al seas x", "2:4: expected 'sees' or 'says'; did you mean 'sees'?"},
      {"given true\n  given true", "3:3: an indented line continues the one above"},
      {"puzzle logic Queens", "1:14: expected a title in quotes"},
      {"puzzle logic\npuzzle logic", "2:1: a file holds one puzzle"});
}

TEST(in_names_even_where_they_are_never_reached) {
  EXPECT_ANSWERS(
      {"unknown colour in 1..2\ngiven true || color",
       "3:15: unknown name 'color'; did you mean 'colour'?"},
      {"for item in []: given iten", "2:23: unknown name 'iten'; did you mean 'item'?"},
      {"unknown h in ['red']\ngiven h == red", "3:12: unknown name 'red'; a string goes in quotes"},
      {"define f(a) = distnct(a)", "2:15: unknown function 'distnct'; did you mean 'distinct'?"},
      {"given [].lenght", "2:10: unknown property 'lenght'; did you mean 'length'?"},
      {"given knows(1, 2)", "2:7: 'knows' needs agents"},
      {"param n = 1\ngiven n(1)", "3:7: 'n' is not a function"},
      {"given sum", "2:7: 'sum' is a function"},
      {"given abs(1, 2)", "2:7: 'abs' cannot take 2 arguments; write abs(number)"},
      {"define f(a) = a\ngiven f()", "3:7: 'f' takes 1 argument, not 0"},
      {"define f(a, a) = a", "2:13: there is already a parameter 'a'"},
      {"define f(a) = g\ndefine g = f(1)", "3:12: 'f' is defined in terms of itself"},
      {"param x = 1\nunknown x in bool", "3:9: 'x' is already declared on line 2"},
      {"unknown x in 1..n\nparam n = 2", "2:17: 'n' is needed here, but not declared until line 3"},
      {"ask a = 1, a = 2", "2:16: 'a' is already asked"});
}

TEST(in_statements) {
  EXPECT_ANSWERS(
      {"announce true", "2:1: 'puzzle logic' has no 'announce'; that is for 'puzzle knowledge'"},
      {"repeat 2: unknown x in bool", "2:11: 'unknown' cannot stand in a loop"},
      {"repeat -1: given true", "2:8: the number of rounds must be an integer from 0 on, not -1"},
      {"for i in 3: given true", "2:10: expected a list, but found a number"},
      {"unknown x in 2..1", "2:14: this is empty"},
      {"unknown x in 9", "2:14: expected a range such as 1..9"},
      {"unknown x in [1/0]", "2:14: the values of an unknown cannot be undefined"},
      {"unknown (a, b) in [[1, 2], [3]]", "2:28: each row must be a list of 2 values"},
      {"unknown x in 1..2\nunknown y in 1..x", "3:17: the values of an unknown cannot depend on"},
      {"unknown x in 1..2\nfor i in 1..x: given true",
       "3:10: how often a loop runs cannot depend"});
}

TEST(in_the_kinds_of_values) {
  EXPECT_ANSWERS({"given 1 + 1", "2:7: expected a condition, but found a number"},
                 {"given !'a'", "2:8: expected a condition, but found a string"},
                 {"given [true]", "2:7: expected a condition, but found a list"},
                 {"ask 'a' * 2", "2:5: expected a number, but found a string"},
                 {"ask 'a' + [1]", "2:5: expected a string or a number, but found a list"},
                 {"ask 1 < 'a'", "2:5: a number and a string cannot be put in order"},
                 {"ask 1 in 2", "2:5: expected a list or a string after 'in'"},
                 {"ask 1 in 'a'", "2:5: expected a string to look for"},
                 {"ask 'a'..2", "2:5: expected a number at each end"},
                 {"ask sum(1)", "2:9: expected a list, but found a number"},
                 {"ask len(1)", "2:9: expected a list or a string"},
                 {"ask count(1, 1)", "2:5: expected a list or a string to count in"},
                 {"ask split(1, '')", "2:5: expected a string, but found a number"},
                 {"ask 1[0]", "2:5: expected a list before '['"},
                 {"ask [1][[0]]", "2:5: expected a number as the index"},
                 {"ask (1).length", "2:5: a number has no property 'length'"},
                 {"ask [1, 2][2]", "2:12: index 2 is out of range: the items count from 0 to 1"},
                 {"ask [][0]", "2:8: index 0 is out of range: the list is empty"},
                 {"ask [1][1/2]", "2:9: an index must be an integer, not 1/2"},
                 {"ask max([])", "2:5: an empty list has no greatest item"},
                 {"unknown x in 1..2\nask '' + x/2", "3:5: a fraction that depends on an unknown"});
}

TEST(about_agents) {
  EXPECT_ANSWERS(
      {KNOWLEDGE "Zoltan says true", "4:1: unknown agent 'Zoltan'"},
      {KNOWLEDGE "x sees x", "4:1: 'x' is already declared on line 2"},
      {KNOWLEDGE "x says true", "4:1: who says this cannot depend on an unknown"},
      {KNOWLEDGE "A[0] sees x", "4:1: A is one agent"},
      {KNOWLEDGE "c[0] sees x; c sees x", "4:14: c is an array of agents"},
      {KNOWLEDGE "c[1] sees x; c[0] says true", "4:14: expected an agent"},
      {KNOWLEDGE "A says true otherwise true", "4:23: only a box's statement"},
      {KNOWLEDGE "announce knows(x, true)", "4:16: expected an agent, but found a number"},
      {KNOWLEDGE "announce common(A, true)", "4:17: expected a list of agents"},
      {KNOWLEDGE "announce pooled([], true)", "4:17: a group needs at least one agent"},
      {KNOWLEDGE "where common([A for i in 0..x], true)", "4:14: who is in a group"});
}

static void keep_warning(void *listener, const diagnostic *warning) {
  buffer_add(listener, warning->message);
}

static const char *warnings_of(task *t, const char *text) {
  buffer *warnings = task_copy(t, &(buffer){.task = t}, 1, sizeof(buffer));
  task_terms_of(t)->warn = keep_warning;
  task_terms_of(t)->listener = warnings;
  answers_of(t, text_format(t, "unknown h[2] in ['green', 'red']\n%s", text));
  return buffer_text(warnings);
}

TEST(rows_taken_for_cells_and_strings_for_numbers_get_a_warning) {
  static const sample slips[] = {
      {"distinct(g)", "says only that its rows differ"},
      {"count(g, 1) == 1", "for its cells, write flatten(g)"},
      {"1 in g", "for its cells, write flatten(g)"},
      {"g[0][0] == '123'[0]", "int() reads the number"},
      {"'123'[0] != 1", "int() reads the number"},
      {"g[0][0] in ['1', '2']", "no item of [\"1\", \"2\"] is a number"},
      {"count(g[0], '1') == 1", "no item of g[0] is a string"},
      {"distinct(g[0], g[1]) && distinct([row for row in g]) && [1, 1] in g", ""},
      {"count(g, [1, 1]) == 1 && !('.' in [1, 2]) && !(3 in ['.', '1', 2])", ""},
  };
  for (const sample *s = slips; s < slips + COUNT_OF(slips); s++) {
    const char *heard =
        warnings_of(t, text_format(t, "unknown g[2][2] in 1..2\ngiven %s", s->text));
    if (*s->wanted)
      EXPECT_CONTAINS(heard, s->wanted);
    else
      EXPECT_TEXT(heard, "");
  }
}

TEST(a_likely_slip_gets_one_warning) {
  EXPECT_TEXT(warnings_of(t, "for i in 0..1: given h[i] != 'red' || h[i] == 'gren'"),
              "h[i] is never this string; did you mean 'green'?");
  EXPECT_TEXT(warnings_of(t, "given h != 'red'"), "h is a list, so it never equals a string");
  EXPECT_CONTAINS(warnings_of(t, "unknown x in [1..3]"), "a range is a list already");
  EXPECT_TEXT(warnings_of(t, "given h[0] == 'red' && [1..2, 3..4] != [(1..2)]"), "");
}
