// The table of `puzzle knowledge`, and the counting and showing of its answers.

#include "frontends/knowledge/knowledge.h"
#include "frontends/knowledge/probe.h"
#include "frontends/lang/display.h"

static void *parse(task *t, const source *text, const settings *changes) {
  return knowledge_read(t, text, changes);
}

static const value *const *answer_of(knowledge *k, task *scratch, const int64_t *values) {
  const story *s = knowledge_story(k);
  if (!worlds_has(s->end->alive, values))
    fail(scratch, FAULT_INTERNAL, "an answer is none of the puzzle's worlds");
  const value **answer = NEW_ARRAY(scratch, const value *, k->program->asks.count);
  for (size_t i = 0; i < k->program->asks.count; i++)
    answer[i] = probe_value(scratch, s->end, values, k->program->asks.items[i].value);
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
  if (by_case || !k->program->has_ask || count_capped(s->solutions.count) <= 1)
    return s->solutions.count;
  task *scratch = task_open(k->task);
  const number found = number_copy(
      k->task, worlds_classes(scratch, s->solutions.worlds, story_answers(scratch, k, s)));
  task_close(scratch);
  return found;
}

static const char *to_pzl(void *puzzle, task *t) {
  const knowledge *k = puzzle;
  return program_to_pzl(k->program, t);
}

static const option setting_table[] = {
    {"worlds", OPTION_CHOICE, "listed|symbolic",
     .help = "Knowledge: keep the worlds in arrays, or in decision diagrams"},
    {0},
};

const frontend knowledge_frontend = {
    .kind = "knowledge",
    .settings = setting_table,
    .plural = "knowledge puzzles",
    .parse = parse,
    .lower = knowledge_lower,
    .is_settled = knowledge_lowers_diagram,
    .count = count,
    .recheck = knowledge_recheck,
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
