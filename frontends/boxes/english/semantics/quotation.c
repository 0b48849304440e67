// Statements about what other statements say: what they claim, and whether they would be true with
// a word changed. Such talk goes one level deep, so it cannot go round in a circle.

#include "frontends/boxes/english/semantics/meaning.h"

#include <string.h>

// Changing a word

static prop changed_truth(const context *s, thing x) {
  reader *r = s->reader;
  const form *change = s->change;
  const english_sentence *original = &r->statements[x->index].sentence;
  bool has_word = false;
  for (size_t i = 0; i < x->parts.count; i++)
    has_word |= thing_spells(x->parts.items[i], change->part[0]->at->text);
  if (!has_word)
    return prop_fact(r->props, FACT_TRUE, x->box, x->position);
  if (!original->tokens.count)
    return reader_trouble(r, change, "the words of a formula cannot be changed");
  english_sentence changed = {.statement = original->statement};
  bool replaced = false;
  for (size_t i = 0; i < original->tokens.count; i++) {
    english_token token = original->tokens.items[i];
    if (strcmp(token.text, change->part[0]->at->text) == 0) {
      token.text = change->part[1]->at->text;
      replaced = true;
    }
    vec_push(r->task, &changed.tokens, token);
  }
  english_parses parses = english_parse(r->english, &changed);
  prop meaning = NULL;
  context there = {.reader = r, .speaker = x};
  for (size_t i = 0; replaced && i < parses.forms.count; i++) {
    const form *parse = parses.forms.items[i];
    prop next =
        form_has(parse, MARK_QUOTES | MARK_OPINION) ? NULL : meaning_of_clause(&there, parse);
    if (!next || (meaning && meaning->meaning != next->meaning))
      return reader_trouble(r, change, "a statement has no clear meaning after this change");
    meaning = next;
  }
  return meaning ? meaning
                 : reader_trouble(r, change, "a statement is not understood after this change");
}

static prop truth_after_change(const context *s, thing x) {
  context unchanged = *s;
  unchanged.change = NULL;
  group places = meaning_members(&unchanged, s->change->part[2]);
  prop affected =
      prop_or(s->reader->props, group_has(s, places, x), group_has(s, places, x->holder));
  if (x == s->speaker || prop_is(affected, false))
    return meaning_of_truth(&unchanged, x, true);
  if (!prop_is(affected, true))
    return reader_trouble(s->reader, s->change, "it is not clear which statements change");
  return changed_truth(s, x);
}

// Only a spy's statements are not settled by a role.
static prop truth_on_island(const context *s, thing x, bool value) {
  props *p = s->reader->props;
  if (p->role_count == ISLAND_SPY)
    return prop_fact(p, FACT_ROLE, x->box, value ? ISLAND_KNIGHT : ISLAND_KNAVE);
  if (x->sort == SORT_STATEMENT) {
    s->reader->statements[x->index].is_cited = true;
    prop truth = prop_fact(p, FACT_TRUE, x->box, x->position);
    return value ? truth : prop_not(p, truth);
  }
  if (!x->parts.count)
    return reader_trouble(s->reader, s->subject, "one who is silent neither lies nor speaks truly");
  prop all = prop_constant(true);
  for (size_t i = 0; i < x->parts.count; i++)
    all = prop_and(p, all, truth_on_island(s, x->parts.items[i], value));
  return all;
}

prop meaning_of_truth(const context *s, thing x, bool value) {
  props *p = s->reader->props;
  if (p->role_count)
    return truth_on_island(s, x, value);
  if (x->sort == SORT_STATEMENT && s->change)
    return value ? truth_after_change(s, x) : prop_not(p, truth_after_change(s, x));
  if (x->sort == SORT_STATEMENT)
    return prop_fact(p, value ? FACT_TRUE : FACT_FALSE, x->box, x->position);
  if (!s->change)
    return prop_fact(p, value ? FACT_ALL_TRUE : FACT_ALL_FALSE, x->box, 0);
  prop all = prop_constant(x->parts.count > 0);
  for (size_t i = 0; i < x->parts.count; i++)
    all = prop_and(p, all, meaning_of_truth(s, x->parts.items[i], value));
  return all;
}

// Only truth is judged after the change, so the clause may not speak of words or claims.
static bool speaks_of_words(const form *a) {
  bool found = (a->op == FORM_PHRASE && (a->sorts & SORT_TEXT)) || a->op == FORM_MATCHES ||
               a->op == FORM_REPEATS || a->op == FORM_LENGTH || form_has(a, MARK_QUOTES);
  for (size_t i = 0; i < FORM_PARTS && a->part[i] && !found; i++)
    found = speaks_of_words(a->part[i]);
  return found;
}

prop meaning_of_swap(const context *s, const form *swap) {
  const form *change = swap->part[0], *place = change->part[2];
  if (speaks_of_words(swap->part[1]) || change->part[0]->op != FORM_WORD ||
      change->part[1]->op != FORM_WORD)
    return reader_trouble(s->reader, change, "only the effect of a word on truth can be told");
  context inner = *s;
  if (!form_has(place, MARK_PRONOUN))
    inner = meaning_refer(s, place->sorts, form_has(place, MARK_PLURAL), meaning_members(s, place));
  inner.change = change;
  return meaning_of_clause(&inner, swap->part[1]);
}

// Claims

static bool has_negation(const form *a) {
  bool found = a->op == FORM_NOT || a->op == FORM_NO;
  for (size_t i = 0; i < FORM_PARTS && a->part[i] && !found; i++)
    found = has_negation(a->part[i]);
  return found;
}

// Whether `parse` says of the box, or of the statement, just what `predicate` does. "This box is
// black" and "this box is white" may both be plain false, so the predicates are compared on all the
// boxes.
static bool predicates_same(const context *s, const context *there, const form *parse,
                            const form *predicate, thing x) {
  if (parse->op != FORM_SAYS || !english_is_definite(parse->part[0]) ||
      !prop_is(group_has(s, meaning_members(there, parse->part[0]), x), true))
    return false;
  context said = *there;
  said.subject = parse->part[0];
  thing_list all = universe_things(s->reader->universe, x->sort);
  for (size_t i = 0; i < all.count; i++) {
    bdd wanted = meaning_of_predicate(s, predicate, all.items[i])->meaning;
    if (meaning_of_predicate(&said, parse->part[1], all.items[i])->meaning != wanted)
      return false;
  }
  return true;
}

static bool amounts_to(const context *s, const form *claim, prop said, prop wanted) {
  if (said->meaning == wanted->meaning)
    return true;
  return said->shape != PROP_CONSTANT &&
         prop_is(prop_implies(s->reader->props, said, wanted), true) &&
         reader_choose(s->reader, claim, 2, "say whether a claim that only implies it counts");
}

// `x` is the statement or its box, and is what "it" and "to be" refer to.
static bool makes_claim(const context *s, const form *claim, thing statement, thing x) {
  const parsed_statement *source = &s->reader->statements[statement->index];
  if (!source->parses.forms.count) {
    reader_trouble(s->reader, claim, "what a formula claims cannot be told");
    return false;
  }
  const form *parse = reader_choose_parse(s->reader, &source->parses), *content = claim->part[0];
  if (form_has(parse, MARK_QUOTES | MARK_OPINION))
    return false;
  if (claim->op == FORM_LOCATES)
    return form_has(parse, MARK_GEMS) &&
           (!has_negation(parse) ||
            !reader_choose(s->reader, claim, 2, "say whether a denial counts"));
  context there = {.reader = s->reader, .speaker = statement};
  context here = meaning_refer(s, x->sort, false, group_of(s, x));
  here = meaning_refer(&here, x->sort, true, group_of(s, x));
  here.negated = false;
  if (reader_choose(s->reader, content, 2, "name the box, or quote its words"))
    here.speaker = statement; // "this box" is part of what is reported
  if (content->op == FORM_SAYS && content->part[0]->op == FORM_PRONOUN)
    content = content->part[1];
  bool is_clause = content->op == FORM_SAYS || content->op == FORM_THERE;
  if (!is_clause && !(content->sorts & x->sort))
    x = statement->holder;
  prop wanted =
      is_clause ? meaning_of_clause(&here, content) : meaning_of_predicate(&here, content, x);
  if (wanted->shape != PROP_CONSTANT)
    return amounts_to(s, claim, meaning_of_clause(&there, parse), wanted);
  if (is_clause)
    reader_trouble(s->reader, content, "claims of a settled fact cannot be told apart");
  return !is_clause && predicates_same(&here, &there, parse, content, x);
}

prop meaning_of_claim(const context *s, const form *claim, thing x) {
  if (x->sort == SORT_STATEMENT)
    return prop_constant(makes_claim(s, claim, x, x));
  bool found = false;
  for (size_t i = 0; i < x->parts.count && !found; i++)
    found = makes_claim(s, claim, x->parts.items[i], x);
  return prop_constant(found);
}
