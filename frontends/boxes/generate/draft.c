// Fixes how many statements each box has, lists the at most 126 cases that the Parlor's rules then
// allow, and draws statements until they make a good puzzle. Sets of boxes and of statements are
// bit masks, so that a try takes microseconds.

#include "frontends/boxes/generate/draft.h"

#include "base/text.h"
#include "frontends/boxes/generate/phrasebook.h"
#include "frontends/boxes/room.h"

#include <ctype.h>
#include <string.h>

enum { BOXES = 3, MOST_STATEMENTS = 9, MOST_CASES = 126, JOINED_ONE_IN = 12 };

typedef struct room_case {
  unsigned truths;
  int gems;
  unsigned having[2][TRAIT_COUNT]; // by value and trait: the boxes or statements
} room_case;

typedef struct clause {
  const phrase_pattern *pattern;
  int named;
  bool value;
  const char *word;
  unsigned scope;
} clause;

typedef struct line {
  int box;
  clause clauses[2];
  const phrase_joint *joint; // NULL if there is one clause
  const char *text;
} line;

typedef struct layout {
  int sizes[BOXES], firsts[BOXES], count;
  room_case cases[MOST_CASES];
  int case_count;
  line lines[MOST_STATEMENTS];
} layout;

static int size_of(unsigned set) {
  return __builtin_popcount(set);
}

static unsigned statements_on(const layout *l, int box) {
  return ((1U << l->sizes[box]) - 1) << l->firsts[box];
}

// Cases

static void note_traits(const layout *l, room_case *c, bool value) {
  unsigned *having = c->having[value], with_value = value ? c->truths : ~c->truths;
  having[TRAIT_ANY] = ~0U;
  having[TRAIT_GEMS] = 1U << c->gems;
  having[TRAIT_EMPTY] = ~having[TRAIT_GEMS];
  having[TRAIT_VALUE] = with_value;
  having[TRAIT_OPPOSITE] = ~with_value;
  for (int box = 0; box < BOXES; box++) {
    int count = size_of(with_value & statements_on(l, box));
    having[count == l->sizes[box] ? TRAIT_ALL : TRAIT_NOT_ALL] |= 1U << box;
    having[TRAIT_SOME] |= (unsigned)(count > 0) << box;
    having[TRAIT_ONE] |= (unsigned)(count == 1) << box;
    having[TRAIT_TWO] |= (unsigned)(count == 2) << box;
    having[TRAIT_MIXED] |= (unsigned)(count > 0 && count < l->sizes[box]) << box;
  }
}

static void lay_out(layout *l, random_state *random, int fewest, int most) {
  for (int box = 0; box < BOXES; box++) {
    l->firsts[box] = l->count;
    l->sizes[box] = random_between(random, fewest, most);
    for (int i = 0; i < l->sizes[box]; i++)
      l->lines[l->count++].box = box;
  }
  for (unsigned truths = 0; truths < 1U << l->count; truths++)
    for (int gems = 0; gems < BOXES; gems++) {
      room_case c = {.truths = truths, .gems = gems};
      note_traits(l, &c, true);
      note_traits(l, &c, false);
      if (!c.having[true][TRAIT_ALL] || !c.having[false][TRAIT_ALL])
        break;
      l->cases[l->case_count++] = c;
    }
}

// Drawing

static size_t pick(random_state *random, size_t count) {
  return (size_t)random_between(random, 0, (int)count - 1);
}

static bool suits(const layout *l, int at, const clause *c) {
  int box = l->lines[at].box;
  phrase_scope scope = c->pattern->scope;
  if (scope == STATEMENT_ABOVE || scope == STATEMENT_BELOW)
    return at != l->firsts[box] + (scope == STATEMENT_ABOVE ? 0 : l->sizes[box] - 1);
  switch (c->pattern->fit) {
  case FITS_SINGLE:
    return l->count == BOXES;
  case FITS_SEVERAL:
    return l->sizes[scope == BOX_THIS ? box : c->named] > 1;
  case FITS_ALL_MANY:
    return l->sizes[0] > 1 && l->sizes[1] > 1 && l->sizes[2] > 1;
  default:
    return true;
  }
}

static clause draw_clause(const layout *l, random_state *random, int at, bool is_half) {
  clause c = {0};
  do {
    c.pattern = &phrase_patterns[pick(random, phrase_pattern_count)];
    c.named = (l->lines[at].box + random_between(random, 1, BOXES - 1)) % BOXES;
  } while (!suits(l, at, &c) || (is_half && c.pattern->fit != FITS_CLAUSE));
  c.value = pick(random, 2);
  c.word = phrase_words[pick(random, phrase_word_count)];
  return c;
}

static void write_clause(buffer *out, const layout *l, const clause *c) {
  bool has_one = c->pattern->scope == BOX_NAMED ? l->sizes[c->named] == 1 : l->count == BOXES;
  const char *const slots[] = {parlor_colours[c->named], c->value ? "true" : "false", c->word,
                               has_one ? "" : "completely "};
  static const char letters[] = "bvwc";
  for (const char *at = c->pattern->text; *at;) {
    size_t length = strcspn(at, "%");
    buffer_append(out, at, length);
    at += length;
    if (*at) {
      buffer_add(out, slots[strchr(letters, at[1]) - letters]);
      at += 2;
    }
  }
}

static void draw_line(task *t, layout *l, random_state *random, int at) {
  line *drawn = &l->lines[at];
  bool joined = pick(random, JOINED_ONE_IN) == 0;
  drawn->joint = joined ? &phrase_joints[pick(random, phrase_joint_count)] : NULL;
  buffer out = {.task = t};
  for (int half = 0; half <= joined; half++) {
    drawn->clauses[half] = draw_clause(l, random, at, joined);
    if (joined)
      buffer_add(&out, half ? drawn->joint->between : drawn->joint->before);
    write_clause(&out, l, &drawn->clauses[half]);
  }
  drawn->text = buffer_text(&out);
}

// Meanings

static bool has_word(const char *text, const char *word) {
  for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
    if ((at == text || !islower(at[-1])) && !islower(at[strlen(word)]))
      return true;
  return false;
}

static bool has_odd_length(const char *text) {
  bool odd = true;
  for (; *text; text++)
    odd ^= *text == ' ';
  return odd;
}

// Whether statement `other`, or for a scope of boxes its box, is one that statement `at` speaks of.
static bool in_scope(const layout *l, int at, const clause *c, int other) {
  int own = l->lines[at].box, box = l->lines[other].box;
  bool is_top = other == l->firsts[box], is_bottom = other == l->firsts[box] + l->sizes[box] - 1;
  switch (c->pattern->scope) {
  case BOX_THIS:
    return box == own;
  case BOX_NAMED:
    return box == c->named;
  case BOXES_THIS_AND_NAMED:
  case STATEMENTS_THIS_AND_NAMED:
    return box == own || box == c->named;
  case BOXES_OTHER:
    return box != own;
  case BOXES_NEXT:
    return box == own - 1 || box == own + 1;
  case BOXES_WITH_WORD:
  case STATEMENTS_WITH_WORD:
    return has_word(l->lines[other].text, c->word);
  case STATEMENTS_TOP:
    return is_top;
  case STATEMENTS_BOTTOM:
    return is_bottom;
  case STATEMENTS_ODD_LENGTH:
    return has_odd_length(l->lines[other].text);
  case STATEMENT_ABOVE:
    return other == at - 1;
  case STATEMENT_BELOW:
    return other == at + 1;
  case STATEMENT_TOP_OF_NAMED:
    return box == c->named && is_top;
  case STATEMENT_BOTTOM_OF_NAMED:
    return box == c->named && is_bottom;
  default:
    return true;
  }
}

// False if the clause picks things out by a word that only it has.
static bool find_scope(const layout *l, int at, clause *c) {
  phrase_scope scope = c->pattern->scope;
  for (int other = 0; other < l->count; other++)
    if (in_scope(l, at, c, other))
      c->scope |= 1U << (scope < STATEMENTS_ALL ? l->lines[other].box : other);
  return size_of(c->scope) > 1 || (scope != BOXES_WITH_WORD && scope != STATEMENTS_WITH_WORD);
}

static unsigned clause_holds(const clause *c, const room_case *in) {
  const unsigned *having = in->having[c->value];
  int count = size_of(c->scope & having[c->pattern->first] & having[c->pattern->second]);
  return c->pattern->counts >> count & 1;
}

static unsigned line_holds(const line *said, const room_case *in) {
  unsigned first = clause_holds(&said->clauses[0], in);
  if (!said->joint)
    return first;
  return said->joint->truths >> (2 * first + clause_holds(&said->clauses[1], in)) & 1;
}

// Judging

// Whether the statement can be true and can be false, and each half of it has a say in which.
static bool is_lively(const layout *l, const line *said) {
  unsigned seen = 0;
  for (const room_case *in = l->cases; in < l->cases + l->case_count; in++) {
    unsigned halves = clause_holds(&said->clauses[0], in);
    seen |= 1U << (said->joint ? 2 * halves + clause_holds(&said->clauses[1], in) : halves);
  }
  return seen == (said->joint ? 0xfU : 0x3U);
}

static bool draw_lines(task *t, layout *l, random_state *random) {
  for (int at = 0; at < l->count; at++)
    draw_line(t, l, random, at);
  for (int at = 0; at < l->count; at++) {
    line *said = &l->lines[at];
    if (!find_scope(l, at, &said->clauses[0]) ||
        (said->joint && !find_scope(l, at, &said->clauses[1])) || !is_lively(l, said))
      return false;
    for (int other = l->firsts[said->box]; other < at; other++)
      if (l->lines[other].clauses[0].pattern == said->clauses[0].pattern)
        return false;
  }
  return true;
}

// The one box that can hold the gems, provided that ignoring any box would leave others; or -1.
static int sole_answer(const layout *l) {
  unsigned possible = 0, possible_without[BOXES] = {0};
  for (const room_case *in = l->cases; in < l->cases + l->case_count; in++) {
    unsigned objecting = 0;
    for (int at = 0; at < l->count; at++)
      objecting |= (line_holds(&l->lines[at], in) ^ (in->truths >> at & 1)) << l->lines[at].box;
    possible |= (unsigned)!objecting << in->gems;
    for (int box = 0; box < BOXES; box++)
      possible_without[box] |= (unsigned)!(objecting & ~(1U << box)) << in->gems;
  }
  for (int box = 0; box < BOXES; box++)
    if (possible_without[box] == possible)
      return -1;
  return size_of(possible) == 1 ? __builtin_ctz(possible) : -1;
}

static draft write_out(task *t, const layout *l, int gems) {
  draft result = {.gems = gems};
  buffer out = {.task = t};
  for (const line *said = l->lines; said < l->lines + l->count; said++) {
    const char *colour = parlor_colours[said->box];
    buffer_printf(&out, "%c%s: %c%s.\n", toupper(*colour), colour + 1, toupper(*said->text),
                  said->text + 1);
    random_state hash = {(uint64_t)said->box};
    for (const char *at = said->text; *at; at++)
      hash.seed = random_next(&hash) ^ (unsigned char)*at;
    result.fingerprint += hash.seed;
  }
  result.text = buffer_text(&out);
  return result;
}

draft draft_puzzle(task *t, random_state *random, int fewest, int most) {
  task *scratch = task_open(t);
  layout l = {0};
  lay_out(&l, random, fewest, most);
  int gems = -1;
  while (gems < 0) {
    task_poll(t);
    task_reset(scratch);
    gems = draw_lines(scratch, &l, random) ? sole_answer(&l) : -1;
  }
  draft result = write_out(t, &l, gems);
  task_close(scratch);
  return result;
}
