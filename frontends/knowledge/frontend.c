// The table of `puzzle knowledge`, and the checking and showing of its answers.

#include "frontends/knowledge/knowledge.h"
#include "frontends/knowledge/probe.h"
#include "frontends/lang/display.h"

static void *parse(task *t, const source *text, const settings *changes) {
  return knowledge_read(t, text, changes);
}

static bool recheck(void *puzzle, task *scratch, const int64_t *values) {
  knowledge *k = puzzle;
  const story *s = knowledge_story(k);
  size_t world = worlds_find(s->model->all, values);
  if (world == NO_WORLD || !set_has(s->solutions, world))
    return false;

  // The givens can also be judged from their text, with no term in between.
  evaluator *direct = eval_case(k->program, scratch, values);
  for (size_t i = 0; i < k->givens.count; i++) {
    const step *given = k->givens.items[i].step;
    if (eval_condition(direct, given->statement->value, given->scope) != &term_true)
      return false;
  }
  return true;
}

static const value *const *answer_of(knowledge *k, task *scratch, const int64_t *values) {
  const story *s = knowledge_story(k);
  size_t world = worlds_find(s->model->all, values);
  if (world == NO_WORLD)
    fail(scratch, FAULT_INTERNAL, "an answer is none of the puzzle's worlds");
  const value **answer = NEW_ARRAY(scratch, const value *, k->program->asks.count);
  for (size_t i = 0; i < k->program->asks.count; i++)
    answer[i] = probe_value(scratch, s->end, world, k->program->asks.items[i].value);
  return answer;
}

static void answer(void *puzzle, task *scratch, const int64_t *values, json_t *object) {
  knowledge *k = puzzle;
  program_answer_json(k->program, scratch, answer_of(k, scratch, values), object);
}

static void show_answer(void *puzzle, task *scratch, const int64_t *values, page *out) {
  knowledge *k = puzzle;
  program_answer_show(k->program, scratch, answer_of(k, scratch, values), out);
}

static number count(void *puzzle, bool by_case) {
  knowledge *k = puzzle;
  const story *s = knowledge_story(k);
  if (by_case || !k->program->has_ask)
    return number_of((int64_t)s->solution_count);
  task *scratch = task_open(k->task);
  const partition *answers = knowledge_answers(scratch, k);
  size_t found =
      set_count(partition_met(scratch, s->model->all, s->solutions, answers), answers->classes);
  task_close(scratch);
  return number_of((int64_t)found);
}

static const char *to_pzl(void *puzzle, task *t) {
  const knowledge *k = puzzle;
  return program_to_pzl(k->program, t);
}

const frontend knowledge_frontend = {
    .kind = "knowledge",
    .parse = parse,
    .lower = knowledge_lower,
    .count = count,
    .recheck = recheck,
    .answer = answer,
    .show_answer = show_answer,
    .introduce = knowledge_introduce,
    .conclude = knowledge_conclude,
    .outline = display_params,
    .display = knowledge_display,
    .to_pzl = to_pzl,
    .explain = knowledge_explain,
    .graph = knowledge_graph,
};
