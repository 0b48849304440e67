// Writes a room as a share link. The web tool knows only the Parlor: three boxes, its rules, and up
// to three statements on each.

#include "base/text.h"
#include "frontends/boxes/link/link.h"
#include "frontends/boxes/link/url.h"

#include <string.h>

static const char web_tool[] = "https://theshiftingquiet.github.io/Blue-Prince-Parlor-Solver/";

static bool has_parlor_boxes(const room *r) {
  for (size_t i = 0; i < r->boxes.count; i++)
    if (i >= PARLOR_BOXES || strcmp(r->boxes.items[i].name, parlor_colours[i]) != 0)
      return false;
  return r->boxes.count == PARLOR_BOXES;
}

static void check_statements(task *t, const room *r, const statement *list, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const statement *s = &list[i];
    if (s->kind == STATEMENT_FOR || s->kind == STATEMENT_REPEAT)
      check_statements(t, r, s->body, s->body_count);
    else if (s->kind == STATEMENT_BOXES && !has_parlor_boxes(r))
      fail_at(t, s->where, "a link cannot express boxes other than blue, white and black");
    else if (s->kind == STATEMENT_RULES)
      fail_at(t, s->where, "a link cannot express 'rules none'");
    else if (s->kind != STATEMENT_SAYS && s->kind != STATEMENT_PARAM &&
             s->kind != STATEMENT_DEFINE && s->kind != STATEMENT_BOXES)
      fail_at(t, s->where, "a link cannot express '%s'", statement_keyword(s->kind));
  }
}

static void put_side(task *t, json_t *entry, const char *truth, const char *label,
                     const char *code) {
  json_t *side = json_put(t, entry, truth, json_object());
  json_put(t, side, "label", json_string(label ? label : ""));
  json_put(t, side, "jexl_code", json_string(code));
}

static void put_claim(task *t, const room *r, const claim *c, json_t *entry) {
  if (c->place >= PARLOR_STATEMENTS)
    fail_at(t, c->step->statement->where,
            "a link cannot express %s: a box has at most %d statements", c->name,
            PARLOR_STATEMENTS);
  const char *if_true = jexl_write(t, r, c, c->if_true);
  const char *if_false =
      c->if_false ? jexl_write(t, r, c, c->if_false) : text_format(t, "!( %s )", if_true);
  put_side(t, entry, "true", c->label, if_true);
  put_side(t, entry, "false", c->step->statement->otherwise_label, if_false);
}

// The tool reads the bytes as Latin-1, so all but ASCII is escaped.
static const char *ascii_json(task *t, const json_t *data) {
  size_t flags = JSON_COMPACT | JSON_ENSURE_ASCII;
  size_t length = json_dumpb(data, NULL, 0, flags);
  char *text = task_alloc(t, length + 1, 1);
  if (!length || json_dumpb(data, text, length, flags) != length)
    fail(t, FAULT_MEMORY, "out of memory");
  return text;
}

const char *link_write(void *puzzle, task *t) {
  const room *r = puzzle;
  check_statements(t, r, r->program->script->statements, r->program->script->count);
  json_t *data = json_keep(t, json_object());
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    json_t *object = json_put(t, data, b->name, json_object());
    json_put(t, object, "count", json_integer((json_int_t)b->count));
    json_t *entries = json_put(t, object, "statements", json_array());
    for (size_t i = 0; i < b->count; i++)
      put_claim(t, r, &b->claims[i], json_push(t, entries, json_object()));
  }
  return text_format(t, "%s?data=%s", web_tool, url_to_base64(t, ascii_json(t, data)));
}
