// Each line of a variable map is `c pzlsat KEY JSON`. One prefix keeps them clear of the comments
// that solvers take as directives, and JSON keeps a user's text on its line.

#include "engine/emit/variable_map.h"

#include "base/text.h"
#include "cnf/dimacs.h"
#include "ir/node.h"

#include <inttypes.h>
#include <string.h>

#define PREFIX "c pzlsat "

// A line holds no control character, so quoting makes a part at most three times as long.
enum { LINE_MOST = DIMACS_LINE_MOST - sizeof PREFIX, PART_MOST = LINE_MOST / 4 };

static void add_puzzle(buffer *lines, const variable_map *map) {
  task *t = lines->task;
  buffer_printf(lines, "format 1\nrelease \"%s\"\n", PZLSAT_RELEASE);
  for (const char *at = map->puzzle->text->text; *at;) {
    task_poll(t);
    size_t length = strcspn(at, "\n");
    buffer_printf(lines, "text %s\n", text_quote(t, text_copy(t, at, length)));
    at += length + (at[length] == '\n');
  }
  buffer_printf(lines, "settings %s\n", json_text(t, settings_json(t, &map->puzzle->settings)));
  if (map->options.encoding)
    buffer_printf(lines, "encoding %s\n", text_quote(t, map->options.encoding));
  if (map->options.presolve)
    buffer_add(lines, "presolve true\n");
  if (map->cubes)
    buffer_printf(lines, "cube [%zu,%zu]\n", map->cube, map->cubes);
}

static void add_unknown(buffer *lines, const spelling *s) {
  uint64_t offset = (uint64_t)s->offset;
  for (size_t i = 0; i < s->literals.count; i++)
    offset += s->literals.items[i] == LIT_TRUE ? (uint64_t)s->weights[i] : 0;
  buffer_printf(lines, "unknown [%s,%" PRId64, text_quote(lines->task, s->name), (int64_t)offset);
  for (size_t i = 0; i < s->literals.count; i++) {
    task_poll(lines->task);
    int literal = s->literals.items[i];
    if (s->weights[i] && literal != LIT_TRUE && literal != LIT_FALSE)
      buffer_printf(lines, ",[%d,%" PRId64 "]", literal, s->weights[i]);
  }
  buffer_add(lines, "]\n");
}

static void add_known(buffer *lines, const int64_t *values, size_t count) {
  task_poll(lines->task);
  buffer_add(lines, "known [");
  for (size_t i = 0; i < count; i++)
    buffer_printf(lines, "%s%" PRId64, i ? "," : "", values[i]);
  buffer_add(lines, "]\n");
}

// The map for people follows the checksum: it is no part of it, and is never read back.
static void add_meanings(buffer *lines, const problem *origin) {
  task *t = lines->task;
  for (size_t i = 0; i < ir_variable_count(origin->graph); i++) {
    task_poll(t);
    const ir_variable *about = &ir_variable_at(origin->graph, i)->about;
    if (about->name && about->sentence)
      buffer_printf(lines, "name %s: %s\n", text_printable(t, about->name),
                    text_printable(t, about->sentence));
  }
  const char *const *meanings = encoded_meanings(origin->code, t);
  for (int variable = 1; variable <= origin->code->formula->variable_count; variable++) {
    task_poll(t);
    if (meanings[variable])
      buffer_printf(lines, "var %d %s\n", variable, text_printable(t, meanings[variable]));
  }
}

static bool has_long_line(const char *lines) {
  for (size_t length; *lines; lines += length + 1)
    if ((length = strcspn(lines, "\n")) > LINE_MOST)
      return true;
  return false;
}

static void write_in_parts(task *t, const char *line, size_t length, sink out) {
  task *scratch = task_open(t);
  for (size_t part; length > 0; line += part, length -= part) {
    part = length < PART_MOST ? length : PART_MOST;
    while (((unsigned char)line[part] & 0xc0) == 0x80) // inside a character
      part++;
    sink_print(t, out,
               text_format(scratch, PREFIX "%s %s\n", part < length ? "part" : "last",
                           text_quote(scratch, text_copy(scratch, line, part))));
    task_reset(scratch);
  }
  task_close(scratch);
}

void map_write(task *t, const variable_map *map, const cnf *formula, const problem *origin,
               sink out) {
  task *scratch = task_open(t);
  buffer lines = {.task = scratch};
  add_puzzle(&lines, map);
  for (size_t i = 0; i < map->unknown_count; i++)
    add_unknown(&lines, &map->unknowns[i]);
  for (size_t i = 0; i < map->known.count; i++)
    add_known(&lines, map->known.items[i], map->unknown_count);
  if (has_long_line(buffer_text(&lines)))
    lines.bytes[strlen("format ")] = '0' + MAP_FORMAT;
  const char *checksum = map_checksum(scratch, buffer_text(&lines), formula);
  buffer_printf(&lines, "checksum \"%s\"\n", checksum);
  if (origin->graph)
    add_meanings(&lines, origin);
  for (const char *at = buffer_text(&lines); *at;) {
    size_t length = strcspn(at, "\n");
    if (length > LINE_MOST) {
      write_in_parts(t, at, length, out);
    } else {
      sink_print(t, out, PREFIX);
      sink_write(t, out, at, length + 1);
    }
    at += length + 1;
  }
  task_close(scratch);
}
