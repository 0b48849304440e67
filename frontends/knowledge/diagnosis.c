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
  line_list lines = {NEW_ARRAY(t, line, count), count, count};
  for (size_t i = 0; i < count; i++)
    lines.items[i] = *knowledge_line(k, i);
  return lines;
}

// The worlds that would be left if these stood in for the puzzle's first lines.
static size_t survivors(task *scratch, const knowledge *k, line_list lines) {
  const size_t size = k->story->model->all->count, spoken = k->announcements.count;
  const stage *at = model_sketch(scratch, k->story->model)->start;
  for (size_t i = 0; i < spoken && i < lines.count && at->count; i++)
    at = line_apply(&lines.items[i], at);
  set_word *left = task_copy(scratch, at->alive, set_words(size), sizeof *left);
  for (size_t i = spoken; i < lines.count; i++)
    set_keep(left, stage_truth(at, lines.items[i].condition), size);
  return set_count(left, size);
}

// The wrong tense

typedef struct slip {
  const line *line; // NULL if there is none
  size_t index;
  size_t removed; // had it been said one line earlier
  size_t left;    // at the end, were it in the past tense
} slip;

static slip slip_at(task *t, const knowledge *k, size_t index) {
  const line *said = &k->announcements.items[index];
  const stage *const *stages = k->story->stages;
  const stage *earlier = stages[index - 1], *now = stages[index];
  if (!said->condition || !now->count || stages[index + 1]->count < now->count)
    return (slip){0};
  size_t held = set_count(stage_truth(earlier, said->condition), now->model->all->count);
  if (held == earlier->count)
    return (slip){0};

  task *scratch = task_open(t);
  line_list lines = first_lines(scratch, k, knowledge_line_count(k));
  lines.items[index].condition =
      term_modal(k->program->evaluator->terms,
                 (term){.kind = TERM_BEFORE, .operands = &said->condition, .count = 1});
  slip found = {said, index, earlier->count - held, survivors(scratch, k, lines)};
  task_close(scratch);
  return found;
}

// The first that would save the puzzle, or else the first.
static slip likeliest_slip(task *t, const knowledge *k) {
  slip best = {0};
  for (size_t i = 1, tried = 0; i < k->announcements.count && tried < SLIPS_MOST && !best.left;
       i++) {
    slip next = slip_at(t, k, i);
    tried += next.line != NULL;
    if (next.left || !best.line)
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
           "Check the tense of %s: %s. It removes nothing, but before %s it would have removed %zu "
           "world%s. If it is about the past, as \"I knew that\" is, write:",
           line_name(t, found.line), line_text(t, found.line),
           line_name(t, &k->announcements.items[found.index - 1]), found.removed,
           text_plural(found.removed));
  page_cell(out->page, TONE_PLAIN, "  %s", in_past_tense(t, found.line));
  page_end_row(out->page);
  if (found.left)
    page_say(out->page, TONE_PLAIN, "That would leave %zu world%s at the end.", found.left,
             text_plural(found.left));
  else
    page_say(out->page, TONE_PLAIN, "That alone would still leave no world, though.");
}

// The dead end

void diagnosis_report(const knowledge *k, const report *out) {
  task *t = out->task;
  size_t passed = knowledge_lines_heard(k);
  const line *last = passed ? knowledge_line(k, passed - 1) : NULL;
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
  uint64_t effort;
  bool (*leaves_world)(struct trial *);
} trial;

static bool givens_leave_world(trial *tried) {
  const term **conditions = NEW_ARRAY(tried->scratch, const term *, tried->count);
  size_t count = 0;
  for (size_t i = 0; i < tried->count; i++)
    if (tried->kept[i])
      conditions[count++] = tried->k->givens.items[i].condition;
  tried->effort += (uint64_t)count * EFFORT_PER_LINE;
  return worlds_exist(tried->scratch, tried->k->program, (term_list){conditions, count});
}

// A line left out becomes a silence, so that `before` in the next still means the same moment.
static bool lines_leave_world(trial *tried) {
  const size_t size = tried->k->story->model->all->count;
  line_list lines = first_lines(tried->scratch, tried->k, tried->count);
  for (size_t i = 0; i < lines.count; i++) {
    tried->effort += EFFORT_PER_LINE + (tried->kept[i] ? size : set_words(size));
    if (!tried->kept[i])
      lines.items[i].condition = &term_true;
  }
  return survivors(tried->scratch, tried->k, lines) > 0;
}

// Leaving one line out can make another needless that was needed before, since a line may remove
// more worlds when there are fewer. So it goes round until a whole pass drops nothing.
static bool shrink(trial *tried) {
  size_t needed_in_a_row = 0;
  for (size_t i = 0; needed_in_a_row < tried->count; i = (i + 1) % tried->count) {
    needed_in_a_row++;
    if (!tried->kept[i])
      continue;
    if (tried->effort > BUDGET_CONFLICT)
      return false;
    tried->kept[i] = false;
    tried->kept[i] = tried->leaves_world(tried);
    task_reset(tried->scratch);
    if (!tried->kept[i])
      needed_in_a_row = 0;
  }
  return true;
}

conflict diagnosis_conflict(task *t, const knowledge *k) {
  size_t passed = knowledge_lines_heard(k);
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
      vec_push(t, &found.lines, passed ? *knowledge_line(k, i) : k->givens.items[i]);
  task_close(tried.scratch);
  return found;
}
