// Share links, and pasted boxes and islanders. The input is tried as it is, as the JSON inside a
// link, and as one condition of a link. What is read must convert to a file that can be read again.

#include "base/decode.h"
#include "base/text.h"
#include "engine/search.h"
#include "frontends/boxes/link/url.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static const puzzle *load(task *t, const char *text) {
  return puzzle_load(t, source_decode(t, "fuzz", text, strlen(text)), NULL);
}

typedef struct conversion {
  const char *text;
  findings found;
} conversion;

static void count_cases(task *t, void *argument) {
  conversion *c = argument;
  c->found = search(t, load(t, c->text), &(query){.by_case = true, .most = 200}).found;
}

static void expect_same_cases(task *t, const conversion *original, const char *text) {
  conversion copy = {.text = text};
  if (!task_try(t, count_cases, &copy) && task_failure(t)->fault == FAULT_INPUT)
    fail(t, FAULT_INTERNAL, "%s\ncannot be read back: %s", text, task_failure(t)->message);
  if (original->found.complete && copy.found.complete && original->found.count != copy.found.count)
    fail(t, FAULT_INTERNAL, "%s\nhas other cases than %s", text, original->text);
}

static const char *link_around(task *t, const char *bytes) {
  if (bytes[0] == '{')
    return text_format(t, "?data=%s", url_to_base64(t, bytes));
  if (bytes[0] != '=')
    return bytes;
  buffer link = {.task = t};
  buffer_add(&link, "?Blue_s1_true_label=a+b&Blue_s1_true_code=");
  for (const char *c = bytes + 1; *c; c++)
    buffer_printf(&link, "%%%02x", (unsigned char)*c);
  buffer_add(&link, "&whiteCount=1&blackCount=0");
  return buffer_text(&link);
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  (void)length;
  conversion original = {.text = link_around(t, bytes)};
  const source *text = source_decode(t, "fuzz", original.text, strlen(original.text));
  if (!boxes_frontend.recognise(t, text) && !knights_frontend.recognise(t, text))
    return;
  const puzzle *p = load(t, original.text);
  if (p->kind != &boxes_frontend && p->kind != &knights_frontend)
    return;
  count_cases(t, &original);
  expect_same_cases(t, &original, p->kind->to_pzl(p->parsed, t));
  p->kind->conclude(p->parsed, &original.found, search_oracle,
                    &(report){.task = t, .json = json_keep(t, json_object())});
  if (p->kind->to_link)
    expect_same_cases(t, &original, p->kind->to_link(p->parsed, t));
}
