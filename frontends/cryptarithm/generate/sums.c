// The caller's thread walks through the choices of addends and results and sieves them, which takes
// nanoseconds each. The few that are left go in batches to the solver's threads, as the very text
// that is printed, so a find is a puzzle that `check` has passed.

#include "frontends/cryptarithm/generate/sums.h"

#include "base/os/pipeline.h"
#include "base/text.h"
#include "frontends/cryptarithm/generate/sieve.h"
#include "frontends/cryptarithm/puzzle.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A batch ends early when few sums pass the sieve, so that a find never waits long to be written.
enum { BATCH_SUMS = 16, BATCH_STEPS = 1 << 18, PROGRESS_SCALE = 1000000 };

typedef struct sum_request {
  const source *words;  // the list; or else NULL, and
  uint64_t doubly_true; // the number words up to this, in sums that are true as written
  const char *result;   // if not NULL, the only result
  size_t fewest, most;  // addends
  bool all_digits;      // the solution uses every digit
  crypt_rules rules;
} sum_request;

typedef struct search_state {
  task *task;
  generation *generation;
  const sum_request *request;
  word_list list;
  size_t addable;          // the first so many words of the list
  const list_word *result; // the only one, or NULL
  bool repeats;
  sieve *sieve;

  // The addends in hand, as places in the list that never fall.
  size_t size, depth; // how many there are to be, and how many are chosen
  size_t chosen[SUM_ADDENDS_MAX];
  const list_word *addends[SUM_ADDENDS_MAX];
  uint64_t masks[SUM_ADDENDS_MAX + 1], totals[SUM_ADDENDS_MAX + 1]; // of the first so many
  uint64_t choices;                                                 // made so far, by all shards
  const list_word *next_result, *end_result;                        // left to try with them

  uint64_t sieved, solved;
} search_state;

typedef struct batch {
  size_t count;
  struct candidate {
    const char *text;
    const struct difficulty *rating;
    bool well_posed;
  } sums[BATCH_SUMS];
  double progress;
} batch;

// Choosing

static int compare_values(const void *value, const void *word) {
  uint64_t a = *(const uint64_t *)value, b = ((const list_word *)word)->value;
  return (a > b) - (a < b);
}

static void offer_results(search_state *s) {
  const list_word *words = s->list.words.items, *only = s->result;
  if (s->request->doubly_true) {
    only = bsearch(&s->totals[s->size], words, s->addable, sizeof *words, compare_values);
    if (!only || (s->result && only != s->result))
      return;
  }
  s->next_result = only ? only : words;
  s->end_result = only ? only + 1 : words + s->addable;
  sieve_set_addends(s->sieve, s->addends, s->size);
}

// Number words rise in value, so once one is too great the rest are too.
static bool is_past_the_end(const search_state *s, size_t place) {
  uint64_t most = s->result ? s->result->value : s->request->doubly_true;
  size_t left = s->size - s->depth;
  return place + (s->repeats ? 1 : left) > s->addable ||
         s->totals[s->depth] + left * s->list.words.items[place].value > most;
}

// One step of a depth-first walk, which turns back where the words so far have too many letters.
static void choose(search_state *s) {
  size_t *place = &s->chosen[s->depth];
  if (is_past_the_end(s, *place)) {
    if (s->depth > 0) {
      s->chosen[--s->depth]++;
    } else {
      s->size++;
      *place = 0;
    }
    return;
  }
  const list_word *word = s->addends[s->depth] = &s->list.words.items[*place];
  s->masks[s->depth + 1] = s->masks[s->depth] | word->mask;
  s->totals[s->depth + 1] = s->totals[s->depth] + word->value;
  bool fits = word != s->result && sieve_has_room(s->sieve, s->masks[s->depth + 1]);
  if (fits && s->depth + 1 < s->size) {
    s->chosen[++s->depth] = *place + !s->repeats;
    return;
  }
  ++*place;
  if (fits && s->choices++ % s->generation->shards + 1 == s->generation->shard)
    offer_results(s);
}

// The number of ways to choose `count` addends from the words at `place` and after it.
static double ways(const search_state *s, size_t place, size_t count) {
  double words = place < s->addable ? (double)(s->addable - place) : 0;
  double product = 1;
  for (size_t i = 0; i < count && product > 0; i++)
    product *= (s->repeats ? words + (double)i : words - (double)i) / (double)(i + 1);
  return product;
}

static double share_done(const search_state *s) {
  double all = 0, left = 0;
  for (size_t size = s->request->fewest; size <= s->request->most; size++) {
    all += ways(s, 0, size);
    left += size > s->size ? ways(s, 0, size) : 0;
  }
  for (size_t i = 0; s->size <= s->request->most && i <= s->depth; i++)
    left += ways(s, s->chosen[i] + (i < s->depth), s->size - i);
  return all > left ? 1 - left / all : 0;
}

static bool is_addend(const search_state *s, const list_word *word) {
  for (size_t i = 0; i < s->size; i++)
    if (s->addends[i] == word)
      return true;
  return false;
}

// Numbers are added from the greatest down, as setters write them.
static const char *write_sum(const search_state *s, task *t, const list_word *result) {
  buffer text = {.task = t};
  for (size_t i = 0; i < s->size; i++) {
    buffer_add(&text, s->addends[s->request->doubly_true ? s->size - 1 - i : i]->text);
    buffer_add(&text, i + 1 < s->size ? "+" : "=");
  }
  buffer_add(&text, result->text);
  return buffer_text(&text);
}

static void *next_batch(void *context, task *own) {
  search_state *s = context;
  if (s->size > s->request->most)
    return NULL;
  task_check(s->task);
  batch *b = NEW(own, batch);
  for (int step = 0; step < BATCH_STEPS && b->count < BATCH_SUMS && s->size <= s->request->most;
       step++) {
    if (s->next_result == s->end_result) {
      choose(s);
      continue;
    }
    const list_word *result = s->next_result++;
    s->sieved++;
    if (sieve_passes(s->sieve, result) && !is_addend(s, result))
      b->sums[b->count++].text = write_sum(s, own, result);
  }
  b->progress = share_done(s);
  return b;
}

// Judging

static bool uses_every_digit(const cryptarithm *sum, const int64_t *values) {
  uint64_t used = 0;
  for (size_t i = 0; i < sum->unknowns.count; i++)
    used |= UINT64_C(1) << values[i];
  return __builtin_popcountll(used) == sum->rules.base;
}

static void judge_batch(const void *context, task *own, void *item) {
  const search_state *s = context;
  const generation *g = s->generation;
  batch *b = item;
  task *scratch = task_open(own);
  for (struct candidate *c = b->sums; c < b->sums + b->count; c++) {
    const void *sum = NULL;
    const int64_t *values = g->only_case(g, scratch, c->text, &sum);
    c->well_posed = values && (!s->request->all_digits || uses_every_digit(sum, values));
    if (c->well_posed)
      c->rating = g->rate(g, own, c->text);
    task_reset(scratch);
  }
}

static bool deliver_batch(void *context, void *item) {
  search_state *s = context;
  const batch *b = item;
  s->solved += b->count;
  for (const struct candidate *c = b->sums; c < b->sums + b->count; c++)
    if (c->well_posed && !s->generation->found(s->generation, c->text, c->rating))
      return false;
  task_progress(s->task, "searching for sums", (uint64_t)(b->progress * PROGRESS_SCALE),
                PROGRESS_SCALE);
  return true;
}

static void gather_words(search_state *s) {
  const sum_request *request = s->request;
  if (request->words)
    words_read(&s->list, request->words);
  else
    words_count_to(&s->list, request->doubly_true,
                   request->rules.shared_digits ? SIZE_MAX : (size_t)request->rules.base);
  s->addable = s->list.words.count;
  if (!request->result)
    return;
  size_t index = words_add(&s->list, request->result);
  s->result = &s->list.words.items[index];
  s->masks[0] = s->result->mask;
  if (request->doubly_true && !s->result->value)
    fail(s->task, FAULT_INPUT, "%s is no number up to %" PRIu64 " with few enough letters",
         s->result->text, request->doubly_true);
}

static sum_request request_from(task *t, const options *given) {
  const option_value *words = option_given(given, "words");
  const option_value *addends = option_given(given, "addends");
  if (!words == !option_given(given, "doubly_true"))
    fail(t, FAULT_INPUT, "'generate sums' needs either --words FILE or --doubly-true N");
  return (sum_request){.words = words ? words->content : NULL,
                       .doubly_true = option_number(given, "doubly_true"),
                       .result = option_string(given, "result"),
                       .fewest = addends ? (size_t)addends->numbers.least : 2,
                       .most = addends ? (size_t)addends->numbers.most : 3,
                       .all_digits = option_given(given, "all_digits"),
                       .rules = crypt_rules_with((crypt_rules){.base = 10}, given)};
}

const char *generate_sums(task *t, generation *g) {
  const options *given = &g->settings->options;
  sum_request request = request_from(t, given);
  search_state *s = NEW(t, search_state);
  *s = (search_state){.task = t,
                      .generation = g,
                      .request = &request,
                      .list.task = t,
                      .repeats = option_given(given, "repeats") || request.doubly_true,
                      .size = request.fewest};
  gather_words(s);
  s->sieve = sieve_new(t, &s->list, &request.rules, request.all_digits);
  pipeline_run(t, &(pipeline){s, next_batch, judge_batch, deliver_batch}, g->jobs);
  return text_format(t, "sieved:    %" PRIu64 "\nsolved:    %" PRIu64 "\n", s->sieved, s->solved);
}
