// The C library's door. Each call is a request. A handle has three lifetimes: its own, the loaded
// puzzle's, and that of the last call's results.

#include "pzlsat.h"

#include "base/decode.h"
#include "base/text.h"
#include "engine/puzzle.h"
#include "engine/request.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct answer {
  const char *json;
  assignment *values;
  size_t value_count;
} answer;

// What is needed to parse the puzzle again. Every call does, since one that is cut short may leave
// a parsed puzzle with its tables half made, and parsing costs little beside solving.
typedef struct loaded {
  task *task;
  request request;
} loaded;

typedef struct results {
  task *task;
  loaded offered; // becomes the loaded puzzle if it parses
  const char *reply;
  const diagnostic *failure;
  pzlsat_verdict verdict;
  answer *answers;
  size_t answer_count;
} results;

struct pzlsat {
  task *root;
  double timeout;
  atomic_int interrupted;
  loaded loaded;
  results last;
};

// The arguments of whichever call is being made.
typedef struct call {
  pzlsat *handle;
  void (*work)(task *t, struct call *c);
  const char *text;
  size_t size;
  assignment param;
  uint64_t *count;
  FILE *stream;
} call;

const char *pzlsat_version(void) {
  return PZLSAT_RELEASE;
}

pzlsat *pzlsat_new(void) {
  pzlsat *handle = calloc(1, sizeof *handle);
  if (handle)
    handle->root = task_new(&(task_terms){.interrupt = &handle->interrupted});
  if (handle && handle->root)
    return handle;
  free(handle);
  return NULL;
}

void pzlsat_free(pzlsat *handle) {
  if (handle)
    task_close(handle->root);
  free(handle);
}

void pzlsat_set_timeout(pzlsat *handle, double seconds) {
  handle->timeout = seconds;
}

void pzlsat_interrupt(pzlsat *handle) {
  handle->interrupted = 1;
}

static void work_in_new_task(task *root, void *argument) {
  call *c = argument;
  c->handle->last.task = task_open(root);
  c->work(c->handle->last.task, c);
}

static pzlsat_status perform(call *c) {
  pzlsat *handle = c->handle;
  results *last = &handle->last;
  task *before = last->task; // the arguments may be strings that the call before returned
  *last = (results){0};
  task_terms_of(handle->root)->deadline = handle->timeout > 0 ? task_clock() + handle->timeout : 0;
  if (!task_try(handle->root, work_in_new_task, c))
    last->failure = task_failure(handle->root);
  handle->interrupted = 0;
  task_close(before);
  if (last->offered.task) {
    task_close(last->failure ? last->offered.task : handle->loaded.task);
    if (!last->failure)
      handle->loaded = last->offered;
  }
  return pzlsat_get_status(handle);
}

// Loading

// A copy of the loaded request, whose options may be added to.
static request loaded_request(task *t, const pzlsat *handle, operation which) {
  if (!handle->loaded.task)
    fail(t, FAULT_INPUT, "no puzzle is loaded");
  request r = {which, .text = handle->loaded.request.text};
  for (size_t i = 0; i < handle->loaded.request.options.count; i++)
    vec_push(t, &r.options, handle->loaded.request.options.items[i]);
  return r;
}

static void add_option(task *t, request *r, const char *field, option_value value) {
  value.row = task_copy(t, option_named(option_table(t, DOOR_LIBRARY), field), 1, sizeof(option));
  vec_push(t, &r->options, value);
}

static loaded *offer_text(pzlsat *handle, const char *text, size_t length) {
  loaded *offered = &handle->last.offered;
  task_limit(handle->root, LIMIT_INPUT, length, NOWHERE);
  offered->task = task_open(handle->root);
  offered->request.text = puzzle_checked_text(
      offered->task, source_decode_unchecked(offered->task, "<text>", text, length));
  return offered;
}

static void offer_param(loaded *offered, const char *name, const char *value) {
  task *t = offered->task;
  add_option(
      t, &offered->request, "set",
      (option_value){.name = text_format(t, "%s", name), .text = text_format(t, "%s", value)});
}

static void parse(task *t, const loaded *offered) {
  settings changes = settings_from(t, &offered->request.options);
  puzzle_load(t, offered->request.text, &changes);
}

static void load(task *t, call *c) {
  parse(t, offer_text(c->handle, c->text, c->size));
}

static void set(task *t, call *c) {
  request old = loaded_request(t, c->handle, READ);
  loaded *offered = offer_text(c->handle, old.text->text, old.text->length);
  for (size_t i = 0; i < old.options.count; i++)
    if (strcmp(old.options.items[i].name, c->param.name) != 0)
      offer_param(offered, old.options.items[i].name, old.options.items[i].text);
  offer_param(offered, c->param.name, c->param.value);
  parse(t, offered);
}

// Asking

static const char *plain_text(task *t, const json_t *value) {
  return json_is_string(value) ? json_string_value(value) : json_text(t, value);
}

static void keep_answers(task *t, results *into, const json_t *solutions) {
  into->answers = NEW_ARRAY(t, answer, json_array_size(solutions));
  for (; into->answer_count < json_array_size(solutions); into->answer_count++) {
    json_t *object = json_array_get(solutions, into->answer_count);
    answer *copy = &into->answers[into->answer_count];
    *copy = (answer){json_text(t, object), NEW_ARRAY(t, assignment, json_object_size(object)), 0};
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
      copy->values[copy->value_count++] = (assignment){name, plain_text(t, value)};
    }
  }
}

// Keeps the verdict and the answers, even of a search that is cut short.
static const json_t *ask(task *t, pzlsat *handle, const request *r) {
  static const char *const verdicts[] = {
      [PZLSAT_NONE] = "none", [PZLSAT_UNIQUE] = "unique", [PZLSAT_AMBIGUOUS] = "ambiguous"};
  const diagnostic *cut_short = NULL;
  const json_t *object = request_object(t, r, &cut_short);
  const char *given = json_string_value(json_object_get(object, "verdict"));
  if (!given)
    fail(t, FAULT_INPUT, "the text has queries of its own, which pzlsat_request() answers");
  for (pzlsat_verdict v = PZLSAT_NONE; v <= PZLSAT_AMBIGUOUS; v++)
    if (strcmp(verdicts[v], given) == 0)
      handle->last.verdict = v;
  keep_answers(t, &handle->last, json_object_get(object, "solutions"));
  if (cut_short)
    fail_with(t, cut_short);
  return object;
}

static void solve(task *t, call *c) {
  request r = loaded_request(t, c->handle, SOLVE);
  bool all = c->size == 0 || c->size == SIZE_MAX;
  add_option(t, &r, all ? "all" : "limit", (option_value){.numbers.least = c->size});
  ask(t, c->handle, &r);
}

static void count_all(task *t, call *c) {
  request r = loaded_request(t, c->handle, COUNT);
  const char *digits = plain_text(t, json_object_get(ask(t, c->handle, &r), "count"));
  errno = 0;
  uint64_t count = strtoull(digits, NULL, 10);
  if (errno)
    fail(t, FAULT_OUTPUT,
         "there are too many answers to count in 64 bits; pzlsat_request() gives their number");
  *c->count = count;
}

static void emit(task *t, call *c) {
  request r = loaded_request(t, c->handle, EMIT);
  request_run(t, &r, &(console){.results = sink_to_stream(c->stream)});
  if (fflush(c->stream) != 0)
    fail(t, FAULT_OUTPUT, "cannot write the output: %s", strerror(errno));
}

static void answer_request(task *t, call *c) {
  reply given = request_answer(t, &(json_door){.way = DOOR_LIBRARY}, c->text, strlen(c->text));
  c->handle->last.reply = given.json;
  c->handle->last.failure = given.failure;
}

const char *pzlsat_request(pzlsat *handle, const char *json) {
  perform(&(call){handle, answer_request, .text = json ? json : ""});
  return handle->last.reply ? handle->last.reply : "{\"error\":{\"message\":\"out of memory\"}}";
}

pzlsat_status pzlsat_load(pzlsat *handle, const char *text, size_t length) {
  return perform(&(call){handle, load, .text = text, .size = length});
}

pzlsat_status pzlsat_set(pzlsat *handle, const char *name, const char *value) {
  return perform(&(call){handle, set, .param = {name, value}});
}

pzlsat_status pzlsat_solve(pzlsat *handle, size_t limit) {
  return perform(&(call){handle, solve, .size = limit});
}

pzlsat_status pzlsat_count(pzlsat *handle, uint64_t *count) {
  return perform(&(call){handle, count_all, .count = count});
}

pzlsat_status pzlsat_emit(pzlsat *handle, FILE *stream) {
  return perform(&(call){handle, emit, .stream = stream});
}

// Results

pzlsat_status pzlsat_get_status(const pzlsat *handle) {
  const diagnostic *failure = handle->last.failure;
  return failure ? (pzlsat_status)fault_exit_code(failure->fault) : PZLSAT_OK;
}

pzlsat_verdict pzlsat_get_verdict(const pzlsat *handle) {
  return handle->last.verdict;
}

size_t pzlsat_answer_count(const pzlsat *handle) {
  return handle->last.answer_count;
}

const char *pzlsat_answer(const pzlsat *handle, size_t index) {
  return index < handle->last.answer_count ? handle->last.answers[index].json : NULL;
}

const char *pzlsat_value(const pzlsat *handle, size_t index, const char *name) {
  const answer *one = index < handle->last.answer_count ? &handle->last.answers[index] : NULL;
  for (size_t i = 0; one && i < one->value_count; i++)
    if (strcmp(one->values[i].name, name) == 0)
      return one->values[i].value;
  return NULL;
}

const char *pzlsat_error(const pzlsat *handle, size_t *line, size_t *column) {
  const diagnostic *failure = handle->last.failure;
  if (line)
    *line = failure ? failure->at.line : 0;
  if (column)
    *column = failure ? failure->at.column : 0;
  return failure ? failure->message : NULL;
}
