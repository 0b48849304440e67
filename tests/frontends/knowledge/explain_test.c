// What explanations and graphs say. The worlds and counts in them were worked out on paper.

#include "base/text.h"
#include "tests/frontends/knowledge/puzzles.h"
#include "tests/support/test.h"

#include <string.h>

#define NEIGHBOURS "unknown a, b in 0..9\ngiven abs(a - b) == 1\nA sees a\nB sees b\n"
#define BITS "unknown p, q in bool\nA sees p\nB sees q\n"

static const puzzle *example(task *t, const char *name) {
  return puzzle_load(t, test_file(t, text_format(t, "examples/%s.pzl", name)), NULL);
}

static const char *told(task *t, const char *text) {
  return knowledge_explained(t, knowledge_puzzle(t, text), (explain_options){0});
}

static const char *why(task *t, const puzzle *p, const char *candidate) {
  return knowledge_explained(t, p, (explain_options){.why = candidate});
}

static const char *why_in(task *t, const char *text, const char *candidate) {
  return why(t, knowledge_puzzle(t, text), candidate);
}

static const char *field(task *t, const json_t *object, const char *name) {
  return json_text(t, json_object_get(object, name));
}

// Lines

TEST(a_line_is_summed_up_by_what_the_agents_see) {
  json_t *all = knowledge_explained_json(t, example(t, "sum-product"), (explain_options){0});
  json_t *step = json_array_get(json_object_get(all, "steps"), 1);
  EXPECT_INT(json_integer_value(json_object_get(step, "before")), 1712);
  EXPECT_INT(json_integer_value(json_object_get(step, "left")), 145);
  EXPECT_CONTAINS(field(t, step, "seen"),
                  "\"agent\":\"S\",\"count\":10,\"values\":[11,17,23,27,29,35,37,41,47,53]");
}

TEST(few_worlds_are_listed) {
  const char *text = knowledge_explained(t, example(t, "cheryl"), (explain_options){0});
  EXPECT_CONTAINS(text, "It rules out (July,14) and (August,14). Take (July,14): Bernard sees 14");
  EXPECT_CONTAINS(text, "That leaves (July,16), (August,15) and (August,17).");
  EXPECT_CONTAINS(text, "What Albert sees, month, must be July or August.");
  EXPECT_CONTAINS(text, "One world is left, and in it month = July and day = 16.");
}

TEST(the_setting_has_the_domains_params_and_givens) {
  const char *text = told(t, "param n = 2\nunknown x, y in 1..n\nunknown c in [\"red\", \"tan\"]\n"
                             "unknown g[1] in [2, 5]\ngiven \"Ordered\": x < y\nA sees nothing");
  EXPECT_CONTAINS(text, "written (x,y,c,g). Each of x and y is a whole number from 1 to 2. The "
                        "unknown c is red or tan. Each item of g is 2 or 5. Here n = 2.");
  EXPECT_CONTAINS(text, "\"Ordered\". That leaves 4 worlds: (1,2,red,[2]), (1,2,red,[5]),");
}

TEST(many_agents_are_summed_up_by_what_is_asked) {
  const char *text = knowledge_explained(t, example(t, "muddy-children"), (explain_options){0});
  EXPECT_CONTAINS(text, "child[0] sees muddy but for muddy[0].");
  EXPECT_CONTAINS(text, "child[9] sees FFFFFFFFF?, which by now can only be FFFFFFFFFT");
  EXPECT_CONTAINS(text, "What is asked, howMany, must be 4.");
  EXPECT_CONTAINS(text, "210 worlds are left, but they all agree that howMany = 4.");
}

TEST(a_reveal_splits_the_worlds) {
  const char *text = told(t, BITS "reveal p <-> q\nreveal true\nwhere p && q");
  EXPECT_CONTAINS(text, "splits the 4 worlds into 2 groups");
  EXPECT_CONTAINS(text, "The agents do not know this, but we do.");
  EXPECT_CONTAINS(text, "After line 5, it can only be (true,true).");
  EXPECT_CONTAINS(told(t, BITS "reveal 1"), "nobody learns anything");
}

TEST(a_long_explanation_loses_its_middle_on_a_page_but_not_in_json) {
  const puzzle *p = knowledge_puzzle(t, "unknown x in 1..61\nA sees nothing\n"
                                        "for i in 1..60: announce x > i");
  const char *text = knowledge_explained(t, p, (explain_options){0});
  EXPECT_CONTAINS(text, "The next 20 lines leave 21 worlds. 41. announce x > 41");
  EXPECT_CONTAINS(text, "After line 4 (i = 60), it can only be 61.");
  json_t *all = knowledge_explained_json(t, p, (explain_options){0});
  EXPECT_INT(json_array_size(json_object_get(all, "steps")), 60);
}

TEST(each_agent_has_a_view_of_the_answer_at_each_line) {
  json_t *all = knowledge_explained_json(t, example(t, "sum-product"), (explain_options){0});
  static const int counts[2][5] = {{2, 2, 1, 1, 1}, {7, 7, 7, 1, 1}};
  for (size_t agent = 0; agent < 2; agent++) {
    json_t *moments =
        json_object_get(json_array_get(json_object_get(all, "views"), agent), "moments");
    for (size_t i = 0; i < 5; i++)
      EXPECT_INT(json_integer_value(json_object_get(json_array_get(moments, i), "count")),
                 counts[agent][i]);
  }
}

// Endings

TEST(a_conflict_has_only_the_lines_that_it_needs) {
  EXPECT_CONTAINS(told(t, "unknown x in 1..9\nannounce x > 5\nannounce x != 7\nwhere x < 3"),
                  "none of them can be spared: - announce x > 5 [line 3] - where x < 3 [line 5] ");
  EXPECT_CONTAINS(told(t, "unknown x in 1..9\ngiven x != 7\ngiven x > 5\ngiven x < 3"),
                  "none of them can be spared: - given x > 5 [line 4] - given x < 3 [line 5] ");
  EXPECT_CONTAINS(told(t, NEIGHBOURS "announce a > 1\nannounce a == b"),
                  "This line alone leaves no world: - announce a == b [line 7] ");
}

TEST(several_answers_come_with_what_is_forced_and_the_fewest_hints) {
  const char *text = told(t, "unknown x, y, z in 1..2\nannounce z == 2");
  EXPECT_CONTAINS(text, "One has x = 1, y = 1 and z = 2, and another x = 1, y = 2 and z = 2.");
  EXPECT_CONTAINS(text, "In all of them z = 2. 2 hints, and no fewer, would");
  EXPECT_CONTAINS(told(t, "unknown x, y in 1..2\nannounce x <= y"),
                  "One hint would make the puzzle well-posed: that x = 2,");
}

TEST(cases_lists_every_world_with_its_fate) {
  const puzzle *p = knowledge_puzzle(t, "unknown x in 1..2\nannounce x > 1");
  explain_options every = {.cases = true};
  EXPECT_CONTAINS(knowledge_explained(t, p, every), "1 ruled out by line 3 2 a solution");
  EXPECT_CONTAINS(field(t, knowledge_explained_json(t, p, every), "candidates"),
                  "{\"values\":{\"x\":2},\"contradicts\":null,");
}

// Witnesses

TEST(the_witness_is_a_world_that_the_speaker_cannot_rule_out) {
  const char *text = why(t, example(t, "sum-product"), "x=4,y=12");
  EXPECT_CONTAINS(text, "It passes line 10, P says \"I don't know the numbers\": P sees 48");
  EXPECT_CONTAINS(text, "(4,12) is ruled out by line 11, S says \"I knew that\": at the start, S "
                        "sees 16, which could be 5 + 11, and then P would have known");
}

TEST(a_value_is_unknown_by_two_worlds_that_differ_in_it) {
  EXPECT_CONTAINS(
      why_in(t, "unknown x in 1..9\nA sees nothing\nA says knowsValue(A, x > 8)", "x=1"),
      "A sees nothing, which leaves open 1 or 9, so A does not know the value");
}

TEST(what_is_not_common_knowledge_has_a_chain_of_doubts) {
  const char *text = NEIGHBOURS "announce common([A, B], a > 0 && b > 0)";
  EXPECT_CONTAINS(
      why_in(t, text, "a=2,b=3"),
      "A cannot rule out (2,1), where B cannot rule out (0,1), and then a = 0 and b = 1");
  EXPECT_CONTAINS(why_in(t, text, "a=6,b=7"),
                  "(4,3), where after 2 more such steps B cannot rule out (0,1)");
  EXPECT_CONTAINS(why_in(t, NEIGHBOURS "announce common([A, B], a != b)", "a=2,b=3"),
                  "no chain of doubts among A and B");
}

TEST(a_witness_names_the_fact_that_is_known_or_false) {
  EXPECT_CONTAINS(why_in(t, NEIGHBOURS "A says b >= 3", "a=4,b=3"), "so A knows that b >= 3.");
  EXPECT_CONTAINS(why_in(t, NEIGHBOURS "A says b % 4 > 1", "a=4,b=3"),
                  "which could be (4,5), and then b = 5, which makes b % 4 > 1 false.");
  const char *hats = "unknown h[2] in [\"red\", \"tan\"]\ngiven h[0] != h[1]\nA sees h[0]\n"
                     "announce possible(A, h[1] == \"red\")";
  EXPECT_CONTAINS(why_in(t, hats, "h[0]=red"), "so A knows that h[1] == tan.");
  EXPECT_CONTAINS(
      why_in(t, "unknown c in [\"a\", \"b\", \"c\"]\nA sees c\nA says c != \"b\"", "c=a"),
      "so A knows that c != b.");
}

TEST(other_operators_have_witnesses_too) {
  EXPECT_CONTAINS(why_in(t, BITS "announce pooled([A, B], p && q)", "p=true,q=true"),
                  "A and B pool what they see, which leaves only (true,true)");
  const char *after = BITS "announce after(q, knows(A, q))";
  EXPECT_CONTAINS(why_in(t, after, "p=true,q=true"), "the announcement would leave 2 worlds");
  EXPECT_CONTAINS(why_in(t, after, "p=true,q=false"), "could not be made, since q = false");
  EXPECT_CONTAINS(why_in(t, BITS "reveal q\nA says q", "p=true,q=true"),
                  "everyone learns that it is true.");
  EXPECT_CONTAINS(why(t, example(t, "cheryl"), "month=July,day=16"),
                  "so Bernard does not know; and as things are now, Bernard sees 16");
}

TEST(a_candidate_may_be_partial_or_no_world_at_all) {
  const puzzle *p = example(t, "sum-product");
  EXPECT_CONTAINS(why(t, p, "x=4"), "That fits 91 worlds, and none lasts longer than (4,13).");
  EXPECT_CONTAINS(why(t, p, "x=4 y==13"), "it is a solution");
  EXPECT_CONTAINS(why(t, p, "x + y = 8 + 9; x = 4"), "it is a solution");
  EXPECT_CONTAINS(why(t, p, "x=5,y=4"), "ruled out before anyone speaks, by line 7");
  EXPECT_CONTAINS(why_in(t, "unknown x in 1..9\ngiven x > 1\ngiven x > 5", "x=3"),
                  "It meets line 3, given x > 1. It is ruled out before anyone speaks, by line 4");
  EXPECT_CONTAINS(why(t, p, "x=1"), "not among the values that the unknowns can take");
  EXPECT_CONTAINS(why(t, example(t, "muddy-children"), "muddy=TTFFFFFFFF"),
                  "TTFFFFFFFF is ruled out by line 10 (round 2)");
  EXPECT_CONTAINS(why(t, example(t, "dining-cryptographers"), "private=false"),
                  "None of the worlds that are left gives that answer.");
}

// Graphs

static const char *graph(task *t, const puzzle *p, const char *candidate) {
  return p->kind->graph(p->parsed, t, &(explain_options){.why = candidate});
}

static size_t occurrences(const char *text, const char *part) {
  size_t count = 0;
  for (; (text = strstr(text, part)); text++)
    count++;
  return count;
}

TEST(the_graph_has_an_edge_style_per_agent_and_a_shade_per_line) {
  const char *dot = graph(t, example(t, "cheryl"), NULL);
  EXPECT_INT(occurrences(dot, "style=solid"), 3 + 1 + 1 + 3 + 1); // by month, and one in the key
  EXPECT_INT(occurrences(dot, "style=dashed"), 4 + 1);
  EXPECT_INT(occurrences(dot, "#f5f5f5"), 5 + 1);
  EXPECT_CONTAINS(dot, "[label=\"(July,16)\", fillcolor=\"#8fd694\"]");
}

TEST(a_large_graph_shows_the_surroundings_of_one_world) {
  const char *dot = graph(t, example(t, "sum-product"), "x=4,y=12");
  EXPECT_CONTAINS(dot, "40 of the 2304 worlds, around (4,12)");
  EXPECT_CONTAINS(dot, "\"(5,11)\"");
  EXPECT_CONTAINS(dot, "\"(6,8)\"");
  EXPECT_CONTAINS(graph(t, example(t, "sum-product"), NULL), "around (4,13)");
}

TEST(edges_that_a_reveal_cuts_are_faint) {
  const char *dot = graph(t, knowledge_puzzle(t, BITS "reveal q"), NULL);
  EXPECT_INT(occurrences(dot, "40\", style=solid"), 2);
  EXPECT_INT(occurrences(dot, "40\", style=dashed"), 0);
}

TEST(a_users_text_stays_text_in_the_graph) {
  const puzzle *p = knowledge_puzzle(t, "unknown s in [\"\\\"]; x [\\\\N &lt;\\u001b\\n\", \"b\"]");
  EXPECT_CONTAINS(graph(t, p, NULL), "[label=\"\\\"]; x [\\\\N &amp;lt;\\\\u001b\\\\n\",");
}
