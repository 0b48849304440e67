// The frontend of `puzzle logic`. Each condition is unfolded into a term and lowered as it stands,
// so the cases are never listed. The recheck goes back to the expressions, and uses neither.

#include "frontends/logic/logic.h"

#include "base/intern.h"
#include "base/text.h"
#include "frontends/lang/display.h"
#include "frontends/lang/eval/operation.h"
#include "frontends/lang/ground/lower.h"
#include "frontends/logic/drawing.h"
#include "frontends/wording.h"

#include <string.h>

// What a clue costs under LIMIT_EXPANSION, with its name and its sentence.
enum { ITEMS_PER_CLUE = 4 };

static const dialect logic_dialect = {.statements = STATEMENT_BIT(STATEMENT_MINIMIZE) |
                                                    STATEMENT_BIT(STATEMENT_MAXIMIZE)};

// Reading

// As with any &&, the parts after one that is plainly false are not looked at.
static void add_clues(logic_puzzle *puzzle, const step *s) {
  program *p = puzzle->program;
  const expr *const *whole = &s->statement->value;
  bool in_parts = (*whole)->kind == EXPR_AND;
  const term *holds = &term_true;
  for (size_t i = 0; i < (in_parts ? (*whole)->count : 1) && holds != &term_false; i++) {
    const expr *condition = in_parts ? (*whole)->operands[i] : *whole;
    holds = eval_condition(p->evaluator, condition, s->scope);
    const char *label = s->statement->label;
    eval_expand(p->evaluator, ITEMS_PER_CLUE + condition->where.length / BYTES_PER_ITEM,
                condition->where);
    vec_push(p->task, &puzzle->clues,
             (clue){.step = s,
                    .condition = condition,
                    .holds = holds,
                    .sentence = label ? label : step_text(p->task, s, condition)});
  }
}

static bool share_a_line(const clue *a, const clue *b) {
  return a->step->scope == b->step->scope && a->step->statement->line == b->step->statement->line;
}

static void name_clues(task *t, clue *clues, size_t count) {
  size_t part = 0;
  for (size_t i = 0; i < count; i++) {
    const step *s = clues[i].step;
    task_poll(t);
    part = i && share_a_line(&clues[i - 1], &clues[i]) ? part + 1 : 1;
    if (part == 1 && (i + 1 == count || !share_a_line(&clues[i], &clues[i + 1])))
      clues[i].name = step_name(t, s);
    else if (s->scope)
      clues[i].name =
          text_format(t, "line %zu, part %zu (%s)", s->statement->line, part, step_instance(t, s));
    else
      clues[i].name = text_format(t, "line %zu, part %zu", s->statement->line, part);
  }
}

static const char *own_name(task *t, const step *s) {
  return s->statement->label ? s->statement->label : step_text(t, s, s->statement->value);
}

// A `clue` goes by its label or else its text, and if another has the same, by its place as well.
static void name_droppable(task *t, clue *clues, size_t count) {
  intern *names = intern_new(t);
  size_t *firsts = NEW_ARRAY(t, size_t, count); // to have each name
  bool *shared = NEW_ARRAY(t, bool, count);
  for (size_t i = 0; i < count; i++) {
    if (!clues[i].step->statement->is_clue || (i && clues[i].step == clues[i - 1].step))
      continue;
    const char *name = clues[i].droppable = own_name(t, clues[i].step);
    size_t known = intern_count(names), id = intern_add(names, name, strlen(name));
    if (id == known)
      firsts[id] = i;
    else
      shared[i] = shared[firsts[id]] = true;
  }
  for (size_t i = 0; i < count; i++)
    if (i && clues[i].step == clues[i - 1].step)
      clues[i].droppable = clues[i - 1].droppable;
    else if (shared[i])
      clues[i].droppable = text_format(t, "%s, %s", clues[i].droppable, clues[i].name);
}

// A case in which the objective has no value is ruled out.
static void add_objective(logic_puzzle *puzzle, const step *s) {
  program *p = puzzle->program;
  const site at = {.ev = p->evaluator, .expr = s->statement->value};
  if (puzzle->objective)
    fail_at(p->task, s->statement->where,
            "a puzzle has one objective, and %s has set it; for several, weigh them in a sum",
            step_name(p->task, puzzle->objective));
  puzzle->objective = s;
  const value *goal = puzzle->goal = eval(at.ev, at.expr, s->scope);
  if (!value_is_numeric(goal))
    site_refuse(&at, "a number", goal);
  if (!term_is_constant(value_denominator(at.ev, goal)))
    fail_at(p->task, at.expr->where,
            "an objective cannot divide by an unknown with '/'; scale it up, and use '//'");
}

static void find_loops(task *t, const term *asserted, term_vec *loops) {
  if (asserted->kind == TERM_LOOP)
    vec_push(t, loops, asserted);
  for (size_t i = 0; asserted->kind == TERM_AND && i < asserted->count; i++)
    if (asserted->operands[i]->kind == TERM_LOOP)
      vec_push(t, loops, asserted->operands[i]);
}

static void *parse(task *t, const source *text, const settings *changes) {
  logic_puzzle *puzzle = NEW(t, logic_puzzle);
  program *p = puzzle->program = program_new(t, parse_script(t, text), &logic_dialect);
  program_unroll(p, changes);
  for (size_t i = 0; i < p->steps.count; i++) {
    const step *s = &p->steps.items[i];
    (s->statement->kind >= STATEMENT_MINIMIZE ? add_objective : add_clues)(puzzle, s);
  }
  name_clues(t, puzzle->clues.items, puzzle->clues.count);
  name_droppable(t, puzzle->clues.items, puzzle->clues.count);
  program_evaluate_asks(p);
  term_vec loops = {0};
  for (size_t i = 0; i < puzzle->clues.count; i++)
    find_loops(t, puzzle->clues.items[i].holds, &loops);
  puzzle->drawings = drawings_of(p, (term_list){loops.items, loops.count});
  return puzzle;
}

// Solving

static void lower_objective(const logic_puzzle *puzzle, lowering *l, ir *g) {
  task *t = ir_task(g);
  const step *s = puzzle->objective;
  const value *goal = puzzle->goal;
  number sign = number_of(s->statement->kind == STATEMENT_MAXIMIZE ? -1 : 1);
  ir_int size = goal->open ? lower_integer(l, goal->numerator)
                           : ir_constant(g, number_numerator(t, goal->number));
  ir_objective objective = {
      .cost = ir_multiply(g, ir_constant(g, sign), size),
      .scale = number_divide(
          t, sign, goal->open ? goal->denominator->least : number_denominator(t, goal->number)),
      .name = step_name(t, s),
      .text = step_text(t, s, s->statement->value),
      .where = s->statement->where};
  ir_minimize(g, objective);
  if (goal->defined != &term_true)
    ir_require(g, (ir_constraint){.holds = lower_condition(l, goal->defined),
                                  .name = objective.name,
                                  .sentence = text_format(t, "%s has a value", objective.text),
                                  .where = objective.where,
                                  .index = SIZE_MAX});
}

static const char *lower(void *parsed, ir *g, bool presolve UNUSED) {
  const logic_puzzle *puzzle = parsed;
  lowering *l = lower_program(puzzle->program, g);
  for (size_t i = 0; i < puzzle->clues.count; i++) {
    const clue *c = &puzzle->clues.items[i];
    ir_require(g, (ir_constraint){.holds = lower_condition(l, c->holds),
                                  .name = c->name,
                                  .sentence = c->sentence,
                                  .where = c->condition->where,
                                  .index = i,
                                  .clue = c->droppable});
  }
  if (puzzle->objective)
    lower_objective(puzzle, l, g);
  lower_asks(l);
  return NULL;
}

static bool recheck(void *parsed, task *scratch, const int64_t *values) {
  const logic_puzzle *puzzle = parsed;
  const program *p = puzzle->program;
  for (size_t i = 0; i < p->variables.count; i++)
    if (!variable_can_be(&p->variables.items[i], values[i]))
      return false;
  evaluator *ev = eval_case(p, scratch, values);
  for (size_t i = 0; i < p->steps.count; i++) {
    const step *s = &p->steps.items[i];
    if (s == puzzle->objective ? eval(ev, s->statement->value, s->scope)->kind == VALUE_UNDEFINED
                               : eval_condition(ev, s->statement->value, s->scope) != &term_true)
      return false;
  }
  return true;
}

static number objective(void *parsed, task *scratch, const int64_t *values) {
  const logic_puzzle *puzzle = parsed;
  const step *s = puzzle->objective;
  return eval(eval_case(puzzle->program, scratch, values), s->statement->value, s->scope)->number;
}

// Showing

static void answer(void *parsed, task *scratch, const int64_t *values, json_t *object) {
  const program *p = ((const logic_puzzle *)parsed)->program;
  program_answer_json(p, scratch, program_answer(p, scratch, values), object);
}

static void draw_answer(void *parsed, task *t, const int64_t *values, page *out, json_t *parts) {
  const logic_puzzle *puzzle = parsed;
  drawings_show(puzzle->drawings, t, program_answer(puzzle->program, t, values), out, parts);
}

static void show_answer(void *parsed, task *scratch, const int64_t *values, page *out) {
  draw_answer(parsed, scratch, values, out, NULL);
}

static void introduce(void *parsed, const report *out) {
  program_introduce(((const logic_puzzle *)parsed)->program, out);
}

static const char *to_pzl(void *parsed, task *t) {
  return program_to_pzl(((const logic_puzzle *)parsed)->program, t);
}

const frontend logic_frontend = {
    .kind = "logic",
    .parse = parse,
    .lower = lower,
    .recheck = recheck,
    .objective = objective,
    .has_clues = true,
    .answer = answer,
    .show_answer = show_answer,
    .draw_answer = draw_answer,
    .introduce = introduce,
    .outline = display_params,
    .display = logic_display,
    .to_pzl = to_pzl,
    .wording = &logic_wording,
};
