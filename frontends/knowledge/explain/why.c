// Follows one candidate through the lines. A candidate need not give every unknown, so it stands
// for all the worlds that fit it, and the one followed is the one that lasts longest.

#include "frontends/knowledge/explain/witness.h"

#include "frontends/knowledge/probe.h"

#include <string.h>

// Explanations write a list of booleans as a word such as TFFT, so a candidate may too.
static const expr *spelt_out(const program *p, const expr *e) {
  if (e->kind != EXPR_AND && e->kind != EXPR_COMPARISON)
    return e;
  const expr **operands = task_copy(p->task, e->operands, e->count, sizeof *operands);
  for (size_t i = 0; e->kind == EXPR_AND && i < e->count; i++)
    operands[i] = spelt_out(p, operands[i]);
  const expr *word = operands[1];
  if (e->kind == EXPR_COMPARISON && word->kind == EXPR_STRING &&
      !word->text[strspn(word->text, "TF")] &&
      eval(p->evaluator, operands[0], NULL)->kind == VALUE_LIST) {
    VEC(const expr *) items = {0};
    for (const char *letter = word->text; *letter; letter++)
      vec_push(p->task, &items, expr_boolean(p->task, *letter == 'T', word->where));
    operands[1] = expr_new(p->task, (expr){.kind = EXPR_LIST,
                                           .where = word->where,
                                           .operands = items.items,
                                           .count = items.count});
  }
  expr shape = *e;
  shape.operands = operands;
  return expr_new(p->task, shape);
}

static const term *candidate_condition(const narrator *n, const char *candidate) {
  const program *p = n->k->program;
  return eval_condition(p->evaluator, spelt_out(p, program_candidate(p, p->task, candidate)), NULL);
}

// What is asked may speak of knowledge, and then has a value only after the last announcement.
static world_set fitting_worlds(const narrator *n, const term *condition) {
  return stage_truth(condition->modal ? n->story->end : n->story->model->start, condition);
}

const int64_t *longest_lived(const narrator *n, world_set some) {
  task *scratch = task_open(n->task);
  size_t least = 0;
  for (size_t most = n->story->lines.count; least < most; task_reset(scratch)) {
    const size_t middle = most - (most - least) / 2;
    if (worlds_first(scratch, worlds_and(scratch, n->story->left.items[middle].worlds, some)))
      least = middle;
    else
      most = middle - 1;
  }
  task_close(scratch);
  return worlds_first(n->task, worlds_and(n->task, n->story->left.items[least].worlds, some));
}

const int64_t *candidate_world(const narrator *n, const char *candidate) {
  return longest_lived(n, fitting_worlds(n, candidate_condition(n, candidate)));
}

// How a candidate fares.
typedef struct fate {
  const int64_t *world; // or NULL
  line_list passes;
  const line *fails;
  bool possible;
  const char *text;
} fate;

static fate fate_without_world(const narrator *n, const term *condition) {
  task *t = n->task;
  const line_list *givens = &n->k->givens;
  fate f = {.world = NULL, .text = "None of the worlds that are left gives that answer."};
  if (condition->modal)
    return f;
  f.text = "That is not among the values that the unknowns can take.";
  const term **conditions = NEW_ARRAY(t, const term *, givens->count + 1);
  conditions[0] = condition;
  universe *u = n->start->alive.universe;
  for (size_t i = 0; u->how->satisfiable(t, u, (term_list){conditions, i + 1}); i++) {
    if (f.fails)
      vec_push(t, &f.passes, *f.fails);
    f.fails = &givens->items[i];
    conditions[i + 1] = f.fails->condition;
  }
  if (f.fails)
    f.text = text_format(t, "It is ruled out before anyone speaks, by %s: %s.",
                         line_name(t, f.fails), line_text(t, f.fails));
  return f;
}

static fate fate_of_world(const narrator *n, const int64_t *world) {
  task *t = n->task;
  const size_t lifetime = story_lifetime(n->story, world);
  fate f = {.world = world, .possible = lifetime == n->story->lines.count};
  for (size_t i = 0; i < n->k->givens.count; i++)
    vec_push(t, &f.passes, n->k->givens.items[i]);
  for (size_t i = 0; i < lifetime; i++)
    vec_push(t, &f.passes, n->story->lines.items[i]);
  if (f.possible) {
    f.text = text_format(t, "%s passes every line, so it is a solution.", world_text(n, world));
    return f;
  }
  f.fails = &n->story->lines.items[lifetime];
  f.text =
      text_format(t, "%s is ruled out by %s, %s: %s.", world_text(n, world), line_name(t, f.fails),
                  line_text(t, f.fails), witness_text(n, lifetime, world));
  return f;
}

static void show_pass(const narrator *n, const fate *f, size_t i) {
  const line *l = &f->passes.items[i];
  const char *said = line_text(n->task, l), *name = line_name(n->task, l);
  if (i < n->k->givens.count) {
    page_item(n->page, 0, 0, "It meets %s, %s.", name, said);
  } else if (l->condition) {
    page_item(n->page, 0, 0, "It passes %s, %s: %s.", name, said,
              witness_text(n, i - n->k->givens.count, f->world));
  } else {
    const stage *at = n->story->stages.items[i - n->k->givens.count];
    const team told = l->shown.audience;
    page_item(n->page, 0, 0, "At %s, %s, %s learn%s that it is %s.", name, said,
              told.count ? team_text(n, told) : "everyone", told.count > 1 ? "" : "s",
              brief_text(n, probe_value(n->task, at, f->world, l->revealed)));
  }
}

static void show_fate(const narrator *n, const fate *f) {
  for (size_t i = 0; i < f->passes.count; i++) {
    narrator aside = narrator_aside(n);
    show_pass(&aside, f, i);
    task_close(aside.task);
  }
  page_gap(n->page);
  page_say(n->page, TONE_STRONG, "%s", f->text);
}

static void put_fate(const narrator *n, const fate *f) {
  task *t = n->task;
  json_t *why = json_put(t, n->json, "why", json_object());
  facts_put(n, why, "candidate", f->world ? n->scalars : (quantity_list){0}, f->world);
  json_put(t, why, "possible", json_boolean(f->possible));
  json_t *passes = json_put(t, why, "passes", json_array());
  for (size_t i = 0; i < f->passes.count; i++)
    json_push(t, passes, json_incref(line_json(t, &f->passes.items[i])));
  if (f->fails)
    json_put(t, why, "fails", json_incref(line_json(t, f->fails)));
  json_put(t, why, "text", json_string(f->text));
}

void narrate_why(const narrator *n, const char *candidate) {
  const term *condition = candidate_condition(n, candidate);
  const world_set fitting = fitting_worlds(n, condition);
  const number count = worlds_count(n->task, fitting);
  fate f = count_capped(count) ? fate_of_world(n, longest_lived(n, fitting))
                               : fate_without_world(n, condition);
  if (n->json) {
    put_fate(n, &f);
    return;
  }
  page_heading(n->page, "Following %s", candidate);
  if (count_capped(count) > 1)
    page_say(n->page, TONE_PLAIN, "That fits %s worlds, and none lasts longer than %s.",
             count_text(n->task, count), world_text(n, f.world));
  show_fate(n, &f);
}
