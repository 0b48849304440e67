// Typesets TeX. A command that is not in the table is left as it stands, to be refused later.

#include "frontends/cryptarithm/read/tex.h"

#include "base/text.h"
#include "frontends/cryptarithm/read/token.h"

#include <string.h>

// In what a command prints, a line end parts two rows. A 1 or a 2 is an argument that is printed,
// and a 0 one that is not.
static const struct command {
  const char *names, *prints;
} commands[] = {
    {"times cdot", "×"},
    {"div", "÷"},
    {"ne neq", "≠"},
    {"le leq", "≤"},
    {"ge geq", "≥"},
    {"lt", "<"},
    {"gt", ">"},
    {"sqrt", "√(1)"},
    {"frac dfrac tfrac", "((1)/(2))"},
    {"square Box", "□"},
    {"blacksquare", "■"},
    {"triangle bigtriangleup", "△"},
    {"bigcirc", "○"},
    {"star bigstar", "★"},
    {"heartsuit", "♡"},
    {"diamondsuit", "♢"},
    {"clubsuit", "♣"},
    {"spadesuit", "♠"},
    {"ast", "*"},
    {"bullet", "•"},
    {"_", "_"},
    {"#", "#"},
    {"overline underline text textbf textit textrm texttt mathrm mathbf mathit mathsf mathtt mbox "
     "boxed emph",
     "1"},
    {"left right bf rm tt displaystyle ( ) [ ] !", ""},
    {"quad qquad enspace , ; :", " "},
    {"phantom hphantom hspace", "0 "},
    {"hline midrule", "\n───\n"},
    {"cline", "0\n───\n"},
    {"\\ cr newline", "\n"},
    {"begin", "0\n"},
    {"end", "0\n;\n"},
    {"item", "\n• "},
};

typedef struct typesetter {
  task *task;
  crypt_glyphs in, out;
  size_t at, depth;
  size_t column, cell;
  bool in_array, seen; // a command, or a dollar
} typesetter;

static char byte_at(const typesetter *s, size_t i) {
  if (i >= s->in.count)
    return '\0';
  return s->in.items[i].where.source->text[s->in.items[i].where.offset];
}

static void print(typesetter *s, crypt_glyph glyph) {
  glyph.column = s->column;
  s->column += glyph.width;
  if (glyph.sign == SIGN_BREAK)
    s->column = s->cell = 0;
  vec_push(s->task, &s->out, glyph);
}

static void print_character(typesetter *s, const char *bytes, size_t length, span where) {
  crypt_glyphs spelt = {0};
  crypt_spell(s->task, (span){&(source){.text = bytes, .length = length}, 0, length}, &spelt);
  spelt.items->where = where;
  spelt.items->sign = *bytes == '\n' ? SIGN_BREAK : spelt.items->sign;
  print(s, *spelt.items);
}

static void set_next(typesetter *s);

// A group in braces, or else one glyph.
static void set_argument(typesetter *s, bool printed) {
  size_t count = s->out.count, column = s->column;
  while (byte_at(s, s->at) == ' ')
    s->at++;
  if (byte_at(s, s->at) == '{') {
    for (s->at++; s->at < s->in.count && byte_at(s, s->at) != '}';)
      set_next(s);
    s->at += s->at < s->in.count;
  } else if (s->at < s->in.count) {
    set_next(s);
  }
  if (!printed) {
    s->out.count = count;
    s->column = column;
  }
}

// After \begin: whether rows follow, and past the layout of their columns.
static void open_environment(typesetter *s, const char *rest) {
  s->in_array = true;
  if (!strncmp(rest, "{array}", strlen("{array}")) ||
      !strncmp(rest, "{tabular}", strlen("{tabular}"))) {
    s->at += byte_at(s, s->at) == '[' && byte_at(s, s->at + 2) == ']' ? 3 : 0;
    set_argument(s, false);
  }
}

static bool set_command(typesetter *s) {
  span where = s->in.items[s->at].where;
  const char *rest = where.source->text + where.offset + 1;
  size_t length = strspn(rest, "abcdefghijklmnopqrstuvwxyzB");
  length += length == 0 && *rest > ' ';
  const char *name = text_copy(s->task, rest, length);
  const struct command *c = commands;
  while (c < commands + COUNT_OF(commands) && !crypt_listed(name, c->names))
    c++;
  if (c == commands + COUNT_OF(commands) || s->at + length >= s->in.count)
    return false;
  s->seen = true;
  s->at += 1 + length;
  where.length += length;
  for (const char *at = c->prints, *start; *(start = at);) {
    text_next(&at);
    if (*start >= '0' && *start <= '2')
      set_argument(s, *start != '0');
    else
      print_character(s, start, (size_t)(at - start), where);
  }
  if (!strcmp(name, "begin"))
    open_environment(s, rest + length);
  s->in_array &= strcmp(name, "end") != 0;
  return true;
}

static bool is_small_at(const typesetter *s, size_t i) {
  return i < s->in.count && s->in.items[i].shape == SHAPE_LOWER;
}

static void set_next(typesetter *s) {
  crypt_glyph glyph = s->in.items[s->at];
  char byte = byte_at(s, s->at), next = byte_at(s, s->at + 1);
  task_poll(s->task);
  task_limit(s->task, LIMIT_NESTING, ++s->depth, glyph.where);
  s->seen |= byte == '$';
  if (byte == '{' && (next == '\\' || s->in_array) && byte_at(s, s->at - 1) != '^') {
    set_argument(s, true);
  } else if (byte == '{' && s->depth > 1) {
    print(s, glyph);
    set_argument(s, true);
    print_character(s, ")", 1, glyph.where);
  } else if (byte != '\\' || !set_command(s)) {
    bool is_space = s->seen && (byte == '~' || (byte == '\\' && next == ' '));
    if (byte == '&' && s->in_array && 2 * ++s->cell > s->column)
      glyph.width = 2 * s->cell - s->column;
    if (is_space || (byte == '&' && s->in_array))
      glyph = (crypt_glyph){SIGN_BLANK, .where = glyph.where, .width = glyph.width};
    if (!s->in_array || glyph.sign != SIGN_BLANK || byte == '&' || is_small_at(s, s->at + 1))
      print(s, glyph);
    s->at++;
  }
  s->depth--;
}

bool crypt_typeset(task *t, crypt_glyphs *line, bool *in_array) {
  typesetter s = {.task = t, .in = *line, .in_array = *in_array, .seen = *in_array};
  bool any = *in_array;
  for (size_t i = 0; !any && i < line->count; i++)
    any = line->items[i].sign == SIGN_BACKSLASH;
  while (any && s.at < line->count)
    set_next(&s);
  if (s.seen)
    *line = s.out;
  *in_array = s.in_array;
  return s.seen;
}
