// The lexer. Besides ASCII it takes what word processors and mathematicians make of it: curly
// quotes, odd spaces, and signs such as ≤ and ∧.

#include "frontends/lang/syntax/token.h"

#include "base/text.h"
#include "base/vec.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// A spelling comes before any that it begins with.
static const struct {
  const char *spelling, *meaning;
} symbols[] = {
    {"(", "("},    {")", ")"},     {"[", "["},   {"]", "]"},   {",", ","},   {"===", "=="},
    {"!==", "!="}, {"<->", "<->"}, {"->", "->"}, {"==", "=="}, {"!=", "!="}, {"<=", "<="},
    {">=", ">="},  {"&&", "&&"},   {"||", "||"}, {"//", "//"}, {"..", ".."}, {".", "."},
    {":", ":"},    {";", ";"},     {"?", "?"},   {"=", "="},   {"<", "<"},   {">", ">"},
    {"+", "+"},    {"-", "-"},     {"*", "*"},   {"/", "/"},   {"%", "%"},   {"^", "^"},
    {"!", "!"},    {"≤", "<="},    {"≥", ">="},  {"≠", "!="},  {"−", "-"},   {"–", "-"},
    {"×", "*"},    {"·", "*"},     {"÷", "/"},   {"¬", "!"},   {"∧", "&&"},  {"∨", "||"},
    {"→", "->"},   {"↔", "<->"},   {"⇒", "->"},  {"⇔", "<->"}, {"∈", "in"},  {"&", "&"},
    {"|", "|"},    {"{", "{"},     {"}", "}"},
};

static const struct {
  int32_t opening, closing;
} quotes[] = {{'"', '"'},       {'\'', '\''},     {0x201C, 0x201D}, {0x201D, 0x201D},
              {0x2018, 0x2019}, {0x2019, 0x2019}, {0x201E, 0x201C}, {0xAB, 0xBB}};

typedef struct lexer {
  task *task;
  const source *source;
  lexing mode;
  const char *at, *end;
  size_t line;
  size_t indent; // of the line at hand
  size_t margin; // the indent of the first statement; only a deeper one continues a line
  size_t open_brackets;
  VEC(token) tokens;
} lexer;

static span since(const lexer *lx, const char *start) {
  return (span){lx->source, (size_t)(start - lx->source->text), (size_t)(lx->at - start)};
}

static int32_t peek(const lexer *lx) {
  const char *cursor = lx->at;
  return cursor < lx->end ? text_next(&cursor) : 0;
}

static int32_t advance(lexer *lx) {
  return lx->at < lx->end ? text_next(&lx->at) : 0;
}

static bool is_digit(int32_t c) {
  return c >= '0' && c <= '9';
}

// As far as the lexer cares. ASCII is answered here, as loading the tables is a good part of the
// time that a small puzzle takes.
static utf8proc_category_t category_of(int32_t c) {
  if (c >= 0x80)
    return utf8proc_category(c);
  if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'))
    return UTF8PROC_CATEGORY_LL;
  return c == ' ' ? UTF8PROC_CATEGORY_ZS : UTF8PROC_CATEGORY_CN;
}

static bool is_letter(int32_t c) {
  utf8proc_category_t category = category_of(c);
  return c == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC);
}

static bool is_space(int32_t c) {
  return c == '\t' || c == '\f' || c == '\r' || category_of(c) == UTF8PROC_CATEGORY_ZS;
}

// Steps over spaces and comments, and says whether a line ended among them.
static bool skip_blanks(lexer *lx) {
  bool line_ended = false;
  for (int32_t c = peek(lx);; c = peek(lx)) {
    if (c == '#') {
      while (peek(lx) && peek(lx) != '\n')
        advance(lx);
      continue;
    }
    if (c == '\n') {
      line_ended = true;
      lx->line++;
      lx->indent = 0;
    } else if (is_space(c)) {
      lx->indent++;
    } else if (category_of(c) != UTF8PROC_CATEGORY_CF) { // such as a zero-width space
      return line_ended;
    }
    advance(lx);
  }
}

// In normal form NFC, so that an é is the same whichever way an editor saved it.
static const char *composed(task *t, const char *text) {
  const char *c = text;
  while (*c && (unsigned char)*c < 0x80)
    c++;
  if (!*c)
    return text;
  char *normal = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
  if (!normal)
    fail(t, FAULT_MEMORY, "out of memory");
  task_defer(t, free, normal);
  return normal;
}

static number read_digits(lexer *lx) {
  const char *start = lx->at;
  while (is_digit(peek(lx)))
    lx->at++;
  task_limit(lx->task, LIMIT_BITS, 3 * (uint64_t)(lx->at - start), since(lx, start));
  return number_parse(lx->task, start, (size_t)(lx->at - start), 10);
}

// A decimal is an exact fraction.
static number read_number(lexer *lx) {
  task *t = lx->task;
  number whole = read_digits(lx);
  if (peek(lx) != '.' || lx->at + 1 == lx->end || !is_digit(lx->at[1]))
    return whole;
  const char *start = ++lx->at;
  number part = read_digits(lx);
  number scale = number_power(t, number_of(10), number_of(lx->at - start), since(lx, start));
  return number_add(t, whole, number_divide(t, part, scale));
}

// The four digits of a \u escape, or -1.
static int32_t read_code_unit(lexer *lx) {
  char digits[5] = "";
  for (size_t i = 0; i < 4; i++) {
    if (lx->at == lx->end || !isxdigit((unsigned char)*lx->at))
      return -1;
    digits[i] = *lx->at++;
  }
  return (int32_t)strtol(digits, NULL, 16);
}

static int32_t read_code_point(lexer *lx, const char *start) {
  int32_t c = read_code_unit(lx);
  if (c >= 0xD800 && c < 0xDC00 && advance(lx) == '\\' && advance(lx) == 'u') {
    int32_t low = read_code_unit(lx);
    if (low >= 0xDC00 && low < 0xE000)
      c = 0x10000 + (c - 0xD800) * 0x400 + (low - 0xDC00);
  }
  if (c <= 0 || !utf8proc_codepoint_valid(c))
    fail_at(lx->task, since(lx, start), "this is no character; write one as \\u00e9");
  return c;
}

// What follows a backslash.
static int32_t read_escape(lexer *lx, int32_t closing) {
  static const char written[] = "\"'\\/bfnrt";
  static const char meant[] = "\"'\\/\b\f\n\r\t";
  if (lx->mode == LEX_JEXL)
    return peek(lx) == closing || peek(lx) == '\\' ? advance(lx) : '\\';
  const char *start = lx->at - 1;
  int32_t c = advance(lx);
  if (c == 'u')
    return read_code_point(lx, start);
  const char *found = c > 0 && c < 0x80 ? strchr(written, c) : NULL;
  if (!found)
    fail_at(lx->task, since(lx, start), "unknown escape; for a backslash, write two");
  return meant[found - written];
}

static const char *read_string(lexer *lx, int32_t closing) {
  const char *start = lx->at;
  advance(lx);
  span opening = since(lx, start);
  buffer contents = {.task = lx->task};
  for (int32_t c = advance(lx); c != closing; c = advance(lx)) {
    if (c == 0 || c == '\n')
      fail_at(lx->task, opening, "this quote is not closed on its line");
    buffer_add_character(&contents, c == '\\' ? read_escape(lx, closing) : c);
  }
  return composed(lx->task, buffer_text(&contents));
}

static const char *read_symbol(lexer *lx) {
  const char *start = lx->at;
  for (size_t i = 0; i < COUNT_OF(symbols); i++) {
    if (*symbols[i].spelling != *start)
      continue;
    size_t length = strlen(symbols[i].spelling);
    if (length <= (size_t)(lx->end - start) && !memcmp(start, symbols[i].spelling, length)) {
      lx->at += length;
      return symbols[i].meaning;
    }
  }
  advance(lx);
  span where = since(lx, start);
  fail_at(lx->task, where, "'%s' has no meaning here", span_text(lx->task, where));
}

static int32_t closing_quote(int32_t c) {
  for (size_t i = 0; i < COUNT_OF(quotes); i++)
    if (quotes[i].opening == c)
      return quotes[i].closing;
  return 0;
}

static token read_token(lexer *lx) {
  const char *start = lx->at;
  int32_t c = peek(lx);
  token next = {.line = lx->line};
  if (is_digit(c)) {
    next.kind = TOKEN_NUMBER;
    next.number = read_number(lx);
  } else if (is_letter(c)) {
    while (is_letter(peek(lx)) || is_digit(peek(lx)))
      advance(lx);
    next.kind = TOKEN_NAME;
    next.text = composed(lx->task, span_text(lx->task, since(lx, start)));
  } else if (closing_quote(c)) {
    next.kind = TOKEN_STRING;
    next.text = read_string(lx, closing_quote(c));
  } else {
    next.kind = TOKEN_SYMBOL;
    next.text = read_symbol(lx);
  }
  next.where = since(lx, start);
  return next;
}

bool token_is(const token *candidate, const char *text) {
  return (candidate->kind == TOKEN_SYMBOL || candidate->kind == TOKEN_NAME) &&
         *candidate->text == *text && !strcmp(candidate->text, text);
}

static bool opens(const token *a) {
  return token_is(a, "(") || token_is(a, "[");
}

static bool closes(const token *a) {
  return token_is(a, ")") || token_is(a, "]");
}

// A line continues the one above if it is indented, or plainly goes on with an open list.
static bool continues(const lexer *lx, const token *next) {
  const token *last = &vec_last(&lx->tokens);
  return lx->indent > lx->margin ||
         (lx->open_brackets && (opens(last) || token_is(last, ",") || closes(next)));
}

// An end is placed just after the last token, which is where something may be missing.
static void add_end(lexer *lx, token_kind kind) {
  token end = {.kind = kind, .line = lx->line, .where = since(lx, lx->at)};
  if (lx->tokens.count)
    end.where.offset = vec_last(&lx->tokens).where.offset + vec_last(&lx->tokens).where.length;
  vec_push(lx->task, &lx->tokens, end);
  lx->open_brackets = 0;
}

const token *tokens_of(task *t, span text, lexing mode) {
  const char *start = text.source->text + text.offset;
  lexer lx = {.task = t, .source = text.source, .mode = mode, .at = start};
  lx.end = start + text.length;
  lx.line = text.source->lines_before + 1;
  for (bool line_ended = skip_blanks(&lx); lx.at < lx.end; line_ended = skip_blanks(&lx)) {
    task_poll(t);
    token next = read_token(&lx);
    next.starts_line = line_ended;
    if (!lx.tokens.count)
      lx.margin = lx.indent;
    else if (mode == LEX_LINES && line_ended && !continues(&lx, &next))
      add_end(&lx, TOKEN_LINE_END);
    if (opens(&next))
      lx.open_brackets++;
    else if (closes(&next) && lx.open_brackets)
      lx.open_brackets--;
    vec_push(t, &lx.tokens, next);
  }
  add_end(&lx, TOKEN_END);
  return lx.tokens.items;
}
