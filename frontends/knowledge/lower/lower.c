// Lowers a knowledge puzzle to the IR, in one of two ways.
//
// With presolve the lines have been followed already, and the unknowns only have to be one of the
// surviving worlds: a row of a table, or if they are many a path through their diagram. Without it,
// the worlds are listed. That a world survives a line is then a variable, defined from the line
// before, and the unknowns pick a world that survives the last.

#include "frontends/lang/ground/lower.h"

#include "base/text.h"
#include "frontends/knowledge/lower/diagram.h"
#include "frontends/knowledge/lower/unrolling.h"

#include <inttypes.h>

enum { TABLE_MOST = 1 << 14 }; // values in a table of symbolic worlds

typedef struct lowerer {
  task *task;
  ir *g;
  knowledge *k;
  const story *story;
  size_t width;
  world_list worlds; // the solutions, or without presolve all of them
  lowering *plain;   // for terms over the unknowns
  ir_int *unknowns;

  unrolling *formulas;   // NULL with presolve
  const ir_bool *picked; // for each world, that the unknowns are that world

  intern *moments; // those of the asks
  VEC(ir_int) results;
} lowerer;

static void declare_unknowns(lowerer *l, const program *p) {
  evaluator *ev = l->k->program->evaluator;
  l->plain = lower_program(p, l->g);
  l->unknowns = NEW_ARRAY(l->task, ir_int, l->width);
  for (size_t i = 0; i < l->width; i++) {
    const ir_variable *about = &l->k->program->variables.items[i].about;
    const int64_t greatest = values_at(about, (size_t)values_count(about) - 1);
    l->unknowns[i] =
        lower_integer(l->plain, term_variable(ev->terms, i, values_at(about, 0), greatest));
  }
}

// With presolve

// The variable with only the values that it has in a solution, or with one if there is none.
static ir_variable narrowed(const lowerer *l, ir_variable about, size_t index) {
  const size_t size = (size_t)values_count(&about);
  set_word *places = NEW_ARRAY(l->task, set_word, set_words(size));
  for (size_t w = 0; w < l->worlds.count; w++)
    set_add(places, values_place(&about, world_at(l->worlds, w)[index]));
  if (!l->worlds.count)
    set_add(places, 0);

  size_t count = set_count(places, size), next = 0;
  int64_t *values = NEW_ARRAY(l->task, int64_t, count);
  const char **labels = about.labels ? NEW_ARRAY(l->task, const char *, count) : NULL;
  for (set_walk place = set_begin(places, size); set_next(&place); next++) {
    values[next] = values_at(&about, place.item);
    if (labels)
      labels[next] = about.labels[place.item];
  }
  about.least = values[0];
  about.greatest = values[count - 1];
  about.values = values;
  about.value_count = count;
  about.labels = labels;
  return about;
}

// That the unknowns are a solution which is also in `some`.
static ir_bool solution_among(const lowerer *l, world_set some) {
  const world_set both = worlds_and(l->task, l->story->solutions.worlds, some);
  const world_list rows = survivors_list(l->task, (survivors){both, worlds_count(l->task, both)});
  return ir_in_table(l->g, l->unknowns, l->width, rows.values, rows.count);
}

static void require_survivor(const lowerer *l, ir_bool holds) {
  ir_require(l->g,
             (ir_constraint){.holds = holds,
                             .name = "survivors",
                             .sentence = "The unknowns are a world that survives every line"});
}

static void state_survivors(lowerer *l) {
  task_limit(l->task, LIMIT_CLAUSES, count_capped(l->story->solutions.count) * l->width, NOWHERE);
  l->worlds = survivors_list(l->task, l->story->solutions);
  program *p = task_copy(l->task, l->k->program, 1, sizeof *p);
  p->variables.items = task_copy(l->task, p->variables.items, p->variables.count, sizeof(variable));
  for (size_t i = 0; i < p->variables.count; i++) {
    task_poll(l->task);
    if (!p->variables.items[i].boolean)
      p->variables.items[i].about = narrowed(l, p->variables.items[i].about, i);
  }
  declare_unknowns(l, p);
  require_survivor(l, ir_in_table(l->g, l->unknowns, l->width, l->worlds.values, l->worlds.count));
}

// Without presolve

static const char *world_name(const lowerer *l, size_t world) {
  buffer out = {.task = l->task};
  for (size_t i = 0; i < l->width; i++) {
    const ir_variable *about = &l->k->program->variables.items[i].about;
    const int64_t taken = world_at(l->worlds, world)[i];
    buffer_add(&out, i ? "," : "");
    if (about->labels)
      buffer_add(&out, about->labels[values_place(about, taken)]);
    else
      buffer_printf(&out, "%" PRId64, taken);
  }
  return buffer_text(&out);
}

static void require_line(const lowerer *l, const line *source, ir_bool holds) {
  ir_require(l->g, (ir_constraint){.holds = holds,
                                   .name = line_name(l->task, source),
                                   .sentence = line_text(l->task, source),
                                   .where = source->step->statement->where});
}

static void state_announcement(const lowerer *l, size_t index, const char *const *names) {
  const line *said = &l->story->lines.items[index];
  const stage *after = l->story->stages.items[index + 1];
  const ir_bool *meaning = unrolling_alive(l->formulas, after);
  if (!said->condition)
    return;

  const char *name = line_name(l->task, said);
  ir_bool *survives = NEW_ARRAY(l->task, ir_bool, l->worlds.count);
  ir_bool *defined = NEW_ARRAY(l->task, ir_bool, l->worlds.count);
  for (size_t w = 0; w < l->worlds.count; w++) {
    task_poll(l->task);
    ir_variable about = {.name = text_format(l->task, "world %s survives %s", names[w], name),
                         .where = said->step->statement->where,
                         .derived = true};
    survives[w] = ir_new_bool(l->g, about);
    defined[w] = ir_iff(l->g, survives[w], meaning[w]);
  }
  require_line(l, said, ir_all(l->g, defined, l->worlds.count));
  unrolling_rename(l->formulas, after, survives);
}

static const ir_bool *picks(const lowerer *l) {
  ir_bool *picked = NEW_ARRAY(l->task, ir_bool, l->worlds.count);
  ir_bool *equal = NEW_ARRAY(l->task, ir_bool, l->width);
  for (size_t w = 0; w < l->worlds.count; w++) {
    task_poll(l->task);
    for (size_t i = 0; i < l->width; i++)
      equal[i] = ir_equal(l->g, l->unknowns[i], ir_small(l->g, world_at(l->worlds, w)[i]));
    picked[w] = ir_all(l->g, equal, l->width);
  }
  return picked;
}

// That the world picked, if there is one, has its item of `truth`.
static ir_bool holds_of_pick(const lowerer *l, const ir_bool *truth) {
  unrolling_spend(l->formulas, l->worlds.count);
  ir_bool *each = NEW_ARRAY(l->task, ir_bool, l->worlds.count);
  for (size_t w = 0; w < l->worlds.count; w++)
    each[w] = ir_implies(l->g, l->picked[w], truth[w]);
  return ir_all(l->g, each, l->worlds.count);
}

static void state_lines(lowerer *l) {
  const knowledge *k = l->k;
  const story *s = l->story;
  const size_t count = (size_t)count_capped(s->model->start->count);
  l->formulas = unrolling_new(l->g, s->model);
  unrolling_spend(l->formulas, (uint64_t)count * (l->width + 2 * s->spoken));
  l->worlds = survivors_list(l->task, s->left.items[0]);
  declare_unknowns(l, k->program);
  l->picked = picks(l);
  ir_require(l->g, (ir_constraint){.holds = ir_any(l->g, l->picked, count),
                                   .name = "worlds",
                                   .sentence = "The unknowns pick a world that meets the givens"});

  const char **names = NEW_ARRAY(l->task, const char *, count);
  for (size_t w = 0; w < count; w++) {
    task_poll(l->task);
    names[w] = world_name(l, w);
  }
  for (size_t i = 0; i < s->spoken; i++) {
    task_progress(l->task, "stating the lines", i, s->spoken);
    state_announcement(l, i, names);
  }
  ir_bool survives = holds_of_pick(l, unrolling_alive(l->formulas, s->end));
  ir_require(l->g, (ir_constraint){.holds = survives,
                                   .name = "survivors",
                                   .sentence = "The world picked survives every line"});
  for (size_t i = s->spoken; i < s->lines.count; i++) {
    const line *where = &s->lines.items[i];
    const ir_bool *truth = unrolling_truth(l->formulas, story_stage(s, i), where->condition);
    require_line(l, where, holds_of_pick(l, truth));
  }
}

// Asks

static ir_int lower_asked(lowerer *l, const term *a, const stage *at);

static ir_int lower_modal(lowerer *l, moment now) {
  if (moment_is_knowledge(now) && l->formulas)
    return ir_of_bool(l->g, holds_of_pick(l, unrolling_truth(l->formulas, now.stage, now.term)));
  if (moment_is_knowledge(now))
    return ir_of_bool(l->g, solution_among(l, stage_truth(now.stage, now.term)));
  ir_int *operands = NEW_ARRAY(l->task, ir_int, now.term->count);
  for (size_t i = 0; i < now.term->count; i++)
    operands[i] = lower_asked(l, now.term->operands[i], now.stage);
  return lower_operation(l->g, now.term, operands);
}

static ir_int lower_asked(lowerer *l, const term *a, const stage *at) {
  moment now = moment_of(a, at);
  if (!now.term->modal)
    return lower_integer(l->plain, now.term);
  size_t id = intern_find(l->moments, &now, sizeof now);
  if (id < l->results.count)
    return l->results.items[id];
  ir_int result = lower_modal(l, now);
  intern_add(l->moments, &now, sizeof now);
  vec_push(l->task, &l->results, result);
  return result;
}

static void state_asks(lowerer *l) {
  l->moments = intern_new(l->task);
  for (size_t i = 0; i < l->k->program->asks.count; i++) {
    term_list keys = l->k->program->asks.items[i].keys;
    for (size_t j = 0; j < keys.count; j++)
      if (keys.items[j]->modal)
        lower_bind(l->plain, keys.items[j], lower_asked(l, keys.items[j], l->story->end));
  }
  lower_asks(l->plain);
}

bool knowledge_lowers_diagram(void *puzzle) {
  const story *s = knowledge_story(puzzle);
  const universe *u = s->model->universe;
  return u->how == &symbolic_worlds &&
         count_capped(s->solutions.count) > TABLE_MOST / (u->width + 1);
}

static const char *lower_presolved(lowerer *l) {
  const story *s = l->story;
  const bool symbolic = s->model->universe->how == &symbolic_worlds;
  if (knowledge_lowers_diagram(l->k)) {
    declare_unknowns(l, l->k->program);
    require_survivor(l, diagram_lower(l->g, l->k, l->unknowns));
  } else {
    state_survivors(l);
    state_asks(l);
  }
  return text_format(l->task, "followed the lines over %s%s, leaving %s",
                     world_count_text(l->task, s->model->start->count),
                     symbolic ? " in decision diagrams" : "",
                     count_text(l->task, s->solutions.count));
}

// The same story over listed worlds, unless they are plainly too many to unroll.
static const story *listed_story(task *t, const knowledge *k) {
  const story *s = k->story;
  if (s->model->universe->how == &listed_worlds)
    return s;
  const uint64_t most = task_allowance(t, LIMIT_CLAUSES);
  if (count_capped(s->model->start->count) > most / (s->model->universe->width + 2 * s->spoken + 1))
    unrolling_refuse(t, s->model);
  knowledge *again = task_copy(t, k, 1, sizeof *k);
  again->task = t;
  again->how = &listed_worlds;
  again->story = NULL;
  return knowledge_story(again);
}

const char *knowledge_lower(void *puzzle, ir *g, bool presolve) {
  lowerer l = {.task = ir_task(g), .g = g, .k = puzzle, .story = knowledge_story(puzzle)};
  l.width = l.k->program->variables.count;
  if (presolve)
    return lower_presolved(&l);
  l.story = listed_story(l.task, l.k);
  state_lines(&l);
  state_asks(&l);
  if (unrolling_premise(l.formulas) != IR_TRUE)
    ir_require(g, (ir_constraint){.holds = unrolling_premise(l.formulas),
                                  .name = "common knowledge",
                                  .sentence = "One more \"everyone knows\" would change nothing"});
  return NULL;
}
