// Parts a line into formulas, which compare something, and the sentences around them. A formula
// runs as far as operands and operators alternate, so prose ends it: two words cannot stand
// together.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

#include "base/text.h"
#include "frontends/lang/syntax/token.h"

typedef struct sentence {
  crypt_reading *reading;
  task *task;
  crypt_run line;
  bool heading;
  const char *label;
  crypt_tokens prose;                // since the last full stop
  bool has_prose, has_formula, asks; // anywhere in the sentence so far
  bool has_ended;                    // the last one did, in a question mark
  bool attempt;                      // it gives an example, or what its writer has tried
} sentence;

size_t crypt_formula_end(crypt_run line, size_t first) {
  size_t i = first;
  while (crypt_continues_formula(line, first, i))
    i++;
  return i;
}

// Marks at the end

static size_t trailing_queries(const crypt_token *token) {
  size_t count = 0;
  while (token->shape & SHAPE_QUERY && count < token->word->length &&
         *token->word->places[token->word->length - 1 - count].text == '?')
    count++;
  return count;
}

static bool is_blank_to_fill(const crypt_token *token) {
  return token->shape & SHAPE_QUERY &&
         (crypt_is_blank_word(token->word) ||
          (token->shape & SHAPE_LOWER && crypt_is_one_of(token, "WHAT?")));
}

// Takes the question marks off the end of the run, and says whether there were any.
static bool trim_queries(task *t, crypt_run *run) {
  crypt_token *last = &run->items[run->count - 1];
  size_t count = trailing_queries(last);
  if (count > 0 && count == last->word->length) {
    run->count--;
  } else if (count > 0) {
    last->word = crypt_word_of(t, last->word->places, last->word->length - count);
    last->where = last->word->where;
    last->shape &= ~(unsigned)(SHAPE_QUERY | SHAPE_WILDCARD);
  }
  return count > 0;
}

// A ! after a long word is an exclamation, unless the formula has another factorial or a power:
// nothing else comes near 100!.
static bool trim_exclamation(crypt_run *run) {
  size_t end = run->count;
  while (crypt_sign_at(*run, end - 1) == SIGN_FACTORIAL)
    end--;
  crypt_run rest = crypt_slice(*run, 0, end);
  if (end == run->count || crypt_sign_at(rest, end - 1) != SIGN_WORD ||
      rest.items[end - 1].word->length < 3 ||
      crypt_has_sign(rest, SIGN_FACTORIAL, SIGN_FACTORIAL) ||
      crypt_has_sign(rest, SIGN_POWER, SIGN_POWER))
    return false;
  *run = rest;
  return true;
}

// Whether the formula adds a few words to a result that is two places longer than any of them.
static bool overshoots(crypt_run formula) {
  size_t result = formula.items[formula.count - 1].word->length;
  for (size_t i = 0; i + 2 < formula.count; i += 2)
    if (formula.items[i].sign != SIGN_WORD || formula.items[i].word->length + 2 > result ||
        formula.items[i + 1].sign != (i + 3 == formula.count ? SIGN_EQUAL : SIGN_PLUS))
      return false;
  return formula.count < 20;
}

// Whether the ? that ends a formula ends a question, and is no wildcard.
static bool ends_in_question_mark(const sentence *s, crypt_run formula) {
  const crypt_token *last = &formula.items[formula.count - 1];
  size_t count = trailing_queries(last);
  if (!s->reading->pasted || count == 0 || is_blank_to_fill(last))
    return false;
  for (size_t i = 0; i + 1 < formula.count; i++)
    if (formula.items[i].shape & (s->has_prose ? SHAPE_QUERY : SHAPE_WILDCARD))
      return false;
  for (size_t i = 0; i + count < last->word->length; i++)
    if (crypt_is_query(&last->word->places[i]))
      return false;
  if (s->has_prose || overshoots(formula))
    return true;
  if (count == 1 && !(last->shape & SHAPE_DIGIT) && s->reading->warnings++ < CRYPT_WARNINGS_MAX)
    warn_at(s->task, last->word->places[last->word->length - 1].where,
            "this ? is read as a digit; leave it out if it only ends a question");
  return false;
}

// Sentences

static void end_sentence(sentence *s, bool question) {
  bool bare = !s->has_prose && !s->asks; // only formulas, which need no grammar
  if (s->prose.count && (!bare || !s->has_formula))
    vec_push(s->task, &s->reading->sentences,
             (crypt_sentence){crypt_all(&s->prose), question, s->heading});
  s->prose = bare && s->has_formula ? (crypt_tokens){s->prose.items, 0, s->prose.capacity}
                                    : (crypt_tokens){0};
  s->has_ended = question;
  s->has_prose = s->has_formula = s->asks = s->attempt = false;
}

static void add_prose(sentence *s, crypt_run run) {
  bool exclaimed = s->reading->pasted && trim_exclamation(&run);
  bool question = trim_queries(s->task, &run);
  for (size_t i = 0; i < run.count; i++) {
    s->has_prose |= run.items[i].sign == SIGN_WORD;
    vec_push(s->task, &s->prose, run.items[i]);
  }
  if (question || exclaimed)
    end_sentence(s, question);
}

// Formulas

_Noreturn static void refuse_neighbour(task *t, const crypt_token *token, bool after) {
  const char *text = span_text(t, token->where);
  if (token->sign == SIGN_RULE && token->shape == SHAPE_BLANK)
    fail_at(t, token->where, "'%s' has no meaning in an equation; write ? for a missing digit",
            text);
  if (token->sign != SIGN_WORD && token->sign != SIGN_OPEN)
    fail_at(t, token->where, "'%s' has no meaning in an equation", text);
  fail_at(t, token->where, "expected an operator %s '%s'", after ? "before" : "after", text);
}

// Whether the token at `at`, beside the formula's first or last token at `edge`, is punctuation, or
// something that a gap sets off: an aside in brackets, a smiley, the side of a frame.
static bool sets_off(crypt_run line, size_t edge, size_t at) {
  crypt_sign sign = crypt_sign_at(line, at);
  if (sign >= SIGN_COMMA && sign <= SIGN_LABEL)
    return true;
  const crypt_token *token = &line.items[at];
  if (sign == SIGN_BAR)
    return at == 0 || at + 1 == line.count;
  if (at < edge)
    return sign == SIGN_FACTORIAL || trailing_queries(token) ||
           (sign == SIGN_RULE && crypt_sign_at(line, at - 1) == SIGN_EQUAL) ||
           (crypt_is_number(token) && crypt_says(line, at - 1, "BASE"));
  bool is_smiley = token->shape == SHAPE_PICTURE && !(line.items[edge].shape & SHAPE_PICTURE);
  return is_blank_to_fill(token) ||
         (crypt_is_number(token) && crypt_says(line, at + 1, "MARK MARKS POINT POINTS PTS")) ||
         (token->gap && (sign == SIGN_OPEN || is_smiley));
}

// What touches a formula might be a part of it that has lost its operator. So it must show
// itself to be prose: by its sense, its case or the words beyond it.
static void check_neighbour(const sentence *s, size_t edge, size_t at) {
  if (sets_off(s->line, edge, at))
    return;
  const crypt_token *token = &s->line.items[at], *own = &s->line.items[edge];
  bool after = at > edge;
  bool has_company = crypt_sign_at(s->line, after ? at + 1 : at - 1) == SIGN_WORD;
  bool stands_out = crypt_case_differs(token, own) ||
                    (token->shape & SHAPE_LOWER && !(own->shape & SHAPE_LOWER) &&
                     !crypt_says(s->line, at, "IS ARE BE"));
  bool numbers_it = !after && crypt_is_number(own) && crypt_is_heading(token); // "Task 3 - A = B"
  bool is_prose = stands_out && crypt_is_small_word(token) && !numbers_it &&
                  (after || has_company || token->shape & SHAPE_UPPER);
  if (!is_prose && !crypt_is_link(token) &&
      (!crypt_is_english(token) || crypt_is_number(token) || numbers_it ||
       !(has_company || stands_out)))
    refuse_neighbour(s->task, token, after);
}

// A word in small letters at the end of capitals is more likely a remark than a factor.
static void check_case(const sentence *s, crypt_run formula) {
  size_t small = 0, capitals = 0;
  for (size_t i = 0; i < formula.count; i++) {
    small += (formula.items[i].shape & SHAPE_LOWER) > 0;
    capitals += formula.items[i].shape == SHAPE_UPPER;
  }
  for (size_t i = 0; small == 1 && capitals > 2 && i < formula.count; i += formula.count - 1) {
    const crypt_token *word = &formula.items[i], *sign = i ? word - 1 : word + 1;
    if (word->shape & SHAPE_LOWER && word->word->length > 1 && sign->sign != SIGN_PLUS &&
        crypt_is_operator(sign->sign))
      fail_at(s->task, word->where,
              "'%s' may be a remark or a word of the puzzle; leave it out, or write it in capitals",
              span_text(s->task, word->where));
  }
}

// `E = 5 S = 9`: hints with only a space between.
static bool starts_hint(crypt_run line, size_t i) {
  return i < line.count && crypt_is_single(&line.items[i]) && line.items[i].gap &&
         crypt_is_comparison(crypt_sign_at(line, i + 1));
}

// "then A + B =" and "A + B = ____", once there is a puzzle to ask about.
static bool leaves_a_blank(const sentence *s, crypt_run formula, size_t end) {
  return s->reading->formulas.count && formula.count > 1 &&
         formula.items[formula.count - 1].sign == SIGN_EQUAL &&
         !crypt_compares(crypt_slice(formula, 0, formula.count - 1)) &&
         (s->has_prose || crypt_sign_at(s->line, end) == SIGN_RULE);
}

// What `A + B = ?` or `? = A + B` asks for; nothing if the formula is no such question.
static crypt_run asked_by(const crypt_formula *formula) {
  crypt_run all = formula->tokens, asked = {0};
  if (formula->figure || all.count < 3)
    return asked;
  if (is_blank_to_fill(&all.items[all.count - 1]) && all.items[all.count - 2].sign == SIGN_EQUAL)
    asked = crypt_slice(all, 0, all.count - 2);
  else if (is_blank_to_fill(all.items) && all.items[1].sign == SIGN_EQUAL)
    asked = crypt_slice(all, 2, all.count);
  unsigned shape = 0;
  for (size_t i = 0; i < asked.count; i++)
    shape |= asked.items[i].shape;
  bool is_question = shape & SHAPE_LETTER && !(shape & SHAPE_WILDCARD) && !crypt_compares(asked);
  return is_question ? asked : (crypt_run){0};
}

// A worked example would be taken to hold together with the puzzle that follows it.
static void check_example(const sentence *s, crypt_run formula) {
  crypt_reading *r = s->reading;
  if (r->example.source && crypt_has_sign(formula, SIGN_PLUS, SIGN_POWER) &&
      !is_blank_to_fill(&formula.items[formula.count - 1]) && r->formulas.count && !s->has_formula)
    fail_at(s->task, r->example, "an example may be taken for a part of the puzzle; leave it out");
}

static void add_formula(sentence *s, size_t first, size_t end, bool after_formula) {
  crypt_run formula = crypt_slice(s->line, first, end);
  if (!after_formula &&
      (s->prose.count || crypt_sign_at(s->line, first - 1) != SIGN_WORD || !s->has_ended))
    check_neighbour(s, first, first - 1);
  if (s->reading->pasted)
    check_case(s, formula);
  crypt_token holder = crypt_sign_token(SIGN_FORMULA, crypt_run_span(formula));
  bool ended = s->reading->pasted && trim_exclamation(&formula);
  bool question = ends_in_question_mark(s, formula) && trim_queries(s->task, &formula);
  bool blank = leaves_a_blank(s, formula, end);
  crypt_run asked = blank ? crypt_slice(formula, 0, formula.count - 1)
                          : asked_by(&(crypt_formula){.tokens = formula});
  holder.asked = asked.count;
  check_example(s, formula);
  holder.shape = s->reading->formulas.count || formula.count == 3 ? SHAPE_DIGIT : 0;
  holder.sign = s->attempt && !asked.count && holder.shape ? SIGN_OTHER : SIGN_FORMULA;
  vec_push(s->task, &s->prose, holder);
  crypt_append(s->task, &s->prose, asked);
  s->asks |= asked.count > 0;
  s->has_formula = true;
  ended |= blank;
  if (!blank && holder.sign == SIGN_FORMULA)
    vec_push(s->task, &s->reading->formulas, (crypt_formula){formula, .label = s->label});
  s->label = NULL;
  if (ended || question)
    end_sentence(s, question);
  else if (!starts_hint(s->line, end))
    check_neighbour(s, end - 1, end);
}

// In "the sum of the digits of TWO = 14" it is not TWO that is 14, and beside a puzzle in capitals
// "Time = 2" is none of it. There the sign is a verb.
static bool is_verb(const sentence *s, size_t i, crypt_run run) {
  if (run.count != 3 || run.items[1].sign != SIGN_EQUAL || is_blank_to_fill(&run.items[2]))
    return false;
  for (size_t k = 0; s->reading->capitals && k < run.count; k += 2)
    if (crypt_is_small_word(&run.items[k]))
      return true;
  return crypt_says(s->line, i - 1, "OF") &&
         crypt_says(s->line, i - 2, "DIGIT DIGITS LETTERS SUM") && crypt_is_number(&run.items[2]);
}

static bool is_letter_at(crypt_run line, size_t i) {
  return i < line.count && crypt_is_single(&line.items[i]) && line.items[i].shape & SHAPE_LETTER;
}

static bool is_bound_at(crypt_run line, size_t number, size_t sign) {
  return number < line.count && crypt_is_number(&line.items[number]) &&
         crypt_is_comparison(crypt_sign_at(line, sign)) && line.items[sign].sign != SIGN_EQUAL;
}

// "A, B, C > 0" and "1 <= A, B <= 9" bound each letter. Gives the end, or `first`.
static size_t add_bounded_list(sentence *s, size_t first) {
  crypt_run line = s->line;
  size_t from = first + (is_bound_at(line, first, first + 1) ? 2 : 0), last = from;
  if (!s->reading->pasted ||
      (first == from && is_letter_at(line, first - 2) && line.items[first - 1].sign == SIGN_COMMA &&
       !crypt_is_binary(crypt_sign_at(line, first - 3))))
    return first;
  while (is_letter_at(line, last) && crypt_sign_at(line, last + 1) == SIGN_COMMA &&
         is_letter_at(line, last + 2))
    last += 2;
  if (last == from || !is_bound_at(line, last + 2, last + 1) ||
      crypt_formula_end(line, last) != last + 3 || crypt_means(line, first - 1, SENSE_ASK))
    return first;
  for (size_t i = from; i <= last; i += 2) {
    crypt_tokens formula = {0};
    crypt_append(s->task, &formula, crypt_slice(line, first, from));
    vec_push(s->task, &formula, line.items[i]);
    crypt_append(s->task, &formula, crypt_slice(line, last + 1, last + 3));
    vec_push(s->task, &s->reading->formulas, (crypt_formula){.tokens = crypt_all(&formula)});
  }
  crypt_token holder =
      crypt_sign_token(SIGN_FORMULA, crypt_run_span(crypt_slice(line, first, last + 3)));
  holder.shape = SHAPE_DIGIT;
  vec_push(s->task, &s->prose, holder);
  s->has_formula = true;
  return last + 3;
}

void crypt_read_sentences(crypt_reading *r, crypt_run line) {
  sentence s = {.reading = r, .task = r->task, .line = line};
  s.heading = r->pasted && !r->formulas.count && !crypt_compares(line);
  size_t formula_end = CRYPT_NONE;
  for (size_t i = 0, end; i < line.count; i = end) {
    task_poll(r->task);
    bool opens = s.prose.count == 0 || vec_last(&s.prose).sign == SIGN_FORMULA;
    if (opens && (end = crypt_read_setting(r, line, i)) > i)
      continue;
    if (!s.attempt && (end = add_bounded_list(&s, i)) > i)
      continue;
    end = crypt_formula_end(line, i);
    end += end == i;
    crypt_run run = crypt_slice(line, i, end);
    if (crypt_compares(run) && !is_verb(&s, i, run)) {
      add_formula(&s, i, end, formula_end == i && starts_hint(line, i));
      formula_end = end;
    } else if (run.items->sign == SIGN_LABEL) {
      s.label = tokens_of(r->task, run.items->where, LEX_EXPRESSION)->text;
    } else if (run.items->sign == SIGN_STOP || run.items->sign == SIGN_SEMICOLON) {
      end_sentence(&s, false);
    } else {
      if (crypt_says(line, i, "EXAMPLE INSTANCE EG") &&
          !crypt_is_number(&line.items[i + 1 < line.count ? i + 1 : i]))
        r->example = run.items->where;
      s.attempt |= r->pasted && crypt_means(line, i, SENSE_ATTEMPT);
      add_prose(&s, run);
    }
  }
  end_sentence(&s, false);
}

// Questions

void crypt_find_questions(crypt_reading *r) {
  size_t questions = 0;
  for (size_t i = 0; i < r->formulas.count; i++)
    questions += asked_by(&r->formulas.items[i]).count > 0;
  r->only_questions = questions == r->formulas.count;
  size_t kept = 0;
  for (size_t i = 0; i < r->formulas.count; i++)
    if (r->only_questions || !asked_by(&r->formulas.items[i]).count)
      r->formulas.items[kept++] = r->formulas.items[i];
  r->formulas.count = kept;
}
