// Tells a remark, which may be ignored, from a rule or a question that was not understood. To
// ignore one of those gives a wrong answer, so each sign of one is enough.

#include "frontends/cryptarithm/read/prose.h"

#define TOPICS                                                                                     \
  (PROSE_UNKNOWNS | SENSE(NUMBER) | SENSE(RESULT) | SENSE(SUM) | SENSE(PRODUCT) |                  \
   SENSE(DIFFERENCE) | SENSE(PLACE))
#define WEIGHTS (SENSE(NUMERAL) - SENSE(BASE)) // all from SENSE_BASE to SENSE_WEIGHTY
#define FIGURES (SENSE(NUMERAL) | SENSE(RANGE))
#define FORMULAS (SENSE(FORMULA) | SENSE(HINT))
#define MODES (SENSE(NOT) | SENSE(MUST) | SENSE(SHARED))
#define ASIDES (SENSE(PERSON) | SENSE(HEADING))

enum { FEW = 2, ANY = 1000 };

// A clause shows a sign if it has a sense of each of the first two sets, none of the third, and no
// more than so many words that are not known. Many of those make it a story.
static const struct sign {
  uint64_t one, other, unless;
  size_t unknown;
} signs[] = {
    {SENSE(MENTION), SENSE(MENTION), 0, ANY},
    {WEIGHTS, TOPICS | FORMULAS | SENSE(SOLUTION) | SENSE(MUST), 0, ANY},
    {WEIGHTS, WEIGHTS, SENSE(PERSON), FEW},
    {SENSE(NOT), TOPICS | FORMULAS | FIGURES, SENSE(PERSON), ANY},
    {MODES, MODES, ASIDES | SENSE(SOLVE), FEW},
    {SENSE(SHARED) | SENSE(NEED_NOT), TOPICS | SENSE(IS) | SENSE(MAY), SENSE(PERSON), ANY},
    {TOPICS, SENSE(MUST) | SENSE(SAME) | SENSE(ONCE), SENSE(PERSON), ANY},
    {TOPICS, TOPICS, SENSE(PERSON), 0},
    {FIGURES, PROSE_UNKNOWNS | SENSE(DECODE) | SENSE(LEADING) | SENSE(USE), SENSE(HEADING), ANY},
    {FORMULAS, SENSE(OR), 0, ANY},
};

static bool shows_a_sign(const prose_clause *c) {
  uint64_t senses = 0;
  size_t unknown = 0;
  for (const prose_term *term = c->first; term < c->end; term++) {
    senses |= UINT64_C(1) << term->sense;
    unknown += term->sense == SENSE_UNKNOWN && unknown < ANY;
  }
  for (const struct sign *s = signs; s < signs + COUNT_OF(signs); s++)
    if (senses & s->one && senses & s->other && !(senses & s->unless) && unknown <= s->unknown)
      return true;
  return false;
}

// A heading names things, and has no verb.
bool prose_is_title(const prose *p, const prose_clause *c) {
  for (const prose_term *term = c->first; term < c->end; term++)
    if (term->sense == SENSE_MENTION &&
        (term->tokens.count > 1 ||
         (crypt_is_single(term->tokens.items) && !prose_find(c, SENSE(HEADING)))))
      return false;
  return p->sentence->heading &&
         !(c->senses & (SENSE(NOT) | SENSE(LEADING)) && prose_find(c, WEIGHTS | FIGURES)) &&
         !prose_find(c, SENSE(IS) | SENSE(MUST) | SENSE(MAY) | SENSE(USE) | SENSE(DIGIT) |
                            SENSE(ASK) | SENSE(HOW_MANY) | SENSE(OPTIMISE) | SENSE(BASE) |
                            SENSE(RELATION) | SENSE(DECODE));
}

// A number is harmless if it is a year, has a unit, or stands in a heading or after a label.
static bool has_bare_number(const prose *p, const prose_clause *c, bool follows_hint) {
  crypt_run all = p->sentence->tokens;
  for (const prose_term *term = c->first; term < c->end && !(c->senses & ASIDES); term++) {
    const crypt_token *token = term->tokens.items;
    size_t at = (size_t)(token - all.items);
    if (!prose_is_among(term->sense, FIGURES))
      continue;
    bool is_year = token->word->length == 4 && crypt_is_number(token) && *term->name <= '2' &&
                   !(c->senses & (TOPICS | SENSE(IS)));
    bool has_unit = term + 1 < c->end && term[1].sense == SENSE_UNKNOWN &&
                    term[1].tokens.items == token + 1 && *term->name != '0' &&
                    !p->sentence->question;
    bool is_alone = crypt_sign_at(all, at - 1) != SIGN_WORD && !follows_hint &&
                    crypt_is_number(token) && !(c->senses & (TOPICS | SENSE(IS)));
    bool is_given = term > p->terms.items + 1 && term[-1].tokens.items->sign == SIGN_COLON &&
                    prose_is_among(term[-2].sense, TOPICS | SENSE(MAY) | SENSE(USE));
    if (!has_unit && (is_given || term->sense == SENSE_RANGE || (!is_year && !is_alone)))
      return true;
  }
  return false;
}

// A word that is written like the puzzle's may be one of them that has lost its place.
static bool is_lost_word(const prose *p, const prose_clause *c) {
  const crypt_token *token = c->first->tokens.items;
  return c->end == c->first + 1 && c->first->sense == SENSE_UNKNOWN && token->shape == p->shape &&
         token->sign == SIGN_WORD &&
         (p->terms.count == 1 ? p->shape != SHAPE_LOWER && p->sentence->tokens.count == 1
                              : prose_is_among(prose_sense_at(p, p->at + 1), FORMULAS) &&
                                    c->end->tokens.items->sign == SIGN_COMMA && p->at == 1);
}

static void refuse_lost_arithmetic(const prose *p, const prose_clause *c) {
  crypt_run all = p->sentence->tokens;
  if (c->end == c->first + 1 && c->first->sense == SENSE_MENTION && c->first->tokens.count > 1)
    fail_at(p->task, crypt_run_span(c->first->tokens),
            "there is no equals sign or other comparison");
  for (const prose_term *term = c->first; term < c->end; term++) {
    const crypt_token *token = term->tokens.items;
    if (token > all.items && token + 1 < vec_end(&all) &&
        (token->sign == SIGN_PLUS || (token->sign == SIGN_TIMES && token->shape != SHAPE_DOT)) &&
        token[-1].sign == SIGN_WORD && token[1].sign == SIGN_WORD &&
        !((token[-1].shape | token[1].shape) & SHAPE_LETTER & ~p->shape))
      fail_at(p->task, span_join(token[-1].where, token[1].where),
              "there is no equals sign or other comparison");
  }
}

// An unknown word may narrow the digits down: "a lucky digit", "the digits form a pattern".
static bool describes_digits(const prose_clause *c) {
  const prose_term *subject = c->first;
  while (subject < c->end && prose_is_among(subject->sense, SENSE(EACH) | SENSE(SOME) |
                                                                SENSE(LEADING) | SENSE(ORDINAL)))
    subject++;
  for (const prose_term *term = c->first; term + 1 < c->end; term++)
    if (term->sense == SENSE_UNKNOWN && term[1].sense == SENSE_DIGIT &&
        term[1].tokens.items == term->tokens.items + 1 &&
        prose_find(c, SENSE(IS) | SENSE(USE) | SENSE(SOLVE)))
      return true;
  bool is_usual = prose_find(c, SENSE(DIFFERENT) | SENSE(SOLVE) | SENSE(BLANK)) ||
                  (prose_find(c, SENSE(LETTER)) && prose_find(c, SENSE(DIGIT) | SENSE(NUMBER)));
  return subject < c->end && prose_is_among(subject->sense, TOPICS) && !is_usual &&
         (prose_is_among(subject->sense, PROSE_UNKNOWNS) || prose_find(c, SENSE(IS)));
}

bool prose_may_bear(const prose *p, const prose_clause *c, bool follows_hint) {
  refuse_lost_arithmetic(p, c);
  if (!p->reading->pasted || (c->senses & SENSE(HINT) && (c->stray || c->denied)))
    return true;
  if (prose_is_title(p, c))
    return false;
  bool is_chat = c->senses & SENSE(PERSON) && (!prose_find(c, TOPICS) || c->denied);
  bool qualifies =
      p->has_asked && !(c->senses & ASIDES) && c->senses & ~(SENSE(UNKNOWN) | FORMULAS);
  return (c->asks && !is_chat) || qualifies || shows_a_sign(c) || is_lost_word(p, c) ||
         describes_digits(c) || has_bare_number(p, c, follows_hint);
}
