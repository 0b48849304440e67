// The endpoints. Each is a few calls to the engine, and its reply is what the command would print
// with --json, with what a page needs besides. A request can name no file and no solver: its text
// is only ever a puzzle, and a field that is not in the table is refused.

#include "tools/server/api.h"

#include "base/decode.h"
#include "base/text.h"
#include "base/vec.h"
#include "engine/emit/emit.h"
#include "engine/explain/explain.h"
#include "engine/grid.h"
#include "engine/outline.h"
#include "engine/report.h"
#include "tools/server/assets.h"

#include <microhttpd.h>
#include <string.h>

enum { STANDARD_ANSWERS = 10, MOST_ANSWERS = 1000, MOST_WARNINGS = 10 };
static const char source_name[] = "<request>";

typedef struct call {
  task *task;
  const endpoint *endpoint;
  const char *body;
  size_t length;
  json_t *request;
  report out;
  diagnostic warnings[MOST_WARNINGS];
  size_t warning_count;
} call;

struct endpoint {
  const char *name, *method;
  void (*run)(call *c);
};

#define TYPE(type) (1U << JSON_##type)

static const struct {
  const char *name;
  unsigned types;
  const char *noun;
} fields[] = {
    {"text", TYPE(STRING), "a string"},
    {"set", TYPE(OBJECT), "an object"},
    {"base", TYPE(INTEGER), "a whole number"},
    {"leading_zeros", TYPE(TRUE) | TYPE(FALSE), "true or false"},
    {"shared_digits", TYPE(TRUE) | TYPE(FALSE), "true or false"},
    {"timeout", TYPE(INTEGER) | TYPE(REAL), "a number"},
    {"limit", TYPE(INTEGER), "a whole number"},
    {"why", TYPE(STRING), "a string"},
    {"cases", TYPE(TRUE) | TYPE(FALSE), "true or false"},
};

static void check_field(task *t, const char *name, const json_t *given) {
  nearest known = {.word = name};
  for (size_t i = 0; i < COUNT_OF(fields); i++) {
    nearest_offer(&known, fields[i].name);
    if (strcmp(fields[i].name, name) != 0)
      continue;
    if (!(fields[i].types >> json_typeof(given) & 1))
      fail(t, FAULT_INPUT, "the request's '%s' must be %s", name, fields[i].noun);
    return;
  }
  fail(t, FAULT_INPUT, "a request has no field '%s'%s", name, nearest_hint(t, &known));
}

static const char *text_field(const call *c, const char *name) {
  return json_string_value(json_object_get(c->request, name));
}

static bool flag_field(const call *c, const char *name) {
  return json_is_true(json_object_get(c->request, name));
}

static double number_field(const call *c, const char *name, double least, double most,
                           double standard) {
  const json_t *given = json_object_get(c->request, name);
  if (given && (json_number_value(given) < least || json_number_value(given) > most))
    fail(c->task, FAULT_INPUT, "the request's '%s' must be from %g to %g", name, least, most);
  return given ? json_number_value(given) : standard;
}

static void read_request(call *c) {
  json_error_t error;
  json_t *request = json_loadb(c->body, c->length, JSON_REJECT_DUPLICATES, &error);
  if (!request)
    fail(c->task, FAULT_INPUT, "the request is not JSON: %s", error.text);
  c->request = json_keep(c->task, request);
  const char *name = NULL;
  json_t *given = NULL;
  json_object_foreach(request, name, given) {
    check_field(c->task, name, given);
  }
  if (!text_field(c, "text"))
    fail(c->task, FAULT_INPUT, "the request must be an object with the puzzle in 'text'");
  double seconds = number_field(c, "timeout", 0.001, API_SECONDS, API_SECONDS);
  task_terms_of(c->task)->deadline = task_clock() + seconds;
}

static const source *request_source(const call *c) {
  const char *text = text_field(c, "text");
  return source_decode(c->task, source_name, text, strlen(text));
}

static const puzzle *request_puzzle(const call *c) {
  VEC(assignment) params = {0};
  const char *name = NULL;
  json_t *given = NULL;
  json_object_foreach(json_object_get(c->request, "set"), name, given) {
    const char *text = json_is_string(given) ? json_string_value(given) : json_text(c->task, given);
    vec_push(c->task, &params, (assignment){name, text});
  }
  settings changes = {.params = params.items,
                      .param_count = params.count,
                      .base = (int)number_field(c, "base", 2, 36, 0),
                      .leading_zeros = flag_field(c, "leading_zeros"),
                      .shared_digits = flag_field(c, "shared_digits")};
  return puzzle_load(c->task, request_source(c), &changes);
}

static void put_text(const call *c, const char *name, const char *text) {
  json_put(c->task, c->out.json, name, json_string(text));
}

// A place within a link's condition is no place in the request's text, so the message names it.
static json_t *describe(task *t, const diagnostic *d, json_t *object) {
  bool in_text = d->at.line && strcmp(d->file, source_name) == 0;
  bool elsewhere = d->at.line && !in_text;
  json_put(t, object, "message",
           json_string(elsewhere ? text_format(t, "%s %s: %s", d->file, d->excerpt, d->message)
                                 : d->message));
  if (in_text) {
    json_put(t, object, "line", json_of_count(t, d->at.line));
    json_put(t, object, "column", json_of_count(t, d->at.column));
  }
  return object;
}

static void put_cut_short(const call *c, const outcome *result) {
  if (result->cut_short)
    put_text(c, "cut_short", result->cut_short->message);
}

// The answers as the command shows them, and with no answer, what it has to say about that.
static void put_shown(const call *c, const puzzle *p, const outcome *result) {
  task *t = c->task;
  json_t *shown = json_put(t, c->out.json, "shown", json_array());
  for (size_t i = 0; i < result->found.kept; i++) {
    page *out = page_new(t, PAGE_PLAIN);
    p->kind->show_answer(p->parsed, t, result->found.cases[i], out);
    json_push(t, shown, json_string(page_take(out)));
  }
  if (findings_verdict(&result->found) != VERDICT_NONE || !p->kind->conclude)
    return;
  report remarks = report_new(t, false, PAGE_PLAIN);
  p->kind->conclude(p->parsed, &result->found, search_oracle, &remarks);
  put_text(c, "remarks", page_take(remarks.page));
}

static void run_solve(call *c) {
  uint64_t limit = (uint64_t)number_field(c, "limit", 1, MOST_ANSWERS, STANDARD_ANSWERS);
  const puzzle *p = request_puzzle(c);
  outcome result = report_solve(p, &(method){0}, limit, &c->out, NULL);
  put_cut_short(c, &result);
  task_terms_of(c->task)->deadline = 0; // keep what was found; the worker's own limit still holds
  put_shown(c, p, &result);
  outline_stacks(c->task, p, c->out.json);
  if (!result.cut_short)
    grid_describe(c->task, p, c->out.json);
}

static void run_explain(call *c) {
  explain_options options = {.why = text_field(c, "why"), .cases = flag_field(c, "cases")};
  outcome result = explain(request_puzzle(c), &options, &c->out);
  put_cut_short(c, &result);
}

static void run_read(call *c) {
  outline_text(c->task, request_source(c), c->out.json);
}

static void run_emit(call *c) {
  buffer dimacs = {.task = c->task};
  emit_dimacs(c->task, request_puzzle(c), NULL, sink_to_buffer(&dimacs));
  put_text(c, "dimacs", buffer_text(&dimacs));
}

static void run_examples(call *c) {
  task *t = c->task;
  json_t *list = json_put(t, c->out.json, "examples", json_array());
  for (const asset *file = example_assets; file->name; file++) {
    const source *text = source_decode(t, file->name, file->text, strlen(file->text));
    json_t *example = json_push(t, list, json_object());
    json_put(t, example, "name", json_string(file->name));
    json_put(t, example, "kind", json_string(puzzle_kind(t, text)->kind));
    json_put(t, example, "text", json_string(text->text));
  }
}

static const endpoint endpoints[] = {
    {"solve", "POST", run_solve}, {"explain", "POST", run_explain},  {"read", "POST", run_read},
    {"emit", "POST", run_emit},   {"examples", "GET", run_examples},
};

const endpoint *api_endpoint(const char *name) {
  for (size_t i = 0; i < COUNT_OF(endpoints); i++)
    if (strcmp(endpoints[i].name, name) == 0)
      return &endpoints[i];
  return NULL;
}

const char *api_method(const endpoint *which) {
  return which->method;
}

static void note_warning(void *listener, const diagnostic *warning) {
  call *c = listener;
  if (c->warning_count < MOST_WARNINGS)
    c->warnings[c->warning_count++] = *warning;
}

static void attempt(task *t, void *argument) {
  call *c = argument;
  c->out = report_new(t, true, PAGE_PLAIN);
  if (strcmp(c->endpoint->method, "POST") == 0)
    read_request(c);
  c->endpoint->run(c);
  if (!c->warning_count)
    return;
  json_t *warnings = json_put(t, c->out.json, "warnings", json_array());
  for (size_t i = 0; i < c->warning_count; i++)
    describe(t, &c->warnings[i], json_push(t, warnings, json_object()));
}

static unsigned status_of(fault cause) {
  if (cause == FAULT_INPUT || cause == FAULT_LIMIT)
    return MHD_HTTP_BAD_REQUEST;
  return cause == FAULT_INTERNAL ? MHD_HTTP_INTERNAL_SERVER_ERROR : API_CUT_SHORT;
}

api_reply api_answer(task *t, const endpoint *which, const char *body, size_t length) {
  call *c = NEW(t, call);
  *c = (call){.task = task_open(t), .endpoint = which, .body = body, .length = length};
  *task_terms_of(t) = (task_terms){.warn = note_warning, .listener = c};
  bool done = task_try(c->task, attempt, c);
  *task_terms_of(t) = (task_terms){0};
  if (done)
    return (api_reply){MHD_HTTP_OK, json_text(t, c->out.json)};
  diagnostic failure = *task_failure(c->task);
  task_close(c->task);
  json_t *reply = json_keep(t, json_object());
  describe(t, &failure, json_put(t, reply, "error", json_object()));
  return (api_reply){status_of(failure.fault), json_text(t, reply)};
}
