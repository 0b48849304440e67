// A puzzle is as hard as its explanation is long. A case weighs more the deeper it lies, and one
// that is left to a search more than any that can be told.

#include "engine/explain/explain.h"

#include "base/budget.h"
#include "engine/explain/explanation.h"

enum { CASE_WEIGHT = 3, SEARCH_WEIGHT = 500 };

static const struct {
  uint64_t below;
  const char *name;
} grades[] = {{20, "easy"}, {80, "medium"}, {500, "hard"}, {UINT64_MAX, "fiendish"}};

static void weigh(const move *moves, size_t count, uint64_t depth, difficulty *total) {
  for (size_t i = 0; i < count; i++) {
    total->score++;
    total->cases += moves[i].cases.count;
    for (size_t k = 0; k < moves[i].cases.count; k++) {
      const branch *c = moves[i].cases.items[k];
      total->score += c->searched ? SEARCH_WEIGHT : CASE_WEIGHT * depth;
      weigh(c->why.moves.items, c->why.moves.count, depth + 1, total);
    }
  }
}

difficulty explain_difficulty(task *t, const puzzle *p) {
  task *scratch = task_open(t);
  outcome result = search(scratch, p, &(query){.most = 2, .show = 2});
  if (result.cut_short)
    fail_with(t, result.cut_short);
  explanation *e = explanation_new(scratch, p);
  e->effort = BUDGET_RATING;
  explanation_argue(e, result.found);
  difficulty total = {.steps = e->main.steps.count};
  for (size_t i = 0; i < e->main.steps.count; i++)
    weigh(e->main.steps.items[i].moves.items, e->main.steps.items[i].moves.count, 1, &total);
  task_close(scratch);

  size_t grade = 0;
  while (total.score >= grades[grade].below)
    grade++;
  total.grade = grades[grade].name;
  return total;
}
