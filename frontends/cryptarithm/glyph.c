// Spelling. Signs come from tables. A letter is a whole grapheme, decomposed, put in capitals and
// composed again, so that neither its case nor the way its accents were stored matters.

#include "frontends/cryptarithm/glyph.h"

#include "base/text.h"
#include "frontends/cryptarithm/puzzle.h"

#include <string.h>
#include <utf8proc.h>

enum {
  TAB_WIDTH = 8,
  FULL_WIDTH_SHIFT = 0xFF01 - '!',
  MOST_PARTS = 64, // code points of one decomposed letter
};

static const struct spelling {
  int32_t first, last;
  crypt_sign sign;
  unsigned shape;
} spellings[] = {
    {'+', '+', SIGN_PLUS, 0},
    {'=', '=', SIGN_EQUAL, 0},
    {' ', ' ', SIGN_BLANK, 0},
    {'\t', '\f', SIGN_BLANK, 0},
    {'-', '-', SIGN_MINUS, 0},
    {'*', '*', SIGN_TIMES, SHAPE_STAR},
    {'/', '/', SIGN_DIVIDE, 0},
    {'%', '%', SIGN_REMAINDER, 0},
    {'^', '^', SIGN_POWER, 0},
    {'!', '!', SIGN_FACTORIAL, 0},
    {'<', '<', SIGN_LESS, 0},
    {'>', '>', SIGN_GREATER, 0},
    {'(', '(', SIGN_OPEN, 0},
    {'[', '[', SIGN_OPEN, 0},
    {'{', '{', SIGN_OPEN, 0},
    {')', ')', SIGN_CLOSE, 0},
    {']', ']', SIGN_CLOSE, 0},
    {'}', '}', SIGN_CLOSE, 0},
    {'?', '?', SIGN_WORD, SHAPE_WILDCARD | SHAPE_QUERY},
    {'_', '_', SIGN_RULE, SHAPE_BLANK},
    {'~', '~', SIGN_RULE, 0},
    {'|', '|', SIGN_BAR, 0},
    {',', ',', SIGN_COMMA, 0},
    {'&', '&', SIGN_COMMA, 0},
    {':', ':', SIGN_COLON, 0},
    {';', ';', SIGN_SEMICOLON, 0},
    {'.', '.', SIGN_STOP, SHAPE_DOT},
    {'"', '"', SIGN_QUOTE, 0},
    {'`', '`', SIGN_QUOTE, 0},
    {'$', '$', SIGN_QUOTE, 0},
    {'\'', '\'', SIGN_APOSTROPHE, 0},
    {'#', '#', SIGN_HASH, 0},
    {'\\', '\\', SIGN_BACKSLASH, 0},
    {U'¡', U'¡', SIGN_BLANK, 0},
    {U'¿', U'¿', SIGN_BLANK, 0},
    {U'¯', U'¯', SIGN_RULE, 0},
    {U'·', U'·', SIGN_TIMES, SHAPE_DOT},
    {U'×', U'×', SIGN_TIMES, 0},
    {U'÷', U'÷', SIGN_DIVIDE, 0},
    {U'’', U'’', SIGN_APOSTROPHE, 0},
    {U'‚', U'‚', SIGN_QUOTE, 0},
    {U'„', U'„', SIGN_QUOTE, 0},
    {U'•', U'‣', SIGN_TIMES, SHAPE_DOT},
    {U'…', U'…', SIGN_COMMA, 0},
    {U'‾', U'‾', SIGN_RULE, 0},
    {U'⁄', U'⁄', SIGN_DIVIDE, 0},
    {U'→', U'→', SIGN_COMMA, 0},
    {U'⇒', U'⇒', SIGN_COMMA, 0},
    {U'−', U'−', SIGN_MINUS, 0},
    {U'∕', U'∕', SIGN_DIVIDE, 0},
    {U'∗', U'∗', SIGN_TIMES, SHAPE_STAR},
    {U'∙', U'∙', SIGN_TIMES, SHAPE_DOT},
    {U'√', U'√', SIGN_ROOT, 0},
    {U'⋆', U'⋆', SIGN_TIMES, SHAPE_STAR},
    {U'∶', U'∶', SIGN_COLON, 0},
    {U'≠', U'≠', SIGN_UNEQUAL, 0},
    {U'≤', U'≤', SIGN_AT_MOST, 0},
    {U'≦', U'≦', SIGN_AT_MOST, 0},
    {U'⩽', U'⩽', SIGN_AT_MOST, 0},
    {U'≥', U'≥', SIGN_AT_LEAST, 0},
    {U'≧', U'≧', SIGN_AT_LEAST, 0},
    {U'⩾', U'⩾', SIGN_AT_LEAST, 0},
    {U'⋅', U'⋅', SIGN_TIMES, SHAPE_DOT},
    {U'⎯', U'⎯', SIGN_RULE, 0},
    {U'│', U'┃', SIGN_BAR, 0},
    {U'║', U'║', SIGN_BAR, 0},
    {U'─', U'▔', SIGN_RULE, 0},
    {U'■', U'▢', SIGN_WORD, SHAPE_WILDCARD},
    {U'▬', U'▬', SIGN_RULE, 0},
    {U'◦', U'◦', SIGN_TIMES, SHAPE_DOT},
    {U'◻', U'◾', SIGN_WORD, SHAPE_WILDCARD},
    {U'☐', U'☐', SIGN_WORD, SHAPE_WILDCARD},
    {U'⬛', U'⬜', SIGN_WORD, SHAPE_WILDCARD},
    {U'✕', U'✖', SIGN_TIMES, 0},
    {U'❌', U'❌', SIGN_TIMES, 0},
    {U'❓', U'❔', SIGN_WORD, SHAPE_WILDCARD | SHAPE_QUERY},
    {U'➕', U'➕', SIGN_PLUS, 0},
    {U'➖', U'➖', SIGN_MINUS, 0},
    {U'➗', U'➗', SIGN_DIVIDE, 0},
    {U'⟌', U'⟌', SIGN_BAR, 0},
    {U'⨉', U'⨉', SIGN_TIMES, 0},
    {U'⨯', U'⨯', SIGN_TIMES, 0},
    {U'、', U'、', SIGN_COMMA, 0},
    {U'。', U'。', SIGN_STOP, 0},
    {U'「', U'』', SIGN_QUOTE, 0},
    {U'﹢', U'﹢', SIGN_PLUS, 0},
    {U'﹦', U'﹦', SIGN_EQUAL, 0},
    {U'🟰', U'🟰', SIGN_EQUAL, 0},
};

static const int32_t raised_digits[] = {U'⁰', U'¹', U'²', U'³', U'⁴', U'⁵', U'⁶', U'⁷', U'⁸', U'⁹'};

static const char *const look_alikes[][3] = {
    {"A", "Α", "А"}, {"B", "Β", "В"},  {"C", "Ϲ", "С"}, {"E", "Ε", "Е"}, {"H", "Η", "Н"},
    {"I", "Ι", "І"}, {"J", "Ϳ", "Ј"}, {"K", "Κ", "К"}, {"M", "Μ", "М"}, {"N", "Ν", ""},
    {"O", "Ο", "О"}, {"P", "Ρ", "Р"},  {"S", "", "Ѕ"},  {"T", "Τ", "Т"}, {"X", "Χ", "Х"},
    {"Y", "Υ", "Ү"}, {"Z", "Ζ", ""},
};

const char *crypt_look_alike(const char *letter) {
  for (size_t i = 0; letter[1] && i < COUNT_OF(look_alikes); i++)
    if (!strcmp(letter, look_alikes[i][1]) || !strcmp(letter, look_alikes[i][2]))
      return look_alikes[i][0];
  return letter;
}

bool crypt_is_cross(const char *letter) {
  return !strcmp(crypt_look_alike(letter), "X");
}

// Unicode keeps the decimal digits of each script together, from zero up.
static int digit_value(int32_t digit) {
  int32_t first = digit;
  while (utf8proc_category(first - 1) == UTF8PROC_CATEGORY_ND)
    first--;
  return (digit - first) % 10;
}

static bool is_letter(int32_t c) {
  utf8proc_category_t category = utf8proc_category(c);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         category == UTF8PROC_CATEGORY_NL;
}

// Joiners and variation selectors, and the strokes with which chats underline a row.
static bool is_invisible(int32_t c) {
  return utf8proc_get_property(c)->ignorable || c == 0x305 || c == 0x332 || c == 0x333;
}

static crypt_glyph glyph_by_category(int32_t c) {
  switch (utf8proc_category(c)) {
  case UTF8PROC_CATEGORY_ND:
    return (crypt_glyph){
        .sign = SIGN_WORD, .shape = SHAPE_DIGIT, .text = crypt_digit_text(digit_value(c))};
  case UTF8PROC_CATEGORY_ZS:
  case UTF8PROC_CATEGORY_ZL:
  case UTF8PROC_CATEGORY_ZP:
    return (crypt_glyph){.sign = SIGN_BLANK};
  case UTF8PROC_CATEGORY_PD:
    return (crypt_glyph){.sign = SIGN_MINUS};
  case UTF8PROC_CATEGORY_PI:
  case UTF8PROC_CATEGORY_PF:
    return (crypt_glyph){.sign = SIGN_QUOTE};
  case UTF8PROC_CATEGORY_SO:
    return c == U'°' || c == 0xFFFD ? (crypt_glyph){0}
                                    : (crypt_glyph){.sign = SIGN_WORD, .shape = SHAPE_PICTURE};
  default:
    return is_letter(c) ? (crypt_glyph){.sign = SIGN_WORD} : (crypt_glyph){0};
  }
}

// A letter that is not ASCII is left with no text.
static crypt_glyph glyph_of(int32_t c) {
  if (c >= 0xFF01 && c <= 0xFF5E)
    c -= FULL_WIDTH_SHIFT;
  if (c >= 'A' && c <= 'Z')
    return (crypt_glyph){
        .sign = SIGN_WORD, .shape = SHAPE_UPPER, .text = crypt_digit_text(10 + c - 'A')};
  if (c >= 'a' && c <= 'z')
    return (crypt_glyph){
        .sign = SIGN_WORD, .shape = SHAPE_LOWER, .text = crypt_digit_text(10 + c - 'a')};
  for (const struct spelling *s = spellings; s < spellings + COUNT_OF(spellings); s++)
    if (c >= s->first && c <= s->last)
      return (crypt_glyph){.sign = s->sign, .shape = s->shape, .text = "?"};
  for (size_t digit = 0; digit < COUNT_OF(raised_digits); digit++)
    if (c == raised_digits[digit])
      return (crypt_glyph){
          .sign = SIGN_RAISED, .shape = SHAPE_DIGIT, .text = crypt_digit_text((int)digit)};

  // A raised or lowered letter is an exponent or an index, which must not pass for a plain letter.
  int form = utf8proc_get_property(c)->decomp_type;
  if (form == UTF8PROC_DECOMP_TYPE_SUPER || form == UTF8PROC_DECOMP_TYPE_SUB)
    return (crypt_glyph){0};
  return glyph_by_category(c);
}

// The end of the grapheme that starts at `at`.
static const char *grapheme_end(const char *at, const char *end) {
  utf8proc_int32_t state = 0;
  int32_t last = text_next(&at);
  while (at < end && (unsigned char)*at >= 0x80) {
    const char *after = at;
    int32_t next = text_next(&after);
    if (utf8proc_grapheme_break_stateful(last, next, &state))
      break;
    last = next;
    at = after;
  }
  return at;
}

// The dotless i has a capital that belongs to another letter.
static int32_t capital(int32_t c) {
  return c == U'ı' ? c : utf8proc_toupper(utf8proc_tolower(c));
}

static unsigned case_of(int32_t c) {
  utf8proc_category_t category = utf8proc_category(c);
  if (category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT)
    return SHAPE_UPPER;
  if (category == UTF8PROC_CATEGORY_LL)
    return SHAPE_LOWER;
  return is_letter(c) ? SHAPE_CASELESS : SHAPE_PICTURE;
}

// One grapheme is one letter, except that a ligature is several.
static void add_letters(task *t, crypt_glyph glyph, crypt_glyphs *out) {
  const utf8proc_uint8_t *bytes = (const void *)(glyph.where.source->text + glyph.where.offset);
  utf8proc_int32_t parts[MOST_PARTS];
  utf8proc_ssize_t count = utf8proc_decompose(bytes, (utf8proc_ssize_t)glyph.where.length, parts,
                                              MOST_PARTS, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
  if (count < 0 || count > MOST_PARTS)
    fail_at(t, glyph.where, "this letter has too many accents");
  for (utf8proc_ssize_t first = 0, next = 0; first < count; first = next) {
    utf8proc_ssize_t kept = 0;
    glyph.shape = case_of(parts[first]);
    for (; next < count && (next == first || case_of(parts[next]) > SHAPE_LOWER); next++)
      if (!is_invisible(parts[next]))
        parts[first + kept++] = next == first ? capital(parts[next]) : parts[next];
    kept = utf8proc_normalize_utf32(parts + first, kept, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    buffer text = {.task = t};
    for (utf8proc_ssize_t i = 0; i < kept; i++)
      buffer_add_character(&text, parts[first + i]);
    glyph.text = buffer_text(&text);
    if (kept > 0 && (is_letter(parts[first]) || parts[first] >= 0x80))
      vec_push(t, out, glyph);
    else
      vec_push(t, out, (crypt_glyph){.where = glyph.where, .column = glyph.column});
  }
}

// What a mark does to a sign: a stroke denies an equals sign, and anything else spoils it.
static crypt_sign marked_sign(crypt_sign sign, const char *marks, const char *end) {
  while (marks < end) {
    int32_t mark = text_next(&marks);
    if (!is_invisible(mark))
      sign = sign == SIGN_EQUAL && mark == 0x338 ? SIGN_UNEQUAL : SIGN_OTHER;
  }
  return sign;
}

void crypt_spell(task *t, span line, crypt_glyphs *out) {
  const char *text = line.source->text;
  const char *at = text + line.offset;
  const char *end = at + line.length;
  size_t column = 0;
  out->count = 0;
  while (at < end) {
    task_poll(t);
    const char *start = at;
    int32_t c = text_next(&at);
    if (c >= 0x80 && is_invisible(c))
      continue;
    const char *marks = at;
    at = grapheme_end(start, end);
    crypt_glyph glyph = glyph_of(c);
    glyph.where = (span){line.source, (size_t)(start - text), (size_t)(at - start)};
    glyph.column = column;
    glyph.width = c < 0x80 || utf8proc_charwidth(c) < 2 ? 1 : 2;
    if (c == '\t')
      glyph.width = TAB_WIDTH - column % TAB_WIDTH;
    column += glyph.width;
    if (glyph.sign == SIGN_WORD && (!glyph.text || (glyph.shape & SHAPE_LETTER && at > marks))) {
      add_letters(t, glyph, out);
    } else {
      glyph.sign = marked_sign(glyph.sign, marks, at);
      glyph.shape = glyph.sign == SIGN_OTHER ? 0 : glyph.shape;
      vec_push(t, out, glyph);
    }
  }
}
