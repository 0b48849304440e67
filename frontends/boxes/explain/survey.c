// Finds which truth values and boxes occur in some case. One question to the solver usually lists
// every case. If there are too many, it is asked again and again for cases that show something not
// seen yet, until there are none.

#include "frontends/boxes/explain/survey.h"

#include "frontends/lang/ground/lower.h"

static void note_cases(task *t, const room *r, survey *s, const findings *found) {
  task *scratch = task_open(t);
  for (size_t i = 0; i < found->kept; i++) {
    const int64_t *values = found->cases[i];
    if (!room_recheck(r->program->host, scratch, values))
      fail(t, FAULT_INTERNAL, "the solver gave a case that breaks the puzzle's rules");
    task_reset(scratch);
    const int64_t **witness = &s->witness[values[GEMS_VARIABLE]];
    s->box_count += !*witness;
    if (!*witness)
      *witness = task_copy(t, values, r->program->variables.count, sizeof *values);
    for (size_t j = 0; j < r->claim_count; j++) {
      s->truth[j].can_be_true |= values[r->claims[j].variable] != 0;
      s->truth[j].can_be_false |= values[r->claims[j].variable] == 0;
    }
  }
  task_close(scratch);
}

// The puzzle, with the demand that a case shows something new, or else all that is still unseen
// about the claims at once.
static ir *ask_for_news(task *t, const room *r, const survey *s, bool all_at_once) {
  ir *g = ir_new(t);
  lowering *l = room_lower(r, g);
  evaluator *ev = r->program->evaluator;
  VEC(ir_bool) news = {0};
  for (size_t i = 0; i < r->claim_count; i++) {
    const term *other = eval_variable_is(ev, r->claims[i].variable, !s->truth[i].can_be_true);
    if (s->truth[i].can_be_true != s->truth[i].can_be_false)
      vec_push(t, &news, lower_condition(l, other));
  }
  for (size_t i = 0; i < r->boxes.count && !all_at_once; i++)
    if (!s->witness[i])
      vec_push(t, &news, lower_condition(l, eval_variable_is(ev, GEMS_VARIABLE, (int64_t)i)));
  ir_require(g, (ir_constraint){.holds = (all_at_once ? ir_all : ir_any)(g, news.items, news.count),
                                .name = "news",
                                .sentence = "Something differs from the cases so far",
                                .role = ROLE_ASSUMPTION});
  return g;
}

static bool find_news(task *t, const room *r, survey *s, oracle *ask, bool all_at_once) {
  task *round = task_open(t);
  findings found = ask(ask_for_news(round, r, s, all_at_once), 1, 0);
  note_cases(t, r, s, &found);
  task_close(round);
  return found.kept > 0;
}

survey survey_room(task *t, const room *r, oracle *ask) {
  ir *g = ir_new(t);
  room_lower(r, g);
  survey s = {.all = ask(g, SURVEY_CASES, 0),
              .truth = NEW_ARRAY(t, truth_range, r->claim_count + 1),
              .witness = NEW_ARRAY(t, const int64_t *, r->boxes.count)};
  note_cases(t, r, &s, &s.all);
  if (!s.all.complete) {
    find_news(t, r, &s, ask, true); // settles a room of free statements in one round
    while (find_news(t, r, &s, ask, false))
      task_check(t);
  }
  return s;
}
