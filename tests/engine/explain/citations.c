// Looks for each constraint of a step's JSON in its words, in any of the ways that a reader would
// know it by.

#include "tests/engine/explain/audit.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *text_of(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

static void add_words(const json_t *step, buffer *out) {
  const json_t *cases = json_object_get(step, "cases");
  buffer_printf(out, " %s %s", text_of(step, "text"), text_of(step, "then"));
  for (size_t i = 0; i < json_array_size(cases); i++)
    add_words(json_array_get(cases, i), out);
}

// Whether the item stands in a list of numbers or letters that follows the word, as 3 does in
// "columns 1, 3 and 4" and in "lines 1 to 5".
static bool is_listed_after(const char *words, const char *word, const char *item) {
  for (const char *at = words; (at = strstr(at, word));) {
    at += strlen(word);
    at += *at == 's';
    for (size_t length; *at == ' '; at += length + (at[length] == ',')) {
      length = strcspn(++at, " ,.;:)");
      if (length == strlen(item) && strncmp(at, item, length) == 0)
        return true;
      if (strncmp(at + length, " to ", 4) == 0 && strtol(at, NULL, 10) < strtol(item, NULL, 10) &&
          strtol(item, NULL, 10) < strtol(at + length + 4, NULL, 10))
        return true;
      if (!isdigit((unsigned char)*at) && strncmp(at, "and ", 4) != 0 && strncmp(at, "to ", 3) != 0)
        break;
    }
  }
  return false;
}

static bool is_banned(const char *words, const char *letter) {
  for (const char *end = words; (end = strstr(end, " cannot be 0")); end++)
    for (const char *at = end; at != words && !strchr(".;:(", *at); at--)
      if (at[-1] == ' ' && strncmp(at, letter, strlen(letter)) == 0 &&
          strchr(" ,", at[strlen(letter)]))
        return true;
  return false;
}

// The row, column or block that the cells of a grid make up.
static bool names_region(task *t, const char *words, const json_t *cells) {
  const char *first = json_string_value(json_array_get(cells, 0));
  const char *last = json_string_value(json_array_get(cells, json_array_size(cells) - 1));
  if (!first || !strstr(first, "][") || !strstr(last, "]["))
    return false;
  long row = strtol(strchr(first, '[') + 1, NULL, 10),
       column = strtol(strrchr(first, '[') + 1, NULL, 10);
  if (row == strtol(strchr(last, '[') + 1, NULL, 10))
    return is_listed_after(words, "row", text_format(t, "%ld", row + 1));
  if (column == strtol(strrchr(last, '[') + 1, NULL, 10))
    return is_listed_after(words, "column", text_format(t, "%ld", column + 1));
  return strstr(words, " block");
}

static bool is_named(task *t, const char *words, const json_t *constraint) {
  const char *name = text_fold(t, text_of(constraint, "name")), *space = strchr(name, ' ');
  const char *number = space ? text_copy(t, space + 1, strcspn(space + 1, " ,")) : "";
  if (strstr(words, text_fold(t, text_of(constraint, "text"))))
    return true;
  if (space && strncmp(name, "column ", 7) == 0)
    return is_listed_after(words, "column", number) && strstr(words, space + 1 + strlen(number));
  if (strncmp(name, "line ", 5) == 0)
    return is_listed_after(words, "line", number) ||
           names_region(t, words, json_object_get(constraint, "variables"));
  if (strncmp(name, "equation", 8) == 0)
    return strstr(words, name) || strstr(words, "the equation") || strstr(words, "the last ");
  if (strncmp(name, "leading ", 8) == 0 || strncmp(name, "lone ", 5) == 0)
    return is_banned(words, number) || strstr(words, text_format(t, "rule for %s", number));
  return strstr(words, name) || strcmp(name, "different digits") == 0; // which goes without saying
}

const char *audit_citations(task *t, const json_t *explanation) {
  static const char *const lists[] = {"steps", "worked"};
  for (size_t k = 0; k < COUNT_OF(lists) && strcmp(text_of(explanation, "kind"), "boxes") != 0;
       k++) {
    const json_t *steps = json_object_get(explanation, lists[k]);
    for (size_t i = 0; i < json_array_size(steps); i++) {
      const json_t *cited = json_object_get(json_array_get(steps, i), "constraints");
      buffer words = {.task = t};
      add_words(json_array_get(steps, i), &words);
      for (size_t c = 0;
           c < json_array_size(cited) && !strstr(buffer_text(&words), "computer search"); c++)
        if (!is_named(t, text_fold(t, buffer_text(&words)), json_array_get(cited, c)))
          return text_format(t, "'%s' is not named in:%s",
                             text_of(json_array_get(cited, c), "name"), buffer_text(&words));
    }
  }
  return "";
}
