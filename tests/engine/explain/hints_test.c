// What is forced and the fewest hints, against a list of all cases that uses only the recheck.

#include "tests/engine/explain/audit.h"

#include "base/text.h"
#include "base/vec.h"
#include "tests/support/test.h"

enum { UNKNOWNS = 4, VALUES = 3, CANDIDATES = 81 };

typedef struct solution {
  int64_t values[UNKNOWNS];
  const json_t *answer;
} solution;

typedef VEC(solution) solution_list;

static solution_list solve_naively(task *t, const puzzle *p) {
  solution_list found = {0};
  for (int code = 0; code < CANDIDATES; code++) {
    solution s = {0};
    for (int i = 0, rest = code; i < UNKNOWNS; i++, rest /= VALUES)
      s.values[i] = rest % VALUES;
    if (!p->kind->recheck(p->parsed, t, s.values))
      continue;
    s.answer = puzzle_answer(p, t, s.values);
    vec_push(t, &found, s);
  }
  return found;
}

// Whether the solutions with these values of the unknowns in `mask` have exactly one answer.
static bool leaves_one_answer(solution_list all, unsigned mask, const int64_t *values) {
  const json_t *answer = NULL;
  for (const solution *s = all.items; s < vec_end(&all); s++) {
    bool agrees = true;
    for (int i = 0; i < UNKNOWNS; i++)
      agrees &= !(mask >> i & 1U) || s->values[i] == values[i];
    if (agrees && answer && !json_equal(answer, s->answer))
      return false;
    answer = agrees ? s->answer : answer;
  }
  return answer != NULL;
}

static int fewest_hints(solution_list all) {
  int fewest = UNKNOWNS;
  for (unsigned mask = 0; mask < 1U << UNKNOWNS; mask++)
    for (size_t i = 0; i < all.count && __builtin_popcount(mask) < fewest; i++)
      if (leaves_one_answer(all, mask, all.items[i].values))
        fewest = __builtin_popcount(mask);
  return fewest;
}

static int unknown_of(const json_t *fact) {
  return json_string_value(json_object_get(fact, "variable"))[0] - 'a';
}

static void expect_fewest_hints(solution_list all, const json_t *told, const char *text) {
  const json_t *hints = json_object_get(told, "hints");
  int64_t values[UNKNOWNS] = {0};
  unsigned mask = 0;
  for (size_t i = 0; i < json_array_size(hints); i++) {
    const json_t *hint = json_array_get(hints, i);
    mask |= 1U << unknown_of(hint);
    values[unknown_of(hint)] =
        json_integer_value(json_array_get(json_object_get(hint, "values"), 0));
  }
  EXPECT_THAT(leaves_one_answer(all, mask, values), "the hints do not settle:\n%s", text);
  EXPECT_THAT(__builtin_popcount(mask) == fewest_hints(all), "fewer hints settle:\n%s", text);
  EXPECT(json_is_true(json_object_get(told, "fewest_hints")));
}

static void expect_forced(solution_list all, const json_t *told, const char *text) {
  const json_t *forced = json_object_get(told, "forced");
  unsigned allowed[UNKNOWNS] = {7, 7, 7, 7}, seen[UNKNOWNS] = {0};
  for (size_t i = 0; i < json_array_size(forced); i++) {
    const json_t *fact = json_array_get(forced, i), *values = json_object_get(fact, "values");
    allowed[unknown_of(fact)] = 0;
    for (size_t k = 0; k < json_array_size(values); k++)
      allowed[unknown_of(fact)] |= 1U << json_integer_value(json_array_get(values, k));
  }
  for (int i = 0; i < UNKNOWNS; i++) {
    for (size_t k = 0; k < all.count; k++)
      seen[i] |= 1U << all.items[k].values[i];
    EXPECT_THAT(allowed[i] == seen[i], "%c has other values in:\n%s", 'a' + i, text);
  }
}

TEST(random_ambiguous_puzzles_get_all_that_is_forced_and_the_fewest_hints) {
  static const char *const relations[] = {"<", "!=", "==", ">="};
  random_state dice = test_random();
  int ambiguous = 0;
  for (int round = 0; round < 100; round++) {
    buffer text = {.task = t};
    buffer_add(&text, "puzzle logic\nunknown a, b, c, d in 0..2\n");
    for (int count = random_between(&dice, 1, 3); count > 0; count--) {
      int x = random_between(&dice, 'a', 'd'), y = random_between(&dice, 'a', 'd');
      const char *relation = relations[random_between(&dice, 0, 3)];
      buffer_printf(&text, "given %c + %c %s %c + 1\n", x, y, relation,
                    random_between(&dice, 'a', 'd'));
    }
    buffer_add(&text, round % 2 ? "ask total = a + b * c - d\n" : "");
    const puzzle *p = audit_load(t, buffer_text(&text));
    const json_t *told = audit_json(t, p, (explain_options){0});
    if (!json_object_get(told, "hints"))
      continue;
    ambiguous++;
    expect_fewest_hints(solve_naively(t, p), told, buffer_text(&text));
    expect_forced(solve_naively(t, p), told, buffer_text(&text));
  }
  EXPECT(ambiguous >= 30);
}

static const json_t *explained(task *t, const char *text) {
  return audit_json(t, audit_load(t, text), (explain_options){0});
}

static const char *field_of(task *t, const json_t *told, const char *key) {
  return json_text(t, json_object_get(told, key));
}

TEST(with_too_many_cases_to_list_hints_still_settle_the_puzzle_but_claim_no_more) {
  const char *text = "puzzle logic\nunknown x, y, z[9] in 1..100\ngiven y == x + 1\ngiven z[0] > 5";
  const json_t *told = explained(t, text);
  EXPECT_INT(json_array_size(json_object_get(told, "hints")), 10);
  EXPECT(json_is_false(json_object_get(told, "fewest_hints")));
  const char *said = audit_text(t, text, (explain_options){0});
  EXPECT_CONTAINS(said, "- x ≠ 100 - y ≠ 1 - z[0] ≥ 6");
  EXPECT_CONTAINS(said, "Fewer might do.");
}

TEST(one_hint_is_found_and_the_answers_are_counted_though_they_are_too_many_to_list) {
  const json_t *told = explained(t, "puzzle logic\nunknown v[5] in 1..30\n"
                                    "for i in 0..3: given v[i] <= v[i + 1]");
  EXPECT_TEXT(field_of(t, told, "hint_lines"), "[\"given v[0] == 30\"]");
  EXPECT_TEXT(field_of(t, told, "count"), "278256"); // 34 choose 5
  EXPECT_TEXT(field_of(t, told, "complete"), "true");
}

TEST(a_hint_is_about_what_is_asked_unless_a_helper_saves_one) {
  const char *text = "puzzle logic\nunknown h, x, y in 1..3\ngiven x == h\n";
  EXPECT_CONTAINS(field_of(t, explained(t, text_format(t, "%sask x", text)), "hint_lines"), "x ==");
  text = "puzzle logic\nunknown h in 0..3\nunknown x, y in 0..1\ngiven 2 * x + y == h\nask x, y";
  EXPECT_CONTAINS(field_of(t, explained(t, text), "hint_lines"), "h ==");
}

TEST(the_lines_of_the_hints_can_be_pasted_to_leave_one_answer) {
  static const char *const puzzles[] = {
      "TWO+TWO=FOUR",
      "puzzle cryptarithm\nbase 16\nAB+AB=CD\nB>9",
      ("puzzle logic\nunknown (m, d) in [[\"May\", 15], [\"a \\\"b\", 16]]\n"
       "unknown c in [\"dark red\", \"blue\"]\nunknown g[2][2] in bool\nunknown x in -3..-2"),
  };
  for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
    const json_t *lines = json_object_get(explained(t, puzzles[i]), "hint_lines");
    const char *text = puzzles[i];
    for (size_t k = 0; k < json_array_size(lines); k++)
      text = text_format(t, "%s\n%s", text, json_string_value(json_array_get(lines, k)));
    EXPECT_TEXT(field_of(t, explained(t, text), "verdict"), "\"unique\"");
  }
}
