// The tokeniser. Its one difficulty is the single quotation mark, which is also the apostrophe: it
// opens a quotation only at the start of a word, and closes one only at the end of a word.

#include "frontends/boxes/english/syntax/token.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

static const char single_quotes[] = "'`\u00b4\u2018\u2019\u02bc";
static const char double_quotes[] = "\"\u201c\u201d\u201e\u00ab\u00bb";
static const char pauses[] = ",:\u2013\u2014";
static const char hyphens[] = "-\u2010\u2011";
static const char stops[] = ".!\u2026";

// Contractions that are not a word and an ending, as they are typed without the apostrophe.
static const struct {
  const char *whole, *first, *second;
} contractions[] = {
    {"isnt", "is", "not"},       {"arent", "are", "not"},       {"wasnt", "was", "not"},
    {"werent", "were", "not"},   {"doesnt", "does", "not"},     {"dont", "do", "not"},
    {"hasnt", "has", "not"},     {"havent", "have", "not"},     {"wont", "will", "not"},
    {"cant", "can", "not"},      {"cannot", "can", "not"},      {"aint", "is", "not"},
    {"wouldnt", "would", "not"}, {"couldnt", "could", "not"},   {"thats", "that", "is"},
    {"theres", "there", "is"},   {"theyre", "they", "are"},     {"youre", "you", "are"},
    {"youll", "you", "will"},    {"shouldnt", "should", "not"}, {"boxs", "box", "'s"},
};

typedef struct scanner {
  task *task;
  const char *text, *cursor;
  english_sentence sentence;
  bool after_comma;
} scanner;

static int32_t peek(const char *at) {
  return text_next(&at);
}

static const char *after(const char *at) {
  text_next(&at);
  return at;
}

static bool among(const char *set, int32_t character) {
  for (int32_t member = text_next(&set); member; member = text_next(&set))
    if (member == character)
      return true;
  return false;
}

bool english_is_letter(int32_t character) {
  utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
         category != UTF8PROC_CATEGORY_LM;
}

static bool in_word(int32_t character) {
  utf8proc_category_t category = utf8proc_category(character);
  return english_is_letter(character) || character == '_' || category == UTF8PROC_CATEGORY_MN ||
         category == UTF8PROC_CATEGORY_ND;
}

static bool is_space(int32_t character) {
  utf8proc_category_t category = utf8proc_category(character);
  return (character >= '\t' && character <= '\r') || category == UTF8PROC_CATEGORY_CF ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static const char *word_end(const char *at) {
  while (in_word(peek(at)))
    at = after(at);
  return at;
}

// In lower case, with each apostrophe written as `apostrophe`.
static const char *folded(task *t, const char *start, const char *end, const char *apostrophe) {
  buffer out = {.task = t};
  bool ascii = true;
  while (start < end) {
    int32_t character = text_next(&start);
    ascii = ascii && character < 0x80;
    if (!in_word(character) && among(single_quotes, character))
      buffer_add(&out, apostrophe);
    else
      buffer_add_character(&out, character < 0x80 ? utf8proc_tolower(character) : character);
  }
  return ascii ? buffer_text(&out) : text_fold(t, buffer_text(&out));
}

english_words english_split(task *t, const char *text) {
  english_words words = {0};
  while (*text) {
    task_poll(t);
    const char *start = NULL, *end = NULL;
    for (; *text && !is_space(peek(text)); text = after(text)) {
      if (!in_word(peek(text)))
        continue;
      start = start ? start : text;
      end = after(text);
    }
    if (start)
      vec_push(t, &words, folded(t, start, end, "'"));
    text = after(text);
  }
  return words;
}

// Adds a token for the text from the cursor to `end`.
static void add(scanner *s, const char *text, const char *end) {
  english_token token = {.text = text,
                         .offset = (size_t)(s->cursor - s->text),
                         .length = (size_t)(end - s->cursor),
                         .after_comma = s->after_comma};
  vec_push(s->task, &s->sentence.tokens, token);
  s->after_comma = false;
}

static bool scan_contraction(scanner *s, const char *end) {
  const char *joined = folded(s->task, s->cursor, end, "");
  for (size_t i = 0; i < COUNT_OF(contractions); i++) {
    if (*joined != *contractions[i].whole || strcmp(joined, contractions[i].whole) != 0)
      continue;
    add(s, contractions[i].first, end);
    add(s, contractions[i].second, end);
    return true;
  }
  return false;
}

// A word, and after an apostrophe its ending: "box's", "you'll", "boxes'".
static const char *scan_word(scanner *s) {
  const char *stem = word_end(s->cursor), *end = stem;
  if (among(single_quotes, peek(stem)))
    end = word_end(after(stem));
  if (scan_contraction(s, end))
    return end;
  add(s, folded(s->task, s->cursor, stem, "'"), stem);
  if (end != stem) {
    s->cursor = stem;
    add(s, end == after(stem) ? "'s" : folded(s->task, stem, end, "'"), end);
  }
  return end;
}

static const char *scan_quotation(scanner *s, const char *marks) {
  const char *start = after(s->cursor), *close = start;
  while (*close &&
         !(among(marks, peek(close)) && (marks == double_quotes || !in_word(peek(after(close))))))
    close = after(close);
  english_words words = english_split(s->task, text_copy(s->task, start, (size_t)(close - start)));
  if (!*close || !words.count) {
    english_token mark = {.offset = (size_t)(s->cursor - s->text),
                          .length = (size_t)(start - s->cursor)};
    fail_at(s->task, english_locate(s->sentence.statement, &mark),
            *close ? "there is no word in this quotation" : "this quotation is never closed");
  }
  buffer text = {.task = s->task};
  for (size_t i = 0; i < words.count; i++)
    buffer_printf(&text, "%s%s", i ? " " : "", words.items[i]);
  add(s, buffer_text(&text), after(close));
  vec_last(&s->sentence.tokens).quoted = true;
  s->after_comma = close[-1] == ',';
  return after(close);
}

// Returns where the next token may start.
static const char *scan(scanner *s) {
  int32_t character = peek(s->cursor);
  const char *next = after(s->cursor);
  if (in_word(character))
    return scan_word(s);
  if (is_space(character) || character == '*')
    return next;
  if (among(double_quotes, character))
    return scan_quotation(s, double_quotes);
  if (among(single_quotes, character)) {
    bool is_ending = (*next == 's' || *next == 'S') && word_end(next) == next + 1 &&
                     s->cursor > s->text && s->cursor[-1] != ' ';
    if (!is_ending)
      return scan_quotation(s, single_quotes);
    add(s, "'s", next + 1);
    return next + 1;
  }
  bool joins = s->cursor > s->text && s->cursor[-1] != ' ' && in_word(peek(next));
  if (among(pauses, character) || (among(hyphens, character) && !in_word(peek(next))))
    s->after_comma = true;
  else if (!among(hyphens, character) || !joins)
    add(s, among(stops, character) ? "." : folded(s->task, s->cursor, next, "'"), next);
  return next;
}

english_sentence english_tokenise(task *t, const english_statement *statement) {
  scanner s = {.task = t, .text = statement->text, .sentence = {.statement = statement}};
  for (s.cursor = s.text; *s.cursor; s.cursor = scan(&s))
    task_poll(t);
  while (s.sentence.tokens.count && (strcmp(vec_last(&s.sentence.tokens).text, ".") == 0 ||
                                     strcmp(vec_last(&s.sentence.tokens).text, ";") == 0))
    s.sentence.tokens.count--;
  return s.sentence;
}

// Where byte `offset` of the text stands in a string with quotes and escapes; 0 if it cannot be
// told.
static size_t offset_in_string(span string, const char *text, size_t offset) {
  const char *bytes = string.source->text + string.offset;
  size_t at = 1;
  for (size_t i = 0; i < offset; i++, at++) {
    at += at < string.length && bytes[at] == '\\';
    if (at >= string.length || bytes[at] != text[i])
      return 0;
  }
  return at;
}

span english_locate(const english_statement *statement, const english_token *token) {
  span where = statement->where;
  if (!where.source || !token)
    return where;
  if (where.length == strlen(statement->text) &&
      memcmp(where.source->text + where.offset, statement->text, where.length) == 0)
    return (span){where.source, where.offset + token->offset, token->length};
  size_t start = offset_in_string(where, statement->text, token->offset);
  size_t end = offset_in_string(where, statement->text, token->offset + token->length);
  return end ? (span){where.source, where.offset + start, end - start} : where;
}
