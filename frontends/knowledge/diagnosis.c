// Finds out why no world is left, by trying the puzzle with its lines moved or left out.

#include "frontends/knowledge/diagnosis.h"

#include "base/budget.h"
#include "base/text.h"

enum {
  EFFORT_PER_LINE = 200,
  SLIPS_MOST = 8, // lines that are tried in the past tense
};

// Trying other lines

static line_list first_lines(task *t, const knowledge *k, size_t count) {
  return (line_list){task_copy(t, k->story->lines.items, count, sizeof(line)), count, count};
}

// The worlds that would be left if these stood in for the puzzle's first lines.
static number worlds_left(task *scratch, const knowledge *k, line_list lines) {
  const size_t spoken = k->story->spoken < lines.count ? k->story->spoken : lines.count;
  const stage **stages = NEW_ARRAY(scratch, const stage *, spoken + 1);
  stages[0] = model_sketch(scratch, k->story->model)->start;
  for (size_t i = 0; i < spoken; i++) {
    stages[i + 1] = line_apply(&lines.items[i], stages[i]);
    if (stage_is_empty(stages[i + 1]))
      return number_of(0);
  }
  world_set left = stages[spoken]->alive;
  for (const line *l = lines.items + spoken; l < vec_end(&lines); l++)
    left = worlds_and(scratch, left,
                      stage_truth(stages[l->made_at ? l->made_at - 1 : spoken], l->condition));
  return worlds_count(scratch, left);
}

// The wrong tense

typedef struct slip {
  const line *line; // NULL if there is none
  size_t index;
  number removed; // had it been said one line earlier
  number left;    // at the end, were it in the past tense
} slip;

static slip slip_at(task *t, const knowledge *k, size_t index) {
  const line *said = &k->story->lines.items[index];
  const stage *const *stages = k->story->stages.items;
  const stage *earlier = stages[index - 1], *now = stages[index];
  if (!said->condition || stage_is_empty(now) || !count_equal(stages[index + 1]->count, now->count))
    return (slip){0};
  const number held = worlds_count(t, stage_truth(earlier, said->condition));
  if (count_equal(held, earlier->count))
    return (slip){0};

  task *scratch = task_open(t);
  line_list lines = first_lines(scratch, k, k->story->lines.count);
  lines.items[index].condition =
      term_modal(k->program->evaluator->terms,
                 (term){.kind = TERM_BEFORE, .operands = &said->condition, .count = 1});
  slip found = {said, index, number_subtract(t, earlier->count, held),
                number_copy(t, worlds_left(scratch, k, lines))};
  task_close(scratch);
  return found;
}

// The first that would save the puzzle, or else the first.
static slip likeliest_slip(task *t, const knowledge *k) {
  slip best = {0};
  for (size_t i = 1, tried = 0;
       i < k->story->spoken && tried < SLIPS_MOST && !count_capped(best.left); i++) {
    slip next = slip_at(t, k, i);
    tried += next.line != NULL;
    if (count_capped(next.left) || !best.line)
      best = next;
  }
  return best;
}

static const char *in_past_tense(task *t, const line *said) {
  const char *formula = step_text(t, said->step, said->step->statement->value);
  if (said->step->statement->kind == STATEMENT_SAYS)
    return text_format(t, "before(knows(%s, %s))", said->step->subject->text, formula);
  return text_format(t, "before(%s)", formula);
}

void diagnosis_report_tense(const knowledge *k, const report *out) {
  task *t = out->task;
  slip found = likeliest_slip(t, k);
  if (!found.line)
    return;
  if (out->json) {
    json_put(t, out->json, "wrong_tense", json_incref(line_json(t, found.line)));
    return;
  }
  page_gap(out->page);
  page_say(out->page, TONE_WARY,
           "Check the tense of %s: %s. It removes nothing, but before %s it would have removed %s. "
           "If it is about the past, as \"I knew that\" is, write:",
           line_name(t, found.line), line_text(t, found.line),
           line_name(t, &k->story->lines.items[found.index - 1]),
           world_count_text(t, found.removed));
  page_cell(out->page, TONE_PLAIN, "  %s", in_past_tense(t, found.line));
  page_end_row(out->page);
  if (count_capped(found.left))
    page_say(out->page, TONE_PLAIN, "That would leave %s at the end.",
             world_count_text(t, found.left));
  else
    page_say(out->page, TONE_PLAIN, "That alone would still leave no world, though.");
}

// The dead end

void diagnosis_report(const knowledge *k, const report *out) {
  task *t = out->task;
  size_t passed = story_lines_heard(k->story);
  const line *last = passed ? &k->story->lines.items[passed - 1] : NULL;
  if (out->json && last)
    json_put(t, out->json, "dead_end", json_incref(line_json(t, last)));
  if (out->page && last)
    page_say(out->page, TONE_PLAIN, "No world is left after %s: %s.", line_name(t, last),
             line_text(t, last));
  if (out->page && !last)
    page_say(out->page, TONE_PLAIN, "There is no world to begin with: the givens cannot all hold.");
  diagnosis_report_tense(k, out);
}

// Conflicts

typedef struct trial {
  task *scratch;
  const knowledge *k;
  size_t count; // of the lines in question
  bool *kept;
  bool needed; // the line that was last left out
  uint64_t effort;
  bool (*leaves_world)(struct trial *);
} trial;

static bool givens_leave_world(trial *tried) {
  const term **conditions = NEW_ARRAY(tried->scratch, const term *, tried->count);
  size_t count = 0;
  for (size_t i = 0; i < tried->count; i++)
    if (tried->kept[i])
      conditions[count++] = tried->k->givens.items[i].condition;
  universe *u = tried->k->story->model->universe;
  return u->how->satisfiable(tried->scratch, u, (term_list){conditions, count});
}

// A line left out becomes a silence, so that `before` in the next still means the same moment.
static bool lines_leave_world(trial *tried) {
  line_list lines = first_lines(tried->scratch, tried->k, tried->count);
  for (size_t i = 0; i < lines.count; i++)
    if (!tried->kept[i])
      lines.items[i].condition = &term_true;
  return count_capped(worlds_left(tried->scratch, tried->k, lines)) > 0;
}

static void try_without(task *t UNUSED, void *argument) {
  trial *tried = argument;
  tried->needed = tried->leaves_world(tried);
}

// False if that is too much to find out: with fewer lines there are more worlds.
static bool find_whether_needed(trial *tried, size_t index) {
  const universe *u = tried->k->story->model->universe;
  const uint64_t start = worlds_effort(u);
  tried->kept[index] = false;
  const bool settled = task_try(tried->scratch, try_without, tried);
  if (!settled && task_failure(tried->scratch)->fault != FAULT_LIMIT)
    fail_with(tried->scratch, task_failure(tried->scratch));
  tried->kept[index] = !settled || tried->needed;
  tried->effort += worlds_effort(u) - start + (uint64_t)tried->count * EFFORT_PER_LINE;
  task_reset(tried->scratch);
  return settled;
}

// Leaving one line out can make another needless that was needed before, since a line may remove
// more worlds when there are fewer. So it goes round until a whole pass drops nothing.
static bool shrink(trial *tried) {
  size_t needed_in_a_row = 0;
  for (size_t i = 0; needed_in_a_row < tried->count; i = (i + 1) % tried->count) {
    needed_in_a_row++;
    if (!tried->kept[i])
      continue;
    if (tried->effort > BUDGET_CONFLICT || !find_whether_needed(tried, i))
      return false;
    if (!tried->kept[i])
      needed_in_a_row = 0;
  }
  return true;
}

conflict diagnosis_conflict(task *t, const knowledge *k) {
  size_t passed = story_lines_heard(k->story);
  trial tried = {.scratch = task_open(t),
                 .k = k,
                 .count = passed ? passed : k->givens.count,
                 .leaves_world = passed ? lines_leave_world : givens_leave_world};
  tried.kept = NEW_ARRAY(t, bool, tried.count);
  for (size_t i = 0; i < tried.count; i++)
    tried.kept[i] = true;

  conflict found = {.minimal = shrink(&tried)};
  for (size_t i = 0; i < tried.count; i++)
    if (tried.kept[i])
      vec_push(t, &found.lines, passed ? k->story->lines.items[i] : k->givens.items[i]);
  task_close(tried.scratch);
  return found;
}
