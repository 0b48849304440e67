// Equations between products of words, against brute force.

#include "tests/encoder/models.h"
#include "tests/support/test.h"

enum { DIGITS = 4, WORDS = 5, PLACES = 3 };

typedef struct word {
  int letters[PLACES], weights[PLACES], constant;
} word;

static word random_word(random_state *random, int base) {
  word w = {.constant = random_between(random, 0, 2) ? 0 : random_between(random, -9, 9)};
  for (int place = 0, weight = 1, length = random_between(random, 1, PLACES); place < length;
       place++, weight *= base) {
    w.letters[place] = random_between(random, 0, DIGITS - 1);
    w.weights[place] = random_between(random, 0, 5) ? weight : random_between(random, -2, 2);
  }
  return w;
}

static ir_int word_in(ir *g, const word *w, const ir_int *digits) {
  ir_term terms[PLACES + 1] = {{number_of(w->constant), ir_small(g, 1)}};
  for (size_t i = 0; i < PLACES; i++)
    terms[i + 1] = (ir_term){number_of(w->weights[i]), digits[w->letters[i]]};
  return ir_sum(g, terms, PLACES + 1);
}

// a * b - c * d + e
static int64_t total_of(const word *words, const int64_t *digits) {
  int64_t values[WORDS];
  for (size_t k = 0; k < WORDS; k++) {
    values[k] = words[k].constant;
    for (size_t i = 0; i < PLACES; i++)
      values[k] += words[k].weights[i] * digits[words[k].letters[i]];
  }
  return values[0] * values[1] - values[2] * values[3] + values[4];
}

static void check_one_equation(task *t, random_state *random) {
  int base = random_between(random, 4, 7);
  ir *g = ir_new(t);
  ir_int digits[DIGITS], sides[WORDS];
  int64_t least[DIGITS], planted[DIGITS], at[DIGITS];
  for (size_t i = 0; i < DIGITS; i++) {
    at[i] = least[i] = random_between(random, 0, 3) ? 0 : random_between(random, 0, base - 1);
    planted[i] = random_between(random, (int)least[i], base - 1);
    digits[i] = new_unknown(g, least[i], base - 1);
  }
  word words[WORDS];
  for (size_t k = 0; k < WORDS; k++) {
    words[k] = k == 1 && random_between(random, 0, 3) == 0 ? words[0] : random_word(random, base);
    sides[k] = word_in(g, &words[k], digits);
  }
  int64_t total = total_of(words, planted) + (random_between(random, 0, 5) == 0);
  require(g, ir_equal(g, ir_add(g, ir_multiply(g, sides[0], sides[1]), sides[4]),
                      ir_add(g, ir_multiply(g, sides[2], sides[3]), ir_small(g, total))));

  size_t expected = 0;
  for (size_t i = 0; i < DIGITS;) {
    expected += total_of(words, at) == total;
    for (i = 0; i < DIGITS && ++at[i] == base; i++)
      at[i] = least[i];
  }
  model_list models = all_models(encode(g, &(encode_options){0}));
  EXPECT_INT(models.count, expected);
  for (size_t i = 0; i < models.count; i++)
    EXPECT_INT(total_of(words, models.cases[i]), total);
}

TEST(long_multiplication_has_one_model_for_each_case) {
  random_state random = test_random();
  for (int round = 0; round < 120; round++) {
    task *own = task_open(t);
    check_one_equation(own, &random);
    task_close(own);
  }
}
