// Known puzzles in random headings, bullets, choices, rules and remarks. The result must be the
// clean one, or a refusal.

#include "base/text.h"
#include "engine/search.h"
#include "tests/support/test.h"

#include <string.h>

enum { ROUNDS = 400, SPEAKERS = 3 };

typedef struct known {
  const char *names[SPEAKERS], *noun, *says[SPEAKERS];
  const char *prose[3];     // that it needs, or for the Parlor that it may have
  const char *questions[3]; //
  const char *answer;
} known;

static const known puzzles[] = {
    {{"Blue", "White", "Black"},
     " box",
     {"The gems are in this box", "This box is empty", "The blue box has the gems"},
     {"", "", ""},
     {"Where are the gems?", "Which one do I open?", "Which box holds the gems?"},
     "{\"gems\":\"black\"}"},
    {{"Blue", "White", "Black"},
     " box",
     {"The black box is true", "The blue box is empty", "The gems are in this box"},
     {"There will always be at least one box which displays only true statements.",
      "There will always be at least one box which displays only false statements.",
      "Only one box has a prize within. The other 2 are always empty."},
     {"Where are the gems?", "So which is it?", "Can you find the gems?"},
     "{\"gems\":\"white\"}"},
    {{"Gold", "Silver", "Lead"},
     " casket",
     {"The ring is in this casket", "The ring is not here", "The ring is not in the gold casket"},
     {"A ring is in one of three caskets.", "At most one inscription is true.", ""},
     {"Where is the ring?", "Which casket should you choose?", "Find the ring."},
     "{\"gems\":\"silver\"}"},
    {{"Door 1", "Door 2", "Door 3"},
     "",
     {"The car is behind door 2", "The car is not behind this door", "Door 1 hides the car"},
     {"Behind one of three doors is a car.", "Exactly two signs are true.", ""},
     {"Which door hides the car?", "Where is it?", "Behind which door is the car?"},
     "{\"gems\":\"1\"}"},
    {{"Ann", "Bo", "Cy"},
     "",
     {"Bo is a knave", "Cy is a knave", "Ann and Bo are both knaves"},
     {"Knights always tell the truth and knaves always lie.", "You meet Ann, Bo and Cy.", ""},
     {"Who is what?", "Who are the knights?", "Decide who is a knight and who is a knave."},
     "{\"Ann\":\"knave\",\"Bo\":\"knight\",\"Cy\":\"knave\"}"},
};

static const char *const openings[] = {"",
                                       "",
                                       "Puzzle 12",
                                       "Hi all, I am stuck.",
                                       "Q3 (b)",
                                       "# Monday",
                                       "**A riddle for the weekend**",
                                       "Day 41",
                                       "Exercise 2.7 [4 marks]",
                                       "Help, please!"};
static const char *const closings[] = {"",
                                       "",
                                       "Thanks in advance!",
                                       "Source: an old magazine, 1974",
                                       "Good luck.",
                                       "(Posted by kim, 2 days ago)",
                                       "Answer: see page 88",
                                       "I keep going round in circles.",
                                       "Explain your reasoning."};
static const char *const choices[] = {"", "", "\nA) the first\nB) the second\nC) the third",
                                      "\n(a) I cannot tell (b) none of these"};
static const char *const bullets[] = {"", "", "- ", "* ", "• ", "> ", "  "};
static const char *const breaks[] = {"\n", "\n", "\n\n", " ", "\r\n"};

// What goes before a name, between it and its statement, and after that.
static const char *const layouts[][3] = {
    {"", ": ", "."},     {"", ": ", ""},         {"**", ":** ", "."},      {"", " - ", "."},
    {"", ": \"", ".\""}, {"", " says, “", ".”"}, {"", " says that ", "."}, {"", ":\n", "."},
    {"| ", " | ", " |"}, {"", "\t", ""},         {"[", "] ", "."},         {"", " says '", "'."},
};

#define ANY(list) ((list)[random_between(random, 0, (int)COUNT_OF(list) - 1)])

static void add_prose(buffer *out, random_state *random, const known *k) {
  const char *between = ANY(breaks), *bullet = *between == ' ' ? "" : ANY(bullets);
  for (size_t i = 0; i < COUNT_OF(k->prose) && *k->prose[i]; i++)
    buffer_printf(out, "%s%s%s", bullet, k->prose[i], between);
}

static const char *wrapped(task *t, random_state *random, const known *k) {
  buffer out = {.task = t};
  buffer_printf(&out, "%s\n", ANY(openings));
  bool prose_first = random_between(random, 0, 2);
  if (prose_first)
    add_prose(&out, random, k);
  buffer_add(&out, "\n");
  const char *const *layout = ANY(layouts), *between = ANY(breaks);
  const char *bullet = *between == ' ' ? "" : ANY(bullets);
  const char *noun = random_between(random, 0, 1) ? k->noun : "";
  for (size_t i = 0; i < SPEAKERS; i++)
    buffer_printf(&out, "%s%s%s%s%s%s%s%s", bullet, layout[0], k->names[i], noun, layout[1],
                  k->says[i], layout[2], between);
  buffer_add(&out, random_between(random, 0, 1) || *between == ' ' ? "\n" : "");
  if (!prose_first)
    add_prose(&out, random, k);
  if (random_between(random, 0, 1)) {
    buffer_add(&out, ANY(k->questions));
    buffer_add(&out, ANY(choices));
  }
  buffer_printf(&out, "\n%s", ANY(closings));
  return buffer_text(&out);
}

typedef struct trial {
  const char *text, *answer;
} trial;

static void solve(task *t, void *argument) {
  const trial *v = argument;
  const puzzle *p = puzzle_load(t, test_source(t, v->text), NULL);
  findings found = search(t, p, &(query){.show = UINT64_MAX}).found;
  json_t *answer = json_keep(t, json_object());
  if (found.kept == 1)
    p->kind->answer(p->parsed, t, found.cases[0], answer);
  if (strcmp(json_text(t, answer), v->answer) != 0)
    fail(t, FAULT_INTERNAL, "%zu answers, and not just %s", found.kept, v->answer);
}

TEST(a_wrapped_puzzle_gives_the_clean_result_or_is_refused) {
  random_state random = test_random();
  task *scratch = task_open(t);
  size_t refused = 0;
  for (size_t i = 0; i < ROUNDS; i++, task_reset(scratch)) {
    const known *k = &puzzles[i % COUNT_OF(puzzles)];
    trial v = {wrapped(scratch, &random, k), k->answer};
    if (task_try(scratch, solve, &v))
      continue;
    refused++;
    EXPECT_THAT(task_failure(scratch)->fault == FAULT_INPUT, "%s\n%s", v.text,
                task_failure(scratch)->message);
  }
  EXPECT_THAT(refused < ROUNDS / 10, "%zu were refused", refused);
}
