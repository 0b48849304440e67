// Helpers for the tests of box puzzles.

#include "tests/frontends/boxes/rooms.h"

#include "base/text.h"
#include "engine/search.h"
#include "frontends/boxes/link/url.h"
#include "frontends/boxes/room.h"
#include "tests/support/test.h"

static puzzle *load(task *t, const char *text) {
  return puzzle_load(t, test_source(t, text), NULL);
}

const char *rooms_cases(task *t, const char *text) {
  const puzzle *p = load(t, text);
  const room *r = p->parsed;
  findings found = search(t, p, &(query){.by_case = true, .show = UINT64_MAX}).found;
  REQUIRE(found.complete);
  buffer out = {.task = t};
  for (size_t i = 0; i < found.kept; i++) {
    for (size_t j = 0; j < r->boxes.count; j++) {
      const box *b = &r->boxes.items[j];
      buffer_add(&out, j ? "/" : i ? " " : "");
      for (size_t k = 0; k < b->count; k++)
        buffer_add(&out, found.cases[i][b->claims[k].variable] ? "T" : "F");
    }
    buffer_printf(&out, ":%s", r->boxes.items[found.cases[i][GEMS_VARIABLE]].name);
  }
  return buffer_text(&out);
}

const char *rooms_field(task *t, const char *text, const char *field) {
  const puzzle *p = load(t, text);
  findings found = search(t, p, &(query){.show = UINT64_MAX}).found;
  report out = {.task = t, .json = json_keep(t, json_object())};
  p->kind->introduce(p->parsed, &out);
  p->kind->conclude(p->parsed, &found, search_oracle, &out);
  const json_t *v = json_object_get(out.json, field);
  return v ? json_text(t, v) : "absent";
}

const char *rooms_to_pzl(task *t, const char *text) {
  return boxes_frontend.to_pzl(load(t, text)->parsed, t);
}

const char *rooms_to_link(task *t, const char *text) {
  return boxes_frontend.to_link(load(t, text)->parsed, t);
}

const char *rooms_link_of_json(task *t, const char *json) {
  return text_format(t, "https://example.org/?data=%s", url_to_base64(t, json));
}

const char *rooms_link_of_condition(task *t, const char *condition) {
  return rooms_link_of_json(
      t,
      text_format(t,
                  "{\"blue\":{\"statements\":[{\"true\":{\"jexl_code\":%s},"
                  "\"false\":{\"jexl_code\":%s}}]},"
                  "\"white\":{\"statements\":[{\"false\":{\"jexl_code\":\"false\"}}]},"
                  "\"black\":{\"statements\":[{\"true\":{\"jexl_code\":\"false\"}}]}}",
                  text_quote(t, condition), text_quote(t, text_format(t, "!( %s )", condition))));
}

static void try_load(task *t, void *text) {
  load(t, text);
}

static void try_link(task *t, void *text) {
  rooms_to_link(t, text);
}

const char *rooms_refusal(task *t, const char *text) {
  return test_failure(t, try_load, text);
}

const char *rooms_link_refusal(task *t, const char *text) {
  return test_failure(t, try_link, text);
}
