// Takes each remark apart: first the base, then a question, then clause by clause. What is left
// becomes the title, is passed over, or is refused.

#include "frontends/cryptarithm/read/remark.h"

#include "base/text.h"

#include <string.h>

// The puzzle's own words

static bool is_named(const crypt_reading *r, const char *text) {
  return intern_find(r->names, text, strlen(text)) != INTERN_ABSENT;
}

static void learn_word(crypt_reading *r, const crypt_word *word, intern *letters) {
  intern_add(r->names, word->text, strlen(word->text));
  for (size_t i = 0; i < word->length; i++) {
    task_poll(r->task);
    const char *letter = word->places[i].text;
    if (word->places[i].digit >= 0 || *letter == '?' ||
        intern_add(letters, letter, strlen(letter)) < r->letters.count)
      continue;
    intern_add(r->names, letter, strlen(letter));
    vec_push(r->task, &r->letters, crypt_piece_token(r->task, word, i, 1));
  }
}

static void learn_names(crypt_reading *r) {
  r->names = intern_new(r->task);
  intern *letters = intern_new(r->task);
  for (size_t i = 0; i < r->formulas.count; i++) {
    crypt_run formula = r->formulas.items[i].tokens;
    for (const crypt_token *token = formula.items; token < formula.items + formula.count; token++) {
      if (token->sign != SIGN_WORD || crypt_is_number(token))
        continue;
      learn_word(r, token->word, letters);
      r->shape |= token->shape & SHAPE_LETTER;
    }
  }
}

static bool has_only_known_letters(const crypt_reading *r, const crypt_word *word) {
  for (size_t i = 0; i < word->length; i++)
    if (word->places[i].digit < 0 && !is_named(r, word->places[i].text))
      return false;
  return true;
}

// A word that is also English, such as A or ALL, is the puzzle's where no noun follows it.
bool crypt_is_mention(const crypt_reading *r, crypt_run prose, size_t i, bool asking) {
  const crypt_token *token = &prose.items[i];
  unsigned shape = token->shape & SHAPE_LETTER;
  if (token->sign != SIGN_WORD || !shape)
    return false;
  bool single = crypt_is_single(token), named = is_named(r, token->word->text);
  bool stands_out = shape == SHAPE_UPPER && !single && i > 0 && token[-1].shape & SHAPE_LOWER;
  if (asking && stands_out && crypt_sign_at(prose, i + 1) != SIGN_WORD)
    return true;
  if (crypt_sense_of(token)) {
    bool ends = crypt_sign_at(prose, i + 1) != SIGN_WORD ||
                crypt_sense_of(token + 1) & SENSE_VERB ||
                crypt_says(prose, i + 1, "AND OR NOR NOT IF WHEN WHERE GIVEN IN SUCH SO EVEN ODD");
    return named && ends && (single || (shape == r->shape && i > 0) || shape == SHAPE_UPPER) &&
           !crypt_says(prose, i, "AND IS");
  }
  if (asking)
    return single || has_only_known_letters(r, token->word);
  if (single || shape != r->shape)
    return single && named;
  return named || (shape != SHAPE_LOWER && has_only_known_letters(r, token->word));
}

size_t crypt_mention_end(const crypt_reading *r, crypt_run prose, size_t i, bool asking) {
  crypt_sign before = crypt_sign_at(prose, i - 1);
  bool within_formula =
      before == SIGN_OPEN || (crypt_is_binary(before) && crypt_sign_at(prose, i - 2) < SIGN_RULE);
  if (!crypt_starts_operand(prose, i) || within_formula)
    return i;
  size_t end = crypt_formula_end(prose, i);
  for (size_t k = i; k < end; k++) {
    const crypt_token *token = &prose.items[k];
    bool added = k > i && (token[-1].sign == SIGN_PLUS || token[-1].sign == SIGN_TIMES);
    if (crypt_is_mention(r, prose, k, asking) || (added && token->shape & SHAPE_LETTER))
      return end;
  }
  return i;
}

void crypt_refuse_prose(const crypt_reading *r, const crypt_token *token) {
  fail_at(r->task, token->where, "%s at '%s'; %s",
          r->pasted ? "this may bear on the answer, and is not understood"
                    : "this is not understood",
          span_text(r->task, token->where),
          r->pasted ? "write a condition as an equation and a question as 'find A + B', or put # "
                      "before a comment"
                    : "expected an equation, 'base N', 'allow leading-zeros', 'allow "
                      "shared-digits', 'forbid zero-words' or 'ask EXPR'");
}

// Tidying

static bool is_english(const crypt_reading *r, crypt_run prose, size_t i) {
  return crypt_sign_at(prose, i) == SIGN_WORD && prose.items[i].shape & SHAPE_LETTER &&
         !crypt_is_single(&prose.items[i]) && crypt_sense_of(&prose.items[i]) &&
         (!is_named(r, prose.items[i].word->text) || crypt_says(prose, i, "BASE") ||
          prose.items[i].shape != r->shape);
}

// Drops hyphens and dashes, and the length in "a 4-digit number", which the word itself shows.
static void tidy(const crypt_reading *r, crypt_run *prose) {
  size_t kept = 0;
  for (size_t i = 0; i < prose->count; i++) {
    task_poll(r->task);
    bool is_dash = prose->items[i].sign == SIGN_MINUS || prose->items[i].shape == SHAPE_BLANK;
    if (is_dash && (is_english(r, *prose, i - 1) || is_english(r, *prose, i + 1)) &&
        (!prose->items[i].gap || i + 1 == prose->count || prose->items[i + 1].gap))
      continue;
    if (kept && crypt_says(*prose, i, "DIGIT LETTER LETTERS") &&
        crypt_number_of(&prose->items[kept - 1]) > 0 && !crypt_says(*prose, kept - 2, "TO AND") &&
        crypt_sign_at(*prose, kept - 2) != SIGN_MINUS && !crypt_says(*prose, kept - 1, "TWO"))
      kept--;
    prose->items[kept++] = prose->items[i];
  }
  prose->count = kept;
}

static void set_base(crypt_reading *r, const crypt_token *token, int base) {
  if (base < CRYPT_LEAST_BASE || base > CRYPT_GREATEST_BASE)
    fail_at(r->task, token->where, "the base must be from %d to %d", CRYPT_LEAST_BASE,
            CRYPT_GREATEST_BASE);
  if (r->base_at.source && base != r->rules.base)
    fail_at(r->task, token->where, "the base was already given as %d", r->rules.base);
  r->rules.base = base;
  r->base_at = token->where;
}

// Reads "base 16", "base sixteen" or "hexadecimal", and takes it out.
static void take_base(crypt_reading *r, crypt_remark *remark) {
  crypt_run *prose = &remark->tokens;
  size_t kept = 0;
  for (size_t i = 0; i < prose->count; i++) {
    size_t at =
        i + 1 + (crypt_sign_at(*prose, i + 1) == SIGN_COLON || crypt_says(*prose, i + 1, "IS"));
    bool numbered = crypt_says(*prose, i, "BASE RADIX") && at < prose->count &&
                    crypt_number_of(&prose->items[at]) >= 0;
    int named = crypt_base_named(&prose->items[i]);
    if (numbered &&
        (crypt_is_operator(crypt_sign_at(*prose, at + 1)) ||
         crypt_sign_at(*prose, at + 1) == SIGN_RULE || crypt_says(*prose, at + 1, "TO")))
      fail_at(r->task, prose->items[at].where,
              "give one base; to try several, use --set base=2..16");
    if (numbered) {
      i = at;
      set_base(r, &prose->items[i], crypt_number_of(&prose->items[i]));
    } else if (named && !is_named(r, prose->items[i].word->text)) {
      set_base(r, &prose->items[i], named);
    } else {
      prose->items[kept++] = prose->items[i];
    }
  }
  remark->opening &= kept == prose->count;
  prose->count = kept;
}

// Clauses

// A comma or an "and" ends a clause, unless it is in a list of letters or a range.
static size_t clause_end(const crypt_reading *r, crypt_run prose, size_t first) {
  bool has_verb = false;
  for (size_t i = first; i < prose.count; i++) {
    has_verb |= crypt_says(prose, i, "IS ARE BE");
    crypt_sign sign = prose.items[i].sign;
    bool parts = sign == SIGN_COMMA || sign == SIGN_COLON || crypt_says(prose, i, "AND BUT") ||
                 (crypt_says(prose, i, "OR NOR") && i + 1 < prose.count &&
                  crypt_sense_of(&prose.items[i + 1]) & (SENSE_LEADING | SENSE_SHARED));
    bool in_list =
        parts && !has_verb && i > first && sign != SIGN_COLON &&
        (crypt_is_mention(r, prose, i - 1, false) || prose.items[i - 1].sign == SIGN_COMMA) &&
        (crypt_mention_end(r, prose, i + 1, false) > i + 1 || crypt_says(prose, i + 1, "AND"));
    if (parts && !in_list && !(i + 1 < prose.count && crypt_is_number(&prose.items[i + 1])))
      return i;
  }
  return prose.count;
}

// A first line is a title, whatever words it has, unless it has a verb or speaks of digits.
static bool reads_as_title(const crypt_remark *remark) {
  for (size_t i = 0; i < remark->tokens.count; i++) {
    const crypt_token *token = &remark->tokens.items[i];
    if (crypt_sense_of(token) & (SENSE_VERB | SENSE_DIGITS | SENSE_ASKING) ||
        (token->shape & SHAPE_LETTER && crypt_is_single(token) && !crypt_sense_of(token) &&
         !crypt_says(remark->tokens, i - 1, "PART SECTION")))
      return false;
  }
  return remark->opening;
}

static void judge_clause(const crypt_reading *r, const crypt_remark *remark, const crypt_clause *c,
                         const crypt_token **skipped) {
  const crypt_token *first = c->tokens.items;
  // A lone word that is written like the puzzle's may be one of them: "SEND & MORE = MONEY".
  bool is_listed = remark->tokens.count == 2 && remark->tokens.items[1].sign == SIGN_COMMA;
  bool is_stray = c->strange && first->shape == r->shape &&
                  (is_listed || (remark->tokens.count == 1 && r->shape != SHAPE_LOWER));
  bool leads_in = c->tokens.count == 1 && crypt_says(c->tokens, 0, "GIVEN WHERE");
  if (c->grave && !reads_as_title(remark))
    crypt_refuse_prose(r, c->grave);
  bool denies = c->mood == SENSE_DENIAL && !c->understood;
  if (denies && (remark->touches || (c->strange && !reads_as_title(remark))))
    crypt_refuse_prose(r, first);
  if (c->strange && (remark->touches || !r->pasted || (is_stray && !remark->opening)))
    crypt_refuse_prose(r, c->strange);
  if (!r->pasted && !c->understood && !leads_in &&
      crypt_has_sign(c->tokens, SIGN_OTHER, SIGN_POWER))
    crypt_refuse_prose(r, first);
  if (c->strange && !*skipped && !reads_as_title(remark))
    *skipped = c->strange;
}

// Says whether any clause was a rule or a hint.
static bool read_clauses(crypt_reading *r, const crypt_remark *remark, crypt_run prose) {
  crypt_clause clause = {0};
  const crypt_token *skipped = NULL;
  bool understood = false;
  for (size_t first = 0, end; first < prose.count; first = end + 1) {
    end = clause_end(r, prose, first);
    clause = (crypt_clause){.tokens = crypt_slice(prose, first, end), .mood = clause.mood};
    if (end == first)
      continue;
    crypt_read_clause(r, &clause);
    judge_clause(r, remark, &clause, &skipped);
    understood |= clause.understood;
  }
  if (skipped && r->warnings++ < CRYPT_WARNINGS_MAX)
    warn_at(r->task, crypt_run_span(prose), "these words are passed over, since '%s' is not known",
            span_text(r->task, skipped->where));
  return understood;
}

void crypt_read_remarks(crypt_reading *r) {
  if (r->remarks.count)
    learn_names(r);
  for (size_t i = 0; i < r->remarks.count; i++) {
    tidy(r, &r->remarks.items[i].tokens);
    take_base(r, &r->remarks.items[i]);
  }
  bool titled = r->remarks.count && r->remarks.items->opening;
  for (size_t i = 0; i < r->remarks.count; i++) {
    const crypt_remark *remark = &r->remarks.items[i];
    crypt_run all = remark->tokens, question = crypt_read_question(r, remark);
    size_t first = question.count ? (size_t)(question.items - all.items) : all.count;
    bool understood = read_clauses(r, remark, crypt_slice(all, 0, first));
    understood |= read_clauses(r, remark, crypt_slice(all, first + question.count, all.count));
    bool in_heading = all.count && all.items->where.offset < r->heading.offset + r->heading.length;
    if (in_heading && (understood || question.count || !reads_as_title(remark)))
      titled = false;
  }
  if (r->base_at.source && r->base_at.offset < r->heading.offset + r->heading.length)
    titled = false;
  if (titled && r->heading.source->text[r->heading.offset + r->heading.length - 1] != ':')
    r->title = span_text(r->task, r->heading);
}
