// What a page is told of a program: its params, and its grid of worlds.

#include "frontends/lang/display.h"

void display_params(const source *text, const report *out) {
  const script *file = parse_script(out->task, text);
  json_t *params = json_object_get(out->json, "params");
  for (const statement *s = file->statements; s < file->statements + file->count; s++)
    if (s->kind == STATEMENT_PARAM)
      json_put(out->task, params, s->name, json_string(expr_text(out->task, s->value)));
}

bool grid_find_axes(grid *g, const program *p) {
  g->program = p;
  size_t count = 0;
  for (size_t i = 0; i < p->unknowns.count; i++) {
    const unknown *u = &p->unknowns.items[i];
    size_t items = 1;
    for (size_t j = 0; j < u->dimensions; j++)
      items *= u->sizes[j];
    if (count + items > GRID_AXES)
      return false;
    for (size_t v = u->first; v < u->first + items; v++)
      g->axes[count++] =
          (grid_axis){u->in_table ? u->name : p->variables.items[v].about.name, v, u};
  }
  return count == GRID_AXES;
}

bool grid_has_room(uint64_t world_count, const report *out) {
  if (world_count > GRID_WORLDS)
    json_put(out->task, out->json, "no_grid", json_integer(GRID_WORLDS));
  return world_count <= GRID_WORLDS;
}

void grid_open(grid *g, const report *out) {
  task *t = g->task = out->task;
  json_t *whole = json_put(t, out->json, "grid", json_object());
  json_t *names = json_put(t, whole, "unknowns", json_array());
  for (size_t i = 0; i < GRID_AXES; i++)
    json_push(t, names, json_string(g->axes[i].name));
  g->lines = json_put(t, whole, "lines", json_array());
  g->worlds = json_put(t, whole, "worlds", json_array());
}

void grid_add_line(const grid *g, const char *name, const char *text) {
  json_t *entry = json_push(g->task, g->lines, json_object());
  json_put(g->task, entry, "name", json_string(name));
  json_put(g->task, entry, "text", json_string(text));
}

static const value *coordinate(task *t, const grid *g, const grid_axis *a, const int64_t *values) {
  const variable *v = &g->program->variables.items[a->variable];
  int64_t entry = values[a->variable];
  if (!v->options)
    return v->boolean ? value_boolean(entry) : value_number(t, number_of(entry));
  return a->owner->in_table ? v->options[entry]->items[a->owner->column] : v->options[entry];
}

// The values go out as .pzl text, which is how a candidate for `why` must spell them.
void grid_add_world(const grid *g, task *scratch, const int64_t *values, size_t lifetime) {
  task_poll(scratch);
  json_t *world = json_push(scratch, g->worlds, json_array());
  for (const grid_axis *a = g->axes; a < g->axes + GRID_AXES; a++)
    json_push(scratch, world,
              json_string(value_source(scratch, coordinate(scratch, g, a, values))));
  json_push(scratch, world, json_of_count(scratch, lifetime));
}
