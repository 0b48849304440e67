// Clauses that tell: hints about the letters that they name, and rules about digits in general.
// Most of the rules that people print are the usual ones, and change nothing.

#include "frontends/cryptarithm/read/prose.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { STATED_MAX = 200 }; // subjects or objects of one claim

static const uint64_t SHARING = SENSE(SAME) | SENSE(SHARED) | SENSE(NEED_NOT);

static bool has(const prose_clause *c, uint64_t senses) {
  return c->senses & senses;
}

static long object_value(const prose_claim *claim, size_t i) {
  crypt_run object = claim->objects.items[i];
  return object.count == 1 && crypt_is_number(object.items)
             ? strtol(object.items->word->text, NULL, 10)
             : -1;
}

static bool is_equality(const prose_claim *claim) {
  return !strcmp(claim->shape, "a=b");
}

static bool are_letters(const prose_values *values) {
  for (size_t i = 0; i < values->count; i++)
    if (values->items[i].count > 1 || !crypt_is_single(values->items[i].items))
      return false;
  return true;
}

// Claims

static const char *denial_of(task *t, const char *shape) {
  static const char signs[] = "=#<>[]", opposites[] = "#=][><";
  char *denial = text_copy(t, shape, strlen(shape));
  char *sign = strpbrk(denial, signs);
  *sign = opposites[strchr(signs, *sign) - signs];
  return denial;
}

static void add_formula(const prose *p, const char *shape, const crypt_run *operands) {
  crypt_run tokens = crypt_fill(p->task, shape, operands, operands->items->where);
  vec_push(p->task, &p->reading->formulas, (crypt_formula){.tokens = tokens});
}

static void state(const prose *p, const prose_claim *claim, bool denied, crypt_run subject) {
  const char *shape = denied ? denial_of(p->task, claim->shape) : claim->shape;
  const prose_values *objects = &claim->objects;
  if (claim->term->sense == SENSE_RANGE) {
    add_formula(p, shape, (crypt_run[]){subject, objects->items[0], objects->items[1]});
  } else if (objects->count > 1 && !strcmp(shape, "a=b")) {
    prose_values factors = {0};
    for (size_t i = 0; i < objects->count; i++)
      vec_push(p->task, &factors,
               crypt_fill(p->task, "a-b", (crypt_run[]){subject, objects->items[i]},
                          subject.items->where));
    add_formula(p, "a=0", (crypt_run[]){prose_join(p, &factors, SIGN_TIMES)});
  } else {
    for (size_t i = 0; i < objects->count || i == 0; i++)
      add_formula(p, shape, (crypt_run[]){subject, objects->count ? objects->items[i] : subject});
  }
}

static bool can_state(const prose *p, const prose_clause *c, const prose_claim *claim,
                      const prose_values *subjects) {
  if (claim->term->sense == SENSE_RANGE)
    return !c->denied && object_value(claim, 0) < object_value(claim, 1);
  if (*claim->shape == '(') // the primes among decimal digits
    return are_letters(subjects) && p->reading->rules.base == 10;
  if (claim->objects.count > 1 && !is_equality(claim))
    return !strcmp(claim->shape, "a#b") && !c->denied;
  return claim->objects.count <= STATED_MAX;
}

static bool state_claims(const prose *p, const prose_clause *c, const prose_values *subjects) {
  bool is_possibility = has(c, SENSE(MAY)) && !c->denied && !has(c, SENSE(MUST));
  if (c->partial || (c->denied && c->claims.count > 1) || subjects->count > STATED_MAX ||
      has(c, SENSE(NEED_NOT) | SENSE(ORDINAL) | SENSE(LEADING) | SENSE(SOLUTION) | SENSE(RESULT) |
                 SENSE(SUM) | SENSE(PRODUCT) | SENSE(DIFFERENCE)))
    return false;
  for (const prose_claim *claim = c->claims.items; claim < vec_end(&c->claims); claim++) {
    if (!can_state(p, c, claim, subjects) || (is_possibility && claim->term->sense != SENSE_RANGE))
      return false;
    for (size_t i = 0; i < subjects->count; i++)
      state(p, claim, c->denied, subjects->items[i]);
  }
  return true;
}

// "Digits from 0 to 9" claims nothing.
static void drop_idle_claims(const prose *p, prose_clause *c) {
  size_t kept = 0;
  bool of_digits = are_letters(&c->subjects) && !has(c, SENSE(LEADING) | SENSE(SUM));
  for (size_t i = 0; i < c->claims.count; i++) {
    const prose_claim *claim = &c->claims.items[i];
    bool is_every_digit = claim->term->sense == SENSE_RANGE && of_digits &&
                          object_value(claim, 0) == 0 &&
                          object_value(claim, 1) == p->reading->rules.base - 1;
    bool positive_number = crypt_says(claim->term->tokens, 0, "POSITIVE") && has(c, SENSE(LENGTH));
    if (is_every_digit)
      c->senses |= SENSE(DIGIT);
    else if (!positive_number)
      c->claims.items[kept++] = *claim;
  }
  c->claims.count = kept;
}

// Rules

static size_t count_terms(const prose_clause *c, crypt_sense sense) {
  size_t count = 0;
  for (const prose_term *term = c->first; term < c->end; term++)
    count += term->sense == sense;
  return count;
}

// Wildcards that must all differ are letters, and are given names.
static bool letter_the_blanks(prose *p) {
  enum { FIRST_LETTER = 10 };
  if (p->letters.count || p->blanks.count > CRYPT_GREATEST_BASE - FIRST_LETTER)
    return false;
  for (size_t i = 0; i < p->blanks.count; i++) {
    crypt_word *blank = p->blanks.items[i].items->word;
    blank->text = blank->places->text = crypt_digit_text(FIRST_LETTER + (int)i);
  }
  const crypt_formulas *all = &p->reading->formulas;
  for (const crypt_formula *f = all->items; f < vec_end(all); f++)
    for (const crypt_token *token = f->tokens.items; token < vec_end(&f->tokens); token++)
      if (token->word)
        token->word->text = crypt_word_of(p->task, token->word->places, token->word->length)->text;
  p->letters = p->blanks;
  p->blanks = (prose_values){0};
  return true;
}

static bool read_sharing(prose *p, const prose_clause *c) {
  bool of_blanks = p->blanks.count > 1 && (has(c, SENSE(BLANK)) || !p->letters.count);
  bool freed =
      has(c, SENSE(NEED_NOT)) || (has(c, SENSE(MAY)) && !c->denied && !has(c, SENSE(MUST)));
  if (of_blanks || !p->letters.count)
    return freed || p->blanks.count < 2 ||
           (has(c, SHARING) == c->denied && !has(c, SENSE(LETTER) | SENSE(NUMBER)) &&
            letter_the_blanks(p));
  if (!has(c, SHARING))
    return !c->denied;
  if (c->denied && !has(c, SENSE(NEED_NOT)))
    return c->subjects.count != 1 && (!has(c, SENSE(DIFFERENT)) || count_terms(c, SENSE_SAME) < 2);
  if (!freed)
    return !has(c, SENSE(SHARED) | SENSE(DIFFERENT)) && !c->partial && c->subjects.count < 2 &&
           (count_terms(c, SENSE_SAME) > 1 ||
            (c->first->sense == SENSE_SAME && !has(c, SENSE(IS))) ||
            (has(c, SENSE(EACH)) && has(c, SENSE(LETTER) | SENSE(BLANK) | SENSE(SOLVE))) ||
            c->subjects.count == 1);
  bool is_clear = has(c, SENSE(NEED_NOT)) ? has(c, SENSE(DIFFERENT)) && !has(c, SENSE(SAME))
                  : has(c, SENSE(SHARED))
                      ? has(c, SENSE(DIGIT)) || !has(c, SENSE(LETTER) | SENSE(NUMBER))
                      : count_terms(c, SENSE_SAME) == 1 && c->first->sense != SENSE_SAME;
  p->reading->rules.shared_digits = true;
  return is_clear && (!c->subjects.count || c->subjects.count == p->letters.count);
}

// "No number starts with 0", "leading digits are nonzero", "no word is 0", "0 may be used".
static bool read_about_zero(const prose *p, const prose_clause *c) {
  crypt_rules *rules = &p->reading->rules;
  const prose_claim *claim = c->claims.items;
  bool nonzero = c->claims.count == 1 && !strcmp(claim->shape, "a#0");
  bool zero = c->claims.count == 1 && is_equality(claim) && claim->objects.count == 1 &&
              object_value(claim, 0) == 0;
  bool forbidden = nonzero != c->denied,
       allowed = zero && !c->denied && has(c, SENSE(MAY)) && !has(c, SENSE(MUST));
  if ((!zero && !nonzero) || !(forbidden || allowed) || has(c, SENSE(NEED_NOT)))
    return false;
  if (has(c, SENSE(LEADING))) {
    rules->leading_zeros = allowed;
    return forbidden || !c->subjects.count;
  }
  if (c->subjects.count)
    return false;
  bool of_words = has(c, SENSE(NUMBER)) && !has(c, PROSE_UNKNOWNS | SENSE(EACH) | SENSE(USE));
  rules->forbid_zero_words |= of_words && forbidden;
  return of_words || allowed;
}

// How many digits the clause leaves to choose from.
static size_t digits_offered(const prose_clause *c) {
  const prose_claim *claim = c->claims.items;
  if (!c->claims.count)
    return 0;
  if (claim->term->sense == SENSE_RANGE)
    return (size_t)(object_value(claim, 1) - object_value(claim, 0) + 1);
  return is_equality(claim) ? claim->objects.count : 0;
}

static bool read_about_all(const prose *p, const prose_clause *c) {
  for (size_t i = 0; i < p->sentence->tokens.count; i++) // "your answer is a digit from 1 to 9"
    if (crypt_says(p->sentence->tokens, i, "YOUR") &&
        crypt_says(p->sentence->tokens, i + 1, "ANSWER"))
      return false;
  prose_values all = {0};
  for (size_t i = 0; (!has(c, SENSE(BLANK)) || !p->blanks.count) && i < p->letters.count; i++)
    vec_push(p->task, &all, p->letters.items[i]);
  for (size_t i = 0; (!has(c, SENSE(LETTER)) || !p->letters.count) && i < p->blanks.count; i++)
    vec_push(p->task, &all, p->blanks.items[i]);
  for (const prose_claim *claim = c->claims.items; claim < vec_end(&c->claims); claim++) {
    bool is_range = claim->term->sense == SENSE_RANGE;
    bool excludes = is_equality(claim) && c->denied;
    if (!has(c, PROSE_UNKNOWNS) && !(is_range && has(c, SENSE(NUMBER) | SENSE(USE))) &&
        !(excludes &&
          (has(c, SENSE(USE) | SENSE(MAY)) || claim->term->tokens.items->shape & SHAPE_LETTER)))
      return false;
    for (size_t i = 0; i < claim->objects.count; i++)
      if (object_value(claim, i) < 0 ||
          object_value(claim, i) >= p->reading->rules.base + (claim->term->sense == SENSE_RELATION))
        return false;
    if (is_equality(claim) && !c->denied &&
        (claim->objects.count < 2 ||
         (claim->objects.count < p->letters.count && !has(c, SENSE(MUST)))))
      return false;
    // "There is an even digit" is about one of them.
    const prose_term *noun = prose_find(c, PROSE_UNKNOWNS);
    if (noun && !c->denied && !is_range && !has(c, SENSE(EACH) | SENSE(MUST) | SENSE(DIFFERENT)) &&
        all.count > 1 && crypt_says(noun->tokens, 0, "DIGIT LETTER"))
      return false;
  }
  return state_claims(p, c, &all);
}

// "There is no carry": each column of the sum comes to less than the base.
static bool read_no_carry(const prose *p, const prose_clause *c) {
  const crypt_formula *sum = prose_arithmetic(p);
  uint64_t allowed = SENSE(CARRY) | SENSE(NOT) | SENSE(IS) | SENSE(MAY) | SENSE(MUST) |
                     SENSE(EACH) | SENSE(HEADING) | SENSE(SUM) | SENSE(FORMULA);
  if (!sum || count_terms(c, SENSE_NOT) != 1 || c->partial || prose_find(c, ~allowed) ||
      sum->tokens.count % 2 == 0 || p->reading->rules.base != 10)
    return false;
  crypt_run all = sum->tokens;
  for (size_t i = 0; i < all.count; i++)
    if (all.items[i].sign != (i % 2 == 0 ? SIGN_WORD : i + 2 == all.count ? SIGN_EQUAL : SIGN_PLUS))
      return false;
  for (size_t place = 1; place <= all.items[all.count - 1].word->length; place++) {
    prose_values column = {0};
    for (size_t i = 0; i + 1 < all.count; i += 2) {
      task_poll(p->task);
      const crypt_word *word = all.items[i].word;
      if (place <= word->length)
        vec_push(p->task, &column,
                 crypt_run_of(p->task, crypt_part_token(p->task, word, word->length - place, 1)));
    }
    if (column.count > 1)
      add_formula(p, "a[9", (crypt_run[]){prose_join(p, &column, SIGN_PLUS)});
  }
  return true;
}

// Hints

static bool lengths_agree(const prose_clause *c) {
  const prose_term *length = prose_find(c, SENSE(LENGTH));
  if (length && !c->subjects.count)
    return !has(c, SENSE(LETTER) | SENSE(BLANK)) || !has(c, SENSE(IS)) ||
           length < prose_find(c, SENSE(IS));
  for (size_t i = 0; length && count_terms(c, SENSE_LENGTH) == 1 && i < c->subjects.count; i++)
    if (c->subjects.items[i].count > 1 ||
        (c->subjects.items[i].items->word->length != strtoul(length->name, NULL, 10) &&
         !are_letters(&c->subjects)))
      return false;
  return true;
}

static bool sentence_says(const prose *p, const char *words) {
  for (size_t i = 0; i < p->sentence->tokens.count; i++)
    if (crypt_says(p->sentence->tokens, i, words))
      return true;
  return false;
}

// "Please write the number ABC" and "the number ABC is needed" ask, and do not describe.
static bool may_ask_for_subject(const prose *p, const prose_clause *c) {
  return c->subjects.count == 1 && !c->of_result &&
         !crypt_has_sign(p->sentence->tokens, SIGN_FORMULA, SIGN_FORMULA) &&
         sentence_says(p, "GET NEEDED OBTAIN RECONSTRUCT RECOVER REQUIRED RESTORE SHOW WRITE");
}

static bool speaks_in_turn(const prose *p, const prose_clause *c) {
  return c->subjects.count > 1 && c->claims.count && sentence_says(p, "RESPECTIVELY");
}

// "A and B are 3 and 4 respectively"
static bool read_in_turn(const prose *p, const prose_clause *c) {
  const prose_claim *claim = c->claims.items;
  if (c->claims.count != 1 || !is_equality(claim) || c->denied || !has(c, SENSE(IS)) ||
      has(c, SENSE(OR) | SENSE(EACH)) || claim->objects.count != c->subjects.count)
    return false;
  for (size_t i = 0; i < c->subjects.count; i++) {
    prose_claim own = *claim;
    own.objects = (prose_values){.items = &claim->objects.items[i], .count = 1};
    prose_clause one = *c;
    one.claims.items = &own;
    if (!state_claims(p, &one, &(prose_values){.items = &c->subjects.items[i], .count = 1}))
      return false;
  }
  return true;
}

// To say that letters are digits, or that words are numbers, adds nothing.
static bool read_about_subjects(const prose *p, const prose_clause *c) {
  bool letters = are_letters(&c->subjects);
  if (!letters && has(c, SENSE(DIFFERENT) | SENSE(DIGIT)) &&
      (has(c, SENSE(IS)) || !has(c, SENSE(SOLVE))))
    return false;
  for (const prose_claim *claim = c->claims.items; claim < vec_end(&c->claims); claim++) {
    bool is_listed = claim->objects.count > 1 && !has(c, SENSE(OR) | SENSE(USE)) && !c->denied;
    if (is_equality(claim) &&
        (!has(c, SENSE(IS) | SENSE(SOLVE) | SENSE(USE)) || is_listed ||
         (has(c, SENSE(USE)) && (!letters || (claim->adjective && has(c, SENSE(DIGIT)))))))
      return false;
  }
  const prose_term *only = prose_find(c, SENSE(MUST)); // "only A is odd" is about the others too
  if (only && crypt_says(only->tokens, 0, "ONLY") &&
      !(only > c->first && prose_is_among(only[-1].sense, SENSE(MAY) | SENSE(DIGIT))))
    return false;
  if (c->claims.count)
    return state_claims(p, c, &c->subjects);
  if (may_ask_for_subject(p, c))
    return false;
  for (size_t i = 0; i < c->subjects.count; i++)
    if (c->subjects.items[i].count > 1)
      return false;
  if (c->of_result && !has(c, SHARING | SENSE(NOT) | SENSE(NUMBER) | SENSE(LETTER)))
    return true; // "the sum is correct"
  return (!c->denied || has(c, SHARING)) &&
         !has(c, SENSE(LEADING) | SENSE(SUM) | SENSE(PRODUCT) | SENSE(DIFFERENCE)) &&
         has(c, PROSE_UNKNOWNS | SHARING | SENSE(DIFFERENT) | SENSE(NUMBER) | SENSE(LENGTH) |
                    SENSE(SOLVE));
}

// "A is odd and less than 5", "no leading zeros or repeated digits".
static void inherit(prose_clause *c, const prose_clause *before) {
  // "O is a letter, not the digit 0" is not about all the digits.
  bool contrasts = crypt_says(c->first->tokens, 0, "NOT") && !c->subjects.count &&
                   !has(c, SENSE(USE) | SENSE(IS));
  c->partial |= contrasts && !before;
  if (!before || c->subjects.count || has(c, SENSE(EACH) | SENSE(LETTER)))
    return;
  if (has(c, SENSE(LEADING) | SENSE(SHARED))) {
    if (!has(c, SENSE(IS) | SENSE(MAY) | SENSE(NOT) | SENSE(MUST) | SENSE(NEED_NOT))) {
      c->senses |= before->senses & (SENSE(MAY) | SENSE(NOT));
      c->denied = before->denied;
    }
    return;
  }
  bool has_own =
      c->first->sense == SENSE_DIGIT || has(c, SENSE(USE)) || (c->denied && has(c, SENSE(DIGIT)));
  c->partial |= has_own && before->subjects.count && contrasts;
  if (has_own || !(c->claims.count || has(c, SHARING)) || has(c, SENSE(NUMBER)) ||
      c->first->sense == SENSE_SAME)
    return;
  c->subjects = before->subjects;
  c->partial |= before->partial || before->end[-1].sense == SENSE_LETTER ||
                (before->denied && !c->denied && !has(c, SENSE(IS)));
  c->senses |= before->senses & (before->subjects.count ? 0 : PROSE_UNKNOWNS | SENSE(EACH));
  c->senses |= c->denied ? SENSE(IS) : 0;
}

// A number of subjects must be theirs, and "each letter is two digits" is no rule of ours.
static bool counts_agree(prose_clause *c) {
  const prose_term *some = prose_find(c, SENSE(SOME)), *verb = prose_find(c, SENSE(IS));
  size_t count = some ? strtoul(some->name, NULL, 10) : 0;
  c->partial &= count < 2 || count != c->subjects.count;
  return count < 2 || c->subjects.count || !has(c, SENSE(EACH)) || !verb || some < verb ||
         some->loose;
}

// "Every digit is used" and "exactly once" hold of themselves if there is a letter for each digit.
static bool read_use_of_all(prose *p, const prose_clause *c, size_t offered) {
  p->offered = offered ? offered : p->offered;
  bool uses_all = has(c, SENSE(USE)) && has(c, SENSE(EACH)) && has(c, SENSE(DIGIT)) &&
                  !has(c, SHARING | SENSE(DIFFERENT) | SENSE(LETTER) | SENSE(BLANK)) &&
                  !c->subjects.count && (offered || !c->claims.count);
  if (has(c, SENSE(ONCE)) && (c->denied || (p->blanks.count && !letter_the_blanks(p))))
    return false;
  return !(uses_all || has(c, SENSE(ONCE))) || has(c, SENSE(MAY)) ||
         p->letters.count == (p->offered ? p->offered : (size_t)p->reading->rules.base);
}

bool prose_read_rule(prose *p, prose_clause *c, const prose_clause *before) {
  if (has(c, SENSE(CARRY)))
    return read_no_carry(p, c);
  inherit(c, before);
  size_t offered = c->subjects.count || c->denied ? 0 : digits_offered(c);
  drop_idle_claims(p, c);
  bool gathers =
      has(c, SENSE(SUM) | SENSE(PRODUCT) | SENSE(DIFFERENCE)) &&
      (has(c, SENSE(HINT)) || (p->has_asked && c->end == c->first + 1)); // "and their product"
  if (c->stray || gathers || !counts_agree(c) || !lengths_agree(c))
    return false;
  if (c->extreme)
    return !c->claims.count && prose_set_objective(p, c);
  if (!read_use_of_all(p, c, offered))
    return false;
  if (has(c, SHARING | SENSE(DIFFERENT)) && !(has(c, SENSE(SOLUTION)) && !has(c, PROSE_UNKNOWNS)) &&
      !read_sharing(p, c))
    return false;
  if (read_about_zero(p, c))
    return true;
  if (c->denied && c->claims.count && has(c, SHARING))
    return false;
  if (c->subjects.count)
    return speaks_in_turn(p, c) ? read_in_turn(p, c) : read_about_subjects(p, c);
  if (c->claims.count)
    return read_about_all(p, c);
  return (!c->denied || has(c, SHARING)) && !has(c, SENSE(LEADING)) &&
         !(has(c, SENSE(SUM) | SENSE(PRODUCT) | SENSE(DIFFERENCE) | SENSE(ORDINAL)) &&
           has(c, SENSE(SAME)));
}
