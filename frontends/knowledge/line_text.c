// Lines and counts as people see them.

#include "base/text.h"
#include "frontends/knowledge/knowledge.h"

const char *line_name(task *t, const line *l) {
  const char *turn = step_instance(t, l->step);
  return text_format(t, "line %zu%s%s%s", l->step->statement->line,
                     l->part ? text_format(t, ", part %zu", l->part) : "",
                     *turn ? text_format(t, " (%s)", turn) : "", l->made_at ? " in hindsight" : "");
}

const char *line_words(task *t, const line *l) {
  const statement *s = l->step->statement;
  return s->label ? text_format(t, "\"%s\"", s->label) : step_text(t, l->step, s->value);
}

const char *line_text(task *t, const line *l) {
  const statement *s = l->step->statement;
  buffer out = {.task = t};
  if (s->kind == STATEMENT_SAYS)
    buffer_printf(&out, "%s ", l->step->subject->text);
  buffer_printf(&out, "%s %s", statement_keyword(s->kind), line_words(t, l));
  for (size_t i = 0; i < s->item_count; i++)
    buffer_printf(&out, "%s%s", i ? ", " : " to ", step_text(t, l->step, s->items[i].value));
  return buffer_text(&out);
}

json_t *line_json(task *t, const line *l) {
  json_t *object = json_keep(t, json_object());
  json_put(t, object, "name", json_string(line_name(t, l)));
  json_put(t, object, "text", json_string(line_text(t, l)));
  json_put(t, object, "line", json_integer((json_int_t)l->step->statement->line));
  return object;
}

const char *world_count_text(task *t, number count) {
  return text_format(t, "%s world%s", count_text(t, count), text_plural(count_capped(count)));
}
