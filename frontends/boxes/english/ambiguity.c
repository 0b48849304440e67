// Solves the puzzle under each combination of meanings, with decision diagrams. A statement given
// as a formula is left free, and then only identical cases show that nothing is at stake.

#include "frontends/boxes/english/reader.h"

enum { MOST_COMBINATIONS = 256 };

typedef struct trial {
  reader *reader;
  bdd_manager *store;
  size_t doubted, other;
  bdd opinions_false;
  bool has_formulas;
} trial;

static bdd truth(const trial *t, size_t statement) {
  thing x = t->reader->statements[statement].speaker;
  if (thing_is_rule(x))
    return BDD_TRUE;
  return prop_fact(t->reader->props, FACT_TRUE, x->box, x->position)->meaning;
}

static bdd constrain(const trial *t, bdd cases, size_t statement, size_t taken) {
  bdd meaning = t->reader->statements[statement].candidates.items[taken].meaning->meaning;
  bdd opposite = bdd_not(t->store, meaning);
  return bdd_and(t->store, cases, bdd_ite(t->store, truth(t, statement), meaning, opposite));
}

static bdd with_gems_in(const trial *t, bdd cases, size_t box, bool there) {
  bdd gems = prop_fact(t->reader->props, FACT_GEMS, box, 0)->meaning;
  return bdd_and(t->store, cases, there ? gems : bdd_not(t->store, gems));
}

// Whether the box is possible; and if others are too, whether it stays so under the assumptions
// that name a likely box: that opinions are false, and that the truths settle where the gems are.
static unsigned standing(const trial *t, bdd cases, size_t box) {
  props *p = t->reader->props;
  bdd here = with_gems_in(t, cases, box, true), elsewhere = with_gems_in(t, cases, box, false);
  if (here == BDD_FALSE || elsewhere == BDD_FALSE)
    return here != BDD_FALSE;
  bdd unsettled = prop_truths(p, elsewhere);
  bool without_opinions = bdd_and(t->store, here, t->opinions_false) != BDD_FALSE;
  bool settled = bdd_and(t->store, here, bdd_not(t->store, unsettled)) != BDD_FALSE;
  return 1U | (unsigned)without_opinions << 1 | (unsigned)settled << 2;
}

static stakes compare(const trial *t, bdd cases) {
  bdd first = constrain(t, cases, t->doubted, 0);
  bdd second = constrain(t, cases, t->doubted, t->other);
  if (first == second)
    return STAKES_NONE;
  if (t->reader->puzzle->role_count)
    return STAKES_ANSWER;
  for (size_t box = 0; box < t->reader->props->box_count; box++)
    if (t->has_formulas || standing(t, first, box) != standing(t, second, box))
      return STAKES_ANSWER;
  return STAKES_CASES;
}

// Tries each meaning of the statements from `next` on that have several.
static stakes explore(const trial *t, bdd cases, size_t next) {
  const parsed_statement *statements = t->reader->statements;
  while (next < t->reader->count && (next == t->doubted || statements[next].candidates.count < 2))
    next++;
  if (next == t->reader->count)
    return compare(t, cases);
  stakes most = STAKES_NONE;
  for (size_t i = 0; i < statements[next].candidates.count; i++) {
    stakes found = explore(t, constrain(t, cases, next, i), next + 1);
    most = found > most ? found : most;
  }
  return most;
}

static bdd some_box(props *p, box_fact fact) {
  bdd found = BDD_FALSE;
  for (size_t box = 0; box < p->box_count; box++)
    found = bdd_or(p->store, found, prop_fact(p, fact, box, 0)->meaning);
  return found;
}

// What holds whatever the statements say.
static bdd standing_rules(const trial *t) {
  props *p = t->reader->props;
  if (t->reader->puzzle->parlor_rules) {
    bdd some_true = some_box(p, FACT_ALL_TRUE);
    return bdd_and(t->store, some_true, some_box(p, FACT_ALL_FALSE));
  }
  bdd cases = BDD_TRUE;
  for (size_t box = 0; p->role_count && box < p->box_count; box++)
    for (island_role role = ISLAND_KNIGHT; p->boxes[box].count && role <= ISLAND_KNAVE; role++) {
      prop speaks = prop_fact(p, role == ISLAND_KNIGHT ? FACT_ALL_TRUE : FACT_ALL_FALSE, box, 0);
      prop rule = prop_implies(p, prop_fact(p, FACT_ROLE, box, role), speaks);
      cases = bdd_and(t->store, cases, rule->meaning);
    }
  return cases;
}

stakes english_stakes(reader *r, size_t statement, size_t other) {
  trial t = {r, r->props->store, statement, other, BDD_TRUE, false};
  bdd cases = standing_rules(&t);
  size_t combinations = 1;
  for (size_t i = 0; i < r->count; i++) {
    size_t meanings = r->statements[i].candidates.count;
    if (r->statements[i].is_opinion)
      t.opinions_false = bdd_and(t.store, t.opinions_false, bdd_not(t.store, truth(&t, i)));
    else if (meanings == 0)
      t.has_formulas = true;
    else if (meanings == 1)
      cases = constrain(&t, cases, i, 0);
    else if ((combinations *= meanings) > MOST_COMBINATIONS)
      return STAKES_ANSWER;
  }
  return explore(&t, cases, 0);
}
