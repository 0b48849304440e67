// From the tokens of a sentence to its terms: the phrases of the lexicon, numbers, and what it
// mentions of the puzzle. Words that say nothing are dropped here.

#include "frontends/cryptarithm/read/prose.h"

#include <stdlib.h>
#include <string.h>

typedef struct lexer {
  prose *prose;
  crypt_run line;
  bool cased;  // the sentence has small letters, so that capitals stand out
  bool asking; // a word that asks has gone before
} lexer;

// The puzzle's own words

static bool is_named(const prose *p, const char *text) {
  return intern_find(p->names, text, strlen(text)) != INTERN_ABSENT;
}

static void learn_word(prose *p, const crypt_word *word, intern *seen) {
  intern_add(p->names, word->text, strlen(word->text));
  for (size_t i = 0; i < word->length; i++) {
    task_poll(p->task);
    const crypt_place *place = &word->places[i];
    bool blank = *place->text == '?';
    size_t count = intern_count(seen);
    if (place->digit >= 0 || (blank ? intern_add(seen, (const void *)&place, sizeof(void *))
                                    : intern_add(seen, place->text, strlen(place->text))) < count)
      continue;
    intern_add(p->names, place->text, strlen(place->text));
    crypt_token piece = crypt_piece_token(p->task, word, i, 1);
    vec_push(p->task, blank ? &p->blanks : &p->letters, crypt_run_of(p->task, piece));
  }
}

void prose_learn_names(prose *p) {
  p->names = intern_new(p->task);
  p->formula_count = p->reading->formulas.count;
  intern *seen = intern_new(p->task);
  for (size_t i = 0; i < p->formula_count; i++) {
    crypt_run formula = p->reading->formulas.items[i].tokens;
    for (const crypt_token *token = formula.items; token < vec_end(&formula); token++) {
      if (token->sign != SIGN_WORD || crypt_is_number(token))
        continue;
      learn_word(p, token->word, seen);
      p->shape |= token->shape & SHAPE_LETTER;
    }
  }
}

static bool has_only_known_letters(const prose *p, const crypt_word *word) {
  for (size_t i = 0; p->formula_count && i < word->length; i++)
    if (word->places[i].digit < 0 && !is_named(p, word->places[i].text))
      return false;
  return true;
}

static bool is_hyphen(crypt_run line, size_t i) {
  return crypt_sign_at(line, i) == SIGN_MINUS && i > 0 && i + 1 < line.count &&
         !line.items[i].gap && !line.items[i + 1].gap &&
         (line.items[i - 1].shape | line.items[i + 1].shape) & SHAPE_LETTER;
}

// Whether the word at `i` could be a noun, since no noun follows it.
static bool stands_alone(crypt_run line, size_t i) {
  if (is_hyphen(line, i + 1) && line.items[i + 2].shape & SHAPE_LOWER &&
      crypt_says(line, i + 2, "DIGIT LETTER TO"))
    return false;
  if (crypt_says(line, i + 1, "MUST CANNOT CAN MAY COULD WILL"))
    return !crypt_says(line, i, "I") || crypt_says(line, i + 2, "BE EQUAL");
  return crypt_sign_at(line, i + 1) != SIGN_WORD ||
         (crypt_says(line, i, "A") && crypt_says(line, i + 1, "EVEN ODD")) ||
         crypt_means(line, i + 1, SENSE_IS) ||
         crypt_says(line, i + 1, "AND OR NOR NOT ISNT IF WHEN WHERE GIVEN IN SUCH SO AS HAS FOR");
}

// A word that is also English, such as A or ALL, is the puzzle's by its case or by standing alone.
static bool is_mention(const lexer *l, size_t i) {
  const prose *p = l->prose;
  const crypt_token *token = &l->line.items[i];
  unsigned shape = token->shape & SHAPE_LETTER;
  if (token->sign != SIGN_WORD || !shape || (!p->formula_count && shape != SHAPE_UPPER))
    return false;
  bool named = is_named(p, token->word->text), known = has_only_known_letters(p, token->word);
  bool english = crypt_is_english(token), alone = stands_alone(l->line, i);
  bool stands_out = shape == SHAPE_UPPER && l->cased;
  if (shape == SHAPE_PICTURE)
    return known;
  if (crypt_is_single(token) && i > 0 && crypt_means(l->line, i - 1, SENSE_HEADING) && !l->asking)
    return false;
  if (i > 1 && crypt_says(l->line, i - 1, "IS") && crypt_is_single(token - 2) &&
      crypt_number_of(token) && !crypt_is_binary(crypt_sign_at(l->line, i - 3)) && !stands_out)
    return false; // "N IS TWO", since no letter equals a longer word
  if (named && !crypt_is_single(token) &&
      (crypt_sign_at(l->line, i + 1) == SIGN_EQUAL || crypt_sign_at(l->line, i - 1) == SIGN_EQUAL))
    return true;
  if (crypt_is_single(token) && english)
    return known && (alone || (stands_out && i > 0 && l->asking && !crypt_says(l->line, i, "I")));
  if (crypt_is_single(token))
    return known || l->asking;
  if (stands_out)
    return named || (english ? known && alone && (l->asking || !p->formula_count)
                             : known || (l->asking && alone));
  if (english)
    return named && alone &&
           (shape == p->shape ? i > 0 || shape == SHAPE_UPPER
                              : l->asking && crypt_says(l->line, i - 1, "FIND OF") &&
                                    crypt_sign_at(l->line, i + 1) != SIGN_WORD) &&
           !crypt_says(l->line, i, "AND IS");
  if (l->asking)
    return named || (known && alone && shape == p->shape);
  return shape == p->shape && (named || (known && shape != SHAPE_LOWER));
}

// The end of the expression over the puzzle's words that starts at `i`; else `i`.
static size_t mention_end(const lexer *l, size_t i) {
  crypt_run line = l->line;
  if (!crypt_starts_operand(line, i))
    return i;
  size_t end = i;
  bool any = false;
  for (size_t k = i;
       crypt_continues_formula(line, i, k) && !crypt_is_comparison(line.items[k].sign); k++) {
    const crypt_token *token = &line.items[k];
    bool added = k > i && (token[-1].sign == SIGN_PLUS || token[-1].sign == SIGN_TIMES);
    bool mention = is_mention(l, k) || (added && token->shape & SHAPE_LETTER);
    if (!mention && token->shape & SHAPE_LETTER && crypt_sign_at(line, k + 1) != SIGN_PLUS &&
        (!crypt_is_single(token) || k == i))
      break;
    any |= mention;
    end = crypt_ends_operand(line, k) ? k + 1 : end;
    if (!any && k > i + 8)
      break;
  }
  return any ? end : i;
}

// Terms

static const char *number_at(crypt_run line, size_t i) {
  return i < line.count ? crypt_number_of(&line.items[i]) : NULL;
}

// A number may count the noun after it, give a length, or start a range.
static prose_term numeral_at(const lexer *l, size_t i) {
  crypt_run line = l->line;
  prose_term term = {SENSE_NUMERAL, number_at(line, i), .tokens = crypt_slice(line, i, i + 1)};
  size_t next = i + 1 + is_hyphen(line, i + 1);
  crypt_sign sign = crypt_sign_at(line, next);
  if (number_at(line, next + 1) &&
      (sign == SIGN_MINUS || sign == SIGN_RULE ||
       crypt_says(line, next, crypt_says(line, i - 1, "BETWEEN") ? "AND TO" : "TO THROUGH"))) {
    term.sense = SENSE_RANGE;
    term.tokens.count = next + 2 - i;
    return term;
  }
  if (!strcmp(term.name, "0"))
    return term;
  const crypt_word *word = line.items[i].word;
  bool owns = *word->places[word->length - 1].text == 'S'; // "TWO's digit sum"
  if (crypt_says(line, next, "DIGIT LETTER FIGURE") && strcmp(term.name, "1") != 0 && !owns) {
    term.sense = SENSE_LENGTH;
    term.tokens.count = next + 1 - i;
    return term;
  }
  crypt_sense noun = crypt_phrase_at(line, next).sense;
  crypt_sense before = prose_sense_at(l->prose, l->prose->terms.count - 1);
  bool is_pronoun = crypt_says(line, i, "ONE") && noun != SENSE_RELATION &&
                    !prose_is_among(before, SENSE(IS) | SENSE(RELATION) | SENSE(NOT) | SENSE(OR));
  bool counts = !crypt_is_number(&line.items[i]) && sign == SIGN_WORD &&
                (crypt_says(line, next, "WAY") ||
                 (before != SENSE_IS && (noun == SENSE_FILLER || noun == SENSE_HEADING) &&
                  !crypt_says(line, next, "FOR")));
  if (is_pronoun || counts || (noun >= SENSE_DIGIT && noun <= SENSE_DIFFERENT) ||
      noun == SENSE_PROPERTY || (number_at(line, next) && !crypt_is_number(&line.items[i])))
    term.sense = SENSE_SOME;
  return term;
}

static crypt_sense sense_of_sign(const lexer *l, size_t i) {
  const crypt_token *token = &l->line.items[i];
  bool at_edge = i == 0 || i + 1 == l->line.count;
  if (token->sign == SIGN_FORMULA)
    return token->shape & SHAPE_DIGIT ? SENSE_HINT : SENSE_FORMULA;
  if (token->shape & (SHAPE_STAR | SHAPE_DOT | SHAPE_WILDCARD) && l->prose->blanks.count && i > 0)
    return SENSE_BLANK;
  if (is_hyphen(l->line, i) || token->sign == SIGN_RULE || token->sign == SIGN_OPEN ||
      token->sign == SIGN_CLOSE ||
      (at_edge && (token->sign == SIGN_MINUS || token->sign == SIGN_FACTORIAL ||
                   token->shape & (SHAPE_STAR | SHAPE_DOT))))
    return SENSE_ARTICLE;
  if (token->sign == SIGN_EQUAL)
    return SENSE_IS;
  const char *text = token->where.source->text + token->where.offset;
  if (!strncmp(text, "∈", strlen("∈")))
    return SENSE_USE;
  if (*text == '{' || *text == '}' ||
      (*text == '(' && l->asking && i + 2 < l->line.count && crypt_is_single(token + 1) &&
       token[2].sign == SIGN_COMMA &&
       prose_sense_at(l->prose, l->prose->terms.count - 1) != SENSE_MENTION))
    return SENSE_ARTICLE;
  if (token->sign == SIGN_COLON && l->asking)
    return SENSE_FILLER;
  if (token->sign >= SIGN_BAR && token->sign <= SIGN_SEMICOLON)
    return SENSE_AND;
  if (token->sign == SIGN_MINUS && token->gap && token[1].gap &&
      (token[-1].shape | token[1].shape) & SHAPE_LOWER)
    return SENSE_AND;
  return SENSE_UNKNOWN;
}

// Whether the rest of the sentence only names a value, as "the number MORE" does.
static bool names_only_a_value(const lexer *l, size_t i) {
  while (mention_end(l, i) == i) {
    crypt_phrase phrase = crypt_phrase_at(l->line, i);
    if (phrase.sense != SENSE_ARTICLE && phrase.sense != SENSE_NUMBER)
      return false;
    i += phrase.length;
  }
  return crypt_find_sign(l->line, mention_end(l, i), SIGN_WORD) == l->line.count;
}

// A few words have two senses, which their neighbours tell apart.
static crypt_sense sense_here(const lexer *l, size_t i, crypt_phrase phrase) {
  const uint64_t nouns = SENSE(DIGIT) | SENSE(LETTER) | SENSE(NUMBER);
  crypt_run line = l->line;
  size_t count = l->prose->terms.count, next = i + phrase.length;
  crypt_sense before = prose_sense_at(l->prose, count - 1);
  if (phrase.sense == SENSE_BESIDE &&
      prose_is_among(before, nouns | SENSE(IS) | SENSE(NOT) | SENSE(ASK)) &&
      (number_at(line, next) || mention_end(l, next) > next))
    return SENSE_WEIGHTY;
  if (phrase.sense == SENSE_IS && crypt_says(line, i, "MEAN") && crypt_says(line, i - 1, "THE"))
    return SENSE_WEIGHTY;
  if (phrase.sense == SENSE_SAME && crypt_says(line, i, "EQUAL") && before != SENSE_IS &&
      !prose_is_among(crypt_phrase_at(line, next).sense, nouns))
    return SENSE_IS;
  if (crypt_says(line, i, "THAT") && before == SENSE_UNKNOWN &&
      prose_sense_at(l->prose, count - 2) != SENSE_NOT && !l->asking &&
      mention_end(l, next) == next &&
      !(next < line.count && line.items[next].sign == SIGN_FORMULA && line.items[next].shape))
    return SENSE_WHERE;
  if (i == 0 && crypt_says(line, i, "GET NAME OBTAIN SHOW SUBMIT WRITE") &&
      names_only_a_value(l, 1))
    return SENSE_ASK;
  if (phrase.sense == SENSE_EXTREME && before == SENSE_NUMERAL)
    return SENSE_HEADING; // "10 min"
  if (phrase.sense == SENSE_SUM && number_at(line, next) &&
      crypt_says(line, next + 1, "MARK MARKS POINT POINTS"))
    return SENSE_HEADING; // "total 2 marks"
  if (crypt_says(line, i, "WITH") && before == SENSE_MENTION &&
      prose_sense_at(l->prose, count - 2) == SENSE_SOLVE && number_at(line, next))
    return SENSE_ARTICLE;
  bool is_relative =
      count > 0 && (!crypt_parts_clauses(before)
                        ? before != SENSE_FORMULA && before != SENSE_HINT && before != SENSE_ASK &&
                              before != SENSE_IS
                        : !l->prose->sentence->question && crypt_says(line, next, "IS ARE I WE"));
  if (phrase.sense == SENSE_ASK && phrase.length == 1 && crypt_says(line, i, "WHICH") &&
      is_relative)
    return SENSE_FILLER;
  return phrase.sense;
}

// A phrase stops short of a word of the puzzle, so that "find OUT" asks for OUT.
static crypt_phrase phrase_here(const lexer *l, size_t i) {
  crypt_phrase phrase = crypt_phrase_at(l->line, i);
  for (size_t k = i + 1; k < i + phrase.length; k++)
    if (is_mention(l, k) && !crypt_is_single(&l->line.items[k]))
      return crypt_phrase_at(crypt_slice(l->line, 0, k), i);
  return phrase;
}

static prose_term term_at(const lexer *l, size_t i) {
  crypt_run line = l->line;
  size_t end = mention_end(l, i);
  if (end > i)
    return (prose_term){SENSE_MENTION, "", .tokens = crypt_slice(line, i, end)};
  crypt_phrase phrase = phrase_here(l, i);
  if (phrase.length < 2 && number_at(line, i))
    return numeral_at(l, i);
  phrase.sense = sense_here(l, i, phrase);
  if (!phrase.length)
    phrase = (crypt_phrase){phrase.sense == SENSE_ASK ? SENSE_ASK : sense_of_sign(l, i), "", 1};
  return (prose_term){phrase.sense, phrase.name, .tokens = crypt_slice(line, i, i + phrase.length)};
}

void prose_find_terms(prose *p, const crypt_sentence *sentence) {
  lexer l = {p, sentence->tokens, .asking = p->awaits_value};
  p->sentence = sentence;
  p->terms.count = p->at = 0;
  p->has_asked = false;
  for (size_t i = 0; i < l.line.count; i++)
    l.cased |= crypt_is_small_word(&l.line.items[i]);
  bool loose = false, inside = false;
  for (size_t i = 0; i < l.line.count;) {
    task_poll(p->task);
    prose_term term = term_at(&l, i);
    const crypt_token *token = &l.line.items[i];
    i += term.tokens.count;
    if (token->sign == SIGN_FORMULA && token->asked) {
      i += token->asked;
      if (!p->reading->only_questions) {
        crypt_run asked = crypt_slice(l.line, i - token->asked, i);
        vec_push(p->task, &p->terms, (prose_term){SENSE_MENTION, "", asked, loose, inside});
        term.sense = SENSE_ASK;
      }
    }
    l.asking |=
        term.sense == SENSE_ASK || term.sense == SENSE_HOW_MANY || term.sense == SENSE_OPTIMISE;
    bool idle = term.sense >= SENSE_ARTICLE && term.sense <= SENSE_BESIDE;
    term.loose = loose;
    term.inside = inside;
    loose = idle && (loose || term.sense != SENSE_ARTICLE);
    inside = idle && (inside || term.sense == SENSE_IN);
    if (!idle)
      vec_push(p->task, &p->terms, term);
  }
}
