// What an INPUT on the command line stands for.

#include "tools/cli/cli.h"

#include "base/decode.h"
#include "base/text.h"

#include <string.h>
#include <unistd.h>

enum { EXTENSION_MOST = 5 };

static bool has_extension(const char *word) {
  const char *dot = strrchr(word, '.');
  size_t length = dot ? strspn(dot + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
  return length > 0 && length <= EXTENSION_MOST && !dot[1 + length];
}

// Only for an operand that names no file: a mistyped path should be told so, not parsed.
static bool looks_like_a_puzzle(task *t, const char *operand) {
  static const char *const signs[] = {"≤", "≥", "≠", "×", "÷", "−", "–",
                                      "+", "*", "^", "(", " ", ":"};
  const char *text = strchr(operand, '\n') ? operand : text_fold(t, operand);
  if (!*text || strchr(text, '\n') || strstr(text, "://") || strstr(text, "data="))
    return true;
  if (has_extension(text))
    return false;
  for (size_t i = 0; i < COUNT_OF(signs); i++)
    if (strstr(text, signs[i]))
      return true;
  return strpbrk(text, "=<>") != NULL;
}

const source *input_read(task *t, const char *operand) {
  if (access(operand, F_OK) != 0 && looks_like_a_puzzle(t, operand))
    return source_decode_unchecked(t, "<argument>", operand, strlen(operand));
  return file_read_unchecked(t, operand);
}
