// What expressions mean, as the language reference says.

#include "base/text.h"
#include "tests/frontends/lang/puzzles.h"
#include "tests/support/test.h"

static void expect_values(task *t, const sample *samples, size_t count) {
  for (size_t i = 0; i < count; i++)
    EXPECT_ANSWERS({text_format(t, "ask v = %s", samples[i].text),
                    text_format(t, "{'v':%s}", samples[i].wanted)});
}

#define EXPECT_VALUES(...)                                                                         \
  expect_values(t, (const sample[]){__VA_ARGS__}, COUNT_OF(((const sample[]){__VA_ARGS__})))

TEST(operators_bind_in_their_order) {
  EXPECT_VALUES({"2 ^ 3 ^ 2", "512"}, {"-2 ^ 2", "-4"}, {"2 * 7 % 4", "2"}, {"10 - 3 - 2", "5"},
                {"1 + 1..2 * 2", "[2,3,4]"}, {"3 in 1..2 + 1", "true"},
                {"true || false && false", "true"}, {"false -> false -> false", "true"},
                {"false -> true <-> false", "false"}, {"false <-> true ? 1 : 2", "2"},
                {"false ? 1 : false ? 2 : 3", "3"}, {"1 < 2 <= 2", "true"}, {"3 > 2 > 1", "true"},
                {"1 < 3 < 2", "false"}, {"[[1, 2], [3]][0][1]", "2"});
}

TEST(arithmetic_is_exact) {
  EXPECT_VALUES({"1/3 + 1/6", "'1/2'"}, {"0.1 + 0.2 == 0.3", "true"}, {"-7 // 2", "-4"},
                {"-1 % 5", "4"}, {"1 % -5", "-4"}, {"7/2 % 1", "'1/2'"}, {"0^0", "1"},
                {"2^-1", "'1/2'"}, {"2^64 + 1", "'18446744073709551617'"}, {"true + true", "2"},
                {"true == 1", "true"}, {"abs(-1/2)", "'1/2'"}, {"1/2..5/2", "[1,2]"},
                {"2^70 + 1 - 2^70 + 1", "2"});
}

TEST(what_is_undefined_makes_the_nearest_comparison_false) {
  EXPECT_VALUES({"1/0", "null"}, {"1/0 == 1", "false"}, {"1/0 != 1", "false"},
                {"!(1 % 0 == 1)", "true"}, {"4^(1/2) == 2", "false"}, {"0^-1 > 0 || true", "true"},
                {"(1 // 0 < 1) == false", "true"}, {"1 in [1, 1/0]", "false"},
                {"len([1/0]) == 1", "false"}, {"count([1, 1/0], 1) == 1", "false"},
                {"[1, 1/0][0]", "1"}, {"distinct([1, 1/0])", "false"}, {"true ? 1 : 1/0", "1"},
                {"1/0 ?: 5", "5"});
  EXPECT_ANSWERS({"unknown i in -1..2\ngiven !([5, 6][i] > 0)", "{'i':-1}{'i':2}"},
                 {"unknown i in 0..1\ngiven [[1], [1, 2]][i][1] != 7", "{'i':1}"},
                 {"unknown i in 0..1\ngiven (['b'][i] ?: 'a') < 'b'", "{'i':1}"},
                 {"unknown i in 0..3\ngiven 'abc'[i] != 'b'", "{'i':0}{'i':2}"});
}

TEST(lists_have_their_functions) {
  EXPECT_VALUES({"[i * j for i in 1..3 for j in 1..i if j != 2]", "[1,2,3,9]"},
                {"[[1], [2, 3], 'ab'][.length == 2]", "[[2,3],'ab']"}, {"[1, 2]['length']", "2"},
                {"[all([]), any([]), sum([]), len(3..1)]", "[true,false,0,0]"},
                {"[min([3, 1]), max(1, 7/2, 2)]", "[1,'7/2']"}, {"max(['b', 'a'])", "'b'"},
                {"count([true, false, true])", "2"}, {"count([1, 'a', 1], 1)", "2"},
                {"distinct([1, '1', 1/2])", "true"}, {"distinct(1, true)", "false"},
                {"distinct([[1, 2], [2, 1], [1, 2]])", "false"}, {"[1, [2]] == [1, [2]]", "true"});
}

TEST(strings_have_their_functions) {
  EXPECT_VALUES({"'a' + 1 + 2", "'a12'"}, {"1 + 2 + 'a' + true", "'3atrue'"},
                {"'ell' in 'hello'", "true"}, {"len('né\\ud83d\\ude00')", "3"},
                {"split('a,,b', ',')", "['a','','b']"}, {"split('né', '')", "['n','é']"},
                {"join([1, 'b'], '--')", "'1--b'"}, {"join([1/0], '')", "null"},
                {"count('AaaA É', 'aa') + count('É', 'é')", "3"}, {"count('a', '')", "0"},
                {"'' ?: 'b'", "'b'"}, {"'a\\tb'", "'a\\tb'"});
  EXPECT_ANSWERS({"unknown d[2] in 0..3\ngiven join(d, '-') == '3-1'", "{'d':[3,1]}"},
                 {"unknown p in bool\ngiven 'u' in '' + p", "{'p':true}"},
                 {"unknown n in 0..3\ngiven join(1..n, ',') == '1,2'", "{'n':2}"},
                 {"unknown s in ['a b', 'c']\ngiven len(split(s, ' ')) == 2", "{'s':'a b'}"});
}

TEST(equal_values_are_one_answer_however_they_came_about) {
  EXPECT_ANSWERS(
      {"unknown a, b in [2, 4]\nask v = a / b", "{'v':'1/2'}{'v':1}{'v':2}"},
      {"unknown a in 0..1\nunknown b in 1..2\ngiven a == 0\nask v = b / a", "{'v':null}"},
      {"unknown p[2] in bool\nask v = [1 for q in p if q]", "{'v':[]}{'v':[1]}{'v':[1,1]}"},
      {"unknown a in 0..3\nask v = a < 2 ? 'low' : [a][0] // 2", "{'v':1}{'v':'low'}"},
      {"unknown a in 0..3\nask v = 7", "{'v':7}"});
}

TEST(a_value_may_be_of_either_kind) {
  EXPECT_ANSWERS({"unknown v in [1, 'a', [2], true]\ngiven v in ['a', [2]]", "{'v':'a'}{'v':[2]}"},
                 {"unknown v in [2, true]\ngiven sum([v, v]) == 2", "{'v':true}"},
                 {"unknown v in [2, 'a']\ngiven v + v == 'aa'", "{'v':'a'}"},
                 {"unknown v in [2, 'a']\ngiven v in 1..9", "{'v':2}"});
}

TEST(fractions_of_unknowns_add_up_exactly) {
  EXPECT_ANSWERS({"unknown a, b, c in 1..6\ngiven 1/a + 1/b + 1/c == 1 && a <= b <= c",
                  "{'a':2,'b':3,'c':6}{'a':2,'b':4,'c':4}{'a':3,'b':3,'c':3}"},
                 {"unknown a in 0..2\ngiven sum([a/2, 1/a, 1/2]) == 2", "{'a':1}{'a':2}"});
}

#define TWO_AGENTS "puzzle knowledge\nunknown x in 0..1\nc[0] sees x\nc[1] sees nothing\n"

TEST(who_knows_and_what_was_known_may_be_any_value) {
  EXPECT_ANSWERS(
      {TWO_AGENTS "where knowsValue(c[x], x)", "{'x':0}"},
      {TWO_AGENTS "for a in [c[1]]: a sees x\nask v = knowsValue(c[1], x)", "{'v':true}"},
      {TWO_AGENTS "define who = [a for a in c if knowsValue(a, x)]\nreveal x\n"
                  "ask now = who, then = before(who), first = initially(who[len(who) - 1])",
       "{'now':['c[0]','c[1]'],'then':['c[0]'],'first':'c[0]'}"});
}
