// Statements, and the forms in which people type them.

#include "base/text.h"
#include "engine/puzzle.h"
#include "frontends/logic/logic.h"
#include "tests/frontends/lang/puzzles.h"
#include "tests/support/test.h"

TEST(unknowns_take_each_value_once) {
  EXPECT_ANSWERS(
      {"unknown x in [5, 1, 5]", "{'x':1}{'x':5}"},
      {"unknown s in ['b', 'a', 'b']", "{'s':'b'}{'s':'a'}"},
      {"unknown p in [true, false]", "{'p':false}{'p':true}"},
      {"unknown p in [true]", "{'p':true}"},
      {"unknown q in [1/2, 0.5, 2]\ngiven q * 2 == 1", "{'q':'1/2'}"},
      {"unknown n in 10^20..10^20 + 2\ngiven n % 3 == 0", "{'n':'100000000000000000002'}"},
      {"unknown n in 1..5/2", "{'n':1}{'n':2}"},
      {"unknown a[2][1], b[0] in 7..7", "{'a':[[7],[7]],'b':[]}"},
      {"unknown (m, d) in [['May', 1], ['June', 2], ['May', 1]]\ngiven d < 2", "{'m':'May','d':1}"},
      {"given true", "{}"}, {"given 1 > 2", ""});
}

TEST(arguments_are_substituted) {
  EXPECT_ANSWERS({"define at(i, v) = i < 1 ? v : 0\nask v = at(5, [1][5])", "{'v':0}"},
                 {"define f(a) = [a for i in 0..1]\nask v = [f(i) for i in [7]]", "{'v':[[7,7]]}"},
                 {"ask v = n() + n\ndefine n = 2", "{'v':4}"},
                 {"define sum = 3\nask v = sum([sum, 1])", "{'v':4}"},
                 {"define abs(a) = 0\nask v = abs(5)", "{'v':0}"});
}

TEST(loops_run_all_their_statements) {
  EXPECT_ANSWERS(
      {"unknown x in 0..4\nfor i in 0..1: given x != i; where x != 4 - i", "{'x':2}"},
      {"unknown x in 1..1\nrepeat 0: given false", "{'x':1}"},
      {"unknown a[2] in 0..1\nfor i in 0..1: given i > 0 -> a[i - 1] < a[i]", "{'a':[0,1]}"},
      {"unknown g[2][2] in 0..1\nfor r in g: for c in r: given c > 0; given r[0] == c",
       "{'g':[[1,1],[1,1]]}"},
      {"unknown a[2] in 3..3\nfor i in 0..1: ask a[i], n = i",
       "{'a[0]':3,'n (i = 0)':0,'a[1]':3,'n (i = 1)':1}"});
}

TEST(an_ask_without_a_name_is_named_by_its_text) {
  EXPECT_ANSWERS({"ask 1+ 2, 'a b' = 4", "{'1+ 2':3,'a b':4}"}, {"ask 1 +\n  2", "{'1 + 2':3}"});
}

TEST(takes_what_editors_and_mathematicians_write) {
  EXPECT_ANSWERS(
      {"  puzzle logic\n  unknown x in 1..3 # note\n\n  given x\n  # why\n    > 2;", "{'x':3}"},
      {"unknown größe ∈ 1..9\ngiven “a”: größe × 2 ≥ 17 ∧ ¬(größe ≠ 9)", "{'größe':9}"},
      {"ask\xc2\xa0v = [\n1,\n2,\n]\xe2\x80\x8b", "{'v':[1,2]}"},
      {"puzzle logic 'T'; 'label': given 1 === 1; ask v = 1 !== 1", "{'v':false}"},
      {"unknown e\xcc\x81 in 1..1\nask v = \xc3\xa9", "{'v':1}"});
}

static const logic_puzzle *logic_of(task *t, const char *text, const settings *changes) {
  return puzzle_load(t, test_source(t, text_format(t, "puzzle logic\n%s", text)), changes)->parsed;
}

static const char *clues_of(task *t, const char *text) {
  const logic_puzzle *p = logic_of(t, text_format(t, "unknown x[3] in 0..9\n%s", text), NULL);
  buffer out = {.task = t};
  for (size_t i = 0; i < p->clues.count; i++)
    buffer_printf(&out, "%s: %s|", p->clues.items[i].name, p->clues.items[i].sentence);
  return buffer_text(&out);
}

TEST(clues_are_named_by_line_and_turn) {
  EXPECT_TEXT(clues_of(t, "given 'Low': x[0] < 5\ngiven x[0]>1 && x[1]>1"),
              "line 3: Low|line 4, part 1: x[0] > 1|line 4, part 2: x[1] > 1|");
  EXPECT_TEXT(
      clues_of(t, "for i in [1]: given x[i] < x[i + 1]; given any([x[i] > 0 for i in [i]])"),
      "line 3, part 1 (i = 1): x[1] < x[2]|"
      "line 3, part 2 (i = 1): any([x[i] > 0 for i in [1]])|");
  EXPECT_TEXT(clues_of(t, "repeat 1: for d in [x[2]]: for s in ['a']: given d != len(s)"),
              "line 3 (round 1, d = x[2], s = \"a\"): x[2] != len(\"a\")|");
  EXPECT_TEXT(clues_of(t, "'All': repeat 1: repeat 1: given true"),
              "line 3 (round 1, round 1): All|");
  EXPECT_CONTAINS(clues_of(t, "for d in x: given d > 0"), "line 3 (d = x[1]): x[1] > 0|");
  EXPECT_TEXT(clues_of(t, "for l in [0..99]: given x[0] in l"), "line 3 (l number 1): x[0] in l|");
}

TEST(settings_replace_params_also_in_the_text) {
  const assignment params[] = {{"n", "2+1"}, {"s", "dark red"}};
  const logic_puzzle *p =
      logic_of(t, "param n = 1 # size\nparam m = n * 2\nparam s = 'a'\nask m, s",
               &(settings){.params = params, .param_count = 2});
  EXPECT_TEXT(value_text(t, p->program->asks.items[0].value), "6");
  EXPECT_TEXT(program_to_pzl(p->program, t),
              "puzzle logic\nparam n = 2 + 1 # size\nparam m = n * 2\n"
              "param s = \"dark red\"\nask m, s\n");
}

TEST(a_candidate_is_typed_as_an_answer_is_shown) {
  const program *p =
      logic_of(t, "unknown m in ['May']\nunknown r[2] in 1..2\nask total = sum(r)", NULL)->program;
  EXPECT_TEXT(expr_text(t, program_candidate(p, t, "m=May, r=[2,a],r[0]=-1,total=3")),
              "m == \"May\" && r == [2, \"a\"] && r[0] == -1 && sum(r) == 3");
}

static const char *shown(task *t, const char *text) {
  const program *p = logic_of(t, text, NULL)->program;
  page *out = page_new(t, PAGE_PLAIN);
  program_answer_show(p, t, program_answer(p, t, NULL), out);
  return page_take(out);
}

TEST(arrays_are_shown_as_tables) {
  EXPECT_TEXT(shown(t, "ask a = 1/2, b = [1, 2], c = [[1], [2, 3]]"),
              "a = 1/2, b = [1, 2], c = [[1], [2, 3]]\n");
  EXPECT_TEXT(shown(t, "ask n = 1, g = [[1, 20], [300, 4]]"), "n = 1\ng =\n    1  20\n  300   4\n");
  EXPECT_TEXT(shown(t, "ask hat = ['red', 'blue'], pet = ['zebra', 'ox']"),
              "hat =  red    blue\npet =  zebra  ox\n");
  EXPECT_TEXT(shown(t, "ask c = [[[1]], [[2]]]"), "c[0] =\n  1\nc[1] =\n  2\n");
}

TEST(the_recheck_refuses_a_value_that_an_unknown_cannot_take) {
  const puzzle *p =
      puzzle_load(t, test_source(t, "puzzle logic\nunknown a in [1, 3]\nunknown b in 0..1"), NULL);
  EXPECT(p->kind->recheck(p->parsed, t, (int64_t[]){3, 1}));
  EXPECT(!p->kind->recheck(p->parsed, t, (int64_t[]){2, 1}));
  EXPECT(!p->kind->recheck(p->parsed, t, (int64_t[]){3, 2}));
}

TEST(loops_take_patterns_and_conditions) {
  EXPECT_ANSWERS(
      {"unknown x in 1..4\nfor (a, b) in [[1, 2], [1, 3]]: given x != a && x != b", "{'x':4}"},
      {"unknown x in 0..3\nfor i in 0..3 if i != 2: given x != i", "{'x':2}"},
      {"unknown x in 0..3\nfor i in 0..3: if i != 2: given x != i", "{'x':2}"},
      {"unknown p[2][2] in 0..1\nfor (a, b) in p: given a < b", "{'p':[[0,1],[0,1]]}"},
      {"ask v = [a * b for (a, b) in [[2, 3], [4, 5]]]", "{'v':[6,20]}"},
      {"for (a, b) in [[1]]: given a < b", "2:5: these are 2 names"},
      {"unknown x in 0..1\nif x == 0: given false", "3:4: whether a statement counts"},
      {"unknown x in 0..1\nclue 'at ' + x: x == 0", "3:6: a label cannot depend"});
}

TEST(lists_are_sliced_flattened_and_multiplied) {
  EXPECT_ANSWERS(
      {"ask a = [1, 2, 3][1..2], b = 'hello'[1..3], c = [1][1..0]", "{'a':[2,3],'b':'ell','c':[]}"},
      {"ask v = flatten([[1, [2]], [], 3])", "{'v':[1,[2],3]}"},
      {"ask a = product([]), b = product([2, 1/4, 6]), c = int('-12'), d = int(-7/2)",
       "{'a':1,'b':3,'c':-12,'d':-3}"},
      {"unknown i in 0..2\ngiven product([2, 3, 5][0..i]) == 6", "{'i':1}"},
      {"ask v = [1, 2][1..2]", "2:16: index 2 is out of range"},
      {"ask v = int('1x')", "2:13: \"1x\" is not an integer"});
}

TEST(the_words_for_setters_are_still_names) {
  EXPECT_ANSWERS(
      {"unknown minimize, maximize, clue, loop, int, product, flatten, connected, circuit in 1..1\n"
       "given clue == loop\nask v = minimize + maximize + int + product + flatten + connected",
       "{'v':6}"},
      {"define product(a, b) = a + b\ndefine loop(a) = a\nask v = loop(product(2, 3))", "{'v':5}"},
      {"puzzle knowledge\nunknown x in 1..1\nclue sees x\nminimize sees x\nclue says x == 1",
       "{'x':1}"});
}

TEST(a_graph_that_does_not_fit_is_refused) {
  EXPECT_ANSWERS(
      {"given connected([true], [[0, 1]])", "2:25: an edge ends at 1, but there is 1 node"},
      {"given connected([true], [[0, 0]], [])", "2:35: there is 1 edge, but this list has 0"},
      {"given loop([[0, -1]], [true])", "2:12: an edge cannot end at -1"},
      {"given loop([[0]], [true])", "2:12: an edge is a pair of indices"},
      {"unknown x in 0..1\ngiven loop([[0, x]], [true])", "3:12: the edges cannot depend"},
      {"unknown a[2][2], d[2][2] in bool\ngiven loop(a, d)", "3:7: the grids do not fit"},
      {"unknown p in bool\nminimize p ? 'a' : 1",
       "3:10: expected a number, but found a number or a string"},
      {"unknown x in 0..1\nminimize x\nmaximize x", "4:1: a puzzle has one objective"});
}
