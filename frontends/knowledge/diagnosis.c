// Finds out why no world is left, by trying the puzzle with its lines moved or left out.

#include "frontends/knowledge/diagnosis.h"

#include "base/text.h"

enum {
  CONFLICT_EFFORT = 400000000, // in worlds judged, after which a conflict is left as it is
  EFFORT_PER_LINE = 200,
};

// The wrong tense

typedef struct slip {
  const line *line;
  size_t index;
  size_t removed; // had it been said one line earlier
  bool matters;   // some of those worlds outlive the line between
} slip;

static slip slip_at(const knowledge *k, size_t index) {
  const line *said = &k->announcements.items[index];
  const stage *const *stages = k->story->stages;
  const stage *earlier = stages[index - 1], *now = stages[index];
  if (!said->condition || !now->count || stages[index + 1]->count < now->count)
    return (slip){0};

  const set_word *held = stage_truth(earlier, said->condition);
  const size_t size = k->story->model->all->count;
  slip found = {said, index, earlier->count - set_count(held, size), false};
  for (size_t word = 0; word < set_words(size); word++)
    found.matters = found.matters || (now->alive[word] & ~held[word]);
  return found;
}

static slip likeliest_slip(const knowledge *k) {
  slip best = {0};
  for (size_t i = 1; i < k->announcements.count && !best.matters; i++) {
    slip next = slip_at(k, i);
    if (next.removed && (next.matters || !best.line))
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
  slip found = likeliest_slip(k);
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
  const knowledge *k = tried->k;
  const size_t size = k->story->model->all->count, spoken = k->announcements.count;
  const stage *at = model_sketch(tried->scratch, k->story->model)->start;
  for (size_t i = 0; i < spoken && i < tried->count && at->count; i++) {
    tried->effort += EFFORT_PER_LINE + (tried->kept[i] ? at->count : 0) + set_words(size);
    at = tried->kept[i] ? line_apply(knowledge_line(k, i), at) : stage_announce(at, &term_true);
  }
  set_word *left = task_copy(tried->scratch, at->alive, set_words(size), sizeof *left);
  for (size_t i = spoken; i < tried->count; i++) {
    if (!tried->kept[i])
      continue;
    tried->effort += EFFORT_PER_LINE + at->count;
    const set_word *holds = stage_truth(at, knowledge_line(k, i)->condition);
    for (size_t word = 0; word < set_words(size); word++)
      left[word] &= holds[word];
  }
  return set_count(left, size) > 0;
}

// Leaving one line out can make another needless that was needed before, since a line may remove
// more worlds when there are fewer. So it goes round until a whole pass drops nothing.
static bool shrink(trial *tried) {
  size_t needed_in_a_row = 0;
  for (size_t i = 0; needed_in_a_row < tried->count; i = (i + 1) % tried->count) {
    needed_in_a_row++;
    if (!tried->kept[i])
      continue;
    if (tried->effort > CONFLICT_EFFORT)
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
