// Three tests, the cheapest first: the lengths of the words, the number of their letters, and the
// weights of those letters. A sum says that weight * digit, over all its letters, comes to 0. The
// leading columns give the large weights, and often decide at once that it cannot.

#include "frontends/cryptarithm/generate/sieve.h"

typedef struct weighed_letter {
  uint32_t number;
  int64_t weight;
  bool nonzero;
} weighed_letter;

struct sieve {
  const word_list *list;
  int base;
  const crypt_rules *rules;
  size_t least_letters, most_letters;
  size_t longest_weighed; // the weights of longer words might overflow

  const list_word *const *addends;
  size_t addend_count;
  uint64_t mask;
  size_t shortest, longest; // result

  VEC(weighed_letter) letters; // of the sum in hand
  size_t *slots;               // for each look, 1 + its place in `letters`, or 0
};

sieve *sieve_new(task *t, const word_list *list, const crypt_rules *rules, bool all_digits) {
  sieve *s = NEW(t, sieve);
  *s = (sieve){.list = list, .base = rules->base, .rules = rules};
  s->least_letters = all_digits ? (size_t)s->base : 0;
  s->most_letters = rules->shared_digits ? SIZE_MAX : (size_t)s->base;
  for (int64_t room = INT64_MAX >> 16; room >= s->base; room /= s->base)
    s->longest_weighed++;
  s->slots = NEW_ARRAY(t, size_t, list->looks.count);
  vec_reserve(t, &s->letters, list->looks.count);
  return s;
}

bool sieve_has_room(const sieve *s, uint64_t mask) {
  return (size_t)__builtin_popcountll(mask) <= s->most_letters;
}

void sieve_set_addends(sieve *s, const list_word *const *addends, size_t count) {
  s->addends = addends;
  s->addend_count = count;
  s->mask = s->shortest = 0;
  for (size_t i = 0; i < count; i++) {
    s->mask |= addends[i]->mask;
    if (addends[i]->length > s->shortest)
      s->shortest = addends[i]->length;
  }
  s->longest = s->shortest;
  for (size_t reach = 1; reach < count; reach *= (size_t)s->base)
    s->longest++;
  if (s->rules->leading_zeros) {
    s->shortest = 0;
    s->longest = SIZE_MAX;
  }
}

// False if two letters from different alphabets look alike, which the reader would refuse.
static bool weigh_word(sieve *s, const list_word *word, int64_t sign) {
  int64_t weight = word->length <= s->longest_weighed ? sign : 0;
  weighed_letter *letter = NULL;
  for (size_t i = word->length; i-- > 0; weight *= s->base) {
    size_t *slot = &s->slots[s->list->looks.items[word->letters[i]]];
    if (!*slot) {
      s->letters.items[s->letters.count] = (weighed_letter){.number = word->letters[i]};
      *slot = ++s->letters.count;
    }
    letter = &s->letters.items[*slot - 1];
    if (letter->number != word->letters[i])
      return false;
    letter->weight += weight;
    letter->nonzero |=
        i == 0 && (word->length > 1 ? !s->rules->leading_zeros : s->rules->forbid_zero_words);
  }
  return true;
}

static bool weigh(sieve *s, const list_word *result) {
  s->letters.count = 0;
  bool legible = weigh_word(s, result, -1);
  for (size_t i = 0; legible && i < s->addend_count; i++)
    legible = weigh_word(s, s->addends[i], 1);
  for (size_t i = 0; i < s->letters.count; i++)
    s->slots[s->list->looks.items[s->letters.items[i].number]] = 0;
  return legible;
}

// Sorts the letters, heaviest first. Two that weigh the same, under the same rule about 0, could
// swap their digits in any solution, which makes a second.
static bool sort_finds_twins(sieve *s) {
  weighed_letter *letters = s->letters.items;
  for (size_t i = 1; i < s->letters.count; i++) {
    weighed_letter next = letters[i];
    size_t k = i;
    for (; k > 0 && letters[k - 1].weight <= next.weight; k--) {
      if (letters[k - 1].weight == next.weight && letters[k - 1].nonzero == next.nonzero)
        return true;
      letters[k] = letters[k - 1];
    }
    letters[k] = next;
  }
  return false;
}

// Whether the letters whose weights have this sign, with the greatest digits, can make up for the
// others with the least.
static bool can_balance(const sieve *s, int sign) {
  size_t count = s->letters.count;
  int64_t total = 0, high = s->base - 1, low = 1;
  bool zero_taken = false;
  for (size_t i = 0; i < count; i++) {
    const weighed_letter *for_it = &s->letters.items[sign > 0 ? i : count - 1 - i];
    const weighed_letter *against = &s->letters.items[sign > 0 ? count - 1 - i : i];
    if (sign * for_it->weight > 0)
      total += sign * for_it->weight * high--;
    if (sign * against->weight < 0 && (zero_taken || against->nonzero))
      total += sign * against->weight * low++;
    else if (sign * against->weight < 0)
      zero_taken = true;
  }
  return total >= 0;
}

static bool has_exact_weights(const sieve *s, const list_word *result) {
  for (size_t i = 0; i < s->addend_count; i++)
    if (s->addends[i]->length > s->longest_weighed)
      return false;
  return result->length <= s->longest_weighed;
}

bool sieve_passes(sieve *s, const list_word *result) {
  if (result->length < s->shortest || result->length > s->longest ||
      !sieve_has_room(s, s->mask | result->mask))
    return false;
  if (!weigh(s, result) || s->letters.count < s->least_letters ||
      s->letters.count > s->most_letters)
    return false;
  if (s->rules->shared_digits || !has_exact_weights(s, result))
    return true;
  return !sort_finds_twins(s) && can_balance(s, 1) && can_balance(s, -1);
}
