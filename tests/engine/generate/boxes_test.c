// The generator of box puzzles. tests/cli/generate-boxes.sh reads a thousand of them back.

#include "base/intern.h"
#include "base/text.h"
#include "engine/generate/boxes.h"
#include "engine/generate/draft.h"
#include "tests/support/test.h"

#include <string.h>

enum { MOST_PUZZLES = 40 };

typedef struct harvest {
  task *task;
  const char *texts[MOST_PUZZLES], *ratings[MOST_PUZZLES]; // by number, from 0
  size_t count, stop_after;
} harvest;

static bool keep(void *context, uint64_t number, const char *text, const char *rating) {
  harvest *h = context;
  EXPECT(!h->texts[number - 1]);
  h->texts[number - 1] = text_format(h->task, "%s", text);
  h->ratings[number - 1] = rating ? text_format(h->task, "%s", rating) : NULL;
  return ++h->count != h->stop_after;
}

static void gather(harvest *into, box_request request) {
  request.found = keep;
  request.context = into;
  generate_boxes(into->task, &request);
}

static void expect_same(const harvest *a, const harvest *b) {
  EXPECT_INT(a->count, b->count);
  for (size_t i = 0; i < a->count && i < b->count; i++)
    EXPECT_TEXT(a->texts[i], b->texts[i]);
}

static size_t occurrences(const char *text, const char *part) {
  size_t count = 0;
  for (text = strstr(text, part); text; text = strstr(text + 1, part))
    count++;
  return count;
}

TEST(threads_do_not_change_the_puzzles) {
  harvest alone = {.task = t}, together = {.task = t};
  gather(&alone, (box_request){.seed = 5, .count = 20});
  gather(&together, (box_request){.seed = 5, .count = 20, .jobs = 4});
  EXPECT_INT(alone.count, 20);
  expect_same(&alone, &together);
}

TEST(shards_share_out_the_same_puzzles) {
  harvest whole = {.task = t}, parts = {.task = t};
  gather(&whole, (box_request){.seed = 6, .count = 20});
  for (uint64_t shard = 1; shard <= 3; shard++)
    gather(&parts, (box_request){.seed = 6, .count = 20, .shard = shard, .shards = 3});
  expect_same(&whole, &parts);
}

TEST(another_seed_gives_other_puzzles) {
  harvest first = {.task = t}, second = {.task = t};
  gather(&first, (box_request){.seed = 0, .count = 5});
  gather(&second, (box_request){.seed = 1, .count = 5});
  for (size_t i = 0; i < first.count; i++)
    for (size_t j = 0; j < second.count; j++)
      EXPECT(strcmp(first.texts[i], second.texts[j]) != 0);
}

TEST(each_box_has_the_statements_asked_for) {
  for (int statements = 1; statements <= 3; statements++) {
    harvest h = {.task = t};
    gather(&h, (box_request){.count = 5, .fewest = statements, .most = statements});
    for (size_t i = 0; i < h.count; i++) {
      EXPECT_INT(occurrences(h.texts[i], "Blue: "), statements);
      EXPECT_INT(occurrences(h.texts[i], "White: "), statements);
      EXPECT_INT(occurrences(h.texts[i], "Black: "), statements);
    }
  }
}

static const char *quote_text(task *t, const puzzle *p) {
  return text_format(t, "%s", p->text->text);
}

TEST(passes_on_ratings_and_stops_when_told) {
  harvest h = {.task = t, .stop_after = 2};
  gather(&h, (box_request){.count = MOST_PUZZLES, .rate = quote_text});
  EXPECT_INT(h.count, 2);
  EXPECT_TEXT(h.ratings[1], h.texts[1]);
}

TEST(drafts_vary_and_favour_no_box) {
  random_state random = test_random();
  intern *lines = intern_new(t);
  size_t answers[3] = {0};
  for (size_t i = 0; i < 600; i++) {
    draft d = draft_puzzle(t, &random, 1, 3);
    answers[d.gems]++;
    const char *first = strchr(d.text, ' ');
    intern_add(lines, first, strcspn(first, "\n"));
  }
  EXPECT(intern_count(lines) > 120);
  for (size_t box = 0; box < 3; box++)
    EXPECT_THAT(answers[box] > 120, "box %zu has the gems %zu times", box, answers[box]);
}
