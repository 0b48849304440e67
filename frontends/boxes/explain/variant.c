// Statements speak of each other's words, so a variant is read again from its script.

#include "frontends/boxes/explain/variant.h"

typedef struct trial {
  const room *room;
  const rewording *changes;
  size_t count;
  oracle *ask;
  unsigned boxes;
} trial;

// NULL if one of the claims comes from a loop.
static const script *reworded(task *t, const trial *v) {
  const script *text = v->room->program->script;
  VEC(statement) all = {0};
  size_t changed = 0;
  for (const statement *s = text->statements; s < text->statements + text->count; s++) {
    const rewording *change = v->changes;
    while (change < v->changes + v->count && change->claim->step->statement != s)
      change++;
    if (change == v->changes + v->count) {
      vec_push(t, &all, *s);
      continue;
    }
    changed++;
    for (size_t i = 0; i < COUNT_OF(change->words) && change->words[i]; i++)
      vec_push(t, &all,
               (statement){.kind = STATEMENT_SAYS,
                           .where = s->where,
                           .subject = s->subject,
                           .value = expr_string(t, change->words[i], NOWHERE)});
  }
  script result = {.kind = text->kind, .statements = all.items, .count = all.count};
  return changed == v->count ? task_copy(t, &result, 1, sizeof result) : NULL;
}

static void solve(task *t, void *argument) {
  trial *v = argument;
  const script *text = reworded(t, v);
  if (!text)
    return;
  room *variant = room_read(t, text, v->room->story, v->room->changes);
  ir *g = ir_new(t);
  room_ask(variant, g);
  findings found = v->ask(g, PARLOR_BOXES, 0);
  v->boxes = 0;
  for (size_t i = 0; i < found.kept; i++) {
    if (!room_recheck(variant, t, found.cases[i]))
      fail(t, FAULT_INTERNAL, "the solver gave a case that breaks the puzzle's rules");
    v->boxes |= 1U << found.cases[i][GEMS_VARIABLE];
  }
}

unsigned variant_boxes(task *t, const room *r, const rewording *changes, size_t count,
                       oracle *ask) {
  trial v = {r, changes, count, ask, VARIANT_UNREAD};
  task *scratch = task_open(t);
  bool solved = task_try_quietly(scratch, solve, &v);
  if (!solved && task_failure(t)->fault != FAULT_INPUT && task_failure(t)->fault != FAULT_LIMIT)
    fail_with(t, task_failure(t));
  task_close(scratch);
  return v.boxes;
}
