// The grammar of statements. Their keywords are not reserved: `rules sees x` declares an agent.

#include "base/text.h"
#include "frontends/lang/syntax/parser.h"

#include <string.h>

typedef VEC(statement) statement_vec;
typedef statement_item item_rule(parser *p);

static void statements(parser *p, statement_vec *out);

// item {"," item}
static void item_list(parser *p, statement *s, item_rule *rule) {
  VEC(statement_item) gathered = {0};
  do {
    statement_item item = rule(p);
    vec_push(p->task, &gathered, item);
  } while (parser_accept(p, ","));
  s->items = gathered.items;
  s->item_count = gathered.count;
}

static statement_item name_item(parser *p) {
  span where = p->next->where;
  const char *name = parser_name(p, "a name");
  return (statement_item){name, expr_name(p->task, name, where)};
}

// array = name {"[" conditional "]"}
static statement_item array_item(parser *p) {
  statement_item item = name_item(p);
  for (const token *opening = p->next; parser_accept(p, "["); opening = p->next) {
    item.value = expr_binary(p->task, EXPR_INDEX, item.value, parse_conditional(p));
    parser_close(p, opening);
  }
  return item;
}

static statement_item seen_item(parser *p) {
  return (statement_item){.value = parse_conditional(p)};
}

// asked = [(name | string) "="] conditional
static statement_item asked_item(parser *p) {
  const char *name = NULL;
  if ((p->next->kind == TOKEN_NAME || p->next->kind == TOKEN_STRING) &&
      token_is(p->next + 1, "=")) {
    name = p->next->text;
    p->next += 2;
  }
  const expr *e = parse_conditional(p);
  if (!name)
    name = span_text(p->task, e->where);
  return (statement_item){strchr(name, '\n') ? expr_text(p->task, e) : name, e};
}

// label = [string ":"]
static const char *label(parser *p) {
  if (p->next->kind != TOKEN_STRING || !token_is(p->next + 1, ":"))
    return NULL;
  p->next += 2;
  return p->next[-2].text;
}

static bool has_label(const statement *s) {
  return s->label || s->labelled_by;
}

// condition = (label | [conditional ":"]) conditional
static void condition(parser *p, statement *s) {
  if (!has_label(s))
    s->label = label(p);
  s->value = parse_conditional(p);
  if (!has_label(s) && parser_accept(p, ":")) {
    s->labelled_by = s->value;
    s->value = parse_conditional(p);
  }
  if (s->value->kind == EXPR_STRING && !has_label(s) &&
      (p->next->kind == TOKEN_NAME && !token_is(p->next, "otherwise")))
    parser_refuse(p, "':' after the label");
  if (token_is(p->next, ","))
    parser_refuse(p, "'&&' between conditions");
}

// param = "param" name "=" conditional
static void param(parser *p, statement *s) {
  s->name = parser_name(p, "a name for the param");
  parser_expect(p, "=");
  s->value = parse_conditional(p);
}

// unknown = "unknown" (array {"," array} | "(" name {"," name} ")") "in" ("bool" | conditional)
static void unknown(parser *p, statement *s) {
  const token *opening = p->next;
  if (parser_accept(p, "(")) {
    s->kind = STATEMENT_TABLE;
    item_list(p, s, name_item);
    parser_close(p, opening);
  } else {
    item_list(p, s, array_item);
  }
  if (!parser_accept(p, "in"))
    parser_refuse(p, "'in' and the values it may take, such as 1..9");
  if (s->kind == STATEMENT_TABLE || !parser_accept(p, "bool"))
    s->value = parse_conditional(p);
}

// define = "define" name ["(" [name {"," name}] ")"] "=" conditional
static void define(parser *p, statement *s) {
  s->name = parser_name(p, "a name to define");
  const token *opening = p->next;
  if (parser_accept(p, "(")) {
    if (!token_is(p->next, ")"))
      item_list(p, s, name_item);
    parser_close(p, opening);
  }
  parser_expect(p, "=");
  s->value = parse_conditional(p);
}

// objective = ("minimize" | "maximize") conditional
static void objective(parser *p, statement *s) {
  s->value = parse_conditional(p);
}

// ask = "ask" asked {"," asked}
static void ask(parser *p, statement *s) {
  item_list(p, s, asked_item);
}

// A label before a loop is that of each condition in it that has none. What a box says is left
// alone, since a label there turns English into a formula.
static void pass_label(const statement *loop) {
  statement *body = (statement *)loop->body;
  for (size_t i = 0; has_label(loop) && i < loop->body_count; i++) {
    if (has_label(&body[i]) || body[i].kind == STATEMENT_SAYS)
      continue;
    body[i].label = loop->label;
    body[i].labelled_by = loop->labelled_by;
    pass_label(&body[i]);
  }
}

// body = conditional (":" statements | for | if)
// if = "if" body
static void body(parser *p, statement *s) {
  s->value = parse_conditional(p);
  if (!token_is(p->next, "for") && !token_is(p->next, "if"))
    parser_expect(p, ":");
  statement_vec inner = {0};
  parser_descend(p);
  statements(p, &inner);
  p->depth--;
  s->body = inner.items;
  s->body_count = inner.count;
  pass_label(s);
}

// repeat = "repeat" ["until"] body
static void repeat(parser *p, statement *s) {
  const token *after = p->next + 1;
  if (token_is(p->next, "until") &&
      (!p->until_is_name || (after->kind != TOKEN_SYMBOL && !token_is(after, "in")) ||
       token_is(after, "!"))) {
    p->next++;
    s->kind = STATEMENT_UNTIL;
  }
  body(p, s);
}

// for = "for" pattern "in" body
static void loop(parser *p, statement *s) {
  s->pattern = parse_pattern(p);
  parser_expect(p, "in");
  body(p, s);
}

// sees = postfix "sees" ("nothing" | conditional {"," conditional})
static void sees(parser *p, statement *s) {
  if (!parser_accept(p, "nothing"))
    item_list(p, s, seen_item);
}

// announcement = condition ["to" conditional {"," conditional}]
static void announcement(parser *p, statement *s) {
  condition(p, s);
  if (parser_accept(p, "to"))
    item_list(p, s, seen_item);
  if (s->item_count && token_is(p->next, "and"))
    parser_refuse(p, "',' between those who are told");
}

// says = postfix "says" announcement ["otherwise" condition]
static void says(parser *p, statement *s) {
  announcement(p, s);
  if (parser_accept(p, "otherwise")) {
    s->otherwise_label = label(p);
    s->otherwise = parse_conditional(p);
  }
}

// boxes = "boxes" name {"," name}
static void boxes(parser *p, statement *s) {
  item_list(p, s, name_item);
}

// rules = "rules" "none"
static void rules(parser *p, statement *s UNUSED) {
  parser_expect(p, "none");
}

static const struct {
  const char *keyword;
  void (*rest)(parser *p, statement *s);
  bool after_subject;
} forms[] = {
    [STATEMENT_PARAM] = {"param", param, false},
    [STATEMENT_UNKNOWN] = {"unknown", unknown, false},
    [STATEMENT_TABLE] = {"unknown", unknown, false},
    [STATEMENT_DEFINE] = {"define", define, false},
    [STATEMENT_GIVEN] = {"given", condition, false},
    [STATEMENT_WHERE] = {"where", condition, false},
    [STATEMENT_ASK] = {"ask", ask, false},
    [STATEMENT_FOR] = {"for", loop, false},
    [STATEMENT_REPEAT] = {"repeat", repeat, false},
    [STATEMENT_IF] = {"if", body, false},
    [STATEMENT_SEES] = {"sees", sees, true},
    [STATEMENT_SAYS] = {"says", says, true},
    [STATEMENT_ANNOUNCE] = {"announce", announcement, false},
    [STATEMENT_REVEAL] = {"reveal", announcement, false},
    [STATEMENT_UNTIL] = {"repeat until", repeat, false},
    [STATEMENT_MINIMIZE] = {"minimize", objective, false},
    [STATEMENT_MAXIMIZE] = {"maximize", objective, false},
    [STATEMENT_BOXES] = {"boxes", boxes, false},
    [STATEMENT_RULES] = {"rules", rules, false},
};

const char *statement_keyword(statement_kind kind) {
  return forms[kind].keyword;
}

static bool find_form(const token *word, bool after_subject, statement_kind *kind) {
  *kind = STATEMENT_GIVEN;
  if (!after_subject && token_is(word, "clue"))
    return true;
  for (*kind = 0; *kind < COUNT_OF(forms); ++*kind)
    if (forms[*kind].after_subject == after_subject && token_is(word, forms[*kind].keyword))
      return true;
  return false;
}

static const char *keyword_hint(task *t, const token *word, bool after_subject) {
  if (word->kind != TOKEN_NAME)
    return "";
  nearest search = {.word = word->text};
  for (size_t i = 0; i < COUNT_OF(forms); i++)
    if (forms[i].after_subject == after_subject)
      nearest_offer(&search, forms[i].keyword);
  if (!after_subject)
    nearest_offer(&search, "clue");
  return nearest_hint(t, &search);
}

// `verb` is the token after what may have been meant as a subject.
static _Noreturn void refuse_statement(task *t, const token *first, const token *verb) {
  if (token_is(first, "puzzle"))
    fail_at(t, first->where,
            "a file holds one puzzle; for several, put a line of %%%% between them and use --each");
  const char *hint = keyword_hint(t, first, false);
  if (!*hint && *keyword_hint(t, verb, true))
    fail_at(t, verb->where, "expected 'sees' or 'says'%s", keyword_hint(t, verb, true));
  fail_at(t, first->where, "no statement starts with '%s'%s", span_text(t, first->where),
          *hint                   ? hint
          : token_is(first, "//") ? "; a comment starts with '#'"
                                  : "; put 'given' before a condition, and indent a line that "
                                    "continues the one above");
}

// Whether a subject starts here, though its name may be a keyword: `clue[0] says ...`.
static bool starts_with_subject(const token *first) {
  const token *word = first + 1;
  for (size_t open = 0; word->kind != TOKEN_END && word->kind != TOKEN_LINE_END; word++) {
    if (token_is(word, "[") || token_is(word, "("))
      open++;
    else if (open && (token_is(word, "]") || token_is(word, ")")))
      open--;
    else if (!open && !token_is(word, ".") && !token_is(word - 1, "."))
      break;
  }
  statement_kind kind;
  return find_form(word, true, &kind);
}

// statement = (label | [conditional ":"]) (keyword ... | postfix ("sees" | "says") ...)
static statement one_statement(parser *p) {
  const token *start = p->next;
  statement s = {.line = start->line, .label = label(p)};
  if (!s.label && p->next->kind == TOKEN_STRING && token_is(p->next + 1, "+")) {
    s.labelled_by = parse_conditional(p);
    parser_expect(p, ":");
  }
  const token *first = p->next;
  if (first->kind == TOKEN_END || first->kind == TOKEN_LINE_END)
    parser_refuse(p, "a statement");
  if (starts_with_subject(first) || !find_form(first, false, &s.kind)) {
    if (first->kind == TOKEN_NAME)
      s.subject = parse_postfix(p);
    if (!s.subject || !find_form(p->next, true, &s.kind))
      refuse_statement(p->task, first, p->next);
  }
  s.is_clue = token_is(p->next++, "clue");
  forms[s.kind].rest(p, &s);
  s.where = parser_since(p, start);
  return s;
}

static bool at_line_end(const parser *p) {
  return p->next->kind == TOKEN_END || p->next->kind == TOKEN_LINE_END;
}

static void expect_line_end(const parser *p) {
  statement_kind kind;
  if (at_line_end(p))
    return;
  if (p->next->starts_line &&
      (find_form(p->next, false, &kind) || find_form(p->next + 1, true, &kind)))
    fail_at(p->task, p->next->where,
            "an indented line continues the one above; remove the indent, or within a loop put "
            "';' between the statements");
  parser_refuse(p, "the end of the statement");
}

// statements = statement {";" statement} [";"]
static void statements(parser *p, statement_vec *out) {
  do {
    statement s = one_statement(p);
    vec_push(p->task, out, s);
  } while (parser_accept(p, ";") && !at_line_end(p));
  expect_line_end(p);
}

static bool declares_until(const token *word) {
  for (; word->kind != TOKEN_END; word++)
    if (token_is(word + 1, "until") &&
        (token_is(word, "param") || token_is(word, "define") || token_is(word, "for")))
      return true;
  return false;
}

// script = "puzzle" name [string] {line-end statements}
const script *parse_script(task *t, const source *text) {
  parser p = parser_of(t, (span){text, 0, text->length}, LEX_LINES);
  p.until_is_name = declares_until(p.next);
  script *result = NEW(t, script);
  result->source = text;
  parser_expect(&p, "puzzle");
  result->kind = parser_name(&p, "the kind of puzzle");
  if (p.next->kind == TOKEN_STRING)
    result->title = p.next++->text;
  else if (!at_line_end(&p) && !p.next->starts_line && !token_is(p.next, ";"))
    parser_refuse(&p, "a title in quotes");
  statement_vec all = {0};
  if (parser_accept(&p, ";") && !at_line_end(&p))
    statements(&p, &all);
  expect_line_end(&p);
  while (p.next++->kind != TOKEN_END)
    statements(&p, &all);
  result->statements = all.items;
  result->count = all.count;
  return result;
}
