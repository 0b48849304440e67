// At each token, the first synonym that fits is taken.

#include "frontends/boxes/english/syntax/synonym.h"

#include "base/text.h"

#include <string.h>

// In reported speech, as in "Ann says that she is a knight", a pronoun may be the speaker.
static const english_synonym reported[] = {{"he", "oneself"},      {"she", "oneself"},
                                           {"him", "oneself"},     {"her", "oneself"},
                                           {"himself", "oneself"}, {"herself", "oneself"}};

static const english_synonym in_rules[] = {{"the following is", "the statements is"},
                                           {"the following are", "the statements are"},
                                           {"the above is", "the statements is"},
                                           {"the above are", "the statements are"},
                                           {"of which", "of them"},
                                           {"of whom", "of them"},
                                           {"(", "and"},
                                           {")", ""},
                                           {"this time", ""},
                                           {"following", ""},
                                           {"above", ""},
                                           {"below", ""},
                                           {"known to be", ""},
                                           {"guaranteed to be", ""}};

static bool is_one_of(const english_sentence *sentence, size_t at, const char *const *words) {
  for (; at < sentence->tokens.count && *words; words++)
    if (strcmp(sentence->tokens.items[at].text, *words) == 0)
      return true;
  return false;
}

// "One is true and the rest are false" is about exactly one.
static bool sets_one_apart(const english_sentence *sentence) {
  static const char *const one[] = {"one", NULL}, *const the[] = {"the", NULL},
                           *const rest[] = {"other", "others", "rest", "remaining", NULL};
  for (size_t at = 4; is_one_of(sentence, 0, one) && at < sentence->tokens.count; at++)
    if (is_one_of(sentence, at - 1, the) && is_one_of(sentence, at, rest))
      return !is_one_of(sentence, at - 2,
                        (const char *const[]){"of", "than", "to", "as", "on", NULL});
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
  if ((puzzle->role_count || sentence->statement->is_rule) && sets_one_apart(sentence)) {
    vec_push(t, &result.tokens, sentence->tokens.items[0]);
    result.tokens.items[0].text = "exactly";
  }
  for (size_t at = 0, length; at < sentence->tokens.count; at += length ? length : 1) {
    english_token token = sentence->tokens.items[at];
    length = 0;
    if (sentence->statement->is_reported && puzzle->role_count)
      length = replace(reported, COUNT_OF(reported), sentence, at, &token);
    if (sentence->statement->is_rule)
      length = replace(in_rules, COUNT_OF(in_rules), sentence, at, &token);
    if (!length && !(at && is_one_of(sentence, at - 1, naming)))
      length = replace(puzzle->synonyms, puzzle->synonym_count, sentence, at, &token);
    if (!length)
      vec_push(t, &result.tokens, token);
    for (const char *rest = token.text; length && *rest; rest += *rest == ' ') {
      token.text = text_copy(t, rest, strcspn(rest, " "));
      vec_push(t, &result.tokens, token);
      token.after_comma = false;
      rest += strlen(token.text);
    }
  }
  *sentence = result;
}
