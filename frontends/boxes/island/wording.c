// An island is explained by who could have said what.

#include "frontends/wording.h"

#include "base/text.h"
#include "frontends/boxes/island/island.h"

static void set_out(const subject *s, page *out) {
  const island *here = s->puzzle;
  task *t = s->task;
  page_heading(out, "The statements");
  for (size_t i = 0; i < here->utterances.count; i++) {
    const utterance *u = &here->utterances.items[i];
    page_item(out, 0, 0, "%s: %s", u->speaker ? u->speaker->name : "Rule", u->said->text);
  }
  page_gap(out);
  page_say(out, TONE_PLAIN, "Whatever %s says is true, and whatever %s says is false.%s",
           island_role_name(t, here, ISLAND_KNIGHT), island_role_name(t, here, ISLAND_KNAVE),
           here->story->role_count > ISLAND_SPY ? text_format(t, " What %s says may be either.",
                                                              island_role_name(t, here, ISLAND_SPY))
                                                : "");
}

// A set of roles has a bit for each.
static unsigned roles_in(const fact *f) {
  unsigned roles = 0;
  for (size_t i = 0; i < f->count; i++)
    roles |= 1U << f->values[i];
  return roles;
}

static const char *roles_text(const subject *s, unsigned roles) {
  const char *names[ISLAND_ROLES];
  size_t count = 0;
  for (int role = 0; role < ISLAND_ROLES; role++)
    if (roles & 1U << role)
      names[count++] = island_role_name(s->task, s->puzzle, role);
  return text_list(s->task, names, count, "or");
}

static const char *state(const subject *s, fact f) {
  const island *here = s->puzzle;
  size_t variable = here->story->cast.count;
  if (f.variable < variable)
    return text_format(s->task, "%s is %s", here->story->cast.items[f.variable].name,
                       roles_text(s, roles_in(&f)));
  const utterance *u = here->utterances.items;
  while (!u->reading.is_cited || variable++ != f.variable)
    u++;
  return text_format(s->task, "%s is %s", u->name,
                     f.count > 1   ? "true or false"
                     : f.values[0] ? "true"
                                   : "false");
}

static const char *cite(const subject *s, const ir_constraint *const *constraints, size_t count) {
  const char **names = NEW_ARRAY(s->task, const char *, count);
  for (size_t i = 0; i < count; i++)
    names[i] = constraints[i]->name;
  return text_list(s->task, names, count, "and");
}

static bool has_title(const ir_constraint *constraint) {
  (void)constraint;
  return true;
}

// Facts, split into the speaker's roles and a clause for the rest.
typedef struct sorted_facts {
  unsigned own; // 0 if there is no such fact
  const char *others;
} sorted_facts;

static sorted_facts sort_facts(const subject *s, fact_list facts, size_t speaker_variable) {
  sorted_facts sorted = {0};
  VEC(const char *) others = {0};
  for (size_t i = 0; i < facts.count; i++)
    if (facts.items[i].variable == speaker_variable)
      sorted.own = roles_in(&facts.items[i]);
    else
      vec_push(s->task, &others, facts.items[i].text);
  sorted.others = text_list(s->task, others.items, others.count, "and");
  return sorted;
}

enum { KNIGHT = 1U << ISLAND_KNIGHT, KNAVE = 1U << ISLAND_KNAVE };

static const char *consequence(const subject *s, const utterance *u, const char *said,
                               unsigned before, sorted_facts derived) {
  task *t = s->task;
  const char *who = u->speaker->name;
  if (!derived.own && !*derived.others)
    return text_format(t, "%s could not come from %s", said, roles_text(s, before));
  if (!derived.own)
    return text_format(t, "%s can come from %s only if %s", said, roles_text(s, before),
                       derived.others);
  const char *role =
      text_format(t, "%s cannot come from %s, so %s is %s", said,
                  roles_text(s, before & ~derived.own), who, roles_text(s, derived.own));
  if (!*derived.others)
    return role;
  if (derived.own != KNIGHT && derived.own != KNAVE)
    return text_format(t, "%s, and %s", role, derived.others);
  return text_format(t, "%s; then it is %s, so %s", role, derived.own == KNIGHT ? "true" : "false",
                     derived.others);
}

static const char *apply(const subject *s, const application *use, bool brief) {
  const island *here = s->puzzle;
  task *t = s->task;
  const utterance *u = &here->utterances.items[use->constraint->index];
  if (!u->speaker)
    return NULL;
  size_t own = (size_t)(u->speaker - here->story->cast.items);
  sorted_facts known = sort_facts(s, use->known, own), derived = sort_facts(s, use->derived, own);
  const char *said = brief ? u->name : text_format(t, "%s (“%s”)", u->name, u->said->text);
  const char *grounds = brief ? "" : sort_facts(s, use->known, SIZE_MAX).others;
  const char *clause;
  if (known.own != KNIGHT && known.own != KNAVE)
    clause = consequence(s, u, said, known.own ? known.own : (1U << here->story->role_count) - 1,
                         derived);
  else if (use->derived.count)
    clause = text_format(t, "%s is %s, so %s", said, known.own == KNIGHT ? "true" : "false",
                         derived.others);
  else
    clause = text_format(t, "%s would be %s, though it comes from %s", said,
                         known.own == KNIGHT ? "false" : "true", roles_text(s, known.own));
  return *grounds ? text_format(t, "since %s, %s", grounds, clause) : clause;
}

const wording island_wording = {
    .set_out = set_out, .state = state, .cite = cite, .has_title = has_title, .apply = apply};
