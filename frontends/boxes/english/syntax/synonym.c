// At each token, the first synonym that fits is taken.

#include "frontends/boxes/english/syntax/synonym.h"

#include <string.h>

// In reported speech, as in "Ann says that she is a knight", a pronoun may be the speaker.
static const english_synonym reported[] = {{"he", "oneself"},      {"she", "oneself"},
                                           {"him", "oneself"},     {"her", "oneself"},
                                           {"himself", "oneself"}, {"herself", "oneself"}};

static bool is_one_of(const english_sentence *sentence, size_t at, const char *const *words) {
  for (; at < sentence->tokens.count && *words; words++)
    if (strcmp(sentence->tokens.items[at].text, *words) == 0)
      return true;
  return false;
}

// How many tokens from `at` spell the phrase, or 0.
static size_t spelt(const english_sentence *sentence, size_t at, const char *phrase) {
  for (size_t i = at; i < sentence->tokens.count && !sentence->tokens.items[i].quoted; i++) {
    const char *word = sentence->tokens.items[i].text;
    size_t length = strcspn(phrase, " ");
    if (strncmp(word, phrase, length) != 0 || word[length])
      break;
    if (!phrase[length])
      return i + 1 - at;
    phrase += length + 1;
  }
  return 0;
}

static size_t replace(const english_synonym *synonyms, size_t count,
                      const english_sentence *sentence, size_t at, english_token *token) {
  for (size_t i = 0; i < count; i++) {
    size_t length = spelt(sentence, at, synonyms[i].phrase);
    if (!length)
      continue;
    const english_token *last = &sentence->tokens.items[at + length - 1];
    token->text = synonyms[i].word;
    token->length = last->offset + last->length - token->offset;
    return length;
  }
  return 0;
}

void english_replace_synonyms(task *t, const english_puzzle *puzzle, english_sentence *sentence) {
  static const char *const naming[] = {"word", "words", "letter", NULL};
  english_sentence result = {.statement = sentence->statement};
  for (size_t at = 0, length; at < sentence->tokens.count; at += length ? length : 1) {
    english_token token = sentence->tokens.items[at];
    length = 0;
    if (sentence->statement->is_reported)
      length = replace(reported, COUNT_OF(reported), sentence, at, &token);
    if (!length && !(at && is_one_of(sentence, at - 1, naming)))
      length = replace(puzzle->synonyms, puzzle->synonym_count, sentence, at, &token);
    vec_push(t, &result.tokens, token);
  }
  *sentence = result;
}
