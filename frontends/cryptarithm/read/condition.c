// Conditions in words. A clause about digits in general is read by the senses of its words, in any
// order; one that names letters is read as subjects and what is said of them.

#include "frontends/cryptarithm/read/remark.h"

typedef enum claim {
  CLAIM_NONE,
  CLAIM_EQUAL,
  CLAIM_ABOVE,
  CLAIM_BELOW,
  CLAIM_EVEN,
  CLAIM_RANGE
} claim;

// For each claim, the formula that states it and the one that denies it: s is the subject, o and p
// are the objects.
static const char *const formulas[][2] = {
    [CLAIM_EQUAL] = {"s=o", "s#o"},  [CLAIM_ABOVE] = {"s>o", "s[o"},
    [CLAIM_BELOW] = {"s<o", "s]o"},  [CLAIM_EVEN] = {"s%2=0", "s%2=1"},
    [CLAIM_RANGE] = {"o[s[p", NULL},
};

typedef struct condition {
  crypt_reading *reading;
  crypt_clause *clause;
  unsigned senses;
  bool denied;
  VEC(crypt_run) subjects;
  claim claim;
  crypt_run objects[2];
  int least, greatest;       // of a range
  const crypt_token *weight; // the first word that is part of a condition
} condition;

static void mark(const crypt_token **first, const crypt_token *token) {
  *first = *first ? *first : token;
}

static crypt_run number_run(task *t, const crypt_token *token) {
  crypt_token digits =
      crypt_is_number(token) ? *token : crypt_number_token(t, crypt_number_of(token), token->where);
  return (crypt_run){task_copy(t, &digits, 1, sizeof digits), 1};
}

static void make_claim(condition *c, claim said, const crypt_token *token) {
  mark(&c->weight, token);
  if (c->claim)
    mark(&c->clause->grave, token);
  c->claim = said;
}

// "1-9", "1 to 9" or "between 1 and 9". Gives its end, or `i`.
static size_t read_range(condition *c, size_t i) {
  crypt_run prose = c->clause->tokens;
  bool joined =
      crypt_sign_at(prose, i + 1) == SIGN_MINUS || crypt_sign_at(prose, i + 1) == SIGN_RULE ||
      crypt_says(prose, i + 1, crypt_says(prose, i - 1, "BETWEEN") ? "AND TO" : "TO THROUGH");
  if (!joined || i + 2 >= prose.count || !crypt_is_number(&prose.items[i]) ||
      !crypt_is_number(&prose.items[i + 2]))
    return i;
  make_claim(c, CLAIM_RANGE, &prose.items[i]);
  c->objects[0] = crypt_slice(prose, i, i + 1);
  c->objects[1] = crypt_slice(prose, i + 2, i + 3);
  c->least = crypt_number_of(&prose.items[i]);
  c->greatest = crypt_number_of(&prose.items[i + 2]);
  return i + 3;
}

static void take_object(condition *c, crypt_run object) {
  if ((c->claim != CLAIM_ABOVE && c->claim != CLAIM_BELOW) || c->objects[0].count)
    make_claim(c, CLAIM_EQUAL, object.items);
  c->objects[0] = object;
}

// What the puzzle names is a subject until there is a verb, and an object only right after one.
static void read_mention(condition *c, size_t i, size_t end) {
  crypt_run prose = c->clause->tokens, mention = crypt_slice(prose, i, end);
  mark(&c->weight, mention.items);
  if (!(c->senses & SENSE_VERB) && !c->claim)
    vec_push(c->reading->task, &c->subjects, mention);
  else if (c->subjects.count && crypt_says(prose, i - 1, "IS BE NOT EQUAL TO THAN"))
    take_object(c, mention);
  else
    mark(&c->clause->grave, mention.items);
}

// Gives the number of tokens read.
static size_t read_word(condition *c, size_t i) {
  crypt_run prose = c->clause->tokens;
  const crypt_token *token = &prose.items[i];
  unsigned sense = crypt_sense_of(token);
  bool compares = crypt_says(prose, i, "GREATER LARGER BIGGER MORE LESS SMALLER") &&
                  crypt_says(prose, i + 1, "THAN");
  if (compares) {
    make_claim(c, crypt_says(prose, i, "LESS SMALLER") ? CLAIM_BELOW : CLAIM_ABOVE, token);
    return 2;
  }
  c->denied ^= sense & SENSE_DENIAL || crypt_says(prose, i, "ODD");
  c->senses |= sense & ~(unsigned)SENSE_WEIGHTY;
  bool counts = crypt_says(prose, i, "ONE TWO") && (!c->subjects.count || i + 1 < prose.count);
  if (crypt_says(prose, i, "EVEN ODD"))
    make_claim(c, CLAIM_EVEN, token);
  else if (crypt_number_of(token) >= 0 && !counts)
    take_object(c, number_run(c->reading->task, token));
  else if (sense & SENSE_WEIGHTY || crypt_is_mention(c->reading, prose, i, false) ||
           (c->denied && crypt_says(prose, i, "BOTH ALL")) ||
           (crypt_says(prose, i, "SUM SHOW") && crypt_says(prose, i + 1, "OF THAT")))
    mark(&c->clause->grave, token);
  else if (sense > SENSE_DENIAL && sense != (SENSE_DENIAL | SENSE_VERB))
    mark(&c->weight, token);
  else if (!sense && token->sign == SIGN_WORD)
    mark(&c->clause->strange, token);
  return 1;
}

static void state(condition *c, crypt_run subject) {
  task *t = c->reading->task;
  crypt_tokens tokens = {0};
  span where = subject.items->where;
  for (const char *at = formulas[c->claim][c->denied]; *at; at++) {
    if (*at == 's' || *at == 'o' || *at == 'p')
      crypt_add_operand(t, &tokens, *at == 's' ? subject : c->objects[*at == 'p']);
    else
      vec_push(t, &tokens, crypt_spelt_token(t, *at, where));
  }
  vec_push(t, &c->reading->formulas, (crypt_formula){.tokens = {tokens.items, tokens.count}});
}

static bool can_state(const condition *c) {
  bool is_possibility = c->senses & SENSE_LEAVE && !(c->senses & SENSE_DENIAL);
  return c->claim && formulas[c->claim][c->denied] && !c->clause->strange &&
         (c->claim == CLAIM_EVEN || c->objects[0].count) &&
         (!is_possibility || c->claim == CLAIM_RANGE) &&
         !(c->senses & (SENSE_NEED | SENSE_SAME | SENSE_SHARED | SENSE_LEADING));
}

static bool is_every_digit(const condition *c) {
  return c->claim == CLAIM_RANGE && !c->denied && c->least == 0 &&
         c->greatest == c->reading->rules.base - 1;
}

// "A and B are odd". Saying that letters are digits, or words numbers, adds nothing.
static bool read_about_subjects(condition *c) {
  bool letters = true;
  for (size_t i = 0; i < c->subjects.count; i++) {
    crypt_run subject = c->subjects.items[i];
    if (subject.count > 1 && !c->senses)
      fail_at(c->reading->task, crypt_run_span(subject),
              "there is no equals sign or other comparison");
    letters &= subject.count == 1 && crypt_is_single(subject.items);
  }
  if (c->senses & SENSE_DIFFERENT &&
      (!letters || (c->claim && c->objects[0].count && !(c->senses & SENSE_DIGITS))))
    return false;
  if (!c->claim || is_every_digit(c))
    return !c->denied && !c->clause->strange && c->senses < SENSE_DENIAL &&
           !(c->senses & SENSE_SAME) &&
           (c->claim || c->senses & (letters ? SENSE_DIGITS | SENSE_DIFFERENT : SENSE_WORDS));
  if (!can_state(c) || (!letters && c->senses & SENSE_DIGITS))
    return false;
  for (size_t i = 0; i < c->subjects.count; i++)
    state(c, c->subjects.items[i]);
  return true;
}

static bool has_word(const condition *c, const char *words) {
  for (size_t i = 0; i < c->clause->tokens.count; i++)
    if (crypt_says(c->clause->tokens, i, words))
      return true;
  return false;
}

// Sets a rule to what the clause allows or denies. To depart from the usual, every word must be
// known.
static bool decide(const condition *c, bool *rule, bool usual, bool when_allowed) {
  if (!c->denied && (!(c->senses & SENSE_LEAVE) || has_word(c, "ONLY")))
    return false;
  bool value = c->denied != when_allowed;
  if (value != usual && c->clause->strange)
    return false;
  *rule = value;
  return true;
}

static bool read_about_sharing(condition *c) {
  crypt_rules *rules = &c->reading->rules;
  if (c->senses & SENSE_NEED) {
    rules->shared_digits = true;
    return c->denied && c->senses & SENSE_DIFFERENT && !(c->senses & SENSE_SAME) &&
           !c->clause->strange;
  }
  if (!c->denied && !has_word(c, "DIGIT DIGITS VALUE VALUES REPETITION DUPLICATES"))
    return false;
  return decide(c, &rules->shared_digits, false, true);
}

static bool read_about_zero(condition *c) {
  crypt_rules *rules = &c->reading->rules;
  if (c->senses & SENSE_LEADING)
    return decide(c, &rules->leading_zeros, false, true);
  if (c->senses & SENSE_WORDS && !has_word(c, "DIGIT DIGITS EACH EVERY LETTERS"))
    return decide(c, &rules->forbid_zero_words, false, false);
  return !c->denied && c->senses & SENSE_LEAVE;
}

// "No letter is 0" and "digits from 1 to 9" are said of every letter.
static bool read_about_all_letters(condition *c) {
  bool no_zero = c->senses & SENSE_ZERO && c->denied && c->claim == CLAIM_EQUAL;
  bool in_range = c->claim == CLAIM_RANGE && c->senses & (SENSE_DIGITS | SENSE_WORDS) &&
                  c->greatest < c->reading->rules.base;
  if (is_every_digit(c))
    return !(c->senses & SENSE_LEADING);
  if (!(no_zero || in_range) || !can_state(c))
    return false;
  for (size_t i = 0; i < c->reading->letters.count; i++)
    state(c, (crypt_run){&c->reading->letters.items[i], 1});
  return true;
}

static bool read_in_general(condition *c) {
  bool of_sharing =
      c->senses & (SENSE_SHARED | SENSE_NEED) ||
      (c->senses & SENSE_SAME &&
       (c->denied || (c->senses & SENSE_LEAVE && has_word(c, "DIFFERENT TWO LETTERS"))));
  if (of_sharing && !read_about_sharing(c))
    return false;
  if (!c->claim)
    return of_sharing;
  if (c->claim == CLAIM_EQUAL && c->senses & SENSE_ZERO && read_about_zero(c))
    return true;
  return read_about_all_letters(c);
}

// A number means nothing unless the clause speaks of digits, as in "Homework 3" it does not.
static bool is_idle(const condition *c) {
  if (c->subjects.count || c->senses >= SENSE_NEED ||
      (c->senses & SENSE_DENIAL && c->senses & SENSE_DIFFERENT))
    return false;
  bool is_figure = c->claim == CLAIM_EQUAL || c->claim == CLAIM_RANGE;
  return !c->claim || ((is_figure || c->clause->grave) &&
                       !(c->senses & (SENSE_DIGITS | SENSE_WORDS | SENSE_VERB)) &&
                       !has_word(c, "USE USED USING"));
}

void crypt_read_clause(crypt_reading *r, crypt_clause *clause) {
  condition c = {.reading = r, .clause = clause};
  for (size_t i = 0, end; i < clause->tokens.count; i = end) {
    task_poll(r->task);
    if ((end = crypt_mention_end(r, clause->tokens, i, false)) > i)
      read_mention(&c, i, end);
    else if ((end = read_range(&c, i)) == i)
      end = i + read_word(&c, i);
  }
  if (!(c.senses & (SENSE_VERB | SENSE_DENIAL)) && c.senses & (SENSE_SHARED | SENSE_LEADING)) {
    c.senses |= clause->mood;
    c.denied = clause->mood == SENSE_DENIAL;
  }
  clause->mood = c.denied ? SENSE_DENIAL : c.senses & SENSE_LEAVE;
  if (clause->grave)
    return;
  clause->understood = c.subjects.count ? read_about_subjects(&c) : read_in_general(&c);
  if (!clause->understood && !is_idle(&c))
    clause->grave = clause->strange ? clause->strange : c.weight ? c.weight : clause->tokens.items;
}
