// The properties of boxes and of the context, as one table. Each is built from terms, which are
// constants when the evaluator has a case, so the same row serves the lowering and the recheck.

#include "frontends/boxes/property.h"

#include "frontends/boxes/room.h"

#include <string.h>

// What a row is asked about. Rows that come in pairs differ only in `wanted`.
typedef struct subject {
  evaluator *ev;
  task *scratch;
  const room *room;
  const box *box; // NULL for the context
  bool wanted;
  size_t place;
} subject;

static const term *claim_is(const subject *s, const claim *c, bool wanted) {
  task_poll(s->scratch);
  return eval_variable_is(s->ev, c->variable, wanted);
}

static const term **claims_are(const subject *s, const claim *claims, size_t count, bool wanted) {
  const term **each = NEW_ARRAY(s->scratch, const term *, count + 1);
  for (size_t i = 0; i < count; i++)
    each[i] = claim_is(s, &claims[i], wanted);
  return each;
}

// A blank box is neither all true nor all false.
static const term *box_is_all(const subject *s, const box *b, bool wanted) {
  if (!b->count)
    return &term_false;
  return term_all(s->ev->terms, claims_are(s, b->claims, b->count, wanted), b->count);
}

static const term *box_holds_gems(const subject *s, const box *b, bool wanted) {
  const term *holds = eval_variable_is(s->ev, GEMS_VARIABLE, (int64_t)b->object->index);
  return wanted ? holds : term_not(s->ev->terms, holds);
}

static const value *colour(const subject *s) {
  return value_string(s->ev->task, s->box->name);
}

static const value *gems(const subject *s) {
  return value_of_condition(s->ev, box_holds_gems(s, s->box, s->wanted));
}

static const value *nth_is(const subject *s) {
  if (s->place >= s->box->count)
    return value_boolean(false);
  return value_of_condition(s->ev, claim_is(s, &s->box->claims[s->place], s->wanted));
}

static const value *all_are(const subject *s) {
  return value_of_condition(s->ev, box_is_all(s, s->box, s->wanted));
}

static const value *mixed(const subject *s) {
  if (s->box->count < 2)
    return value_boolean(false);
  terms *table = s->ev->terms;
  const term *uniform = term_or(table, box_is_all(s, s->box, true), box_is_all(s, s->box, false));
  return value_of_condition(s->ev, term_not(table, uniform));
}

static const value *claim_count(const subject *s) {
  const claim *claims = s->box ? s->box->claims : s->room->claims;
  size_t count = s->box ? s->box->count : s->room->claim_count;
  return value_count(s->ev, claims_are(s, claims, count, s->wanted), count);
}

static const value *labels(const subject *s) {
  const value **each = NEW_ARRAY(s->scratch, const value *, s->box->count + 1);
  for (size_t i = 0; i < s->box->count; i++)
    each[i] = value_string(s->ev->task, s->box->claims[i].label);
  return value_list(s->ev, each, NULL, s->box->count);
}

static const value *bools(const subject *s) {
  const value **each = NEW_ARRAY(s->scratch, const value *, s->box->count + 1);
  for (size_t i = 0; i < s->box->count; i++)
    each[i] = value_of_condition(s->ev, claim_is(s, &s->box->claims[i], true));
  return value_list(s->ev, each, NULL, s->box->count);
}

static const value *box_count(const subject *s) {
  size_t count = s->room->boxes.count;
  const term **each = NEW_ARRAY(s->scratch, const term *, count);
  for (size_t i = 0; i < count; i++)
    each[i] = box_is_all(s, &s->room->boxes.items[i], s->wanted);
  return value_count(s->ev, each, count);
}

static const value *box_with_gems(const subject *s) {
  size_t count = s->room->boxes.count;
  const value **each = NEW_ARRAY(s->scratch, const value *, count);
  for (size_t i = 0; i < count; i++)
    each[i] = s->room->boxes.items[i].object;
  const term *which = value_term(s->ev, eval_variable(s->ev, GEMS_VARIABLE));
  return value_select(s->ev, which, each, count);
}

// There is always one box fewer: item i is box i + 1 if the gems are at or before i, else box i.
static const value *empty_boxes(const subject *s) {
  const box *boxes = s->room->boxes.items;
  size_t count = s->room->boxes.count - 1;
  const value **each = NEW_ARRAY(s->scratch, const value *, count + 1);
  const term *passed = &term_false;
  for (size_t i = 0; i < count; i++) {
    passed = term_or(s->ev->terms, passed, box_holds_gems(s, &boxes[i], true));
    const value *either[] = {boxes[i].object, boxes[i + 1].object};
    each[i] = value_select(s->ev, passed, either, 2);
  }
  return value_list(s->ev, each, NULL, count);
}

typedef enum owner { OF_BOX, OF_CONTEXT } owner;
enum { MOST_ALIASES = 3 };

typedef struct property {
  const char *names[MOST_ALIASES];
  owner owner;
  property_type type;
  bool wanted;
  const value *(*get)(const subject *s);
  size_t place;
} property;

#define ONE(sort)                                                                                  \
  { SORT_##sort, false }
#define LIST(sort)                                                                                 \
  { SORT_##sort, true }

static const property properties[] = {
    {{"color"}, OF_BOX, ONE(TEXT), true, colour, 0},
    {{"hasGems", "notEmpty", "isNotEmpty"}, OF_BOX, ONE(BOOLEAN), true, gems, 0},
    {{"isEmpty", "empty", "hasNoGems"}, OF_BOX, ONE(BOOLEAN), false, gems, 0},
    {{"isAllTrue", "isTrue", "allIsTrue"}, OF_BOX, ONE(BOOLEAN), true, all_are, 0},
    {{"isAllFalse", "isFalse", "allIsFalse"}, OF_BOX, ONE(BOOLEAN), false, all_are, 0},
    {{"isMixed"}, OF_BOX, ONE(BOOLEAN), true, mixed, 0},
    {{"oneIsTrue"}, OF_BOX, ONE(BOOLEAN), true, nth_is, 0},
    {{"oneIsFalse"}, OF_BOX, ONE(BOOLEAN), false, nth_is, 0},
    {{"twoIsTrue"}, OF_BOX, ONE(BOOLEAN), true, nth_is, 1},
    {{"twoIsFalse"}, OF_BOX, ONE(BOOLEAN), false, nth_is, 1},
    {{"threeIsTrue"}, OF_BOX, ONE(BOOLEAN), true, nth_is, 2},
    {{"threeIsFalse"}, OF_BOX, ONE(BOOLEAN), false, nth_is, 2},
    {{"trueCount"}, OF_BOX, ONE(NUMBER), true, claim_count, 0},
    {{"falseCount"}, OF_BOX, ONE(NUMBER), false, claim_count, 0},
    {{"labels", "statements"}, OF_BOX, LIST(TEXT), true, labels, 0},
    {{"bools"}, OF_BOX, LIST(BOOLEAN), true, bools, 0},
    {{"trueBoxCount", "allTrueBoxCount"}, OF_CONTEXT, ONE(NUMBER), true, box_count, 0},
    {{"falseBoxCount", "allFalseBoxCount"}, OF_CONTEXT, ONE(NUMBER), false, box_count, 0},
    {{"trueStatementCount"}, OF_CONTEXT, ONE(NUMBER), true, claim_count, 0},
    {{"falseStatementCount"}, OF_CONTEXT, ONE(NUMBER), false, claim_count, 0},
    {{"boxWithGems"}, OF_CONTEXT, ONE(BOX), true, box_with_gems, 0},
    {{"boxesWithoutGems", "emptyBoxes"}, OF_CONTEXT, LIST(BOX), true, empty_boxes, 0},
};

static const property *property_named(const char *name) {
  for (const property *row = properties; row < properties + COUNT_OF(properties); row++)
    for (size_t i = 0; i < MOST_ALIASES && row->names[i]; i++)
      if (strcmp(row->names[i], name) == 0)
        return row;
  return NULL;
}

const value *property_value(evaluator *ev, const value *object, const char *name) {
  const room *r = ev->program->host;
  const property *row = property_named(name);
  owner asked = strcmp(object->sort, "box") == 0 ? OF_BOX : OF_CONTEXT;
  if (!row || row->owner != asked)
    return NULL;
  if (!r->claims && row->get != colour)
    fail_at(ev->task, NOWHERE,
            "'%s' is not known until all the boxes have spoken, so it cannot shape a param, an "
            "unknown or a loop",
            name);
  subject s = {.ev = ev,
               .scratch = task_open(ev->task),
               .room = r,
               .box = asked == OF_BOX ? &r->boxes.items[object->index] : NULL,
               .wanted = row->wanted,
               .place = row->place};
  const value *result = row->get(&s);
  task_close(s.scratch);
  return result;
}

const property_type *property_type_of(const char *name) {
  const property *row = property_named(name);
  return row ? &row->type : NULL;
}

const char *const *property_names(task *t, bool only_lists) {
  const char **names = NEW_ARRAY(t, const char *, COUNT_OF(properties) * MOST_ALIASES + 1);
  size_t count = 0;
  for (const property *row = properties; row < properties + COUNT_OF(properties); row++)
    for (size_t i = 0; i < MOST_ALIASES && row->names[i]; i++)
      if (!only_lists || row->type.is_list)
        names[count++] = row->names[i];
  return names;
}
