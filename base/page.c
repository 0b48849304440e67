// Paragraphs and items are laid out as they come. A table's cells wait until the table ends, when
// the widths of its columns are known.

#include "base/page.h"

#include "base/latex.h"
#include "base/text.h"
#include "base/vec.h"

#include <string.h>

enum { PAGE_WIDTH = 100, COLUMN_GAP = 2, LIST_INDENT = 4 };

static const char *const tone_codes[] = {
    [TONE_STRONG] = "1", [TONE_FAINT] = "2", [TONE_GOOD] = "32",
    [TONE_BAD] = "31",   [TONE_WARY] = "33",
};

typedef enum block { BLOCK_NONE, BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_TABLE } block;

typedef struct cell {
  const char *text;
  int style;
  size_t column;
  bool ends_row;
} cell;

struct page {
  task *task;
  task *scratch; // holds the text of the block being written
  page_format format;
  buffer text;
  block last_block;
  bool gap_wanted;
  VEC(cell) cells;
  VEC(size_t) widths;
  size_t next_column;
  size_t table_indent;
};

page *page_new(task *t, page_format format) {
  page *out = NEW(t, page);
  *out = (page){.task = t, .scratch = task_open(t), .format = format, .text = {.task = t}};
  return out;
}

static void start_block(page *out, block kind) {
  bool markdown_needs_gap =
      out->format == PAGE_MARKDOWN && !(kind == BLOCK_ITEM && out->last_block == BLOCK_ITEM);
  if (out->last_block != BLOCK_NONE && (out->gap_wanted || markdown_needs_gap))
    buffer_add(&out->text, out->format == PAGE_LATEX ? "\\medskip\n" : "\n");
  out->last_block = kind;
  out->gap_wanted = false;
}

static void add_toned(page *out, int style, const char *text, size_t length) {
  const char *code = out->format == PAGE_COLOUR && length ? tone_codes[style & ~ALIGN_RIGHT] : NULL;
  if (code)
    buffer_printf(&out->text, "\033[%sm", code);
  buffer_append(&out->text, text, length);
  if (code)
    buffer_add(&out->text, "\033[0m");
}

static void end_line(page *out) {
  while (out->text.length && out->text.bytes[out->text.length - 1] == ' ')
    out->text.length--;
  buffer_add(&out->text, "\n");
}

// Tables

// A Markdown fence must be longer than any run of backticks inside it.
static void add_fence(page *out) {
  if (out->format != PAGE_MARKDOWN)
    return;
  size_t length = 3;
  for (size_t i = 0; i < out->cells.count; i++)
    for (const char *at = out->cells.items[i].text; (at = strchr(at, '`')); at += strspn(at, "`"))
      if (strspn(at, "`") >= length)
        length = strspn(at, "`") + 1;
  buffer_repeat(&out->text, " ", out->table_indent);
  buffer_repeat(&out->text, "`", length);
  end_line(out);
}

static void add_cell(page *out, const cell *c) {
  size_t padding = out->widths.items[c->column] - text_width(c->text);
  size_t before = c->style & ALIGN_RIGHT ? padding : 0;
  buffer_repeat(&out->text, " ", before + (c->column == 0 ? out->table_indent : 0));
  add_toned(out, c->style, c->text, strlen(c->text));
  if (c->ends_row)
    end_line(out);
  else
    buffer_repeat(&out->text, " ", padding - before + COLUMN_GAP);
}

// Turns the lines from `start` on into rows of fixed-width type.
static void set_in_latex(page *out, size_t start) {
  char *line = text_copy(out->scratch, buffer_text(&out->text) + start, out->text.length - start);
  out->text.length = start;
  for (char *end; (end = strchr(line, '\n')); line = end + 1) {
    *end = 0;
    buffer_add(&out->text, "\\Row{");
    latex_add(&out->text, line, true);
    buffer_add(&out->text, "}\n");
  }
}

static void end_table(page *out) {
  if (out->cells.count) {
    vec_last(&out->cells).ends_row = true;
    start_block(out, BLOCK_TABLE);
    size_t start = out->text.length;
    add_fence(out);
    for (size_t i = 0; i < out->cells.count; i++)
      add_cell(out, &out->cells.items[i]);
    add_fence(out);
    if (out->format == PAGE_LATEX)
      set_in_latex(out, start);
  }
  out->cells.count = out->widths.count = out->next_column = out->table_indent = 0;
  task_reset(out->scratch);
}

// Running text

// Only what Markdown could take as markup is escaped, so that "a < b" and "2 * c" stay readable.
static bool is_markup(const char *text, const char *at) {
  bool spaced = at > text && at[-1] == ' ' && at[1] == ' ';
  if (strchr("*_<&", *at))
    return !spaced;
  if (at == text && strchr("-+>=", *at))
    return true;
  if (strchr(".)", *at))
    return at > text && at == text + strspn(text, "0123456789");
  return strchr("\\`[]~#$|", *at);
}

static void add_markdown(page *out, const char *text) {
  text += strspn(text, " ");
  for (const char *at = text; *at; at++) {
    if (is_markup(text, at))
      buffer_add(&out->text, "\\");
    buffer_append(&out->text, at, 1);
  }
  end_line(out);
}

// Whether the space has a sign such as + or = as the word on either side of it.
static bool is_beside_sign(const char *text, const char *space) {
  static const char *const signs[] = {" = ", " + ", " - ", " * ", " ≠ ", " ≤ ", " ≥ "};
  for (size_t i = 0; i < COUNT_OF(signs); i++) {
    size_t length = strlen(signs[i]);
    if (strncmp(space, signs[i], length) == 0 ||
        ((size_t)(space - text) + 1 >= length &&
         strncmp(space + 1 - length, signs[i], length) == 0))
      return true;
  }
  return false;
}

// The bytes of `text` that go on a line with `room` columns. A word is never broken, and an
// equation only if it would leave half the line empty.
static size_t line_length(const char *text, size_t room) {
  const char *at = text;
  const char *last_space = NULL;
  bool clean = false; // there is a late enough space outside any equation
  for (size_t width = 0; *at && (width <= room || !last_space);) {
    if (*at == ' ' && at > text) {
      bool in_formula = is_beside_sign(text, at);
      last_space = in_formula && clean ? last_space : at;
      clean |= !in_formula && width > room / 2;
    }
    char shown[TEXT_SHOWN_SIZE];
    text_show_character(text_next(&at), shown);
    width += text_width(shown);
    if (!*at && width > room && last_space)
      return (size_t)(last_space - text);
  }
  return (size_t)((*at ? last_space : at) - text);
}

static void add_running(page *out, int style, size_t indent, const char *text) {
  if (out->format == PAGE_MARKDOWN) {
    add_markdown(out, text);
    return;
  }
  if (out->format == PAGE_LATEX) {
    buffer_add(&out->text, "{");
    latex_add(&out->text, text, false);
    buffer_add(&out->text, out->last_block == BLOCK_PARAGRAPH ? "}\\par\n" : "}\n");
    return;
  }
  for (size_t room = indent < PAGE_WIDTH / 2 ? PAGE_WIDTH - indent : PAGE_WIDTH / 2;;) {
    size_t length = line_length(text, room);
    add_toned(out, style, text, length);
    end_line(out);
    text += length + strspn(text + length, " ");
    if (!*text)
      return;
    buffer_repeat(&out->text, " ", indent);
  }
}

#define FORMAT_INTO(text, out, format)                                                             \
  do {                                                                                             \
    buffer raw = {.task = (out)->scratch};                                                         \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    buffer_vprintf(&raw, format, arguments);                                                       \
    va_end(arguments);                                                                             \
    (text) = text_printable((out)->scratch, buffer_text(&raw));                                    \
  } while (0)

void page_heading(page *out, const char *format, ...) {
  page_gap(out);
  const char *text = NULL;
  FORMAT_INTO(text, out, format);
  start_block(out, BLOCK_HEADING);
  if (out->format == PAGE_MARKDOWN)
    buffer_add(&out->text, "## ");
  if (out->format == PAGE_LATEX)
    buffer_add(&out->text, "\\Heading");
  add_running(out, TONE_STRONG, 0, text);
}

void page_say(page *out, int style, const char *format, ...) {
  end_table(out);
  const char *text = NULL;
  FORMAT_INTO(text, out, format);
  start_block(out, BLOCK_PARAGRAPH);
  add_running(out, style, 0, text);
}

void page_item(page *out, int depth, size_t number, const char *format, ...) {
  end_table(out);
  const char *text = NULL;
  FORMAT_INTO(text, out, format);
  start_block(out, BLOCK_ITEM);
  size_t line_start = out->text.length;
  buffer_repeat(&out->text, " ", (size_t)depth * LIST_INDENT);
  if (out->format == PAGE_LATEX)
    buffer_printf(&out->text, "\\Item{%d}{%s}", depth,
                  number ? text_format(out->scratch, "%zu.", number) : "--");
  else if (number)
    buffer_printf(&out->text, "%zu. ", number);
  else
    buffer_add(&out->text, "- ");
  add_running(out, TONE_PLAIN, out->text.length - line_start, text);
}

void page_cell(page *out, int style, const char *format, ...) {
  const char *text = NULL;
  FORMAT_INTO(text, out, format);
  size_t column = out->next_column++;
  if (column == out->widths.count)
    vec_push(out->task, &out->widths, 0);
  size_t width = text_width(text);
  if (width > out->widths.items[column])
    out->widths.items[column] = width;
  vec_push(out->task, &out->cells, (cell){text, style, column, false});
}

void page_end_row(page *out) {
  if (out->next_column == 0)
    page_cell(out, TONE_PLAIN, "%s", "");
  vec_last(&out->cells).ends_row = true;
  out->next_column = 0;
}

void page_nest_table(page *out, int depth) {
  end_table(out);
  out->table_indent = (size_t)depth * LIST_INDENT;
}

void page_gap(page *out) {
  end_table(out);
  out->gap_wanted = true;
}

const char *page_take(page *out) {
  end_table(out);
  const char *text = buffer_text(&out->text);
  out->text.length = 0;
  return out->format == PAGE_LATEX && *text ? latex_document(out->scratch, text) : text;
}
