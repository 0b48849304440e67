// Recursive descent, with SMCDEL's grouping: `&` and `|` share a level, as do `->` and `iff`, both
// from the left; `K`, `Kw` and the quantifiers take all that follows.

#include "frontends/smcdel/smcdel.h"

#include "base/intern.h"
#include "base/text.h"
#include "frontends/smcdel/token.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_DIGITS_MOST = 15 }; // so that JSON holds it exactly

typedef struct parser {
  task *task;
  smcdel_token next;
  span last;
  intern *variables, *agents; // there are no agents while the law is read
  size_t nesting;
} parser;

// Tokens

static smcdel_token after(smcdel_token token) {
  return smcdel_token_at(token.where.source, token.where.offset + token.where.length);
}

static void advance(parser *p) {
  task_poll(p->task);
  p->last = p->next.where;
  p->next = after(p->next);
}

static bool is(smcdel_token token, const char *key) {
  return strcmp(token.key, key) == 0;
}

static bool accept(parser *p, const char *key) {
  bool found = is(p->next, key);
  if (found)
    advance(p);
  return found;
}

_Noreturn static void refuse(const parser *p, const char *wanted) {
  if (p->next.kind == WORD_END)
    fail_at(p->task, p->last, "expected %s after this, but the file ends", wanted);
  const char *here = p->next.where.source->text + p->next.where.offset;
  bool is_arrow = strncmp(here, "<->", 3) == 0 || strncmp(here, "↔", strlen("↔")) == 0;
  fail_at(p->task, p->next.where, "expected %s, not '%s'%s", wanted,
          span_text(p->task, p->next.where),
          is_arrow       ? "; SMCDEL writes an equivalence as 'iff'"
          : *here == '!' ? "; SMCDEL writes a negation as '~'"
                         : "");
}

static void expect(parser *p, const char *key) {
  if (!accept(p, key))
    refuse(p, text_format(p->task, "'%s'", key));
}

// Variables and agents

static int64_t take_number(parser *p) {
  if (p->next.kind != WORD_NUMBER)
    refuse(p, "the number of a variable");
  advance(p);
  const char *digits = span_text(p->task, p->last);
  if (strlen(digits) - strspn(digits, "0") > NUMBER_DIGITS_MOST)
    fail_at(p->task, p->last, "a variable's number has at most %d digits", NUMBER_DIGITS_MOST);
  return strtoll(digits, NULL, 10);
}

static size_t variable(parser *p) {
  int64_t written = take_number(p);
  size_t index = intern_find(p->variables, &written, sizeof written);
  if (index == INTERN_ABSENT)
    fail_at(p->task, p->last, "the variable %s is not in VARS", span_text(p->task, p->last));
  return index;
}

static void forbid_in_law(const parser *p) {
  if (!p->agents)
    fail_at(p->task, p->next.where, "the law cannot speak of knowledge or announcements");
}

static size_t agent(parser *p) {
  if (p->next.kind != WORD_NAME)
    refuse(p, "the name of an agent");
  forbid_in_law(p);
  advance(p);
  const char *name = span_text(p->task, p->last);
  size_t index = intern_find(p->agents, name, strlen(name));
  if (index == INTERN_ABSENT)
    fail_at(p->task, p->last, "the agent '%s' is not in OBS", name);
  return index;
}

// list = item {"," item}
static index_list list_of(parser *p, size_t (*item)(parser *p)) {
  index_list items = {0};
  do
    vec_push(p->task, &items, item(p));
  while (accept(p, ","));
  return items;
}

// Forms

static void add_operand(parser *p, form *f, const form *operand) {
  vec_push(p->task, &f->operands, operand);
  f->size += operand->size;
  if (f->depth <= operand->depth)
    f->depth = operand->depth + 1;
  // What is read here as one level of nesting becomes up to three forms.
  task_limit(p->task, LIMIT_NESTING, f->depth / 3, p->last);
}

static form *form_of(parser *p, form_kind kind, const form *first, const form *second) {
  form *f = NEW(p->task, form);
  f->kind = kind;
  f->size = 1;
  if (first)
    add_operand(p, f, first);
  if (second)
    add_operand(p, f, second);
  return f;
}

static const form *negation(parser *p, const form *f) {
  return form_of(p, FORM_NOT, f, NULL);
}

static const form *formula(parser *p);
static const form *operand(parser *p);

// operands = "(" formula {"," formula} ")"
static form *operands(parser *p, form *f) {
  expect(p, "(");
  do
    add_operand(p, f, formula(p));
  while (accept(p, ","));
  expect(p, ")");
  return f;
}

static bool at_bracketed_group(const parser *p) {
  smcdel_token token = p->next;
  if (!is(token, "("))
    return false;
  do
    token = after(token);
  while (token.kind == WORD_NAME || is(token, ","));
  return is(token, ")") && after(p->next).kind == WORD_NAME;
}

// knowledge = (agents | "(" agents ")") ("knows" | "comknow" | "distknow") ("that" | "whether")
//             operand
//           | agent "knows whether" operands
static const form *knowledge(parser *p) {
  bool bracketed = accept(p, "(");
  index_list group = list_of(p, agent);
  if (bracketed)
    expect(p, ")");
  const char *verb = p->next.key;
  bool is_single = strncmp(verb, "knows", strlen("knows")) == 0;
  if (!strstr(verb, "know") || (is_single && (bracketed || group.count > 1)))
    refuse(p, group.count > 1 || bracketed ? "'comknow that', 'distknow that' or their 'whether'"
                                           : "'knows that' or 'knows whether'");
  advance(p);
  form *f = form_of(p, *verb == 'c' ? FORM_COMMON : FORM_KNOWS, NULL, NULL);
  f->about = group;
  f->whether = strstr(verb, "whether") != NULL;
  if (is_single && f->whether && is(p->next, "(") && !at_bracketed_group(p))
    return operands(p, f);
  add_operand(p, f, operand(p));
  return f;
}

// announcement = ("[" | "<") [agents] ["?"] "!" formula ("]" | ">") operand
static const form *announcement(parser *p) {
  forbid_in_law(p);
  bool is_box = is(p->next, "[");
  advance(p);
  index_list group = p->next.kind == WORD_NAME ? list_of(p, agent) : (index_list){0};
  bool whether = accept(p, "?");
  expect(p, "!");
  const form *said = formula(p);
  expect(p, is_box ? "]" : ">");
  const form *then = operand(p);
  // [! f] g is ~<! f> ~g.
  bool dual = is_box && !whether;
  form *f =
      form_of(p, whether ? FORM_REVEAL : FORM_ANNOUNCE, said, dual ? negation(p, then) : then);
  f->about = group;
  return dual ? negation(p, f) : f;
}

// quantified = ("Forall" | "Exists") variables formula
static const form *quantified(parser *p) {
  bool exists = is(p->next, "Exists");
  advance(p);
  index_list bound = list_of(p, variable);
  const form *body = formula(p);
  form *f = form_of(p, FORM_FORALL, exists ? negation(p, body) : body, NULL);
  f->about = bound;
  return exists ? negation(p, f) : f;
}

static const form *unnested_operand(parser *p) {
  static const char *const connectives[] = {
      [FORM_AND] = "AND", [FORM_OR] = "OR", [FORM_XOR] = "XOR", [FORM_ONE_OF] = "ONEOF"};
  for (form_kind kind = FORM_AND; kind <= FORM_ONE_OF; kind++)
    if (accept(p, connectives[kind]))
      return operands(p, form_of(p, kind, NULL, NULL));
  if (accept(p, "~"))
    return negation(p, operand(p));
  if (p->next.kind == WORD_NAME || at_bracketed_group(p))
    return knowledge(p);
  if (is(p->next, "[") || is(p->next, "<"))
    return announcement(p);
  if (is(p->next, "Forall") || is(p->next, "Exists"))
    return quantified(p);
  if (accept(p, "(")) {
    const form *inner = formula(p);
    expect(p, ")");
    return inner;
  }
  form *f = form_of(p, FORM_TOP, NULL, NULL);
  if (accept(p, "Bot"))
    return negation(p, f);
  f->whether = is(p->next, "Kw");
  if (accept(p, "K") || accept(p, "Kw")) {
    f->kind = FORM_KNOWS;
    vec_push(p->task, &f->about, agent(p));
    add_operand(p, f, formula(p));
  } else if (p->next.kind == WORD_NUMBER) {
    f->kind = FORM_VARIABLE;
    vec_push(p->task, &f->about, variable(p));
  } else if (!accept(p, "Top")) {
    refuse(p, "a formula");
  }
  return f;
}

static const form *operand(parser *p) {
  task_limit(p->task, LIMIT_NESTING, ++p->nesting, p->next.where);
  const form *f = unnested_operand(p);
  p->nesting--;
  return f;
}

// junction = operand {("&" | "|") operand}
static const form *junction(parser *p) {
  const form *left = operand(p);
  while (is(p->next, "&") || is(p->next, "|")) {
    const char *sign = p->next.key;
    form *run = form_of(p, *sign == '&' ? FORM_AND : FORM_OR, left, NULL);
    while (accept(p, sign))
      add_operand(p, run, operand(p));
    left = run;
  }
  return left;
}

// formula = junction {("->" | "iff") junction}
static const form *formula(parser *p) {
  const form *left = junction(p);
  while (is(p->next, "->") || is(p->next, "iff")) {
    form_kind kind = is(p->next, "iff") ? FORM_XOR : FORM_OR;
    advance(p);
    left = negation(p, left);
    left = form_of(p, kind, left, junction(p));
  }
  return left;
}

// The file

// A query's tokens, on one line and without its comments.
static const char *one_line(task *t, span where) {
  buffer text = {.task = t};
  size_t end = where.offset;
  for (smcdel_token token = smcdel_token_at(where.source, end); end < where.offset + where.length;
       token = after(token)) {
    buffer_add(&text, token.where.offset > end ? " " : "");
    buffer_add(&text, strchr(token.key, ' ') ? token.key : span_text(t, token.where));
    end = token.where.offset + token.where.length;
  }
  return buffer_text(&text);
}

// query = ("VALID?" | "WHERE?" | "TRUE?" "{" [variables] "}") formula
static smcdel_query query(parser *p) {
  smcdel_query q = {.where = p->next.where};
  if (accept(p, "TRUE?")) {
    q.kind = QUERY_TRUE;
    expect(p, "{");
    if (!is(p->next, "}"))
      q.state = list_of(p, variable);
    expect(p, "}");
  } else if (accept(p, "WHERE?")) {
    q.kind = QUERY_WHERE;
  } else if (!accept(p, "VALID?")) {
    refuse(p, "'VALID?', 'TRUE?' or 'WHERE?'");
  }
  q.form = formula(p);
  q.text = one_line(p->task, span_join(q.where, p->last));
  return q;
}

// observations = {name ":" variables}
static void observations(parser *p, smcdel_file *file) {
  p->agents = intern_new(p->task);
  do {
    if (p->next.kind != WORD_NAME)
      refuse(p, "the name of an agent");
    advance(p);
    const char *name = span_text(p->task, p->last);
    if (intern_add(p->agents, name, strlen(name)) < file->observed.count)
      fail_at(p->task, p->last, "the agent '%s' is in OBS twice; join the two lists", name);
    expect(p, ":");
    vec_push(p->task, &file->observed, list_of(p, variable));
  } while (p->next.kind == WORD_NAME && is(after(p->next), ":"));
}

// file = "VARS" numbers "LAW" formula "OBS" observations {query}
smcdel_file *smcdel_parse(task *t, const source *text) {
  parser p = {.task = t, .next = smcdel_token_at(text, 0), .variables = intern_new(t)};
  smcdel_file *file = NEW(t, smcdel_file);
  file->task = t;
  expect(&p, "VARS");
  do {
    int64_t written = take_number(&p);
    if (intern_add(p.variables, &written, sizeof written) == file->variables.count)
      vec_push(t, &file->variables, written);
    bdd_limit_variables(t, file->variables.count);
  } while (accept(&p, ","));
  expect(&p, "LAW");
  file->law = formula(&p);
  expect(&p, "OBS");
  observations(&p, file);
  while (p.next.kind != WORD_END)
    vec_push(t, &file->queries, query(&p));
  return file;
}

bool smcdel_recognise(task *t UNUSED, const source *text) {
  smcdel_token first = smcdel_token_at(text, 0);
  return is(first, "VARS") && (after(first).kind == WORD_NUMBER || strstr(text->text, "\nLAW"));
}
