// The generator of box puzzles. tests/cli/generate-boxes.sh reads a thousand of them back.

#include "base/intern.h"
#include "base/text.h"
#include "frontends/boxes/generate/draft.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

#include <string.h>

static json_t *generated(task *t, const char *fields) {
  return json_object_get(test_request(t, "{`do`:`generate`,`kind`:`boxes`,%s}", fields), "puzzles");
}

static const char *text_at(const json_t *puzzles, size_t index) {
  const char *text = json_string_value(json_object_get(json_array_get(puzzles, index), "puzzle"));
  return text ? text : "";
}

static size_t occurrences(const char *text, const char *part) {
  size_t count = 0;
  for (text = strstr(text, part); text; text = strstr(text + 1, part))
    count++;
  return count;
}

TEST(threads_do_not_change_the_puzzles) {
  json_t *alone = generated(t, "`seed`:5,`count`:20");
  EXPECT_INT(json_array_size(alone), 20);
  EXPECT(json_equal(alone, generated(t, "`seed`:5,`count`:20,`jobs`:4")));
}

TEST(shards_share_out_the_same_puzzles) {
  json_t *whole = generated(t, "`seed`:6,`count`:21");
  for (size_t shard = 0; shard < 3; shard++) {
    json_t *part = generated(t, text_format(t, "`seed`:6,`count`:21,`shard`:`%zu/3`", shard + 1));
    EXPECT_INT(json_array_size(part), 7);
    for (size_t i = 0; i < 7; i++)
      EXPECT_TEXT(text_at(part, i), text_at(whole, 3 * i + shard));
  }
}

TEST(another_seed_gives_other_puzzles) {
  json_t *first = generated(t, "`count`:5");
  json_t *second = generated(t, "`count`:5,`seed`:1");
  for (size_t i = 0; i < 5; i++)
    for (size_t j = 0; j < 5; j++)
      EXPECT(strcmp(text_at(first, i), text_at(second, j)) != 0);
}

TEST(each_box_has_the_statements_asked_for) {
  for (int statements = 1; statements <= 3; statements++) {
    json_t *puzzles = generated(t, text_format(t, "`count`:5,`statements`:%d", statements));
    for (size_t i = 0; i < 5; i++) {
      EXPECT_INT(occurrences(text_at(puzzles, i), "Blue: "), statements);
      EXPECT_INT(occurrences(text_at(puzzles, i), "White: "), statements);
      EXPECT_INT(occurrences(text_at(puzzles, i), "Black: "), statements);
    }
  }
}

TEST(passes_on_ratings_and_stops_when_told) {
  json_t *puzzles = generated(t, "`count`:40,`limit`:2,`rate`:true");
  EXPECT_INT(json_array_size(puzzles), 2);
  EXPECT_CONTAINS(test_field(t, json_array_get(puzzles, 1), "difficulty"), "{\"grade\":");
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
