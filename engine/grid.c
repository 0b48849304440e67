// Lists the worlds of a puzzle with two unknowns, each with the number of lines that it survives.

#include "engine/grid.h"

#include "frontends/knowledge/knowledge.h"
#include "frontends/logic/logic.h"

enum { AXES = 2 };

// An unknown, or one item of an array of them.
typedef struct axis {
  const char *name;
  size_t variable;
  const unknown *owner;
} axis;

typedef struct grid {
  task *task;
  const program *program;
  axis axes[AXES];
  json_t *lines, *worlds;
} grid;

// False unless there are exactly two.
static bool find_axes(grid *g) {
  const program *p = g->program;
  size_t count = 0;
  for (size_t i = 0; i < p->unknowns.count; i++) {
    const unknown *u = &p->unknowns.items[i];
    size_t items = 1;
    for (size_t j = 0; j < u->dimensions; j++)
      items *= u->sizes[j];
    if (count + items > AXES)
      return false;
    for (size_t v = u->first; v < u->first + items; v++)
      g->axes[count++] = (axis){u->in_table ? u->name : p->variables.items[v].about.name, v, u};
  }
  return count == AXES;
}

static void open_grid(grid *g, json_t *object) {
  task *t = g->task;
  json_t *whole = json_put(t, object, "grid", json_object());
  json_t *names = json_put(t, whole, "unknowns", json_array());
  for (size_t i = 0; i < AXES; i++)
    json_push(t, names, json_string(g->axes[i].name));
  g->lines = json_put(t, whole, "lines", json_array());
  g->worlds = json_put(t, whole, "worlds", json_array());
}

static void add_line(const grid *g, const char *name, const char *text) {
  json_t *entry = json_push(g->task, g->lines, json_object());
  json_put(g->task, entry, "name", json_string(name));
  json_put(g->task, entry, "text", json_string(text));
}

static const value *coordinate(task *t, const grid *g, const axis *a, const int64_t *values) {
  const variable *v = &g->program->variables.items[a->variable];
  int64_t entry = values[a->variable];
  if (!v->options)
    return v->boolean ? value_boolean(entry) : value_number(t, number_of(entry));
  return a->owner->in_table ? v->options[entry]->items[a->owner->column] : v->options[entry];
}

// The values go out as .pzl text, which is how a candidate for `why` must spell them.
static void add_world(task *scratch, const grid *g, const int64_t *values, size_t lifetime) {
  task_poll(scratch);
  json_t *world = json_push(scratch, g->worlds, json_array());
  for (const axis *a = g->axes; a < g->axes + AXES; a++)
    json_push(scratch, world,
              json_string(value_source(scratch, coordinate(scratch, g, a, values))));
  json_push(scratch, world, json_of_count(scratch, lifetime));
}

static void describe_knowledge(task *t, knowledge *k, json_t *object) {
  grid g = {.task = t, .program = k->program};
  const worlds *all = knowledge_story(k)->model->all;
  if (!find_axes(&g) || all->count > GRID_WORLDS)
    return;
  open_grid(&g, object);
  for (size_t i = 0; i < knowledge_line_count(k); i++)
    add_line(&g, line_name(t, knowledge_line(k, i)), line_text(t, knowledge_line(k, i)));
  task *scratch = task_open(t);
  for (size_t i = 0; i < all->count; i++) {
    add_world(scratch, &g, worlds_case(scratch, all, i), knowledge_lifetime(k, i));
    task_reset(scratch);
  }
  task_close(scratch);
}

// No more than GRID_WORLDS + 1, so that sizes can be multiplied.
static size_t domain_size(const ir_variable *v) {
  uint64_t last = v->values ? v->value_count - 1 : (uint64_t)v->greatest - (uint64_t)v->least;
  return last < GRID_WORLDS ? (size_t)last + 1 : GRID_WORLDS + 1;
}

static size_t clues_passed(task *scratch, const logic_puzzle *logic, const int64_t *values) {
  evaluator *ev = eval_case(logic->program, scratch, values);
  for (size_t i = 0; i < logic->clues.count; i++) {
    const clue *c = &logic->clues.items[i];
    if (eval_condition(ev, c->condition, c->step->scope) != &term_true)
      return i;
  }
  return logic->clues.count;
}

static void describe_logic(task *t, const logic_puzzle *logic, json_t *object) {
  const program *p = logic->program;
  grid g = {.task = t, .program = p};
  if (!find_axes(&g))
    return;
  size_t count = 1;
  for (size_t i = 0; i < p->variables.count; i++)
    count *= domain_size(&p->variables.items[i].about);
  if (count > GRID_WORLDS)
    return;
  open_grid(&g, object);
  for (size_t i = 0; i < logic->clues.count; i++)
    add_line(&g, logic->clues.items[i].name, logic->clues.items[i].sentence);
  task *scratch = task_open(t);
  for (size_t world = 0; world < count; world++) {
    int64_t values[AXES] = {0};
    for (size_t i = p->variables.count, rest = world; i-- > 0;) {
      const ir_variable *v = &p->variables.items[i].about;
      size_t place = rest % domain_size(v);
      values[i] = v->values ? v->values[place] : v->least + (int64_t)place;
      rest /= domain_size(v);
    }
    add_world(scratch, &g, values, clues_passed(scratch, logic, values));
    task_reset(scratch);
  }
  task_close(scratch);
}

void grid_describe(task *t, const puzzle *p, json_t *object) {
  if (p->kind == &knowledge_frontend)
    describe_knowledge(t, p->parsed, object);
  if (p->kind == &logic_frontend)
    describe_logic(t, p->parsed, object);
}
