#include "engine/puzzle.h"

#include "base/decode.h"
#include "cnf/dimacs.h"
#include "engine/dimacs_input.h"
#include "engine/optimum.h"
#include "engine/search.h"
#include "engine/trial.h"

const source *puzzle_checked_text(task *t, const source *text) {
  if (dimacs_recognise(text))
    text = dimacs_mend_comments(t, text);
  source_check(t, text);
  return text;
}

const frontend *puzzle_kind(task *t, const source *text) {
  return dimacs_recognise(text) ? &dimacs_frontend : frontend_for(t, text);
}

puzzle *puzzle_load(task *t, const source *text, const settings *settings) {
  task_limit(t, LIMIT_INPUT, text->length, NOWHERE);
  puzzle *p = NEW(t, puzzle);
  p->kind = puzzle_kind(t, text);
  p->text = text;
  p->optimum = NEW(t, optimum);
  p->optimum->task = t;
  if (settings)
    p->settings = *settings;
  settings_check(t, &p->settings, p->kind, text);
  p->parsed = p->kind->parse(t, text, &p->settings);
  if (p->kind->settle)
    p->parsed = p->kind->settle(p->parsed, text, &p->settings, search_oracle);
  return p;
}

ir *puzzle_lower(task *t, const puzzle *p, bool presolve) {
  ir *g = ir_new(t);
  p->kind->lower(p->parsed, g, presolve);
  optimum_require(p, g);
  return g;
}

problem *problem_of(ir *g, const compile_options *options) {
  problem *p = NEW(ir_task(g), problem);
  p->graph = g;
  csp stated = csp_of(ir_task(g), g, false);
  presolve_goal goal = options->goal;
  goal.rival = trial_solves;
  goal.counter = trial_counts;
  goal.context = &(trial){.graph = g, .stated = &stated, .goal = &options->goal};
  if (options->presolve)
    p->presolved = presolve(g, &stated, &goal);
  if (!p->presolved.counted)
    p->code = encode(
        g,
        &(encode_options){.encoding = options->encoding, .csp = &stated, .relax = options->relax});
  return p;
}

problem *puzzle_compile(task *t, const puzzle *p, const compile_options *options, bool by_case) {
  problem *compiled = NEW(t, problem);
  if (p->kind == &dimacs_frontend) {
    compiled->code = dimacs_input_code(t, p, by_case);
  } else if (p->kind->count && options->presolve && options->goal.count_only) {
    compiled->presolved = (presolve_result){"found every case, which left only to count", true,
                                            p->kind->count(p->parsed, by_case)};
  } else {
    ir *g = ir_new(t);
    const char *settled = p->kind->lower(p->parsed, g, options->presolve);
    optimum_require(p, g);
    if (options->presolve)
      optimum_presolve(p, g);
    if (by_case)
      ir_forget_asks(g);
    optimum_ask(g);
    compile_options rest = *options;
    rest.presolve = options->presolve && !(p->kind->is_settled && p->kind->is_settled(p->parsed));
    compiled = problem_of(g, &rest);
    compiled->frontend_presolve = settled;
  }
  compiled->puzzle = p;
  return compiled;
}

const int64_t *problem_case(const problem *p, task *scratch, const bool *model) {
  int64_t *values = NEW_ARRAY(scratch, int64_t, p->code->unknown_count);
  if (p->graph)
    encoded_read_case(p->code, model, values);
  else
    for (size_t i = 0; i < p->code->unknown_count; i++)
      values[i] = model[i + 1];
  if (p->puzzle && !p->puzzle->kind->recheck(p->puzzle->parsed, scratch, values))
    fail_internal(scratch, "a model of the clauses does not solve the puzzle");
  if (p->puzzle && !optimum_is_met(p->puzzle, scratch, values))
    fail_internal(scratch, "a model of the clauses is not at the optimum");
  return values;
}

json_t *puzzle_answer(const puzzle *p, task *t, const int64_t *values) {
  json_t *object = json_keep(t, json_object());
  p->kind->answer(p->parsed, t, values, object);
  return object;
}
