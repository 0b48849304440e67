// Clauses: a predicate said of a subject, and clauses joined, where the second may look back to the
// first with "it", "the others" or "so is".

#include "frontends/boxes/english/semantics/meaning.h"

prop meaning_joined(const context *s, const form *connective, prop first, prop second) {
  props *p = s->reader->props;
  switch (connective->op) {
  case FORM_AND:
    return prop_and(p, first, second);
  case FORM_OR:
    return prop_or(p, first, second);
  case FORM_IF:
    return prop_implies(p, first, second);
  case FORM_WHEN:
    return prop_implies(p, second, first);
  case FORM_IFF:
    return prop_same(p, first, second);
  default:
    return prop_not(p, prop_same(p, first, second));
  }
}

context meaning_refer(const context *s, uint32_t sorts, bool plural, group members) {
  context inner = *s;
  referent added = {sorts, plural, members, s->referents};
  inner.referents = task_copy(s->reader->task, &added, 1, sizeof added);
  return inner;
}

// One clause

static prop says(const context *s, const form *subject, const form *said, role use);

// Failing anything in an earlier clause, a pronoun in the predicate stands for the subject.
static prop satisfies(const test *self, thing x) {
  context inner = *self->context;
  if (form_has(self->form, MARK_PRONOUN) && !inner.referents)
    inner =
        meaning_refer(&inner, x->sort, form_has(self->phrase, MARK_PLURAL), group_of(&inner, x));
  inner.subject = self->phrase;
  inner.negated = context_denies(self->context, self->phrase);
  inner.nearest = false;
  return meaning_of_predicate(&inner, self->form, x);
}

static prop says_within(const test *self, thing place) {
  context inner = meaning_bind(self->context, self->wide, place);
  return says(&inner, self->phrase, self->form, self->role);
}

static prop all_pairs(const context *s, group members, const form *relation) {
  props *p = s->reader->props;
  prop result = prop_constant(members.count > 1);
  for (size_t i = 0; i < members.count; i++)
    for (size_t j = i + 1; j < members.count; j++) {
      member a = members.items[i], b = members.items[j];
      prop related = meaning_of_relation(s, relation, a.thing, b.thing);
      result = prop_and(p, result, prop_implies(p, prop_and(p, a.belongs, b.belongs), related));
    }
  return result;
}

// "Are both true" and "are identical" are said of the whole group.
static prop says_together(const context *s, const form *subject, const form *said) {
  props *p = s->reader->props;
  group members = meaning_members(s, subject);
  prop fits = group_fits(s, subject, members);
  if (said->op == FORM_MUTUAL)
    return prop_and(p, fits, all_pairs(s, members, said->part[0]));
  if (said->part[0]->number)
    fits = prop_and(p, fits, group_numbers(s, subject, members, said->part[0]->number));
  return prop_and(p, fits, says(s, subject, said->part[1], ROLE_EACH));
}

// "The true boxes are the blue box and the white box."
static prop same_members(const context *s, const form *subject, const form *object) {
  props *p = s->reader->props;
  group left = meaning_members(s, subject), right = meaning_members(s, object);
  prop result = group_fits(s, subject, left);
  result = prop_and(p, result, group_fits(s, object, right));
  thing_list all = universe_things(s->reader->universe, subject->sorts);
  for (size_t i = 0; i < all.count; i++) {
    reader_step(s->reader);
    prop in_left = group_has(s, left, all.items[i]);
    result = prop_and(p, result, prop_same(p, in_left, group_has(s, right, all.items[i])));
  }
  return result;
}

static bool is_whole_group(const form *phrase) {
  form_op determiner = form_determiner(phrase);
  return form_has(phrase, MARK_PLURAL) &&
         (english_is_definite(phrase) || determiner == FORM_ALL || determiner == FORM_BARE);
}

// Whether the predicate's "not", "and" or "or" covers the subject too.
static bool covers_subject(const context *s, const form *subject, const form *said) {
  form_op determiner = form_determiner(subject);
  if (form_has(subject, MARK_SPELT) && determiner == FORM_SOME)
    return true;
  if (form_has(said, MARK_TOGETHER))
    return is_whole_group(subject);
  if (said->op != FORM_NOT || said->number || (subject->sorts & SORT_GEMS))
    return false;
  if (determiner == FORM_SOME)
    return reader_choose(s->reader, said, 2, "start with 'at least one' or 'no'");
  return (determiner == FORM_ALL || determiner == FORM_EACH) && subject->part[1]->op == FORM_KIND &&
         reader_choose(s->reader, said, 2, "start with 'no' or 'not all'");
}

// "The other boxes have two true statements" may mean between them.
static bool is_shared(const context *s, const form *subject, const form *said) {
  return said->op == FORM_RELATED && said->part[0]->op == FORM_HAS && form_counts(said->part[1]) &&
         form_has(subject, MARK_PLURAL) && english_is_definite(subject) &&
         !(said->part[1]->sorts & SORT_GEMS) &&
         reader_choose(s->reader, said, 2, "say 'each' or 'in total'");
}

static prop says_each_part(const context *s, const form *subject, const form *said, role use) {
  context inner = *s;
  inner.negated ^= said->op == FORM_NOT;
  prop first = says(&inner, subject, said->part[0], use);
  if (said->op == FORM_NOT)
    return prop_not(s->reader->props, first);
  return meaning_joined(s, said, first, says(s, subject, said->part[1], use));
}

// "Lies are on this box" may be about some of them or all.
static bool only_exists(const context *s, const form *subject, const form *said) {
  return form_determiner(subject) == FORM_BARE && subject->sorts != SORT_GEMS &&
         said->op == FORM_RELATED && said->part[0]->op == FORM_IN &&
         reader_choose(s->reader, subject, 2, "start with 'all' or 'some'");
}

// "Every lie is on an empty box" needs no one box for them all, and "two lies are ..." may not.
static bool may_be_scattered(const context *s, const form *subject, const form *said, role use) {
  form_op head = form_determiner(subject), place = form_determiner(said->part[1]);
  if (use != ROLE_SUBJECT || subject->sorts != SORT_STATEMENT || said->part[0]->op != FORM_IN ||
      (place != FORM_SOME && place != FORM_OR))
    return false;
  return head == FORM_ALL || head == FORM_EACH ||
         (form_counts(subject) &&
          !reader_choose(s->reader, said->part[1], 2, "say 'a box has ...', or 'on ... boxes'"));
}

static prop says(const context *s, const form *subject, const form *said, role use) {
  if (use == ROLE_SUBJECT && only_exists(s, subject, said))
    use = ROLE_EXISTS;
  const form *wide = subject->op == FORM_PHRASE ? meaning_wide_phrase(s, subject, subject) : NULL;
  if (!wide && said->op == FORM_RELATED && !may_be_scattered(s, subject, said, use))
    wide = meaning_wide_phrase(s, subject, said);
  if (wide)
    return meaning_of_phrase(s, wide, s->negated ? ROLE_DENIED : ROLE_OBJECT,
                             &(test){says_within, s, said, subject, .wide = wide, .role = use});
  if (form_has(said, MARK_TOGETHER) && subject->op == FORM_AND && !is_whole_group(subject))
    return reader_trouble(s->reader, subject, "it is not clear which ones are meant");
  if (said->op <= FORM_XOR && covers_subject(s, subject, said))
    return says_each_part(s, subject, said, use);
  if ((said->op == FORM_FLOATED || said->op == FORM_MUTUAL) && is_whole_group(subject))
    return says_together(s, subject, said);
  if (use == ROLE_SUBJECT && is_shared(s, subject, said))
    return meaning_of_clause(s,
                             english_fill(&s->reader->english->forms, "(there $1 (related in $2))",
                                          (const form *[]){said->part[1], subject}, said->at));
  if (said->op == FORM_RELATED && said->part[0]->op == FORM_IS && is_whole_group(subject) &&
      english_is_definite(subject) && english_is_definite(said->part[1]))
    return same_members(s, subject, said->part[1]);
  return meaning_of_phrase(s, subject, use, &(test){satisfies, s, said, subject, .role = use});
}

// Looking back

static bool is_simple(const form *clause) {
  return clause->op == FORM_SAYS || clause->op == FORM_THERE;
}

// A noun phrase, with the clause that it stands in.
typedef struct mention {
  const form *phrase, *clause;
} mention;

typedef VEC(mention) mention_list;

static const form *first_pronoun(const form *a) {
  for (size_t i = 0; i < FORM_PARTS && a->part[i]; i++)
    if (form_has(a->part[i], MARK_PRONOUN))
      return first_pronoun(a->part[i]);
  return a;
}

static void offer(task *t, mention_list *found, const form *word, mention m) {
  form_op determiner = form_determiner(m.phrase);
  bool introduces = determiner != FORM_NO && determiner != FORM_NOT && determiner != FORM_ONLY;
  if (introduces && m.phrase->sorts == word->sorts &&
      form_has(m.phrase, MARK_PLURAL) == form_has(word, MARK_PLURAL))
    vec_push(t, found, m);
}

// The subjects and objects that the pronoun could stand for.
static void find_mentions(task *t, const form *clause, const form *word, mention_list *found) {
  if (!is_simple(clause)) {
    for (size_t i = 0; i < FORM_PARTS && clause->part[i] && clause->op < FORM_SWAP; i++)
      find_mentions(t, clause->part[i], word, found);
    return;
  }
  const form *subject = clause->part[0], *said = clause->part[1];
  offer(t, found, word, (mention){subject->op == FORM_ONLY ? subject->part[0] : subject, clause});
  bool denied = said->op == FORM_NOT;
  said = denied ? said->part[0] : said;
  if (said->op == FORM_RELATED && said->part[0]->op != FORM_IS &&
      (!denied || english_is_definite(said->part[1])))
    offer(t, found, word, (mention){said->part[1], clause});
}

// After "one box is false", "it" is whichever box makes that so.
static group witnesses(const context *s, mention m) {
  group members = meaning_members(s, m.phrase);
  form_op determiner = form_determiner(m.phrase);
  if ((english_is_definite(m.phrase) && determiner != FORM_OR) || is_whole_group(m.phrase) ||
      determiner == FORM_EACH)
    return members;
  for (size_t i = 0; i < members.count; i++) {
    context tried = meaning_bind(s, m.phrase, members.items[i].thing);
    members.items[i].belongs =
        prop_and(s->reader->props, members.items[i].belongs, meaning_of_clause(&tried, m.clause));
  }
  return members;
}

static bool is_echo(const form *said) {
  return (said->op == FORM_NOT ? said->part[0] : said)->op == FORM_DITTO;
}

static prop both_halves(const context *before, const context *after, const form *clause) {
  context first = *before, second = *after;
  first.supposed |= clause->op == FORM_IF;
  second.supposed |= clause->op == FORM_WHEN;
  if (clause->part[0]->op == FORM_SAYS && !is_echo(clause->part[0]->part[1]))
    second.previous = clause->part[0]->part[1];
  prop meaning = meaning_of_clause(&first, clause->part[0]);
  return meaning_joined(before, clause, meaning, meaning_of_clause(&second, clause->part[1]));
}

static prop holds_for(const test *self, thing x) {
  context before = meaning_bind(self->context, self->phrase, x);
  context after =
      meaning_refer(&before, x->sort, form_has(self->phrase, MARK_PLURAL), group_of(&before, x));
  return both_halves(&before, &after, self->form);
}

// In "one of them is true and the other is false", the other is one of them too.
static group all_but_the_rest(const context *s, mention m) {
  props *p = s->reader->props;
  group whole = meaning_members(s, m.phrase), chosen = witnesses(s, m), excluded = {0};
  thing_list all = universe_things(s->reader->universe, m.phrase->sorts);
  for (size_t i = 0; i < all.count; i++) {
    prop inside = group_has(s, whole, all.items[i]);
    prop left_out = prop_implies(p, inside, group_has(s, chosen, all.items[i]));
    vec_push(p->task, &excluded, (member){all.items[i], left_out});
  }
  return excluded;
}

// The innermost noun phrase around the first "other".
static const form *phrase_with_other(const form *a, const form *around) {
  for (size_t i = 0; i < FORM_PARTS && a->part[i]; i++)
    if (form_has(a->part[i], MARK_OTHER))
      return phrase_with_other(a->part[i], a->op == FORM_PHRASE ? a : around);
  return around;
}

// In "blue is true and the others are false", they may be other than blue or than this box.
static group contrast(const context *s, const form *clause) {
  const form *first = clause->part[0];
  if (!form_has(clause->part[1], MARK_OTHER) || !is_simple(first))
    return s->contrast;
  const form *subject = first->part[0];
  const form *others = phrase_with_other(clause->part[1], NULL);
  bool may_be_beside_me = s->reader->props->role_count && clause->part[1]->part[0] != others;
  if (form_counts(subject) && others && !may_be_beside_me && form_determiner(others) == FORM_THE &&
      others->sorts == subject->sorts)
    return all_but_the_rest(s, (mention){subject, first});
  if (form_has(first, MARK_OTHER))
    return s->contrast;
  if (subject->sorts == SORT_GEMS && first->part[1]->op == FORM_RELATED)
    subject = first->part[1]->part[1];
  form_op determiner = form_determiner(subject);
  if (!(subject->sorts & SORT_SPEAKER) || determiner == FORM_NOT || determiner == FORM_ONLY ||
      determiner == FORM_NO)
    return s->contrast;
  if (reader_choose(s->reader, clause->part[1], 2, "name the others"))
    return s->contrast;
  return witnesses(s, (mention){subject, first});
}

// After "the top statement on the blue box is true", "the bottom one" is on the blue box too.
static thing home_after(const context *s, const form *first) {
  if (!is_simple(first) || form_determiner(first->part[0]) != FORM_THE ||
      !(first->part[0]->sorts & SORT_SPEAKER) || form_has(first->part[0], MARK_PLURAL))
    return s->home;
  group named = meaning_members(s, first->part[0]);
  if (named.count != 1)
    return s->home;
  thing x = named.items[0].thing;
  if (x->holder)
    return x->holder;
  return reader_choose(s->reader, first, 2, "say which box the statement is on") ? x : s->home;
}

// "If a box is true, it is empty" and "every box is empty if it is true" go box by box.
static bool is_general(const form *clause, const form *phrase) {
  form_op determiner = form_determiner(phrase);
  if (determiner == FORM_ALL || determiner == FORM_EACH)
    return clause->op > FORM_IF && !phrase->part[0]->part[0];
  return clause->op >= FORM_IF && determiner >= FORM_SOME && determiner <= FORM_BARE;
}

static prop joined(const context *s, const form *clause) {
  context after = *s;
  after.contrast = contrast(s, clause);
  after.home = home_after(s, clause->part[0]);
  mention_list found = {0};
  const form *word = first_pronoun(clause->part[1]);
  if (word->op == FORM_PRONOUN)
    find_mentions(s->reader->task, clause->part[0], word, &found);
  if (!found.count)
    return both_halves(s, &after, clause);
  mention m = found.items[reader_choose(s->reader, word, found.count, "name what is meant")];
  if (is_general(clause, m.phrase))
    return meaning_of_all(s, meaning_members(s, m.phrase),
                          &(test){holds_for, s, clause, m.phrase, .role = ROLE_SUBJECT});
  after = meaning_refer(&after, word->sorts, form_has(word, MARK_PLURAL), witnesses(s, m));
  return both_halves(s, &after, clause);
}

prop meaning_of_clause(const context *s, const form *clause) {
  if (is_simple(clause))
    return says(s, clause->part[0], clause->part[1],
                clause->op == FORM_SAYS ? ROLE_SUBJECT : ROLE_EXISTS);
  if (clause->op == FORM_SWAP)
    return meaning_of_swap(s, clause);
  if (clause->op != FORM_NOT)
    return joined(s, clause);
  context inner = *s;
  inner.negated = !s->negated;
  return prop_not(s->reader->props, meaning_of_clause(&inner, clause->part[0]));
}
