#include "engine/operations/split.h"

#include "base/text.h"
#include "frontends/frontend.h"

#include <string.h>

static const char *line_after(const char *line) {
  line += strcspn(line, "\n");
  return *line ? line + 1 : line;
}

static bool is_blank(const char *line) {
  line += strspn(line, " \t");
  return *line == '\n' || *line == '\0';
}

static bool is_separator(const char *line) {
  line += strspn(line, " \t");
  return strncmp(line, "%%", 2) == 0 && is_blank(line + strspn(line, "%"));
}

static bool is_comment(const char *line) {
  return line[strspn(line, " \t")] == '#';
}

splitter split_start(task *t, const source *whole) {
  for (const char *line = whole->text; *line; line = line_after(line))
    if (is_separator(line))
      return (splitter){.whole = whole};
  task *scratch = task_open(t);
  bool by_line = !frontend_spans_lines(scratch, whole);
  task_close(scratch);
  return (splitter){.whole = whole, .by_line = by_line};
}

const source *split_next(task *t, splitter *from) {
  const char *text = from->whole->text;
  const char *start = NULL;
  size_t lines_before = 0;
  bool has_content = false;
  const char *line = text + from->offset;
  for (; *line; line = line_after(line), from->lines++) {
    bool ends_part = from->by_line || is_separator(line);
    if (ends_part && has_content)
      break;
    if (ends_part)
      start = NULL;
    if (is_separator(line) || is_blank(line))
      continue;
    if (!start) {
      start = line;
      lines_before = from->lines;
    }
    has_content = has_content || !is_comment(line);
  }
  from->offset = (size_t)(line - text);
  if (!has_content)
    return NULL;
  source *part = NEW(t, source);
  size_t length = (size_t)(line - start);
  *part = (source){from->whole->name, text_copy(t, start, length), length, lines_before};
  return part;
}

const source *split_only(task *t, const source *whole) {
  const char *line = whole->text;
  while (*line && !is_separator(line))
    line = line_after(line);
  if (!*line || line[strspn(line, "% \t\n")])
    return whole;
  source *part = task_copy(t, whole, 1, sizeof *whole);
  part->length = (size_t)(line - whole->text);
  part->text = text_copy(t, whole->text, part->length);
  return part;
}
