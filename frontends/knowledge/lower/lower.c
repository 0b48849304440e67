// Lowers a knowledge puzzle to the IR, in one of two ways.
//
// With presolve the lines have been followed already, and the unknowns only have to be one of the
// surviving worlds. Without it, that a world survives a line is a variable, defined from the line
// before, and the unknowns pick a world that survives the last.

#include "frontends/lang/ground/lower.h"

#include "base/text.h"
#include "frontends/knowledge/knowledge.h"
#include "frontends/knowledge/lower/unrolling.h"

#include <inttypes.h>

typedef struct lowerer {
  task *task;
  ir *g;
  const knowledge *k;
  const worlds *all;
  lowering *plain; // for terms over the unknowns
  ir_int *unknowns;

  unrolling *formulas;   // NULL with presolve
  const ir_bool *picked; // for each world, that the unknowns are that world

  intern *moments; // those of the asks
  VEC(ir_int) results;
} lowerer;

static void declare_unknowns(lowerer *l, const program *p) {
  evaluator *ev = l->k->program->evaluator;
  l->plain = lower_program(p, l->g);
  l->unknowns = NEW_ARRAY(l->task, ir_int, l->all->width);
  for (size_t i = 0; i < l->all->width; i++) {
    const field *f = &l->all->fields[i];
    l->unknowns[i] = lower_integer(
        l->plain, term_variable(ev->terms, i, field_value(f, 0), field_value(f, f->size - 1)));
  }
}

// With presolve

// The variable with only the values that it has in a solution, or with one if there is none.
static ir_variable narrowed(const lowerer *l, ir_variable about, size_t index) {
  const field *f = &l->all->fields[index];
  set_word *places = NEW_ARRAY(l->task, set_word, set_words(f->size));
  for (set_walk w = set_begin(l->k->story->solutions, l->all->count); set_next(&w);)
    set_add(places, field_place(f, l->all->rows + w.item * l->all->stride));
  if (!l->k->story->solution_count)
    set_add(places, 0);

  size_t count = set_count(places, f->size), next = 0;
  int64_t *values = NEW_ARRAY(l->task, int64_t, count);
  const char **labels = about.labels ? NEW_ARRAY(l->task, const char *, count) : NULL;
  for (set_walk place = set_begin(places, f->size); set_next(&place); next++) {
    values[next] = field_value(f, (uint32_t)place.item);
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
static ir_bool solution_among(const lowerer *l, const set_word *some) {
  const size_t width = l->all->width;
  int64_t *rows = NEW_ARRAY(l->task, int64_t, l->k->story->solution_count * width);
  size_t count = 0;
  for (set_walk w = set_begin(l->k->story->solutions, l->all->count); set_next(&w);) {
    task_poll(l->task);
    for (size_t i = 0; i < width; i++)
      rows[count * width + i] = worlds_value(l->all, w.item, i);
    count += set_has(some, w.item);
  }
  return ir_in_table(l->g, l->unknowns, width, rows, count);
}

static void state_survivors(lowerer *l) {
  const story *s = l->k->story;
  task_limit(l->task, LIMIT_CLAUSES, (uint64_t)s->solution_count * l->all->width, NOWHERE);
  program *p = task_copy(l->task, l->k->program, 1, sizeof *p);
  p->variables.items = task_copy(l->task, p->variables.items, p->variables.count, sizeof(variable));
  for (size_t i = 0; i < p->variables.count; i++) {
    task_poll(l->task);
    if (!p->variables.items[i].boolean)
      p->variables.items[i].about = narrowed(l, p->variables.items[i].about, i);
  }
  declare_unknowns(l, p);
  ir_require(l->g,
             (ir_constraint){.holds = solution_among(l, s->solutions),
                             .name = "survivors",
                             .sentence = "The unknowns are a world that survives every line"});
}

// Without presolve

static const char *world_name(const lowerer *l, size_t world) {
  buffer out = {.task = l->task};
  for (size_t i = 0; i < l->all->width; i++) {
    const char *const *labels = l->k->program->variables.items[i].about.labels;
    const field *f = &l->all->fields[i];
    uint32_t place = field_place(f, l->all->rows + world * l->all->stride);
    buffer_add(&out, i ? "," : "");
    if (labels)
      buffer_add(&out, labels[place]);
    else
      buffer_printf(&out, "%" PRId64, field_value(f, place));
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
  const line *said = &l->k->announcements.items[index];
  const stage *after = l->k->story->stages[index + 1];
  const ir_bool *meaning = unrolling_alive(l->formulas, after);
  if (!said->condition)
    return;

  const char *name = line_name(l->task, said);
  ir_bool *survives = NEW_ARRAY(l->task, ir_bool, l->all->count);
  ir_bool *defined = NEW_ARRAY(l->task, ir_bool, l->all->count);
  for (size_t w = 0; w < l->all->count; w++) {
    task_poll(l->task);
    ir_variable about = {.name = text_format(l->task, "world %s survives %s", names[w], name),
                         .where = said->step->statement->where,
                         .derived = true};
    survives[w] = ir_new_bool(l->g, about);
    defined[w] = ir_iff(l->g, survives[w], meaning[w]);
  }
  require_line(l, said, ir_all(l->g, defined, l->all->count));
  unrolling_rename(l->formulas, after, survives);
}

static const ir_bool *picks(const lowerer *l) {
  ir_bool *picked = NEW_ARRAY(l->task, ir_bool, l->all->count);
  ir_bool *equal = NEW_ARRAY(l->task, ir_bool, l->all->width);
  for (size_t w = 0; w < l->all->count; w++) {
    task_poll(l->task);
    for (size_t i = 0; i < l->all->width; i++)
      equal[i] = ir_equal(l->g, l->unknowns[i], ir_small(l->g, worlds_value(l->all, w, i)));
    picked[w] = ir_all(l->g, equal, l->all->width);
  }
  return picked;
}

// That the world picked, if there is one, has its item of `truth`.
static ir_bool holds_of_pick(const lowerer *l, const ir_bool *truth) {
  unrolling_spend(l->formulas, l->all->count);
  ir_bool *each = NEW_ARRAY(l->task, ir_bool, l->all->count);
  for (size_t w = 0; w < l->all->count; w++)
    each[w] = ir_implies(l->g, l->picked[w], truth[w]);
  return ir_all(l->g, each, l->all->count);
}

static void state_lines(lowerer *l) {
  const knowledge *k = l->k;
  const size_t count = l->all->count;
  l->formulas = unrolling_new(l->g, k->story->model);
  unrolling_spend(l->formulas, (uint64_t)count * (l->all->width + 2 * k->announcements.count));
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
  for (size_t i = 0; i < k->announcements.count; i++) {
    task_progress(l->task, "stating the lines", i, k->announcements.count);
    state_announcement(l, i, names);
  }
  ir_bool survives = holds_of_pick(l, unrolling_alive(l->formulas, k->story->end));
  ir_require(l->g, (ir_constraint){.holds = survives,
                                   .name = "survivors",
                                   .sentence = "The world picked survives every line"});
  for (size_t i = 0; i < k->wheres.count; i++) {
    const line *where = &k->wheres.items[i];
    const ir_bool *truth = unrolling_truth(l->formulas, k->story->end, where->condition);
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
        lower_bind(l->plain, keys.items[j], lower_asked(l, keys.items[j], l->k->story->end));
  }
  lower_asks(l->plain);
}

const char *knowledge_lower(void *puzzle, ir *g, bool presolve) {
  const story *s = knowledge_story(puzzle);
  lowerer l = {.task = ir_task(g), .g = g, .k = puzzle, .all = s->model->all};
  if (presolve) {
    state_survivors(&l);
    state_asks(&l);
    return text_format(l.task, "followed the lines over %zu world%s, leaving %zu", l.all->count,
                       text_plural(l.all->count), s->solution_count);
  }
  state_lines(&l);
  state_asks(&l);
  if (unrolling_premise(l.formulas) != IR_TRUE)
    ir_require(g, (ir_constraint){.holds = unrolling_premise(l.formulas),
                                  .name = "common knowledge",
                                  .sentence = "One more \"everyone knows\" would change nothing"});
  return NULL;
}
