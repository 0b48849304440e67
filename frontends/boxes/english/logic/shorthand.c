// Lists what can be said in one property or one comparison of a count, the plainest first, and
// files each under its meaning. The list is made only when a formula has more than one part.

#include "frontends/boxes/english/logic/shorthand.h"

#include "base/intern.h"
#include "base/text.h"

enum {
  MOST_LISTED = 24, // boxes and statements together; past it formulas keep their own shape
  NAMED_POSITIONS = 3,
};

#define GEM_BOX SIZE_MAX // in place of a box's number: whichever has the gems
#define ROOM (SIZE_MAX - 1)

// A fact about a box, or with an `order`, how many of the box's or the room's such facts hold.
typedef struct saying {
  box_fact fact;
  size_t box, position;
  order order;
  int64_t amount;
} saying;

struct shorthands {
  props *props;
  intern *meanings;    // NULL until the list is made
  VEC(saying) sayings; // by meaning
};

static const struct {
  const char *name, *opposite, *count_on_box, *count_in_room;
} facts[] = {
    [FACT_GEMS] = {"hasGems", "isEmpty", NULL, NULL},
    [FACT_ALL_TRUE] = {"isAllTrue", NULL, NULL, "trueBoxCount"},
    [FACT_ALL_FALSE] = {"isAllFalse", NULL, NULL, "falseBoxCount"},
    [FACT_MIXED] = {"isMixed", NULL, NULL, NULL},
    [FACT_TRUE] = {"IsTrue", "IsFalse", "trueCount", "trueStatementCount"},
    [FACT_FALSE] = {"IsFalse", "IsTrue", "falseCount", "falseStatementCount"},
};

static const box_fact counted[] = {FACT_TRUE, FACT_FALSE, FACT_ALL_TRUE, FACT_ALL_FALSE};

static bool of_statement(box_fact fact) {
  return fact == FACT_TRUE || fact == FACT_FALSE;
}

shorthands *shorthand_start(props *p) {
  shorthands *known = NEW(p->task, shorthands);
  known->props = p;
  return known;
}

const char *shorthand_order(order comparison) {
  static const char *const signs[ORDER_ANY] = {"", "<", "==", "<=", ">", "!=", ">="};
  return signs[comparison];
}

// Writing

static const char *owner_text(const props *p, size_t box) {
  if (box == ROOM)
    return "context";
  return box == GEM_BOX ? "context.boxWithGems" : p->boxes[box].name;
}

static const char *count_text(const props *p, box_fact fact, size_t box) {
  return text_format(p->task, "%s.%s", owner_text(p, box),
                     box == ROOM ? facts[fact].count_in_room : facts[fact].count_on_box);
}

static const char *saying_text(const props *p, saying said, bool negated) {
  static const char *const positions[NAMED_POSITIONS] = {"one", "two", "three"};
  if (said.order)
    return text_format(p->task, "%s %s %d", count_text(p, said.fact, said.box),
                       shorthand_order(negated ? ORDER_ANY ^ said.order : said.order),
                       (int)said.amount);
  const char *owner = owner_text(p, said.box), *name = facts[said.fact].name;
  if (of_statement(said.fact) && said.position >= NAMED_POSITIONS)
    return text_format(p->task, "%s%s.bools[%zu]", negated == (said.fact == FACT_TRUE) ? "!" : "",
                       owner, said.position);
  // The box with the gems may lack the statement, which is then neither true nor false.
  bool has_opposite = negated && facts[said.fact].opposite && said.box != GEM_BOX;
  return text_format(p->task, "%s%s.%s%s", negated && !has_opposite ? "!" : "", owner,
                     of_statement(said.fact) ? positions[said.position] : "",
                     has_opposite ? facts[said.fact].opposite : name);
}

static const char *island_text(const props *p, prop fact, bool negated) {
  const char *name = p->boxes[fact->box].name;
  if (fact->fact != FACT_ROLE)
    return text_format(p->task, "%s%s_%zu", negated ? "!" : "", name, fact->position + 1);
  bool has_opposite = negated && p->role_count == ISLAND_SPY;
  return text_format(p->task, "%s %s \"%s\"", name, negated && !has_opposite ? "!=" : "==",
                     p->roles[has_opposite ? !fact->position : fact->position]);
}

const char *shorthand_fact(const shorthands *known, prop fact, bool negated) {
  if (known->props->role_count)
    return island_text(known->props, fact, negated);
  saying said = {.fact = fact->fact, .box = fact->box, .position = fact->position};
  return saying_text(known->props, said, negated);
}

// Meanings

// The facts that a count adds up, on one box or in the room.
static prop_list addends(props *p, box_fact fact, size_t owner) {
  prop_list items = {0};
  size_t end = owner == ROOM ? p->box_count : owner + 1;
  for (size_t box = owner == ROOM ? 0 : owner; box < end; box++)
    for (size_t i = 0; i < p->boxes[box].count && (i == 0 || of_statement(fact)); i++)
      vec_push(p->task, &items, prop_fact(p, fact, box, i));
  return items;
}

static bdd saying_meaning(props *p, saying said) {
  if (said.box != GEM_BOX && said.order)
    return prop_count(p, addends(p, said.fact, said.box), said.order, said.amount)->meaning;
  if (said.box != GEM_BOX)
    return prop_fact(p, said.fact, said.box, said.position)->meaning;
  bdd meaning = BDD_FALSE;
  for (said.box = p->box_count; said.box-- > 0;) {
    bdd here = prop_fact(p, FACT_GEMS, said.box, 0)->meaning;
    meaning = bdd_ite(p->store, here, saying_meaning(p, said), meaning);
  }
  return meaning;
}

static void file(shorthands *known, saying said) {
  bdd meaning = saying_meaning(known->props, said);
  if (intern_add(known->meanings, &meaning, sizeof meaning) == known->sayings.count)
    vec_push(known->props->task, &known->sayings, said);
}

static void file_box(shorthands *known, size_t box, size_t statements) {
  for (box_fact fact = box == GEM_BOX ? FACT_ALL_TRUE : FACT_GEMS; fact <= FACT_MIXED; fact++)
    file(known, (saying){.fact = fact, .box = box});
  for (box_fact fact = FACT_TRUE; fact <= FACT_FALSE; fact++) {
    for (size_t i = 0; i < statements && i < NAMED_POSITIONS; i++)
      file(known, (saying){.fact = fact, .box = box, .position = i});
    for (int64_t amount = 1; amount < (int64_t)statements; amount++) {
      file(known, (saying){.fact = fact, .box = box, .order = ORDER_EQUAL, .amount = amount});
      file(known, (saying){.fact = fact, .box = box, .order = ORDER_AT_LEAST, .amount = amount});
    }
  }
}

static void file_all(shorthands *known) {
  props *p = known->props;
  known->meanings = intern_new(p->task);
  if (p->role_count || p->box_count + p->statements_before[p->box_count] > MOST_LISTED)
    return;
  size_t longest = 0;
  for (size_t box = 0; box < p->box_count; box++) {
    file_box(known, box, p->boxes[box].count);
    longest = p->boxes[box].count > longest ? p->boxes[box].count : longest;
  }
  file_box(known, GEM_BOX, longest);
  for (box_fact fact = FACT_ALL_TRUE; fact <= FACT_ALL_FALSE; fact++) {
    file(known, (saying){.fact = fact, .box = ROOM, .order = ORDER_AT_LEAST, .amount = 1});
    for (int64_t amount = 0; amount <= (int64_t)p->box_count; amount++)
      file(known, (saying){.fact = fact, .box = ROOM, .order = ORDER_EQUAL, .amount = amount});
  }
  for (box_fact fact = FACT_TRUE; fact <= FACT_FALSE; fact++)
    file(known, (saying){.fact = fact, .box = ROOM, .order = ORDER_AT_LEAST, .amount = 1});
}

shorthand shorthand_find(shorthands *known, prop a, bool negated) {
  if (!known->meanings)
    file_all(known);
  bdd opposite = bdd_not(known->props->store, a->meaning);
  const bdd wanted[2] = {negated ? opposite : a->meaning, negated ? a->meaning : opposite};
  for (size_t flipped = 0; flipped < 2; flipped++) {
    size_t id = intern_find(known->meanings, &wanted[flipped], sizeof(bdd));
    if (id == INTERN_ABSENT)
      continue;
    saying said = known->sayings.items[id];
    return (shorthand){saying_text(known->props, said, flipped), said.order != 0,
                       said.fact == FACT_GEMS, said.box == ROOM && !of_statement(said.fact)};
  }
  return (shorthand){0};
}

static bool adds_up(props *p, prop_list items, box_fact fact, size_t owner) {
  prop_list wanted = addends(p, fact, owner);
  bool same = wanted.count == items.count;
  for (size_t i = 0; same && i < items.count; i++)
    same = wanted.items[i]->meaning == items.items[i]->meaning;
  return same;
}

const char *shorthand_sum(shorthands *known, prop_list items) {
  props *p = known->props;
  prop first = items.items[0]->shape == PROP_NOT ? items.items[0]->first : items.items[0];
  if (first->shape != PROP_FACT || p->role_count)
    return NULL;
  for (size_t i = 0; i < COUNT_OF(counted); i++) {
    box_fact fact = counted[i];
    if (of_statement(fact) != of_statement(first->fact))
      continue;
    if (of_statement(fact) && adds_up(p, items, fact, first->box))
      return count_text(p, fact, first->box);
    if (adds_up(p, items, fact, ROOM))
      return count_text(p, fact, ROOM);
  }
  return NULL;
}
