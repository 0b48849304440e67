// The table of symbolic worlds, and its operations on sets.

#include "frontends/knowledge/symbolic/symbolic.h"

enum { EFFORT_PER_STEP = 16 };

// The set, held by `t`.
static world_set symbolic_set(task *t, symbolic_universe *u, bdd members) {
  bdd *held = bdd_held(t, u->m, 1);
  *held = members;
  return (world_set){&u->base, held};
}

static uint64_t effort(const universe *u) {
  return bdd_steps(((const symbolic_universe *)u)->m) * EFFORT_PER_STEP;
}

static void allow(universe *u, uint64_t most) {
  bdd_allow_steps(symbolic_of(u)->m, most / EFFORT_PER_STEP);
}

static void declare_bits(task *t, symbolic_universe *u) {
  u->places = NEW_ARRAY(t, vector, u->base.width);
  u->values = NEW_ARRAY(t, vector, u->base.width);
  for (size_t v = 0; v < u->base.width; v++) {
    const size_t width = layout_width(&u->layout, v);
    u->places[v] = vector_new((calculator){t, u->m}, width + 1);
    for (size_t power = 0; power < width; power++)
      u->places[v].bits[power] = bdd_of_level(u->m, layout_level(&u->layout, v, power));
  }
  u->point = NEW_ARRAY(t, bool, u->layout.bits);
  u->cube = bdd_held(t, u->m, 1);
  *u->cube = BDD_TRUE;
  for (size_t position = u->layout.bits; position-- > 0;)
    *u->cube = bdd_and(u->m, bdd_of_level(u->m, bdd_level_at(position, 0)), *u->cube);
}

static universe *open_universe(task *t, const premises *from) {
  symbolic_universe *u = NEW(t, symbolic_universe);
  u->base = (universe){&symbolic_worlds, t, from->program, from->program->variables.count, {0}};
  u->layout = layout_find(t, from);
  u->m = bdd_manager_new(t, u->layout.bits);
  allow(&u->base, from->effort);
  declare_bits(t, u);
  u->base.every = symbolic_set(t, u, evaluate_cases(t, u, from->givens));
  return &u->base;
}

static world_set truth(const stage *at, const term *condition) {
  symbolic_universe *u = symbolic_of(at->model->universe);
  task *scratch = task_open(at->model->task);
  const bdd holds = evaluate(evaluation_new(scratch, u), condition, at).bits[0];
  task_close(scratch);
  return symbolic_set(at->model->task, u, bdd_and(u->m, diagram_of(at->alive), holds));
}

static bool satisfiable(task *t, universe *u, term_list conditions) {
  return evaluate_cases(t, symbolic_of(u), conditions) != BDD_FALSE;
}

// Single worlds

// Fills in the universe's `point`.
static void spell(symbolic_universe *u, const int64_t *world) {
  for (size_t v = 0; v < u->base.width; v++) {
    const size_t place = values_place(&u->base.program->variables.items[v].about, world[v]);
    for (size_t power = 0; power < layout_width(&u->layout, v); power++)
      u->point[bdd_position(layout_level(&u->layout, v, power))] = place >> power & 1;
  }
}

static world_set only(task *t, universe *base, const int64_t *world) {
  symbolic_universe *u = symbolic_of(base);
  spell(u, world);
  bdd alone = BDD_TRUE;
  for (size_t i = u->layout.bits; i-- > 0;)
    alone = bdd_and(u->m, bdd_of_level(u->m, bdd_level_at(i, 0)) ^ !u->point[i], alone);
  return symbolic_set(t, u, alone);
}

static bool has(world_set set, const int64_t *values) {
  symbolic_universe *u = symbolic_of(set.universe);
  for (size_t v = 0; v < u->base.width; v++)
    if (!variable_can_be(&u->base.program->variables.items[v], values[v]))
      return false;
  spell(u, values);
  return bdd_holds(u->m, diagram_of(set), u->point);
}

// `bits` goes with the levels of the layout.
static void read_world(const symbolic_universe *u, const bool *bits, int64_t *world) {
  for (size_t v = 0; v < u->base.width; v++) {
    size_t place = 0;
    for (size_t i = u->layout.starts[v]; i < u->layout.starts[v + 1]; i++)
      place = place << 1 | bits[i];
    world[v] = values_at(&u->base.program->variables.items[v].about, place);
  }
}

static world_list list(task *t, world_set set, excerpt wanted) {
  symbolic_universe *u = symbolic_of(set.universe);
  const size_t width = u->base.width;
  world_list found = {task_alloc(t, wanted.most, width * sizeof(int64_t)), 0, width};
  task *scratch = task_open(t);
  bdd_course course = {u->layout.levels, u->layout.bits, NULL, wanted.descending};
  if (wanted.from) {
    spell(u, wanted.from);
    bool *from = NEW_ARRAY(scratch, bool, course.count);
    for (size_t i = 0; i < course.count; i++)
      from[i] = u->point[bdd_position(course.levels[i])];
    course.from = from;
  }
  bdd_walk *walk = bdd_walk_new(scratch, u->m, diagram_of(set), course);
  for (const bool *bits; found.count < wanted.most && (bits = bdd_walk_next(walk));)
    read_world(u, bits, found.values + found.count++ * width);
  task_close(scratch);
  return found;
}

// Sets and classes

static world_set within(task *t, world_set among, bdd some) {
  symbolic_universe *u = symbolic_of(among.universe);
  return symbolic_set(t, u, bdd_and(u->m, diagram_of(among), some));
}

static world_set select_worlds(task *t, world_set among, world_set some, bool inside) {
  bdd_collect(symbolic_of(among.universe)->m);
  return within(t, among, diagram_of(some) ^ !inside);
}

static number count(task *t, world_set set) {
  const symbolic_universe *u = symbolic_of(set.universe);
  return bdd_count(t, u->m, diagram_of(set), u->layout.bits);
}

static world_set spread(task *t, world_set among, const grouping *by, world_set some) {
  return within(t, among, classes_worlds(by, classes_meeting(by, diagram_of(some), BDD_TRUE)));
}

static world_set settled(task *t, world_set among, const grouping *by, const grouping *values) {
  const bdd split = classes_split(by, diagram_of(among), classes_features(values));
  return within(t, among, bdd_not(classes_worlds(by, split)));
}

// Chains of doubt

// The worlds of the stage that are at most one doubt away from `some`.
static world_set one_doubt_from(task *t, const stage *at, team agents, world_set some) {
  task *scratch = task_open(t);
  world_set far = at->alive;
  for (size_t i = 0; i < agents.count; i++) {
    const grouping *view = stage_view(at, (team){&agents.agents[i], 1});
    far = worlds_minus(scratch, far, spread(scratch, far, view, some));
  }
  const world_set near = worlds_minus(t, at->alive, far);
  task_close(scratch);
  return near;
}

// Rings are laid round the worlds in which the operand is false, and then crossed inwards.
static chain chain_to_doubt(task *t, const stage *at, const term *common, const int64_t *world) {
  task *scratch = task_open(t);
  VEC(world_set) rings = {0};
  world_set near = worlds_minus(scratch, at->alive, stage_truth(at, common->operands[0]));
  for (; !has(near, world); near = one_doubt_from(scratch, at, team_of(common), near))
    vec_push(scratch, &rings, near);
  chain found = {0};
  while (rings.count) {
    const world_set ring = vec_pop(&rings);
    hop next = {0};
    for (const size_t *agent = common->agents; !next.world; agent++) {
      const grouping *view = stage_view(at, (team){agent, 1});
      next = (hop){*agent, worlds_first(t, worlds_like(scratch, ring, view, world))};
    }
    vec_push(t, &found, next);
    world = next.world;
  }
  task_close(scratch);
  return found;
}

const representation symbolic_worlds = {
    .name = "symbolic",
    .open = open_universe,
    .truth = truth,
    .satisfiable = satisfiable,
    .chain_to_doubt = chain_to_doubt,
    .effort = effort,
    .allow = allow,
    .only = only,
    .select = select_worlds,
    .has = has,
    .count = count,
    .list = list,
    .group = classes_new,
    .classes = classes_count,
    .spread = spread,
    .settled = settled,
};
