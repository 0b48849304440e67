// Each line of a variable map is `c pzlsat KEY JSON`. One prefix keeps them clear of the comments
// that solvers take as directives, and JSON keeps a user's text on its line.

#include "engine/emit/variable_map.h"

#include "base/text.h"
#include "ir/node.h"

#include <inttypes.h>
#include <string.h>

static void add_puzzle(buffer *lines, const variable_map *map) {
  task *t = lines->task;
  buffer_printf(lines, "format %d\nrelease \"%s\"\n", MAP_FORMAT, PZLSAT_RELEASE);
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

void map_write(task *t, const variable_map *map, const cnf *formula, const problem *origin,
               sink out) {
  task *scratch = task_open(t);
  buffer lines = {.task = scratch};
  add_puzzle(&lines, map);
  for (size_t i = 0; i < map->unknown_count; i++)
    add_unknown(&lines, &map->unknowns[i]);
  for (size_t i = 0; i < map->known.count; i++)
    add_known(&lines, map->known.items[i], map->unknown_count);
  const char *checksum = map_checksum(scratch, buffer_text(&lines), formula);
  buffer_printf(&lines, "checksum \"%s\"\n", checksum);
  if (origin->graph)
    add_meanings(&lines, origin);
  for (const char *at = buffer_text(&lines); *at;) {
    size_t length = strcspn(at, "\n") + 1;
    sink_print(t, out, "c pzlsat ");
    sink_write(t, out, at, length);
    at += length;
  }
  task_close(scratch);
}
