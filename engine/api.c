// The installed API, over the engine. A handle has three lifetimes: its own, the loaded puzzle's,
// and that of the last call's results.

#include "pzlsat.h"

#include "base/decode.h"
#include "base/text.h"
#include "engine/emit/emit.h"
#include "engine/search.h"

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
  const source *text;
  settings settings;
} loaded;

struct pzlsat {
  task *root, *call;
  double timeout;
  loaded loaded;
  loaded offered; // becomes `loaded` if it parses
  bool failed;
  pzlsat_verdict verdict;
  answer *answers;
  size_t answer_count;
};

// The arguments of whichever call is being made.
typedef struct request {
  pzlsat *handle;
  void (*work)(task *t, struct request *r);
  const char *text;
  size_t size;
  assignment param;
  uint64_t *count;
  FILE *stream;
} request;

const char *pzlsat_version(void) {
  return PZLSAT_RELEASE;
}

pzlsat *pzlsat_new(void) {
  pzlsat *handle = calloc(1, sizeof *handle);
  if (handle)
    handle->root = task_new(NULL);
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

static void work_in_new_task(task *root, void *argument) {
  request *r = argument;
  r->handle->call = task_open(root);
  r->work(r->handle->call, r);
}

static pzlsat_status perform(request *r) {
  pzlsat *handle = r->handle;
  task *last_call = handle->call; // the arguments may be strings that it returned
  *handle = (pzlsat){.root = handle->root, .timeout = handle->timeout, .loaded = handle->loaded};
  task_terms_of(handle->root)->deadline = handle->timeout > 0 ? task_clock() + handle->timeout : 0;
  handle->failed = !task_try(handle->root, work_in_new_task, r);
  task_close(last_call);
  if (handle->offered.task) {
    task_close(handle->failed ? handle->offered.task : handle->loaded.task);
    if (!handle->failed)
      handle->loaded = handle->offered;
  }
  return handle->failed ? (pzlsat_status)fault_exit_code(task_failure(handle->root)->fault)
                        : PZLSAT_OK;
}

static const loaded *require_loaded(task *t, const pzlsat *handle) {
  if (!handle->loaded.task)
    fail(t, FAULT_INPUT, "no puzzle is loaded");
  return &handle->loaded;
}

static const puzzle *parse(task *t, const loaded *from) {
  return puzzle_load(t, from->text, &from->settings);
}

static loaded *offer_text(pzlsat *handle, const char *text, size_t length) {
  loaded *offered = &handle->offered;
  task_limit(handle->root, LIMIT_INPUT, length, NOWHERE);
  offered->task = task_open(handle->root);
  offered->text = source_decode(offered->task, "<text>", text, length);
  return offered;
}

static void offer_param(loaded *offered, assignment param) {
  task *t = offered->task;
  settings_assign(
      t, &offered->settings,
      (assignment){text_format(t, "%s", param.name), text_format(t, "%s", param.value)});
}

static void load(task *t, request *r) {
  parse(t, offer_text(r->handle, r->text, r->size));
}

static void set(task *t, request *r) {
  const loaded *old = require_loaded(t, r->handle);
  loaded *offered = offer_text(r->handle, old->text->text, old->text->length);
  for (size_t i = 0; i < old->settings.param_count; i++)
    offer_param(offered, old->settings.params[i]);
  offer_param(offered, r->param);
  parse(t, offered);
}

static answer copy_answer(task *t, task *scratch, json_t *object) {
  answer copy = {.json = text_format(t, "%s", json_text(scratch, object)),
                 .values = NEW_ARRAY(t, assignment, json_object_size(object))};
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(object, name, value) {
    const char *text = json_is_string(value) ? json_string_value(value) : json_text(scratch, value);
    copy.values[copy.value_count++] =
        (assignment){text_format(t, "%s", name), text_format(t, "%s", text)};
  }
  return copy;
}

static outcome search_for_verdict(task *t, pzlsat *handle, const puzzle *p, query q) {
  static const pzlsat_verdict verdicts[] = {
      [VERDICT_UNKNOWN] = PZLSAT_UNKNOWN,
      [VERDICT_NONE] = PZLSAT_NONE,
      [VERDICT_UNIQUE] = PZLSAT_UNIQUE,
      [VERDICT_AMBIGUOUS] = PZLSAT_AMBIGUOUS,
  };
  outcome result = search(t, p, &q);
  handle->verdict = verdicts[findings_verdict(&result.found)];
  return result;
}

static void solve(task *t, request *r) {
  pzlsat *handle = r->handle;
  const puzzle *p = parse(t, require_loaded(t, handle));
  query q = {.most = r->size == 1 ? 2 : r->size, .show = r->size ? r->size : UINT64_MAX};
  outcome result = search_for_verdict(t, handle, p, q);

  task_terms_of(t)->deadline = 0; // what was found is not lost for want of time to copy it
  handle->answers = NEW_ARRAY(t, answer, result.found.kept);
  task *scratch = task_open(t);
  for (size_t i = 0; i < result.found.kept; i++, task_reset(scratch)) {
    handle->answers[i] = copy_answer(t, scratch, puzzle_answer(p, scratch, result.found.cases[i]));
    handle->answer_count++;
  }
  if (result.cut_short)
    fail_with(t, result.cut_short);
}

static void count_all(task *t, request *r) {
  const puzzle *p = parse(t, require_loaded(t, r->handle));
  outcome result = search_for_verdict(t, r->handle, p, (query){.show = 0});
  if (result.cut_short)
    fail_with(t, result.cut_short);
  *r->count = result.found.count;
}

static void emit(task *t, request *r) {
  emit_dimacs(t, parse(t, require_loaded(t, r->handle)), NULL, sink_to_stream(r->stream));
  if (fflush(r->stream) != 0)
    fail(t, FAULT_OUTPUT, "cannot write the output: %s", strerror(errno));
}

pzlsat_status pzlsat_load(pzlsat *handle, const char *text, size_t length) {
  return perform(&(request){handle, load, .text = text, .size = length});
}

pzlsat_status pzlsat_set(pzlsat *handle, const char *name, const char *value) {
  return perform(&(request){handle, set, .param = {name, value}});
}

pzlsat_status pzlsat_solve(pzlsat *handle, size_t limit) {
  return perform(&(request){handle, solve, .size = limit});
}

pzlsat_status pzlsat_count(pzlsat *handle, uint64_t *count) {
  return perform(&(request){handle, count_all, .count = count});
}

pzlsat_status pzlsat_emit(pzlsat *handle, FILE *stream) {
  return perform(&(request){handle, emit, .stream = stream});
}

pzlsat_verdict pzlsat_get_verdict(const pzlsat *handle) {
  return handle->verdict;
}

size_t pzlsat_answer_count(const pzlsat *handle) {
  return handle->answer_count;
}

const char *pzlsat_answer(const pzlsat *handle, size_t index) {
  return index < handle->answer_count ? handle->answers[index].json : NULL;
}

const char *pzlsat_value(const pzlsat *handle, size_t index, const char *name) {
  for (size_t i = 0; index < handle->answer_count && i < handle->answers[index].value_count; i++)
    if (strcmp(handle->answers[index].values[i].name, name) == 0)
      return handle->answers[index].values[i].value;
  return NULL;
}

const char *pzlsat_error(const pzlsat *handle, size_t *line, size_t *column) {
  const diagnostic *failure = task_failure(handle->root);
  if (line)
    *line = handle->failed ? failure->at.line : 0;
  if (column)
    *column = handle->failed ? failure->at.column : 0;
  return handle->failed ? failure->message : NULL;
}
