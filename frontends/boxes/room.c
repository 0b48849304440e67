// Builds the room from a script: names the boxes, deals the statements out to them, has the English
// ones read, and evaluates every condition once, which finds any mistake in it.

#include "frontends/boxes/room.h"

#include "base/text.h"
#include "frontends/boxes/property.h"

#include <string.h>

const char *const parlor_colours[PARLOR_BOXES] = {"blue", "white", "black"};

static const dialect *box_dialect(task *t) {
  dialect *kind = NEW(t, dialect);
  *kind = (dialect){
      .statements = STATEMENT_BIT(STATEMENT_SAYS) | STATEMENT_BIT(STATEMENT_BOXES) |
                    STATEMENT_BIT(STATEMENT_RULES),
      .jexl = true,
      .property = property_value,
      .properties = property_names(t, false),
  };
  return kind;
}

const char *room_box_text(task *t, const room *r, const box *b) {
  return scene_boxes(t, r->scene, &b->name, 1);
}

bool room_is_parlor(const room *r) {
  bool is_parlor = r->boxes.count == PARLOR_BOXES && r->parlor_rules && !r->premises.count &&
                   !(r->story && r->story->synonyms.count);
  for (size_t i = 0; is_parlor && i < PARLOR_BOXES; i++)
    is_parlor = strcmp(r->boxes.items[i].name, parlor_colours[i]) == 0;
  return is_parlor;
}

static void add_box(task *t, room *r, const char *name, span where) {
  const value *object = value_object(t, "box", name, r->boxes.count);
  program_bind(r->program, name, object, where);
  box added = {.name = r->story ? r->story->cast.items[r->boxes.count].name : name,
               .object = object};
  added.title = r->scene->noun_first ? room_box_text(t, r, &added) : added.name;
  vec_push(t, &r->boxes, added);
}

// `boxes` and `rules` hold for the whole file, wherever they stand in it.
static void furnish(task *t, room *r, const script *text) {
  program_bind(r->program, "context", value_object(t, "context", "context", 0), NOWHERE);
  r->parlor_rules = true;
  for (size_t i = 0; i < text->count; i++) {
    const statement *s = &text->statements[i];
    r->parlor_rules &= s->kind != STATEMENT_RULES;
    if (s->kind != STATEMENT_BOXES)
      continue;
    if (r->boxes.count)
      fail_at(t, s->where, "the boxes have already been named");
    for (size_t j = 0; j < s->item_count; j++)
      add_box(t, r, s->items[j].name, s->items[j].value ? s->items[j].value->where : s->where);
  }
  if (!r->boxes.count)
    for (size_t i = 0; i < PARLOR_BOXES; i++)
      add_box(t, r, parlor_colours[i], NOWHERE);
}

static void hide_gems(task *t, room *r) {
  const char **names = NEW_ARRAY(t, const char *, r->boxes.count);
  for (size_t i = 0; i < r->boxes.count; i++)
    names[i] = r->boxes.items[i].name;
  const char *sentence = text_format(t, "the %s with the %s", r->scene->noun, r->scene->prize);
  program_add_variable(r->program, (variable){.about = {.name = "gems",
                                                        .sentence = sentence,
                                                        .greatest = (int64_t)r->boxes.count - 1,
                                                        .labels = names}});
}

static box *speaker_of(task *t, const room *r, const step *s) {
  if (strcmp(s->subject->sort, "box") != 0)
    fail_at(t, s->statement->subject->where, "only a box can say something");
  return &r->boxes.items[s->subject->index];
}

const statement *room_definition(const room *r, const char *name) {
  const script *text = r->program->script;
  for (size_t i = 0; i < text->count; i++)
    if (text->statements[i].kind == STATEMENT_DEFINE && strcmp(text->statements[i].name, name) == 0)
      return &text->statements[i];
  return NULL;
}

// Whether it can be evaluated before the boxes have their statements, and might be a text.
static bool may_be_english(const room *r, const expr *e) {
  if (e->kind == EXPR_INDEX)
    return may_be_english(r, e->operands[0]) && e->operands[1]->kind != EXPR_STRING &&
           (e->operands[1]->kind == EXPR_NUMBER || may_be_english(r, e->operands[1]));
  if (e->kind != EXPR_NAME)
    return e->kind == EXPR_STRING;
  const statement *defined = room_definition(r, e->text);
  return defined ? defined->value->kind == EXPR_STRING : strcmp(e->text, "this") != 0;
}

// A text that stands alone after `says` is English: written out, named, or picked from a list.
static const char *english_of(const room *r, const step *s) {
  const expr *said = s->statement->value;
  if (s->statement->label || !may_be_english(r, said))
    return NULL;
  const value *v = eval(r->program->evaluator, said, s->scope);
  return v->kind == VALUE_STRING ? v->text : NULL;
}

static void add_claim(task *t, room *r, const step *s) {
  box *b = speaker_of(t, r, s);
  const char *english = english_of(r, s);
  const char *label = english ? english : s->statement->label;
  b->claims[b->count] = (claim){
      .box = s->subject->index,
      .place = b->count,
      .label = label ? label : "",
      .if_true = s->statement->value,
      .if_false = s->statement->otherwise,
      .is_english = english,
      .step = s,
  };
  b->count++;
}

static bool is_top_level(const script *text, const statement *s) {
  for (size_t i = 0; i < text->count; i++)
    if (s == &text->statements[i])
      return true;
  return false;
}

// A file may go from box to box and back, so each box's share is counted first.
static void deal_claims(task *t, room *r) {
  const program *p = r->program;
  size_t total = 0;
  for (size_t i = 0; i < p->steps.count; i++) {
    const step *s = &p->steps.items[i];
    statement_kind kind = s->statement->kind;
    if (kind == STATEMENT_SAYS) {
      speaker_of(t, r, s)->count++;
      total++;
    } else if (kind == STATEMENT_GIVEN || kind == STATEMENT_WHERE) {
      vec_push(t, &r->premises,
               (premise){.step = s, .name = step_name(t, s), .condition = s->statement->value});
    } else if (!is_top_level(p->script, s->statement)) {
      fail_at(t, s->statement->where, "'%s' cannot stand in a loop", statement_keyword(kind));
    }
  }
  claim *claims = NEW_ARRAY(t, claim, total + 1);
  for (size_t i = 0; i < r->boxes.count; i++) {
    box *b = &r->boxes.items[i];
    b->claims = claims + r->claim_count;
    r->claim_count += b->count;
    b->count = 0;
  }
  for (size_t i = 0; i < p->steps.count; i++)
    if (p->steps.items[i].statement->kind == STATEMENT_SAYS)
      add_claim(t, r, &p->steps.items[i]);
  r->claims = claims;
}

static void declare_truth(task *t, room *r, claim *c) {
  const box *b = &r->boxes.items[c->box];
  bool alone = b->count == 1;
  c->name =
      alone ? b->title
            : text_format(t, r->scene->noun_first ? "%s (%zu)" : "%s %zu", b->title, c->place + 1);
  const char *place = room_box_text(t, r, b);
  ir_variable about = {
      .name = c->name,
      .sentence = alone ? text_format(t, "the statement on %s is true", place)
                        : text_format(t, "statement %zu on %s is true", c->place + 1, place),
      .where = c->step->statement->where,
      .greatest = 1,
  };
  c->variable = program_add_variable(r->program, (variable){.about = about, .boolean = true});
}

static const expr *expression_of(task *t, const char *name, const english_reading *reading) {
  source *formula = NEW(t, source);
  *formula = (source){.name = text_format(t, "<the reading of %s>", name),
                      .text = reading->formula,
                      .length = strlen(reading->formula)};
  return parse_expression(t, (span){formula, 0, formula->length});
}

static void adopt_reading(task *t, const room *r, claim *c, const english_reading *reading) {
  span where = c->if_true->where;
  const char *stop = strstr(c->label, ". ");
  if (!r->story && r->parlor_rules && stop && stop[strspn(stop, ". ")])
    warn_at(t, where,
            "the sentences of %s are taken as one statement, true only if all are; if "
            "the box shows them apart, make each a statement",
            c->name);
  c->is_opinion = reading->is_opinion;
  if (c->is_opinion) {
    c->if_true = expr_boolean(t, true, where);
    c->if_false = c->if_false ? c->if_false : c->if_true;
    return;
  }
  c->if_true = expression_of(t, c->name, reading);
}

static void read_english(task *t, room *r) {
  english_statement *texts = NEW_ARRAY(t, english_statement, r->claim_count + 1);
  english_puzzle puzzle =
      r->story ? story_english(r->story) : (english_puzzle){.parlor_rules = r->parlor_rules};
  puzzle.is_whole = r->story || (r->parlor_rules && !r->premises.count && !r->program->has_ask);
  bool any = puzzle.rule_count > 0;
  for (size_t i = 0; i < r->claim_count; i++) {
    const claim *c = &r->claims[i];
    puzzle.is_whole &= !(c->is_english && c->if_false);
    texts[i] = (english_statement){c->label, c->if_true->where, .is_english = c->is_english};
    any |= c->is_english;
  }
  if (!any)
    return;
  english_box *boxes = NEW_ARRAY(t, english_box, r->boxes.count);
  for (size_t i = 0; i < r->boxes.count; i++) {
    const box *b = &r->boxes.items[i];
    boxes[i] = (english_box){b->object->text, texts + (b->claims - r->claims), b->count};
  }
  puzzle.boxes = boxes;
  puzzle.count = r->boxes.count;
  const english_reading *readings = english_read(t, &puzzle);
  for (size_t i = 0; i < r->claim_count; i++)
    if (r->claims[i].is_english)
      adopt_reading(t, r, &r->claims[i], &readings[i]);
  for (size_t i = 0; i < puzzle.rule_count; i++) {
    premise *rule = &r->premises.items[i];
    rule->name = puzzle.rule_count > 1 ? text_format(t, "rule %zu", i + 1) : "the rule";
    rule->condition = expression_of(t, rule->name, &readings[r->claim_count + i]);
  }
}

// Players write box conditions from habits formed on JEXL, even in a file.
static const term *ground(const room *r, const expr *condition, const step *s) {
  if (r->program->script->source)
    expr_warn_of_jexl_order(r->program->task, condition);
  return eval_condition(r->program->evaluator, condition, s->scope);
}

static void ground_conditions(room *r) {
  evaluator *ev = r->program->evaluator;
  for (size_t i = 0; i < r->claim_count; i++) {
    claim *c = &r->claims[i];
    ev->this = r->boxes.items[c->box].object;
    c->when_true = ground(r, c->if_true, c->step);
    if (!c->step->statement->label && eval(ev, c->if_true, c->step->scope)->kind == VALUE_STRING)
      warn_at(ev->task, c->if_true->where,
              "a text that is computed is not read as English: it just counts as true");
    c->when_false =
        c->if_false ? ground(r, c->if_false, c->step) : term_not(ev->terms, c->when_true);
  }
  ev->this = NULL;
  for (size_t i = 0; i < r->premises.count; i++) {
    premise *given = &r->premises.items[i];
    given->holds = ground(r, given->condition, given->step);
  }
  if (r->program->has_ask)
    program_evaluate_asks(r->program);
}

room *room_read(task *t, const script *text, const story *told, const settings *changes) {
  room *r = NEW(t, room);
  *r = (room){.story = told, .changes = changes, .scene = told ? &told->scene : &parlor_scene};
  r->program = program_new(t, text, box_dialect(t));
  r->program->host = r;
  furnish(t, r, text);
  hide_gems(t, r);
  program_unroll(r->program, changes);
  deal_claims(t, r);
  for (size_t i = 0; i < r->claim_count; i++)
    declare_truth(t, r, &r->claims[i]);
  read_english(t, r);
  ground_conditions(r);
  return r;
}
