// A request as a JSON object, and its reply. Each field becomes the text that its flag would have,
// so both are checked alike. No field can name a file or a program: the tables keep those options
// for the command.

#include "engine/request.h"

#include "base/decode.h"
#include "base/text.h"
#include "engine/operations/job.h"

#include <string.h>

enum { MOST_WARNINGS = 10 };
static const char SOURCE_NAME[] = "<request>";

typedef struct exchange {
  const json_door *door;
  const char *json;
  size_t length;
  buffer reply;
  const diagnostic *cut_short;
  diagnostic warnings[MOST_WARNINGS];
  size_t warning_count;
} exchange;

// Reading

#define TYPE(type) (1U << JSON_##type)

static const struct {
  unsigned types;
  const char *noun;
} shapes[] = {
    [OPTION_SWITCH] = {TYPE(TRUE) | TYPE(FALSE), "true or false"},
    [OPTION_TEXT] = {TYPE(STRING), "a string"},
    [OPTION_CHOICE] = {TYPE(STRING), "a string"},
    [OPTION_NUMBER] = {TYPE(INTEGER), "a whole number"},
    [OPTION_RANGE] = {TYPE(INTEGER) | TYPE(STRING), "a whole number or a string"},
    [OPTION_PART] = {TYPE(STRING), "a string"},
    [OPTION_SECONDS] = {TYPE(INTEGER) | TYPE(REAL), "a number"},
    [OPTION_PARAM] = {TYPE(OBJECT), "an object"},
    [OPTION_LIMIT] = {TYPE(OBJECT), "an object"},
    [OPTION_FILE] = {TYPE(STRING) | TYPE(OBJECT), "the file's contents"},
};

static const char *as_text(task *t, const json_t *given) {
  return json_is_string(given) ? json_string_value(given) : json_text(t, given);
}

static const source *as_source(task *t, const char *name, const json_t *given) {
  const char *text = as_text(t, given);
  return source_decode(t, name, text, strlen(text));
}

static const option *row_for(task *t, const option *table, const request *r, const char *field) {
  const option *row = option_named(table, field);
  if (row && !option_suits(row, r->operation))
    fail(t, FAULT_INPUT, "%s does not take '%s'", operation_table[r->operation].name, field);
  if (row)
    return row;
  nearest meant = {.word = field};
  for (row = table; row->field; row++)
    nearest_offer(&meant, row->field);
  fail(t, FAULT_INPUT, "a request has no field '%s'%s", field, nearest_hint(t, &meant));
}

static void read_field(task *t, request *r, const option *row, json_t *given) {
  const char *spelling = text_format(t, "the request's '%s'", row->field);
  if (!(shapes[row->type].types >> json_typeof(given) & 1))
    fail(t, FAULT_INPUT, "%s must be %s", spelling, shapes[row->type].noun);
  const char *name = NULL;
  json_t *item = NULL;
  if (strcmp(row->field, "text") == 0) {
    r->text = as_source(t, SOURCE_NAME, given);
  } else if (row->type == OPTION_FILE) {
    vec_push(t, &r->options, (option_value){row, .content = as_source(t, row->field, given)});
  } else if (json_is_object(given)) {
    json_object_foreach(given, name, item) {
      option_read(t, &r->options, row, spelling, text_format(t, "%s=%s", name, as_text(t, item)));
    }
  } else if (!json_is_false(given)) {
    option_read(t, &r->options, row, spelling, as_text(t, given));
  }
}

static operation read_operation(task *t, const json_door *through, const json_t *fields) {
  const json_t *given = json_object_get(fields, "do");
  if (!given && !through->operation)
    fail(t, FAULT_INPUT, "the request must say what to do, as in {\"do\":\"solve\",\"text\":...}");
  const char *name = given ? as_text(t, given) : through->operation;
  if (through->operation && strcmp(name, through->operation) != 0)
    fail(t, FAULT_INPUT, "the request's 'do' must be %s here, or left out", through->operation);
  return operation_named(t, through->way, name);
}

static request read_request(task *t, const exchange *x) {
  json_error_t error;
  json_t *fields = json_loadb(x->json, x->length, JSON_REJECT_DUPLICATES, &error);
  if (!fields && *error.text && json_error_code(&error) != json_error_out_of_memory)
    fail(t, FAULT_INPUT, "the request is not JSON: %s", error.text);
  json_keep(t, fields);
  if (!json_is_object(fields))
    fail(t, FAULT_INPUT, "the request must be an object with the puzzle in 'text'");
  request r = {.operation = read_operation(t, x->door, fields)};
  if (x->door->adapt)
    x->door->adapt(t, r.operation, fields);
  const option *table = option_table(t, x->door->way);
  const char *field = NULL;
  json_t *given = NULL;
  json_object_foreach(fields, field, given) {
    if (strcmp(field, "do") != 0)
      read_field(t, &r, row_for(t, table, &r, field), given);
  }
  if (!r.text && r.operation != GENERATE)
    fail(t, FAULT_INPUT, "the request must be an object with the puzzle in 'text'");
  return r;
}

// Replying

// A place within a link's condition is no place in the request's text, so the message names it.
static void describe(task *t, diagnostic d, json_t *object) {
  if (d.at.line && strcmp(d.file, SOURCE_NAME) != 0) {
    (void)snprintf(d.message, sizeof d.message, "%s",
                   text_format(t, "%s %s: %s", d.file, d.excerpt, d.message));
    d.at.line = 0;
  }
  report_diagnostic(t, &d, object);
}

static void note_warning(void *listener, const diagnostic *warning) {
  exchange *x = listener;
  if (x->warning_count < MOST_WARNINGS)
    x->warnings[x->warning_count++] = *warning;
}

// A long list of answers goes into the reply as it is found, as the command prints it.
static void answer(task *t, void *argument) {
  exchange *x = argument;
  request r = read_request(t, x);
  x->reply.task = t;
  sink results = sink_to_buffer(&x->reply);
  job j = job_for_object(t, &r, option_given(&r.options, "display") ? NULL : &results);
  x->cut_short = j.cut_short;
  if (j.cut_short)
    json_put(t, j.out.json, "cut_short", json_string(j.cut_short->message));
  json_t *warnings = x->warning_count ? json_put(t, j.out.json, "warnings", json_array()) : NULL;
  for (size_t i = 0; i < x->warning_count; i++)
    describe(t, x->warnings[i], json_push(t, warnings, json_object()));
  report_send(&j.out, results);
  x->reply.bytes[--x->reply.length] = '\0'; // the line end
}

reply request_answer(task *t, const json_door *through, const char *json, size_t length) {
  exchange *x = NEW(t, exchange);
  *x = (exchange){.door = through, .json = json, .length = length};
  task *work = task_open(t);
  task_terms *terms = task_terms_of(t);
  task_terms usual = *terms;
  terms->warn = note_warning;
  terms->progress = NULL;
  terms->listener = x;
  bool done = task_try(work, answer, x);
  *terms = usual;
  if (done)
    return (reply){x->reply.bytes, x->cut_short, false};
  diagnostic failure = *task_failure(work);
  task_close(work); // in case it was memory that ran out
  json_t *object = json_keep(t, json_object());
  describe(t, failure, json_put(t, object, "error", json_object()));
  return (reply){json_text(t, object), task_copy(t, &failure, 1, sizeof failure), true};
}
