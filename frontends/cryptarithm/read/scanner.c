// From glyphs to tokens. Nothing here knows prose from arithmetic: a word is any run of letters,
// digits and wildcards, and the readers of stacks and sentences decide what it is.

#include "frontends/cryptarithm/read/token.h"

#include "frontends/cryptarithm/read/tex.h"

#include <string.h>

typedef struct scanner {
  task *task;
  bool pasted;
  crypt_glyphs glyphs;
  size_t at;
  size_t gap;
  bool quoted; // a quotation mark came earlier in the line
  crypt_tokens tokens;
} scanner;

static const struct digraph {
  crypt_sign first, second, sign;
} digraphs[] = {
    {SIGN_EQUAL, SIGN_EQUAL, SIGN_EQUAL},    {SIGN_DIVIDE, SIGN_DIVIDE, SIGN_QUOTIENT},
    {SIGN_LESS, SIGN_EQUAL, SIGN_AT_MOST},   {SIGN_GREATER, SIGN_EQUAL, SIGN_AT_LEAST},
    {SIGN_LESS, SIGN_GREATER, SIGN_UNEQUAL}, {SIGN_EQUAL, SIGN_GREATER, SIGN_COMMA},
    {SIGN_MINUS, SIGN_GREATER, SIGN_COMMA},
};

static const crypt_glyph *peek(const scanner *s, size_t ahead) {
  static const crypt_glyph past_the_end = {.sign = SIGN_BLANK};
  return s->at + ahead < s->glyphs.count ? &s->glyphs.items[s->at + ahead] : &past_the_end;
}

// Makes a token of the next `count` glyphs.
static void take(scanner *s, crypt_sign sign, size_t count) {
  const crypt_glyph *first = peek(s, 0);
  const crypt_glyph *last = peek(s, count - 1);
  s->at += count;
  if (sign == SIGN_BLANK || sign == SIGN_QUOTE) {
    s->gap += sign == SIGN_BLANK ? last->column + last->width - first->column : 0;
    s->quoted |= sign == SIGN_QUOTE;
    return;
  }
  crypt_token token = {.sign = sign,
                       .shape = first->shape,
                       .where = span_join(first->where, last->where),
                       .column = first->column,
                       .end = last->column + last->width,
                       .gap = s->gap};
  if (sign == SIGN_WORD) {
    crypt_place *places = NEW_ARRAY(s->task, crypt_place, count);
    size_t length = 0;
    for (const crypt_glyph *glyph = first; glyph <= last; glyph++) {
      token.shape |= glyph->shape;
      if (glyph->shape)
        places[length++] = crypt_place_of(glyph->text, glyph->where);
    }
    token.word = crypt_word_of(s->task, places, length);
  }
  vec_push(s->task, &s->tokens, token);
  s->gap = 0;
}

// Whether a comma `ahead` glyphs on sets off three digits, as in 1,000.
static bool parts_thousands(const scanner *s, size_t ahead) {
  const span where = peek(s, ahead)->where;
  for (size_t i = 1; i <= 3; i++)
    if (peek(s, ahead + i)->sign != SIGN_WORD || peek(s, ahead + i)->shape != SHAPE_DIGIT)
      return false;
  return where.source && where.source->text[where.offset] == ',' &&
         peek(s, ahead + 4)->sign != SIGN_WORD;
}

// Pictures make words only with each other, so that a smiley does not join the word before it.
static size_t word_length(const scanner *s) {
  unsigned shape = 0;
  for (size_t length = 0;; length++) {
    const crypt_glyph *next = peek(s, length);
    unsigned letters = (shape | next->shape) & SHAPE_LETTER;
    bool inside = next->sign == SIGN_WORD && (letters < SHAPE_PICTURE || letters == SHAPE_PICTURE);
    if (next->sign == SIGN_APOSTROPHE)
      inside = shape && peek(s, length + 1)->shape &
                            (shape & SHAPE_LETTER ? SHAPE_UPPER | SHAPE_LOWER : SHAPE_LOWER);
    if (next->sign == SIGN_COMMA)
      inside = shape == SHAPE_DIGIT && parts_thousands(s, length);
    if (!inside)
      return length;
    shape |= next->shape;
  }
}

// In ABCDx4 and ABCD x4 the x, the one small letter among capitals, stands alone by its case.
static void take_word(scanner *s) {
  size_t length = word_length(s);
  bool capitals = s->tokens.count && vec_last(&s->tokens).shape == SHAPE_UPPER;
  bool other_small = false;
  for (size_t i = 0; i < length; i++) {
    const crypt_glyph *glyph = peek(s, i);
    capitals |= glyph->shape == SHAPE_UPPER;
    other_small |=
        glyph->shape == SHAPE_LOWER &&
        (!crypt_is_cross(glyph->text) || i + 1 == length || peek(s, i + 1)->shape == SHAPE_LOWER);
  }
  size_t end = s->at + length;
  for (size_t i = 0; capitals && !other_small && s->at + i < end; i++) {
    if (peek(s, i)->shape != SHAPE_LOWER)
      continue;
    if (i > 0)
      take(s, SIGN_WORD, i);
    take(s, SIGN_WORD, 1);
    i = 0;
  }
  take(s, SIGN_WORD, end - s->at);
}

static void take_exponent(scanner *s) {
  size_t length = 0;
  while (peek(s, length)->sign == SIGN_RAISED)
    length++;
  take(s, SIGN_POWER, 1);
  s->at--;
  take(s, SIGN_WORD, length);
}

// Three strokes in a row are a rule, whatever they are drawn with.
static size_t rule_length(const scanner *s) {
  size_t length = 0;
  for (crypt_sign sign; (sign = peek(s, length)->sign) == SIGN_RULE || sign == SIGN_MINUS ||
                        (sign == SIGN_EQUAL && (!length || peek(s, length - 1)->sign == sign));)
    length++;
  return length >= 3 ? length : 0;
}

// A quoted text and a colon, at the start of a statement.
static size_t label_length(const scanner *s) {
  const crypt_token *last = s->tokens.count ? &vec_last(&s->tokens) : NULL;
  if (s->pasted || (last && last->sign != SIGN_SEMICOLON && !crypt_is_one_of(last, "GIVEN WHERE")))
    return 0;
  const char *text = peek(s, 0)->where.source->text;
  char quote = text[peek(s, 0)->where.offset];
  for (size_t i = 1; s->at + i < s->glyphs.count; i++) {
    if (text[peek(s, i)->where.offset] == quote)
      return peek(s, i + 1)->sign == SIGN_COLON ? i + 2 : 0;
    i += peek(s, i)->sign == SIGN_BACKSLASH;
  }
  return 0;
}

static void take_quote(scanner *s) {
  size_t label = label_length(s);
  bool prime = peek(s, 0)->sign == SIGN_APOSTROPHE && !s->quoted && s->tokens.count && !s->gap &&
               vec_last(&s->tokens).sign == SIGN_WORD;
  if (label)
    take(s, SIGN_LABEL, label);
  else
    take(s, prime ? SIGN_OTHER : SIGN_QUOTE, 1);
}

static void take_sign(scanner *s) {
  size_t rule = rule_length(s);
  if (rule) {
    take(s, SIGN_RULE, rule);
    return;
  }
  for (const struct digraph *d = digraphs; d < digraphs + COUNT_OF(digraphs); d++) {
    if (peek(s, 0)->sign == d->first && peek(s, 1)->sign == d->second &&
        s->at + 1 < s->glyphs.count) {
      take(s, d->sign, 2);
      return;
    }
  }
  take(s, peek(s, 0)->sign == SIGN_BACKSLASH ? SIGN_OTHER : peek(s, 0)->sign, 1);
}

// As far as the next line end that TeX asks for. What a # means in pasted text is settled later.
static crypt_run scan_line(scanner *s) {
  s->tokens = (crypt_tokens){0};
  s->gap = 0;
  s->quoted = false;
  while (s->at < s->glyphs.count && peek(s, 0)->sign != SIGN_BREAK) {
    task_poll(s->task);
    crypt_sign sign = peek(s, 0)->sign;
    if (sign == SIGN_WORD)
      take_word(s);
    else if (sign == SIGN_RAISED)
      take_exponent(s);
    else if (sign == SIGN_QUOTE || sign == SIGN_APOSTROPHE)
      take_quote(s);
    else if (sign == SIGN_HASH && !s->pasted)
      s->at = s->glyphs.count;
    else if (sign == SIGN_GREATER && s->pasted && !s->tokens.count)
      take(s, SIGN_BLANK, 1); // it quotes the line
    else
      take_sign(s);
  }
  return (crypt_run){s->tokens.items, s->tokens.count};
}

// A character comes to take hundreds of bytes, as a glyph, a token, a place and a term.
static void limit_size(task *t, span text) {
  enum { ITEMS_PER_BYTE = 3, ITEMS_PER_LINE = 6 };
  uint64_t items = (uint64_t)ITEMS_PER_BYTE * text.length;
  for (size_t i = 0; i < text.length; i++)
    items += text.source->text[text.offset + i] == '\n' ? ITEMS_PER_LINE : 0;
  task_limit(t, LIMIT_EXPANSION, items, NOWHERE);
}

crypt_lines crypt_tokenise(task *t, span text, bool pasted) {
  limit_size(t, text);
  scanner s = {.task = t, .pasted = pasted};
  crypt_lines lines = {0};
  vec_reserve(t, &lines, 1);
  bool in_array = false;
  for (size_t offset = text.offset; offset < text.offset + text.length;) {
    task_poll(t);
    size_t length = strcspn(text.source->text + offset, "\n");
    if (offset + length > text.offset + text.length)
      length = text.offset + text.length - offset;
    crypt_spell(t, (span){text.source, offset, length}, &s.glyphs);
    bool tex = crypt_typeset(t, &s.glyphs, &in_array);
    for (s.at = 0; s.at <= s.glyphs.count; s.at++) {
      crypt_run line = scan_line(&s);
      if (line.count || !tex)
        vec_push(t, &lines, line);
    }
    offset += length + 1;
  }
  return lines;
}
