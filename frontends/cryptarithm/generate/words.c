// Words are spelt by the reader of cryptarithms, so that a letter here is a letter there.

#include "frontends/cryptarithm/generate/words.h"

#include "base/decode.h"
#include "base/text.h"
#include "frontends/cryptarithm/glyph.h"

#include <string.h>

typedef struct list_reader {
  word_list *list;
  crypt_glyphs glyphs;
  size_t skipped;
  span first_skipped;
} list_reader;

static uint32_t letter_number(word_list *list, const char *letter) {
  size_t number = intern_add(list->letters, letter, strlen(letter));
  if (number == list->looks.count) {
    const char *look = crypt_look_alike(letter);
    vec_push(list->task, &list->looks, (uint32_t)intern_add(list->shapes, look, strlen(look)));
  }
  return (uint32_t)number;
}

static size_t add_word(word_list *list, const crypt_glyph *glyphs, size_t length) {
  task *t = list->task;
  if (!list->texts) {
    list->texts = intern_new(t);
    list->letters = intern_new(t);
    list->shapes = intern_new(t);
  }
  buffer text = {.task = t};
  for (size_t i = 0; i < length; i++)
    buffer_add(&text, glyphs[i].text);
  size_t index = intern_add(list->texts, text.bytes, text.length);
  if (index < list->words.count)
    return index;

  uint32_t *letters = NEW_ARRAY(t, uint32_t, length);
  list_word word = {.text = buffer_text(&text), .letters = letters, .length = length};
  for (size_t i = 0; i < length; i++) {
    letters[i] = letter_number(list, glyphs[i].text);
    word.mask |= UINT64_C(1) << letters[i] % 64;
  }
  vec_push(t, &list->words, word);
  return index;
}

static size_t count_letters(const crypt_glyph *glyphs, size_t count) {
  size_t letters = 0;
  for (size_t i = 0; i < count; i++)
    letters += glyphs[i].sign == SIGN_WORD && glyphs[i].shape & (SHAPE_LETTER & ~SHAPE_PICTURE);
  return letters;
}

// Quotes, brackets, bullets and full stops around an entry are no part of it, and an entry with no
// letter only numbers the list.
static void read_entry(list_reader *r, const crypt_glyph *first, const crypt_glyph *end) {
  while (first < end && first->sign != SIGN_WORD)
    first++;
  while (first < end && end[-1].sign != SIGN_WORD)
    end--;
  size_t length = (size_t)(end - first), letters = count_letters(first, length);
  if (letters > 0 && letters == length)
    add_word(r->list, first, length);
  else if (letters > 0 && r->skipped++ == 0)
    r->first_skipped = span_join(first->where, end[-1].where);
}

static bool parts_entries(crypt_sign sign) {
  return sign == SIGN_BLANK || sign == SIGN_COMMA || sign == SIGN_SEMICOLON || sign == SIGN_BAR;
}

// What comes before a colon is a heading, and what follows a # a comment.
static void read_line(list_reader *r, span line) {
  crypt_spell(r->list->task, line, &r->glyphs);
  const crypt_glyph *glyphs = r->glyphs.items;
  size_t first = 0, count = 0;
  for (; count < r->glyphs.count && glyphs[count].sign != SIGN_HASH; count++)
    if (glyphs[count].sign == SIGN_COLON && first == 0)
      first = count + 1;
  for (size_t end = first; first < count; first = ++end) {
    while (end < count && !parts_entries(glyphs[end].sign))
      end++;
    read_entry(r, glyphs + first, glyphs + end);
  }
}

void words_read(word_list *list, const source *text) {
  list_reader r = {.list = list};
  for (size_t offset = 0, length; offset < text->length; offset += length + 1) {
    task_poll(list->task);
    length = strcspn(text->text + offset, "\n");
    read_line(&r, (span){text, offset, length});
  }
  if (list->words.count == 0)
    fail_at(list->task, r.skipped ? r.first_skipped : (span){text, 0, 0},
            "the list has no word that is all letters");
  if (r.skipped == 1)
    warn_at(list->task, r.first_skipped, "this is left out, since it is not all letters");
  else if (r.skipped)
    warn_at(list->task, r.first_skipped,
            "this and %zu more are left out, since they are not all letters", r.skipped - 1);
}

size_t words_add(word_list *list, const char *word) {
  task *scratch = task_open(list->task);
  const source *text = source_decode(scratch, "<argument>", word, strlen(word));
  crypt_glyphs glyphs = {0};
  crypt_spell(scratch, (span){text, 0, text->length}, &glyphs);
  if (glyphs.count == 0 || count_letters(glyphs.items, glyphs.count) < glyphs.count)
    fail(scratch, FAULT_INPUT, "'%s' is not a word of letters alone", word);
  size_t index = add_word(list, glyphs.items, glyphs.count);
  task_close(scratch);
  return index;
}

static void spell_number(uint64_t n, buffer *out) {
  static const char *const units[] = {"",        "ONE",     "TWO",       "THREE",    "FOUR",
                                      "FIVE",    "SIX",     "SEVEN",     "EIGHT",    "NINE",
                                      "TEN",     "ELEVEN",  "TWELVE",    "THIRTEEN", "FOURTEEN",
                                      "FIFTEEN", "SIXTEEN", "SEVENTEEN", "EIGHTEEN", "NINETEEN"};
  static const char *const tens[] = {"",      "",      "TWENTY",  "THIRTY", "FORTY",
                                     "FIFTY", "SIXTY", "SEVENTY", "EIGHTY", "NINETY"};
  if (n >= 100) {
    uint64_t scale = n >= 1000 ? 1000 : 100;
    spell_number(n / scale, out);
    buffer_add(out, n >= 1000 ? "THOUSAND" : "HUNDRED");
    spell_number(n % scale, out);
    return;
  }
  buffer_add(out, tens[n / 10]);
  buffer_add(out, units[n < COUNT_OF(units) ? n : n % 10]);
}

void words_count_to(word_list *list, uint64_t most, size_t most_letters) {
  buffer text = {.task = list->task};
  for (uint64_t n = 1; n <= most; n++) {
    task_poll(list->task);
    text.length = 0;
    spell_number(n, &text);
    uint32_t letters = 0;
    for (size_t i = 0; i < text.length; i++)
      letters |= 1U << (text.bytes[i] - 'A');
    if ((size_t)__builtin_popcount(letters) > most_letters)
      continue;
    size_t index = words_add(list, buffer_text(&text));
    list->words.items[index].value = n;
  }
}
