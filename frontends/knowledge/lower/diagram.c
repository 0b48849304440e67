// Each node of a diagram becomes a gate. Each bit of what is asked becomes a variable, which the
// diagram of the solutions ties to its value; a solver could not relate separate diagrams of them.
// The set of the answers is stated too, so that the last one's blocking clause ends the search.

#include "frontends/knowledge/lower/diagram.h"

#include "base/text.h"
#include "frontends/knowledge/symbolic/symbolic.h"

enum { VALUES_MOST = 1024 }; // of an unknown whose bits are spelt out value by value

typedef struct translation {
  task *task;
  ir *g;
  symbolic_universe *u;
  ir_bool *bits; // by position
  intern *names; // numbers the levels that are names with their places in `variables`
  VEC(ir_bool) variables;
} translation;

// The bits of the unknowns

static ir_bool *bit_of(const translation *x, size_t index, size_t power) {
  return &x->bits[bdd_position(layout_level(&x->u->layout, index, power))];
}

static void spell_by_values(const translation *x, size_t index, ir_int chosen) {
  const ir_variable *about = &x->u->base.program->variables.items[index].about;
  const size_t size = (size_t)values_count(about);
  ir_bool *ways = NEW_ARRAY(x->task, ir_bool, size);
  for (size_t power = 0; power < layout_width(&x->u->layout, index); power++) {
    size_t count = 0;
    for (size_t place = 0; place < size; place++, task_poll(x->task))
      if (place >> power & 1)
        ways[count++] = ir_equal(x->g, chosen, ir_small(x->g, values_at(about, place)));
    *bit_of(x, index, power) = ir_any(x->g, ways, count);
  }
}

static void spell_by_sum(const translation *x, size_t index, ir_int chosen) {
  const ir_variable *about = &x->u->base.program->variables.items[index].about;
  const size_t width = layout_width(&x->u->layout, index);
  ir_term *terms = NEW_ARRAY(x->task, ir_term, width + 1);
  for (size_t power = 0; power < width; power++) {
    const char *name = text_format(x->task, "bit %zu of the place of %s", power, about->name);
    *bit_of(x, index, power) =
        ir_new_bool(x->g, (ir_variable){.name = name, .where = about->where, .derived = true});
    terms[power] =
        (ir_term){number_of(INT64_C(1) << power), ir_of_bool(x->g, *bit_of(x, index, power))};
  }
  terms[width] = (ir_term){number_of(1), ir_small(x->g, about->least)};
  ir_require(x->g, (ir_constraint){.holds = ir_equal(x->g, chosen, ir_sum(x->g, terms, width + 1)),
                                   .name = text_format(x->task, "bits of %s", about->name),
                                   .sentence = "The bits spell the unknown's place in its domain",
                                   .where = about->where});
}

// Diagrams

static ir_bool lower_variable(void *context, bdd_level level) {
  translation *x = context;
  if (level == bdd_level_at(bdd_position(level), 0))
    return x->bits[bdd_position(level)];
  const size_t id = intern_add(x->names, &level, sizeof level);
  if (id == x->variables.count) {
    const char *name = text_format(x->task, "bit %zu of the answer", id);
    vec_push(x->task, &x->variables,
             ir_new_bool(x->g, (ir_variable){.name = name, .derived = true}));
  }
  return x->variables.items[id];
}

static ir_bool lower_diagram(translation *x, bdd a) {
  return bdd_lower(x->g, x->u->m, a, lower_variable, x);
}

// Asks

// The solutions with the names of the asked bits tied in, and the cube of the bits that are not
// asked. Both are held.
typedef struct asking {
  bdd *tied, *unasked;
} asking;

// Answers sort by their bits from the sign down. One that is the same in all solutions is left out.
static void ask_bits(translation *x, const char *name, vector key, asking so_far) {
  bdd_manager *m = x->u->m;
  for (size_t i = key.width; i-- > 0;) {
    bdd_collect(m);
    const bdd bit = key.bits[i], holding = bdd_and(m, *so_far.tied, bit);
    if (holding == BDD_FALSE || holding == *so_far.tied)
      continue;
    const bdd told = bdd_is_literal(m, bit) ? bit : bdd_name(m, bit, bdd_deepest_position(m, bit));
    *so_far.tied = bdd_and(m, *so_far.tied, bdd_not(bdd_xor(m, told, bit)));
    *so_far.unasked = bdd_exists(m, *so_far.unasked, told & ~1U);
    ir_ask(x->g, name, ir_of_bool(x->g, lower_diagram(x, told ^ (i + 1 == key.width))));
  }
}

static void state_asks(translation *x, const knowledge *k, const ir_int *unknowns, asking so_far) {
  const story *s = k->story;
  task *scratch = task_open(x->task);
  story_answers(scratch, k, s); // which names the bits, each at its best position
  evaluation *e = evaluation_new(scratch, x->u);
  for (size_t i = 0; i < k->program->asks.count; i++) {
    const ask *a = &k->program->asks.items[i];
    ir_ask(x->g, a->name, ir_small(x->g, 0)); // it is asked even if all solutions agree on it
    for (size_t j = 0; j < a->keys.count; j++) {
      const term *key = a->keys.items[j];
      if (key->kind != TERM_VARIABLE) {
        ask_bits(x, a->name, evaluate(e, key, s->end), so_far);
        continue;
      }
      ir_ask(x->g, a->name, unknowns[key->variable]);
      const vector place = x->u->places[key->variable];
      for (size_t power = 0; power + 1 < place.width; power++)
        *so_far.unasked = bdd_exists(x->u->m, *so_far.unasked, place.bits[power]);
    }
  }
  const bdd answers = bdd_exists(x->u->m, *so_far.tied, *so_far.unasked);
  ir_require(x->g, (ir_constraint){.holds = lower_diagram(x, answers),
                                   .name = "answers",
                                   .sentence = "What is asked is as in some surviving world"});
  task_close(scratch);
}

ir_bool diagram_lower(ir *g, const knowledge *k, const ir_int *unknowns) {
  translation x = {.task = ir_task(g), .g = g, .u = symbolic_of(k->story->model->universe)};
  x.bits = NEW_ARRAY(x.task, ir_bool, x.u->layout.bits);
  x.names = intern_new(x.task);
  for (size_t i = 0; i < k->program->variables.count; i++) {
    const ir_variable *about = &k->program->variables.items[i].about;
    (about->values || values_count(about) <= VALUES_MOST ? spell_by_values
                                                         : spell_by_sum)(&x, i, unknowns[i]);
  }
  task *scratch = task_open(x.task);
  bdd *held = bdd_held(scratch, x.u->m, 2);
  held[0] = diagram_of(k->story->solutions.worlds);
  held[1] = *x.u->cube;
  if (k->program->has_ask)
    state_asks(&x, k, unknowns, (asking){&held[0], &held[1]});
  const ir_bool survives = lower_diagram(&x, held[0]);
  task_close(scratch);
  return survives;
}
