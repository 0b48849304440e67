// Tells the player why a statement is not read. A word in no table is the likeliest fault, unless
// the parser stopped short of it. Failing that, the fault is where the parser got furthest.

#include "frontends/boxes/english/reader.h"

#include <string.h>

span english_place(const english_sentence *sentence, const english_token *token) {
  for (size_t i = 0; i < sentence->tokens.count; i++)
    if (token == &sentence->tokens.items[i])
      return english_locate(sentence->statement, token);
  return sentence->statement->where;
}

static const char *way_out(const reader *r, const english_statement *statement) {
  const english_puzzle *puzzle = r->puzzle;
  if (statement->is_rule)
    return text_format(r->task,
                       "This is taken as a rule: reword it, as in \"Exactly one %s\", or put it "
                       "on a line that starts with '#' if it is a remark",
                       puzzle->role_count ? "of them is a knight" : "statement is true");
  if (puzzle->role_count)
    return text_format(r->task, "Reword it, as in \"%s is a %s\"", puzzle->boxes[0].name,
                       puzzle->roles[ISLAND_KNAVE]);
  return text_format(r->task,
                     "Reword it, or give a formula after the quoted words, as in \"...\": "
                     "%s.hasGems",
                     puzzle->boxes[0].name);
}

void english_refuse(const reader *r, const english_sentence *sentence, remark why) {
  size_t length = strlen(why.text);
  fail_at(r->task, english_place(sentence, why.at), "%s%s %s", why.text,
          why.text[length - 1] == '?' ? "" : ".", way_out(r, sentence->statement));
}

static const char *as_typed(const reader *r, const english_sentence *sentence,
                            const english_token *token) {
  enum { MOST_SHOWN = 40 };
  const char *start = sentence->statement->text + token->offset, *end = start;
  while (end < start + token->length && end < start + MOST_SHOWN)
    text_next(&end);
  return text_copy(r->task, start, (size_t)(end - start));
}

static void refuse_if_unknown(const reader *r, const english_sentence *sentence, size_t at) {
  const english_token *token = &sentence->tokens.items[at];
  const char *rest = token->text;
  bool is_spelt =
      token->quoted ||
      (at > 0 && (strcmp(token[-1].text, "word") == 0 || strcmp(token[-1].text, "letter") == 0));
  if (is_spelt || !english_is_letter(text_next(&rest)))
    return;
  nearest search = {.word = token->text};
  english_offer_words(r->english, &search);
  if (search.distance == 0)
    return;
  const char *hint = nearest_hint(r->task, &search);
  if (!*hint)
    hint = text_format(r->task, "; the nearest known one is '%s'", search.best);
  english_refuse(r, sentence,
                 (remark){token, text_format(r->task, "unknown word '%s'%s",
                                             as_typed(r, sentence, token), hint)});
}

void english_refuse_unparsed(const reader *r, const parsed_statement *statement) {
  const english_sentence *sentence = &statement->sentence;
  size_t reached = statement->parses.reached, count = sentence->tokens.count;
  if (!count)
    english_refuse(r, sentence, (remark){NULL, "this statement has no words"});
  for (size_t at = reached; at < count; at++)
    refuse_if_unknown(r, sentence, at);
  if (reached < count) {
    const english_token *token = &sentence->tokens.items[reached];
    english_refuse(r, sentence,
                   (remark){token, text_format(r->task, "'%s' is not understood here",
                                               as_typed(r, sentence, token))});
  }
  if (statement->parses.senseless)
    english_refuse(
        r, sentence,
        (remark){statement->parses.senseless, "the words from here on do not fit together"});
  english_refuse(r, sentence,
                 (remark){&vec_last(&sentence->tokens), "the statement seems to stop short"});
}
