// Shows the statements of a room, each with its formula and its truth over all the cases.

#include "frontends/boxes/explain/survey.h"

#include "base/text.h"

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

void room_statements_json(const room *r, const report *out) {
  task *t = out->task;
  json_t *boxes = json_put(t, out->json, "statements", json_object());
  for (const box *b = r->boxes.items; b < r->boxes.items + r->boxes.count; b++) {
    json_t *list = json_put(t, boxes, b->name, json_array());
    for (size_t i = 0; i < b->count; i++)
      claim_json(t, &b->claims[i], json_push(t, list, json_object()));
  }
}

static void truth_json(const room *r, const survey *cases, const report *out) {
  task *t = out->task;
  json_t *boxes = json_put(t, out->json, "truth", json_object());
  for (const box *b = r->boxes.items; b < r->boxes.items + r->boxes.count; b++) {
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

static void show_claim(const room *r, const survey *cases, const claim *c, const report *out) {
  const char *name = c->place == 0 ? r->boxes.items[c->box].name : "";
  start_row(out->page, cases, name, &cases->truth[c - r->claims]);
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
  for (const box *b = r->boxes.items; b < r->boxes.items + r->boxes.count; b++) {
    for (size_t i = 0; i < b->count; i++)
      show_claim(r, cases, &b->claims[i], out);
    if (!b->count) {
      start_row(out->page, cases, b->name, NULL);
      page_cell(out->page, TONE_FAINT, "(blank)");
      page_end_row(out->page);
    }
  }
  page_gap(out->page);
}

static const char *boxes_left(task *t, const room *r, const bool *may_hold) {
  VEC(const char *) names = {0};
  for (size_t i = 0; i < r->boxes.count; i++)
    if (may_hold[i])
      vec_push(t, &names, r->boxes.items[i].name);
  return text_format(t, "gems may be in the %s box", text_list(t, names.items, names.count, "or"));
}

bool room_show_possibilities(void *puzzle, task *scratch, const findings *found, page *out) {
  const room *r = puzzle;
  if (r->program->has_ask)
    return false;
  bool *may_hold = NEW_ARRAY(scratch, bool, r->boxes.count);
  for (size_t i = 0; i < found->kept; i++)
    may_hold[found->cases[i][GEMS_VARIABLE]] = true;
  page_say(out, TONE_STRONG, "The %s.", boxes_left(scratch, r, may_hold));
  return true;
}

static void show_likely(likely guess, const report *out) {
  if (out->page) {
    page_say(out->page, TONE_WARY, "The gems are likely in the %s box, assuming that %s.",
             guess.box->name, guess.assumption);
    return;
  }
  json_t *answer = json_put(out->task, out->json, "likely", json_object());
  json_put(out->task, answer, "gems", json_string(guess.box->name));
  json_put(out->task, out->json, "assumption", json_string(guess.assumption));
}

void room_conclude(void *puzzle, const findings *found, oracle *ask, const report *out) {
  const room *r = puzzle;
  survey cases = survey_room(out->task, r, ask);
  if (out->page)
    show_claims(r, &cases, out);
  else if (cases.box_count)
    truth_json(r, &cases, out);
  if (cases.box_count < 2 || r->program->has_ask)
    return;
  if (out->page && found->kept < cases.box_count)
    page_say(out->page, TONE_PLAIN, "On logic alone, the %s.",
             boxes_left(out->task, r, cases.may_hold));
  likely guess = survey_likely(out->task, r, &cases);
  if (guess.box)
    show_likely(guess, out);
}
