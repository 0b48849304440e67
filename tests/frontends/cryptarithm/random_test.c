// Seeded random puzzles in small bases, against trying every digit. The tests build their own
// trees, print them for pzlsat to read, and evaluate them with GMP alone.

#include "base/text.h"
#include "frontends/cryptarithm/puzzle.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

#include <gmp.h>
#include <string.h>

enum { LETTERS = 4, UNKNOWNS_MAX = 5, NODES_MAX = 128, ANSWERS_MAX = 4096 };

// `op` is w for a word, n for a number, ~ for a minus sign, q for //, or the operator itself.
typedef struct node {
  char op;
  int number;
  int places[3], length; // an unknown, or minus one minus a digit
  const struct node *left, *right;
} node;

typedef struct sample {
  task *task;
  random_state *random;
  const char *operators;
  crypt_rules rules;
  node nodes[NODES_MAX];
  size_t node_count;
  int unknowns; // the letters, and then the wildcards
  bool used[UNKNOWNS_MAX];
  const node *sides[2][2], *asked;
  const char *comparisons[2];
  int equations;
} sample;

static int pick(sample *s, int least, int most) {
  return random_between(s->random, least, most);
}

static node *new_node(sample *s, char op) {
  s->nodes[s->node_count] = (node){.op = op};
  return &s->nodes[s->node_count++];
}

static const node *random_word(sample *s, int longest) {
  node *word = new_node(s, 'w');
  word->length = pick(s, 1, longest);
  int letter_at = pick(s, 0, word->length - 1);
  for (int i = 0; i < word->length; i++) {
    int kind = i == letter_at ? 2 : pick(s, 0, 9);
    if (kind == 0)
      word->places[i] = -1 - pick(s, 0, s->rules.base - 1);
    else if (kind == 1 && s->unknowns < UNKNOWNS_MAX)
      s->used[word->places[i] = s->unknowns++] = true;
    else
      s->used[word->places[i] = pick(s, 0, LETTERS - 1)] = true;
  }
  return word;
}

static const node *random_leaf(sample *s, int longest) {
  if (pick(s, 0, 4))
    return random_word(s, longest);
  node *constant = new_node(s, 'n');
  constant->number = pick(s, 0, longest == 1 ? 3 : 12);
  return constant;
}

// Exponents and factorials stay small, though they may be negative or fractions.
static const node *random_small(sample *s) {
  if (pick(s, 0, 2))
    return random_leaf(s, 1);
  node *e = new_node(s, "-/+"[pick(s, 0, 2)]);
  e->left = random_leaf(s, 1);
  e->right = random_leaf(s, 1);
  return e;
}

static const node *random_tree(sample *s, int depth) {
  if (depth == 0 || pick(s, 0, 5) == 0)
    return random_leaf(s, pick(s, 1, 3));
  node *e = new_node(s, s->operators[pick(s, 0, (int)strlen(s->operators) - 1)]);
  e->left = e->op == '!' ? random_small(s) : random_tree(s, e->op == '^' ? 0 : depth - 1);
  if (e->op != '!' && e->op != '~')
    e->right = e->op == '^' ? random_small(s) : random_tree(s, depth - 1);
  return e;
}

static int binding(const node *e) {
  static const char *const levels[] = {"+-", "*/q%", "~", "^", "!", "wn"};
  int level = 0;
  while (!strchr(levels[level], e->op))
    level++;
  return level;
}

// With only the brackets that it needs, so that precedence is tested too.
static void print(const node *e, int least_binding, buffer *out) {
  int own = binding(e);
  buffer_add(out, own < least_binding ? "(" : "");
  if (e->op == 'n')
    buffer_printf(out, "%d", e->number);
  for (int i = 0; i < e->length; i++) {
    int place = e->places[i];
    buffer_printf(out, "%c", place < 0 ? '0' - 1 - place : place < LETTERS ? 'A' + place : '?');
  }
  buffer_add(out, e->op == '~' ? "-" : "");
  if (e->left)
    print(e->left, own + (e->op == '^' || e->op == '!'), out);
  buffer_add(out, e->op == '!' ? "!" : "");
  if (e->right) {
    buffer_printf(out, e->op == 'q' ? " /%c " : " %c ", e->op == 'q' ? '/' : e->op);
    print(e->right, own + (e->op != '^'), out);
  }
  buffer_add(out, own < least_binding ? ")" : "");
}

static bool raise_to(mpq_t value, const mpq_t exponent) {
  long power = mpz_get_si(mpq_numref(exponent));
  if (mpz_cmp_ui(mpq_denref(exponent), 1) != 0 || (power < 0 && mpq_sgn(value) == 0))
    return false;
  if (power < 0)
    mpq_inv(value, value);
  unsigned long size = (unsigned long)(power < 0 ? -power : power);
  mpz_pow_ui(mpq_numref(value), mpq_numref(value), size);
  mpz_pow_ui(mpq_denref(value), mpq_denref(value), size);
  return true;
}

static bool divide(mpq_t value, char op, const mpq_t by) {
  if (mpq_sgn(by) == 0)
    return false;
  mpq_t part;
  mpq_init(part);
  mpq_div(part, value, by);
  if (op != '/') {
    mpz_fdiv_q(mpq_numref(part), mpq_numref(part), mpq_denref(part));
    mpz_set_ui(mpq_denref(part), 1);
  }
  if (op == '%') {
    mpq_mul(part, part, by);
    mpq_sub(part, value, part);
  }
  mpq_set(value, part);
  mpq_clear(part);
  return true;
}

static bool operate(mpq_t value, char op, const mpq_t other) {
  if (op == '+' || op == '-' || op == '*')
    (op == '+' ? mpq_add : op == '-' ? mpq_sub : mpq_mul)(value, value, other);
  else if (op == '~')
    mpq_neg(value, value);
  else if (op == '!' && mpq_sgn(value) >= 0 && mpz_cmp_ui(mpq_denref(value), 1) == 0)
    mpz_fac_ui(mpq_numref(value), mpz_get_ui(mpq_numref(value)));
  else
    return op != '!' && (op == '^' ? raise_to(value, other) : divide(value, op, other));
  return true;
}

static bool evaluate(const sample *s, const node *e, const int *digits, mpq_t value) {
  if (!e->left) {
    long total = e->number;
    for (int i = 0; i < e->length; i++)
      total = total * s->rules.base + (e->places[i] < 0 ? -1 - e->places[i] : digits[e->places[i]]);
    mpq_set_si(value, total, 1);
    return true;
  }
  mpq_t other;
  mpq_init(other);
  bool defined = evaluate(s, e->left, digits, value) &&
                 (!e->right || evaluate(s, e->right, digits, other)) &&
                 operate(value, e->op, other);
  mpq_clear(other);
  return defined;
}

static bool keeps_the_rules(const sample *s, const int *digits) {
  for (int a = 0; a < s->unknowns; a++) {
    if (!s->used[a] && digits[a])
      return false; // so that a letter which does not occur is counted once
    for (int b = 0; b < a && a < LETTERS && !s->rules.shared_digits; b++)
      if (s->used[a] && s->used[b] && digits[a] == digits[b])
        return false;
  }
  for (const node *e = s->nodes; e < (s->asked ? s->asked : s->nodes + s->node_count); e++)
    if (e->op == 'w' && e->places[0] >= 0 && digits[e->places[0]] == 0 &&
        (e->length > 1 ? !s->rules.leading_zeros : s->rules.forbid_zero_words))
      return false;
  return true;
}

static bool solves(const sample *s, const int *digits, mpq_t left, mpq_t right) {
  for (int i = 0; i < s->equations; i++) {
    if (!evaluate(s, s->sides[i][0], digits, left) || !evaluate(s, s->sides[i][1], digits, right))
      return false;
    int order = mpq_cmp(left, right);
    const char *sign = s->comparisons[i];
    bool holds = strchr(sign, order == 0 ? '=' : order < 0 ? '<' : '>');
    if (!holds)
      return false;
  }
  return true;
}

static size_t count_by_brute_force(const sample *s) {
  mpq_t left, right;
  mpq_inits(left, right, NULL);
  const char *answers[ANSWERS_MAX];
  size_t count = 0;
  int digits[UNKNOWNS_MAX + 1] = {0};
  while (digits[s->unknowns] == 0) {
    if (keeps_the_rules(s, digits) && solves(s, digits, left, right)) {
      char text[200] = "undefined";
      if (s->asked && evaluate(s, s->asked, digits, left))
        gmp_snprintf(text, sizeof text, "%Qd", left);
      size_t seen = s->asked ? 0 : count;
      while (seen < count && strcmp(answers[seen], text) != 0)
        seen++;
      if (s->asked && seen == count)
        answers[count] = text_copy(s->task, text, strlen(text));
      count += seen == count;
    }
    for (int i = 0; ++digits[i] == s->rules.base && i < s->unknowns; i++)
      digits[i] = 0;
  }
  mpq_clears(left, right, NULL);
  return count;
}

// Two letters of the puzzle, with an operator between them.
static void add_question(sample *s, buffer *text) {
  node *question = new_node(s, "+-*/%"[pick(s, 0, 4)]);
  const node **operands[] = {&question->left, &question->right};
  for (size_t i = 0; i < COUNT_OF(operands); i++) {
    node *letter = new_node(s, 'w');
    letter->length = 1;
    do
      letter->places[0] = pick(s, 0, LETTERS - 1);
    while (!s->used[letter->places[0]]);
    *operands[i] = letter;
  }
  buffer_add(text, "ask ");
  print(s->asked = question, 0, text);
}

static const char *write_puzzle(sample *s) {
  static const char *const comparisons[] = {"=", "=", "=", "=", "<>", "<", "<=", ">", ">="};
  buffer text = {.task = s->task};
  buffer_add(&text, "puzzle cryptarithm\n");
  s->equations = pick(s, 0, 3) ? 1 : 2;
  for (int i = 0; i < s->equations; i++) {
    s->comparisons[i] = comparisons[pick(s, 0, COUNT_OF(comparisons) - 1)];
    s->sides[i][0] = random_tree(s, pick(s, 1, 2));
    s->sides[i][1] = i == 0 && pick(s, 0, 1) ? random_word(s, 3) : random_tree(s, 1);
    print(s->sides[i][0], 0, &text);
    buffer_printf(&text, " %s ", strcmp(s->comparisons[i], "<>") ? s->comparisons[i] : "≠");
    print(s->sides[i][1], 0, &text);
    buffer_add(&text, "\n");
  }
  if (s->used[0] && pick(s, 0, 3) == 0)
    add_question(s, &text);
  return buffer_text(&text);
}

// Some of the puzzles must have solutions, or agreeing on none would prove little.
static void compare_counts(task *t, const char *operators, int rounds) {
  random_state random = test_random();
  task *scratch = task_open(t);
  int solvable = 0;
  for (int round = 0; round < rounds; round++, task_reset(scratch)) {
    sample s = {.task = scratch, .random = &random, .operators = operators, .unknowns = LETTERS};
    s.rules = (crypt_rules){.base = pick(&s, 2, 5),
                            .leading_zeros = pick(&s, 0, 1),
                            .shared_digits = pick(&s, 0, 1),
                            .forbid_zero_words = !pick(&s, 0, 3)};
    const char *text = write_puzzle(&s);
    size_t expected = count_by_brute_force(&s);
    solvable += expected > 0;
    for (int plain = 0; plain < 2; plain++) {
      json_t *reply =
          test_request(scratch,
                       "{`do`:`count`,`text`:%s,`base`:%d,`leading_zeros`:%s,`shared_digits`:%s,"
                       "`forbid_zero_words`:%s,`no_presolve`:%s}",
                       text_quote(scratch, text), s.rules.base, test_truth(s.rules.leading_zeros),
                       test_truth(s.rules.shared_digits), test_truth(s.rules.forbid_zero_words),
                       test_truth(plain));
      EXPECT_THAT(json_is_true(json_object_get(reply, "complete")) &&
                      (size_t)json_integer_value(json_object_get(reply, "count")) == expected,
                  "%s\nin round %d has %zu answers (presolve %s), not %s", text, round, expected,
                  plain ? "off" : "on", json_text(scratch, reply));
    }
  }
  EXPECT(solvable > rounds / 5);
}

TEST(sums_and_differences_agree_with_brute_force) {
  compare_counts(t, "++-~", 120);
}

TEST(products_agree_with_brute_force) {
  compare_counts(t, "**+-", 60);
}

TEST(fractions_quotients_and_remainders_agree_with_brute_force) {
  compare_counts(t, "//q%+-", 60);
}

TEST(powers_and_factorials_agree_with_brute_force) {
  compare_counts(t, "^^!!+*", 50);
}

TEST(every_operator_together_agrees_with_brute_force) {
  compare_counts(t, "+-*/q%^!~", 50);
}
