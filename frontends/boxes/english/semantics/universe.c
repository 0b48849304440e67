// Takes the boxes apart, down to their letters.

#include "frontends/boxes/english/semantics/universe.h"

#include "base/text.h"

#include <string.h>

typedef struct builder {
  task *task;
  universe *universe;
  uint64_t count;
  span where;
} builder;

static struct thing_node *add(builder *b, uint32_t sort, struct thing_node *holder,
                              const char *text) {
  task_poll(b->task);
  task_limit(b->task, LIMIT_EXPANSION, ++b->count, b->where);
  thing_list *kin = &b->universe->by_sort[__builtin_ctz(sort)];
  struct thing_node *added = NEW(b->task, struct thing_node);
  *added = (struct thing_node){.sort = sort,
                               .box = holder ? holder->box : kin->count,
                               .position = holder ? holder->parts.count : kin->count,
                               .index = kin->count,
                               .holder = holder,
                               .text = text};
  vec_push(b->task, kin, added);
  if (holder)
    vec_push(b->task, &holder->parts, added);
  return added;
}

static void add_word(builder *b, struct thing_node *statement, const char *text) {
  struct thing_node *word = add(b, SORT_WORD, statement, text);
  while (*text) {
    const char *start = text;
    if (english_is_letter(text_next(&text)))
      add(b, SORT_LETTER, word, text_copy(b->task, start, (size_t)(text - start)));
  }
}

static void add_statement(builder *b, struct thing_node *box, const english_statement *source) {
  b->where = source->where;
  struct thing_node *statement = add(b, SORT_STATEMENT, box, "");
  english_words words = english_split(b->task, source->text);
  buffer joined = {.task = b->task};
  for (size_t i = 0; i < words.count; i++) {
    buffer_add(&joined, i ? " " : "");
    buffer_add(&joined, words.items[i]);
    add_word(b, statement, words.items[i]);
  }
  statement->text = buffer_text(&joined);
}

static thing lone_statement(task *t) {
  struct thing_node *nowhere = NEW(t, struct thing_node), *rule = NEW(t, struct thing_node);
  *nowhere = (struct thing_node){.sort = SORT_BOX, .box = SIZE_MAX, .text = ""};
  *rule = (struct thing_node){SORT_STATEMENT, .box = SIZE_MAX, .holder = nowhere, .text = ""};
  vec_push(t, &nowhere->parts, rule);
  return rule;
}

universe *universe_build(task *t, const english_puzzle *puzzle) {
  static const uint32_t lone[] = {SORT_GEMS, SORT_KEY, SORT_PLAYER, SORT_PUZZLE};
  builder b = {.task = t, .universe = NEW(t, universe)};
  for (size_t i = 0; i < COUNT_OF(lone); i++)
    add(&b, lone[i], NULL, lone[i] != SORT_GEMS ? "" : puzzle->prize ? puzzle->prize : "gem");
  b.universe->rule = lone_statement(t);
  const english_box *boxes = puzzle->boxes;
  for (size_t i = 0; i < puzzle->count; i++) {
    struct thing_node *box = add(&b, SORT_BOX, NULL, text_fold(t, boxes[i].name));
    for (size_t j = 0; j < boxes[i].count; j++)
      add_statement(&b, box, &boxes[i].statements[j]);
  }
  return b.universe;
}

thing_list universe_things(const universe *w, uint32_t sort) {
  return w->by_sort[__builtin_ctz(sort)];
}

bool thing_within(thing part, thing whole) {
  while (part && part != whole)
    part = part->holder;
  return part != NULL;
}

bool thing_spells(thing word, const char *phrase) {
  thing_list words = word->holder->parts;
  for (size_t i = word->position; i < words.count; i++) {
    size_t length = strcspn(phrase, " ");
    if (strncmp(words.items[i]->text, phrase, length) != 0 || words.items[i]->text[length])
      return false;
    if (!phrase[length])
      return true;
    phrase += length + 1;
  }
  return false;
}
