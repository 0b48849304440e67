// Reads each sentence clause by clause. One that the grammar does not understand is refused if it
// may be a question or a rule, and else listed as ignored.

#include "frontends/cryptarithm/read/prose.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// What the clauses of a sentence have come to so far.
typedef struct tally {
  prose_clause last; // if it was a rule or a hint
  bool has_last;
  bool used, asked, attempt;
  size_t conditions;
  const prose_term *supposes, *concludes; // an "if"; a condition after "then"
  const prose_term *condition;
  VEC(span) ignored;
} tally;

_Noreturn static void refuse(const prose *p, const prose_term *term, bool question) {
  span where = term->tokens.items->where;
  const char *text = span_text(p->task, where);
  if (!p->reading->pasted)
    fail_at(
        p->task, where,
        "this is not understood at '%s'; expected an equation, 'base N', 'allow leading-zeros', "
        "'allow shared-digits', 'forbid zero-words' or 'ask EXPR'",
        text);
  if (question)
    fail_at(p->task, where,
            "this question is not understood at '%s'; write it as 'find A + B', or put # before a "
            "comment",
            text);
  fail_at(p->task, where,
          "this may bear on the answer, and is not understood at '%s'; write a condition as an "
          "equation and a question as 'find A + B', or put # before a comment",
          text);
}

// The base

static void set_base(prose *p, const prose_term *term) {
  long base = strtol(term->name, NULL, 10);
  span where = term->tokens.items->where;
  if (term->sense == SENSE_RANGE)
    fail_at(p->task, where, "give one base; to try several, use --set base=2..16");
  if (base < CRYPT_LEAST_BASE || base > CRYPT_GREATEST_BASE)
    fail_at(p->task, where, "the base must be from %d to %d", CRYPT_LEAST_BASE,
            CRYPT_GREATEST_BASE);
  if (p->base_at.source && base != p->reading->rules.base)
    fail_at(p->task, where, "the base was already given as %d", p->reading->rules.base);
  p->reading->rules.base = (int)base;
  p->base_at = where;
}

// Reads "base 16", "base is sixteen" or "hexadecimal", and takes it out. Says whether it was there.
static bool take_base(prose *p) {
  size_t kept = 0, count = p->terms.count;
  for (size_t i = 0; i < count; i++) {
    const prose_term *term = &p->terms.items[i];
    size_t at = i + 1;
    at += at < count && (term[1].sense == SENSE_IS || term[1].tokens.items->sign == SIGN_COLON);
    bool numbered = crypt_says(term->tokens, 0, "BASE RADIX") && term->tokens.count == 1 &&
                    at < count && crypt_number_of(p->terms.items[at].tokens.items) &&
                    !(term->sense == SENSE_MENTION && at > i + 1);
    bool converts = (numbered || term->sense == SENSE_BASE) && kept > 1 &&
                    prose_is_among(p->terms.items[kept - 1].sense,
                                   SENSE(MENTION) | SENSE(RESULT) | SENSE(SUM) | SENSE(PRODUCT)) &&
                    term->inside;
    for (size_t k = 0; converts && k < kept; k++)
      if (p->terms.items[k].sense == SENSE_ASK &&
          !crypt_has_sign(p->sentence->tokens, SIGN_FORMULA, SIGN_FORMULA) && !p->base_at.source)
        fail_at(p->task, term->tokens.items->where,
                "this may be the base of the puzzle or of the answer; put the puzzle's base before "
                "the question");
    if (numbered)
      set_base(p, &p->terms.items[i = at]);
    else if (term->sense == SENSE_BASE && strtol(term->name, NULL, 10))
      set_base(p, term);
    else
      p->terms.items[kept++] = *term;
  }
  p->terms.count = kept;
  return kept < count;
}

// Its words, and not the formulas among them.
static void ignore_clause(const prose *p, const prose_clause *c, tally *so_far) {
  crypt_run all = p->sentence->tokens;
  const crypt_token *from = all.items, *end = vec_end(&all);
  if (c->first > p->terms.items)
    from = c->first[-1].tokens.items + (c->first[-1].tokens.items->sign == SIGN_WORD ? 0 : 1);
  if (c->end < vec_end(&p->terms))
    end = c->end->tokens.items;
  for (const crypt_token *token = from; token <= end; token++) {
    if (token < end && token->sign != SIGN_FORMULA)
      continue;
    if (token > from)
      vec_push(p->task, &so_far->ignored, span_join(from->where, token[-1].where));
    from = token + 1;
  }
}

// Sentences

static bool says_something(const prose_clause *c) {
  uint64_t idle = SENSE(HEADING) | SENSE(PERSON) | SENSE(IS) | SENSE(MAY) | SENSE(MUST) |
                  SENSE(SOME) | SENSE(EACH) | SENSE(SOLUTION);
  return c->subjects.count || c->claims.count || c->senses & ~idle;
}

static void read_clause(prose *p, tally *so_far, bool follows_then) {
  prose_clause c = prose_scan_clause(p);
  size_t formulas = p->reading->formulas.count, asks = p->reading->asks.count;
  crypt_rules rules = p->reading->rules;
  so_far->attempt =
      !c.asks && !prose_find(&c, SENSE(FORMULA)) && (so_far->attempt || c.senses & SENSE(ATTEMPT));
  bool understood = !so_far->attempt &&
                    !(prose_is_title(p, &c) && c.subjects.count && !c.claims.count) &&
                    (prose_read_cipher(p, &c) ||
                     (c.asks ? prose_read_question(p, &c)
                             : prose_read_rule(p, &c, so_far->has_last ? &so_far->last : NULL)));
  p->awaits_value = understood && c.asks && asks == p->reading->asks.count &&
                    p->at == p->terms.count && !p->sentence->question &&
                    !prose_find(&c, ~(SENSE(ASK) | SENSE(IS)));
  if (!understood) {
    p->reading->formulas.count = formulas;
    p->reading->rules = rules;
    if (!so_far->attempt && prose_may_bear(p, &c, so_far->conditions > 0))
      refuse(p, c.stray ? c.stray : c.claims.count ? c.claims.items->term : c.first, c.asks);
  } else if (!p->reading->pasted && !says_something(&c)) {
    refuse(p, &(prose_term){.tokens = p->sentence->tokens}, false);
  }
  so_far->used |= understood && says_something(&c);
  if (!understood ||
      (!says_something(&c) && c.senses & (SENSE(HEADING) | SENSE(PERSON)) && !c.first->inside))
    ignore_clause(p, &c, so_far);
  p->has_asked |= understood && c.asks && (c.subjects.count || c.senses & SENSE(HOW_MANY));
  bool relaxes = rules.leading_zeros != p->reading->rules.leading_zeros ||
                 rules.shared_digits != p->reading->rules.shared_digits;
  so_far->asked |= understood && (c.asks || c.senses & SENSE(SOLVE));
  if (understood && !c.asks &&
      (p->reading->formulas.count > formulas || c.senses & SENSE(HINT) || relaxes)) {
    so_far->conditions++;
    so_far->condition = c.first;
    so_far->concludes = follows_then && so_far->supposes ? c.first : so_far->concludes;
  }
  p->reading->said_digits |= prose_find(&c, SENSE(DIGIT)) != NULL;
  p->reading->said_numbers |= c.senses & SENSE(NUMBER) && c.senses & SENSE(IS);
  p->reading->said_different |= understood && c.senses & SENSE(DIFFERENT);
  so_far->has_last = understood && !c.asks;
  so_far->last = c;
}

// Says whether any of it was used.
static bool read_sentence(prose *p, const crypt_sentence *sentence) {
  prose_find_terms(p, sentence);
  tally so_far = {.used = take_base(p)};
  p->awaits_value &= p->terms.count == 1 && p->terms.items->sense == SENSE_MENTION;
  for (bool follows_then = false; p->at < p->terms.count;) {
    const prose_term *term = &p->terms.items[p->at];
    bool parts = term->sense == SENSE_OR && p->at > 0 && so_far.has_last;
    if (parts || crypt_parts_clauses(term->sense)) {
      so_far.supposes = term->sense == SENSE_IF ? term : so_far.supposes;
      follows_then =
          term->sense == SENSE_THEN || (follows_then && term->tokens.items->sign != SIGN_WORD);
      p->at++;
    } else {
      read_clause(p, &so_far, follows_then);
      follows_then = false;
    }
  }

  // "If A is odd, B is even" and "Is A odd?" state no facts.
  if (so_far.concludes)
    refuse(p, so_far.concludes, false);
  if (!so_far.asked && so_far.conditions &&
      (sentence->question || (so_far.supposes && so_far.conditions > 1)))
    refuse(p, so_far.condition, sentence->question);
  if (!so_far.used && !p->reading->pasted && !crypt_says(sentence->tokens, 0, "GIVEN WHERE"))
    refuse(p, &(prose_term){.tokens = sentence->tokens}, false);
  if (!so_far.used && p->reading->pasted &&
      crypt_has_sign(sentence->tokens, SIGN_WORD, SIGN_WORD) &&
      !crypt_has_sign(sentence->tokens, SIGN_FORMULA, SIGN_FORMULA))
    crypt_ignore(p->reading, sentence->tokens);
  for (size_t i = 0; i < so_far.ignored.count; i++)
    ignored_add(p->task, &p->reading->puzzle->ignored, so_far.ignored.items[i]);
  return so_far.used;
}

void crypt_read_prose(crypt_reading *r) {
  if (!r->sentences.count)
    return;
  prose p = {.reading = r, .task = r->task};
  prose_learn_names(&p);
  for (size_t i = 0; i < r->sentences.count; i++) { // since "0 to 7" may come before "in base 8"
    prose_find_terms(&p, &r->sentences.items[i]);
    take_base(&p);
  }
  span title = r->first_line;
  for (const crypt_sentence *s = r->sentences.items; s < vec_end(&r->sentences); s++)
    if (read_sentence(&p, s) && s->tokens.items->where.offset < title.offset + title.length)
      title = NOWHERE;
  if (title.source && title.source->text[title.offset + title.length - 1] != ':')
    r->puzzle->title = span_text(r->task, title);
  if (p.goal_asks && r->asks.count > p.goal_asks)
    fail_at(r->task, p.goal_at,
            "this question cannot be answered along with another; ask one at a time");
}
