// In a puzzle 2A is a word of two places, but an exam's question or hint may mean twice A. It is
// read as a product only where the word makes no sense, and refused where both do.

#include "frontends/cryptarithm/reading.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with_digit(const crypt_token *token) {
  return token->sign == SIGN_WORD && token->shape & SHAPE_LETTER && token->word->places->digit >= 0;
}

// "2A" or "12A"
static bool may_be_product(const crypt_token *token) {
  return starts_with_digit(token) && token->word->places->digit > 0 &&
         (token->word->length == 2 ||
          (token->word->length == 3 && token->word->places[1].digit >= 0));
}

// Whether a word has both digits and unknowns.
static bool mixes_digits(crypt_run run) {
  for (const crypt_token *token = run.items; token < vec_end(&run); token++)
    if (token->sign == SIGN_WORD && token->shape & SHAPE_DIGIT && !crypt_is_number(token))
      return true;
  return false;
}

static bool has_long_word(crypt_run run) {
  for (const crypt_token *token = run.items; token < vec_end(&run); token++)
    if (token->sign == SIGN_WORD && !crypt_is_number(token) && !crypt_is_single(token) &&
        !may_be_product(token))
      return true;
  return false;
}

static bool is_in_puzzle(const crypt_reading *r, const crypt_word *word) {
  for (const crypt_formula *f = r->formulas.items; f < vec_end(&r->formulas); f++) {
    task_poll(r->task);
    for (const crypt_token *token = f->tokens.items; token < vec_end(&f->tokens); token++)
      if (token->sign == SIGN_WORD && !strcmp(token->word->text, word->text))
        return true;
  }
  return false;
}

static crypt_run with_products(task *t, crypt_run run) {
  crypt_tokens out = {0};
  for (const crypt_token *token = run.items; token < vec_end(&run); token++) {
    if (!may_be_product(token)) {
      vec_push(t, &out, *token);
      continue;
    }
    vec_push(t, &out,
             crypt_number_token(t, (int)strtol(token->word->text, NULL, 10), token->where));
    vec_push(t, &out, crypt_sign_token(SIGN_TIMES, token->where));
    vec_push(t, &out, crypt_piece_token(t, token->word, token->word->length - 1, 1));
  }
  return crypt_all(&out);
}

_Noreturn static void refuse(task *t, const crypt_token *token, const char *for_word) {
  fail_at(t, token->where,
          "%s may be a product or a word that starts with a digit; write the * of a product, or %s",
          token->word->text, for_word);
}

crypt_run crypt_settle_asked_coefficients(const crypt_reading *r, crypt_run asked) {
  const crypt_token *token = asked.items;
  while (token < vec_end(&asked) && (!starts_with_digit(token) || is_in_puzzle(r, token->word)))
    token++;
  if (token == vec_end(&asked))
    return asked;
  bool is_algebra = crypt_has_sign(asked, SIGN_PLUS, SIGN_MINUS) &&
                    !crypt_has_sign(asked, SIGN_TIMES, SIGN_FACTORIAL) && !has_long_word(asked);
  for (size_t i = 0; i < r->formulas.count; i++)
    is_algebra &= !mixes_digits(r->formulas.items[i].tokens);
  if (!is_algebra)
    refuse(r->task, token, "use 'ask'");
  return with_products(r->task, asked);
}

void crypt_settle_hinted_coefficients(crypt_reading *r) {
  bool has_words = false, has_mixed = false; // among the formulas that are no mere algebra
  for (const crypt_formula *f = r->formulas.items; f < vec_end(&r->formulas); f++) {
    has_words |= has_long_word(f->tokens);
    has_mixed |= (f == r->formulas.items || has_long_word(f->tokens)) && mixes_digits(f->tokens);
  }
  for (size_t i = 0; r->pasted && r->formulas.count > 1 && i < r->formulas.count; i++) {
    crypt_formula *f = &r->formulas.items[i];
    const crypt_token *all = f->tokens.items;
    if (f->figure || has_long_word(f->tokens))
      continue;
    if (f->tokens.count == 3 && all[1].sign == SIGN_EQUAL &&
        ((all[0].shape & SHAPE_LETTER && crypt_is_single(all)) ||
         (all[2].shape & SHAPE_LETTER && crypt_is_single(all + 2))))
      f->tokens = with_products(r->task, f->tokens); // no letter equals a longer word
    for (size_t k = 0; has_words && !has_mixed && k < f->tokens.count; k++)
      if (may_be_product(&f->tokens.items[k]))
        refuse(r->task, &f->tokens.items[k], "start the text with 'puzzle cryptarithm'");
  }
}
