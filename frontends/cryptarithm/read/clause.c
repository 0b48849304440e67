// Scans a clause. It has at most one list of subjects, any number of claims about them, and other
// words whose senses are gathered in no order. Nothing is decided here.
//
//   claim  = property | range | relation object | "is" object | numerals
//   object = numerals | numeral relation value | value

#include "frontends/cryptarithm/read/prose.h"

#include <stdlib.h>
#include <string.h>

const prose_term *prose_find(const prose_clause *c, uint64_t senses) {
  for (const prose_term *term = c->first; term < c->end; term++)
    if (prose_is_among(term->sense, senses))
      return term;
  return NULL;
}

static void mark_stray(prose_clause *c, const prose_term *term) {
  c->stray = c->stray ? c->stray : term;
}

static bool is_tight(const prose *p, size_t i, crypt_sense sense) {
  return i < p->terms.count && p->terms.items[i].sense == sense && !p->terms.items[i].loose;
}

// "3, 4 or 5"
static void read_numerals(prose *p, prose_clause *c, prose_values *out) {
  for (;;) {
    vec_push(p->task, out, prose_numeral(p, &p->terms.items[p->at++]));
    size_t next = p->at;
    while (next < p->at + 2 && (is_tight(p, next, SENSE_AND) || is_tight(p, next, SENSE_OR)))
      next++;
    if (next == p->at || !is_tight(p, next, SENSE_NUMERAL))
      return;
    c->senses |= p->terms.items[next - 1].sense == SENSE_OR ? SENSE(OR) : 0;
    p->at = next;
  }
}

static bool read_object(prose *p, prose_clause *c, prose_values *out) {
  if (p->at == p->terms.count || p->terms.items[p->at].loose)
    return false;
  const prose_term *term = &p->terms.items[p->at];
  if (term->sense != SENSE_NUMERAL)
    return prose_read_value(p, out);
  if (!is_tight(p, p->at + 1, SENSE_RELATION) || !strchr("<>", term[1].name[1])) {
    read_numerals(p, c, out);
    return true;
  }
  p->at += 2; // "3 more than"
  if (!prose_read_value(p, out) || out->count != 1)
    return false;
  crypt_run operands[] = {*out->items, prose_numeral(p, term)};
  *out->items = crypt_fill(p->task, term[1].name[1] == '>' ? "a+b" : "a-b", operands,
                           term->tokens.items->where);
  return true;
}

// Says whether there was one.
static bool scan_claim(prose *p, prose_clause *c) {
  const prose_term *term = &p->terms.items[p->at];
  prose_claim claim = {term->name, .term = term, .adjective = !c->subjects.count,
                       .predicate = c->senses & SENSE(IS)};
  size_t first = p->at;
  if (term->sense == SENSE_PROPERTY) {
    p->at++;
  } else if (term->sense == SENSE_RANGE) {
    prose_term last = {.tokens =
                           crypt_slice(term->tokens, term->tokens.count - 1, term->tokens.count)};
    last.name = crypt_number_of(last.tokens.items);
    claim.shape = "b[a[c";
    vec_push(p->task, &claim.objects, prose_numeral(p, term));
    vec_push(p->task, &claim.objects, prose_numeral(p, &last));
    if (is_tight(p, ++p->at, SENSE_RELATION)) // "2 to 5 more than"
      mark_stray(c, term);
  } else if (term->sense == SENSE_RELATION) {
    p->at++;
    if (!read_object(p, c, &claim.objects))
      mark_stray(c, term);
  } else if (term->sense == SENSE_NUMERAL || (c->subjects.count && claim.predicate && !c->asks)) {
    claim.shape = "a=b";
    if (term->sense == SENSE_NUMERAL && term->loose && !c->subjects.count)
      read_numerals(p, c, &claim.objects);
    else if (!read_object(p, c, &claim.objects))
      p->at = first;
  }
  if (p->at > first)
    vec_push(p->task, &c->claims, claim);
  return p->at > first;
}

// "The sum" names the puzzle, and not its result, in "in the sum" and before a formula.
static bool scan_subjects(prose *p, prose_clause *c) {
  const prose_term *term = &p->terms.items[p->at];
  size_t first = p->at;
  prose_values values = {0};
  if (!prose_read_values(p, &values))
    return false;
  c->of_result =
      term->sense >= SENSE_RESULT && term->sense <= SENSE_DIFFERENCE && p->at == first + 1;
  bool names_puzzle = c->of_result && (term->inside || prose_sense_at(p, p->at) == SENSE_FORMULA ||
                                       c->senses & SENSE(SOLVE));
  if (names_puzzle) {
    c->senses |= SENSE(HEADING);
    return true;
  }
  if (c->subjects.count)
    mark_stray(c, term);
  c->subjects = values;
  c->subject = term;
  bool adds = crypt_says(term->tokens, 0, "ADD") ||
              (term->tokens.items == p->sentence->tokens.items && term->sense == SENSE_SUM &&
               crypt_says(p->sentence->tokens, 1, "THE"));
  c->asks |= adds;
  p->has_added |= adds;
  for (; term < p->terms.items + p->at && prose_is_among(term->sense, PROSE_NOUNS); term++)
    c->senses |= UINT64_C(1) << term->sense;
  return true;
}

static void scan_word(prose *p, prose_clause *c) {
  const prose_term *term = &p->terms.items[p->at++];
  crypt_sense sense = term->sense;
  if (sense == SENSE_ADD_UP && c->subjects.count > 1) {
    *c->subjects.items = prose_join(p, &c->subjects, SIGN_PLUS);
    c->subjects.count = 1;
    c->senses &= ~(SENSE(DIGIT) | SENSE(LETTER));
    sense = SENSE_IS;
  } else if (sense == SENSE_END_IN && c->subjects.count == 1 &&
             prose_take_last_place(p, c->subjects.items)) {
    c->of_result = false;
    sense = SENSE_IS;
  } else if ((sense == SENSE_EXTREME || sense == SENSE_OPTIMISE) && !c->extreme &&
             (sense == SENSE_OPTIMISE || !c->subjects.count || c->asks)) {
    c->extreme = term;
  } else if (sense == SENSE_OVERALL && !c->subjects.count && !c->claims.count && !c->extreme &&
             !(c->senses & ~(SENSE(ASK) | SENSE(IS) | SENSE(FORMULA)))) {
    c->overall = term;
  } else if (sense == SENSE_UNKNOWN || (sense >= SENSE_OR && sense <= SENSE_UNDETERMINED) ||
             (sense == SENSE_NOT && c->denied)) {
    mark_stray(c, term);
  }
  c->partial |= (sense == SENSE_SOME && !(c->senses & SENSE(IS))) ||
                (c->denied && crypt_says(term->tokens, 0, "ALL BOTH EVERY"));
  c->denied |= sense == SENSE_NOT;
  c->senses |= sense == SENSE_NOT && crypt_says(term->tokens, 0, "ISNT ARENT") ? SENSE(IS) : 0;
  c->asks |= sense == SENSE_ASK || sense == SENSE_HOW_MANY;
  c->senses |= UINT64_C(1) << sense;
}

static bool ends_clause(const prose *p, const prose_clause *c) {
  crypt_sense sense = prose_sense_at(p, p->at), next = prose_sense_at(p, p->at + 1);
  if (sense == SENSE_NOT && c->asks && p->terms.items + p->at > c->first &&
      crypt_says(p->terms.items[p->at].tokens, 0, "WITHOUT"))
    return true;
  if (sense == SENSE_OR)
    return next == SENSE_LEADING || next == SENSE_SHARED;
  if (p->terms.items + p->at > c->first && p->at < p->terms.count &&
      p->terms.items[p->at - 1].sense == SENSE_ASK &&
      p->terms.items[p->at - 1].tokens.items->sign == SIGN_FORMULA)
    return true;
  bool commands = sense == SENSE_ASK && !crypt_says(p->terms.items[p->at].tokens, 0, "WHAT WHICH");
  if (commands && c->stray && !c->subjects.count && !c->asks && !c->denied)
    return true; // "the aim is to find"
  // A question may follow a formula with no comma, and a formula's own words end with it.
  if (c->senses & (SENSE(FORMULA) | SENSE(HINT)) &&
      (sense == SENSE_ASK || sense == SENSE_HOW_MANY) && !c->subjects.count)
    return true;
  return crypt_parts_clauses(sense);
}

prose_clause prose_scan_clause(prose *p) {
  prose_clause c = {.first = &p->terms.items[p->at], .asks = p->awaits_value};
  vec_reserve(p->task, &c.claims, 1); // so that its end can be pointed at
  while (!ends_clause(p, &c)) {
    task_poll(p->task);
    if (!scan_claim(p, &c) && !scan_subjects(p, &c))
      scan_word(p, &c);
  }
  c.end = &p->terms.items[p->at];

  // "The answer is A + B" may say what to give, and not what the result equals.
  if (c.of_result && c.claims.count && crypt_says(c.first->tokens, 0, "ANSWER FINAL") &&
      c.claims.items->term->sense != SENSE_NUMERAL && !strcmp(c.claims.items->shape, "a=b"))
    mark_stray(&c, c.first);

  // "then A + B is" and "A + B?" ask with no word that does.
  bool breaks_off =
      c.end > c.first && (c.end[-1].sense == SENSE_IS || c.end[-1].sense == SENSE_ADD_UP);
  crypt_run all = p->sentence->tokens;
  for (size_t i = breaks_off ? (size_t)(c.end[-1].tokens.items - all.items) + c.end[-1].tokens.count
                             : all.count;
       breaks_off && i < all.count; i++)
    breaks_off = all.items[i].sign != SIGN_WORD || crypt_means(all, i, SENSE_ARTICLE) ||
                 crypt_says(all, i, "RESPECTIVELY");
  bool is_last = true;
  for (size_t i = p->at; is_last && i < p->terms.count; i++)
    is_last = p->terms.items[i].sense == SENSE_AND;
  c.asks |= c.subjects.count && !c.claims.count && is_last &&
            (breaks_off || (p->sentence->question && !p->has_asked));
  if (c.overall &&
      (!c.asks || c.subjects.count != 1 || c.extreme || c.denied || c.senses & SENSE(HOW_MANY)))
    mark_stray(&c, c.overall);
  return c;
}
