// Each node of a diagram becomes a gate. What is asked is lowered from diagrams too, bit by bit,
// and so is the set of the answers. That follows from the rest, but a solver would be slow to find
// it out, and with it the last answer's blocking clause ends the search at once.

#include "frontends/knowledge/lower/diagram.h"

#include "base/text.h"
#include "frontends/knowledge/symbolic/symbolic.h"

enum { VALUES_MOST = 1024 }; // of an unknown whose bits are spelt out value by value

typedef struct translation {
  task *task;
  ir *g;
  symbolic_universe *u;
  ir_bool *bits; // by position
  intern *names; // numbers the levels that are names with their places in `meanings`
  VEC(ir_bool) meanings;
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

static ir_bool lower_variable(void *context, bdd_level level);

static ir_bool lower_diagram(translation *x, bdd a) {
  return bdd_lower(x->g, x->u->m, a, lower_variable, x);
}

static ir_bool lower_variable(void *context, bdd_level level) {
  translation *x = context;
  if (level == bdd_level_at(bdd_position(level), 0))
    return x->bits[bdd_position(level)];
  const size_t id = intern_add(x->names, &level, sizeof level);
  if (id == x->meanings.count) {
    const ir_bool meaning = lower_diagram(x, bdd_expand(x->u->m, bdd_of_level(x->u->m, level)));
    vec_push(x->task, &x->meanings, meaning);
  }
  return x->meanings.items[id];
}

// Answers sort by their bits from the sign down. One that is the same in all solutions is left out.
static void ask_bits(translation *x, const char *name, vector key, bdd solutions) {
  for (size_t i = key.width; i-- > 0;) {
    const bdd holding = bdd_and(x->u->m, solutions, key.bits[i]);
    if (holding != BDD_FALSE && holding != solutions)
      ir_ask(x->g, name, ir_of_bool(x->g, lower_diagram(x, key.bits[i] ^ (i + 1 == key.width))));
  }
}

static void state_asks(translation *x, const knowledge *k, const ir_int *unknowns) {
  const story *s = k->story;
  const bdd solutions = diagram_of(s->solutions.worlds);
  task *scratch = task_open(x->task);
  evaluation *e = evaluation_new(scratch, x->u);
  for (size_t i = 0; i < k->program->asks.count; i++) {
    const ask *a = &k->program->asks.items[i];
    ir_ask(x->g, a->name, ir_small(x->g, 0)); // it is asked even if all solutions agree on it
    for (size_t j = 0; j < a->keys.count; j++) {
      const term *key = a->keys.items[j];
      if (key->kind == TERM_VARIABLE)
        ir_ask(x->g, a->name, unknowns[key->variable]);
      else
        ask_bits(x, a->name, evaluate(e, key, s->end), solutions);
    }
  }
  const bdd answers = classes_meeting(story_answers(scratch, k, s), solutions, BDD_TRUE);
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
  if (k->program->has_ask)
    state_asks(&x, k, unknowns);
  return lower_diagram(&x, diagram_of(k->story->solutions.worlds));
}
