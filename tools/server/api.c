// The HTTP door. Each operation that the engine offers to HTTP is an endpoint; this adds the
// server's own bounds, the examples, and a status for each failure.

#include "tools/server/api.h"

#include "base/decode.h"
#include "engine/request.h"
#include "tools/server/assets.h"

#include <microhttpd.h>
#include <string.h>

enum { MOST_ANSWERS = 1000 };
static const char examples[] = "examples";

const char *api_endpoint(const char *name) {
  for (const operation_row *row = operation_table; row < operation_table + NO_OPERATION; row++)
    if ((!row->doors || row->doors & DOOR_HTTP) && strcmp(row->name, name) == 0)
      return row->name;
  return strcmp(name, examples) == 0 ? examples : NULL;
}

const char *api_method(const char *endpoint) {
  return endpoint == examples ? "GET" : "POST";
}

static void bound(task *t, const json_t *fields, const char *name, double least, double most) {
  const json_t *given = json_object_get(fields, name);
  double value = json_number_value(given);
  if (json_is_number(given) && (value < least || value > most))
    fail(t, FAULT_INPUT, "the request's '%s' must be from %g to %g", name, least, most);
}

// Since release 1.0, any endpoint passes over these fields if it has no use for them.
static const char *const tolerated[] = {"limit", "why", "cases"};

static void adapt(task *t, operation which, json_t *fields) {
  const option *table = option_table(t, DOOR_HTTP);
  for (size_t i = 0; i < COUNT_OF(tolerated); i++)
    if (!option_suits(option_named(table, tolerated[i]), which))
      json_object_del(fields, tolerated[i]);
  bound(t, fields, "timeout", 0.001, API_SECONDS);
  bound(t, fields, "limit", 1, MOST_ANSWERS);
  if (which == SOLVE && !json_object_get(fields, "display"))
    json_put(t, fields, "display", json_true());
  task_terms_of(t)->deadline = task_clock() + API_SECONDS;
}

static const char *list_examples(task *t) {
  json_t *whole = json_keep(t, json_object());
  json_t *list = json_put(t, whole, "examples", json_array());
  for (const asset *file = example_assets; file->name; file++) {
    request r = {READ, .text = source_decode(t, file->name, file->text, strlen(file->text))};
    const diagnostic *cut_short = NULL;
    json_t *example = json_push(t, list, json_object());
    json_put(t, example, "name", json_string(file->name));
    json_put(t, example, "kind",
             json_incref(json_object_get(request_object(t, &r, &cut_short), "kind")));
    json_put(t, example, "text", json_string(r.text->text));
  }
  return json_text(t, whole);
}

static unsigned status_of(fault cause) {
  if (cause == FAULT_INPUT || cause == FAULT_LIMIT)
    return MHD_HTTP_BAD_REQUEST;
  return cause == FAULT_INTERNAL ? MHD_HTTP_INTERNAL_SERVER_ERROR : API_CUT_SHORT;
}

api_reply api_answer(task *t, const char *endpoint, const char *body, size_t length) {
  if (endpoint == examples)
    return (api_reply){MHD_HTTP_OK, list_examples(t)};
  reply answer = request_answer(t, &(json_door){DOOR_HTTP, endpoint, adapt}, body, length);
  return (api_reply){answer.is_error ? status_of(answer.failure->fault) : MHD_HTTP_OK, answer.json};
}
