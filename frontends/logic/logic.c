// The frontend of `puzzle logic`. Each condition is unfolded into a term and lowered as it stands,
// so the cases are never listed. The recheck goes back to the expressions, and uses neither.

#include "frontends/logic/logic.h"

#include "base/text.h"
#include "frontends/lang/display.h"
#include "frontends/lang/ground/lower.h"
#include "frontends/wording.h"

// What a clue costs under LIMIT_EXPANSION, with its name and its sentence.
enum { ITEMS_PER_CLUE = 4 };

static const dialect logic_dialect = {0};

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

static void *parse(task *t, const source *text, const settings *changes) {
  logic_puzzle *puzzle = NEW(t, logic_puzzle);
  program *p = puzzle->program = program_new(t, parse_script(t, text), &logic_dialect);
  program_unroll(p, changes);
  for (size_t i = 0; i < p->steps.count; i++)
    add_clues(puzzle, &p->steps.items[i]);
  name_clues(t, puzzle->clues.items, puzzle->clues.count);
  program_evaluate_asks(p);
  return puzzle;
}

// Solving

static const char *lower(void *parsed, ir *g, bool presolve) {
  (void)presolve;
  const logic_puzzle *puzzle = parsed;
  lowering *l = lower_program(puzzle->program, g);
  for (size_t i = 0; i < puzzle->clues.count; i++) {
    const clue *c = &puzzle->clues.items[i];
    ir_require(g, (ir_constraint){.holds = lower_condition(l, c->holds),
                                  .name = c->name,
                                  .sentence = c->sentence,
                                  .where = c->condition->where,
                                  .index = i});
  }
  lower_asks(l);
  return NULL;
}

static bool recheck(void *parsed, task *scratch, const int64_t *values) {
  const program *p = ((const logic_puzzle *)parsed)->program;
  for (size_t i = 0; i < p->variables.count; i++)
    if (!variable_can_be(&p->variables.items[i], values[i]))
      return false;
  evaluator *ev = eval_case(p, scratch, values);
  for (size_t i = 0; i < p->steps.count; i++) {
    const step *s = &p->steps.items[i];
    if (eval_condition(ev, s->statement->value, s->scope) != &term_true)
      return false;
  }
  return true;
}

// Showing

static void answer(void *parsed, task *scratch, const int64_t *values, json_t *object) {
  const program *p = ((const logic_puzzle *)parsed)->program;
  program_answer_json(p, scratch, program_answer(p, scratch, values), object);
}

static void show_answer(void *parsed, task *scratch, const int64_t *values, page *out) {
  const program *p = ((const logic_puzzle *)parsed)->program;
  program_answer_show(p, scratch, program_answer(p, scratch, values), out);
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
    .answer = answer,
    .show_answer = show_answer,
    .introduce = introduce,
    .outline = display_params,
    .display = logic_display,
    .to_pzl = to_pzl,
    .wording = &logic_wording,
};
