// Some puzzles are ambiguous on logic alone, and their authors count on the player to reason about
// the puzzle itself. Each such line of reasoning is an assumption that strikes out some cases. The
// first that leaves the gems in just one box names the likely answer.

#include "base/intern.h"
#include "frontends/boxes/explain/survey.h"

#include <string.h>

// Marks the cases that the assumption rules out.
typedef void striker(task *t, const room *r, const findings *all, bool *struck);

// A case without the puzzle's own unknowns: the truth of each claim, then the box with the gems.
static int64_t *outline(task *t, const room *r, const int64_t *values) {
  int64_t *row = NEW_ARRAY(t, int64_t, r->claim_count + 1);
  for (size_t i = 0; i < r->claim_count; i++)
    row[i] = values[r->claims[i].variable];
  row[r->claim_count] = values[GEMS_VARIABLE];
  return row;
}

static void strike_true_opinions(task *t, const room *r, const findings *all, bool *struck) {
  (void)t;
  for (size_t i = 0; i < all->kept; i++)
    for (const claim *c = r->claims; c < r->claims + r->claim_count; c++)
      struck[i] |= c->is_opinion && all->cases[i][c->variable];
}

static void strike_undecided_truths(task *t, const room *r, const findings *all, bool *struck) {
  enum { SEVERAL = -1 };
  intern *assignments = intern_new(t);
  size_t *assignment_of = NEW_ARRAY(t, size_t, all->kept);
  VEC(int64_t) gems = {0};
  for (size_t i = 0; i < all->kept; i++) {
    const int64_t *row = outline(t, r, all->cases[i]);
    size_t id = assignment_of[i] = intern_add(assignments, row, r->claim_count * sizeof *row);
    if (id >= gems.count)
      vec_push(t, &gems, row[r->claim_count]);
    else if (gems.items[id] != row[r->claim_count])
      gems.items[id] = SEVERAL;
  }
  for (size_t i = 0; i < all->kept; i++)
    struck[i] = gems.items[assignment_of[i]] == SEVERAL;
}

// Whether exchanging the two boxes, statements and contents alike, turns every case into a case.
static bool are_twins(task *t, const room *r, const intern *outlines, const box *a, const box *b) {
  if (a->count != b->count)
    return false;
  size_t size = (r->claim_count + 1) * sizeof(int64_t);
  int64_t *swapped = task_alloc(t, 1, size);
  size_t first_a = (size_t)(a->claims - r->claims);
  size_t first_b = (size_t)(b->claims - r->claims);
  for (size_t i = 0; i < intern_count(outlines); i++) {
    task_poll(t);
    const int64_t *row = intern_key(outlines, i, NULL);
    memcpy(swapped, row, size);
    memcpy(swapped + first_a, row + first_b, a->count * sizeof *row);
    memcpy(swapped + first_b, row + first_a, a->count * sizeof *row);
    if ((size_t)row[r->claim_count] == a->object->index)
      swapped[r->claim_count] = (int64_t)b->object->index;
    if ((size_t)row[r->claim_count] == b->object->index)
      swapped[r->claim_count] = (int64_t)a->object->index;
    if (intern_find(outlines, swapped, size) == INTERN_ABSENT)
      return false;
  }
  return true;
}

static bool has_twin(task *t, const room *r, const intern *outlines, const box *a) {
  task *scratch = task_open(t);
  bool found = false;
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes) && !found; b++) {
    found = b != a && are_twins(scratch, r, outlines, a, b);
    task_reset(scratch);
  }
  task_close(scratch);
  return found;
}

static void strike_twins(task *t, const room *r, const findings *all, bool *struck) {
  intern *outlines = intern_new(t);
  for (size_t i = 0; i < all->kept; i++)
    intern_add(outlines, outline(t, r, all->cases[i]), (r->claim_count + 1) * sizeof(int64_t));
  // The cases come sorted by the box with the gems, so each box is looked at once.
  for (size_t i = 0; i < all->kept; i++) {
    int64_t gems = all->cases[i][GEMS_VARIABLE];
    bool seen = i > 0 && gems == all->cases[i - 1][GEMS_VARIABLE];
    struck[i] = seen ? struck[i - 1] : has_twin(t, r, outlines, &r->boxes.items[gems]);
  }
}

static const struct {
  striker *strike;
  const char *assumption;
} assumptions[] = {
    {strike_true_opinions, "an opinion is false"},
    {strike_undecided_truths,
     "the puzzle can be solved, so the truth of the statements settles where the gems are"},
    {strike_twins,
     "the puzzle can be solved, so boxes that cannot be told apart do not hold the gems"},
};

// The one box that the remaining cases agree on, or NULL.
static const box *box_left(const room *r, const findings *all, const bool *struck) {
  const box *left = NULL;
  for (size_t i = 0; i < all->kept; i++) {
    const box *b = &r->boxes.items[all->cases[i][GEMS_VARIABLE]];
    if (struck[i])
      continue;
    if (left && left != b)
      return NULL;
    left = b;
  }
  return left;
}

likely survey_likely(task *t, const room *r, const survey *cases) {
  if (cases->box_count < 2 || !cases->all.complete)
    return (likely){0};
  for (size_t i = 0; i < COUNT_OF(assumptions); i++) {
    bool *struck = NEW_ARRAY(t, bool, cases->all.kept);
    assumptions[i].strike(t, r, &cases->all, struck);
    const box *left = box_left(r, &cases->all, struck);
    if (left)
      return (likely){left, assumptions[i].assumption};
  }
  return (likely){0};
}
