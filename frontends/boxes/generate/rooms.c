// Drafting is cheap, so every shard drafts the whole list in order and sees the same repeats to
// pass over. What is shared out, among shards and threads, is reading each puzzle back and solving
// it.

#include "frontends/boxes/generate/rooms.h"

#include "base/intern.h"
#include "base/os/pipeline.h"
#include "frontends/boxes/generate/draft.h"
#include "frontends/boxes/room.h"

typedef struct drafter {
  task *task;
  generation *generation;
  uint64_t count;
  int fewest, most; // statements on a box
  random_state random;
  intern *seen; // fingerprints
} drafter;

typedef struct item {
  uint64_t number;
  draft draft;
  const struct difficulty *rating;
} item;

static void *next_item(void *context, task *own) {
  drafter *d = context;
  task *scratch = task_open(own);
  for (size_t known; (known = intern_count(d->seen)) < d->count; task_reset(scratch)) {
    draft made = draft_puzzle(scratch, &d->random, d->fewest, d->most);
    bool is_new = intern_add(d->seen, &made.fingerprint, sizeof made.fingerprint) == known;
    if (is_new && known % d->generation->shards == d->generation->shard - 1)
      return task_copy(own, &(item){.number = known + 1, .draft = made}, 1, sizeof(item));
  }
  return NULL;
}

static void check_item(const void *context, task *own, void *argument) {
  const generation *g = ((const drafter *)context)->generation;
  item *made = argument;
  const void *parsed = NULL;
  const int64_t *values = g->only_case(g, own, made->draft.text, &parsed);
  if (!values || values[GEMS_VARIABLE] != made->draft.gems)
    fail(own, FAULT_INTERNAL, "a generated puzzle reads back with another answer: %s",
         made->draft.text);
  made->rating = g->rate(g, own, made->draft.text);
}

static bool deliver_item(void *context, void *argument) {
  const drafter *d = context;
  const item *made = argument;
  task_progress(d->task, "making puzzles", made->number, d->count);
  return d->generation->found(d->generation, made->draft.text, made->rating);
}

static const char *generate_rooms(task *t, generation *g) {
  const option_value *statements = option_given(&g->settings->options, "statements");
  drafter d = {.task = t,
               .generation = g,
               .count = g->count ? g->count : 1,
               .fewest = statements ? (int)statements->numbers.least : 1,
               .most = statements ? (int)statements->numbers.most : PARLOR_STATEMENTS,
               .random = {option_number(&g->settings->options, "seed")},
               .seen = intern_new(t)};
  // Hashed, so that no seed's numbers are another's a few steps on.
  d.random.seed = random_next(&d.random);
  pipeline_run(t, &(pipeline){&d, next_item, check_item, deliver_item}, g->jobs);
  return "";
}

static const option generator_table[] = {
    {"seed", OPTION_NUMBER, "N", "Boxes: which puzzles to make; the same seed gives the same ones",
     .range = {0, UINT64_MAX}},
    {"statements", OPTION_RANGE, "A..B", "Boxes: how many statements a box shows",
     .range = {1, PARLOR_STATEMENTS}},
    {0},
};

const generator room_generator = {"boxes", "room", generator_table, generate_rooms};
