// Sets a cryptarithm out as an exam wants it: as a constraint problem, as a search through states,
// and as one equation for each column.

#include "frontends/cryptarithm/explain/wording.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

typedef VEC(const char *) name_list;

enum { MOST_NAMED = 4 };

static const char *listed(task *t, name_list names) {
  return text_list(t, names.items, names.count, "and");
}

// Numbered names, such as those of the carries.
static const char *abridged(task *t, name_list names) {
  return names.count <= MOST_NAMED ? listed(t, names)
                                   : text_format(t, "%s to %s", names.items[0], vec_last(&names));
}

static name_list unknown_names(task *t, const cryptarithm *puzzle, bool wildcards) {
  name_list names = {0};
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    if (puzzle->unknowns.items[i].wildcard == wildcards)
      vec_push(t, &names, puzzle->unknowns.items[i].name);
  return names;
}

static name_list carry_names(task *t, const cryptarithm *puzzle) {
  name_list names = {0};
  for (size_t i = 0; i < puzzle->columns.count; i++)
    if (puzzle->columns.items[i].carry_out)
      vec_push(t, &names, puzzle->columns.items[i].carry_out);
  return names;
}

static const char *variables_of(task *t, const cryptarithm *puzzle) {
  name_list letters = unknown_names(t, puzzle, false), wildcards = unknown_names(t, puzzle, true);
  name_list carries = carry_names(t, puzzle);
  buffer out = {.task = t};
  if (letters.count > 0)
    buffer_printf(&out, "the letter%s %s", text_plural(letters.count), listed(t, letters));
  if (wildcards.count > 0)
    buffer_printf(&out, "%sthe hidden digit%s %s, in reading order", out.length ? "; " : "",
                  text_plural(wildcards.count), abridged(t, wildcards));
  if (carries.count > 0)
    buffer_printf(&out, "%sthe %s %s", out.length ? "; " : "",
                  carries.count == 1 ? "carry" : "carries", abridged(t, carries));
  return out.length ? buffer_text(&out) : "none";
}

static const char *carry_range(task *t, const crypt_column *c) {
  if (c->least == c->greatest)
    return text_format(t, "%" PRId64, c->least);
  return text_format(
      t, c->greatest == c->least + 1 ? "%" PRId64 " or %" PRId64 : "from %" PRId64 " to %" PRId64,
      c->least, c->greatest);
}

// A column with a carry out, if all carries have the range of its own; else NULL.
static const crypt_column *typical_carry(const cryptarithm *puzzle) {
  const crypt_column *typical = NULL;
  for (size_t i = 0; i < puzzle->columns.count; i++) {
    const crypt_column *c = &puzzle->columns.items[i];
    if (c->carry_out && typical && (c->least != typical->least || c->greatest != typical->greatest))
      return NULL;
    typical = c->carry_out ? c : typical;
  }
  return typical;
}

static const char *domains_of(task *t, const cryptarithm *puzzle) {
  const crypt_column *typical = typical_carry(puzzle);
  if (puzzle->rules.whole_numbers)
    return text_format(t, "each symbol is a whole number from 0 to %d",
                       (int)puzzle->rules.whole_numbers);
  buffer out = {.task = t};
  buffer_printf(&out, "each %s is a digit from 0 to %d",
                puzzle->letter_count == puzzle->unknowns.count ? "letter" : "unknown",
                puzzle->rules.base - 1);
  if (puzzle->rules.base != 10)
    buffer_printf(&out, ", in base %d", puzzle->rules.base);
  if (typical)
    buffer_printf(&out, "; each carry is %s", carry_range(t, typical));
  else if (carry_names(t, puzzle).count > 0)
    buffer_add(&out, "; each carry has the range shown beside its column");
  return buffer_text(&out);
}

static const char *constraints_of(task *t, const cryptarithm *puzzle) {
  name_list leading = {0};
  for (size_t i = 0; i < puzzle->unknowns.count && !puzzle->rules.leading_zeros; i++)
    if (puzzle->unknowns.items[i].leads)
      vec_push(t, &leading, puzzle->unknowns.items[i].name);
  buffer out = {.task = t};
  if (!puzzle->rules.shared_digits && puzzle->letter_count > 1)
    buffer_add(&out, "different letters are different digits; ");
  if (leading.count > 0)
    buffer_printf(&out, "no number starts with 0, so %s %s not 0; ", listed(t, leading),
                  leading.count == 1 ? "is" : "are");
  if (puzzle->rules.forbid_zero_words)
    buffer_add(&out, "a word of one letter is not 0; ");
  bool one_sum = puzzle->equations.count == 1 && puzzle->columns.count > 0;
  buffer_add(&out, one_sum                        ? "every column adds up"
                   : puzzle->equations.count == 1 ? "the equation holds"
                                                  : "every equation holds");
  return buffer_text(&out);
}

static const char *addends_text(task *t, const cryptarithm *puzzle, const crypt_equation *e,
                                bool right) {
  buffer out = {.task = t};
  for (const crypt_addend *a = e->addends; a < e->addends + e->addend_count; a++) {
    if (a->right != right)
      continue;
    buffer_add(&out, out.length ? " + " : "");
    if (a->times > 1)
      buffer_printf(&out, "%" PRId64 " * ", a->times);
    if (a->factor != CRYPT_NONE)
      buffer_printf(&out, "%s * ", puzzle->unknowns.items[a->factor].name);
    buffer_add(&out, a->word->text);
    for (size_t i = 0; i < a->shift; i++)
      buffer_add(&out, "0");
  }
  return out.length ? buffer_text(&out) : "0";
}

// Columns only ever add, so a reader must be told what became of a difference or a quotient.
static void tell_rearrangements(task *t, const cryptarithm *puzzle, page *out) {
  for (size_t i = 0; i < puzzle->equations.count; i++) {
    const crypt_equation *e = &puzzle->equations.items[i];
    if (e->column_count > 0 && strpbrk(e->text, "-/"))
      page_say(out, TONE_PLAIN, "%s is worked as %s = %s.", e->text,
               addends_text(t, puzzle, e, false), addends_text(t, puzzle, e, true));
  }
}

static void list_columns(task *t, const cryptarithm *puzzle, page *out) {
  bool ranges = !typical_carry(puzzle), several = puzzle->equations.count > 1;
  for (size_t i = 0; i < puzzle->columns.count; i++) {
    const crypt_column *c = &puzzle->columns.items[i];
    page_cell(out, TONE_FAINT, "%s", c->name);
    page_cell(out, TONE_PLAIN, "%s", c->sentence);
    if (several && c->carry_out)
      page_cell(out, TONE_FAINT, "%s is its carry, %s", c->carry_out, carry_range(t, c));
    else if (ranges && c->carry_out)
      page_cell(out, TONE_FAINT, "%s is %s", c->carry_out, carry_range(t, c));
    page_end_row(out);
  }
}

void crypt_set_out(const subject *s, page *out) {
  task *t = s->task;
  const cryptarithm *puzzle = s->puzzle;
  page_heading(out, "The problem");
  for (size_t i = 0; i < puzzle->equations.count && puzzle->equations.count > 1; i++) {
    page_cell(out, TONE_FAINT, "%s", puzzle->equations.items[i].name);
    page_cell(out, TONE_PLAIN, "%s", puzzle->equations.items[i].text);
    page_end_row(out);
  }
  if (puzzle->equations.count > 1)
    page_gap(out);
  page_item(out, 0, 0, "Variables: %s.", variables_of(t, puzzle));
  page_item(out, 0, 0, "Domains: %s.", domains_of(t, puzzle));
  page_item(out, 0, 0, "Constraints: %s.", constraints_of(t, puzzle));
  page_item(out, 0, 0, "States: the values that each variable can still take.");
  page_item(out, 0, 0,
            "Operators: rule out a value that breaks a constraint; or try a value, and take it "
            "back if it fails.");
  page_item(out, 0, 0, "Start: every value is open.");
  page_item(out, 0, 0, "Goal: every variable has one value, and all the constraints hold.");
  if (puzzle->columns.count == 0)
    return;
  page_heading(out, "The columns");
  tell_rearrangements(t, puzzle, out);
  page_say(out, TONE_PLAIN,
           "Columns count from the right. Each passes its carry on to the next. Within a case, a "
           "value is followed by the column that gives it, from the digits that are still free.");
  page_gap(out);
  list_columns(t, puzzle, out);
}
