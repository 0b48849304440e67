// The names that templates use, and the reading of templates.

#include "frontends/boxes/english/term.h"

#include "frontends/boxes/english/prop.h"

#include <stdlib.h>
#include <string.h>

enum { PLACED = SORT_SPEAKER | SORT_WORD | SORT_KEY, PRONOUN = MARK_PHRASE | MARK_PRONOUN };

static const struct {
  const char *name;
  term_op op;
  int32_t number;
  uint32_t sorts, marks;
} names[] = {
    {"not", TERM_NOT, NEGATION_SPOKEN, SORT_ANY, 0},
    {"un", TERM_NOT, NEGATION_IMPLIED, SORT_ANY, 0},
    {"nil", TERM_NOT, NEGATION_FUSED, SORT_ANY, 0},
    {"both", TERM_AND, 1, SORT_ANY, 0},
    {"and", TERM_AND, 0, SORT_ANY, 0},
    {"or", TERM_OR, 0, SORT_ANY, 0},
    {"xor", TERM_XOR, 0, SORT_ANY, 0},
    {"says", TERM_SAYS, 0, SORT_ANY, 0},
    {"there", TERM_THERE, 0, SORT_ANY, 0},
    {"if", TERM_IF, 0, SORT_ANY, 0},
    {"when", TERM_WHEN, 0, SORT_ANY, 0},
    {"iff", TERM_IFF, 0, SORT_ANY, 0},
    {"swap", TERM_SWAP, 0, SORT_ANY, MARK_QUOTES},
    {"change", TERM_CHANGE, 0, SORT_ANY, 0},

    {"thing", TERM_KIND, 0, SORT_ANY, 0},
    {"box", TERM_KIND, 0, SORT_BOX, 0},
    {"statement", TERM_KIND, 0, SORT_STATEMENT, 0},
    {"gems", TERM_KIND, 0, SORT_GEMS, MARK_GEMS},
    {"key", TERM_KIND, 0, SORT_KEY, 0},
    {"player", TERM_KIND, 0, SORT_PLAYER, 0},
    {"puzzle", TERM_KIND, 0, SORT_PUZZLE, 0},
    {"word", TERM_KIND, 0, SORT_WORD, 0},
    {"letter", TERM_KIND, 0, SORT_LETTER, 0},
    {"away", TERM_NEVER, 0, SORT_GEMS | SORT_PLAYER | SORT_SPEAKER, 0},
    {"loose", TERM_NEVER, 0, SORT_GEMS, 0},
    {"opinion", TERM_OPINION, 0, SORT_ANY, MARK_OPINION},
    {"true", TERM_TRUTH, 1, SORT_SPEAKER, MARK_TRUTH},
    {"false", TERM_TRUTH, 0, SORT_SPEAKER, MARK_TRUTH},
    {"mixed", TERM_MIXED, 0, SORT_BOX, 0},
    {"self", TERM_SELF, 0, SORT_SPEAKER | SORT_PUZZLE, 0},
    {"these", TERM_THESE, 0, SORT_SPEAKER | SORT_GEMS, 0},
    {"other", TERM_OTHER, 0, SORT_SPEAKER | SORT_KEY, MARK_OTHER},
    {"painted", TERM_PAINTED, 0, SORT_BOX, MARK_COMPLETE},
    {"place", TERM_PLACE, 0, PLACED, MARK_COMPLETE},
    {"middle", TERM_MIDDLE, 0, SORT_SPEAKER, MARK_COMPLETE},
    {"colour", TERM_COLOUR, 0, SORT_WORD, 0},
    {"numeral", TERM_NUMERAL, 0, SORT_WORD, 0},
    {"vowel", TERM_VOWEL, 0, SORT_LETTER, 0},
    {"related", TERM_RELATED, 0, SORT_ANY, 0},
    {"between", TERM_BETWEEN, 0, SORT_SPEAKER | SORT_GEMS, 0},
    {"among", TERM_AMONG, 0, SORT_ANY, 0},
    {"except", TERM_EXCEPT, 0, SORT_SPEAKER, 0},
    {"exceeds", TERM_EXCEEDS, 0, SORT_ANY, 0},
    {"best", TERM_BEST, 0, SORT_ANY, 0},
    {"length", TERM_LENGTH, 0, SORT_LETTER, 0},
    {"itself", TERM_ITSELF, 0, SORT_SPEAKER, 0},
    {"claims", TERM_CLAIMS, 0, SORT_SPEAKER, MARK_QUOTES},
    {"locates", TERM_LOCATES, 0, SORT_SPEAKER, MARK_QUOTES},
    {"floated", TERM_FLOATED, 0, SORT_ANY, MARK_TOGETHER},
    {"mutual", TERM_MUTUAL, 0, SORT_SPEAKER, MARK_TOGETHER},
    {"always", TERM_ALWAYS, 0, SORT_ANY, 0},
    {"likewise", TERM_DITTO, 1, SORT_SPEAKER | SORT_GEMS, 0},
    {"ditto", TERM_DITTO, 0, SORT_SPEAKER | SORT_GEMS, 0},

    {"phrase", TERM_PHRASE, 0, SORT_ANY, MARK_PHRASE},
    {"that-box", TERM_PRONOUN, PRONOUN_IT, SORT_BOX, PRONOUN},
    {"that-statement", TERM_PRONOUN, PRONOUN_IT, SORT_STATEMENT, PRONOUN},
    {"that", TERM_PRONOUN, PRONOUN_THAT, SORT_STATEMENT, PRONOUN},
    {"owner", TERM_PRONOUN, PRONOUN_OWNER, SORT_SPEAKER, MARK_PHRASE},
    {"only", TERM_ONLY, 0, SORT_ANY, MARK_PHRASE},

    {"the", TERM_THE, 0, SORT_ANY, 0},
    {"sole", TERM_SOLE, 0, SORT_ANY, 0},
    {"all", TERM_ALL, 0, SORT_ANY, 0},
    {"each", TERM_EACH, 0, SORT_ANY, 0},
    {"some", TERM_SOME, 0, SORT_ANY, 0},
    {"any", TERM_ANY, 0, SORT_ANY, 0},
    {"bare", TERM_BARE, 0, SORT_ANY, 0},
    {"no", TERM_NO, 0, SORT_ANY, 0},
    {"count", TERM_COUNT, 0, SORT_ANY, 0},
    {"lone", TERM_COUNT, 1, SORT_ANY, 0},
    {"odd", TERM_PARITY, 1, SORT_ANY, 0},
    {"even", TERM_PARITY, 0, SORT_ANY, 0},
    {"share", TERM_SHARE, 0, SORT_ANY, 0},
    {"all-but-one", TERM_SAVE, 1, SORT_ANY, 0},
    {"versus", TERM_VERSUS, 0, SORT_ANY, 0},
    {"either", TERM_EITHER, 0, SORT_ANY, 0},
    {"range", TERM_RANGE, 0, SORT_ANY, 0},

    {"has", TERM_HAS, 0, SORT_ANY, 0},
    {"in", TERM_IN, PRESENCE_PLAIN, SORT_ANY, 0},
    {"appears", TERM_IN, PRESENCE_APPEARS, SORT_ANY, 0},
    {"copied", TERM_IN, PRESENCE_COPY, SORT_ANY, 0},
    {"is", TERM_IS, 0, SORT_ANY, 0},
    {"next", TERM_NEXT, 0, SORT_ANY, 0},
    {"left", TERM_ACROSS, -1, SORT_ANY, 0},
    {"right", TERM_ACROSS, 1, SORT_ANY, 0},
    {"just-left", TERM_ACROSS, -2, SORT_ANY, 0},
    {"just-right", TERM_ACROSS, 2, SORT_ANY, 0},
    {"above", TERM_DOWN, -1, SORT_ANY, 0},
    {"below", TERM_DOWN, 1, SORT_ANY, 0},
    {"just-above", TERM_DOWN, -2, SORT_ANY, 0},
    {"just-below", TERM_DOWN, 2, SORT_ANY, 0},
    {"matches", TERM_MATCHES, LIKENESS_SAME, SORT_ANY, 0},
    {"differs", TERM_MATCHES, LIKENESS_NONE, SORT_ANY, 0},
    {"shares", TERM_MATCHES, LIKENESS_PART, SORT_ANY, 0},
    {"repeats", TERM_REPEATS, 0, SORT_ANY, 0},
    {"agrees", TERM_AGREES, 1, SORT_ANY, 0},
    {"disagrees", TERM_AGREES, 0, SORT_ANY, 0},
    {"mentions", TERM_MENTIONS, 0, SORT_ANY, 0},
    {"starts", TERM_EDGE, 1, SORT_ANY, 0},
    {"ends", TERM_EDGE, -1, SORT_ANY, 0},
    {"<", TERM_ORDER, ORDER_LESS, SORT_ANY, 0},
    {"<=", TERM_ORDER, ORDER_AT_MOST, SORT_ANY, 0},
    {"=", TERM_ORDER, ORDER_EQUAL, SORT_ANY, 0},
    {"!=", TERM_ORDER, ORDER_UNEQUAL, SORT_ANY, 0},
    {">=", TERM_ORDER, ORDER_AT_LEAST, SORT_ANY, 0},
    {">", TERM_ORDER, ORDER_MORE, SORT_ANY, 0},

    {"plural", TERM_MARK, MARK_PLURAL, SORT_ANY, 0},
    {"elided", TERM_MARK, MARK_ELIDED, SORT_ANY, 0},
    {"complete", TERM_MARK, MARK_COMPLETE, SORT_ANY, 0},
    {"single", TERM_AGREEING, 0, SORT_ANY, 0},
    {"several", TERM_AGREEING, 1, SORT_ANY, 0},
    {"list", TERM_LIST, 0, SORT_ANY, 0},
    {"motley", TERM_LIST, 1, SORT_ANY, 0},
    {"comma", TERM_COMMA, 0, SORT_ANY, 0},
    {"deny", TERM_DENY, 0, SORT_ANY, 0},
    {"modify", TERM_MODIFY, 0, SORT_ANY, 0},
    {"rank", TERM_RANK, 0, SORT_ANY, 0},
    {"plus", TERM_PLUS, 0, SORT_ANY, 0},
};

// Names that stand for whole templates.
static const struct {
  const char *name, *template;
} abbreviations[] = {
    {"this-box", "(phrase the (complete (and box self)))"},
    {"this-statement", "(phrase the (and statement self))"},
    {"the-gems", "(phrase the (plural gems))"},
    {"full", "(related has the-gems)"},
    {"empty", "(un full)"},
    {"inscribed", "(related has (phrase some statement))"},
    {"repeated", "(related matches (phrase some (and statement other)))"},
};

typedef struct filling {
  term_store *store;
  const char *cursor;
  const term *const *parts;
  const english_token *at;
} filling;

term_store english_term_store(task *t) {
  term_store store = {intern_new(t), intern_new(t)};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    intern_add(store.names, names[i].name, strlen(names[i].name));
  for (size_t i = 0; i < COUNT_OF(abbreviations); i++)
    intern_add(store.names, abbreviations[i].name, strlen(abbreviations[i].name));
  return store;
}

const term *english_term(term_store *store, term draft) {
  for (size_t i = 0; i < TERM_PARTS && draft.part[i]; i++)
    draft.marks |= draft.part[i]->marks & MARKS_INHERITED;
  if (!english_make_sense(store, &draft))
    return NULL;
  return intern_key(store->terms, intern_add(store->terms, &draft, sizeof draft), NULL);
}

// template = "$" digit | integer | name | "(" name template... ")"
static const term *fill(filling *f) {
  bool applied = *f->cursor == '(';
  const char *name = f->cursor + applied;
  size_t length = strcspn(name, " )");
  f->cursor = name + length;
  if (*name == '$')
    return f->parts ? f->parts[name[1] - '1'] : NULL;
  term draft = {.op = TERM_NUMBER, .sorts = SORT_ANY, .at = f->at};
  size_t row = intern_find(f->store->names, name, length);
  if (row == INTERN_ABSENT) {
    char *end = NULL;
    draft.number = (int32_t)strtol(name, &end, 10);
    return end == f->cursor ? english_term(f->store, draft) : NULL;
  }
  if (row >= COUNT_OF(names))
    return english_fill(f->store, abbreviations[row - COUNT_OF(names)].template, NULL, f->at);
  draft = (term){names[row].op, names[row].number, names[row].sorts, names[row].marks, f->at, {0}};
  for (size_t i = 0; applied && i < TERM_PARTS && *f->cursor == ' '; i++) {
    f->cursor++;
    draft.part[i] = fill(f);
    if (!draft.part[i])
      return NULL;
  }
  f->cursor += applied;
  return english_term(f->store, draft);
}

const term *english_fill(term_store *store, const char *template, const term *const *parts,
                         const english_token *at) {
  return fill(&(filling){store, template, parts, at});
}
