// The names that templates use, and the reading of templates.

#include "frontends/boxes/english/syntax/form.h"

#include "frontends/boxes/english/logic/prop.h"

#include <stdlib.h>
#include <string.h>

enum { PLACED = SORT_SPEAKER | SORT_WORD | SORT_KEY, PRONOUN = MARK_PHRASE | MARK_PRONOUN };

static const struct {
  const char *name;
  form_op op;
  int32_t number;
  uint32_t sorts, marks;
} names[] = {
    {"not", FORM_NOT, NEGATION_SPOKEN, SORT_ANY, 0},
    {"un", FORM_NOT, NEGATION_IMPLIED, SORT_ANY, 0},
    {"nil", FORM_NOT, NEGATION_FUSED, SORT_ANY, 0},
    {"both", FORM_AND, 1, SORT_ANY, 0},
    {"and", FORM_AND, 0, SORT_ANY, 0},
    {"or", FORM_OR, 0, SORT_ANY, 0},
    {"xor", FORM_XOR, 0, SORT_ANY, 0},
    {"says", FORM_SAYS, 0, SORT_ANY, 0},
    {"there", FORM_THERE, 0, SORT_ANY, 0},
    {"if", FORM_IF, 0, SORT_ANY, 0},
    {"when", FORM_WHEN, 0, SORT_ANY, 0},
    {"iff", FORM_IFF, 0, SORT_ANY, 0},
    {"swap", FORM_SWAP, 0, SORT_ANY, MARK_QUOTES},
    {"change", FORM_CHANGE, 0, SORT_ANY, 0},

    {"thing", FORM_KIND, 0, SORT_ANY, 0},
    {"box", FORM_KIND, 0, SORT_BOX, 0},
    {"statement", FORM_KIND, 0, SORT_STATEMENT, 0},
    {"gems", FORM_KIND, 0, SORT_GEMS, MARK_GEMS},
    {"key", FORM_KIND, 0, SORT_KEY, 0},
    {"player", FORM_KIND, 0, SORT_PLAYER, 0},
    {"puzzle", FORM_KIND, 0, SORT_PUZZLE, 0},
    {"word", FORM_KIND, 0, SORT_WORD, 0},
    {"letter", FORM_KIND, 0, SORT_LETTER, 0},
    {"away", FORM_NEVER, 0, SORT_GEMS | SORT_PLAYER | SORT_SPEAKER, 0},
    {"loose", FORM_NEVER, 0, SORT_GEMS, 0},
    {"opinion", FORM_OPINION, 0, SORT_ANY, MARK_OPINION},
    {"true", FORM_TRUTH, 1, SORT_SPEAKER, MARK_TRUTH},
    {"false", FORM_TRUTH, 0, SORT_SPEAKER, MARK_TRUTH},
    {"mixed", FORM_MIXED, 0, SORT_BOX, 0},
    {"knight", FORM_ROLE, ISLAND_KNIGHT, SORT_BOX, MARK_TRUTH},
    {"knave", FORM_ROLE, ISLAND_KNAVE, SORT_BOX, MARK_TRUTH},
    {"spy", FORM_ROLE, ISLAND_SPY, SORT_BOX, MARK_TRUTH},
    {"would", FORM_WOULD, 0, SORT_BOX, 0},
    {"numbered", FORM_NUMBERED, 0, SORT_BOX, 0},
    {"self", FORM_SELF, 0, SORT_SPEAKER | SORT_PUZZLE, 0},
    {"these", FORM_THESE, 0, SORT_SPEAKER | SORT_GEMS, 0},
    {"other", FORM_OTHER, 0, SORT_SPEAKER | SORT_KEY, MARK_OTHER},
    {"painted", FORM_PAINTED, 0, SORT_BOX, MARK_COMPLETE},
    {"place", FORM_PLACE, 0, PLACED, MARK_COMPLETE},
    {"middle", FORM_MIDDLE, 0, SORT_SPEAKER, MARK_COMPLETE},
    {"colour", FORM_COLOUR, 0, SORT_WORD, 0},
    {"numeral", FORM_NUMERAL, 0, SORT_WORD, 0},
    {"vowel", FORM_VOWEL, 0, SORT_LETTER, 0},
    {"related", FORM_RELATED, 0, SORT_ANY, 0},
    {"between", FORM_BETWEEN, 0, SORT_SPEAKER | SORT_GEMS, 0},
    {"among", FORM_AMONG, 0, SORT_ANY, 0},
    {"except", FORM_EXCEPT, 0, SORT_SPEAKER, 0},
    {"exceeds", FORM_EXCEEDS, 0, SORT_ANY, 0},
    {"best", FORM_BEST, 0, SORT_ANY, 0},
    {"length", FORM_LENGTH, 0, SORT_LETTER, 0},
    {"itself", FORM_ITSELF, 0, SORT_SPEAKER, 0},
    {"claims", FORM_CLAIMS, 0, SORT_SPEAKER, MARK_QUOTES},
    {"locates", FORM_LOCATES, 0, SORT_SPEAKER, MARK_QUOTES},
    {"floated", FORM_FLOATED, 0, SORT_ANY, MARK_TOGETHER},
    {"mutual", FORM_MUTUAL, 0, SORT_SPEAKER, MARK_TOGETHER},
    {"always", FORM_ALWAYS, 0, SORT_ANY, 0},
    {"likewise", FORM_DITTO, 1, SORT_SPEAKER | SORT_GEMS, 0},
    {"ditto", FORM_DITTO, 0, SORT_SPEAKER | SORT_GEMS, 0},

    {"phrase", FORM_PHRASE, 0, SORT_ANY, MARK_PHRASE},
    {"that-box", FORM_PRONOUN, PRONOUN_IT, SORT_BOX, PRONOUN},
    {"that-statement", FORM_PRONOUN, PRONOUN_IT, SORT_STATEMENT, PRONOUN},
    {"that", FORM_PRONOUN, PRONOUN_THAT, SORT_STATEMENT, PRONOUN},
    {"owner", FORM_PRONOUN, PRONOUN_OWNER, SORT_SPEAKER, MARK_PHRASE},
    {"only", FORM_ONLY, 0, SORT_ANY, MARK_PHRASE},

    {"the", FORM_THE, 0, SORT_ANY, 0},
    {"sole", FORM_SOLE, 0, SORT_ANY, 0},
    {"all", FORM_ALL, 0, SORT_ANY, 0},
    {"each", FORM_EACH, 0, SORT_ANY, 0},
    {"some", FORM_SOME, 0, SORT_ANY, 0},
    {"any", FORM_ANY, 0, SORT_ANY, 0},
    {"bare", FORM_BARE, 0, SORT_ANY, 0},
    {"no", FORM_NO, 0, SORT_ANY, 0},
    {"count", FORM_COUNT, 0, SORT_ANY, 0},
    {"lone", FORM_COUNT, 1, SORT_ANY, 0},
    {"odd", FORM_PARITY, 1, SORT_ANY, 0},
    {"even", FORM_PARITY, 0, SORT_ANY, 0},
    {"share", FORM_SHARE, 0, SORT_ANY, 0},
    {"all-but-one", FORM_SAVE, 1, SORT_ANY, 0},
    {"versus", FORM_VERSUS, 0, SORT_ANY, 0},
    {"either", FORM_EITHER, 0, SORT_ANY, 0},
    {"range", FORM_RANGE, 0, SORT_ANY, 0},

    {"has", FORM_HAS, 0, SORT_ANY, 0},
    {"in", FORM_IN, PRESENCE_PLAIN, SORT_ANY, 0},
    {"appears", FORM_IN, PRESENCE_APPEARS, SORT_ANY, 0},
    {"copied", FORM_IN, PRESENCE_COPY, SORT_ANY, 0},
    {"is", FORM_IS, 0, SORT_ANY, 0},
    {"next", FORM_NEXT, 0, SORT_ANY, 0},
    {"left", FORM_ACROSS, -1, SORT_ANY, 0},
    {"right", FORM_ACROSS, 1, SORT_ANY, 0},
    {"just-left", FORM_ACROSS, -2, SORT_ANY, 0},
    {"just-right", FORM_ACROSS, 2, SORT_ANY, 0},
    {"above", FORM_DOWN, -1, SORT_ANY, 0},
    {"below", FORM_DOWN, 1, SORT_ANY, 0},
    {"just-above", FORM_DOWN, -2, SORT_ANY, 0},
    {"just-below", FORM_DOWN, 2, SORT_ANY, 0},
    {"matches", FORM_MATCHES, LIKENESS_SAME, SORT_ANY, 0},
    {"differs", FORM_MATCHES, LIKENESS_NONE, SORT_ANY, 0},
    {"shares", FORM_MATCHES, LIKENESS_PART, SORT_ANY, 0},
    {"repeats", FORM_REPEATS, 0, SORT_ANY, 0},
    {"agrees", FORM_AGREES, 1, SORT_ANY, 0},
    {"disagrees", FORM_AGREES, 0, SORT_ANY, 0},
    {"mentions", FORM_MENTIONS, 0, SORT_ANY, 0},
    {"starts", FORM_EDGE, 1, SORT_ANY, 0},
    {"ends", FORM_EDGE, -1, SORT_ANY, 0},
    {"<", FORM_ORDER, ORDER_LESS, SORT_ANY, 0},
    {"<=", FORM_ORDER, ORDER_AT_MOST, SORT_ANY, 0},
    {"=", FORM_ORDER, ORDER_EQUAL, SORT_ANY, 0},
    {"!=", FORM_ORDER, ORDER_UNEQUAL, SORT_ANY, 0},
    {">=", FORM_ORDER, ORDER_AT_LEAST, SORT_ANY, 0},
    {">", FORM_ORDER, ORDER_MORE, SORT_ANY, 0},

    {"plural", FORM_MARK, MARK_PLURAL, SORT_ANY, 0},
    {"elided", FORM_MARK, MARK_ELIDED, SORT_ANY, 0},
    {"complete", FORM_MARK, MARK_COMPLETE, SORT_ANY, 0},
    {"single", FORM_AGREEING, 0, SORT_ANY, 0},
    {"several", FORM_AGREEING, 1, SORT_ANY, 0},
    {"list", FORM_LIST, 0, SORT_ANY, 0},
    {"motley", FORM_LIST, 1, SORT_ANY, 0},
    {"comma", FORM_COMMA, 0, SORT_ANY, 0},
    {"deny", FORM_DENY, 0, SORT_ANY, 0},
    {"modify", FORM_MODIFY, 0, SORT_ANY, 0},
    {"rank", FORM_RANK, 0, SORT_ANY, 0},
    {"plus", FORM_PLUS, 0, SORT_ANY, 0},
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
  form_store *store;
  const char *cursor;
  const form *const *parts;
  const english_token *at;
} filling;

form_store english_form_store(task *t) {
  form_store store = {intern_new(t), intern_new(t)};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    intern_add(store.names, names[i].name, strlen(names[i].name));
  for (size_t i = 0; i < COUNT_OF(abbreviations); i++)
    intern_add(store.names, abbreviations[i].name, strlen(abbreviations[i].name));
  return store;
}

const form *english_form(form_store *store, form draft) {
  for (size_t i = 0; i < FORM_PARTS && draft.part[i]; i++)
    draft.marks |= draft.part[i]->marks & MARKS_INHERITED;
  if (!english_make_sense(store, &draft))
    return NULL;
  return intern_key(store->forms, intern_add(store->forms, &draft, sizeof draft), NULL);
}

// template = "$" digit | integer | name | "(" name template... ")"
static const form *fill(filling *f) {
  bool applied = *f->cursor == '(';
  const char *name = f->cursor + applied;
  size_t length = strcspn(name, " )");
  f->cursor = name + length;
  if (*name == '$')
    return f->parts ? f->parts[name[1] - '1'] : NULL;
  form draft = {.op = FORM_NUMBER, .sorts = SORT_ANY, .at = f->at};
  size_t row = intern_find(f->store->names, name, length);
  if (row == INTERN_ABSENT) {
    char *end = NULL;
    draft.number = (int32_t)strtol(name, &end, 10);
    return end == f->cursor ? english_form(f->store, draft) : NULL;
  }
  if (row >= COUNT_OF(names))
    return english_fill(f->store, abbreviations[row - COUNT_OF(names)].template, NULL, f->at);
  draft = (form){names[row].op, names[row].number, names[row].sorts, names[row].marks, f->at, {0}};
  for (size_t i = 0; applied && i < FORM_PARTS && *f->cursor == ' '; i++) {
    f->cursor++;
    draft.part[i] = fill(f);
    if (!draft.part[i])
      return NULL;
  }
  f->cursor += applied;
  return english_form(f->store, draft);
}

const form *english_fill(form_store *store, const char *template, const form *const *parts,
                         const english_token *at) {
  return fill(&(filling){store, template, parts, at});
}
