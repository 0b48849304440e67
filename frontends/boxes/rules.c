// The rules of the room, twice over: as constraints for the solver, and as a direct check of one
// case. The gems are a single unknown, so that exactly one box holds them needs no rule.

#include "base/text.h"
#include "frontends/boxes/room.h"
#include "frontends/lang/ground/lower.h"

static ir_bool lower_truth(const room *r, lowering *l, const claim *c, bool wanted) {
  return lower_condition(l, eval_variable_is(r->program->evaluator, c->variable, wanted));
}

static void require_claim(const room *r, lowering *l, ir *g, size_t index) {
  const claim *c = &r->claims[index];
  ir_bool truth = lower_truth(r, l, c, true);
  ir_bool when_true = lower_condition(l, c->when_true);
  ir_bool when_false = lower_condition(l, c->when_false);
  ir_require(g, (ir_constraint){.holds = ir_if(g, truth, when_true, when_false),
                                .name = c->name,
                                .sentence = *c->label ? c->label : claim_formula(ir_task(g), c),
                                .where = c->step->statement->where,
                                .role = ROLE_CLAIM,
                                .index = index});
}

static void require_uniform_box(const room *r, lowering *l, ir *g, bool wanted) {
  ir_bool *truths = NEW_ARRAY(ir_task(g), ir_bool, r->claim_count + 1);
  ir_bool *boxes = NEW_ARRAY(ir_task(g), ir_bool, r->boxes.count);
  for (size_t i = 0; i < r->boxes.count; i++) {
    const box *b = &r->boxes.items[i];
    for (size_t j = 0; j < b->count; j++)
      truths[j] = lower_truth(r, l, &b->claims[j], wanted);
    boxes[i] = b->count ? ir_all(g, truths, b->count) : IR_FALSE;
  }
  ir_require(g, (ir_constraint){.holds = ir_any(g, boxes, r->boxes.count),
                                .name = wanted ? "a true box" : "a false box",
                                .sentence = wanted ? "Some box shows only true statements"
                                                   : "Some box shows only false statements",
                                .role = wanted ? ROLE_SOME_BOX_TRUE : ROLE_SOME_BOX_FALSE});
}

static void require_premise(const room *r, lowering *l, ir *g, size_t index) {
  task *t = ir_task(g);
  const premise *given = &r->premises.items[index];
  const statement *s = given->step->statement;
  ir_require(g,
             (ir_constraint){.holds = lower_condition(l, given->holds),
                             .name = given->name,
                             .sentence = s->label ? s->label : step_text(t, given->step, s->value),
                             .where = s->where,
                             .role = ROLE_PREMISE,
                             .index = index});
}

lowering *room_lower(const room *r, ir *g) {
  lowering *l = lower_program(r->program, g);
  for (size_t i = 0; i < r->claim_count; i++)
    require_claim(r, l, g, i);
  if (r->parlor_rules) {
    require_uniform_box(r, l, g, true);
    require_uniform_box(r, l, g, false);
  }
  for (size_t i = 0; i < r->premises.count; i++)
    require_premise(r, l, g, i);
  return l;
}

void room_ask(const room *r, ir *g) {
  lowering *l = room_lower(r, g);
  evaluator *ev = r->program->evaluator;
  if (r->program->has_ask)
    lower_asks(l);
  else
    ir_ask(g, "gems", lower_integer(l, value_term(ev, eval_variable(ev, GEMS_VARIABLE))));
}

static bool holds(evaluator *ev, const expr *condition, const step *s) {
  return eval_condition(ev, condition, s->scope) == &term_true;
}

static bool claim_fits(evaluator *ev, const claim *c, bool truth) {
  if (truth)
    return holds(ev, c->if_true, c->step);
  return c->if_false ? holds(ev, c->if_false, c->step) : !holds(ev, c->if_true, c->step);
}

bool room_recheck(void *puzzle, task *scratch, const int64_t *values) {
  const room *r = puzzle;
  if (values[GEMS_VARIABLE] < 0 || (size_t)values[GEMS_VARIABLE] >= r->boxes.count)
    return false;
  evaluator *ev = eval_case(r->program, scratch, values);
  for (size_t i = 0; i < r->premises.count; i++)
    if (!holds(ev, r->premises.items[i].condition, r->premises.items[i].step))
      return false;
  bool some_true = false;
  bool some_false = false;
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    ev->this = b->object;
    size_t true_count = 0;
    for (const claim *c = b->claims; c < b->claims + b->count; c++) {
      if (!claim_fits(ev, c, values[c->variable]))
        return false;
      true_count += values[c->variable] != 0;
    }
    some_true |= b->count && true_count == b->count;
    some_false |= b->count && true_count == 0;
  }
  return !r->parlor_rules || (some_true && some_false);
}
