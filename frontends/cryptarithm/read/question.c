// Questions in words: "find P + E + A + C + E", "what is the sum of the digits of MONEY?"

#include "frontends/cryptarithm/read/remark.h"

#include <string.h>

typedef struct question {
  crypt_reading *reading;
  crypt_formulas asks;
  crypt_sign joiner; // after "sum of" or "product of": what joins all that follows
  crypt_tokens joined;
  crypt_run lone; // the operand, while just one is joined
  bool of_digits;
  const crypt_token *strange;
} question;

static bool is_filler(const crypt_token *token) {
  return token->sign == SIGN_COMMA || token->sign == SIGN_COLON || token->sign == SIGN_RULE;
}

// Where the question's own words start; the end of the remark if it has none. Without a word that
// asks, it is a last clause that ends in a question mark or breaks off: "then A + B is".
static size_t question_start(const crypt_reading *r, const crypt_remark *remark) {
  crypt_run prose = remark->tokens;
  size_t end = prose.count;
  while (end > 0 && (is_filler(&prose.items[end - 1]) ||
                     crypt_says(prose, end - 1, "IS WILL BE EQUAL EQUALS TO")))
    end--;
  size_t clause = 0;
  for (size_t i = 0; i < end; i++) {
    unsigned sense = crypt_sense_of(&prose.items[i]);
    if ((sense & SENSE_ASKING && !crypt_is_mention(r, prose, i, false)) ||
        (crypt_says(prose, i, "SOLVE") && crypt_says(prose, i + 1, "FOR")))
      return i;
    if (sense & SENSE_VERB)
      clause = prose.count;
    else if (crypt_says(prose, i, "THEN") || (clause > i && prose.items[i].sign == SIGN_COMMA))
      clause = i;
  }
  bool breaks_off = crypt_sign_at(prose, end) == SIGN_WORD;
  return remark->question || breaks_off ? clause : prose.count;
}

static void join(question *q, crypt_run operand) {
  task *t = q->reading->task;
  q->lone = q->joined.count ? (crypt_run){0} : operand;
  if (q->joined.count)
    vec_push(t, &q->joined, crypt_sign_token(q->joiner, operand.items->where));
  crypt_add_operand(t, &q->joined, operand);
}

// In a puzzle 2A is a word of two places, but an exam's question may mean twice A.
static void refuse_coefficients(const question *q, crypt_run asked) {
  for (const crypt_token *token = asked.items; token < asked.items + asked.count; token++)
    if (token->shape & SHAPE_LETTER && token->word->places->digit >= 0 &&
        intern_find(q->reading->names, token->word->text, strlen(token->word->text)) ==
            INTERN_ABSENT)
      fail_at(q->reading->task, token->where,
              "%s may be a product or a word that starts with a digit; write the * of a product, "
              "or use 'ask'",
              token->word->text);
}

static void add_target(question *q, crypt_run asked) {
  task *t = q->reading->task;
  refuse_coefficients(q, asked);
  if (asked.items->sign == SIGN_OPEN && asked.items[asked.count - 1].sign == SIGN_CLOSE &&
      !crypt_has_sign(crypt_slice(asked, 1, asked.count - 1), SIGN_OPEN, SIGN_CLOSE))
    asked = crypt_slice(asked, 1, asked.count - 1);
  if (q->of_digits && asked.count > 1)
    crypt_refuse_prose(q->reading, asked.items);
  for (size_t i = 0; q->of_digits && i < asked.items->word->length; i++)
    join(q, (crypt_run){(crypt_token[]){crypt_piece_token(t, asked.items->word, i, 1)}, 1});
  if (q->joiner && !q->of_digits)
    join(q, asked);
  else if (!q->joiner)
    vec_push(t, &q->asks, (crypt_formula){.tokens = asked});
}

static void read_word(question *q, crypt_run prose, size_t i) {
  const crypt_token *token = &prose.items[i];
  unsigned sense = crypt_sense_of(token);
  bool gathers = crypt_says(prose, i, "SUM PRODUCT") &&
                 (crypt_says(prose, i + 1, "OF") || crypt_says(prose, i - 1, "DIGIT"));
  if (gathers && !q->joiner && !q->asks.count) {
    q->joiner = crypt_says(prose, i, "SUM") ? SIGN_PLUS : SIGN_TIMES;
    q->of_digits = crypt_says(prose, i - 1, "DIGIT");
  } else if (sense & SENSE_DIGITS) {
    q->of_digits |= q->joiner && !q->joined.count;
  } else if (!is_filler(token) && !q->strange && (!sense || sense >= SENSE_DIFFERENT || gathers)) {
    q->strange = token;
  }
}

crypt_run crypt_read_question(crypt_reading *r, const crypt_remark *remark) {
  crypt_run prose = remark->tokens;
  question q = {.reading = r};
  size_t first = question_start(r, remark), i = first;
  while (i < prose.count && !crypt_says(prose, i, "IF WHEN WHERE GIVEN ASSUMING SUCH")) {
    task_poll(r->task);
    size_t end = crypt_mention_end(r, prose, i, true);
    if (end > i)
      add_target(&q, crypt_slice(prose, i, end));
    else
      read_word(&q, prose, i);
    i = end > i ? end : i + 1;
  }
  crypt_run joined = q.lone.count > 1 ? q.lone : (crypt_run){q.joined.items, q.joined.count};
  if (joined.count)
    vec_push(r->task, &q.asks, (crypt_formula){.tokens = joined});
  if (q.asks.count && q.strange)
    crypt_refuse_prose(r, q.strange);
  for (size_t k = 0; k < q.asks.count; k++)
    vec_push(r->task, &r->asks, q.asks.items[k]);
  return crypt_slice(prose, first, q.asks.count ? i : first);
}
