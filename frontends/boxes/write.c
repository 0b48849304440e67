// Writes claims, and whole rooms, in the puzzle language.

#include "base/text.h"
#include "frontends/boxes/room.h"

#include <string.h>

const char *claim_condition_text(task *t, const claim *c, const expr *condition) {
  return step_text(t, c->step, condition);
}

const char *claim_formula(task *t, const claim *c) {
  const char *if_true = claim_condition_text(t, c, c->if_true);
  if (!c->if_false)
    return if_true;
  return text_format(t, "%s otherwise %s", if_true, claim_condition_text(t, c, c->if_false));
}

const char *claim_words(task *t, const claim *c) {
  return *c->label ? text_format(t, "\"%s\"", c->label) : claim_formula(t, c);
}

// Without a label, even an empty one, a condition that is just a text would be taken for English.
static void write_condition(buffer *out, const claim *c, const char *label, const expr *condition) {
  if ((label && *label) || condition->kind == EXPR_STRING)
    buffer_printf(out, "%s: ", text_quote(out->task, label ? label : ""));
  buffer_add(out, claim_condition_text(out->task, c, condition));
}

// A file knows nothing of a story's own words, and takes fewer doubts in its stride once it has
// rules. So outside the Parlor the formula goes with the words.
static void write_claim(buffer *out, const room *r, const claim *c) {
  buffer_printf(out, "%s says ", r->boxes.items[c->box].object->text);
  if (c->is_english && room_is_parlor(r)) {
    buffer_printf(out, "%s  # %s\n", text_quote(out->task, c->label),
                  c->is_opinion ? "an opinion" : claim_formula(out->task, c));
    return;
  }
  write_condition(out, c, c->label, c->if_true);
  if (c->if_false) {
    buffer_add(out, " otherwise ");
    write_condition(out, c, c->step->statement->otherwise_label, c->if_false);
  }
  buffer_add(out, "\n");
}

static void write_boxes(buffer *out, const room *r) {
  for (size_t i = 0; i < r->boxes.count; i++)
    buffer_printf(out, "%s%s", i ? ", " : "boxes ", r->boxes.items[i].object->text);
  buffer_add(out, r->parlor_rules ? "\n" : "\nrules none\n");
}

// A name in a file cannot be a bare number.
static void write_ask(buffer *out, const room *r) {
  const box *last = &vec_last(&r->boxes);
  if (strcmp(last->name, last->object->text) == 0)
    return;
  buffer_add(out, "ask gems = ");
  for (const box *b = r->boxes.items; b < last; b++)
    buffer_printf(out, "%s.hasGems ? \"%s\" : ", b->object->text, b->name);
  buffer_printf(out, "\"%s\"\n", last->name);
}

const char *room_to_pzl(void *puzzle, task *t) {
  const room *r = puzzle;
  if (r->program->script->source)
    return program_to_pzl(r->program, t);
  buffer out = {.task = t};
  buffer_add(&out, "puzzle boxes\n");
  if (!room_is_parlor(r))
    write_boxes(&out, r);
  for (size_t i = 0; i < r->claim_count; i++)
    write_claim(&out, r, &r->claims[i]);
  for (size_t i = 0; i < r->premises.count; i++) {
    const premise *p = &r->premises.items[i];
    buffer_printf(&out, "given %s: %s\n", text_quote(t, p->step->statement->label),
                  expr_text(t, p->condition));
  }
  write_ask(&out, r);
  return buffer_text(&out);
}
