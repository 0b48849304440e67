// The values that a sentence speaks of, as formulas. Articles and "of" are gone by now.
//
//   values = value ("and" value)*
//   value  = noun* mention | result | function values | ("sum" | "product") gathered
//          | place value | "digit" value | "remainder" mention | "unused"

#include "frontends/cryptarithm/read/prose.h"

#include <stdlib.h>
#include <string.h>

static bool accept(prose *p, uint64_t senses) {
  bool found = p->at < p->terms.count && prose_is_among(p->terms.items[p->at].sense, senses);
  p->at += found;
  return found;
}

static crypt_run constant(const prose *p, int value, span where) {
  return crypt_run_of(p->task, crypt_number_token(p->task, value, where));
}

crypt_run prose_numeral(const prose *p, const prose_term *term) {
  if (crypt_is_number(term->tokens.items))
    return crypt_slice(term->tokens, 0, 1);
  return constant(p, (int)strtol(term->name, NULL, 10), term->tokens.items->where);
}

crypt_run prose_join(const prose *p, const prose_values *values, crypt_sign sign) {
  crypt_tokens out = {0};
  for (size_t i = 0; i < values->count; i++) {
    crypt_run value = values->items[i];
    span where = value.items->where;
    if (i > 0)
      vec_push(p->task, &out, crypt_sign_token(sign, where));
    bool bracketed = value.count > 1 && values->count > 1;
    crypt_append(p->task, &out, bracketed ? crypt_fill(p->task, "(a)", &value, where) : value);
  }
  return crypt_all(&out);
}

static crypt_run place_of(const prose *p, crypt_run word, size_t i) {
  return crypt_run_of(p->task, crypt_part_token(p->task, word.items->word, i, 1));
}

const crypt_formula *prose_arithmetic(const prose *p) {
  const crypt_formula *main = NULL;
  for (size_t i = 0; i < p->formula_count; i++) {
    const crypt_formula *f = &p->reading->formulas.items[i];
    if (!crypt_has_sign(f->tokens, SIGN_PLUS, SIGN_POWER))
      continue;
    if (main && (!f->figure || f->figure != main->figure))
      return NULL;
    main = f;
  }
  return main;
}

// The word that the arithmetic comes to, if the term is a name for it.
static crypt_run result_named(const prose *p, const prose_term *term) {
  const crypt_formula *main = prose_arithmetic(p);
  if (!main || main->tokens.count < 5)
    return (crypt_run){0};
  crypt_run all = main->tokens;
  bool quotient = crypt_says(term->tokens, 0, "QUOTIENT");
  if (main->figure && main->figure->division) {
    const crypt_word *word = main->figure->rows.items->word;
    return quotient ? crypt_run_of(p->task, crypt_piece_token(p->task, word, 0, word->length))
                    : (crypt_run){0};
  }
  crypt_sign sign = term->sense == SENSE_PRODUCT      ? SIGN_TIMES
                    : term->sense == SENSE_DIFFERENCE ? SIGN_MINUS
                    : quotient                        ? SIGN_DIVIDE
                                                      : SIGN_PLUS;
  bool fits = (term->sense == SENSE_RESULT && !quotient) ||
              (crypt_has_sign(all, sign, sign) &&
               (sign == SIGN_PLUS || !crypt_has_sign(all, SIGN_PLUS, SIGN_PLUS)));
  size_t at = all.items[all.count - 2].sign == SIGN_EQUAL ? all.count - 1 : 0;
  if (!fits || (at == 0 && all.items[1].sign != SIGN_EQUAL))
    return (crypt_run){0};
  return crypt_slice(all, at, at + 1);
}

static bool read_one(prose *p, crypt_run *out) {
  prose_values values = {0};
  if (!prose_read_value(p, &values) || values.count != 1)
    return false;
  *out = *values.items;
  return true;
}

static bool add_places_of(const prose *p, crypt_run word, prose_values *out) {
  for (size_t i = 0; word.count == 1 && i < word.items->word->length; i++)
    vec_push(p->task, out, place_of(p, word, i));
  return word.count == 1;
}

static bool add_places(prose *p, prose_values *out) {
  crypt_run word;
  return read_one(p, &word) && add_places_of(p, word, out);
}

static bool has_given_digits(const prose *p) {
  for (size_t f = 0; f < p->formula_count; f++) {
    crypt_run tokens = p->reading->formulas.items[f].tokens;
    for (size_t i = 0; tokens.count > 3 && i < tokens.count; i++)
      if (tokens.items[i].shape & SHAPE_DIGIT)
        return true;
  }
  return false;
}

// gathered = "digit" value | "each"? ("letter" | "blank") | values
static bool read_gathered(prose *p, prose_values *out) {
  size_t first = p->at;
  while (accept(p, SENSE(EACH) | SENSE(SOME) | SENSE(DIGIT) | SENSE(LETTER) | SENSE(BLANK) |
                       SENSE(IS) | SENSE(USE)))
    if (prose_sense_at(p, p->at) == SENSE_IS && prose_sense_at(p, p->at + 1) != SENSE_LETTER &&
        prose_sense_at(p, p->at + 1) != SENSE_MENTION)
      break;
  const prose_clause nouns = {&p->terms.items[first], &p->terms.items[p->at], .senses = 0};
  const prose_term *verb = prose_find(&nouns, SENSE(IS));
  if (verb && crypt_says(verb->tokens, 0, "IS ARE BE EQUALS"))
    p->at = (size_t)(verb - p->terms.items);
  bool blanks = prose_find(&nouns, SENSE(BLANK)), letters = prose_find(&nouns, SENSE(LETTER));
  prose_values named = {0};
  if (prose_read_values(p, &named)) {
    bool of_places = letters || prose_find(&nouns, SENSE(DIGIT));
    for (size_t i = 0; i < named.count; i++) {
      if (!of_places)
        vec_push(p->task, out, named.items[i]);
      else if (!add_places_of(p, named.items[i], out))
        return false;
    }
    return !blanks;
  }
  const prose_term *count = prose_find(&nouns, SENSE(SOME));
  if (count && strtoul(count->name, NULL, 10) != (blanks ? p->blanks.count : p->letters.count))
    return false;
  letters |= (count || prose_find(&nouns, SENSE(USE))) && !has_given_digits(p) && !p->blanks.count;
  const prose_values *all = blanks && p->blanks.count ? &p->blanks : &p->letters;
  for (size_t i = 0; (blanks || letters) && i < all->count; i++)
    vec_push(p->task, out, all->items[i]);
  return out->count > 0 && !(blanks && p->blanks.count && p->letters.count);
}

// Whether the words after "the sum" say what is summed, as "of the distinct digits" does.
static bool names_parts(const prose *p) {
  const uint64_t adjectives = SENSE(DIFFERENT) | SENSE(SAME) | SENSE(SHARED) | SENSE(USE) |
                              SENSE(PROPERTY) | SENSE(EXTREME) | SENSE(LEADING) | SENSE(PLACE);
  crypt_sense next = prose_sense_at(p, p->at);
  return prose_is_among(next, PROSE_NOUNS | SENSE(EACH) | SENSE(BLANK) | SENSE(SOME)) ||
         (next == SENSE_SOLUTION && !p->terms.items[p->at].inside) ||
         (prose_is_among(next, adjectives) && p->terms.items[p->at].loose);
}

// "Find A and B. What is their sum?"
static bool is_of_what_was_asked(const prose *p, const prose_term *term) {
  crypt_run all = p->sentence->tokens;
  const prose_clause before = {p->terms.items, term, .senses = 0};
  return crypt_says(all, (size_t)(term->tokens.items - all.items) - 1, "THEIR") &&
         (p->reading->asks.count || prose_find(&before, SENSE(MENTION)));
}

static bool read_gathering(prose *p, const prose_term *term, bool of_digits, crypt_run *out) {
  prose_values parts = {0};
  size_t first = p->at;
  if (!(of_digits ? add_places(p, &parts) : read_gathered(p, &parts))) {
    p->at = first;
    *out = result_named(p, term);
    return out->count && !of_digits && !is_of_what_was_asked(p, term) && !names_parts(p) &&
           !crypt_says(term->tokens, 0, "ADD");
  }
  // "The sum of all possible values of A + B" is over the solutions.
  for (const crypt_token *token = term->tokens.items;
       token < p->terms.items[p->at - 1].tokens.items; token++)
    if (crypt_is_one_of(token, parts.count == 1 ? "POSSIBLE VALUES ALL" : "POSSIBLE"))
      return false;
  if (term->sense != SENSE_DIFFERENCE)
    *out = prose_join(p, &parts, term->sense == SENSE_SUM ? SIGN_PLUS : SIGN_TIMES);
  else if (parts.count == 1)
    *out = *parts.items;
  bool is_one_word = parts.count == 1 && parts.items->count == 1;
  return out->count && (!is_one_word || (!term[1].loose && !crypt_is_single(parts.items->items)));
}

bool prose_take_last_place(const prose *p, crypt_run *value) {
  span where = value->items->where;
  if (crypt_has_sign(*value, SIGN_MINUS, SIGN_MINUS) ||
      crypt_has_sign(*value, SIGN_DIVIDE, SIGN_DIVIDE))
    return false;
  *value =
      value->count == 1
          ? place_of(p, *value, value->items->word->length - 1)
          : crypt_fill(p->task, "a%b",
                       (crypt_run[]){*value, constant(p, p->reading->rules.base, where)}, where);
  return true;
}

// "tens digit of", "first letter of"
static bool read_place(prose *p, const prose_term *term, crypt_run *out) {
  static const char *const ordinals[] = {"SECOND", "THIRD", "FOURTH", "FIFTH", "SIXTH"};
  crypt_run word;
  if (term->sense != SENSE_PLACE && !accept(p, SENSE(DIGIT) | SENSE(LETTER)))
    return false;
  size_t index = strtoul(term->name, NULL, 10);
  for (size_t i = 0; i < COUNT_OF(ordinals); i++)
    index = crypt_says(term->tokens, 0, ordinals[i]) ? i + 1 : index;
  if (!read_one(p, &word))
    return false;
  *out = word;
  if (term->sense == SENSE_PLACE && index == 0)
    return prose_take_last_place(p, out);
  if (word.count > 1 || index >= word.items->word->length || crypt_is_single(word.items))
    return false;
  *out =
      place_of(p, word, term->sense == SENSE_PLACE ? word.items->word->length - 1 - index : index);
  return true;
}

// With one letter fewer than there are digits, the digits' total shows which is left.
static bool read_unused(const prose *p, span where, crypt_run *out) {
  const crypt_rules *rules = &p->reading->rules;
  if (has_given_digits(p) || p->letters.count + 1 != (size_t)rules->base || p->blanks.count ||
      rules->shared_digits)
    return false;
  crypt_run operands[] = {constant(p, rules->base * (rules->base - 1) / 2, where),
                          prose_join(p, &p->letters, SIGN_PLUS)};
  *out = crypt_fill(p->task, "a-b", operands, where);
  return true;
}

static bool read_remainder(prose *p, crypt_run *out) {
  if (!read_one(p, out) || out->count != 3 || out->items[1].sign != SIGN_DIVIDE)
    return false;
  crypt_run operands[] = {crypt_slice(*out, 0, 1), crypt_slice(*out, 2, 3)};
  *out = crypt_fill(p->task, "a%b", operands, out->items->where);
  return true;
}

static crypt_run without_brackets(crypt_run run) {
  bool wrapped = run.count > 2 && run.items->sign == SIGN_OPEN &&
                 run.items[run.count - 1].sign == SIGN_CLOSE &&
                 !crypt_has_sign(crypt_slice(run, 1, run.count - 1), SIGN_OPEN, SIGN_CLOSE);
  return wrapped ? crypt_slice(run, 1, run.count - 1) : run;
}

// A function takes two values if its formula has a b.
static bool read_function(prose *p, const prose_term *term, crypt_run *out) {
  prose_values operands = {0};
  bool of_two = strchr(term->name, 'b');
  if (!(of_two ? prose_read_values : prose_read_value)(p, &operands) ||
      operands.count != (of_two ? 2 : 1))
    return false;
  size_t length = operands.items->count;
  if (!of_two && length > 1 && term[1].sense == SENSE_MENTION && term[1].tokens.count == length)
    return false; // "twice A + B"
  *out = crypt_fill(p->task, term->name, operands.items, term->tokens.items->where);
  return true;
}

static bool read_single(prose *p, crypt_run *out) {
  const prose_term *term = &p->terms.items[p->at++];
  span where = term->tokens.items->where;
  switch (term->sense) {
  case SENSE_MENTION:
    *out = without_brackets(term->tokens);
    return true;
  case SENSE_RESULT:
    if (prose_sense_at(p, p->at) == SENSE_MENTION)
      return read_one(p, out) &&
             !(out->count == 1 && term[1].loose && crypt_says(term->tokens, 0, "QUOTIENT"));
    *out = result_named(p, term);
    return out->count;
  case SENSE_SUM:
  case SENSE_PRODUCT:
  case SENSE_DIFFERENCE:
    return read_gathering(p, term, false, out);
  case SENSE_FUNCTION:
    return read_function(p, term, out);
  case SENSE_PLACE:
  case SENSE_LEADING:
  case SENSE_ORDINAL:
    return read_place(p, term, out);
  case SENSE_REMAINDER:
    return read_remainder(p, out);
  case SENSE_UNUSED:
    return read_unused(p, where, out);
  default:
    return false;
  }
}

static bool read_value(prose *p, prose_values *out) {
  const prose_term *term = &p->terms.items[p->at], *next = term + 1;
  crypt_sense second = prose_sense_at(p, p->at + 1);
  crypt_run value = {0};
  if (term->sense == SENSE_DIGIT && second == SENSE_SUM && !next->loose) {
    p->at += 2;
    if (!read_gathering(p, next, true, &value))
      return false;
  } else if (prose_is_among(term->sense, PROSE_NOUNS)) {
    p->at++;
    bool of_word = term->sense != SENSE_NUMBER && p->at < p->terms.count && next->loose &&
                   !(second == SENSE_MENTION && crypt_is_single(next->tokens.items));
    if (of_word)
      return crypt_says(term->tokens, 0, "DIGITS LETTERS") &&
             (second == SENSE_MENTION || !next->inside) && add_places(p, out);
    if (!prose_is_among(second, PROSE_NOUNS | SENSE(MENTION)) || !read_one(p, &value))
      return false;
  } else if (!read_single(p, &value)) {
    return false;
  }
  vec_push(p->task, out, value);
  return true;
}

bool prose_read_value(prose *p, prose_values *out) {
  enum { DEPTH_MAX = 5 };
  size_t first = p->at, count = out->count;
  if (first >= p->terms.count || p->depth == DEPTH_MAX)
    return false;
  task_poll(p->task);
  p->depth++;
  bool found = read_value(p, out);
  p->depth--;
  if (!found) {
    p->at = first;
    out->count = count;
  }
  return found;
}

// In "in SEND, E is 5" the comma is in no list.
bool prose_read_values(prose *p, prose_values *out) {
  size_t first = p->at;
  if (!prose_read_value(p, out))
    return false;
  for (;;) {
    size_t end = p->at;
    bool comma = true;
    for (; p->at < p->terms.count && (p->terms.items[p->at].sense == SENSE_AND ||
                                      crypt_says(p->terms.items[p->at].tokens, 0, "NOR"));
         p->at++)
      comma &= !crypt_says(p->terms.items[p->at].tokens, 0, "AND NOR");
    bool apart = p->at == end || p->at == p->terms.count || p->terms.items[p->at].inside ||
                 (comma && ((p->terms.items[first].inside &&
                             !crypt_is_single(p->terms.items[end - 1].tokens.items)) ||
                            p->terms.items[end].tokens.items->sign != SIGN_COMMA));
    if (!apart && p->depth > 0 && p->terms.items[p->at].sense == SENSE_NUMERAL) {
      vec_push(p->task, out, prose_numeral(p, &p->terms.items[p->at++]));
    } else if (apart || !prose_read_value(p, out)) {
      p->at = end;
      return true;
    }
  }
}
