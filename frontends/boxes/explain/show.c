// Shows the statements of a room, each with its formula and its truth over all the cases.

#include "frontends/boxes/explain/survey.h"

#include "base/text.h"
#include "frontends/boxes/explain/variant.h"

static void claim_json(task *t, const claim *c, json_t *object) {
  json_put(t, object, "label", json_string(c->label));
  if (c->is_english)
    json_put(t, object, "english", json_true());
  if (c->is_opinion) {
    json_put(t, object, "opinion", json_true());
    return;
  }
  json_put(t, object, "formula", json_string(claim_condition_text(t, c, c->if_true)));
  if (c->if_false)
    json_put(t, object, "otherwise", json_string(claim_condition_text(t, c, c->if_false)));
}

// A story's rule is shown as a statement is.
static claim as_claim(const premise *rule) {
  return (claim){.label = rule->step->statement->label,
                 .if_true = rule->condition,
                 .is_english = true,
                 .step = rule->step};
}

void room_statements_json(const room *r, const report *out) {
  task *t = out->task;
  json_t *boxes = json_put(t, out->json, "statements", json_object());
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    json_t *list = json_put(t, boxes, b->name, json_array());
    for (size_t i = 0; i < b->count; i++)
      claim_json(t, &b->claims[i], json_push(t, list, json_object()));
  }
  if (!room_is_parlor(r))
    json_put(t, out->json, "parlor", json_false());
  json_t *rules = r->story ? json_put(t, out->json, "rules", json_array()) : NULL;
  for (size_t i = 0; rules && i < r->premises.count; i++) {
    claim rule = as_claim(&r->premises.items[i]);
    claim_json(t, &rule, json_push(t, rules, json_object()));
  }
}

static void truth_json(const room *r, const survey *cases, const report *out) {
  task *t = out->task;
  json_t *boxes = json_put(t, out->json, "truth", json_object());
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    json_t *list = json_put(t, boxes, b->name, json_array());
    const truth_range *truth = cases->truth + (b->claims - r->claims);
    for (size_t i = 0; i < b->count; i++) {
      bool varies = truth[i].can_be_true && truth[i].can_be_false;
      json_push(t, list, varies ? json_null() : json_boolean(truth[i].can_be_true));
    }
  }
}

// The cells before a statement's words. With no case there is no truth to show.
static void start_row(page *out, const survey *cases, const char *name, const truth_range *truth) {
  page_cell(out, TONE_STRONG, "%s", name);
  if (!cases->box_count)
    return;
  if (!truth)
    page_cell(out, TONE_PLAIN, "%s", "");
  else if (truth->can_be_true && truth->can_be_false)
    page_cell(out, TONE_WARY, "either");
  else if (truth->can_be_true)
    page_cell(out, TONE_GOOD, "true");
  else
    page_cell(out, TONE_BAD, "false");
}

static void show_claim(const survey *cases, const char *name, const truth_range *truth,
                       const claim *c, const report *out) {
  start_row(out->page, cases, name, truth);
  page_cell(out->page, TONE_PLAIN, "%s", claim_words(out->task, c));
  page_end_row(out->page);
  if (!*c->label)
    return;
  start_row(out->page, cases, "", NULL);
  page_cell(out->page, TONE_FAINT, "%s",
            c->is_opinion ? "(an opinion, which may be true or false)"
                          : claim_formula(out->task, c));
  page_end_row(out->page);
}

static void show_claims(const room *r, const survey *cases, const report *out) {
  page_gap(out->page);
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    for (const claim *c = b->claims; c < b->claims + b->count; c++)
      show_claim(cases, c->place ? "" : b->title, &cases->truth[c - r->claims], c, out);
    if (!b->count) {
      start_row(out->page, cases, b->title, NULL);
      page_cell(out->page, TONE_FAINT, "(blank)");
      page_end_row(out->page);
    }
  }
  for (size_t i = 0; r->story && i < r->premises.count; i++) {
    claim rule = as_claim(&r->premises.items[i]);
    show_claim(cases, "rule", NULL, &rule, out);
  }
  page_gap(out->page);
}

static const char *boxes_left(task *t, const room *r, const int64_t *const *witness) {
  VEC(const char *) names = {0};
  for (size_t i = 0; i < r->boxes.count; i++)
    if (witness[i])
      vec_push(t, &names, r->boxes.items[i].name);
  return scene_place(t, r->scene, "may be", scene_boxes(t, r->scene, names.items, names.count));
}

bool room_show_possibilities(void *puzzle, task *scratch, const findings *found, page *out) {
  const room *r = puzzle;
  if (r->program->has_ask)
    return false;
  const int64_t **witness = NEW_ARRAY(scratch, const int64_t *, r->boxes.count);
  for (size_t i = 0; i < found->kept; i++)
    witness[found->cases[i][GEMS_VARIABLE]] = found->cases[i];
  page_say(out, TONE_STRONG, "The %s.", boxes_left(scratch, r, witness));
  return true;
}

static void show_likely(const room *r, likely guess, const report *out) {
  if (out->page) {
    page_gap(out->page);
    page_say(out->page, TONE_PLAIN,
             "A guess, which logic does not prove: %s is likely, assuming that %s.",
             room_box_text(out->task, r, guess.box), guess.assumption);
    return;
  }
  json_t *answer = json_put(out->task, out->json, "likely", json_object());
  json_put(out->task, answer, "gems", json_string(guess.box->name));
  json_put(out->task, out->json, "assumption", json_string(guess.assumption));
}

// "blue and white are true and black is false"
static const char *truths_text(task *t, const room *r, const int64_t *values) {
  const char *clauses[2] = {"", ""};
  size_t count = 0;
  for (int truth = 1; truth >= 0; truth--) {
    VEC(const char *) names = {0};
    for (const claim *c = r->claims; c < r->claims + r->claim_count; c++)
      if (values[c->variable] == truth)
        vec_push(t, &names, c->name);
    if (names.count)
      clauses[count++] = text_format(t, "%s %s %s", text_list(t, names.items, names.count, "and"),
                                     names.count > 1 ? "are" : "is", truth ? "true" : "false");
  }
  return count == 2 ? text_format(t, "%s, and %s", clauses[0], clauses[1]) : clauses[0];
}

static const char *uniform_box(const room *r, const int64_t *values, bool truth) {
  for (const box *b = r->boxes.items;; b++) {
    size_t alike = 0;
    while (alike < b->count && values[b->claims[alike].variable] == truth)
      alike++;
    if (alike && alike == b->count)
      return b->name;
  }
}

// A case that fits is what keeps a box open.
static void show_open_boxes(const room *r, const survey *cases, const report *out) {
  task *t = out->task;
  json_t *list = out->json ? json_put(t, out->json, "open", json_array()) : NULL;
  for (size_t i = 0; i < r->boxes.count; i++) {
    const int64_t *values = cases->witness[i];
    if (!values)
      continue;
    const char *name = r->boxes.items[i].name;
    const char *text = text_format(t,
                                   "The %s box is open: with the gems there, everything fits if "
                                   "%s. The %s box is then all true and the %s box all false.",
                                   name, truths_text(t, r, values), uniform_box(r, values, true),
                                   uniform_box(r, values, false));
    if (!list) {
      page_item(out->page, 0, 0, "%s", text);
      continue;
    }
    json_t *item = json_push(t, list, json_object());
    json_put(t, item, "gems", json_string(name));
    json_put(t, item, "text", json_string(text));
  }
}

static bool is_from_game(const room *r) {
  for (size_t i = 0; i < PARLOR_BOXES; i++)
    if (r->boxes.items[i].count > PARLOR_STATEMENTS)
      return false;
  return r->program->variables.count == r->claim_count + 1;
}

static void advise_player(const room *r, const survey *cases, oracle *ask, const report *out) {
  if (cases->box_count > 1)
    show_open_boxes(r, cases, out);
  if (cases->box_count != 1)
    slips_report(r, ask, out);
}

void room_conclude(void *puzzle, const findings *found, oracle *ask, const report *out) {
  const room *r = puzzle;
  survey cases = survey_room(out->task, r, ask);
  if (out->page)
    show_claims(r, &cases, out);
  else if (cases.box_count)
    truth_json(r, &cases, out);
  if (r->program->has_ask)
    return;
  if (out->page && found->kept < cases.box_count)
    page_say(out->page, TONE_PLAIN, "On logic alone, the %s.",
             boxes_left(out->task, r, cases.witness));
  if (room_is_parlor(r) && is_from_game(r))
    advise_player(r, &cases, ask, out);
  likely guess = survey_likely(out->task, r, &cases);
  if (guess.box)
    show_likely(r, guess, out);
}
