// Finds what is hidden. It is whatever the prose puts in one box or asks after, or else what the
// statements place: the X of "the X is in ..." or of "... contains the X".

#include "base/text.h"
#include "frontends/boxes/read/piece.h"

#include <string.h>

// The word for a thing that is placed at the start of the words, or NULL.
static word *placed_at(run words) {
  match m = pattern_match(words, "<thing> <hidden>");
  if (!m.end)
    m = pattern_match(words, "<before-prize> <thing>");
  if (!m.end && (m = pattern_match(words, "<holds> WORD/PRIZE/DUD")).end && m.end < words.end &&
      !m.end->is_mark && !m.end->is_common)
    return NULL;
  if (!m.end || (m.name->key && !word_is(m.name, "PRIZE/DUD")) || m.name->is_common)
    return NULL;
  bool is_modifier =
      m.name + 1 < words.end && word_is(m.name + 1, "BOX/BOXES/LABEL/LABELS/TRUTH/one");
  return is_modifier ? NULL : m.name;
}

static bool is_generic(const word *w) {
  return word_is(w, "prize/treasure/reward");
}

// A particular thing comes before "the prize", and that before a goat.
static int standing(const word *w) {
  return !w ? 0 : word_is(w, "DUD") ? 1 : is_generic(w) ? 2 : 3;
}

static word *best_in(const piece *p, word *best) {
  for (word *w = p->words.from; w < p->words.end && standing(best) < 3; w++) {
    word *found = placed_at((run){w, p->words.end});
    best = standing(found) > standing(best) ? found : best;
  }
  return best;
}

static bool is_same_thing(task *t, const word *a, const word *b) {
  return strcmp(word_singular(t, a->text), word_singular(t, b->text)) == 0;
}

// As "gold" in "a gold coin".
static const word *modifier_of(const word *prize) {
  return word_is(prize - 1, "WORD/NAME") && !word_is(prize - 1, "a/ONE") &&
                 word_is(prize - 2, "a/an/the/some/NUMBER")
             ? prize - 1
             : NULL;
}

static word *choose_prize(const reading *r) {
  word *said = NULL, *told = NULL;
  bool has_spoken = false;
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++) {
    task_poll(r->task);
    has_spoken |= p->role == PIECE_HEADING;
    bool is_speech = p->role == PIECE_STATEMENT || (p->role == PIECE_UNKNOWN && has_spoken);
    if (piece_is_open(p) &&
        (is_speech ? word_is(p->words.end - 1, "?") : piece_has(p, "ONE/WH/LIST")))
      told = best_in(p, told);
    else if (is_speech && !r->story->has_parlor_boxes)
      said = best_in(p, said);
  }
  if (r->story->has_parlor_boxes)
    return standing(told) == 3 || standing(told) == 1 ? told : NULL;
  bool is_part = told && said && is_same_thing(r->task, told - 1, said);
  return standing(said) > standing(told) || is_part ? said : told;
}

static void add_synonym(reading *r, const char *phrase, const char *usual) {
  vec_push(r->task, &r->story->synonyms, (english_synonym){phrase, usual});
}

static void name_prize(reading *r, const word *prize) {
  task *t = r->task;
  story *s = r->story;
  s->prize_word = word_singular(t, prize->text);
  bool is_plural = strcmp(s->prize_word, prize->text) != 0;
  const word *modifier = prize - r->words.from >= 2 ? modifier_of(prize) : NULL;
  s->scene.prize = modifier ? text_format(t, "%s %s", modifier->text, prize->text) : prize->text;
  s->scene.is = is_plural ? "are" : "is";
  const char *usual = is_plural ? "gems" : "treasure";
  for (size_t i = 0; i < s->cast.count; i++) // "the gold is in the gold chest"
    if (strcmp(s->cast.items[i].name, prize->text) == 0)
      add_synonym(r, text_format(t, "%s %s", prize->text, s->scene.noun), prize->text);
  add_synonym(r, s->scene.prize, usual);
  add_synonym(r, prize->text, usual);
  for (word *w = r->words.from; w < r->words.end; w++) {
    bool is_name = w + 1 < r->words.end && word_is(w + 1, "BOX");
    if (w->is_mark || w->is_spent || is_name || !is_same_thing(t, w, prize))
      continue;
    if (w > r->words.from && modifier && strcmp(w[-1].text, modifier->text) == 0)
      w[-1].key = NULL;
    for (word *amount = w;
         is_plural && amount > r->words.from && w - amount < 2;) // "50 gold coins"
      if (word_is(--amount, "NUMBER") && amount->value > s->cast.count)
        amount->key = NULL;
    w->value = word_is(w, "DUD");
    w->key = "PRIZE";
  }
}

// The grammar takes jewels for the prize, and a colour that is no box's for a falsehood. With other
// boxes than the Parlor's, either means that the text has more in it than was found.
static void check_statement(const reading *r, const piece *p) {
  for (word *w = p->words.from; w < p->words.end; w++) {
    bool is_known = word_is(w, "PRIZE") || (w + 1 < p->words.end && word_is(w + 1, "PRIZE"));
    for (size_t i = 0; i < r->story->cast.count; i++)
      is_known |= strcmp(r->story->cast.items[i].name, w->text) == 0;
    if (!is_known && word_is_in(w, "<painted>"))
      fail_at(r->task, reading_span(r, w->at),
              "no %s has this name: list them all before the statements", r->story->scene.noun);
    if (!is_known && word_is_in(w, "<valuable>"))
      fail_at(r->task, reading_span(r, w->at),
              "only one thing can be hidden, and here it is the %s", r->story->scene.prize);
  }
}

void read_prize(reading *r) {
  story *s = r->story;
  const word *prize = choose_prize(r);
  if (prize && !word_is(prize, "gems"))
    name_prize(r, prize);
  else if (!prize && !s->has_parlor_boxes)
    s->scene = (scene){"prize", "is", "in", s->scene.noun, s->scene.noun_first};
  if (strcmp(s->scene.noun, "box") == 0 && s->has_parlor_boxes)
    return;
  match place = pattern_find(r->words, "behind/under/beneath ~ BOX/ONE/NAME/LIST/PLACE");
  if (place.end) {
    s->scene.in = place.from->text;
    add_synonym(r, s->scene.in, "in");
  }
  add_synonym(r, "leads to", "has");
  add_synonym(r, "lead to", "have");
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++)
    if (p->role == PIECE_STATEMENT && !s->has_parlor_boxes)
      check_statement(r, p);
}

void license_duds(reading *r, run said) {
  for (const word *w = said.from; w < said.end; w++) {
    if (!word_is(w, "DUD"))
      continue;
    const char *dud = word_singular(r->task, w->text);
    add_synonym(r, text_format(r->task, "a %s", dud), "nothing");
    add_synonym(r, text_format(r->task, "%ss", dud), "nothing");
    add_synonym(r, text_format(r->task, "the %s", dud),
                r->story->cast.count == 2 ? "nothing" : dud);
    add_synonym(r, dud, "nothing");
    return;
  }
}
