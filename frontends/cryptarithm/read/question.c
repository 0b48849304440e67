// Clauses that ask: for values, for their number, for the largest or smallest, or for a message.

#include "frontends/cryptarithm/read/prose.h"

#include "base/text.h"

#include <string.h>

static bool claim_goal(prose *p, const prose_clause *c) {
  bool is_first = !p->goal_at.source;
  p->goal_at = c->first->tokens.items->where;
  return is_first;
}

bool prose_set_objective(prose *p, const prose_clause *c) {
  if (c->subjects.count != 1 || c->denied || c->senses & SENSE(HOW_MANY) || !claim_goal(p, c))
    return false;
  p->reading->objective = p->reading->pasted
                              ? crypt_settle_asked_coefficients(p->reading, *c->subjects.items)
                              : *c->subjects.items;
  p->reading->puzzle->maximize = !strcmp(c->extreme->name, "largest");
  return true;
}

// Spaced digits were joined into one word, in which a wider gap still shows.
static void add_to_cipher(buffer *cipher, const crypt_token *token) {
  const crypt_place *places = token->word->places;
  for (size_t i = 0; i < token->word->length; i++) {
    if (i ? places[i].where.offset > places[i - 1].where.offset + places[i - 1].where.length + 1
          : cipher->length > 0)
      buffer_add(cipher, " ");
    buffer_add(cipher, places[i].text);
  }
}

// "Decode 1234 56", "which word is 1234?", or the digits alone after a sentence that announces
// them.
bool prose_read_cipher(prose *p, const prose_clause *c) {
  const prose_term *noun = prose_find(c, SENSE(LETTER) | SENSE(NUMBER));
  bool asks_letters = c->asks && noun && noun == c->first + 1 &&
                      crypt_says(noun->tokens, 0, "LETTER LETTERS WORD") && c->claims.count == 1 &&
                      c->claims.items->term->sense == SENSE_NUMERAL;
  if (!(c->senses & SENSE(DECODE) || asks_letters ||
        (p->awaits_cipher && c->first->sense == SENSE_NUMERAL)) ||
      (c->subjects.count && !c->of_result) || c->denied || c->extreme ||
      c->senses & SENSE(HOW_MANY) ||
      prose_find(c, SENSE(PROPERTY) | SENSE(RELATION) | SENSE(RANGE)) ||
      (c->stray && c->stray->sense != SENSE_UNKNOWN))
    return false;
  const char **all = &p->reading->puzzle->cipher;
  buffer cipher = {.task = p->task};
  buffer_add(&cipher, *all ? *all : "");
  size_t length = cipher.length;
  for (const prose_term *term = c->first; term < c->end; term++) {
    if (crypt_is_number(term->tokens.items))
      add_to_cipher(&cipher, term->tokens.items);
    else if (cipher.length > length && crypt_is_number(term->tokens.items - 1) &&
             (term->sense == SENSE_UNKNOWN || term->sense == SENSE_HEADING))
      return false;
    if (cipher.length > CRYPT_CIPHER_MAX)
      return false;
  }
  *all = cipher.length ? buffer_text(&cipher) : NULL;
  p->awaits_cipher = true;
  return (!c->stray && !c->subjects.count) || cipher.length > length;
}

static bool set_goal(prose *p, const prose_clause *c) {
  cryptarithm *puzzle = p->reading->puzzle;
  if (c->extreme) {
    p->goal_asks = 1;
    return prose_set_objective(p, c);
  }
  if (c->overall) {
    p->goal_asks = 1;
    puzzle->goal = GOAL_COMBINE;
    puzzle->combination = c->overall->name;
    return claim_goal(p, c);
  }
  if (c->senses & SENSE(HOW_MANY)) {
    const prose_term *term = prose_find(c, SENSE(HOW_MANY)), *noun = term + 1;
    while (noun < c->end &&
           prose_is_among(noun->sense, SENSE(DIFFERENT) | SENSE(LENGTH) | SENSE(PROPERTY)))
      noun++;
    bool counts_places = noun < c->end &&
                         prose_is_among(noun->sense, SENSE(DIGIT) | SENSE(LETTER) | SENSE(BLANK)) &&
                         !(c->senses & SENSE(MAY) && c->subjects.count == 1 &&
                           crypt_is_single(c->subjects.items->items));
    bool counts_words = noun < c->end && noun->sense == SENSE_NUMBER && !c->subjects.count;
    if (!c->subjects.count && p->reading->asks.count && crypt_says(term->tokens, 1, "MANY") &&
        !(c->senses & SENSE(SOLUTION)))
      return false; // "Find W. How many are there?"
    puzzle->goal = c->subjects.count ? GOAL_COUNT_VALUES : GOAL_COUNT;
    p->goal_asks = c->subjects.count;
    return !counts_places && !counts_words && !c->denied && claim_goal(p, c);
  }
  bool of_choices = puzzle->choices.count && c->subjects.count && c->senses & SENSE(ASK);
  for (size_t i = 0; of_choices && i < p->sentence->tokens.count; i++)
    if (crypt_says(p->sentence->tokens, i, "CAN COULD MAY MIGHT CANNOT POSSIBLE") &&
        !crypt_says(p->sentence->tokens, i + 1, "YOU"))
      puzzle->goal = c->denied ? GOAL_IMPOSSIBLE : GOAL_POSSIBLE;
  return !c->denied || puzzle->goal == GOAL_IMPOSSIBLE;
}

// A question may describe what it asks for: "find the odd digit A", "how many values of A are odd".
static bool read_description(prose *p, const prose_clause *c) {
  prose_clause told = *c;
  told.extreme = NULL;
  told.denied = false;
  told.senses |= SENSE(SOLVE);
  told.senses &= ~(SENSE(MAY) | (c->claims.count ? 0 : SENSE(DIGIT) | SENSE(DIFFERENT)));
  for (const prose_claim *claim = c->claims.items; claim < vec_end(&c->claims); claim++) {
    bool describes = claim->term->sense == SENSE_RANGE ||
                     (claim->term->sense == SENSE_PROPERTY && claim->adjective &&
                      (c->subjects.count || !claim->predicate));
    bool selects = claim->predicate && !claim->adjective &&
                   (c->senses & SENSE(HOW_MANY) || c->extreme) && c->subjects.count == 1 &&
                   claim->term->sense != SENSE_NUMERAL;
    if (c->denied || !(describes || selects))
      return false;
  }
  return !c->claims.count || prose_read_rule(p, &told, NULL);
}

// Whether a word that is harmless elsewhere changes what is asked of the subjects: "the largest
// digit of FOUR", "the most that W can be".
static bool asks_otherwise(const prose_clause *c) {
  const prose_term *some = prose_find(c, SENSE(SOME));
  if (c->extreme && c->extreme + 1 < c->end && c->extreme[1].sense == SENSE_SOLUTION)
    return true;
  if (!c->subjects.count) // "what is the three-digit number?"
    return c->end == c->first + 4 && c->first[1].sense == SENSE_IS &&
           c->first[2].sense == SENSE_LENGTH && crypt_says(c->first[3].tokens, 0, "NUMBER");
  if (some && c->senses & SENSE(SOME) && !crypt_number_of(some->tokens.items))
    return true;
  const prose_term *noun = prose_find(c, PROSE_UNKNOWNS);
  if (c->senses & PROSE_UNKNOWNS && c->subjects.items->count == 1 &&
      !crypt_is_single(c->subjects.items->items))
    return c->extreme || c->senses & (SENSE(EACH) | SENSE(BLANK)) ||
           !crypt_says(noun->tokens, 0, "DIGITS LETTERS");
  return false;
}

// Whether the words just before the subjects name something else of theirs: "the range of W", "the
// whole part of A / B", "the number between A and B", "the digit sum".
static bool asks_attribute(const prose *p, const prose_clause *c) {
  crypt_run all = p->sentence->tokens;
  if (!c->subjects.count)
    return false;
  size_t at = (size_t)(c->subject->tokens.items - all.items);
  if (c->of_result && c->subject > c->first && c->subject[-1].sense == SENSE_DIGIT &&
      !c->subject->loose)
    return true;
  if (crypt_says(all, at, "NUMBER") && crypt_says(all, at + 1, "OF BETWEEN"))
    return true;
  if (c->first->sense == SENSE_ASK && c->subject > c->first + 1 &&
      crypt_says(c->first[1].tokens, 0, "LETTER WORD ROW PLACE"))
    return true;
  while (crypt_says(all, at - 1, "THE POSSIBLE") || crypt_sign_at(all, at - 1) == SIGN_OPEN)
    at--;
  if (crypt_says(all, at - 1, "BETWEEN RANGE SUBTRACTION DIVISION") ||
      (c->extreme && crypt_says(all, at - 1, "FROM USING")))
    return true;
  if (crypt_says(all, at - 1, "FOR"))
    return crypt_says(all, at - 2, "RANGE");
  return crypt_says(all, at - 1, "OF") &&
         !(c->extreme && c->extreme->tokens.items + 2 == all.items + at) &&
         !crypt_says(all, at - 2,
                     "VALUE VALUES DIGIT DIGITS PLACE EACH ALL BOTH WHICH PAIR PAIRS "
                     "CHOICES OPTIONS CODE "
                     "POSSIBILITIES COMBINATIONS ASSIGNMENTS SOLUTION SOLUTIONS ANSWER");
}

// "What do A and B make?"
static bool combines_subjects(const prose *p, const prose_clause *c) {
  crypt_run all = p->sentence->tokens;
  const crypt_token *end =
      c->end < vec_end(&p->terms) ? c->end->tokens.items : all.items + all.count;
  for (const crypt_token *token = c->first->tokens.items; c->subjects.count > 1 && token < end;
       token++)
    if (token > c->first->tokens.items &&
        (crypt_is_one_of(token, "MAKE FORM COME GET GIVE")
             ? !crypt_is_one_of(token - 1, "THAT WHICH TO WILL")
             : crypt_is_one_of(token, "TOTAL") && crypt_is_one_of(token - 1, "IN") &&
                   !(c->senses & SENSE(HOW_MANY))))
      return true;
  return false;
}

bool prose_read_question(prose *p, prose_clause *c) {
  uint64_t unplaced = SENSE(SAME) | SENSE(SHARED) | SENSE(NEED_NOT) | SENSE(LEADING) |
                      SENSE(ORDINAL) | SENSE(SUM) | SENSE(PRODUCT) | SENSE(DIFFERENCE) |
                      SENSE(ONCE) | SENSE(DECODE);
  const prose_term *noun = prose_find(c, SENSE(RESULT));
  bool is_any_answer = noun && noun == c->end - 1 && !p->reading->puzzle->choices.count &&
                       !c->extreme && crypt_says(noun->tokens, 0, "ANSWER") &&
                       !prose_find(c, ~(SENSE(ASK) | SENSE(IS) | SENSE(RESULT) | SENSE(MAY)));
  crypt_run all = p->sentence->tokens;
  if ((is_any_answer && crypt_find_sign(all, (size_t)(noun->tokens.items - all.items) + 1,
                                        SIGN_WORD) == all.count) ||
      (c->of_result && p->has_added && !c->stray && !c->extreme))
    return true;
  if (c->stray || c->senses & (unplaced | SENSE(RESULT)) || asks_otherwise(c) ||
      asks_attribute(p, c) || combines_subjects(p, c) || !read_description(p, c))
    return false;
  for (size_t i = 0; i < c->subjects.count; i++)
    c->subjects.items[i] = crypt_settle_asked_coefficients(p->reading, c->subjects.items[i]);
  if (!set_goal(p, c))
    return false;
  for (size_t i = 0; i < c->subjects.count; i++)
    vec_push(p->task, &p->reading->asks, (crypt_formula){.tokens = c->subjects.items[i]});
  return true;
}
