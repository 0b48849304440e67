// Writes a story of boxes as the script that a .pzl file would give.

#include "base/text.h"
#include "frontends/boxes/read/story.h"
#include "frontends/lang/syntax/parse.h"

#include <string.h>

// A formula may follow its words, as in `"label": black.hasGems`.
static void read_formula(task *t, const english_statement *said, statement *into) {
  span code = said->where;
  const char *close = *said->text == '"' ? strstr(said->text + 1, "\":") : NULL;
  into->label = "";
  if (close) {
    into->label = text_copy(t, said->text + 1, (size_t)(close - said->text - 1));
    size_t length = (size_t)(close - said->text) + 2;
    code = (span){code.source, code.offset + length, code.length - length};
  }
  into->value = parse_expression(t, code);
  expr_warn_of_jexl_order(t, into->value);
}

static statement statement_of(task *t, statement_kind kind, const english_statement *said) {
  statement result = {.kind = kind, .where = said->where};
  if (said->is_english)
    result.value = expr_string(t, said->text, said->where);
  else
    read_formula(t, said, &result);
  return result;
}

const script *story_script(task *t, const story *s) {
  VEC(statement) all = {0};
  statement_item *names = NEW_ARRAY(t, statement_item, s->cast.count);
  vec_push(t, &all,
           (statement){.kind = STATEMENT_BOXES, .items = names, .item_count = s->cast.count});
  if (!s->parlor_rules)
    vec_push(t, &all, (statement){.kind = STATEMENT_RULES});
  for (size_t i = 0; i < s->cast.count; i++) {
    const speaker *who = &s->cast.items[i];
    names[i].name = who->symbol;
    for (size_t j = 0; j < who->statements.count; j++) {
      statement said = statement_of(t, STATEMENT_SAYS, &who->statements.items[j]);
      said.subject = expr_name(t, who->symbol, said.where);
      vec_push(t, &all, said);
    }
  }
  for (size_t i = 0; i < s->rules.count; i++) {
    statement rule = statement_of(t, STATEMENT_GIVEN, &s->rules.items[i]);
    rule.label = s->rules.items[i].text;
    vec_push(t, &all, rule);
  }
  script result = {.kind = "boxes", .statements = all.items, .count = all.count};
  return task_copy(t, &result, 1, sizeof result);
}
