// Reads a variable map, which may have been edited by anyone. Unknowns are matched to the puzzle's
// by name if they can be, and otherwise by place, so a frontend may either reorder or rename them.

#include "engine/emit/variable_map.h"

#include "base/decode.h"
#include "base/intern.h"
#include "cnf/dimacs.h"
#include "cnf/scanner.h"
#include "engine/dimacs_input.h"
#include "engine/optimum.h"
#include "ir/node.h"

#include <string.h>

typedef struct stored_case {
  const int64_t *values; // in the file's order
  span line;
} stored_case;

typedef struct reader {
  task *task;
  mapped_cnf file;
  bool claims_optimum;
  span line, first_line;
  buffer summed, puzzle_text, parts;
  settings settings;
  const char *checksum;
  VEC(spelling) unknowns;
  VEC(stored_case) known;
} reader;

enum { LARGE_INPUT = 1 << 30 };

const char *large_file_bytes(task *t, const char *path, size_t *length) {
  uint64_t *limit = &task_terms_of(t)->limits[LIMIT_INPUT];
  uint64_t most = *limit ? *limit : LARGE_INPUT;
  const char *bytes = file_read(t, path, (size_t)most, length);
  if (*length > most) {
    *limit = most; // for the refusal to name
    task_limit(t, LIMIT_INPUT, UINT64_MAX, NOWHERE);
  }
  return bytes;
}

const source *large_file_text(task *t, const char *path, bool checked) {
  task *own = task_open(t);
  size_t length;
  const char *bytes = large_file_bytes(own, path, &length);
  const source *text =
      source_decode_unchecked(t, strcmp(path, "-") == 0 ? "<stdin>" : path, bytes, length);
  task_close(own);
  if (checked)
    source_check(t, text);
  return text;
}

// Lines. Each reader says whether its value had the right shape.

static bool copy_string(reader *r, const json_t *value, const char **copy) {
  const char *text = json_string_value(value);
  *copy = text ? text_copy(r->task, text, strlen(text)) : NULL;
  return text;
}

static bool read_format(reader *r, json_t *value) {
  if (json_integer_value(value) > MAP_FORMAT)
    fail_at(r->task, r->line, "this file is of a later format; it needs a newer pzlsat");
  return json_integer_value(value) > 0;
}

static bool read_release(reader *r, json_t *value) {
  return copy_string(r, value, &r->file.release);
}

static bool read_text(reader *r, json_t *value) {
  if (json_is_string(value))
    buffer_printf(&r->puzzle_text, "%s\n", json_string_value(value));
  return json_is_string(value);
}

static bool read_settings(reader *r, json_t *value) {
  return settings_read(r->task, json_keep(r->task, json_incref(value)), &r->settings);
}

static bool read_encoding(reader *r, json_t *value) {
  return copy_string(r, value, &r->file.map.options.encoding);
}

static bool read_presolve(reader *r, json_t *value) {
  r->file.map.options.presolve = json_is_true(value);
  return json_is_boolean(value);
}

static bool read_cube(reader *r, json_t *value) {
  json_int_t cube, cubes;
  if (json_unpack(value, "[II!]", &cube, &cubes) != 0)
    return false;
  r->file.map.cube = (size_t)cube;
  r->file.map.cubes = (size_t)cubes;
  return cube >= 1 && cube <= cubes;
}

// [NAME, OFFSET, [LITERAL, WEIGHT]...]
static bool read_unknown(reader *r, json_t *value) {
  const char *name;
  const json_t *offset = json_array_get(value, 1);
  if (!copy_string(r, json_array_get(value, 0), &name) || !json_is_integer(offset))
    return false;
  size_t count = json_array_size(value) - 2;
  int *literals = NEW_ARRAY(r->task, int, count);
  int64_t *weights = NEW_ARRAY(r->task, int64_t, count);
  for (size_t i = 0; i < count; i++) {
    json_int_t literal, weight, most = r->file.formula->variable_count;
    if (json_unpack(json_array_get(value, i + 2), "[II!]", &literal, &weight) != 0 ||
        literal == 0 || literal < -most || literal > most)
      return false;
    literals[i] = (int)literal;
    weights[i] = weight;
  }
  vec_push(r->task, &r->unknowns,
           (spelling){name, json_integer_value(offset), {literals, count}, weights, false});
  return r->known.count == 0;
}

static bool read_known(reader *r, json_t *value) {
  if (!json_is_array(value) || json_array_size(value) != r->unknowns.count)
    return false;
  int64_t *values = NEW_ARRAY(r->task, int64_t, r->unknowns.count);
  for (size_t i = 0; i < r->unknowns.count; i++) {
    if (!json_is_integer(json_array_get(value, i)))
      return false;
    values[i] = json_integer_value(json_array_get(value, i));
  }
  vec_push(r->task, &r->known, (stored_case){values, r->line});
  return true;
}

static bool read_checksum(reader *r, json_t *value) {
  return copy_string(r, value, &r->checksum);
}

// A key that is not here is passed over, so that a later release may add one.
static const struct {
  const char *key;
  bool (*read)(reader *r, json_t *value);
} keys[] = {
    {"format", read_format},     {"release", read_release},   {"text", read_text},
    {"settings", read_settings}, {"encoding", read_encoding}, {"presolve", read_presolve},
    {"cube", read_cube},         {"unknown", read_unknown},   {"known", read_known},
    {"checksum", read_checksum},
};

static void read_line(reader *r, task *scratch, scanned key, scanned rest) {
  if (!r->checksum && !scanned_is(key, "checksum")) {
    buffer_append(&r->summed, key.text, key.length + rest.length);
    buffer_add(&r->summed, "\n");
  }
  for (size_t i = 0; i < COUNT_OF(keys); i++) {
    if (!scanned_is(key, keys[i].key))
      continue;
    json_t *value = json_read(scratch, rest.text, rest.length);
    if (r->checksum || !value || !keys[i].read(r, value))
      fail_at(r->task, r->line, "this '%s' line is not as pzlsat wrote it", keys[i].key);
  }
}

// A long line comes as strings to be joined: `part` lines, and then a `last`.
static void read_line_or_part(reader *r, task *scratch, scanned key, scanned rest) {
  bool is_part = scanned_is(key, "part") || scanned_is(key, "last");
  if (!is_part && r->parts.length == 0) {
    read_line(r, scratch, key, rest);
    return;
  }
  const char *part = is_part ? json_string_value(json_read(scratch, rest.text, rest.length)) : NULL;
  if (!part)
    fail_at(r->task, r->line, "the parts of a long line are not as pzlsat wrote them");
  buffer_add(&r->parts, part);
  if (scanned_is(key, "part"))
    return;
  const char *whole = buffer_text(&r->parts);
  scanner line = {whole, whole + r->parts.length};
  key = scanner_word(&line);
  read_line(r, scratch, key, (scanned){line.at, (size_t)(line.end - line.at)});
  r->parts.length = 0;
}

// A variable map starts at its `format` line. Until then, a comment about pzlsat is only a comment.
static void read_lines(reader *r, const source *text) {
  task *scratch = task_open(r->task);
  for (scanner in = {text->text, text->text + text->length}; in.at < in.end;) {
    task_poll(r->task);
    scanned whole = scanner_end_line(&in);
    scanner line = {whole.text, whole.text + whole.length};
    if (!scanner_accept(&line, "c") || !scanner_accept(&line, "pzlsat"))
      continue;
    r->line = (span){text, (size_t)(whole.text - text->text), whole.length};
    scanned key = scanner_word(&line);
    if (!r->first_line.source && scanned_is(key, "format"))
      r->first_line = r->line;
    if (r->first_line.source)
      read_line_or_part(r, scratch, key, scanner_end_line(&line));
    task_reset(scratch);
  }
  task_close(scratch);
}

// The puzzle

static const char *const *unknown_names(task *t, const mapped_cnf *file, size_t *count) {
  const puzzle *p = file->map.puzzle;
  *count =
      file->graph ? ir_unknown_count(file->graph) : dimacs_input_code(t, p, true)->unknown_count;
  const char **names = NEW_ARRAY(t, const char *, *count);
  for (size_t i = 0; !file->graph && i < *count; i++)
    names[i] = text_format(t, "%zu", i + 1);
  for (size_t i = 0; file->graph && i < ir_variable_count(file->graph); i++) {
    const ir_declaration *declared = ir_variable_at(file->graph, i);
    if (!declared->about.derived)
      names[declared->unknown] = declared->about.name ? declared->about.name : "";
  }
  return names;
}

// For each unknown of a case, its place in the file. Those that share a name go in order.
static const size_t *match_unknowns(reader *r) {
  task *t = r->task;
  size_t count;
  const char *const *names = unknown_names(t, &r->file, &count);
  if (count != r->unknowns.count)
    fail_at(t, r->first_line, "the file maps %zu unknown%s, but its puzzle has %zu",
            r->unknowns.count, text_plural(r->unknowns.count), count);
  intern *numbers = intern_new(t);
  size_t *first = NEW_ARRAY(t, size_t, count), *next = NEW_ARRAY(t, size_t, count); // from 1
  for (size_t i = count; i-- > 0;) {
    const char *name = r->unknowns.items[i].name;
    size_t number = intern_add(numbers, name, strlen(name));
    next[i] = first[number];
    first[number] = i + 1;
  }
  size_t *places = NEW_ARRAY(t, size_t, count);
  size_t matched = 0;
  for (; matched < count; matched++) {
    size_t number = intern_find(numbers, names[matched], strlen(names[matched]));
    if (number == INTERN_ABSENT || !first[number])
      break;
    places[matched] = first[number] - 1;
    first[number] = next[places[matched]];
  }
  for (size_t i = 0; matched < count && i < count; i++)
    places[i] = i;
  return places;
}

static void take_known(reader *r, const size_t *places) {
  variable_map *map = &r->file.map;
  task *scratch = task_open(r->task);
  for (size_t k = 0; k < r->known.count; k++) {
    int64_t *values = NEW_ARRAY(r->task, int64_t, map->unknown_count);
    for (size_t i = 0; i < map->unknown_count; i++)
      values[i] = r->known.items[k].values[places[i]];
    if (!map_solves(&r->file, scratch, values))
      fail_at(r->task, r->known.items[k].line, "this case does not solve the puzzle");
    if (k == 0 && r->claims_optimum)
      optimum_claim(map->puzzle, r->file.graph, scratch, values);
    vec_push(r->task, &map->known, values);
    task_reset(scratch);
  }
  task_close(scratch);
}

static void take_puzzle(reader *r) {
  task *t = r->task;
  variable_map *map = &r->file.map;
  if (!r->checksum || !r->file.release)
    fail_at(t, r->first_line, "some of the 'c pzlsat' lines that should follow this are missing");
  const char *sum = map_checksum(t, buffer_text(&r->summed), r->file.formula);
  r->file.intact = strcmp(sum, r->checksum) == 0;

  const char *name = text_format(t, "<puzzle in %s>", r->first_line.source->name);
  const source *text = source_decode(t, name, buffer_text(&r->puzzle_text), r->puzzle_text.length);
  map->puzzle = puzzle_load(t, text, &r->settings);
  r->claims_optimum &= map->puzzle->kind->lower && !map->options.presolve;
  if (r->claims_optimum)
    optimum_claim(map->puzzle, NULL, t, NULL);
  if (map->puzzle->kind->lower)
    r->file.graph = puzzle_lower(t, map->puzzle, true); // the quicker way
  const size_t *places = match_unknowns(r);
  map->unknown_count = r->unknowns.count;
  map->unknowns = NEW_ARRAY(t, spelling, map->unknown_count);
  for (size_t i = 0; i < map->unknown_count; i++)
    map->unknowns[i] = r->unknowns.items[places[i]];
  take_known(r, places);
}

static mapped_cnf read_plain(task *t, const source *text) {
  compile_options plain = {0};
  const problem *p = puzzle_compile(t, puzzle_load(t, text, NULL), &plain, false);
  return (mapped_cnf){map_of(t, p, &plain), p->code->formula, text->name, .intact = true};
}

mapped_cnf map_read(task *t, const source *text, bool claims_optimum) {
  reader r = {t,
              {.name = text->name},
              claims_optimum,
              .parts = {.task = t},
              .summed = {.task = t},
              .puzzle_text = {.task = t}};
  r.file.formula = dimacs_read(t, text).formula;
  read_lines(&r, text);
  if (!r.first_line.source)
    return read_plain(t, text);
  take_puzzle(&r);
  return r.file;
}

// A recheck may take the domains for granted.
bool map_solves(const mapped_cnf *file, task *scratch, const int64_t *values) {
  task_poll(scratch);
  for (size_t i = 0; file->graph && i < ir_variable_count(file->graph); i++) {
    const ir_declaration *declared = ir_variable_at(file->graph, i);
    ir_domain allowed = domain_declared(&declared->about);
    if (!declared->about.derived && !domain_has(&allowed, values[declared->unknown]))
      return false;
  }
  const puzzle *p = file->map.puzzle;
  return p->kind->recheck(p->parsed, scratch, values) && optimum_is_met(p, scratch, values);
}
