// The generator of sums, against listing every sum and trying every digit.

#include "base/text.h"
#include "frontends/cryptarithm/generate/words.h"
#include "frontends/cryptarithm/puzzle.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

#include <string.h>

enum { WORDS = 6, LETTERS = 4 };

typedef struct sum_request {
  const char *result;
  bool repeats, all_digits;
  crypt_rules rules;
} sum_request;

static const char *generated(task *t, const char *fields) {
  json_t *found =
      json_object_get(test_request(t, "{`do`:`generate`,`kind`:`sums`,%s}", fields), "puzzles");
  REQUIRE(found);
  buffer sums = {.task = t};
  for (size_t i = 0; i < json_array_size(found); i++)
    buffer_printf(&sums, "%s ",
                  json_string_value(json_object_get(json_array_get(found, i), "puzzle")));
  return buffer_text(&sums);
}

static const char *fields_for(task *t, const sum_request *r, const char *words) {
  return text_format(t,
                     "`words`:`%s`,`repeats`:%s,`all_digits`:%s,`base`:%d,`leading_zeros`:%s,"
                     "`shared_digits`:%s,`forbid_zero_words`:%s%s",
                     words, test_truth(r->repeats), test_truth(r->all_digits), r->rules.base,
                     test_truth(r->rules.leading_zeros), test_truth(r->rules.shared_digits),
                     test_truth(r->rules.forbid_zero_words),
                     r->result ? text_format(t, ",`result`:`%s`", r->result) : "");
}

// Whether the digits for A, B, ... solve a text such as "AB+C=DA".
static bool solves(const char *sum, const int *digits, const crypt_rules *rules) {
  long total = 0;
  for (const char *word = sum; *word; word += *word != '\0') {
    size_t length = strcspn(word, "+=");
    if (digits[*word - 'A'] == 0 && (length > 1 ? !rules->leading_zeros : rules->forbid_zero_words))
      return false;
    long value = 0;
    for (; length > 0; length--)
      value = value * rules->base + digits[*word++ - 'A'];
    total += *word ? value : -value;
  }
  return total == 0;
}

static bool is_wanted(const char *sum, const sum_request *request) {
  int base = request->rules.base, digits[LETTERS + 1] = {0}, solutions = 0, digits_used = 0;
  while (digits[LETTERS] == 0) {
    unsigned used = 0;
    bool lawful = true;
    for (int i = 0; i < LETTERS; i++) {
      bool occurs = strchr(sum, 'A' + i);
      lawful &= occurs ? request->rules.shared_digits || !(used >> digits[i] & 1) : !digits[i];
      used |= (unsigned)occurs << digits[i];
    }
    if (lawful && solves(sum, digits, &request->rules)) {
      solutions++;
      digits_used = __builtin_popcount(used);
    }
    for (int i = 0; ++digits[i] == base && i < LETTERS; i++)
      digits[i] = 0;
  }
  return solutions == 1 && (!request->all_digits || digits_used == base);
}

typedef struct listing {
  const sum_request *request;
  const char *words[WORDS];
  buffer sums;
} listing;

static void list_sums(listing *l, const char *left, unsigned taken, size_t from, size_t more) {
  for (size_t i = more ? from : 0; i < WORDS; i++) {
    const char *text = text_format(l->sums.task, "%s%s%s", left, l->words[i],
                                   more > 1 ? "+"
                                   : more   ? "="
                                            : "");
    const char *result = l->request->result;
    if (more)
      list_sums(l, text, taken | 1U << i, i + !l->request->repeats, more - 1);
    else if (!(taken >> i & 1) && (!result || result == l->words[i]) && is_wanted(text, l->request))
      buffer_printf(&l->sums, "%s ", text);
  }
}

static const char *random_words(task *t, random_state *random, listing *l) {
  buffer list = {.task = t};
  buffer_add(&list, " ");
  for (size_t i = 0; i < WORDS;) {
    char word[4] = "";
    for (int k = random_between(random, 1, 3); k-- > 0;)
      word[k] = (char)('A' + random_between(random, 0, LETTERS - 1));
    if (!strstr(buffer_text(&list), text_format(t, " %s ", word)))
      buffer_printf(&list, "%s ", l->words[i++] = text_format(t, "%s", word));
  }
  return buffer_text(&list);
}

TEST(finds_just_the_well_posed_sums_under_any_rules) {
  random_state random = test_random();
  task *scratch = task_open(t);
  int fruitful = 0;
  for (int round = 0; round < 40; round++, task_reset(scratch)) {
    sum_request request = {.repeats = round % 2,
                           .all_digits = round % 5 == 0,
                           .rules = {.base = random_between(&random, 3, 5),
                                     .leading_zeros = round % 4 == 2,
                                     .shared_digits = round % 7 == 3,
                                     .forbid_zero_words = round % 3 == 1}};
    listing l = {&request, .sums.task = scratch};
    const char *words = random_words(scratch, &random, &l);
    request.result = round % 6 == 4 ? l.words[2] : NULL;
    list_sums(&l, "", 0, 0, 2);
    list_sums(&l, "", 0, 0, 3);
    EXPECT_TEXT(generated(scratch, fields_for(scratch, &request, words)), buffer_text(&l.sums));
    fruitful += l.sums.length > 0;
  }
  EXPECT(fruitful > 15);
}

TEST(words_too_long_to_weigh_go_to_the_solver) {
  EXPECT_TEXT(
      generated(t, "`addends`:2,`words`:`AAAAAAAAAAAAAAAAAAAAAAAA B BCCCCCCCCCCCCCCCCCCCCCCCC`"),
      "AAAAAAAAAAAAAAAAAAAAAAAA+B=BCCCCCCCCCCCCCCCCCCCCCCCC ");
}

TEST(a_result_need_not_be_in_the_list) {
  EXPECT_TEXT(generated(t, "`words`:`send more`,`result`:`Money`"), "SEND+MORE=MONEY ");
}

TEST(alphabets_that_look_alike_are_not_mixed) {
  EXPECT_TEXT(generated(t, "`addends`:2,`words`:`кока кола вода to go out`"),
              "КОКА+КОЛА=ВОДА TO+GO=OUT ");
}

TEST(doubly_true_sums_are_true_as_written) {
  const char *sums = generated(t, "`doubly_true`:60,`addends`:3");
  EXPECT_CONTAINS(sums, "SEVEN+SEVEN+SIX=TWENTY ");
  EXPECT_CONTAINS(sums, "FORTY+TEN+TEN=SIXTY ");
  EXPECT_TEXT(generated(t, "`doubly_true`:60,`addends`:3,`result`:`twenty`"),
              "SEVEN+SEVEN+SIX=TWENTY ");
}

TEST(threads_and_shards_change_nothing) {
  const char *fields = "`doubly_true`:30,`addends`:`2..5`";
  const char *all = generated(t, fields);
  EXPECT_TEXT(generated(t, text_format(t, "%s,`jobs`:3", fields)), all);
  size_t length = 0;
  for (int shard = 1; shard <= 4; shard++)
    length += strlen(generated(t, text_format(t, "%s,`shard`:`%d/4`", fields, shard)));
  EXPECT_INT(length, strlen(all));
}

static const char *listed(const word_list *list) {
  buffer texts = {.task = list->task};
  for (size_t i = 0; i < list->words.count; i++)
    buffer_printf(&texts, "%s ", list->words.items[i].text);
  return buffer_text(&texts);
}

TEST(a_list_is_read_as_people_save_it) {
  word_list list = {.task = t};
  words_read(&list, test_source(t, "Fruit:\n1. Apple\n\n - pêche, \"fig\";APPLE # twice\n"
                                   "Adam's\tpe\u0302che|lime. b52 ice-cream"));
  EXPECT_TEXT(listed(&list), "APPLE PÊCHE FIG LIME ");
}

TEST(numbers_are_spelt_as_one_word) {
  word_list list = {.task = t};
  words_count_to(&list, 1215, 26);
  EXPECT_TEXT(list.words.items[13 - 1].text, "THIRTEEN");
  EXPECT_TEXT(list.words.items[42 - 1].text, "FORTYTWO");
  EXPECT_TEXT(list.words.items[900 - 1].text, "NINEHUNDRED");
  EXPECT_TEXT(list.words.items[1215 - 1].text, "ONETHOUSANDTWOHUNDREDFIFTEEN");
}
