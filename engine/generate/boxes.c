// Drafting is cheap, so every shard drafts the whole list in order and sees the same repeats to
// pass over. What is shared out, among shards and threads, is reading each puzzle back and solving
// it.

#include "engine/generate/boxes.h"

#include "base/intern.h"
#include "base/pipeline.h"
#include "engine/generate/draft.h"
#include "engine/search.h"
#include "frontends/boxes/room.h"

#include <string.h>

typedef struct generator {
  task *task;
  box_request request;
  random_state random;
  intern *seen; // fingerprints
} generator;

typedef struct item {
  uint64_t number;
  draft draft;
  const char *rating;
} item;

static void *next_item(void *context, task *own) {
  generator *g = context;
  const box_request *request = &g->request;
  task *scratch = task_open(own);
  for (size_t known; (known = intern_count(g->seen)) < request->count; task_reset(scratch)) {
    draft d = draft_puzzle(scratch, &g->random, request->fewest, request->most);
    bool is_new = intern_add(g->seen, &d.fingerprint, sizeof d.fingerprint) == known;
    if (is_new && known % request->shards == request->shard - 1)
      return task_copy(own, &(item){.number = known + 1, .draft = d}, 1, sizeof(item));
  }
  return NULL;
}

static void check_item(const void *context, task *own, void *argument) {
  const generator *g = context;
  item *made = argument;
  source *text = NEW(own, source);
  *text =
      (source){.name = "<generated>", .text = made->draft.text, .length = strlen(made->draft.text)};
  const puzzle *p = puzzle_load(own, text, NULL);
  outcome result = search(own, p, &(query){.most = 2, .show = 1});
  if (result.cut_short)
    fail_with(own, result.cut_short);
  if (findings_verdict(&result.found) != VERDICT_UNIQUE ||
      result.found.cases[0][GEMS_VARIABLE] != made->draft.gems)
    fail(own, FAULT_INTERNAL, "a generated puzzle reads back with another answer: %s", text->text);
  made->rating = g->request.rate ? g->request.rate(own, p) : NULL;
}

static bool deliver_item(void *context, void *argument) {
  const generator *g = context;
  const item *made = argument;
  task_progress(g->task, "making puzzles", made->number, g->request.count);
  return g->request.found(g->request.context, made->number, made->draft.text, made->rating);
}

void generate_boxes(task *t, const box_request *request) {
  generator g = {t, *request, {request->seed}, intern_new(t)};
  // Hashed, so that no seed's numbers are another's a few steps on.
  g.random.seed = random_next(&g.random);
  g.request.fewest = request->fewest ? request->fewest : 1;
  g.request.most = request->most ? request->most : PARLOR_STATEMENTS;
  if (!request->shards)
    g.request.shard = g.request.shards = 1;
  pipeline_run(t, &(pipeline){&g, next_item, check_item, deliver_item}, request->jobs);
}
