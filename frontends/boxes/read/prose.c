// Reads a sentence around the statements. It is taken apart at commas and conjunctions, and each
// part must have a use that the table knows. What is left over in the middle is a rule, which the
// English reader will understand or refuse.

#include "base/text.h"
#include "frontends/boxes/read/piece.h"

typedef enum use {
  USE_NONE,
  USE_QUESTION,
  USE_SOME_TRUE,
  USE_SOME_FALSE,
  USE_THREE_WAYS, // a true box, a false one and a mixed one
  USE_PLACEMENT,  // one box has the prize
  USE_THE_REST,   // and the others have not
  USE_ONE_EACH,   // of the roles
  USE_ANY_ROLE,
  USE_SO_MANY,
  USE_EITHER_WAY,
  USE_NO_RULE,
  USE_SETTING, // what holds anyway, or has been taken in already
  USE_IDLE,    // it says nothing that could matter
  USE_RULE,
} use;

enum { ON_BOXES = 1, ON_ISLAND = 2, ANYWHERE = 3 };

static const struct {
  const char *pattern;
  use use;
  unsigned where;
} uses[] = {
    {"<asking>* <where> <follow-up>?", USE_QUESTION, ON_BOXES},
    {"<asking>* <who> <follow-up>?", USE_QUESTION, ON_ISLAND},
    {"<three-ways>", USE_THREE_WAYS, ON_BOXES},
    {"<all-true>", USE_SOME_TRUE, ON_BOXES},
    {"<all-false>", USE_SOME_FALSE, ON_BOXES},
    {"<no-rule>", USE_NO_RULE, ON_BOXES},
    {"~ <placement>", USE_PLACEMENT, ON_BOXES},
    {"~ <the-empty>", USE_PLACEMENT, ON_BOXES},
    {"~ <the-rest>", USE_THE_REST, ON_BOXES},
    {"~ <one-each>", USE_ONE_EACH, ON_ISLAND},
    {"~ <any-role>", USE_ANY_ROLE, ON_ISLAND},
    {"~ <either-role>", USE_SETTING, ON_ISLAND},
    {"~ <so-many>", USE_SO_MANY, ANYWHERE},
    {"~ <by-sentence>", USE_SETTING, ANYWHERE},
    {"~ <either-way>", USE_EITHER_WAY, ON_BOXES},
    {"~ <cast>", USE_SETTING, ANYWHERE},
    {"~ <labelling>", USE_SETTING, ANYWHERE},
    {"<table-head>", USE_IDLE, ANYWHERE},
    {"<plea>", USE_IDLE, ANYWHERE},
    {"~ <aim>", USE_IDLE, ANYWHERE},
    {"~ <scenery>*", USE_IDLE, ON_BOXES},
};

typedef struct part {
  run words;
  use use;
  word *next; // where the next part may start
} part;

typedef VEC(part) part_list;

static bool is_joint(const word *w) {
  return !w->is_spent && word_is(w, ",/;/:/-/(/)/./?/\"/and/but/while/whereas/so");
}

static run trimmed(run words) {
  while (words.from < words.end && is_joint(words.from))
    words.from++;
  while (words.from < words.end && is_joint(words.end - 1))
    words.end--;
  return words;
}

static size_t roles_named(run words) {
  unsigned seen = 0;
  for (const word *w = words.from; w < words.end; w++)
    seen |= word_is(w, "ROLE/ROLES") ? 1U << w->value : 0;
  return (size_t)__builtin_popcount(seen);
}

// "A bronze casket" and "one of the heavy boxes" know more of the boxes than their names.
static bool tells_boxes_apart(run words) {
  for (word *w = words.from; w < words.end; w++) {
    run rest = {w, words.end};
    match m = pattern_match(rest, "of the WORD BOXES");
    m = m.end ? m : pattern_match(rest, "a/an/the/another WORD BOX");
    if (m.end && !m.name->key && !m.name->is_common && !word_is(m.name, "winning/lucky"))
      return true;
  }
  return false;
}

// What a pattern alone cannot tell.
static bool fits(const reading *r, run words, use wanted, use before) {
  size_t named = roles_named(words), roles = r->story->role_count;
  if (wanted != USE_QUESTION && tells_boxes_apart(words))
    return false;
  if (wanted == USE_QUESTION && !roles && pattern_find(words, "which BOX/one lies").end &&
      !pattern_find(words, "PRIZE").end)
    return false;
  if (wanted == USE_QUESTION) // and not "Ann, who is a knight"
    return r->may_ask || words.from == r->sentence.from;
  if (wanted == USE_IDLE && before == USE_PLACEMENT && words.from != r->sentence.from)
    return !pattern_find(words, "OR/VAGUE/NOT").end || pattern_find(words, "<seek>").end;
  if (wanted == USE_IDLE)
    return !pattern_find(words, "it/they <hidden>").end;
  if (wanted == USE_THE_REST)
    return before == USE_PLACEMENT;
  if (wanted == USE_ONE_EACH)
    return r->story->cast.count == roles && (!named || named == roles);
  return wanted != USE_ANY_ROLE || named == roles || !pattern_find(words, "OR/ONLY/EACH").end;
}

// Next to a rule, even "sometimes" or "if" matters, so then `is_wary` lets no key pass.
static use use_of(const reading *r, run words, use before, bool is_wary) {
  for (size_t i = 0; i < COUNT_OF(uses); i++) {
    bool is_here = uses[i].where & (r->story->role_count ? ON_ISLAND : ON_BOXES);
    if (is_here && pattern_covers(words, uses[i].pattern) && fits(r, words, uses[i].use, before))
      return uses[i].use == USE_IDLE && is_wary &&
                     pattern_find(words, "IF/ONE/ONLY/WH/OR/EACH/BOX/BOXES").end
                 ? USE_NONE
                 : uses[i].use;
  }
  return is_wary || pattern_find(words, "<topic>").end || !fits(r, words, USE_IDLE, before)
             ? USE_NONE
             : USE_IDLE;
}

// The longest at the start of the words. A question may also end before "if".
static part longest_part(const reading *r, run words, use before, bool is_wary) {
  for (word *end = words.end; end > words.from; end--) {
    task_poll(r->task);
    if (end < words.end && !is_joint(end) && !word_is(end, "if/given/assuming"))
      continue;
    run some = trimmed((run){words.from, end});
    use found = some.from < some.end ? use_of(r, some, before, is_wary) : USE_NONE;
    if (found && (end == words.end || is_joint(end) || found == USE_QUESTION))
      return (part){some, found, end};
  }
  return (part){0};
}

// Takes as many parts as it can, and gives the words that are left.
static run take_parts(const reading *r, run words, bool is_wary, part_list *parts) {
  use before = parts->count ? vec_last(parts).use : (use)r->last_use;
  for (words = trimmed(words); words.from < words.end; words = trimmed(words)) {
    part next = longest_part(r, words, before, is_wary);
    if (!next.use)
      break;
    vec_push(r->task, parts, next);
    before = next.use == USE_IDLE ? before : next.use;
    words.from = next.next;
  }
  return words;
}

// Adds the rule that starts the words, and the parts after it. None of those may be idle, since it
// might qualify the rule.
static void take_rule(const reading *r, run words, part_list *parts) {
  size_t at = parts->count;
  vec_push(r->task, parts, (part){words, USE_RULE, words.end});
  for (word *end = words.from + 1; end < words.end; end++) {
    if (!is_joint(end) || trimmed((run){end, words.end}).from == words.end)
      continue;
    run left = take_parts(r, (run){end, words.end}, true, parts);
    bool is_used = left.from == left.end;
    for (size_t i = at + 1; i < parts->count; i++)
      is_used &= parts->items[i].use != USE_IDLE;
    if (is_used) {
      parts->items[at].words.end = trimmed((run){words.from, end}).end;
      return;
    }
    parts->count = at + 1;
  }
}

// Using the parts

void refuse_stray(const reading *r, slice text) {
  const story *s = r->story;
  fail_at(r->task, reading_span(r, text),
          "this is %s: start it with %s, with 'Rule:' if it is known to be true, or with '#' if it "
          "is a remark",
          s->role_count ? "said by no one" : text_format(r->task, "on no %s", s->scene.noun),
          s->has_parlor_boxes ? "'Blue:', 'White:' or 'Black:'" : "a name and a colon");
}

// "The other labels are false" goes on from the rule before.
static void add_rule(reading *r, run words) {
  story *s = r->story;
  slice text = words_slice(words);
  match doubt = pattern_find(words, "necessarily");
  if (!doubt.end && !pattern_find(words, "TRUTH").end)
    doubt = pattern_find(words, "least/some/several ~ ONE? <about>* PRIZE");
  if (doubt.end)
    fail_at(r->task, reading_span(r, words_slice((run){doubt.from, doubt.end})),
            "this leaves open what a rule must settle: one thing is hidden in exactly one place, "
            "and a rule says what is certain");
  if (r->last_use == USE_RULE && pattern_match(words, "<sequel>").end)
    text.from = r->source->text + vec_pop(&s->rules).where.offset;
  vec_push(r->task, &s->rules, reading_statement(r, text));
  r->has_rule |= pattern_find(words, "TRUTH/LABEL/LABELS").end != NULL;
}

static void add_reworded(reading *r, run words, const char *text) {
  english_statement rule = {text, reading_span(r, words_slice(words)), .is_english = true};
  vec_push(r->task, &r->story->rules, rule);
  r->has_rule = true;
}

static void add_one_of_each(reading *r, run words) {
  const story *s = r->story;
  const char **each = NEW_ARRAY(r->task, const char *, s->role_count);
  for (size_t i = 0; i < s->role_count; i++)
    each[i] = text_format(r->task, "exactly one %s", s->roles[i]);
  if (!r->has_one_each)
    add_reworded(
        r, words,
        text_format(r->task, "There is %s", text_list(r->task, each, s->role_count, "and")));
  r->has_one_each = true;
}

// The answer says where the prize is, which is no box to choose if the prize is a tiger.
static void check_question(const reading *r, run words) {
  match prize = pattern_find(r->words, "PRIZE");
  if (prize.end && prize.from->value && pattern_find(words, "<choice>").end)
    fail_at(r->task, reading_span(r, words_slice(words)), "ask where the %s %s instead",
            r->story->scene.prize, r->story->scene.is);
}

static bool has_unknown_word(run words) {
  for (const word *w = words.from; w < words.end; w++)
    if (!w->key && !w->is_mark && !w->is_common)
      return true;
  return false;
}

// A part that was matched loosely may say more than was understood, so it is listed as well.
static void list_ignored(reading *r, const piece *sentence, part_list parts) {
  const char *from = NULL;
  for (size_t i = 0; i < parts.count; i++) {
    part p = parts.items[i];
    if (p.use != USE_IDLE &&
        (p.use < USE_PLACEMENT || p.use == USE_RULE || !has_unknown_word(p.words))) {
      from = NULL;
      continue;
    }
    slice text = words_slice(p.words);
    from = from ? from : i ? text.from : sentence->text.from;
    ignored_add(
        r->task, &r->story->ignored,
        reading_span(r, (slice){from, i + 1 < parts.count ? text.end : sentence->text.end}));
  }
}

static void use_part(reading *r, part p) {
  r->some_true |= p.use == USE_SOME_TRUE;
  r->some_false |= p.use == USE_SOME_FALSE;
  r->may_be_free |= p.use == USE_EITHER_WAY;
  r->has_rule |= p.use == USE_NO_RULE;
  if (p.use == USE_SOME_TRUE || p.use == USE_SOME_FALSE)
    r->parlor_rule = p.words;
  if (p.use == USE_QUESTION)
    check_question(r, p.words);
  if (p.use == USE_PLACEMENT || p.use == USE_THE_REST)
    license_duds(r, p.words);
  if (p.use == USE_THREE_WAYS) {
    r->so_many = reading_span(r, words_slice(p.words));
    r->per_box = 2;
    add_reworded(r, p.words,
                 "Exactly one box is completely true, exactly one box is completely false and "
                 "exactly one box is mixed");
  }
  if (p.use == USE_ONE_EACH)
    add_one_of_each(r, p.words);
  if (p.use == USE_SO_MANY) {
    r->so_many = reading_span(r, words_slice(p.words));
    r->per_box = pattern_find(p.words, "NUMBER/SIZE/REST PLAIN? LABELS").from->value;
  }
  if (p.use == USE_RULE)
    add_rule(r, p.words);
  r->last_use = p.use == USE_IDLE ? r->last_use : (int)p.use;
}

static bool has_use(part_list parts, use wanted) {
  for (size_t i = 0; i < parts.count; i++)
    if (parts.items[i].use == wanted)
      return true;
  return false;
}

// Whether the words before a rule show that a speaker is still talking, or someone no more
// reliable, such as one who gives away the answer.
static bool is_hearsay(const reading *r, run lead, run rule, bool follows_speech) {
  bool is_quoted = word_is(lead.end - 1, "\"");
  bool is_told =
      pattern_find(lead, "<hearsay>").end && !pattern_find(lead, "is/are/was/were also? told").end;
  if (r->story->role_count)
    return is_quoted || is_told || (follows_speech && pattern_find(lead, "he/she/his/her").end);
  if (is_told && pattern_find(rule, "NAME").end &&
      (follows_speech || pattern_find(lead, "i/me/my/someone/somebody").end))
    return true;
  return follows_speech && (is_quoted || is_told) &&
         word_is(lead.from, "it/they/and/then/also/which/,/\"");
}

// What stands before a rule must show that it is one, unless the rule speaks only in general.
static void find_rule(reading *r, const piece *sentence, bool follows_speech, part_list *parts) {
  run words = sentence->words;
  bool is_marked = r->under_rules;
  for (word *before = words.end; before != words.from && words.from < words.end;) {
    before = words.from;
    match lead = pattern_match(words, "<lead-in>");
    is_marked |= lead.end && !pattern_covers((run){lead.from, lead.end}, "WORD <verb> <that>?");
    words.from += lead.end ? lead.end - lead.from : parts->count && word_is(words.from, "that");
    words = take_parts(r, words, true, parts);
  }
  if (words.from == words.end)
    return;
  size_t at = parts->count;
  take_rule(r, words, parts);
  run *rule = &parts->items[at].words;
  bool is_supposed = has_use(*parts, USE_QUESTION) && word_is(rule->from, "if");
  rule->from += is_supposed && rule->from + 1 < rule->end;
  bool has_label = pattern_match(sentence->words, "the? WORD BOX? :").end && !is_marked;
  if (has_label || is_hearsay(r, (run){sentence->words.from, rule->from}, *rule, follows_speech) ||
      (pattern_find(*rule, "<particular>").end && !is_marked && !is_supposed &&
       (follows_speech || pattern_match(sentence->words, "WORD <verb>").end)))
    refuse_stray(r, sentence->text);
}

static bool ends_in_question(run words) {
  while (words.end - words.from > 1 && word_is(words.end - 1, "\"/)/."))
    words.end--;
  return word_is(words.end - 1, "?");
}

static void start_sentence(reading *r, run words) {
  r->sentence = trimmed(words);
  r->may_ask = ends_in_question(words) || pattern_find(words, "<bidding>").end;
}

bool prose_is_setting(const reading *r, const piece *sentence) {
  reading trial = *r;
  start_sentence(&trial, sentence->words);
  part_list parts = {0};
  run left = take_parts(&trial, sentence->words, false, &parts);
  return left.from == left.end;
}

void read_prose(reading *r, const piece *sentence, bool follows_speech) {
  run words = sentence->words;
  start_sentence(r, words);
  bool is_question = ends_in_question(words);
  bool is_plea = is_question && pattern_find(words, "<plea> ?").end;
  r->under_rules |=
      pattern_covers(words, "<heading-of-rule>") || pattern_covers(words, "the? rules");
  r->other_rules |= piece_has(sentence, "<other-rules>");
  if (follows_speech && piece_has(sentence, "<amending>"))
    fail_at(r->task, reading_span(r, sentence->text),
            "this may change what was said before: write the puzzle as it finally stands, or start "
            "this line with '#'");
  bool is_remark = pattern_match(words, "<remark>").end && !piece_has(sentence, "<ruling>") &&
                   (!is_question || is_plea);
  bool is_idle = !piece_has(sentence, "<topic>") && !piece_has(sentence, "WH");
  bool is_title = pattern_covers(trimmed(words), "<title>");
  r->is_over |= follows_speech && (is_title || piece_has(sentence, "DEFINED"));
  if (is_remark || is_title ||
      (is_idle && !pattern_match(words, "<asking>* solve/find/identify").end)) {
    ignored_add(r->task, &r->story->ignored, reading_span(r, sentence->text));
    return;
  }
  if (words.end - words.from > PATTERN_MOST_WORDS)
    fail_at(r->task, reading_span(r, sentence->text), "a sentence may have at most %d words",
            PATTERN_MOST_WORDS);
  part_list parts = {0};
  run left = take_parts(r, words, false, &parts);
  if (left.from < left.end) {
    parts.count = 0;
    find_rule(r, sentence, follows_speech, &parts);
  }
  if (is_question && !has_use(parts, USE_QUESTION) && !is_plea)
    fail_at(r->task, reading_span(r, sentence->text),
            "this question is not understood: ask '%s', or start its line with '#'",
            r->story->role_count ? "Who is what?"
                                 : text_format(r->task, "Where %s the %s?", r->story->scene.is,
                                               r->story->scene.prize));
  r->is_over |= follows_speech && has_use(parts, USE_QUESTION);
  for (size_t i = 0; i < parts.count; i++)
    use_part(r, parts.items[i]);
  list_ignored(r, sentence, parts);
}
