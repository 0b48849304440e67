// Every step follows from what it cites, in the examples and in random puzzles of each kind.

#include "tests/engine/explain/audit.h"

#include "base/text.h"
#include "tests/support/test.h"

#include <glob.h>
#include <string.h>

static void expect_sound(task *parent, const char *text, const char *why) {
  task *t = task_open(parent);
  const puzzle *p = audit_load(t, text);
  const json_t *told = audit_json(t, p, (explain_options){.why = why});
  const char *flaw = audit(t, p, told);
  flaw = *flaw ? flaw : audit_citations(t, told);
  EXPECT_THAT(!*flaw, "%s, with --why %s, in:\n%s", flaw, why ? why : "(none)", text);
  task_close(t);
}

static void free_paths(void *paths) {
  globfree(paths);
}

// A step of these has 15! or 10^10 cases to try. Smaller puzzles of both sorts are audited.
static bool is_beyond_brute_force(const char *name) {
  return strstr(name, "sudoku-16") || strstr(name, "slitherlink") ||
         strstr(name, "self-describing");
}

TEST(a_number_that_describes_itself_is_explained_soundly) {
  expect_sound(t,
               "puzzle logic\nunknown digit[4] in 0..3\n"
               "for i in 0..3: given digit[i] == count(digit, i)",
               NULL);
}

TEST(loops_regions_and_circuits_are_explained_soundly) {
  static const char *const puzzles[] = {
      "unknown a[3][2], d[2][3] in bool\ngiven loop(a, d)\ngiven a[0][0] && a[2][1] && a[1][0]",
      "unknown a[2][3], d[1][4] in bool\ngiven loop(a, d)\ngiven a[0][0] && a[1][2]",
      ("unknown on[3][3] in bool\ngiven connected(on)\ngiven on[0][0] && on[0][2]\n"
       "given !on[0][1] && !on[1][1]"),
      "unknown next[4] in 0..3\ngiven circuit(next)\ngiven next[0] == 2\ngiven next[1] != 0",
  };
  for (size_t i = 0; i < COUNT_OF(puzzles); i++)
    expect_sound(t, text_format(t, "puzzle logic\n%s", puzzles[i]), NULL);
}

TEST(the_examples_are_explained_soundly) {
  glob_t *paths = NEW(t, glob_t);
  REQUIRE(glob(PROJECT_ROOT "/examples/*.pzl", 0, NULL, paths) == 0);
  task_defer(t, free_paths, paths);
  size_t explained = 0;
  for (size_t i = 0; i < paths->gl_pathc; i++) {
    const source *text = test_file(t, paths->gl_pathv[i] + strlen(PROJECT_ROOT "/"));
    if (!puzzle_kind(t, text)->wording || is_beyond_brute_force(text->name))
      continue;
    expect_sound(t, text->text, NULL);
    explained++;
  }
  EXPECT(explained >= 5);
}

TEST(well_known_cryptarithms_are_explained_soundly) {
  static const char *const puzzles[] = {
      "SEND+MORE=MONEY", "FORTY+TEN+TEN=SIXTY", "TO+GO=OUT",   "HERE=COMES-SHE",
      "ABCD*4=DCBA",     "PI*R*R=AREA",         "PI*R^2=AREA", "AB/BC=C",
      "AA+B=CD;A*A=A",   "TWO+TWO=FOUR",        "AB+AB=ABCD",  "HE^H=SHE",
      "1?+A=A0;A<3",     "AB*BA-C=ACA+2*B",
  };
  for (size_t i = 0; i < COUNT_OF(puzzles); i++)
    expect_sound(t, puzzles[i], NULL);
}

TEST(the_audit_notices_a_step_that_cites_too_little_or_claims_too_much) {
  const puzzle *p = audit_load(t, "TO+GO=OUT");
  json_t *whole = audit_json(t, p, (explain_options){0});
  json_t *steps = json_object_get(whole, "steps");
  json_array_clear(json_object_get(json_array_get(steps, 1), "constraints"));
  EXPECT_TEXT(audit(t, p, whole), "step 2 does not follow from what it cites");
  json_array_remove(steps, 0);
  EXPECT_TEXT(audit(t, p, whole), "step 1 uses a fact that no earlier step derives");
  json_array_clear(steps);
  EXPECT_TEXT(audit(t, p, whole), "the steps stop short of the conclusion");
}

TEST(exam_sums_with_several_answers_are_worked_to_one) {
  static const struct {
    const char *sum;
    size_t answers;
  } exams[] = {{"RIGHT+RIGHT=WRONG", 11}, {"WRONG+WRONG=RIGHT", 21}, {"SWIM+WEAR=RELAX", 16}};
  for (size_t i = 0; i < COUNT_OF(exams); i++) {
    const puzzle *p = audit_load(t, exams[i].sum);
    const json_t *told = audit_json(t, p, (explain_options){0});
    const json_t *worked = json_object_get(told, "worked");
    EXPECT_TEXT(audit(t, p, told), "");
    EXPECT(json_is_true(json_object_get(json_array_get(worked, 0), "choice")));
    EXPECT(!strstr(json_text(t, worked), "computer search"));
    EXPECT_INT(json_array_size(json_object_get(told, "all_solutions")), exams[i].answers);
  }
}

static const char *pick(random_state *dice, const char *const *options, size_t count) {
  return options[random_between(dice, 0, (int)count - 1)];
}

#define PICK(dice, ...)                                                                            \
  pick(dice, (const char *[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

// The number with a letter for each digit, and now and then the wrong one.
static void add_word(buffer *out, random_state *dice, int number, int base) {
  if (number >= base)
    add_word(out, dice, number / base, base);
  int digit = random_between(dice, 0, 25) ? number % base : random_between(dice, 0, base - 1);
  buffer_add_character(out, 'A' + digit);
}

TEST(random_cryptarithms_are_explained_soundly) {
  random_state dice = test_random();
  for (int round = 0; round < 60; round++) {
    int base = random_between(&dice, 2, 6), total = random_between(&dice, 1, base * base * base);
    bool product = round % 4 == 0;
    buffer text = {.task = t};
    buffer_printf(&text, "puzzle cryptarithm\nbase %d\n%s", base,
                  PICK(&dice, "", "", "", "allow leading-zeros\n", "forbid zero-words\n"));
    size_t first = text.length;
    add_word(&text, &dice, total, base);
    for (int more = product ? 1 : random_between(&dice, 1, 2); more > 0; more--) {
      int number = random_between(&dice, 1, product ? base * base : base * base * base);
      total = product ? total * number : total + number;
      buffer_add(&text, product ? "*" : "+");
      add_word(&text, &dice, number, base);
    }
    buffer_add(&text, "=");
    add_word(&text, &dice, total, base);
    const char *why =
        text_format(t, "%c=%d", text.bytes[first], random_between(&dice, 0, base - 1));
    expect_sound(t, buffer_text(&text), round % 3 ? NULL : why);
  }
}

static const char *box_condition(task *t, random_state *dice, int depth) {
  if (depth == 0 || random_between(dice, 0, 1))
    return text_format(t, "%s.%s", PICK(dice, "blue", "white", "black", "this"),
                       PICK(dice, "hasGems", "isEmpty", "isAllTrue", "isAllFalse"));
  const char *first = box_condition(t, dice, depth - 1), *sign = PICK(dice, "&&", "||", "==");
  return text_format(t, "(%s %s %s)", first, sign, box_condition(t, dice, depth - 1));
}

TEST(random_box_puzzles_are_explained_soundly) {
  static const char *const colours[] = {"blue", "white", "black"};
  random_state dice = test_random();
  for (int round = 0; round < 150; round++) {
    buffer text = {.task = t};
    buffer_printf(&text, "puzzle boxes\n%s",
                  PICK(&dice, "", "", "", "rules none\n", "given !blue.hasGems\n"));
    for (size_t box = 0; box < COUNT_OF(colours); box++)
      for (int count = random_between(&dice, 1, 2); count > 0; count--) {
        buffer_printf(&text, "%s says %s", colours[box], box_condition(t, &dice, 2));
        buffer_add(&text, random_between(&dice, 0, 9) ? "\n" : " otherwise true\n");
      }
    expect_sound(t, buffer_text(&text), round % 3 ? NULL : colours[round / 3 % 3]);
  }
}

static const char *clue(task *t, random_state *dice, int depth) {
  const char *a = PICK(dice, "a", "b", "c", "d"), *b = PICK(dice, "a", "b", "c", "d");
  int number = random_between(dice, 1, 6);
  switch (random_between(dice, 0, depth > 0 ? 8 : 6)) {
  case 0:
    return PICK(dice, "p", "!p", "distinct([a, b, c, d])", "distinct([a, b + 1, c + 2])");
  case 1:
    return text_format(t, "%s %s %s", a, PICK(dice, "<", "!=", ">="), b);
  case 2:
    return text_format(t, "%s + 2 * %s == c + %d", a, b, number);
  case 3:
    return text_format(t, "%s %s %s <= %d", a, PICK(dice, "*", "//", "%", "^"), b, number);
  case 4:
    return text_format(t, "[2, 4, %s, 1][%s] != %d", a, b, number);
  case 5:
    return text_format(t, "(p ? %s : 2) + %s == %d", a, b, number);
  case 6:
    return text_format(t, "%s != %d", a, number);
  default:
    a = clue(t, dice, depth - 1);
    b = PICK(dice, "||", "->", "<->");
    return text_format(t, "(%s) %s (%s)", a, b, clue(t, dice, depth - 1));
  }
}

TEST(random_logic_puzzles_are_explained_soundly) {
  random_state dice = test_random();
  for (int round = 0; round < 150; round++) {
    buffer text = {.task = t};
    buffer_add(&text, "puzzle logic\nunknown a, b, c in 1..4\nunknown d in [1, 2, 3, 5]\n"
                      "unknown p in bool\n");
    for (int count = random_between(&dice, 2, 7); count > 0; count--)
      buffer_printf(&text, "given %s\n", clue(t, &dice, 2));
    buffer_add(&text, PICK(&dice, "", "", "ask a, p\n", "ask total = a + b\n"));
    expect_sound(t, buffer_text(&text), round % 3 ? NULL : "a=2,p=true");
  }
}
