// Random rooms with random formulas, against trying every truth assignment and gem placement. A
// formula is made together with its value in each candidate, so nothing here parses or evaluates.

#include "base/text.h"
#include "tests/frontends/boxes/rooms.h"
#include "tests/support/test.h"

#include <string.h>

enum { BOXES = 3, ROOMS = 120 };
static const char *const names[BOXES] = {"blue", "white", "black"};

// Candidates are numbered in the order that cases are listed: by the gems, then by the truths.
typedef struct maker {
  task *task;
  random_state random;
  int sizes[BOXES], firsts[BOXES], total, candidates;
  int speaker;
} maker;

typedef struct formula {
  const char *text;
  int *values;
} formula;

static int pick(maker *m, int count) {
  return random_between(&m->random, 0, count - 1);
}

static int gems_in(const maker *m, int candidate) {
  return candidate >> m->total;
}

static int truth_of(const maker *m, int candidate, int box, int place) {
  return candidate >> (m->total - 1 - m->firsts[box] - place) & 1;
}

static int count_on(const maker *m, int candidate, int box, int wanted) {
  int count = 0;
  for (int i = 0; i < m->sizes[box]; i++)
    count += truth_of(m, candidate, box, i) == wanted;
  return count;
}

static int is_all(const maker *m, int candidate, int box, int wanted) {
  return m->sizes[box] && count_on(m, candidate, box, wanted) == m->sizes[box];
}

static formula blank_formula(maker *m, const char *text) {
  return (formula){text, NEW_ARRAY(m->task, int, (size_t)m->candidates)};
}

static formula random_box(maker *m) {
  static const char *const forms[] = {"blue",
                                      "white",
                                      "black",
                                      "this",
                                      "context.boxWithGems",
                                      "context.emptyBoxes[0]",
                                      "context.boxesWithoutGems[1]"};
  int form = pick(m, COUNT_OF(forms));
  formula f = blank_formula(m, forms[form]);
  for (int c = 0; c < m->candidates; c++) {
    int gems = gems_in(m, c);
    int boxes[] = {0, 1, 2, m->speaker, gems, gems == 0 ? 1 : 0, gems == 2 ? 1 : 2};
    f.values[c] = boxes[form];
  }
  return f;
}

static formula random_property(maker *m) {
  static const char *const forms[][2] = {
      {"isEmpty", "hasGems"},      {"hasNoGems", "notEmpty"},   {"empty", "isNotEmpty"},
      {"isAllFalse", "isAllTrue"}, {"isFalse", "isTrue"},       {"allIsFalse", "allIsTrue"},
      {"oneIsFalse", "oneIsTrue"}, {"twoIsFalse", "twoIsTrue"}, {"threeIsFalse", "threeIsTrue"},
      {"isMixed", "isMixed"}};
  int form = pick(m, COUNT_OF(forms));
  int wanted = pick(m, 2);
  formula f = random_box(m);
  f.text = text_format(m->task, "%s.%s", f.text, forms[form][wanted]);
  for (int c = 0; c < m->candidates; c++) {
    int box = f.values[c];
    if (form < 3)
      f.values[c] = (gems_in(m, c) == box) == wanted;
    else if (form < 6)
      f.values[c] = is_all(m, c, box, wanted);
    else if (form < 9)
      f.values[c] = form - 6 < m->sizes[box] && truth_of(m, c, box, form - 6) == wanted;
    else
      f.values[c] = count_on(m, c, box, 0) && count_on(m, c, box, 1);
  }
  return f;
}

static formula random_count(maker *m) {
  static const char *const forms[][2] = {
      {".falseCount", ".trueCount"},
      {".bools, false)", ".bools, true)"},
      {"context.falseStatementCount", "context.trueStatementCount"},
      {"context.falseBoxCount", "context.trueBoxCount"},
      {"context.allFalseBoxCount", "context.allTrueBoxCount"},
      {"len(context.emptyBoxes[.isFalse])", "len(context.emptyBoxes[.isTrue])"}};
  int form = pick(m, COUNT_OF(forms));
  int wanted = pick(m, 2);
  formula f = random_box(m);
  f.text = text_format(m->task, "%s%s%s", form == 1 ? "count(" : "", form < 2 ? f.text : "",
                       forms[form][wanted]);
  for (int c = 0; c < m->candidates; c++) {
    int count = 0;
    for (int box = 0; box < BOXES; box++)
      if (form < 3 && (form == 2 || box == f.values[c]))
        count += count_on(m, c, box, wanted);
      else if (form >= 3 && (form < 5 || box != gems_in(m, c)))
        count += is_all(m, c, box, wanted);
    f.values[c] = count;
  }
  return f;
}

static const char *const operators[] = {"+",  "-",  "*",  "==", "!=", "<",
                                        ">=", "&&", "||", "->", "<->"};
enum { FIRST_COMPARISON = 3, FIRST_CONNECTIVE = 7 };

static formula combine(maker *m, formula a, int op, formula b) {
  formula f = blank_formula(m, text_format(m->task, "(%s %s %s)", a.text, operators[op], b.text));
  for (int c = 0; c < m->candidates; c++) {
    int x = a.values[c];
    int y = b.values[c];
    int results[] = {x + y,  x - y,  x * y,  x == y,  x != y, x < y,
                     x >= y, x && y, x || y, !x || y, x == y};
    f.values[c] = results[op];
  }
  return f;
}

static formula random_condition(maker *m, int depth);

static formula random_number(maker *m, int depth) {
  int form = pick(m, depth ? 6 : 3);
  if (form < 2)
    return random_count(m);
  if (form == 3)
    return random_condition(m, depth - 1);
  int constant = pick(m, 3) + 1;
  formula f = form == 2 ? blank_formula(m, "") : random_number(m, depth - 1);
  if (form == 4)
    return combine(m, f, pick(m, FIRST_COMPARISON), random_number(m, depth - 1));
  f.text = form == 2 ? text_format(m->task, "%d", constant)
                     : text_format(m->task, "(-%s %% %d)", f.text, constant);
  for (int c = 0; c < m->candidates; c++)
    f.values[c] = form == 2 ? constant : (-f.values[c] % constant + constant) % constant;
  return f;
}

static formula random_condition(maker *m, int depth) {
  int form = pick(m, depth ? 6 : 1);
  if (form == 0)
    return random_property(m);
  formula a =
      form == 1 ? random_box(m) : (form == 2 ? random_number : random_condition)(m, depth - 1);
  if (form == 1)
    return combine(m, a, FIRST_COMPARISON + pick(m, 2), random_box(m));
  if (form == 2) {
    formula b = random_number(m, depth - 1);
    return combine(m, a, FIRST_COMPARISON + pick(m, 4), b);
  }
  if (form < 5) {
    formula b = random_condition(m, depth - 1);
    return combine(m, a, FIRST_CONNECTIVE + pick(m, 4), b);
  }
  a.text = text_format(m->task, "(!%s)", a.text);
  for (int c = 0; c < m->candidates; c++)
    a.values[c] = !a.values[c];
  return a;
}

static void add_statement(maker *m, buffer *text, int place, bool *refuted) {
  formula if_true = random_condition(m, 3);
  formula if_false = pick(m, 3) ? (formula){0} : random_condition(m, 1);
  buffer_printf(text, "%s says %s%s%s\n", names[m->speaker], if_true.text,
                if_false.text ? " otherwise " : "", if_false.text ? if_false.text : "");
  for (int c = 0; c < m->candidates; c++) {
    if (truth_of(m, c, m->speaker, place))
      refuted[c] |= !if_true.values[c];
    else
      refuted[c] |= if_false.values ? !if_false.values[c] : if_true.values[c];
  }
}

static const char *surviving_cases(const maker *m, const bool *refuted) {
  buffer out = {.task = m->task};
  for (int c = 0; c < m->candidates; c++) {
    if (refuted[c] || !(is_all(m, c, 0, 1) || is_all(m, c, 1, 1) || is_all(m, c, 2, 1)) ||
        !(is_all(m, c, 0, 0) || is_all(m, c, 1, 0) || is_all(m, c, 2, 0)))
      continue;
    for (int box = 0; box < BOXES; box++) {
      buffer_add(&out, box ? "/" : out.length ? " " : "");
      for (int i = 0; i < m->sizes[box]; i++)
        buffer_add(&out, truth_of(m, c, box, i) ? "T" : "F");
    }
    buffer_printf(&out, ":%s", names[gems_in(m, c)]);
  }
  return buffer_text(&out);
}

static bool check_room(maker *m) {
  task *t = m->task;
  m->total = 0;
  for (int box = 0; box < BOXES; box++) {
    m->firsts[box] = m->total;
    m->sizes[box] = (int[]){0, 1, 1, 1, 2, 2, 3}[pick(m, 7)];
    m->total += m->sizes[box];
  }
  m->candidates = BOXES << m->total;
  bool *refuted = NEW_ARRAY(t, bool, (size_t)m->candidates);
  buffer text = {.task = t};
  buffer_add(&text, "puzzle boxes\n");
  for (m->speaker = 0; m->speaker < BOXES; m->speaker++)
    for (int i = 0; i < m->sizes[m->speaker]; i++)
      add_statement(m, &text, i, refuted);
  const char *expected = surviving_cases(m, refuted);
  const char *link = rooms_to_link(t, buffer_text(&text));
  const char *forms[] = {buffer_text(&text), link, rooms_to_pzl(t, link)};
  for (size_t i = 0; i < COUNT_OF(forms); i++) {
    const char *found = rooms_cases(t, forms[i]);
    EXPECT_THAT(strcmp(found, expected) == 0, "%s\ngives %s\nnot %s", forms[i], found, expected);
  }
  return *expected;
}

TEST(random_rooms_have_the_cases_of_brute_force_as_files_and_as_links) {
  maker m = {.task = task_open(t), .random = test_random()};
  int solvable = 0;
  for (int i = 0; i < ROOMS; i++) {
    solvable += check_room(&m);
    task_reset(m.task);
  }
  EXPECT(solvable > ROOMS / 4);
}
