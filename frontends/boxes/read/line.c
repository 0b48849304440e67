// Takes the text's lines as their writer meant them: without bullets and remarks, and whole where a
// page's width has broken a sentence.

#include "frontends/boxes/read/piece.h"

#include <ctype.h>
#include <string.h>

// No page is narrower.
enum { NARROWEST = 40 };

static slice line_at(const char *from) {
  return (slice){from, from + strcspn(from, "\n")};
}

static size_t quotes_in(run words) {
  size_t count = 0;
  for (const word *w = words.from; w < words.end; w++)
    count += word_is(w, "\"") && *w->at.from != '\'' &&
             strncmp(w->at.from, "’", strlen("’")) != 0 &&
             strncmp(w->at.from, "‘", strlen("‘")) != 0;
  return count;
}

static bool is_wrapped(const reading *r, slice above, slice below, bool in_quotation) {
  run first = words_within(r->words, above), second = words_within(r->words, below);
  slice bare = below;
  markup_skip_bullets(&bare);
  if (first.from == first.end || second.from == second.end || *bare.from == '#' ||
      bare.from != below.from + strspn(below.from, " "))
    return false;
  heading next = heading_before(r, second);
  if (next.kind > HEADING_LOOSE && !next.has_verb)
    return false;
  word *last = first.end - 1;
  if (next.has_verb && !in_quotation &&
      (next.kind > HEADING_LOOSE || heading_before(r, first).has_verb) &&
      !pattern_covers((run){last, first.end}, "<goes-on>"))
    return false;
  if (in_quotation)
    return quotes_in(second) % 2 || !word_is(last, ".");
  if (word_is(last, "./?/:/\"/)/BAR") || heading_before(r, first).words.end == first.end)
    return word_is(last, "\"") && word_is(last - (last > first.from), ",");
  bool is_lower = islower((unsigned char)*second.from->at.from);
  if (pattern_covers((run){last, first.end}, "<goes-on>") &&
      !(word_is(last, "a") && word_is_capital(last)))
    return is_lower || above.end - above.from >= NARROWEST || r->story->role_count;
  if (is_lower && word_is(second.from, "and/or/but/then"))
    return true;
  bool is_prose = !heading_before(r, first).kind && pattern_find(first, ". WORD/the/a/you/one").end;
  return above.end - above.from >= NARROWEST &&
         (is_prose || (is_lower && pattern_find(second, "?/.").end));
}

// A remark after a statement starts with " # ", but "statement # 2" has none.
static void drop_remark(line *l) {
  const char *mark = markup_find(l->text, " # ");
  if (!mark || isdigit((unsigned char)mark[3]) || memchr(mark, '"', (size_t)(l->text.end - mark)))
    return;
  l->remark = (slice){mark + 1, l->text.end};
  l->text.end = mark;
}

// An address is a remark, and so is a Markdown heading unless it names a box.
static bool take_comment(const reading *r, line *l) {
  slice rest = l->text;
  if (markup_take(&rest, "http://") || markup_take(&rest, "https://")) {
    l->remark = l->text;
    l->text.from = l->text.end;
    return true;
  }
  if (!markup_take(&rest, "#"))
    return false;
  while (markup_take(&rest, "#"))
    continue;
  markup_skip_bullets(&rest);
  run words = words_within(r->words, rest);
  heading h = heading_before(r, words);
  bool names_box = h.kind >= HEADING_SET_OFF && h.words.end == words.end;
  l->remark = names_box ? l->remark : l->text;
  l->text = names_box ? rest : (slice){rest.end, rest.end};
  return true;
}

line line_take(const reading *r, const char **cursor) {
  slice part = line_at(*cursor);
  line l = {.whole = part, .text = part, .remark = {part.end, part.end}};
  markup_skip_symbols(&l.text);
  // "1:" labels a statement under a name, but may itself name a box.
  if (!heading_before(r, words_within(r->words, l.text)).kind)
    markup_skip_bullets(&l.text);
  if (!take_comment(r, &l)) {
    size_t quotes = 0;
    for (; *part.end && !markup_find(part, " # "); part = line_at(part.end + 1)) {
      quotes += quotes_in(words_within(r->words, part));
      if (!is_wrapped(r, part, line_at(part.end + 1), quotes % 2))
        break;
      task_poll(r->task);
    }
    l.whole.end = l.text.end = part.end;
    drop_remark(&l);
  }
  *cursor = l.whole.end + (*l.whole.end != 0);
  return l;
}
