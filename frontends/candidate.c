// candidate = NAME "=" value {["," | ";"] NAME "=" value}
// value     = "[" [value {"," value}] "]" | QUOTED | TEXT

#include "frontends/candidate.h"

#include "base/decode.h"
#include "base/text.h"

#include <string.h>

typedef struct reader {
  task *task;
  const source *typed;
  const char *at;
} reader;

static const char blanks[] = " \t\n";

static span trimmed(const reader *r, const char *from, const char *to) {
  while (to > from && strchr(blanks, to[-1]))
    to--;
  return (span){r->typed, (size_t)(from - r->typed->text), (size_t)(to - from)};
}

static bool skip(reader *r, const char *marks) {
  r->at += strspn(r->at, blanks);
  bool found = *r->at && strchr(marks, *r->at);
  r->at += found;
  return found;
}

// The first of the marks that is outside all brackets, or else the end.
static const char *find(const char *at, const char *marks) {
  for (size_t depth = 0; *at && (depth > 0 || !strchr(marks, *at)); at++)
    depth = strchr("([", *at) ? depth + 1 : depth - (depth > 0 && strchr(")]", *at));
  return at;
}

// A value may have blanks in it, as in "x=2 + 2", but in "x=2 y=3" the blank ends it.
static const char *end_of_text(const char *at) {
  const char *end = find(at, ",;]="), *blank = find(at, " \t\n,;]=");
  return *end == '=' && blank < end && blank + strspn(blank, blanks) < end ? blank
                                                                           : find(at, ",;]");
}

static candidate_value read_value(reader *r, span name, size_t depth) {
  task_limit(r->task, LIMIT_NESTING, depth, name);
  r->at += strspn(r->at, blanks);
  const char *start = r->at;
  const char *closing = *start && strchr("\"'", *start) ? strchr(start + 1, *start) : NULL;
  candidate_value value = {0};
  if (closing) {
    value.text = text_copy(r->task, start + 1, (size_t)(closing - start) - 1);
    r->at = closing + 1;
  } else if (skip(r, "[")) {
    for (bool more = r->at[strspn(r->at, blanks)] != ']'; more; more = skip(r, ",")) {
      candidate_value item = read_value(r, name, depth + 1);
      vec_push(r->task, &value.items, item);
    }
    if (!skip(r, "]"))
      fail_at(r->task, trimmed(r, start, r->at), "the candidate's list for %s has no ']'",
              span_text(r->task, name));
  } else {
    r->at = end_of_text(start);
    if (r->at == start)
      fail_at(r->task, name, "the candidate gives no value for %s", span_text(r->task, name));
    value.text = span_text(r->task, trimmed(r, start, r->at));
  }
  value.where = trimmed(r, start, r->at);
  return value;
}

candidate_parts candidate_read(task *t, const char *text) {
  const source *typed = source_decode(t, "--why", text, strlen(text));
  reader r = {t, typed, typed->text + strspn(typed->text, blanks)};
  candidate_parts parts = {0};
  do {
    const char *start = r.at;
    r.at = find(start, "=,;");
    span name = trimmed(&r, start, r.at);
    if (name.length == 0 || !skip(&r, "="))
      fail_at(t, name, "a candidate is written NAME=VALUE, as in x=4,y=12");
    skip(&r, "=");
    candidate_part part = {name, read_value(&r, name, 0)};
    vec_push(t, &parts, part);
    skip(&r, ",;");
    skip(&r, "");
  } while (*r.at);
  return parts;
}
