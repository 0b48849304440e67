// The kinds of puzzle, and how a text finds its kind.

#include "frontends/frontend.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

// In the order they are offered a text with no `puzzle` line. Cryptarithms come last, because
// their many forms leave little that is certainly not one.
const frontend *const frontend_kinds[] = {
    &smcdel_frontend,
    &boxes_frontend,
    &knights_frontend,
    &knowledge_frontend,
    &logic_frontend,
    &cryptarithm_frontend,
    NULL,
};

enum { KIND_COUNT = COUNT_OF(frontend_kinds) - 1 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Non-breaking spaces too, which come with text copied from a web page.
static const char *skip_spaces(const char *at) {
  while (*at == ' ' || *at == '\t' || strncmp(at, "\u00a0", 2) == 0)
    text_next(&at);
  return at;
}

static const char *first_statement(const source *text) {
  for (const char *at = text->text;; at++) {
    at = skip_spaces(at);
    if (*at == '#')
      at += strcspn(at, "\n");
    if (*at != '\n')
      return at;
  }
}

// The word after `keyword` at the start of the first statement; of length 0 if there is none.
static span word_after(const source *text, const char *keyword) {
  const char *at = first_statement(text);
  if (strncasecmp(at, keyword, strlen(keyword)) != 0)
    return NOWHERE;
  const char *word = skip_spaces(at + strlen(keyword));
  if (word == at + strlen(keyword))
    return NOWHERE;
  return (span){text, (size_t)(word - text->text), strspn(word, LETTERS)};
}

static const frontend *declared_kind(const source *text) {
  span word = word_after(text, "puzzle");
  for (size_t i = 0; i < KIND_COUNT; i++)
    if (!frontend_kinds[i]->foreign && word.length == strlen(frontend_kinds[i]->kind) &&
        strncasecmp(text->text + word.offset, frontend_kinds[i]->kind, word.length) == 0)
      return frontend_kinds[i];
  return NULL;
}

static const frontend *recognised_kind(task *t, const source *text) {
  for (size_t i = 0; i < KIND_COUNT; i++)
    if (frontend_kinds[i]->recognise && frontend_kinds[i]->recognise(t, text))
      return frontend_kinds[i];
  return NULL;
}

_Noreturn static void ask_for_kind(task *t, span where, const char *problem) {
  const char *names[KIND_COUNT];
  nearest meant = {.word = span_text(t, where)};
  size_t count = 0;
  for (size_t i = 0; i < KIND_COUNT; i++)
    if (!frontend_kinds[i]->foreign)
      nearest_offer(&meant, names[count++] = frontend_kinds[i]->kind);
  fail_at(t, where, "%s: start with 'puzzle KIND', where KIND is %s%s", problem,
          text_list(t, names, count, "or"), nearest_hint(t, &meant));
}

// A capital tells a title above a sum ("Puzzle one") from a statement, and `x` is a times sign.
static bool opens_with_statement(const source *text, const char *keyword) {
  span word = word_after(text, keyword);
  if (!word.length || *first_statement(text) != *keyword)
    return false;
  const char *next = skip_spaces(text->text + word.offset + word.length);
  bool is_product = word.length == 1 && text->text[word.offset] == 'x' && strspn(next, LETTERS) &&
                    strncmp(next, "in ", 3) != 0;
  return !is_product;
}

const frontend *frontend_for(task *t, const source *text) {
  span start = {text, (size_t)(first_statement(text) - text->text), 0};
  if (start.offset == text->length)
    fail_at(t, (span){text, 0, 0}, "the input is empty");
  const frontend *kind = declared_kind(text);
  if (kind)
    return kind;
  if (opens_with_statement(text, "puzzle"))
    ask_for_kind(t, word_after(text, "puzzle"), "there is no such kind of puzzle");
  if (opens_with_statement(text, "unknown") || opens_with_statement(text, "param"))
    ask_for_kind(t, start, "the kind of puzzle is missing");
  kind = recognised_kind(t, text);
  if (!kind)
    ask_for_kind(t, start, "this is no puzzle that pzlsat recognises");
  return kind;
}

bool frontend_spans_lines(task *t, const source *text) {
  if (declared_kind(text))
    return true;
  const frontend *kind = recognised_kind(t, text);
  bool has_link = strchr(text->text, '=') != NULL;
  return kind &&
         (kind->foreign || (!has_link && (kind == &boxes_frontend || kind == &knights_frontend)));
}
